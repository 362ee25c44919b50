"""What a person needs of the screen and the controls. It is kept with her, and applies wherever she sits."""

from dataclasses import astuple, dataclass
from typing import Annotated

from msgspec import Meta

SIZES = (1.0, 1.5, 2.0)
SCANS = (0.0, 1.0, 2.0, 3.5)


@dataclass(frozen=True, slots=True)
class Comfort:
    large: Annotated[float, Meta(ge=1, le=2)] = 1.0
    """The size of words. They grow wherever their box has room; from 1.5, menus are also set again."""
    plain: bool = False
    steady: bool = False
    captions: bool = False
    spoken: bool = False
    scan: Annotated[float, Meta(ge=0, le=10)] = 0.0
    """For someone who has one switch: the seconds for which each choice is offered."""

    def __or__(self, other: "Comfort") -> "Comfort":
        """Enough for both."""
        return Comfort(*map(max, astuple(self), astuple(other)))

    @property
    def is_large(self) -> bool:
        return self.large >= SIZES[1]

    @property
    def takes_her_time(self) -> bool:
        return self.steady or bool(self.scan)


USUAL = Comfort()
NAMED = {
    "large": Comfort(large=max(SIZES)),
    "plain": Comfort(plain=True),
    "steady": Comfort(steady=True),
    "captions": Comfort(captions=True),
    "spoken": Comfort(spoken=True),
}
