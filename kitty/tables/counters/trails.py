"""One disc of a run, frame by frame, with its weight: it spins, flies, leaves a trace, teeters and falls."""

from collections.abc import Callable
from functools import partial
from math import cos, dist, pi, sin, tau
from typing import NamedTuple

from kitty.games.counters.flicking import Slide
from kitty.physics.parts import Ground, Place, ground_at
from kitty.physics.table import FRAME, Pose
from kitty.tables.counters.chip import spun
from kitty.ui import theme
from kitty.ui.aim import ahead, bearing
from kitty.ui.bends import squeezed, stepped
from kitty.ui.easing import braking
from kitty.ui.layout import Bend, Point, Sprite
from kitty.ui.looks import disc
from kitty.ui.particles import Particles

FALL_FRAMES, TEETER_FRAMES, SPIN_FRAMES = 21, 24, 36
OVER_THE_EDGE, CREEPING = 20, 9.0
"""Stage units: how far past the brink a disc sinks, and the most in its last frame if it is to teeter first."""
BRINK = 7.0
"""Millimetres. A disc that stops so near teeters too."""
GLANCING, LEAST_SPUN = (0.15, 2.3), 4.0
"""Radians by which a hit turns a disc that it sets spinning, and the millimetres a frame that it must have."""
RISE, HIGHEST, Z_ALOFT = 150, 54, 40
"""How high a flight goes for each second of it, and at most."""
TRACES = {Ground.SAND: disc(30, "#DDBB72"), Ground.ICE: disc(11, theme.WHITE)}
TRACE_STEP, TRACE_LASTS, MOST_TRACES, Z_TRACE = 12, 2.0, 36, 1.5
TUMBLE, LYING, TEETER = 30, 90, 18


class Trail(NamedTuple):
    sprites: list[Sprite]
    fell: float | None = None
    settles: Bend | None = None
    """What it does once it has stopped."""
    trace: Callable[[float], Particles] | None = None
    """Given the pace."""

    @property
    def seconds(self) -> float:
        return (len(self.sprites) - 1) * FRAME


def trail_of(sprite: Sprite, index: int, shot: Slide, point: Callable[[tuple[float, ...]], Point]) -> Trail:
    run = shot.run()
    last = max(nth for nth, frame in enumerate(run.frames) if index in frame)
    if index >= len(shot.discs):
        return Trail(_scattered(sprite, [frame.get(index) for frame in run.frames[: last + 1]], point))
    resting = shot.discs[index]
    assert resting is not None
    poses: list[Pose] = [resting[:3]]
    for frame in run.frames[: last + 1]:
        poses.append(frame.get(index, poses[-1]))
    spins, lifts = _spins(index, shot, poses), _lifts(index, shot, len(poses))
    sprites = [sprite]
    for pose, spin, lift in list(zip(poses, spins, lifts, strict=True))[1:]:
        (x, y), look = point(pose), spun(sprite.look, pose[2] + spin)
        sprites.append(
            sprite._replace(look=look, x=x, y=y - lift, lift=lift, z=sprite.z + Z_ALOFT * bool(lift))
        )
    trace = _trace(shot, poses, lifts, point)
    if run.rests[index] is not None:
        return Trail(sprites, None, _teeter if _is_on_a_brink(shot, poses[-1][:2]) else _wobble, trace)
    edge, way = sprites[-1], bearing(sprites[-2].at, sprites[-1].at)
    if dist(sprites[-2].at, edge.at) < CREEPING:
        sprites += [_teeter(edge, step / TEETER_FRAMES) for step in range(TEETER_FRAMES)]
    fell = (len(sprites) - 1) * FRAME
    # However fast it went, it sinks just over the edge, where it is seen to go.
    for step in range(1, FALL_FRAMES + 1):
        share = step / FALL_FRAMES
        x, y = ahead(edge.at, way, OVER_THE_EDGE * braking(share))
        sprites.append(edge._replace(x=x, y=y, scale=stepped(1 - 0.6 * share, 0.05), alpha=1 - share**3))
    return Trail(sprites, fell, None, trace)


