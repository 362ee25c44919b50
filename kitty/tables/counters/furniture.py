"""Rails, surfaces, water and tunnels, drawn from the very data that is simulated."""

from collections.abc import Callable
from functools import lru_cache
from math import cos, degrees, dist, sin
from random import Random

from kitty.games.counters.route import along
from kitty.physics.machines import CYCLE, Ferry, Gate, Machine, Mill, Shuttle, Turntable
from kitty.physics.parts import (
    MOUTH,
    RAIL_RADIUS,
    Bumper,
    Ground,
    Part,
    Parts,
    Patch,
    Place,
    Rail,
    Skittle,
    Tunnel,
)
from kitty.physics.table import Disc, is_standing
from kitty.tables.counters.chip import Spun
from kitty.tables.counters.flicking import ZOOM
from kitty.tables.counters.machines import cogs
from kitty.tables.counters.style import Style
from kitty.ui import svg, theme
from kitty.ui.layout import Bend, Layout, Point, Sprite
from kitty.ui.looks import Art, Drawing, Look, disc, group

SEA = 400
"""No pond is so wide."""
MARGIN = 12
"""Millimetres round the table, for a rail that stands on its edge."""
TUNNEL_COLOURS = (theme.PLUM, "#12797F", theme.BERRY, theme.BLUE)
DARK = "#3B2530"
HEIGHT = 5.0
"""Millimetres of a rail's side that are seen."""
RAMP = 'x="-22" y="-26" width="44"'
Z_STANDING = 6
PIT_WALL, PIT_RIM, MESH = 9, 2, 10
PLANK, DOTS_APART, MARKS_APART = 11, 11, 26
OWN_SPACING = {Ground.SAND: 11, Ground.SLOPE: 34}
ARROW = "M-8 0H9M2-7 9 0 2 7"
GROUNDS = {
    Ground.SAND: ("#F3DC9E", "#DDBB72"),
    Ground.ICE: ("#DDF4FD", theme.WHITE),
    Ground.SLOPE: ("#D3E59A", "#8FAE55"),
    Ground.WATER: ("#3F8FCB", "#8CC6E6"),
    Ground.RAMP: ("#F5A14B", theme.WHITE),
    Ground.PLAIN: ("#E3B57F", theme.DARK_WOOD),
}
"""The fill, and the edge and marks. They are the same on every table, since they act the same."""


def lay_furniture(
    layout: Layout,
    parts: Parts,
    centre: Point,
    size: Place,
    style: Style,
    discs: tuple[Disc | None, ...] = (),
    name: str = "",
) -> None:
    """A skittle is left out where one of the `discs` lies. A table that changes its parts gives them a `name`."""

    def point(place: Place) -> Point:
        return centre[0] + place[0] * ZOOM, centre[1] + place[1] * ZOOM

    def drive(place: Callable[[float], Place]) -> Bend:
        def driven(sprite: Sprite, moment: float) -> Sprite:
            x, y = point(place(moment))
            return Sprite(sprite.id, sprite.look, x, y, *sprite[4:])

        return driven

    if parts:
        layout.add("furniture", flat_parts(parts, size, style), *centre, 1)
    for index, part in enumerate(parts):
        if isinstance(part, Bumper):
            layout.add(f"bumper/{index}", bumper(part, style), *point((part.x, part.y)), Z_STANDING)
        elif isinstance(part, Skittle) and is_standing(part, discs):
            layout.add(
                f"skittle/{index}",
                skittle(part, style),
                *point((part.x, part.y)),
                Z_STANDING + 1 + part.y / size[1],
            )
        for nth, cog in enumerate(reversed(list(cogs(part, style)))):
            id = layout.add(
                f"{cog.kind}/{index}/{nth}{name}", cog.look, *point(cog.place(0)), cog.z, angle=cog.angle
            )
            layout.drives[id], layout.cycle = drive(cog.place), CYCLE


def still_life(parts: Parts, size: Place, style: Style) -> Look:
    """The parts as one picture, round the origin."""
    layout = Layout()
    lay_furniture(layout, parts, (0, 0), size, style)
    sprites = sorted(layout.sprites.values(), key=lambda sprite: sprite.z)
    return group(
        drawing("", *size),
        *((Spun(each.look, each.angle) if each.angle else each.look, *each.at) for each in sprites),
    )


def extent(parts: Parts) -> Place:
    """The size of the box round the origin that holds these."""
    circles: list[tuple[float, float, float]] = []
    for part in parts:
        match part:
            case Patch(_, x, y, width, height):
                circles.append((x, y, max(width, height) / 2))
            case Rail(points):
                circles += [(x, y, MARGIN) for x, y in points]
            case Mill(x, y, radius) | Turntable(x, y, radius) | Bumper(x, y, radius) | Skittle(x, y, radius):
                circles.append((x, y, radius + HEIGHT))
            case Gate(x, y, reach, shut, swing):
                circles += [
                    (x + reach * cos(turn), y + reach * sin(turn), HEIGHT) for turn in (shut, shut + swing)
                ]
                circles.append((x, y, HEIGHT))
            case Shuttle(start, end, radius) | Ferry(start, end, radius):
                circles += [(*start, radius), (*end, radius)]
    return 2 * max(abs(x) + out for x, _, out in circles), 2 * max(abs(y) + out for _, y, out in circles)


