"""Finding two cards alike for oneself: one is picked, and then its twin."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from kitty.core.cards import Card
from kitty.core.game import Move
from kitty.core.pending import Pending
from kitty.tables.asking import Asker
from kitty.tables.pack import card_id
from kitty.ui.layout import Layout, Press
from kitty.ui.show import Show

RAISED = 40


class Pairing:
    def __init__(self, table: Asker[Any], move_of: Callable[[Card], Move]) -> None:
        """Two cards are alike if they make the same move."""
        self._table, self._move_of, self._is_wrong = table, move_of, False

    def offer(self, layout: Layout, cards: Iterable[Card]) -> None:
        cards = list(cards)
        picked = self._table.pending.thing if self._table.pending.thing in cards else None
        for card in cards:
            id, move = card_id(card), self._move_of(card)
            if card == picked:
                layout.sprites[id] = layout.sprites[id]._replace(y=layout.sprites[id].y - RAISED)
                layout.offer(Press(id, partial(self._pick, None), glow=False, once=True))
            elif picked and self._move_of(picked) == move:
                layout.offer(Press(id, move, glow=False, throw=True))
            else:
                layout.offer(Press(id, partial(self._pick, card), False, True, towards=(move,)))

    def _pick(self, card: Card | None) -> None:
        self._is_wrong = bool(card and self._table.pending.thing)
        self._table.pending = Pending(thing=card or "")
        if self._is_wrong:
            self._table.miss()

    def respond(self, show: Show) -> None:
        show.sound("boing" if self._is_wrong else "pick")
