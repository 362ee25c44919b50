"""Keeps a match going: the dealer's moves, the computers', and the referee's clock."""

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import replace
from functools import partial

from kitty.core.chance import Luck
from kitty.core.game import DEALER, Move, Reaction, Seat
from kitty.core.match import AnyMatch
from kitty.core.referee import Referee
from kitty.players import computer
from kitty.players.thinker import Thinker
from kitty.scenes.table.guide import Advice
from kitty.ui import theme

LONG_WAIT = 5.0

Background = Callable[[Callable[[], Luck]], Future[Luck]]


class Question:
    """A move that has been asked of a computer player."""

    def __init__(
        self, match: AnyMatch, thinker: Thinker, seat: Seat, level: str, is_advice: bool = False
    ) -> None:
        self._thinker = thinker
        self._move = match.moves(seat)[0] if seat == DEALER else computer.quick_move(match, seat, level)
        if self._move is None:
            thinker.ask(replace(computer.thought_of(match, seat, level), is_advice=is_advice))

    def answer(self) -> Move | None:
        self._move = self._move or self._thinker.answer()
        return self._move


class Director:
    def __init__(self, match: AnyMatch, thinker: Thinker, background: Background) -> None:
        """Slow luck is drawn in the `background`."""
        self.match, self._thinker, self._background = match, thinker, background
        self._luck: Future[Luck] | None = None
        self._players = match.players
        self.humans = [seat for seat, player in enumerate(self._players) if player.is_human]
        self.plays_for: set[Seat] = set()
        """The people who have asked for their rolls, and whatever else leaves no choice, to be made for them."""
        self.played_at = -1
        """The length of the log after its last move."""
        self._question: Question | None = None
        self._rested = 0.0
        self.clock = max((step.at or 0.0 for step in match.log[-1:]), default=0.0)
        self.referee = Referee(match, self._react, self.clock) if match.game.real_time else None
        thinks = any(player.kind not in ("human", "random") for player in self._players)
        if thinks and not self.referee and computer.brain(match.game.setup.game):
            thinker.warm_up(match.game.setup.game)

    def _react(self, seat: Seat) -> Reaction | None:
        return None if seat in self.humans else computer.react(self.match, seat, self._players[seat].kind)

    @property
    def person(self) -> Seat | None:
        """The seat of the person whom the game is waiting for."""
        seat = self.match.turn[0] if self.match.turn else None
        if seat in self.plays_for and not (self.match.game.has_choices and len(self.match.moves(seat)) != 1):
            return None
        return seat if seat in self.humans else None

    @property
    def is_working(self) -> bool:
        if self.referee and not self.match.result:
            return True
        return not self.match.result and self.person is None

    @property
    def is_racing(self) -> bool:
        """Whether a move of a real-time game is on its way, so that a press may have to beat it."""
        return self.referee is not None and not self.match.result and self.referee.due() is not None

    @property
    def seconds_left(self) -> float | None:
        """Until the dealer moves, when a real-time game gives its players long enough to watch a clock."""
        return self.referee.seconds_left(self.clock, LONG_WAIT) if self.referee else None

    @property
    def next_person(self) -> Seat:
        """Whoever is most likely to have pressed a button: the one whose turn it is, or who is being played for."""
        seat = next((seat for seat in self.match.turn if seat != DEALER), 0)
        waiting = sorted(
            self.humans,
            key=lambda each: (
                each != self.person,
                each not in self.plays_for,
                (each - seat) % len(self._players),
            ),
        )
        return waiting[0]

    def advice(self, seat: Seat) -> Advice | None:
        """A good move for a person. In a race there may be none just now."""
        if not self.referee:
            return Question(self.match, self._thinker, seat, "hard", is_advice=True).answer
        reaction = computer.react(self.match, seat, "hard") if seat in self.match.turn else None
        return reaction and (lambda: reaction[1])

    @property
    def chosen(self) -> Move | None:
        """The move that `step` will play next, once it is known."""
        return self._question.answer() if self._question else None

    def restart(self) -> None:
        """The position, or who plays it, has changed."""
        self._thinker.forget()
        self._question, self._luck, self._rested, self.played_at = None, None, 0.0, -1

    def step(self, seconds: float, speed: float, table_is_still: bool) -> bool:
        """Let this much time pass. Whether a move was played."""
        match = self.match
        if not self.is_working:
            return False
        if self.referee:
            # The clock waits for the deal, but never for a card in flight: that is the race.
            if table_is_still or any(step.seat != DEALER for step in match.log[-1:]):
                self.clock += seconds
            return self.referee.step(self.clock)
        seat = match.turn[0]
        if self._question is None:
            level = "hard" if seat in self.humans else self._players[seat].kind
            self._question = Question(match, self._thinker, seat, level)
        move = self._question.answer()
        self._rested += seconds * speed if table_is_still else 0
        pause = theme.COMPUTER_PAUSE if seat not in (DEALER, *self.humans) else theme.DEALER_PAUSE
        if move is None or self._is_drawing(seat, move) or self._rested < pause:
            return False
        luck, self._luck = self._luck, None
        match.play(seat, move, luck and luck.result())
        self.played_at = len(match.log)
        return True

    def _is_drawing(self, seat: Seat, move: Move) -> bool:
        """Whether the luck of a game's first move is still being drawn. Asking begins it."""
        match = self.match
        if self._luck is None and not match.log:
            chance = match.game.chance(match.state, seat, move)
            if chance and chance.is_slow:
                self._luck = self._background(partial(chance.draw, match.rng(None)))
        return self._luck is not None and not self._luck.done()
