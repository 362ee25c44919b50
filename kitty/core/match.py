"""One sitting of a game: its log, its luck, undo, and the filter of what each seat may know."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, NamedTuple

from kitty.core.chance import Luck
from kitty.core.game import DEALER, Event, Game, Move, S, Seat, Sight, V
from kitty.core.pending import NOTHING
from kitty.core.result import NO_LEADER, Result
from kitty.core.setup import TAKE_BACKS
from kitty.core.text import Problem, Text, text

NEXT_LEG: Move = ("next-leg",)


class IllegalMove(Problem):
    pass


class LogLine(NamedTuple):
    """A line of the log."""

    seat: Seat
    move: Move
    luck: Luck = None
    at: float | None = None
    """Seconds on the referee's clock, in a real-time game."""


@dataclass(frozen=True, slots=True)
class Position(Generic[S]):
    state: S
    legs: tuple[Result, ...] = ()
    """The games of a series that came before this one."""


class Match(Generic[S, V]):
    def __init__(self, game: Game[S, V], seed: int, origin: Position[S] | None = None) -> None:
        """`origin` starts the match somewhere other than at the beginning."""
        self.game = game
        self.seed = seed
        self.origin = origin
        self.players = game.setup.players
        """Who is in each seat now. The rules go on knowing only those who began."""
        self.helped: set[Seat] = set()
        """The seats that have asked for a hint or taken a move back."""
        self.log: list[LogLine] = []
        self._positions = [origin or Position(game.start())]
        self._events: list[Event] = []
        self._event_counts = [0]
        self._seen: dict[Seat | None, list[Event]] = {}
        self._arrive()

    @property
    def position(self) -> Position[S]:
        return self._positions[-1]

    @property
    def state(self) -> S:
        return self._positions[-1].state

    @property
    def previous_state(self) -> S:
        return self._positions[-2].state

    def position_at(self, length: int) -> Position[S]:
        """When the log was this long."""
        return self._positions[length]

    def rewound(self, length: int) -> "Match[S, V]":
        """Another match, which has come as far as this one had when its log was this long."""
        match = Match(self.game, self.seed, self.origin)
        match.players, match.log, match._positions = (
            self.players,
            self.log[:length],
            self._positions[: length + 1],
        )
        match._event_counts, match._events = (
            self._event_counts[: length + 1],
            self._events[: self._event_counts[length]],
        )
        match._arrive()
        return match

    def _arrive(self) -> None:
        self.pending = NOTHING
        game, position = self.game, self.position
        self._leg_result = game.result(position.state)
        self.result: Result | None = None
        self.turn: tuple[Seat, ...] = ()
        self.is_stopped = False
        if self._leg_result is None:
            self.turn = game.turn(position.state)
        elif game.series.is_over(self.legs, game.seats):
            self.result = game.series.standing(self.legs, game.seats)
        else:
            self.turn = (DEALER,)

    @property
    def legs(self) -> tuple[Result, ...]:
        return self.position.legs + ((self._leg_result,) if self._leg_result else ())

    def rng(self, seat: Seat | None) -> Random:
        """The generator for a seat's next decision, or with None for the next luck.

        It depends only on the seed and the length of the log, so saving changes nothing and
        undoing a roll does not buy a new one.
        """
        return Random(f"{self.seed}/{seat}/{len(self.log)}")

    def moves(self, seat: Seat | None) -> Sequence[Move]:
        if seat is None or seat not in self.turn:
            return ()
        return (NEXT_LEG,) if self._leg_result else self.game.moves(self.state, seat)

    def refusal(self, seat: Seat, move: Move) -> Text | None:
        """Why this move may not be played, or None if it may."""
        if self.result:
            return text("The game is over.")
        if seat not in self.turn:
            return text("Wait for your turn.")
        if self._leg_result:
            return None if move == NEXT_LEG else text("The game is over.")
        if self.game.allows(self.state, seat, move):
            return None
        return self.game.why_not(self.state, seat, move)

    def play(self, seat: Seat, move: Move, luck: Luck = None, at: float | None = None) -> None:
        """Play a move, drawing its luck unless a log or a test supplies it."""
        if reason := self.refusal(seat, move):
            raise IllegalMove(reason)
        game, state, legs = self.game, self.state, self.legs
        events: Sequence[Event]
        if self._leg_result:
            state, events = game.start_leg(len(legs)), [Event("next-leg")]
        else:
            chance = game.chance(state, seat, move)
            if luck is None:
                luck = chance and chance.draw(self.rng(None))
            elif chance is None or not chance.allows(luck):
                raise IllegalMove(text("That can't have come up."))
            state, events = game.apply(state, seat, move, luck)
        self.log.append(LogLine(seat, move, luck, at))
        self._positions.append(Position(state, legs))
        self._events += events
        self._event_counts.append(len(self._events))
        self._arrive()

    def deal(self) -> None:
        """Make the dealer's move."""
        self.play(DEALER, self.moves(DEALER)[0])

    def _last_even(self) -> int | None:
        """The length of the log when everyone last had had as many turns, with nothing undecided.

        A game that is decided counts as it is. None if the match was opened in the middle of this round.
        """
        game, positions = self.game, self._positions
        is_decided = self._leg_result or any(game.is_out_of_reach(self.state, seat) for seat in game.seats)
        if is_decided or len(game.seats) == 1:
            return len(self.log)
        for length in range(len(self.log), 0, -1):
            state, before = positions[length].state, positions[length - 1].state
            if self.log[length - 1].move == NEXT_LEG or game.is_even(state, before):
                return length
        first = positions[0].state
        return 0 if self.origin is None or first == game.start() or game.is_even(first, None) else None

    @property
    def standing(self) -> Result:
        """Who wins if the match is stopped now, or has won."""
        game = self.game
        if self._leg_result:
            return game.series.standing(self.legs, game.seats)
        length = self._last_even()
        level = Result(tuple(game.seats), shared=True)
        under_way = level if length is None else game.standing(self._positions[length].state)
        return game.series.standing(self.legs, game.seats, under_way)

    @property
    def _lead(self) -> Result:
        """The standing, but with no leader while an unfinished round has put someone else in front."""
        game, standing = self.game, self.standing
        if self.result or self._leg_result or game.secret_hands or standing.leader is None:
            return standing
        now = game.series.standing(self.legs, game.seats, game.standing(self.state))
        return standing if now.leader in (None, standing.leader) else NO_LEADER

    def stop(self) -> None:
        """End now: the leader wins. The state and the log stay as they are, so a save can be taken up again."""
        if not self.result:
            self.pending = NOTHING
            self.result, self.turn, self.is_stopped = self.standing, (), True

    def sight(self, seat: Seat | None) -> Sight[V]:
        """The one filter between the state and whoever looks at it.

        A stopped match is seen as it was at the moment that named its leader, so the table bears out the result.
        """
        counted = self._last_even() if self.is_stopped else None
        length = len(self.log) if counted is None else counted
        seen = self._seen.setdefault(seat, [])
        seen += [event.as_seen_by(seat) for event in self._events[len(seen) :]]
        view = self.game.view(self._positions[length].state, seat)
        events = tuple(seen[: self._event_counts[length]])
        return Sight(seat, view, events, self.turn, self.moves(seat), self.result, self.legs, self._lead)

    def sight_before(self, seat: Seat | None) -> Sight[V]:
        """As it was before the last move, which can no longer be chosen."""
        game, (state, legs) = self.game, (self.previous_state, self._positions[-2].legs)
        events = tuple(event.as_seen_by(seat) for event in self._events[: self._event_counts[-2]])
        return Sight(seat, game.view(state, seat), events, (self.log[-1].seat,), (), None, legs, self._lead)

    def news(self, seat: Seat | None) -> list[Event]:
        """The events of the last move, as that seat saw them."""
        start = self._event_counts[-2] if self.log else 0
        return [event.as_seen_by(seat) for event in self._events[start:]]

    def undo_point(self) -> int | None:
        """The length of the log before a person's last move, if undo may go back that far.

        It stops at luck and at a turned card, unless that person is allowed take-backs.
        """
        players, final = self.players, False
        for index in reversed(range(len(self.log))):
            seat, move, luck, _ = self.log[index]
            before = self._positions[index].state
            final = final or luck is not None or move == NEXT_LEG or self.game.reveals(before, seat, move)
            if seat != DEALER and players[seat].is_human:
                return index if not final or players[seat].has(TAKE_BACKS) else None
        return None

    def undo(self) -> bool:
        """Take back a person's last move and every reply to it."""
        length = self.undo_point()
        if length is None:
            return False
        del self.log[length:], self._positions[length + 1 :], self._event_counts[length + 1 :]
        del self._events[self._event_counts[-1] :]
        self._seen.clear()
        self._arrive()
        return True


AnyMatch = Match[Any, Any]
