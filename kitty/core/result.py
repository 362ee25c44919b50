"""How a game, or a series of games, ended."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from kitty.core.text import Text


@dataclass(frozen=True, slots=True)
class Result:
    winners: tuple[int, ...]
    """Every seat in first place, partners included. Empty for a draw or a lost patience."""
    scores: tuple[int, ...] | None = None
    """Final points or counters by seat, in games that have any."""
    shared: bool = False
    """Whether rivals share the first place."""
    reason: Text | None = field(default=None, compare=False)
    """For an ending that a child might not see coming."""
    out_of: int | None = field(default=None, compare=False)
    """Where scores count losses: how many each seat had to lose."""

    @property
    def leader(self) -> int | None:
        """The seat that is alone in first place."""
        return self.winners[0] if len(self.winners) == 1 else None

    @property
    def shown_scores(self) -> tuple[int, ...] | None:
        """As the players see and hear them. Losses are counted as what is left, so that more is better."""
        if self.scores is None or self.out_of is None:
            return self.scores
        return tuple(max(0, self.out_of - score) for score in self.scores)


NO_LEADER = Result(())


def best(
    scores: Sequence[int],
    *,
    lowest: bool = False,
    points: bool = True,
    sides: Sequence[int] | None = None,
    reason: Text | None = None,
) -> Result:
    """First place for the best score.

    `points` is False when the numbers only rank the seats. `sides` gives each seat's team.
    """
    top = min(scores) if lowest else max(scores)
    winners = tuple(seat for seat, score in enumerate(scores) if score == top)
    rivals = {sides[seat] for seat in winners} if sides else winners
    return Result(winners, tuple(scores) if points else None, len(rivals) > 1, reason)


def leads_by(scores: Sequence[int], seat: int) -> int:
    return scores[seat] - max((score for other, score in enumerate(scores) if other != seat), default=0)


@dataclass(frozen=True, slots=True)
class Series:
    """Several games played as one: `games` of them with scores added up, or the first to `wins`."""

    games: int = 1
    wins: int = 1

    def is_over(self, legs: Sequence[Result], seats: range) -> bool:
        if self.wins == 1:
            return len(legs) >= self.games
        # Drawn games could go on for ever, so a series has a last game too.
        return max(_wins(legs, seats)) >= self.wins or len(legs) > self.wins * len(seats)

    def standing(self, legs: Sequence[Result], seats: range, under_way: Result | None = None) -> Result:
        """A lead in the game `under_way` is not yet a win: it only parts those who have as many."""
        every = [*legs, under_way] if under_way else legs
        if len(every) == 1:
            return every[0]
        if self.wins == 1:
            return best([sum(leg.scores[seat] for leg in every if leg.scores) for seat in seats])
        wins = _wins(legs, seats)
        ranks = [won + so_far for won, so_far in zip(wins, _wins(every, seats), strict=True)]
        return replace(best(ranks), scores=tuple(wins))


def _wins(legs: Sequence[Result], seats: range) -> list[int]:
    return [sum(seat in leg.winners and not leg.shared for leg in legs) for seat in seats]
