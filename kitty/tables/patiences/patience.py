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
from kitty.tables.plan import Plan
from kitty.tables.scenery import lay_scenery
from kitty.tables.seats import portrait
from kitty.tables.table import Table
from kitty.ui import theme
from kitty.ui.layout import Layout, Point, Press, Spot, spread
from kitty.ui.looks import Look, Panel, group
from kitty.ui.shapes import dial
from kitty.ui.show import Show

MIDDLE = 752
SIDE = 118
PLAN = Plan("patiences/patience")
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
    return PLAN.look("luck", dial=lambda size: dial(share, size, 7, theme.GREEN))


def plaque(*rows: tuple[Look, Text]) -> Look:
    """A picture and a few words on each line."""
    board, step = PLAN.look("plaque"), PLAN["line"].height
    assert isinstance(board, Panel)
    lines = zip(rows, spread(len(rows), 0, step), strict=True)
    return group(
        replace(board, height=board.height + step * (len(rows) - 1)),
        *((PLAN.look("line", sign=sign, words=words), 0, y) for (sign, words), y in lines),
    )


def how_near(player: Player, done: int, goal: int) -> Look:
    """A road to the cup, and how far along it someone came."""
    own = PLAN.over("near", (0, 0))
    road, walker = own["near/road"], own["walker"]
    far = max(road.height, road.width * min(1.0, done / goal))
    return group(
        own.look("near"),
        *own.parts("near/", "near"),
        (Panel(far, road.height, theme.GREEN, road.height), (far - road.width) / 2, road.y),
        (portrait(player, 0, walker.width), walker.x + far, walker.y),
        (own.look("count", count=f"{done}/{goal}"), *own["count"].at),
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
            cascade(show, [spot.at for spot in PLAN.row("cascade", 4)])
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
        odds = PLAN.look("sure") if self.is_winnable else _luck(chance)
        rows = (odds, words), (PLAN.look("wins"), record_words(self.record))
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
