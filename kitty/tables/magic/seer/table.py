"""The seer: three cards, each topped up to fifteen, and a crystal ball that swallows the rest."""

from collections.abc import Sequence
from functools import partial
from typing import ClassVar

from kitty.core.game import Event, Move, Sight
from kitty.core.pending import Pending
from kitty.core.text import Text, text
from kitty.games.magic.seer import CHOSEN, COUNTED, POUR, SECRET, STOCK, THREE, TOP_UP, TOTALS, UNSEEN, value
from kitty.games.magic.trick import GO, LOOK_BACK, VOLUNTEER, Trick, View
from kitty.tables import pieces
from kitty.tables.magic import business, cues
from kitty.tables.magic.code import Code
from kitty.tables.magic.film import Shot
from kitty.tables.magic.seer.film import shots
from kitty.tables.magic.theatre import (
    Z_ROOM,
    Z_TAG,
    Place,
    chip,
    hold,
    lay_pill,
    row,
    stack,
    two_rows,
)
from kitty.tables.magic.trick import Patter, TrickTable
from kitty.tables.pack import card_id, face, slot
from kitty.tables.page import BOOKLET, Page
from kitty.tables.plan import Plan
from kitty.tables.seats import figure
from kitty.tables.table import Context
from kitty.ui import theme
from kitty.ui.bends import now_and_then, swell
from kitty.ui.layout import Layout, Press
from kitty.ui.looks import Art, group
from kitty.ui.particles import scatter
from kitty.ui.show import Show

PLAN = Plan("magic/seer")
BALL = PLAN["ball"].at
TOPPING = ("top-up", "add-up", LOOK_BACK)


BY_CANDLES = text(
    "On our stage, the candles count for you. Say twenty, then count on, one for each lit candle."
)


