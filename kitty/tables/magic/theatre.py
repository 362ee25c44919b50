"""The little stage: its scenery, and the ways that cards lie on it."""

from typing import NamedTuple

from kitty.core.setup import Player
from kitty.core.text import Text
from kitty.tables.seats import figure
from kitty.ui import theme
from kitty.ui.layout import Layout, spread
from kitty.ui.lettering import Label
from kitty.ui.looks import Art, Drawing, Panel, group

NIGHT = "#3B2A68"
MIDDLE = 730
BUTTONS = 664
PERFORMER = (150, 540)


class Place(NamedTuple):
    x: float
    y: float
    width: float = 100


def _drape(mirror: bool) -> Drawing:
    folds = "".join(
        f'<path d="M0 0H{96 - 24 * fold}Q{92 - 22 * fold} 250 {44 - 10 * fold} 340Q{70 - 16 * fold} 470 {66 - 15 * fold} 610H0Z" '
        f'fill="{(theme.BERRY, "#A82558")[fold % 2]}"/>'
        for fold in range(4)
    )
    turn = "translate(100 0) scale(-1 1)" if mirror else ""
    return Drawing(
        f'<g transform="{turn}">{folds}<rect y="328" width="54" height="20" rx="10" fill="{theme.GOLD}"/></g>',
        100,
        610,
    )


BEAM = Drawing('<path d="M86 0h48l86 540H0z" fill="#FFE9A8" fill-opacity=".35"/>', 220, 540)
DRAPES = (_drape(False), _drape(True))
VALANCE = Drawing(
    "".join(
        f'<path d="M{x} 0h79v8a39.5 20 0 0 1-79 0z" fill="{theme.BERRY}" stroke="{theme.GOLD}" stroke-width="3"/>'
        for x in range(0, 1264, 79)
    ),
    1264,
    32,
)


def lay_theatre(layout: Layout, magician: Player, words: Text | None) -> None:
    layout.add("stage/night", Panel(1264, 616, NIGHT, 12, shadow=True), 640, 404)
    layout.add("stage/floor", Panel(1264, 100, theme.DARK_WOOD, 12), 640, 662)
    layout.add("stage/boards", Panel(1264, 14, theme.WOOD, 0), 640, 616)
    for star in range(14):
        layout.add(
            f"stage/star/{star}",
            Art("icons/star", 14 + star % 3 * 6, "#5B4890"),
            110 + star * 82,
            220 + star * 149 % 370,
        )
    layout.add("stage/beam", BEAM, PERFORMER[0], 380)
    layout.add("stage/light", Panel(220, 46, "#FFE9A866", 23), PERFORMER[0], 650)
    for drape, x in zip(DRAPES, (58, 1222), strict=True):
        layout.add(f"stage/drape/{x}", drape, x, 401, 1)
    layout.add("stage/valance", VALANCE, 640, 112, 2)
    if magician.is_human:
        layout.add(
            "performer",
            group(figure(magician, 0, 140), (Art("magic/hat", 80), 0, -100)),
            PERFORMER[0],
            562,
            3,
        )
    else:
        layout.add("performer", Art("mascot/magician", 200), *PERFORMER, 3)
    if words:
        bubble = group(
            Panel(1000, 78, theme.CREAM, 34),
            (Art("animals/cat", 60), -458, 0),
            (Label(words, 25, width=890, height=72), 34, 0),
        )
        layout.add("bubble", bubble, 650, 170, 100)


def stack(count: int, x: float, y: float, width: float = 110) -> list[Place]:
    return [Place(x + depth * 0.4, y + depth * 0.4, width) for depth in range(count)]


def row(count: int, x: float, y: float, step: float, width: float = 100, room: float = 860) -> list[Place]:
    return [Place(across, y, width) for across in spread(count, x, step, room)]


def two_rows(count: int, y: float = 280) -> list[Place]:
    """A whole pack, to be read like a page: the top card comes first."""
    return [Place(MIDDLE + (place % 16 - 7.5) * 57, y + place // 16 * 114, 76) for place in range(count)]
