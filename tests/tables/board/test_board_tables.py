"""What the board games' tables add to the conformance suite, with real mouse events."""

from dataclasses import replace
from math import dist

import pytest

from kitty.core.grid import NAMED, named
from kitty.games.board.circuit import BLOCK
from kitty.scenes.box import BoxScene
from kitty.tables.board.counters import piece_on
from kitty.tables.board.formula_one.circuit import TRACK, CircuitEditor
from kitty.tables.grid import Grid
from tests.diagrams import go, position, standing_on
from tests.driver import Driver
from tests.playing import changed, new_match, roll, rules

PEOPLE = "human,human"


@pytest.fixture
def driver():
    with Driver() as driver:
        yield driver


def sit(driver, match):
    driver.app.play(match)
    driver.rest()
    return match


def at(name):
    return Grid().point(NAMED[name])


def touch(driver, names):
    for name in names.split():
        driver.click(at(name))


def shown(driver, prefix):
    return {id for id in driver.scene.layout.sprites if id.startswith(prefix)}


def test_a_chain_is_dragged_straight_to_its_end_and_stays_marked(driver):
    match = sit(driver, position("draughts", "c3", "d4 d6 h8", seats=PEOPLE))
    driver.drag("piece/0/0", at("c7"))
    assert standing_on(match, 1) == {"h8"}
    assert shown(driver, "last/") == {f"last/{square}" for square in named("c3 e5 c7")}


def test_a_chain_may_stop_halfway(driver):
    match = sit(driver, position("draughts", "c3", "d4 d6 h8", seats=PEOPLE))
    touch(driver, "c3 e5")
    assert "Go on, or touch the tick to stop here." in driver.words()
    touch(driver, "e5")
    assert standing_on(match, 1) == {"d6", "h8"}


def test_the_player_picks_between_two_routes(driver):
    match = sit(driver, position("giveaway", "c1", "b2 d2 b4 d4", seats=PEOPLE))
    touch(driver, "c1 e3 c5 a3 c1")
    assert match.state.last == named("c1 e3 c5 a3 c1")


def test_a_compulsory_capture_is_pointed_out_and_explained(driver):
    sit(driver, position("giveaway", "c3 g1", "d4 h8", seats=PEOPLE))
    assert shown(driver, "threat/") == {f"threat/{NAMED['d4']}"}
    driver.drag("piece/0/1", at("h2"))
    assert "You can capture, so you must!" in driver.words()


def test_a_blocked_player_is_offered_a_pass(driver):
    match = sit(driver, position("halma", "a1", "b2 c3", seats=PEOPLE))
    driver.click("pass")
    assert match.turn == (1,)


def test_the_run_grows_by_the_card_that_is_touched(driver):
    match = sit(driver, go(position("kittys-run", "d2", "d3 h8", seats=PEOPLE), "d2-d4"))
    driver.drag("piece/1/0", at("a1"))
    driver.rest()
    assert len(shown(driver, "card/")) == 8
    driver.click("card/QH")
    assert (match.state.runs[0], shown(driver, "card/")) == (("QH",), {"card/QH"})


def test_both_players_are_guided_through_remove_and_swap(driver):
    match = sit(
        driver, go(position("indian-tournament", "a1 b2 c3 d3", "a8 b8 c8 d8 e8", seats=PEOPLE), "d3-d4")
    )
    assert "Touch the piece that you want to remove." in driver.words()
    touch(driver, "a8")
    driver.rest()
    assert "Swap one of your pieces with one of the four." in driver.words()
    assert shown(driver, "four")
    driver.drag(piece_on(match.state, NAMED["b8"]), at("b2"))
    assert (standing_on(match, 0), shown(driver, "four")) == ({"a1", "b8", "c3", "d4"}, set())


def test_a_horse_is_chosen_by_touching_where_it_would_land(driver):
    match = new_match("riders", PEOPLE)
    roll(match, 3)
    sit(driver, match)
    driver.click("step/horse/0/2/3")
    assert match.state.teams[0] == (0, 0, 3, 0)


def test_the_lap_counter_counts(driver):
    match = new_match("formula-one", PEOPLE)
    (mine,), theirs = match.state.cars
    sit(driver, changed(match, cars=((replace(mine, laps=1),), theirs)))
    assert [words for words in driver.words() if words.startswith("Lap")] == ["Lap 2 of 2", "Lap 1 of 2"]


def test_the_editor_says_why_a_circuit_will_not_do_and_gives_one_that_races(driver):
    editor = CircuitEditor(rules("formula-one"))

    class Workbench(BoxScene):
        def compose(self, layout):
            editor.lay(layout)

    driver.box.push(Workbench(driver.box))
    post = f"tyres/{BLOCK.index(NAMED['c5'])}"
    driver.drag(post, TRACK.point(NAMED["h1"]))
    driver.rest()
    assert "There is a short cut! Close the gap beside the line." in driver.words()
    editor.clear()
    driver.scene.refresh()
    driver.rest()
    driver.drag("tyres/0", TRACK.point(NAMED["h1"]))
    driver.rest()
    assert "This circuit is ready to race!" in driver.words()
    assert NAMED["h1"] in rules("formula-one", layout=editor.value()).circuit.counters


def test_a_lap_takes_a_driver_well_up_the_chart_and_earns_the_crown(driver):
    match = new_match("formula-one", PEOPLE)
    (mine,), theirs = match.state.cars
    sit(driver, changed(match, cars=((replace(mine, laps=1),), theirs)))
    ahead, behind, crown = (driver.scene.layout.sprites[id] for id in ("badge/0", "badge/1", "crown"))
    assert behind.y - ahead.y > 150
    assert crown.x == ahead.x


def test_a_trail_leads_to_each_square_that_a_car_can_reach(driver):
    sit(driver, match := changed(new_match("formula-one", PEOPLE), die=3, rolled=True))
    ids = [id.split("/") for id in driver.scene.layout.sprites if id.startswith("reach/")]
    steps = [(int(id[1]), int(id[2])) for id in ids if len(id) == 3 and id[2].isdigit()]
    assert {end for _, end in steps} == {path[-1] for _, path in match.moves(0)}
    assert all(dist(*map(TRACK.point, step)) < 130 for step in steps), "each to a neighbouring square"


def test_the_winning_car_pulls_up_on_the_line(driver):
    match = new_match("formula-one", PEOPLE)
    (mine,), _ = match.state.cars
    cars = (replace(mine, square=NAMED["b5"], laps=1, away=True),), (replace(mine, square=NAMED["g4"]),)
    sit(driver, match := changed(match, cars=cars, die=3, rolled=True))
    driver.click(TRACK.point(NAMED["b8"]))
    assert match.result.winners == (0,)
    assert driver.scene.show.final["car/0/0"].at in map(TRACK.point, named("a6 b6"))
