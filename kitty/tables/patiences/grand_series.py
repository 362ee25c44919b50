"""Grand series: a balloon for each rank, which takes off when it has a card for a basket."""

from functools import partial

from kitty.core.cards import RANKS, rank
from kitty.core.game import Event, Sight
from kitty.core.text import Text, text
from kitty.games.glow import has_glow
from kitty.games.patiences.grand_series import PICKS, Picked, still_down
from kitty.games.patiences.patience import View
from kitty.tables import finale, pieces
from kitty.tables.asking import PATIENCE, LastMove, Question
from kitty.tables.feats import has_won
from kitty.tables.moments import flight
from kitty.tables.pack import card_id, face, lay_card, rank_face
from kitty.tables.page import BOOKLET, Page
from kitty.tables.patiences.patience import PatienceTable
from kitty.tables.plan import Plan
from kitty.tables.seats import figure
from kitty.ui import theme
from kitty.ui.bends import dash, wiggle
from kitty.ui.layout import Layout, Press
from kitty.ui.particles import burst
from kitty.ui.show import Show

PLAN = Plan("patiences/grand-series")
PER_LINE = 16
TINTS = ("#E8544E", "#F5933B", "#F2C230", "#6DBE5A", "#35B5B0", "#4A90E2", "#9168D6", "#EE6FA8")


class GrandSeriesTable(PatienceTable[Picked]):
    scenery = "rainbow"
    is_tossed = False
    page = Page(
        pieces=(pieces.cards(),),
        credit=BOOKLET,
        rules=(text("Pick 15 cards from the face-down pack. Holding all eight ranks, in any suits, wins."),),
    )

    def lay_cards(self, layout: Layout, sight: Sight[View[Picked]]) -> None:
        picked, line = sight.view.shown, PLAN.row("place", PER_LINE)
        moves, placed = ((), picked[:-1]) if self.is_asking else (sight.moves, picked)
        for place in still_down(picked) if sight.view.shuffled else ():
            (x, _, width, _), y = line[place % PER_LINE], PLAN.cell("place/line", place // PER_LINE).y
            id = layout.add(
                f"place/{place}", face(None, width), x, y, PLAN.z("place") + place % PER_LINE, flips=True
            )
            if ("turn", place) in moves:
                layout.offer(Press(id, ("turn", place), glow=False, throw=True))
        if moves:
            # One glow for the whole blanket, where thirty-two would dazzle.
            PLAN.lay(layout, "blanket")
        for each, spot, tint in zip(RANKS, PLAN.row("column", len(RANKS)), TINTS, strict=True):
            own, held = (
                PLAN.over("column", spot.at, owner=each),
                [card for _, card in placed if rank(card) == each],
            )
            balloon = "balloon" if held else "limp"
            own.put(layout, balloon, own.look(balloon, tint), f"balloon/{each}")
            own.put(
                layout,
                "rank",
                own.look("rank", rank=partial(rank_face, each)),
                at=own["held" if held else "rank"].at,
            )
            for index, card in enumerate(held):
                lay_card(layout, card, *own.cell("held", index).at, own.z("held") + index, own["held"].width)
        PLAN.lay(layout, "left")
        for pick in range(PICKS):
            PLAN.copy(
                layout,
                "pick",
                pick,
                PLAN.cell("pick", pick).at,
                theme.BERRY if pick < PICKS - len(picked) else theme.SAND,
            )
        PLAN.put(layout, "pilot", partial(figure, self.players[0], 0))
        if self.is_asking:
            card, ids = (
                picked[-1][1],
                {f"{part}/{each}": each for part in ("balloon", "rank") for each in RANKS},
            )
            lay_card(layout, card, *PLAN["shown"].at, PLAN.z("shown"), PLAN["shown"].width, loose=True)
            self.offer_to_find(layout, 0, {id: self.stop_asking for id in ids if ids[id] == rank(card)}, ids)

    def question(self, last: LastMove[View[Picked]]) -> Question | None:
        return Question(text("Find its balloon!"), 1, PATIENCE) if self.little and last.by_hand else None

    def respond(self, show: Show) -> None:
        if self.last and not self.is_asking:
            self._board(show, self.last.after.view.shown)

    def prompt(self, sight: Sight[View[Picked]]) -> Text:
        if not has_glow(self.game.setup):
            return super().prompt(sight)
        return text("Pick any card you like.")

    def perform(self, show: Show, event: Event, before: View[Picked], after: View[Picked]) -> None:
        if event.name == "shuffled":
            super().perform(show, event, before, after)
            return
        place, card = after.shown[-1]
        show.become(f"place/{place}", card_id(card))
        x, y, width, _ = PLAN["shown"]
        show.sound("flip")
        show.change(card_id(card), look=face(card, width), x=x, y=y, z=PLAN.z("shown"))
        if not self.is_asking:
            self._board(show, after.shown)

    def _board(self, show: Show, picked: Picked) -> None:
        """The first of its rank is carried up by a balloon of its own."""
        card = picked[-1][1]
        if all(rank(held) != rank(card) for _, held in picked[:-1]):
            flyer = PLAN.look("flyer", TINTS[RANKS.index(rank(card))], card=partial(face, card))
            show.remove(card_id(card), seconds=0)
            show.sound("whoosh")
            flight(show, flyer, PLAN["shown"].at, show.final[card_id(card)].at, 1.3 if self.little else 0.7)
            show.put(show.final[card_id(card)])
            show.sound("coin")
            show.stir(burst(show.final[f"balloon/{rank(card)}"].at))

    def progress(self, view: View[Picked]) -> tuple[int, int]:
        return len({rank(card) for _, card in view.shown}), len(RANKS)

    def is_a_formality(self, sight: Sight[View[Picked]]) -> bool:
        found, goal = self.progress(sight.view)
        return found == goal

    def finale(self, show: Show, sight: Sight[View[Picked]]) -> None:
        missing = set(RANKS) - {rank(card) for _, card in sight.view.shown}
        finale.dance(show, (f"rank/{each}" for each in missing), wiggle(), delay=0.8)
        for nth, each in enumerate(each for each in RANKS if each not in missing):
            cards = [card_id(card) for _, card in sight.view.shown if rank(card) == each]
            for id in (f"balloon/{each}", f"rank/{each}", *cards):
                show.react(id, dash(0, -PLAN["held"].width / 2), 1.4, 0.1 * nth)
        if has_won(sight, 0):
            finale.rise(show, *(PLAN.look("balloon", tint) for tint in TINTS))
        super().finale(show, sight)


TABLE = GrandSeriesTable
