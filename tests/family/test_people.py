"""One identity each: her colour, her age, her helps and her seat follow her everywhere."""

from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kitty.core.setup import ANIMALS, COLOURS, HINTS, TAKE_BACKS
from kitty.family.chairs import Chair, Rival, players_of
from kitty.family.people import Birth, Family
from kitty.scenes.table.phase import Phase
from kitty.ui import theme
from kitty.ui.looks import Panel
from tests.driver import (
    AGES,
    Driver,
    clicks,
    parts,
    pass_the_gate,
    plan_an_evening,
    play_for_me,
    play_my_move,
    welcome,
)
from tests.playing import new_match

DAY = 24 * 3600


def teams(players):
    return [[person.animal for person in player.people] if player.is_human else "rival" for player in players]


def band(driver):
    while driver.scene.phase is not Phase.WAITING:
        driver.tick(AGES)
    return driver.scene.layout.sprites["band/cloth"].look.fill


@given(
    st.lists(st.tuples(st.sampled_from(ANIMALS), st.sampled_from(COLOURS)), min_size=1, max_size=7), st.data()
)
def test_whoever_came_first_keeps_her_animal_and_colour_wherever_she_sits(wishes, data):
    family = Family()
    for animal, colour in wishes:
        family.join(animal, 5).colour = colour
    chairs = [*(Chair((member.id,)) for member in family.members), Chair(rival=Rival("cat"))]
    players = players_of(family, data.draw(st.permutations(chairs)))
    assert (
        len({player.animal for player in players})
        == len({player.colour for player in players})
        == len(chairs)
    )
    for index, (animal, colour) in enumerate(wishes):
        player = next(player for player in players if player.person == index + 1)
        assert (player.animal == animal) == (animal not in [each for each, _ in wishes[:index]])
        assert (player.colour == colour) == (colour not in [each for _, each in wishes[:index]])
    assert {(p.person, p.animal, p.colour) for p in players} == {
        (p.person, p.animal, p.colour) for p in players_of(family, chairs)
    }


def test_she_has_her_colour_in_each_game_of_an_evening_and_on_its_scoreboard(driver):
    welcome(driver, cat=4, owl=8, bear=18)
    clicks(driver, "button/family", "edit/2", "colour/5", "done", "button/back")
    plan_an_evening(driver, "goose", "flea")
    row = next(part for part in parts(driver.scene.layout.sprites["row/1"].look) if isinstance(part, Panel))
    assert row.fill.startswith(theme.SEAT_COLOURS[5])
    clicks(driver, "next", "start")
    assert [player.colour for player in driver.scene.players] == [0, 5, 2]
    play_for_me(driver)
    clicks(driver, "onward", "next", "start")
    assert band(driver) == theme.SEAT_COLOURS[5]


def test_a_new_name_animal_and_help_reach_the_evenings_game_in_progress(driver):
    welcome(driver, cat=9, owl=9)
    plan_an_evening(driver, "goose")
    clicks(driver, "next", "start", "die", "button/pause", "home", "button/family", "edit/2")
    clicks(driver, "animal/frog", f"help/{HINTS}", "name", "key/a", "done", "done", "button/back", "evening")
    assert "A" in driver.words()
    driver.click("next")
    player = driver.scene.players[1]
    assert (player.name, player.animal, player.helps) == ("A", "frog", (HINTS,))


@given(st.integers(3, 17), st.dates(date(2020, 1, 1), date(2040, 1, 1)), st.none() | st.integers(1, 12))
def test_an_age_is_the_one_given_and_grows_by_one_in_a_year(age, today, month):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("kitty.core.clock.today", lambda: today)
        birth = Birth.of(age, month)
        assert birth.age == age
        patch.setattr("kitty.core.clock.today", lambda: date(today.year + 1, today.month, 1))
        assert birth.age == age + 1


def test_she_outgrows_the_short_game_unless_a_parent_says_otherwise(home, now):
    with Driver(home) as driver:
        welcome(driver, owl=6)
    now.seconds += 366 * DAY
    with Driver(home) as driver:
        clicks(driver, "shelf/board", "corner/draughts")
        assert driver.scene.form.setup.options["length"] == "full"
        clicks(driver, "button/back", "button/family", "edit/1")
        assert "7 years old" in driver.words()
        driver.click("little")
        pass_the_gate(driver)
        clicks(driver, "done", "button/back", "shelf/board", "corner/draughts")
        assert driver.scene.form.setup.options["length"] == "short"


