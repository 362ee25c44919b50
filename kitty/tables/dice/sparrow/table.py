"""The sparrow: the die picks a bunch of cherries for your neighbour, or wakes the bird on your own basket."""

from math import copysign

from kitty.core.game import Event, Seat, Sight
from kitty.core.text import Text, text
from kitty.games.dice.sparrow import ROUNDS, SPARROW, Sparrow, State
from kitty.tables import finale
from kitty.tables.dice.rolling import FIELD, SHARED, DiceTable
from kitty.tables.dice.sparrow.baskets import WIDTH, Basket, back, baskets, front, miniature
from kitty.tables.die import face
from kitty.tables.feats import scoring
from kitty.tables.page import BOOKLET, Page
from kitty.tables.props import enliven
from kitty.tables.rebus import THEN
from kitty.tables.scenery import place
from kitty.tables.seats import figure, still_face
from kitty.tables.table import Context
from kitty.ui import bends, theme
from kitty.ui.layout import Layout, Point, spread
from kitty.ui.looks import Art, Look, Panel, disc, group
from kitty.ui.show import Show

PICKER, BOARD = (place("dice/sparrow", name, FIELD) for name in ("picker", "board"))
BUNCHES = {value: place("dice/sparrow", f"bunch/{value}", FIELD) for value in range(SPARROW + 1, 7)}
CHERRY, DOT = 38, 26


