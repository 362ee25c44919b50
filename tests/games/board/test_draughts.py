import pytest
from hypothesis import given
from hypothesis import strategies as st

from kitty.core import saves
from kitty.core.grid import DARK, LIGHT, NAMED, mask_of, named
from kitty.core.result import Result
from kitty.games.board.duel import count
from kitty.games.catalogue import open_game
from kitty.players.simulation import play_on
from tests.diagrams import go, moves, position, refusal, standing_on
from tests.playing import changed, new_match

FIVE = ["draughts", "giveaway", "diagonal-draughts", "royal-draughts", "italian-draughts"]
DRAW = Result(())


def is_king(match, name):
    return bool(match.state.kings >> NAMED[name] & 1)


def test_a_man_steps_forwards_and_captures_both_ways():
    match = position("draughts", "d4", "c3 e5")
    assert moves(match) == {"d4-c5", "d4-b2", "d4-f6"}
    assert refusal(match, "d4-e3") == "Without a crown, you can't go backwards."


@pytest.mark.parametrize(("allowed", "expected"), [(False, {"c3-b4"}), (True, {"c3-b4", "c3-e5"})])
def test_only_a_king_captures_a_king_unless_the_option_says_so(allowed, expected):
    assert moves(position("draughts", "c3", "Kd4", men_take_kings=allowed)) == expected
    assert "c3-e5" in moves(position("draughts", "Kc3", "Kd4"))


@pytest.mark.parametrize(
    ("capture", "expected"),
    [
        ("optional", {"c3-b4", "c3-e5", "c3-e5-c7", "h2-f4"}),
        ("compulsory", {"c3-e5-c7", "h2-f4"}),
        ("majority", {"c3-e5-c7"}),
    ],
)
def test_the_capture_option(capture, expected):
    match = position("draughts", "c3 h2", "d4 d6 g3", capture=capture)
    assert moves(match) == expected


def test_refusals_give_their_reason():
    match = position("draughts", "c3 h2 a1", "d4 d6 g3 Kb2", capture="majority")
    assert refusal(match, "c3-b4") == "You can capture, so you must!"
    assert refusal(match, "c3-e5") == "Keep going: there is more to capture!"
    assert refusal(match, "h2-f4") == "You must take as many pieces as you can."
    assert refusal(match, "d4-e3") == "Pick one of your own pieces."
    assert refusal(match, "c3-d4") == "That square is taken."
    assert refusal(position("draughts", "c3", "Kd4"), "c3-e5") == "Only a king can capture a king."


def test_a_man_is_crowned_only_where_its_move_ends():
    start = position("draughts", "b6", "c7 e7 h8")
    assert not is_king(go(changed(start), "b6-d8-f6"), "f6")
    match = go(changed(start), "b6-d8")
    assert is_king(match, "d8")
    assert [event.name for event in match.news(None)] == ["moved", "captured", "crowned"]


def test_a_king_lands_anywhere_beyond_and_never_leaps_two_together():
    assert moves(position("draughts", "Ka1", "d4 g7 h8")) == {"a1-b2", "a1-c3", "a1-e5", "a1-f6"}


def test_a_compulsory_king_lands_where_it_can_go_on():
    assert moves(position("giveaway", "Ka1", "c3 g3")) == {"a1-e5-h2"}


def test_victims_block_until_the_move_ends_and_are_not_leapt_twice():
    match = position("draughts", "Kc3", "d4 b2", capture="compulsory")
    assert moves(match) == {"c3-a1", "c3-e5", "c3-f6", "c3-g7", "c3-h8"}


def test_a_chain_can_come_back_to_its_start_either_way_and_a_save_keeps_the_route():
    match = position("draughts", "c1", "b2 d2 b4 d4 h8", capture="compulsory")
    assert moves(match) == {"c1-a3-c5-e3-c1", "c1-e3-c5-a3-c1"}
    go(match, "c1-e3-c5-a3-c1")
    assert (standing_on(match, 0), standing_on(match, 1)) == ({"c1"}, {"h8"})
    assert match.news(None)[1].args == named("d2 d4 b4 b2")
    assert saves.load(saves.dump(match), open_game).state.last == named("c1 e3 c5 a3 c1")


