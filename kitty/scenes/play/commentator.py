"""What the cat says about a move: what happened, that it was a good one, and how the game stands."""

from typing import Any

from kitty.core.game import DEALER, Event, Sight
from kitty.core.match import AnyMatch
from kitty.core.result import Result
from kitty.core.text import Text, text
from kitty.scenes.play.chatter import Chatter
from kitty.scenes.play.goes import goer
from kitty.tables.seats import name_of
from kitty.teaching.lookup import talk_of

GOOD_MOVE = (
    text("Well spotted!"),
    text("What a clever move!"),
    text("Good thinking!"),
    text("I like that move!"),
)
GOOD_NEWS = (text("Hooray!"), text("That's good!"), text("Lovely!"), text("There you go!"))
BAD_NEWS = (text("Oh dear!"), text("Never mind!"), text("Oops!"))
LEVEL = (text("You are level!"), text("It's very close!"))
BETWEEN_NEWS, BETWEEN_SCORES = 8, 20
"""Moves."""
READ_OUT = 4
"""With more seats than this, a list of scores is too long to follow."""


def scores_of(match: AnyMatch, result: Result) -> list[Text | int]:
    """Each seat by name, with its score. Partners have one between them."""
    game, scores = match.game, result.shown_scores
    sides = {game.side_of(seat): seat for seat in reversed(game.seats)}.values()
    if not scores or not any(scores) or not 1 < len(sides) <= READ_OUT:
        return []
    return [said for seat in sorted(sides) for said in (name_of(match.players[seat]), scores[seat])]


def final_score(result: Result) -> Text | None:
    """Of two sides, the winner's first."""
    scores, winner = result.shown_scores, result.leader
    if not scores or len(scores) != 2 or winner is None:
        return None
    return text("{won} against {lost}.", won=scores[winner], lost=scores[1 - winner])


class Commentator:
    def __init__(self, chatter: Chatter, match: AnyMatch) -> None:
        self._chatter, self._match = chatter, match
        self.talk = talk_of(match.game.setup.game)
        self._told = match.standing
        self._news_at = self._scores_at = len(match.log)

    def comment(self, before: Sight[Any] | None) -> None:
        """On the last move, one thing at most. `before` is the sight of the person who chose it."""
        match = self._match
        if not match.result:
            news = match.news(None)
            _ = self._praise(before) or self._standing() or self._remark(news) or self._fortune(news)

    def _praise(self, before: Sight[Any] | None) -> bool:
        match = self._match
        if before is None or len(before.moves) == 1 or not match.game.has_choices:
            return False
        is_good = self.talk.merit_of(match.game, before, match.log[-1].move) is not None
        return is_good and self._chatter.vary(GOOD_MOVE, silences=5)

    def _remark(self, news: list[Event]) -> bool:
        for event in reversed(news):
            name = text("Kitty") if event.seat == DEALER else name_of(goer(self._match, event.seat, True))
            remark = self.talk.remarks.get(event.name)
            if ways := remark and remark(event, name):
                return self._chatter.vary(ways, silences=max(1, 3 - len(ways)))
        return False

    def _standing(self) -> bool:
        match = self._match
        now, moves = match.standing, len(match.log)
        is_settled = match.turn != (DEALER,) and match.log[-1].seat not in match.turn[:1]
        if len(match.players) == 1 or not is_settled or moves - self._news_at < BETWEEN_NEWS:
            return False
        is_told = False
        if (now.winners, now.shared) != (self._told.winners, self._told.shared) and now.winners:
            name = name_of(goer(match, now.winners[0], True))
            ahead = text("{name} is in front!", name=name), text("{name} takes the lead!", name=name)
            is_told = self._chatter.vary(LEVEL if now.shared else ahead)
        elif now.scores != self._told.scores and moves - self._scores_at >= BETWEEN_SCORES:
            scores = scores_of(match, now)
            is_told = bool(scores) and self._chatter.offer(text("Here is the score."), *scores)
            self._scores_at = moves if is_told else self._scores_at
        if is_told:
            self._told, self._news_at = now, moves
        return is_told

    def _fortune(self, news: list[Event]) -> bool:
        """Kitty takes nobody's side against another person."""
        match = self._match
        shifts = [match.game.shift(event) for event in news]
        gained, lost = (
            any(match.players[seat].is_human for shift in shifts for seat in shift[side]) for side in (0, 1)
        )
        return gained != lost and self._chatter.vary(GOOD_NEWS if gained else BAD_NEWS, silences=4)
