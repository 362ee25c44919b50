"""The pause card. What it offers depends on the activity."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from kitty.core.game import Seat
from kitty.core.setup import Player, people_in
from kitty.core.text import Text, text
from kitty.family.activities import Counts, Menu
from kitty.scenes.box import Box
from kitty.scenes.common.dialog import Dialog
from kitty.scenes.common.gate import GateScene
from kitty.scenes.play.exits import Exits
from kitty.tables.description import description_of
from kitty.tables.seats import portrait
from kitty.ui import theme
from kitty.ui.bends import breathe
from kitty.ui.layout import Layout, spread
from kitty.ui.looks import Art
from kitty.ui.widgets import button, round_button

Choice = tuple[str, str, Text, Callable[[], object]]
"""A button's id, its icon, its words and what it does."""


class Row(NamedTuple):
    """A face, and the switch beside it."""

    seat: Seat
    player: Player
    switch: Choice | None


class PauseScene(Dialog):
    def __init__(self, box: Box, exits: Exits) -> None:
        super().__init__(box)
        self._exits, self._play = exits, exits.play
        is_contest = self._play.counts is Counts.AS_A_GAME and description_of(self._play.game).is_contest
        self._has_rivals = is_contest and len(self._play.players) > 1

    def compose(self, layout: Layout) -> None:
        box = self.box
        self.lay_card(layout, 880, 620, text("Pause"))
        resume = text("Keep playing")
        button(
            layout,
            "resume",
            resume,
            800,
            196,
            self.back,
            icon="play",
            width=440,
            height=84,
            fill=theme.GREEN,
            glow=True,
        )
        choices = list(self._choices())
        for (id, icon, label, action), y in zip(choices, spread(len(choices), 450, 76, 340), strict=True):
            button(layout, id, label, 800, y, action, icon=icon, width=440, height=60, fill=theme.WHITE)
        self._lay_seats(layout)
        self.mute_button(layout, 346, 610)
        gate = GateScene(box, partial(box.open, Menu.BEDTIME))
        round_button(layout, "bedtime", "moon", text("Bedtime"), 426, 610, partial(box.push, gate))

    def _choices(self) -> Iterator[Choice]:
        exits, play, box = self._exits, self._play, self.box
        yield "rules", "rules", text("Rules"), exits.show_rules
        if play.onward and not box.is_bedtime:
            yield "onward", play.onward.icon, play.onward.name, box.leave
        yield "home", "home", text("Home (the game is kept)") if play.slot else text("Home"), box.go_home
        if not box.is_bedtime:
            yield "again", "again", text("Start again"), exits.ask_again
        if self._has_rivals and exits.recorder.is_begun:
            yield "flag", "flag", text("Stop: the leader wins"), exits.ask_to_stop
        if exits.has_way_back and not box.is_bedtime:
            yield "undo", "undo", text("Back to the game before"), exits.take_back

    def _rows(self) -> Iterator[Row]:
        """One for each person, here or away, and one for each rival."""
        exits, play = self._exits, self._play
        for seat, player in enumerate(play.players):
            here = [person.person for person in people_in([player])]
            for place, owner in enumerate(player.owners):
                id = f"seat/{seat}" + "/mate" * bool(place)
                if owner.person not in here:
                    back = partial(exits.come_back, seat, owner.person)
                    yield Row(seat, owner, (id, "person", text("I'm back!"), back))
                elif player.mate:
                    leave = partial(exits.leave_seat, seat, owner.person)
                    yield Row(seat, owner, (id, "cross", text("Play on without me"), leave))
                elif self._has_rivals:
                    leave = partial(exits.leave_seat, seat, owner.person)
                    yield Row(seat, owner, (id, "computer", text("The computer plays for me"), leave))
                else:
                    yield Row(seat, owner, None)
            if not player.owners:
                offer = f"seat/{seat}", "person", text("I'll play here!"), partial(exits.offer_seat, seat)
                yield Row(seat, player, offer if play.match.game.takes_newcomers else None)

    def _lay_seats(self, layout: Layout) -> None:
        is_a_team = any(len(player.owners) > 1 for player in self._play.players)
        if not (self._has_rivals or is_a_team):
            layout.add("cat", Art("mascot/sleep", 250), 390, 330, 2, loop=breathe())
            return
        rows = list(self._rows())
        columns = 1 + (len(rows) > 4)
        downs = spread(-(-len(rows) // columns), 360, 102, 360)
        size = 88 if len(rows) <= 8 else 48
        for index, (seat, player, switch) in enumerate(rows):
            x, y = spread(columns, 386, 170)[index % columns], downs[index // columns]
            is_away = switch is not None and switch[1] == "person" and player.is_human
            layout.add(
                f"face/{index}", portrait(player, seat, size), x - 36, y, 2, alpha=0.4 if is_away else 1
            )
            if switch:
                id, icon, name, action = switch
                round_button(layout, id, icon, name, x + 44, y, action, size=min(58, size), fill=theme.WHITE)
