"""Guessed cards: five packets, a stack, and five piles."""

from collections.abc import Sequence
from random import Random
from typing import ClassVar

from kitty.core.cards import PACK
from kitty.core.game import Event, Move, Sight
from kitty.core.text import Text, text
from kitty.games.magic.guessed_cards import FIVE, PACKETS, PILES, STACK, WRONG_PILE
from kitty.games.magic.trick import FRAME, LOOK_BACK, View
from kitty.tables import pieces
from kitty.tables.magic import business, cues
from kitty.tables.magic.code import Code
from kitty.tables.magic.film import Shot
from kitty.tables.magic.guessed_cards.film import shots
from kitty.tables.magic.theatre import (
    Place,
    chip,
    lay_pill,
    row,
    seat_of,
    stack,
)
from kitty.tables.magic.trick import BY_CANDLES, Patter, TrickTable
from kitty.tables.pack import card_id, card_name, face
from kitty.tables.page import BOOKLET, Page
from kitty.tables.plan import Plan
from kitty.tables.seats import portrait
from kitty.ui import theme
from kitty.ui.bends import drift
from kitty.ui.layout import Layout, Press
from kitty.ui.looks import Art, Look, Zoomed, group
from kitty.ui.moods import Feeling, Mood
from kitty.ui.show import Show

PLAN = Plan("magic/guessed-cards")
COLUMNS = [spot.x for spot in PLAN.row("packet", FIVE)]
FANS = [PLAN[name].at for name in PLAN.names("mat/")]
FACE = PLAN["packet/owner"].width


def _lay_for(layout: Layout, name: str, seat: int, look: Look, id: str | None = None) -> str:
    """In a volunteer's own place of a row of five."""
    return PLAN.put(layout, name, look, f"{id or name}/{seat}", PLAN.row(name, FIVE)[seat - 1].at)


