"""No option and no step of a head start is ignored in silence, and a proposed head start beats nobody."""

from dataclasses import replace
from itertools import combinations, islice, product, zip_longest

import pytest

from kitty.core.game import DEALER, put
from kitty.core.match import Match
from kitty.core.setup import STEPS, Setup, seated
from kitty.core.text import Problem
from kitty.games.catalogue import GAMES, fitted, new_game, offered, open_game
from kitty.games.counters.own_holes import BARE, Own
from kitty.games.length import LENGTH
from kitty.tables.table import table_for
from kitty.ui.layout import Layout
from tools.bench.rivals import tables_with_head_starts, unhelped_share
from tools.make.durations import her_place

SEEDS, MOVES = range(8), 2000
TABLES = [
    Setup(entry.id, seated(*["human"] * seats))
    for entry in GAMES.values()
    for seats in range(entry.min_players, entry.max_players + 1)
    if entry.rules.options or entry.rules.has_head_starts
]


def name(setup):
    return "-".join([setup.game, str(len(setup.players)), *setup.options.values()])


def story(game, seed, look):
    """What `look` finds before and after each move of a game played at random."""
    match = Match(game, seed)
    yield look(match)
    while match.turn:
        seat = match.turn[0]
        move = match.moves(seat)[0] if seat == DEALER else game.sample(match.state, seat, match.rng(seat))
        match.play(seat, move)
        yield look(match)


def by_the_rules(match):
    return match.state, match.result, [list(match.moves(seat)) for seat in match.turn]


def on_the_table(match):
    layout = Layout()
    table_for(match.game).lay(layout, match.sight(max((0, *match.turn[:1]))))
    return layout.sprites, [(gesture.id, gesture.glow) for gesture in layout.gestures]


def differ(one, other):
    return any(
        mine != theirs
        for look in (by_the_rules, on_the_table)
        for seed in SEEDS
        for mine, theirs in islice(zip_longest(story(one, seed, look), story(other, seed, look)), MOVES)
    )


def taken(setups):
    """The games that are not refused, by the same keys. A refusal is one line that says what is allowed."""
    games, reasons = {}, []
    for key, setup in setups.items():
        try:
            games[key] = new_game(setup)
        except Problem as problem:
            reasons.append(str(problem))
            open_game(setup)  # A stored game still opens.
            new_game(fitted(setup))
    assert all("; choose from " in reason and "\n" not in reason for reason in reasons)
    return games


def assert_all_differ(games):
    assert [pair for pair in combinations(games, 2) if not differ(*map(games.get, pair))] == []


def and_with_each_option(setup):
    yield setup
    for option in offered(open_game(setup)):
        yield from (replace(setup, options={option.name: value}) for value in list(option.values)[1:])


def with_option(setup, option, value):
    """For the default of an option that seats the players, a computer takes the first seat, as on the screen."""
    players = setup.players
    if option.reseats and value == option.default:
        players = put(players, 0, replace(players[0], kind="hard"))
    return replace(setup, players=players, options=setup.options | {option.name: value})


def check_options(setup):
    for option in GAMES[setup.game].rules.options:
        if option.name not in setup.options:
            games = taken({value: with_option(setup, option, value) for value in option.values})
            assert option.default in games
            assert_all_differ(games)
            shown = {each.name: list(each.values) for each in offered(games[option.default])}
            assert shown.get(option.name, [option.default]) == list(games)


@pytest.mark.parametrize("setup", TABLES, ids=name)
def test_each_value_of_an_option_makes_a_difference_or_is_refused(setup):
    check_options(setup)


@pytest.mark.parametrize("setup", [s for s in TABLES if LENGTH in GAMES[s.game].rules.options], ids=name)
def test_and_so_it_does_in_a_short_game(setup):
    check_options(replace(setup, options={"length": "short", **her_place(setup.game)}))


@pytest.mark.parametrize("table", [s for s in TABLES if GAMES[s.game].rules.has_head_starts], ids=name)
def test_each_step_of_each_seats_head_start_makes_a_difference_or_is_refused(table):
    for setup in and_with_each_option(table):
        for seat, player in enumerate(setup.players):
            players = (put(setup.players, seat, replace(player, head_start=n)) for n in range(STEPS + 1))
            games = taken({n: replace(setup, players=each) for n, each in enumerate(players)})
            assert list(games) == list(range(games[0].most_steps + 1))
            assert_all_differ(games)
            assert not any(Match(game, 1).result for game in games.values())


def test_the_familys_holes_are_a_course_once_there_are_some():
    setup = Setup("golf", seated("human"), {"course": "ours"})
    with pytest.raises(Problem, match="course can't be 'ours', as the family has made no hole yet"):
        new_game(setup)
    assert len(new_game(replace(setup, layout=Own(None, (BARE, BARE)).packed())).holes) == 2


def test_a_trick_cannot_be_learnt_from_the_audience():
    with pytest.raises(Problem, match="mode can't be 'learn'"):
        new_game(Setup("seer", seated("hard", "human"), {"mode": "learn"}))


def test_koreno_partners_share_a_head_start_and_the_joy_of_a_capture():
    players = seated(*["random"] * 4)
    game = new_game(Setup("koreno", put(players, 3, replace(players[3], head_start=3))))
    assert [sum(square >= 0 for square in side) for side in game.start().counters] == [3, 12]
    told = (event for news in story(game, 1, lambda match: match.news(None)) for event in news)
    capture = next(event for event in told if event.name == "captured")
    assert set(game.shift(capture).gainers) == {capture.seat, (capture.seat + 2) % 4}


def and_most_proposed(ids):
    """At the tables where the box proposes any."""
    setups = [setup for setup in tables_with_head_starts(ids) if open_game(setup).fair_steps]
    return pytest.mark.parametrize("setup", setups, ids=name)


@and_most_proposed(["mini-memo", "riders"])
def test_the_seat_without_a_proposed_head_start_still_wins_against_weaker_rivals(setup):
    assert unhelped_share(setup, 40, effort=0.01) >= 0.5


@pytest.mark.full
@and_most_proposed([])
def test_and_so_it_does_in_every_game(setup):
    assert unhelped_share(setup, 40) >= 0.5


@pytest.mark.parametrize("game_id", [id for id, entry in GAMES.items() if len(entry.rules.options) > 1])
def test_any_options_can_be_fitted_to_a_game_that_starts(game_id):
    entry = GAMES[game_id]
    for values in product(*(option.values for option in entry.rules.options)):
        options = {option.name: value for option, value in zip(entry.rules.options, values, strict=True)}
        for seats in {entry.min_players, entry.max_players}:
            assert new_game(fitted(Setup(game_id, seated(*["human"] * seats), options))).start()
