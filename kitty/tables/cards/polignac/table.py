"""Polignac: everyone along a table on a roof, where the masked jack is after their biscuits."""

from collections.abc import Sequence

from kitty.core.cards import rank
from kitty.core.game import Event, Move, Seat, Sight
from kitty.core.text import Text, text
from kitty.games.cards.polignac import POLIGNAC, Polignac, View, cost, highest
from kitty.tables import finale, pieces
from kitty.tables.cards.polignac.biscuits import Jar, cloth, price, tag
from kitty.tables.cards.polignac.feast import feast
from kitty.tables.cards.polignac.last import PILE, last_trick, lay_sheet, pile
from kitty.tables.feats import Feat, wins_without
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
from kitty.tables.page import BOOKLET, Page
from kitty.tables.scenery import lay_scenery, place
from kitty.tables.seats import portrait, seated
from kitty.tables.table import Context, Privacy, Table
from kitty.ui import theme
from kitty.ui.bends import jump, now_and_then, wiggle
from kitty.ui.layout import Layout, Point, Press, Spot, Sprite, spread
from kitty.ui.looks import Art, Panel, group
from kitty.ui.show import Show

TABLE_TOP = place("rooftops", "table")
CENTRE = TABLE_TOP.at
RIM, MAT_Y, MAT_HEIGHT, HAND = 249, 381, 268, (560, 634)
HAND_CARD, SMALL_CARD, PRICE = 96, 46, 30
THIEF = Art("polignac/thief", 140, shadow=True)
SIDE_BY_SIDE = 4
"""Up to so many players, a jar stands beside its owner's card. With more, it stands behind."""


