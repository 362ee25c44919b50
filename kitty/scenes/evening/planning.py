"""Planning a games evening: who plays, and which games."""

import secrets
from collections.abc import Sequence

from kitty.core.setup import HELPS, Player
from kitty.core.text import plural, text
from kitty.family.evening import MOST_GAMES, Evening
from kitty.games.catalogue import Entry
from kitty.scenes.box import Box, BoxScene
from kitty.scenes.common.tiles import minutes
from kitty.scenes.evening.picker import PickerScene, for_tonight
from kitty.scenes.evening.scoreboard import ScoreboardScene
from kitty.scenes.setup.seat_cards import lay_seating
from kitty.scenes.setup.seating import Seating
from kitty.ui import theme
from kitty.ui.layout import Layout, Spot
from kitty.ui.lettering import Label, number
from kitty.ui.looks import Look, disc, group
from kitty.ui.widgets import button

PROPOSED = 3


def open_evening(box: Box) -> None:
    evening = box.cupboard.evening()
    box.go_home(ScoreboardScene(box, evening) if evening else GuestListScene(box))


class GuestListScene(BoxScene):
    greeting = text("Who is playing tonight?")

    def __init__(self, box: Box) -> None:
        super().__init__(box)
        members, sizes = (
            box.at_table or sorted(box.family.members, key=lambda member: member.age),
            range(2, 9),
        )
        self.seating = (
            Seating(box, [member.player() for member in members], sizes)
            if members
            else Seating.for_whoever_is_here(box, sizes, takes_teams=False)
        )
        self.seating.helps = HELPS

    def compose(self, layout: Layout) -> None:
        box, players = self.box, self.seating.players
        button(
            layout,
            "next",
            text("Choose the games"),
            640,
            640,
            lambda: box.push(ProgrammeScene(box, players)),
            icon="right",
            width=440,
            height=88,
            fill=theme.GREEN,
            glow=True,
        )
        self.heading(layout, self.greeting)
        lay_seating(layout, box, self.seating, Spot(640, 340, 1220, 450), players)


class ProgrammeScene(PickerScene):
    """It opens with a proposal, which can be changed or drawn again."""

    greeting = text("Choose the games")

    def __init__(self, box: Box, players: Sequence[Player]) -> None:
        super().__init__(box, players, self._toggle)
        self._players = tuple(players)
        self.chosen: list[Entry] = []
        self._is_proposed = True
        self._surprise()

    def compose(self, layout: Layout) -> None:
        super().compose(layout)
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
        if self.chosen:
            total = sum(minutes(entry, len(self._players)) for entry in self.chosen)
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

    def sign(self, entry: Entry) -> Look | None:
        if entry not in self.chosen:
            return super().sign(entry)
        return group(
            disc(56, theme.GREEN, theme.WHITE, shadow=True),
            number(self.chosen.index(entry) + 1, 32, theme.WHITE),
        )

    def _toggle(self, entry: Entry) -> None:
        if entry in self.chosen:
            self.chosen.remove(entry)
        elif len(self.chosen) < MOST_GAMES:
            self.chosen.append(entry)
        else:
            self.tell(text("That is plenty for one evening!"))
        self._is_proposed = False

    def _surprise(self) -> None:
        """It fills the list up, or draws again a list that it drew."""
        kept = [] if self._is_proposed or len(self.chosen) >= PROPOSED else self.chosen
        others = [entry for entry in for_tonight(self.box, self._players)[:14] if entry not in kept]
        if not self._is_proposed and len(self.chosen) >= PROPOSED:
            kept, wanted = self.chosen, min(1, MOST_GAMES - len(self.chosen))
            others = [entry for entry in others if entry not in kept]
        else:
            wanted = PROPOSED - len(kept)
        self.chosen = kept + secrets.SystemRandom().sample(others, min(wanted, len(others)))

    def _start(self) -> None:
        evening = Evening(self._players, [entry.id for entry in self.chosen])
        self.box.cupboard.keep_evening(evening)
        self.box.go_home(ScoreboardScene(self.box, evening))