def skittle(part: Skittle, style: Style) -> Look:
    return Art(style.skittle, 2 * part.radius * ZOOM)


def bumper(part: Bumper, style: Style) -> Look:
    across = 2 * part.radius * ZOOM
    top = group(disc(across, theme.CREAM, "#E0483E", 7), Art(style.bumper, across * 0.68))
    return group(disc(across, "#9E2F2B", shadow=True), (top, 0, -HEIGHT))


@lru_cache(maxsize=32)
def flat_parts(parts: Parts, size: Place, style: Style) -> Drawing:
    """All that never stirs. A sea that fills the table, and its islands, are the scenery's."""
    drawn = [
        p
        for p in parts
        if not isinstance(p, Patch) or (p.width < SEA and not (p.ground is Ground.PLAIN and p.corner))
    ]
    tunnels = [part for part in parts if isinstance(part, Tunnel)]
    rails = [part for part in parts if isinstance(part, Rail)]
    body = "".join(_flat(part, style) for part in drawn)
    # Layer by layer, so that rails which meet are one wall.
    body += "".join(
        layer for layers in zip(*(_rail(rail, style) for rail in rails), strict=True) for layer in layers
    )
    body += "".join(_tunnel(tunnel, tunnel_colour(index)) for index, tunnel in enumerate(tunnels))
    return drawing(body, size[0] + 2 * MARGIN, size[1] + 2 * MARGIN)


def drawing(body: str, width: float, height: float) -> Drawing:
    """From elements in millimetres round the origin."""
    moved = f'<g transform="scale({ZOOM}) translate({width / 2} {height / 2})">{body}</g>'
    return Drawing(moved, width * ZOOM, height * ZOOM)


def tunnel_colour(index: int) -> str:
    return TUNNEL_COLOURS[index % len(TUNNEL_COLOURS)]


def _stroke(path: str, colour: str, width: float, more: str = "") -> str:
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}" stroke-linecap="round" stroke-linejoin="round" {more}/>'


def _rail(rail: Rail, style: Style) -> tuple[str, str, str, str]:
    """Its shadow, its side, its top and the light on that."""
    path, width = "M" + "L".join(f"{x} {y}" for x, y in rail.points), 2 * RAIL_RADIUS

    def layer(ink: str, down: float, across: float = 0, more: str = "") -> str:
        solid = f'<path d="{path}Z" fill="{ink}"/>' * rail.is_a_block
        return f'<g transform="translate({across} {down})" {more}>{solid}{_stroke(path, ink, width)}</g>'

    side, light = svg.mix(style.rail, DARK, 0.35), svg.mix(style.rail, theme.WHITE, 0.45)
    top = f'<path d="{path}Z" fill="{light}" opacity=".55" transform="translate(0 {-HEIGHT / 2})"/>'
    return (
        layer(DARK, HEIGHT, 1.5, 'opacity=".16"'),
        layer(side, HEIGHT / 2) + layer(side, 0),
        layer(style.rail, -HEIGHT / 2),
        top * rail.is_a_block + _stroke(path, light, 2, f'transform="translate(0 {-HEIGHT / 2 - 1.5})"'),
    )


def _bed(machine: Machine, style: Style) -> str:
    """What lies under a machine, and shows where it will come."""
    faint = f'fill="{theme.WHITE}" opacity=".3"'
    if isinstance(machine, Mill):
        return (
            f'<circle cx="{machine.x}" cy="{machine.y}" r="{-machine.gap((machine.x, machine.y))}" {faint}/>'
        )
    if isinstance(machine, Gate):
        turns = (machine.shut + machine.swing * step / 8 for step in range(9))
        return _wedge(machine.x, machine.y, machine.reach + HEIGHT, list(turns), faint)
    if isinstance(machine, Turntable):
        x, y, radius = machine.x, machine.y, machine.radius
        rings = "".join(
            f'<circle cx="{x}" cy="{y + down}" r="{radius * share}" fill="{ink}"/>'
            for share, down, ink in (
                (1, HEIGHT / 2, svg.mix(style.machine, DARK, 0.35)),
                (1, 0, style.machine),
                (0.94, 0, svg.mix(style.machine, theme.WHITE, 0.75)),
                (0.6, 0, svg.mix(style.machine, theme.WHITE, 0.25)),
                (0.24, 0, theme.WHITE),
            )
        )
        turned = f'transform="translate({x} {y}) rotate({degrees(machine.heading):.0f})"'
        return rings + _stroke(ARROW, style.machine, 3, turned)
    path = "M{} {}L{} {}".format(*machine.start, *machine.end)
    is_a_track = isinstance(machine, Shuttle)
    return _stroke(path, theme.WHITE, 2 * machine.radius, 'opacity=".3"') * is_a_track + _stroke(
        path, DARK, 2, 'opacity=".3"'
    )


