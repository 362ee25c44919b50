"""What is on the stage at rest, and what can be done with it. Both are plain data."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from enum import IntEnum
from math import cos, radians, sin
from typing import NamedTuple

from kitty.core.game import Move, Seat
from kitty.core.text import Text
from kitty.ui import theme
from kitty.ui.looks import Look
from kitty.ui.moods import Mood

Point = tuple[float, float]
Action = Move | Callable[[], object]
"""A move to play, or something that changes only the screen, after which it is laid out again."""


class Layer(IntEnum):
    """Each is over the one before, whatever the heights within it. Only the table takes part in a show."""

    TABLE = 0
    CURTAIN = 1
    BAND = 2
    TOP = 3


class Sprite(NamedTuple):
    id: str
    """The same from one layout to the next, which is how a piece is seen to move."""
    look: Look
    x: float
    y: float
    """The centre."""
    z: float = 0
    angle: float = 0
    """Degrees, clockwise."""
    scale: float = 1
    alpha: float = 1
    squash: float = 1
    """The share of its width that shows while it turns over."""
    flips: bool = False
    """Turns over when its picture changes."""
    loose: bool = False
    """Can be picked up even when it has no move, so that the child is told why."""
    layer: int = Layer.TABLE
    stretch: float = 1
    """The share of its height that shows."""
    lift: float = 0
    """How far it is off the table, which is where its shadow falls."""

    @property
    def at(self) -> Point:
        return self.x, self.y

    def holds(self, point: Point, least: float = 0) -> bool:
        dx, dy, turn = point[0] - self.x, point[1] - self.y, radians(self.angle)
        along, across = dx * cos(turn) + dy * sin(turn), dy * cos(turn) - dx * sin(turn)
        width, height = (max(least, length * self.scale) for length in self.look.size)
        return abs(along) <= width / 2 and abs(across) <= height / 2


Bend = Callable[[Sprite, float], Sprite]
"""A sprite as it is at some moment of a small motion; `ui/bends.py` has them."""


class Spot(NamedTuple):
    """A place on the stage, by its centre."""

    x: float
    y: float
    width: float
    height: float

    @property
    def at(self) -> Point:
        return self.x, self.y

    @property
    def size(self) -> tuple[float, float]:
        return self.width, self.height

    def inset(self, margin: float) -> "Spot":
        return Spot(self.x, self.y, self.width - 2 * margin, self.height - 2 * margin)

    def holds(self, point: Point) -> bool:
        width, height = max(self.width, theme.TARGET), max(self.height, theme.TARGET)
        return abs(point[0] - self.x) <= width / 2 and abs(point[1] - self.y) <= height / 2


STAGE = Spot(theme.STAGE[0] / 2, theme.STAGE[1] / 2, *theme.STAGE)


def below_band(window: Spot) -> Spot:
    height = window.y + window.height / 2 - theme.BAR
    return Spot(window.x, theme.BAR + height / 2, window.width, height)


@dataclass(frozen=True)
class Press:
    id: str
    action: Action
    glow: bool = True
    throw: bool = False
    """The sprite may also be picked up and let go. It is shaken like a die, unless it `flips` like a card."""
    release: Action | None = None
    """Makes it a button to hold: `action` as it goes down, and this as it comes up."""
    key: int | None = None
    """A scancode, so a place on the keyboard whatever its layout."""
    seat: Seat | None = None
    """In a real-time game, whose press it is. It then counts as it goes down."""
    towards: tuple[Move, ...] = ()
    """The moves that a screen-only action leads to, so that a hint can point at it."""
    name: Text | None = None
    """Shown when the pointer rests on it."""
    once: bool = False
    """A run of taps presses it once, as suits a switch."""
    is_reflex: bool = False
    """In a real-time game, it is the slap."""
    long: Callable[[], object] | None = None
    """What it does instead once it has been held for `theme.LONG_PRESS`."""


@dataclass(frozen=True)
class Drag:
    id: str
    route: tuple[Spot, ...]
    """Every stop. Routes that begin alike are chosen between hop by hop."""
    action: Action


class Foresight(NamedTuple):
    """What a flick would do."""

    path: tuple[Point, ...]
    """As far as the first thing that it meets."""
    flinching: tuple[Sprite, ...] = ()
    """Sprites as they look while they fear it."""


@dataclass(frozen=True)
class Flick:
    id: str
    move: Move
    """The move, which the direction and the strength complete."""
    reach: Callable[[float], float]
    """How far a strength slides on an empty table."""
    goal: Point | None = None
    """What it is aimed at. A player's first drag, towards this or away, shows whether they push or pull."""
    carry: float = 0
    """Up to this length, a push slides only as far as it was dragged: for a target that must not be overshot."""
    foresee: Callable[[float, float, float], Foresight] | None = field(default=None, compare=False)
    """Given the direction, the strength and the moment."""

    def rest_of(self, move: Move) -> Move:
        """The direction and the strength of one of its moves, and among parts that move, the moment."""
        return move[len(self.move) :]


Gesture = Press | Drag | Flick


