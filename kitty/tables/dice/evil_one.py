"""The wicked 1: five toadstools through a wood, a heap of sweets, and an imp that comes after them."""

from dataclasses import replace
from functools import partial

from kitty.core.game import Event, Seat, Sight
from kitty.core.text import Text, text
from kitty.games.dice.evil_one import ROLLS, TURNS, Dare, DareState, EvilOne, State
from kitty.games.dice.rolling import STOP
from kitty.tables import finale, pieces
from kitty.tables.dice.rolling import SHARED, STOP_RED, TRAY, DiceTable, lay_choice
from kitty.tables.die import face
from kitty.tables.feats import scoring
from kitty.tables.moments import close_up, in_a_halo
from kitty.tables.pack import sweep
from kitty.tables.page import BOOKLET, Page
from kitty.tables.plan import Plan
from kitty.tables.seats import figure
from kitty.ui import bends, theme
from kitty.ui.layout import Layout, Point, Spot, spread
from kitty.ui.looks import group
from kitty.ui.show import Show
from kitty.ui.svg import mix

PLAN = Plan("dice/evil-one")
GLADES = Spot(506, 468, 988, 460)
GROWTH = 0.12
"""By how much the imp swells with each handful of sweets that it could have."""
JARFUL = 30
Either = State | DareState


