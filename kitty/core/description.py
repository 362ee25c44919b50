"""What the set-up screen, the command line and the helps want to know about a game. Nothing here sees a state."""

from typing import ClassVar

from kitty.core.setup import STEPS, Option, Preset, Setup
from kitty.core.text import Text


class Description:
    options: ClassVar[tuple[Option, ...]] = ()
    presets: ClassVar[tuple[Preset, ...]] = ()
    helps: ClassVar[tuple[str, ...]] = ()
    """The helps that a single player can be given."""
    has_choices: bool = True
    """Without choices there is no hint and no undo."""
    has_head_starts: ClassVar[bool] = False
    """Whether the game makes something of each seat's `head_start`."""
    has_one_turn: ClassVar[bool] = False
    """Whether each seat makes all its moves in one go."""
    alternates: ClassVar[bool] = False
    """Whether going first makes so much difference that the players take turns at it."""
    takes_newcomers: ClassVar[bool] = True
    """Whether a person may take a computer's seat. Not where the rules depend on who began."""
    secret_hands: bool = False
    """Whether a seat's view must be kept from the other people at the screen."""
    real_time: bool = False
    """Whether several seats race to move. Only a `RealTimeGame` can say so."""

    def __init__(self, setup: Setup) -> None:
        """`setup` has every option filled in. Raise `Problem` for a layout that will not do."""
        self.setup = setup
        self.seats = range(len(setup.players))

    @classmethod
    def complete(cls, setup: Setup) -> Setup:
        """The set-up as it is played, for a game that must fill a seat or read a sheet first."""
        return setup

    @classmethod
    def warning(cls) -> Text | None:
        """What is wrong with a file of the family's that `complete` has to do without."""
        return None

    def why_ignored(self, option: Option, value: str) -> Text | None:
        """Why this value, which is not the default, would make no difference at this table."""
        return None

    def head_start(self, seat: int) -> int:
        """In steps. Partners begin a new game with the same."""
        return self.setup.players[seat].head_start

    @property
    def most_steps(self) -> int:
        """The longest head start of which each step makes a difference."""
        return STEPS * self.has_head_starts

    @property
    def fair_steps(self) -> int:
        """The longest head start that may be proposed: a better player without one still has a real chance."""
        return min(1, self.most_steps)

    def side_of(self, seat: int) -> int:
        """The same for partners."""
        return seat

    @property
    def has_one_side(self) -> bool:
        """Whether everyone wins or loses together."""
        return len(set(map(self.side_of, self.seats))) == 1

    def after(self, seat: int, steps: int = 1) -> int:
        return (seat + steps) % len(self.seats)

    def round_from(self, seat: int) -> list[int]:
        """Every seat in playing order, starting with this one."""
        return [self.after(seat, steps) for steps in self.seats]
