"""King and queen: eight cards, three cuts, and four weddings."""

from collections.abc import Sequence
from random import Random
from typing import ClassVar

from kitty.core.cards import suit
from kitty.core.game import Event, Move, Sight
from kitty.core.text import Text, text
from kitty.games.magic.king_and_queen import COUPLES, CUTS, EIGHT, FOUR, KINGS, LEFT, LOOSE, QUEENS, RIGHT
from kitty.games.magic.trick import FRAME, View
from kitty.tables import pieces
from kitty.tables.magic import business, cues
from kitty.tables.magic.code import Code
from kitty.tables.magic.film import Shot
from kitty.tables.magic.king_and_queen.film import shots
from kitty.tables.magic.school import SUIT_KEYS
from kitty.tables.magic.theatre import (
    MIDDLE,
    TABLE_Y,
    THEATRE,
    Z_ROOM,
    Place,
    chip,
    row,
    sign,
    single,
)
from kitty.tables.magic.trick import BY_CANDLES, Patter, TrickTable
from kitty.tables.pack import card_id, face, slot
from kitty.tables.page import BOOKLET, Page
from kitty.tables.plan import Plan
from kitty.ui import theme
from kitty.ui.layout import Layout
from kitty.ui.looks import Art, group
from kitty.ui.particles import scatter
from kitty.ui.show import Show

PLAN = Plan("magic/king-and-queen")
COUPLE_XS = [spot.x for spot in PLAN.row("couples", FOUR)]
HEAPS = {KINGS: ("kings", "HCSD"), QUEENS: ("queens", "DSHC"), LOOSE: ("loose", "CHDS")}
"""Where each lies, and in which order of suits. A heap does not show the order that it will be picked up in."""
CUT = sign("check", theme.GREEN, PLAN["cuts"].width)
TILTS = (-9, 4, -4, 9)


