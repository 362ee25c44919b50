"""The tricks on their stage: the code in the scenery, the school, and the shows that were saved long ago."""

import json

import pytest

from kitty.core import saves
from kitty.core.cards import PACK, RANKS
from kitty.core.validation import Damaged
from kitty.games.catalogue import GAMES, open_game
from kitty.games.magic import by_heart, found_card, trick
from kitty.players import computer
from kitty.players.simulation import play_on
from kitty.scenes.play.scene import PlayScene
from kitty.scenes.table.phase import Phase
from kitty.tables.magic.code import CHARMS, TASSELS
from kitty.ui.layout import makes
from kitty.ui.looks import Art
from tests.driver import AGES, Driver, clicks, labels, parts
from tests.games.magic.test_tricks import TRICKS, audience
from tests.playing import FIGURES, new_match
from tests.scenes.test_sharing_a_screen import faces

RELEASED = (FIGURES / "released-tricks.jsonl").read_bytes().splitlines()
"""Written by release 03684f5: each act of each trick, in each way that it was staged."""


def follow_the_paw(driver, until=lambda: False):
    """Yields whenever a person is about to touch something."""
    scene, match = driver.scene, driver.scene.match
    for _ in range(600):
        if match.result or (scene.phase is Phase.WAITING and until()):
            return
        if scene.phase is Phase.WAITING and not scene.is_moving:
            yield
            move = computer.choose(match, match.turn[0], "hard")
            driver.make(next(gesture for gesture in driver.table_gestures() if makes(gesture, move)))
        driver.tick(AGES)
    raise AssertionError("the show is stuck")


def reach(driver, match, act):
    driver.app.play(match)
    list(follow_the_paw(driver, lambda: match.state.act == act))


def scenery_says(driver):
    """What a child reads off the stage: how many candles burn, and whose tassel is lowest."""
    sprites = driver.scene.layout.sprites
    lowest = max(TASSELS, key=lambda charm: sprites[f"tassel/{charm}"].y)
    return sum(id.startswith("flame/") for id in sprites), {c: s for s, c in CHARMS.items()}.get(lowest)


def card_told(driver):
    candles, suit = scenery_says(driver)
    return RANKS[candles - 1] + suit


def touch_nth(driver, nth):
    cards = sorted(
        (driver.scene.layout.sprites[g.id] for g in driver.table_gestures() if g.id != "hat"),
        key=lambda s: s.x,
    )
    driver.click(cards[nth - 1].id)


def by_the_scenery(driver, game_id, act, before):
    """Whether this act is one of the method's, in which case it is done from the picture alone."""
    sprites = driver.scene.layout.sprites
    match game_id, act:
        case "by-heart", "name":
            card = RANKS[before[0] - 1] + before[1]
            clicks(driver, f"rank/{card[0]}", f"answer/{card[1]}")
        case "found-card", "name":
            cards = sorted(
                (s for id, s in sprites.items() if id.startswith("card/")), key=lambda s: (s.y, s.x)
            )
            key = [card.id for card in cards].index(f"card/{card_told(driver)}")
            driver.click(cards[(key + 1) % len(cards)].id)
        case "king-and-queen", "prepare":
            driver.click(f"card/Q{scenery_says(driver)[1]}")
        case "king-and-queen", "bring":
            touch_nth(driver, scenery_says(driver)[0])
        case "guessed-cards", "name":
            touch_nth(driver, scenery_says(driver)[0])
        case "seer", "name":
            driver.click(f"total/{20 + scenery_says(driver)[0]}")
        case _:
            return False
    return True


@pytest.mark.parametrize("seed", [1, 2])
@pytest.mark.parametrize("game_id", TRICKS)
def test_a_magician_who_reads_only_the_scenery_astonishes_an_audience_that_never_looks_away(
    driver, game_id, seed
):
    driver.app.play(match := new_match(game_id, audience(game_id, "human"), seed, mode="perform"))
    readings, told = 0, None
    while not match.result:
        driver.rest(2)
        said = " ".join(driver.words()).lower()
        assert not any(
            word in said for word in ("candle", "tassel", "peek", "audience", "key", "sixteen", "star")
        )
        before, told = told, scenery_says(driver)
        if by_the_scenery(driver, game_id, match.state.act, before):
            readings += 1
        elif not match.result:
            driver.play(computer.choose(match, match.turn[0], "hard"))
    assert readings
    assert match.result.winners == (0,)


