"""Discs sliding on a table, seen from above. Millimetres, grams and seconds; the origin is the centre."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from math import ceil, cos, dist, hypot, sin, sqrt
from typing import Any, NamedTuple

import pymunk

from kitty.physics.machinery import MOVER, Machinery
from kitty.physics.machines import Carrier, Place
from kitty.physics.machines import Pose as Pose
from kitty.physics.parts import (
    MOUTH,
    RAIL_RADIUS,
    Bumper,
    Ground,
    Parts,
    Patch,
    Rail,
    Skittle,
    Tunnel,
    patch_at,
)

GRAVITY = 9810.0
FRICTION = 0.2
RESTITUTION = 0.8
RIM_FRICTION = 0.04
"""Between two discs. It gives them spin, and bends a glancing hit by about two degrees."""
RADIUS = 12.5
MASS = 3.0
TOP_SPEED = 1700.0

STEP = 1 / 960
"""Discs are found to touch only once they overlap, so a coarser step spoils the angle of a hit."""
STEPS_PER_FRAME = 16
FRAME = STEP * STEPS_PER_FRAME
LONGEST = 6.0
"""Seconds within which a shot on any of the box's own tables is over. Nothing is cut short at it."""
AT_REST = 0.01
STRIDE = 1.5
"""Among parts, where shots last longer, steps lengthen as the discs slow, to about this many millimetres."""
CROWD, CROWDS_STRIDE = 8, 3.5
"""More discs than this, thrown together, meet each other slowly and can take longer steps still."""
STEPS_PER_LOOK = 3
"""How often the ground under a disc is looked at."""

RAIL_RESTITUTION = 0.9
BUMPER_RESTITUTION = 1.15
SLOPE_PULL = 1.4
"""As a multiple of friction, so that nothing stays on a slope."""
TUNNEL_KEEPS, TUNNEL_LEAST = 0.8, 450.0
"""A disc comes out with this share of its speed, and fast enough to clear the way out."""
BELT_SPEED, DECK_GRIP = 380.0, 3.0
"""The grip is that of a belt, a ferry or a turntable, as a multiple of the bare table's."""
RAMP_LEAST, RAMP_KEEPS, RAMP_LIP, JUMP = 300.0, 0.65, 10.0, 0.3
"""A disc that is so fast flies from just past a ramp's middle, with this share of its speed, for so long."""
SKITTLE_MASS = 0.4
DAWDLING, PATIENCE, SQUEEZES, HOP, HOPS = 160.0, 0.15, 4, 0.3, 3
"""A disc hops clear of a machine once it has been so slow in its way for so long, or has touched it in so many
frames. So none is crushed, and none rests where a machine will come."""
# Bumpers, tunnels, slopes and machines give energy, and only so much to one shot. Friction then stops any
# shot, however the parts are laid out.
KICKS, PUSHES, SLOPE_SECONDS, MACHINE_SECONDS = 5, 3, 3.0, 4.0

_SOLID, _NOTHING = pymunk.ShapeFilter(categories=1), pymunk.ShapeFilter(categories=1, mask=0)
_OVER_MACHINES = pymunk.ShapeFilter(categories=1, mask=pymunk.ShapeFilter.ALL_MASKS() ^ MOVER)


class Disc(NamedTuple):
    x: float
    y: float
    angle: float = 0.0
    velocity: tuple[float, float] = (0.0, 0.0)
    spin: float = 0.0
    radius: float = RADIUS
    fixed: bool = False


class Contact(NamedTuple):
    time: float
    first: int
    second: int
    impulse: float
    """In g·mm/s."""


class Knock(NamedTuple):
    """A disc meets a part: it hits something solid, enters a tunnel, or is swallowed by a patch."""

    time: float
    disc: int
    part: int
    impulse: float
    x: float
    y: float


class Flight(NamedTuple):
    disc: int
    start: float
    end: float
    lands: Place | None = None
    """For a hop, which ends at rest."""


@dataclass(frozen=True, slots=True)
class Run:
    frames: tuple[dict[int, Pose], ...]
    """Every `FRAME` seconds, the discs that have moved. A skittle's number is its part's, counted on from the discs."""
    contacts: tuple[Contact, ...]
    rests: tuple[Pose | None, ...]
    """None for a disc that left the table, or was never on it."""
    knocks: tuple[Knock, ...] = ()
    flights: tuple[Flight, ...] = ()
    visits: tuple[Knock, ...] = ()
    """The first time that a disc is on each slope, belt, ramp or carrier, or within each other machine's sweep."""

    @property
    def seconds(self) -> float:
        return len(self.frames) * FRAME


