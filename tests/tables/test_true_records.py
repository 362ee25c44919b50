"""A feat, a win and a word of praise are for what the player did."""

from dataclasses import replace

import pytest

from kitty.core.match import Match
from kitty.core.setup import Setup, seated
from kitty.games.catalogue import new_game
from kitty.games.counters.own_holes import BARE, Own
from kitty.tables.description import description_of
from kitty.tables.table import table_for
from kitty.ui.words import say
from tests.games.counters.test_flicking_games import EAST, slide_by
from tests.playing import changed, let_deal, play, rules


def has_feat(match, seat=0):
    return description_of(match.game.setup.game).feat.is_done(match.game, match.sight(seat), seat)


def verdict(match):
    return say(table_for(match.game).verdict(match.sight(0)), "en")


def helped(game_id, steps, **options):
    first, second = seated("human", "human")
    return Match(new_game(Setup(game_id, (replace(first, head_start=steps), second), options)), 1)


@pytest.mark.parametrize(
    ("holes", "is_won"), [((True, True), True), ((False, True), False), ((True, False), False)]
)
def test_golf_alone_is_won_only_by_touching_every_figurine(holes, is_won):
    match = Match(rules("golf", "human", Own(None, (BARE, BARE)).packed(), course="ours"), 1)
    for is_touched in holes:
        for millimetres in [*[3] * 11, 300 if is_touched else 3]:
            slide_by(match, 0, EAST, millimetres)
        let_deal(match)
    assert (match.result.winners, match.result.scores) == ((0,) * is_won, (24,))
    assert (has_feat(match), "You did it" in verdict(match)) == (is_won, is_won)


@pytest.mark.parametrize(("found", "words"), [(3, "golden pairs"), (4, "most pairs")])
def test_golden_pairs_are_not_praised_as_found(found, words):
    match = helped("mini-memo", 1, pairs="6")
    let_deal(match)
    faces = match.state.faces
    pairs = [(place, faces.index(faces[place][0] + "p")) for place in range(6)]
    for nth, pair in enumerate(pairs):
        for places in [(pair[0], pairs[-1][1])] * (nth == found) + [pair]:
            for place in places:
                play(match, "turn", place)
            let_deal(match)
    assert match.result.winners == (0,)
    assert words in verdict(match)


@pytest.mark.parametrize(("steps", "is_done"), [(0, True), (3, False)])
def test_counters_that_were_given_make_no_feat(steps, is_done):
    match = changed(helped("vise-juste", steps), purses=(18, 6), throws=10)
    assert has_feat(match) == is_done
