"""What Alliances says in pictures: why a card goes, and that the row must shrink until it fits the marquee."""

from collections.abc import Sequence
from functools import cache

from kitty.core.cards import Card, rank, suit
from kitty.core.text import Text, text
from kitty.games.patiences.alliances import MOST_LEFT
from kitty.tables.pack import rank_face
from kitty.ui import theme
from kitty.ui.layout import Spot, spread
from kitty.ui.lettering import Label, number
from kitty.ui.looks import Art, Drawing, Look, Panel, Part, Zoomed, disc, group

SAG = 22
STORM = "#56679C"


def balloon(width: float) -> Look:
    return Art("scenery/parts/balloon", width, "#E5364F")


def shared(one: Card, other: Card, size: float = 44) -> Look:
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
        for ink, thick in ((theme.WHITE, 12), (theme.BERRY, 7))
    )
    return Drawing("".join(strokes), width, height)


def wet_count(count: int, width: float) -> Look:
    """A cloud that says how many cards are out in the rain. With none, it is pale."""
    cloud = group(
        Art("alliances/storm", 200, STORM if count else "#E9F4FC"),
        (Art("alliances/soaked" if count else "alliances/dry", 48), -44, 4),
        (number(count, 60, theme.WHITE if count else theme.GREEN), 28, 2),
    )
    return Zoomed(cloud, width / 200)


def guest(card: Card) -> Look:
    """A card that has gone to the wedding."""
    return Art("alliances/guest", 38, theme.SUIT_COLOURS[suit(card)])


def goal(board: Spot) -> Look:
    """A row that fits the marquee earns the cup."""
    return group(
        Panel(board.width, board.height, theme.CREAM, 30, theme.PINK, 5, shadow=True),
        *((Art("alliances/dry", 40), x, -12.0) for x in spread(MOST_LEFT, -70, 46)),
        (Label(text("Goal: {n} cards or fewer", n=MOST_LEFT), 17, width=280, height=24), -70, 26),
        (Art("signs/arrow", 40, theme.DARK_WOOD), 104, 0),
        (Art("prizes/cup", 78), 174, 0),
    )


def notice(board: Spot, rows: Sequence[tuple[Look, Text]]) -> Look:
    """A picture and its words on each line. A third line makes it grow downwards."""
    step = max(36.0, (board.height - 8) / len(rows))
    height = step * len(rows) + 8
    middle = (height - board.height) / 2
    parts: list[Part] = [(Panel(board.width, height, theme.CREAM, 24, shadow=True), 0, middle)]
    for (sign, words), y in zip(rows, spread(len(rows), middle, step), strict=True):
        parts += [
            (Zoomed(sign, (step - 1) / max(sign.size)), 36 - board.width / 2, y),
            (Label(words, 18, width=board.width - 76, height=step - 2), 26, y),
        ]
    return group(Panel(board.width, board.height, None), *parts)
