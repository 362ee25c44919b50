"""The scene in which every game is played. It moves from phase to phase, and its helpers do the rest."""

from collections.abc import Hashable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from kitty.core.comfort import USUAL, Comfort
from kitty.core.game import DEALER, Move, Seat, Sight
from kitty.core.setup import (
    AIMING_LINE,
    COUNTING,
    HINT_BUTTON,
    HINTS,
    STILL_PARTS,
    TAKE_BACKS,
    Player,
    people_in,
)
from kitty.core.text import Text, text
from kitty.family.activities import Foresight, Play
from kitty.family.results import End
from kitty.games.catalogue import find
from kitty.players.analysis import is_of_pure_skill
from kitty.scenes.box import Box
from kitty.scenes.play.announcer import Announcer
from kitty.scenes.play.curtain import lay_curtain, rising
from kitty.scenes.play.director import Director
from kitty.scenes.play.exits import Exits
from kitty.scenes.play.eyes import Eyes
from kitty.scenes.play.goes import goer, goer_at
from kitty.scenes.play.open_hands import lay_open_hands
from kitty.scenes.play.pause import PauseScene
from kitty.scenes.play.recorder import Recorder
from kitty.scenes.play.results import Results
from kitty.scenes.play.timing import timing_of
from kitty.scenes.play.watching import Watching
from kitty.scenes.table.band import Banner, Tool, lay_band, lay_tools, stopwatch
from kitty.scenes.table.ending import Ending
from kitty.scenes.table.guide import ANY_GESTURE, GUIDED_TURNS, Advice, Guide
from kitty.scenes.table.habits import habit_of
from kitty.scenes.table.naming import Said
from kitty.scenes.table.phase import Phase
from kitty.scenes.table.scene import TableScene
from kitty.ui import theme
from kitty.ui.layout import Flick, Gesture, Layout, Point, Sprite
from kitty.ui.moods import Mood
from kitty.ui.show import Spoken

FAST, HER_OWN_TIME = 4.0, 0.25
"""The second is the pace of a race in which someone needs her own time."""
LAST_WORD = 0.5
"""Seconds before the end of a show at which Kitty may comment on it."""
EAGER = 0.3
"""Someone who moves again may do so this long before the last show is over."""


