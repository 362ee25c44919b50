"""How each game's sticker lives: where it first settles, how it gets about, and what it says to a touch."""

from collections.abc import Callable
from functools import cache
from math import cos, pi, sin, tau
from typing import NamedTuple

from kitty.games.catalogue import GAMES
from kitty.ui.bends import offset_of
from kitty.ui.layout import STAGE, Point, Spot

POND = Spot(1020, 590, 420, 190)
SKY, LAWN = Spot(700, 170, 900, 110), Spot(730, 525, 1020, 270)
RAILS_Y = 292.0
LAWN_GRID = 12, 4


class Pose(NamedTuple):
    x: float
    y: float
    lean: float = 0
    """Degrees."""
    goes_right: bool = False
    sunk: float = 0
    """The share of it that is under water."""


Way = Callable[[Point, float], Pose]
"""From its place and the time."""


def _to_and_fro(reach: float, period: float, bob: float = 0, lean: float = 0, steps: float = 2.2) -> Way:
    def way(home: Point, time: float) -> Pose:
        turn, step = tau * time / period, sin(tau * steps * time / 2)
        pace = abs(cos(turn))
        return Pose(
            home[0] + reach * sin(turn), home[1] - bob * abs(step) * pace, lean * step * pace, cos(turn) > 0
        )

    return way


def _sit(home: Point, time: float) -> Pose:
    return Pose(*home, 3 * sin(tau * time / 5))


def _float(home: Point, time: float) -> Pose:
    return Pose(
        home[0] + 14 * sin(tau * time / 11), home[1] + 7 * sin(tau * time / 4.3), 3 * sin(tau * time / 6)
    )


def _fly(home: Point, time: float) -> Pose:
    turn = tau * time / 12
    return Pose(home[0] + 110 * sin(turn), home[1] + 26 * sin(2 * turn), 6 * cos(2 * turn), cos(turn) > 0)


def _drive(home: Point, time: float) -> Pose:
    """Out on the left, and in again on the right."""
    lap = STAGE.width + 200
    return Pose((home[0] + 100 - 80 * time) % lap - 100, home[1] - abs(sin(9 * time)) * 1.5)


def _dive(home: Point, time: float) -> Pose:
    """It sits, leaps into the pond, swims a moment, and leaps back."""
    phase = time % 10
    out = min(1.0, max(0.0, phase - 5)) - min(1.0, max(0.0, phase - 9))
    x, y = (start + (end - start) * out for start, end in zip(home, POND.at, strict=True))
    return Pose(x, y - 130 * sin(pi * out) + 3 * sin(5 * time) * (out == 1), sunk=0.3 * (out == 1))


WAYS: dict[str, Way] = {
    "sit": _sit,
    "waddle": _to_and_fro(55, 13, bob=3, lean=9),
    "trot": _to_and_fro(70, 10, bob=8, lean=2, steps=3),
    "hop": _to_and_fro(50, 9, bob=34, steps=1.4),
    "roll": _to_and_fro(45, 8, lean=24, steps=0.5),
    "swim": _to_and_fro(36, 12, bob=4, lean=4, steps=0.8),
    "float": _float,
    "fly": _fly,
    "drive": _drive,
    "dive": _dive,
}


class Creature(NamedTuple):
    way: str = "sit"
    sound: str = "boing"
    looks_right: bool = False
    """As it is drawn."""


