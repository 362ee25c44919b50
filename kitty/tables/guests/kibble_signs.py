"""Kibble's small pictures: the bowls and their stars, the bonuses, and the steps that a line is worth."""

from kitty.core.game import Seat
from kitty.games.guests.kibble import TOWARDS
from kitty.games.guests.kibble_sheet import FISH
from kitty.ui import theme
from kitty.ui.layout import Spot, spread
from kitty.ui.lettering import number
from kitty.ui.looks import Art, Drawing, Look, Panel, disc, group
from kitty.ui.svg import mix

DEEP = theme.SEAT_COLOURS[:2]
PALE, SOFT, BRIGHT = (tuple(mix(ink, theme.WHITE, share) for ink in DEEP) for share in (0.86, 0.64, 0.42))
SALMON, LIT = "#F58A5B", "#FFF0B3"
PIPS = {
    1: ((0, 0),),
    2: ((-1, 1), (1, -1)),
    3: ((-1, 1), (0, 0), (1, -1)),
    4: ((-1, -1), (-1, 1), (1, -1), (1, 1)),
    5: ((-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)),
    6: ((-1, -1), (-1, 0), (-1, 1), (1, -1), (1, 0), (1, 1)),
}
INWARDS = (
    f'<path d="M32 18V44M21 34L32 45L43 34" fill="none" stroke="{SALMON}" stroke-width="6" '
    'stroke-linecap="round" stroke-linejoin="round"/>'
)
POINTER = tuple(
    Drawing(
        f'<path d="M4 4 24 30 4 56Z" fill="{ink}" stroke="{ink}" stroke-width="7" stroke-linejoin="round"/>',
        28,
        60,
    )
    for ink in DEEP
)
"""From the tray to each seat's sheet."""


def fish(width: float) -> Art:
    return Art("friends/goldfish", width, SALMON)


def star(width: float) -> Look:
    return group(Art("icons/star", width, theme.WHITE), Art("icons/star", width * 0.84, theme.GOLD))


def hollows(count: int, width: float) -> list[Spot]:
    """The places of a bowl's stars, from its middle."""
    size = width * min(0.18, 0.95 / count)
    return [
        Spot(x, width * 0.11 - 0.2 * x * x / width, size, size)
        for x in spread(count, 0, width * 0.17, width * 0.86 - size)
    ]


def bowl(seat: Seat, width: float, stars: int, won: int = 0) -> Look:
    return group(
        Art("kibble/dish", width, DEEP[seat]),
        *(
            (
                star(at.width * 1.15) if index < won else Art("icons/star", at.width * 0.9, BRIGHT[seat]),
                *at.at,
            )
            for index, at in enumerate(hollows(stars, width))
        ),
    )


def laurelled(seat: Seat, width: float) -> Look:
    """The bowl that Kitty has reached."""
    laurel = group(disc(width * 0.27, theme.CREAM), Art("kibble/laurel", width * 0.23))
    return group(Art("kibble/dish", width, DEEP[seat]), (laurel, 0, width * 0.13))


def wish(seat: Seat) -> Look:
    """A thought of this seat's bowl, for a Kitty who stands towards the middle from it."""
    side = TOWARDS[seat]
    return group(
        Panel(104, 84, theme.WHITE, 42, shadow=True),
        (disc(17, theme.WHITE, shadow=True), -side * 50, 42),
        (disc(10, theme.WHITE, shadow=True), -side * 66, 54),
        (Art("kibble/dish", 76, DEEP[seat]), 0, -2),
    )


def peek(seat: Seat, room: Spot) -> Look:
    """The button that shows this seat's sheet."""
    card = Panel(room.width, room.height, theme.CREAM, 14, DEEP[seat], 3, shadow=True)
    return group(card, Art("icons/eye", 34, DEEP[seat]))


def stencil(value: int | None, size: float, fill: str, ink: str) -> Look:
    """A die in flat colours, which nobody takes for a real one."""
    pips = "".join(
        f'<circle cx="{size * (2 + across) / 4}" cy="{size * (2 + down) / 4}" r="{size * 0.09}" fill="{ink}"/>'
        for across, down in PIPS.get(value or 0, ())
    )
    return Drawing(f'<rect width="{size}" height="{size}" rx="{size / 4}" fill="{fill}"/>{pips}', size, size)


def gift(bonus: int | str) -> Look:
    return fish(34) if bonus == FISH else stencil(int(bonus), 23, SALMON, theme.WHITE)


def steps(seat: Seat, count: int | None, is_lit: bool) -> Look:
    """So many towards this seat's bowl. Without a count, the dice have yet to say."""
    side, ink = TOWARDS[seat], theme.INK if is_lit else mix(DEEP[seat], theme.INK, 0.2)
    return group(
        Panel(60, 32, theme.GOLD if is_lit else PALE[seat], 16, theme.WHITE if is_lit else None, 2),
        (Art("signs/arrow", 22, ink, mirror=side < 0), side * 13, 0),
        (number("?" if count is None else count, 24 if (count or 0) < 10 else 20, ink), -side * 12, 0),
    )


def prize(seat: Seat, count: int | None, is_lit: bool) -> Look:
    """At the end of a line."""
    return group(Panel(60, 80, None), (Art("mascot/face", 50), 0, -16), (steps(seat, count, is_lit), 0, 22))


def opening(size: float) -> Look:
    """A box that can take a die in hand, with a margin for a touch that is only near."""
    return group(
        Panel(size + 30, size + 30, None),
        Panel(size, size, LIT, size / 4, theme.GLOW, 5),
        Drawing(f'<g transform="scale({size / 64})">{INWARDS}</g>', size, size),
    )


def warning(rival: Seat, animal: str, size: float, value: int | None) -> Look:
    """In a box that would hand the rival the cup: with any die in hand, or only with this value."""
    return group(
        Panel(size, size, DEEP[rival], size / 4),
        (Art(f"animals/{animal}", size * 0.72), 0, -size * 0.03),
        (Art("prizes/cup", size * 0.56), size * 0.34, size * 0.3),
        *([(Art(f"dice/{value}", size * 0.46), -size * 0.36, size * 0.36)] if value else []),
    )
