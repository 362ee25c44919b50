"""A games evening: several games, one scoreboard, and a podium."""

import secrets

from kitty.core.result import Result
from kitty.core.setup import HELPS, Setup
from kitty.core.text import plural, text
from kitty.games.catalogue import Entry, find
from kitty.scenes.box import Box, BoxScene
from kitty.scenes.gate import GateScene
from kitty.scenes.memory import EVENING, Evening
from kitty.scenes.play import Occasion, PlayScene, new_match
from kitty.scenes.results import Party
from kitty.scenes.seating import Seating
from kitty.scenes.tiles import ON_A_PAGE, cover, lay_tiles, minutes, playable
from kitty.tables.seats import badge, colour, figure, name_of
from kitty.ui import theme
from kitty.ui.layout import Layout, Spot, spread
from kitty.ui.lettering import Label, number
from kitty.ui.looks import Art, Look, Panel, Zoomed, disc, group
from kitty.ui.widgets import button, lay_pager, round_button

TITLE = text("Games evening")
MOST_GAMES = 8
SURPRISE_GAMES = 3
PODIUM_HEIGHTS = (210, 150, 100, 60)


def open_evening(box: Box) -> None:
    evening = box.memory.evening()
    box.go_home(ScoreboardScene(box, evening) if evening else GuestListScene(box))


class GuestListScene(BoxScene):
    greeting = text("Who is playing tonight?")

    def __init__(self, box: Box) -> None:
        super().__init__(box)
        members = sorted(box.family.members, key=lambda member: member.age)
        sizes = range(2, 9)
        self.seating = (
            Seating(box, [m.player() for m in members], sizes)
            if members
            else Seating.of_whoever_played_last(box, sizes)
        )
        self.seating.helps = HELPS

    def compose(self, layout: Layout) -> None:
        box = self.box
        button(
            layout,
            "next",
            text("Choose the games"),
            640,
            640,
            lambda: box.push(ProgrammeScene(box, self.seating)),
            icon="right",
            width=440,
            height=88,
            fill=theme.GREEN,
            glow=True,
        )
        self.heading(layout, self.greeting)
        self.seating.lay(layout, Spot(640, 340, 1220, 450))


