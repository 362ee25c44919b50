"""Her garden. Every sticker that she has earned lives in it, wherever she has put it."""

from dataclasses import replace
from functools import partial
from itertools import combinations
from math import dist

from kitty.core.setup import Player
from kitty.core.text import text
from kitty.family.activities import Garden, Play, Start
from kitty.family.records import Record
from kitty.games.catalogue import GAMES
from kitty.scenes.box import Box, BoxScene
from kitty.scenes.common.tiles import corner_sign, cover, sticker_picture
from kitty.scenes.garden import flowers
from kitty.scenes.garden.creatures import Pose, creature, first_homes, pose
from kitty.tables.props import BITS
from kitty.tables.scenery import lay_scenery
from kitty.tables.seats import colour_of, figure, name_of, portrait
from kitty.ui import theme
from kitty.ui.bends import jump, now_and_then, stepped, sway, swell, wiggle
from kitty.ui.layout import STAGE, Gesture, Layout, Point, Press, Spot, Sprite, spread
from kitty.ui.life import Twitch
from kitty.ui.looks import Art, Look, Panel, Part, disc, group
from kitty.ui.moods import Feeling, Mood
from kitty.ui.particles import burst, scatter
from kitty.ui.show import Show
from kitty.ui.widgets import round_button

ROOM = Spot(640, 400, 1200, 570)
"""Where a sticker can be put."""
OWNER, HAT_LINE = (86, 470), Spot(640, 44, 560, 70)
NEIGHBOURLY, GREETINGS_EVERY = 190, 3.5
"""How near two must be to notice each other, and the seconds between two greetings."""
FALL = 0.9


