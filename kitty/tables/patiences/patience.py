"""What the patience tables share: the scenery, the stock, the true chance and the player's record."""

import json
from abc import abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cache
from typing import Any, ClassVar

from kitty.core.assets import ASSETS
from kitty.core.cards import Card
from kitty.core.game import Event, Move, Sight
from kitty.core.setup import Player, Suggestion
from kitty.core.text import Text, text
from kitty.family.records import Record
from kitty.games.glow import has_glow
from kitty.games.patiences.patience import DEAL, TURN, Patience, Shown, View
from kitty.tables.description import Sequel
from kitty.tables.feats import Feat, has_won
from kitty.tables.pack import card_id, fly, lay_pile, sit_back
from kitty.tables.patiences.breeze import breeze
from kitty.tables.patiences.cascade import cascade
from kitty.tables.scenery import lay_scenery
from kitty.tables.seats import portrait
from kitty.tables.table import Table
from kitty.ui import theme
from kitty.ui.layout import Layout, Point, Press, Spot, spread
from kitty.ui.lettering import Label, number
from kitty.ui.looks import Art, Look, Panel, Part, disc, group
from kitty.ui.shapes import dial
from kitty.ui.show import Show

MIDDLE = 752
SIDE = 118
SIGN = 52
TRACK = 520
WINNABLE = text("You can ask for a deal that can come out. Those wins are counted apart.")


@cache
def chance_of(game_id: str) -> float:
    """With careful play, from `tools/make/patience_odds.py`."""
    return float(json.loads((ASSETS / "patience-odds.json").read_text(encoding="utf-8"))[game_id]["chance"])


def chance_words(chance: float) -> Text:
    if chance < 0.02:
        return text("Comes out {n} times in 1,000", n=round(chance * 1000))
    return text("Comes out {n} times in 100", n=round(chance * 100))


def record_words(record: Record) -> Text:
    if not record.played:
        return text("Your first try!")
    return text("Your wins: {won} out of {played}", won=record.won, played=record.played)


def _luck(share: float) -> Look:
    """The luck that it takes, as a ring round a clover."""
    ring = disc(SIGN, theme.WHITE, theme.SAND, 7)
    return group(ring, dial(share, SIGN, 7, theme.GREEN), Art("props/four-leaf-clover", SIGN * 0.6))


def plaque(*rows: tuple[Look, Text]) -> Look:
    """A picture and a few words on each line."""
    parts: list[Part] = []
    for (sign, words), y in zip(rows, spread(len(rows), 0, 72), strict=True):
        parts += [(sign, -68, y), (Label(words, 18, width=134, height=68), 30, y)]
    return group(Panel(204, 72 * len(rows) + 12, theme.CREAM, 22, shadow=True), *parts)


def how_near(player: Player, done: int, goal: int) -> Look:
    """A road to the cup, and how far along it someone came."""
    far = max(36.0, TRACK * min(1.0, done / goal))
    return group(
        Panel(TRACK + 220, 96, None),
        (Panel(TRACK, 36, theme.SAND, 18), 0, 16),
        (Panel(far, 36, theme.GREEN, 18), (far - TRACK) / 2, 16),
        (Art("prizes/cup", 70), TRACK / 2 + 56, 4),
        (portrait(player, 0, 76), far - TRACK / 2 - 20, 6),
        (number(f"{done}/{goal}", 30), -TRACK / 2 - 62, 16),
    )


