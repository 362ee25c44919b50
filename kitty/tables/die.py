"""The die. It is tapped, or shaken and thrown; it tumbles across the table, and stays where it stops.

The match has already drawn the value. The turn that brings it to the top is spread over the whole tumble.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from math import dist
from random import Random

from kitty.core.game import ROLL, Move
from kitty.tables.throwing.cube import IVORY, Cube, lying, nearest_lying
from kitty.tables.throwing.flight import Flight
from kitty.tables.throwing.room import Room
from kitty.tables.throwing.turns import Turn
from kitty.ui import theme
from kitty.ui.bends import land
from kitty.ui.easing import braking
from kitty.ui.layout import Ground, Layer, Layout, Point, Press, Spot, Sprite
from kitty.ui.looks import Art
from kitty.ui.show import Show, Stray

DIE_SIZE = 92
SAMPLES = 48
LEAST_ROLL, MOST_ROLL = 5.0, 13.0
"""Radians in a whole throw. A die that really rolled all the way would spin too fast for the eye to follow."""
DISH = 210


def face(value: int, size: float = DIE_SIZE) -> Art:
    """A flat picture of a value."""
    return Art(f"dice/{value}", size, shadow=True)


def cube(value: int, size: float = DIE_SIZE, colours: tuple[str, str] = IVORY) -> Cube:
    return Cube(size, lying(value), colours)


def lay_die(
    layout: Layout, value: int, x: float, y: float, may_roll: bool, id: str = "die", move: Move = ROLL
) -> None:
    """At its home, where it waits for the first throw."""
    layout.add(id, cube(value), x, y, theme.Z_DIE)
    layout.dishes[id] = Spot(x, y, DISH, DISH)
    if may_roll:
        layout.offer(Press(id, move, throw=True))


def tumble(show: Show, value: int, id: str = "die", height: float | None = None, wait: bool = True) -> None:
    throw(show, {id: value}, height, wait)


def throw(show: Show, values: Mapping[str, int], height: float | None = None, wait: bool = True) -> None:
    """Throw these dice together, from wherever they are."""
    starts = [show.sprite(id) or show.final[id] for id in values]
    homes = [show.homes.get(start.id) or show.final.get(start.id, start) for start in starts]
    ground = show.layout.ground
    flight = Flight(
        show, starts, Room(ground, show.final.values(), homes), Random(f"{values}/{starts[0].at}")
    )
    if height is not None:
        flight.height = height
    for index, (start, home, value) in enumerate(zip(starts, homes, values.values(), strict=True)):
        motion = _tumbling(flight, index, start, home, value)
        show.animate(start.id, motion, flight.seconds, wait=False)
        show.react(start.id, land, 0.16, flight.seconds)
        show.leave(start.id, _staying(ground, motion(1.0), homes, flight.ends))
    show.sound("dice")
    for share in flight.knocks():
        show.sound("click", 1 - share, share * flight.seconds)
    show.wait(flight.seconds if wait else 0)
    for value in list(values.values())[: 1 if len(values) == 1 else 0]:
        show.speak(value)
    show.wait(0.15 if wait else 0)


def _tumbling(
    flight: Flight, index: int, start: Sprite, home: Sprite, value: int
) -> Callable[[float], Sprite]:
    look = home.look if isinstance(home.look, Cube) else cube(value, home.look.size[0])
    places = [flight.place(index, sample / SAMPLES) for sample in range(SAMPLES + 1)]
    whole = min(max(flight.length / look.width * 1.4, LEAST_ROLL), MOST_ROLL)
    turns = [start.look.turn if isinstance(start.look, Cube) else look.turn]
    for sample in range(SAMPLES):
        (ax, ay), (bx, by) = places[sample : sample + 2]
        angle = whole * (braking((sample + 1) / SAMPLES) - braking(sample / SAMPLES))
        turns.append(
            Turn.about((by - ay, ax - bx, 0.3 * dist(places[sample], places[sample + 1]) or 1), angle).after(
                turns[-1]
            )
        )
    rest = nearest_lying(value, turns[-1])
    correction = turns[-1].back.after(rest)

    def motion(share: float) -> Sprite:
        if share >= 1:
            x, y = flight.ends[index]
            return home._replace(look=replace(look, turn=rest), x=x, y=y)
        sample, part = divmod(share * SAMPLES, 1)
        before, after = turns[int(sample) : int(sample) + 2]
        turn = after.after(before.back).part(part).after(before).after(correction.part(braking(share)))
        (x, y), lift = flight.place(index, share), flight.bounce(share)
        held = start.lift * (1 - share) ** 4
        return home._replace(
            look=replace(look, turn=turn),
            x=x,
            y=y - lift,
            z=home.z + theme.Z_FLYING,
            alpha=1,
            lift=lift + held + 4,
        )

    return motion


def _staying(ground: Ground, rest: Sprite, homes: Sequence[Sprite], ends: Sequence[Point]) -> Stray:
    """It stays as it fell, unless its value changes or something else needs the place.

    Dice that were thrown together make way together, so that two never move to one place.
    """
    assert isinstance(rest.look, Cube)
    turn, value = rest.look.turn, rest.look.value
    index = [home.id for home in homes].index(rest.id)

    def stay(home: Sprite, sprites: Mapping[str, Sprite]) -> Sprite:
        if not isinstance(home.look, Cube):
            return home
        others = (s for s in sprites.values() if s.layer == Layer.TABLE and not isinstance(s.look, Cube))
        x, y = Room(ground, others, [*homes[:index], home, *homes[index + 1 :]]).nearest(ends)[index]
        return home._replace(
            x=x, y=y, look=replace(home.look, turn=turn) if home.look.value == value else home.look
        )

    return stay
