"""Eight hearts: each three is turned large in the greenhouse, and a flower opens for each heart."""

from dataclasses import replace
from functools import partial

from kitty.core.cards import PACK, RANKS, Card, Cards, suit
from kitty.core.game import Event, Move, Sight
from kitty.core.text import Text, text
from kitty.games.glow import has_glow
from kitty.games.patiences.eight_hearts import FIRST_PACKET, Shown, hearts
from kitty.games.patiences.patience import TURN, View
from kitty.tables import finale, pieces
from kitty.tables.asking import PATIENCE, LastMove, Question
from kitty.tables.feats import has_won
from kitty.tables.moments import close_up, flight, in_a_halo
from kitty.tables.pack import card_id, face, lay_card, lay_pile, sweep
from kitty.tables.page import BOOKLET, Page
from kitty.tables.patiences.patience import WINNABLE, PatienceTable
from kitty.tables.plan import Plan
from kitty.tables.props import BITS
from kitty.tables.seats import figure
from kitty.ui import theme
from kitty.ui.bends import sway, wiggle
from kitty.ui.layout import Layout, Point, Press, Sprite, spread
from kitty.ui.looks import Art
from kitty.ui.particles import scatter
from kitty.ui.show import Show

PLAN = Plan("patiences/eight-hearts")


