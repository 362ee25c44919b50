"""A table on the screen, with a hand on it and a paw over it. Games, lessons and puzzles all build on this."""

from abc import abstractmethod

from kitty.core.game import DEALER, NOT_NOW, Seat
from kitty.core.match import AnyMatch
from kitty.core.text import Text, text
from kitty.scenes.box import BoxScene
from kitty.scenes.table import naming, presenter
from kitty.scenes.table.band import Banner
from kitty.scenes.table.guide import Guide
from kitty.scenes.table.phase import Phase
from kitty.tables.seats import name_of
from kitty.tables.table import AnyTable
from kitty.ui import theme, words
from kitty.ui.bends import wiggle
from kitty.ui.layout import Action, Drag, Flick, Gesture, Layer, Point, Press, Spot, Sprite
from kitty.ui.life import Twitch
from kitty.ui.looks import Art
from kitty.ui.show import Cue, Spoken

HURRIED = 2.5
LOOKING = 4.0
"""Seconds for which a little one looks for herself, once the voice has finished, before the answer glows."""

LAST_MOVE = Art("signs/last-move", 40)
LONG_SHOW = 1.5
"""Seconds. The paw lets a longer one finish, though the table takes moves meanwhile."""


class TableScene(BoxScene):
    is_game, reflows = True, False

    match: AnyMatch
    table: AnyTable
    guide: Guide
    phase: Phase
    banner: Banner
    _hurry = 1.0
    _asked_since = 0.0
    _last_moved: str | None = None

    @property
    @abstractmethod
    def viewer(self) -> Seat | None: ...

    @abstractmethod
    def _banner(self) -> Banner: ...

    @abstractmethod
    def _arrive(self) -> None:
        """A show has ended: choose the next phase."""

    @abstractmethod
    def _speak(self, cue: Text | Spoken) -> None:
        """The table has something to say."""

    @abstractmethod
    def say_again(self) -> None: ...

    # Showing a move.

    def _present(self, by_hand: bool, counts: bool = False) -> None:
        match, viewer = self.match, self.viewer
        self.table.moved(presenter.last_move(match, viewer, by_hand, counts))
        match.pending = self.table.pending
        self.keep()
        self._begin_show()
        self.guide.moved(by_hand)
        self.box.dismiss()
        is_announced = match.log[-1].seat != DEALER and not by_hand
        self.refresh(lambda show: presenter.present(show, self.table, match, viewer, is_announced))
        if match.log[-1].seat != DEALER and (moved := self.show.first_mover()):
            self._last_moved = moved[1].id
            if is_announced and self.box.comfort.spoken and (said := naming.journey(self.layout, *moved)):
                self._tell_of_a_move(said)

    def _tell_of_a_move(self, said: naming.Said) -> None:
        self.box.voice.say(self.table.name(self.match.log[-1].seat), *said, interrupt=False)

    @property
    def _is_overheard(self) -> bool:
        """Whether people who must not know the viewer's cards can hear."""
        return False

    def name_of(self, place: str | Spot, is_asked_for: bool) -> naming.Said:
        said, places = super().name_of(place, is_asked_for), self.keys.places
        if (
            (said and isinstance(said[0], Text))
            or place not in places
            or not (self.comfort.spoken or is_asked_for)
        ):
            return said
        sprites = self.layout.sprites
        choices = [
            at for each, at in places.items() if isinstance(each, Spot) or sprites[each].layer == Layer.TABLE
        ]
        spot = naming.where(self.layout, places[place], choices)
        if isinstance(place, Spot) or (self._is_overheard and not is_asked_for):
            return spot or [text("here")]
        return naming.thing(sprites[place]) + ([] if naming.card_on(sprites[place]) else spot)

    @property
    def reading(self) -> str:
        if pointed := super().reading:
            return pointed
        name = [name_of(self.banner.person)] if self.banner.person else []
        return " · ".join(map(words.say, (*name, self.banner.words)))

    def _begin_show(self) -> None:
        self.phase, self._hurry = Phase.SHOWING, 1.0

    def update(self, seconds: float) -> None:
        if self.phase is Phase.SHOWING:
            self.hand.let_go = None
        took_moves = self.takes_moves
        super().update(seconds)
        if self.phase is Phase.SHOWING and not self.is_moving:
            self._arrive()
        elif took_moves != self.takes_moves:
            self.offer()
        self._time_out()
        if self.takes_moves and (self.clock - self._asked_since > LOOKING or self.guide.move is not None):
            self._give_away()
        is_waiting = self.phase in (Phase.WAITING, Phase.ASKING, Phase.COVERED)
        is_busy = bool(self.hand.held) or (
            self.phase is Phase.WAITING and self.is_moving and self.show.end > LONG_SHOW
        )
        if self.guide.update(seconds, is_waiting, is_busy):
            self.say_again()

    def _give_away(self) -> None:
        if self.layout.is_riddle and not self.table.is_stuck:
            self.table.miss()
            self.refresh()

    def refuse(self, id: str, point: Point | None) -> None:
        super().refuse(id, point)
        self._give_away()

    @property
    def _is_played_for(self) -> bool:
        """Whether the person who is being asked has left their moves to the box."""
        return False

    def _time_out(self) -> None:
        timeout, hand = self.table.asked.timeout if self.table.asked else None, self.hand
        if hand.held or hand.selection or self.box.voice.is_speaking:
            self._asked_since = self.clock
        waited = 0 if self.comfort.takes_her_time else self.clock - self._asked_since
        is_late = timeout and (waited > timeout or self._is_played_for)
        if self.phase is Phase.ASKING and is_late:
            self.table.stop_asking()
            self.acted(None)

    def cue(self, cue: Cue) -> None:
        if isinstance(cue, Text):
            self.banner = self.banner._replace(words=cue)
            self.refresh()
        if isinstance(cue, Text | Spoken):
            self._speak(cue)
        super().cue(cue)

    def frame(self) -> list[Sprite]:
        paw = [] if self.box.is_asleep else self.guide.sprites(self.hand, self.box.still)
        return super().frame() + self._mark_of_the_last_move() + paw

    def _mark_of_the_last_move(self) -> list[Sprite]:
        """On a plain table, a dark arrow over whatever moved last."""
        moved = self.layout.sprites.get(self._last_moved or "") if self.layout.is_plain else None
        if moved is None or self.is_moving:
            return []
        return [Sprite("last-moved", LAST_MOVE, moved.x, moved.y - moved.look.size[1] / 2, theme.Z_TARGETS)]

    @property
    def speed(self) -> float:
        return self.box.speed * (self._hurry if self.phase is Phase.SHOWING else 1.0)

    @property
    def awaited_moment(self) -> float | None:
        """The paw's shot is good only at its own. One that came unasked stops nothing until she takes hold."""
        if not (self.guide.is_called or self.hand.held or self.are_parts_still):
            return None
        move, flick = self.guide.move, next((g for g in self.hand.gestures if isinstance(g, Flick)), None)
        return next(iter(flick.rest_of(move)[2:]), None) if flick and move else None

    @property
    def is_lively(self) -> bool:
        is_busy = self.phase is Phase.THINKING or self.hand.sling is not None
        return super().is_lively or is_busy

    # Input.

    @property
    def takes_moves(self) -> bool:
        return self.phase.lowest_layer is Layer.TABLE

    def offer(self) -> None:
        lowest = Layer.TABLE if self.takes_moves else self.phase.lowest_layer
        gestures = [g for g in self.layout.gestures if self.layout.sprites[g.id].layer >= lowest]
        self.hand.offer(self.layout, gestures, self.takes_moves)

    def touched(self, point: Point) -> None:
        if self.phase is Phase.SHOWING and not self.hand.sprite_at(point):
            self._hurry = HURRIED
        self.guide.rouse()
        super().touched(point)

    def act(self, action: Action, gesture: Gesture) -> None:
        if callable(action) and self.layout.sprites[gesture.id].layer != Layer.TABLE:
            self.sound("tap")
            action()
            if self.box.scene is self:
                self.refresh()
        else:
            super().act(action, gesture)

    def acted(self, gesture: Gesture | None) -> None:
        """After one of the table's own actions."""
        self._asked_since = self.clock
        if isinstance(gesture, Press) and gesture.action == self.table.miss:
            self.sound("boing")
            self.life.restart(Twitch(gesture.id, wiggle(), theme.CAPTION / 2), self.clock)
        before, self.match.pending = self.match.pending, self.table.pending
        if before != self.match.pending:
            self.keep()
        if self.phase is Phase.ASKING and not self.table.is_asking:
            self._begin_show()
            self.guide.moved(False)
            self.refresh(
                lambda show: presenter.resume(show, self.table, self.match, self.viewer, before.shown)
            )
        else:
            self._responded()
            self.refresh(self.table.respond)

    def _responded(self) -> None:
        """The table has changed without a move."""

    def _objection(self, id: str, point: Point | None) -> Text:
        """Why a sprite may not be put there, or touched."""
        tried = self.table.attempt(self.match.sight(self.viewer), id, point)
        if tried is not None and not isinstance(tried, Text) and self.viewer is not None:
            tried = self.match.refusal(self.viewer, tried)
        if isinstance(tried, Text) and tried != NOT_NOW:
            return tried
        has_places = any(isinstance(gesture, Drag) and gesture.id == id for gesture in self.hand.gestures)
        return text("Put it on a place that shines.") if point and has_places else self.banner.words

    def came_back(self) -> None:
        self.keys.forget()
        super().came_back()
