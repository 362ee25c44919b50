"""An album of stickers, with how each game has gone."""

from functools import partial

from kitty.core.text import Text, text
from kitty.family.activities import Garden
from kitty.family.people import Person
from kitty.family.records import Record
from kitty.games.catalogue import GAMES, Entry
from kitty.scenes.box import Box, BoxScene
from kitty.scenes.common.tiles import sticker, sticker_name
from kitty.tables.description import description_of
from kitty.tables.seats import name_of
from kitty.ui import theme
from kitty.ui.bends import now_and_then, swell, wiggle
from kitty.ui.layout import Layout, Press, spread
from kitty.ui.lettering import Label, number
from kitty.ui.life import Twitch
from kitty.ui.looks import Art, Panel, group
from kitty.ui.widgets import round_button

COLUMNS = 11


class AlbumScene(BoxScene):
    greeting = text("Finish a game to get its sticker!")

    def __init__(self, box: Box, member: Person | None) -> None:
        """Without a member, the guests'."""
        super().__init__(box)
        self._member, self._album = member, member.album if member else box.family.guest_album
        self._story: list[Text] = [self.greeting]

    def compose(self, layout: Layout) -> None:
        box, member = self.box, self._member
        self.back_button(layout)
        name = name_of(member.player()) if member else text("Guests")
        layout.add("name", Label(name, 36, theme.BERRY, 250, align="left"), 226, 46)
        for line, (words, y) in enumerate(zip(self._story, spread(len(self._story), 46, 36), strict=True)):
            layout.add(f"story/{line}", Label(words, 23, width=800, height=36), 770, y)
        garden = partial(box.open, Garden(member.id if member else None))
        round_button(
            layout, "garden", "garden/sign", text("My garden"), 1228, 46, garden, size=76, fill=theme.SKY
        )
        layout.add("album", Panel(1256, 620, theme.CREAM, 30, theme.BERRY, 8, shadow=True), 640, 400)
        for index, entry in enumerate(GAMES.values()):
            x, y = 640 + (index % COLUMNS - COLUMNS // 2) * 111, 166 + index // COLUMNS * 117
            record, id = self._album.total(entry.id), f"sticker/{entry.id}"
            if record.played:
                loop = now_and_then(wiggle(), 40)
                layout.add(
                    id, sticker(entry.id, 104, record), x, y, 2, angle=(index * 7 % 5 - 2) * 3, loop=loop
                )
            else:
                layout.add(id, Art(sticker_name(entry.id), 72), x, y, 1, alpha=0.18)
            if stars := self._album.stars_of(entry.id):
                tally = group(
                    Panel(76, 34, theme.INK, 17, theme.WHITE, 2),
                    (Art("icons/star", 24, theme.GOLD), -19, 0),
                    (number(stars, 20, theme.WHITE), 14, 0),
                )
                layout.add(f"stars/{entry.id}", tally, x - 18, y + 38, 3)
            if medals := self._album.medals.get(entry.id):
                won = group(Art("prizes/medal", 44), (number(len(medals), 18), 0, 6))
                layout.add(f"medals/{entry.id}", won, x + 38, y + 32, 3)
            layout.offer(Press(id, partial(self._tell, entry, record), glow=False))

    def _tell(self, entry: Entry, record: Record) -> None:
        """What the game is, and what would make its sticker finer."""
        self._story = [
            text(
                "{game}. Games played: {played}. Games won: {won}.",
                game=entry.name,
                played=record.played,
                won=record.won,
            )
        ]
        feat = description_of(entry.id).feat
        if record.played and not record.won:
            self._story.append(text("Win a game, and it gets a crown!"))
        elif record.won and feat and not record.feat:
            self._story.append(text("For a gold rim: {feat}", feat=feat.words))
        self.box.voice.say(*self._story)
        self.life.begin(Twitch(f"sticker/{entry.id}", swell(), 0.4), self.clock)
