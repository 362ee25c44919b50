"""Magic 21: two dice become a number on a magician's card, and stars are won."""

from functools import partial

from kitty.core.game import Event, Seat, Sight
from kitty.core.text import Text, plural, text
from kitty.games.dice.magic_21 import GOAL, MAGIC, Magic21, State, number, round_points, worth
from kitty.tables import finale, pieces
from kitty.tables.cast.puppets import Kitty
from kitty.tables.dice.rolling import FIELD, SHARED, DiceTable
from kitty.tables.die import face
from kitty.tables.feats import Feat, once
from kitty.tables.page import BOOKLET, Page
from kitty.tables.plan import Plan
from kitty.tables.props import enliven
from kitty.tables.scenery import HOST
from kitty.tables.seats import face_of
from kitty.ui import bends, theme
from kitty.ui.layout import Layout, spread
from kitty.ui.looks import Art, Look, Panel, group
from kitty.ui.particles import puff
from kitty.ui.show import Show
from kitty.ui.svg import mix

PLAN = Plan("dice/magic-21")


class Magic21Table(DiceTable[Magic21, State]):
    page = Page(
        pieces=(pieces.DIE, pieces.PENCIL),
        credit=BOOKLET,
        rules=(
            text("In a round each player rolls twice. The higher die is the tens, and the lower the units."),
            text("21 is best, then the doubles from 66 down to 11, then the other numbers by size."),
            text(
                "The round's winner scores 3 with 21, 2 with a double, and otherwise 1. Equal results score 1 each. Ten points wins."
            ),
        ),
        rulings=(
            text("Equal doubles, and two 21s, score 1 each too. A beaten double scores nothing."),
            text("If both reach ten, the higher score wins, and level scores play on."),
        ),
    )
    won_by = text("The most stars wins!")
    feat = Feat(text("Make the magic 21."), once("made", lambda event: event.args[0] == MAGIC))

    def _side(self, seat: Seat) -> Plan:
        """With more than two, the tables take the magician's place."""
        count, floor = len(self.players), PLAN["floor"]
        step = 2 * (FIELD.x - floor.x) if count == 2 else FIELD.width / count
        return PLAN.over(
            "floor", (spread(count, FIELD.x, step)[seat], floor.y), min(1.0, step / floor.width), seat
        )

    def lay_field(self, layout: Layout, sight: Sight[State]) -> None:
        for seat in self.game.seats:
            self._lay_side(layout, sight, seat)
        if len(self.players) == 2:
            enliven(layout, PLAN.put(layout, HOST, partial(Kitty, is_magician=True)), poke="jump magic stars")

    def _lay_side(self, layout: Layout, sight: Sight[State], seat: Seat) -> None:
        state, side = sight.view, self._side(seat)
        # The dice that are to be read have already fallen.
        rolls = (self.last.after if self.last and self.is_asking else sight).view.rolls
        dice = rolls[2 * seat : 2 * seat + 2]
        side.lay(layout, "beam")
        side.lay(layout, "card", self.colour(seat))
        self.badge_at(layout, sight, seat, side["badge"]._replace(y=PLAN["badge"].y), state.scores[seat])
        for place, slot in enumerate(slots := side.row("slot", 2)):
            side.copy(layout, "slot", place, slot.at)
        for slot, roll in zip(slots, sorted(range(len(dice)), key=lambda roll: -dice[roll]), strict=False):
            side.put(layout, "rolled", partial(face, dice[roll]), f"rolled/{seat}/{roll}", slot.at)
        if len(dice) == 2 and not (self.is_asking and seat in sight.turn):
            wins = len(rolls) == 2 * len(self.players) and not self.is_asking and round_points(rolls)[seat]
            side.lay(layout, "made", theme.GOLD if wins else theme.CREAM, value=number(dice))
        else:
            side.put(layout, "hat", partial(self._hat, seat), loop=bends.now_and_then(bends.wiggle(6)))
        for star in range(GOAL):
            at = side.cell("empty", star).at
            side.copy(layout, "empty", star, at)
            if star < state.scores[seat]:
                side.copy(layout, "star", star, at)

    def _hat(self, seat: Seat, width: float) -> Look:
        """Its owner looks out of it."""
        hat = Art("magic-21/hat", width, mix(self.colour(seat), theme.WHITE, 0.2))
        head = face_of(self.players[seat], seat, width * 0.78)
        return group(Panel(*hat.size, None), (head, 0, -width * 0.52), hat)

    def prompt(self, sight: Sight[State]) -> Text:
        view = sight.view
        return text("Roll again!") if len(view.rolls) % 2 else text("Roll the die!")

    def roll(self, show: Show, value: int) -> None:
        if "rolled/0/1" not in show.final:
            for id in show.ids("rolled/") + show.ids("made/"):
                show.remove(id, wait=False)
            show.settle(*(f"hat/{seat}" for seat in self.game.seats), wait=False)
        super().roll(show, value)
        show.settle(
            *(id for id in show.final if id.startswith("rolled/")), origin=show.final["die"].at, sound="drop"
        )

    def perform(self, show: Show, event: Event, before: State, after: State) -> None:
        if event.name in SHARED:
            super().perform(show, event, before, after)
            return
        seat, (value,) = event.seat, event.args
        if event.name == "made":
            show.stir(puff(show.final[f"card/{seat}"].at, theme.LILAC, PLAN["rolled"].width, 9))
            show.react(HOST, bends.wiggle())
            show.settle(f"hat/{seat}", f"made/{seat}", sound="magic" if worth(value) > 1 else None)
            if worth(value) > 1:
                show.say(text("The magic 21!") if value == MAGIC else text("A double!"), 0.9)
        else:
            show.settle(f"made/{seat}")
            show.pulse(f"made/{seat}")
            show.say(
                plural("{n} star for {name}!", "{n} stars for {name}!", value, name=self.name(seat)), 0.3
            )
            won = [f"star/{seat}/{star}" for star in range(before.scores[seat], after.scores[seat])]
            show.settle(*won, origin=self._side(seat)["made"].at, seconds=0.45, gap=0.3, sound="coin")
            show.wait(0.3)

    def finale(self, show: Show, sight: Sight[State]) -> None:
        for seat in finale.winners(sight):
            finale.dance(show, show.ids(f"star/{seat}/"), bends.twirl, 0.8)
        finale.feature(
            show, sight, self.players, lambda seat: PLAN.look("hero", hat=partial(self._hat, seat)), 0.9
        )
        finale.rise(show, *map(PLAN.look, PLAN.names("confetti/")))
        show.sound("magic", delay=0.4)
        finale.rouse(show)


TABLE = Magic21Table
