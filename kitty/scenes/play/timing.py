"""How time goes in a game: turn by turn, or on the referee's clock."""

from collections.abc import Callable
from typing import Any

from kitty.core.game import Move, Seat, Sight
from kitty.core.referee import Referee
from kitty.core.text import Text
from kitty.scenes.play.director import Director
from kitty.ui.layout import Gesture, Press

Played = Callable[[Sight[Any] | None], None]
"""Told of each move, with the sight of the person who chose it, if she had time to."""


class Turns:
    can_wait = True
    """For a show, the voice, a hint, or a window that has lost the focus."""

    def __init__(self, director: Director) -> None:
        self._director = director

    @property
    def awaits_a_person(self) -> bool:
        return self._director.person is not None

    def player(self, viewer: Seat | None) -> Seat | None:
        """The seat that the person at the screen plays just now."""
        return self._director.person

    def speed(self, wanted: float) -> float:
        return wanted

    def play(self, move: Move, gesture: Gesture, viewer: Seat | None, played: Played) -> Text | None:
        """Gives the reason for a refusal."""
        match, seat = self._director.match, self._director.person
        if seat is None:
            return None
        if reason := match.refusal(seat, move):
            return reason
        before = match.sight(seat)
        match.play(seat, move)
        played(before)
        return None


class RealTime(Turns):
    can_wait = False

    def __init__(self, director: Director, referee: Referee) -> None:
        super().__init__(director)
        self._referee = referee

    @property
    def awaits_a_person(self) -> bool:
        return bool(self._director.humans)

    def player(self, viewer: Seat | None) -> Seat | None:
        return viewer

    def speed(self, wanted: float) -> float:
        return 1.0

    def play(self, move: Move, gesture: Gesture, viewer: Seat | None, played: Played) -> None:
        seat = gesture.seat if isinstance(gesture, Press) and gesture.seat is not None else viewer
        if seat is not None:
            self._referee.press(seat, move, self._director.clock)
            while self._referee.step(self._director.clock):
                played(None)


def timing_of(director: Director) -> Turns:
    return RealTime(director, director.referee) if director.referee else Turns(director)
