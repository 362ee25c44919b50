"""Old bachelor: a garden party, where the couples gather on a plate and the fan is in the middle of the table."""

from dataclasses import replace
from functools import partial
from math import cos, radians, sin

from kitty.core.cards import Cards, of_a_kind, rank
from kitty.core.game import Event, Move, Seat, Sight
from kitty.core.text import Text, plural, text
from kitty.games.cards.old_bachelor import BACHELOR, OldBachelor, View
from kitty.games.glow import has_glow
from kitty.tables import feats, finale, pieces
from kitty.tables.asking import PATIENCE, LastMove, Question
from kitty.tables.cards.bust import bust
from kitty.tables.feats import Feat
from kitty.tables.moments import close_up, in_a_halo
from kitty.tables.pack import card_id, deal, face, lay_card, lay_fan, lay_tray, since, sit_back, sweep
from kitty.tables.page import BOOKLET, Page
from kitty.tables.pairing import Pairing
from kitty.tables.plan import Plan
from kitty.tables.scenery import lay_scenery
from kitty.tables.seats import portrait
from kitty.tables.table import Context, Privacy, Table
from kitty.ui import bends, theme
from kitty.ui.bends import jump, now_and_then, offset_of, shiver, wiggle
from kitty.ui.layout import Layout, Point, Press, Spot, Sprite, spread
from kitty.ui.moods import Feeling, Mood
from kitty.ui.particles import scatter
from kitty.ui.show import Show

PLAN = Plan("cards/old-bachelor")
FAN, HAND = PLAN["fan"], PLAN["hand"]
FAN_RADIUS, FAN_DEGREES, WIDEST_FAN = 1100, 7.6, 23
SQUIRM = 0.7
"""Seconds."""


