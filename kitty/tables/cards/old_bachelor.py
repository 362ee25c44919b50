"""Old bachelor: a garden party, where the couples gather on a plate and the fan is in the middle of the table."""

from dataclasses import replace
from functools import partial
from math import cos, radians, sin

from kitty.core.cards import Card, Cards, of_a_kind, rank
from kitty.core.game import Event, Move, Seat, Sight
from kitty.core.pending import Pending
from kitty.core.text import Text, plural, text
from kitty.games.cards.old_bachelor import BACHELOR, OldBachelor, View
from kitty.games.glow import has_glow
from kitty.tables import finale
from kitty.tables.cards.bust import bust
from kitty.tables.feats import Feat, gains
from kitty.tables.pack import card_id, deal, face, lay_card, lay_fan, lay_tray, since, sit_back, slot, sweep
from kitty.tables.page import BOOKLET, Page
from kitty.tables.scenery import lay_scenery
from kitty.tables.seats import portrait
from kitty.tables.table import Context, Privacy, Table
from kitty.ui import theme
from kitty.ui.bends import jump, now_and_then, offset_of, wiggle
from kitty.ui.layout import Layout, Point, Press, Spot, Sprite, spread
from kitty.ui.lettering import Label, number
from kitty.ui.looks import Art, Panel, disc, group
from kitty.ui.particles import scatter
from kitty.ui.show import Show

FAN = (600, 398)
HAND_X, COUPLES, COUPLE_CARD = 640, (1030, 390), 92
Z_GUESTS, Z_TABLE = -1.8, -1.5
"""Under the props, some of which are on the table."""
FAN_RADIUS, FAN_DEGREES = 1100, 4.4
BADGE_Y, BACKS_Y, HAND_Y = 126, 246, 630
FAN_CARD, HAND_CARD, SMALL_CARD = 116, 108, 54
FEARED = group(
    Panel(120, 128, theme.CREAM, 20, theme.BERRY, 5, shadow=True),
    Art("courts/J", 88),
    (group(disc(48, theme.BERRY, theme.WHITE, 3), Art("icons/cross", 28, theme.WHITE)), 46, -44),
    (Art("suits/S", 28), -40, 44),
)


