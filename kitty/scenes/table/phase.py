"""What a game on the screen is doing, and which input that allows."""

from enum import Enum, auto

from kitty.ui.layout import Layer


class Phase(Enum):
    COVERED = auto()
    """The curtain is down, for a person to lift."""
    WAITING = auto()
    """For a person's move."""
    ASKING = auto()
    """The table wants an answer before the rest of a move is shown."""
    SHOWING = auto()
    THINKING = auto()
    """The dealer or a computer has the turn."""
    OVER = auto()

    @property
    def lowest_layer(self) -> Layer:
        """This layer and those over it can be touched."""
        if self in (Phase.WAITING, Phase.ASKING):
            return Layer.TABLE
        return Layer.CURTAIN if self is Phase.COVERED else Layer.BAND
