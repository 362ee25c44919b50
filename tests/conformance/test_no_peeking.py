"""Nothing that a seat is given tells it what its view hides, after any move of anyone, the dealer included.

The view says what a seat may know. Each move is played again in worlds that look the same from that seat, and
all else that the seat is given must be the same too. The leaks at the end show that this check can fail.
"""

from collections import defaultdict
from contextlib import suppress
from dataclasses import fields, is_dataclass, replace
from random import Random

import pytest

from kitty.core.cards import FACE_DOWN, rank
from kitty.core.game import DEALER, Event, OpenGame
from kitty.core.match import IllegalMove, Match, Position
from kitty.core.result import best
from kitty.core.text import text
from kitty.games.cards.corsican_war import CorsicanWar
from kitty.games.cards.old_bachelor import OldBachelor
from kitty.games.cards.polignac import Polignac, cost
from kitty.games.cards.secret import Secret
from kitty.games.cards.war import War
from kitty.games.catalogue import GAMES
from kitty.games.counters.mini_memo import MiniMemo
from kitty.games.patiences.eight_hearts import EightHearts
from kitty.players import computer
from tests.playing import rules

WITH_SECRETS = [entry for entry in GAMES.values() if not issubclass(entry.rules, OpenGame)]
TABLES = sorted(
    {
        (entry.id, ",".join([kind] * seats))
        for entry in WITH_SECRETS
        for kind, seats in (("human", entry.min_players), ("random", entry.max_players))
    }
)


class Leak(AssertionError):
    pass


def parts(value):
    if is_dataclass(value):
        return [getattr(value, field.name) for field in fields(value)]
    return value if isinstance(value, tuple | list) else ()


def words(value):
    """The cards, pictures and signs that it names."""
    return {value} if isinstance(value, str) else set().union(*map(words, parts(value)))


def renamed(value, names):
    if isinstance(value, str):
        return names.get(value, value)
    if not parts(value):
        return value
    new = [renamed(part, names) for part in parts(value)]
    return tuple(new) if type(value) is tuple else type(value)(*new)


def mix_ups(unseen, rng):
    """All of them shuffled; and only two swapped, which is likelier to leave what shows as it was."""
    kinds = defaultdict(list)
    for word in sorted(unseen):
        kinds[len(word)].append(word)
    for alike in (each for each in kinds.values() if len(each) > 1):
        yield dict(zip(alike, rng.sample(alike, len(alike)), strict=True))
        one, other = rng.sample(alike, 2)
        yield {one: other, other: one}


def given(match, seat, move):
    """As text, since a result's reason is left out of its equality."""
    game = match.game
    moment = game.moment(match.state).seconds if game.real_time else None
    return repr(
        (match.sight(seat), match.news(seat), match.refusal(seat, move), game.countdown(match.state), moment)
    )


def check_move(game, state, line, rng):
    """Gives the number of other worlds that the move was compared with."""
    mover, move, luck, _ = line
    compared = 0

    def played(state, move, luck):
        match = Match(game, 1, Position(state))
        match.play(mover, move, luck)
        return match

    real = played(state, move, luck)
    for seat in (None, *game.seats):
        sight = real.sight(seat)
        views = game.view(state, seat), sight.view
        unseen = words((state, real.state, luck)) - words(views) - {"", FACE_DOWN}
        if named := unseen & words([(event.args, event.secret) for event in sight.events]):
            raise Leak(f"{move} by {mover} names {sorted(named)} to {seat}")
        imagined = game.imagine(sight, rng)
        if given(Match(game, 1, Position(imagined)), seat, move) != given(
            Match(game, 1, real.position), seat, move
        ):
            raise Leak(f"after {move} by {mover}, {seat} can tell {imagined} from {real.state}")
        worlds = [(game.imagine(Match(game, 1, Position(state)).sight(seat), rng), move, luck)]
        worlds += [renamed((state, move, luck), names) for names in mix_ups(unseen, rng)]
        for world in worlds:
            with suppress(IllegalMove):
                other = played(*world)
                if other.state != real.state and (game.view(world[0], seat), other.sight(seat).view) == views:
                    compared += 1
                    if given(other, seat, move) != given(real, seat, move):
                        raise Leak(f"by {move} of {mover}, {seat} can tell {other.state} from {real.state}")
    return compared


def play_at_random(game, seed, most=200):
    match = Match(game, seed)
    while match.turn and len(match.log) < most:
        rng = match.rng(DEALER)
        seat = rng.choice(match.turn)
        match.play(seat, rng.choice(match.moves(seat)))
        yield match


