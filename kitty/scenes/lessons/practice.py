"""A child works at one task on the real table. A wrong try gets encouragement, then the reason, then the paw."""

from abc import abstractmethod
from collections.abc import Iterable

from kitty.core.game import AnyGame, Move, Seat
from kitty.core.setup import Player
from kitty.core.text import Text, text
from kitty.family.activities import Activity
from kitty.games.catalogue import find
from kitty.scenes.box import Box
from kitty.scenes.table.band import Banner, Tool, lay_band, lay_tools
from kitty.scenes.table.ending import Ending
from kitty.scenes.table.guide import ANY_GESTURE, Advice, Guide
from kitty.scenes.table.habits import context_of, habit_of
from kitty.scenes.table.phase import Phase
from kitty.scenes.table.scene import TableScene
from kitty.tables import finale
from kitty.tables.table import AREA, table_for
from kitty.teaching.attempt import Attempt
from kitty.teaching.lesson import WIN, Task
from kitty.ui.layout import Gesture, Layout, Point
from kitty.ui.moods import KITTY, Feeling, Mood
from kitty.ui.particles import burst
from kitty.ui.paw import PAW_LAP
from kitty.ui.show import Show, Spoken

TRY_AGAIN = (
    text("Nearly! Try again."),
    text("Good try! Have another go."),
    text("Not quite. You can do it!"),
)
WELL_DONE = (text("Yes, that's it!"), text("Well done!"), text("Just like that!"), text("You've got it!"))
REASON, PAW, PLAYED_FOR = 2, 3, 6
"""The wrong try after which each comes."""
PAUSE = 0.5
"""Seconds before a move that is not the child's, and before a wrong one is taken back."""