def stopping_distance(speed: float) -> float:
    return speed**2 / (2 * FRICTION * GRAVITY)


def speed_to_slide(distance: float) -> float:
    return sqrt(2 * FRICTION * GRAVITY * distance)


# The rules ask for a run's outcome and the table then asks for its frames; one simulation serves both.
@lru_cache(maxsize=2)
def slide(
    discs: tuple[Disc | None, ...], size: tuple[float, float], parts: Parts = (), moment: float = 0.0
) -> Run:
    """Run from a moment of the machines' cycle until all is still. A disc falls off when its centre passes the edge."""
    table = _Table(discs, size, parts, moment)
    while table.moving:
        table.advance()
    return table.run()


def glimpse(
    discs: tuple[Disc | None, ...], size: tuple[float, float], parts: Parts = (), moment: float = 0.0
) -> Run:
    """The start of a run, as far as the first thing that is met. Discs that are out of the way are left out."""
    flicked = [disc for disc in discs if disc and any(disc.velocity)]
    if not any(map(_bends_a_slide, parts)):
        # The aim asks at every frame, and setting the discs up takes longer than the run.
        discs = tuple(
            disc if disc and any(_is_in_the_way(disc, of) for of in flicked) else None for disc in discs
        )
    table = _Table(discs, size, parts, moment)
    while table.moving and not (table.contacts or table.knocks):
        table.advance()
    return table.run()


def _bends_a_slide(part: object) -> bool:
    return isinstance(part, Carrier) or (
        isinstance(part, Patch) and part.ground in (Ground.SLOPE, Ground.BELT)
    )


def is_standing(skittle: Skittle, discs: tuple[Disc | None, ...]) -> bool:
    """It stays down while a disc lies on its spot."""
    return all(
        dist(disc[:2], (skittle.x, skittle.y)) >= disc.radius + skittle.radius for disc in discs if disc
    )


def _is_in_the_way(disc: Disc, of: Disc) -> bool:
    heading = pymunk.Vec2d(*of.velocity).normalized()
    offset, reach = (disc.x - of.x, disc.y - of.y), disc.radius + of.radius + 1
    return abs(heading.cross(offset)) < reach and heading.dot(offset) > -reach


