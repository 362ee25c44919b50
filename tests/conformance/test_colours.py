"""A person keeps her colour and her animal in every game, in whichever seat she sits."""

import re
from dataclasses import replace

import pygame
import pytest

from kitty.core.match import Match
from kitty.core.setup import Player
from kitty.games.catalogue import GAMES
from kitty.tables.seats import figure
from kitty.tables.table import Context, table_for
from kitty.ui import svg, theme
from kitty.ui.layout import Layout
from kitty.ui.show import Show
from tests.playing import finish, new_match

GLANCES = 5
UNUSUAL = tuple(f"#{10 * nth + 21:02X}4D{200 - 17 * nth:02X}" for nth in range(8))
STAND_INS = tuple(f"#0101{nth:02}" for nth in range(8))
NOBODYS = rf"scarf='#\w+'|animal='\w+', tint='{theme.GINGER}'"
"""Kitty's scarf, and the figurines of golf."""
VARIANTS = [("golf", {"course": "garden"})]


def drawn(whole, players, glances=GLANCES):
    """All that is laid out or animated at a few moments, and in the finale, written out."""
    match, every = Match(whole.game, whole.seed), len(whole.log) // glances | 1
    table, looks = table_for(whole.game, Context(tuple(players))), set()

    def laid(seat):
        table.lay(layout := Layout(), match.sight(seat))
        looks.update(
            part.look for parts in (layout.sprites.values(), *layout.parts.values()) for part in parts
        )
        return layout

    def watch(show):
        show.finish()
        looks.update(sprite.look for step in (1, 2, 3) for sprite in show.frame(show.end * step / 3.1))

    for index, step in enumerate(whole.log):
        if index % every and index > 2:
            match.play(*step)
            continue
        seat = max(step.seat, 0)
        before, view = laid(seat), match.sight(seat).view
        match.play(*step)
        show = Show(before.sprites.values(), laid(seat))
        for event in match.news(seat):
            if event.name != "next-leg":
                table.perform(show, event, view, match.sight(seat).view)
        watch(show)
    last = laid(0)
    table.finale(show := Show(last.sprites.values(), last), match.sight(0))
    watch(show)
    looks -= {sprite.look for id, sprite in last.sprites.items() if id.startswith(("scenery", "prop/"))}
    return {repr(look) for look in (*looks, table.keepsake(match.sight(0)))}


@pytest.mark.parametrize(("game_id", "options"), [*((game_id, {}) for game_id in GAMES), *VARIANTS], ids=str)
def test_no_seat_wears_the_colour_or_the_animal_that_it_began_with(game_id, options, monkeypatch):
    pygame.font.init()
    whole = new_match(game_id, GAMES[game_id].usual_players, **options)
    finish(whole, 0.003)
    began = whole.game.setup.players
    players = [replace(player, colour=8 + seat) for seat, player in enumerate(began)]
    players[0] = replace(players[0], kind="human", animal="panda" if len(began) < 6 else "owl", name="Zoé")
    usual = theme.SEAT_COLOURS
    # Two seats' colours are also the theme's blue and green, which a sky or a tick may be. These are not.
    monkeypatch.setattr(theme, "SEAT_COLOURS", (*STAND_INS, *UNUSUAL))
    everything = re.sub(NOBODYS, "", "".join(drawn(whole, players)))
    assert any(ink in everything for ink in UNUSUAL)
    assert not re.search(
        rf"animal='{began[0].animal}'|(animals|figures|gestures)/{began[0].animal}\b", everything
    )
    assert [ink for ink in (*STAND_INS, usual[1], usual[3]) if ink in everything] == []


def test_a_team_wears_its_first_persons_colour():
    team = repr(figure(Player(colour=4, mate=Player(animal="fox", colour=2)), 0, 100))
    assert (team.count(theme.SEAT_COLOURS[4]), team.count(theme.SEAT_COLOURS[2])) == (2, 0)


@pytest.mark.parametrize(
    "name", ["koreno/plain", "koreno/spotted", "mocking-fleas/grinning", "mocking-fleas/winking"]
)
def test_a_piece_drawn_in_shades_of_one_colour_takes_another(name):
    assert not re.search("#2F6FB8|#5BA3EC|#C2336B|#F27BA4", svg.coloured(name, theme.GREEN))