class ProgrammeScene(BoxScene):
    greeting = text("Choose the games")

    def __init__(self, box: Box, seating: Seating) -> None:
        super().__init__(box)
        self._players = tuple(seating.players)
        count = len(self._players)
        # A trick has no rivals, so it has no place on a scoreboard.
        self._games = [
            e for e in playable() if e.min_players <= count <= e.max_players and e.family != "magic"
        ]
        self._chosen: list[Entry] = []
        self._page = 0

    def compose(self, layout: Layout) -> None:
        self.heading(layout, self.greeting)
        lay_tiles(
            layout,
            self._games[self._page * ON_A_PAGE :][:ON_A_PAGE],
            Spot(640, 352, 1260, 530),
            self._toggle,
            self._sign,
        )
        lay_pager(layout, self._page, -(-len(self._games) // ON_A_PAGE), 1150, 46, self._turn_to)
        button(
            layout,
            "surprise",
            text("Surprise me!"),
            200,
            666,
            self._surprise,
            icon="dice/5",
            width=320,
            height=72,
            fill=theme.GOLD,
        )
        if self._chosen:
            total = sum(minutes(entry, len(self._players)) for entry in self._chosen)
            layout.add(
                "time", Label(plural("About {n} minute", "About {n} minutes", total), 28, width=360), 640, 666
            )
            button(
                layout,
                "start",
                text("Play!"),
                1070,
                666,
                self._start,
                icon="play",
                width=340,
                height=80,
                fill=theme.GREEN,
                glow=True,
            )

    def _sign(self, entry: Entry) -> Look | None:
        if entry not in self._chosen:
            return None
        return group(
            disc(56, theme.GREEN, theme.WHITE, shadow=True),
            number(self._chosen.index(entry) + 1, 32, theme.WHITE),
        )

    def _turn_to(self, page: int) -> None:
        self._page = page

    def _toggle(self, entry: Entry) -> None:
        if entry in self._chosen:
            self._chosen.remove(entry)
        elif len(self._chosen) < MOST_GAMES:
            self._chosen.append(entry)
        else:
            self.tell(text("That is plenty for one evening!"))

    def _surprise(self) -> None:
        members = [self.box.family.member(player.member) for player in self._players]
        youngest = max(4, min((member.age for member in members if member), default=6))
        fitting = [entry for entry in self._games if entry.age <= youngest] or self._games
        self._chosen = secrets.SystemRandom().sample(fitting, min(SURPRISE_GAMES, len(fitting)))
        self._start()

    def _start(self) -> None:
        evening = Evening(self._players, [entry.id for entry in self._chosen])
        self.box.memory.keep_evening(evening)
        self.box.go_home(ScoreboardScene(self.box, evening))


class ScoreboardScene(BoxScene):
    greeting = TITLE

    def __init__(self, box: Box, evening: Evening) -> None:
        super().__init__(box)
        self._evening = evening

    def compose(self, layout: Layout) -> None:
        box, evening = self.box, self._evening
        played = len(evening.winners)
        if played < len(evening.games):
            button(
                layout,
                "next",
                find(evening.games[played]).name,
                640,
                664,
                self._play,
                icon="play",
                width=520,
                height=84,
                fill=theme.GREEN,
                glow=True,
            )
        else:
            button(
                layout,
                "next",
                text("To the podium!"),
                640,
                664,
                lambda: box.push(PodiumScene(box, evening)),
                icon="crown",
                width=520,
                height=84,
                fill=theme.GREEN,
                glow=True,
            )
        self.heading(layout, TITLE)
        round_button(
            layout,
            "end",
            "trash",
            text("End the evening"),
            1232,
            46,
            lambda: box.push(GateScene(box, self._end)),
        )
        layout.add("board", Panel(1240, 520, radius=30, shadow=True), 640, 350)
        width = min(190, 900 / len(evening.games) - 8)
        columns = spread(len(evening.games), 790, width + 8)
        header = width / 1.5 + 16
        rows = spread(len(evening.players), 354 + header / 2, 90, 440 - header)
        for index, x in enumerate(columns):
            fill = theme.GOLD if index == played else theme.SAND
            layout.add(f"column/{index}", Panel(width, 496, fill), x, 350, 1)
            layout.add(f"game/{index}", cover(evening.games[index], width - 12), x, 100 + header / 2, 2)
        zoom = min(1.0, (rows[1] - rows[0]) / 68)
        for seat, y in enumerate(rows):
            layout.add(f"row/{seat}", Panel(1180, 56 * zoom, colour(seat) + "22", 28), 650, y, 1.5)
            look = badge(evening.players[seat], seat, False, evening.cups(seat), 280)
            layout.add(f"seat/{seat}", Zoomed(look, zoom), 180, y, 2)
            for index, winners in enumerate(evening.winners):
                prize = (
                    Art("goose/finish", 72 * zoom)
                    if seat in winners
                    else Art("paw-print", 30 * zoom, theme.WOOD)
                )
                layout.add(f"prize/{seat}/{index}", prize, columns[index], y, 2)

    def _play(self) -> None:
        box, evening = self.box, self._evening
        entry = find(evening.games[len(evening.winners)])

        def count(result: Result) -> None:
            evening.winners.append(result.winners)
            box.memory.keep_evening(evening)

        saved = box.memory.saved_game(EVENING)
        match = (
            saved
            if saved and saved.game.setup.game == entry.id
            else new_match(Setup(entry.id, evening.players))
        )
        box.go_home(
            PlayScene(box, match, Occasion(EVENING, count, text("Scoreboard"), lambda: open_evening(box)))
        )

    def _end(self) -> None:
        self.box.memory.keep_evening(None)
        self.box.go_home()


class PodiumScene(Party):
    greeting = text("Well done, everyone!")

    def __init__(self, box: Box, evening: Evening) -> None:
        super().__init__(box)
        self._evening = evening
        self.sound("win")

    def compose(self, layout: Layout) -> None:
        evening = self._evening
        self.lay_card(layout, 1180, 680, self.greeting)
        ranked = sorted(range(len(evening.players)), key=evening.cups, reverse=True)
        levels = sorted({evening.cups(seat) for seat in ranked}, reverse=True)
        order = ranked[1::2][::-1] + ranked[::2]
        width = min(200, 1100 / len(order))
        for seat, x in zip(order, spread(len(order), 640, width), strict=True):
            place = levels.index(evening.cups(seat))
            height = PODIUM_HEIGHTS[min(place, len(PODIUM_HEIGHTS) - 1)]
            step = group(Panel(width - 6, height, colour(seat), 14), number(place + 1, 48, theme.WHITE))
            layout.add(f"step/{seat}", step, x, 540 - height / 2, 2)
            id = f"{'winner' if place == 0 else 'runner-up'}/{seat}"
            layout.add(id, figure(evening.players[seat], seat, 120), x, 462 - height, 3)
            layout.add(
                f"name/{seat}",
                Label(name_of(evening.players[seat]), 22, width=width - 8, height=50),
                x,
                568,
                2,
            )
        button(
            layout,
            "done",
            text("Good night!"),
            640,
            642,
            self._leave,
            icon="home",
            width=340,
            height=72,
            fill=theme.GREEN,
            glow=True,
        )

    def _leave(self) -> None:
        self.box.memory.keep_evening(None)
        self.box.go_home()