class EvilOneTable(DiceTable[EvilOne | Dare, Either]):
    page = Page(
        pieces=(pieces.DIE, pieces.PENCIL),
        credit=BOOKLET,
        rules=(
            text("Each player has one turn of five rolls, and adds them up."),
            text("A 1 ends the turn at once and adds nothing: 4, 5, 1 scores 9. The higher total wins."),
        ),
        variants={
            "dare/true": text(
                "In the daring game, each has three turns. After any roll you may stop and keep that turn's points, and a 1 loses them."
            ),
        },
    )
    won_by = text("The most points wins!")
    feat = scoring(20)
    die_place = TRAY.x, TRAY.y - 36

    def _glade(self, seat: Seat) -> Plan:
        """Between three or four, the things in it are smaller but as far apart."""
        step = GLADES.height / len(self.players)
        at = GLADES.x, spread(len(self.players), GLADES.y, step)[seat]
        return PLAN.over("glade", at, step / PLAN["glade"].height, seat)

    def _stone(self, seat: Seat, place: int, name: str = "stone") -> Point:
        return PLAN.row("stone", ROLLS)[place].x, self._glade(seat)[name].y

    def lay_field(self, layout: Layout, sight: Sight[Either]) -> None:
        view = sight.view
        for seat, rolls in enumerate(view.rolls):
            glade, ink = self._glade(seat), self.colour(seat)
            path = glade.lay(layout, "path")
            layout.sprites[path] = layout.sprites[path]._replace(look=PLAN.look("path"), stretch=glade.zoom)
            self._lay_player(layout, sight, seat)
            is_at_stake = isinstance(view, State) or (seat in sight.turn and 1 not in rolls)
            for place in range(ROLLS):
                glade.copy(layout, "stone", place, self._stone(seat, place), mix(ink, theme.WHITE, 0.2))
            for place, roll in enumerate(rolls):
                at = self._stone(seat, place, "rolled")
                glade.put(layout, "rolled", partial(face, roll), f"rolled/{seat}/{place}", at)
                (x, y), (across, down) = self._stone(seat, place, "sweet"), glade.step("sweet")
                for sweet in range(roll if roll > 1 and is_at_stake else 0):
                    layer, nth = divmod(sweet, 3)
                    at = spread(min(3, roll - 3 * layer), x, across)[nth], y + down * layer
                    glade.copy(layout, "sweet", f"{place}/{sweet}", at)
        if STOP in sight.moves:
            lay_choice(layout, "stop", "signs/stop", STOP_RED, text("Stop here"), PLAN["stop"].at, STOP)
        at, size = PLAN["lair"].at, 1.0
        for seat in sight.turn:
            at, size = (PLAN["imp"].x, self._glade(seat)["imp"].y), 1 + GROWTH * len(view.rolls[seat])
        PLAN.put(layout, "imp", replace(PLAN, zoom=size).look("imp"), at=at)

    def _lay_player(self, layout: Layout, sight: Sight[Either], seat: Seat) -> None:
        view, glade, ink = sight.view, self._glade(seat), self.colour(seat)
        if glade.zoom == 1:
            glade.put(layout, "figure", partial(figure, self.players[seat], seat))
            plate = glade.look("plate", ink, name=self.name(seat), points=view.points(seat))
            layout.seats[seat] = glade.put(layout, "plate", plate, f"badge/{seat}")
        else:
            self.badge_at(layout, sight, seat, PLAN["badge"]._replace(y=glade["badge"].y), view.points(seat))
        if isinstance(view, DareState) and not self.shows_sums:
            self._lay_heap(layout, seat, sum(view.kept[seat]))
        elif isinstance(view, DareState) and glade.zoom == 1:
            baskets = PLAN.over("basket", (PLAN["basket"].x, glade["glade"].y), 1.0, seat)
            for turn, spot in enumerate(baskets.row("basket", TURNS)):
                kept = {"points": view.kept[seat][turn]} if turn < len(view.kept[seat]) else {}
                baskets.copy(layout, "basket", turn, spot.at, ink, **kept)

    def _lay_heap(self, layout: Layout, seat: Seat, sweets: int) -> None:
        """For someone who can't read a number, all that she has kept, in a jar."""
        glade = self._glade(seat)
        beside_the_badge = (
            PLAN["badge"].x + PLAN["badge"].width / 2 + PLAN["jar"].width * glade.zoom / 2
        ) * (glade.zoom < 1)
        jar = PLAN.over("jar", (max(PLAN["jar"].x, beside_the_badge), glade["jar"].y), glade.zoom, seat)
        (x, y), sweet, (across, up) = jar["jar"].at, jar["kept"], jar.step("kept")
        # A jar that is nearly full packs them closer.
        up *= min(1.0, JARFUL / max(1, sweets))
        places = ((sweet.x + across * (nth % 3), sweet.y + up * (nth // 3)) for nth in range(sweets))
        heap = [(jar.look("kept"), at[0] - x, at[1] - y) for at in places]
        jar.put(layout, "jar", group(jar.look("jar", self.colour(seat)), *heap))

    def prompt(self, sight: Sight[Either]) -> Text:
        view = sight.view
        if STOP in sight.moves:
            return text("Roll again, or touch the hand to keep your sweets!")
        return text("Roll again!") if view.rolls[view.seat] else text("Roll the die!")

    def perform(self, show: Show, event: Event, before: Either, after: Either) -> None:
        if event.name in SHARED:
            super().perform(show, event, before, after)
            return
        seat, imp = event.seat, show.sprite("imp") or show.final["imp"]
        place = len(before.rolls[seat])
        sweets = [id for id in show.ids(f"sweet/{seat}/") if id not in show.final]
        if event.name == "kept":
            turn = len(before.kept[seat]) if isinstance(before, DareState) else 0
            basket = f"basket/{seat}/{turn}" if self.shows_sums else f"jar/{seat}"
            basket = basket if basket in show.final else show.layout.seats[seat]
            show.react("imp", bends.dash(-GLADES.width / 2), 0.9)
            show.sound("croak", delay=0.3)
            sweep(show, sweets, show.final[basket].at)
            show.settle(basket, sound="good")
            return
        show.settle(f"rolled/{seat}/{place}", origin=show.final["die"].at, sound="drop")
        if event.name == "wicked":
            show.say(text("The wicked 1! That turn is over."), 0)
            show.sound("bad")
            for id in sweets:
                show.remove(id, finale.CENTRE, 0.5, wait=False)
            for bite in (0.5, 0.9):
                show.sound("munch", delay=bite)
            show.change("imp", 0, alpha=0)
            close_up(show, in_a_halo(PLAN.look("feast"), theme.PLUM), imp.at, show.final["imp"].at, 1.5)
            show.put(show.final["imp"])
        else:
            fresh = [id for id in show.final if id.startswith(f"sweet/{seat}/{place}/")]
            show.settle(*fresh, origin=self._stone(seat, place), gap=0.05, sound="pick")
            show.react(
                "imp", bends.dash(0.8 * (self._stone(seat, place)[0] - imp.x) + imp.look.size[0] / 4), 0.9
            )

    def finale(self, show: Show, sight: Sight[Either]) -> None:
        """The imp hides, and it rains sweets."""
        show.react("imp", bends.hide, 2.4)
        for seat in finale.winners(sight):
            finale.dance(show, [f"figure/{seat}", *show.ids(f"sweet/{seat}/")])
        finale.honour(show, sight, self.players, *PLAN.parts("trophy/", "hero"))
        finale.rain(show, PLAN.look("sweet"))
        show.sound("croak", delay=0.8)


TABLE = EvilOneTable
