"""The found card: a spread, a card on the table, and a key."""

from collections.abc import Sequence
from typing import ClassVar

from kitty.core.cards import PACK
from kitty.core.game import Event, Move, Sight
from kitty.core.text import Text, text
from kitty.games.magic.found_card import HELD, LAID
from kitty.games.magic.trick import FRAME, LOOK_BACK, VOLUNTEER, View
from kitty.tables import pieces
from kitty.tables.magic import business, cues
from kitty.tables.magic.code import Code
from kitty.tables.magic.film import Shot
from kitty.tables.magic.found_card.film import shots
from kitty.tables.magic.school import CARD_KEYS
from kitty.tables.magic.theatre import (
    Place,
    hold,
    single,
    stack,
    two_rows,
)
from kitty.tables.magic.trick import Patter, TrickTable
from kitty.tables.pack import card_id, card_name
from kitty.tables.page import BOOKLET, Page
from kitty.tables.plan import Plan
from kitty.tables.seats import figure
from kitty.ui import theme
from kitty.ui.bends import jump
from kitty.ui.layout import Layout
from kitty.ui.looks import Art, Panel
from kitty.ui.show import Show
from kitty.ui.svg import mix

PLAN = Plan("magic/found-card")
ON_TABLE = single(PLAN, "on-table")


