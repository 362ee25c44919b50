"""What the five tricks share: piles of cards, a run of acts, a method, and the lesson round them.

A person may make any move that hands could, slips included. A computer handles the cards properly, and
is free only where it gives an answer, which is where a `random` magician guesses.
"""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import ClassVar

from kitty.core.bounds import are_cards, within
from kitty.core.cards import PACK, Card, Cards, without
from kitty.core.chance import Chance, Luck, Shuffle
from kitty.core.fortune import Fortunes, Shift
from kitty.core.game import DEALER, Event, Game, Move, Seat, Sight
from kitty.core.result import Result
from kitty.core.setup import Option, Setup
from kitty.core.text import Text, text

MAGICIAN, VOLUNTEER = 0, 1
MODE = Option(
    "mode",
    text("Magic school"),
    {"watch": text("Watch"), "learn": text("Learn"), "perform": text("Perform")},
    reseats=True,
)
GO: Move = ("go",)
REVIEW: Move = ("review",)
RETRY: Move = ("retry",)

# The acts round a trick's own.
CURTAIN, SHUFFLE, OVER, LOOK_BACK, PRACTISE, REAL_PACK, END = FRAME = (
    "curtain", "shuffle", "over", "look-back", "practise", "real-pack", "end"
)  # fmt: skip

PROPER, SLIP = "proper", "slip"
"""What a magician who is learning is told of each move."""

FACES, BACKS, NOTHING = "faces", "backs", "nothing"
"""How a seat sees a pile. Of one that is out of sight, it does not even know the size."""


@dataclass(frozen=True, slots=True)
class State:
    act: str
    piles: tuple[Cards, ...] = ()
    """Each has its top card first."""
    count: int = 0
    """How far an act that repeats has come."""
    notes: tuple[int, ...] = ()
    """What volunteers keep to themselves."""
    glimpsed: Card | None = None
    """What the magician has in mind."""
    answers: tuple[Card | int, ...] = ()
    failed: bool = False
    lesson: bool = False


Seen = tuple[Card | None, ...] | None


@dataclass(frozen=True, slots=True)
class View:
    act: str
    piles: tuple[Seen, ...]
    face_down: tuple[bool, ...]
    """For a lesson, in which the cards of such a pile are seen through."""
    count: int
    notes: tuple[int | None, ...]
    glimpsed: Card | None
    answers: tuple[Card | int, ...]
    failed: bool
    lesson: bool


def moved(state: State, source: int, to: int, places: Sequence[int]) -> State:
    """These cards of one pile, laid one by one on top of another."""
    piles = list(state.piles)
    cards = [piles[source][place] for place in places]
    piles[source] = without(piles[source], cards)
    piles[to] = (*reversed(cards), *piles[to])
    return replace(state, piles=tuple(piles))


def cut(state: State, pile: int, depth: int) -> State:
    cards = state.piles[pile]
    return replace(
        state, piles=(*state.piles[:pile], cards[depth:] + cards[:depth], *state.piles[pile + 1 :])
    )


def sizes(state: State) -> tuple[int, ...]:
    return tuple(map(len, state.piles))


def each(verb: str, values: Sequence[Card | int]) -> list[Move]:
    return [(verb, value) for value in values]