class EightHeartsTable(PatienceTable[Shown]):
    scenery = "heart-garden"
    stock = PLAN["stock"]
    _picked: Card | None = None
    """The heart that she has just found."""
    page = Page(
        pieces=(pieces.cards(),),
        credit=BOOKLET,
        rules=(
            text(
                "Cut the pack into 15 and 17 cards. Turn the 15 in threes, then four threes from the other packet."
            ),
            text(
                "A three with a heart stays on the table, and the others are put away. All eight hearts on the table wins."
            ),
            WINNABLE,
        ),
    )

    def lay_cards(self, layout: Layout, sight: Sight[View[Shown]]) -> None:
        view, shown = sight.view, sight.view.shown
        second = min(view.stock, len(PACK) - FIRST_PACKET) if shown.cut else 0
        first = view.stock - second
        # The second packet waits outside, and comes in when the first has run out.
        waiting = PLAN["second"] if first else self.stock
        tops = [
            lay_pile(layout, "stock", first, *self.stock.at, self.stock.width),
            lay_pile(layout, "second", second, *waiting.at, waiting.width) if shown.cut else None,
        ]
        for top in filter(None, tops):
            layout.sprites[top] = layout.sprites[top]._replace(loose=top == next(filter(None, tops)))
        PLAN.lay(layout, "basket")
        for nth, x in enumerate(spread(len(shown.away) // 3, PLAN["away"].x, PLAN["away"].width / 4)):
            PLAN.put(layout, "away", partial(face, None), f"away/{nth}", (x, PLAN["away"].y))
        self._lay_threes(layout, sight)
        self._lay_flowers(layout, len(hearts(sum(shown.threes, ()))) - len(self._sought))
        PLAN.put(layout, "gardener", partial(figure, self.players[0], 0))
        if self.is_asking:
            right = {card_id(card): partial(self._find, card) for card in self._sought}
            self.offer_to_find(
                layout, 0, right, (card_id(card) for card in shown.threes[-1] if suit(card) != "H")
            )
        for move in () if self.is_asking else sight.moves:
            ids = (
                [*map(card_id, shown.threes[-1]), "basket"]
                if move == ("remove",)
                else [next(filter(None, tops))]
            )
            for id in ids:
                layout.offer(Press(id, move, throw=id != "basket"))

    def _lay_threes(self, layout: Layout, sight: Sight[View[Shown]]) -> None:
        """The one that has just been turned is large, and the others stand on the shelf with their hearts in front."""
        threes = list(sight.view.shown.threes)
        is_fresh = threes and (not hearts(threes[-1]) or any(e.name == "turned" for e in sight.events[-1:]))
        for card, spot in zip(threes.pop() if is_fresh else (), PLAN.row("newest", 3), strict=False):
            lay_card(layout, card, *spot.at, PLAN.z("newest"), spot.width, loose=True)
        for nth, three in enumerate(threes):
            (x, y, width, _), (step, _) = PLAN.cell("kept", nth), PLAN.step("kept/along")
            for index, card in enumerate(sorted(three, key=lambda card: suit(card) == "H")):
                lay_card(layout, card, x + index * step, y, PLAN.z("kept") + index, width)

    def _lay_flowers(self, layout: Layout, found: int) -> None:
        for index, spot in enumerate(PLAN.row("stem", len(RANKS))):
            name = "heart" if index < found else "bud"
            PLAN.copy(layout, "stem", index, spot.at)
            swaying = sway(4, 3.5) if index < found else None
            PLAN.put(layout, name, PLAN.look(name), f"heart/{index}", (spot.x, PLAN[name].y), swaying)

    def question(self, last: LastMove[View[Shown]]) -> Question | None:
        (event,) = last.news
        is_due = self.little and last.by_hand and event.name == "turned" and hearts(event.args)
        return Question(text("Touch the cards with hearts!"), 1, PATIENCE) if is_due else None

    @property
    def _sought(self) -> Cards:
        """The hearts that she has yet to find."""
        turned = hearts(self.last.news[0].args) if self.last and self.is_asking else ()
        return tuple(card for card in turned if card not in self.pending.thing) or turned[:1]

    def _find(self, card: Card) -> None:
        self._picked = card
        if len(self._sought) == 1:
            self.stop_asking()
        else:
            self.pending = replace(self.pending, thing=self.pending.thing + card)

    def respond(self, show: Show) -> None:
        if self._picked and self.last:
            found = len(hearts(sum(self.last.after.view.shown.threes, ()))) - len(self._sought)
            flower = show.final[f"heart/{found - 1}"]
            show.sound("magic")
            show.react("prop/can", wiggle(), 1.0)
            close_up(
                show,
                in_a_halo(PLAN.look("bloom"), theme.PINK),
                show.final[card_id(self._picked)].at,
                flower.at,
                1.1,
            )
            self._open(show, flower)
        self._picked = None

    def _open(self, show: Show, flower: Sprite) -> None:
        show.put(flower)
        show.sound("coin")
        show.stir(scatter(flower.at, BITS["hearts"]))
        show.pulse(flower.id, 0.25)

    def prompt(self, sight: Sight[View[Shown]]) -> Text:
        if not has_glow(self.game.setup):
            return super().prompt(sight)
        if not sight.view.shown.cut:
            return text("Cut the pack in two.")
        return (
            text("Turn three cards.") if TURN in sight.moves else text("No heart here: put these three away.")
        )

    def attempt(self, sight: Sight[View[Shown]], id: str, point: Point | None) -> Move | None:
        return TURN if id.endswith("/top") else super().attempt(sight, id, point)

    def perform(self, show: Show, event: Event, before: View[Shown], after: View[Shown]) -> None:
        if event.name == "shuffled":
            super().perform(show, event, before, after)
            return
        if event.name == "cut":
            show.settle(
                *(id for id in show.final if id.startswith("second/")), origin=self.stock.at, sound="sweep"
            )
        elif event.name == "removed":
            sweep(show, [card_id(card) for card in before.shown.threes[-1]], PLAN["away"].at)
        else:
            show.settle(*show.ids("card/"), wait=False)
            self.turn_up(show, event.args, "stock" if show.sprite("stock/top") else "second")
            had = len(hearts(sum(before.shown.threes, ())))
            for index, card in enumerate(() if self.is_asking else hearts(event.args), had):
                flower = show.final[f"heart/{index}"]
                flight(
                    show, Art("suits/H", PLAN["newest"].width), show.final[card_id(card)].at, flower.at, 0.4
                )
                self._open(show, flower)

    def progress(self, view: View[Shown]) -> tuple[int, int]:
        return len(hearts(sum(view.shown.threes, ()))), len(RANKS)

    def is_a_formality(self, sight: Sight[View[Shown]]) -> bool:
        found, goal = self.progress(sight.view)
        return found == goal

    def finale(self, show: Show, sight: Sight[View[Shown]]) -> None:
        found, goal = self.progress(sight.view)
        finale.dance(show, (f"heart/{nth}" for nth in range(found)))
        finale.dance(show, (f"heart/{nth}" for nth in range(found, goal)), wiggle(), delay=1.0)
        if has_won(sight, 0):
            finale.rise(show, PLAN.look("heart"), PLAN.look("butterfly"))
        super().finale(show, sight)


TABLE = EightHeartsTable
