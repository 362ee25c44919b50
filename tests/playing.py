"""Ways to start and drive a match through the public interface."""

import json
from dataclasses import replace
from math import sqrt
from pathlib import Path

from kitty.core.game import DEALER
from kitty.core.match import Match, Position
from kitty.core.setup import Setup, seated
from kitty.games.catalogue import GAMES, open_game
from kitty.players.simulation import play_on, simulate

FIGURES = Path(__file__).parent / "figures"


def is_new(game_id):
    """A game added after the first 52 may do without a cover, a scenery and a credit."""
    return GAMES[game_id].number > 52


def rules(game_id, seats=None, layout=None, **options):
    """`seats` is a number of random players, or kinds as on the command line."""
    seats = seats or GAMES[game_id].min_players
    kinds = ["random"] * seats if isinstance(seats, int) else seats.split(",")
    return open_game(Setup(game_id, seated(*kinds), {k: str(v).lower() for k, v in options.items()}, layout))


def new_match(game_id, seats=None, seed=1, **options):
    return Match(rules(game_id, seats, **options), seed)


def set_up(setup, seed=1):
    return Match(open_game(setup), seed)


def team(first, second):
    return replace(first, mate=second)


def with_helps(match, *helps):
    """Before it is opened: its people bring these helps with them."""
    match.players = tuple(replace(p, helps=helps) if p.is_human else p for p in match.players)
    return match


def changed(match, **fields):
    """A match that starts from this one's state, with some fields set by hand."""
    return Match(match.game, match.seed, Position(replace(match.state, **fields)))


def play(match, *move, luck=None):
    """The move of whoever has the turn."""
    match.play(match.turn[0], move, luck)


def let_deal(match):
    while match.turn == (DEALER,):
        match.deal()


def roll(match, *dice):
    for die in dice:
        let_deal(match)
        play(match, "roll", luck=die)


def finish(match, effort=1.0):
    for _ in play_on(match, effort):
        pass
    return match.result


def assert_odds(game_id, games):
    """Simulate each of the game's figures in `odds.json`, allowing four standard errors."""
    figures = [row for row in json.loads((FIGURES / "odds.json").read_text()) if row["game"] == game_id]
    assert figures
    for row in figures:
        report = simulate(rules(game_id, row["seats"]), games, seed=1)
        measured = {
            "first_seat_wins": report.wins[0] / games,
            "no_single_winner": report.no_winner / games,
            "first_seat_mean_score": report.mean_scores[0],
        }[row["figure"]]
        spread = row.get("spread") or sqrt(row["value"] * (1 - row["value"]))
        error = spread * sqrt(1 / games + 1 / row.get("samples", float("inf")))
        assert abs(measured - row["value"]) <= 4 * error, (row, measured)
