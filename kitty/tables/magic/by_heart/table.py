"""By heart: a pack held out, with one card facing each way."""

from collections.abc import Sequence
from functools import partial
from typing import ClassVar

from kitty.core.cards import RANKS, SUITS, rank
from kitty.core.game import Event, Move, Sight
from kitty.core.pending import Pending
from kitty.core.text import Text, text
from kitty.games.magic.by_heart import BOTTOM, DONE, FACING, HELD, STOP
from kitty.games.magic.trick import FRAME, VOLUNTEER, View
from kitty.tables import pieces
from kitty.tables.magic import business, cues
from kitty.tables.magic.by_heart.film import shots
from kitty.tables.magic.code import Code
from kitty.tables.magic.film import Shot
from kitty.tables.magic.school import CARD_KEYS
from kitty.tables.magic.theatre import (
    MIDDLE,
    TABLE_Y,
    Z_ROOM,
    Place,
    hold,
    lay_pill,
    row,
    stack,
    two_rows,
)
from kitty.tables.magic.trick import Patter, TrickTable
from kitty.tables.pack import card_name, face, rank_face, slot
from kitty.tables.page import BOOKLET, Page
from kitty.tables.plan import Plan
from kitty.ui import theme
from kitty.ui.layout import Layout, Press, Sprite
from kitty.ui.looks import Art, CardArt, group
from kitty.ui.moods import Feeling, Mood
from kitty.ui.particles import burst
from kitty.ui.show import Show

PLAN = Plan("magic/by-heart")
HELD_OUT = PLAN["held-out"]
SHOWN = 5


