"""The pause card. A little one gets three pictures, and the rest is behind the grown-ups' door."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from kitty.core.game import Seat
from kitty.core.setup import Player, people_in
from kitty.core.text import Text, text
from kitty.family.activities import Counts, Menu, SetUp
from kitty.scenes.box import Box
from kitty.scenes.common.dialog import Dialog
from kitty.scenes.common.gate import GateScene
from kitty.scenes.common.menu import Item, lay_items
from kitty.scenes.play.exits import Exits
from kitty.tables.description import description_of
from kitty.tables.seats import name_of, portrait
from kitty.ui import theme
from kitty.ui.bends import breathe
from kitty.ui.layout import Layout, Spot, spread
from kitty.ui.lettering import Label
from kitty.ui.looks import Art
from kitty.ui.widgets import button, round_button

RESUME = text("Keep playing")
SEATS, CHOICES = Spot(350, 400, 500, 500), Spot(890, 450, 500, 440)


class Row(NamedTuple):
    """A face, and what can be done about it."""

    id: str
    seat: Seat
    player: Player
    words: Text | None = None
    action: Callable[[], object] | None = None
    is_away: bool = False


class PauseScene(Dialog):
    def __init__(self, box: Box, exits: Exits) -> None:
        super().__init__(box)
        self._exits, self._play = exits, exits.play
        is_contest = self._play.counts is Counts.AS_A_GAME and description_of(self._play.game).is_contest
        self._has_rivals = is_contest and len(self._play.players) > 1
        self._is_folded = box.is_guarded

    def compose(self, layout: Layout) -> None:
        if self._is_folded:
            self._lay_hers(layout)
            return
        self.lay_card(layout, 1140, 680, text("Pause"))
        button(
            layout,
            "resume",
            RESUME,
            CHOICES.x,
            172,
            self.back,
            icon="play",
            width=480,
            height=84,
            fill=theme.GREEN,
            glow=True,
        )
        lay_items(layout, list(self._choices()), CHOICES)
        self.hold_to_mute(layout)
        self._lay_seats(layout)

    def _lay_hers(self, layout: Layout) -> None:
        box, onward = self.box, self._play.onward
        self.lay_card(layout, 900, 420)
        round_button(
            layout, "resume", "play", RESUME, 640, 360, self.back, size=230, fill=theme.GREEN, glow=True
        )
        if onward and not box.is_bedtime:
            round_button(
                layout, "onward", onward.icon, onward.name, 360, 380, box.leave, size=150, fill=theme.WHITE
            )
        else:
            round_button(
                layout, "home", "home", text("Home"), 360, 380, box.go_home, size=150, fill=theme.WHITE
            )
        round_button(
            layout,
            "rules",
            "rules",
            text("How to play"),
            920,
            380,
            self._exits.show_rules,
            size=150,
            fill=theme.WHITE,
        )
        round_button(
            layout, "door", "door", text("For grown-ups"), 1036, 204, self._unfold, size=56, fill=theme.SAND
        )
        self.for_grown_ups(layout, "door")

    def _unfold(self) -> None:
        self._is_folded = False

    def _choices(self) -> Iterator[Item]:
        exits, play, box = self._exits, self._play, self.box
        may_begin = not box.is_bedtime
        if play.onward and may_begin:
            yield Item("onward", play.onward.icon, play.onward.name, box.leave)
        yield Item(
            "home", "home", text("Home (the game is kept)") if play.slot else text("Home"), box.go_home
        )
        yield Item("rules", "rules", text("How to play"), exits.show_rules)
        if may_begin:
            yield Item("again", "again", text("Start again"), exits.ask_again)
        if may_begin and not play.onward:
            yield Item("set-up", "dots", text("Set up the game"), partial(box.open, SetUp(play.game), True))
        if self._has_rivals and exits.recorder.is_begun:
            yield Item("flag", "flag", text("Stop: the leader wins"), exits.ask_to_stop)
        if may_begin and exits.has_way_back:
            yield Item("undo", "undo", text("Back to the game before"), exits.take_back)
        yield self.mute_item()
        yield Item(
            "bedtime",
            "moon",
            text("Bedtime"),
            partial(box.push, GateScene(box, partial(box.open, Menu.BEDTIME))),
        )

    def _rows(self) -> Iterator[Row]:
        """One for each person, here or away, and one for each rival. Nobody's row moves as she comes and goes."""
        exits, play = self._exits, self._play
        for seat, player in enumerate(play.players):
            here = [person.person for person in people_in([player])]
            for place, owner in enumerate(sorted(player.owners, key=lambda owner: owner.person or 0)):
                row = Row(f"seat/{seat}" + "/mate" * bool(place), seat, replace(owner, colour=player.colour))
                leave = partial(exits.leave_seat, seat, owner.person)
                if owner.person not in here:
                    yield row._replace(
                        words=text("I'm back!"),
                        action=partial(exits.come_back, seat, owner.person),
                        is_away=True,
                    )
                elif player.mate:
                    yield row._replace(words=text("Play on without me"), action=leave)
                else:
                    yield (
                        row._replace(words=text("The computer plays for me"), action=leave)
                        if self._has_rivals
                        else row
                    )
            if not player.owners:
                row = Row(f"seat/{seat}", seat, player)
                offer = row._replace(words=text("I'll play here!"), action=partial(exits.offer_seat, seat))
                yield offer if play.match.game.takes_newcomers else row

    def _lay_seats(self, layout: Layout) -> None:
        if not (self._has_rivals or any(len(player.owners) > 1 for player in self._play.players)):
            layout.add("cat", Art("mascot/sleep", 250), *SEATS.at, 2, loop=breathe())
            return
        rows = list(self._rows())
        columns = 1 + (len(rows) > 8)
        downs, width = (
            spread(-(-len(rows) // columns), SEATS.y, 100, SEATS.height - 30),
            SEATS.width / columns,
        )
        size = 84 if len(rows) <= 5 else 60
        for index, row in enumerate(rows):
            x, y = spread(columns, SEATS.x, width)[index % columns], downs[index // columns]
            face = portrait(row.player, row.seat, size)
            layout.add(f"face/{index}", face, x - (width - size) / 2, y, 2, alpha=0.45 if row.is_away else 1)
            if row.words and row.action:
                button(
                    layout,
                    row.id,
                    row.words,
                    x + size / 2,
                    y,
                    row.action,
                    width=width - size - 20,
                    height=54,
                    fill=theme.WHITE,
                )
                if self.is_reflowed:
                    # Large words leave the faces out.
                    layout.add(f"name/{index}", Label(name_of(row.player), 12), x + size / 2, y)
