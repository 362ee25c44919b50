"""Discs sliding on a table, seen from above. Millimetres, grams and seconds; the origin is the centre."""

from dataclasses import dataclass
from functools import lru_cache
from math import sqrt
from typing import Any, NamedTuple

import pymunk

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
LONGEST = 5.0
AT_REST = 0.01

Pose = tuple[float, float, float]
"""x, y, and the angle turned, in radians."""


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


@dataclass(frozen=True, slots=True)
class Run:
    frames: tuple[dict[int, Pose], ...]
    """Every `FRAME` seconds, the discs that have moved."""
    contacts: tuple[Contact, ...]
    rests: tuple[Pose | None, ...]
    """None for a disc that left the table, or was never on it."""

    @property
    def seconds(self) -> float:
        return len(self.frames) * FRAME


def stopping_distance(speed: float) -> float:
    return speed**2 / (2 * FRICTION * GRAVITY)


def speed_to_slide(distance: float) -> float:
    return sqrt(2 * FRICTION * GRAVITY * distance)


# The rules ask for a run's outcome and the table then asks for its frames; one simulation serves both.
@lru_cache(maxsize=2)
def slide(discs: tuple[Disc | None, ...], size: tuple[float, float]) -> Run:
    """Run until all is still. A disc falls off when its centre passes the edge."""
    space = pymunk.Space()
    space.iterations = 4
    space.collision_slop = 0.01
    space.collision_bias = 0.8 ** (1 / STEP)
    # Discs sleep until they are hit, so that a step costs only what is moving.
    space.sleep_time_threshold = LONGEST
    bodies = {index: _add(space, disc) for index, disc in enumerate(discs) if disc}
    indices = {body: index for index, body in bodies.items()}
    moving = {index for index, disc in enumerate(discs) if disc and (any(disc.velocity) or disc.spin)}
    loose = {index for index, disc in enumerate(discs) if disc and not disc.fixed}
    for index in sorted(loose - moving):
        bodies[index].sleep()
    poses: list[Pose | None] = [disc[:3] if disc else None for disc in discs]
    frames: list[dict[int, Pose]] = []
    contacts: list[Contact] = []

    def touched(arbiter: pymunk.Arbiter, *_: Any) -> None:
        first, second = sorted(indices[body] for body in arbiter.bodies)
        moving.update(loose & {first, second})
        impulse = arbiter.total_impulse.length
        if arbiter.is_first_contact and impulse > AT_REST:
            contacts.append(Contact(len(frames) * FRAME, first, second, impulse))

    space.on_collision(post_solve=touched)
    while moving and len(frames) * FRAME < LONGEST:
        for _ in range(STEPS_PER_FRAME):
            space.step(STEP)
        frame = {}
        for index in sorted(moving):
            body = bodies[index]
            x, y = body.position
            frame[index] = poses[index] = (x, y, body.angle)
            if abs(x) > size[0] / 2 or abs(y) > size[1] / 2:
                space.remove(*body.constraints, *body.shapes, body)
                poses[index] = None
                moving.remove(index)
                loose.remove(index)
            elif body.velocity.length + abs(body.angular_velocity) < AT_REST:
                moving.remove(index)
        frames.append(frame)
    return Run(tuple(frames), tuple(contacts), tuple(poses))


def _add(space: pymunk.Space, disc: Disc) -> pymunk.Body:
    if disc.fixed:
        body = pymunk.Body(body_type=pymunk.Body.STATIC)
    else:
        body = pymunk.Body(MASS, pymunk.moment_for_circle(MASS, 0, disc.radius))
        body.velocity, body.angular_velocity = disc.velocity, disc.spin
    body.position, body.angle = (disc.x, disc.y), disc.angle
    shape = pymunk.Circle(body, disc.radius)
    # Chipmunk multiplies the values of the two shapes.
    shape.elasticity, shape.friction = sqrt(RESTITUTION), sqrt(RIM_FRICTION)
    space.add(body, shape)
    if not disc.fixed:
        # Joints of limited force are dry friction: a steady deceleration, then a dead stop.
        weight = FRICTION * MASS * GRAVITY
        drag = pymunk.PivotJoint(space.static_body, body, (0, 0), (0, 0))
        twist = pymunk.GearJoint(space.static_body, body, 0, 1)
        drag.max_bias = twist.max_bias = 0
        drag.max_force, twist.max_force = weight, 2 / 3 * weight * disc.radius
        space.add(drag, twist)
    return body
