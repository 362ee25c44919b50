"""Words for `Table.finale`. Each starts `delay` seconds from now and does not wait, so several make one scene.

Keep within 2.7 seconds, after which the buttons come over it. `rain`, `rise`, `fountain` and `fireworks` are a cheer,
and are left out when a person has lost to the computer.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from math import cos, pi, sin, tau
from random import Random
from typing import Any

from kitty.core.game import Seat, Sight
from kitty.core.setup import Player
from kitty.tables.seats import colour_of, figure
from kitty.ui import theme
from kitty.ui.bends import jump, stepped
from kitty.ui.easing import braking, springy
from kitty.ui.layout import STAGE, Bend, Point, Sprite, below_band, spread
from kitty.ui.looks import Art, Drawing, Glow, Look, Panel, Part, Zoomed, group
from kitty.ui.particles import FESTIVE, Particles, burst
from kitty.ui.show import Motion, Show
from kitty.ui.svg import mix

LENGTH = 2.4
OWN = "finale/"
"""How the ids of what a finale brings on begin."""
Z = theme.Z_HELD
Z_HERO = Z + 3
"""In front of the stars that burst."""
BEYOND = 260
"""Past the stage's side, and out of the widest window."""
MEDALLION, CENTRE = 430, (640, 404)
HAZE = "66"
"""How much of the winner's pale colour lies over the table: the score must still be read through it."""


def winners(sight: Sight[Any]) -> tuple[Seat, ...]:
    return sight.result.winners if sight.result else ()


def winning_colour(sight: Sight[Any], players: Sequence[Player]) -> str:
    return colour_of(players[winners(sight)[0]]) if winners(sight) else theme.PINK


def dance(
    show: Show, ids: Iterable[str], bend: Bend | None = None, seconds: float = 1.2, delay: float = 0.0
) -> None:
    """They jump, or do something else, in a wave from left to right."""
    dancers = sorted((show.final[id] for id in ids if id in show.final), key=lambda sprite: sprite.at)
    gap = min(0.12, max(0.0, LENGTH - seconds - delay) / max(1, len(dancers)))
    for index, dancer in enumerate(dancers):
        show.react(dancer.id, bend or jump(26, 3), seconds, delay + index * gap)


def rouse(show: Show, delay: float = 0.3) -> None:
    """The scenery's props jump for joy, but for the heavy ones."""
    dance(show, show.layout.onlookers, jump(16, 2), 0.9, delay)


def _later(show: Show, id: str, motion: Motion, seconds: float, delay: float) -> None:
    show.time += delay
    show.animate(id, motion, seconds, wait=False)
    show.time -= delay


def cut_out(look: Look, edge: float = 5) -> Look:
    """With a sticker's white edge, which parts a visitor from a busy table."""
    return group(Glow(look, theme.WHITE, edge), look) if isinstance(look, Art) else look


def _extra(show: Show, look: Look, at: Point) -> Sprite:
    return Sprite(f"{OWN}{show.track_count}", look, *at, Z)


def tour(
    show: Show, id: str, points: Sequence[Point], seconds: float = 2.2, hops: int = 6, delay: float = 0.0
) -> None:
    """Something on the table goes round by these points, and comes back to its place."""
    if not (home := show.final.get(id)):
        return
    way = [home.at, *points, home.at]

    def motion(share: float) -> Sprite:
        if share >= 1:
            return home
        leg, part = divmod(share * (len(way) - 1), 1)
        (ax, ay), (bx, by) = way[int(leg) : int(leg) + 2]
        up = 30 * abs(sin(pi * hops * share))
        return home._replace(x=ax + (bx - ax) * part, y=ay + (by - ay) * part - up, z=Z)

    _later(show, id, motion, seconds, delay)


def parade(
    show: Show,
    looks: Sequence[Look],
    y: float = 600,
    leftwards: bool = False,
    hop: float = 18,
    delay: float = 0.0,
    seconds: float = LENGTH + 0.2,
) -> None:
    """Visitors cross the whole table in a line, the first leading."""
    gaps = [sum(look.size[0] + 12 for look in looks[:index]) for index in range(len(looks))]
    length = STAGE.width + 2 * BEYOND + gaps[-1]

    def marching(walker: Sprite, gap: float) -> Motion:
        def motion(share: float) -> Sprite | None:
            # Slowest in the middle, where they are looked at.
            x = length * (share + 0.1 * sin(tau * share)) - BEYOND - gap
            up = hop * abs(sin(share * 22 + gap))
            return walker._replace(x=STAGE.width - x if leftwards else x, y=y - up) if share < 1 else None

        return motion

    for look, gap in zip(looks, gaps, strict=True):
        walker = _extra(show, cut_out(look), (0, y))
        _later(show, walker.id, marching(walker, gap), seconds - delay, delay)


def reveal(show: Show, look: Look, at: Point, delay: float = 0.0, fall: float = 0, z: float = Z) -> str:
    """A picture springs up here, or drops from `fall` higher, and stays to the end."""
    thing = _extra(show, look, at)._replace(z=z)

    def motion(share: float) -> Sprite:
        if fall:
            return thing._replace(y=at[1] - fall * abs(cos(1.5 * pi * share)) * (1 - share) ** 1.5)
        if max(look.size) >= theme.SMALL:
            return thing._replace(y=at[1] + 40 * (1 - braking(share)), alpha=share)
        return thing._replace(scale=max(0.1, stepped(springy(share), 0.05)))

    _later(show, thing.id, motion, 0.7 if fall else 0.4, delay)
    return thing.id


