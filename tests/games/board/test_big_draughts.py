from dataclasses import replace

import pytest

from kitty.core import saves
from kitty.core.grid import name_of, named
from kitty.core.match import Match, Position
from kitty.games.board.duel import count
from kitty.games.board.perft import read_fen, read_move
from kitty.games.catalogue import open_game
from kitty.players import computer
from kitty.teaching.puzzles import puzzles_in
from tests.playing import finish, new_match, play, rules, set_up

INTERNATIONAL = {"board": 10, "capture": "majority", "men_take_kings": True}


def position(fen, **options):
    game = rules("draughts", **INTERNATIONAL | options)
    return Match(game, 1, Position(read_fen(game, fen)))


def go(match, moves):
    for written in moves.split():
        play(match, "move", read_move(match.game, match.state.placing, written)[0])
    return match


def test_a_man_is_crowned_on_the_tenth_rank_and_not_on_the_eighth():
    assert not go(position("W:W17:B45"), "17-11").state.kings
    assert go(position("W:W7:B36"), "7-1").state.kings


def test_victims_are_told_in_the_order_in_which_they_are_leapt():
    match = go(position("W:W46:B41,32,36"), "46x28")
    assert [name_of(square, 10) for square in match.news(0)[1].args] == ["b2", "d4"]


def test_a_wrong_move_on_the_far_files_is_refused_with_its_reason():
    refusal = position("W:W35:B1").refusal(0, ("move", named("j4 i3", 10)))
    assert refusal.source == "Without a crown, you can't go backwards."


def wander(match):
    """Quiet moves that offer nothing and repeat nothing, until the game ends."""
    while not match.result:
        game, state = match.game, match.state
        afters = ((play_, game.played(state.placing, play_)) for play_ in game.plays(state.placing))
        path = next(p[0] for p, then in afters if not game.captures(then) and then not in state.earlier)
        play(match, "move", path)
    return len(match.log) // 2, match.result.winners


@pytest.mark.parametrize(
    ("fen", "options", "moves"),
    [
        ("W:WK1,K2:BK46", {}, 5),
        ("W:WK1,K2,K3:BK46", {}, 16),
        ("W:WK1,K2,K3,K4:BK46", {}, 25),
        ("W:WK1,K2:BK46", {"capture": "compulsory"}, 25),
    ],
)
def test_a_lone_king_must_be_caught_in_time(fen, options, moves):
    assert wander(position(fen, **options)) == (moves, ())


def test_the_short_game_and_the_head_start_fit_the_board():
    short = new_match("draughts", length="short", **INTERNATIONAL)
    finish(short)
    assert 8 <= 20 - min(count(short.state.counters)) < 14
    setup = rules("draughts", board=10).setup
    ahead = set_up(replace(setup, players=(replace(setup.players[0], head_start=2), setup.players[1])))
    assert count(ahead.state.counters) == [20, 12]


def test_a_position_on_the_far_ranks_is_saved_and_opened():
    match = go(position("W:WK46,7:B36,K4"), "7-1")
    assert saves.load(saves.dump(match), open_game).state == match.state


def test_hard_finds_a_combination_that_begins_with_a_sacrifice():
    shots = [p for p in puzzles_in("draughts").values() if p.has_sacrifice and p.options.get("board") == "10"]
    for puzzle in shots[:3]:
        game = rules("draughts", **INTERNATIONAL)
        match = Match(game, 1, Position(replace(game.start(), **puzzle.position)))
        assert computer.choose(match, 0, "hard", effort=0.3) == puzzle.solution[0].move