class OldBachelorTable(Table[OldBachelor, View]):
    shows_hands = True
    page = Page(
        pieces=(pieces.cards(29),),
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
        ),
        rulings=(text("A fan is shuffled every time, so a card's place tells nothing."),),
        variants={
            "length/short": text(
                "A short game has the jack and four pairs, or six for more than two players. Nobody is dealt a pair."
            ),
        },
    )
    praises = (("paired", lambda n: plural("You found {n} pair!", "You found {n} pairs!", n)),)
    feat = Feat(
        text("Find more than half of the pairs."),
        lambda _, sight, seat: 4 * len(feats.own(sight, seat, "paired")) > len(sight.view.shown.discards),
    )

    def __init__(self, game: OldBachelor, context: Context) -> None:
        super().__init__(game, context)
        seats = PLAN.row("seats", len(game.seats), PLAN["seats"].width)
        self._seats = [PLAN.over("badge", spot.at, owner=seat) for seat, spot in enumerate(seats)]
        self._pairing = Pairing(self, lambda card: ("pair", rank(card)))

    def lay(self, layout: Layout, sight: Sight[View]) -> None:
        view, shown = sight.view, sight.view.shown
        lay_scenery(layout, "garden-party")
        PLAN.lay(layout, "table")
        for seat, own in enumerate(self._seats):
            plate = own.look(
                "lit" if seat in sight.turn else "badge",
                self.colour(seat),
                name=self.name(seat),
                count=view.sizes[seat],
            )
            layout.seats[seat], layout.open_hands[seat] = own.put(layout, "badge", plate), own["open-hand"]
            is_nervous = seat == shown.giver and shown.taker is not None and self._holds_the_jack(sight, seat)
            squirming = now_and_then(_squirm, 2 * SQUIRM, SQUIRM) if is_nervous else None
            own.put(layout, "guest", partial(bust, self.players[seat], seat), loop=squirming)
            if shown.discards and not view.sizes[seat]:
                own.lay(layout, "safe")
            elif not sight.result and seat != sight.seat:
                self._lay_backs(layout, view, seat)
        PLAN.lay(layout, "couples")
        for nth, card in enumerate(shown.discards):
            (x, y, width, _), z = PLAN.row("couple", 2)[nth % 2], PLAN.z("couple") + nth
            layout.add(
                card_id(card),
                replace(face(card, width), shadow=nth < 2),
                x,
                y - nth // 2 * 0.6,
                z,
                flips=True,
            )
        if sight.result and sum(view.sizes) == 1:
            lay_card(layout, BACHELOR, *FAN.at, PLAN.z("bachelor"), PLAN["bachelor"].width, -6)
        else:
            self._lay_hand(layout, sight)
        if self.is_asking:
            for id in map(card_id, view.hand):
                layout.offer(Press(id, self.stop_asking, throw=True))
        elif sight.moves and shown.pairing:
            self._offer_pairs(layout, sight)
        elif sight.moves:
            for move in sight.moves:
                layout.offer(Press(f"back/{shown.giver}/{move[1]}", move, throw=True))

    def question(self, last: LastMove[View]) -> Question | None:
        """A little one who has only friends for company holds out her own cards."""
        event, people = last.news[0], sum(player.is_human for player in self.players)
        is_hers = event.name == "fanned" and event.seat in self.little and people == 1
        return Question(text("Hold out your cards!"), 0, PATIENCE, event.seat) if is_hers else None

    @staticmethod
    def _holds_the_jack(sight: Sight[View], seat: Seat) -> bool:
        """As the viewer can work out: only the two of them have cards, and she has not got it."""
        view = sight.view
        return (
            bool(view.hand)
            and BACHELOR not in view.hand
            and sum(view.sizes) == len(view.hand) + view.sizes[seat]
        )

    def _lay_hand(self, layout: Layout, sight: Sight[View]) -> None:
        """It is not sorted for someone who finds her own pairs."""
        is_sorted = has_glow(self.game.setup) and sight.seat not in self.little
        hand = sight.view.hand if is_sorted else sorted(sight.view.hand, key=offset_of)
        if hand and sight.seat is not None:
            width = min(self.curtain.width, (len(hand) + 1) * HAND.width * 1.1) + HAND.width / 2
            lay_tray(layout, self.colour(sight.seat), *HAND.at, width)
        lay_fan(layout, hand, *HAND.at, self.curtain.width - HAND.width * 0.6, HAND.width)
        if BACHELOR in hand:
            layout.loops[card_id(BACHELOR)] = now_and_then(wiggle(6), 3)

    def _offer_pairs(self, layout: Layout, sight: Sight[View]) -> None:
        hand = sight.view.hand
        if not has_glow(self.game.setup) or self.keeps_back(layout, sight.seat):
            self._pairing.offer(layout, hand)
            return
        paired = {card for size in (2, 4) for alike in of_a_kind(hand, size) for card in alike}
        for card in hand:
            if card in paired:
                layout.offer(Press(card_id(card), ("pair", rank(card)), throw=True))
            else:
                sit_back(layout, card_id(card))

    def respond(self, show: Show) -> None:
        if not self.last or self.last.news[0].name != "fanned":
            self._pairing.respond(show)

    def recap(self, show: Show, sight: Sight[View]) -> None:
        """The card that was taken from this hand leaves it, and the new couples wave."""
        for event in since(sight, "took", "paired"):
            if event.name == "took" and event.secret:
                show.put(
                    Sprite(
                        "missed",
                        face(event.secret[0], HAND.width),
                        HAND.x,
                        HAND.y - HAND.width / 2,
                        theme.Z_BUTTON,
                    )
                )
                show.wait(0.6)
                sweep(show, ["missed"], self._seats[event.seat]["backs"].at)
            elif event.name == "paired":
                for card in event.args:
                    show.react(card_id(card), jump(times=2), 0.9)

    def verdict(self, sight: Sight[View]) -> Text | None:
        """The words stand beside the winners, so they are about the winners."""
        return text("No cards left, and no black jack!") if sight.result else None

    def finale(self, show: Show, sight: Sight[View]) -> None:
        """The couples dance, and the bachelor gets the cake."""
        cards = sight.view.shown.discards[-6:]
        pairs = zip(cards[::2], cards[1::2], strict=True)
        couples = [
            PLAN.look("dancers", one=partial(face, one), other=partial(face, other)) for one, other in pairs
        ]
        finale.parade(show, couples, HAND.y)
        finale.dance(show, show.ids("guest/"))
        finale.reveal(show, PLAN.look("cake"), PLAN["cake"].at, 0.6, fall=FAN.height)
        show.react(card_id(BACHELOR), jump(times=2), 0.8, 1.4)
        show.sound("munch", delay=1.4)
        finale.rain(show, PLAN.look("heart"))

    def _lay_backs(self, layout: Layout, view: View, seat: Seat) -> None:
        count, z = view.sizes[seat], PLAN.z("fan")
        if view.shown.taker is None or seat != view.shown.giver:
            own = self._seats[seat]
            for index, (x, y, width, _) in enumerate(own.row("backs", count, own["backs"].width)):
                tilt = round(1.4 * (x - own["backs"].x))
                layout.add(
                    f"back/{seat}/{index}", face(None, width), x, y + abs(tilt) * 0.3, z + index, angle=tilt
                )
            return
        PLAN.put(layout, "giver", partial(portrait, self.players[seat], seat), f"giver/{seat}")
        for index, angle in enumerate(spread(count, 0, FAN_DEGREES, WIDEST_FAN)):
            x, y = FAN_RADIUS * sin(radians(angle)), FAN_RADIUS * (1 - cos(radians(angle)))
            layout.add(
                f"back/{seat}/{index}",
                face(None, FAN.width),
                FAN.x + x,
                FAN.y + y,
                z + index,
                angle=angle,
                flips=True,
            )

    def privacy(self, sight: Sight[View]) -> Privacy:
        """Each of the last two knows what the other holds."""
        return Privacy.OPEN if sum(map(bool, sight.view.sizes)) <= 2 else Privacy.CURTAIN

    def prompt(self, sight: Sight[View]) -> Text:
        return (
            text("Find two cards that are alike.")
            if sight.view.shown.pairing
            else text("Pick a card from the fan.")
        )

    def attempt(self, sight: Sight[View], id: str, point: Point | None) -> Move | None:
        return "pair", id

    def perform(self, show: Show, event: Event, before: View, after: View) -> None:
        home = self._seats[event.seat]["backs"]
        match event.name:
            case "dealt":
                deal(show, [id for id in show.final if id.startswith(("card/", "back/"))], FAN.at)
            case "fanned":
                show.settle(*show.ids("back/"), sound="whoosh", seconds=0.4)
                for card in after.hand if self.last and self.last.after.seat == event.seat else ():
                    show.react(card_id(card), bends.dash(0, -HAND.width), 1.2)
            case "paired":
                self._pair(show, event.args, home)
            case "took":
                self._take(show, event, before, after)
            case "safe":
                show.sound("crown")
                show.say(text("{name} has no cards left!", name=self.name(event.seat)))

    def _pair(self, show: Show, cards: Cards, home: Spot) -> None:
        """The two meet in the middle, large enough to be compared, before they join the others."""
        for card, (x, y, width, _), tilt in zip(cards, PLAN.row("meeting", 2), (-6, 6), strict=True):
            id = card_id(card)
            if not show.sprite(id):
                show.put(show.final[id]._replace(look=face(None, home.width), x=home.x, y=home.y))
            show.change(id, wait=False, look=face(card, width), x=x, y=y, z=PLAN.z("meeting"), angle=tilt)
        show.sound("good")
        show.stir(scatter(FAN.at, PLAN.look("heart"), FAN.height, 8), 0.3)
        show.wait(0.6)
        show.settle(*map(card_id, cards))

    def _take(self, show: Show, event: Event, before: View, after: View) -> None:
        back, home = "back/{}/{}".format(*event.args), self._seats[event.seat]["backs"].at
        if not event.secret:
            sweep(show, [back], home)
            return
        card, giver = event.secret[0], event.args[0]
        id, is_taken = card_id(card), card in after.hand
        if is_taken:
            show.become(back, id)
            show.react(f"guest/{giver}", _squirm, SQUIRM)
            show.change(id, SQUIRM, x=show.final[id].x, y=HAND.y, angle=0, z=theme.Z_COUNT)
            show.settle(*show.ids("card/"), sound="flip")
        # While a third person may be listening, the jack sounds like any other card.
        is_known = sum(map(bool, before.sizes)) == 2 or sum(player.is_human for player in self.players) == 1
        if card == BACHELOR and is_known and (held := show.sprite(id)):
            show.say(text("Oh no, the raccoon!") if is_taken else text("Goodbye, raccoon!"), 0)
            show.sound("boing" if is_taken else "whoosh")
            show.stir(Feeling(event.seat, Mood.SURPRISED))
            show.stir(Feeling(giver, Mood.GIGGLING))
            close_up(
                show,
                in_a_halo(PLAN.look("raccoon"), theme.BERRY),
                held.at,
                held.at if is_taken else home,
                1.3,
            )
        else:
            show.pulse(id)
        if not is_taken:
            sweep(show, [id], home)


def _squirm(guest: Sprite, share: float) -> Sprite:
    return shiver(4, 6)(wiggle(6)(guest, share), share)


TABLE = OldBachelorTable
