"""What Kitty says in the course of whole games."""

import re
from collections import Counter

import pytest

from kitty.core.setup import ANIMALS, Player, Setup
from kitty.family.results import End
from kitty.games.catalogue import GAMES
from kitty.players import computer
from kitty.scenes.play.scene import PlayScene
from kitty.scenes.table.phase import Phase
from kitty.tables.cast.friends import FRIENDS
from kitty.tables.seats import ANIMAL_NAMES, name_of
from kitty.ui import words
from kitty.ui.voice import Voice, phrases
from tests.driver import Driver
from tests.playing import new_match, set_up, team

LONGEST = 400
"""Steps, after which a game is stopped."""


@pytest.fixture
def clips(monkeypatch):
    heard = []

    def say(_, *said, interrupt=True):
        heard.extend(clip for each in said for clip in phrases(each, words.language()))

    monkeypatch.setattr(Voice, "say", say)
    return heard


def play_briskly(driver, match):
    """Nobody hesitates, since Kitty then says it all again on purpose."""
    driver.app.play(match)
    scene = driver.scene
    scene.guide.update = lambda *_: False
    while not driver.has_ended:
        person = scene.viewer if match.game.real_time else scene.director.person
        if not isinstance(driver.scene, PlayScene):
            driver.click("keep")
        elif len(match.log) > LONGEST and not match.result:
            scene.stop(End.DECIDED)
        elif scene.phase is Phase.COVERED:
            driver.click("curtain/lift")
        elif scene.phase is Phase.WAITING and not match.game.real_time:
            scene.play(computer.choose(match, person, "medium", 0.01), None)
        elif person in match.turn and (
            reaction := computer.react(match, person, "medium") if match.game.real_time else None
        ):
            scene.play(reaction[1], None)
        if driver.scene is scene:
            driver.tick(0.7 if match.game.real_time else 9)


def sittings():
    for entry in GAMES.values():
        count = entry.usual_players
        if entry.family == "magic":
            yield pytest.param(entry.id, ["hard"] + ["human"] * (count - 1), "en", 1, id=f"{entry.id}-watch")
            yield pytest.param(
                entry.id, ["human"] + ["hard"] * (count - 1), "fr", 1, id=f"{entry.id}-perform"
            )
        else:
            alone, together = ["human"] + ["easy"] * (count - 1), (["human"] * 2 + ["easy"] * count)[:count]
            yield pytest.param(entry.id, alone, "en", 1, id=f"{entry.id}-alone")
            for seed, language in enumerate(("fr", "en", "fr"), 2):
                seats = together if seed < 4 and not entry.rules.real_time else alone
                yield pytest.param(
                    entry.id, seats, language, seed, id=f"{entry.id}-{seed}", marks=pytest.mark.full
                )


@pytest.mark.parametrize(("game_id", "seats", "language", "seed"), list(sittings()))
def test_no_clip_is_more_than_a_fifth_of_what_is_said(game_id, seats, language, seed, clips):
    with Driver(language=language) as driver:
        play_briskly(driver, new_match(game_id, ",".join(seats), seed))
    counts = Counter(clip for clip in clips if not clip.isdigit())
    called = [*ANIMAL_NAMES.values(), *(friend.name for friend in FRIENDS.values())]
    names = {phrase for name in called for phrase in phrases(name, language)}
    # However short the game, a player is named as it begins, as she leads, and as it ends.
    assert all(n <= max(3 if clip in names else 1, counts.total() / 5) for clip, n in counts.items()), counts


@pytest.mark.parametrize(
    ("game_id", "wanted"),
    [
        ("war", ["They go to", "Here is the score.", "A jack!"]),
        ("draughts", ["Caught!", "Well spotted!"]),
        ("mini-memo", ["A pair!", "against"]),
        ("giveaway", ["You can capture, so you must!"]),
    ],
)
def test_kitty_says_what_a_child_cannot_read(game_id, wanted, clips, driver):
    play_briskly(driver, new_match(game_id, "human,easy", 3))
    assert [clip for clip in wanted if clip not in clips] == []


def test_polignac_says_who_takes_the_tricks_and_why_a_suit_is_forced(clips, driver):
    play_briskly(driver, new_match("polignac", "human,easy,easy", limit=5))
    assert {"A jack for", "takes them all.", "You have the suit that was led, so you must play it."} <= set(
        clips
    )


@pytest.mark.parametrize(
    "game_id",
    [
        pytest.param(id, marks=[pytest.mark.full] * (id not in ("sultan", "golf")))
        for id, entry in GAMES.items()
        if entry.takes_teams and entry.max_players > 1
    ],
)
def test_a_teams_verb_is_in_the_plural(game_id, heard):
    count = max(2, GAMES[game_id].min_players)
    teams = [team(Player(animal=ANIMALS[seat]), Player(animal=ANIMALS[-1 - seat])) for seat in range(count)]
    with Driver(size=(640, 375)) as driver:
        play_briskly(driver, set_up(Setup(game_id, tuple(teams))))
    names = "|".join(words.say(name_of(each)) for each in teams)
    assert heard
    assert [said for said in heard if re.match(rf"({names}) \w*[^s]s\b", said)] == []
