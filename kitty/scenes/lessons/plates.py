"""The booklet's pictures: the pieces, the start, and each of the lesson's positions, drawn by the real table."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from kitty.core.game import DEALER, Move, Seat
from kitty.core.match import AnyMatch, Match
from kitty.core.setup import Player
from kitty.core.text import Text, text
from kitty.tables.description import description_of
from kitty.tables.pieces import Piece
from kitty.tables.table import AREA, Context, table_for
from kitty.teaching.attempt import Attempt
from kitty.teaching.lookup import lesson_of, practice_game
from kitty.ui import theme
from kitty.ui.layout import Layout, Sprite, makes, spread
from kitty.ui.lettering import Label
from kitty.ui.life import Life, Now
from kitty.ui.looks import Art, Panel, group
from kitty.ui.paw import paw

PIECE, NAME, STEP = 230, 62, 400


class Plate(NamedTuple):
    words: Sequence[Text]
    """The first is written under it, and all are read aloud."""
    sprites: list[Sprite]
    """At their full size."""


def plates(
    game_id: str, options: Mapping[str, str], child: Player, shows_sums: bool = True
) -> Iterator[Plate]:
    if needed := description_of(game_id).page.pieces:
        yield Plate((text("You need:"), *(piece.name for piece in needed)), _set_out(needed))
    if (lesson := lesson_of(game_id, options)) is None or not lesson.tasks:
        return
    start = Match(practice_game(game_id, child, 0, lesson.options, lesson.layout), 1)
    while start.turn == (DEALER,) and not (start.game.real_time and start.log):
        start.deal()
    yield Plate([text("This is how the game begins.")], _laid(start, 0, None, shows_sums))
    for task in lesson.tasks:
        attempt = Attempt(practice_game(game_id, child, task.seat, lesson.options, lesson.layout), task)
        while not attempt.is_asked:
            attempt.go_on()
        yield Plate([task.words], _laid(attempt.match, task.seat, attempt.right_move(), shows_sums))


def _set_out(needed: Sequence[Piece]) -> list[Sprite]:
    cloth = Sprite("cloth", Panel(*AREA.size, theme.MINT, 0), *AREA.at)
    return [cloth] + [
        Sprite(
            piece.picture,
            group(
                Art(piece.picture, PIECE, theme.BLUE),
                (Label(piece.name, NAME, width=STEP, height=3 * NAME), 0, PIECE),
            ),
            x,
            AREA.y - NAME,
            1,
        )
        for piece, x in zip(needed, spread(len(needed), AREA.x, STEP), strict=True)
    ]


def _laid(match: AnyMatch, seat: Seat, move: Move | None, shows_sums: bool) -> list[Sprite]:
    """With the paw on the move, if there is one."""
    layout, life = Layout(), Life()
    table_for(match.game, Context(match.players, shows_sums=shows_sums)).set_out(layout, match.sight(seat))
    life.meet(layout, 0)
    sprites = life.dress(list(layout.sprites.values()), layout, Now(0, is_still=True))
    gesture = next((gesture for gesture in layout.gestures if move and makes(gesture, move)), None)
    return [*sprites, *(paw(layout, gesture, move, 0) if gesture else ())]
