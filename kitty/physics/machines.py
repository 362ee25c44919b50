"""Parts that move. Each is plain data, and where it is depends only on the moment, in seconds."""

from dataclasses import dataclass
from math import atan2, cos, dist, hypot, pi, sin, sqrt, tau
from typing import NamedTuple

Place = tuple[float, float]
Pose = tuple[float, float, float]
"""x, y, and the angle turned, in radians."""
Bar = tuple[Place, float]
"""From a machine's pivot to this end, so thick on either side."""

CYCLE = 4.0
"""Seconds after which every machine is as it was."""
ARM, HUB = 5.5, 11.0
SHORTEST_RIDE = 0.7
"""Whatever boards a ferry as it docks stays on for the next crossing."""
ASHORE = 480.0
"""The speed at which a ferry tips a disc off."""


class Toss(NamedTuple):
    """How a ride ends: through the air, so fast and so far."""

    heading: float
    speed: float
    length: float


def _there_and_back(moment: float, lag: float) -> float:
    return (1 - cos(tau * (moment / CYCLE - lag))) / 2


def _between(start: Place, end: Place, share: float) -> Place:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def gap_to(start: Place, end: Place, place: Place) -> float:
    across, down = end[0] - start[0], end[1] - start[1]
    share = ((place[0] - start[0]) * across + (place[1] - start[1]) * down) / (across**2 + down**2)
    return dist(place, _between(start, end, min(1.0, max(0.0, share))))


@dataclass(frozen=True, slots=True)
class Mill:
    x: float
    y: float
    reach: float
    arms: int = 2
    turn: int = 1
    """Clockwise, or with -1 the other way. Each arm takes the next one's place in half a cycle."""

    @property
    def bars(self) -> tuple[Bar, ...]:
        turns = (tau * arm / self.arms for arm in range(self.arms))
        return (*(((self.reach * cos(turn), self.reach * sin(turn)), ARM) for turn in turns), ((0, 0), HUB))

    def pose(self, moment: float) -> Pose:
        return self.x, self.y, self.turn * 2 * tau * moment / CYCLE / self.arms

    def gap(self, place: Place) -> float:
        """From all that it ever sweeps."""
        return dist(place, (self.x, self.y)) - self.reach - ARM


@dataclass(frozen=True, slots=True)
class Gate:
    """It swings about its hinge, from one heading to another and back."""

    x: float
    y: float
    reach: float
    shut: float
    swing: float
    lag: float = 0.0
    """As a share of the cycle."""

    @property
    def bars(self) -> tuple[Bar, ...]:
        return (((self.reach, 0), ARM),)

    def pose(self, moment: float) -> Pose:
        return self.x, self.y, self.shut + self.swing * _there_and_back(moment, self.lag)

    def gap(self, place: Place) -> float:
        middle, half = self.shut + self.swing / 2, abs(self.swing) / 2
        off = (atan2(place[1] - self.y, place[0] - self.x) - middle + pi) % tau - pi
        nearest = middle + min(half, max(-half, off))
        tip = self.x + self.reach * cos(nearest), self.y + self.reach * sin(nearest)
        return gap_to((self.x, self.y), tip, place) - ARM


@dataclass(frozen=True, slots=True)
class _Plying:
    start: Place
    end: Place
    radius: float
    lag: float = 0.0

    def pose(self, moment: float) -> Pose:
        return *_between(self.start, self.end, _there_and_back(moment, self.lag)), 0.0

    def gap(self, place: Place) -> float:
        return gap_to(self.start, self.end, place) - self.radius


@dataclass(frozen=True, slots=True)
class Shuttle(_Plying):
    """It goes to and fro, and is in the way."""

    @property
    def bars(self) -> tuple[Bar, ...]:
        return (((0, 0), self.radius),)


@dataclass(frozen=True, slots=True)
class Ferry(_Plying):
    """It goes to and fro, and tips whatever has stopped on it ashore at the end of the crossing."""

    def holds(self, place: Place, moment: float) -> bool:
        return dist(place, self.pose(moment)[:2]) <= self.radius

    def flow(self, place: Place, moment: float) -> Place:
        """The velocity of its deck."""
        pace = pi / CYCLE * sin(tau * (moment / CYCLE - self.lag))
        return (self.end[0] - self.start[0]) * pace, (self.end[1] - self.start[1]) * pace

    def toss(self, place: Place, moment: float, ridden: float) -> Toss | None:
        share = _there_and_back(moment, self.lag)
        if ridden < SHORTEST_RIDE or 0.01 < share < 0.99:
            return None
        (x, y), dock = (self.start, self.end)[:: 1 if share > 0.5 else -1]
        heading = atan2(dock[1] - y, dock[0] - x)
        ahead = (place[0] - dock[0]) * cos(heading) + (place[1] - dock[1]) * sin(heading)
        return Toss(heading, ASHORE, self.radius - ahead + 4)


@dataclass(frozen=True, slots=True)
class Turntable:
    """It takes whatever has stopped on it round, and flings it along `heading`: the further out, the harder."""

    x: float
    y: float
    radius: float
    heading: float
    turn: int = 1

    def pose(self, moment: float) -> Pose:
        return self.x, self.y, self.turn * 2 * tau * moment / CYCLE

    def gap(self, place: Place) -> float:
        return dist(place, (self.x, self.y)) - self.radius

    def holds(self, place: Place, moment: float) -> bool:
        return self.gap(place) <= 0

    def flow(self, place: Place, moment: float) -> Place:
        spin = self.turn * 2 * tau / CYCLE
        return -spin * (place[1] - self.y), spin * (place[0] - self.x)

    def toss(self, place: Place, moment: float, ridden: float) -> Toss | None:
        across, down = self.flow(place, moment)
        out = hypot(place[0] - self.x, place[1] - self.y)
        if out > ARM and (atan2(down, across) - self.heading) * self.turn % tau > 0.2:
            return None
        return Toss(self.heading, 500 + 8 * out, sqrt(max(0.0, self.radius**2 - out**2)) + 8)


Blocker = Mill | Gate | Shuttle
Carrier = Ferry | Turntable
Machine = Blocker | Carrier
