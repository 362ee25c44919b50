"""Kibble's small pictures: the bowls and their stars, the bonuses, and the steps that a line is worth."""

from kitty.core.game import Seat
from kitty.core.setup import Player
from kitty.games.guests.kibble import TOWARDS
from kitty.games.guests.kibble_sheet import FISH
from kitty.tables.finale import cut_out
from kitty.tables.seats import colour_of, still_face
from kitty.ui import theme
from kitty.ui.layout import Spot, spread
from kitty.ui.lettering import number
from kitty.ui.looks import Art, Drawing, Look, Panel, disc, group
from kitty.ui.svg import mix

SALMON, PRESENT, LIT = "#F58A5B", "#E8622C", "#FFF0B3"
LUNCH = ("#FFC94D", "#7FD3A8", "#FF9F80", "#B9A0EE", "#6FD0DD", "#B5DB62")
"""Of each line's lunch box."""
MOST_PAWS, PRINT = 6, 24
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


def fish(width: float) -> Art:
    return Art("friends/goldfish", width, SALMON)


def star(width: float) -> Look:
    return group(Art("icons/star", width, theme.WHITE), Art("icons/star", width * 0.84, theme.GOLD))


def hollows(count: int, width: float) -> list[Spot]:
    """The places of a bowl's stars along its foot, from its middle."""
    size = width * min(0.1, 0.8 / count)
    return [
        Spot(x, width * 0.225 - 0.2 * x * x / width, size, size)
        for x in spread(count, 0, width * 0.13, width * 0.8 - size)
    ]


def _pale(ink: str) -> str:
    return mix(ink, theme.WHITE, 0.6)


def bowl(ink: str, width: float, stars: int, won: int = 0) -> Look:
    """Kitty's face in the laurel says that she is wanted here."""
    return group(
        Art("kibble/dish", width, ink),
        (disc(width * 0.36, theme.CREAM, theme.WHITE, 2), 0, 0),
        (Art("kibble/laurel", width * 0.35), 0, width * 0.005),
        (Art("mascot/face", width * 0.23), 0, -width * 0.02),
        *(
            (star(at.width * 1.15) if index < won else disc(at.width * 0.42, _pale(ink)), *at.at)
            for index, at in enumerate(hollows(stars, width))
        ),
    )


def wish(seat: Seat, ink: str) -> Look:
    """A thought of this seat's bowl, for a Kitty who stands towards the middle from it."""
    side = TOWARDS[seat]
    return group(
        Panel(104, 84, theme.WHITE, 42, shadow=True),
        (disc(17, theme.WHITE, shadow=True), -side * 50, 42),
        (disc(10, theme.WHITE, shadow=True), -side * 66, 54),
        (Art("kibble/dish", 76, ink), 0, -2),
    )


def shade(colour: str, share: float) -> str:
    return mix(colour, "#4A2450", share)


def lunch(ink: str, zoom: float = 1) -> Look:
    """A box, seen small."""
    return group(
        Panel(38 * zoom, 26 * zoom, shade(ink, 0.16), 7 * zoom, shade(ink, 0.55), 2),
        (Panel(32 * zoom, 11 * zoom, ink, 5 * zoom), 0, -5 * zoom),
    )


def hamper(ink: str, width: float, is_packed: bool) -> Look:
    """It holds this seat's lunch boxes, except while they are laid out on the cloth."""
    handle = '<path d="M10 46C8-8 88-8 86 46" fill="none" stroke="#7A4A28" stroke-width="6"/>'
    boxes = [(lunch(box), *at) for box, at in zip(LUNCH, ((0, -30), (-20, -13), (20, -13)), strict=False)]
    shadow = f'<ellipse cx="54" cy="8" rx="54" ry="8" fill="{theme.INK}" opacity="0.18"/>'
    return group(
        Panel(width, width, None),
        (Drawing(shadow, 108, 16), 0, 38),
        (Drawing(handle, 96, 48), 0, -26),
        *boxes * is_packed,
        Art("kibble/hamper", width, ink),
    )


def pips(value: int | None, size: float, ink: str) -> str:
    """Round the origin."""
    return "".join(
        f'<circle cx="{size * across * 0.23}" cy="{size * down * 0.23}" r="{size * 0.095}" fill="{ink}"/>'
        for across, down in PIPS.get(value or 0, ())
    )


