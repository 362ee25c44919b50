"""Games as pictures to touch, and what the box knows about each."""

import json
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from kitty.core.assets import ASSETS
from kitty.core.text import Text, text
from kitty.family.party import Party
from kitty.family.records import Record
from kitty.family.settings import Settings
from kitty.games.catalogue import Entry
from kitty.ui import theme
from kitty.ui.bends import jump, now_and_then
from kitty.ui.layout import Layout, Press, Spot, spread
from kitty.ui.lettering import Label
from kitty.ui.looks import Art, Look, Panel, Part, disc, group
from kitty.ui.svg import ART
from kitty.ui.widgets import ink_on

OURS = "ours"
RIMS = ((theme.WHITE, theme.SKY), (theme.PINK, "#FFE9F1"), (theme.GLOW, "#FFF3C4"))
SHELVES = {
    "board": text("Board games"),
    "cards": text("Cards"),
    "dice": text("Dice"),
    "counters": text("Counters"),
    "patiences": text("Patience"),
    "magic": text("Magic"),
    "guests": text("Surprises"),
}
ON_A_PAGE = 15
GAP, MARGIN = 10, 6
STRIP, NOTE, BARE_STRIP = 48, 30, 36
NAMED_UP_TO = 20
"""More tiles than this have no room for their names, which the pointer brings out."""
NIGHT_VEIL = "#2E2A5A99"
UNMEASURED = 5
"""Minutes, for a new game."""


@cache
def _durations() -> dict[str, dict[str, int]]:
    durations: dict[str, dict[str, int]] = json.loads((ASSETS / "durations.json").read_text(encoding="utf-8"))
    return durations


def minutes(entry: Entry, players: int, is_short: bool = False) -> int:
    """From simulated games; see `tools/make/durations.py`."""
    lengths = _durations().get(entry.id + "/short" * is_short) or _durations().get(entry.id, {})
    return lengths.get(str(min(max(players, entry.min_players), entry.max_players)), UNMEASURED)


def minutes_for(settings: Settings, entry: Entry, party: Party, people: int | None = None) -> int:
    """At the length that they would get, with rivals in the empty seats. So many `people` play, if not the party."""
    own = next((each.options for each in settings.choices.get(entry.id, ()) if each.party == party.key), {})
    is_short = own["length"] == "short" if "length" in own else party.has_a_little_one
    return minutes(entry, max(people or len(party.people), entry.usual_players), is_short)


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


def sticker_picture(game_id: str) -> str:
    return _drawn_or(f"stickers/{game_id}", "icons/star")


def sticker(game_id: str, width: float, record: Record) -> Look:
    """A character or a prop of the game. A win gives it a crown and a pink rim, and the game's feat gilds them."""
    rim, fill = RIMS[bool(record.won) + record.is_golden]
    crown = [(Art("icons/crown", width * 0.38, theme.GLOW), width * 0.3, -width * 0.38)] * bool(record.won)
    picture = Art(sticker_picture(game_id), width * 0.66, theme.GLOW)
    return group(disc(width, fill, rim, width / 11, shadow=True), picture, *crown)


def corner_sign(icon: str, fill: str, size: float = 46) -> Look:
    return group(
        disc(size, fill, theme.WHITE, 3, shadow=True), Art(f"icons/{icon}", size * 0.57, ink_on(fill))
    )


class Tile(NamedTuple):
    """Nothing lies over the picture: all the rest is in the strip below it."""

    entry: Entry
    pick: Callable[[], object]
    corner: Look | None = None
    corner_press: Press | None = None
    sticker: Callable[[float], Look] | None = None
    """Given its width."""
    note: Text | None = None
    is_asleep: bool = False
    is_last: bool = False


def lay_tiles(layout: Layout, tiles: Sequence[Tile], area: Spot, places: int = 0) -> None:
    """As large as they can be. With so many `places`, each tile has its own however many are filled."""
    if not (count := max(places, len(tiles))):
        return
    strip = STRIP + NOTE * any(tile.note for tile in tiles) if count <= NAMED_UP_TO else BARE_STRIP

    def width_with(columns: int) -> int:
        tall = area.height / -(-count // columns) - GAP - strip - MARGIN
        return int(min(area.width / columns - GAP, tall * 1.5 + 2 * MARGIN, 340))

    rows = -(-count // max(range(1, 10), key=lambda columns: (width_with(columns), -columns)))
    columns = -(-count // rows)
    width = width_with(columns)
    height = (width - 2 * MARGIN) / 1.5 + MARGIN + strip
    for row, y in enumerate(spread(rows, area.y, height + GAP)):
        shelf = tiles[row * columns : (row + 1) * columns]
        for tile, x in zip(
            shelf, spread(columns if places else len(shelf), area.x, width + GAP), strict=False
        ):
            _lay_tile(layout, tile, Spot(x, y, width, height), strip)


def _lay_tile(layout: Layout, tile: Tile, spot: Spot, strip: float) -> None:
    entry, id, bottom = tile.entry, f"tile/{tile.entry.id}", spot.height / 2
    is_named, row = strip > BARE_STRIP, bottom - min(strip, STRIP) / 2 + (4 if tile.note else 0)
    parts: list[Part] = []
    if tile.note:
        parts.append(
            (
                Label(entry.name, 19 if spot.width < 230 else 23, width=spot.width - 12, height=NOTE + 8),
                0,
                bottom - strip + NOTE / 2 + 5,
            )
        )
        parts.append((Label(tile.note, 16, theme.SOFT_INK, spot.width - 90, 30), 0, row))
    elif is_named:
        parts.append(
            (
                Label(entry.name, 17 if spot.width < 230 else 22, width=spot.width - 90, height=STRIP - 4),
                2,
                row,
            )
        )
    card = Panel(*spot.size, theme.GOLD if tile.is_last else theme.WHITE, 18, shadow=True)
    layout.add(
        id, group(card, *parts), *spot.at, 5, loop=now_and_then(jump(7, 2), 5) if tile.is_last else None
    )
    picture, middle = cover(entry.id, spot.width - 2 * MARGIN), (MARGIN - strip) / 2
    layout.hang(id, "cover", picture, 0, middle)
    if tile.is_asleep:
        night = group(
            Panel(*picture.size, NIGHT_VEIL, picture.radius),
            Art("icons/asleep", picture.size[1] / 2, theme.WHITE),
        )
        layout.hang(id, "asleep", night, 0, middle, 0.1)
    if tile.sticker:
        size = min(strip, STRIP) - 6
        layout.hang(id, "sticker", tile.sticker(size), 4 + size / 2 - spot.width / 2, row, 0.2)
    layout.offer(Press(id, tile.pick, glow=tile.is_last, name=None if is_named else entry.name))
    if tile.corner:
        look = group(Panel(theme.TARGET, theme.TARGET, None), tile.corner)
        corner = layout.add(f"corner/{entry.id}", look, spot.x + spot.width / 2 - 22, spot.y + row, 6)
        if tile.corner_press:
            layout.offer(replace(tile.corner_press, id=corner))
