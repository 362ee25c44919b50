"""What Alliances says in pictures: why a card goes, and that the row must shrink until it fits the marquee."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, partial

from kitty.core.cards import Card, rank, suit
from kitty.core.text import Text
from kitty.tables.pack import rank_face
from kitty.tables.plan import Plan
from kitty.ui import theme
from kitty.ui.layout import Spot, spread
from kitty.ui.lettering import Label
from kitty.ui.looks import Art, Drawing, Look, Panel, Part, Zoomed, disc, group

PLAN = Plan("patiences/alliances")
SAG, THICK = 22, 12
STORM = "#56679C"


def shared(one: Card, other: Card, size: float) -> Look:
    """What two allies have in common."""
    is_suit = suit(one) == suit(other)
    sign = Art(f"suits/{suit(one)}", size * 0.64) if is_suit else rank_face(rank(one), size * 0.52)
    return group(disc(size, theme.WHITE, theme.BERRY, 3), sign)


@cache
def ribbon(across: float, down: float) -> Look:
    """Hangs between two points that are this far apart, with its centre halfway."""
    width, height = abs(across) + 2 * SAG, abs(down) + 2 * SAG
    curve = (
        f"M{(width - across) / 2} {(height - down) / 2}q{across / 2} {down / 2 + 1.5 * SAG} {across} {down}"
    )
    strokes = (
        f'<path d="{curve}" fill="none" stroke="{ink}" stroke-width="{thick}" stroke-linecap="round"/>'
        for ink, thick in ((theme.WHITE, THICK), (theme.BERRY, 7))
    )
    return Drawing("".join(strokes), width, height)


def wet_count(count: int, width: float) -> Look:
    """A cloud that says how many cards are out in the rain. With none, it is pale."""
    own = replace(PLAN, zoom=width / PLAN["cloud"].width)
    return (
        own.look("cloud", STORM, face=partial(Art, "alliances/soaked"), count=count)
        if count
        else own.look("clear")
    )


def guest(card: Card) -> Look:
    """A card that has gone to the wedding."""
    return PLAN.look("guest", theme.SUIT_COLOURS[suit(card)])


def notice(board: Spot, rows: Sequence[tuple[Look, Text]]) -> Look:
    """A picture and its words on each line. A third line makes it grow downwards."""
    line = PLAN["record"].height
    step = max(line, (board.height - 8) / len(rows))
    height = step * len(rows) + 8
    middle = (height - board.height) / 2
    parts: list[Part] = [(Panel(board.width, height, theme.CREAM, SAG, shadow=True), 0, middle)]
    for (sign, words), y in zip(rows, spread(len(rows), middle, step), strict=True):
        parts += [
            (Zoomed(sign, (step - 1) / max(sign.size)), line - board.width / 2, y),
            (Label(words, line / 2, width=board.width - 2.1 * line, height=step - 2), 0.7 * line, y),
        ]
    return group(Panel(board.width, board.height, None), *parts)
