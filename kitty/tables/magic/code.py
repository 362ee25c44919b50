"""The code in the scenery, by which the stage tells a magician what she would see or feel with real cards.

So many candles burn, and one tassel hangs low. They change at every move, whether they mean anything or not,
and so do the stars and the fairy lights, which never do.
"""

from random import Random
from typing import NamedTuple

from kitty.core.cards import RANKS, SUITS, Card, strength, suit
from kitty.tables.magic.theatre import chip
from kitty.tables.pack import face, rank_face
from kitty.tables.plan import Plan
from kitty.ui import theme
from kitty.ui.bends import sway
from kitty.ui.layout import Layout
from kitty.ui.looks import Art, Look, Panel, disc, group

PLAN = Plan("magic/code")
CANDLES = range(len(PLAN.names("candle/")))
CHARMS = {"S": "fir", "H": "apple", "C": "cloud", "D": "kite"}
"""Each has a little of its suit's shape, for someone who has been told."""
TASSELS = [name.removeprefix("tassel/") for name in PLAN.names("tassel/")]
STAR_TINTS = ("#FFE9A8", "#BFE3F5", "#D9C8F5")
CORD = "#8E79C4"
BULBS = PLAN.row("bulb", 15)


class Code(NamedTuple):
    candles: int | None = None
    suit: str | None = None
    start: int = 0
    """From which the candles are counted on."""

    @classmethod
    def of(cls, card: Card | None) -> "Code":
        return cls(strength(card) + 1, suit(card)) if card else cls()

    @property
    def card(self) -> Card | None:
        return RANKS[self.candles - 1] + self.suit if self.candles and self.suit else None


def _hang(layout: Layout, id: str, look: Look, y: float) -> None:
    x, top = PLAN[id].x, PLAN["valance"].y
    layout.add(f"{id}/cord", Panel(3, y - top, CORD, 1), x, (y + top) / 2 - 8, 0.5)
    PLAN.put(layout, id, look, at=(x, y), loop=sway(3, 4, -0.5))


def _lay_idle_lights(layout: Layout, rng: Random) -> None:
    for id in PLAN.names("star/"):
        star = Art("icons/star", rng.choice((22, 28, 34)), rng.choice(STAR_TINTS))
        _hang(layout, id, star, PLAN[id].y + rng.randrange(-8, 8))
    lit, tint = rng.sample(BULBS, rng.randint(2, len(BULBS) - 1)), rng.choice(STAR_TINTS)
    shining, dark = (
        PLAN.look("bulb/lit", glow=group(disc(24, tint + "50"), disc(11, tint))),
        PLAN.look("bulb"),
    )
    for index, spot in enumerate(BULBS):
        PLAN.put(layout, "bulb", shining if spot in lit else dark, f"bulb/{index}", spot.at)


def lay_code(layout: Layout, code: Code, draught: int, is_explained: bool = False) -> None:
    """`draught` decides all that the code leaves open."""
    rng = Random(f"draught {draught}")
    _lay_idle_lights(layout, rng)
    lit = sorted(rng.sample(CANDLES, code.candles or rng.randint(1, len(CANDLES))))
    low = CHARMS[code.suit] if code.suit else rng.choice(TASSELS)
    for nth in CANDLES:
        PLAN.lay(layout, f"candle/{nth}")
        if nth in lit:
            layout.loops[PLAN.lay(layout, f"flame/{nth}")] = sway(5, 1.7)
    for charm in TASSELS:
        id = f"tassel/{charm}"
        _hang(layout, id, PLAN.look(id), PLAN["lowest"].y if charm == low else PLAN[id].y + rng.randrange(18))
    if is_explained:
        _explain(layout, code, lit)


def _explain(layout: Layout, code: Code, lit: list[int]) -> None:
    for nth, which in enumerate(lit if code.candles else ()):
        count = rank_face(RANKS[nth], 26) if code.card else chip(code.start + nth + 1, theme.WHITE, 30)
        look = PLAN.look("count", theme.GLOW if nth == len(lit) - 1 else None, count=count)
        PLAN.put(layout, "count", look, f"count/{which}", (PLAN[f"candle/{which}"].x, PLAN["count"].y))
    if code.suit:
        told, along = PLAN["told/suit"], PLAN[f"tassel/{CHARMS[code.suit]}"].x - PLAN["lowest"].x
        look = PLAN.look("told/suit", suit=Art(f"suits/{code.suit}", told.width * 0.62))
        PLAN.put(layout, "told/suit", look, at=(told.x + along, told.y))
    if code.card:
        PLAN.lay(layout, "told/card", card=face(code.card, 64))


def lay_key_to_ranks(layout: Layout, card: Card) -> None:
    """Above each rank, as many flames as stand for it."""
    for nth, spot in enumerate(PLAN.row("key/rank", len(RANKS))):
        flames = {f"flame{each}": PLAN.look("flame/0") for each in range(nth + 1)}
        edge = theme.GLOW if nth == strength(card) else None
        look = PLAN.look("key/rank", edge, rank=rank_face(RANKS[nth], 88), **flames)
        PLAN.put(layout, "key/rank", look, f"key/rank/{nth}", spot.at)


def lay_key_to_suits(layout: Layout, card: Card) -> None:
    for each in SUITS:
        PLAN.lay(layout, f"key/suit/{each}", theme.GLOW if each == suit(card) else None)
