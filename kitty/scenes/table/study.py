"""A table on which moves are shown and tried, outside any game that counts. Puzzles and the coach build on it.

What happens is written as a generator, which yields whenever it has to wait for a later frame.
"""

from abc import abstractmethod
from collections.abc import Generator, Iterable
from dataclasses import replace
from math import inf
from typing import Any, TypeVar

from kitty.core.game import Move, Seat
from kitty.core.match import AnyMatch, LogLine
from kitty.core.text import Text, text
from kitty.family.activities import Activity
from kitty.games.catalogue import find
from kitty.players.thinker import Question
from kitty.scenes.box import Box
from kitty.scenes.table.band import Banner, Tool, lay_band, lay_tools
from kitty.scenes.table.guide import Guide
from kitty.scenes.table.habits import context_of
from kitty.scenes.table.phase import Phase
from kitty.scenes.table.scene import TableScene
from kitty.tables.table import table_for
from kitty.ui.layout import Gesture, Layout, Point
from kitty.ui.show import Cue, Spoken

T = TypeVar("T")
Script = Generator[None, None, T]
BETWEEN_MOVES, TAKING_IN = 0.45, 1.3
"""Seconds."""


class StudyScene(TableScene):
    def __init__(self, box: Box, activity: Activity, match: AnyMatch, seat: Seat | None, words: Text) -> None:
        super().__init__(box)
        self.activity, self.tune, self._seat = activity, find(activity.game).family, seat
        self.good_move: Move | None = None
        """What the paw shows if it is asked to, while a move is waited for."""
        self.guide = Guide(lambda: lambda: self.good_move, hesitation=inf)
        self.banner = Banner(None, words)
        self._script: Script[None] | None = None
        self._tried: Move | None = None
        self._lay_out(match)

    @abstractmethod
    def _tools(self) -> Iterable[Tool]:
        """At the band's right end."""

    def _left_tools(self) -> Iterable[Tool]:
        return Tool("left", text("Back"), self.back), Tool("speak", text("Say it again"), self.say_again)

    # What a script can do.

    def run(self, script: Script[None]) -> None:
        """In place of the one that was running."""
        self._script, self.good_move = script, None
        self.guide.moved(False)
        if self.phase is Phase.WAITING:
            self._rest()

    def say(self, words: Text) -> None:
        self.banner = Banner(None, words)
        self.say_again()
        self.refresh()

    def _lay_out(self, match: AnyMatch) -> None:
        self.match, self.phase = match, Phase.OVER
        self.table = table_for(match.game, context_of(self.box.family, match.players))
        self._strays.clear()

    def turn_to(self, match: AnyMatch) -> None:
        """The pieces slide to where they are in this one, which is then played on."""
        self.drop_show()
        self.hand.cancel()
        self._lay_out(match)
        self.refresh(animate=True)

    def pause(self, seconds: float) -> Script[None]:
        """Counted from when all is still and Kitty has finished."""
        self._rest(Phase.THINKING)
        while self.is_moving or self.box.voice.is_speaking:
            yield
        end = self.clock + seconds / self.box.speed
        while self.clock < end:
            yield

    def show_move(self, line: LogLine, by_hand: bool = False) -> Script[None]:
        self.match.play(*line)
        self._present(by_hand)
        while self.phase is Phase.SHOWING:
            yield

    def act_out(self, moves: Iterable[tuple[Seat, Move]]) -> Script[None]:
        for seat, move in moves:
            yield from self.pause(BETWEEN_MOVES)
            yield from self.show_move(LogLine(seat, move))

    def consult(self, question: Question) -> Script[Any]:
        self._rest(Phase.THINKING)
        self.box.thinker.consult(self.match.game, question)
        while (answer := self.box.thinker.answer()) is None:
            yield
        return answer[0]

    def take_a_move(self, good: Move) -> Script[Move]:
        """Wait for one, and show it."""
        self.good_move, self._tried = good, None
        self._rest(Phase.WAITING)
        while (move := self._tried) is None:
            yield
        self.good_move = None
        self.box.voice.hush()
        yield from self.show_move(LogLine(self.match.turn[0], move), by_hand=True)
        return move

    # The scene.

    def _rest(self, phase: Phase = Phase.OVER) -> None:
        if phase is not self.phase:
            self.phase = phase
            self.refresh()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._go_on()

    def _go_on(self) -> None:
        if (script := self._script) and next(script, script) is script and self._script is script:
            self._script = None
            if self.box.scene is self:
                self._rest()

    def _arrive(self) -> None:
        if self.table.is_asking:
            self.phase = Phase.ASKING
            self.table.stop_asking()
            self.acted(None)
        else:
            self._rest(Phase.THINKING if self._script else Phase.OVER)

    def play(self, move: Move, gesture: Gesture) -> None:
        if reason := self.match.refusal(self.match.turn[0], move):
            self.sound("nope")
            self.tell(reason)
        else:
            self._tried = move
            self._go_on()

    def refuse(self, id: str, point: Point | None) -> None:
        super().refuse(id, point)
        self.tell(self._objection(id, point))

    def back(self) -> None:
        self.box.thinker.forget()
        self._script = None
        super().back()

    @property
    def viewer(self) -> Seat | None:
        return self._seat

    def _banner(self) -> Banner:
        return self.banner

    def cue(self, cue: Cue) -> None:
        """The band keeps Kitty's own words."""
        if not isinstance(cue, Text | Spoken):
            super().cue(cue)

    def _speak(self, cue: Text | Spoken) -> None:
        self.box.voice.say(cue.words if isinstance(cue, Spoken) else cue)

    def say_again(self) -> None:
        self._speak(self.banner.words)

    def compose(self, layout: Layout) -> None:
        sight = self.match.sight(self.viewer)
        self.table.set_out(layout, sight if self.phase is Phase.WAITING else replace(sight, moves=()))
        lay_band(layout, self.banner)
        lay_tools(layout, self._left_tools(), self._tools())
