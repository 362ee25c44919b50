"""What is painted on the booklet's golf lawn round its four figurines. None of it touches a counter."""

from functools import lru_cache, partial
from itertools import pairwise, product
from math import degrees, dist

from kitty.tables.cast.friends import Who
from kitty.tables.plan import Plan
from kitty.tables.seats import still_face
from kitty.ui import theme
from kitty.ui.aim import ahead, bearing
from kitty.ui.layout import Point, Spot
from kitty.ui.lettering import number
from kitty.ui.looks import Drawing, Look, disc, group
from kitty.ui.widgets import ink_on

PLAN = Plan("counters/lawn")
LAWN = Spot(548, 404, 1050, 588)
GREEN = group(disc(150, "#4FA663"), disc(142, "#9BDF98"), disc(122, "#D6F4C4"))
STRIPE, CLEAR, BEDS_APART = 56, 104, 190
ROOM_FOR_A_FLAG, CLEAR_OF_A_BEND, GREEN_JUTS = 170, 96, 40
STRIPS = (("#4FA663", 108), ("#8FD98F", 100), ("#A9E4A0", 84))
BEDS = ("golf/bed-tulips", "golf/bed-picnic", "golf/bed-daisies")
BED_PLACES = tuple(product(range(210, 990, 30), range(206, 620, 28)))


def flag(index: int, animal: Who, fill: str = theme.WHITE) -> Look:
    digit = partial(number, index + 1, colour=ink_on(fill))
    return PLAN.look("green-flag", fill, n=digit, face=partial(still_face, animal))


def flag_place(x: float) -> Point:
    """From the middle of a green. Near the far edge the flag flies over its figurine, and stays on the lawn."""
    has_room = x < LAWN.x + LAWN.width / 2 - ROOM_FOR_A_FLAG
    return PLAN.over("stand", (0, 0))["green-flag" if has_room else "green-flag/at-the-edge"].at


def _along(stops: tuple[Point, ...], step: int) -> list[tuple[Point, float]]:
    """Places on the way, each with its direction."""
    return [
        (ahead(start, bearing(start, end), far), bearing(start, end))
        for start, end in pairwise(stops)
        for far in range(step // 2, int(dist(start, end)), step)
    ]


@lru_cache(maxsize=2)
def fairway(stops: tuple[Point, ...]) -> Look:
    """A mown strip from the start through every green, and flower beds wherever it leaves room."""
    line, way = "M" + "L".join(f"{x} {y}" for x, y in stops), _along(stops, STRIPE)
    strips = [
        f'<path d="{line}" fill="none" stroke="{tint}" stroke-width="{width}" stroke-linecap="round" '
        'stroke-linejoin="round"/>'
        for tint, width in STRIPS
    ]
    stripes = [
        f'<rect x="-13" y="-42" width="26" height="84" fill="#B8EBAD" '
        f'transform="translate({x:.0f} {y:.0f}) rotate({degrees(turn):.0f})"/>'
        for (x, y), turn in way
        if all(other == turn or dist(at, (x, y)) > CLEAR_OF_A_BEND for at, other in way)
    ]

    def room(place: Point) -> float:
        return min(*(dist(place, at) for at, _ in way), *(dist(place, stop) - GREEN_JUTS for stop in stops))

    beds: list[Point] = []
    for place in sorted((place for place in BED_PLACES if room(place) > CLEAR), key=room, reverse=True):
        beds += [place] * all(dist(place, other) > BEDS_APART for other in beds)
    width, height = PLAN["bed"].size
    flowers = [
        f'<image href="{BEDS[index % len(BEDS)]}.svg" x="{x - width / 2}" y="{y - height / 2}" width="{width}"/>'
        for index, (x, y) in enumerate(beds)
    ]
    corner = f"{LAWN.width / 2 - LAWN.x} {LAWN.height / 2 - LAWN.y}"
    body = "".join(strips + stripes + flowers)
    return Drawing(f'<g transform="translate({corner})">{body}</g>', LAWN.width, LAWN.height)
