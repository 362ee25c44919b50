"""Puts the moves of a real-time game in order, on a clock that it is handed."""

from collections.abc import Callable
from typing import NamedTuple

from kitty.core.game import DEALER, Move, Reaction, RealTimeGame, Seat
from kitty.core.match import AnyMatch


class DueMove(NamedTuple):
    at: float
    seat: Seat
    move: Move


class Referee:
    def __init__(self, match: AnyMatch, react: Callable[[Seat], Reaction | None], now: float = 0.0) -> None:
        """`react` gives what a seat means to do; it gives None for a person, who presses instead."""
        assert isinstance(match.game, RealTimeGame)
        self.match, self._game = match, match.game
        self._react = react
        self._pending: list[DueMove] = []
        self._moment = self._game.moment(match.state)
        self._moment_began = now
        self._plan(now)

    def press(self, seat: Seat, move: Move, at: float) -> None:
        """Of two presses at the same time, the one reported first wins."""
        self._pending.append(DueMove(at + self._game.lag(seat, move), seat, move))

    def due(self) -> float | None:
        """When the next move falls due, if nobody presses first."""
        return min((due.at for due in self._pending), default=None)

    def seconds_left(self, now: float, at_least: float) -> float | None:
        """Of a moment that lasts at least so long."""
        seconds = self._moment.seconds or 0.0
        return (
            self._moment_began + seconds - now if seconds >= at_least and DEALER in self.match.turn else None
        )

    def step(self, now: float) -> bool:
        """Play the earliest legal move that is due by now, if there is one."""
        while self._pending:
            due = min(self._pending, key=lambda due: due.at)
            if due.at > now:
                break
            self._pending.remove(due)
            if self.match.refusal(due.seat, due.move) is None:
                self.match.play(due.seat, due.move, at=round(due.at, 3))
                self._plan(due.at)
                return True
        return False

    def _plan(self, now: float) -> None:
        match = self.match
        moment = self._game.moment(match.state)
        if moment.key != self._moment.key:
            # A hand that was on its way to the old pile must not land on the new one.
            self._pending.clear()
            self._moment, self._moment_began = moment, now
        self._pending = [due for due in self._pending if match.refusal(due.seat, due.move) is None]
        waiting = {due.seat for due in self._pending}
        for seat in match.turn:
            if seat in waiting:
                continue
            if seat == DEALER:
                at = max(now, self._moment_began + (moment.seconds or 0.0))
                self._pending.append(DueMove(at, DEALER, match.moves(DEALER)[0]))
            elif reaction := self._react(seat):
                self.press(seat, reaction[1], now + reaction[0])
