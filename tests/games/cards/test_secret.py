from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from kitty.core import saves
from kitty.core.game import DEALER
from kitty.core.match import IllegalMove, Match, Position
from kitty.games.catalogue import open_game
from kitty.players import computer
from kitty.players.simulation import play_on, simulate
from tests.playing import changed, finish, let_deal, new_match, play, rules

LIVE, IN_TURNS = "human,hard,hard,hard", "human,human,hard,hard"
KINGS, MIXED = ("KS", "KH", "KC", "KD"), ("7S", "8S", "9S", "TS")


def under_way(seats, four=None, **shown):
    match = new_match("secret", seats)
    let_deal(match)
    for gesture in ("wink", "yawn", "wave", "kiss")[: len(match.game.teams)]:
        play(match, "sign", gesture)
    let_deal(match)
    hands = tuple(KINGS if seat == four else MIXED for seat in match.game.seats)
    return changed(match, hands=hands, shown=replace(match.state.shown, **shown))


def swap(match):
    play(match, *match.moves(match.turn[0])[0])


def test_a_computer_completes_an_odd_table_and_eight_use_two_packs():
    game = rules("secret", "human,human,human,human,human,human,human")
    assert (game.setup.players[7].kind, len(set(game.pack))) == ("medium", 64)
    assert len({player.animal for player in game.setup.players}) == 8


def test_it_is_live_only_for_one_person():
    assert (rules("secret", LIVE).real_time, rules("secret", IN_TURNS).real_time) == (True, False)


def test_only_partners_know_their_sign():
    match = under_way(LIVE)
    assert [match.sight(seat).view.sign for seat in (0, 1, 2, 3, None)] == [
        "wink",
        "yawn",
        "wink",
        "yawn",
        None,
    ]


@pytest.mark.parametrize(
    ("four", "call", "scores"),
    [
        (3, ("kitty",), (2, 0, 0)),
        (0, ("kitty",), (0, 2, 2)),
        (1, ("counter", 1), (2, 0, 0)),
        (4, ("counter", 1), (2, 0, 0)),
        (2, ("counter", 1), (0, 2, 0)),
    ],
)
def test_calls(four, call, scores):
    match = under_way(6, four)
    match.play(0, call)
    assert (match.state.shown.scores, match.moves(DEALER)) == (scores, [("deal",)])


def test_teams_level_at_ten_play_on():
    level, ahead = under_way(6, scores=(0, 8, 8)), under_way(6, scores=(0, 8, 6))
    for match in (level, ahead):
        match.play(0, ("kitty",))
    assert (level.result, ahead.result.winners, ahead.result.shared) == (None, (1, 4), False)


def test_the_thirtieth_deal_is_the_last():
    match = under_way(4, deals=30)
    match.play(0, ("kitty",))
    assert match.result.winners == (1, 3)


def test_a_live_row_lasts_twenty_seconds_or_until_all_are_done():
    match = under_way(LIVE)
    for seat in range(4):
        assert match.game.moment(match.state).seconds == 20
        match.play(seat, ("done",))
    assert match.turn == (DEALER,)


def test_the_stock_is_remade_three_times_and_then_nobody_scores():
    match = under_way(LIVE)
    while not match.state.shown.over:
        match.deal()
    assert (match.state.shown.rows, match.state.shown.scores) == (16, (0, 0))


def test_a_turn_is_a_call_or_up_to_four_swaps_and_a_gesture():
    match = under_way(IN_TURNS)
    swap(match)
    with pytest.raises(IllegalMove, match="before you swap"):
        play(match, "kitty")
    for _ in range(3):
        swap(match)
    assert {move[0] for move in match.moves(0)} == {"gesture", "done"}
    play(match, "gesture", "kiss")
    assert (match.turn, match.sight(None).view.shown.gestures[0]) == ((1,), "kiss")


@pytest.mark.parametrize(("busy_rounds", "turns"), [(0, 4), (1, 8), (3, 12)])
def test_the_row_changes_after_a_quiet_round_or_three(busy_rounds, turns):
    match, taken = under_way(IN_TURNS), 0
    while match.turn != (DEALER,):
        if taken % 4 == 0 and taken // 4 < busy_rounds:
            swap(match)
        play(match, "done")
        taken += 1
    assert taken == turns


def test_a_computer_signs_its_four_and_answers_only_the_agreed_sign():
    match = under_way(LIVE, four=1)
    assert computer.react(match, 1, "hard")[1] == ("gesture", "yawn")
    match.play(0, ("gesture", "kiss"))
    assert computer.react(match, 2, "hard")[1] != ("kitty",)
    match.play(0, ("gesture", "wink"))
    assert computer.react(match, 2, "hard")[1] == ("kitty",)


def test_a_rival_who_insists_is_countered_even_on_a_bluff():
    match = under_way(LIVE)
    for _ in range(4):
        assert computer.react(match, 1, "hard")[1][0] != "counter"
        match.play(0, ("gesture", "kiss"))
    assert computer.react(match, 1, "hard")[1] == ("counter", 0)


@pytest.mark.parametrize("seats", [IN_TURNS, "human,human,easy,easy,hard,hard"])
def test_the_turn_by_turn_form_is_won_on_points_and_saves(seats):
    match = new_match("secret", seats)
    assert max(finish(match).scores) >= 10
    assert saves.load(saves.dump(match), open_game).log == match.log


def test_in_turns_a_computer_decides_the_same_whatever_is_hidden():
    match = new_match("secret", IN_TURNS)
    for _ in islice(play_on(match), 150):
        for seat in set(match.turn) - {DEALER}:
            real = changed(match)
            other = Match(match.game, match.seed, Position(match.game.imagine(real.sight(seat), Random(1))))
            assert other.state != real.state
            assert other.sight(seat) == real.sight(seat)
            assert computer.choose(other, seat, "hard") == computer.choose(real, seat, "hard")


def test_hard_partners_beat_easy_ones():
    assert simulate(rules("secret", "easy,hard,easy,hard"), 10, seed=1).wins[1] >= 8
