"""At every step of random games, each card of the pack is in exactly one place."""

import pytest

from kitty.core.cards import FACE_DOWN, PACK
from kitty.games.cards import old_bachelor
from kitty.games.catalogue import GAMES
from kitty.players.simulation import play_on
from tests.playing import new_match


def battle(game, state):
    return game.pack, [*state.piles, state.covers, *state.shown.laid]


def patience(game, state):
    return PACK, [state.stock, game.face_up(state.shown)]


def memory(game, state):
    """A set that has been kept is a whole set."""
    assert all(len({state.faces[place][0] for place in places}) == 1 for _, places in state.kept)
    return game.faces(), [state.faces]


PLACES = {
    "royal-war": battle,
    "war": battle,
    "brelan": lambda _, s: (PACK, [s.stock, *s.shown.hands, *s.shown.brelans, s.shown.aside]),
    "polignac": lambda game, s: (game.pack, [*s.hands, *s.shown.taken, s.shown.trick]),
    "secret": lambda game, s: (game.pack, [*s.hands, s.stock, s.shown.row, s.shown.aside]),
    "old-bachelor": lambda _, s: (old_bachelor.CARDS, [*s.hands, s.shown.discards]),
    "corsican-war": lambda _, s: (PACK, [*s.piles, s.forfeits, s.shown.centre]),
    "families": memory,
    "mini-memo": memory,
} | dict.fromkeys(
    ("perfect-order", "four-suits", "eight-hearts", "alliances", "master-ace", "grand-series"), patience
)


@pytest.mark.parametrize("game_id", PLACES)
@pytest.mark.parametrize("games", [6, pytest.param(1000, marks=pytest.mark.full)])
def test_no_card_is_lost_or_doubled(game_id, games):
    tables = range(GAMES[game_id].min_players, GAMES[game_id].max_players + 1)
    for seed in range(games):
        match = new_match(game_id, tables[seed % len(tables)], seed)
        for _ in play_on(match):
            pack, places = PLACES[game_id](match.game, match.state)
            assert sorted(card for place in places for card in place if card != FACE_DOWN) == sorted(pack)
        assert match.log