class Poke(NamedTuple):
    """How a prop answers a touch. It is no gesture: it gets only the touches that the game has no use for."""

    bend: Bend
    seconds: float
    sound: str
    bits: Look | None = None
    """What flies out of it."""


@dataclass
class Ground:
    """Where a die may come to rest. It keeps off every sprite but the floors."""

    area: Spot = STAGE
    floors: set[str] = field(default_factory=set)
    kept_clear: list[Spot] = field(default_factory=list)
    """What must stay in view though it has no sprite, such as a path that is drawn on a floor."""


@dataclass
class Layout:
    window: Spot = STAGE
    """The whole window, which may be wider or taller than the stage."""
    sprites: dict[str, Sprite] = field(default_factory=dict)
    gestures: list[Gesture] = field(default_factory=list)
    dishes: dict[str, Spot] = field(default_factory=dict)
    """By a die's id. A touch there is a touch on the die, wherever it was thrown."""
    loops: dict[str, Bend] = field(default_factory=dict)
    """How a sprite or a part moves while nothing happens."""
    drives: dict[str, Bend] = field(default_factory=dict)
    """Where each part that moves is at a moment of the `cycle`. Unlike a loop's, that matters to the game."""
    cycle: float = 0.0
    """Seconds after which they are all as they were. With any, a flick ends with its moment."""
    pokes: dict[str, Poke] = field(default_factory=dict)
    parts: dict[str, list[Sprite]] = field(default_factory=dict)
    """What hangs from each sprite."""
    lifetimes: dict[str, float] = field(default_factory=dict)
    """Seconds after which a sprite is no longer shown, with or without reduced motion."""
    moods: dict[int, Mood] = field(default_factory=dict)
    """Of each role's puppets, between their feelings."""
    seats: dict[Seat, str] = field(default_factory=dict)
    """The sprite that stands for each seat, which is cheered and wears the rosette."""
    open_hands: dict[Seat, Spot] = field(default_factory=dict)
    """The room for each seat's cards, in a game that is played with open hands."""
    onlookers: list[str] = field(default_factory=list)
    """The props that jump for joy."""
    ground: Ground = field(default_factory=Ground)
    is_plain: bool = False
    """Whether it is wanted without scenery and props."""
    square_at: Callable[[Point], tuple[int, int] | None] | None = field(default=None, compare=False)
    """On a board, the column and the row there, from 1."""
    lead: str | None = None
    """With large words, the screen opens at the page that has this sprite."""
    is_riddle: bool = False
    """Whether it holds back a glow, while a little one looks for herself."""
    _layer: Layer = Layer.TABLE

    @contextmanager
    def on(self, layer: Layer) -> Iterator[None]:
        below, self._layer = self._layer, layer
        yield
        self._layer = below

    def add(
        self,
        id: str,
        look: Look,
        x: float,
        y: float,
        z: float = 0,
        *,
        angle: float = 0,
        alpha: float = 1,
        flips: bool = False,
        loose: bool = False,
        loop: Bend | None = None,
        seat: Seat | None = None,
        floor: bool = False,
    ) -> str:
        """Of two sprites at one height, the later is on top. It may stand for a `seat`, or be a `floor` for the die."""
        assert id not in self.sprites, id
        self.sprites[id] = Sprite(id, look, x, y, z, angle, 1, alpha, 1, flips, loose, self._layer)
        if loop:
            self.loops[id] = loop
        if seat is not None:
            self.seats[seat] = id
        if floor:
            self.ground.floors.add(id)
        return id

    def seat_sprite(self, seat: Seat) -> Sprite | None:
        return self.sprites.get(self.seats.get(seat, ""))

    def hang(
        self, parent: str, name: str, look: Look, x: float, y: float, z: float = 0, loop: Bend | None = None
    ) -> str:
        """A part that goes wherever its parent does. Its place and height are counted from the parent's."""
        id = f"{parent}/{name}"
        self.parts.setdefault(parent, []).append(Sprite(id, look, x, y, z))
        if loop:
            self.loops[id] = loop
        return id

    def offer(self, gesture: Gesture) -> None:
        self.gestures.append(gesture)

    def press(self, id: str, action: Action) -> None:
        self.offer(Press(id, action))

    def drag(self, id: str, to: Spot | Sequence[Spot], action: Action) -> None:
        self.offer(Drag(id, (to,) if isinstance(to, Spot) else tuple(to), action))


def is_lit(gesture: Gesture) -> bool:
    """Whether the gesture invites a touch."""
    return not isinstance(gesture, Press) or gesture.glow


def makes(gesture: Gesture, move: Move) -> bool:
    """Whether the gesture plays this move, or leads to it."""
    if isinstance(gesture, Flick):
        return move[: len(gesture.move)] == gesture.move
    return gesture.action == move or (isinstance(gesture, Press) and move in gesture.towards)


def spread(count: int, centre: float, step: float, room: float | None = None) -> list[float]:
    """Evenly spaced positions round a centre, closer together if first to last must fit in `room`."""
    if room is not None and count > 1:
        step = min(step, room / (count - 1))
    return [centre + (index - (count - 1) / 2) * step for index in range(count)]
