"""Faces, loops and endings, and what they must never give away."""

import pygame
import pytest

from kitty.core.game import Event
from kitty.games.catalogue import GAMES
from kitty.scenes.table.phase import Phase
from kitty.tables.cast.puppets import Figurine
from kitty.tables.pack import card_name
from kitty.ui.layout import Layout, Sprite
from kitty.ui.life import Life, Now
from kitty.ui.looks import disc
from kitty.ui.moods import KITTY, Mood
from kitty.ui.puppet import Puppet
from kitty.ui.stage import SLEEP
from kitty.ui.words import say
from tests.diagrams import position
from tests.driver import Driver, parts
from tests.playing import changed, let_deal, new_match, play, rules

READABLE = 60


def puppets(driver):
    return [
        part for sprite in driver.scene.frame() for part in parts(sprite.look) if isinstance(part, Puppet)
    ]


def moods(driver):
    return {puppet.role: puppet.expression.mood for puppet in puppets(driver)}


def particles(driver):
    return [sprite for sprite in driver.box.frame() if "particle/" in sprite.id]


def watch(driver, seconds):
    for _ in range(round(seconds * 10)):
        driver.tick(0.1)
        yield


@pytest.mark.parametrize("entry", GAMES.values(), ids=lambda entry: entry.id)
def test_every_player_has_a_face_that_can_be_read_and_it_lives(entry):
    with Driver(size=(640, 375)) as driver:
        for seats in {entry.min_players, entry.max_players}:
            let_deal(match := new_match(entry.id, ",".join(["human"] * seats)))
            driver.app.play(match)
            heads = {
                p.role
                for p in puppets(driver)
                if p.width * (0.82 if isinstance(p, Figurine) else 1) >= READABLE
            }
            assert heads >= set(match.game.seats)
        assert len({tuple(driver.scene.picture()) for _ in watch(driver, 2)}) > 2


@pytest.mark.parametrize(
    ("game_id", "event", "shift"),
    [
        ("draughts", Event("captured", 0, (9,)), ((0,), (1,))),
        ("giveaway", Event("captured", 0, (9,)), ((1,), (0,))),
        ("kittys-run", Event("took", 1, ("7S",)), ((1,), ())),
        ("polignac", Event("took", 1, ("7S", "JS", "8S")), ((), (1,))),
        ("polignac", Event("took", 1, ("7S", "9S", "8S")), ((), ())),
        ("old-bachelor", Event("took", 1, (0, 2), ("JS",), (0, 1)), ((), ())),
        ("goose", Event("landed", 1, ("well", 31)), ((), (1,))),
        ("secret", Event("counter", 1, (0, True)), ((1, 3), (0, 2))),
    ],
)
def test_what_an_event_means(game_id, event, shift):
    assert rules(game_id).shift(event) == shift


def test_a_capture_bursts_and_shows_on_both_faces_after_its_show_is_over(driver):
    match = changed(
        new_match("draughts", "human,human"), counters=position("draughts", "c3 a1", "d4 h8").state.counters
    )
    driver.app.play(match)
    driver.play(max(match.moves(0), key=lambda move: move[1][-1]))
    seen = [(moods(driver), bool(particles(driver)), driver.scene.phase) for _ in watch(driver, 3)]
    assert any(burst for _, burst, _ in seen)
    assert (Mood.GLAD, Mood.SORRY, Phase.WAITING) in [(faces[0], faces[1], phase) for faces, _, phase in seen]
    assert seen[-1][0] == dict.fromkeys((KITTY, 0, 1), Mood.CALM)


@pytest.mark.parametrize("upset", ["resize", "pause", "language"])
def test_a_show_outlives_an_upset(driver, upset):
    driver.app.play(new_match("goose", "human,human"))
    driver.click("die")
    driver.tick(0.2)
    scene, before = driver.scene, driver.scene.show.frame(driver.scene.show_time)
    if upset == "resize":
        driver.app.window.size = (900, 700)
    elif upset == "language":
        driver.box.change(language="fr")
    else:
        driver.click("button/pause")
        driver.rest()
        driver.click("resume")
    driver.tick()
    assert scene.is_moving
    now, then = ({s.id: s.at for s in frame} for frame in (scene.show.frame(scene.show_time), before))
    # The scenery is as large as the window.
    assert now | {"scenery": None} == then | {"scenery": None}


