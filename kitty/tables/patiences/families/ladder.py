"""Families alone: a ladder with a family on each step, and at the top a cup and a bouquet."""

from functools import cache
from itertools import takewhile
from typing import NamedTuple

from kitty.core.cards import RANKS, SUITS, Cards, rank
from kitty.core.game import Sight
from kitty.core.setup import Player
from kitty.core.text import plural
from kitty.games.memory import State
from kitty.tables.patiences.families.house import Photo, card_face, member, sought
from kitty.tables.rebus import row
from kitty.tables.scenery import place
from kitty.tables.seats import colour_of, figure
from kitty.ui import theme
from kitty.ui.layout import Layout, Point
from kitty.ui.lettering import Label
from kitty.ui.looks import Art, Drawing, Look, Panel, disc, group
from kitty.ui.svg import mix

LADDER, STEPS, CUP, POSY = (place("village", name) for name in ("ladder", "steps", "cup", "posy"))
CLIMBER, HALO, PLANK, PALE, MISSING = 80, 124, 12, 0.55, 0.3
ALARM = "#CC3A3A"


def climbed(sight: Sight[State]) -> int:
    """The families that were found before the first mistake."""
    clean = takewhile(lambda event: event.name != "missed", sight.events)
    return sum(event.name == "kept" for event in clean) if sight.view.mistakes else len(sight.view.kept)


def slip(sight: Sight[State]) -> Cards:
    """The two cards of the first mistake."""
    clean = takewhile(lambda event: event.name != "missed", sight.events)
    return tuple(event.args[1] for event in clean if event.name == "turned")[-2:]


def cross(size: float) -> Look:
    return group(disc(size, ALARM, theme.WHITE, 3), Art("icons/cross", size * 0.64, theme.WHITE))


def unlike(cards: Cards, width: float) -> Look:
    """Two cards that are not of one family."""
    return row(*(card_face(card, width) for card in cards), gap=8)


def thanked(player: Player, width: float) -> Look:
    """With the bouquet's stems in her paw."""
    paw, size = (width * 0.37, width * 0.12), width * 0.82
    leaning = f'<g transform="rotate(52 {size} {size})"><image href="families/bouquet.svg" x="{size / 2}" y="{size * 0.11}" width="{size}"/></g>'
    return group(
        Panel(width, width * 1.4, None),
        (Drawing(leaning, 2 * size, 2 * size), *paw),
        figure(player, 0, width),
    )


def flowers_only(sight: Sight[State], player: Player) -> Look:
    """What she has earned, and why it is not the cup."""
    words = Label(plural("{n} mistake", "{n} mistakes", sight.view.mistakes), 26, width=200, height=78)
    return row(thanked(player, 76), row(unlike(slip(sight), 72), words), gap=90)


@cache
def _ladder(families: int) -> Look:
    """With a plank from it for each family, and a deck at the top."""
    step, width = STEPS.height / families, STEPS.x + STEPS.width / 2 - LADDER.x + LADDER.width / 2 + 6
    rungs = 3 if families < 6 else 2
    bars = "".join(
        f"M6 {nth * step / rungs + PLANK / 2}h{LADDER.width - 12}" for nth in range(rungs * families)
    )
    planks = "".join(
        f'<rect y="{nth * step}" width="{width}" height="{PLANK}" rx="6" fill="{theme.DARK_WOOD}"/>'
        f'<rect y="{nth * step}" width="{width}" height="{PLANK - 4}" rx="4" fill="#E9BE8A"/>'
        for nth in range(families + 1)
    )
    leaves = "".join(
        f'<image href="scenery/parts/leaf.svg" x="{x}" y="{nth * step + 6}" width="24" color="#4FA768"/>'
        for nth in range(families)
        for x in [(LADDER.width - 22) * (nth % 2)]
    )
    return Drawing(
        f'<path d="{bars}" stroke="{theme.WOOD}" stroke-width="9"/>'
        f'<path d="M10 4v{STEPS.height}M{LADDER.width - 10} 4v{STEPS.height}" stroke="{theme.DARK_WOOD}" '
        f'stroke-width="10"/>{planks}{leaves}',
        width,
        STEPS.height + PLANK,
    )


class Ladder(NamedTuple):
    families: int

    @property
    def photo(self) -> Photo:
        return Photo(STEPS.width, STEPS.height / self.families - PLANK)

    def _level(self, nth: int) -> float:
        return STEPS.y + STEPS.height * (0.5 - nth / self.families)

    def hook(self, nth: int) -> Point:
        return STEPS.x, self._level(nth) - self.photo.height / 2

    def lay(self, layout: Layout, sight: Sight[State], player: Player) -> None:
        view, ladder = sight.view, _ladder(self.families)
        left = LADDER.x - LADDER.width / 2
        layout.add("ladder", ladder, left + ladder.size[0] / 2, STEPS.y + PLANK / 2, 1)
        self._lay_families(layout, view, colour_of(player))
        feet = self._level(len(view.kept))
        layout.add("climber", figure(player, 0, CLIMBER), LADDER.x, feet - CLIMBER * 0.66, 30)
        prize, spot, edge = ("posy", POSY, theme.PINK) if view.mistakes else ("cup", CUP, theme.WHITE)
        layout.add(f"aim/{prize}", disc(HALO, theme.CREAM, edge, 5), *spot.at, 0.9)
        posy = POSY.width if view.mistakes else POSY.width * 0.72
        layout.add("posy", Art("families/bouquet", posy), POSY.x, POSY.y + (POSY.width - posy) / 2, 2)
        if not view.mistakes:
            layout.add("cup", Art("prizes/cup", CUP.width), *CUP.at, 2)

    def _lay_families(self, layout: Layout, view: State, ink: str) -> None:
        """Those still to be found are pale. The one being turned comes down to her step, and lights up card by card."""
        photo, found, turned = self.photo, len(view.kept), sought(view)
        for nth in range(self.families):
            fill = mix(ink, theme.WHITE, 0.8) if nth < found else theme.CREAM
            edge = ink if nth < found else theme.BERRY if nth == found and turned else theme.SAND
            layout.add(f"photo/0/{nth}", photo.frame(fill, edge), *self.hook(nth), 2)
        kept = {rank(view.faces[places[0]]) for _, places in view.kept}
        awaited = [each for each in RANKS[: -self.families - 1 : -1] if each not in kept]
        awaited.sort(key=lambda each: each not in map(rank, turned))
        for nth, each in enumerate(awaited, found):
            x, y = self.hook(nth)
            for index, card in enumerate(each + suit for suit in SUITS):
                across, down = photo.stand(index)
                look = member(card, photo.member)
                alpha = 1 if card in turned else MISSING if turned and nth == found else PALE
                layout.add(f"awaited/{card}", look, x + across, y + down, 3, alpha=alpha)
