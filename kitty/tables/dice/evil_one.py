"""The wicked 1: five toadstools through a wood, a heap of sweets, and an imp in wait."""

from functools import cache
from typing import Any

from kitty.core.game import Event, Seat, Sight
from kitty.core.text import Text, text
from kitty.games.dice.evil_one import ROLLS, TURNS, DareState, State
from kitty.games.dice.rolling import STOP
from kitty.tables import finale
from kitty.tables.dice.rolling import FIELD, SHARED, STOP_RED, TRAY, DiceTable, lay_choice
from kitty.tables.die import face
from kitty.tables.feats import scoring
from kitty.tables.pack import sweep
from kitty.tables.page import BOOKLET, Page
from kitty.tables.props import enliven
from kitty.tables.seats import figure, name_of
from kitty.ui import bends, theme
from kitty.ui.layout import Layout, spread
from kitty.ui.lettering import Label, number
from kitty.ui.looks import Art, Drawing, Look, Panel, disc, group
from kitty.ui.show import Show
from kitty.ui.svg import mix

IMP = (872, 168)
STONES = spread(ROLLS, 622, 138)
SWEET = "evil-one/sweet"
BASKETS_X, BASKET = 974, 46


@cache
def _path(zoom: float) -> Look:
    """It winds through the wood, under the toadstools."""
    way = f"M{60 * zoom} {75 * zoom}" + "".join(
        f"Q{x - 70} {(75 + 18 * (-1) ** bend) * zoom} {x} {75 * zoom}"
        for bend, x in enumerate(range(190, 900, 140))
    )
    body = "".join(
        f'<path d="{way}" fill="none" stroke="{ink}" stroke-width="{width * zoom}" stroke-linecap="round" stroke-linejoin="round"/>'
        for ink, width in (("#6DB096", 120), ("#DFC595", 104))
    )
    return Drawing(body, 960, 150 * zoom)


