"""A formula-one circuit on the table, and the editor in which the family makes its own."""

from bisect import bisect
from functools import lru_cache, partial
from itertools import accumulate, pairwise
from math import atan2, degrees
from typing import Any

from pygame import Vector2

from kitty.core.bounds import are_distinct
from kitty.core.game import put
from kitty.core.grid import SQUARES, STRAIGHTS, Direction, Path, Square, file_of, named, rank_of, ray
from kitty.core.text import Problem, Text, text
from kitty.games.board.circuit import BEYOND_LINE, BLOCK, GRID, MOST_CIRCUITS, POSTS, Circuit, Circuits
from kitty.games.board.formula_one import FormulaOne
from kitty.tables.editor import WORKSHOP, Editor, lay_pages
from kitty.tables.grid import Grid
from kitty.tables.props import enliven
from kitty.tables.scenery import lay_scenery
from kitty.ui import theme
from kitty.ui.bends import sway
from kitty.ui.layout import Layout
from kitty.ui.looks import Art, Drawing
from kitty.ui.svg import mix

TRACK = Grid(x=640, cell=74, stretch=1.38)
ROAD, KERB, LAWN = "#FFF8EC", "#E5484D", "#8FD08A"
PAINTS = ("#FFFFFF", "#E5484D")
RAINBOW = ("#FF9482", "#FFB066", "#FFD470", "#62D3BE", "#79C2F7", "#B79CF4", "#F99BC9")
"""The squares' colours, from the line round to the line."""
RIM, BEND = 15, 78


def bearing(way: Direction) -> float:
    """Degrees clockwise from straight up."""
    return degrees(atan2(way[0] * TRACK.stretch, way[1]))


def facing(circuit: Circuit, square: Square) -> float:
    """The bearing of the road. The usual circuit's lanes keep straight on to their corners."""
    if set(circuit.counters) != set(BLOCK):
        return bearing(circuit.heading(square))
    file, rank = file_of(square), rank_of(square)
    if file < 2 and rank < 6:
        return 0
    return 90 if rank >= 6 and file < 6 else 180 if file >= 6 and rank >= 2 else -90


def _loop(inset: float, beyond: float, bend: float, count: int) -> list[str]:
    """Evenly spaced points round the board, so many squares in from its edge and then `beyond` that."""
    wide, tall = TRACK.spot(0)[2:]
    across = TRACK.size[0] / 2 - inset * wide + beyond - bend
    down = TRACK.size[1] / 2 - inset * tall + beyond - bend
    corners = [
        Vector2(TRACK.x + east * across, TRACK.y + south * down)
        + Vector2(bend, 0).rotate(90 * quarter + turn)
        for quarter, (east, south) in enumerate(((1, 1), (-1, 1), (-1, -1), (1, -1)))
        for turn in range(0, 91, 10)
    ]
    sides = list(pairwise([*corners, corners[0]]))
    starts = [0.0, *accumulate(start.distance_to(end) for start, end in sides)]
    points = []
    for along in (starts[-1] * nth / count for nth in range(count)):
        side = bisect(starts, along) - 1
        x, y = sides[side][0].move_towards(sides[side][1], along - starts[side])
        points.append(f"{x:.1f} {y:.1f}")
    return points


def _dashes(points: list[str], ink: str, width: float) -> str:
    """One by one, since SDL smears a dashed curve at some sizes."""
    path = "".join(f"M{start}L{end}" for start, end in zip(points[::2], points[1::2], strict=True))
    return f'<path d="{path}" fill="none" stroke="{ink}" stroke-width="{width}"/>'


def _lanes() -> list[str]:
    """Between the usual circuit's two lanes, from the line round to the grid."""
    points = _loop(1, 0, 52, 84)
    return points[:32] + points[42:]


def _ringed(points: list[str], fill: str) -> str:
    """With a kerb all round."""
    ring = f'<path d="M{"L".join(points)}Z" fill="{fill}" stroke="{theme.WHITE}" stroke-width="12" stroke-linejoin="round"/>'
    return ring + _dashes(points, KERB, 12)


