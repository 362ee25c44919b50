"""How each hole's parts look, and what stands for it. Its page is `assets/art/scenery/golf/<name>.svg`."""

from typing import NamedTuple

from kitty.tables.counters.style import Style
from kitty.ui import theme
from kitty.ui.looks import Art

RED, CORAL, ROCK, TEAL = "#E0483E", "#F08A6C", "#A79BB5", "#2BA7BE"


class Picture(NamedTuple):
    prop: str
    style: Style = Style()

    def emblem(self, width: float) -> Art:
        return Art(f"props/{self.prop}", width)


PICTURES = {
    "daisies": Picture("honeybee", Style(theme.WHITE)),
    "vegetables": Picture("strawberry", Style(theme.DARK_WOOD)),
    "sandpit": Picture("crab", Style(CORAL)),
    "mushrooms": Picture("chipmunk", Style(theme.DARK_WOOD)),
    "ducks": Picture("duck", Style(theme.WHITE)),
    "molehill": Picture("mouse"),
    "hill": Picture("goat", Style(theme.WHITE)),
    "winter": Picture("penguin", Style("#D8574F")),
    "snail": Picture("snail", Style("#C98B5A")),
    "railway": Picture("locomotive", Style("#E0675C")),
    "blocks": Picture("soccer-ball", Style(theme.CORNFLOWER)),
    "drums": Picture("drum", Style(theme.PLUM, "props/drum")),
    "slide": Picture("kite", Style(CORAL)),
    "bath": Picture("spouting-whale", Style(theme.WHITE)),
    "teddy": Picture("teddy-bear", Style(theme.PINK)),
    "rocket": Picture("rocket", Style(theme.LILAC, "props/crescent-moon")),
    "tea": Picture("teapot", Style(theme.BLUE, "props/shortcake")),
    "castle": Picture("dragon", Style("#B9AFC6")),
    "big-wheel": Picture("ferris-wheel", Style(theme.CORNFLOWER)),
    "tin-cans": Picture("canned-food", Style(RED, skittle="machines/can")),
    "dodgems": Picture("automobile", Style(theme.PINK, machine=theme.CORNFLOWER, rider="props/automobile")),
    "carousel": Picture("carousel-horse", Style(theme.PINK, machine=theme.BERRY, rider="friends/pony")),
    "ghost-train": Picture("ghost", Style("#8E6BC9", machine=theme.LEAF, rider="props/ghost", pit="#8E6BC9")),
    "coaster": Picture("roller-coaster", Style(RED, pit="#8FA3B8", has_nets=True)),
    "sweet-shop": Picture("lollipop", Style(theme.PINK, belt="#3DB59E")),
    "high-striker": Picture("bell", Style(TEAL, "props/bell")),
    "circus": Picture(
        "circus-tent", Style(RED, machine=theme.BLUE, hub="props/clown-face", pit=theme.GOLD, has_nets=True)
    ),
    "sandcastle": Picture("bucket", Style("#E2AE5E", skittle="machines/turret")),
    "crabs": Picture("crab", Style(ROCK, machine="#F3DC9E", rider="props/crab")),
    "harbour": Picture("anchor", Style(theme.DARK_WOOD)),
    "lighthouse": Picture("sailboat", Style(ROCK, hub="machines/lighthouse")),
    "surf": Picture("water-wave", Style(CORAL, belt=TEAL, chevron="machines/breaker")),
    "whale": Picture("spouting-whale", Style(theme.WHITE, machine=theme.BLUE)),
    "octopus": Picture("octopus", Style(CORAL, machine="#B467C9", hub="props/octopus")),
    "whirlpool": Picture("dolphin", Style(ROCK, machine="#2F86C9", rider="friends/fish")),
    "treasure": Picture("parrot", Style(theme.DARK_WOOD, skittle="machines/barrel")),
    "ours": Picture("butterfly"),
    "our-playroom": Picture("teddy-bear", Style(theme.CORNFLOWER, "props/drum", rider="props/automobile")),
    "our-funfair": Picture(
        "circus-tent",
        Style(RED, "props/candy", theme.BLUE, "friends/pony", "props/clown-face", "machines/can"),
    ),
    "our-beach": Picture(
        "crab", Style(CORAL, "props/spiral-shell", hub="props/octopus", skittle="machines/turret")
    ),
    "our-snow": Picture(
        "penguin", Style(RED, "props/snowflake", theme.BLUE, "props/penguin", "props/snowman-without-snow")
    ),
    "our-space": Picture(
        "rocket", Style(theme.LILAC, "props/crescent-moon", theme.LEAF, "props/flying-saucer", "props/alien")
    ),
}
