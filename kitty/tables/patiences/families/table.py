"""Families: a house whose windows light up as cards leave, and a photograph of each family that is found."""

from collections.abc import Mapping, Sequence
from functools import partial

from kitty.core.cards import SUITS, rank
from kitty.core.game import Event, Seat, Sight
from kitty.core.setup import Player, Suggestion
from kitty.core.text import Text, plural, text
from kitty.games.memory import State, gone, is_mistake
from kitty.games.patiences.families import FAMILIES
from kitty.tables import finale, pieces
from kitty.tables.feats import has_won
from kitty.tables.memory import MemoryTable
from kitty.tables.pack import TALL, slot
from kitty.tables.page import BOOKLET, Page
from kitty.tables.patiences.families.house import (
    HEIGHT,
    PLAN,
    WINDOW,
    Photo,
    card_face,
    house,
    member,
    members,
    sought,
    window,
)
from kitty.tables.patiences.families.ladder import (
    Ladder,
    climbed,
    cross,
    flowers_only,
    thanked,
)
from kitty.tables.patiences.patience import how_near, record_words
from kitty.tables.scenery import lay_scenery, place
from kitty.tables.seats import figure
from kitty.ui import theme
from kitty.ui.bends import jump, shiver
from kitty.ui.layout import STAGE, Layout, Point, Spot, spread
from kitty.ui.looks import Look, Zoomed
from kitty.ui.show import Show
from kitty.ui.svg import mix

GAP = 16
ATTIC, RECORD, LAWN = (place("village", name) for name in ("attic", "record", "lawn"))
SIDE_WIDTH, EAVES = PLAN["side"].width, 84
FLOORS = {4: (5, 6, 5), 5: (7, 6, 7)}
PHOTOS = (Photo(220, 92), Photo(220, 68), Photo(110, 100, 2))
"""From the largest to the smallest."""