def _wedge(x: float, y: float, radius: float, turns: list[float], paint: str) -> str:
    rim = "".join(f"L{x + radius * cos(turn):.1f} {y + radius * sin(turn):.1f}" for turn in turns)
    return f'<path d="M{x} {y}{rim}Z" {paint}/>'


def _flat(part: Part, style: Style) -> str:
    if isinstance(part, Machine):
        return _bed(part, style)
    if not isinstance(part, Patch):
        return ""
    own = {Ground.BELT: (style.belt, theme.WHITE), Ground.HOLE: (svg.mix(style.pit, DARK, 0.4), style.pit)}
    fill, edge = (GROUNDS | own)[part.ground]
    marks = _pit(part, style) if part.ground is Ground.HOLE else _marks(part, edge)
    box = f'x="{-part.width / 2}" y="{-part.height / 2}" width="{part.width}" height="{part.height}" rx="{part.corner}"'
    return f'<g transform="translate({part.x} {part.y})"><rect {box} fill="{fill}" stroke="{edge}" stroke-width="2.5"/>{marks}</g>'


def _pit(hole: Patch, style: Style) -> str:
    """Its bottom, which leaves the far wall in view, so that it looks deep."""
    width, height = hole.width - 2 * PIT_RIM, hole.height - PIT_WALL - PIT_RIM
    left, top = -width / 2, PIT_WALL - hole.height / 2
    bottom = (
        f'<rect x="{left}" y="{top}" width="{width}" height="{height}" rx="{hole.corner}" fill="{DARK}"/>'
    )
    if not style.has_nets:
        return bottom
    columns, rows = round(width / MESH), round(height / MESH)
    cords = [f"M{left + width * nth / columns:.1f} {top}v{height}" for nth in range(1, columns)]
    cords += [f"M{left} {top + height * nth / rows:.1f}q{width / 2} {MESH} {width} 0" for nth in range(rows)]
    return bottom + _stroke("".join(cords), theme.CREAM, 0.8, 'opacity=".6"')


def _marks(patch: Patch, colour: str) -> str:
    """Each ground has a pattern of its own, so that colour is not the only sign."""
    if patch.ground is Ground.PLAIN:
        planks = range(round(-patch.width / 2) + PLANK, round(patch.width / 2) - 4, PLANK)
        return _stroke("".join(f"M{x} {-patch.height / 2}v{patch.height}" for x in planks), colour, 1)
    if patch.ground is Ground.RAMP:
        return f'<g transform="rotate({degrees(patch.downhill):.0f})"><image href="machines/ramp.svg" {RAMP}/></g>'
    rng, marks = Random(1), []
    step = OWN_SPACING.get(patch.ground, MARKS_APART)
    columns, rows = (max(1, int(length // step)) for length in (patch.width, patch.height))
    for column in range(columns):
        for row in range(rows):
            x, y = (column - (columns - 1) / 2) * step, (row - (rows - 1) / 2) * step
            if patch.ground is Ground.SLOPE:
                turned = f'transform="translate({x} {y}) rotate({degrees(patch.downhill):.0f})"'
                marks.append(_stroke("M-4-8 5 0-4 8", colour, 4, turned))
                continue
            x, y = round(x + rng.uniform(-4, 4), 1), round(y + rng.uniform(-4, 4), 1)
            shape = {
                Ground.SAND: "h.1",
                Ground.ICE: "m-6 5l10-10m-1 8l4-4",
                Ground.WATER: "m-8 0q4 4 8 0q4 4 8 0",
            }
            if patch.ground in shape and patch.holds(
                patch.x + abs(x) + step / 3, patch.y + abs(y) + step / 4
            ):
                marks.append(_stroke(f"M{x} {y}{shape[patch.ground]}", colour, 2))
    return "".join(marks)


def mouth(colour: str) -> str:
    return (
        f'<circle r="{MOUTH}" fill="{colour}" stroke="#FFFFFF" stroke-width="2"/><circle r="{MOUTH - 7}" fill="{DARK}"/>'
        + _stroke("M0 0a3 3 0 0 1 6 0a6 6 0 0 1-12 0a9 9 0 0 1 15-7", svg.mix(colour, theme.WHITE, 0.6), 2)
    )


def way_out(colour: str, heading: float) -> str:
    arrow = _stroke(ARROW, theme.WHITE, 4, f'transform="rotate({degrees(heading):.0f})"')
    return f'<circle r="18" fill="{colour}" stroke="#FFFFFF" stroke-width="2"/>{arrow}'


def _tunnel(tunnel: Tunnel, colour: str) -> str:
    steps = (at for at in along(tunnel.mouth, tunnel.way_out, DOTS_APART) if dist(at, tunnel.mouth) > MOUTH)
    return (
        "".join(
            f'<circle cx="{x:.1f}" cy="{y:.1f}" r="2.6" fill="{colour}" stroke="#FFFFFF" stroke-width=".8"/>'
            for x, y in steps
        )
        + '<g transform="translate({} {})">{}</g>'.format(*tunnel.mouth, mouth(colour))
        + '<g transform="translate({} {})">{}</g>'.format(*tunnel.way_out, way_out(colour, tunnel.heading))
    )