class KingAndQueenTable(TrickTable):
    plan = PLAN
    page = Page(
        pieces=(pieces.cards(8),),
        credit=BOOKLET,
        rules=(
            text(
                "The four kings make one pile and the four queens another. A volunteer puts one on the other and cuts three times."
            ),
            text(
                "Behind their back, the magician then brings out the king and queen of each suit together. The secret is taught in the Learn mode."
            ),
        ),
    )
    keys = SUIT_KEYS
    cloth = "#7A4FB5"
    tribute = (Art("friends/tulip", 60), Art("icons/heart", 30, theme.PINK))
    lines: ClassVar = {
        "eyes-shut": Patter(
            text("And now… magic!"), text("Welcome to the royal ball!"), button=text("I'm ready")
        ),
        "prepare": Patter(
            text("Invite the queens to the ball."),
            text("Welcome to the royal ball!"),
            text(
                "Touch the queen of the lowest tassel. That puts the queens in the kings' order, which our stage then hides."
            ),
        ),
        "stack": Patter(
            text("Which pile goes on top?"),
            text("Here are four kings and four queens. Put one pile on the other."),
            text("Whichever pile goes on top, each king is four cards away from his queen."),
        ),
        "cut": Patter(
            text("Touch a card to cut there."),
            text("Cut three times, wherever you like."),
            text("Watch the couples: a cut never changes that. They stay four apart."),
        ),
        "split": Patter(
            text("Take the pack behind your back."),
            text("Now I take them behind my back."),
            text("Behind your back, the cards get muddled. The candles will find them for you."),
            text("Behind my back"),
            cues.behind,
        ),
        "bring": Patter(
            text("Pick the dancers, two by two."), text("Kings and queens, find each other!"), BY_CANDLES
        ),
        "show": Patter(
            text("Now turn the couples over."), text("Abracadabra…"), None, text("Abracadabra!"), cues.wand
        ),
    }
    tip = text("The lowest tassel tells you which queen. The candles tell you which dancer.")
    real_pack = (
        text("In secret, put the kings and the queens in the same order of suits."),
        text("Have a friend stack the two piles and cut three times. No shuffling!"),
        text("Behind your back, hold four cards in each hand. Bring out the two bottom cards, four times."),
    )

    def film(self) -> Sequence[Shot]:
        return shots(self.real_pack)

    def _dancers(self, view: View) -> list[tuple[int, int]]:
        """The cards of both hands, as a pile and a place, in the muddle in which they come round to the front."""
        cards = [(pile, n) for pile in (LEFT, RIGHT) for n in range(len(view.piles[pile] or ()))]
        return Random(f"{view.count} {self.record.played}").sample(cards, len(cards))

    def code(self, view: View) -> Code:
        hand = LEFT + view.count % 2
        if view.act == "prepare":
            return Code(suit=suit((view.piles[KINGS] or ())[len(view.piles[QUEENS] or ())] or "??"))
        if view.act == "bring" and (cards := view.piles[hand]):
            return Code(self._dancers(view).index((hand, len(cards) - 1)) + 1)
        return Code()

    def slip(self, before: View, after: View) -> Text:
        return BY_CANDLES if before.act == "bring" else text("Look for the tassel that hangs lowest.")

    def places(self, view: View, pile: int, count: int) -> list[Place]:
        cards = view.piles[pile] or ()
        if pile in HEAPS:
            name, order = HEAPS[pile]
            fan = row(PLAN, "invited" if pile == QUEENS and view.act != "stack" else name, FOUR)
            nths = (
                range(count)
                if view.lesson and pile != LOOSE
                else [order.index(suit(card or "??")) for card in cards]
            )
            return [fan[nth]._replace(angle=TILTS[nth] * (pile != LOOSE)) for nth in nths]
        if pile == EIGHT:
            return row(PLAN, "eight", count)
        if pile in (LEFT, RIGHT):
            dancers = self._dancers(view)
            floor = row(PLAN, "floor", len(dancers))
            return [floor[dancers.index((pile, n))] for n in range(count)] if self.game.has_choices else []
        name = "couples/waiting" if view.act == "bring" and self.game.has_choices else "couples/shown"
        pairs = [Place(*place[:3]) for x in COUPLE_XS for place in row(PLAN, name, 2, (x, PLAN[name].y))]
        return pairs[:count][::-1]

    def dress(self, layout: Layout, sight: Sight[View]) -> None:
        view = sight.view
        if view.act == "prepare":
            for nth, place in enumerate(row(PLAN, "invited", FOUR)):
                layout.add(
                    f"guest/{nth}",
                    group(slot(place.width), Art("icons/crown", 40, theme.WHITE)),
                    *place[:2],
                    Z_ROOM,
                )
        elif view.act == "cut":
            for nth, spot in enumerate(PLAN.row("cuts", CUTS)):
                look = CUT if nth < view.count else chip(nth + 1, theme.CREAM, spot.width)
                PLAN.put(layout, "cuts", look, f"cuts/{nth}", spot.at)
        elif view.act == "bring":
            for index, place in enumerate(self.places(view, COUPLES, 2 * FOUR)):
                layout.add(
                    f"couple/place/{index}",
                    group(slot(place.width), Art("icons/heart", 44, theme.BLUSH)),
                    place.x,
                    place.y,
                    Z_ROOM,
                )
            if view.lesson:
                floor = [
                    p for pile in (LEFT, RIGHT) for p in self.places(view, pile, len(view.piles[pile] or ()))
                ]
                self.count_along(layout, floor, self.code(view).candles or 0)
            if not self.game.has_choices:
                x, y, _, z, _ = single(THEATRE, "behind")
                for hand in (business.LEFT, business.RIGHT):
                    layout.sprites[hand] = layout.sprites[hand]._replace(x=x, y=y, z=z)
        elif view.act in FRAME:
            cards = [card for card in reversed(view.piles[COUPLES] or ()) if card]
            for nth, (x, one, other) in enumerate(zip(COUPLE_XS, cards[::2], cards[1::2], strict=False)):
                look = (
                    sign("heart", theme.BERRY, 64)
                    if suit(one) == suit(other)
                    else sign("cross", theme.PLUM, 56)
                )
                PLAN.put(layout, "couples", look, f"couple/{nth}", (x, PLAN["couples"].y))

    def lay(self, layout: Layout, sight: Sight[View]) -> None:
        """All the dancers look alike and can be touched. One of the other hand counts as the top card of this one."""
        super().lay(layout, sight)
        view = sight.view
        if view.act == "bring" and sight.moves and not view.lesson:
            for id in self.ids_of(view, RIGHT - view.count % 2):
                layout.press(id, sight.moves[0])

    def handle(self, layout: Layout, view: View, move: Move) -> str:
        verb, which = move
        if verb == "prepare":
            return card_id(which)
        if verb == "stack":
            return PLAN.put(layout, "heap", PLAN.look("heap"), f"heap/{which}", PLAN[HEAPS[which][0]].at)
        return self.card_at(view, EIGHT if verb == "cut" else LEFT + view.count % 2, which)

    def perform(self, show: Show, event: Event, before: View, after: View) -> None:
        super().perform(show, event, before, after)
        match event.name:
            case "prepare":
                business.carry(show, self.ids_of(after, QUEENS)[-1:], sound="hop")
            case "stack":
                self._stack(show, event, before, after)
            case "cut":
                self.cut(show, event, before, EIGHT)
                show.change(f"cuts/{before.count}", 0, look=CUT)
                for id in show.ids("back/"):
                    show.put(show.final[id])
            case "split":
                for id in self.ids_of(before, EIGHT):
                    show.change(id, wait=False, x=MIDDLE, y=TABLE_Y)
                show.wait(0.35)
                business.behind_the_back(show, self.ids_of(before, EIGHT))
                if dancers := [
                    id for pile in (LEFT, RIGHT) for id in self.ids_of(after, pile) if id in show.final
                ]:
                    business.from_behind(show, dancers)
            case "bring":
                self._bring(show, event, before, after)
            case "show":
                self._wed(show, before, after)

    def _stack(self, show: Show, event: Event, before: View, after: View) -> None:
        top = event.args[0]
        self.touch(show, event, PLAN[HEAPS[top][0]].at, (MIDDLE, TABLE_Y))
        order = [id for pile in (top, 1 - top) for id in self.ids_of(before, pile)]
        for depth, id in enumerate(order):
            show.change(
                id,
                0.4,
                wait=False,
                x=MIDDLE,
                y=TABLE_Y,
                angle=0,
                look=face(None, PLAN["eight"].width),
                z=50 - depth,
            )
        show.sound("sweep")
        show.wait(0.7)
        for old, new in zip(order, self.ids_of(after, EIGHT), strict=True):
            show.become(old, new)
        self.bring(show, gap=0.06)

    def _bring(self, show: Show, event: Event, before: View, after: View) -> None:
        brought = self.card_at(after, COUPLES, 0)
        if not self.game.has_choices:
            business.from_behind(show, [brought], business.RIGHT if before.count % 2 else business.LEFT, 0.3)
            return
        if event.secret and before.piles[LEFT] is not None:
            hand = LEFT + before.count % 2
            show.become(self.card_at(before, hand, event.secret[0]), brought)
            for place in reversed(range(event.secret[0])):
                show.become(self.card_at(before, hand, place), self.card_at(after, hand, place))
        business.carry(show, [brought], 0.3, "hop")

    def _wed(self, show: Show, before: View, after: View) -> None:
        business.drum_roll(show, [(x, TABLE_Y) for x in COUPLE_XS[::-1]])
        for nth, x in enumerate(COUPLE_XS):
            business.reach(show, (x, TABLE_Y - 50), hand=business.RIGHT)
            for place in (7 - 2 * nth, 6 - 2 * nth):
                show.become(self.card_at(before, COUPLES, place), self.card_at(after, COUPLES, place))
                show.settle(self.card_at(after, COUPLES, place), sound="flip")
            show.settle(f"couple/{nth}", wait=False)
            if not after.failed:
                show.sound("bell")
                show.stir(scatter((x, TABLE_Y), Art("icons/heart", 30, theme.PINK), 130, 8))
            show.wait(0.3)


TABLE = KingAndQueenTable
