"""What a game gives to let the family lay out its own course or circuit."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, ClassVar

from kitty.core.text import Text
from kitty.ui.layout import Layout, Point


class Editor(ABC):
    """Lets the family make a `Setup.layout` of its own before a game. The rules check it."""

    name: ClassVar[Text]
    prompt: ClassVar[Text]
    options: ClassVar[Mapping[str, str]] = {}
    """Those with which what it makes is played."""

    @abstractmethod
    def __init__(self, game: Any) -> None: ...

    @abstractmethod
    def lay(self, layout: Layout) -> None:
        """Its gestures' actions are functions that change the editor."""

    @abstractmethod
    def value(self) -> Any: ...

    def put(self, id: str, point: Point) -> None:  # noqa: B027 (most editors offer places to drag to)
        """A sprite that was offered to `throw` has been carried to this point."""

    @abstractmethod
    def restore(self, value: Any) -> None:
        """Take up what `value` gave, playable or not, or None for a fresh start. Raises `Problem` for anything else."""

    @abstractmethod
    def clear(self) -> None:
        """Start again, with as much of the layout as the editor shows."""
