"""The one move generator of the five draughts games. Each of them is a `Style` and little else."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, ClassVar

from kitty.core.grid import (
    DARK,
    DIAGONALS,
    DOWN_DIAGONALS,
    RANKS,
    UP_DIAGONALS,
    WHOLE,
    Direction,
    Mask,
    Path,
    direction_of,
    edge,
    mask_of,
    ranks,
)
from kitty.core.result import Result, best
from kitty.core.setup import Option, Setup
from kitty.core.text import Text, text
from kitty.games.board.duel import Duel, Placing, State, count, passed_over
from kitty.games.board.gaits import Play, add_chains, add_flights, add_walks, leaps, stepping, walks

FORWARDS = (UP_DIAGONALS, DOWN_DIAGONALS)

CAPTURE = Option(
    "capture",
    text("Capturing"),
    {"optional": text("If you like"), "compulsory": text("You must"), "majority": text("As many as you can")},
)
MEN_TAKE_KINGS = Option(
    "men_take_kings", text("Men capture kings"), {"false": text("No"), "true": text("Yes")}
)


def most_victims(play: Play, kings: Mask) -> int:
    return play[1].bit_count()


@dataclass(frozen=True, slots=True)
class Style:
    squares: Mask = DARK
    """Where the men walk. These squares are drawn dark."""
    must_capture: bool = False
    priority: Callable[[Play, Mask], Any] | None = None
    """Ranks a chain, given the kings. Only the highest may be played."""
    men_take_kings: bool = False
    men_capture_backwards: bool = True
    king_directions: tuple[Direction, ...] = DIAGONALS
    kings_fly: bool = True
    repeats: int = 3
    """Seeing the same position this often is a draw."""


def three_ranks(squares: Mask) -> tuple[Mask, Mask]:
    return squares & sum(RANKS[:3]), squares & sum(RANKS[-3:])


class MenAndKings(Duel):
    described: ClassVar[Style] = Style()
    homes = three_ranks(DARK)
    quiet_limit = 25

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        style = self.described
        if capture := setup.options.get(CAPTURE.name):
            priority = most_victims if capture == "majority" else None
            style = replace(style, must_capture=capture != "optional", priority=priority)
        if setup.options.get(MEN_TAKE_KINGS.name) == "true":
            style = replace(style, men_take_kings=True)
        self.style = style
        size = self.size
        self.crowning = ranks(size)[-1], ranks(size)[0]
        self._all = sum(ranks(size))
        self._inland = style.squares & ~edge(size)
        self._left, self._right = size - 1, size + 1
        """What a step up each diagonal adds to a square."""
        self._steps = [(stepping(way * self._left), stepping(way * self._right)) for way in (1, -1)]
        self._man_leaps = [
            leaps(DIAGONALS if style.men_capture_backwards else ways, WHOLE, size) for ways in FORWARDS
        ]
        self._king_walks = walks(style.king_directions, size if style.kings_fly else 1, WHOLE, size)
        self._king_leaps = leaps(style.king_directions, WHOLE, size)

    def captures(self, placing: Placing, by_priority: bool = True) -> list[Play]:
        mine, theirs, kings, side = placing
        empty = self._all ^ mine ^ theirs
        # Four shifts find the few men that have a leap, which is far quicker than asking each.
        inland, left, right = theirs & self._inland, self._left, self._right
        leapers = mine & (
            (empty >> left & inland) >> left
            | (empty >> right & inland) >> right
            | (empty << left & inland) << left
            | (empty << right & inland) << right
            | kings
        )
        if not leapers:
            return []
        style = self.style
        may_stop, prey = not style.must_capture, theirs if style.men_take_kings else theirs & ~kings
        plays: list[Play] = []
        while leapers:
            piece = leapers & -leapers
            leapers ^= piece
            start = (piece.bit_length() - 1,)
            if not kings & piece:
                add_chains(plays, start, 0, prey, empty | piece, self._man_leaps[side], may_stop)
            elif style.kings_fly:
                add_flights(plays, start, 0, theirs, empty | piece, self._king_walks, may_stop)
            else:
                add_chains(plays, start, 0, theirs, empty | piece, self._king_leaps, may_stop)
        if len(plays) > 1 and style.priority and by_priority:
            worths = [style.priority(play, kings) for play in plays]
            top = max(worths)
            return [play for play, worth in zip(plays, worths, strict=True) if worth == top]
        return plays

    def plays(self, placing: Placing) -> list[Play]:
        plays = self.captures(placing)
        if plays and self.style.must_capture:
            return plays
        mine, theirs, kings, side = placing
        men, (lefts, rights) = mine & ~kings, self._steps[side]
        # A step that would wrap round the board's side lands on the other colour.
        free = self.style.squares & ~(mine | theirs)
        if side:
            plays += lefts(men & free << self._left)
            plays += rights(men & free << self._right)
        else:
            plays += lefts(men & free >> self._left)
            plays += rights(men & free >> self._right)
        if mine != men:
            add_walks(plays, mine & kings, self._all ^ mine ^ theirs, self._king_walks)
        return plays

    def played(self, placing: Placing, play: Play) -> Placing:
        mine, theirs, kings, side = placing
        path, victims = play
        start, end = 1 << path[0], 1 << path[-1]
        if not kings:
            return theirs ^ victims, mine ^ start | end, end & self.crowning[side], 1 - side
        kings = kings ^ start | end if kings & start else kings | end & self.crowning[side]
        return theirs ^ victims, mine ^ start | end, kings & ~victims, 1 - side

    def is_quiet(self, placing: Placing, play: Play) -> bool:
        return not play[1] and bool(placing[2] >> play[0][0] & 1)

    def rule_of_priority(self, placing: Placing) -> Text | None:
        """The rule by which some capture that is on the board may not be played, if there is one."""
        allowed = self.captures(placing)
        barred = [play for play in self.captures(placing, by_priority=False) if play not in allowed]
        if not barred:
            return None
        kings, (path, victims) = placing[2], allowed[0]
        as_long = [play for play in barred if play[1].bit_count() == victims.bit_count()]
        if not as_long:
            return text("You must take as many pieces as you can.")
        if kings >> path[0] & 1 and not any(kings >> other[0] & 1 for other, _ in as_long):
            return text("You must capture with your king.")
        if all((taken & kings).bit_count() < (victims & kings).bit_count() for _, taken in as_long):
            return text("You must take as many kings as you can.")
        return text("You must take as many as you can, and kings first.")

    def objection(self, placing: Placing, path: Path) -> Text:
        mine, theirs, kings, side = placing
        style, captures = self.style, self.captures(placing)
        is_king = kings >> path[0] & 1
        leapt = passed_over(path, self.size)
        if not is_king and leapt & theirs & kings and not style.men_take_kings:
            return text("Only a king can capture a king.")
        if captures and style.must_capture:
            if len(path) > 1 and any(chain[: len(path)] == path for chain, _ in captures):
                return text("Keep going: there is more to capture!")
            if leapt & theirs:
                return self.rule_of_priority(placing) or text("Jump one piece at a time.")
            return text("You can capture, so you must!")
        if len(path) == 1:
            return text("That piece is stuck.")
        way = direction_of(path[0], path[1], self.size)
        if is_king and way not in style.king_directions and style.king_directions != DIAGONALS:
            return text("A royal moves in straight lines.")
        if way not in (style.king_directions if is_king else DIAGONALS):
            return text("Move along a diagonal.")
        if leapt & mine:
            return text("You can't jump over your own pieces.")
        if not is_king and way not in FORWARDS[side]:
            return text("Without a crown, you can't go backwards.")
        if is_king and style.kings_fly:
            return text("Jump one piece at a time.")
        return text("Move one square at a time.")

    def blocked(self, state: State) -> Result:
        """The end of a game whose mover has no piece or no move."""
        return self.won_by(1 - state.side, self.stuck(state))

    def result(self, state: State) -> Result | None:
        placing = state.placing
        if result := self.short_result(state):
            return result
        if not self.plays(placing):
            return self.blocked(state)
        if state.earlier.count(placing) + 1 >= self.style.repeats:
            return Result((), reason=text("We keep going round in circles!"))
        if not self.countdown(state):
            return Result((), reason=text("Nothing has been captured for a long time."))
        return None

    def standing(self, state: State) -> Result:
        kings = [(mask_of(side) & state.kings).bit_count() for side in state.counters]
        return best([sum(pair) for pair in zip(count(state.counters), kings, strict=True)], points=False)