def test_kitty_wishes_a_happy_birthday_once_a_year_and_only_where_it_was_given(home, now, heard):
    with Driver(home) as driver:
        welcome(driver, owl=6, fox=6)
        clicks(driver, "button/family", "edit/1", "birthday", "month/9", "done", "button/back")
    wishes = []
    for month in range(1, 25):
        now.seconds += 30.5 * DAY
        for _ in range(2):
            with Driver(home) as driver:
                driver.rest()
        wishes += [(month, line) for line in heard if "birthday" in line and "Happy" in line]
        heard.clear()
    assert wishes == [(6, "Happy birthday, Owl!"), (18, "Happy birthday, Owl!")]


def test_a_guest_is_herself_for_the_day_and_her_game_opens_after_she_has_gone(home, now):
    with Driver(home) as driver:
        welcome(driver, owl=6)
        clicks(driver, "shelf/board", "corner/goose", "seat/1", "guest", "name", "key/t", "done", "done")
        clicks(driver, "start", "die")
    with Driver(home) as driver:
        clicks(driver, "shelf/dice", "corner/flea")
        assert [player.name for player in driver.scene.form.setup.players] == ["", "T"]
    now.seconds += DAY
    with Driver(home) as driver:
        clicks(driver, "shelf/dice", "corner/flea")
        assert teams(driver.scene.form.setup.players) == [["owl"], "rival"]
        clicks(driver, "button/back", "shelf/board", "corner/goose", "kept", "kept/0")
        assert [(player.name, player.is_human) for player in driver.scene.players] == [
            ("", True),
            ("T", True),
        ]


def test_the_guests_album_has_the_second_guests_win(driver):
    driver.app.play(match := new_match("flea", "human,human", seed=1))
    play_for_me(driver)
    record = driver.box.family.guest_album.total("flea")
    assert (match.result.winners, record.played, record.won) == ((1,), 1, 1)


def test_a_parent_in_a_team_does_not_catch_her_childs_helps(driver):
    welcome(driver, cat=4, bear=18)
    clicks(driver, "shelf/board", "corner/draughts", "seat/1", "mate", "done")
    assert teams(driver.scene.form.setup.players) == ["rival", ["bear", "cat"]]
    clicks(driver, "seat/1", f"help/{HINTS}", "done")
    cat, bear = driver.box.family.members
    assert bear.helps == (HINTS,) and TAKE_BACKS in cat.helps


def test_the_team_button_takes_someone_who_is_there(driver):
    welcome(driver, cat=4, owl=8, fox=12, bear=18)
    clicks(driver, "shelf/board", "corner/goose", "seat/0", "mate", "done")
    assert teams(driver.scene.form.setup.players) == [["cat", "bear"], ["owl"], ["fox"]]
    clicks(driver, "seat/0", "mate", "done")
    assert teams(driver.scene.form.setup.players) == [["cat"], ["owl"], ["fox"], ["bear"]]


def test_whoever_has_no_seat_is_shown_and_named_and_can_take_one(driver, heard):
    welcome(driver, cat=4, owl=8, fox=9, frog=12, bear=18)
    clicks(driver, "shelf/cards", "corner/old-bachelor")
    driver.tick()
    assert heard.count("Bear is watching this time.") == 1
    driver.click("watching/5")
    assert ["bear"] in teams(driver.scene.form.setup.players) and "watching/4" in driver.offered()


@pytest.mark.parametrize(("button", "stays"), [("seat/0", "bear"), ("seat/0/mate", "cat")])
def test_either_of_a_team_leaves_alone_and_comes_back(home, button, stays):
    with Driver(home) as driver:
        welcome(driver, owl=8, cat=4, bear=18)
        clicks(driver, "shelf/board", "corner/draughts", "start")
        play_my_move(driver)
        clicks(driver, "button/pause", button)
    with Driver(home) as driver:
        clicks(driver, "shelf/board", "corner/draughts", "resume")
        assert teams(driver.scene.players) == [[stays], ["owl"]]
        clicks(driver, "button/pause", button, "resume")
        assert sorted(teams(driver.scene.players)[0]) == ["bear", "cat"]


def test_undo_asks_whoever_made_the_move(driver):
    welcome(driver, owl=8, cat=4, bear=18)
    clicks(driver, "shelf/board", "corner/draughts", "start")
    for _ in range(3):
        play_my_move(driver)
    driver.rest()
    driver.click("button/undo")
    assert "Bear, shall we take your move back?" in driver.words()


def test_everyone_who_was_removed_can_be_brought_back(home):
    with Driver(home) as driver:
        welcome(driver, owl=8, cat=4)
        driver.click("button/family")
        for id in (1, 2):
            clicks(driver, f"edit/{id}", "delete")
            pass_the_gate(driver)
            driver.click("lose")
    with Driver(home) as driver:
        clicks(driver, "button/family", "undo/1", "undo/2")
        assert [(member.animal, member.age) for member in driver.box.family.members] == [
            ("owl", 8),
            ("cat", 4),
        ]
