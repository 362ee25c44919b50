"""The ways of things that are thrown and rebound, from a rim and from each other.

They run without friction, at speeds that only need to be right against each other. Whoever shows the
throw slows it down, and so can stop it anywhere along the way.
"""

from collections.abc import Sequence

import pymunk

Point = tuple[float, float]
Rim = tuple[float, float, float, float]
"""Left, top, right, bottom."""
STEP = 10.0
"""How far a thing of speed 1 goes between two places of its way."""
WALL = 200.0


def ways(
    starts: Sequence[Point], speeds: Sequence[Point], radius: float, rim: Rim, length: float
) -> list[list[Point]]:
    """Where each thing is after each step."""
    space = pymunk.Space()
    # This cycle leaves the space to the collector, with its bodies. Freed at once, it can meet a collection
    # of them on another thread, at which Chipmunk aborts (seen on Python 3.15).
    space.on_collision(data=space)
    left, top, right, bottom = rim[0] - WALL, rim[1] - WALL, rim[2] + WALL, rim[3] + WALL
    corners = [(left, top), (right, top), (right, bottom), (left, bottom)]
    shapes: list[pymunk.Shape] = [
        pymunk.Segment(space.static_body, corners[side - 1], corners[side], WALL) for side in range(4)
    ]
    bodies = [pymunk.Body(1, float("inf")) for _ in starts]
    for body, (x, y), speed in zip(bodies, starts, speeds, strict=True):
        body.position = (
            min(max(x, rim[0] + radius), rim[2] - radius),
            min(max(y, rim[1] + radius), rim[3] - radius),
        )
        body.velocity = speed
        shapes.append(pymunk.Circle(body, radius))
    for shape in shapes:
        shape.elasticity = 1.0
    space.add(*bodies, *shapes)
    steps = []
    for _ in range(round(length / STEP) + 1):
        steps.append([(x, y) for x, y in (body.position for body in bodies)])
        space.step(STEP)
    return steps
