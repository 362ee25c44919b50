"""Formula one: the animals drive round the tyres, and a chart shows who is nearer the flag."""

from itertools import pairwise
from math import atan2, degrees, hypot

from kitty.core.game import ROLL, Event, Move, Seat, Sight
from kitty.core.grid import Path, Square, direction_of
from kitty.core.text import Text, plural, text
from kitty.games.board.circuit import BEYOND_LINE
from kitty.games.board.formula_one import LAPS, Car, FormulaOne, State
from kitty.tables import finale, pieces
from kitty.tables.board.formula_one import chart
from kitty.tables.board.formula_one.circuit import TRACK, CircuitEditor, bearing, facing, lay_circuit, space
from kitty.tables.die import lay_die, tumble
from kitty.tables.feats import Feat, wins_without
from kitty.tables.page import BOOKLET, Page
from kitty.tables.scenery import place
from kitty.tables.seats import face_of, portrait, seated
from kitty.tables.table import Table
from kitty.ui import bends, theme
from kitty.ui.easing import braking, steady
from kitty.ui.layout import Layout, Point, Press, Sprite, spread
from kitty.ui.lettering import Label, number
from kitty.ui.looks import Art, Drawing, Look, Panel, disc, group
from kitty.ui.particles import puff
from kitty.ui.show import Show

DIE = place("raceway", "die")
SQUARE_TIME = 0.17
TWO_TURNS = 720


def _car_on(state: State, square: Square) -> str:
    return next(
        f"car/{seat}/{number}"
        for seat, team in enumerate(state.cars)
        for number, car in enumerate(team)
        if car.square == square
    )


