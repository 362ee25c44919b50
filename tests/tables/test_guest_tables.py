from itertools import combinations, pairwise
from math import dist

import pytest

from kitty.core.game import ROLL
from kitty.games.guests.kibble_file import BOXES, SQUARES, built_in
from kitty.games.guests.kibble_sheet import HOLDS, Line
from kitty.games.guests.lucky_pigs import HOME, MOVE, PICK, Farm
from kitty.scenes.table import presenter
from kitty.tables.guests.kibble.cards import CARDS, Card, needed, worth
from kitty.tables.guests.kibble.path import TRACK, Path
from kitty.tables.guests.lucky_pigs.table import BUMP
from kitty.tables.table import table_for
from kitty.ui import theme
from kitty.ui.layout import Layout
from kitty.ui.life import Twitch
from kitty.ui.show import Show
from tests.driver import labels
from tests.playing import changed, new_match, roll


def pigs(driver, steps):
    match = changed(
        new_match("lucky-pigs", "human,human"), farm=Farm((steps, 0, 0, 0), (2, 0, 0, 0), (0,) * 4, 22)
    )
    roll(match, 3)
    driver.app.play(match)
    return match


def kibble(driver, dice):
    match = new_match("kibble", "human,human")
    roll(match, dice)
    driver.app.play(match)
    return match


def at(driver, id):
    return driver.scene.layout.sprites[id].at


def test_lucky_pigs_choose_by_touching_the_thing_itself(driver):
    for id, move in (("clover/7", PICK), ("barn/0", HOME), ("step/home", HOME), ("step/pig/0/{die}", MOVE)):
        match = pigs(driver, 24)
        driver.click(at(driver, id.format(die=match.state.die)))
        assert match.log[-1].move == move


def test_a_lucky_pig_is_shown_the_rest_of_its_lap(driver):
    pigs(driver, 21)
    assert {id for id in driver.scene.layout.sprites if id.startswith("way/")} == {
        "way/21",
        "way/22",
        "way/23",
    }


def test_lucky_pigs_may_carry_a_clover_to_the_barrow(driver):
    match = pigs(driver, 5)
    driver.drag("clover/21", at(driver, "pig/0"))
    assert match.log[-1].move == PICK


def test_lucky_pigs_are_told_why_they_cannot_go_home_yet(driver):
    pigs(driver, 5)
    driver.click("barn/0")
    assert "Go all the way round first." in driver.words()


def test_a_kibble_die_dropped_on_the_wrong_line_is_told_its_rule(driver):
    match = kibble(driver, (1, 6))
    driver.drag("die/0", at(driver, "open/1"))
    assert "Here, the total must be more than 14." in driver.words()
    assert len(match.log) == 1


def test_a_kibble_card_says_its_rule(driver):
    kibble(driver, (1, 6))
    driver.click("card/0/0")
    assert "Here, the numbers go up." in driver.words()


def test_the_last_kibble_die_goes_in_the_box_that_is_touched(driver):
    match = kibble(driver, (1, 6))
    driver.drag("die/0", at(driver, "open/0"))
    driver.rest()
    driver.click("open/1")
    assert match.state.pages[0][:2] == ((1,), (6,))


def sheets(driver):
    return {sprite.id.split("/")[1] for sprite in driver.scene.picture() if sprite.id.startswith("card/")}


def test_kibble_shows_the_sheet_of_whoever_is_playing(driver):
    match = kibble(driver, (1, 6))
    assert sheets(driver) == {"0"}
    for die in ("die/0", "die/1"):
        driver.drag(die, at(driver, "open/2"))
        driver.rest()
    assert (match.state.seat, sheets(driver)) == (1, {"1"})


def test_a_peek_shows_the_other_kibble_sheet_for_a_while(driver):
    match = kibble(driver, (1, 6))
    driver.click("peek/1")
    driver.tick(1)
    assert sheets(driver) == {"1"}
    driver.tick(4)
    assert (sheets(driver), len(match.log)) == ({"0"}, 1)


@pytest.mark.parametrize(("cat", "stars"), [(-10, 0), (-1, 4)])
def test_however_kibble_ends_kitty_goes_to_the_winners_bowl_and_eats(driver, cat, stars):
    match = new_match("kibble", "human,human")
    pages = ((), (), (), (), (5,), ()), match.state.pages[1]
    match = changed(match, pages=pages, dice=(5, 1), waiting=(0,), cat=cat, stars=(stars, 0))
    driver.app.play(match)
    table = driver.scene.table
    driver.click("open/4")
    show = Show(driver.scene.layout.sprites.values(), driver.scene.layout)
    table.finale(show, match.sight(0))
    assert match.result.winners == (0,)
    assert any(sprite.id.startswith("bit/") for sprite in show.visitors())
    (kitty,) = (sprite for sprite in show.frame(0.89) if sprite.id == "cat")
    assert kitty.x == pytest.approx(TRACK.x - TRACK.width / 2, abs=3)
    jumpers = {cue.id for _, cue in show.cues if isinstance(cue, Twitch)}
    assert ("star/0/4" in jumpers) == bool(stars)


