"""What the games on the simulated table have in common.

A flick is the move `("flick", piece, direction, strength)`: radians, and a share of the top speed. Among parts
that move it has a fifth value, the moment of their cycle at which it is let go. Its luck is what the pieces did, so a
log replays without the physics, however that is tuned later.
"""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from math import cos, isfinite, pi, sin
from random import Random
from typing import ClassVar

from kitty.core.chance import Chance, Luck
from kitty.core.game import Move, OpenGame, S, Seat, put
from kitty.core.setup import AIMING_LINE, STILL_PARTS
from kitty.physics.machines import CYCLE
from kitty.physics.parts import Parts, is_timed
from kitty.physics.table import TOP_SPEED, Disc, Pose, Run, slide

OVERHANG = 1.0
"""Millimetres by which a saved counter's centre may be past the edge, since poses are rounded."""

Poses = tuple[Pose | None, ...]
Hits = tuple[tuple[int, int, int], ...]
"""The two discs, and the impulse."""


def flick(piece: int, direction: float, strength: float, moment: float | None = None) -> Move:
    timing = () if moment is None else (round(moment % CYCLE, 3),)
    return "flick", piece, round(direction, 4), round(min(1.0, max(0.01, strength)), 4), *timing


def moment_of(move: Move) -> float:
    return float(move[4]) if len(move) > 4 else 0.0


def slipped(move: Move, direction: float, share: float, seconds: float) -> Move:
    """As a hand plays it that errs by so much."""
    moment = move[4] + seconds if len(move) > 4 else None
    return flick(move[1], move[2] + direction, move[3] * (1 + share), moment)


def velocity(direction: float, strength: float) -> tuple[float, float]:
    return TOP_SPEED * strength * cos(direction), TOP_SPEED * strength * sin(direction)


def outcome(run: Run) -> tuple[Poses, Hits]:
    rests = tuple(pose and (round(pose[0], 2), round(pose[1], 2), round(pose[2], 2)) for pose in run.rests)
    return rests, tuple((hit.first, hit.second, round(hit.impulse)) for hit in run.contacts)


@dataclass(frozen=True)
class Slide(Chance):
    discs: tuple[Disc | None, ...]
    size: tuple[float, float]
    parts: Parts = ()
    moment: float = 0.0

    def run(self) -> Run:
        return slide(self.discs, self.size, self.parts, self.moment)

    def draw(self, rng: Random) -> Luck:
        return outcome(self.run())

    def allows(self, luck: Luck) -> bool:
        match luck:
            case (tuple(rests), tuple(hits)) if len(rests) == len(self.discs):
                return all(map(is_numbers, (*(pose for pose in rests if pose is not None), *hits)))
        return False


def _is_number(value: object) -> bool:
    return isinstance(value, int | float) and isfinite(value)


def is_numbers(values: object) -> bool:
    """Three of them, as in a pose or a hit."""
    return isinstance(values, tuple) and len(values) == 3 and all(map(_is_number, values))


class FlickingGame(OpenGame[S]):
    helps: ClassVar[tuple[str, ...]] = (AIMING_LINE, STILL_PARTS)
    size: ClassVar[tuple[float, float]]
    """Of the table, in millimetres."""

    @abstractmethod
    def discs(self, state: S) -> tuple[Disc | None, ...]:
        """Everything on the table, at rest."""

    @abstractmethod
    def flickable(self, state: S, seat: Seat) -> Sequence[int]:
        """The discs that this seat may flick now. With none, the seat has listed moves instead."""

    def parts(self, state: S) -> Parts:
        """What the table is furnished with."""
        return ()

    def shot(self, state: S, move: Move) -> Slide:
        _, piece, direction, strength = move[:4]
        discs = self.discs(state)
        resting = discs[piece]
        assert resting is not None
        struck = resting._replace(velocity=velocity(direction, strength))
        return Slide(put(discs, piece, struck), self.size, self.parts(state), moment_of(move))

    def any_moment(self, state: S, rng: Random) -> float | None:
        """None where it makes no difference."""
        return rng.uniform(0, CYCLE) if is_timed(self.parts(state)) else None

    def moves(self, state: S, seat: Seat) -> Sequence[Move]:
        return ()

    def sample(self, state: S, seat: Seat, rng: Random) -> Move:
        if pieces := self.flickable(state, seat):
            return flick(rng.choice(pieces), rng.uniform(-pi, pi), rng.random(), self.any_moment(state, rng))
        return super().sample(state, seat, rng)

    def allows(self, state: S, seat: Seat, move: Move) -> bool:
        match move:
            case ("flick", int(piece), _, strength, *timing) if all(map(_is_number, move[2:])):
                is_in_the_cycle = len(timing) <= 1 and 0 <= moment_of(move) <= CYCLE
                return piece in self.flickable(state, seat) and 0 < strength <= 1 and is_in_the_cycle
        return super().allows(state, seat, move)

    def chance(self, state: S, seat: Seat, move: Move) -> Chance | None:
        return self.shot(state, move) if move[0] == "flick" else None

    def is_on_the_table(self, pose: Pose) -> bool:
        return all(
            abs(along) <= length / 2 + OVERHANG for along, length in zip(pose, self.size, strict=False)
        )
