"""Polignac: everyone along a table on a roof, where the masked jack is after their biscuits."""

from kitty.core.cards import rank
from kitty.core.game import Event, Move, Sight
from kitty.core.text import Text, text
from kitty.games.cards.polignac import POLIGNAC, Polignac, View, cost, highest
from kitty.tables import finale
from kitty.tables.cards.polignac_biscuits import Tin, poster, price, tag
from kitty.tables.cards.polignac_last import grab, last_trick, lay_last_trick
from kitty.tables.feats import Feat, wins_without
from kitty.tables.lead import rosette
from kitty.tables.pack import (
    TALL,
    Landing,
    card_id,
    deal,
    face,
    fly,
    lay_card,
    lay_fan,
    lay_tray,
    seat_slot,
    since,
    sit_back,
    sweep,
)
from kitty.tables.page import Page
from kitty.tables.ranks import Ladder
from kitty.tables.scenery import lay_scenery, place
from kitty.tables.seats import colour, portrait, seated
from kitty.tables.table import Privacy, Table
from kitty.ui import theme
from kitty.ui.bends import jump, now_and_then, wiggle
from kitty.ui.layout import Layout, Point, Press, Spot, Sprite, spread
from kitty.ui.looks import Art, Panel, group
from kitty.ui.show import Show

TABLE_TOP, ORDER, POSTER, LAST = (place("rooftops", name) for name in ("table", "order", "poster", "last"))
LADDER = Ladder((ORDER.x, ORDER.y + 193), (0, -50), 34)
CENTRE = TABLE_TOP.at
TIN_Y, PLAYED_Y, HAND = 275, 421, (590, 634)
HAND_CARD, SMALL_CARD = 96, 46
THIEF = Art("polignac/thief", 140, shadow=True)
HEAP = ((104.0, 3), (72.0, 2), (40.0, 1))
"""The winner's biscuits, row by row: how far down, and how many."""


