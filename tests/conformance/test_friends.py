"""Kitty is at every table, and nobody there is taken for someone else."""

from dataclasses import replace

import pytest

from kitty.core.setup import Player
from kitty.games.catalogue import GAMES
from kitty.tables.cast.puppets import Animal, Kitty, Still
from kitty.tables.magic.theatre import Magician
from kitty.tables.table import Context, table_for
from kitty.ui import theme
from kitty.ui.layout import Layout
from kitty.ui.looks import Art
from tests.conformance.test_living_tables import box, each_game, glances, laid, played, skip_if_bare
from tests.driver import parts
from tests.playing import new_match


def kitties(layout):
    return [
        sprite
        for sprite in layout.sprites.values()
        if isinstance(sprite.look, Kitty)
        or (isinstance(sprite.look, Magician) and sprite.look.who == "kitty")
    ]


def assert_kitty_is_there(layout):
    touchable = [sprite for sprite in kitties(layout) if sprite.id in layout.pokes]
    assert len(touchable) == 1, 'Kitty needs one seat: data-place="kitty" in the scenery, or lay_kitty'
    (kitty,) = touchable
    face = box(*kitty.at, *kitty.look.size).scale_by(0.6, 0.4).move(0, -0.2 * kitty.look.size[1])
    pieces = [s for s in layout.sprites.values() if s.z > kitty.z and max(s.look.size) < theme.SMALL]
    assert [s.id for s in pieces if box(*s.at, *s.look.size).colliderect(face)] == []


@each_game
def test_kitty_is_at_the_table_clear_of_the_pieces_and_takes_a_touch(game_id):
    skip_if_bare(game_id)
    for seats in {GAMES[game_id].min_players, GAMES[game_id].max_players}:
        for layout in glances(played(game_id, seats)):
            assert_kitty_is_there(layout)


@pytest.mark.parametrize("game_id", GAMES)
def test_kitty_is_there_whatever_the_options(game_id):
    skip_if_bare(game_id)
    seats = ",".join(["random"] * GAMES[game_id].usual_players)
    for option in new_match(game_id, seats).game.options:
        for value in option.values:
            assert_kitty_is_there(laid(new_match(game_id, seats, **{option.name: value}))[0])


@pytest.mark.parametrize("game_id", GAMES)
def test_whoever_is_drawn_at_a_table_wears_her_hat_or_a_friends_things(game_id):
    match = played(game_id, GAMES[game_id].usual_players)
    players = (replace(match.players[0], hat="dice"), *match.players[1:])
    table_for(match.game, Context(players)).lay(layout := Layout(), match.sight(0))
    sprites = [*layout.sprites.values(), *(part for hung in layout.parts.values() for part in hung)]
    looks = [part for sprite in sprites for part in parts(sprite.look)]
    puppets = [look.puppet if isinstance(look, Still) else look for look in looks]
    drawn = {puppet.who for puppet in puppets if isinstance(puppet, Animal)}
    bare = drawn | {
        look.name.partition("/")[2]
        for look in looks
        if isinstance(look, Art) and look.name.startswith(("animals/", "figures/"))
    }
    assert not bare & {player.animal for player in players}
    assert all(who.hat == "dice" for who in drawn if isinstance(who, Player) and who.is_human)
