"""What a game gives to let the family lay out its own course or circuit."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, ClassVar

from kitty.core.text import Text, text
from kitty.family.bests import Best
from kitty.tables.plan import Plan
from kitty.ui import theme
from kitty.ui.layout import Layout, Point, Press
from kitty.ui.widgets import round_button

WORKSHOP = Plan("workshop")


class Editor(ABC):
    """Lets the family make a `Setup.layout` of its own before a game. The rules check it."""

    name: ClassVar[Text]
    prompt: ClassVar[Text]
    options: ClassVar[Mapping[str, str]] = {}
    """Those with which what it makes is played."""
    bests: Mapping[str, Best] = {}

    @abstractmethod
    def __init__(self, game: Any) -> None: ...

    @abstractmethod
    def lay(self, layout: Layout) -> None:
        """Its gestures' actions are functions that change the editor."""

    @abstractmethod
    def value(self) -> Any: ...

    def put(self, id: str, point: Point) -> None:  # noqa: B027 (most editors offer places to drag to)
        """A sprite that was offered to `throw` has been carried to this point."""

    def hear_of(self, bests: Mapping[str, Best]) -> None:
        """The family's records, by name."""
        self.bests = bests

    @property
    def title(self) -> str | None:
        """What the family calls the thing that is open. None if it can't be named."""
        return None

    def rename(self, title: str) -> None:  # noqa: B027
        pass

    def to_try(self) -> Any:
        """The layout with which the thing that is open can be played at once, if there is one."""
        return None

    @property
    def is_checking(self) -> bool:
        """Whether `value` still lacks something that is slow to work out."""
        return False

    def check(self) -> None:  # noqa: B027
        """A few milliseconds of that work."""

    @abstractmethod
    def restore(self, value: Any) -> None:
        """Take up what `value` gave, playable or not, or None for a fresh start. Raises `Problem` for anything else."""

    @abstractmethod
    def clear(self) -> None:
        """Start again, with as much of the layout as the editor shows."""


def verbatim(words: str) -> Text:
    return text("{name}", name=words)


def lay_pages(
    layout: Layout, name: str, faults: Sequence[bool], opened: int, most: int, turn_to: Callable[[int], None]
) -> None:
    """A button for each thing that has been made, ringed if it has a fault, and one for another."""
    for index in range(min(len(faults) + 1, most)):
        id, spot, action = f"{name}/{index}", WORKSHOP.cell("page", index), partial(turn_to, index)
        if index == len(faults):
            round_button(layout, id, "plus", text("More"), *spot.at, action, size=spot.width)
        else:
            look = WORKSHOP.look(
                "open-page" if index == opened else "page",
                theme.DANGER if faults[index] else None,
                n=index + 1,
            )
            layout.offer(Press(WORKSHOP.put(layout, "page", look, id, spot.at), action, glow=False))
