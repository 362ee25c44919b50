"""A fistful of kibble, by G. de Cottreau, B. Laurent and C. Lebrat: fill lines with dice to lure the cat.

Its authors allow copies for personal use only. Every file of it is named `kibble…`, which is how a build
leaves it out.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from kitty.core.bounds import are_distinct, are_faces, are_seats, one_each, within
from kitty.core.chance import TWO_DICE, Chance, Luck
from kitty.core.fortune import Fortune, Fortunes
from kitty.core.game import ROLL, Event, Move, OpenGame, Seat, put
from kitty.core.result import Result
from kitty.core.setup import Setup
from kitty.core.text import Text, text
from kitty.games.guests import kibble_file
from kitty.games.guests.kibble_sheet import (
    BLUE,
    DIFFERENT,
    EQUAL,
    FISH,
    LETTERS,
    ORDERED,
    SUM,
    VIOLET,
    Filling,
    Line,
    keeps_the_rule,
    welcome,
)

BOTH = (0, 1)
BONUS = 2
"""A move names the first die, the second, or this one: the value that a box has just given."""
TOWARDS = (-1, 1)
"""The sign of each seat's squares."""


@dataclass(frozen=True, slots=True)
class State:
    pages: tuple[Filling, ...] = (((),) * len(LETTERS),) * 2
    cat: int = 0
    stars: tuple[int, ...] = (0, 0)
    roller: Seat = 0
    seat: Seat = 0
    dice: tuple[int, ...] = (1, 1)
    waiting: tuple[int, ...] = ()
    """The dice that the seat has yet to write, or to pick from."""
    bonus: int | None = None

    @property
    def hand(self) -> dict[int, int]:
        """The value of each die that may be written now. A bonus comes first."""
        return {BONUS: self.bonus} if self.bonus else {die: self.dice[die] for die in self.waiting}


def rule(line: Line, seat: Seat) -> Text:
    """What a line must hold, for a child."""
    if line.holds == ORDERED:
        return text("Here, the numbers go up.") if seat == BLUE else text("Here, the numbers go down.")
    if line.holds == SUM and seat == BLUE:
        return text("Here, the total must be more than {n}.", n=line.limits[BLUE])
    if line.holds == SUM:
        return text("Here, the total must be less than {n}.", n=line.limits[VIOLET])
    if line.holds == EQUAL:
        return text("Here, the dice are all the same.")
    return (
        text("Here, the dice are all different.")
        if line.holds == DIFFERENT
        else text("Here, any die will do.")
    )