class ByHeartTable(TrickTable):
    plan = PLAN
    page = Page(
        pieces=(pieces.cards(),),
        credit=BOOKLET,
        rules=(
            text(
                "A volunteer checks the shuffled pack. Again and again the magician holds it out with a card facing the audience, and names that card without having looked at its face."
            ),
            text("The secret is taught in the Learn mode."),
        ),
        rulings=(
            text(
                "The show can go through the whole pack, or stop after five cards. It succeeds if all were right."
            ),
        ),
    )
    keys = CARD_KEYS
    cloth = "#227C88"
    tribute = (Art("suits/H", 44), Art("icons/heart", 34, theme.BLUSH))
    lines: ClassVar = {
        "check": Patter(
            text("Check the pack, then shuffle it."),
            text("An ordinary pack. Check it, and shuffle it well!"),
            text("The pack really is shuffled. You need no preparation."),
            text("Shuffle"),
            cues.mixed,
        ),
        "behind": Patter(
            text("Take the pack behind your back."),
            text("I listen to the pack behind my back…"),
            text("The candles and the tassel show you the bottom card."),
            text("Behind my back"),
            cues.behind,
        ),
        "name": Patter(
            text("Which card is under the scarf?"),
            text("I can't see it, but I know it by heart…"),
            text(
                "A scarf hides that card, and the candles change. Name it from memory! If you forget, touch your hat."
            ),
        ),
        "more": Patter(
            text("Another card?"),
            text("Shall I go on?"),
            text("You could go through the whole pack like this."),
            text("One more"),
            cues.behind,
        ),
    }
    tip = text(
        "Read the candles and the tassel before the pack goes behind your back. If you forget, touch your hat."
    )
    real_pack = (
        text("Have the pack shuffled. As you take it back, peek at the bottom card."),
        text("Behind your back, move that card to the top, facing outwards."),
        text(
            "Hold the pack up and name it. Remember the new bottom card, lay the named one down, and do it again!"
        ),
    )

    def film(self) -> Sequence[Shot]:
        return shots()

    def line(self, view: View) -> Patter:
        line = super().line(view)
        if view.act == "name" and not self.game.has_choices and view.count:
            return line._replace(patter=(text("My whiskers are tingling…"), line.patter)[view.count % 2])
        return (
            line._replace(patter=text("And the next one…")) if view.act == "behind" and view.count else line
        )

    def shows(self, view: View, pile: int) -> bool:
        return pile == DONE or view.act == "check" or (pile == FACING and not self.game.has_choices)

    def code(self, view: View) -> Code:
        return Code.of((view.piles[BOTTOM] or (None,))[0] if view.act in ("behind", "more") else None)

    def remembered(self, view: View) -> Code:
        return Code.of(view.glimpsed if view.act == "name" else None)

    def slip(self, before: View, after: View) -> Text:
        if rank(str(after.answers[-1])) != rank(before.glimpsed or "?"):
            return text("Count only the lit candles, starting from seven.")
        return text("Look for the tassel that hangs lowest.")

    def places(self, view: View, pile: int, count: int) -> list[Place]:
        if view.act == "check":
            return two_rows(count)
        if pile == DONE and view.act in FRAME:
            return row(PLAN, "all", min(count, 7))[::-1]
        if pile == DONE:
            return row(PLAN, "named/cards", SHOWN)[:count][::-1]
        if view.act in FRAME:
            return []
        x, y, width, _ = top = HELD_OUT if view.act == "name" else PLAN["pack"]
        if pile == HELD:
            return stack(count, top)
        return [Place(x - 1, y - 1, width, 60) if pile == FACING else Place(x + 12, y + 12, width, 9)] * count

    def dress(self, layout: Layout, sight: Sight[View]) -> None:
        view = sight.view
        if view.act in ("behind", "more"):
            hold(layout, PLAN["pack/paws"])
            PLAN.lay(layout, "riddle")
            PLAN.lay(layout, "named")
        if view.act in ("behind", "more", "name"):
            for nth, spot in enumerate(PLAN.row("named/cards", SHOWN)):
                room = group(slot(spot.width), Art("icons/star", 36, self.cloth))
                layout.add(f"named/{nth}", room, *spot.at, Z_ROOM, alpha=0.7)
        if view.act == "name":
            hold(layout, PLAN["held-out/paws"])
            if self.game.has_choices:
                PLAN.lay(layout, "silk")
        for id, card, answer in zip(
            self.ids_of(view, DONE), view.piles[DONE] or (), view.answers[::-1], strict=False
        ):
            icon, fill = ("check", theme.GREEN) if card == answer else ("cross", theme.BERRY)
            self.point_out(layout, id, icon, fill, below=20)
        if view.act == "name" and sight.moves:
            self._lay_picker(layout, sight.moves)

    def _lay_picker(self, layout: Layout, moves: Sequence[Move]) -> None:
        """A rank, and then its suit. In a lesson they all shine, and a wrong one brings the code back."""
        chosen = self.pending.thing
        if chosen not in set(RANKS):
            for each, spot in zip(RANKS, PLAN.row("ranks", len(RANKS)), strict=True):
                id = PLAN.put(layout, "ranks", rank_face(each, spot.width), f"rank/{each}", spot.at)
                if towards := tuple(move for move in moves if rank(move[1]) == each):
                    layout.offer(Press(id, partial(self._choose, each), towards=towards))
                else:
                    layout.offer(Press(id, self.tell_again))
            return
        for each, spot in zip(SUITS, PLAN.row("suits", len(SUITS)), strict=True):
            id = PLAN.put(layout, "suits", face(chosen + each, spot.width), f"answer/{each}", spot.at)
            if ("name", chosen + each) in moves:
                layout.press(id, ("name", chosen + each))
            else:
                layout.offer(Press(id, self.tell_again))
        back = PLAN.lay(layout, "rank/back")
        others = tuple(move for move in moves if rank(move[1]) != chosen)
        layout.offer(Press(back, partial(self._choose, None), glow=False, towards=others, name=text("Back")))

    def _choose(self, of: str | None) -> None:
        self.pending = Pending(thing=of or "")

    def handle(self, layout: Layout, view: View, move: Move) -> str | None:
        if move != STOP:
            return None
        return lay_pill(layout, PLAN, "stop", text("Take a bow!"), "star", theme.GOLD)

    def perform(self, show: Show, event: Event, before: View, after: View) -> None:
        super().perform(show, event, before, after)
        if event.name == "check":
            self.touch(show, event, PLAN["shuffler"].at, (MIDDLE, TABLE_Y), seconds=1.0)
            business.shuffle(
                show, business.cards_on(show), CardArt("cards/back", PLAN["pack"].width), by_paws=False
            )
            for id in {*business.cards_on(show), *(id for id in show.final if id.startswith("back/"))}:
                show.settle(id, seconds=0, wait=False)
        elif event.name == "name":
            self._name(show, event.args[0], before, after)
        elif event.name in ("behind", "more") and after.act == "name":
            business.behind_the_back(show, show.ids("back/"))
            held = [
                *self.ids_of(after, FACING),
                *self.ids_of(after, HELD),
                *self.ids_of(after, BOTTOM),
                "silk",
            ]
            business.from_behind(show, [id for id in held if id in show.final])

    def _name(self, show: Show, card: str, before: View, after: View) -> None:
        for id in show.ids("answer/") + show.ids("rank/"):
            show.remove(id, seconds=0.1, wait=False)
        if before.count in (0, SHOWN - 1):
            business.drum_roll(show, business.feelings(PLAN))
        show.put(Sprite("said", PLAN.look("said", card=face(card, 106)), *PLAN["said"].at, PLAN.z("said")))
        show.say(text("It's the {card}!", card=card_name(card)), 1.5)
        shown = self.card_at(after, DONE, 0)
        show.become(self.card_at(before, FACING, 0), shown)
        if facing := show.sprite(shown):
            show.put(facing._replace(look=face((after.piles[DONE] or (None,))[0], HELD_OUT.width)))
        show.change("silk", 0.4, arc=90, x=PLAN["silk/gone"].x, y=PLAN["silk/gone"].y, angle=40, alpha=0)
        if card in (after.piles[DONE] or ())[:1]:
            show.sound("magic")
            show.stir(burst(HELD_OUT.at, theme.PINK, 170, 14))
            show.stir(Feeling(VOLUNTEER, Mood.SURPRISED))
        show.wait(0.9)
        show.remove("said", wait=False)
        show.settle(shown, seconds=0.4, sound="deal")


TABLE = ByHeartTable
