"""A child's go at one task: a real match that is wound back after each wrong move."""

from kitty.core.game import AnyGame, Move, Seat
from kitty.core.match import AnyMatch, Match, Position
from kitty.teaching.lesson import Task
from kitty.teaching.solving import Solver


class Attempt:
    def __init__(self, game: AnyGame, task: Task) -> None:
        self.task, self._solver = task, Solver(game, task)
        self._steps = [self._solver.start]
        self.match: AnyMatch = Match(game, 0, Position(self._solver.start.state))
        self.has_gone_wrong = False

    @property
    def is_done(self) -> bool:
        return self._steps[-1].wanted <= 0

    @property
    def is_asked(self) -> bool:
        """Whether it waits for the child."""
        return not self.has_gone_wrong and self._solver.is_asked(self._steps[-1])

    def right_move(self) -> Move | None:
        return self._solver.right_move(self._steps[-1]) if self.is_asked else None

    def is_right(self, move: Move) -> bool:
        return self._solver.is_right(self._steps[-1], move)

    def play(self, move: Move) -> None:
        """The child's move, which the rules allow."""
        self.has_gone_wrong = not self.is_right(move)
        self._play(self.task.seat, move)

    def go_on(self) -> None:
        """The next move that is not hers."""
        now = self._steps[-1]
        seat = self._solver.mover(now)
        assert seat is not None
        self._play(seat, self._solver.answer(now, seat))

    def _play(self, seat: Seat, move: Move) -> None:
        now = self._steps[-1]
        self.match.play(seat, move, self._solver.luck_for(now, seat, move)[0])
        self._steps.append(self._solver.after(now, seat, move))

    def wind_back(self) -> None:
        """To just before the wrong move."""
        log, self.match = self.match.log[:-1], Match(self.match.game, 0, self.match.origin)
        for seat, move, luck, _ in log:
            self.match.play(seat, move, luck)
        self._steps.pop()
        self.has_gone_wrong = False

    def solve(self) -> AnyMatch:
        """Play it to the end."""
        while not self.is_done:
            if move := self.right_move():
                self.play(move)
            else:
                self.go_on()
        return self.match
