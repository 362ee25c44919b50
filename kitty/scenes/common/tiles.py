"""Games as pictures to touch, and what the box knows about each."""

import json
from collections.abc import Callable, Sequence
from functools import cache, partial

from kitty.core.assets import ASSETS
from kitty.core.text import text
from kitty.family.records import Record
from kitty.games.catalogue import Entry
from kitty.ui import theme
from kitty.ui.layout import Layout, Press, Spot, spread
from kitty.ui.lettering import Label, number
from kitty.ui.looks import Art, Look, Panel, disc, group
from kitty.ui.shapes import dial
from kitty.ui.svg import ART

OURS = "ours"
RIMS = ((theme.WHITE, theme.SKY), ("#AEB8C8", "#EDF1F7"), (theme.GLOW, "#FFF3C4"))
SHELVES = {
    "board": text("Board games"),
    "cards": text("Cards"),
    "dice": text("Dice"),
    "counters": text("Counters"),
    "patiences": text("Patience"),
    "magic": text("Magic"),
    "guests": text("Guests"),
}
ON_A_PAGE = 15
GAP = 14
UNMEASURED = 5
"""Minutes, for a new game."""


@cache
def _durations() -> dict[str, dict[str, int]]:
    durations: dict[str, dict[str, int]] = json.loads((ASSETS / "durations.json").read_text(encoding="utf-8"))
    return durations


def minutes(entry: Entry, players: int, is_short: bool = False) -> int:
    """From simulated games; see `tools/make/durations.py`."""
    lengths = _durations().get(entry.id + "/short" * is_short, {})
    return lengths.get(str(min(max(players, entry.min_players), entry.max_players)), UNMEASURED)


def _drawn_or(name: str, stand_in: str) -> str:
    return name if (ART / f"{name}.svg").exists() else stand_in


@cache
def cover_name(game_id: str) -> str:
    return _drawn_or(f"covers/{game_id}", "covers/new-game")


@cache
def sticker_name(game_id: str) -> str:
    return _drawn_or(f"stickers/{game_id}", "icons/star")


def cover(game_id: str, width: float) -> Art:
    return Art(cover_name(game_id), width, radius=width / 14)


def sticker(game_id: str, width: float, record: Record) -> Look:
    """A character or a prop of the game. Its rim is silver after a win, and gold after the game's feat too."""
    rim, fill = RIMS[bool(record.won) + (bool(record.won) and record.feat)]
    stars = [(Art("icons/star", width * 0.3, rim), width * 0.36, -width * 0.36)] * bool(record.won)
    return group(
        disc(width, fill, rim, width / 11, shadow=True),
        Art(sticker_name(game_id), width * 0.66, theme.GLOW),
        *stars,
    )


def facts(entry: Entry) -> Look:
    """The age on a cake, and the length on a clock: a quarter of it is five minutes."""
    cake = group(Panel(30, 22, theme.BLUSH, 7), (Art("prizes/candle", 5), 0, -13), number(entry.age, 18))
    clock = group(
        disc(28, theme.WHITE, theme.SOFT_INK, 2), dial(min(1.0, minutes(entry, 0) / 20), 20, 10, theme.GREEN)
    )
    return group(Panel(76, 40, theme.WHITE, 14), (cake, -17, 5), (clock, 18, 0))


def corner_sign(icon: str, fill: str, size: float = 46) -> Look:
    return group(
        disc(size, fill, theme.WHITE, 3, shadow=True), Art(f"icons/{icon}", size * 0.57, theme.WHITE)
    )


def lay_tiles(
    layout: Layout,
    entries: Sequence[Entry],
    area: Spot,
    pick: Callable[[Entry], object],
    sign: Callable[[Entry], Look | None],
) -> None:
    """As large as they can be. `sign` gives what goes on a tile's corner."""

    def width_with(columns: int) -> float:
        rows = -(-len(entries) // columns)
        return int(min(area.width / columns - GAP, (area.height / rows - GAP - 56) * 1.5 + 14, 340))

    if not entries:
        return
    columns = max(
        range(1, 9), key=lambda columns: (width_with(columns), columns if columns <= len(entries) else 0)
    )
    rows = -(-len(entries) // columns)
    columns = -(-len(entries) // rows)
    width = width_with(columns)
    height = (width - 14) / 1.5 + 56
    for row, y in enumerate(spread(rows, area.y, height + GAP)):
        shelf = entries[row * columns : (row + 1) * columns]
        for entry, x in zip(shelf, spread(len(shelf), area.x, width + GAP), strict=True):
            name = Label(entry.name, 20 if width < 230 else 25, width=width - 14, height=46)
            look = group(Panel(width, height, theme.WHITE, 20, shadow=True), (name, 0, height / 2 - 26))
            layout.add(f"tile/{entry.id}", look, x, y, 5)
            layout.hang(f"tile/{entry.id}", "cover", cover(entry.id, width - 14), 0, -21)
            layout.hang(f"tile/{entry.id}", "facts", facts(entry), 38 - width / 2, height / 2 - 66, 0.1)
            layout.offer(Press(f"tile/{entry.id}", partial(pick, entry), glow=False))
            if corner := sign(entry):
                layout.add(f"sign/{entry.id}", corner, x + width / 2 - 22, y - height / 2 + 22, 6)