@pytest.mark.parametrize(
    ("game_id", "act", "secret"),
    [
        ("by-heart", "name", by_heart.FACING),
        ("by-heart", "behind", by_heart.BOTTOM),
        ("found-card", "ask", found_card.HELD),
    ],
)
def test_the_card_that_is_glimpsed_is_never_on_the_screen(driver, game_id, act, secret):
    reach(driver, match := new_match(game_id, "human,human", mode="perform"), act)
    if act == "name":
        driver.click("hat")
    assert card_told(driver) == match.state.piles[secret][0]
    assert match.state.piles[secret][0] not in faces(driver)


@pytest.mark.parametrize("language", ["fr", "en"])
@pytest.mark.parametrize("game_id", TRICKS)
def test_a_child_who_follows_the_paw_gets_through_the_school(game_id, language):
    with Driver(language=language) as driver:
        driver.grow_the_words()
        driver.app.play(match := new_match(game_id, audience(game_id, "human", "hard"), mode="learn"))
        films = set()
        for _ in follow_the_paw(driver):
            assert all(label.fits() for label in labels(driver.scene.frame()))
            if {"panel/mine", "panel/theirs"} <= set(driver.scene.layout.sprites):
                films.add(driver.scene.table.narration(match.sight(0)))
        assert len(films) >= 5
        assert match.result.winners == (0,)
        assert {event.secret for event in match.sight(0).events if event.name == "checked"} == {("proper",)}


def test_the_code_does_not_stand_beside_the_card_that_it_tells(driver):
    driver.app.play(match := new_match("by-heart", "human,human", mode="perform"))
    agreed = [
        scenery_says(driver) == (RANKS.index(match.state.glimpsed[0]) + 1, match.state.glimpsed[1])
        for _ in follow_the_paw(driver)
        if match.state.act == "name"
    ]
    assert len(agreed) >= 5
    assert sum(agreed) < len(agreed) / 2


@pytest.mark.parametrize(("mode", "others"), [("learn", "hard"), ("perform", "hard"), ("perform", "human")])
def test_the_candles_are_counted_at_the_same_moment_in_the_lesson_the_practice_and_the_show(
    driver, mode, others
):
    driver.app.play(
        match := new_match("guessed-cards", audience("guessed-cards", "human", others), mode=mode)
    )
    told = []
    for _ in follow_the_paw(driver):
        if match.state.act == "name":
            cards = sorted(
                (s.x, id) for id, s in driver.scene.layout.sprites.items() if id.startswith("card/")
            )
            told.append(cards[scenery_says(driver)[0] - 1][1])
            assert told[-1] == f"card/{match.game.proper(match.state)[0][1]}"
    assert len(told) >= 5


def test_a_card_to_name_from_memory_is_not_shown_in_the_lesson(driver):
    reach(driver, match := new_match("by-heart", "human,hard", mode="learn"), "name")
    assert match.state.lesson
    assert match.state.glimpsed not in faces(driver)
    driver.click(next(f"rank/{each}" for each in RANKS if each != match.state.glimpsed[0]))
    assert card_told(driver) == match.state.glimpsed


def test_the_deal_shows_the_audience_no_face(driver):
    driver.app.play(match := new_match("guessed-cards", audience("guessed-cards", "human"), mode="perform"))
    seen = [
        faces(driver)
        for _ in follow_the_paw(driver, lambda: match.state.act == "point")
        if match.state.act == "deal"
    ]
    assert len(seen) == 5
    assert not any(set(each) & set(PACK) for each in seen)


def test_a_slip_in_practice_is_named_and_can_be_tried_again(driver):
    match = new_match("found-card", "human,hard", mode="learn")
    next(None for _ in play_on(match) if match.state.act == "name" and not match.state.lesson)
    driver.app.play(match)
    driver.click(f"card/{match.state.glimpsed}")
    said = set()
    while driver.scene.is_moving:
        driver.tick(0.5)
        said |= set(driver.words())
    assert "That is your key card. You want the next one!" in said
    for id in ("review", "retry"):
        driver.click(id)
        driver.rest(2)
    assert (match.state.act, match.state.lesson) == ("look-away", False)