class PatienceTable(Table[Patience[Any], View[Shown]]):
    plays_for_me = True
    scenery: ClassVar[str]
    is_tossed: ClassVar[bool] = True
    """Whether the wind that ends a lost game takes the face-up cards, or else those still face down."""
    stock: ClassVar[Spot] = Spot(MIDDLE, 600, 120, 168)
    record_at: ClassVar[Point] = (SIDE, 184)
    won_by = text("All the cards are where they should be!")
    feat = Feat(
        text("Win with any deal."),
        lambda game, sight, seat: has_won(sight, seat) and game.setup.options.get(DEAL.name) != "winnable",
    )

    @classmethod
    def suggestions(cls, players: Sequence[Player]) -> Mapping[str, Suggestion]:
        why = text("I'll pick cards that you can win with!")
        return {DEAL.name: Suggestion("winnable", why)} if WINNABLE in cls.page.rules else {}

    def sequel(self, sight: Sight[View[Shown]]) -> Sequel | None:
        if DEAL in self.game.options and not self.is_winnable and not has_won(sight, 0):
            return Sequel(text("Try one that can be won!"), "star", {DEAL.name: "winnable"})
        return None

    @abstractmethod
    def lay_cards(self, layout: Layout, sight: Sight[View[Shown]]) -> None: ...

    @abstractmethod
    def progress(self, view: View[Shown]) -> tuple[int, int]:
        """How much has been done, out of what would win."""

    def prompt(self, sight: Sight[View[Shown]]) -> Text:
        """For a game without the glow. With it, each patience says what to do."""
        return text("Look carefully. What can you play?")

    def keepsake(self, sight: Sight[View[Shown]]) -> Look | None:
        return how_near(self.players[0], *self.progress(sight.view))

    def finale(self, show: Show, sight: Sight[View[Shown]]) -> None:
        """What follows each patience's own part, which after a loss shows what was missing."""
        if has_won(sight, 0):
            cascade(show, [(x, 300) for x in spread(4, MIDDLE, 200)])
        else:
            breeze(show, show.ids("card/" if self.is_tossed else "place/"))

    @property
    def is_winnable(self) -> bool:
        return self.game.setup.options.get(DEAL.name) == "winnable"

    def record_name(self) -> str:
        return self.game.setup.game + "/winnable" * self.is_winnable

    def lay(self, layout: Layout, sight: Sight[View[Shown]]) -> None:
        lay_scenery(layout, self.scenery)
        chance = 1.0 if self.is_winnable else chance_of(self.game.setup.game)
        words = text("You can win with these cards!") if self.is_winnable else chance_words(chance)
        odds = Art("icons/star", SIGN, theme.GREEN) if self.is_winnable else _luck(chance)
        rows = (odds, words), (Art("prizes/cup", 44), record_words(self.record))
        if self.shows_sums:
            layout.add("record", self.record_board(*rows), *self.record_at)
        self.lay_cards(layout, sight)
        if sight.moves and not has_glow(self.game.setup):
            self._put_out_the_glow(layout, sight)

    def record_board(self, *rows: tuple[Look, Text]) -> Look:
        return plaque(*rows)

    def _put_out_the_glow(self, layout: Layout, sight: Sight[View[Shown]]) -> None:
        """Every card answers the pointer and the keys alike, so that nothing tells which can be played."""
        presses = {each.id: replace(each, glow=False) for each in layout.gestures if isinstance(each, Press)}
        for id, sprite in layout.sprites.items():
            if sprite.loose and id not in presses and (move := self.attempt(sight, id, None)):
                presses[id] = Press(id, move, glow=False, throw=True)
        layout.gestures[:] = sorted(presses.values(), key=lambda press: layout.sprites[press.id].at)

    def shade(self, layout: Layout, ids: Iterable[str]) -> None:
        """While some of these cards can be played, the others sit back."""
        offered, ids = {gesture.id for gesture in layout.gestures}, list(ids)
        if has_glow(self.game.setup) and offered.intersection(ids):
            for id in ids:
                if id not in offered:
                    sit_back(layout, id, 0)

    def draw(self, id: str) -> Press:
        """The gesture that turns the stock."""
        return Press(id, TURN, throw=True)

    def lay_stock(self, layout: Layout, sight: Sight[View[Shown]], count: int | None = None) -> None:
        top = lay_pile(
            layout, "stock", sight.view.stock if count is None else count, *self.stock.at, self.stock.width
        )
        if TURN in sight.moves:
            layout.offer(self.draw(top or "stock/slot"))
        elif top:
            layout.sprites[top] = layout.sprites[top]._replace(loose=True)

    def attempt(self, sight: Sight[View[Shown]], id: str, point: Point | None) -> Move | None:
        return TURN if id.startswith("stock/") else ("touch", id)

    def perform(self, show: Show, event: Event, before: View[Shown], after: View[Shown]) -> None:
        """The shuffle. Each patience scripts the other events."""
        show.sound("shuffle")
        show.wobble("stock/top", 0.7)
        show.settle(*(id for id in show.final if id.startswith("place/")), origin=self.stock.at, gap=0.025)

    def turn_up(self, show: Show, cards: Sequence[Card], pile: str = "stock") -> None:
        """The first card is the one that the hand took off the pile."""
        top = show.sprite(f"{pile}/top")
        show.become(f"{pile}/top", card_id(cards[0]))
        show.settle(*(id for id in show.final if id.startswith(f"{pile}/")), seconds=0.01, wait=False)
        for card in cards:
            fly(show, card_id(card), top.at if top else self.stock.at, self.stock.width, wait=False)
            show.wait(0.12)
