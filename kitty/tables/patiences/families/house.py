"""The house of Families, those who live in it, and their photographs."""

from collections.abc import Sequence
from functools import cache, partial
from typing import NamedTuple

from kitty.core.cards import SUITS, Card, Cards, rank, suit
from kitty.games.memory import State
from kitty.tables.pack import face
from kitty.tables.plan import Filling, Plan
from kitty.ui import theme
from kitty.ui.layout import Point, spread
from kitty.ui.looks import Art, Drawing, Look, Panel, Zoomed, group

HEIGHT, WINDOW, RIM = 620, 96, 20
SHADE = "#C9BBB4"
PLAN = Plan("patiences/families")
DORMER = (
    '<rect x="-150" y="22" width="300" height="80" fill="#FCE0B8"/>'
    '<path d="M-150 28v70M150 28v70" stroke="#FFF3DF" stroke-width="10"/>'
    '<path d="M-166 32L0 5L166 32" fill="#FCE0B8" stroke="#C95A46" stroke-width="11" stroke-linecap="round" '
    'stroke-linejoin="round"/>'
) + "".join(
    f'<circle cx="{x}" cy="66" r="22" fill="#BFE3F5" stroke="#FFFFFF" stroke-width="6"/>'
    f'<path d="M{x - 22} 66h44M{x} 44v44" stroke="#FFFFFF" stroke-width="4"/>'
    for x in (-76, 0, 76)
)
"""The attic, which holds the button that ends the looking, and then the mistake or the family that is being turned."""


@cache
def house(width: float) -> Drawing:
    tiles = "".join(
        f"M{x} {y}q13 15 26 0"
        for y, inset in ((40, 70), (62, 31))
        for x in range(inset, int(width) - inset - 20, 26)
    )
    bricks = "".join(
        f'<rect x="{x}" y="{y}" width="40" height="16" rx="5" fill="#F7D0A2"/>'
        for row, y in enumerate(range(104, HEIGHT - 30, 26))
        for x in range(36 + row % 2 * 24, int(width) - 70, 48)
        if (x // 48 + 3 * row) % 4 < 2
    )
    corners = "".join(
        f'<rect x="{x}" y="{y}" width="{wide}" height="26" rx="5" fill="#FFF3DF"/>'
        for row, y in enumerate(range(98, HEIGHT - 36, 31))
        for wide in [18 + row % 2 * 10]
        for x in (12, width - 12 - wide)
    )
    return Drawing(
        f'<rect x="{width - 128}" y="6" width="40" height="40" fill="#C9705A"/>'
        f'<rect x="{width - 133}" width="50" height="12" rx="5" fill="#E08E74"/>'
        f'<rect x="16" y="70" width="{width - 32}" height="{HEIGHT - 74}" fill="#FCE0B8"/>{bricks}{corners}'
        f'<rect x="16" y="80" width="{width - 32}" height="18" fill="#E9B98A"/>'
        f'<rect x="4" y="{HEIGHT - 14}" width="{width - 8}" height="14" rx="7" fill="{theme.WOOD}"/>'
        f'<path d="M84 32H{width - 84}L{width - 6} 84H6Z" fill="#E0705A" stroke="#E0705A" stroke-width="10" '
        f'stroke-linejoin="round"/><path d="{tiles}" fill="none" stroke="#F5A08A" stroke-width="4" '
        f'stroke-linecap="round"/><g transform="translate({width / 2} 0)">{DORMER}</g>',
        width,
        HEIGHT,
    )


def sought(view: State) -> Cards:
    """Those who have been turned up of the family that this go began with."""
    return tuple(view.faces[nth] for nth in view.up if rank(view.faces[nth]) == rank(view.faces[view.up[0]]))


def card_face(card: Card | None, width: float) -> Art:
    """The pack's aces have nothing alike to a child, so here they are a family of dragons."""
    return (
        Art(f"families/ace-{suit(card)}", width, shadow=True)
        if card and rank(card) == "A"
        else face(card, width)
    )


def _head(card: Card | None) -> Look:
    if card is None:
        return PLAN.look("member/anybody")
    if rank(card) in "JQKA":
        return Art("families/dragon" if rank(card) == "A" else f"courts/{rank(card)}", PLAN["member"].width)
    return PLAN.look("member/number", theme.SUIT_COLOURS[suit(card)], rank=rank(card).replace("T", "10"))


def member(card: Card | None, width: float) -> Look:
    """Off the card, in a jumper with the suit's colour and sign. None is anybody."""
    sign = {"sign": PLAN.look("member/sign", suit=partial(Art, f"suits/{suit(card)}"))} if card else {}
    look = PLAN.look("member", theme.SUIT_COLOURS[suit(card)] if card else SHADE, head=_head(card), **sign)
    return Zoomed(look, width / PLAN["member"].width)


def members(name: str, cards: Sequence[Card], **others: Filling) -> Look:
    """A drawing of the plan that has a whole family in it."""
    return PLAN.look(
        name, None, **others, **{f"m{nth}": partial(member, card) for nth, card in enumerate(cards)}
    )


def window(card: Card) -> Look:
    """Lit, with whoever was on the card at home. It is arched, so that it is not taken for a card."""
    return PLAN.look("window", member=partial(member, card))


class Photo(NamedTuple):
    """The shape of a family's photograph."""

    width: float
    height: float
    across: int = len(SUITS)
    """How many stand side by side."""

    @property
    def member(self) -> float:
        depth = 1.3 if self.across == len(SUITS) else 2.3
        return min((self.width - RIM) / self.across, (self.height - 6) / depth)

    def stand(self, index: int) -> Point:
        """From the middle. A back row looks over the front one."""
        line, along = divmod(index, self.across)
        downs = spread(len(SUITS) // self.across, -2, self.member * 0.7)
        return spread(self.across, 0, (self.width - RIM) / self.across)[along], downs[line]

    def frame(self, fill: str, edge: str) -> Look:
        return Panel(
            self.width - 4,
            self.height - 4,
            fill,
            0.7 * RIM,
            edge,
            min(5, 1.4 * self.height / RIM),
            shadow=True,
        )

    def awaited(self) -> Look:
        """Whichever family is found next."""
        four = ((member(None, self.member), *self.stand(nth)) for nth in range(len(SUITS)))
        return group(self.frame(theme.CREAM, theme.WOOD), *four)
