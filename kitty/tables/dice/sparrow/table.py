"""The sparrow: the die picks a bunch of cherries for your neighbour, or wakes the bird on your own basket."""

from functools import partial
from math import copysign

from kitty.core.game import Event, Seat, Sight
from kitty.core.text import Text, text
from kitty.games.dice.sparrow import ROUNDS, SPARROW, Sparrow, State
from kitty.tables import finale, pieces
from kitty.tables.dice.rolling import FIELD, SHARED, DiceTable
from kitty.tables.dice.sparrow.baskets import Basket, back, baskets, front, miniature
from kitty.tables.die import face
from kitty.tables.feats import scoring
from kitty.tables.page import BOOKLET, Page
from kitty.tables.plan import Plan
from kitty.tables.props import enliven
from kitty.tables.scenery import place
from kitty.tables.seats import BADGE_HEIGHT, figure, still_face
from kitty.tables.table import Context
from kitty.ui import bends, theme
from kitty.ui.layout import Layout, Point, spread
from kitty.ui.looks import Art, Look, group
from kitty.ui.show import Show

PLAN = Plan("dice/sparrow")
PICKER = place("dice/sparrow", "picker", FIELD)
BUNCHES = {value: place("dice/sparrow", f"bunch/{value}", FIELD) for value in range(SPARROW + 1, 7)}
DOT, TOSS = 26, 90


def _bunch(value: int) -> list[Point]:
    """Where its cherries hang, under its die."""
    bunch, lines = (
        PLAN.over("bunch", BUNCHES[value].at),
        [value] if value < 4 else [(value + 1) // 2, value // 2],
    )
    (x, y), (across, down) = bunch["ripe"].at, bunch.step("ripe")
    return [(each, y + down * line) for line, count in enumerate(lines) for each in spread(count, x, across)]


def _rounds(left: int) -> Look:
    """A die for each roll to come."""
    rolls = [PLAN.look("done")] * (ROUNDS - left) + [Art("dice/any", PLAN["done"].width)] * left
    return PLAN.look("rounds", None, **{f"roll{nth}": roll for nth, roll in enumerate(rolls)})


class SparrowTable(DiceTable[Sparrow, State]):
    page = Page(
        pieces=(pieces.DIE, pieces.PENCIL),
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
            PLAN.over("bunch", spot.at).put(layout, "bunch/die", partial(face, value), f"bunch/{value}/die")
            for nth, at in enumerate(_bunch(value)):
                PLAN.copy(layout, "ripe", f"{value}/{nth}", at)
        PLAN.put(layout, "rounds", _rounds(state.rounds_left))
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
            layout.add(
                f"cherry/{seat}/{nth}",
                cherry,
                x + across,
                basket.rim + down,
                theme.Z_PIECE - down / FIELD.height,
            )
        # A crowd has room only for baskets that stand behind their badges.
        is_roomy = len(self.players) <= 4
        height = shape.front + (-4 if is_roomy else BADGE_HEIGHT / 2)
        layout.add(
            f"basket/{seat}", front(height, self.colour(seat)), x, basket.rim + height / 2, 2 * theme.Z_PIECE
        )
        self.badge(
            layout,
            sight,
            seat,
            x,
            basket.foot,
            score,
            PLAN["badge/roomy" if is_roomy else "badge/crowded"].width,
        )

    def _lay_way(self, layout: Layout, neighbour: Seat) -> None:
        """From the picker's paw to the basket that the cherries will go to."""
        basket, ink = self._baskets[neighbour], self.colour(neighbour)
        own = PLAN.over("picker", PICKER.at, owner=neighbour, mirror=basket.inwards > 0)
        arrow = own.look("way", ink, owner=partial(still_face, self.players[neighbour]))
        own.put(layout, "way", arrow, loop=bends.now_and_then(bends.dash(own.way * DOT / 2), 3))
        if abs(rise := basket.rim - DOT - PICKER.y) > 2 * DOT:
            for nth in range(1, count := int(abs(rise) / DOT)):
                own.copy(layout, "dot", nth, (own["dot"].x, PICKER.y + rise * nth / count), ink)
            own.put(
                layout, "head", finale.cut_out(own.look("head", ink), 4), at=(own["head"].x, PICKER.y + rise)
            )

    def _lay_sparrow(self, layout: Layout, basket: Basket | None) -> None:
        """It waits for a 1 on the roller's own basket. In a crowd it keeps clear of the way to the neighbour."""
        if basket is None:
            PLAN.over("picker", PICKER.at).put(layout, "idle", PLAN.look("idle"), "sparrow")
        else:
            own = PLAN.over("rim", (basket.x, basket.rim), owner=basket.inwards, mirror=basket.inwards < 0)
            perch = "perch/post" if len(self.players) == 2 else "perch/crowd"
            x, feet, widest, _ = own[perch]
            side, size = copysign(1, x - basket.x), min(widest, widest / 2 + basket.shape.handle / 3)
            bird = finale.cut_out(Art("sparrow/sparrow", size, mirror=side > 0), 3)
            sign = face(SPARROW, size * 0.44), side * size * 0.24, -size * 0.3
            own.put(layout, perch, group(bird, sign), "sparrow", (x, feet - size * 0.36))
            if len(self.players) == 2:
                own.lay(layout, "post")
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
        for id, (x, y, _, _) in zip(
            bunch, PLAN.over("picker", PICKER.at).row("paws", len(bunch)), strict=True
        ):
            show.change(id, 0.35, x=x, y=y, z=theme.Z_DIE, wait=False)
        show.wait(0.45)
        # Those that only make up for a score below zero do not stay.
        for id, landed in zip(bunch, map(show.final.get, heaped), strict=True):
            x, y = landed.at if landed else (basket.x, basket.rim)
            show.change(id, 0.4, arc=TOSS, x=x, y=y)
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
        show.change("sparrow", 0.4, arc=TOSS / 2, x=x + copysign(2 * DOT, perch.x - basket.x), y=y)
        show.wobble("sparrow", 0.5)
        show.remove(loot, seconds=0.1, wait=False)
        show.sound("whoosh")
        show.change("sparrow", 0.6, arc=TOSS, x=PICKER.x, y=BUNCHES[3].y + TOSS)

    def finale(self, show: Show, sight: Sight[State]) -> None:
        """The cup lands on the highest heap, and its owner bakes a pie."""
        for seat in finale.winners(sight):
            basket = self._baskets[seat]
            top = min((y for _, y in basket.shape.heap(max(0, sight.view.scores[seat]))), default=0)
            cup = PLAN.look("cup")
            at = basket.x, max(theme.BAR + cup.size[1] / 2, basket.rim + top - cup.size[1] * 0.6)
            finale.reveal(show, cup, at, fall=TOSS, z=PLAN.z("cup"))
            finale.dance(show, show.ids(f"cherry/{seat}/"), seconds=0.6)
        show.react("sparrow", bends.twirl, 0.7)
        ((_, across, down),) = PLAN.parts("basket", "hero")
        trophies = *PLAN.parts("trophy/", "hero"), (miniature(PLAN["basket"].width), across, down)
        finale.honour(show, sight, self.players, *trophies, delay=1.1)
        finale.rain(show, PLAN.look("ripe"), delay=0.7)
        show.sound("chirp", delay=1.1)


TABLE = SparrowTable