def _scattered(
    sprite: Sprite, poses: list[Pose | None], point: Callable[[tuple[float, ...]], Point]
) -> list[Sprite]:
    """A skittle tumbles, and ends on its side."""
    sprites = [sprite]
    for pose in poses:
        x, y = point(pose) if pose else sprites[-1].at
        angle = (sprites[-1].angle + TUMBLE * (dist((x, y), sprites[-1].at) > 1)) % (4 * LYING)
        sprites.append(sprite._replace(x=x, y=y, angle=angle))
    return [*sprites, sprites[-1]._replace(angle=LYING)]


def _spins(index: int, shot: Slide, poses: list[Pose]) -> list[float]:
    """A glancing hit adds a whole turn, so the disc still ends as the physics left it."""
    run, spins = shot.run(), [0.0] * len(poses)
    times = [hit.time for hit in run.contacts if index in (hit.first, hit.second)]
    for frame in {round(time / FRAME) for time in (*times, *(k.time for k in run.knocks if k.disc == index))}:
        if 0 < frame < len(poses) - 3:
            before, at, on, after = (pose[:2] for pose in poses[frame - 1 : frame + 3])
            turn = (bearing(on, after) - bearing(before, at) + pi) % tau - pi
            if GLANCING[0] < abs(turn) < GLANCING[1] and dist(on, after) > LEAST_SPUN:
                length = min(SPIN_FRAMES, len(poses) - 1 - frame)
                for step in range(length):
                    spins[frame + step] += tau * braking(step / length) * (1 if turn > 0 else -1)
    return spins


def _lifts(index: int, shot: Slide, frames: int) -> list[float]:
    lifts = [0.0] * frames
    for flight in (flight for flight in shot.run().flights if flight.disc == index):
        first, last = round(flight.start / FRAME), round(flight.end / FRAME) + 1
        height = min(HIGHEST, RISE * (flight.end - flight.start) * (0.5 if flight.lands else 1))
        for frame in range(first + 1, min(last, frames - 1)):
            lifts[frame] = height * sin(pi * (frame - first) / (last - first))
    return lifts


def _trace(
    shot: Slide, poses: list[Pose], lifts: list[float], point: Callable[[tuple[float, ...]], Point]
) -> Callable[[float], Particles] | None:
    marks: list[tuple[float, Sprite]] = []
    for frame in range(1, len(poses)) if shot.parts else ():
        look = TRACES.get(ground_at(shot.parts, *poses[frame][:2]))
        if look and not lifts[frame]:
            start, end = point(poses[frame - 1]), point(poses[frame])
            for back in range(0, max(1, round(min(dist(start, end), 4 * TRACE_STEP))), TRACE_STEP)[::-1]:
                at = ahead(end, bearing(end, start), back)
                if not marks or dist(marks[-1][1].at, at) >= TRACE_STEP - 1:
                    marks.append((frame * FRAME, Sprite(str(len(marks)), look, *at, Z_TRACE)))
    return partial(_fading, marks[-MOST_TRACES:]) if marks else None


def _fading(marks: list[tuple[float, Sprite]], pace: float) -> Particles:
    def at(age: float) -> list[Sprite]:
        left = ((1 - (age - time / pace) / TRACE_LASTS, mark) for time, mark in marks)
        return [
            mark._replace(alpha=min(0.8, stepped(2 * share, 0.2))) for share, mark in left if 0 < share <= 1
        ]

    return Particles(at, marks[-1][0] / pace + TRACE_LASTS)


def _is_on_a_brink(shot: Slide, place: Place) -> bool:
    around = [(place[0] + BRINK * cos(tau * n / 8), place[1] + BRINK * sin(tau * n / 8)) for n in range(8)]
    return any(
        abs(x) > shot.size[0] / 2 or abs(y) > shot.size[1] / 2 or ground_at(shot.parts, x, y).swallows
        for x, y in around
    )


def _wobble(sprite: Sprite, share: float) -> Sprite:
    """As a coin settles, ever faster."""
    return squeezed(sprite, stepped(0.08 * (1 - share) * sin(tau * 3 * share**1.5), 0.02))


def _teeter(sprite: Sprite, share: float) -> Sprite:
    rock = sin(tau * 2 * share)
    return sprite._replace(angle=stepped(TEETER * rock, 6), stretch=1 - stepped(0.16 * abs(rock), 0.08))