def gift(bonus: int | str, size: float) -> Look:
    """A fish, or one more die, done up as a present."""
    if bonus == FISH:
        return cut_out(fish(size * 1.1), 2.5)
    side = size * 0.74
    spots = f'<g transform="translate({side / 2} {side / 2})">{pips(int(bonus), side, theme.WHITE)}</g>'
    die = group(Panel(side, side, PRESENT, side / 4, theme.WHITE, 2.5), Drawing(spots, side, side))
    return group(Panel(size, size, None), (die, 0, size * 0.06), (Art("kibble/bow", side), 0, -size * 0.42))


def mould(bonus: int | str, size: float, colour: str) -> Look:
    """The shape of a gift that is not the next to be had, pressed into a box of this colour."""
    ink = mix(colour, theme.WHITE, 0.35)
    if bonus == FISH:
        return Art("kibble/fish-mould", size * 0.74, ink)
    return Art("kibble/present", size * 0.62, ink)


def _paw(ink: str, size: float, x: float, y: float, side: int) -> str:
    return (
        f'<image href="paw-print.svg" x="{-size / 2}" y="{-size / 2}" width="{size}" color="{ink}" '
        f'transform="translate({x:.1f} {y}) rotate({side * 24})"/>'
    )


def steps(seat: Seat, count: int) -> Look:
    """Under the square on which Kitty would land."""
    return group(
        Panel(72, 34, theme.GOLD, 17, theme.WHITE, 2),
        (Drawing(_paw(theme.INK, 24, 13, 13, TOWARDS[seat]), 26, 26), -15, 0),
        (number(count, 24, theme.INK), 15, 0),
    )


def _banner(seat: Seat, tail: Look, inks: list[str], words: str, fill: str = theme.CREAM) -> Look:
    """An arrow towards this seat's bowl, with a print in each ink, and a number at its head."""
    side, room = TOWARDS[seat], 13 * len(words)
    half = (PRINT * len(inks) + room + 58) / 2
    body = (
        f'<path d="M{-half}-14H{half - 16}V-19L{half + 5} 0L{half - 16} 19V14H{-half}Z" '
        f'transform="scale({side} 1)" fill="{fill}" stroke="{fill}" stroke-width="4" stroke-linejoin="round"/>'
    ) + "".join(
        _paw(ink, PRINT - 1, side * (36 + PRINT * index - half), 0, side) for index, ink in enumerate(inks)
    )
    return group(
        Drawing(f'<g transform="translate({half + 8} 22)">{body}</g>', 2 * half + 16, 44),
        (tail, -side * half, -2),
        (number(words, 23), side * (half - 22 - room / 2), 0),
    )


def prize(seat: Seat, ink: str, least: int, most: int, fish: int, is_lit: bool) -> Look:
    """On a box's front, a print for each of Kitty's steps: orange for the fish, and pale if the dice have yet to say."""
    inks = [ink] * (least - fish) + [PRESENT] * min(fish, least) + [_pale(ink)] * (most - least)
    words = str(most) if least == most else f"{least}–{most}"
    return _banner(
        seat, Art("mascot/face", 46), inks[:MOST_PAWS], words, theme.GOLD if is_lit else theme.CREAM
    )


def fish_step(seat: Seat) -> Look:
    """On the front of a box that gives Kitty no steps of its own."""
    return _banner(seat, cut_out(fish(50), 2.5), [PRESENT], "+1")


def opening(size: float, value: int | None, is_bare: bool) -> Look:
    """A box that can take a die in hand, with the only value that fits, and a margin for a touch that is only near."""
    sign = f'<g transform="translate(32 32)">{pips(value, 60, SALMON)}</g>' if value else INWARDS * is_bare
    return group(
        Panel(size + 30, size + 30, None),
        Panel(size + 6, size + 6, theme.WHITE, size / 3.5, shadow=True),
        Panel(size, size, LIT, size / 4, theme.GLOW, 5),
        Drawing(f'<g transform="scale({size / 64})">{sign}</g>', size, size),
    )


def warning(rival: Player, size: float, value: int | None) -> Look:
    """In a box that would hand the rival the cup: with any die in hand, or only with this value."""
    return group(
        Panel(size, size, colour_of(rival), size / 4),
        (still_face(rival, size * 0.72), 0, -size * 0.03),
        (Art("prizes/cup", size * 0.56), size * 0.34, size * 0.3),
        *([(Art(f"dice/{value}", size * 0.46), -size * 0.36, size * 0.36)] if value else []),
    )
