"""The machines of one table in a pymunk space: it drives them, and knows where a disc is out of their way."""

from collections.abc import Iterable
from math import cos, dist, sin, tau

import pymunk

from kitty.physics.machines import Blocker, Carrier, Ferry, Machine, Place
from kitty.physics.parts import Ground, Parts, ground_at

MOVER = 0b10
"""The category of the machines' shapes."""
MARGIN = 1.5
RINGS, SPOKES = range(4, 140, 5), 16


class Machinery:
    def __init__(self, space: pymunk.Space, parts: Parts, moment: float) -> None:
        self._space, self._parts, self._moment = space, parts, moment
        self._machines = {index: part for index, part in enumerate(parts) if isinstance(part, Machine)}
        self._carriers = {index: part for index, part in enumerate(parts) if isinstance(part, Carrier)}
        self._bodies: list[tuple[Blocker, pymunk.Body]] = []
        self.shapes: dict[pymunk.Shape, int] = {}
        """Each with the part that it belongs to."""
        for index, part in enumerate(parts):
            if isinstance(part, Blocker):
                body = pymunk.Body(body_type=pymunk.Body.KINEMATIC)
                shapes = [
                    pymunk.Segment(body, (0, 0), end, thick) if any(end) else pymunk.Circle(body, thick)
                    for end, thick in part.bars
                ]
                for shape in shapes:
                    shape.filter, self.shapes[shape] = pymunk.ShapeFilter(categories=MOVER), index
                space.add(body, *shapes)
                self._bodies.append((part, body))

    def __bool__(self) -> bool:
        return bool(self._machines)

    def drive(self, time: float, seconds: float) -> None:
        """Set each where it is this long into the shot, and on its way to where it will be."""
        for part, body in self._bodies:
            now, then = part.pose(self._moment + time), part.pose(self._moment + time + seconds)
            body.position, body.angle = now[:2], now[2]
            body.velocity = (then[0] - now[0]) / seconds, (then[1] - now[1]) / seconds
            body.angular_velocity = (then[2] - now[2]) / seconds

    def carrier_at(self, place: Place, time: float) -> int | None:
        moment = self._moment + time
        return next((index for index, part in self._carriers.items() if part.holds(place, moment)), None)

    def sweeper_of(self, place: Place, radius: float) -> int | None:
        """The machine that would sooner or later run into a disc here. A ferry only slides under one."""
        for index, part in self._machines.items():
            if not isinstance(part, Ferry) and part.gap(place) < radius * isinstance(part, Blocker):
                return index
        return None

    def clear_place(
        self, disc: pymunk.Circle, size: tuple[float, float], taken: Iterable[Place]
    ) -> Place | None:
        """The nearest where the disc can rest in peace, on its own side of every wall."""
        assert disc.body is not None
        (x, y), room, taken = disc.body.position, disc.radius + MARGIN, list(taken)
        fixed = pymunk.ShapeFilter(mask=pymunk.ShapeFilter.ALL_MASKS() ^ MOVER)
        for ring in RINGS:
            for spoke in range(SPOKES):
                place = x + ring * cos(tau * spoke / SPOKES), y + ring * sin(tau * spoke / SPOKES)
                if (
                    all(part.gap(place) >= room for part in self._machines.values())
                    and all(abs(along) < length / 2 - room for along, length in zip(place, size, strict=True))
                    and ground_at(self._parts, *place) in (Ground.PLAIN, Ground.SAND, Ground.ICE)
                    and all(dist(place, other) > 2 * room for other in taken)
                    and all(near.shape is disc for near in self._space.point_query(place, room, fixed))
                    and not any(
                        met.shape.body is self._space.static_body
                        for met in self._space.segment_query((x, y), place, 0, fixed)
                    )
                ):
                    return place
        return None
