"""The home screen. A little one has all the games of her age before her; the others have shelves."""

from functools import partial

from kitty.core import clock
from kitty.core.text import text
from kitty.family.activities import Garden, Menu, Scoreboard, party_slot
from kitty.family.people import Person
from kitty.games.catalogue import GAMES, Entry
from kitty.scenes.box import Box, BoxScene
from kitty.scenes.common.tiles import OURS, SHELVES, corner_sign, lay_tiles
from kitty.scenes.home import door
from kitty.scenes.home.game_tiles import game_tile
from kitty.tables.cast.puppets import Head, kitty
from kitty.tables.seats import colour_of, name_of
from kitty.ui import theme
from kitty.ui.layout import Layout, Press, Spot, spread
from kitty.ui.lettering import Label
from kitty.ui.looks import Art, Panel, disc, group
from kitty.ui.moods import KITTY, Feeling, Mood
from kitty.ui.particles import confetti
from kitty.ui.puppet import Expression
from kitty.ui.widgets import round_button

TOP = 46
MOST_FACES, FACES_WIDTH = 12, 760
HER_GAMES, A_SHELF = Spot(640, 405, 1268, 624), Spot(738, 404, 1070, 622)


class HomeScene(BoxScene):
    greeting = text("Hello! Pick a game.")
    tune, is_hers, notice_y = "home", True, 672

    def __init__(self, box: Box) -> None:
        super().__init__(box)
        self._other_shelf: str | None = None
        """The one that a little one has wandered to."""

    def came_back(self) -> None:
        self._other_shelf = None
        super().came_back()

    def back(self) -> None:
        self.came_back()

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

    def compose(self, layout: Layout) -> None:
        party = self.box.audience
        if party.has_a_little_one and self._other_shelf is None:
            self._lay_her_games(layout)
        else:
            self._lay_shelves(layout)
        layout.offer(
            Press(layout.add("cat", kitty(74, waves=True), 52, TOP + 2), self._say_hello, glow=False)
        )
        self._lay_faces(layout)
        self._lay_doors(layout)

    def _say_hello(self) -> None:
        self.sound("meow")
        self.life.begin(Feeling(KITTY, Mood.GLAD), self.clock)
        self.opened()

    def _lay_her_games(self, layout: Layout) -> None:
        """Each in its own place, with one more at the end for a last game that came from another shelf."""
        party = self.box.audience
        games, last = party.own_games(), party.recent(self.box.storage.diaries)[:1]
        tiles = [game_tile(self, entry, is_last=[entry.id] == last) for entry in games]
        tiles += [game_tile(self, GAMES[id], is_last=True) for id in last if GAMES[id] not in games]
        lay_tiles(layout, tiles, HER_GAMES, places=len(games) + 1)

    def _lay_shelves(self, layout: Layout) -> None:
        box, party = self.box, self.box.audience
        shelves = {OURS: text("For us")} if party.has_a_member else {}
        shelves |= {
            name: label for name, label in SHELVES.items() if any(e.family == name for e in GAMES.values())
        }
        shelf = self._other_shelf if party.has_a_little_one else box.settings.shelf
        shelf = shelf if shelf in shelves else next(iter(shelves))
        last = party.recent(box.storage.diaries)[:1]
        games = self._games(shelf)
        lay_tiles(layout, [game_tile(self, entry, [entry.id] == last) for entry in games], A_SHELF)
        layout.lead = next((f"tile/{entry.id}" for entry in games), None)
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
                Press(layout.add(f"shelf/{name}", tab, 104, y), partial(self._turn_to, name), glow=False)
            )

    def _turn_to(self, shelf: str) -> None:
        self.show_page(None)
        if self.box.audience.has_a_little_one:
            self._other_shelf = None if shelf == OURS else shelf
        else:
            self.box.change(shelf=shelf)

    def _games(self, shelf: str) -> list[Entry]:
        box, party = self.box, self.box.audience
        if shelf != OURS:
            return [entry for entry in GAMES.values() if entry.family == shelf]
        kept = [id for id in GAMES if box.storage.games.has(party_slot(id, party))]
        return party.shelf([*party.recent(box.storage.diaries), *box.settings.favourites, *kept])

    def _lay_faces(self, layout: Layout) -> None:
        """Touching a face says whether that person is at the table. No mere poke takes a little one out of company."""
        box, members = self.box, self.box.family.members
        if not members:
            layout.add("title", Label("Kitty Games", 48, theme.BERRY, title=True), 234, TOP)
            return
        here = box.audience.ids
        faces = [*members, *(g for g in box.family.guests if g.name or g.id in here)][:MOST_FACES]
        size = min(84, FACES_WIDTH / len(faces))
        for index, person in enumerate(faces):
            is_here, player = person.id in here, person.player()
            head = Head(
                size * 0.9,
                player,
                role=person.id,
                expression=Expression(Mood.CALM if is_here else Mood.ASLEEP),
            )
            ring = disc(size - 4, theme.CREAM, colour_of(player) if is_here else None, 5, shadow=True)
            tick = [(corner_sign("check", theme.GREEN, size * 0.36), size * 0.33, -size * 0.3)] * is_here
            name = Label(person.name, 16, width=size - 6, height=22)
            tag = [(group(Panel(size - 2, 22, theme.WHITE, 11), name), 0, size * 0.42)] * bool(person.name)
            look = group(ring, head, *tick, *tag)
            id = layout.add(f"face/{person.id}", look, 100 + size * (index + 0.5), TOP)
            press = Press(id, partial(self._toggle, person), glow=False, name=name_of(player), once=True)
            is_hers = is_here and person.is_little and len(here) > 1
            layout.offer(self.grown_ups_press(press) if is_hers else press)

    def _toggle(self, person: Person) -> None:
        here = self.box.audience.ids
        self._other_shelf = None
        stays = person.id not in here or len(here) == 1
        self.box.change(at_table=[id for id in here if id != person.id] + [person.id] * stays, shelf=OURS)
        if stays:
            self.life.begin(Feeling(person.id, Mood.GLAD), self.clock)

    def _lay_doors(self, layout: Layout) -> None:
        box, party = self.box, self.box.audience
        round_button(
            layout, "door", "door", door.TITLE, 1236, TOP, lambda: box.push(door.DoorScene(box)), size=56
        )
        self.for_grown_ups(layout, "door")
        garden = partial(box.open, Garden(party.ids[0] if party.people else None))
        round_button(
            layout, "garden", "garden/sign", text("My garden"), 1140, TOP, garden, size=80, fill=theme.SKY
        )
        if not party.has_a_little_one:
            search = partial(box.open, Menu.CHOOSER)
            round_button(layout, "choose", "search", text("What shall we play?"), 1048, TOP, search, size=72)
        elif self._other_shelf is None:
            others = partial(self._turn_to, next(iter(SHELVES)))
            round_button(layout, "shelves", "shelves", text("The other games"), 1048, TOP, others, size=72)
        else:
            round_button(layout, "home", "home", text("Home"), 1048, TOP, self.back, size=72, fill=theme.GOLD)
        if box.storage.evening:
            words, go_on = text("Go on with the evening"), partial(box.open, Scoreboard())
            round_button(
                layout,
                "evening",
                "prizes/cup",
                words,
                952,
                TOP,
                go_on,
                size=80,
                fill=theme.GREEN,
                glow=not box.is_guarded,
            )
        elif len(party.people) > 1:
            plan = partial(box.open, Scoreboard())
            round_button(layout, "new-evening", "prizes/cup", text("Games evening"), 960, TOP, plan, size=72)
            self.for_grown_ups(layout, "new-evening")
