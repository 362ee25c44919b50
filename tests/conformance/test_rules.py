"""What the rules of every game must do, at its smallest and largest table."""

from itertools import islice
from random import Random

import pytest

from kitty.core import saves
from kitty.core.game import DEALER
from kitty.core.match import IllegalMove, Match
from kitty.games.catalogue import GAMES, open_game
from kitty.games.patiences.patience import DEAL
from kitty.players import computer
from kitty.players.simulation import play_on
from tests.playing import new_match

TABLES = sorted({(entry.id, n) for entry in GAMES.values() for n in (entry.min_players, entry.max_players)})
OPTIONS = [
    (entry.id, option.name, value)
    for entry in GAMES.values()
    for option in entry.rules.options
    for value in list(option.values)[1:]
]
ENDLESS = 100_000
JUNK = [(), ("nonsense",), ("roll", 7), (None,), (3, 4)]
JUNK_VALUES = [None, -99, 999, "x", (), (999, -1), float("nan")]

every_table = pytest.mark.parametrize(("game_id", "seats"), TABLES)


def played_out(match):
    for _ in islice(play_on(match), ENDLESS):
        pass
    assert match.result, "the game does not end"
    return match


def stops_along(game_id, seats, stops, seed=1):
    """The match at about this many points of one random game, the first and last included."""
    log = played_out(new_match(game_id, seats, seed)).log
    wanted = {0, len(log), *Random(seed).sample(range(len(log)), min(stops, len(log)))}
    match = new_match(game_id, seats, seed)
    for length in range(len(log) + 1):
        if length in wanted:
            yield match
        if length < len(log):
            match.play(*log[length])


@every_table
@pytest.mark.parametrize("games", [3, pytest.param(100, marks=pytest.mark.full)])
def test_random_games_end(game_id, seats, games):
    for seed in range(games):
        match = played_out(new_match(game_id, seats, seed))
        assert match.turn == ()
        assert set(match.result.winners) <= set(match.game.seats)
        assert match.result.scores is None or len(match.result.scores) == len(match.game.seats)


@pytest.mark.parametrize(("game_id", "name", "value"), OPTIONS)
def test_every_option_plays_to_the_end_and_saves(game_id, name, value):
    match = played_out(new_match(game_id, **{name: value}))
    assert saves.load(saves.dump(match), open_game).result == match.result


@every_table
def test_no_illegal_move_is_accepted(game_id, seats):
    elsewhere = list(dict.fromkeys(step.move for step in played_out(new_match(game_id, seats, 2)).log))[:40]
    spoilt = [(move[0], *[junk] * max(1, len(move) - 1)) for move in elsewhere[:6] for junk in JUNK_VALUES]
    for match in stops_along(game_id, seats, 8):
        state, length = match.state, len(match.log)
        for seat in (DEALER, *match.game.seats):
            listed = match.moves(seat)
            unlistable = seat in match.turn and not listed
            for move in JUNK + spoilt + ([] if unlistable else elsewhere):
                if move not in listed:
                    with pytest.raises(IllegalMove):
                        match.play(seat, move)
            assert all(match.refusal(seat, move) is None for move in listed[:50])
        assert (match.state, len(match.log)) == (state, length)


@every_table
def test_replaying_the_log_gives_the_same_state(game_id, seats):
    match = played_out(new_match(game_id, seats, 3))
    again = new_match(game_id, seats, seed=999)
    for step in match.log:
        again.play(*step)
    assert (again.state, again.result) == (match.state, match.result)
    assert hash(again.state) == hash(match.state)
    assert played_out(new_match(game_id, seats, 3)).log == match.log


@every_table
@pytest.mark.parametrize("stops", [6, pytest.param(150, marks=pytest.mark.full)])
def test_saving_and_loading_changes_nothing(game_id, seats, stops):
    for match in stops_along(game_id, seats, stops):
        content = saves.dump(match)
        loaded = saves.load(content, open_game)
        assert (loaded.state, loaded.log, loaded.origin) == (match.state, match.log, None)
        assert all(loaded.sight(seat) == match.sight(seat) for seat in (None, *match.game.seats))
        assert loaded.rng(None).random() == match.rng(None).random()
        assert saves.dump(loaded) == content


@every_table
@pytest.mark.parametrize("games", [2, pytest.param(30, marks=pytest.mark.full)])
def test_every_state_of_real_play_is_one_that_the_rules_could_reach(game_id, seats, games):
    for seed in range(games):
        rng = Random(seed)
        options = {option.name: rng.choice(list(option.values)) for option in GAMES[game_id].rules.options}
        options.pop(DEAL.name, None)  # It changes only the shuffle, and is slow.
        # A person may slip where a computer would not.
        match = new_match(game_id, ",".join(rng.choices(["human", "random"], k=seats)), seed, **options)
        while match.game.could_reach(match.state) and not match.result and len(match.log) < 400:
            seat = rng.choice(match.turn)
            moves = match.moves(seat)
            match.play(seat, rng.choice(moves) if moves else match.game.sample(match.state, seat, rng))
        assert match.game.could_reach(match.state), match.state


@every_table
def test_a_gain_or_a_loss_falls_on_seats_at_the_table_and_on_partners_alike(game_id, seats):
    match = played_out(new_match(game_id, seats))
    game, public = match.game, match.sight(None).events
    for gainers, losers in map(game.shift, public):
        assert not set(map(game.side_of, gainers)) & set(map(game.side_of, losers))
        assert {*gainers, *losers} <= set(game.seats)


@every_table
def test_a_game_goes_on_from_its_state_alone(game_id, seats):
    for match in stops_along(game_id, seats, 2):
        bare = saves.load(saves.dump(Match(match.game, 1, match.position)), open_game)
        assert bare.state == match.state
        for seat in bare.turn:
            if seat != DEALER and not bare.game.real_time:
                assert bare.refusal(seat, computer.choose(bare, seat, "hard", effort=0.02)) is None
        bare.stop()
        assert set(bare.result.winners) <= set(bare.game.seats)


@every_table
def test_every_level_plays_legal_moves(game_id, seats):
    levels = ",".join((["hard", "easy", "medium"] * 3)[:seats])
    match = new_match(game_id, levels)
    assert sum(1 for _ in islice(play_on(match, effort=0.02), 30)) == len(match.log) > 0