class PracticeScene(TableScene):
    aiming_line = parts_wait = True

    def __init__(self, box: Box, activity: Activity, child: Player) -> None:
        super().__init__(box)
        self.activity, self.game_id, self.tune = activity, activity.game, find(activity.game).family
        self.child, self.album = child, box.family.album_of(child.person)
        self.hand.habit = habit_of(box.storage, child)
        self.is_shown = False
        """Whether the paw makes the child's moves."""
        self.wrong_tries = self._tries_in_all = self._successes = 0
        self._rested = 0.0

    @abstractmethod
    def _tools(self) -> Iterable[Tool]:
        """At the band's right end."""

    @abstractmethod
    def _succeeded(self) -> None:
        """The task is done, and has been cheered."""

    def _take_up(self, game: AnyGame, task: Task, guide: Guide) -> None:
        self.attempt, self.guide, self.wrong_tries = Attempt(game, task), guide, 0
        self.has_seen_the_paw = False
        """In this task. It then stays for the rest of it."""
        self._lay_afresh()

    def _lay_afresh(self) -> None:
        self.match = self.attempt.match
        self.table = table_for(self.match.game, context_of(self.box.family, self.match.game.setup.players))
        self._strays.clear()
        self.guide.moved(False)
        self._settle()

    def opened(self) -> None:
        self.say_again()

    # Phases.

    @property
    def viewer(self) -> Seat:
        return self.attempt.task.seat

    def _banner(self) -> Banner:
        words = self.table.asked.words if self.table.asked and self.phase is Phase.ASKING else None
        return Banner(
            self.viewer, words or self.attempt.task.words, self.child, self.table.colour(self.viewer)
        )

    def _settle(self) -> None:
        attempt, self._rested, self._asked_since = self.attempt, 0.0, self.clock
        if self.table.is_asking:
            self.phase = Phase.ASKING
        else:
            self.phase = (
                Phase.OVER if attempt.is_done else Phase.WAITING if attempt.is_asked else Phase.THINKING
            )
        self.banner = self._banner()

    def _arrive(self) -> None:
        self._settle()
        self.refresh(self._cheer if self.phase is Phase.OVER else None)
        if self.phase is Phase.ASKING:
            self.box.voice.say(self.banner.words, interrupt=False)
        if self.phase in (Phase.WAITING, Phase.ASKING) and self.has_seen_the_paw:
            self.guide.call()

    @property
    def _is_a_mishap(self) -> bool:
        """Whether the task was to show her something that can go wrong, at which nobody cheers."""
        match = self.match
        shifts = map(match.game.shift, reversed(match.sight(self.viewer).events))
        last = next((each for each in shifts if self.viewer in (*each[0], *each.losers)), None)
        return last is not None and self.viewer in last.losers and self.attempt.task.success is not WIN

    def _cheer(self, show: Show) -> None:
        if self._is_a_mishap:
            show.wait(2 * PAUSE)
            return
        if self.attempt.task.success is WIN:
            Ending(self.table, self.match.sight(self.viewer)).script(show)
            show.wait(max(0.0, finale.LENGTH - show.time))
        else:
            show.sound("good")
            where = self.hand.pointer if AREA.holds(self.hand.pointer) else AREA.at
            show.stir(burst(where, self.table.colour(self.viewer), 130, 14))
            show.wait(PAUSE)
        show.stir(Feeling(self.viewer, Mood.CHEERING))
        if not self.is_shown:
            self.box.voice.say(WELL_DONE[self._successes % len(WELL_DONE)], interrupt=False)
            self._successes += 1

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.has_seen_the_paw |= self.guide.move is not None
        is_quiet = not self.is_moving and not self.box.voice.is_speaking
        self._rested += seconds * self.speed * is_quiet
        if self._rested < PAUSE:
            return
        if self.phase is Phase.OVER:
            self._succeeded()
        elif self.phase is Phase.THINKING and self.attempt.has_gone_wrong:
            self._take_back()
        elif self.phase is Phase.THINKING:
            self.attempt.go_on()
            self._present(by_hand=False)
        elif self.phase is Phase.WAITING and self._is_played_for:
            self._play_for_her()

    @property
    def _is_played_for(self) -> bool:
        return self.is_shown or self.wrong_tries >= PLAYED_FOR

    def _play_for_her(self) -> None:
        if self.guide.move is None or not self.guide.shown_for:
            self.guide.call()
        elif self.guide.shown_for >= PAW_LAP and not self.hand.held:
            self.hand.cancel()
            self.wrong_tries = min(self.wrong_tries, PAW)
            self.attempt.play(self.guide.move)
            self._present(by_hand=False)

    def _advice(self) -> Advice:
        move = ANY_GESTURE if self.phase is Phase.ASKING else self.attempt.right_move()
        return lambda: move

    @property
    def is_lively(self) -> bool:
        return super().is_lively or self.phase is Phase.OVER or self._is_played_for

    # The child's tries.

    def play(self, move: Move, gesture: Gesture) -> None:
        self.is_shown = False
        if reason := self.match.refusal(self.viewer, move):
            self.sound("nope")
            self._correct(reason)
        else:
            self.box.voice.hush()
            self.attempt.play(move)
            self._present(by_hand=True)

    def refuse(self, id: str, point: Point | None) -> None:
        super().refuse(id, point)
        self._correct(self._objection(id, point))

    def _take_back(self) -> None:
        task = self.attempt.task
        self.attempt.wind_back()
        self._lay_afresh()
        self.sound("whoosh")
        self.refresh(animate=True)
        self._correct(task.why or task.words)

    def _correct(self, reason: Text) -> None:
        self.wrong_tries += 1
        self._tries_in_all += 1
        if self.wrong_tries < REASON:
            self.tell(TRY_AGAIN[self._tries_in_all % len(TRY_AGAIN)])
        elif self.wrong_tries < PAW:
            self.tell(reason)
        else:
            self.tell(text("Watch my paw!") if self._is_played_for else text("Do it like my paw."))
            self.guide.call()

    # The picture and the voice.

    def compose(self, layout: Layout) -> None:
        self.table.set_out(layout, self.match.sight(self.viewer))
        if self.phase is Phase.OVER and not self._is_a_mishap:
            layout.moods |= {KITTY: Mood.CHEERING, self.viewer: Mood.CHEERING}
        lay_band(layout, self.banner)
        left = Tool("left", text("Back"), self.back), Tool("speak", text("Say it again"), self.say_again)
        lay_tools(layout, left, self._tools())

    def _speak(self, cue: Text | Spoken) -> None:
        self.box.voice.say(cue.words if isinstance(cue, Spoken) else cue)

    def say_again(self) -> None:
        self.box.voice.say(self.banner.words)