class PolignacTable(Table[Polignac, View]):
    shows_hands = True
    curtain = Spot(*HAND, 1070, 172)
    page = Page(
        pieces=(pieces.cards(), pieces.PENCIL),
        credit=BOOKLET,
        rules=(
            text(
                "All the cards are dealt. With 3, 5 or 6 players the sevens of hearts and diamonds are left out; with 7, all four sevens."
            ),
            text(
                "Follow suit if you can; otherwise play any card. You need not beat anything. The highest card of the suit led takes the trick, and leads next."
            ),
            text("From lowest to highest, the ranks are 7, 8, 9, 10, jack, queen, king and ace."),
            text(
                "Each jack taken costs a biscuit from your jar, and the jack of spades two. The first with an empty jar loses."
            ),
        ),
        rulings=(
            text(
                "When people share the screen, a card that leaves no choice is played without lifting the curtain."
            ),
            text("The first lead moves one seat on with each deal."),
            text("The game stops at the trick that empties a jar, and the most biscuits wins."),
        ),
    )
    feat = Feat(text("Win, and take a jack {n} times at most.", n=3), wins_without("took", 3))

    def __init__(self, game: Polignac, context: Context) -> None:
        super().__init__(game, context)
        count = len(game.seats)
        self._step = (TABLE_TOP.width - 40) / count
        columns = spread(count, CENTRE[0], self._step)
        self._sitter = min(140, self._step)
        self._seats: list[Point] = [(x, RIM - self._sitter * 0.5) for x in columns]
        self._is_open = False
        # Open hands lie along the rim, and the rest makes room for them.
        drop = 20.0 * game.setup.open_hands
        if count <= SIDE_BY_SIDE:
            self._card, jar = self._step * 0.39, self._step * 0.47
            self._played: list[Point] = [(x + self._step * 0.25, MAT_Y + 10) for x in columns]
            jars = [(x - self._step * 0.205, MAT_Y - 4 + drop) for x in columns]
        else:
            self._card, jar = 94 - drop / 2, 96 - drop
            self._played = [(x, MAT_Y + 62 + drop / 3) for x in columns]
            jars = [(x + 4, MAT_Y - 78 + drop) for x in columns]
        self._jars = [Jar(seat, *at, jar, game.limit) for seat, at in enumerate(jars)]

    def lay(self, layout: Layout, sight: Sight[View]) -> None:
        view, scores = sight.view, sight.view.shown.scores
        lay_scenery(layout, "rooftops")
        layout.add("mat", Art("polignac/table", TABLE_TOP.width), *CENTRE, 0.5)
        for seat, jar in enumerate(self._jars):
            self._lay_seat(layout, sight, seat)
            jar.lay(
                layout,
                self.colour(seat),
                scores[seat],
                sight.standing.leader == seat,
            )
        if sight.result:
            return
        self._lay_trick(layout, view)
        self._lay_hand(layout, sight)
        layout.add("pile", pile(self._is_open), *PILE.at, 1)
        if sight.moves:
            layout.offer(Press("pile", self._toggle, glow=False, once=True))
        if self._is_open:
            lay_sheet(layout, last_trick(sight.events, len(self._seats)), self.players)

    def _toggle(self) -> None:
        self._is_open = not self._is_open

    def notice(self, before: View, sight: Sight[View], news: Sequence[Event]) -> None:
        self._is_open = False

    def _lay_seat(self, layout: Layout, sight: Sight[View], seat: Seat) -> None:
        (x, y), ink, player = self._seats[seat], self.colour(seat), self.players[seat]
        sitter = seated(player, seat, self._sitter)
        layout.open_hands[seat] = Spot(x, y + 62, self._step - 6, 0)
        layout.add(f"badge/{seat}", sitter, x, y, 0.2, seat=seat)
        mat = cloth(ink, self._step - 12, MAT_HEIGHT)
        layout.add(f"cloth/{seat}", mat, x, MAT_Y, 1)
        if seat in sight.turn:
            layout.add(
                f"turn/{seat}", Panel(mat.size[0] + 10, MAT_HEIGHT + 10, None, 20, ink, 7), x, MAT_Y, 1.1
            )
        if not sight.result:
            layout.add(f"place/{seat}", seat_slot(player, self._card), *self._played[seat], 2)
            self._lay_backs(layout, seat, sight.view.sizes[seat] * (seat != sight.seat))

    def _lay_trick(self, layout: Layout, view: View) -> None:
        """The strongest card wears a crown."""
        trick = view.shown.trick
        for nth, card in enumerate(trick):
            seat = self.game.after(view.shown.leader, nth)
            x, y = self._played[seat]
            id = lay_card(layout, card, x, y, 10 + nth, self._card)
            if rank(card) == "J":
                layout.loops[id] = now_and_then(wiggle(7), 2)
                tag(layout, id, card)
            if card == highest(trick):
                is_roomy = len(self._seats) <= SIDE_BY_SIDE
                crown = finale.cut_out(Art("friends/crown", self._card * (0.56 if is_roomy else 0.44)), 3)
                across = 0 if is_roomy else self._card * 0.36
                layout.add("taking", crown, x + across, y - self._card * TALL / 2 - crown.size[1] * 0.3, 30)

    def _lay_hand(self, layout: Layout, sight: Sight[View]) -> None:
        """People who pass the screen play a card with one touch. Someone alone picks it up first."""
        view = sight.view
        room = self.curtain.width - 70
        width = min(room, max(4, len(view.hand)) * (HAND_CARD + 8)) + 70
        x, y = max(CENTRE[0], HAND[0] - (self.curtain.width - width) / 2), HAND[1]
        if sight.seat is not None:
            lay_tray(layout, self.colour(sight.seat), x, y, width)
            owner = portrait(self.players[sight.seat], sight.seat, 64)
            layout.add("tray/owner", owner, x + width / 2 + 2, y, 2)
        lay_fan(layout, view.hand, x, y, room, HAND_CARD)
        for jack in (card for card in view.hand if rank(card) == "J"):
            tag(layout, card_id(jack), jack)
        if sight.seat is None and sight.moves:
            id = layout.add("forced", face(None, HAND_CARD), x, y, 40, flips=True)
            layout.offer(Press(id, sight.moves[0], throw=True))
            return
        if sight.seat is not None and sight.moves:
            across, down = self._played[sight.seat]
            arrow = finale.cut_out(Art("signs/arrow", 48, self.colour(sight.seat)), 3)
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
            if before.shown.deals:
                self._sum_up(show, before)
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

    def _sum_up(self, show: Show, view: View) -> None:
        """Between two deals, the jacks that each has taken come back to stand by her jar."""
        for seat, (taken, (x, y)) in enumerate(zip(view.shown.taken, self._played, strict=True)):
            jacks = [card for card in taken if rank(card) == "J"]
            for jack, across in zip(jacks, spread(len(jacks), x, self._card / 4), strict=True):
                show.put(Sprite(f"sum/{jack}", face(jack, self._card), across, y, theme.Z_HAND))
            if jacks:
                show.put(
                    Sprite(f"sum/{seat}", price(cost(jacks), PRICE), x, y + self._card * 0.6, theme.Z_COUNT)
                )
        show.say(text("Here is who took the jacks."), 2 * theme.CAPTION)
        sweep(show, show.ids("sum/"), CENTRE)

    def _burgle(self, show: Show, took: Event, jacks: list[str]) -> None:
        """The jack jumps out of his card, and makes off with his price from the taker's jar."""
        loot = [id for id in show.ids(f"biscuit/{took.seat}/") if id not in show.final]
        jar, den = self._jars[took.seat], show.final["prop/thief"].at
        start = next((card.at for id in jacks if (card := show.sprite(id))), CENTRE)
        show.put(Sprite("burglar", group(THIEF, (price(cost(took.args), PRICE), 0, 96)), *start, 150))
        for id in jacks:
            show.remove(id, seconds=theme.POP, wait=False)
        show.say(text("Polignac! Two biscuits.") if POLIGNAC in took.args else text("Oh dear, a jack!"), 0.3)
        show.hop("burglar", [(jar.x + 70, jar.y - 30)], 0.4, 80, "boing")
        for id in loot:
            show.remove(id, (jar.x + 110, jar.y - 50), wait=False)
        show.sound("munch")
        show.wobble("burglar", 0.35)
        show.settle(f"left/{took.seat}", wait=False)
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
        """The thief dances by the jar that he has emptied, and whoever kept the most eats them."""
        scores = sight.view.shown.scores
        robbed = self._played[scores.index(max(scores))]
        show.react(finale.reveal(show, THIEF, robbed, z=150), jump(18, 3), 0.9, 0.3)
        if winners := finale.winners(sight):
            feast(show, self.players, winners)


TABLE = PolignacTable
