"""Finds what there is to teach and to say about a game, by its id."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from importlib import import_module
from typing import Any

from kitty.core.game import AnyGame, Seat
from kitty.core.setup import ANIMALS, Player, Setup
from kitty.games.catalogue import find, open_game
from kitty.teaching.lesson import Lesson
from kitty.teaching.puzzles import Puzzles
from kitty.teaching.talk import Talk


def _given(game_id: str, name: str) -> Any:
    entry = find(game_id)
    return getattr(import_module(entry.module("teaching")), name, None) if entry.has("teaching") else None


def lesson_of(game_id: str, options: Mapping[str, str] | None = None) -> Lesson | None:
    """For the game that has these options. `LESSON` is a function of them where they change what is taught."""
    chosen = {option.name: option.default for option in find(game_id).rules.options} | dict(options or {})
    given: Lesson | Callable[[Mapping[str, str]], Lesson] | None = _given(game_id, "LESSON")
    lesson = given(chosen) if callable(given) else given
    return lesson and replace(lesson, options=chosen | dict(lesson.options))


def puzzles_of(game_id: str) -> Puzzles | None:
    puzzles: Puzzles | None = _given(game_id, "PUZZLES")
    return puzzles


def talk_of(game_id: str) -> Talk:
    return _given(game_id, "TALK") or Talk()


def practice_game(
    game_id: str, child: Player, seat: Seat, options: Mapping[str, str], layout: Any = None
) -> AnyGame:
    """The smallest usual table, with the child in her own animal."""
    players = [Player("easy", animal) for animal in ANIMALS if animal != child.animal]
    players.insert(seat, replace(child.people[0], head_start=0, helps=()))
    return open_game(Setup(game_id, tuple(players[: find(game_id).usual_players]), dict(options), layout))
