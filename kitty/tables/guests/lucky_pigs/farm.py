"""The pigs' farm: where everything stands, and the scenery that never changes."""

from bisect import bisect
from functools import cache
from itertools import accumulate, pairwise
from math import atan2, cos, degrees, dist, pi, sin, tau

from kitty.games.guests.lucky_pigs import CLOVERS, ENTRY, PIGS, RING, square
from kitty.tables.scenery import place
from kitty.tables.table import AREA
from kitty.ui import theme
from kitty.ui.layout import Point, Spot, spread
from kitty.ui.looks import Art, Drawing, Look, group
from kitty.ui.svg import mix

MEADOW = (1264, 620)
ACROSS, DOWN = 344, 238
CENTRE = (AREA.x, AREA.y + 24)
STONE = 66
LANE, VERGE, FLAG, APPLES = "#E6BF84", "#C99A5C", "#F8E6C0", "#E5484D"
FLAGS = (
    "M-31 2Q-32-22-6-25Q28-28 31-2Q32 23 2 25Q-28 27-31 2Z",
    "M-30-4Q-25-27 4-25Q32-22 31 4Q26 27-4 25Q-33 22-30-4Z",
    "M-31 4Q-31-25 0-24Q26-27 30-2Q34 24 0 25Q-28 25-31 4Z",
)
FIELD, FIELD_SIZE = (640, 372), (404, 166)
FIELD_COLUMNS = 8
DIE = (640, 530)
BARN = 200
FILLERS = {2: ("scenery/parts/tree", "lucky-pigs/haystack"), 3: ("lucky-pigs/pond",)}
"""By the number of players: what stands where nobody sits."""
SIDES = tuple(place("farmyard", f"side/{index}") for index in (0, 1))
HEAP = (5, 4, 5, 4, 5, 1)
"""The clovers in each layer of a full barn."""


def home(name: str, pig: int) -> Spot:
    """A pig's `barn`, or the `gate` at which it waits."""
    return place("farmyard", f"{name}/{pig}")


def stall(name: str, seat: int, seats: int) -> Spot:
    """A seat's `badge`. Two players have a whole side each, and a sign that adds up what is `on-the-way`."""
    return place("farmyard", f"{'two' if seats == 2 else 'more'}/{name}/{seat}")


def east(at: Spot) -> int:
    return 1 if at.x > AREA.x else -1


def _ring() -> list[Point]:
    """Evenly spaced round an oval, clockwise from the top left."""
    turns = [pi + tau * step / 720 for step in range(721)]
    oval = [(CENTRE[0] + ACROSS * cos(turn), CENTRE[1] + DOWN * sin(turn)) for turn in turns]
    along = [0.0, *accumulate(dist(*pair) for pair in pairwise(oval))]
    first = RING // PIGS // 2
    return [oval[bisect(along, along[-1] * ((first + stone) % RING) / RING) - 1] for stone in range(RING)]


STONES = _ring()
BUILT_ON = [*SIDES, *(Spot(*stone, STONE, STONE) for stone in STONES)]
"""The barns, their lanes and the ring."""


def heading(stone: int) -> float:
    """Degrees clockwise from the east."""
    (ax, ay), (bx, by) = STONES[stone - 1], STONES[(stone + 1) % RING]
    return degrees(atan2(by - ay, bx - ax))


def faces_west(stone: int) -> bool:
    return abs(heading(stone)) > 90


def _arrow(stone: int, ink: str) -> str:
    return (
        f'<path d="M-7-12L8 0L-7 12" transform="rotate({heading(stone):.0f})" fill="none" stroke="{ink}" '
        'stroke-width="7" stroke-linecap="round" stroke-linejoin="round"/>'
    )


def waymark(stone: int, ink: str) -> Look:
    return Drawing(f'<g transform="translate(22 22)">{_arrow(stone, mix(ink, FLAG, 0.25))}</g>', 44, 44)


def in_field(clover: int) -> Point:
    row, column = divmod(clover, FIELD_COLUMNS)
    return FIELD[0] + (column - 3.5) * 46, FIELD[1] - 15 + (row - 1) * 40


def in_barn(barn: Spot, clover: int) -> Point:
    """A heap that rises in its doorway, each layer from the middle outwards."""
    layer, zoom = bisect(list(accumulate(HEAP)), clover), barn.width / BARN
    across = sorted(spread(HEAP[layer], 0, 24), key=abs)[clover - sum(HEAP[:layer])]
    return barn.x + across * zoom, barn.y + (80 - layer * 17) * zoom


def _drive(pig: int, ink: str) -> str:
    """From a barn's door, by its gate, to its stone on the ring."""
    barn, gate, (x, y) = home("barn", pig), home("gate", pig), STONES[square(pig, ENTRY)]
    door, level = barn.y + barn.height * 0.4, gate.y + 24
    # It comes in from outside the ring, clear of the stone beside its own.
    bends = f"{gate.x - east(gate) * 80} {level} {x + east(gate) * 100:.0f} {y + (y - CENTRE[1]) * 0.46:.0f}"
    way = f"M{barn.x} {door}Q{barn.x} {level} {gate.x} {level}C{bends} {x:.0f} {y:.0f}"
    return "".join(
        f'<path d="{way}" fill="none" stroke="{stroke}" stroke-width="{width}" stroke-linecap="round"/>'
        for stroke, width in ((ink, 56), (mix(ink, theme.WHITE, 0.5), 46), (FLAG, 36))
    )


def _stone(stone: int, ink: str | None) -> str:
    """A pig's own stone is in its colour."""
    (x, y), outline = STONES[stone], FLAGS[stone % len(FLAGS)]
    edge, fill = (mix(ink, theme.INK, 0.4), ink) if ink else (VERGE, FLAG)
    return (
        f'<g transform="translate({x:.1f} {y:.1f})"><g transform="scale({1.2 if ink else 1.1})">'
        f'<path d="{outline}" transform="translate(0 5)" fill="{edge}"/><path d="{outline}" fill="{fill}"/></g>'
        f"{_arrow(stone, theme.WHITE if ink else LANE)}</g>"
    )


def _filler(art: str) -> str:
    x, y, width, height = place("farmyard", art)
    return (
        f'<image href="{art}.svg" x="{x - width / 2}" y="{y - height / 2}" width="{width}" color="{APPLES}"/>'
    )


@cache
def scenery(colours: tuple[str, ...]) -> Look:
    """For pigs of these colours."""
    oval = f'<ellipse cx="{CENTRE[0]}" cy="{CENTRE[1]}" rx="{ACROSS}" ry="{DOWN}" fill="none"'
    parts = [
        f'{oval} stroke="{ink}" stroke-width="{width}" transform="translate(0 {drop})"/>'
        for drop, ink, width in ((3, "#86C27C", 100), (-2, VERGE, 88), (2, LANE, 82))
    ]
    parts += (_drive(pig, ink) for pig, ink in enumerate(colours))
    parts += map(_filler, FILLERS.get(len(set(colours)), ()))
    entries = {square(pig, ENTRY): colour for pig, colour in enumerate(colours)}
    parts += (_stone(stone, entries.get(stone)) for stone in range(RING))
    return Drawing.around(AREA.at, "".join(parts), *MEADOW)


PLOT = group(
    Art("lucky-pigs/bed", FIELD_SIZE[0]),
    *(
        (Art("lucky-pigs/sprout", 22), x - FIELD[0], y - FIELD[1] + 6)
        for x, y in map(in_field, range(CLOVERS))
    ),
)
STUMP = Art("lucky-pigs/stump", 124)
