"""The coach: the moves on which a finished game turned, and the best one that was played.

A quick search of every move names suspects, and a longer one looks at each again.
"""

from collections.abc import Generator, Sequence
from functools import partial
from math import tanh
from typing import Any, NamedTuple

from kitty.core.game import AnyGame, Move, Seat
from kitty.core.match import AnyMatch
from kitty.players.analysis import Clock, Line, budget_of, choice_for, survey_of, what_follows
from kitty.players.search import DECIDED, Search
from kitty.players.thinker import Question

MOST_POINTS, MOST_SUSPECTS, MOST_PRAISED = 3, 7, 3
SCAN, SECOND_LOOK = 1.5, 0.4
"""Of the budget of `hard`: for the whole game, and for one move."""
TURNING = 0.08
"""The share of the points that a mistake must cost. One made when all was decided turns nothing."""
SPREAD = 4
"""The lead, in mistakes, at which a side expects 88% of the points."""
NEARLY_BEST, FAR_BEHIND = 0.2, 2
"""In mistakes."""


class Turn(NamedTuple):
    at: int
    """In the match's log."""
    state: Any
    move: Move


class Weighed(NamedTuple):
    """Scores, in mistakes."""

    best: float
    played: float
    before: float
    """At a glance, before the move."""

    @property
    def cost(self) -> float:
        return chances(self.best) - chances(self.played)

    @property
    def is_mistake(self) -> bool:
        return self.best - self.played >= 1 and self.cost >= TURNING

    @property
    def deserves_praise(self) -> bool:
        """Far behind, every move is about as good as the best, so it must also win something back."""
        return self.best - self.played < NEARLY_BEST and self.played > min(-FAR_BEHIND, self.before + 1)

    @property
    def is_missed_chance(self) -> bool:
        """Whether the move gave less away than it left untaken."""
        return self.before - self.played < min(1, self.best - self.before)


class Point(NamedTuple):
    turn: Turn
    weighed: Weighed
    good: tuple[Move, ...]
    """The best first."""
    follows: Line


def chances(score: float) -> float:
    return (1 + tanh(score / SPREAD)) / 2


def weigh(
    game: AnyGame,
    out_of_time: Clock,
    turn: Turn,
    positions: int,
    margin: float = 0,
    against: Sequence[Move] = (),
) -> tuple[Weighed, tuple[Move, ...], int] | None:
    """With the moves within `margin` of the best, and the number of choices. None where there was no choice.

    Weighed only `against` a few others, a move is seen much further.
    """
    tree, placing, choices, earlier = survey_of(game, turn.state)
    played = choice_for(choices, turn.move)
    if len(choices) < 2 or played is None:
        return None
    if against:
        choices = [choice for choice in choices if choice is played or choice.move in against]
    within = round(margin * tree.mistake)
    scores = Search(tree, positions, out_of_time, earlier).rank(choices, within, played)
    top = max(scores.values())
    # One forced win is as good as another.
    good = tuple(choice.move for choice, score in scores.items() if score >= min(top - within, DECIDED))
    weighed = Weighed(*(score / tree.mistake for score in (top, scores[played], tree.judge(placing))))
    return weighed, good, len(choices)


def scan(game: AnyGame, out_of_time: Clock, turns: Sequence[Turn]) -> list[tuple[int, Weighed]]:
    positions = round(SCAN * budget_of(game) / max(len(turns), 10))
    found = (weigh(game, out_of_time, turn, positions) for turn in turns)
    return [(number, each[0]) for number, each in enumerate(found) if each]


def look_again(game: AnyGame, out_of_time: Clock, turn: Turn, hopes_for_praise: bool = False) -> Point | None:
    """None unless the move is the mistake, or the good move, that it was taken for."""
    positions = round(SECOND_LOOK * budget_of(game) / 2)
    found = weigh(game, out_of_time, turn, positions, margin=0.5)
    assert found is not None
    weighed, good, choices = found
    is_praised = weighed.deserves_praise and len(good) < choices
    if not (is_praised if hopes_for_praise else weighed.is_mistake):
        return None
    if not hopes_for_praise:
        further = weigh(game, out_of_time, turn, positions, against=good[:1])
        if not (further and further[0].is_mistake):
            return None
    return Point(
        turn,
        weighed,
        good,
        what_follows(game, out_of_time, turn.state, turn.move, is_praise=hopes_for_praise),
    )


class Coach:
    """It searches nothing itself: whoever holds it has each `question` answered, wherever that suits."""

    def __init__(self, turns: Sequence[Turn]) -> None:
        """`turns` are one player's."""
        self.points: list[Point] = []
        """They only grow, the costliest first."""
        self.best: Point | None = None
        self._questions = self._review(turns)
        self.question: Question | None = next(self._questions)

    def hear(self, answer: Any) -> None:
        try:
            self.question = self._questions.send(answer)
        except StopIteration:
            self.question = None

    def _review(self, turns: Sequence[Turn]) -> Generator[Question, Any, None]:
        scanned: list[tuple[int, Weighed]] = yield partial(scan, turns=turns)
        # A loss too deep for the quick search shows a move later, as a fall in the best score.
        later = [weighed.best for _, weighed in scanned[1:]] + [weighed.played for _, weighed in scanned[-1:]]
        suspects = [
            (max(weighed.cost, 0.8 * (chances(weighed.best) - chances(then))), number)
            for (number, weighed), then in zip(scanned, later, strict=True)
        ]
        for suspicion, number in sorted(suspects, reverse=True)[:MOST_SUSPECTS]:
            if suspicion < TURNING / 2 or len(self.points) == MOST_POINTS:
                break
            if point := (yield partial(look_again, turn=turns[number])):
                self.points.append(point)
        merits = [
            (chances(weighed.played) - chances(weighed.before), number)
            for number, weighed in scanned
            if weighed.deserves_praise
        ]
        for _, number in sorted(merits, reverse=True)[:MOST_PRAISED]:
            self.best = yield partial(look_again, turn=turns[number], hopes_for_praise=True)
            if self.best:
                break


def turns_of(match: AnyMatch, seat: Seat) -> list[Turn]:
    return [
        Turn(index, match.position_at(index).state, line.move)
        for index, line in enumerate(match.log)
        if line.seat == seat
    ]
