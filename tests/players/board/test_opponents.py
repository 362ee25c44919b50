from dataclasses import replace
from functools import cache
from itertools import islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kitty.core.match import Match, Position
from kitty.core.result import Result
from kitty.players import computer
from kitty.players.board.koreno import KorenoTree
from kitty.players.board.levels import choices_at
from kitty.players.board.wolf_and_sheep import mover_wins
from kitty.players.search import DECIDED, NO_LIMIT, WIN, Search
from kitty.players.simulation import play_on
from tests.diagrams import position, written
from tests.playing import changed, finish, new_match, roll


def chosen(match, level="hard", effort=0.1):
    return written(computer.choose(match, match.turn[0], level, effort))


def after_random_moves(game_id, seed, moves):
    match = new_match(game_id, seed=seed)
    for _ in islice(play_on(match), moves):
        pass
    return match


def minimax(tree, placing, depth):
    plays = tree.plays(placing) if depth > 0 else []
    if depth > 0:
        deeper = depth - (len(plays) > 1)
        return max((-minimax(tree, tree.played(placing, play), deeper) for play in plays), default=-WIN)
    return max(
        [
            tree.judge(placing),
            *(-minimax(tree, tree.played(placing, play), 0) for play in tree.captures(placing)),
        ]
    )


@settings(max_examples=10)
@given(st.integers(0, 10**6))
def test_pruning_and_the_table_do_not_change_the_score(seed):
    match = after_random_moves("koreno", seed, 40)
    tree, placing = KorenoTree(match.game), match.state.placing
    expected = [-minimax(tree, tree.played(placing, play), 2) for play in tree.plays(placing)]
    if expected and abs(max(expected)) < DECIDED:
        search = Search(tree, 10**9, lambda: False)
        search.best(choices_at(tree, placing, tree.plays(placing), NO_LIMIT), depth=3)
        assert search.score == max(expected)


def test_a_computer_that_is_out_of_time_still_answers_and_soon():
    match, asked = new_match("koreno"), []
    thought = computer.thought_of(match, 0, "hard", effort=1000)
    move = computer.think(replace(thought, out_of_time=lambda: not asked.append(None)))
    assert move in match.moves(0)
    assert 0 < len(asked) < 5


def test_hard_gives_one_man_to_take_two():
    match = position("italian-draughts", "a2 b3 c4 e4 f3", "e6 c6 h7 g8 f7")
    assert chosen(match) == "c4-d5"


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_every_level_takes_a_win_in_one(level):
    assert chosen(position("sandwich", "d1 b4", "c4"), level) == "d1-d4"
    assert chosen(position("chinese-checkers", "h8 g8 f8 h7 g7 h5", "d4 d5 d6 c4 c5 c6"), level) == "h5-h6"


@given(st.integers(0, 10**6))
def test_easy_never_stops_halfway_through_a_chain(seed):
    start = position("draughts", "c3", "d4 d6 h8")
    assert chosen(Match(start.game, seed, start.position), "easy") in {"c3-b4", "c3-e5-c7"}


@pytest.mark.parametrize(
    ("game_id", "white", "pink"),
    [
        ("italian-draughts", "Kb1 Kd1 Kf1", "Kg8"),
        ("draughts", "Kc1 Ke1 Kg1 Ka3 Kh2", "Kh8"),
        ("halma", "h8 g8 f8 e8 h7 g7 f7 h6 g6 c2", "d5 d4 d3 e5 e4 e3 c5 c4 c3 b5"),
    ],
)
def test_hard_closes_out_a_won_ending(game_id, white, pink):
    match = position(game_id, white, pink, seats="hard,medium")
    assert finish(match, effort=0.2) == Result((0,))


@pytest.mark.parametrize("seed", range(3))
def test_halma_players_walk_round_a_blockade_and_get_home(seed):
    match = new_match("halma", "medium,medium", seed)
    finish(match, effort=0.05)
    assert match.game.countdown(match.state) > 50


@given(st.integers(0, 10**6))
def test_the_solver_agrees_with_playing_every_line_out(seed):
    match = after_random_moves("wolf-and-sheep", seed, 40)
    game = match.game

    @cache
    def winner(counters, seat):
        state = game.state_type(counters, seat=seat)
        if result := game.result(state):
            return result.winners[0]
        states = (game.apply(state, seat, move, None)[0] for move in game.moves(state, seat))
        return seat if any(winner(then.counters, then.seat) == seat for then in states) else 1 - seat

    state = match.state
    if not match.result:
        assert mover_wins(state.placing) == (winner(state.counters, state.seat) == state.seat)


@given(st.integers(0, 10**6), st.integers(1, 12), st.sampled_from(["random", "medium", "hard"]))
def test_hard_never_loses_a_won_wolf_and_sheep(seed, opening, rival):
    state = after_random_moves("wolf-and-sheep", seed, opening).state
    winner = state.seat if mover_wins(state.placing) else 1 - state.seat
    game = new_match("wolf-and-sheep", f"{rival},hard" if winner else f"hard,{rival}").game
    assert finish(Match(game, seed, Position(state)), effort=0.01) == Result((winner,))


def test_hard_brings_a_horse_home_and_keeps_the_stable_manned_against_a_six():
    match = changed(new_match("riders"), teams=((0, 5, 7, 7), (0, 0, 0, 0)))
    roll(match, 2)
    assert computer.choose(match, 0, "hard") == ("ride", 1)
