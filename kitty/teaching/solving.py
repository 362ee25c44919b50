"""Works out a task on the real rules: which moves still succeed, whatever the others answer."""

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

from kitty.core.chance import Luck, Pick
from kitty.core.game import DEALER, AnyGame, Move, Seat
from kitty.teaching.lesson import WIN, Script, Task, first_state


class Progress(NamedTuple):
    """A state, and what is left of the task."""

    state: Any
    moves: int
    luck: tuple[Luck, ...]
    lead: Script
    replies: Script
    wanted: int
    """Successes still to come."""
    is_over: bool = False
    """Whether the game is."""


class Solver:
    def __init__(self, game: AnyGame, task: Task) -> None:
        self.game, self.task = game, task
        self.start = Progress(
            first_state(game, task), task.moves, task.luck, task.lead, task.replies, task.success.times
        )

    def mover(self, now: Progress) -> Seat | None:
        """None once the task is done, or can go no further."""
        if now.lead:
            return now.lead[0][0]
        if now.is_over or now.wanted <= 0:
            return None
        turn, child = self.game.turn(now.state), self.task.seat
        if child in turn and (now.moves or (self.task.free and self._own_moves(now))):
            return child
        if now.replies:
            return now.replies[0][0]
        if child in turn:
            return None
        return DEALER if DEALER in turn else turn[0]

    def is_asked(self, now: Progress) -> bool:
        """Whether it is for the child to move."""
        return not now.lead and self.mover(now) == self.task.seat

    def luck_for(self, now: Progress, seat: Seat, move: Move) -> tuple[Luck, tuple[Luck, ...]]:
        """With what is then left of the scripted luck."""
        chance = self.game.chance(now.state, seat, move)
        if isinstance(chance, Pick) and now.luck:
            return now.luck[0], now.luck[1:]
        return chance and chance.draw(Random(0)), now.luck

    def after(self, now: Progress, seat: Seat, move: Move) -> Progress:
        game, task, success = self.game, self.task, self.task.success
        luck, left = self.luck_for(now, seat, move)
        state, events = game.apply(now.state, seat, move, luck)
        if now.lead:
            return now._replace(state=state, luck=left, lead=now.lead[1:])
        result, is_child = game.result(state), seat == task.seat
        if success is WIN:
            made = int(result is not None and task.seat in result.winners and not result.shared)
        else:
            made = sum(
                event.name == success.event
                and (event.seat == task.seat) == success.is_own
                and success.when(event)
                for event in events
            )
        moves, replies = now.moves - (is_child and move[0] not in task.free), now.replies[not is_child :]
        return Progress(state, moves, left, (), replies, now.wanted - made, result is not None)

    def _own_moves(self, now: Progress) -> Sequence[Move]:
        task = self.task
        moves = self.game.moves(now.state, task.seat) or [task.shot or ()]
        return moves if now.moves else [move for move in moves if move[0] in task.free]

    def _answers(self, now: Progress, seat: Seat) -> Sequence[Move]:
        script = now.lead or now.replies
        return [script[0][1]] if script else self.game.moves(now.state, seat)

    def succeeds(self, now: Progress) -> bool:
        """Whether the child can still make sure of it."""
        seat = self.mover(now)
        if seat is None:
            return now.wanted <= 0
        if self.is_asked(now):
            return any(self.is_right(now, move) for move in self._own_moves(now))
        answers = self._answers(now, seat)
        return bool(answers) and all(self.succeeds(self.after(now, seat, move)) for move in answers)

    def is_right(self, now: Progress, move: Move) -> bool:
        return self.succeeds(self.after(now, self.task.seat, move))

    def right_move(self, now: Progress) -> Move | None:
        """Of the right ones, the paw shows one that gains something, if any does."""
        game, child = self.game, self.task.seat

        def gains(move: Move, seat: Seat = child, at: Progress = now) -> bool:
            state, events = game.apply(at.state, seat, move, self.luck_for(at, seat, move)[0])
            if any(child in game.shift(event).gainers for event in events):
                return True
            # It is the dealer who hands over a pair.
            is_dealt = seat == child and game.turn(state) == (DEALER,)
            return is_dealt and gains(game.moves(state, DEALER)[0], DEALER, at._replace(state=state))

        moves = self._own_moves(now)
        moves = sorted(moves, key=gains, reverse=True) if len(moves) > 1 else moves
        return next((move for move in moves if self.is_right(now, move)), None)

    def answer(self, now: Progress, seat: Seat) -> Move:
        """Another seat's move: one that leaves the child no short cut, if there is one."""
        moves = self._answers(now, seat)
        if len(moves) == 1 or now.moves < 2:
            return moves[0]
        hurried = now._replace(moves=now.moves - 1)
        return next((move for move in moves if not self.succeeds(self.after(hurried, seat, move))), moves[0])