class EvilOneTable(DiceTable[Any, Any]):
    page = Page(
        credit=BOOKLET,
        rules=(
            text("Each player has one turn of five rolls, and adds them up."),
            text("A 1 ends the turn at once and adds nothing: 4, 5, 1 scores 9. The higher total wins."),
            text(
                "In the daring game, each has three turns. After any roll you may stop and keep that turn's points, and a 1 loses them."
            ),
        ),
    )
    won_by = text("The most points wins!")
    feat = scoring(20)
    die_place = TRAY.x, TRAY.y - 36

    def _glade(self, seat: Seat) -> tuple[float, float]:
        """Its middle, and how tall it is against a glade for two."""
        step = 460 / len(self.players)
        return spread(len(self.players), 468, step)[seat], step / 230

    def _plate(self, seat: Seat, points: int) -> Look:
        """A badge without the face, for under a figure."""
        return group(
            Panel(190, 52, self.colour(seat), 26, shadow=True),
            (Label(name_of(self.players[seat]), 22, theme.WHITE, 116, 48), -24, 0),
            (group(disc(44, theme.WHITE), number(points, 28, self.colour(seat))), 68, 0),
        )

    def _lay_baskets(self, layout: Layout, seat: Seat, kept: tuple[int, ...]) -> None:
        """What each of a daring game's turns has brought."""
        (middle, zoom), ink = self._glade(seat), self.colour(seat)
        size = BASKET * (1 + zoom) / 2
        for turn, y in enumerate(spread(TURNS, middle, size + 2)):
            basket = disc(size, theme.CREAM, ink, 3)
            look = group(basket, number(kept[turn], size * 0.6, ink)) if turn < len(kept) else basket
            layout.add(f"basket/{seat}/{turn}", look, BASKETS_X, y, 120)

    def lay_field(self, layout: Layout, sight: Sight[Any]) -> None:
        is_daring = isinstance(sight.view, DareState)
        for seat, rolls in enumerate(sight.view.rolls):
            points = self.game.points(sight.view, seat)
            middle, zoom = self._glade(seat)
            y, is_tall = middle - 64 * zoom, zoom == 1
            layout.add(f"glade/{seat}", _path(zoom), FIELD.x, middle + 52 * zoom, 1)
            if is_tall:
                layout.add(f"figure/{seat}", figure(self.players[seat], seat, 96), 160, middle - 36, 10)
                layout.add(f"badge/{seat}", self._plate(seat, points), 160, middle + 66, 120, seat=seat)
            else:
                self.badge(layout, sight, seat, 160, middle + 40 * zoom, points, 210)
            if is_daring:
                self._lay_baskets(layout, seat, sight.view.kept[seat])
            for place, x in enumerate(STONES):
                toadstool = Art("evil-one/stone", 112 * zoom, mix(self.colour(seat), theme.WHITE, 0.2))
                layout.add(f"stone/{seat}/{place}", toadstool, x, y + 66 * zoom, 2)
                if place >= len(rolls) and 1 not in rolls:
                    is_next = place == len(rolls) and seat in sight.turn
                    empty = Art("dice/any", 64 * zoom)
                    layout.add(
                        f"to-come/{seat}/{place}", empty, x, y + 2 * zoom, 3, alpha=0.9 if is_next else 0.3
                    )
            for place, roll in enumerate(rolls):
                if roll == 1:
                    layout.add(f"imp/{seat}", Art("evil-one/imp", 30 + 66 * zoom), STONES[place], y - 8, 30)
                    layout.add(
                        f"stop/{seat}", Art("signs/stop", 54 * zoom), STONES[place], y + 134 * zoom, 30
                    )
                    break
                layout.add(f"rolled/{seat}/{place}", face(roll, 76 * zoom), STONES[place], y - 2, 10)
                for sweet in range(0 if is_daring and 1 in rolls else roll):
                    layer, nth = divmod(sweet, 3)
                    across = spread(min(3, roll - 3 * layer), STONES[place], 39 * zoom)[nth]
                    at = across, y + (126 + 35 * layer) * zoom
                    layout.add(f"sweet/{seat}/{place}/{sweet}", Art(SWEET, 50 * zoom), *at, 10, angle=-58)
        if STOP in sight.moves:
            lay_choice(layout, "stop", "signs/stop", STOP_RED, text("Stop here"), (TRAY.x, TRAY.y + 84), STOP)
        layout.add("imp", Art("evil-one/imp", 112), IMP[0], IMP[1] + 14, 0.5)
        enliven(layout, "imp", "breathe", "somersault croak")

    def prompt(self, sight: Sight[State]) -> Text:
        view = sight.view
        if STOP in sight.moves:
            return text("Roll again, or touch the hand to keep your sweets!")
        return text("Roll again!") if view.rolls[view.seat] else text("Roll the die!")

    def perform(self, show: Show, event: Event, before: State, after: State) -> None:
        if event.name in SHARED:
            super().perform(show, event, before, after)
            return
        seat = event.seat
        place = len(before.rolls[seat])
        if event.name == "kept":
            show.settle(*show.ids(f"basket/{seat}/"), sound="good")
            finale.dance(show, show.ids(f"sweet/{seat}/"), bends.jump(16, 1), 0.5)
        elif event.name == "wicked":
            show.wobble("imp", 0.4)
            show.settle(f"imp/{seat}", origin=IMP, seconds=0.5, sound="bad")
            show.wobble(f"imp/{seat}", 0.8, wait=False)
            if lost := [id for id in show.ids(f"sweet/{seat}/") if id not in show.final]:
                show.sound("munch")
                sweep(show, lost, show.final[f"imp/{seat}"].at)
            show.say(text("The wicked 1! That turn is over."))
        else:
            show.settle(f"rolled/{seat}/{place}", origin=show.final["die"].at, sound="drop")
            sweets = [id for id in show.final if id.startswith(f"sweet/{seat}/{place}/")]
            show.settle(*sweets, origin=(STONES[place], self._glade(seat)[0]), gap=0.09, sound="pick")

    def finale(self, show: Show, sight: Sight[State]) -> None:
        """The imp hides, and it rains sweets."""
        show.react("imp", bends.hide, 2.4)
        for seat in finale.winners(sight):
            finale.dance(show, [f"figure/{seat}", *show.ids(f"sweet/{seat}/")], bends.jump(20, 2), 0.9)
        heap = ((Art(SWEET, 80), x, y) for x, y in ((-116, 104), (-124, 54), (116, 104), (124, 54)))
        finale.honour(show, sight, self.players, *heap)
        finale.rain(show, Art(SWEET, 52), count=16)
        show.sound("croak", delay=0.8)


TABLE = EvilOneTable
