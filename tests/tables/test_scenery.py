"""What the tables show in pictures, for a child who can't read."""

from itertools import combinations
from xml.etree import ElementTree

import pytest

from kitty.core.grid import OFF
from kitty.players.simulation import play_on
from kitty.tables.scenery import Tray
from kitty.tables.seats import colour_of
from kitty.tables.table import table_for
from kitty.ui import svg
from kitty.ui.layout import Layout
from tests.playing import new_match


def layouts(match, seat=0):
    table = table_for(match.game)
    for _ in play_on(match, 0.01):
        layout = Layout()
        table.lay(layout, match.sight(seat))
        yield layout.sprites


def named(sprites, prefix):
    return [sprite for id, sprite in sprites.items() if id.startswith(prefix)]


@pytest.mark.parametrize("game_id", ["pousse-pousse", "vise-juste", "golf"])
def test_the_painted_field_ends_where_the_simulated_one_does(game_id):
    match = new_match(game_id, "random,random")
    table, (width, height) = table_for(match.game), match.game.size
    field = [*table.point((-width / 2, -height / 2)), width * table.zoom, height * table.zoom]
    picture = ElementTree.parse(svg.ART / f"{next(layouts(match))['scenery'].look.name}.svg")
    boxes = [
        [float(box.get(name)) for name in ("x", "y", "width", "height")]
        for box in picture.findall(".//{*}rect")
    ]
    assert pytest.approx(field) in boxes


@pytest.mark.parametrize(("game_id", "keeper"), [("draughts", 1), ("koreno", 1), ("giveaway", 0)])
def test_a_lost_piece_goes_to_the_side_that_it_helps(game_id, keeper):
    match = new_match(game_id, "random,random")
    *_, sprites = layouts(match)
    lost = [index for index, square in enumerate(match.state.counters[0]) if square == OFF]
    assert lost
    assert all(sprites[f"tray/{keeper}"].holds(sprites[f"piece/0/{index}"].at) for index in lost)


def test_the_bunting_has_a_pennant_for_each_card_held():
    match = new_match("war", "random,random,random")
    for sprites in layouts(match):
        tints = [pennant.look.tint for pennant in named(sprites, "pennant/")]
        for seat, laid in enumerate(match.state.shown.laid):
            assert tints.count(colour_of(match.players[seat])) == len(match.state.piles[seat]) + len(laid)


def test_a_flower_is_open_for_each_heart_that_has_been_turned():
    match = new_match("eight-hearts", "random")
    for sprites in layouts(match):
        flowers = [each for each in sprites.values() if getattr(each.look, "name", "") == "suits/H"]
        assert len(flowers) == sum(card[1] == "H" for three in match.state.shown.threes for card in three)
    assert flowers


@pytest.mark.parametrize("seats", range(3, 9))
def test_no_card_of_a_trick_covers_another(seats):
    sprites = next(layouts(new_match("polignac", ",".join(["random"] * seats))))
    for one, other in combinations((sprites[f"place/{seat}"] for seat in range(seats)), 2):
        width, height = one.look.size
        assert abs(one.x - other.x) >= width or abs(one.y - other.y) >= height


@pytest.mark.parametrize("game_id", ["seer", "found-card"])
def test_the_cat_is_blindfolded_while_the_child_picks(game_id):
    match = new_match(game_id, "hard,human", mode="watch")
    worn = {(match.state.act, "blindfold" in sprites) for sprites in layouts(match, 1)}
    assert {("pick", True), ("name", False)} <= worn


def test_what_a_tray_cannot_hold_lies_on_top_of_it():
    tray = Tray(100, 650, 5, 3, 46)
    assert all(abs(tray.place(index)[1] - tray.y) < 46 for index in range(10))