class Kibble(OpenGame[State]):
    state_type = State
    fortunes = Fortunes(
        {"finished": Fortune.GAIN, "stars": Fortune.GAIN, "fish": Fortune.GAIN, "lost": Fortune.LOSS}
    )

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.sheet = kibble_file.restored(setup.layout)

    @classmethod
    def complete(cls, setup: Setup) -> Setup:
        return replace(setup, layout=kibble_file.current()[0]) if setup.layout is None else setup

    @classmethod
    def warning(cls) -> Text | None:
        return kibble_file.current()[1]

    def start(self) -> State:
        return State()

    def could_reach(self, state: State) -> bool:
        sheet = self.sheet
        return (
            one_each(self.seats, state.pages, state.stars)
            and all(len(page) == len(sheet.lines) for page in state.pages)
            and all(
                len(values) <= line.boxes
                and are_faces(*values)
                and all(keeps_the_rule(line, seat, values[:box], value) for box, value in enumerate(values))
                for seat, page in enumerate(state.pages)
                for values, line in zip(page, sheet.lines, strict=True)
            )
            and within(-sheet.laurel, sheet.laurel, state.cat)
            and within(0, sheet.plate, *state.stars)
            and are_seats(self.seats, state.seat, state.roller)
            and len(state.dice) == len(BOTH)
            and are_faces(*state.dice, state.bonus)
            and are_distinct(state.waiting, BOTH)
        )

    def turn(self, state: State) -> tuple[Seat, ...]:
        return (state.seat,)

    def moves(self, state: State, seat: Seat) -> Sequence[Move]:
        return self._writes(state) or [ROLL]

    def _writes(self, state: State) -> list[Move]:
        page = state.pages[state.seat]
        return [
            ("write", die, row)
            for die, value in state.hand.items()
            for row, line in enumerate(self.sheet.lines)
            if value in welcome(line, state.seat, page[row])
        ]

    def why_not(self, state: State, seat: Seat, move: Move) -> Text:
        if not state.hand:
            return text("Roll the dice first.")
        match move:
            case "write", int(die), _ if die not in state.hand and state.bonus:
                return text("Place your bonus die first.")
            case "write", int(die), int(row) if die in state.hand and 0 <= row < len(LETTERS):
                line, values = self.sheet.lines[row], state.pages[seat][row]
                if len(values) == line.boxes:
                    return text("That line is full.")
                if line.holds == ORDERED and keeps_the_rule(line, seat, values, state.hand[die]):
                    return text("With that die, you could never finish the line.")
                return rule(line, seat)
        return super().why_not(state, seat, move)

    def chance(self, state: State, seat: Seat, move: Move) -> Chance | None:
        return TWO_DICE if move == ROLL else None

    def apply(self, state: State, seat: Seat, move: Move, luck: Luck) -> tuple[State, Sequence[Event]]:
        events: list[Event] = []
        if move == ROLL:
            events.append(Event("rolled", seat, luck))
            state = replace(state, dice=luck, waiting=BOTH)
        else:
            state = self._write(state, move[1], move[2], events)
            if self.result(state):
                return replace(state, waiting=(), bonus=None), events
        return self._go_on(state, events), events

    def _write(self, state: State, die: int, row: int, events: list[Event]) -> State:
        seat, sheet, line = state.seat, self.sheet, self.sheet.lines[row]
        values = (*state.pages[seat][row], state.hand[die])
        page, box = put(state.pages[seat], row, values), len(values) - 1
        cat, stars, bonus = state.cat, state.stars, line.bonuses[box]
        events.append(Event("wrote", seat, (die, row, box)))
        is_pick = seat != state.roller
        if is_pick and die != BONUS:
            events.append(Event("picked", seat, (die,)))
        if bonus == FISH:
            events.append(Event("fish", seat, (row, box, sheet.fish(page))))
        if len(values) == line.boxes:
            steps = line.lure(values, sheet.fish(page))
            cat = max(-sheet.laurel, min(sheet.laurel, cat + steps * TOWARDS[seat]))
            events.append(Event("finished", seat, (row, steps)))
            if steps and sheet.stars_at(cat):
                stars = put(stars, seat, min(sheet.plate, stars[seat] + sheet.stars_at(cat)))
                events.append(Event("stars", seat, (stars[seat] - state.stars[seat],)))
        waiting = () if is_pick else tuple(other for other in state.waiting if other != die)
        pages, value = put(state.pages, seat, page), bonus if isinstance(bonus, int) else None
        state = State(pages, cat, stars, state.roller, seat, state.dice, waiting, value)
        if value and not self.result(state):
            events.append(Event("bonus", seat, (row, box, value)))
        return state

    def _go_on(self, state: State, events: list[Event]) -> State:
        """To the next choice, past whatever fits nowhere."""
        while not self._writes(state):
            if state.hand:
                events.append(Event("lost", state.seat, tuple(state.hand)))
            if state.bonus:
                state = replace(state, bonus=None)
            elif state.seat == state.roller:
                state = replace(state, seat=self.after(state.seat), waiting=BOTH)
            else:
                return replace(state, roller=state.seat, waiting=())
        return state

    def result(self, state: State) -> Result | None:
        sheet = self.sheet
        if abs(state.cat) == sheet.laurel:
            return self.standing(state)
        if sheet.plate in state.stars:
            if not state.cat:
                return Result((state.stars.index(sheet.plate),), reason=text("The last star wins!"))
            return Result(self.standing(state).winners, reason=text("The last star! Kitty's side wins."))
        if all(map(sheet.is_spent, state.pages)):
            return Result(self.standing(state).winners, reason=text("No line can move Kitty any more."))
        return None

    def is_even(self, state: State, before: State | None) -> bool:
        return state.roller == 0 and not state.hand

    def standing(self, state: State) -> Result:
        return Result(tuple(seat for seat in self.seats if state.cat * TOWARDS[seat] > 0))


GAME = Kibble
