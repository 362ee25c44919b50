"""Several people at one screen: the curtain, and the race."""

from dataclasses import replace

import pygame
import pytest

from kitty.core.match import Match
from kitty.core.setup import HEAD_START, Player, Setup, seated
from kitty.games.cards.corsican_war import Shown
from kitty.games.catalogue import open_game
from kitty.scenes.play.pause import PauseScene
from kitty.scenes.table.phase import Phase
from kitty.ui.looks import Art
from tests.driver import AGES, parts
from tests.playing import changed, new_match

SLAP_KEYS = (pygame.KSCAN_S, pygame.KSCAN_L)


def faces(driver):
    arts = [part for sprite in driver.box.frame() for part in parts(sprite.look) if isinstance(part, Art)]
    return {art.name[6:8] for art in arts if art.name.startswith("cards/")}


def hands_in_sight(driver):
    """The seats of which a card shows, other than in a legend or among those of the last deal."""
    match = next(scene.match for scene in driver.box.scenes if hasattr(scene, "match"))
    sprites = [s for s in driver.box.frame() if "poster" not in s.id and "last/" not in s.id]
    arts = {part.name[6:8] for s in sprites for part in parts(s.look) if isinstance(part, Art)}
    old = match.previous_state.shown.taken if match.log else ()
    return {seat for seat, hand in enumerate(match.state.hands) if arts.difference(*old) & set(hand)}


def test_not_one_frame_shows_the_wrong_hand(driver):
    match = new_match("polignac", "human,human,random,human")
    driver.app.play(match)
    scene, allowed, lifts = driver.scene, set(), 0
    while match.state.shown.deals < 2:
        while scene.phase not in (Phase.COVERED, Phase.WAITING):
            driver.tick(1 / 15)
            allowed &= {scene.viewer}
            assert hands_in_sight(driver) <= allowed
        if scene.phase is Phase.COVERED:
            if lifts == 5:
                driver.click("button/undo")
                assert not hands_in_sight(driver)
                driver.click("lose")
                lifts += 1
                continue
            assert not hands_in_sight(driver)
            driver.click("curtain/lift")
            allowed, lifts = {match.turn[0]}, lifts + 1
            assert faces(driver) >= set(match.state.hands[match.turn[0]])
            if lifts == 3:
                driver.key(pygame.K_ESCAPE)
                assert not hands_in_sight(driver)
                driver.click("resume")
                continue
        assert hands_in_sight(driver) <= allowed & {match.turn[0]}
        driver.play(match.moves(match.turn[0])[0])
    assert lifts > 10


def test_three_people_play_polignac_in_two_presses_a_card_at_most(driver):
    match = new_match("polignac", "human,human,human", limit=5)
    driver.app.play(match)
    scene, presses, costs = driver.scene, 0, []
    while not match.result:
        length = len(match.log)
        if scene.phase in (Phase.COVERED, Phase.WAITING):
            is_forced = len(match.moves(match.turn[0])) == 1
            driver.click(next(g.id for g in driver.table_gestures() if g.glow))
            presses += 1
            if len(match.log) > length:
                costs.append(presses)
                assert presses <= (1 if is_forced else 2)
                presses = 0
        driver.tick(AGES)
    assert len(costs) >= 30
    assert sum(costs) < 1.8 * len(costs)


def test_the_last_two_in_old_bachelor_need_no_curtain(driver):
    match = new_match("old-bachelor", "human,human")
    driver.app.play(match)
    while not match.result:
        assert "curtain" not in driver.scene.layout.sprites
        if driver.scene.phase is Phase.WAITING:
            driver.play(match.moves(match.turn[0])[0])
        driver.tick(AGES)


def test_one_person_needs_no_curtain(driver):
    match = new_match("polignac", "random,human,random")
    driver.app.play(match)
    driver.rest(2)
    assert "curtain" not in driver.scene.layout.sprites
    assert faces(driver) >= set(match.state.hands[1])


def test_open_hands_are_all_shown(driver):
    match = Match(open_game(Setup("polignac", seated("human", "human", "easy"), open_hands=True)), 1)
    driver.app.play(match)
    driver.rest(2)
    assert faces(driver) >= {card for hand in match.state.hands for card in hand}


def open_pair(driver, players=None):
    match = Match(open_game(Setup("corsican-war", players or seated("human", "human"))), 1)
    match = changed(
        match, piles=(("7S", "9S"), ("8S", "TS")), shown=Shown(centre=("8H", "8D"), pair_open=True)
    )
    driver.app.play(match)
    return match


def hold(driver, scancode, key=0):
    driver.post(pygame.KEYDOWN, key=key, scancode=scancode, mod=0)


@pytest.mark.parametrize("first", [0, 1])
def test_the_earlier_press_wins_within_one_frame_whatever_the_layout(driver, first):
    match = open_pair(driver)
    hold(driver, SLAP_KEYS[first], key=pygame.K_z)
    hold(driver, SLAP_KEYS[1 - first], key=pygame.K_a)
    driver.tick(1 / 60)
    assert (match.state.shown.taker, len(match.log)) == (first, 1)


def test_a_held_key_is_one_slap(driver):
    match = open_pair(driver)
    for frame in range(40):
        hold(driver, SLAP_KEYS[0])
        if frame == 25:
            driver.key(0, pygame.KSCAN_A)
        driver.tick(0.1)
    assert [step.move[0] for step in match.log] == ["slap", "collect", "flip"]


def test_losing_focus_stops_the_clock(driver):
    match = open_pair(driver)
    driver.tick(1.0)
    driver.post(pygame.WINDOWFOCUSLOST)
    driver.rest()
    assert isinstance(driver.scene, PauseScene)
    driver.click("resume")
    driver.tick(0.4)
    assert match.state.shown.pair_open
    driver.tick(0.2)
    assert not match.state.shown.pair_open


def test_a_head_start_beats_a_slightly_earlier_press(driver):
    match = open_pair(driver, (Player(), replace(Player(animal="fox"), helps=(HEAD_START,))))
    hold(driver, SLAP_KEYS[0])
    driver.tick(0.3)
    hold(driver, SLAP_KEYS[1])
    driver.tick(0.5)
    assert match.state.shown.taker == 1


def test_a_second_finger_can_slap(driver):
    match = open_pair(driver)
    x, y = driver.box.canvas.to_pixel(driver.point_on("pad/1"))
    driver.post(pygame.FINGERDOWN, x=x / 1024, y=y / 600)
    driver.tick()
    assert match.state.shown.taker == 1


def test_only_partners_learn_their_secret_sign():
    match = new_match("secret", "human,human,human,human")
    match.deal()
    match.play(0, ("sign", "wink"))
    assert [match.news(seat)[0].secret for seat in (0, 1, 2, 3, None)] == [("wink",), (), ("wink",), (), ()]