class FamiliesTable(MemoryTable):
    page = Page(
        pieces=(pieces.cards(),),
        credit=BOOKLET,
        rules=(
            text(
                "The aces, kings, queens and jacks lie face up to be learnt, then are turned down. Turn up the four cards of one rank, then those of another."
            ),
            text(
                "A wrong card turns the unfinished family back down. Alone, the patience comes out only with no mistake. With two players, a mistake passes the turn."
            ),
        ),
        rulings=(
            text(
                "The first card turned chooses the family. Alone, you may finish after a mistake, and mistakes are counted."
            ),
            text("With two, a finished family scores one and passes the turn too."),
            text("No luck here: it's all memory!"),
        ),
        changes=(
            text("Up to four may play. With two good players and four families, every game is a draw."),
        ),
    )
    won_by = text("All the families are together!")
    praises = (("kept", lambda n: plural("You found {n} family!", "You found {n} families!", n)),)

    @classmethod
    def suggestions(cls, players: Sequence[Player]) -> Mapping[str, Suggestion]:
        if len(players) % 2:
            return {FAMILIES.name: Suggestion(FAMILIES.default)}
        return {FAMILIES.name: Suggestion("5", text("With five families, someone will win!"))}

    @property
    def _families(self) -> int:
        return len(self.game.faces()) // len(SUITS)

    @property
    def _ladder(self) -> Ladder | None:
        return Ladder(self._families) if len(self.players) == 1 else None

    @property
    def _rooms(self) -> Spot:
        return place("village", "rooms-alone" if self._ladder else "rooms")

    @property
    def _floors(self) -> tuple[int, ...]:
        """How many cards live on each."""
        return FLOORS.get(self._families, (self._families,) * 4)

    @property
    def _card(self) -> float:
        return min(
            self._rooms.width / max(self._floors) - GAP, (self._rooms.height / len(self._floors) - GAP) / TALL
        )

    @property
    def _photo(self) -> Photo:
        """The largest of which a seat has room for one of each family."""
        if self._ladder:
            return self._ladder.photo
        return next((photo for photo in PHOTOS if self._hooks(photo) >= self._families), PHOTOS[-1])

    def _hooks(self, photo: Photo) -> int:
        room = PLAN["wall/two" if len(self.players) == 2 else "wall/four"].height
        return int(SIDE_WIDTH // photo.width * (room // photo.height))

    def _side(self, seat: Seat) -> float:
        return PLAN.cell("side", seat).x

    def _top(self, seat: Seat) -> float:
        """Of a seat's photographs."""
        return PLAN.cell("side", seat).y

    def _hook(self, seat: Seat, nth: int) -> Point:
        """Those for which there is no room hang over the first."""
        if self._ladder:
            return self._ladder.hook(nth)
        width, height, _ = self._photo
        layer, hook = divmod(nth, self._hooks(self._photo))
        line, along = divmod(hook, columns := int(SIDE_WIDTH // width))
        x, y = spread(columns, self._side(seat), width)[along], self._top(seat) + (line + 0.5) * height
        return x + 6 * layer, y + 9 * layer

    def look(self, place: int, showing: str | None, is_kept: bool) -> Look:
        return member(showing, self._photo.member) if is_kept else card_face(showing, self._card)

    def likeness(self, faces: Sequence[str]) -> Look:
        return members("likeness", faces)

    def where(self, place: int) -> Point:
        floors = zip(
            self._floors, spread(len(self._floors), self._rooms.y, self._card * TALL + GAP), strict=True
        )
        return [(x, y) for count, y in floors for x in spread(count, self._rooms.x, self._card + GAP)][place]

    def trophy(self, seat: Seat, nth: int, index: int) -> Point:
        (x, y), (across, down) = self._hook(seat, nth), self._photo.stand(index)
        return x + across, y + down

    def lay(self, layout: Layout, sight: Sight[State]) -> None:
        view = sight.view
        lay_scenery(layout, "village")
        rooms, width = self._rooms, max(self._floors) * (self._card + GAP) + EAVES
        layout.add("house", house(width), rooms.x, STAGE.height - 6 - HEIGHT / 2)
        for side in (-1, 1) if self._floors[-1] < max(self._floors) else ():
            PLAN.copy(layout, "shrub", side, (rooms.x + side * (width / 2 - 0.7 * EAVES), PLAN["shrub"].y))
        for nth, card in enumerate(view.faces):
            look = Zoomed(window(card), self._card / WINDOW) if nth in gone(view) else slot(self._card)
            layout.add(f"window/{nth}", look, *self.where(nth), 1)
        self.lay_things(layout, sight)
        if is_mistake(view):
            x, y = self.where(view.up[-1])
            layout.add(
                "wrong", cross(self._card / 2), x + self._card * 0.36, y - self._card * 0.56, theme.Z_HAND
            )
        if ("ready",) in sight.moves:
            layout.press(
                PLAN.put(layout, "ready", PLAN.look("ready", words=text("Ready!")), at=(rooms.x, ATTIC.y)),
                ("ready",),
            )
        if self._ladder:
            self._ladder.lay(layout, sight, self.players[0])
            self._lay_roof(layout, sight)
            return
        layout.sprites["prop/snail"] = layout.sprites["prop/snail"]._replace(x=LAWN.x, y=LAWN.y)
        for seat in self.game.seats:
            self._lay_photos(layout, sight, seat)
        self._lay_attic(layout, view)

    def _lay_roof(self, layout: Layout, sight: Sight[State]) -> None:
        """Alone, it has her record until she begins."""
        if sight.view.studying and self.record.played:
            PLAN.put(layout, "record", PLAN.look("record", words=record_words(self.record)), at=RECORD.at)

    def _lay_photos(self, layout: Layout, sight: Sight[State], seat: Seat) -> None:
        """One frame waits for whichever family comes next."""
        found = sum(finder == seat for finder, _ in sight.view.kept)
        self.badge(
            layout,
            sight,
            seat,
            self._side(seat),
            self._top(seat) + PLAN["badge"].y - PLAN["side"].y,
            found,
            SIDE_WIDTH,
        )
        frames = [self._photo.frame(mix(self.colour(seat), theme.WHITE, 0.8), self.colour(seat))] * found
        if not sight.result and found < self._hooks(self._photo):
            frames.append(self._photo.awaited())
        for nth, look in enumerate(frames):
            layout.add(
                f"photo/{seat}/{nth}",
                look,
                *self._hook(seat, nth),
                2 * theme.Z_PIECE - 0.5 + nth * (nth < found),
            )

    def _lay_attic(self, layout: Layout, view: State) -> None:
        """The family that is being turned, with those who are still missing pale."""
        if not (turned := sought(view)):
            return
        attic = PLAN.over("attic", ATTIC.at)
        attic.lay(layout, "attic")
        for each, (x, y, width, _) in zip(SUITS, attic.row("awaited", len(SUITS)), strict=True):
            card = rank(turned[0]) + each
            layout.add(f"awaited/{card}", member(card, width), x, y, 3, alpha=1 if card in turned else 0.3)

    def perform(self, show: Show, event: Event, before: State, after: State) -> None:
        awaited = [id for id in {*show.ids(), *show.final} if id.startswith(("awaited/", "attic", "photo/"))]
        if event.name in ("turned", "kept"):
            show.settle(*sorted(awaited), wait=False)
        if event.name == "missed":
            show.react(f"thing/{before.up[-1]}", shiver(5))
            show.time += 0.7
            show.settle("wrong", wait=False)
            show.time -= 0.7
        super().perform(show, event, before, after)
        if event.name == "missed" and after.mistakes == len(self.players) == 1:
            show.settle("cup", "posy", "aim/cup", "aim/posy", wait=False)
            show.sound("twinkle", delay=0.5)
            show.react("posy", jump(times=2), 0.8, 0.5)

    def keepsake(self, sight: Sight[State]) -> Look | None:
        if len(self.players) > 1:
            return None
        if sight.view.mistakes and len(sight.view.kept) == self._families:
            return flowers_only(sight, self.players[0])
        return how_near(self.players[0], climbed(sight), self._families)

    def finale(self, show: Show, sight: Sight[State]) -> None:
        if len(self.players) == 1 and not has_won(sight, 0):
            self._give_flowers(show, sight)
            return
        finale.dance(show, show.ids("window/"))
        show.sound("bell")
        finale.dance(show, ("climber", "cup"))
        finale.feature(show, sight, self.players, partial(self._host, sight.view), 1.1)
        self._keep_bright(show, 1.1)
        finale.rise(show, PLAN.look("heart/1"))

    def _keep_bright(self, show: Show, delay: float) -> None:
        """The families that were found, and what they won, stay clear of the haze."""
        show.time += delay
        for id in show.ids():
            if id in show.final and id.startswith(("ladder", "photo/", "thing/", "aim", "cup", "posy")):
                sprite = show.final[id]
                show.put(sprite._replace(id=f"finale/{id}", z=finale.Z - 2 + sprite.z / finale.Z))
        show.time -= delay

    def _host(self, view: State, seat: Seat) -> Look:
        """A winner, behind the last family that they found."""
        places = next((places for finder, places in reversed(view.kept) if finder == seat), ())
        return members(
            "host", [view.faces[nth] for nth in places], host=partial(figure, self.players[seat], seat)
        )

    def _give_flowers(self, show: Show, sight: Sight[State]) -> None:
        """Everyone is home and thanks her with flowers."""
        finale.dance(show, show.ids("window/"))
        show.sound("bell", delay=0.7)
        finale.spotlight(show, theme.PINK, 0.7)
        self._keep_bright(show, 0.7)
        x, y, width, _ = PLAN["thanked"]
        show.react(
            finale.reveal(show, thanked(self.players[0], width), (x, y), 0.7, z=finale.Z_HERO),
            jump(9, 2),
            1.0,
            1.2,
        )
        guests = [sight.view.faces[places[0]] for _, places in sight.view.kept]
        for nth, spot in enumerate(PLAN.row("guests", len(guests), PLAN["guests/room"].width)):
            guest = member(guests[nth], spot.width * min(1.0, len(SUITS) / len(guests)))
            id = finale.reveal(show, guest, spot.at, 0.8 + 0.06 * nth, z=finale.Z_HERO)
            show.react(id, jump(9, 3), 1.0, 1.2 + 0.05 * nth)
        for nth, name in enumerate(PLAN.names("heart/")):
            finale.reveal(show, PLAN.look(name), PLAN[name].at, 1.1 + 0.2 * nth)
        finale.rise(show, PLAN.look("heart/1"))

    def verdict(self, sight: Sight[State]) -> Text | None:
        """Alone, a full house is praised even if the cup was lost: the keepsake counts the mistakes."""
        return self.won_by if len(self.players) == 1 else super().verdict(sight)

    def record_name(self) -> str:
        return "families" if len(self.players) == 1 else "families/two"

    def prompt(self, sight: Sight[State]) -> Text:
        if sight.view.studying:
            return text("Remember where the cards are!")
        return text("Find the rest of this family.") if sight.view.up else text("Turn a card.")


TABLE = FamiliesTable
