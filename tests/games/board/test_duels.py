"""Wolf and sheep, the fleas, koreno and sandwich."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kitty.core.grid import NAMED, SQUARES, STRAIGHTS, ray
from kitty.core.result import Result
from kitty.players.simulation import play_on
from tests.diagrams import go, moves, position, refusal, standing_on
from tests.playing import new_match, play


def test_the_wolf_picks_a_light_square_and_then_moves_first():
    match = new_match("wolf-and-sheep")
    assert match.moves(0) == [("place", NAMED[name]) for name in ("b1", "d1", "f1", "h1")]
    play(match, "place", NAMED["d1"])
    assert moves(match) == {"d1-c2", "d1-e2"}
    assert standing_on(match, 1) == {"a8", "c8", "e8", "g8"}


def test_the_wolf_goes_any_way_and_sheep_only_forwards():
    assert moves(position("wolf-and-sheep", "e4", "d5")) == {"e4-f5", "e4-d3", "e4-f3"}
    flock = position("wolf-and-sheep", "e4", "d5", seat=1)
    assert moves(flock) == {"d5-c4"}
    assert refusal(flock, "d5-c6") == "Sheep never go backwards."


def test_the_three_endings_of_wolf_and_sheep():
    assert go(position("wolf-and-sheep", "b7", "g4"), "b7-a8").result == Result((0,))
    assert go(position("wolf-and-sheep", "h1", "f3", seat=1), "f3-g2").result == Result((1,))
    assert go(position("wolf-and-sheep", "e4", "b1 d1"), "e4-d5").result == Result((0,))


def test_a_flea_takes_every_enemy_it_passes_and_may_stop_anywhere():
    match = position("mocking-fleas", "a1", "c3 e5 h8")
    assert moves(match) == {"a1-b2", "a1-d4", "a1-f6", "a1-g7"}
    assert standing_on(go(match, "a1-g7"), 1) == {"h8"}


def test_a_flea_is_stopped_by_two_enemies_together_and_by_a_friend():
    assert moves(position("mocking-fleas", "a1", "c3 d4")) == {"a1-b2"}
    assert moves(position("mocking-fleas", "a1 c3", "h2"), "a1") == {"a1-b2"}


@pytest.mark.parametrize(
    ("game_id", "limit", "move"),
    [("mocking-fleas", 25, "a1-b2"), ("koreno", 30, "a1-a2"), ("sandwich", 30, "a1-a2")],
)
def test_more_counters_wins_at_the_limit(game_id, limit, move):
    def after(quiet):
        return go(position(game_id, "a1", "a5 e5", state={"quiet": quiet}), move).result

    assert after(2 * limit - 2) is None
    assert after(2 * limit - 1) == Result((1,))


def test_koreno_starts_with_only_the_centre_empty():
    match = new_match("koreno")
    assert moves(match) == {"c2-c3", "d3-c3", "a1-a3", "b1-b3", "d2-d4", "e2-e4"}


def test_koreno_captures_over_a_friend_onto_an_enemy():
    match = position("koreno", "a1 b1", "c1 a2 a3")
    assert moves(match, "a1") == {"a1-c1"}
    assert refusal(match, "b1-c1") == "To capture, jump over one of your own pieces."
    go(match, "a1-c1")
    assert (standing_on(match, 0), standing_on(match, 1)) == ({"b1", "c1"}, {"a2", "a3"})


def test_koreno_stays_in_its_field_and_no_move_loses():
    assert moves(position("koreno", "e5", "a1")) == {"e5-d5", "e5-e4"}
    assert position("koreno", "e5", "d5 e4").result == Result((1,))


@pytest.mark.parametrize(("seats", "order"), [(3, [0, 1, 2, 1, 0, 1]), (4, [0, 1, 2, 3, 0, 1])])
def test_koreno_partners_take_turns_and_win_together(seats, order):
    match = new_match("koreno", seats)
    for _ in play_on(match):
        pass
    assert [step.seat for step in match.log[:6]] == order
    assert go(position("koreno", "a1 b1", "c1", seats=seats), "a1-c1").result == Result((0, 2))


@pytest.mark.parametrize(
    ("white", "pink", "move", "left"),
    [
        ("d1 b4", "c4 h8", "d1-d4", {"h8"}),
        ("d1", "c4 e4 h8", "d1-d4", {"h8"}),
        ("d1 d6", "c4 e4 d5 h8", "d1-d4", {"h8"}),
        ("d1 a4", "c4 b4", "d1-d4", {"c4", "b4"}),
        ("d1 f6", "e5 c5 e3", "d1-d4", {"e5", "c5", "e3"}),
        ("h1", "g4 a5", "h1-h4", {"g4", "a5"}),
        ("c4 e4 a1", "d4", "a1-a2", {"d4"}),
    ],
    ids=[
        "shut in",
        "between two",
        "several",
        "not a row",
        "not diagonally",
        "not round the edge",
        "only the mover",
    ],
)
def test_sandwiches(white, pink, move, left):
    assert standing_on(go(position("sandwich", white, pink), move), 1) == left


def test_sandwich_slides_leap_nothing():
    assert moves(position("sandwich", "a1 c1", "a3"), "a1") == {"a1-a2", "a1-b1"}


@given(st.lists(st.sampled_from(SQUARES), min_size=12, max_size=30, unique=True))
def test_sandwich_bitboards_agree_with_the_rule_read_square_by_square(squares):
    mine, theirs = set(squares[::2]), set(squares[1::2])
    expected = set()
    for start in mine:
        for way in STRAIGHTS:
            for end in ray(start, way):
                if end in mine | theirs:
                    break
                victims = 0
                for file, rank in STRAIGHTS:
                    near, beyond = (*ray(end, (file, rank)), None, None)[:2]
                    behind = (*ray(end, (-file, -rank)), None)[0]
                    if near in theirs and (beyond in mine - {start} or behind in theirs):
                        victims |= 1 << near
                expected.add(((start, end), victims))
    placing = (sum(1 << square for square in mine), sum(1 << square for square in theirs), 0, 0)
    assert sorted(new_match("sandwich").game.plays(placing)) == sorted(expected)
