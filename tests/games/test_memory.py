import pytest

from kitty.core.cards import FACE_DOWN, by_rank
from kitty.core.game import Event
from kitty.core.match import IllegalMove
from kitty.players.memory import recall
from kitty.players.simulation import simulate
from tests.playing import let_deal, new_match, play, rules


def families(seats):
    """Each family lies together: places 0 to 3, 4 to 7, and so on."""
    match = new_match("families", seats)
    play(match, "deal", luck=by_rank(match.game.faces()))
    for _ in range(seats):
        assert FACE_DOWN not in match.sight(None).view.faces
        play(match, "ready")
    return match


def memo():
    """The twin of the white counter at each place is twelve places on."""
    match = new_match("mini-memo")
    play(match, "deal", luck=match.game.faces())
    return match


def turn(match, *places):
    for place in places:
        play(match, "turn", place)
        let_deal(match)


def test_alone_only_a_faultless_game_succeeds():
    clean, spoilt = families(1), families(1)
    turn(clean, *range(16))
    turn(spoilt, 0, 1, 4)
    assert set(spoilt.sight(0).view.faces) == {FACE_DOWN}
    turn(spoilt, *range(16))
    assert (clean.result.winners, spoilt.result.winners, spoilt.state.mistakes) == ((0,), (), 1)


def test_with_two_both_a_family_and_a_mistake_pass_the_turn():
    match = families(2)
    turn(match, 0, 1, 2, 3)
    assert match.turn == (1,)
    turn(match, 4, 8, *range(4, 16))
    assert match.result.scores == (3, 1)


def test_more_families_add_the_tens_first():
    assert {card[0] for card in rules("families", families=5).faces()} == set("AKQJT")


def test_a_pair_earns_another_go_and_a_miss_does_not():
    match = memo()
    turn(match, 12, 0)
    assert match.turn == (0,)
    turn(match, 1, 14)
    assert match.turn == (1,)


def test_the_second_counter_is_of_the_other_colour():
    with pytest.raises(IllegalMove, match="one white counter and one pink"):
        turn(memo(), 0, 1)


def test_what_is_forgotten_stays_forgotten():
    events = [Event("turned", 0, (place, "aw")) for place in range(24)]
    early, late = recall(events[:12], "easy"), recall(events, "easy")
    assert set(late) & set(range(12)) < set(early) < set(recall(events[:12], "hard"))


@pytest.mark.parametrize("game_id", ["mini-memo", "families"])
@pytest.mark.parametrize("seats", ["random,easy", "easy,medium", "medium,hard"])
def test_each_level_beats_the_one_below(game_id, seats):
    weaker, stronger = simulate(rules(game_id, seats), 30, seed=1).wins
    assert stronger > 2 * weaker


def together():
    match = new_match("mini-memo", pairs=6, together=True)
    play(match, "deal", luck=match.game.faces())
    return match


def try_two(match, white, pink):
    play(match, "turn", white)
    play(match, "turn", 6 + pink)
    match.deal()


def test_together_the_turn_passes_after_a_pair_and_all_win_with_the_last():
    match = together()
    for place in range(6):
        assert match.turn == (place % 2,)
        try_two(match, place, place)
    assert match.result.winners == (0, 1) and not match.result.shared


def test_together_all_lose_when_the_moon_has_set():
    match = together()
    for _ in range(7):
        assert not match.result
        try_two(match, 0, 1)
    assert match.result.winners == ()


@pytest.mark.parametrize("pairs", [6, 9, 12])
def test_easy_players_beat_the_moon_about_three_times_in_four(pairs):
    assert 65 <= simulate(rules("mini-memo", "easy,easy", pairs=pairs, together=True), 100, 1).wins[0] <= 88