def test_a_volunteer_who_miscounts_is_asked_to_count_again(driver):
    reach(driver, match := new_match("seer", "hard,human"), "top-up")
    driver.click(next(g.id for g in driver.table_gestures()))
    driver.click("enough")
    driver.rest(1)
    assert any("Shall we count again?" in words for words in driver.words())
    assert match.state.notes == ()
    driver.click("recount")
    list(follow_the_paw(driver))
    assert match.result.winners == (0,)


def test_a_volunteer_who_showed_the_wrong_pile_may_show_another(driver):
    reach(driver, match := new_match("guessed-cards", audience("guessed-cards", "hard")), "point")
    driver.play(next(move for move in match.moves(1) if move not in match.game.proper(match.state)))
    driver.rest(4)
    driver.click("judge/pile")
    list(follow_the_paw(driver))
    assert match.result.winners == (0,)


def test_the_two_questions_differ_and_the_cuts_are_counted(driver):
    driver.app.play(match := new_match("found-card", "hard,human"))
    asked = [driver.scene.banner.words for _ in follow_the_paw(driver) if match.state.act == "promise"]
    assert len(set(asked)) == len(asked) == 2
    driver.app.play(match := new_match("king-and-queen", "hard,human"))
    ticks = [
        sum(
            isinstance(part, Art)
            for n in range(3)
            for part in parts(driver.scene.layout.sprites[f"cuts/{n}"].look)
        )
        for _ in follow_the_paw(driver)
        if match.state.act == "cut"
    ]
    assert ticks == [0, 1, 2]


def test_a_show_ends_with_teach_me_which_opens_the_school(driver):
    clicks(driver, "shelf/magic", "corner/seer")
    assert [player.kind for player in driver.scene.form.setup.players] == ["hard", "human"]
    driver.click("start")
    list(follow_the_paw(driver))
    driver.rest(3)
    driver.click("sequel")
    assert isinstance(driver.scene, PlayScene)
    assert driver.scene.match.state.act == trick.CURTAIN
    assert [player.kind for player in driver.scene.players] == ["human", "hard"]


@pytest.mark.parametrize("game_id", TRICKS)
def test_every_act_that_the_last_release_stored_opens_whole_and_goes_on(driver, game_id):
    acts = set()
    for line in RELEASED:
        stored = json.loads(line)
        if stored["setup"]["game"] == game_id:
            match = saves.load(line, open_game)
            assert (match.state.act, len(match.log)) == (
                stored["position"]["state"]["act"],
                len(stored["log"]),
            )
            acts.add(match.state.act)
            driver.app.play(match)
            next(follow_the_paw(driver), None)
            if not match.result:
                driver.play(computer.choose(match, match.turn[0], "hard"))
            assert len(match.log) > len(stored["log"])
    assert acts == {*GAMES[game_id].rules.acts, *trick.FRAME} - {trick.END}


def test_two_volunteers_may_both_say_yes_to_one_card(driver):
    reach(
        driver,
        match := new_match("guessed-cards", audience("guessed-cards", "human"), mode="perform"),
        "point",
    )
    while match.state.act != trick.OVER:
        driver.play(match.moves(match.turn[0])[0])
        driver.rest(2)
    assert len(set(match.state.answers[1::2])) == 1
    assert sum(id.startswith("guessed/") for id in driver.scene.layout.sprites) == 5


def test_a_saved_trick_whose_cards_do_not_fit_its_act_is_refused():
    for line in RELEASED:
        stored = json.loads(line)
        state = saves.load(line, open_game).state
        assert saves.load(line, open_game).game.could_reach(state)
        if state.act == trick.OVER:
            stored["position"]["state"]["act"] = GAMES[stored["setup"]["game"]].rules.acts[0]
            with pytest.raises(Damaged):
                saves.load(json.dumps(stored).encode(), open_game)


def test_the_paw_does_not_hurry_a_child_past_a_move_that_is_being_shown(driver):
    driver.app.play(new_match("by-heart", "human,hard", mode="learn"))
    driver.click("page/next")
    scene, pointed = driver.scene, []
    for _ in range(40):
        driver.tick(0.25)
        pointed.append((scene.is_moving, scene.guide.gesture(scene.hand) is not None))
    assert set(pointed) == {(True, False), (False, False), (False, True)}
