"""What Kitty can say about one game while it is played."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any

from kitty.core.game import AnyGame, Event, Move, OpenGame, Sight
from kitty.core.text import Text, text

Remark = Callable[[Event, Text], Sequence[Text]]
"""Given an event and the name of its seat, the ways to put it. Kitty takes them in turn, with silence."""


@dataclass(frozen=True)
class Talk:
    remarks: Mapping[str, Remark] = field(default_factory=dict)
    """By event."""
    merits: Mapping[str, Callable[[Event], Text | None]] = field(default_factory=dict)
    """What is good about a move that yields this event, the best first."""
    why: Callable[[Any, Any, Move], Text | None] = lambda game, sight, move: None
    """What is good about a move, where no event shows it."""
    forced: Callable[[Any, Any], Text | None] = lambda game, sight: None
    """The rule that narrows the choice in this sight, if one does."""

    def merit_of(self, game: AnyGame, sight: Sight[Any], move: Move) -> Text | None:
        """Only from what the seat can know: a move that rolls a die or turns a card is not tried."""
        assert sight.seat is not None
        seat, rng = sight.seat, Random(0)
        state = game.imagine(sight, rng)
        chance = game.chance(state, seat, move)
        if (chance is None or move not in sight.moves) and not game.reveals(state, seat, move):
            after, events = game.apply(state, seat, move, chance and chance.draw(rng))
            result = game.result(after) if isinstance(game, OpenGame) else None
            if result and seat in result.winners and not result.shared:
                return text("That wins the game!")
            merits = (merit(e) for name, merit in self.merits.items() for e in events if e.name == name)
            if found := next(filter(None, merits), None):
                return found
        return self.why(game, sight, move)


def says(*wordings: Text) -> Remark:
    return lambda event, name: wordings
