"""The home screen: shelves of games."""

from collections.abc import Callable
from functools import partial

import pygame

from kitty.core import clock
from kitty.core.text import Text, text
from kitty.family.activities import Menu, Scoreboard, SetUp
from kitty.family.party import Party
from kitty.family.people import Person
from kitty.games.catalogue import GAMES, Entry
from kitty.scenes.box import BoxScene
from kitty.scenes.common.gate import GateScene
from kitty.scenes.common.tiles import OURS, SHELVES, corner_sign, lay_tiles
from kitty.tables.cast.puppets import Head, kitty
from kitty.tables.seats import name_of
from kitty.ui import theme, words
from kitty.ui.layout import Layout, Press, Spot, spread
from kitty.ui.lettering import Label
from kitty.ui.looks import Art, Look, Panel, disc, group
from kitty.ui.moods import Feeling, Mood
from kitty.ui.particles import confetti
from kitty.ui.puppet import Expression
from kitty.ui.widgets import button, round_button

TOP = 46
MOST_FACES = 12


class HomeScene(BoxScene):
    greeting = text("Hello! Pick a game.")
    tune = "home"

    def compose(self, layout: Layout) -> None:
        box = self.box
        shelves = {OURS: text("For us")} if box.family.members else {}
        shelves |= {
            name: label for name, label in SHELVES.items() if any(e.family == name for e in GAMES.values())
        }
        shelf = box.settings.shelf if box.settings.shelf in shelves else next(iter(shelves))
        area = Spot(738, 404, 1070, 622)
        if box.storage.evening:
            words, go_on = text("Go on with the evening"), partial(box.open, Scoreboard())
            button(
                layout,
                "evening",
                words,
                area.x,
                130,
                go_on,
                icon="prizes/cup",
                width=620,
                height=72,
                fill=theme.GREEN,
                glow=True,
            )
            area = Spot(area.x, area.y + 42, area.width, area.height - 84)
        lay_tiles(layout, self._games(shelf), area, lambda entry: box.open(SetUp(entry.id)), self._sign)
        step = 616 / len(shelves)
        for (name, label), y in zip(shelves.items(), spread(len(shelves), 404, step), strict=True):
            fill, ink = (theme.BERRY, theme.WHITE) if name == shelf else (theme.CREAM, theme.INK)
            tab = group(
                Panel(184, step - 8, fill, 24, shadow=True),
                (disc(step - 18, theme.CREAM), -52, 0),
                (Art(f"families/{name}", step - 24), -52, 0),
                (Label(label, 20, ink, 100, step - 16), 36, 0),
            )
            layout.offer(
                Press(layout.add(f"shelf/{name}", tab, 104, y), partial(box.change, shelf=name), glow=False)
            )
        layout.add("cat", kitty(74, waves=True), 52, TOP + 2)
        self._lay_faces(layout)
        self._lay_buttons(layout)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        box = self.box
        if not box.notices and (person := next((p for p in box.party.people if p.is_owed_a_wish), None)):
            person.wished = clock.today().year
            box.storage.keep_family()
            box.notify(text("Happy birthday, {name}!", name=name_of(person.player())), queue=True)
            self.sound("cheer")
            self.life.begin(confetti(self.layout.window), self.clock)
            self.life.begin(Feeling(person.id, Mood.CHEERING), self.clock)

    def _games(self, shelf: str) -> list[Entry]:
        box = self.box
        if shelf != OURS:
            return [entry for entry in GAMES.values() if entry.family == shelf]
        first = [*filter(box.storage.games.has, GAMES), *box.settings.favourites]
        return (box.party if box.party.people else Party(tuple(box.family.members))).shelf(box.family, first)

    def _lay_faces(self, layout: Layout) -> None:
        """Touching a face says whether that person is at the table."""
        box, members, choose = self.box, self.box.family.members, text("What shall we play?")
        if not members:
            layout.add("title", Label("Kitty Games", 48, theme.BERRY, title=True), 234, TOP)
            button(
                layout,
                "choose",
                choose,
                566,
                TOP,
                partial(box.open, Menu.CHOOSER),
                icon="search",
                width=310,
                fill=theme.GOLD,
            )
            return
        round_button(
            layout, "choose", "search", choose, 732, TOP, partial(box.open, Menu.CHOOSER), fill=theme.GOLD
        )
        guests = [guest for guest in box.family.guests if guest.name or guest.id in box.settings.at_table]
        faces = [*members, *guests][:MOST_FACES]
        size = min(84, 596 / len(faces))
        for index, member in enumerate(faces):
            id, is_here = f"face/{member.id}", member.id in box.settings.at_table
            mood = Mood.CALM if is_here or not box.party.people else Mood.ASLEEP
            head = Head(size * 0.9, member.animal, role=member.id, expression=Expression(mood))
            ring = disc(
                size - 4,
                theme.GOLD if is_here else theme.CREAM,
                theme.GREEN if is_here else None,
                shadow=True,
            )
            tick = [(corner_sign("check", theme.GREEN, size * 0.36), size * 0.33, size * 0.3)] * is_here
            layout.add(id, group(ring, head, *tick), 100 + size * (index + 0.5), TOP)
            layout.offer(
                Press(id, partial(self._toggle, member), glow=False, name=name_of(member.player()), once=True)
            )

    def _toggle(self, member: Person) -> None:
        here = self.box.settings.at_table
        self.box.change(
            at_table=[id for id in here if id != member.id] + [member.id] * (member.id not in here),
            shelf=OURS,
        )
        if member.id not in here:
            self.life.begin(Feeling(member.id, Mood.GLAD), self.clock)

    def _lay_buttons(self, layout: Layout) -> None:
        box = self.box
        quit, full, settings, mute, language, family, evening = (
            804,
            *(1236 - 72 * index for index in range(6)),
        )
        is_full, other = box.settings.full_screen, "en" if words.language() == "fr" else "fr"

        def guarded(opened: Callable[[], object]) -> Callable[[], None]:
            return lambda: box.push(GateScene(box, opened))

        buttons: list[tuple[str, Text, int, Callable[[], object]]] = [
            ("crown", text("Games evening"), evening, partial(box.open, Scoreboard())),
            ("person", text("The family and its stickers"), family, partial(box.open, Menu.FAMILY)),
            ("settings", text("Settings"), settings, guarded(partial(box.open, Menu.SETTINGS))),
            ("fullscreen", text("Full screen"), full, lambda: box.change(full_screen=not is_full)),
        ]
        if is_full:
            buttons.append(
                ("cross", text("Quit"), quit, lambda: pygame.event.post(pygame.Event(pygame.QUIT)))
            )
        for icon, name, x, action in buttons:
            round_button(layout, f"button/{icon}", icon, name, x, TOP, action)
        flag = group(disc(62, theme.CREAM, shadow=True), Label(other.upper(), 26, title=True))
        layout.add("button/language", flag, language, TOP)
        name = text("{name}", name=words.LANGUAGES[other])
        layout.offer(
            Press("button/language", guarded(lambda: box.change(language=other)), glow=False, name=name)
        )
        self.mute_button(layout, mute, TOP)

    def _sign(self, entry: Entry) -> Look | None:
        if self.box.storage.games.has(entry.id):
            return corner_sign("play", theme.GREEN)
        return corner_sign("heart", theme.BERRY) if entry.id in self.box.settings.favourites else None