@pytest.mark.parametrize(("game_id", "winner"), [("draughts", 0), ("giveaway", 1)])
def test_no_piece_or_no_move_ends_the_game(game_id, winner):
    assert go(position(game_id, "c3", "d4"), "c3-e5").result == Result((winner,))
    assert position(game_id, "b2 c1", "a3", seat=1).result == Result((winner,))


@pytest.mark.parametrize(
    ("game_id", "white", "pink", "there_and_back", "rounds"),
    [
        ("draughts", "Kc1", "Kh8", "c1-d2 h8-g7 d2-c1 g7-h8", 2),
        ("italian-draughts", "Kb1", "Kg8", "b1-c2 g8-f7 c2-b1 f7-g8", 3),
    ],
)
def test_repetition_draws(game_id, white, pink, there_and_back, rounds):
    match = position(game_id, white, pink)
    for _ in range(rounds):
        assert match.result is None
        go(match, there_and_back)
    assert match.result == DRAW


def test_25_quiet_moves_each_draw_unless_a_man_moves():
    start = position("draughts", "Kc1 h2", "Kh8", state={"quiet": 49})
    assert start.game.countdown(start.state) == 1
    assert go(changed(start), "c1-d2").result == DRAW
    assert go(changed(start), "h2-g3").state.quiet == 0


def test_the_diagonal_start():
    match = new_match("diagonal-draughts")
    assert standing_on(match, 1) == {"f8", "d8", "b8", "e7", "c7", "a7", "d6", "b6", "c5", "a5", "b4", "a3"}


def test_a_royal_flies_straight_and_never_over_its_own_side():
    match = position("royal-draughts", "Ka1 c1", "a5 a8")
    assert moves(match, "a1") == {"a1-b1", "a1-a2", "a1-a3", "a1-a4", "a1-a6", "a1-a7"}


def test_a_man_captures_a_royal():
    assert "c3-e5" in moves(position("royal-draughts", "c3", "Kd4"))


def test_when_only_royals_remain_they_are_counted():
    assert go(position("royal-draughts", "Ka1 a7", "Kh2"), "a7-b8").result == Result((0,))
    assert go(position("royal-draughts", "a7", "Kh2"), "a7-b8").result.shared


def test_italian_men_only_capture_forwards_and_never_a_king():
    assert moves(position("italian-draughts", "e4", "d3 Kf5")) == {"e4-d5"}


def test_an_italian_king_takes_short_steps():
    assert moves(position("italian-draughts", "Ke4", "h7")) == {"e4-d5", "e4-f5", "e4-d3", "e4-f3"}


def test_an_italian_man_stops_when_it_is_crowned():
    assert moves(position("italian-draughts", "c6", "d7 f7")) == {"c6-e8"}


@pytest.mark.parametrize(
    ("white", "pink", "only"),
    [
        ("b1 Kh1", "c2 c4 Kg2", "b1-d3-b5"),
        ("b1 Kh1", "c2 g2", "h1-f3"),
        ("Kb1 Kh1", "Kc2 g2", "b1-d3"),
        ("Kb1 Kh1", "c2 Kc4 Kg2 g4", "h1-f3-h5"),
    ],
    ids=["most victims", "king captures", "most kings", "earliest king"],
)
def test_italian_precedence(white, pink, only):
    assert moves(position("italian-draughts", white, pink)) == {only}


def test_the_italian_limit_is_40_moves_each():
    assert go(position("italian-draughts", "Kb1", "Kg8", state={"quiet": 78}), "b1-c2").result is None
    assert go(position("italian-draughts", "Kb1", "Kg8", state={"quiet": 79}), "b1-c2").result == DRAW


@given(st.sampled_from(FIVE), st.integers(0, 10**6))
def test_counters_never_overlap_and_men_keep_their_colour(game_id, seed):
    match = new_match(game_id, seed=seed)
    colour = LIGHT if game_id == "italian-draughts" else DARK
    for _ in play_on(match):
        mine, theirs, kings, _ = match.state.placing
        assert (mine | theirs).bit_count() == sum(count(match.state.counters))
        assert kings & ~(mine | theirs) == 0
        assert (mine | theirs) & ~kings & ~colour == 0
        assert mask_of(match.state.last[-1:]) & theirs
