"""The card tables in the real scene, for what playing them to the end does not show."""

import pygame
import pytest

from kitty.core.cards import RANKS
from kitty.games.cards.corsican_war import Shown
from kitty.games.catalogue import GAMES
from kitty.players.simulation import play_on
from kitty.scenes.table.phase import Phase
from kitty.tables.table import table_for
from kitty.ui.layout import is_lit
from kitty.ui.looks import Art
from tests.driver import Driver, clicks, parts
from tests.playing import changed, finish, let_deal, new_match, play

OURS = [entry.id for entry in GAMES.values() if entry.family in ("cards", "patiences")] + ["mini-memo"]


@pytest.fixture
def driver():
    with Driver() as driver:
        yield driver


def showing(driver, prefix):
    return [sprite.id for sprite in driver.scene.frame() if sprite.id.startswith(prefix)]


def live_secret(driver):
    match = new_match("secret", "human,easy,easy,easy")
    let_deal(match)
    play(match, "sign", "wink")
    play(match, "sign", "yawn")
    let_deal(match)
    driver.app.play(match)
    return match


def others_play(driver, seat, move):
    driver.scene.match.play(seat, move)
    driver.scene.show_move()


@pytest.mark.parametrize("game_id", OURS)
def test_the_curtain_is_only_for_hands_that_are_secret_from_another_person(driver, game_id):
    seats = GAMES[game_id].max_players
    for people in (1, min(2, seats)):
        match = new_match(game_id, ",".join(["human"] * people + ["easy"] * (seats - people)))
        let_deal(match)
        driver.app.play(match)
        hidden = people == 2 and game_id in ("polignac", "secret", "old-bachelor")
        assert bool(showing(driver, "curtain")) == hidden
        assert not (hidden and showing(driver, "card/"))


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_a_live_sign_outlasts_other_moves_and_then_is_gone(driver, reduced_motion):
    driver.box.change(reduced_motion=reduced_motion)
    live_secret(driver)
    others_play(driver, 2, ("gesture", "kiss"))
    driver.tick(0.8)
    others_play(driver, 1, ("done",))
    driver.tick(0.8)
    assert showing(driver, "sign/2")
    driver.tick(0.8)
    assert not showing(driver, "sign/2")


def test_a_card_stays_in_the_hand_while_a_rival_swaps(driver):
    match = live_secret(driver)
    mine, row = match.state.hands[0][0], match.state.shown.row
    driver.click(f"card/{mine}")
    others_play(driver, 1, ("swap", match.state.hands[1][0], row[0]))
    driver.click(f"card/{row[1]}")
    assert match.log[-1][:2] == (0, ("swap", mine, row[1]))


@pytest.mark.parametrize("by_keys", [False, True])
def test_the_decoy_faces_stay_unfolded_while_rivals_play_and_fold_once_one_is_made(driver, by_keys):
    match = live_secret(driver)
    assert len(showing(driver, "do/gesture/")) == 1
    driver.make(driver.scene.hand.gesture_of("fold/decoys"), by_keys=by_keys)
    others_play(driver, 1, ("done",))
    assert len(showing(driver, "do/gesture/")) == 6
    driver.make(driver.scene.hand.gesture_of("do/gesture/kiss"), by_keys=by_keys)
    driver.tick(0.6)
    assert (0, ("gesture", "kiss")) in [step[:2] for step in match.log]
    assert len(showing(driver, "do/gesture/")) == 1


def test_the_band_never_gives_away_four_of_a_kind_to_another_person(driver):
    match = new_match("secret", "human,human,easy,easy")
    let_deal(match)
    play(match, "sign", "wink")
    play(match, "sign", "yawn")
    let_deal(match)
    rich = changed(match, hands=(("KS", "KH", "KC", "KD"), *match.state.hands[1:]))
    table = table_for(match.game)
    assert table.prompt(rich.sight(0)) == table.prompt(match.sight(0))


def test_play_for_me_finishes_a_patience_and_winnable_deals_are_counted_apart(driver):
    def record_shown(deal):
        match = new_match("four-suits", "human", deal=deal)
        driver.app.play(match)
        return match, driver.words()

    match, _ = record_shown("winnable")
    driver.click("button/computer")
    driver.rest(200)
    assert match.result.winners == (0,)
    assert "Your wins: 1 out of 1" in record_shown("winnable")[1]
    assert {"Your first try!", "Comes out 23 times in 100"} <= set(record_shown("any")[1])


