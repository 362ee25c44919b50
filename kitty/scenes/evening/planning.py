"""Planning a games evening: who plays, and which games."""

import secrets
from collections.abc import Sequence
from dataclasses import replace

from kitty.core.setup import HELPS, people_in
from kitty.core.text import plural, text
from kitty.family.activities import Scoreboard
from kitty.family.chairs import Chair, chair_of, ids_in, players_of
from kitty.family.evening import MOST_GAMES, Evening
from kitty.family.party import Party
from kitty.family.proposal import new_rival
from kitty.family.seating import Seating
from kitty.games.catalogue import Entry
from kitty.scenes.box import Box, BoxScene
from kitty.scenes.common.seat_cards import lay_seats
from kitty.scenes.common.seats import Seats, watching_words
from kitty.scenes.common.tiles import minutes_for
from kitty.scenes.evening.picker import PickerScene, for_tonight
from kitty.ui import theme
from kitty.ui.layout import Layout, Spot
from kitty.ui.lettering import Label, number
from kitty.ui.looks import Look, disc, group
from kitty.ui.widgets import button

PROPOSED = 3
SIZES = range(2, 9)


class GuestListScene(BoxScene):
    greeting = text("Who is playing tonight?")

    def __init__(self, box: Box) -> None:
        super().__init__(box)
        family = box.family
        party = box.party if box.party.people else Party.of(family, (member.id for member in family.members))
        party = party if party.people else box.storage.gather()
        chairs = [Chair((id,)) for id in party.ids[: SIZES[-1]]]
        if len(chairs) < SIZES[0]:
            chairs.append(new_rival(family, chairs))
        self.seating = Seating(family, party, chairs, SIZES)

    def opened(self) -> None:
        super().opened()
        self.box.voice.say(*watching_words(self.seating.watching), interrupt=False)

    def compose(self, layout: Layout) -> None:
        box, chairs = self.box, self.seating.chairs
        button(
            layout,
            "next",
            text("Choose the games"),
            640,
            640,
            lambda: box.push(ProgrammeScene(box, chairs)),
            icon="right",
            width=440,
            height=88,
            fill=theme.GREEN,
            glow=True,
        )
        self.heading(layout, self.greeting)
        lay_seats(layout, box, self._seats, Spot(640, 330, 1220, 440))

    def _seats(self) -> Seats:
        return Seats(self.seating, players_of(self.box.family, self.seating.chairs), HELPS)


class ProgrammeScene(PickerScene):
    """It opens with a proposal, which can be changed or drawn again."""

    greeting = text("Choose the games")

    def __init__(self, box: Box, entrants: Sequence[Chair]) -> None:
        super().__init__(box, entrants, self._toggle)
        self._entrants = tuple(entrants)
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
            icon="wand",
            width=320,
            height=72,
            fill=theme.GOLD,
        )
        if self.chosen:
            party, seats = Party.of(self.box.family, ids_in(self._entrants)), len(self._entrants)
            total = sum(minutes_for(self.box.settings, entry, party, seats) for entry in self.chosen)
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
            disc(46, theme.GREEN, theme.WHITE, shadow=True),
            number(self.chosen.index(entry) + 1, 28, theme.WHITE),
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
        others = [entry for entry in for_tonight(self.box, self._entrants)[:14] if entry not in kept]
        if not self._is_proposed and len(self.chosen) >= PROPOSED:
            kept, wanted = self.chosen, min(1, MOST_GAMES - len(self.chosen))
            others = [entry for entry in others if entry not in kept]
        else:
            wanted = PROPOSED - len(kept)
        self.chosen = kept + secrets.SystemRandom().sample(others, min(wanted, len(others)))

    def _start(self) -> None:
        box, storage = self.box, self.box.storage
        # A rival is known by its animal, so it takes the one that it is shown with.
        looks = players_of(box.family, self._entrants)
        entrants = [replace(chair_of(look), head_start=None) for look in looks]
        storage.evening = Evening.planned(entrants, [entry.id for entry in self.chosen])
        with storage.store.together():
            for look in people_in(looks):
                box.family.admit(look)
            storage.keep_family()
            storage.keep_evening()
        box.open(Scoreboard())
