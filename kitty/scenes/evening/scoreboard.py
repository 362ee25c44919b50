"""The scoreboard of a games evening."""

from functools import partial

from kitty.core.setup import ANIMALS
from kitty.core.text import text
from kitty.family import results
from kitty.family.activities import EveningGame, Podium, SetUp
from kitty.family.chairs import players_of
from kitty.family.evening import MOST_GAMES, PLAYOFF, Evening, Round
from kitty.games.catalogue import Entry, find
from kitty.scenes.box import Box, BoxScene
from kitty.scenes.common.confirm import Answer, ConfirmScene, ask_to_replace
from kitty.scenes.common.gate import GateScene
from kitty.scenes.common.tiles import cover
from kitty.scenes.evening.picker import PickerScene
from kitty.tables.seats import badge, colour_of
from kitty.ui import theme
from kitty.ui.layout import Layout, spread
from kitty.ui.looks import Art, Panel, Zoomed
from kitty.ui.widgets import button, round_button

TITLE = text("Games evening")
BUTTONS_Y = 664


class ScoreboardScene(BoxScene):
    greeting = TITLE

    def __init__(self, box: Box, evening: Evening) -> None:
        super().__init__(box)
        self._evening = evening
        self._stopped = [round for round in evening.rounds if results.was_stopped(box.storage, round)]

    def compose(self, layout: Layout) -> None:
        box, evening = self.box, self._evening
        if upcoming := evening.next:
            words, icon, go_on = find(upcoming.game).name, "play", partial(self._play, upcoming)
        else:
            words, icon, go_on = text("To the podium!"), "crown", partial(box.open, Podium(evening))
        button(
            layout,
            "next",
            words,
            640,
            BUTTONS_Y,
            go_on,
            icon=icon,
            width=520,
            height=84,
            fill=theme.GREEN,
            glow=True,
        )
        self.heading(layout, TITLE)
        self._lay_changes(layout)
        round_button(layout, "end", "trash", text("End the evening"), 1232, 46, self._ask_to_end)
        self._lay_board(layout)
        self.for_grown_ups(
            layout, *(g.id for g in layout.gestures if g.id not in ("next", "button/back", "playoff"))
        )

    def _lay_board(self, layout: Layout) -> None:
        evening = self._evening
        players = players_of(self.box.family, evening.entrants)
        layout.add("board", Panel(1240, 520, radius=30, shadow=True), 640, 350)
        width = min(190, 900 / len(evening.rounds) - 8)
        columns, header = spread(len(evening.rounds), 790, width + 8), width / 1.5 + 16
        rows = spread(len(players), 354 + header / 2, 90, 440 - header)
        zoom = min(1.0, (rows[1] - rows[0]) / 68)
        for index, (round, x) in enumerate(zip(evening.rounds, columns, strict=True)):
            layout.add(
                f"column/{index}",
                Panel(width, 496, theme.GOLD if round is evening.next else theme.SAND),
                x,
                350,
                1,
            )
            layout.add(f"game/{index}", cover(round.game, width - 12), x, 100 + header / 2, 2)
            if round in self._stopped:
                words, go_on = text("Go on with our game"), partial(self._take_back, round)
                round_button(
                    layout,
                    f"undo/{index}",
                    "undo",
                    words,
                    x + width / 2 - 24,
                    108,
                    go_on,
                    size=48,
                    fill=theme.WHITE,
                )
            for seat, (who, y) in (
                enumerate(zip(evening.who, rows, strict=True)) if round.winners is not None else ()
            ):
                is_a_cup = who in (round.winners or ())
                prize = Art("prizes/cup", 72 * zoom) if is_a_cup else Art("paw-print", 30 * zoom, theme.WOOD)
                layout.add(f"prize/{seat}/{index}", prize, x, y, 2)
        for seat, (player, who, y) in enumerate(zip(players, evening.who, rows, strict=True)):
            layout.add(f"row/{seat}", Panel(1180, 56 * zoom, colour_of(player) + "22", 28), 650, y, 1.5)
            layout.add(
                f"seat/{seat}", Zoomed(badge(player, seat, False, evening.cups(who), 280), zoom), 180, y, 2
            )

    def _lay_changes(self, layout: Layout) -> None:
        evening, y = self._evening, BUTTONS_Y
        count, upcoming = len(evening.rounds), evening.next
        if evening.rounds[-1].only:
            return
        if count < MOST_GAMES:
            add = partial(self._pick, count, count)
            round_button(layout, "add", "plus", text("One more game"), 1180, y, add, size=72, fill=theme.GOLD)
        if upcoming:
            place = evening.rounds.index(upcoming)
            swap, skip = partial(self._pick, place, place + 1), partial(self._change, place, place + 1, [])
            round_button(layout, "swap", "swap", text("Another game instead"), 320, y, swap, size=72)
            if count > 1:
                round_button(layout, "skip", "skip", text("Skip this game"), 960, y, skip, size=72)
        elif len(evening.leaders) > 1:
            settle = partial(self._change, count, count, [evening.new_round(PLAYOFF, evening.leaders)])
            button(
                layout,
                "playoff",
                text("Settle the tie!"),
                200,
                y,
                settle,
                icon="prizes/cup",
                width=320,
                height=72,
                fill=theme.GOLD,
            )

    def _pick(self, start: int, end: int) -> None:
        def picked(entry: Entry) -> None:
            self.box.pop()
            self._change(start, end, [self._evening.new_round(entry.id)])

        self.box.push(PickerScene(self.box, self._evening.entrants[: len(ANIMALS)], picked))

    def _change(self, start: int, end: int, rounds: list[Round]) -> None:
        def change() -> None:
            self.box.storage.change_rounds(start, end, rounds)
            self.refresh()

        if begun := [r for r in self._evening.rounds[start:end] if self.box.storage.games.has(r.slot)]:
            ask_to_replace(self.box, begun[0].game, change)
        else:
            change()

    def _play(self, round: Round) -> None:
        kept = self.box.storage.games.load(round.slot)
        self.box.open(EveningGame(kept, round.slot, round.id) if kept else SetUp(round.game, round=round.id))

    def _take_back(self, round: Round) -> None:
        if match := results.take_back(self.box.storage, round.slot):
            self.box.open(EveningGame(match, round.slot, round.id))

    def _ask_to_end(self) -> None:
        keep = Answer(text("Go on with the evening"), "prizes/cup", "play")
        lose = Answer(text("End the evening"), "icons/trash", "cross")
        gate = partial(self.box.push, GateScene(self.box, self._end))
        self.box.push(ConfirmScene(self.box, text("Shall we end this evening here?"), keep, lose, gate))

    def _end(self) -> None:
        self.box.storage.close_evening()
        self.box.go_home()