def cards_of(sprites):
    arts = (part for sprite in sprites for part in parts(sprite.look) if isinstance(part, Art))
    return [art.name.removeprefix("cards/") for art in arts if art.name.startswith("cards/")]


def played_until(match, is_there):
    next(None for _ in play_on(match, 0.01) if is_there())
    return match


def test_whoever_lifts_the_curtain_sees_the_trick_they_missed_and_the_box_keeps_it(driver):
    match = new_match("polignac", "human,human,human")
    played_until(match, lambda: any(match.state.shown.taken))
    trick = match.news(None)[0].args
    driver.app.play(match)
    driver.click("curtain/lift")
    again = set()
    while driver.scene.is_moving:
        again |= set(cards_of(s for s in driver.scene.frame() if s.id.startswith("last/again")))
        driver.tick(0.1)
    assert again == set(trick) and not showing(driver, "last/")
    driver.click("pile")
    driver.tick(0.6)
    assert tuple(cards_of(s for s in driver.scene.frame() if s.id.startswith("last/"))) == trick


def test_the_card_that_was_taken_is_shown_to_the_one_who_lost_it(driver):
    match = new_match("old-bachelor", "human,human,human")
    took = played_until(match, lambda: match.news(None)[0].name == "took").news(0)[0]
    played_until(match, lambda: match.turn == (took.args[0],))
    driver.app.play(match)
    driver.click("curtain/lift")
    driver.tick(0.1)
    assert cards_of(s for s in driver.scene.frame() if s.id == "missed") == list(took.secret)


def test_cards_that_cannot_be_played_sit_back_and_a_picked_one_stands_out(driver):
    match = new_match("polignac", "easy,human,easy")
    played_until(match, lambda: 1 < len(match.moves(1)) < len(match.state.hands[1]))
    driver.app.play(match)
    playable = {f"card/{card}" for _, card in match.moves(1)}
    shaded = {id.removesuffix("/shade") for id in showing(driver, "card/") if id.endswith("/shade")}
    assert shaded == {f"card/{card}" for card in match.state.hands[1]} - playable
    driver.click(id := min(playable))
    frame = {sprite.id: sprite for sprite in driver.scene.frame()}
    assert frame[id].y < driver.scene.layout.sprites[id].y - 20
    assert frame["target/0"].at == frame["place/1"].at
    assert frame["target/0"].look.size[0] < frame["place/0"].look.size[0] + 30


@pytest.mark.parametrize("game_id", ["polignac", "perfect-order", "grand-series"])
def test_where_the_order_of_the_ranks_decides_a_choice_it_is_shown_in_no_suit(driver, game_id):
    driver.app.play(new_match(game_id, ",".join(["human"] * GAMES[game_id].min_players)))
    if game_id == "polignac":
        driver.rest(2)
        driver.click("curtain/lift")
        driver.rest(2)
        driver.click("pile")
        driver.tick(0.6)
    assert {f"any-{rank}" for rank in RANKS} <= set(cards_of(driver.scene.frame()))


def test_the_cards_of_royal_war_turn_together(driver):
    let_deal(match := new_match("royal-war", "human,human"))
    driver.app.play(match)
    for seat in (0, 1):
        driver.click(f"pile/{seat}/top")
        while driver.scene.is_moving:
            faces = [
                card
                for card in cards_of(s for s in driver.scene.frame() if s.id.startswith("laid/"))
                if card != "back"
            ]
            assert len(faces) in (0, 2)
            driver.tick(0.03)
    assert len(faces) == 2


def test_a_lone_person_slaps_the_middle_pile_itself(driver):
    match = changed(
        new_match("corsican-war", "human,easy"),
        piles=(("7S",), ("9S",)),
        shown=Shown(centre=("8H", "8D"), pair_open=True),
    )
    driver.app.play(match)
    driver.click(driver.scene.layout.sprites["card/8D"].at)
    assert match.state.shown.taker == 0


