"""Positions to solve. `tools/make/puzzles.py` finds and proves them, and `assets/puzzles` keeps them."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any, Literal, NamedTuple

import msgspec

from kitty.core import saves
from kitty.core.assets import ASSETS
from kitty.core.game import Move
from kitty.core.text import Text, plural, text

PUZZLES = ASSETS / "puzzles"
Aim = Literal["win", "gain", "capture", "hops", "arrive"]


class Goal(NamedTuple):
    aim: Aim
    """To win the game, to `gain` pieces that cannot be won back, or to make the first `capture`."""
    moves: int
    pieces: int = 1

    @property
    def words(self) -> Text:
        aim, n, pieces = self
        within = plural("You have {n} move.", "You have {n} moves.", n)
        match aim:
            case "win":
                task = text("Win the game!")
            case "gain":
                task = plural(
                    "Win {n} piece more than you lose!", "Win {n} pieces more than you lose!", pieces
                )
            case "capture" if n > 1:
                task = text("Be the first to capture!")
            case "capture":
                task = plural("Take {n} piece!", "Take {n} pieces!", pieces)
            case "hops":
                task = text("Make {n} hops!", n=pieces)
            case "arrive":
                task = text("Bring a piece into your corner!")
        return text("{task} {within}", task=task, within=within)


@dataclass(frozen=True, slots=True)
class Branch:
    """A right move, the most stubborn reply, and every right move after that."""

    move: Move
    reply: Move | None = None
    then: "tuple[Branch, ...]" = ()


@dataclass(frozen=True, slots=True)
class Puzzle:
    id: str
    """Stars are kept under it, so it is never changed, and never given to another position."""
    rating: int
    goal: Goal
    position: dict[str, Any]
    """Fields of the game's first state."""
    solution: tuple[Branch, ...]
    options: dict[str, str] = field(default_factory=dict)
    has_sacrifice: bool = False

    @property
    def seat(self) -> int:
        return int(self.position.get("seat", 0))

    @property
    def is_warm_up(self) -> bool:
        """Each game begins with six small made-up positions, which may have several answers."""
        return self.id.startswith("challenge-")


class Puzzles(NamedTuple):
    """What a game's puzzles ask for."""

    aim: Aim
    kinds: tuple[tuple[int, Mapping[str, str]], ...] = ((40, {}),)
    """How many, with which options."""
    found_in: Mapping[str, str] | None = None
    """The options of the games to look in, where those that the puzzles have are over before the sides meet."""


def _frozen(branch: Branch) -> Branch:
    return Branch(saves.frozen(branch.move), saves.frozen(branch.reply), tuple(map(_frozen, branch.then)))


@cache
def puzzles_in(game_id: str) -> dict[str, Puzzle]:
    """By id, the easiest first."""
    found = msgspec.json.decode((PUZZLES / f"{game_id}.json").read_bytes(), type=list[Puzzle])
    return {
        each.id: replace(
            each, position=saves.frozen(each.position), solution=tuple(map(_frozen, each.solution))
        )
        for each in sorted(found, key=lambda each: each.rating)
    }