class _Table:
    def __init__(
        self, discs: tuple[Disc | None, ...], size: tuple[float, float], parts: Parts, moment: float
    ) -> None:
        self._space = space = pymunk.Space()
        space.iterations = 4
        space.collision_slop = 0.01
        space.collision_bias = 0.8 ** (1 / STEP)
        # Discs sleep until they are hit, so that a step costs only what is moving.
        space.sleep_time_threshold = LONGEST
        self._count, self._size, self._parts, self._moment = len(discs), size, parts, moment
        discs += tuple(
            Disc(part.x, part.y, radius=part.radius)
            if isinstance(part, Skittle) and is_standing(part, discs)
            else None
            for part in parts
        )
        self._patches = tuple(part for part in parts if isinstance(part, Patch))
        self._tunnels = [part for part in parts if isinstance(part, Tunnel)]
        self._bodies = {
            index: _add(space, disc, index >= self._count) for index, disc in enumerate(discs) if disc
        }
        self._indices = {shape: index for index, body in self._bodies.items() for shape in body.shapes}
        self._shapes = {index: shape for shape, index in self._indices.items()}
        self._machinery = Machinery(space, parts, moment)
        self._walls = _furnish(space, parts) | self._machinery.shapes
        for shape in self._machinery.shapes:
            shape.elasticity = RAIL_RESTITUTION / sqrt(RESTITUTION)
        self.moving = {
            index for index, disc in enumerate(discs) if disc and (any(disc.velocity) or disc.spin)
        }
        self._stride = STRIDE if parts else CROWDS_STRIDE if len(self.moving) > CROWD else None
        self._fastest = max((hypot(*disc.velocity) for disc in discs if disc), default=0.0)
        self._loose = {index for index, disc in enumerate(discs) if disc and not disc.fixed}
        for index in sorted(self._loose - self.moving):
            self._bodies[index].sleep()
        self._poses: list[Pose | None] = [disc[:3] if disc else None for disc in discs]
        self._frames: list[dict[int, Pose]] = []
        self._frame: dict[int, Pose] = {}
        self._grips: dict[int, float] = {}
        self._pulls: dict[int, tuple[float, float]] = {}
        self._flows: dict[int, Place] = {}
        """The velocity of what moves under a disc."""
        self._aloft: dict[int, Flight] = {}
        self._flights: list[Flight] = []
        self._visits: dict[int, Knock] = {}
        self._held_since: dict[int, float] = {}
        """When a disc began to ride, or to dawdle in a machine's way."""
        self._squeezes: dict[int, set[float]] = {}
        self._kicks = self._pushes = 0
        self.contacts: list[Contact] = []
        self.knocks: list[Knock] = []
        space.on_collision(post_solve=self._touched)

    @property
    def _time(self) -> float:
        return len(self._frames) * FRAME

    def run(self) -> Run:
        return Run(
            tuple(self._frames),
            tuple(self.contacts),
            tuple(self._poses[: self._count]),
            tuple(self.knocks),
            tuple(self._flights),
            tuple(self._visits.values()),
        )

    def advance(self) -> None:
        """By one frame."""
        self._frame = {}
        self._machinery.drive(self._time, FRAME)
        if self._stride:
            self._step_by(self._stride)
        else:
            for _ in range(STEPS_PER_FRAME):
                self._space.step(STEP)
        self._fastest = 0.0
        for index in sorted(self.moving):
            body = self._bodies[index]
            if is_busy := index in self._aloft:
                self._fly(index)
            x, y = body.position
            before, pose = self._poses[index], (x, y, body.angle)
            self._frame[index] = self._poses[index] = pose
            if abs(x) > self._size[0] / 2 or abs(y) > self._size[1] / 2:
                self._remove(index)
                continue
            if self._machinery and not is_busy and index < self._count:
                is_busy = self._is_worked_on(index)
            speed = body.velocity.length
            self._fastest = max(self._fastest, speed)
            if not is_busy and index not in self._flows and speed + abs(body.angular_velocity) < AT_REST:
                # On a slope it may only be turning back.
                is_held = before is not None and hypot(x - before[0], y - before[1]) < AT_REST
                if index not in self._pulls or is_held:
                    self.moving.remove(index)
                    self._pulls.pop(index, None)
        self._frames.append(self._frame)

    def _step_by(self, stride: float) -> None:
        steps = max(2, ceil(self._fastest * FRAME / stride))
        for step in range(steps):
            if step % STEPS_PER_LOOK == 0:
                self._look_under()
            for index, pull in self._pulls.items():
                self._bodies[index].force = pull
            for index, flow in self._flows.items():
                body = self._bodies[index]
                slip, most = flow - body.velocity, DECK_GRIP * FRICTION * GRAVITY * FRAME / steps
                body.velocity += slip * (most / max(most, slip.length))
            self._space.step(FRAME / steps)
        if self._fastest < TUNNEL_LEAST:
            # So that nothing comes to rest just inside a pond.
            self._look_under()

    def _look_under(self) -> None:
        for index in sorted(self.moving) if self._patches or self._tunnels or self._machinery else ():
            if index not in self._aloft:
                self._pulls.pop(index, None)
                self._flows.pop(index, None)
                self._meet_the_ground(index)

    def _meet_the_ground(self, index: int) -> None:
        body, is_a_counter = self._bodies[index], index < self._count
        x, y = body.position
        if self._machinery and (deck := self._machinery.carrier_at((x, y), self._time)) is not None:
            carrier = self._parts[deck]
            if is_a_counter and isinstance(carrier, Carrier):
                self._carry(index, deck, carrier.flow((x, y), self._moment + self._time))
            return
        patch = patch_at(self._patches, x, y)
        ground = patch.ground if patch else Ground.PLAIN
        if patch and ground.swallows:
            self._knock(index, self._parts.index(patch), MASS * body.velocity.length)
            self._frame[index] = (x, y, body.angle)
            self._remove(index)
            return
        if not is_a_counter:
            return
        self._grip(index, ground.grip)
        if patch and ground in (Ground.SLOPE, Ground.BELT, Ground.RAMP):
            self._go_with(index, patch)
        for tunnel in self._tunnels:
            if hypot(x - tunnel.mouth[0], y - tunnel.mouth[1]) < MOUTH:
                self._pass_through(index, tunnel)
                break

    def _go_with(self, index: int, patch: Patch) -> None:
        body, way = self._bodies[index], pymunk.Vec2d(cos(patch.downhill), sin(patch.downhill))
        if patch.ground is Ground.SLOPE and self._time < SLOPE_SECONDS:
            self._visit(index, self._parts.index(patch))
            self._pulls[index] = way * (SLOPE_PULL * FRICTION * MASS * GRAVITY)
        elif patch.ground is Ground.BELT and self._time < MACHINE_SECONDS:
            self._carry(index, self._parts.index(patch), way * BELT_SPEED)
        elif patch.ground is Ground.RAMP:
            is_at_the_lip = way.dot(body.position - (patch.x, patch.y)) > RAMP_LIP
            if is_at_the_lip and way.dot(body.velocity) > RAMP_LEAST:
                self._visit(index, self._parts.index(patch))
                self._take_off(index, body.velocity * RAMP_KEEPS, JUMP)

    def _grip(self, index: int, grip: float) -> None:
        """On the table itself. Spin dies away even where there is none."""
        if grip != self._grips.get(index, 1.0):
            self._grips[index], body = grip, self._bodies[index]
            weight = FRICTION * MASS * GRAVITY
            for joint in body.constraints:
                is_drag = isinstance(joint, pymunk.PivotJoint)
                joint.max_force = weight * (grip if is_drag else (grip or 1) * 2 / 3 * RADIUS)

    def _carry(self, index: int, part: int, flow: Place) -> None:
        self._visit(index, part)
        self._grip(index, 0.0)
        self._flows[index] = flow

    def _take_off(self, index: int, velocity: Place, seconds: float, lands: Place | None = None) -> None:
        self._grip(index, 0.0)
        self._bodies[index].velocity = velocity
        self._shapes[index].filter = _NOTHING if lands else _OVER_MACHINES
        self._aloft[index] = Flight(index, self._time, self._time + seconds, lands)
        self._flights.append(self._aloft[index])
        for held in (self._pulls, self._flows, self._held_since, self._squeezes):
            held.pop(index, None)

    def _fly(self, index: int) -> None:
        """One that comes down meets the ground in the next frame."""
        flight, body = self._aloft[index], self._bodies[index]
        if self._time + FRAME / 2 >= flight.end:
            del self._aloft[index]
            self._shapes[index].filter = _SOLID
            if flight.lands:
                body.position, body.velocity = flight.lands, (0, 0)

    def _is_worked_on(self, index: int) -> bool:
        """Whether a machine has yet to finish with this disc. It is tossed off or hops clear when that is due."""
        body, time, machinery = self._bodies[index], self._time, self._machinery
        place, is_late = body.position, time >= MACHINE_SECONDS
        deck, sweeper = machinery.carrier_at(place, time), machinery.sweeper_of(place, RADIUS)
        if sweeper is not None:
            self._visit(index, sweeper)
        slip = (body.velocity - self._flows.get(index, (0, 0))).length
        is_due = is_late or len(self._squeezes.get(index, ())) >= SQUEEZES
        if (deck is None and sweeper is None) or (slip > DAWDLING and not is_due):
            self._held_since.pop(index, None)
            return False
        held = time - self._held_since.setdefault(index, time)
        carrier = None if deck is None else self._parts[deck]
        if isinstance(carrier, Carrier) and not is_due:
            if held and (toss := carrier.toss(place, self._moment + time, held)):
                way = pymunk.Vec2d(cos(toss.heading), sin(toss.heading))
                self._take_off(index, way * toss.speed, toss.length / toss.speed)
            return True
        return self._hops_clear(index) if is_due or held >= PATIENCE else True

    def _hops_clear(self, index: int) -> bool:
        body, shape = self._bodies[index], self._shapes[index]
        assert isinstance(shape, pymunk.Circle)
        hops = sum(flight.disc == index and flight.lands is not None for flight in self._flights)
        taken = (flight.lands for flight in self._aloft.values() if flight.lands)
        if hops < HOPS and (place := self._machinery.clear_place(shape, self._size, taken)):
            self._take_off(index, (place - body.position) / HOP, HOP, place)
            return True
        # Walled in with the machines, it is left where it is, and they pass over it.
        shape.filter, body.velocity = _OVER_MACHINES, (0, 0)
        self._flows.pop(index, None)
        return False

    def _pass_through(self, index: int, tunnel: Tunnel) -> None:
        body = self._bodies[index]
        self._knock(index, self._parts.index(tunnel), MASS * body.velocity.length)
        self._pushes += 1
        speed = max(TUNNEL_KEEPS * body.velocity.length, TUNNEL_LEAST * (self._pushes <= PUSHES))
        body.position = tunnel.way_out
        body.velocity = speed * cos(tunnel.heading), speed * sin(tunnel.heading)

    def _remove(self, index: int) -> None:
        body = self._bodies[index]
        self._space.remove(*body.constraints, *body.shapes, body)
        self._poses[index] = None
        self.moving.remove(index)
        self._loose.remove(index)
        for held in (self._pulls, self._flows, self._aloft):
            held.pop(index, None)

    def _knock(self, index: int, part: int, impulse: float) -> None:
        if index < self._count:
            self.knocks.append(Knock(self._time, index, part, impulse, *self._bodies[index].position))

    def _visit(self, index: int, part: int) -> None:
        if part not in self._visits:
            self._visits[part] = Knock(self._time, index, part, 0.0, *self._bodies[index].position)

    def _touched(self, arbiter: pymunk.Arbiter, *_: Any) -> None:
        shapes = arbiter.shapes
        discs = sorted(self._indices[shape] for shape in shapes if shape in self._indices)
        if len(discs) == 2:
            self.moving.update(self._loose.intersection(discs))
        elif any(shape in self._machinery.shapes for shape in shapes):
            self._squeezes.setdefault(discs[0], set()).add(self._time)
            self.moving.add(discs[0])
        if not arbiter.is_first_contact or (impulse := arbiter.total_impulse.length) <= AT_REST:
            return
        if discs[-1] >= self._count:
            if discs[0] in self._loose:
                self._knock(discs[0], discs[-1] - self._count, impulse)
            return
        if len(discs) == 2:
            self.contacts.append(Contact(self._time, discs[0], discs[1], impulse))
            return
        part = next(self._walls[shape] for shape in shapes if shape in self._walls)
        self._knock(discs[0], part, impulse)
        if isinstance(self._parts[part], Bumper):
            self._kicks += 1
            for wall in self._walls if self._kicks == KICKS else ():
                wall.elasticity = RAIL_RESTITUTION / sqrt(RESTITUTION)