@pytest.mark.parametrize(
    "seats", ["human,human,easy", "easy,human,human", "human,human,easy,easy", "human,easy,easy,human"]
)
def test_two_people_in_corsican_war_have_opposite_ends_of_the_screen_and_the_keyboard(driver, seats):
    driver.app.play(new_match("corsican-war", seats))
    pads = [
        (driver.scene.layout.sprites[g.id].x < 640, g.key)
        for g in driver.scene.layout.gestures
        if g.id.startswith("pad/")
    ]
    assert pads == [(True, pygame.KSCAN_S), (False, pygame.KSCAN_L)]


def test_in_turns_a_sign_is_a_moments_gesture_for_whoever_lifts_the_curtain(driver):
    let_deal(match := new_match("secret", "human,human,human,human"))
    play(match, "sign", "wink")
    play(match, "sign", "yawn")
    let_deal(match)
    play(match, "gesture", "wink")
    play(match, "done")
    driver.app.play(match)
    assert not showing(driver, "sign/")
    driver.click("curtain/lift")
    seen = 0.0
    for _ in range(80):
        seen += 0.05 * bool(showing(driver, "sign/0"))
        driver.tick(0.05)
    assert 0.6 < seen < 1.2
    assert not showing(driver, "sign/")


def test_the_set_up_screen_suggests_and_says_so_until_someone_chooses(driver):
    clicks(driver, "shelf/patiences", "corner/alliances")
    assert driver.scene.form.setup.options["deal"] == "winnable"
    driver.click("options")
    assert "I’ll pick cards that you can win with!" in driver.words()
    clicks(driver, "deal/any", "done")
    assert driver.scene.form.setup.options["deal"] == "any"
    clicks(driver, "button/back", "corner/families")
    for players, families in ((1, "4"), (2, "5"), (3, "4")):
        while len(driver.scene.form.seating.chairs) != players:
            driver.scene.form.seating.resize(players - len(driver.scene.form.seating.chairs))
        driver.scene.refresh()
        assert driver.scene.form.setup.options["families"] == families


def test_a_lost_patience_shows_how_near_it_was_and_offers_a_deal_that_can_be_won(driver):
    match = new_match("eight-hearts", "human")
    assert not finish(match).winners
    driver.app.play(match)
    driver.rest()
    assert "6/8" in driver.words()
    driver.click("sequel")
    assert finish(driver.scene.match).winners == (0,)


def test_holding_the_pack_deals_on_until_a_card_can_be_laid(driver):
    let_deal(match := new_match("master-ace", "human", seed=3))
    driver.app.play(match)
    driver.down(point := driver.point_on("stock/top"))
    for _ in range(300):
        driver.tick(0.1)
    assert len(match.log) > 3
    assert match.moves(0) == [("lay",)]
    driver.up(point)
    driver.tick()
    driver.play(("lay",))


@pytest.mark.parametrize(
    "game_id", ["four-suits", "eight-hearts", "alliances", "master-ace", "perfect-order", "old-bachelor"]
)
def test_with_the_glow_off_nothing_tells_what_to_play_and_all_can_be_played(driver, game_id):
    seats = ",".join(["human"] * GAMES[game_id].min_players)
    driver.app.play(match := new_match(game_id, seats, glow="off"))
    while len(match.log) < 12 and not match.result:
        driver.rest(2)
        if driver.scene.phase is Phase.WAITING and not match.result:
            assert match.moves(match.turn[0])[0][0] == "take" or not any(map(is_lit, driver.table_gestures()))
            assert not [
                id for id in showing(driver, "") if id.endswith("/shade") or id.startswith(("ally/", "next/"))
            ]
            driver.play(match.moves(match.turn[0])[0])


def test_a_war_that_ends_on_a_tie_leaves_its_cards_on_the_table(driver):
    match = new_match("war", "human,human")
    let_deal(match)
    match = changed(match, piles=(("7S",), ("7H",)))
    driver.app.play(match)
    for seat in match.state.shown.waiting:
        others_play(driver, seat, match.moves(seat)[0])
    assert match.result and len(showing(driver, "laid/")) == 2


def test_the_tray_never_passes_over_the_cards_of_a_deal(driver):
    driver.app.play(new_match("polignac", "human,easy,easy"))
    heights = set()
    for _ in range(100):
        driver.tick(0.04)
        heights |= {sprite.z for sprite in driver.scene.frame() if sprite.id == "tray"}
    assert showing(driver, "card/") and len(heights) == 1
