"""Perfect order: four shelves of eight, and the card in hand at the side."""

from kitty.core.cards import FACE_DOWN
from kitty.core.game import Event, Sight
from kitty.core.text import Text, text
from kitty.games.patiences.patience import View
from kitty.games.patiences.perfect_order import WIDTH, Shown, row_suits
from kitty.tables.pack import card_id, face, lay_card, slot
from kitty.tables.page import END, Page, Step
from kitty.tables.patiences.patience import MIDDLE, SIDE, PatienceTable
from kitty.ui import theme
from kitty.ui.layout import Layout, Spot
from kitty.ui.looks import Art, disc, group
from kitty.ui.show import Show

CARD, ACROSS, DOWN = 94, 114, 146
HELD = (SIDE, 596)


def _spot(place: int) -> Spot:
    row, column = divmod(place, WIDTH)
    return Spot(MIDDLE + 38 + (column - 3.5) * ACROSS, 409 + (row - 1.5) * DOWN, ACROSS, DOWN)


class PerfectOrderTable(PatienceTable[Shown]):
    scenery = "library"
    page = Page(
        steps=(
            Step(text("Turn any card.")),
            Step(text("Put it in its place, and pick up the card that was there."), "swapped"),
            Step(text("When a card fills the gap, turn any other."), "filled"),
            Step(text("Put them all in order, without turning one that is already in its place!"), END),
        ),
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
        for row, each in row_suits(shown).items():
            look = group(disc(62, theme.WHITE), Art(f"suits/{each}", 40))
            layout.add(f"row/{row}", look, 290, _spot(row * WIDTH).y - 8, 2)
        for place, card in enumerate(shown.grid if sight.view.shuffled else ()):
            at = _spot(place).at
            if card is None or card == FACE_DOWN:
                layout.add(
                    f"place/{place}", face(None, CARD) if card else slot(CARD), *at, 10, loose=bool(card)
                )
            else:
                lay_card(layout, card, *at, 10, CARD, 12 * (place == shown.culprit))
        layout.add("hand", slot(140), *HELD)
        if shown.held:
            lay_card(layout, shown.held, *HELD, 40, 140)
        for move in sight.moves:
            if shown.held:
                layout.drag(card_id(shown.held), _spot(move[1]), move)
            layout.press(f"place/{move[1]}", move)

    def prompt(self, sight: Sight[View[Shown]]) -> Text:
        if not sight.view.shown.held:
            return text("Turn any card.")
        return (
            text("Choose a row for this suit.")
            if len(sight.moves) > 1
            else text("Put the card in its place.")
        )

    def act_out(self, show: Show, event: Event, before: Shown, after: Shown) -> None:
        if event.name != "filled":
            show.become(f"place/{event.args[1]}", card_id(event.args[0]))
        show.settle(*show.ids("card/"), seconds=0.35, sound="drop" if event.name == "filled" else "flip")
        if after.culprit is not None:
            show.sound("bad")
            show.wobble(card_id(after.grid[after.culprit] or ""), 0.9)


TABLE = PerfectOrderTable