class GardenScene(BoxScene):
    reflows = False
    tune = "patiences"

    def __init__(self, box: Box, place: Garden) -> None:
        super().__init__(box)
        self._planting = place.planting
        self._has_come_from_a_game = isinstance(box.in_hand, Play)
        self._visit(place.person)
        self._laid_at = self._greeted_at = 0.0
        """The moment for which the creatures were last laid out; their loops carry them on from there."""
        self._greetings = 0

    def _visit(self, person: int | None) -> None:
        family = self.box.family
        owner = family.person(person)
        self._person, self._album = person, family.album_of(person)
        self._player = owner.player() if owner else Player()
        self._living = {id: record for id in GAMES if (record := self._album.total(id)).played}
        self._chosen: str | None = None

    def opened(self) -> None:
        if self._planting in self._living:
            self.refresh(self._plant)
        else:
            self.box.voice.say(
                text("Here is your garden!")
                if self._living
                else text("Finish a game, and your garden will grow!")
            )

    def _plant(self, show: Show) -> None:
        landed = show.final[f"sticker/{self._planting}"]
        show.put(landed._replace(x=STAGE.x, y=-60, scale=1.6))
        show.change(landed.id, FALL, x=landed.x, y=landed.y, scale=1)
        show.sound(creature(str(self._planting)).sound)
        show.stir(burst(landed.at, colour_of(self._player), 130))

    # Where everyone is.

    def _home(self, game_id: str) -> Point:
        return self._album.page.get(game_id) or first_homes()[game_id]

    def _pose(self, game_id: str, time: float) -> Pose:
        home = self._home(game_id)
        is_still = self.box.still or game_id == self._chosen
        return Pose(*home) if self.box.still else pose(game_id, home, self._laid_at if is_still else time)

    def _look(self, game_id: str, record: Record, goes_right: bool) -> Look:
        """A win gives it a crown, and the game's feat a gold one, with sparkles."""
        width = (104 if len(self._living) <= 20 else 80) * (
            1 + 0.08 * bool(record.won) + 0.08 * record.is_golden
        )
        body = Art(
            sticker_picture(game_id), width, theme.GLOW, mirror=goes_right != creature(game_id).looks_right
        )
        crown = Art("icons/crown", width * 0.42, theme.GLOW if record.is_golden else theme.PINK)
        parts: list[Part] = [(crown, 0, -width * 0.54)] * bool(record.won)
        parts += [(BITS["stars"], side * width * 0.5, -width * 0.36) for side in (-1, 1) if record.is_golden]
        return group(body, *parts)

    def _carry_on(self, game_id: str, looks: tuple[Look, Look], sprite: Sprite, time: float) -> Sprite:
        if self.hand.held == sprite.id or (self.is_moving and game_id == self._planting):
            return sprite
        then, now = self._pose(game_id, self._laid_at), self._pose(game_id, time)
        return sprite._replace(
            look=looks[now.goes_right],
            x=sprite.x + now.x - then.x,
            y=sprite.y + now.y - then.y + 20 * now.sunk,
            angle=stepped(now.lean, 3),
            stretch=1 - now.sunk,
        )

    def touched(self, point: Point) -> None:
        """A touch must find each creature where it is seen."""
        on_a_button = (found := self.hand.sprite_at(point)) is not None and not found.id.startswith(
            "sticker/"
        )
        if not on_a_button and not self.is_moving:
            if self._chosen and found and found.id == f"sticker/{self._chosen}":
                return
            self._chosen, self._laid_at = None, self.clock
            self.refresh()
        super().touched(point)

    # The picture.

    def compose(self, layout: Layout) -> None:
        window = layout.window
        layout.add("sky", Panel(window.width + 2, window.height + 2, theme.SKY, 0), *STAGE.at, -10)
        lay_scenery(layout, "garden")
        self.back_button(layout)
        if self._has_come_from_a_game and not self.box.is_bedtime:
            round_button(
                layout,
                "home",
                "home",
                text("Home"),
                64,
                650,
                self.box.go_home,
                size=100,
                fill=theme.WHITE,
                z=150,
            )
        if count := sum(record.played for record in self._living.values()):
            layout.add("flowers", flowers.bed(count - 1), *flowers.BED.at, 1)
            layout.add(
                "flowers/latest",
                flowers.flower(count - 1),
                *flowers.place_of(count - 1),
                1.5,
                loop=now_and_then(swell(0.6), 3),
            )
        layout.offer(
            Press(layout.add("owner", figure(self._player, 0, 130), *OWNER, 3), self._wave, glow=False)
        )
        for game_id, record in self._living.items():
            at, id = self._pose(game_id, self._laid_at), f"sticker/{game_id}"
            looks = self._look(game_id, record, False), self._look(game_id, record, True)
            height = 10 + self._home(game_id)[1] / 10
            layout.add(
                id,
                looks[at.goes_right],
                at.x,
                at.y,
                height,
                flips=True,
                loop=partial(self._carry_on, game_id, looks),
            )
            layout.offer(Press(id, partial(self._touch, game_id), glow=False, throw=True))
        self._lay_way_to_the_game(layout)
        self._lay_hats(layout)
        self._lay_neighbours(layout)

    def _lay_way_to_the_game(self, layout: Layout) -> None:
        if self._chosen is None or self.box.is_bedtime:
            return
        x, y = layout.sprites[f"sticker/{self._chosen}"].at
        look = group(
            Panel(192, 132, theme.WHITE, 20, shadow=True),
            cover(self._chosen, 180),
            (corner_sign("play", theme.GREEN, 56), 88, 56),
        )
        id = layout.add("play", look, min(1160, max(120, x)), y - 160 if y > 320 else y + 160, 140)
        layout.offer(Press(id, partial(self.box.open, Start(self._chosen)), name=GAMES[self._chosen].name))

    def _lay_hats(self, layout: Layout) -> None:
        """One for each shelf from which she has finished a game."""
        hats = self._album.hats
        for hat, x in zip(hats, spread(len(hats), HAT_LINE.x, 80), strict=True):
            is_worn = hat == self._album.hat
            look = group(
                disc(72, theme.GOLD if is_worn else theme.CREAM, shadow=True), Art(f"hats/{hat}", 58)
            )
            id = layout.add(f"hat/{hat}", look, x, HAT_LINE.y, 130, loop=sway(3, 4, -0.5))
            layout.offer(
                Press(id, partial(self._wear, "" if is_worn else hat), glow=False, once=True, throw=True)
            )

    def _lay_neighbours(self, layout: Layout) -> None:
        """The gardens of the others at the table."""
        others = [
            person
            for person in self.box.party.people
            if self.box.family.album_of(person.id) is not self._album
        ]
        for place, person in enumerate(others[:4]):
            id = layout.add(
                f"visit/{person.id}", portrait(person.player(), place + 1, 68), 1230 - 76 * place, 46, 130
            )
            layout.offer(
                Press(id, partial(self._visit, person.id), glow=False, name=name_of(person.player()))
            )

    # Touches and greetings.

    def _wave(self) -> None:
        self.life.begin(Feeling(0, Mood.CHEERING), self.clock)
        self.sound("good")

    def _wear(self, hat: str) -> None:
        self._album.hat = hat
        self._player = replace(self._player, hat=hat)
        self.box.storage.keep_family()
        self._wave()

    def _touch(self, game_id: str) -> None:
        """It stays where it is let go. One that is only tapped answers, and shows the way to its game."""
        if let_go := self.hand.let_go:
            x = min(max(let_go.x, ROOM.x - ROOM.width / 2), ROOM.x + ROOM.width / 2)
            y = min(max(let_go.y, ROOM.y - ROOM.height / 2), ROOM.y + ROOM.height / 2)
            self._album.page[game_id] = round(x), round(y)
            self.box.storage.keep_family()
        self._chosen = None if let_go else game_id
        self.sound(creature(game_id).sound)
        self.life.restart(Twitch(f"sticker/{game_id}", jump(36, 2), 0.8), self.clock)
        for other in self._living:
            if other != game_id and self._gap(game_id, other) < NEIGHBOURLY:
                self.life.begin(Twitch(f"sticker/{other}", wiggle(), 0.8), self.clock + 0.3)

    def acted(self, gesture: Gesture) -> None:
        self.refresh()

    def _gap(self, one: str, other: str) -> float:
        return dist(self._pose(one, self.clock)[:2], self._pose(other, self.clock)[:2])

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.clock - self._greeted_at < GREETINGS_EVERY or self.box.is_asleep:
            return
        self._greeted_at, self._greetings = self.clock, self._greetings + 1
        at = {id: self._pose(id, self.clock) for id in self._living}
        if pairs := [
            pair for pair in combinations(at, 2) if dist(at[pair[0]][:2], at[pair[1]][:2]) < NEIGHBOURLY
        ]:
            one, other = pairs[self._greetings * 7 % len(pairs)]
            for id, delay in ((one, 0.0), (other, 0.35)):
                self.life.begin(Twitch(f"sticker/{id}", jump(20, 2), 0.7), self.clock + delay)
            between = (at[one].x + at[other].x) / 2, (at[one].y + at[other].y) / 2 - 30
            self.life.begin(scatter(between, BITS["hearts"], 50, 3), self.clock)
