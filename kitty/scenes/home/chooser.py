"""What shall we play? Filters over the whole box."""

import secrets
import unicodedata
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from kitty.core.text import Text, plural, text
from kitty.family.party import Party, room_for
from kitty.family.settings import Settings
from kitty.games.catalogue import GAMES, Entry
from kitty.scenes.box import Box, BoxScene
from kitty.scenes.common.tiles import ON_A_PAGE, lay_tiles, minutes_for
from kitty.scenes.common.typing_in import TypingScene
from kitty.scenes.home.game_tiles import game_tile
from kitty.tables.cast.puppets import kitty
from kitty.ui import theme
from kitty.ui.layout import Layout, Spot, spread
from kitty.ui.lettering import Label
from kitty.ui.moods import Mood
from kitty.ui.widgets import button, lay_pager
from kitty.ui.words import LANGUAGES, say


def plain(words: str) -> str:
    """Without accents, case or punctuation."""
    letters = unicodedata.normalize("NFKD", words.casefold().replace("œ", "oe"))
    return "".join(letter for letter in letters if letter.isalnum())


@dataclass(frozen=True)
class Wish:
    players: int | None = None
    age: int | None = None
    minutes: int | None = None
    thinking: bool | None = None
    favourites: bool = False
    search: str = ""

    def games(self, settings: Settings, party: Party) -> list[Entry]:
        return [
            entry
            for entry in GAMES.values()
            if self._suits(entry)
            and (entry.id in settings.favourites or not self.favourites)
            and (self.minutes is None or minutes_for(settings, entry, party, self.players) <= self.minutes)
        ]

    def _suits(self, entry: Entry) -> bool:
        """Too few people is no obstacle, since the computer takes the empty seats."""
        names = [
            plain(name)
            for name in (*(say(entry.name, language) for language in LANGUAGES), *entry.also_called)
        ]
        return (
            (self.players or 0) <= room_for(entry)
            and entry.age <= (self.age or entry.age)
            and self.thinking in (None, entry.thinking)
            and any(plain(self.search) in name for name in names)
        )


FILTERS: dict[str, tuple[str, dict[Any, Text]]] = {
    "players": (
        "team",
        {None: text("How many of us?")} | {n: plural("{n} player", "{n} players", n) for n in range(1, 9)},
    ),
    "age": (
        "prizes/present",
        {None: text("How old is the youngest?")}
        | {n: plural("{n} year old", "{n} years old", n) for n in range(4, 9)},
    ),
    "minutes": (
        "clock",
        {None: text("How much time?")} | {n: plural("{n} minute", "{n} minutes", n) for n in (3, 5, 10, 20)},
    ),
    "thinking": (
        "dice/3",
        {None: text("Luck or thinking?"), False: text("Luck and skill"), True: text("Thinking")},
    ),
    "favourites": ("heart", {False: text("Favourites?"), True: text("Our favourites")}),
}


class ChooserScene(BoxScene):
    greeting = text("What shall we play?")

    def __init__(self, box: Box) -> None:
        super().__init__(box)
        party = box.party
        age = (party if party.people else Party(tuple(box.family.members))).youngest
        self.wish = Wish(min(len(party.people), 8) or None, None if age is None else min(max(age, 4), 8))
        self._page = 0

    def compose(self, layout: Layout) -> None:
        box = self.box
        games = self.wish.games(box.settings, box.audience)
        self.heading(layout, self.greeting)
        for (name, (icon, labels)), y in zip(FILTERS.items(), spread(len(FILTERS), 296, 80), strict=True):
            values, value = list(labels), getattr(self.wish, name)
            following = values[(values.index(value) + 1) % len(values)]
            fill = theme.CREAM if value is values[0] else theme.GOLD
            button(
                layout,
                name,
                labels[value],
                156,
                y,
                partial(self._want, **{name: following}),
                icon=icon,
                width=284,
                height=68,
                fill=fill,
            )
        search = self.wish.search
        typing = TypingScene(box, text("Which game?"), search, lambda typed: self._want(search=typed))
        fill = theme.GOLD if search else theme.CREAM
        button(
            layout,
            "search",
            search or text("Search"),
            156,
            536,
            lambda: box.push(typing),
            icon="search",
            width=284,
            height=68,
            fill=fill,
        )
        if games:
            surprise = text("Surprise me!")
            button(
                layout,
                "surprise",
                surprise,
                156,
                650,
                lambda: game_tile(self, secrets.choice(games), people=self._people).pick(),
                icon="wand",
                width=284,
                height=84,
                fill=theme.GREEN,
            )
        else:
            layout.add("cat", kitty(220, Mood.THINKING), 790, 340)
            layout.add(
                "none", Label(text("No game is like that. Try asking for less!"), 30, width=800), 790, 520
            )
        tiles = [
            game_tile(self, entry, people=self._people)
            for entry in games[self._page * ON_A_PAGE :][:ON_A_PAGE]
        ]
        lay_tiles(layout, tiles, Spot(792, 400, 960, 620))
        lay_pager(layout, self._page, -(-len(games) // ON_A_PAGE), 1150, 46, self._turn_to)

    def _want(self, **wishes: Any) -> None:
        self.wish, self._page = replace(self.wish, **wishes), 0

    def _turn_to(self, page: int) -> None:
        self._page = page

    def came_back(self) -> None:
        self._page = min(
            self._page, max(0, len(self.wish.games(self.box.settings, self.box.audience)) - 1) // ON_A_PAGE
        )
        super().came_back()

    @property
    def _people(self) -> int | None:
        """How many are to play, if that is not the party."""
        return None if self.wish.players == min(len(self.box.party.people), 8) else self.wish.players