class Trick(Game[State, View]):
    state_type = State
    takes_newcomers = False
    options = (MODE,)
    cards: ClassVar[Cards] = PACK
    private: ClassVar[tuple[str, ...]] = ()
    """The acts of which the others learn only that they were done."""
    answering: ClassVar[str] = "name"
    """The act in which the magician answers."""
    acts: ClassVar[tuple[str, ...]] = ()
    """The trick's own, by which a saved one is checked."""
    fortunes = Fortunes(
        {"ta-da": lambda game, _: Shift(tuple(game.seats)), "flop": lambda *_: Shift(losers=(MAGICIAN,))}
    )

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.people = [seat for seat in self.seats if setup.players[seat].is_human]
        self.has_choices = MAGICIAN in self.people
        self.is_school = self.has_choices and setup.options[MODE.name] == "learn"
        self.is_overlooked = self.has_choices and len(self.people) > 1
        """A child performs for people who share the screen, so each must at times look away."""

    def why_ignored(self, option: Option, value: str) -> Text | None:
        is_watched = bool(self.people) and MAGICIAN not in self.people
        return text("the magician in seat 1 is a computer") if is_watched else None

    @abstractmethod
    def opening(self, pack: Cards) -> State: ...

    def could_reach(self, state: State) -> bool:
        return (
            (state.act in (*FRAME, *self.acts) or not self.acts)
            and len(state.piles)
            == (0 if state.act in (CURTAIN, SHUFFLE) else len(self.opening(self.cards).piles))
            and are_cards(*state.piles, pack=self.cards)
            and state.glimpsed in (None, *self.cards)
            and within(0, len(self.cards), state.count, *state.notes)
            and all(answer in self.cards or answer in range(2 * len(PACK)) for answer in state.answers)
            and (not state.piles or (sum(sizes(state)) == len(self.cards) and self.fits_its_act(state)))
        )

    def fits_its_act(self, state: State) -> bool:
        """Whether the piles, the notes and the answers are as this act finds them."""
        return True

    @abstractmethod
    def actor(self, state: State) -> Seat: ...

    @abstractmethod
    def choices(self, state: State) -> Sequence[Move]: ...

    @abstractmethod
    def proper(self, state: State) -> Sequence[Move]:
        """The choices that the method, or plain honesty, allows. It reads only what the actor can see."""

    @abstractmethod
    def play(self, state: State, move: Move, luck: Luck) -> State:
        """The last act leads to `OVER`."""

    @abstractmethod
    def sees(self, state: State, seat: Seat | None, pile: int) -> str: ...

    def knows(self, seat: Seat | None, note: int) -> bool:
        return seat == VOLUNTEER

    def start(self) -> State:
        return State(CURTAIN if self.is_school else SHUFFLE, lesson=self.is_school)

    def turn(self, state: State) -> tuple[Seat, ...]:
        if state.act == SHUFFLE:
            return (DEALER,)
        return (self.people[0] if state.act in FRAME else self.actor(state),)

    def moves(self, state: State, seat: Seat) -> Sequence[Move]:
        if state.act == LOOK_BACK and self.is_school:
            return RETRY, GO
        if state.act in FRAME:
            return (REVIEW, GO) if state.act == OVER and state.failed else (GO,)
        is_free = (seat in self.people or state.act == self.answering) and not state.lesson
        return self.choices(state) if is_free else self.proper(state)

    def method(self, state: State, seat: Seat) -> Sequence[Move]:
        return self.moves(state, seat)[:1] if state.act in FRAME else self.proper(state)

    def chance(self, state: State, seat: Seat, move: Move) -> Chance | None:
        return Shuffle(self.cards) if state.act == SHUFFLE else None

    def reveals(self, state: State, seat: Seat, move: Move) -> bool:
        return state.act == self.answering or seat != MAGICIAN

    def apply(self, state: State, seat: Seat, move: Move, luck: Luck) -> tuple[State, Sequence[Event]]:
        if state.act == SHUFFLE:
            return replace(self.opening(luck), lesson=state.lesson), [Event(SHUFFLE)]
        if state.act in FRAME:
            return self._framed(state, move), [Event(state.act, seat)]
        after = self.play(state, move, luck)
        events = [
            Event(state.act, seat, (), move[1:], (seat,))
            if state.act in self.private
            else Event(state.act, seat, move[1:])
        ]
        if self.is_school and seat == MAGICIAN:
            # Whether it was the method's move depends on what only the magician knows.
            events.append(
                Event("checked", seat, (), (PROPER if move in self.proper(state) else SLIP,), (seat,))
            )
        if after.act == OVER:
            events.append(Event("flop" if after.failed else "ta-da"))
            after = after if self.people else replace(after, act=END)
        return after, events

    def _framed(self, state: State, move: Move) -> State:
        if state.act in (CURTAIN, PRACTISE) or move == RETRY:
            return State(SHUFFLE, lesson=state.act == CURTAIN)
        if move == REVIEW:
            return replace(state, act=LOOK_BACK)
        if state.act == REAL_PACK or not self.is_school:
            return replace(state, act=END)
        return replace(state, act=PRACTISE if state.lesson else REAL_PACK)

    def result(self, state: State) -> Result | None:
        return self.standing(state) if state.act == END else None

    def is_even(self, state: State, before: State | None) -> bool:
        """Nobody takes turns against anybody."""
        return True

    def standing(self, state: State) -> Result:
        return Result((MAGICIAN,) if state.act == END and not state.failed else ())

    def view(self, state: State, seat: Seat | None) -> View:
        sights = [self.sees(state, seat, pile) for pile in range(len(state.piles))]
        sees_through = state.lesson and seat == MAGICIAN
        piles = tuple(
            cards if sight == FACES or sees_through else (None,) * len(cards) if sight == BACKS else None
            for cards, sight in zip(state.piles, sights, strict=True)
        )
        is_open = sees_through or state.act == LOOK_BACK
        notes = tuple(
            note if is_open or self.knows(seat, index) else None for index, note in enumerate(state.notes)
        )
        glimpsed = state.glimpsed if seat == MAGICIAN else None
        face_down = tuple(sight != FACES for sight in sights)
        return View(
            state.act,
            piles,
            face_down,
            state.count,
            notes,
            glimpsed,
            state.answers,
            state.failed,
            state.lesson,
        )

    def imagine(self, sight: Sight[View], rng: Random) -> State:
        view = sight.view
        unseen = list(
            Shuffle(without(self.cards, (card for pile in view.piles for card in pile or () if card))).draw(
                rng
            )
        )
        piles = [tuple(card or unseen.pop() for card in pile or ()) for pile in view.piles]
        if None in view.piles:
            piles[view.piles.index(None)] = tuple(unseen)
        notes = tuple(rng.randrange(5) if note is None else note for note in view.notes)
        return State(
            view.act, tuple(piles), view.count, notes, view.glimpsed, view.answers, view.failed, view.lesson
        )
