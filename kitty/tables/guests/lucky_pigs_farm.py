"""The pigs' farm: where everything stands, and the scenery that never changes."""

from bisect import bisect
from functools import cache
from itertools import accumulate, pairwise
from math import atan2, cos, degrees, dist, hypot, pi, sin, tau

from kitty.games.guests.lucky_pigs import CLOVERS, ENTRY, PIGS, RING, square
from kitty.tables.scenery import place
from kitty.tables.table import AREA
from kitty.ui import theme
from kitty.ui.layout import Point, Spot, spread
from kitty.ui.looks import Art, Drawing, Look, group
from kitty.ui.svg import mix

MEADOW = (1264, 620)
ACROSS, DOWN = 338, 234
CENTRE = (AREA.x, AREA.y + 24)
STONE = 60
LANE, VERGE, FLAG = "#E6BF84", "#C99A5C", "#F8E6C0"
FLAGS = (
    "M-31 2Q-32-22-6-25Q28-28 31-2Q32 23 2 25Q-28 27-31 2Z",
    "M-30-4Q-25-27 4-25Q32-22 31 4Q26 27-4 25Q-33 22-30-4Z",
    "M-31 4Q-31-25 0-24Q26-27 30-2Q34 24 0 25Q-28 25-31 4Z",
)
FIELD, FIELD_SIZE = (640, 350), (376, 154)
FIELD_COLUMNS = 8
DIE = (640, 510)
CHOICES = ((496, 504), (784, 504))
BARN = 200
SIDES = tuple(place("farmyard", f"side/{index}") for index in (0, 1))
HEAP = (5, 4, 5, 4, 5, 1)
"""The clovers in each layer of a full barn."""


def spot(name: str, index: int, seats: int) -> Spot:
    """A seat's `yard`, `barn`, `arrow` or `badge`, or a pig's `barrow` or `gate`. Two players have a whole side each."""
    return place("farmyard", f"{'two' if seats == 2 else 'more'}/{name}/{index}")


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


def heading(stone: int) -> float:
    """Degrees clockwise from the east."""
    (ax, ay), (bx, by) = STONES[stone - 1], STONES[(stone + 1) % RING]
    return degrees(atan2(by - ay, bx - ax))


def faces_west(stone: int) -> bool:
    return abs(heading(stone)) > 90


def waymark(stone: int, ink: str) -> Look:
    """A trotter's print."""
    mark = f'<image href="lucky-pigs/print.svg" x="-15" y="-15" width="30" color="{mix(ink, FLAG, 0.4)}"/>'
    return Drawing(f'<g transform="translate(22 22) rotate({heading(stone):.0f})">{mark}</g>', 44, 44)


def in_field(clover: int) -> Point:
    row, column = divmod(clover, FIELD_COLUMNS)
    return FIELD[0] + (column - 3.5) * 43, FIELD[1] - 14 + (row - 1) * 37


def in_barrow(barrow: Spot, clover: int) -> Point:
    """A heap, from the middle outwards, whose higher layers sink into each other."""
    layer, nth = divmod(clover, 3)
    rise = 20 * min(layer, 2) + 2 * max(0, layer - 2)
    across = (0, -34, 34)[nth] * (1 - layer * 0.1) + layer % 2 * 8
    return barrow.x - east(barrow) * 10 + across, barrow.y - barrow.height / 2 - 12 - rise


def in_barn(barn: Spot, clover: int) -> Point:
    """A heap that rises in its doorway, each layer from the middle outwards."""
    layer, zoom = bisect(list(accumulate(HEAP)), clover), barn.width / BARN
    across = sorted(spread(HEAP[layer], 0, 24), key=abs)[clover - sum(HEAP[:layer])]
    return barn.x + across * zoom, barn.y + (80 - layer * 17) * zoom


@cache
def scenery(colours: tuple[str, ...]) -> Look:
    """For pigs of these colours."""
    seats = len(set(colours))
    left, top = AREA.x - MEADOW[0] / 2, AREA.y - MEADOW[1] / 2
    parts = []
    oval = f'<ellipse cx="{CENTRE[0]}" cy="{CENTRE[1]}" rx="{ACROSS}" ry="{DOWN}" fill="none"'
    for drop, ink, width in ((3, "#86C27C", 96), (-2, VERGE, 84), (2, LANE, 78)):
        parts.append(f'{oval} stroke="{ink}" stroke-width="{width}" transform="translate(0 {drop})"/>')
    for seat in range(seats):
        yard = spot("yard", seat, seats)
        x, y = yard.x - yard.width / 2, yard.y - yard.height / 2
        parts.append(
            f'<g transform="translate({x} {y}) scale({yard.width / 240} {yard.height / 380})">'
            '<image href="lucky-pigs/yard.svg" x="0" y="0" width="240"/></g>'
        )
    if seats == 3:
        parts.append('<image href="lucky-pigs/pond.svg" x="30" y="500" width="210"/>')
    entries = {square(pig, ENTRY): colour for pig, colour in enumerate(colours)}
    for stone, (x, y) in enumerate(STONES):
        ink = entries.get(stone, "")
        fill, outline = mix(ink, theme.WHITE, 0.6) if ink else FLAG, FLAGS[stone % len(FLAGS)]
        door = f'<image href="lucky-pigs/barn.svg" x="-25" y="-42" width="50" color="{ink}"/>' * bool(ink)
        parts.append(
            f'<g transform="translate({x:.1f} {y:.1f})"><g transform="scale({1.16 if ink else 1})">'
            f'<path d="{outline}" transform="translate(0 5)" fill="{ink or VERGE}"/>'
            f'<path d="{outline}" fill="{fill}"/>{door}</g></g>'
        )
    return Drawing(f'<g transform="translate({-left} {-top})">{"".join(parts)}</g>', *MEADOW)


PLOT = group(
    Art("lucky-pigs/bed", FIELD_SIZE[0]),
    *(
        (Art("lucky-pigs/sprout", 22), x - FIELD[0], y - FIELD[1] + 6)
        for x, y in map(in_field, range(CLOVERS))
    ),
)
STUMP = Art("lucky-pigs/stump", 124)


def to_barn(ink: str, room: Spot, barrow: Spot) -> Look:
    """The way that the clovers go at the end of a lap."""
    return Art("lucky-pigs/to-barn", room.width, ink, mirror=barrow.x > room.x)


def beside(stone: Point) -> Point:
    """Off the lane: outside the ring, except at its top and foot, where there is no room."""
    across, down = (stone[0] - CENTRE[0]) / ACROSS**2, (stone[1] - CENTRE[1]) / DOWN**2
    rise = (CENTRE[1] - stone[1]) / DOWN
    reach = -62 if rise > 0.85 else -96 if rise < -0.85 else 76 + 18 * max(0, rise)
    reach /= hypot(across, down)
    return stone[0] + across * reach, stone[1] + down * reach