class PlayScene(TableScene):
    def __init__(self, box: Box, play: Play) -> None:
        super().__init__(box)
        self.activity, self.recorder = play, Recorder(box.storage, play)
        self.match = match = play.match
        self.game = match.game
        self.tune = find(play.game).family
        self.exits = Exits(box, play, self.recorder, self.stop, self._reseated)
        self.guide = Guide(self._advice, GUIDED_TURNS * self.recorder.is_someones_first)
        self.ending: Ending | None = None
        self.results: Results | None = None
        """Once the finale is over."""
        self._has_offered = self._is_looking = False
        self._take_seats()

    def _take_seats(self) -> None:
        box, match = self.box, self.match
        self.director, self.eyes = (
            Director(match, box.thinker, box.in_background),
            Eyes(self.game, match.players),
        )
        self.timing, self._announcer = (
            timing_of(self.director),
            Announcer(box.audio, self.director, self.eyes),
        )
        self.table = self.recorder.new_table()
        self.players, self._pace = self.table.players, 1.0
        self._habits = {p.person: habit_of(box.storage, p) for player in self.players for p in player.people}
        self._little = {
            p.id for p in box.family.present(p.person for p in people_in(self.players)) if p.is_little
        }
        self._big = [
            seat
            for seat, player in enumerate(self.players)
            if all(box.family.is_big(person.person) for person in player.people)
        ]
        self.watching = Watching(match, bool(self._little))
        self.banner = Banner(None, find(self.game.setup.game).name)
        self._settle()

    def _reseated(self) -> None:
        self.box.thinker.forget()
        self.drop_show()
        self.guide.moved(False)
        self._take_seats()
        self.refresh()

    def opened(self) -> None:
        if not self.match.log and (warning := self.game.warning()):
            self.box.notify(warning, queue=True)
        self._arrive()

    # Phases.

    def _settle(self) -> None:
        """Come to rest: the phase, the band, the viewer and the curtain move on together."""
        if not self.table.is_asking and self.table.is_a_formality(self.eyes.sight(self.match)):
            self.director.plays_for, self._pace = set(self.director.humans), FAST
        match, person = self.match, self.director.person
        self.eyes.follow(match, self.table, person)
        self.watching.lent = None
        if self.table.is_asking:
            self.phase = Phase.ASKING
        elif match.result:
            self.phase = Phase.OVER
            self.ending = self.ending or Ending(
                self.table, match.sight(self.viewer), self.recorder.end is End.STOPPED, self._big
            )
        elif not self.timing.awaits_a_person:
            self.phase = Phase.THINKING
        else:
            self.phase = Phase.COVERED if self.eyes.is_covered else Phase.WAITING
        self.banner, self._asked_since = self._banner(), self.clock
        mover = goer(match, person or 0)
        is_on_the_ladder = any(player.style for player in self.players)
        self.guide.waits_to_be_asked = self.box.family.is_big(mover.person) or is_on_the_ladder
        self.aiming_line = person is not None and AIMING_LINE in mover.helps
        self.parts_wait = person is not None and (STILL_PARTS in mover.helps or mover.person in self._little)
        self.hand.habit = self._habits[mover.person]

    def _banner(self) -> Banner:
        """While the dealer tidies up, the band stays with whoever moved last."""
        match, sight, table = self.match, self.eyes.sight(self.match), self.table
        seat = match.turn[0] if match.turn and match.turn[0] != DEALER else None
        words: Text | None
        if self.phase is Phase.ASKING and (asked := table.asked):
            seat, words = match.log[-1].seat if asked.seat is None else asked.seat, asked.words
        elif ending := self.ending:
            praise = ending.consolation[-1:] if len(ending.consoled) == 1 else []
            # Any other reason may be about whoever lost, so it is Kitty who gives it.
            is_the_winners = ending.verdict in (None, table.won_by)
            seat = ending.consoled[0] if praise else ending.result.leader if is_the_winners else None
            words = next(iter(praise), ending.verdict or ending.headline)
        elif self.phase is Phase.THINKING or not match.turn:
            words = table.waiting(sight)
            if seat is None:
                return self.banner._replace(words=words or self.banner.words)
        else:
            words = text("It's your turn!") if self.phase is Phase.COVERED else table.prompt(sight)
        if seat is None or seat in table.kittys_seats:
            return Banner(None, words or self.banner.words)
        person = self.players[seat] if self.ending else goer(match, seat, self.phase is Phase.ASKING)
        return Banner(seat, words or self.banner.words, person, table.colour(seat))

    def _arrive(self) -> None:
        self._announcer.comment(self.table, self._pace >= FAST)
        self._settle()
        if self.ending:
            self.refresh(self.ending.script)
            self._announcer.conclude(self.ending)
        else:
            self.refresh()
            if not self._offer_to_finish():
                self._call()

    def show_move(self, before: Sight[Any] | None = None) -> None:
        """`before` is the sight of the person who has just chosen the move."""
        match, seat = self.match, self.match.log[-1].seat
        by_hand = seat in self.director.humans and self.director.played_at != len(match.log)
        if (self.phase is Phase.SHOWING or self.eyes.is_private) and self.timing.can_wait:
            # A script starts from a table at rest, even for a child who moves before the last one has ended.
            self.show_time = self.show.end
        self.director.restart()
        if self.watching.lent:
            self.watching.lent, self.banner = None, self.banner._replace(words=text("is playing…"))
        self._announcer.moved(before)
        self._present(by_hand, counts=by_hand and COUNTING in goer(match, seat, True).helps)

    def _begin_show(self) -> None:
        if not self.timing.can_wait:
            self.banner = self._banner()
        super()._begin_show()

    def update(self, seconds: float) -> None:
        is_ending = self.show_time + seconds * self.speed > self.show.end - LAST_WORD
        if is_ending and not any(isinstance(cue, Text) for _, cue in self.show.cues):
            self._announcer.comment(self.table, self._pace >= FAST)
        self.guide.holds_back = self.phase is Phase.ASKING or self.layout.is_riddle
        super().update(seconds)
        watching = self.watching
        watching.update(seconds, self.takes_moves or self.phase is Phase.COVERED)
        if self.phase is Phase.THINKING and watching.lend(self.director.chosen):
            self._ask_for_help()
        # Nobody talks over the cat, except in a race or in a hurry.
        is_hurried = not self.timing.can_wait or self.speed >= FAST or watching.is_restless
        is_quiet = is_hurried or not self.box.voice.is_speaking
        if watching.lent and (self.hand.held or not watching.has_declined):
            return
        if self.director.step(
            seconds * (HER_OWN_TIME if self.box.comfort.takes_her_time and not self.timing.can_wait else 1),
            self.speed,
            is_quiet and self.phase not in (Phase.SHOWING, Phase.ASKING),
        ):
            self.show_move()
        elif self.ending and not self.results and not self.is_moving:
            self._show_results(self.ending)

    def _ask_for_help(self) -> None:
        self.banner = self.banner._replace(words=text("Will you do it for me?"))
        self._announcer.plead(self.table.name(self.match.turn[0]))
        self.refresh()

    def _show_results(self, ending: Ending) -> None:
        self.drop_show()
        self.results = Results(self, ending, self.exits)
        self.keys.forget()
        self.refresh()
        self.results.announce()

    @property
    def _is_played_for(self) -> bool:
        return self.banner.seat in self.director.plays_for

    def _offer_to_finish(self) -> bool:
        """Once, when a lone person is so far ahead that the rest is only waiting. A little one plays on."""
        humans = self.director.humans
        is_due = (
            self.phase is Phase.WAITING and len(humans) == 1 < len(self.players) and not self._has_offered
        )
        if is_due and not self.box.is_guarded and self.game.is_out_of_reach(self.match.state, humans[0]):
            self._has_offered = True
            self.exits.offer_to_finish()
        return self.box.scene is not self

    # The picture.

    @property
    def viewer(self) -> Seat | None:
        return self.eyes.viewer

    @property
    def _is_overheard(self) -> bool:
        return self.eyes.is_private

    def _tell_of_a_move(self, said: Said) -> None:
        if not self._is_overheard:
            super()._tell_of_a_move(said)

    @property
    def comfort(self) -> Comfort:
        """The screen is everyone's, but the controls are those of whoever has the turn."""
        shared, goer = self.box.comfort, self.banner.person
        if shared is USUAL or goer is None or self.results or not self.timing.can_wait:
            return shared
        person = self.box.family.person(goer.person) if goer.is_human else None
        if person is None or self.box.least_comfort is not USUAL:
            return shared
        return replace(
            shared, steady=person.comfort.steady, scan=person.comfort.scan, spoken=person.comfort.spoken
        )

    def seat_of_pad(self, nth: int, pads: int) -> Seat | None:
        """With a pad each, the people take them in the order in which they were first touched."""
        humans = self.director.humans
        return (
            humans[nth % len(humans)]
            if humans and (pads >= len(humans) or not self.timing.can_wait)
            else None
        )

    def listens_to(self, seat: Seat | None) -> bool:
        is_anothers = self.banner.seat != seat and self.banner.seat in self.director.humans
        return seat is None or bool(self.ending) or not self.timing.can_wait or not is_anothers

    @property
    def facing(self) -> Hashable:
        if self.results:
            return self.results
        return self.eyes.has_curtain and (self.viewer, self.phase is Phase.COVERED)

    def compose(self, layout: Layout) -> None:
        match, person = self.match, self.director.person
        lent = self.watching.lent
        sight = replace(match.sight(match.turn[0]), moves=(lent,)) if lent else self.eyes.sight(match)
        self.table.set_out(layout, sight)
        if self.game.setup.open_hands and self.table.shows_hands:
            lay_open_hands(layout, match, self.viewer)
        if self.phase is Phase.COVERED and person is not None:
            lay_curtain(layout, self.table.curtain, self.players[person], person, self._lift)
        if self.ending:
            layout.moods |= self.ending.moods(self.results is not None)
        elif self.phase is Phase.THINKING and self.game.has_choices and match.turn != (DEALER,):
            layout.moods[match.turn[0]] = Mood.THINKING
        banner = self.banner
        if self.results and self.ending and not self._is_looking and banner.words == self.ending.headline:
            banner = Banner(None, find(self.game.setup.game).name)
        lay_band(layout, banner, None if match.result else self.game.countdown(match.state))
        if self.results:
            self.results.lay(layout, self._is_looking)
        lay_tools(layout, self._left_tools(), self._tools(layout))

    def _left_tools(self) -> Iterator[Tool]:
        if not self.ending:
            yield Tool("pause", text("Pause"), self.back)
        if not (self.ending or self._little):
            yield Tool("rules", text("How to play"), self._show_rules)
        yield Tool("speak", text("Say it again"), self.say_again)

    @property
    def _at_the_band(self) -> tuple[Seat, Player]:
        """Whose its buttons are. The rules move on while her move is still being shown, or asked about."""
        seat, person = self.banner.seat, self.banner.person
        if seat is not None and person and seat in self.director.humans:
            return seat, person
        return self.director.next_person, goer(self.match, self.director.next_person)

    def _tools(self, layout: Layout) -> Iterator[Tool]:
        """Those of whoever has the turn. A little one has only her own helps."""
        game, habit, director = self.game, self.hand.habit, self.director
        if self.results and len(self._little) < len(people_in(self.players)):
            yield Tool("eye", text("Look at the table"), self._look_at_the_table, on=self._is_looking)
        if self.match.result or not director.humans or not self.timing.can_wait:
            return
        seat, holder = self._at_the_band
        is_little = holder.person in self._little
        if game.has_choices:
            has_hints = self.players[seat].has(HINT_BUTTON) or self.players[seat].has(HINTS)
            if has_hints or (len(director.humans) == 1 and not is_little):
                yield Tool("hint", text("Hint"), self._ask_hint, dim=director.person is None)
            if self.players[seat].has(TAKE_BACKS) or not is_little:
                yield Tool("undo", text("Undo"), self._undo, dim=self.match.undo_point() is None)
        if is_little:
            return
        if self.table.plays_for_me or (self.table.plays_for_me is None and not game.has_choices):
            yield Tool("computer", text("Play for me"), self._auto, on=seat in director.plays_for)
        if director.person is not None and any(isinstance(gesture, Flick) for gesture in layout.gestures):
            icon, name = (
                ("swipe", text("Push it, then let go."))
                if habit.pushes
                else ("pull", text("Pull back, then let go."))
            )
            yield Tool(icon, name, lambda: habit.settle(not habit.pushes))

    def _look_at_the_table(self) -> None:
        self._is_looking = not self._is_looking

    def frame(self) -> list[Sprite]:
        return super().frame() + stopwatch(self.director.seconds_left)

    @property
    def speed(self) -> float:
        by_hand = self.table.last and self.table.last.by_hand
        pace = self._pace if self.phase is Phase.THINKING or not by_hand else 1.0
        if self.phase is Phase.THINKING or not by_hand:
            pace = max(pace, self.watching.pace(self.show.end if self.phase is Phase.SHOWING else 0))
            pace = max(pace, self.table.haste)
        return 1.0 if self.ending else self.timing.speed(max(self.box.speed * pace, super().speed))

    @property
    def is_lively(self) -> bool:
        return super().is_lively or self.director.is_racing

    # The voice.

    def _speak(self, cue: Text | Spoken) -> None:
        self._announcer.cue(self.table, cue, self._pace >= FAST)

    @property
    def _chooser(self) -> Seat | None:
        return self.director.person if self.phase is Phase.WAITING else None

    def _call(self) -> None:
        chooser = self._chooser
        banner = (
            Banner(None, self.banner.words)
            if self.match.turn == (DEALER,) and self.phase is not Phase.ASKING
            else self.banner
        )
        self._announcer.call(self.table, banner, chooser)
        has_hints = chooser is not None and HINTS in goer(self.match, chooser).helps
        if has_hints and self.game.has_choices and self.timing.can_wait:
            self._ask_hint(is_asked_for=False)
        elif chooser is not None and self.table.needs_the_paw(chooser):
            self.guide.call()

    def say_again(self) -> None:
        self._announcer.repeat(self.table, self.banner)

    # The paw.

    def _advice(self) -> Advice | None:
        person = self.timing.player(self.viewer)
        if self.phase is not Phase.WAITING or person is None:
            return lambda: ANY_GESTURE
        return None if self.table.why_no_hint(self.match.sight(person)) else self.director.advice(person)

    def _explain_hint(self, is_asked_for: bool, move: Move) -> None:
        if merit := self._announcer.explain_hint(move, is_asked_for):
            self.banner = self.banner._replace(words=merit)
            self.refresh()
        elif is_asked_for and self.guide.waits_to_be_asked and is_of_pure_skill(self.game.setup.game):
            self.box.open(Foresight(self.match, self.match.turn[0], move))

    # Input.

    @property
    def takes_moves(self) -> bool:
        if self.phase is not Phase.SHOWING:
            return super().takes_moves or self.watching.lent is not None
        moves_again = self.match.log[-1].seat == self.director.person and not self.table.is_asking
        return not self.timing.can_wait or (moves_again and self.show.end - self.show_time < EAGER)

    def _responded(self) -> None:
        if (self.phase is not Phase.SHOWING or not self.timing.can_wait) and not self.watching.lent:
            self.banner = self._banner()
        self._announcer.responded(self.table)

    def play(self, move: Move, gesture: Gesture) -> None:
        if self.watching.lent:
            if self.director.step(theme.COMPUTER_PAUSE, 1, True):
                self.show_move()
        elif reason := self.timing.play(move, gesture, self.viewer, self.show_move):
            self.sound("nope")
            self._give_away()
            self.tell(reason)

    def refuse(self, id: str, point: Point | None) -> None:
        super().refuse(id, point)
        self.tell(self.banner.words if self.watching.lent else self._objection(id, point))
        if self._announcer.forcing_rule(self._chooser) and not self.guide.waits_to_be_asked:
            self.guide.call()

    # The band's buttons.

    def _lift(self) -> None:
        self.sound("curtain")
        self.eyes.lift(self.director.person)
        self.guide.moved(False)
        self._arrive()
        self.life.begin(rising(self.table.curtain, self.table.colour(self.viewer or 0)), self.clock)
        self.refresh(lambda show: self.table.recap(show, self.match.sight(self.viewer)))

    def _auto(self) -> None:
        director = self.director
        director.plays_for ^= {self._at_the_band[0]}
        self._pace = FAST if director.plays_for else 1.0
        director.restart()
        self.guide.moved(False)
        if self.phase is not Phase.SHOWING:
            self._settle()

    def _ask_hint(self, is_asked_for: bool = True) -> None:
        person = self.director.person
        self.keys.forget()
        if self.phase is Phase.COVERED:
            self.tell(text("Lift the curtain first."))
        elif person is None or self.viewer not in (person, None):
            self.tell(text("Wait for your turn."))
        elif reason := self.table.why_no_hint(self.match.sight(person)):
            self.tell(reason)
        else:
            self.match.helped.add(person)
            self.guide.call(partial(self._explain_hint, is_asked_for))

    def _undo(self) -> None:
        """Whoever has the turn is taken to be asking."""
        match, point = self.match, self.match.undo_point()
        mover = None if point is None else goer_at(match, match.log[point].seat, point)
        if mover and mover.person != self._at_the_band[1].person:
            self._cover()
            self.exits.ask_to_undo(mover, self._take_back_a_move)
        else:
            self._take_back_a_move()

    def _show_rules(self) -> None:
        self._cover()
        self.exits.show_rules()

    def _cover(self) -> None:
        if self.eyes.is_private:
            self.eyes.cover()
            self.drop_show()
            self._arrive()

    def _take_back_a_move(self) -> None:
        if (point := self.match.undo_point()) is not None:
            self.match.helped.add(self.match.log[point].seat)
            self.match.undo()
            self.sound("whoosh")
            self.recorder.keep()
            self._start_afresh()
        elif any(step.seat in self.director.humans for step in self.match.log):
            self.sound("nope")
            self.tell(text("That move can't be undone without take-backs."))
        else:
            self.sound("nope")
            self.tell(text("There is nothing to undo yet."))

    def _start_afresh(self) -> None:
        self.table = self.recorder.new_table()
        self.director.restart()
        self.guide.moved(False)
        self.drop_show()
        self._announcer.forget_move()
        self._settle()
        # A hand that the curtain has come down on must not be seen sliding away.
        self.refresh(animate=not self.eyes.has_curtain)

    def stop(self, end: End) -> None:
        self.recorder.stop(end)
        self._start_afresh()
        self._arrive()

    def back(self) -> None:
        if self.results:
            self.box.leave()
        elif self.ending:
            self._show_results(self.ending)
        else:
            self._cover()
            self.box.push(PauseScene(self.box, self.exits))

    def keep(self) -> None:
        self.recorder.keep()

    def lost_focus(self) -> None:
        super().lost_focus()
        if not self.timing.can_wait and not self.match.result:
            self.back()