class PolignacTable(Table[Polignac, View]):
    shows_hands = True
    curtain = Spot(*HAND, 1090, 172)
    page = Page(
        rules=(
            text(
                "All the cards are dealt. With 3, 5 or 6 players the sevens of hearts and diamonds are left out; with 7, all four sevens."
            ),
            text(
                "Follow suit if you can; otherwise play any card. You need not beat anything. The highest card of the suit led takes the trick, and leads next."
            ),
            text("From lowest to highest, the ranks are 7, 8, 9, 10, jack, queen, king and ace."),
            text(
                "Each jack taken costs one point, and the jack of spades two. The first to reach the limit loses."
            ),
        ),
        rulings=(
            text(
                "When people share the screen, a card that leaves no choice is played without lifting the curtain."
            ),
            text("The first lead moves one seat on with each deal."),
            text("The game stops at the trick that brings someone to the limit, and the fewest points wins."),
        ),
    )
    feat = Feat(text("Win, and take a jack {n} times at most.", n=3), wins_without("took", 3))

    def __init__(self, game: Polignac) -> None:
        super().__init__(game)
        count = len(game.seats)
        self._step = min(324, 972 / count)
        self._columns = spread(count, CENTRE[0], self._step)
        self._sitter = min(140, self._step)
        self._seats: list[Point] = [(x, TIN_Y - 26 - self._sitter * 0.5) for x in self._columns]
        # Open hands lie under the tins, and the trick makes room for them.
        self._card = min(100 if game.setup.open_hands else 136, self._step - 16)
        self._played = [(x, PLAYED_Y + 26 * game.setup.open_hands) for x in self._columns]

    def lay(self, layout: Layout, sight: Sight[View]) -> None:
        view, scores = sight.view, sight.view.shown.scores
        lay_scenery(layout, "rooftops")
        layout.add("mat", Art("polignac/table", TABLE_TOP.width), *CENTRE, 0.5)
        width = min(306, self._step - 6)
        for seat, (x, y) in enumerate(self._seats):
            layout.add(f"sitter/{seat}", seated(self.players[seat], seat, self._sitter), x, y, 0.2)
            Tin(seat, x, TIN_Y, width, self.game.limit).lay(layout, scores[seat], seat in sight.turn)
            layout.add(
                f"place/{seat}", seat_slot(self.players[seat], seat, self._card), *self._played[seat], 2
            )
            self._lay_backs(layout, seat, view.sizes[seat] * (seat != sight.seat))
            if scores[seat] == min(scores) and scores.count(min(scores)) <= 2:
                size = min(50, width / 3)
                layout.add(
                    f"leader/{seat}",
                    rosette(seat, size),
                    x - width / 2 + size / 2,
                    TIN_Y - 36 - size / 2,
                    125,
                )
        layout.add("order", Panel(ORDER.width, ORDER.height, theme.CREAM, 16, shadow=True), *ORDER.at, 1)
        LADDER.lay(layout, (0, -44))
        layout.sprites["rung/crown"] = layout.sprites["rung/crown"]._replace(look=grab(36, theme.SOFT_INK))
        self._lay_trick(layout, view)
        if last := last_trick(sight.events, len(self._seats)):
            lay_last_trick(layout, last[-1], self.players[last[-1].seat], LAST)
        layout.add("poster", poster(POSTER), *POSTER.at)
        self._lay_hand(layout, sight)

    def _lay_trick(self, layout: Layout, view: View) -> None:
        """A paw is by the card that would take it, or under that card at a crowded table."""
        trick = view.shown.trick
        for nth, card in enumerate(trick):
            seat = self.game.after(view.shown.leader, nth)
            id = lay_card(layout, card, *self._played[seat], 10 + nth, self._card)
            if rank(card) == "J":
                layout.loops[id] = now_and_then(wiggle(7), 2)
                tag(layout, id, card)
            if card == highest(trick):
                (x, y), has_room = self._played[seat], self._step - self._card > 116
                across, down = (self._card / 2 + 32, 0.0) if has_room else (0.0, self._card * TALL / 2 + 15)
                layout.add("taking", grab(52 if has_room else 38, colour(seat)), x + across, y + down, 30)

    def _lay_hand(self, layout: Layout, sight: Sight[View]) -> None:
        """People who pass the screen play a card with one touch. Someone alone picks it up first."""
        view = sight.view
        room = self.curtain.width - 70
        width = min(room, max(4, len(view.hand)) * (HAND_CARD + 8)) + 70
        x, y = max(CENTRE[0], HAND[0] - (self.curtain.width - width) / 2), HAND[1]
        if sight.seat is not None:
            lay_tray(layout, sight.seat, x, y, width)
            owner = portrait(self.players[sight.seat], sight.seat, 64)
            layout.add("tray/owner", owner, x + width / 2 + 8, y, 2)
        lay_fan(layout, view.hand, x, y, room, HAND_CARD)
        for jack in (card for card in view.hand if rank(card) == "J"):
            tag(layout, card_id(jack), jack)
        if sight.seat is None and sight.moves:
            id = layout.add("forced", face(None, HAND_CARD), x, y, 40, flips=True)
            layout.offer(Press(id, sight.moves[0], throw=True))
            return
        if sight.seat is not None and sight.moves:
            across, down = self._played[sight.seat]
            arrow = finale.cut_out(Art("signs/arrow", 48, colour(sight.seat)), 3)
            layout.add("here", arrow, across, down + self._card * TALL / 2 - 8, 3, angle=-90)
        for card in view.hand if sight.moves else ():
            if (move := ("play", card)) not in sight.moves:
                sit_back(layout, card_id(card))
            elif sum(player.is_human for player in self.players) > 1:
                layout.offer(Press(card_id(card), move, throw=True))
            else:
                layout.drag(
                    card_id(card),
                    Landing(*self._played[sight.seat or 0], self._card + 20, self._card * TALL + 20),
                    move,
                )

    def privacy(self, sight: Sight[View]) -> Privacy:
        return Privacy.BLIND if len(sight.moves) == 1 else Privacy.CURTAIN

    def _lay_backs(self, layout: Layout, seat: int, count: int) -> None:
        x, y = self._seats[seat]
        for index, tilt in enumerate(spread(count, 0, 7, 30)):
            at = x + self._sitter * (0.48 if self._step > 200 else 0.4) + tilt * 0.5, y + self._sitter * 0.1
            layout.add(
                f"back/{seat}/{index}",
                face(None, min(SMALL_CARD, self._step / 3.6)),
                *at,
                0.3,
                angle=round(tilt),
            )

    def prompt(self, sight: Sight[View]) -> Text:
        return text("Play a card that shines.")

    def attempt(self, sight: Sight[View], id: str, point: Point | None) -> Move | None:
        return "play", id.removeprefix("card/")

    def perform(self, show: Show, event: Event, before: View, after: View) -> None:
        if event.name == "dealt":
            sweep(show, show.ids("card/"), CENTRE)
            for id in show.final.keys() & {"tray", "tray/owner"}:
                show.put(show.final[id])
            # The small cards only glide: to scale and turn them all at once is too slow.
            backs = (id for id in show.final if id.startswith("back/"))
            show.settle(*backs, origin=CENTRE, gap=0.03, sound="deal", wait=False)
            deal(show, [id for id in show.final if id.startswith("card/")], CENTRE, HAND_CARD)
        elif event.name == "played":
            show.remove("here", seconds=theme.POP, wait=False)
            show.become("forced", id := card_id(event.args[0]))
            x, y = self._seats[event.seat]
            if id in show.final and not show.sprite(id):
                # Full size but scaled down, so that a jack's price grows with its card.
                back = face(None, self._card)
                show.put(show.final[id]._replace(look=back, x=x, y=y, scale=SMALL_CARD / self._card))
            fly(show, id, (x, y))
        elif event.name == "took":
            show.pulse(card_id(highest(event.args)), 0.5)
            jacks = [card_id(card) for card in event.args if rank(card) == "J"]
            show.remove("taking", wait=False)
            sweep(show, [card_id(card) for card in event.args if rank(card) != "J"], self._seats[event.seat])
            if jacks:
                show.sound("bad")
                self._burgle(show, event, jacks)

    def _burgle(self, show: Show, took: Event, jacks: list[str]) -> None:
        """The jack jumps out of his card, and makes off with his price from the taker's tin."""
        loot = [id for id in show.ids(f"biscuit/{took.seat}/") if id not in show.final]
        tin, den = (self._columns[took.seat], TIN_Y), show.final["prop/thief"].at
        start = next((card.at for id in jacks if (card := show.sprite(id))), CENTRE)
        show.put(Sprite("burglar", group(THIEF, (price(cost(took.args), 30), 0, 96)), *start, 150))
        for id in jacks:
            show.remove(id, seconds=theme.POP, wait=False)
        show.say(text("Polignac! Two points.") if POLIGNAC in took.args else text("Oh dear, a jack!"), 0.3)
        show.hop("burglar", [(tin[0], tin[1] + 90)], 0.4, 80, "boing")
        for id in loot:
            show.remove(id, (tin[0] + 40, tin[1] + 70), wait=False)
        show.sound("munch")
        show.wobble("burglar", 0.35)
        points = (id for id in show.final if id.startswith(f"point/{took.seat}/"))
        show.settle(f"points/{took.seat}", *points, wait=False)
        show.remove("burglar", den, 0.45)

    def recap(self, show: Show, sight: Sight[View]) -> None:
        """The trick that was swept away is played again, and then the cards of this one."""
        missed = since(sight, "played")
        last = last_trick(sight.events, len(self._seats)) if any(e.name == "took" for e in missed) else []
        current = [card_id(card) for card in sight.view.shown.trick]
        for id in (*current, "taking"):
            show.animate(id, lambda _: None, 0)
        for event in last[:-1]:
            ghost = Sprite(
                f"last/again/{event.seat}", face(event.args[0], self._card), *self._played[event.seat], 10
            )
            show.put(
                ghost._replace(x=self._seats[event.seat][0], y=self._seats[event.seat][1])
                if event in missed
                else ghost
            )
            if event in missed:
                show.sound("deal")
                show.change(ghost.id, 0.2, x=ghost.x, y=ghost.y)
        for took in last[-1:]:
            show.pulse(f"last/again/{took.seat}", 0.45)
            sweep(show, show.ids("last/again/"), self._seats[took.seat])
        for nth, id in enumerate(current):
            origin = self._seats[self.game.after(sight.view.shown.leader, nth)]
            show.settle(id, origin=origin, seconds=0.2, sound="deal")

    def finale(self, show: Show, sight: Sight[View]) -> None:
        """The thief dances by the tin that he has emptied, and whoever kept the most is crowned."""
        scores = sight.view.shown.scores
        robbed = self._played[scores.index(max(scores))]
        show.react(finale.reveal(show, THIEF, robbed, z=150), jump(18, 3), 0.9, 0.3)
        finale.dance(show, (f"sitter/{seat}" for seat in finale.winners(sight)), wiggle(6))
        heap = [(Art("polignac/biscuit", 54), 98 + x, y) for y, count in HEAP for x in spread(count, 0, 40)]
        finale.honour(show, sight, self.players, (Art("friends/crown", 110), 0, -140), *heap, delay=1.0)
        finale.rain(show, Art("polignac/biscuit", 48), count=14, delay=0.7)


TABLE = PolignacTable