class SeerTable(TrickTable):
    plan = PLAN
    page = Page(
        pieces=(pieces.cards(),),
        credit=BOOKLET,
        rules=(
            text(
                "Unseen by the magician, a volunteer takes three cards and adds them up: an ace is 11, a court card 10, and the others as marked."
            ),
            text(
                "For each of the three, they also take from the pack as many cards as it is short of 15. The magician handles what is left, and names the total. The secret is taught in the Learn mode."
            ),
        ),
    )
    unseen = UNSEEN[1:]
    cloth = "#2B3A78"
    tribute = (Art("friends/moon", 50), business.SPARKLE)
    lines: ClassVar = {
        "look-away": Patter(
            text("Turn round, and don't look!"),
            text("I turn round and shut my eyes."),
            text("I turn round and shut my eyes."),
            text("I'm not looking"),
            cues.eyes_shut,
        ),
        "pick": Patter(text("Take three cards."), None, text("The volunteer takes three cards.")),
        "top-up": Patter(
            text("Take cards until you reach fifteen."),
            text("An ace is eleven, and a picture ten. Take cards to count on up to fifteen."),
            text("Look: the smaller the card, the more cards leave the pack."),
        ),
        "add-up": Patter(
            text("Remember your total, and hide your cards."),
            text("Add up your three cards, and keep the total secret."),
            text("So a big total leaves a big pack, and a small total a small one."),
        ),
        "count": Patter(
            text("Crystal ball, wake up!"),
            text("My whiskers are tingling…"),
            text("Start from sixteen, and count on for each card that is left."),
        ),
        "name": Patter(
            text("What is the total?"),
            text("I can see it now…"),
            BY_CANDLES,
        ),
    }
    tip = text("Touch the ball first. Then say twenty, and count on, one for each lit candle.")
    real_pack = (
        text(
            "Use a pack of 32. Turn round while a friend adds up three cards: eleven for an ace, ten for a picture."
        ),
        text("For each card, your friend takes more, counting on up to fifteen, and then hides them all."),
        text("Secretly count what is left, add sixteen, and say the total."),
    )

    def film(self) -> Sequence[Shot]:
        return shots(self.real_pack)

    def __init__(self, game: Trick, context: Context) -> None:
        super().__init__(game, context)
        self._worth, self._is_doubted = 0, False

    def notice(self, before: View, sight: Sight[View], news: Sequence[Event]) -> None:
        self._is_doubted = False

    @property
    def _taken(self) -> int:
        """So far, for the card that is being topped up."""
        return min(max(self.pending.count, 0), TOP_UP)

    def _take(self, count: int, worth: int = 0) -> None:
        self.pending, self._worth, self._is_doubted = Pending(count=count), worth, False

    def _doubt(self) -> None:
        self._is_doubted = True

    def line(self, view: View) -> Patter:
        line = super().line(view)
        return (
            line._replace(patter=text("That isn't fifteen. Shall we count again?"))
            if self._is_doubted
            else line
        )

    def shows(self, view: View, pile: int) -> bool:
        return pile == CHOSEN

    def code(self, view: View) -> Code:
        """All that it knows is how many cards are left."""
        start = TOTALS[0] - 1
        beyond = SECRET + len(view.piles[COUNTED] or ()) - start
        is_told = view.act in ("name", LOOK_BACK)
        return Code(min(max(beyond, 1), len(TOTALS)), start=start) if is_told else Code()

    def places(self, view: View, pile: int, count: int) -> list[Place]:
        if pile == STOCK and view.act == "count":
            # Only a lesson shows that the cards that are left matter.
            return stack(count, PLAN["stock/counted"]) if view.lesson else []
        if pile == STOCK:
            return two_rows(count) if view.act in UNSEEN[:2] else stack(count, PLAN["stock"])
        if pile != CHOSEN:
            return []
        if view.act in TOPPING:
            return [Place(*spot[:3]) for spot in reversed(PLAN.row("chosen", THREE))]
        if view.act == "pick":
            return row(PLAN, "picked", THREE)[:count][::-1]
        if view.act == "count" and view.lesson:
            return []
        return [Place(*spot[:3]) for spot in reversed(PLAN.row("hidden", THREE))]

    def dress(self, layout: Layout, sight: Sight[View]) -> None:
        view = sight.view
        if view.piles[STOCK] is None:
            # The magician sees nothing of the pack, only that the volunteer is busy with it.
            PLAN.put(layout, "volunteer", figure(self.players[VOLUNTEER], VOLUNTEER, PLAN["volunteer"].width))
            PLAN.lay(layout, "busy")
        cards = [card for card in reversed(view.piles[CHOSEN] or ()) if card]
        for card in (card for card in cards if card_id(card) in layout.sprites):
            at = layout.sprites[card_id(card)]
            layout.add(
                f"value/{card}",
                chip(value(card), size=40),
                at.x + at.look.size[0] * 0.45,
                at.y + at.look.size[1] * 0.42,
                Z_TAG,
            )
        if view.act in TOPPING:
            self._lay_rows(layout, view, cards)
        if view.act == "add-up" or view.act == LOOK_BACK:
            total = " + ".join(str(value(card)) for card in cards) + f" = {sum(map(value, cards))}"
            PLAN.lay(layout, "total", sum=total)
        if view.act not in (*UNSEEN, LOOK_BACK):
            self._lay_ball(layout, view)
        if view.act == "top-up" and sight.moves:
            self._offer_top_up(layout, sight, TOP_UP - value(cards[view.count]))

    def _lay_rows(self, layout: Layout, view: View, cards: Sequence[str]) -> None:
        first, (step, _), rows = PLAN["taken"], PLAN.step("taken"), PLAN.row("chosen", THREE)
        for nth, (card, taken) in enumerate(zip(cards, [*view.notes, self._taken], strict=False)):
            for extra in range(max(taken or 0, TOP_UP - value(card))):
                reached, at = value(card) + extra + 1, (first.x + step * extra, rows[nth].y)
                fill = theme.GRASS if reached == TOP_UP else theme.CREAM if reached < TOP_UP else theme.PINK
                if extra < (taken or 0):
                    look = group(face(None, first.width), chip(reached, fill))
                    PLAN.put(layout, "taken", look, f"taken/{nth}/{extra}", at)
                else:
                    goal = [chip(TOP_UP, fill)] * (reached == TOP_UP)
                    layout.add(f"room/{nth}/{extra}", group(slot(first.width), *goal), *at, Z_ROOM)

    def _lay_ball(self, layout: Layout, view: View) -> None:
        """It ends a sum: card + card + card = ?"""
        PLAN.lay(layout, "ball")
        hold(layout, PLAN["paws"])
        for id in () if view.lesson and view.act == "count" else PLAN.names("sum/"):
            PLAN.lay(layout, id)
        if view.answers:
            PLAN.lay(layout, "answer", total=view.answers[0])
        elif view.lesson:
            PLAN.put(
                layout, "count", PLAN.look("count", count=SECRET + len(view.piles[COUNTED] or ())), "mist"
            )
        else:
            mist = "mist/thick" if view.act == "name" else "mist/thin"
            PLAN.put(layout, mist, PLAN.look(mist), "mist", loop=now_and_then(swell(0.1), 3))

    def _offer_top_up(self, layout: Layout, sight: Sight[View], needed: int) -> None:
        """A count that is wrong is questioned once, and may be started again."""
        taken, move = self._taken, ("take", self._taken)
        if more := tuple(each for each in sight.moves if each[1] > taken):
            top = self.card_at(sight.view, STOCK, 0)
            layout.offer(
                Press(top, partial(self._take, taken + 1, TOP_UP - needed), glow=taken < needed, towards=more)
            )
        if not taken:
            return
        fewer = tuple(each for each in sight.moves if each[1] < taken)
        is_lost = self._is_doubted or taken > needed
        again = lay_pill(layout, PLAN, "recount", text("Count again"), "again", theme.GOLD)
        layout.offer(Press(again, partial(self._take, 0), glow=is_lost, towards=fewer))
        fill = theme.GREEN if taken == needed else theme.CREAM
        enough = lay_pill(layout, PLAN, "enough", text("That makes fifteen"), "check", fill)
        is_taken = taken == needed or self._is_doubted
        layout.offer(
            Press(enough, move if is_taken else self._doubt, glow=taken == needed, towards=(move,), once=True)
        )

    def respond(self, show: Show) -> None:
        super().respond(show)
        taken = [id for id in show.final if id.startswith("taken/")]
        show.settle(*taken, origin=PLAN["stock"].at, sound="deal")
        if self._is_doubted:
            show.sound("nope")
        elif self._taken:
            show.speak(self._worth + self._taken)

    def lay_go(self, layout: Layout, view: View, place: str) -> None:
        if view.act == "count":
            layout.press(self.card_at(view, STOCK, 0) if view.lesson else "ball", GO)
        else:
            super().lay_go(layout, view, place)

    def handle(self, layout: Layout, view: View, move: Move) -> str | None:
        if move == POUR:
            return "ball"
        verb, which = move
        if verb == "name":
            spot = PLAN.row("totals", len(TOTALS))[TOTALS.index(which)]
            return PLAN.put(layout, "totals", chip(which, theme.CREAM, spot.width), f"total/{which}", spot.at)
        return self.card_at(view, STOCK, which) if verb == "pick" else None

    def look_back(self, view: View) -> Text:
        cards = reversed(view.piles[CHOSEN] or ())
        miscounted = any(
            card and value(card) + (taken or 0) != TOP_UP
            for card, taken in zip(cards, view.notes, strict=True)
        )
        return text("Look: every row must stop exactly at fifteen.") if miscounted else self.tip

    def perform(self, show: Show, event: Event, before: View, after: View) -> None:
        super().perform(show, event, before, after)
        match event.name:
            case "look-away":
                business.blindfold(show)
            case "pick" if event.secret:
                self.draw_out(show, event, (before, after), (STOCK, event.secret[0]), CHOSEN)
            case "top-up":
                taken = [id for id in show.final if id.startswith(f"taken/{before.count}/")]
                show.settle(*taken, origin=PLAN["stock"].at, gap=0.15, sound="deal")
            case "count":
                self._feed(show, before, after)
            case "name":
                business.drum_roll(show, [(BALL[0] + x, BALL[1] - 50) for x in (110, -40, 60, -120)])
                for id in show.ids("mist") + show.ids("total/"):
                    show.remove(id, seconds=0.1, wait=False)
                show.settle("answer", seconds=0.1)
                business.reveal(show, "answer")
                show.say(text("Your total is {total}!", total=event.args[0]), 1.8)
                for place in reversed(range(THREE)):
                    show.become(self.card_at(before, CHOSEN, place), self.card_at(after, CHOSEN, place))
                    show.settle(self.card_at(after, CHOSEN, place), sound="flip")

    def _feed(self, show: Show, before: View, after: View) -> None:
        """A lesson counts the cards into the ball. In a show it is only rubbed."""
        if before.lesson:
            for id in self.ids_of(before, STOCK)[:1]:
                show.remove(id, BALL, 0.25)
            show.speak(SECRET + len(after.piles[COUNTED] or ()))
        else:
            for across in (-50, 50, -30):
                business.reach(show, (BALL[0] + across, BALL[1] - 30), 0.25, hand=business.RIGHT)
        show.sound("twinkle")
        show.stir(scatter(BALL, business.SPARKLE, 170, 6))


TABLE = SeerTable