CREATURES = {
    "goose": Creature("waddle", "honk"),
    "draughts": Creature("roll", "click"),
    "giveaway": Creature("sit", "munch"),
    "diagonal-draughts": Creature("swim", "click"),
    "royal-draughts": Creature("sit", "trumpet"),
    "italian-draughts": Creature("drive", "vroom"),
    "wolf-and-sheep": Creature("trot", "baa"),
    "mocking-fleas": Creature("hop", "squeak"),
    "riders": Creature("trot", "neigh", looks_right=True),
    "chinese-checkers": Creature("fly", "whoosh"),
    "koreno": Creature("dive", "croak"),
    "sandwich": Creature("waddle", "munch"),
    "halma": Creature("trot", "baa"),
    "formula-one": Creature("drive", "vroom"),
    "kittys-run": Creature("roll", "meow"),
    "royal-war": Creature("sit", "trumpet"),
    "brelan": Creature("fly", "buzz"),
    "polignac": Creature("float", "hoot"),
    "secret": Creature("sit", "twinkle"),
    "war": Creature("waddle", "drum"),
    "old-bachelor": Creature("waddle", "toot"),
    "corsican-war": Creature("swim", "bubble"),
    "families": Creature("sit", "good"),
    "perfect-order": Creature("sit", "rustle"),
    "four-suits": Creature("drive", "toot"),
    "eight-hearts": Creature("sit", "twinkle"),
    "alliances": Creature("fly", "chirp"),
    "master-ace": Creature("hop", "flip"),
    "grand-series": Creature("float", "magic"),
    "pousse-pousse": Creature("waddle", "squeak"),
    "mini-memo": Creature("float", "twinkle"),
    "vise-juste": Creature("sit", "pop"),
    "golf": Creature("roll", "twinkle"),
    "indian-tournament": Creature("waddle", "trumpet"),
    "guessed-cards": Creature("sit", "meow"),
    "seer": Creature("sit", "magic"),
    "king-and-queen": Creature("sit", "bell"),
    "found-card": Creature("hop", "magic"),
    "by-heart": Creature("waddle", "meow"),
    "magic-21": Creature("hop", "magic"),
    "big-heart": Creature("float", "thump"),
    "five-gold-coins": Creature("hop", "coin"),
    "evil-one": Creature("waddle", "howl"),
    "royal-family": Creature("roll", "crown"),
    "seesaw": Creature("fly", "whoosh"),
    "sultan": Creature("float", "tune"),
    "sparrow": Creature("hop", "chirp", looks_right=True),
    "six-throws": Creature("waddle", "squeak"),
    "progression": Creature("float", "squeak"),
    "flea": Creature("hop", "boing"),
    "lucky-pigs": Creature("trot", "oink", looks_right=True),
    "kibble": Creature("sit", "munch"),
}


def creature(game_id: str) -> Creature:
    return CREATURES.get(game_id, Creature())


def pose(game_id: str, home: Point, time: float) -> Pose:
    """Whoever can walk swims instead, if she has put it in the pond."""
    way = creature(game_id).way
    is_afloat = POND.inset(20).holds(home) and way not in ("fly", "float", "drive")
    found = WAYS["swim" if is_afloat else way](home, time + 20 * offset_of(game_id) * (way != "drive"))
    return found._replace(sunk=0.2) if is_afloat else found


@cache
def first_homes() -> dict[str, Point]:
    """The youngest games, which come first, settle far apart."""
    columns, rows = LAWN_GRID
    cells = (divmod(index * 17 % (columns * rows), columns) for index in range(columns * rows))
    lawn = [
        (
            LAWN.x + LAWN.width * ((column + row % 2 / 2) / columns - 0.48),
            LAWN.y + LAWN.height * (row / (rows - 1) - 0.5),
        )
        for row, column in cells
    ]
    lawn = [point for point in lawn if not POND.inset(-10).holds(point)]
    sky = [
        (SKY.x + SKY.width * (index * 5 % 12 / 11 - 0.5), SKY.y + SKY.height * (index * 5 % 2 - 0.5))
        for index in range(12)
    ]
    pond = [(POND.x + across, POND.y + down) for across, down in ((-100, -20), (110, 10))]
    rails = [(x, RAILS_Y) for x in (640.0, 1130.0, 150.0)]
    habitats: dict[str, list[Point]] = {"fly": sky, "float": sky, "swim": pond, "drive": rails}
    homes: dict[str, Point] = {}
    for entry in sorted(GAMES.values(), key=lambda entry: entry.age):
        places = habitats.get(creature(entry.id).way, lawn)
        homes[entry.id] = places[0]
        places.append(places.pop(0))
    return homes
