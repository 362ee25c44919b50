"""Magic 21: two dice become a number on a magician's card, and stars are won."""

from kitty.core.game import Event, Seat, Sight
from kitty.core.text import Text, plural, text
from kitty.games.dice.magic_21 import GOAL, MAGIC, Magic21, State, number, round_points, worth
from kitty.tables import finale
from kitty.tables.cast.puppets import Kitty
from kitty.tables.dice.rolling import FIELD, SHARED, DiceTable
from kitty.tables.die import face
from kitty.tables.feats import Feat, once
from kitty.tables.page import BOOKLET, Page
from kitty.tables.props import PURR, enliven
from kitty.tables.scenery import HOST
from kitty.tables.seats import face_of
from kitty.ui import bends, lettering, theme
from kitty.ui.layout import Layout, spread
from kitty.ui.looks import Art, Drawing, Look, Panel, group
from kitty.ui.particles import puff
from kitty.ui.show import Show
from kitty.ui.svg import mix

SIDES = (232, 780)
FLOOR = 622
NIGHT = "#4B3580"
LADDER = (((2, 1), 3), ((6, 6), 2), ((6, 5), 1))


def _beam(zoom: float) -> Look:
    width = 340 * zoom
    light = f'<path d="M{width * 0.38} 0H{width * 0.62}L{width} 500H0Z" fill="#FFF3C4" opacity="0.14"/>'
    return Drawing(light, width, 500)


class Magic21Table(DiceTable[Magic21, State]):
    page = Page(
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

    def _card(self, seat: Seat) -> tuple[float, float]:
        """Its middle, and how large it is. With more than two, the cards take the magician's place."""
        count = len(self.players)
        return (
            (SIDES[seat], 1.0)
            if count == 2
            else (spread(count, FIELD.x, 976 / count)[seat], 976 / count / 380)
        )

    def lay_field(self, layout: Layout, sight: Sight[State]) -> None:
        for seat in self.game.seats:
            self._lay_side(layout, sight, seat)
        is_roomy = len(self.players) == 2
        if is_roomy:
            layout.add(HOST, Kitty(190, is_magician=True), FIELD.x, 520)
            enliven(layout, HOST, poke=PURR)
            enliven(layout, HOST, poke="jump magic stars")
            layout.add("ladder", Panel(196, 190, radius=26), FIELD.x, 250)
        else:
            layout.add("ladder", Panel(660, 58, radius=26), FIELD.x, 162)
        for index, (dice, stars) in enumerate(LADDER):
            x, y = (436.0, 192.0 + 58 * index) if is_roomy else (226.0 + 226 * index, 162.0)
            for place, value in enumerate(dice):
                layout.add(f"ladder/{stars}/{place}", face(value, 38), x + 41 * place, y, 1)
            for star in range(stars):
                layout.add(
                    f"ladder/{stars}/star/{star}", Art("icons/star", 30, theme.GLOW), x + 82 + 30 * star, y, 1
                )

    def _lay_side(self, layout: Layout, sight: Sight[State], seat: Seat) -> None:
        state, (x, zoom) = sight.view, self._card(seat)
        # The dice that are to be read have already fallen.
        rolls = (self.last.after if self.last and self.is_asking else sight).view.rolls
        dice, top = rolls[2 * seat : 2 * seat + 2], FLOOR - 158 * zoom
        layout.add(f"beam/{seat}", _beam(zoom), x, 360, 0.2)
        layout.add(
            f"card/{seat}", Art("magic-21/table", 300 * zoom, self.colour(seat)), x, FLOOR - 80 * zoom, 0.5
        )
        self.badge(layout, sight, seat, x, 670, state.scores[seat], 300 * zoom)
        slots = [(x + (place - 0.5) * 104 * zoom, top + 84 * zoom) for place in range(2)]
        for place, slot in enumerate(slots):
            layout.add(f"slot/{seat}/{place}", Art("dice/any", 80 * zoom), *slot, 1, alpha=0.35)
        for slot, roll in zip(slots, sorted(range(len(dice)), key=lambda roll: -dice[roll]), strict=False):
            layout.add(f"rolled/{seat}/{roll}", face(dice[roll], 90 * zoom), *slot, 10)
        if len(dice) == 2 and not (self.is_asking and seat in sight.turn):
            is_settled = len(rolls) == 2 * len(self.players) and not self.is_asking
            wins = is_settled and round_points(rolls)[seat]
            plate = Panel(210 * zoom, 124 * zoom, theme.GOLD if wins else theme.CREAM, 36 * zoom)
            made = group(plate, lettering.number(number(dice), 100 * zoom, NIGHT))
            layout.add(f"made/{seat}", made, x, top - 60 * zoom, 5)
        else:
            layout.add(
                f"hat/{seat}",
                self._hat(seat, 130 * zoom),
                x,
                top - 44 * zoom,
                5,
                loop=bends.now_and_then(bends.wiggle(6)),
            )
        for star in range(GOAL):
            at = x + (star % 5 - 2) * 56 * zoom, (168 if zoom == 1 else 236) + star // 5 * 56 * zoom
            empty = group(Art("icons/star", 54 * zoom, theme.LILAC), Art("icons/star", 42 * zoom, "#8E76C8"))
            layout.add(f"empty/{seat}/{star}", empty, *at, 1)
            if star < state.scores[seat]:
                layout.add(f"star/{seat}/{star}", Art("icons/star", 60 * zoom, theme.GOLD), *at, 20)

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
            show.stir(puff(show.final[f"card/{seat}"].at, theme.LILAC, 110, 12))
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
            show.settle(*won, origin=(self._card(seat)[0], 424), seconds=0.45, gap=0.3, sound="coin")
            show.wait(0.3)

    def finale(self, show: Show, sight: Sight[State]) -> None:
        for seat in finale.winners(sight):
            finale.dance(show, show.ids(f"star/{seat}/"), bends.twirl, 0.8)
        finale.feature(
            show,
            sight,
            self.players,
            lambda seat: group(Panel(250, 250, None), (self._hat(seat, 220), 0, 66)),
            0.9,
        )
        finale.rise(show, Art("friends/dove", 64), Art("icons/star", 44, theme.GOLD), count=10)
        show.sound("magic", delay=0.4)
        finale.rouse(show)


TABLE = Magic21Table