class OldBachelorTable(Table[OldBachelor, View]):
    shows_hands = True
    page = Page(
        credit=BOOKLET,
        rules=(
            text(
                "Three jacks are left out, and the other 29 cards are dealt. Everyone throws away their pairs of the same rank."
            ),
            text(
                "The first player holds out a face-down fan. The next takes a card, throws away a pair if it makes one, and holds out their own fan."
            ),
            text(
                "Players without cards are safe. Whoever is left with the jack of spades loses, and all the others win."
            ),
            text(
                "A short game has the jack and four pairs, or six for more than two players. Nobody is dealt a pair."
            ),
        ),
        rulings=(text("A fan is shuffled every time, so a card's place tells nothing."),),
    )
    praises = (("paired", lambda n: plural("You found {n} pair!", "You found {n} pairs!", n)),)
    feat = Feat(text("Find {n} pairs.", n=6), gains("paired", 6))

    def __init__(self, game: OldBachelor, context: Context) -> None:
        super().__init__(game, context)
        self._seats = spread(len(game.seats), 640, 520, 810)
        self._is_wrong = False

    def lay(self, layout: Layout, sight: Sight[View]) -> None:
        view, shown = sight.view, sight.view.shown
        lay_scenery(layout, "garden-party")
        layout.add("table", Art("old-bachelor/table", 1120), HAND_X, 418, Z_TABLE)
        layout.add("limit/post", Panel(14, 70, theme.DARK_WOOD, 4), 92, 676, 0.5)
        layout.add("limit", FEARED, 92, 612, 1)
        for seat, x in enumerate(self._seats):
            fill, ink = (self.colour(seat), theme.WHITE) if seat in sight.turn else (theme.CREAM, theme.INK)
            count = group(disc(44, theme.WHITE), number(view.sizes[seat], 26, self.colour(seat)))
            plate = Panel(220, 56, fill, 28, self.colour(seat), 4, shadow=True)
            layout.add(
                f"badge/{seat}",
                group(plate, (Label(self.name(seat), 22, ink, 140, 50), -24, 0), (count, 81, 0)),
                x,
                BADGE_Y,
                120,
                seat=seat,
            )
            layout.open_hands[seat] = Spot(x, BADGE_Y + 62, 244, 0)
            layout.add(f"guest/{seat}", bust(self.players[seat], seat, 124), x - 40, BACKS_Y - 14, Z_GUESTS)
            if shown.discards and not view.sizes[seat]:
                layout.add(f"safe/{seat}", Art("friends/crown", 64), x + 60, BACKS_Y + 16, 3)
            elif not sight.result and seat != sight.seat:
                self._lay_backs(layout, view, seat)
        self._lay_couples(layout, shown.discards)
        if shown.pairing:
            twins = [(group(slot(96), Art("courts/Q", 66)), 58.0 * side, 0.0) for side in (-1, 1)]
            heart = group(disc(56, theme.BERRY, theme.WHITE, 3), Art("icons/heart", 32, theme.WHITE))
            layout.add("twins", group(Panel(236, 156, theme.BLUSH, 24), *twins, heart), *FAN, 1)
        if sight.result and sum(view.sizes) == 1:
            lay_card(layout, BACHELOR, *FAN, 60, 140, -6)
        else:
            hand = view.hand if has_glow(self.game.setup) else sorted(view.hand, key=offset_of)
            if hand and sight.seat is not None:
                lay_tray(layout, self.colour(sight.seat), HAND_X, HAND_Y, self.curtain.width + 50)
            lay_fan(layout, hand, HAND_X, HAND_Y, self.curtain.width - 70, HAND_CARD)
            if BACHELOR in view.hand:
                layout.loops[card_id(BACHELOR)] = now_and_then(wiggle(6), 3)
        if sight.moves and shown.pairing:
            self._offer_pairs(layout, view.hand)
        elif sight.moves:
            for move in sight.moves:
                layout.offer(Press(f"back/{shown.giver}/{move[1]}", move, throw=True))

    def _lay_couples(self, layout: Layout, discards: Cards) -> None:
        """The newest lies on top of the others, over a heart for each."""
        hearts = [
            (Art("icons/heart", 16, theme.BERRY if nth < len(discards) // 2 else theme.BLUSH), x, 78.0)
            for nth, x in enumerate(spread(len(self.game.pack) // 2, 0, 15.5))
        ]
        plate = Panel(244, 184, theme.WHITE, 30, theme.BLUSH, 4)
        layout.add(
            "couples",
            group(plate, Art("icons/heart", 80, theme.CLOTH), *hearts),
            COUPLES[0],
            COUPLES[1] + 12,
            1,
        )
        for nth, card in enumerate(discards):
            look = replace(face(card, COUPLE_CARD), shadow=nth < 2)
            x = COUPLES[0] + (50 if nth % 2 else -50)
            layout.add(card_id(card), look, x, COUPLES[1] - nth // 2 * 0.6, 5 + nth, flips=True)

    def _offer_pairs(self, layout: Layout, hand: Cards) -> None:
        paired = {card for size in (2, 4) for alike in of_a_kind(hand, size) for card in alike}
        for card in hand:
            id, move = card_id(card), ("pair", rank(card))
            if not has_glow(self.game.setup):
                self._offer_to_find(layout, card, self.pending.thing if self.pending.thing in hand else None)
            elif card in paired:
                layout.offer(Press(id, move, throw=True))
            else:
                sit_back(layout, id)

    def _offer_to_find(self, layout: Layout, card: Card, picked: Card | None) -> None:
        """The hand is not sorted for them, and both cards must be touched."""
        id, move = card_id(card), ("pair", rank(card))
        if card == picked:
            layout.sprites[id] = layout.sprites[id]._replace(y=HAND_Y - 40)
            layout.offer(Press(id, partial(self._pick, None), glow=False, once=True))
        elif picked and rank(picked) == rank(card):
            layout.offer(Press(id, move, glow=False))
        else:
            layout.offer(Press(id, partial(self._pick, card), glow=False, towards=(move,)))

    def respond(self, show: Show) -> None:
        show.sound("nope" if self._is_wrong else "pick")

    def _pick(self, card: Card | None) -> None:
        self.pending, self._is_wrong = Pending(thing=card or ""), bool(card and self.pending.thing)

    def recap(self, show: Show, sight: Sight[View]) -> None:
        """The card that was taken from this hand leaves it, and the new couples wave."""
        for event in since(sight, "took", "paired"):
            if event.name == "took" and event.secret:
                show.put(Sprite("missed", face(event.secret[0], HAND_CARD), FAN[0], HAND_Y - 60, 150))
                show.wait(0.6)
                sweep(show, ["missed"], (self._seats[event.seat], BACKS_Y))
            elif event.name == "paired":
                for card in event.args:
                    show.react(card_id(card), jump(22, 2), 0.9)

    def verdict(self, sight: Sight[View]) -> Text | None:
        """The words stand beside the winners, so they are about the winners."""
        return text("No cards left, and no black jack!") if sight.result else None

    def finale(self, show: Show, sight: Sight[View]) -> None:
        """The couples dance, and the bachelor gets the cake."""
        cards = sight.view.shown.discards[-6:]
        couples = [
            group(
                Panel(190, 120, None),
                (face(one, 84), -40, 0),
                (face(other, 84), 40, 0),
                (Art("icons/heart", 40, theme.BERRY), 0, -62),
            )
            for one, other in zip(cards[::2], cards[1::2], strict=True)
        ]
        finale.parade(show, couples, HAND_Y)
        finale.dance(show, show.ids("guest/"), jump(14, 3))
        finale.reveal(show, Art("friends/cake", 110), (FAN[0] + 150, FAN[1] + 30), 0.6, fall=200)
        show.react(card_id(BACHELOR), jump(24, 2), 0.8, 1.4)
        show.sound("munch", delay=1.4)
        finale.rain(show, Art("icons/heart", 34, theme.PINK))

    def _lay_backs(self, layout: Layout, view: View, seat: Seat) -> None:
        count = view.sizes[seat]
        if view.shown.taker is None or seat != view.shown.giver:
            for index, tilt in enumerate(spread(count, 0, 9, 70)):
                at = self._seats[seat] + 72 + tilt * 0.7, BACKS_Y + 2 + abs(tilt) * 0.3
                layout.add(f"back/{seat}/{index}", face(None, SMALL_CARD), *at, 10 + index, angle=round(tilt))
            return
        layout.add(f"giver/{seat}", portrait(self.players[seat], seat, 64), FAN[0], FAN[1] + 96, 60)
        for index, angle in enumerate(spread(count, 0, FAN_DEGREES, 23)):
            x, y = FAN_RADIUS * sin(radians(angle)), FAN_RADIUS * (1 - cos(radians(angle)))
            layout.add(
                f"back/{seat}/{index}",
                face(None, FAN_CARD),
                FAN[0] + x,
                FAN[1] + 4 + y,
                10 + index,
                angle=angle,
                flips=True,
            )

    def privacy(self, sight: Sight[View]) -> Privacy:
        """Each of the last two knows what the other holds."""
        return Privacy.OPEN if sum(map(bool, sight.view.sizes)) <= 2 else Privacy.CURTAIN

    def prompt(self, sight: Sight[View]) -> Text:
        return text("Throw away a pair.") if sight.view.shown.pairing else text("Pick a card from the fan.")

    def attempt(self, sight: Sight[View], id: str, point: Point | None) -> Move | None:
        return "pair", id

    def perform(self, show: Show, event: Event, before: View, after: View) -> None:
        home = self._seats[event.seat], BACKS_Y
        match event.name:
            case "dealt":
                deal(show, [id for id in show.final if id.startswith(("card/", "back/"))], FAN)
            case "fanned":
                show.settle(*show.ids("back/"), sound="whoosh", seconds=0.4)
            case "paired":
                self._pair(show, event.args, home)
            case "took":
                self._take(show, event, after)
            case "safe":
                show.sound("crown")
                show.say(text("{name} has no cards left!", name=self.name(event.seat)))

    def _pair(self, show: Show, cards: Cards, home: Point) -> None:
        """The two meet in the middle, large enough to be compared, before they join the others."""
        for card, side in zip(cards, (-1, 1), strict=True):
            id = card_id(card)
            if not show.sprite(id):
                show.put(show.final[id]._replace(look=face(None, SMALL_CARD), x=home[0], y=home[1]))
            show.change(
                id,
                wait=False,
                look=face(card, FAN_CARD),
                x=FAN[0] + 60 * side,
                y=FAN[1],
                z=90,
                angle=6 * side,
            )
        show.sound("good")
        show.stir(scatter(FAN, Art("icons/heart", 30, theme.PINK), 140, 8), 0.3)
        show.wait(0.6)
        show.settle(*map(card_id, cards))

    def _take(self, show: Show, event: Event, after: View) -> None:
        back, home = "back/{}/{}".format(*event.args), (self._seats[event.seat], BACKS_Y)
        if not event.secret:
            sweep(show, [back], home)
            return
        card = event.secret[0]
        id = card_id(card)
        if card in after.hand:
            # It turns over only once it is in the hand, and the jack sounds like any other card.
            show.become(back, id)
            show.change(id, x=show.final[id].x, y=HAND_Y, angle=0, z=100)
            show.settle(*show.ids("card/"), sound="flip")
            show.pulse(id)
            show.wait(0.6)
        else:
            show.pulse(id)
            sweep(show, [id], home)


TABLE = OldBachelorTable