def _medallion(tint: str) -> Look:
    middle, reach = MEDALLION / 2, MEDALLION / 2 - 16
    rays = "".join(
        f'<path d="M0 0H{reach}A{reach} {reach} 0 0 1 {reach * cos(tau / 24):.1f} {reach * sin(tau / 24):.1f}Z" '
        f'transform="rotate({turn})" fill="{mix(tint, theme.WHITE, 0.8)}"/>'
        for turn in range(0, 360, 30)
    )
    rim = f'<circle r="{middle}" fill="{theme.WHITE}"/><circle r="{middle - 6}" fill="{tint}"/>'
    body = f'{rim}<circle r="{reach}" fill="{theme.CREAM}"/>{rays}'
    return Drawing(f'<g transform="translate({middle} {middle})">{body}</g>', MEDALLION, MEDALLION)


def spotlight(show: Show, tint: str, delay: float = 0.0) -> None:
    """The table pales round a medallion, in which to `reveal` someone."""
    page = below_band(show.layout.window)
    shade = Panel(*page.size, mix(tint, theme.WHITE, 0.92) + HAZE, 0, edge_width=0)
    # Neither fades in, which would redraw the whole window at each frame.
    for thing in (
        Sprite(f"{OWN}dusk", shade, *page.at, Z - 2),
        Sprite(f"{OWN}medallion", _medallion(tint), *CENTRE, Z - 1),
    ):
        _later(show, thing.id, partial(_still, thing), 0.1, delay)


def leave_standing(show: Show) -> dict[str, Sprite]:
    """What the finale has revealed stays when its show ends."""
    standing = {id: sprite for id in show.ids(OWN) if (sprite := show.sprite(id))}
    show.final |= standing
    return standing


def _still(thing: Sprite, _: float) -> Sprite:
    return thing


def feature(
    show: Show, sight: Sight[Any], players: Sequence[Player], hero: Callable[[Seat], Look], delay: float = 0.7
) -> None:
    """Once the table has had its moment, the winners are shown large. A hero is up to 320 each way."""
    if not (seats := winners(sight)):
        return
    spotlight(show, winning_colour(sight, players), delay)
    share = min(1.0, 1.2 / len(seats))
    for seat, x in zip(seats, spread(len(seats), CENTRE[0], 300 * share), strict=True):
        look = hero(seat) if share == 1 else Zoomed(hero(seat), share)
        show.react(reveal(show, look, (x, CENTRE[1]), delay, z=Z_HERO), jump(16, 3), 1.2, delay + 0.4)


def honour(
    show: Show, sight: Sight[Any], players: Sequence[Player], *trophies: Part, delay: float = 0.7
) -> None:
    """Features each winner's figurine, among things that are placed from its middle."""
    feature(
        show,
        sight,
        players,
        lambda seat: group(Panel(250, 250, None), figure(players[seat], seat, 190), *trophies),
        delay,
    )


def _crowd(looks: Sequence[Look], count: int, flight: Callable[[float, float, float], Point]) -> Particles:
    """`flight` takes a share of the time, and two numbers from -1 to 1 that are each one's own."""
    rng, seconds = Random(count), 1.5
    lanes = rng.sample([2 * (index + 0.5) / count - 1 for index in range(count)], count)
    flyers = [(lane, rng.uniform(-1, 1), (LENGTH - seconds) * n / count) for n, lane in enumerate(lanes)]

    def at(age: float) -> list[Sprite]:
        return [
            Sprite(
                str(index),
                looks[index % len(looks)],
                *flight(share, lane, whim),
                Z,
                angle=stepped(18 * sin(7 * share + index), 6),
                alpha=min(1.0, 14 * share, 8 * (1 - share)),
            )
            for index, (lane, whim, start) in enumerate(flyers)
            if 0 < (share := (age - start) / seconds) < 1
        ]

    return Particles(at, LENGTH)


def rain(show: Show, *looks: Look, count: int = 20, delay: float = 0.0) -> None:
    show.stir(
        _crowd(looks, count, lambda t, lane, whim: (640 + 600 * lane + 50 * whim * t, 70 + 640 * t)), delay
    )


def rise(show: Show, *looks: Look, count: int = 14, delay: float = 0.0) -> None:
    show.stir(
        _crowd(looks, count, lambda t, lane, whim: (640 + 590 * lane + 70 * whim * t, 740 - 660 * t)), delay
    )


def fountain(show: Show, at: Point, *looks: Look, count: int = 16, delay: float = 0.0) -> None:
    def flight(share: float, lane: float, whim: float) -> Point:
        return at[0] + 420 * lane * share, at[1] - (270 + 70 * whim) * 4 * share * (0.85 - share)

    show.stir(_crowd(looks, count, flight), delay)


def fireworks(show: Show, tint: str, around: Point = (640, 260), width: float = 900) -> None:
    for index, lane in enumerate((-0.4, 0.3, -0.1, 0.5, -0.5, 0.1)):
        at = around[0] + lane * width, around[1] + 50 * (index % 3 - 1)
        show.stir(burst(at, (tint, FESTIVE[index % len(FESTIVE)])[index % 2], 130, 14), 0.1 + 0.3 * index)
