"""The card at the end of a game: a person who has won is cheered, and one who has lost is consoled."""

from collections.abc import Callable
from functools import partial

from kitty.core.setup import COUNTING
from kitty.core.text import text
from kitty.scenes.box import Box
from kitty.scenes.common.dialog import Dialog
from kitty.scenes.common.tiles import sticker
from kitty.scenes.play.exits import Exits
from kitty.scenes.table.ending import Ending
from kitty.tables.cast.puppets import kitty
from kitty.tables.seats import HELP_SIGNS, badge, figure
from kitty.ui import theme
from kitty.ui.bends import drift, sway
from kitty.ui.layout import Layout, spread
from kitty.ui.lettering import Label
from kitty.ui.looks import Art, disc, group
from kitty.ui.particles import confetti
from kitty.ui.widgets import button, round_button

FLOOR = 410


class ResultsScene(Dialog):
    def __init__(self, box: Box, ending: Ending, exits: Exits, is_new: bool) -> None:
        super().__init__(box)
        self._ending, self._exits, self._is_new = ending, exits, is_new
        self._players, self._result = ending.table.players, ending.result
        is_free = not (exits.play.onward or ending.was_stopped or box.is_bedtime)
        self._sequel = ending.table.sequel(ending.sight) if is_free else None

    def opened(self) -> None:
        ending = self._ending
        if not self._is_new:
            return
        cheers = [
            text("Well done, {name}!", name=ending.table.name(seat))
            for seat in self._on_show
            if ending.is_happy and self._players[seat].is_human
        ]
        sticker = [text("A new sticker!")] * bool(self._exits.recorder.new_sticker)
        offer = [self._sequel.name] if self._sequel else []
        self.box.voice.say(*cheers, *ending.consolation, *sticker, *offer)
        if ending.is_happy:
            self.sound("cheer")
            self.life.begin(confetti(self.layout.window), 0.0)

    @property
    def _on_show(self) -> list[int]:
        """The card is about the people. A computer that has beaten them is only named."""
        return self._ending.consoled or [
            seat for seat in self._result.winners if seat not in self._ending.table.kittys_seats
        ]

    def compose(self, layout: Layout) -> None:
        ending = self._ending
        layout.moods |= ending.moods(True)
        self.lay_card(layout, 940, 620, shade="55")
        title = ending.consolation[0] if len(ending.consoled) == 1 else ending.headline
        layout.add("headline", Label(title, 52, theme.BERRY, 760), 640, 106, 2)
        if words := ending.consolation[-1] if ending.consoled else ending.verdict:
            layout.add("verdict", Label(words, 28, theme.SOFT_INK, 820, 64), 640, 170, 2)
        seats = self._on_show
        width = 130 if len(seats) < 4 else 76
        for seat, x in zip(seats, spread(len(seats), 640, width + 14, 440), strict=True):
            layout.add(f"figure/{seat}", figure(self._players[seat], seat, width), x, FLOOR - width * 0.7, 3)
        x = 640 if not seats else 290 if ending.is_happy else 640 - 80 - 72 * len(seats)
        layout.add("cat", kitty(150), x, FLOOR - 92, 2)
        if ending.consoled:
            layout.add("heart", Art("icons/heart", 54, theme.PINK), x + 78, 236, 4, loop=drift(0, 5, 5))
        if record := self._exits.recorder.new_sticker:
            layout.add(
                "sticker",
                sticker(ending.table.game.setup.game, 150, record),
                995,
                296,
                2,
                angle=6,
                loop=sway(3, 3, 0),
            )
            layout.add("new", Label(text("A new sticker!"), 22, width=190), 995, 394, 2)
        elif ending.is_happy:
            layout.add("cup", Art("prizes/cup", 140), 1005, 320, 2, loop=sway(3, 3))
        if keepsake := ending.table.keepsake(ending.sight):
            layout.add("keepsake", keepsake, 640, 492, 2)
        elif ending.table.is_contest:
            self._lay_scores(layout)
        self._lay_buttons(layout)

    def _lay_scores(self, layout: Layout) -> None:
        players, result = self._players, self._result
        game = self._ending.table.game
        mattered = self._ending.table.helps(game)
        if (
            any(p.head_start or any(p.has(help) for help in mattered if help != COUNTING) for p in players)
            or game.setup.open_hands
        ):
            layout.add("helped", Label(text("Played with helps"), 20, theme.SOFT_INK, 160, 56), 1016, 614, 2)
        rows = [range(len(players))[:4], range(len(players))[4:]]
        for row, y in zip(rows, (456, 534) if rows[1] else (486, 0), strict=True):
            for seat, x in zip(row, spread(len(row), 640, 226), strict=True):
                for place, help in enumerate(help for help in mattered if players[seat].has(help)):
                    sign = group(
                        disc(28, theme.GOLD, theme.WHITE, 2), Art(f"icons/{HELP_SIGNS[help][0]}", 18)
                    )
                    layout.add(f"help/{seat}/{help}", sign, x - 14 + 28 * place, y - 30, 3)
                if seat in result.winners and not result.shared:
                    layout.add(
                        f"crown/{seat}", Art("icons/crown", 36, theme.GLOW), x + 88, y - 36, 3, angle=14
                    )
                score = result.shown_scores[seat] if result.shown_scores else None
                layout.add(
                    f"seat/{seat}", badge(players[seat], seat, seat in result.winners, score, 212), x, y, 2
                )

    def _lay_buttons(self, layout: Layout) -> None:
        exits, box, y = self._exits, self.box, 614
        go_on: Callable[[], object]
        id, (name, icon), go_on = "again", (text("Play again"), "again"), exits.again
        if box.is_bedtime:
            id, name, icon, go_on = "night", text("Good night!"), "moon", box.go_home
        elif exits.play.onward:
            id, (name, icon), go_on = "onward", exits.play.onward, box.leave
        elif sequel := self._sequel:
            round_button(layout, id, icon, name, 300, y, go_on, size=72, fill=theme.WHITE)
            id, name, icon, go_on = "sequel", sequel.name, sequel.icon, partial(exits.again, sequel.options)
        button(layout, id, name, 640, y, go_on, icon=icon, width=360, height=76, fill=theme.GREEN, glow=True)
        if not box.is_bedtime:
            round_button(layout, "home", "home", text("Home"), 400, y, box.go_home, size=72, fill=theme.WHITE)
        round_button(
            layout, "look", "eye", text("Look at the table"), 880, y, self.back, size=72, fill=theme.WHITE
        )
        if self._ending.was_stopped:
            words = text("Go on with our game")
            round_button(layout, "undo", "undo", words, 300, y, exits.take_back, size=72, fill=theme.GOLD)
