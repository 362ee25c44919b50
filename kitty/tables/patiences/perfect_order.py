"""Perfect order: four shelves of eight, and the card in hand at the side."""

from functools import partial

from kitty.core.cards import FACE_DOWN, PACK, RANKS, SUITS, rank
from kitty.core.game import Event, Sight
from kitty.core.text import Text, text
from kitty.games.glow import has_glow
from kitty.games.patiences.patience import View
from kitty.games.patiences.perfect_order import WIDTH, Shown, row_suits
from kitty.tables import finale, pieces
from kitty.tables.feats import has_won
from kitty.tables.pack import card_id, face, lay_card, rank_face, slot
from kitty.tables.page import BOOKLET, Page
from kitty.tables.patiences.patience import PatienceTable
from kitty.tables.plan import Plan
from kitty.tables.seats import figure
from kitty.ui.bends import swell, wiggle
from kitty.ui.layout import Layout, Spot
from kitty.ui.looks import Art
from kitty.ui.show import Show

PLAN = Plan("patiences/perfect-order")
ASKEW = 12


def _spot(place: int) -> Spot:
    return PLAN.cell("cell", place)


class PerfectOrderTable(PatienceTable[Shown]):
    scenery = "library"
    page = Page(
        pieces=(pieces.cards(),),
        credit=BOOKLET,
        rules=(
            text(
                "The pack lies face down in four rows of eight. Each suit must end in a row, from the 7 to the ace."
            ),
            text(
                "Turn any card and put it in its place, lifting the card that lies there and placing that one next. When a card fills the gap, turn any other."
            ),
            text("Turning a card that is already in its place loses. Placing them all wins."),
        ),
        rulings=(text("You give a suit any free row when its first card appears, even the row that loses."),),
    )

    def lay_cards(self, layout: Layout, sight: Sight[View[Shown]]) -> None:
        shown = sight.view.shown
        for column, each in enumerate(RANKS):
            PLAN.put(
                layout,
                "heading",
                partial(rank_face, each),
                f"heading/{each}",
                (_spot(column).x, PLAN["heading"].y),
            )
        for row in range(len(SUITS)):
            given = row_suits(shown).get(row)
            PLAN.copy(
                layout,
                "row",
                row,
                (PLAN["row"].x, _spot(row * WIDTH).y),
                suit=partial(Art, f"suits/{given}") if given else "?",
            )
        PLAN.put(layout, "librarian", partial(figure, self.players[0], 0))
        for place, card in enumerate(shown.grid if sight.view.shuffled else ()):
            at, width, z = _spot(place).at, PLAN["card"].width, PLAN.z("card")
            if card is None or card == FACE_DOWN:
                layout.add(f"place/{place}", face(None, width) if card else slot(width), *at, z, loose=True)
            else:
                lay_card(layout, card, *at, z, width, ASKEW * (place == shown.culprit))
        PLAN.lay(layout, "hand", slot=slot)
        if shown.held:
            lay_card(layout, shown.held, *PLAN["held"].at, PLAN.z("held"), PLAN["held"].width)
        for move in sight.moves:
            if shown.held:
                layout.drag(card_id(shown.held), _spot(move[1]), move)
            layout.press(f"place/{move[1]}", move)
        self.shade(
            layout,
            (f"place/{place}" for place, card in enumerate(shown.grid) if card == FACE_DOWN and sight.moves),
        )

    def prompt(self, sight: Sight[View[Shown]]) -> Text:
        if not has_glow(self.game.setup):
            return super().prompt(sight)
        if not sight.view.shown.held:
            return text("Turn any card.")
        return (
            text("Choose a row for this colour.")
            if len(sight.moves) > 1
            else text("Put the card in its place.")
        )

    def perform(self, show: Show, event: Event, before: View[Shown], after: View[Shown]) -> None:
        if event.name == "shuffled":
            super().perform(show, event, before, after)
            return
        if event.name != "filled":
            show.become(f"place/{event.args[1]}", card_id(event.args[0]))
        show.settle(*show.ids("card/"), seconds=0.35, sound="drop" if event.name == "filled" else "flip")
        if before.shown.held:
            for id in (f"heading/{rank(before.shown.held)}", f"row/{event.args[-1] // WIDTH}"):
                show.react(id, swell(0.3))
        if after.shown.culprit is not None:
            show.sound("bad")
            show.wobble(card_id(after.shown.grid[after.shown.culprit] or ""), 0.9)

    def progress(self, view: View[Shown]) -> tuple[int, int]:
        return len(PACK) - view.stock - (view.shown.culprit is not None), len(PACK)

    def finale(self, show: Show, sight: Sight[View[Shown]]) -> None:
        show.sound("hoot")
        if has_won(sight, 0):
            finale.tour(show, "prop/owl", [PLAN[name].at for name in PLAN.names("tour/")], hops=5)
        finale.dance(show, show.ids("place/") or show.ids("heading/"), wiggle(8))
        super().finale(show, sight)


TABLE = PerfectOrderTable
