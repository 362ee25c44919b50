"""Decides what the voice says in a game, and when it keeps quiet."""

from collections.abc import Callable
from functools import partial
from typing import Any

from kitty.core.game import Move, Seat, Sight
from kitty.core.text import Text, text
from kitty.scenes.play.caller import Caller
from kitty.scenes.play.chatter import Chatter
from kitty.scenes.play.commentator import Commentator, final_score
from kitty.scenes.play.director import Director
from kitty.scenes.play.eyes import Eyes
from kitty.scenes.table.band import Banner
from kitty.scenes.table.ending import Ending
from kitty.tables.table import AnyTable
from kitty.ui.audio import Audio
from kitty.ui.show import Spoken


class Announcer:
    def __init__(self, audio: Audio, director: Director, eyes: Eyes) -> None:
        self._voice, self._director, self._eyes, self._match = audio.voice, director, eyes, director.match
        self._chatter = Chatter(audio.voice)
        self._caller = Caller(self._chatter, audio.sounds)
        self._commentator = Commentator(self._chatter, self._match)
        self._comment: Callable[[], None] | None = None

    def moved(self, before: Sight[Any] | None) -> None:
        """`before` is the sight of the person who chose the move."""
        self._comment = partial(self._commentator.comment, None if self._eyes.has_curtain else before)

    def forget_move(self) -> None:
        self._comment = None

    def cue(self, table: AnyTable, cue: Text | Spoken, is_hurried: bool) -> None:
        """The table's show has something to say."""
        said, last = cue.words if isinstance(cue, Spoken) else cue, table.last
        # A card that is named aloud would be heard by the people whom the curtain keeps it from.
        is_private = isinstance(cue, Spoken) and self._eyes.is_private
        if is_private or (is_hurried and not (last and last.by_hand)):
            return
        if isinstance(said, int) or not table.is_contest or (last and last.counts):
            self._chatter.say(said, interrupt=True)
        elif self._chatter.seldom(said, interrupt=True) and isinstance(cue, Text):
            self.forget_move()

    def comment(self, table: AnyTable, is_hurried: bool) -> None:
        """On the last move, once, and not before the table has its answer."""
        if table.is_asking:
            return
        comment, self._comment = self._comment, None
        is_behind = self._match.game.real_time and self._voice.is_speaking
        if comment and table.is_contest and not is_hurried and not is_behind:
            comment()

    def call(self, table: AnyTable, banner: Banner, chooser: Seat | None) -> None:
        """The table is at rest. `chooser` is the person who may now move."""
        self._caller.narrate(self._narration(table))
        if self._director.person is not None or not self._director.plays_for:
            self._caller.call(table, *banner[:3])
        if not self._eyes.is_private and (rule := self.forcing_rule(chooser)):
            self._chatter.seldom(rule)

    def plead(self, friend: Text) -> None:
        """A little one is asked to make a friend's move."""
        self._chatter.seldom(text("{name} needs your help!", name=friend))

    def forcing_rule(self, chooser: Seat | None) -> Text | None:
        match = self._match
        return None if chooser is None else self._commentator.talk.forced(match.game, match.sight(chooser))

    def responded(self, table: AnyTable) -> None:
        if narration := self._narration(table):
            self._voice.hush()
            self._caller.narrate(narration)

    def _narration(self, table: AnyTable) -> Text | None:
        return table.narration(self._match.sight(self._eyes.viewer))

    def repeat(self, table: AnyTable, banner: Banner) -> None:
        self._caller.repeat(table, *banner[:3])

    def explain_hint(self, move: Move, is_asked_for: bool) -> Text | None:
        """Gives why the move is good, if that may be told."""
        match, sight = self._match, self._match.sight(self._director.person)
        merit = None if self._eyes.is_private else self._commentator.talk.merit_of(match.game, sight, move)
        if merit and is_asked_for:
            self._chatter.say(merit, interrupt=True)
        elif merit:
            self._chatter.seldom(merit)
        return merit

    def conclude(self, ending: Ending) -> None:
        self._chatter.say(*filter(None, (ending.headline, ending.verdict, final_score(ending.result))))
