"""The booklet's pictures: the start, and each of the lesson's positions, drawn by the real table."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from kitty.core.game import DEALER, Move, Seat
from kitty.core.match import AnyMatch, Match
from kitty.core.setup import Player
from kitty.core.text import Text, text
from kitty.tables.table import table_for
from kitty.teaching.attempt import Attempt
from kitty.teaching.lookup import lesson_of, practice_game
from kitty.ui.layout import Layout, Sprite, makes
from kitty.ui.life import Life, Now
from kitty.ui.paw import paw


class Plate(NamedTuple):
    words: Text
    sprites: list[Sprite]
    """At their full size."""


def plates(game_id: str, options: Mapping[str, str], child: Player) -> Iterator[Plate]:
    """None for a game whose lesson has no positions."""
    if (lesson := lesson_of(game_id, options)) is None or not lesson.tasks:
        return
    start = Match(practice_game(game_id, child, 0, lesson.options, lesson.layout), 1)
    while start.turn == (DEALER,) and not (start.game.real_time and start.log):
        start.deal()
    yield Plate(text("This is how the game begins."), _laid(start, 0, None))
    for task in lesson.tasks:
        attempt = Attempt(practice_game(game_id, child, task.seat, lesson.options, lesson.layout), task)
        while not attempt.is_asked:
            attempt.go_on()
        yield Plate(task.words, _laid(attempt.match, task.seat, attempt.right_move()))


def _laid(match: AnyMatch, seat: Seat, move: Move | None) -> list[Sprite]:
    """With the paw on the move, if there is one."""
    layout, life = Layout(), Life()
    table_for(match.game).set_out(layout, match.sight(seat))
    life.meet(layout, 0)
    sprites = life.dress(list(layout.sprites.values()), layout, Now(0, is_still=True))
    gesture = next((gesture for gesture in layout.gestures if move and makes(gesture, move)), None)
    return [*sprites, *(paw(layout, gesture, move, 0) if gesture else ())]