def _kerb(path: str) -> str:
    line = f'<path d="{path}" fill="none" stroke-width="12"'
    return f'{line} stroke="{theme.WHITE}" stroke-linecap="round"/>{line} stroke="{KERB}" stroke-dasharray="18.6 18.6"/>'


def space(square: Square, paint: str, inset: float = -0.3) -> str:
    """A square's outline about its middle, rounded off where the board is."""
    x, y = (length / 2 - inset for length in TRACK.spot(square)[2:])
    a, b, c, d = (
        BEND - 8 - 4 * inset if square == corner else max(0, 3 * inset) for corner in named("a8 h8 h1 a1")
    )
    return (
        f'<path d="M{a - x} {-y}H{x - b}a{b} {b} 0 0 1 {b} {b}V{y - c}a{c} {c} 0 0 1 {-c} {c}'
        f'H{d - x}a{d} {d} 0 0 1 {-d} {-d}V{a - y}a{a} {a} 0 0 1 {a} {-a}Z" {paint}/>'
    )


def _paved(square: Square, circuit: Circuit | None) -> str:
    """A square of the road, which points the way or is a car's box on the grid."""
    x, y = TRACK.point(square)
    turn = (degrees(atan2((y - TRACK.y) * TRACK.stretch, x - TRACK.x)) - 202) % 360
    ink = RAINBOW[int(turn / 360 * len(RAINBOW))]
    line = f'fill="none" stroke="{theme.WHITE}" stroke-linecap="round" stroke-linejoin="round"'
    body = space(square, f'fill="{mix(ink, theme.WHITE, 0.3 * ((square + square // 8) % 2))}"')
    if square in GRID:
        body += f'<path d="M-43 26V-28H43V26" {line} stroke-width="5"/>'
    elif square in BEYOND_LINE:
        wide = TRACK.spot(square).width
        body += "".join(
            f'<image href="formula-one/line.svg" x="{-wide / 2}" y="{top}" width="{wide}"/>'
            for top in (-37, -13)
        )
    elif circuit and (square + square // 8) % 2 == 0:
        arrow = f'd="M0 15V-14M-14-1L0-15L14-1" transform="rotate({facing(circuit, square):.0f})"'
        body += f'<path {arrow} {line} stroke-width="8" opacity="0.85"/>'
    return f'<g transform="translate({x} {y})">{body}</g>'


def tyres(index: int) -> Art:
    return Art("formula-one/tyres", 58, PAINTS[index % len(PAINTS)], shadow=True)


@lru_cache(maxsize=4)
def _road(counters: Path, circuit: Circuit | None) -> Drawing:
    """In stage units, with a kerb wherever the tarmac meets the lawn."""
    (width, height), (wide, tall) = TRACK.size, TRACK.spot(0)[2:]
    left, top = TRACK.x - width / 2, TRACK.y - height / 2
    lawn = {s for s in SQUARES if s in counters or (circuit and s not in circuit.along and s not in GRID)}
    ground, kerbs = [_ringed(_loop(0, 7, BEND, 144), ROAD)], []
    ground += [_paved(square, circuit) for square in SQUARES if square not in lawn]
    if set(counters) == set(BLOCK):
        ground.append(_ringed(_loop(2, -7, 26, 72), LAWN))
        ground.append(_dashes(_lanes(), theme.WHITE, 6))
        lawn = set()
    for square in sorted(lawn):
        x, y = TRACK.point(square)
        grass = space(square, f'fill="{LAWN}"')
        ground.append(f'<g transform="translate({x} {y})">{grass}</g>')
        for east, north in STRAIGHTS:
            if (beyond := ray(square, (east, north))) and beyond[0] not in lawn:
                corner = x + (east - abs(north)) * wide / 2, y - (north + abs(east)) * tall / 2
                kerbs.append(_kerb(f"M{corner[0]} {corner[1]}l{abs(north) * wide} {abs(east) * tall}"))
    body = f'<g transform="translate({RIM - left} {RIM - top})">{"".join(ground + kerbs)}</g>'
    return Drawing(body, width + 2 * RIM, height + 2 * RIM)


def lay_circuit(layout: Layout, counters: Path, circuit: Circuit | None, is_racing: bool = False) -> None:
    """Without a circuit, because the counters make none, the road has no arrows."""
    lay_scenery(layout, "raceway")
    layout.add("road", _road(counters, circuit), TRACK.x, TRACK.y)
    if is_racing:
        x, y = TRACK.point(POSTS[1])
        layout.add("flag", Art("formula-one/flag", 84), x + 8, y + 26, 6, loop=sway(3))
    if is_racing and set(BLOCK) == set(counters):
        layout.add("infield", Art("formula-one/infield", 384), TRACK.x, TRACK.y, 4)
        layout.add("duck", Art("beasts/duck", 62), TRACK.x + 62, TRACK.y + 50, 5)
        enliven(layout, "duck", "float", "jump quack drops")
    else:
        for index, square in enumerate(counters):
            layout.add(f"tyres/{index}", tyres(square + square // 8), *TRACK.point(square), 5)


class CircuitEditor(Editor):
    name = text("Build a circuit")
    prompt = text("Move the tyres to make your own circuit.")

    def __init__(self, game: FormulaOne) -> None:
        self._own = Circuits.of(game.setup.layout)

    def value(self) -> Any:
        return self._own.packed()

    def to_try(self) -> Path:
        return self._own.counters

    @property
    def title(self) -> str:
        return self._own.made[self._own.raced][0]

    def rename(self, title: str) -> None:
        self._change(title, self._own.counters)

    def _change(self, title: str, counters: Path) -> None:
        self._own = self._own._replace(made=put(self._own.made, self._own.raced, (title, counters)))

    def lay(self, layout: Layout) -> None:
        counters, faults = self._own.counters, [_fault(counters) for _, counters in self._own.made]
        fault = faults[self._own.raced]
        lay_circuit(layout, counters, None if fault else Circuit(counters))
        fill, sign = (theme.BERRY, "icons/cross") if fault else (theme.GREEN, "icons/check")
        words = fault or text("This circuit is ready to race!")
        WORKSHOP.lay(layout, "note", fill, sign=partial(Art, sign, tint=theme.WHITE), words=words)
        free = [square for square in SQUARES if square not in (*counters, *GRID)]
        for index in range(len(counters)):
            for square in free:
                layout.drag(f"tyres/{index}", TRACK.spot(square), partial(self._move, index, square))
        lay_pages(layout, "circuit", list(map(bool, faults)), self._own.raced, MOST_CIRCUITS, self._open)

    def _open(self, index: int) -> None:
        """The one that is left open is the one that is raced."""
        made = self._own.made
        self._own = Circuits(made + Circuits().made * (index == len(made)), index)

    def _move(self, index: int, square: Square) -> None:
        self._change(self.title, put(self._own.counters, index, square))

    def restore(self, value: Any) -> None:
        own = Circuits.of(value)
        for _, counters in own.made:
            if not (
                isinstance(counters, tuple)
                and len(counters) == len(BLOCK)
                and are_distinct(counters, SQUARES)
            ):
                raise Problem(text("A saved file was damaged."))
        self._own = own

    def clear(self) -> None:
        """Only the open circuit goes back to the usual one. One that is that already goes."""
        made, raced = self._own
        if self._own.counters == BLOCK and len(made) > 1:
            self._own = Circuits(made[:raced] + made[raced + 1 :], max(0, raced - 1))
        else:
            self._change(self.title, BLOCK)


@lru_cache(maxsize=16)
def _fault(counters: Path) -> Text | None:
    try:
        Circuit(counters)
    except Problem as problem:
        return problem.reason
    return None