class GuessedCardsTable(TrickTable):
    plan = PLAN
    page = Page(
        pieces=(pieces.cards(),),
        credit=BOOKLET,
        rules=(
            text(
                "Five volunteers get five cards each and think of one. The magician gathers the packets and deals them, face up, into five piles. Each volunteer points to the pile that has their card, and the magician names it."
            ),
            text("One person may play several volunteers. The secret is taught in the Learn mode."),
        ),
        changes=(text("On our stage, the cards turn face up only once the deal is done."),),
        rulings=(text("The card is only thought of, so the volunteer says whether the answer is right."),),
    )
    cloth = "#2F68B0"
    tribute = (business.SPARKLE, Art("icons/star", 34, theme.GOLD))
    lines: ClassVar = {
        "think": Patter(
            text("Think of one card. Don't touch it!"),
            text("Think of one of your cards, and keep it in your head."),
            text("Each volunteer thinks of a card. Remember their numbers, from one to five."),
            text("I've got one!"),
            cues.agreed,
        ),
        "gather": Patter(
            text("Gather the packets."),
            text("I take all the cards back…"),
            text("Gather the packets in order: number one at the bottom, number five on top."),
        ),
        "deal": Patter(
            text("Deal a card to each pile."),
            text("…and I scatter them into five piles."),
            text("Look: each packet makes one layer. Number five ends at the bottom, and number one on top."),
            text("Deal the cards"),
            cues.dealt,
        ),
        "point": Patter(
            text("Which pile is your card in?"),
            text("Show me the pile, but not the card!"),
            text("Ask each friend which pile their card is in."),
        ),
        "name": Patter(text("Touch this volunteer's card."), text("Let me read your thoughts…"), BY_CANDLES),
        "judge": Patter(text("Is that your card?"), None, text("That's the one!")),
    }
    tip = text(
        "Gather from left to right. Once a pile is chosen, count the lit candles, then as many cards from the left."
    )
    real_pack = (
        text(
            "Give five cards each to five people, and have each think of one. One friend can play several people."
        ),
        text("Stack the packets face up, from the first to the fifth. Deal them into five piles."),
        text(
            "Ask for each person's pile. The first person's card is on top, the second's is next, and so on."
        ),
    )

    def film(self) -> Sequence[Shot]:
        return shots(self.real_pack, self._volunteer, self.tip)

    def _volunteer(self, seat: int) -> Look:
        return group(portrait(self.players[seat], seat, FACE), (chip(seat, size=34), -28, -24))

    def _pointed(self, view: View) -> int | None:
        answers = view.answers[2 * view.count :] if view.act in ("name", "judge", LOOK_BACK) else ()
        return int(answers[0]) if answers else None

    def _is_done(self, view: View) -> bool:
        return view.act in FRAME and not view.failed

    def why_no_hint(self, sight: Sight[View]) -> Text | None:
        """Nobody knows which card a person has in mind."""
        is_private = sight.view.act in ("point", "judge")
        return text("You choose! Kitty can't help with that.") if is_private else None

    def _scattered(self, view: View, pile: int) -> list[int]:
        """Where each card of a pile lies in its fan. The order that the trick rests on is not on show."""
        places = Random(str(view.piles[pile])).sample(range(FIVE), FIVE)
        turn = self._number(view) - 1 - places[view.count]
        return [(place + turn) % FIVE for place in places]

    def _number(self, view: View) -> int:
        """Where this volunteer's layer lies in every fan."""
        return Random(f"{view.piles[PILES[0]]} {view.count}").randint(1, FIVE)

    def shows(self, view: View, pile: int) -> bool:
        """Dealt face up, each round would be seen to be one volunteer's packet."""
        return view.lesson or view.act not in ("gather", "deal")

    def code(self, view: View) -> Code:
        return Code(self._number(view) if view.act in ("name", LOOK_BACK) else None)

    def slip(self, before: View, after: View) -> Text:
        return self.tip if before.act == "name" else text("Gather the packets from left to right.")

    def look_back(self, view: View) -> Text:
        if self.game.has_choices:
            return self.tip
        return text("Find your card again. Is it really in the pile that you showed me?")

    def places(self, view: View, pile: int, count: int) -> list[Place]:
        if pile == STACK:
            return stack(count, PLAN["stack"])
        if pile in PILES:
            return self._pile(view, pile, count)
        if pile not in PACKETS:
            return []
        if view.act == "think":
            return row(PLAN, "in-hand", count) if pile == view.count + 1 else []
        return row(PLAN, "packet/cards", count, (COLUMNS[pile - 1], PLAN["packet/cards"].y))

    def _pile(self, view: View, pile: int, count: int) -> list[Place]:
        pointed, nth = self._pointed(view), pile - PILES[0]
        if view.act == "judge" or self._is_done(view) or (pointed and pile != pointed):
            return []
        if view.lesson and not pointed:
            return row(PLAN, "layers", FIVE, (COLUMNS[nth], PLAN["layers"].y))[:count][::-1]
        if count < FIVE:
            return row(PLAN, "fan", FIVE, FANS[nth])[:count][::-1]
        fan = row(PLAN, "pointed", FIVE) if pointed else row(PLAN, "fan", FIVE, FANS[nth])
        return [fan[place] for place in self._scattered(view, pile)]

    def dress(self, layout: Layout, sight: Sight[View]) -> None:
        view = sight.view
        for seat in PACKETS:
            self._lay_volunteer(layout, view, seat)
        if view.lesson and view.act == "deal":
            PLAN.lay(layout, "end/bottom", words=text("bottom"))
            PLAN.lay(layout, "end/top", words=text("top"))
        for nth, at in enumerate(FANS if view.act in ("deal", "point") and not view.lesson else ()):
            z = PLAN.z(PLAN.lay(layout, f"mat/{nth}"))
            for depth, place in enumerate(row(PLAN, "fan", FIVE, at) if view.act == "deal" else ()):
                layout.add(f"mat/{nth}/{depth}", PLAN.look("fan"), place.x, place.y, z + (1 + depth) / 10)
        if view.act == "gather":
            PLAN.lay(layout, "stack")
        if self._is_done(view):
            for seat, card in zip(PACKETS, view.answers[1::2], strict=False):
                _lay_for(layout, "guessed", seat, face(str(card), PLAN["guessed"].width))
                owner = portrait(self.players[seat], seat, PLAN["guessed/owner"].width)
                _lay_for(layout, "guessed/owner", seat, owner, "volunteer")
        elif view.act == "judge":
            self.show_off(layout, str(view.answers[-1]))
        elif (
            (pile := self._pointed(view)) and (view.lesson or view.act == LOOK_BACK) and self.game.has_choices
        ):
            self.count_along(layout, self._pile(view, pile, FIVE), self._number(view))
        for note in view.notes if view.lesson and view.act == "gather" else ():
            self.point_out(layout, card_id(PACK[note]) if note is not None else "", "star", theme.BERRY)

    def _lay_volunteer(self, layout: Layout, view: View, seat: int) -> None:
        look = self._volunteer(seat) if view.lesson else portrait(self.players[seat], seat, FACE)
        if view.act == "gather" and view.piles[seat]:
            _lay_for(layout, "packet/owner", seat, look, "volunteer")
            _lay_for(layout, "thought", seat, PLAN.look("thought"))
        if view.act in ("think", "point", "name", "judge") and seat == view.count + 1:
            PLAN.put(layout, "asked", Zoomed(look, PLAN["asked"].width / FACE), f"volunteer/{seat}")
        if view.lesson and view.act in ("deal", "point") and (view.piles[PILES[0]] or ())[FIVE - seat :]:
            spot = PLAN.row("layers/owner", FIVE)[FIVE - seat]
            PLAN.put(layout, "layers/owner", Zoomed(look, spot.width / FACE), f"layer/{seat}", spot.at)

    def handle(self, layout: Layout, view: View, move: Move) -> str | None:
        verb, which = move
        if verb == "gather":
            is_next = not any(view.piles[packet] for packet in PACKETS if packet < which)
            layout.offer(Press(_lay_for(layout, "packet", which, PLAN.look("packet")), move, glow=is_next))
            if is_next:
                (x, y), z = PLAN.row("pointer", FIVE)[which - 1].at, PLAN.z("pointer")
                layout.add("pointer", PLAN.look("pointer"), x, y, z, angle=90, loop=drift(0, 6, 1.4))
            return None
        if verb == "point":
            return PLAN.put(layout, "pile", PLAN.look("pile"), f"pile/{which}", FANS[which - PILES[0]])
        if verb == "name":
            return card_id(which)
        if move == WRONG_PILE:
            id = lay_pill(layout, PLAN, "judge/pile", text("Oops, wrong pile!"), "undo", theme.CREAM)
            layout.offer(Press(id, move, glow=False))
            return None
        if which == "yes":
            return lay_pill(layout, PLAN, "judge/yes", text("Yes"), "check", theme.GREEN)
        return lay_pill(layout, PLAN, "judge/no", text("No"), "cross", theme.CREAM)

    def perform(self, show: Show, event: Event, before: View, after: View) -> None:
        super().perform(show, event, before, after)
        match event.name:
            case "think":
                self._pass_round(show, event.seat)
            case "gather":
                gathered = self.ids_of(after, STACK)[:FIVE]
                for old, new in zip(self.ids_of(before, event.args[0]), reversed(gathered), strict=True):
                    show.become(old, new)
                business.carry(show, gathered)
            case "deal":
                self._deal(show, before, after)
            case "point":
                self.touch(show, event, FANS[event.args[0] - PILES[0]])
                show.wait(0.3)
                self.bring(show)
            case "name":
                id = card_id(event.args[0])
                business.drum_roll(show, [*business.feelings(PLAN), (show.sprite(id) or show.final[id]).at])
                for other in show.ids("card/"):
                    if other != id:
                        show.remove(other, wait=False)
                business.reveal(show, id, before.count + 1)
                show.say(text("Your card is the {card}!", card=card_name(event.args[0])), 1.6)
            case "judge":
                show.sound("good" if event.args == ("yes",) else "nope")
                show.stir(Feeling(event.seat, Mood.GLAD if event.args == ("yes",) else Mood.SORRY))

    def _deal(self, show: Show, before: View, after: View) -> None:
        """Outside a lesson the piles are served in no order, as if the cards were being scattered."""
        served = list(zip(self.ids_of(before, STACK), PILES, strict=False))
        if not before.lesson:
            Random(before.count).shuffle(served)
        for top, pile in served:
            ids = self.ids_of(after, pile)
            for old, new in zip((top, *self.ids_of(before, pile)), ids, strict=True):
                show.become(old, new)
            business.reach(show, show.final[ids[0]].at, 0.13, False, business.RIGHT)
            show.settle(*ids, seconds=0.16, sound="deal")

    def _pass_round(self, show: Show, seat: int) -> None:
        """One volunteer's cards go to their seat, and the next one's are dealt."""
        show.sound("twinkle")
        show.stir(Feeling(seat, Mood.THINKING))
        for id in business.cards_on(show):
            show.remove(id, seat_of(seat), wait=False)
        show.wait(0.35)
        business.reach(show, PLAN["dealer/paw"].at, 0.4, False, business.RIGHT)
        self.bring(show, PLAN["dealer"].at)


TABLE = GuessedCardsTable
