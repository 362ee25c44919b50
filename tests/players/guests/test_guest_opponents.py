import pytest

from kitty.games.guests.lucky_pigs import HOME, MOVE, Farm
from kitty.players import computer
from kitty.players.simulation import simulate
from tests.games.guests.test_kibble import rolled
from tests.playing import changed, new_match, roll, rules

thinkers = pytest.mark.parametrize("level", ["medium", "hard"])


@thinkers
@pytest.mark.parametrize(
    ("steps", "barrows", "choice"), [((24, 0, 0, 0), (20, 0, 0, 0), HOME), ((5, 2, 0, 0), (0, 8, 0, 0), MOVE)]
)
def test_lucky_pigs_bring_a_full_barrow_home_and_bump_a_rich_rival(level, steps, barrows, choice):
    match = changed(new_match("lucky-pigs"), farm=Farm(steps, barrows, (0, 0, 0, 0), 24 - sum(barrows)))
    roll(match, 3)
    assert computer.choose(match, 0, level) == choice


@thinkers
def test_kibble_finds_a_win_at_the_end_of_a_chain(level):
    match = rolled((1, 1), "B65", cat=-8)
    while match.turn == (0,):
        match.play(0, computer.choose(match, 0, level))
    assert match.result.winners == (0,)


@thinkers
def test_kibble_does_not_colour_a_last_star_that_loses(level):
    match = rolled((6, 6), "E6", cat=5, stars=(4, 0))
    while match.turn == (0,):
        match.play(0, computer.choose(match, 0, level))
    assert match.result is None or match.result.winners == (0,)


@pytest.mark.parametrize("game_id", ["lucky-pigs", "kibble"])
@pytest.mark.parametrize(("games", "effort"), [(20, 0.02), pytest.param(100, 1.0, marks=pytest.mark.full)])
def test_hard_beats_random(game_id, games, effort):
    assert simulate(rules(game_id, "hard,random"), games, 1, effort).wins[0] >= 0.7 * games