def _bunch(value: int) -> list[Point]:
    """Where its cherries hang, under its die."""
    spot, lines = BUNCHES[value], [value] if value < 4 else [(value + 1) // 2, value // 2]
    return [
        (x, spot.y + 6 + 30 * line)
        for line, count in enumerate(lines)
        for x in spread(count, spot.x, CHERRY - 5)
    ]


def _board(left: int) -> Look:
    """A die for each roll to come, after which the cup goes to the fuller basket."""
    done = group(disc(38, theme.GREEN), Art("icons/check", 27, theme.WHITE))
    rolls = [done] * (ROUNDS - left) + [Art("dice/any", 38)] * left
    places = [(x, y) for y in spread(2, 0, 40) for x in spread(ROUNDS // 2, -126, 42)]
    return group(
        Panel(BOARD.width, BOARD.height, theme.CREAM, 24, theme.WOOD, 4, shadow=True),
        *((roll, *at) for roll, at in zip(rolls, places, strict=True)),
        (Panel(3, BOARD.height - 28, theme.SAND, 2), -50, 0),
        (miniature(9, 86), 12, -3),
        (THEN, 82, 0),
        (Art("prizes/cup", 84), 148, 0),
    )


class SparrowTable(DiceTable[Sparrow, State]):
    page = Page(
        credit=BOOKLET,
        rules=(
            text(
                "Everyone rolls six times, in turn. A roll is added to the score of the roller's right-hand neighbour."
            ),
            text(
                "A 1 is the sparrow: it takes a point from the roller instead, even below zero. The highest score wins."
            ),
        ),
    )
    won_by = text("The most cherries wins!")
    feat = scoring(24)

    def __init__(self, game: Sparrow, context: Context) -> None:
        super().__init__(game, context)
        self._baskets = baskets(len(self.players))

    def lay_field(self, layout: Layout, sight: Sight[State]) -> None:
        state = sight.view
        for id in ("prop/sun", "prop/cloud") if len(self.players) > 3 else ():
            del layout.sprites[id], layout.loops[id]
            layout.pokes.pop(id, None)
        for seat in self.game.seats:
            self._lay_basket(layout, sight, seat)
        for value, spot in BUNCHES.items():
            layout.add(f"bunch/{value}/die", face(value, 48), spot.x, spot.y - 38, 3)
            for nth, at in enumerate(_bunch(value)):
                layout.add(f"ripe/{value}/{nth}", Art("sparrow/cherry", CHERRY), *at, 2)
        layout.add("rounds", _board(state.rounds_left), *BOARD.at, 2)
        if sight.turn:
            roller = sight.turn[0]
            layout.add(f"picker/{roller}", figure(self.players[roller], roller, PICKER.width), *PICKER.at, 5)
            self._lay_way(layout, self.game.after(roller, -1))
        self._lay_sparrow(layout, self._baskets[sight.turn[0]] if sight.turn else None)

    def _lay_basket(self, layout: Layout, sight: Sight[State], seat: Seat) -> None:
        basket, score = self._baskets[seat], sight.view.scores[seat]
        x, shape = basket.x, basket.shape
        layout.add(f"handle/{seat}", back(shape.handle), x, basket.rim + 4 - shape.handle / 2, 1)
        for nth, (across, down) in enumerate(shape.heap(max(0, score))):
            cherry = Art("sparrow/cherry", shape.cherry)
            layout.add(f"cherry/{seat}/{nth}", cherry, x + across, basket.rim + down, 10 - down / 100)
        # A crowd has room only for baskets that stand behind their badges.
        height = shape.front + (-4 if len(self.players) <= 4 else 30)
        layout.add(f"basket/{seat}", front(height, self.colour(seat)), x, basket.rim + height / 2, 20)
        self.badge(layout, sight, seat, x, basket.foot, score, WIDTH - 40 if len(self.players) <= 4 else 130)

    def _lay_way(self, layout: Layout, neighbour: Seat) -> None:
        """From the picker's paw to the basket that the cherries will go to."""
        basket, ink = self._baskets[neighbour], self.colour(neighbour)
        way, rise = -basket.inwards, basket.rim - 24 - PICKER.y
        fruit = ((Art("sparrow/cherry", 36), x, -3.0) for x in spread(2, -way * 40, 29))
        owner = still_face(self.players[neighbour], 48), way * 20, -2
        arrow = group(Art("sparrow/arrow", 156, ink, mirror=way < 0), *fruit, owner)
        nudge = bends.now_and_then(bends.dash(way * 12), 3)
        layout.add(f"way/{neighbour}", arrow, PICKER.x + way * 152, PICKER.y, 25, loop=nudge)
        if abs(rise) > 2 * DOT:
            x, count = PICKER.x + way * 226, int(abs(rise) / DOT)
            for nth in range(1, count):
                dot = disc(18, ink, theme.WHITE, 3)
                layout.add(f"way/{neighbour}/{nth}", dot, x, PICKER.y + rise * nth / count, 24)
            head = finale.cut_out(Art("signs/arrow", 60, ink, mirror=way < 0), 4)
            layout.add(f"way/{neighbour}/head", head, x + way * 20, PICKER.y + rise, 25)

    def _lay_sparrow(self, layout: Layout, basket: Basket | None) -> None:
        """It waits for a 1 on the roller's own basket."""
        if basket is None:
            layout.add("sparrow", Art("sparrow/sparrow", 110, shadow=True), PICKER.x - 168, PICKER.y + 52, 30)
        else:
            # In a crowd it keeps to the outer side, clear of the way to the neighbour.
            has_post = len(self.players) == 2
            side, reach = (basket.inwards, 196) if has_post else (-basket.inwards, 84)
            size = min(112, 56 + basket.shape.handle / 3)
            x, feet = basket.x + side * reach, basket.rim + 8 * has_post
            bird = finale.cut_out(Art("sparrow/sparrow", size, mirror=side > 0), 3)
            loot = finale.cut_out(Art("sparrow/cherry", size * 0.32), 3), -side * size * 0.52, -size * 0.02
            sign = face(SPARROW, min(48, size / 2)), side * size * 0.24, -size * 0.3
            layout.add("sparrow", group(bird, loot, sign), x, feet - size * 0.36, 130)
            if has_post:
                layout.add(f"post/{side}", Art("sparrow/post", 68), x - side * 4, feet + 36, 1)
        enliven(layout, "sparrow", "hop", "somersault chirp notes")

    def prompt(self, sight: Sight[State]) -> Text:
        return text("Roll for your neighbour!")

    def perform(self, show: Show, event: Event, before: State, after: State) -> None:
        if event.name in SHARED:
            super().perform(show, event, before, after)
            return
        if event.name == "gave":
            score = before.scores[neighbour := event.args[0]]
            self._give(show, neighbour, score, after.scores[neighbour] - score)
        else:
            self._peck(show, event.seat, before.scores[event.seat])

    def _give(self, show: Show, neighbour: Seat, score: int, value: int) -> None:
        """The bunch under the number falls to the picker, who tosses it on. Another grows."""
        basket, bunch = self._baskets[neighbour], [f"ripe/{value}/{nth}" for nth in range(value)]
        heaped = [f"cherry/{neighbour}/{nth}" for nth in range(score, score + value)]
        show.say(text("A present for {name}!", name=self.name(neighbour)), 0)
        show.pulse(f"bunch/{value}/die", 0.3)
        show.sound("rustle")
        for id, x in zip(bunch, spread(len(bunch), PICKER.x, 24), strict=True):
            show.change(id, 0.35, x=x, y=PICKER.y + 30, z=140, wait=False)
        show.wait(0.45)
        # Those that only make up for a score below zero do not stay.
        for id, landed in zip(bunch, map(show.final.get, heaped), strict=True):
            x, y = landed.at if landed else (basket.x, basket.rim)
            show.change(id, 0.4, arc=90, x=x, y=y)
            show.sound("pick")
            show.remove(id, seconds=0.01, wait=False)
            if landed:
                show.put(landed)
            show.time -= 0.3
        show.wait(0.4)

    def _peck(self, show: Show, seat: Seat, score: int) -> None:
        basket, loot = self._baskets[seat], f"cherry/{seat}/{score - 1}"
        x, y = cherry.at if (cherry := show.sprite(loot)) else (basket.x, basket.rim)
        perch = show.sprite("sparrow") or show.final["sparrow"]
        show.say(text("The sparrow steals a cherry!"), 0)
        show.sound("chirp")
        show.change("sparrow", 0.4, arc=50, x=x + copysign(50, perch.x - basket.x), y=y)
        show.wobble("sparrow", 0.5, 20)
        show.remove(loot, seconds=0.1, wait=False)
        show.sound("whoosh")
        show.change("sparrow", 0.6, arc=70, x=PICKER.x, y=BUNCHES[3].y + 80)

    def finale(self, show: Show, sight: Sight[State]) -> None:
        """The cup lands on the highest heap, and its owner bakes a pie."""
        for seat in finale.winners(sight):
            basket = self._baskets[seat]
            top = min((y for _, y in basket.shape.heap(max(0, sight.view.scores[seat]))), default=0)
            size = max(72, basket.shape.cherry * 2.2)
            finale.reveal(
                show,
                Art("prizes/cup", size),
                (basket.x, max(theme.BAR + size / 2, basket.rim + top - size * 0.6)),
                fall=60,
                z=140,
            )
            finale.dance(show, show.ids(f"cherry/{seat}/"), bends.jump(16), 0.6)
        show.react("sparrow", bends.somersault(40), 0.7)
        trophies = (Art("sparrow/pie", 140), 104, 72), (miniature(12, 116), -112, 62)
        finale.honour(show, sight, self.players, *trophies, delay=1.1)
        finale.rain(show, Art("sparrow/cherry", 46), count=14, delay=0.7)
        show.sound("chirp", delay=1.1)


TABLE = SparrowTable