class FormulaOneTable(Table[FormulaOne, State]):
    grid = TRACK
    editor = CircuitEditor
    page = Page(
        pieces=(pieces.BOARD, pieces.counters(16), pieces.FIGURINES, pieces.DIE),
        credit=BOOKLET,
        rules=(
            text(
                "Roll, then drive up to that many squares along rows, columns and diagonals. Change direction at most twice, and drive through empty squares only."
            ),
            text("A 6 is a spin: the car goes back to the start. Two laps win."),
            text("Before a race, you can move the tyres to make your own circuit."),
        ),
        variants={
            "cars/2": text(
                "With two cars, you choose which one drives. A 6 spins the one further round its lap. The first car home wins."
            ),
            "races_to_win/2": text("Two races win the championship."),
        },
        rulings=(
            text("Cars drive clockwise, and leaving the start is not a lap. A spin keeps finished laps."),
            text(
                "A car may not end further back, nor slip diagonally between two tyres. A car with nowhere to go passes."
            ),
            text("After 100 turns each, the car furthest along wins."),
        ),
    )
    won_by = text("First past the flag!")
    praises = (("lapped", lambda n: plural("You drove {n} whole lap!", "You drove {n} whole laps!", n)),)
    feat = Feat(text("Win without being sent back."), wins_without("spun"))

    def lay(self, layout: Layout, sight: Sight[State]) -> None:
        state, grid, circuit = sight.view, self.grid, self.game.circuit
        lay_circuit(layout, circuit.counters, circuit, is_racing=True)
        if not sight.result and not state.rolled:
            grid.mark(layout, state.last, disc(22, theme.INK + "50"))
        layout.add("chart", chart.board(tuple(map(self.colour, self.game.seats))), *chart.CHART.at)
        for seat, team in enumerate(state.cars):
            self._lay_lane(layout, sight, seat, sight.standing.leader == seat)
            for nth, car in enumerate(team):
                square = self._parked(state, car)
                look, (x, y) = self._car(seat, facing(circuit, square)), grid.point(square)
                layout.add(f"car/{seat}/{nth}", look, x, y, 20 + y / 100, loose=True)
        layout.add(
            "mat", disc(DIE.width, theme.CREAM, self.colour(state.seat), 8, shadow=True), *DIE.at, floor=True
        )
        lay_die(layout, state.die, *DIE.at, ROLL in sight.moves)
        if state.rolled and sight.moves:
            self._lay_drives(layout, sight)

    def _lay_drives(self, layout: Layout, sight: Sight[State]) -> None:
        """Each square in reach shows how far it is, at the end of a trail from the car."""
        state, grid, seat = sight.view, self.grid, sight.view.seat
        ends = [move[1][-1] for move in sight.moves]
        for move in sight.moves:
            grid.offer(layout, _car_on(state, move[1][0]), move)
        routes = self.game.routes(state.cars, seat, state.die)
        for path in {route.path[-1]: route.path for _, route in routes}.values():
            for start, end in pairwise(path):
                if (id := f"reach/{start}/{end}") not in layout.sprites:
                    (ax, ay), (bx, by) = grid.point(start), grid.point(end)
                    layout.add(
                        id, _trail(self.colour(seat), bx - ax, by - ay), (ax + bx) / 2, (ay + by) / 2, 10
                    )
            if ends.count(end := path[-1]) == 1:
                # Only one car can drive there, so a touch on the square says it all.
                lit = layout.add(f"reach/{end}", _lit(end), *grid.point(end), 5)
                layout.offer(Press(lit, sight.moves[ends.index(end)], glow=False))
                stop = group(
                    disc(42, self.colour(seat), theme.WHITE, 2), number(len(path) - 1, 27, theme.WHITE)
                )
                layout.add(f"reach/{end}/steps", stop, *grid.point(end), 31)

    def _car(self, seat: Seat, angle: float) -> Look:
        """Seen from the side, the front or behind, as it drives on this bearing."""
        ink, driver = self.colour(seat), face_of(self.players[seat], seat, 62)
        if angle % 180:
            side = 1 if angle > 0 else -1
            body, across = Art("formula-one/side", 104, ink, mirror=side < 0), -6 * side
        else:
            body, across = Art("formula-one/front" if angle else "formula-one/rear", 94, ink), 0
        return group(Panel(96, 72, None), (driver, across, -27), (body, 0, 11))

    def _parked(self, state: State, car: Car) -> Square:
        """The winner pulls up on the line, however far its last drive would have taken it."""
        if car.laps < LAPS:
            return car.square
        return next((square for square in state.last if square in BEYOND_LINE), car.square)

    def _covered(self, car: Car) -> float:
        """Its share of the whole race."""
        along = self.game.circuit.along
        first, last = min(along.values()), max(along.values())
        lap = (along.get(car.square, first) - first) / (last - first + 1) * car.away
        return min(1.0, (car.laps + lap) / LAPS)

    def _lay_lane(self, layout: Layout, sight: Sight[State], seat: Seat, is_ahead: bool) -> None:
        """In a championship, a star shines over it for each race won."""
        cars = sight.view.cars[seat]
        share, laps = max(map(self._covered, cars)), max(car.laps for car in cars)
        x, y = chart.climbed(seat, share)
        layout.add(f"progress/{seat}", *chart.trail(seat, share, self.colour(seat)), 1)
        layout.add(f"badge/{seat}", portrait(self.players[seat], seat, 84), x, y, 3, seat=seat)
        if is_ahead:
            layout.add("crown", Art("props/crown", 52), x, y - 56, 4)
        words = text("Lap {lap} of {laps}", lap=min(laps + 1, LAPS), laps=LAPS)
        layout.add(f"lap/{seat}", Label(words, 18, self.colour(seat), 70, 48), x, chart.FOOT, 1)
        needed = self.game.series.wins
        won = sum(leg.winners == (seat,) for leg in sight.legs)
        for race, across in enumerate(spread(needed, x + (2 * seat - 1) * 14, 26) if needed > 1 else ()):
            star = Art("icons/star", 28, self.colour(seat) if race < won else theme.SAND)
            layout.add(f"race/{seat}/{race}", star, across, chart.FINISH - 84, 5)

    def prompt(self, sight: Sight[State]) -> Text:
        return text("Drive your car! Follow the arrows.") if sight.view.rolled else text("Roll the die!")

    def attempt(self, sight: Sight[State], id: str, point: Point | None) -> Move | None:
        if not id.startswith("car/"):
            return None
        _, seat, number = id.split("/")
        start = sight.view.cars[int(seat)][int(number)].square
        end = self.grid.square_at(point) if point else start
        return None if end is None else ("move", (start, end))

    def perform(self, show: Show, event: Event, before: State, after: State) -> None:
        match event.name, event.args:
            case "rolled", (value,):
                tumble(show, value)
            case "moved", path:
                id = _car_on(before, path[0])
                stop = self.grid.square_at(show.final[id].at)
                self._drive(show, event.seat, id, path[: path.index(stop) + 1])
                self._climb(show, event.seat)
            case "lapped", (laps,):
                show.settle(f"lap/{event.seat}", wait=False)
                show.sound("good")
                show.wobble("flag", 0.8, 25, wait=False)
                show.say(text("One more lap to go!") if laps < LAPS else text("Over the finish line!"))
            case "spun", (nth,):
                id = f"car/{event.seat}/{nth}"
                parked = show.final[id]
                x, y = (show.sprite(id) or parked).at
                show.sound("skid")
                show.put(Sprite("skid", Art("formula-one/skid", 130), x, y, 6))
                for delay in (0, 0.25, 0.5, 0.75):
                    show.stir(puff((x, y + delay), reach=70), delay)
                show.change(id, 1.1, easing=braking, wait=False, angle=TWO_TURNS)
                show.say(text("A 6 is a spin! Back to the start."))
                show.change(id, 0.6, x=parked.x, y=parked.y)
                show.put(parked)
                self._climb(show, event.seat)
            case "passed", _:
                show.say(text("No way through! That turn is over."))

    @staticmethod
    def _climb(show: Show, seat: Seat) -> None:
        show.put(show.final[f"progress/{seat}"])
        show.settle(f"badge/{seat}", "crown", wait=False)

    def _drive(self, show: Show, seat: Seat, id: str, path: Path) -> None:
        car, parked = show.sprite(id), show.final[id]
        assert car is not None
        show.sound("vroom")
        show.settle(*show.ids("reach/"), seconds=0.1, wait=False)
        # A car that the hand has carried to its square does not drive there again.
        for start, end in () if self.grid.spot(path[-1]).holds(car.at) else pairwise(path):
            show.change(id, 0, look=self._car(seat, bearing(direction_of(start, end) or (0, 1))))
            x, y = self.grid.point(end)
            show.stir(puff(self.grid.point(start), reach=20, count=3))
            show.change(id, SQUARE_TIME, easing=steady, x=x, y=y)
        show.change(id, SQUARE_TIME, x=parked.x, y=parked.y)
        show.put(parked)

    def finale(self, show: Show, sight: Sight[State]) -> None:
        """The winner poses with the chequered flag."""
        for seat in finale.winners(sight):
            finale.dance(show, show.ids(f"car/{seat}/"), bends.jump(18, 3), 0.9)
        show.react("flag", bends.wiggle(24, 4), 1.2)
        finale.feature(show, sight, self.players, self._racer, 0.9)
        finale.fireworks(show, finale.winning_colour(sight, self.players))
        show.sound("vroom", delay=0.6)
        finale.rouse(show)

    def _racer(self, seat: Seat) -> Look:
        return group(
            Panel(250, 250, None),
            (Art("formula-one/flag", 120), 92, -74),
            (seated(self.players[seat], seat, 170), -20, -46),
            (Art("formula-one/side", 330, self.colour(seat)), 0, 48),
        )


def _lit(square: Square) -> Look:
    wide, tall = TRACK.spot(square)[2:]
    fill = "none" if square in BEYOND_LINE else theme.WHITE
    outline = space(square, f'fill="{fill}" stroke="{theme.GLOW}" stroke-width="5"', 5)
    return Drawing(f'<g transform="translate({wide / 2} {tall / 2})">{outline}</g>', wide, tall)


def _trail(tint: str, across: float, down: float) -> Look:
    """One step of a drive, from the middle of a square to the next."""
    half = hypot(across, down) / 2
    width, height = round(abs(across)) + 32, round(abs(down)) + 32
    arrow = "".join(
        f'<path d="M{-0.2 * half:.0f} 0H{half - 35:.0f}m0-8l11 8l-11 8Z" fill="{ink}" stroke="{ink}" '
        f'stroke-width="{thick}" stroke-linecap="round" stroke-linejoin="round"/>'
        for ink, thick in ((theme.WHITE, 11), (tint, 6))
    )
    pose = f"translate({width / 2} {height / 2}) rotate({degrees(atan2(down, across)):.0f})"
    return Drawing(f'<g transform="{pose}">{arrow}</g>', width, height)


TABLE = FormulaOneTable
