"""Kitty's secret: big faces round the table, since the game is watching them."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from kitty.core.game import Event, Move, Seat, Sight
from kitty.core.text import Text, text
from kitty.games.cards.secret import Secret
from kitty.games.cards.secret_state import HAND, Call, View, has_four
from kitty.tables.asking import PATIENCE, LastMove, Question
from kitty.tables.cards.secret.controls import AROUND, ROW, ROW_XS, STOCK, TRAY, Controls, making
from kitty.tables.cards.secret.finale import celebrate
from kitty.tables.cards.secret.page import PAGE
from kitty.tables.cards.secret.scores import lay_scores
from kitty.tables.cards.secret.seats import RIM, SOFAS, TOP, arm, back, seat_at, sofa_x, torso
from kitty.tables.cards.secret.verdict import signallers, verdict
from kitty.tables.cast.puppets import Head
from kitty.tables.feats import Feat, once
from kitty.tables.pack import TALL, card_id, deal, face, fly, lay_card, since, slot, sweep
from kitty.tables.scenery import lay_scenery
from kitty.tables.seats import still_face
from kitty.tables.table import Context, Table
from kitty.ui import theme
from kitty.ui.bends import jump, offset_of, swell
from kitty.ui.layout import Layout, Point, Spot, Sprite, spread
from kitty.ui.looks import Art, Glow, Zoomed, group
from kitty.ui.moods import Mood
from kitty.ui.puppet import Expression
from kitty.ui.show import Show
from kitty.ui.svg import mix
from kitty.ui.widgets import pill

FACE, SMALL_CARD, PILE_CARD = 100, 28, STOCK.width
PILE = group(*((face(None, PILE_CARD), depth, depth) for depth in (6.0, 3.0, 0.0)))
TEA = group(
    (Art("secret/tea-set", 760), 0, 10),
    (Art("friends/teapot", 104), -116, 0),
    (Art("friends/cake", 112), 0, -4),
    (Art("friends/apple", 56), 100, 20),
)
FURNITURE = ("tray", "tea", "plotting", "verdict", "do/", "fold/", "sheet/", "alike/", "meter", "halo/")
GESTURE_SECONDS, GLIMPSE = 2.2, 0.9
FIDGETS = (Mood.THINKING, Mood.GLAD, Mood.SURPRISED, Mood.CALM, Mood.CHEERING)


def _fidget(sprite: Sprite, time: float) -> Sprite:
    """Every few seconds each animal pulls a face that means nothing, among which a sign can hide."""
    nth, age = divmod(time + 9 * offset_of(sprite.id), 2.6 + offset_of(sprite.id))
    if age > GLIMPSE or not isinstance(sprite.look, Head):
        return sprite
    mood = FIDGETS[int(nth + 7 * offset_of(sprite.id)) % len(FIDGETS)]
    return swell(0.06)(sprite._replace(look=replace(sprite.look, expression=Expression(mood))), age / GLIMPSE)


def _glimpse(sign: Sprite, start: float, share: float) -> Sprite | None:
    return sign if share >= 1 or 0 < share * (GESTURE_SECONDS + 0.2) - start < GLIMPSE else None


def _cut(show: Show) -> None:
    """The large things come and go at once: to fade them all together is too slow for a large window."""
    for id in sorted({*show.final, *show.ids()}):
        if id.startswith(FURNITURE) and show.sprite(id) != show.final.get(id):
            if id in show.final:
                show.put(show.final[id])
            else:
                show.animate(id, lambda _: None, 0)


class SecretTable(Table[Secret, View]):
    shows_hands = True
    page = PAGE
    curtain = Spot(640, TRAY.y, 1272, TRAY.height + 12)
    won_by = text("The most points wins!")
    feat = Feat(text("Catch the other team."), once("counter", lambda event: event.args[1]))

    def __init__(self, game: Secret, context: Context) -> None:
        super().__init__(game, context)
        self._unfolded: str | None = None
        self._sofa, _, self._zoom = SOFAS[len(game.teams)]
        self._seats = [seat_at(game, seat) for seat in game.seats]

    def lay(self, layout: Layout, sight: Sight[View]) -> None:
        view, shown = sight.view, sight.view.shown
        lay_scenery(layout, "tree-house")
        is_choosing = view.sign is None and sight.seat is not None and not shown.call
        layout.add("table", Art("secret/table", TOP.width), *TOP.at, 0.75)
        lay_scores(layout, self.game, self.players, shown.scores)
        for team in self.game.teams:
            sofa = Art("secret/sofa", self._sofa, mix(self.colour(team), theme.WHITE, 0.3))
            layout.add(f"sofa/{team}", sofa, sofa_x(self.game, team), RIM + 34 - sofa.size[1] / 2, 0.3)
        if is_choosing or sight.result:
            layout.add("tea", TEA, TOP.x, ROW.y + 4, 5)
        elif shown.call:
            layout.add(
                "verdict",
                verdict(self.game, self.players, shown.call, signallers(self.game, sight)),
                TOP.x,
                TRAY.y,
                14,
            )
            layout.sprites.update({card.id: card for card in self._proof(shown.call)})
            if self.is_asking:
                layout.press("verdict", self.stop_asking)
        else:
            if shown.deals:
                layout.add("stock", PILE if view.stock else slot(PILE_CARD), *STOCK.at, 4)
            for card, across in zip(shown.row, ROW_XS, strict=False):
                lay_card(layout, card, across, ROW.y, 10, ROW.height / TALL)
        for seat in self.game.seats:
            self._lay_seat(layout, sight, seat)
        if sight.seat is not None and not shown.over:
            Controls(layout, self.game, self.players, sight, self._unfolded, self._unfold).lay()

    def _proof(self, call: Call) -> list[Sprite]:
        """The hands that the call was about, for everyone to check."""
        return [
            Sprite(f"proof/{seat}/{index}", face(call.hands[seat][index], 66), across, ROW.y, 12)
            for seat, x in ((call.team, -180), (self.game.partner(call.team), 180))
            for index, across in enumerate(spread(HAND, TOP.x + x, 70))
        ]

    def question(self, last: LastMove[View]) -> Question | None:
        """What the call was about stays on the table until someone touches it."""
        call, people = (
            last.after.view.shown.call,
            [seat for seat in self.game.seats if self.players[seat].is_human],
        )
        if call and people and not (last.before.view.shown.call or last.after.result or self.game.real_time):
            return Question(self._outcome(call), len(last.news), PATIENCE, people[0])
        return None

    def _unfold(self, name: str | None) -> None:
        self._unfolded = name

    def notice(self, before: View, sight: Sight[View], news: Sequence[Event]) -> None:
        """What was unfolded stays so while computers play."""
        people = [seat for seat in self.game.seats if self.players[seat].is_human]
        if sight.view.shown.over or any(event.seat in people for event in news):
            self._unfolded = None

    def _lay_seat(self, layout: Layout, sight: Sight[View], seat: Seat) -> None:
        """In a jumper of the team's colour."""
        game, shown, (x, y), zoom = self.game, sight.view.shown, self._seats[seat], self._zoom
        team, player = game.side_of(seat), self.players[seat]
        chair = Art("secret/chair", 124 * zoom, self.colour(team))
        if seat in sight.result.winners if sight.result else sight.turn == (seat,):
            layout.add(f"halo/{seat}", Glow(chair), x, y + 46 * zoom, 0.5)
        layout.add(f"badge/{seat}", chair, x, y + 46 * zoom, 0.6, seat=seat)
        layout.open_hands[seat] = Spot(x, y + 46 * zoom + 22, chair.width, 0)
        layout.add(f"torso/{seat}", Zoomed(torso(self.colour(team)), zoom), x, y + 78 * zoom, 0.7)
        layout.add(f"arm/{seat}", Zoomed(arm(player, self.colour(team)), zoom), x, y + 78 * zoom, 3)
        if shown.call and seat in signallers(game, sight):
            layout.add(
                f"head/{seat}",
                making(self.players[seat], shown.call.signs[team], FACE * AROUND * zoom),
                x,
                y,
                30,
            )
        else:
            layout.add(
                f"head/{seat}",
                Head(FACE * zoom, player, role=seat),
                x,
                y,
                30,
                loop=None if shown.call else _fidget,
            )
        if not shown.call:
            self._lay_sign(layout, sight, seat)
        # Whoever is done with the row closes their fan.
        fan = 4 if game.real_time and seat in shown.done and not shown.over else 14
        for index, tilt in enumerate(spread(HAND if shown.deals and not sight.result else 0, 0, fan)):
            width = SMALL_CARD * zoom
            look = (
                face(shown.call.hands[seat][index], width) if shown.call else back(self.colour(team), width)
            )
            at = x + tilt * 0.7 * zoom, y + (82 + abs(tilt) * 0.2) * zoom
            layout.add(f"held/{seat}/{index}", look, *at, 2.5, angle=tilt, flips=True)

    def prompt(self, sight: Sight[View]) -> Text:
        view = sight.view
        if view.shown.call:
            return self._outcome(view.shown.call)
        if view.sign is None:
            return (
                text("Choose your team's secret sign.")
                if sight.moves
                else text("The teams choose their signs.")
            )
        # The band is for the whole room, so with several people it must not give a hand away.
        if self.game.real_time and has_four(view.hand):
            return text("Four of a kind! Make your sign.")
        return (
            text("Swap cards, and watch your partner!")
            if self.game.real_time
            else text("Swap cards, then make a sign or not.")
        )

    def _outcome(self, call: Call) -> Text:
        if call.team == self.game.side_of(call.caller):
            return (
                text("Well spotted! Two points.") if call.right else text("Oops! Two points for the others.")
            )
        return text("Caught! Two points.") if call.right else text("Fooled! Two points for the other team.")

    def attempt(self, sight: Sight[View], id: str, point: Point | None) -> Move | None:
        return None if any(move[0] == "swap" for move in sight.moves) else ("swap", id)

    def perform(self, show: Show, event: Event, before: View, after: View) -> None:
        if not after.shown.call:
            _cut(show)
        match event.name:
            case "dealt":
                sweep(show, show.ids("card/") + show.ids("held/") + show.ids("proof/"), STOCK.at)
                deal(show, [id for id in show.final if id.startswith("held/")], STOCK.at, PILE_CARD)
            case "agreed":
                show.sound("tap")
            case "row":
                sweep(show, [card_id(card) for card in before.shown.row], (TOP.x + TOP.width / 2, ROW.y))
                for card in event.args:
                    fly(show, card_id(card), STOCK.at, PILE_CARD, seconds=0.2)
            case "ran-out":
                show.say(text("No cards left. Let's deal again!"))
            case "swapped":
                given, taken = map(card_id, event.args)
                fly(show, given, self._seats[event.seat], SMALL_CARD, "deal", wait=False)
                if taken not in show.final:
                    show.remove(taken, self._seats[event.seat], wait=False)
            case "gestured":
                self._gesture(show, event.seat)
            case "kitty" | "counter":
                self._call(show, event, after)
        for id in {*show.final, *show.ids()}:
            show.settle(id, wait=False)
        show.time = 0

    def respond(self, show: Show) -> None:
        _cut(show)
        show.sound("pop")

    def _gesture(self, show: Show, seat: Seat) -> None:
        """Without a sound, which would tell a rival when to look."""
        for id in show.final:
            if id.startswith(f"sign/{seat}/"):
                show.put(show.final[id])
                show.react(id, swell(0.12), GLIMPSE)

    def _lay_sign(self, layout: Layout, sight: Sight[View], seat: Seat) -> None:
        """A sign is there for a moment: as it is made, and again for each person who was looking away.

        Its id counts the seat's signs and names the viewer, so that each is seen afresh.
        """
        gesture = sight.view.shown.gestures[seat]
        is_new = bool(sight.events) and sight.events[-1][:2] == ("gestured", seat)
        if not gesture or not (self.game.real_time or is_new or (sight.moves and seat != sight.seat)):
            return
        made = sum(event.name == "gestured" and event.seat == seat for event in sight.events)
        look = making(self.players[seat], gesture, FACE * AROUND * self._zoom)
        id = layout.add(f"sign/{seat}/{made}/{sight.seat}", look, *self._seats[seat], 135)
        layout.lifetimes[id] = GESTURE_SECONDS

    def recap(self, show: Show, sight: Sight[View]) -> None:
        """The signs that were missed are made again, nearly at once: one must know whom to watch."""
        for id in show.ids("sign/"):
            sign, start = show.final[id], 0.6 + 0.6 * offset_of(id)
            show.animate(id, partial(_glimpse, sign, start), GESTURE_SECONDS + 0.2, wait=False)
            show.react(id, swell(0.12), GLIMPSE, start)
        for event in since(sight, "gestured", "done"):
            if event.name == "swapped" and card_id(event.args[0]) in show.final:
                show.react(card_id(event.args[0]), jump(18), 0.5)

    def finale(self, show: Show, sight: Sight[View]) -> None:
        celebrate(show, self.game, self.players, sight)

    def _call(self, show: Show, event: Event, after: View) -> None:
        words = text("Kitty!") if event.name == "kitty" else text("Counter-Kitty!")
        shout = group(
            pill(words, None, 440, 110, theme.BERRY), (still_face(self.players[event.seat], 96), -220, 0)
        )
        show.put(Sprite("shout", shout, *self._seats[event.seat], 190))
        show.sound("slap")
        show.speak(words)
        show.change("shout", x=TOP.x, y=ROW.y)
        show.wait(0.6)
        _cut(show)
        show.settle(*{*show.final, *show.ids()}, sound="flip")
        show.sound("good" if event.args[1] else "bad")
        assert after.shown.call is not None
        if "verdict" not in show.final:
            show.animate("tea", lambda _: None, 0)
            for card in self._proof(after.shown.call):
                show.put(card)
        show.say(self._outcome(after.shown.call), 2.5)


TABLE = SecretTable