class FoundCardTable(TrickTable):
    plan = PLAN
    page = Page(
        pieces=(pieces.cards(),),
        credit=BOOKLET,
        rules=(
            text(
                "From a shuffled spread a volunteer takes a card, shows the audience, and lays it face down. The magician asks twice whether they will remember it, drops the other cards on it one by one, and has the pack cut."
            ),
            text("Then the magician finds the card."),
        ),
        rulings=(text("The booklet's secret is lost. Ours is taught in the Learn mode."),),
    )
    unseen = ("pick", "remember")
    keys = CARD_KEYS
    cloth = "#2A8560"
    tribute = (Art("friends/dove", 70), Art("cards/back", 36))
    lines: ClassVar = {
        "look-away": Patter(
            text("Turn round, and don't look!"),
            text("I turn round and shut my eyes."),
            text("You turn round. In this lesson, you can still see through the cards."),
            text("I'm not looking"),
            cues.eyes_shut,
        ),
        "pick": Patter(
            text("Take any card."), None, text("The volunteer takes a card. You will never need to see it.")
        ),
        "remember": Patter(
            text("Remember it, then lay it face down."),
            text("Look at it well, and show the others."),
            text("The card is laid face down on the table."),
        ),
        "ask": Patter(
            text("Ask: will you remember your card?"),
            None,
            text("The candles and the tassel show you your key card."),
            text("Will you remember it?"),
            cues.question,
        ),
        "promise": Patter(text("Will you remember your card?"), button=text("Yes"), cue=cues.agreed),
        "drop": Patter(
            text("Drop the cards on it."),
            text("I bury it under all the others."),
            text("Drop the cards one by one. The key card lands right on the chosen card."),
            text("Drop the cards"),
            cues.dealt,
        ),
        "cut": Patter(
            text("Touch a card to cut there."),
            text("Cut wherever you like."),
            text("A cut leaves the two cards side by side."),
        ),
        "name": Patter(
            text("Find the card!"),
            text("My whiskers are tingling…"),
            text(
                "Find your key card. The chosen card is the very next one, or the first if the key is last."
            ),
        ),
    }
    tip = text("The candles and the tassel show the key card. The chosen card comes just after it.")
    real_pack = (
        text(
            "Have a friend take a card and lay it face down. While you chat, peek at the top card of your pack."
        ),
        text("Drop your cards on it one by one, the key card first. Have the pack cut."),
        text("Turn the cards over from the top. The chosen card comes just after the key."),
    )

    def film(self) -> Sequence[Shot]:
        return shots()

    def line(self, view: View) -> Patter:
        line, again = super().line(view), text("Are you quite sure?")
        if view.act in ("ask", "promise") and view.count:
            lesson = text("Asking twice gives you time to peek.")
            return line._replace(
                prompt=again, lesson=lesson, button=again if view.act == "ask" else line.button
            )
        return line

    def code(self, view: View) -> Code:
        return Code.of(view.glimpsed) if view.act not in FRAME or view.act == LOOK_BACK else Code()

    def slip(self, before: View, after: View) -> Text:
        is_key = after.answers[-1] == before.glimpsed
        return text("That is your key card. You want the next one!") if is_key else self.tip

    def places(self, view: View, pile: int, count: int) -> list[Place]:
        if pile == HELD:
            return two_rows(count) if view.act in ("look-away", "pick") else stack(count, PLAN["in-hand"])
        if view.act in FRAME and view.act != LOOK_BACK:
            return []
        return [ON_TABLE] if count == 1 else two_rows(count)

    def dress(self, layout: Layout, sight: Sight[View]) -> None:
        view, key = sight.view, sight.view.glimpsed
        if view.act in ("ask", "promise", "drop"):
            hold(layout, PLAN["paws"])
        is_found = view.act in FRAME and view.act != LOOK_BACK
        if is_found or view.act in ("remember", "ask", "promise", "drop"):
            self._lay_owner(layout, is_found)
        if is_found:
            self.show_off(layout, str(view.answers[0]))
        elif view.lesson or view.act == LOOK_BACK:
            if key:
                self.point_out(layout, card_id(key), "key", theme.BLUE)
            for note in view.notes:
                self.point_out(layout, card_id(PACK[note]) if note is not None else "", "star", theme.BERRY)

    def _lay_owner(self, layout: Layout, is_found: bool) -> None:
        """The chosen card lies on the volunteer's own mat."""
        if not is_found:
            mat = Panel(
                *PLAN["owner/mat"].size,
                mix(self.colour(VOLUNTEER), theme.WHITE, 0.7),
                28,
                self.colour(VOLUNTEER),
                5,
            )
            PLAN.put(layout, "owner/mat", mat)
        owner = figure(self.players[VOLUNTEER], VOLUNTEER, PLAN["owner"].width)
        PLAN.put(layout, "owner/found" if is_found else "owner", owner, "owner")

    def handle(self, layout: Layout, view: View, move: Move) -> str:
        verb, which = move
        return (
            card_id(which) if verb == "name" else self.card_at(view, HELD if verb == "pick" else LAID, which)
        )

    def perform(self, show: Show, event: Event, before: View, after: View) -> None:
        super().perform(show, event, before, after)
        match event.name:
            case "look-away":
                business.blindfold(show)
            case "pick":
                self.draw_out(show, event, (before, after), (HELD, event.args[0]), LAID)
                show.settle(*self.ids_of(after, HELD), sound="sweep")
            case "remember":
                show.become(self.card_at(before, LAID, 0), self.card_at(after, LAID, 0))
                show.settle(self.card_at(after, LAID, 0), seconds=0, sound="flip")
                show.wait(0.3)
            case "ask" | "promise":
                show.react("performer" if event.name == "ask" else f"audience/{event.seat}", jump(10, 2))
                show.wait(0.4)
            case "drop":
                self._drop(show, before, after)
            case "cut":
                self.cut(show, event, before, LAID)
                _rename(show, self.ids_of(before, LAID), self.ids_of(after, LAID), event.args[0])
                business.reach(show, two_rows(1)[0][:2], hand=business.RIGHT)
                business.reach(show, two_rows(len(PACK))[-1][:2], 0.8, False, business.RIGHT)
                show.settle(*self.ids_of(after, LAID), gap=0.02, sound="flip" if not before.lesson else None)
            case "name":
                id = card_id(event.args[0])
                found = show.sprite(id) or show.final[id]
                business.drum_roll(show, [*business.feelings(PLAN), found.at])
                for other in show.ids("card/"):
                    if other != id:
                        show.remove(other, wait=False)
                business.reveal(show, id)
                show.say(text("Your card is the {card}!", card=card_name(event.args[0])), 1.8)

    def _drop(self, show: Show, before: View, after: View) -> None:
        show.become(self.card_at(before, LAID, 0), self.card_at(after, LAID, len(PACK) - 1))
        business.reach(show, PLAN["dropping"].at, hand=business.RIGHT)
        show.react(business.RIGHT, jump(14, 12), 2.0)
        for place, old in enumerate(self.ids_of(before, HELD)):
            id = self.card_at(after, LAID, len(PACK) - 2 - place)
            show.become(old, id)
            show.change(
                id,
                0.25,
                arc=40,
                wait=False,
                x=ON_TABLE.x,
                y=ON_TABLE.y,
                z=60 + place,
                angle=place * 7 % 20 - 10,
            )
            show.sound("deal", 0.6)
            show.wait(0.9 if before.lesson and not place else 0.06)
        show.wait(0.4)
        business.carry(show, self.ids_of(after, LAID), 0.5)


def _rename(show: Show, before: Sequence[str], after: Sequence[str], depth: int) -> None:
    """Each card goes on under the name that its new place gives it."""
    for place, id in enumerate(before):
        show.become(id, after[(place - depth) % len(after)])


TABLE = FoundCardTable
