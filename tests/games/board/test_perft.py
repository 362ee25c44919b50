import json

import pytest

from kitty.core.text import Problem
from kitty.games.board.perft import perft, read_fen
from tests.playing import FIGURES, rules

ROWS = json.loads((FIGURES / "perft.json").read_text())
QUICK = 50_000


@pytest.mark.parametrize("row", ROWS, ids=lambda row: f"{row['game']}-{row['counts'][-1]}")
@pytest.mark.parametrize("quick", [True, pytest.param(False, marks=pytest.mark.full)])
def test_the_counts_are_the_known_ones(row, quick):
    game = rules(row["game"], **row["options"])
    counts = [count for count in row["counts"] if count < QUICK or not quick]
    assert [perft(game, depth, row["fen"]) for depth in range(1, len(counts) + 1)] == counts


def test_moves_are_played_first():
    game = rules("giveaway")
    assert perft(game, 0) == 1
    assert perft(game, 1, None, "22-18 11-15") == 1
    assert perft(game, 3, None, "22-18 11-15 18x11") == perft(game, 3, "B:W11,21,23-32:B1-10,12")
    assert perft(game, 3, None, "c3-d4") == perft(game, 3, None, "22-18")


@pytest.mark.parametrize(
    "fen",
    [
        "W:Wc3,e3,Kh4:Bb6,f6",
        "w:wC3,23,kH4:bb6,11",
        "W:B9,11:W22-23,K20-K20",
        '"W:W22,23,K20:B9,11"',
        '[FEN "W:W22,23,K20:B9,11"]',
        ' [FEN "W:Wc3, e3, Kh4 : Bb6, f6."]\r\n',
        "“W:W22,23,K20,:B9,11”.",
        "W:W22,23,K20:B9,11:H0:F1",
    ],
)
def test_a_position_is_read_as_pdn_files_write_it(fen):
    game = rules("draughts")
    assert read_fen(game, fen) == read_fen(game, "W:W22,23,K20:B9,11")


def test_only_a_royal_may_stand_on_a_square_without_a_number():
    assert perft(rules("royal-draughts"), 1, "W:WKa2:Bh8") == 14
    with pytest.raises(Problem, match="bad FEN"):
        perft(rules("draughts"), 1, "W:WKa2:Bh8")


def test_a_ring_of_captures_counts_once_whichever_way_round():
    assert perft(rules("giveaway"), 1, "W:W30:B26,25,18,17") == 1


def test_an_ambiguous_move_is_refused_until_its_route_is_given():
    game = rules("italian-draughts")
    fen = "W:W30:B26,27,18,19"
    with pytest.raises(Problem, match=r"ambiguous move '30x14'.*30x21x14"):
        perft(game, 1, fen, "30x14")
    assert perft(game, 1, fen, "30x21x14") == perft(game, 1, "B:W14:B27,19")


@pytest.mark.parametrize("move", ["22-15", "22", "x", "99-1", "11-15", "²-³"])
def test_an_illegal_move_is_named(move):
    with pytest.raises(Problem, match=f"illegal move '{move}'; choose from .*22-18"):
        perft(rules("draughts"), 1, None, move)


@pytest.mark.parametrize(
    "fen",
    [
        "",
        "W",
        "X:W1:B2",
        "W:W1:W2",
        "W:W33:B1",
        "W:W5:B5",
        "W:W5,,6:B1",
        "W:W9-5:B1",
        "W:Wa2:B1",
        "W:Wc3,22:B1",
        "W:Wc9:B1",
        "W:W5:B1:B2",
    ],
)
def test_a_bad_fen_is_named(fen):
    with pytest.raises(Problem, match=f"bad FEN '{fen}'"):
        perft(rules("draughts"), 1, fen)


def test_other_games_and_odd_depths_are_refused():
    with pytest.raises(Problem, match=r"goose is not a draughts game.*giveaway"):
        perft(rules("goose"), 1)
    with pytest.raises(Problem, match="depth can't be -1"):
        perft(rules("draughts"), -1)


INTERNATIONAL = {"board": 10, "capture": "majority", "men_take_kings": True}


@pytest.mark.parametrize(
    ("options", "pasted", "bare"),
    [
        ({}, "1. 21-17 12-16 2. 23-19", "21-17 12-16 23-19"),
        (
            {},
            "1.21-17 {a quiet start} 1... 12-16!? (1... 9-13 (1... 9-14) 2. 22-18) 2.23-19 $2 *",
            "21-17 12-16 23-19",
        ),
        (
            INTERNATIONAL,
            '[Event "1-0"]\n[GameType "20"]\n\n1. 32-28 19-23 2. 28x19 14 x 23 2-0',
            "32-28 19-23 28x19 14x23",
        ),
    ],
)
def test_moves_are_read_as_pdn_files_write_them(options, pasted, bare):
    game = rules("draughts", **options)
    assert perft(game, 3, None, pasted) == perft(game, 3, None, bare) != perft(game, 3)


def test_a_pasted_game_starts_from_its_own_position():
    game = rules("draughts", **INTERNATIONAL)
    assert perft(game, 1, None, '[FEN "B:WK46:B05"]\n1... 05-10') == perft(game, 1, "W:WK46:B10") == 1
    assert read_fen(game, "W:Wa1:Bj10") == read_fen(game, "W:W46:B5")
    with pytest.raises(Problem, match="1-50"):
        read_fen(game, "W:W51:B5")