def test_only_safe_clovers_make_the_score_and_they_come_first_for_the_rosette(driver):
    farm = Farm((3,) * 4, (1, 5, 4, 6), (2, 1, 0, 0), 5)
    driver.app.play(changed(new_match("lucky-pigs", "human,human"), farm=farm))
    assert dist(at(driver, "badge/0"), at(driver, "rosette")) < 150
    sprites = driver.scene.layout.sprites
    for id, count in (("badge/0", "2"), ("pig/2", "4"), ("badge/1", "1"), ("pig/3", "6")):
        assert count in [label.content for label in labels([sprites[id]])]


def test_clovers_on_the_way_earn_no_rosette(driver):
    farm = Farm((3,) * 4, (1, 5, 4, 6), (1, 1, 0, 0), 6)
    driver.app.play(changed(new_match("lucky-pigs", "human,human"), farm=farm))
    assert "rosette" not in driver.scene.layout.sprites
    assert [label.content for label in labels([driver.scene.layout.sprites["on-the-way/1"]])] == ["+11"]


def test_each_pig_fills_the_barn_by_its_own_way_in(driver):
    farm = Farm((1,) * 4, (0,) * 4, (2, 1, 3, 0), 18)
    driver.app.play(changed(new_match("lucky-pigs", "human,human"), farm=farm))
    sprites = driver.scene.layout.sprites
    clovers = [sprite.at for id, sprite in sprites.items() if id.startswith("safe/")]
    for pig in range(4):
        assert sum(map(sprites[f"barn/{pig}"].holds, clovers)) == farm.safe[pig]
        assert (
            min(range(4), key=lambda barn: dist(at(driver, f"barn/{barn}"), at(driver, f"pig/{pig}"))) == pig
        )


def test_a_kibble_die_dropped_on_a_card_goes_into_its_next_box(driver):
    match = kibble(driver, (1, 6))
    driver.drag("die/0", at(driver, "card/0/0"))
    assert match.state.pages[0][0] == (1,)


def test_a_lucky_pig_that_has_yet_to_set_out_is_shown_the_whole_lap(driver):
    driver.app.play(new_match("lucky-pigs", "human,human"))
    assert sum(id.startswith("way/") for id in driver.scene.layout.sprites) == 20


def test_a_pig_that_is_in_the_way_is_bumped_by_a_touch(driver):
    farm = Farm((4, 1, 0, 0), (0, 4, 0, 0), (0,) * 4, 20)
    match = changed(new_match("lucky-pigs", "human,human"), farm=farm)
    roll(match, 3)
    driver.app.play(match)
    x, y = at(driver, "pig/1")
    driver.click((x, y - 30))
    assert match.state.farm.barrows == (4, 0, 0, 0)


@pytest.mark.parametrize(("steps", "is_rival"), [((4, 1, 0, 0), True), ((10, 0, 1, 0), False)])
def test_only_a_rivals_pig_is_shown_as_one_to_bump(driver, steps, is_rival):
    match = changed(new_match("lucky-pigs", "human,human"), farm=Farm(steps, (0, 4, 4, 0), (0,) * 4, 16))
    roll(match, 3)
    driver.app.play(match)
    assert (driver.scene.layout.sprites["step/bump"].look == BUMP) == is_rival


def luring(driver, page, dice, **fields):
    match = new_match("kibble", "human,human")
    match = changed(match, pages=(page, match.state.pages[1]), dice=dice, waiting=(0, 1), **fields)
    driver.app.play(match)
    return match


def shown(driver, prefix):
    return {
        sprite.id.removeprefix(prefix) for sprite in driver.scene.picture() if sprite.id.startswith(prefix)
    }


def ghosts(driver):
    return {int(name) for name in shown(driver, "ghost/") if name.lstrip("-").isdigit()}


def test_one_ghost_shows_the_longest_hop_that_a_kibble_die_can_give(driver):
    kibble(driver, (1, 6))
    assert not shown(driver, "ghost/")
    luring(driver, ((), (), (1,), (), (6,), ()), (6, 2))
    assert ghosts(driver) == {-5}


def test_a_kibble_card_that_is_touched_shows_its_own_hop_for_a_while(driver):
    luring(driver, ((), (), (1,), (), (), ()), (6, 2))
    driver.click("card/0/1")
    driver.tick(0.5)
    assert ghosts(driver) == {-4}
    driver.tick(3)
    assert ghosts(driver) == {-5}


@pytest.mark.parametrize(("cat", "stars", "warns"), [(5, 4, True), (5, 1, False), (-1, 4, False)])
def test_a_kibble_box_warns_if_its_last_star_would_win_for_the_rival(driver, cat, stars, warns):
    luring(driver, ((), (), (), (), (5,), ()), (5, 1), cat=cat, stars=(stars, 0))
    assert ("4/warning" in shown(driver, "open/")) == warns
    assert bool(ghosts(driver)) != warns