def test_a_part_goes_where_its_parent_goes():
    layout = Layout()
    layout.hang(layout.add("arm", disc(9, None), 100, 100), "hand", disc(4, None), 10, 0)
    _, hand = Life().dress([Sprite("arm", disc(9, None), 50, 50, angle=90, scale=2)], layout, Now(0))
    assert (hand.at, hand.angle) == (pytest.approx((50, 70)), 90)


def finish_flea(driver, seats):
    driver.app.play(match := changed(new_match("flea", seats), scores=(29, 12)))
    if driver.scene.phase is Phase.WAITING:
        driver.click("die")
    seen = [(driver.has_ended, moods(driver), len(particles(driver))) for _ in watch(driver, 9)]
    assert match.result.winners == (0,)
    assert driver.has_ended
    glad = (Mood.GLAD, Mood.CHEERING, Mood.PROUD)
    assert sum(not has_ended and faces[0] in glad for has_ended, faces, _ in seen) > 10
    return seen


def test_a_person_who_wins_is_cheered(driver, heard):
    seen = finish_flea(driver, "human,easy")
    assert max(count for _, _, count in seen) > 20
    assert moods(driver)[KITTY] is moods(driver)[0] is Mood.CHEERING
    assert {"Cat wins!", "The first flea to reach thirty!", "Well done, Cat!"} <= set(heard)


def test_a_person_who_loses_to_the_computer_is_consoled_and_nobody_cheers(driver, heard):
    seen = finish_flea(driver, "easy,human")
    assert not any(
        count or Mood.CHEERING in faces.values() or faces.get(KITTY) is Mood.GLAD for _, faces, count in seen
    )
    assert {"Well played, Rabbit!", "You got 12 points."} <= set(heard)
    assert {"Domino wins!", "You got 12 points."} <= set(driver.words())


def test_the_finale_stays_under_the_buttons_and_a_big_player_can_look_at_the_table(driver):
    def standing():
        return [sprite for sprite in driver.box.frame() if sprite.id.startswith("finale/")]

    finish_flea(driver, "human,easy")
    assert standing() and {"again", "home", "garden"} <= driver.offered()
    driver.click("button/eye")
    assert not standing() and "again" not in driver.offered()
    driver.click("button/eye")
    assert standing() and "again" in driver.offered()


def test_reduced_motion_stills_everything_but_faces_still_tell(driver):
    driver.box.change(reduced_motion=True)
    seen = finish_flea(driver, "human,easy")
    assert not any(count for _, _, count in seen)
    assert moods(driver)[0] is Mood.CHEERING
    assert len({tuple(driver.box.frame()) for _ in watch(driver, 5)}) == 1


@pytest.mark.parametrize("minimised", [False, True])
def test_left_alone_all_go_to_sleep_and_nothing_is_drawn(driver, monkeypatch, minimised):
    tunes = []
    monkeypatch.setattr(driver.box.audio.music, "play", tunes.append)
    driver.app.play(new_match("goose", "human,easy"))
    assert any([driver.app.step(0.5) for _ in range(4)][1:])
    if minimised:
        driver.post(pygame.WINDOWMINIMIZED)
    for seconds in (0 if minimised else SLEEP, 1, 1):
        driver.app.step(seconds)
    assert not any(driver.app.step(0.5) for _ in range(8))
    assert (set(moods(driver).values()), tunes[0], tunes[-1]) == ({Mood.ASLEEP}, "board", None)
    driver.post(pygame.WINDOWRESTORED) if minimised else driver.move((9, 9), held=False)
    assert driver.app.step(0.1)
    assert (Mood.ASLEEP in moods(driver).values(), tunes[-1]) == (False, "board")


def test_no_card_is_named_aloud_while_the_others_look_away(driver, heard):
    let_deal(match := new_match("old-bachelor", "human,human,human"))
    driver.app.play(match)
    taken = []
    for _ in range(60):
        driver.rest(2)
        if "curtain/lift" in driver.offered():
            driver.click("curtain/lift")
        if driver.scene.phase is Phase.WAITING and len(taken) < 4:
            heard.clear()
            driver.play(match.moves(match.turn[0])[0])
            secrets = [card for event in match.news(driver.scene.viewer) for card in event.secret]
            driver.rest(1)
            assert not {say(card_name(card)) for card in secrets} & set(heard)
            taken += secrets
    assert len(taken) == 4


def test_a_teams_sign_is_told_to_that_team_alone():
    let_deal(match := new_match("secret", 4))
    play(match, "sign", "kiss")
    for seat in (None, 0, 1, 2, 3):
        sight = match.sight(seat)
        assert ("kiss" in repr((sight.view, sight.events))) == (seat in (0, 2))