def check_game(game, seed, sample=None):
    """With a `sample`, only the first and the last so many of each kind of move."""
    kinds = defaultdict(list)
    for match in play_at_random(game, seed):
        kinds[tuple(event.name for event in match.news(None))].append((match.previous_state, match.log[-1]))
    rng = Random(seed)
    chosen = (
        step for all in kinds.values() for step in (all[:sample] + all[sample:][-sample:] if sample else all)
    )
    return sum(check_move(game, state, line, rng) for state, line in chosen)


@pytest.mark.parametrize(("game_id", "seats"), TABLES)
@pytest.mark.parametrize(("games", "sample"), [(1, 3), pytest.param(2, None, marks=pytest.mark.full)])
def test_no_seat_can_tell_what_is_hidden_from_it(game_id, seats, games, sample):
    assert sum(check_game(rules(game_id, seats), seed, sample) for seed in range(games)) > 0


@pytest.mark.parametrize("game_id", [entry.id for entry in WITH_SECRETS if entry.family == "magic"])
def test_nor_can_the_audience_of_a_lesson(game_id):
    seats = ",".join(["human"] * GAMES[game_id].min_players)
    assert check_game(rules(game_id, seats, mode="learn"), 1, 2) > 0


@pytest.mark.parametrize("game_id", [entry.id for entry in WITH_SECRETS])
def test_a_computer_decides_the_same_whatever_is_hidden(game_id):
    game, decided = rules(game_id), 0
    decide = computer.react if game.real_time else lambda *asked: computer.choose(*asked, effort=0.02)
    for match in play_at_random(game, 1, 12):
        for seat in set(match.turn) - {DEALER}:
            worlds = match.state, game.imagine(match.sight(seat), Random(7))
            for level in ("random", "easy", "medium", "hard"):
                real, other = (decide(Match(game, 1, Position(state)), seat, level) for state in worlds)
                assert real == other
                decided += 1
    assert decided


class DealerShowsThePack(Polignac):
    def apply(self, state, seat, move, luck):
        state, events = super().apply(state, seat, move, luck)
        return state, [event._replace(args=luck) for event in events] if luck else events


class DealerCountsTheJacks(Polignac):
    def apply(self, state, seat, move, luck):
        state, events = super().apply(state, seat, move, luck)
        return state, [*events, *[Event("hmm", args=tuple(map(cost, state.hands)))] * bool(luck)]


class FlipHintsAtTheNextCard(War):
    def apply(self, state, seat, move, luck):
        state, events = super().apply(state, seat, move, luck)
        is_high = move == ("flip",) and any(rank(card) in "JQKA" for card in state.piles[seat][:1])
        return state, [*events, *[Event("shiver", seat)] * is_high]


class SecretGoesToEveryone(OldBachelor):
    def apply(self, state, seat, move, luck):
        state, events = super().apply(state, seat, move, luck)
        return state, [event._replace(seen_by=tuple(self.seats)) for event in events]


class SignIsAgreedAloud(Secret):
    def apply(self, state, seat, move, luck):
        state, events = super().apply(state, seat, move, luck)
        return state, [event._replace(args=event.secret) if event.secret else event for event in events]


class ViewCountsTheAces(War):
    def view(self, state, seat):
        aces = tuple(sum(rank(card) == "A" for card in pile) for pile in state.piles)
        return replace(super().view(state, seat), wins=aces)


class MovesComeInOrderOfPicture(MiniMemo):
    def moves(self, state, seat):
        return sorted(super().moves(state, seat), key=lambda move: state.faces[move[1]] if move[1:] else "")


class TurnListsTheBestPileFirst(CorsicanWar):
    def turn(self, state):
        return tuple(sorted(super().turn(state), key=lambda seat: state.piles[seat]))


class ResultNamesACardLeft(EightHearts):
    def result(self, state):
        result = super().result(state)
        return result and replace(result, reason=text("{card}", card=state.stock[0]))


class LeaderGoesByTheHands(Polignac):
    def standing(self, state):
        return best([cost(hand) for hand in state.hands], lowest=True)


@pytest.mark.parametrize(
    ("game_id", "seats", "leaky"),
    [
        ("polignac", 3, DealerShowsThePack),
        ("polignac", 3, DealerCountsTheJacks),
        ("war", 2, FlipHintsAtTheNextCard),
        ("old-bachelor", 3, SecretGoesToEveryone),
        ("secret", 4, SignIsAgreedAloud),
        ("war", 2, ViewCountsTheAces),
        ("mini-memo", 2, MovesComeInOrderOfPicture),
        ("corsican-war", 2, TurnListsTheBestPileFirst),
        ("eight-hearts", 1, ResultNamesACardLeft),
        ("polignac", 3, LeaderGoesByTheHands),
    ],
)
def test_a_planted_leak_is_found(game_id, seats, leaky):
    with pytest.raises(Leak):
        check_game(leaky(rules(game_id, seats).setup), 0, 3)