def _furnish(space: pymunk.Space, parts: Parts) -> dict[pymunk.Shape, int]:
    """Each solid shape, with the part that it belongs to."""
    walls: dict[pymunk.Shape, int] = {}
    for index, part in enumerate(parts):
        shapes: list[pymunk.Shape] = []
        if isinstance(part, Rail):
            shapes += [
                pymunk.Segment(space.static_body, *ends, RAIL_RADIUS) for ends in pairwise(part.points)
            ]
        elif isinstance(part, Bumper):
            shapes.append(pymunk.Circle(space.static_body, part.radius, (part.x, part.y)))
        for shape in shapes:
            restitution = BUMPER_RESTITUTION if isinstance(part, Bumper) else RAIL_RESTITUTION
            shape.elasticity, shape.filter = restitution / sqrt(RESTITUTION), _SOLID
            walls[shape] = index
    space.add(*walls)
    return walls


def _add(space: pymunk.Space, disc: Disc, is_a_skittle: bool) -> pymunk.Body:
    if disc.fixed:
        body = pymunk.Body(body_type=pymunk.Body.STATIC)
    else:
        mass = SKITTLE_MASS if is_a_skittle else MASS
        body = pymunk.Body(mass, pymunk.moment_for_circle(mass, 0, disc.radius))
        body.velocity, body.angular_velocity = disc.velocity, disc.spin
    body.position, body.angle = (disc.x, disc.y), disc.angle
    shape = pymunk.Circle(body, disc.radius)
    # Chipmunk multiplies the values of the two shapes.
    shape.elasticity, shape.friction = sqrt(RESTITUTION), sqrt(RIM_FRICTION)
    shape.filter = _OVER_MACHINES if is_a_skittle else _SOLID
    space.add(body, shape)
    if not disc.fixed:
        # Joints of limited force are dry friction: a steady deceleration, then a dead stop.
        weight = FRICTION * body.mass * GRAVITY
        drag = pymunk.PivotJoint(space.static_body, body, (0, 0), (0, 0))
        twist = pymunk.GearJoint(space.static_body, body, 0, 1)
        drag.max_bias = twist.max_bias = 0
        drag.max_force, twist.max_force = weight, 2 / 3 * weight * disc.radius
        space.add(drag, twist)
    return body