def test_the_path_is_filled_from_the_middle_to_kitty(driver):
    luring(driver, ((), (), (1,), (), (), ()), (6, 2), cat=2)
    assert shown(driver, "trail/") == {"1", "2"}
    driver.drag("die/0", at(driver, "open/2"))
    driver.rest()
    assert shown(driver, "trail/") == {"-1", "-2", "-3"}


def test_the_paw_would_carry_a_kibble_die_to_the_lit_box(driver):
    kibble(driver, (1, 6))
    drags = [gesture for gesture in driver.scene.layout.gestures if gesture.id == "die/0"]
    assert drags
    assert all(drag.route[-1].at == at(driver, f"open/{drag.action[2]}") for drag in drags)


def test_a_kibble_die_that_is_touched_goes_in_the_box_that_is_touched_next(driver):
    match = kibble(driver, (1, 6))
    driver.click("die/1")
    x, y = at(driver, "open/5")
    driver.click((x + 40, y))
    assert match.state.pages[0][5] == (6,)


def test_a_kibble_die_changes_only_its_own_card(driver):
    kibble(driver, (1, 6))
    before = dict(driver.scene.layout.sprites)
    driver.drag("die/0", at(driver, "open/0"))
    driver.rest()
    after = driver.scene.layout.sprites
    assert [id for id in after if id.startswith("card/") and after[id] != before[id]] == ["card/0/0"]


@pytest.mark.parametrize("holds", HOLDS)
def test_a_kibble_line_of_any_length_fits_its_card(holds):
    for count in BOXES:
        card = Card(Line(holds, 3, (None,) * count, (count, 6 * count)), 0, theme.BLUE, CARDS[0])
        first, last = card.boxes[0], card.boxes[-1]
        assert CARDS[0].holds((first.x - first.width / 2, first.y + first.height / 2))
        assert CARDS[0].holds((last.x + last.width / 2, last.y - last.height / 2))
        assert all(box.y + box.height / 2 < card.prize[1] - 16 for box in card.boxes)
        for values in ((), (6,) * (count - 1), (6,) * count):
            assert card.look(values).paint(0.5)
        assert all(other.x - one.x > one.width for one, other in combinations(card.boxes, 2))


@pytest.mark.parametrize("count", SQUARES)
def test_a_kibble_path_of_any_length_leads_stone_by_stone_to_the_bowl(count):
    path = Path(built_in()._replace(track=(0,) * (count + 1)), theme.SEAT_COLOURS[:2])
    stones = [path.square(square) for square in range(count + 2)]
    assert all(one[0] < other[0] and dist(one, other) > 25 for one, other in pairwise(stones))
    assert abs(stones[-1][0] - TRACK.x - TRACK.width / 2) < 20


def test_a_kibble_gift_leaves_its_box_with_the_die_that_wins_it(driver):
    luring(driver, ((1, 2), (), (), (), (), ()), (3, 6))
    assert "2" in shown(driver, "gift/0/0/")
    driver.drag("die/0", at(driver, "open/0"))
    driver.rest()
    assert not shown(driver, "gift/0/0/")


def test_kibble_cards_that_no_die_in_hand_fits_are_veiled(driver):
    luring(driver, ((5,), (), (), (4,), (2,), ()), (2, 2))
    assert shown(driver, "open/not/") == {"0", "1", "3"}


@pytest.mark.parametrize(
    ("row", "values", "pips"), [(3, (), ()), (3, (4,), (4, 4, 4)), (0, (1,), (1,)), (0, (3,), (3, 4, 5, 6))]
)
def test_a_kibble_well_shows_pips_only_if_no_other_value_will_do(row, values, pips):
    assert needed(built_in().lines[row], 0, values) == pips


@pytest.mark.parametrize(
    ("row", "values", "steps"),
    [(0, (), (6, 6)), (2, (), (1, 6)), (2, (4,), (1, 4)), (3, (), (2, 7)), (3, (4,), (5, 5))],
)
def test_a_kibble_card_shows_the_fewest_and_most_steps_that_it_may_give_with_a_fish(row, values, steps):
    assert worth(built_in().lines[row], values, 1) == steps


@pytest.mark.parametrize("seed", range(8))
def test_kibbles_dice_rest_with_room_for_their_corners(seed):
    match = new_match("kibble", "human,human", seed)
    table, seat = table_for(match.game), match.turn[0]
    table.lay(before := Layout(), match.sight(seat))
    match.play(seat, ROLL)
    table.moved(presenter.last_move(match, seat))
    table.lay(after := Layout(), match.sight(seat))
    presenter.present(show := Show(before.sprites.values(), after), table, match, seat)
    first, second = (show.final[f"die/{die}"] for die in (0, 1))
    assert dist(first.at, second.at) >= 1.3 * first.look.size[0]
