"""A child of nine: told who won, shown the game again, coached, and given someone harder to beat."""

from dataclasses import replace
from itertools import islice

import pygame
import pytest

from kitty.core.game import DEALER
from kitty.core.setup import Player, Setup
from kitty.core.skill import LADDER
from kitty.family import results
from kitty.family.activities import Play, Replay, SetUp
from kitty.games.catalogue import GAMES
from kitty.players import computer
from kitty.players.analysis import is_of_pure_skill
from kitty.players.coach import Coach, turns_of
from kitty.players.simulation import play_on
from kitty.players.thinker import Thinker
from kitty.scenes.common.setup_form import SetupForm
from kitty.scenes.play.scene import PlayScene
from kitty.scenes.review.foresight import ForesightScene
from kitty.scenes.table.phase import Phase
from tests.diagrams import go, path, position
from tests.driver import AGES, Driver, clicks
from tests.playing import finish, new_match, set_up
from tools.bench.families import grow_old


def sit_down(driver, age=9, animal="rabbit"):
    child = driver.box.family.join(animal, age, name="Léo")
    driver.box.settings.at_table = [child.id]
    driver.box.storage.keep_family()
    return child


def until(driver, is_there, seconds=3):
    for _ in range(200):
        if is_there():
            return
        driver.tick(seconds)
    raise AssertionError("it never came")


def nearly_over(match, levels):
    """Played at these levels up to the last move, which is given."""
    while not match.result:
        seat = match.turn[0]
        match.play(seat, computer.choose(match, seat, levels[seat], 0.02))
    return match.rewound(len(match.log) - 1), match.log[-1]


def see_it_end(driver, match, levels, helped=()):
    match, last = nearly_over(match, levels)
    match.helped |= set(helped)
    driver.box.open(Play(match, match.game.setup.game))
    if match.players[last.seat].is_human:
        until(driver, lambda: driver.scene.phase is Phase.WAITING)
        driver.play(last.move)
    until(driver, lambda: driver.has_ended, AGES)
    return match


def lose(driver, child):
    match = set_up(Setup("draughts", (child.player(), Player("medium", "fox")), {"length": "short"}))
    match = see_it_end(driver, match, ("random", "medium"))
    assert match.result.winners == (1,)
    return match


@pytest.mark.parametrize(("age", "is_consoled"), [(9, False), (6, True)])
def test_a_big_player_is_told_who_won_and_a_little_one_is_praised(driver, heard, age, is_consoled):
    lose(driver, sit_down(driver, age))
    assert ("Well played, Léo!" in heard) == is_consoled
    assert "Zigzag wins!" in driver.words()
    assert ("You made 1 capture!" in driver.words()) == is_consoled
    assert ({"replay", "coach"} <= driver.offered()) != is_consoled


@pytest.mark.parametrize(("age", "comes"), [(9, False), (6, True)])
def test_the_paw_comes_to_a_big_player_only_when_he_asks(driver, age, comes):
    driver.box.open(Play(set_up(Setup("draughts", (sit_down(driver, age).player(), Player("easy", "fox"))))))
    driver.rest()
    assert (driver.scene.guide.move is not None) == comes


def test_a_hint_that_has_no_reason_in_words_shows_what_follows_and_changes_nothing(driver, heard):
    match = set_up(Setup("draughts", (sit_down(driver).player(), Player("easy", "fox"))))
    driver.box.open(Play(match))
    driver.click("button/hint")
    until(driver, lambda: isinstance(driver.scene, ForesightScene))
    shown = driver.scene.match
    until(driver, lambda: isinstance(driver.scene, PlayScene))
    assert [line.seat for line in shown.log[:2]] == [0, 1] and not match.log
    assert driver.scene.guide.move == shown.log[0].move
    assert heard[-1] == "That gives nothing away."


def test_a_game_is_found_in_the_book_stepped_through_and_taken_up_without_counting(home):
    with Driver(home) as driver:
        match = lose(driver, sit_down(driver))
    with Driver(home) as driver:
        clicks(driver, "button/family", "book", "games")
        assert "Zigzag wins!" in driver.words()
        clicks(driver, "game/0", "button/right", "button/right", "button/right", "button/left")
        assert driver.scene.match.log == match.log[:2]
        driver.click("take-up")
        other = driver.scene.match
        assert other.log == match.log[:2]
        finish(other, 0.01)
        driver.scene.keep()
        (child,) = driver.box.family.members
        assert child.album.total("draughts").played == len(driver.box.storage.diaries.of(child.id).games) == 1
        assert not driver.box.storage.games.slots_of("draughts") and not child.album.has_learnt("draughts")


def test_a_stopped_game_is_not_coached_since_it_can_go_on(driver):
    match = set_up(Setup("draughts", (sit_down(driver).player(), Player("easy", "fox"))))
    driver.box.open(Play(go(match, "c3-d4 f6-e5"), "draughts"))
    clicks(driver, "button/pause", "flag", "lose")
    until(driver, lambda: driver.has_ended)
    assert "undo" in driver.offered() and not {"coach", "replay"} & driver.offered()


REPLAYED = [id for id, entry in GAMES.items() if entry.family != "magic"]
QUICK = ("goose", "polignac", "corsican-war", "kittys-run", "vise-juste")


@pytest.mark.parametrize(
    "game_id", [pytest.param(id, marks=[pytest.mark.full] * (id not in QUICK)) for id in REPLAYED]
)
def test_any_game_can_be_seen_again_and_taken_up_unless_a_hand_was_hidden(driver, game_id):
    match = new_match(game_id)
    for _ in islice(play_on(match, 0.01), 40):
        pass
    match.players = (replace(match.players[0], kind="human"), *match.players[1:])
    driver.box.open(Replay(match, 0))
    moves = sum(line.seat != DEALER for line in match.log)
    assert ("take-up" in driver.offered()) == (not match.game.secret_hands and moves > 0)
    driver.click("button/film")
    until(driver, lambda: len(driver.scene.match.log) >= min(8, len(match.log)), AGES)
    clicks(driver, "button/left", "button/right")
    driver.rest()
    seen = driver.scene.match.log
    assert seen == match.log[: len(seen)]


def test_only_the_last_twenty_games_are_kept_and_none_in_the_familys_file(driver, home):
    child, storage = sit_down(driver), driver.box.storage
    for seed in range(23):
        match = set_up(Setup("flea", (child.player(), Player("easy", "fox"))), seed)
        finish(match)
        results.finish(storage, Play(match), "flea")
    games = storage.diaries.of(child.id).games
    assert [storage.diaries.replay(child.id, past).seed for past in games] == list(range(22, 2, -1))
    storage.store.flush()
    assert len(list(home.glob("replays/*.json"))) == 20 and (home / "family.json").stat().st_size < 2_000


def test_opening_a_game_writes_little_and_reads_no_past_evening_however_old_the_family(home, monkeypatch):
    with Driver(home) as driver:
        grow_old(driver.box.storage)
    with Driver(home) as driver:
        written, store = [], driver.box.storage.store
        monkeypatch.setattr(store, "write", lambda name, content: written.append(len(content or b"")))
        driver.box.open(SetupForm(driver.box.storage, "goose").begin().play)
        assert 0 < sum(written) < 3_000
        assert (home / "family.json").stat().st_size < 500_000 and len(driver.box.storage.evenings) == 520


BLUNDER = "g1-h2 h8-g7 c3-d4 e5-c3"


def blundered():
    return go(position("draughts", "c3 g1 a3 h4", "e5 h8 b8 d8"), BLUNDER)


def test_the_coach_shows_the_move_and_its_answer_and_he_tries_until_he_finds_a_good_one(driver, heard):
    match = blundered()
    match.players = (sit_down(driver).player(), match.players[1])
    driver.box.open(Replay(match, 0))
    driver.click("button/paw")
    scene = driver.scene
    until(driver, lambda: scene.point)
    shown = scene.match
    until(driver, lambda: scene.phase is Phase.WAITING)
    assert shown.log[:4] == match.log and scene.match.log == match.log[:2]
    driver.rest()
    assert scene.guide.move is None, "he was shown it unasked"
    driver.play(("move", path("c3-d4")))
    until(driver, lambda: scene.phase is Phase.WAITING)
    assert heard[-1] == "There is a better move. Try again!"
    driver.click("button/hint")
    driver.play(scene.guide.move)
    until(driver, lambda: "Yes, that’s it!" in heard)
    until(driver, lambda: "button/right" in driver.offered())
    driver.click("button/right")
    until(driver, lambda: "button/check" in driver.offered())
    assert len(match.log) == 4


def reviewed(match, seat):
    coach = Coach(turns_of(match, seat))
    while coach.question:
        coach.hear(coach.question(match.game, bool))
    return coach


def test_the_coach_finds_no_fault_with_the_side_that_took_the_piece_and_praises_that():
    coach = reviewed(blundered(), 1)
    assert not coach.points and coach.best.turn.at == 3


def lost_at_move_thirteen():
    even = "c3-d4 f6-e5 d4-f6 b6-c5 b2-c3 a7-b6 c3-d4 g7-e5-c3 c1-b2 h8-g7 b2-d4 g7-f6"
    lost = (
        "e3-f4 c5-e3-c1 f2-e3 b6-c5 f4-e5 f6-d4-f2-h4 h2-g3 c1-f4 a3-b4 c5-a3 g1-f2 f4-d2 g3-f4 d2-g5 a1-b2 "
        "a3-c1 f2-e3 g5-d2 e1-f2 d6-e5 f2-e3 d2-f4"
    )
    return go(new_match("draughts", "easy,hard"), f"{even} {lost}")


def test_the_move_that_the_coach_praises_is_not_one_made_when_all_was_lost():
    coach = reviewed(lost_at_move_thirteen(), 0)
    assert coach.best.turn.at < coach.points[0].turn.at == 12


def test_an_exchange_that_follows_a_good_try_is_announced(driver, heard):
    match = lost_at_move_thirteen()
    match.players = (sit_down(driver).player(), match.players[1])
    driver.box.open(Replay(match, 0))
    driver.click("button/paw")
    until(driver, lambda: "Find a better move!" in heard and driver.scene.phase is Phase.WAITING)
    driver.play(("move", path("g3-h4")))
    until(driver, lambda: len(driver.scene.match.log) > 13)
    assert heard[-2:] == ["Yes, that’s it!", "Watch what could follow."]


@pytest.mark.full
@pytest.mark.parametrize("game_id", list(filter(is_of_pure_skill, GAMES)))
def test_the_coach_has_something_for_a_careless_player_of_any_game(game_id):
    match = new_match(game_id, "medium,random")
    finish(match, 0.05)
    coach = reviewed(match, 1)
    assert 0 < len(coach.points) <= 3
    for point in coach.points:
        line = match.rewound(point.turn.at)
        assert point.turn.move not in point.good and set(point.good) <= set(line.moves(1))
        for seat, move in ((1, point.turn.move), *point.follows):
            line.play(seat, move)


def test_the_coach_thinks_beside_the_window_and_leaving_cancels_her(home):
    thinker = Thinker()
    with Driver(home, thinker=thinker) as driver:
        match = new_match("koreno")
        finish(match)
        driver.box.open(Replay(match, 0))
        driver.click("button/paw")
        driver.tick()
        assert driver.scene.point is None and driver.scene.phase is Phase.THINKING
        driver.key(pygame.K_ESCAPE)
        assert thinker.answer() is None and "take-up" in driver.offered()


def test_the_ladder_holds_in_sixteen_games_and_only_for_big_players(driver):
    assert {id for id, entry in GAMES.items() if entry.ladder} == {
        *filter(is_of_pure_skill, GAMES),
        *("pousse-pousse", "vise-juste", "golf"),
    }
    for age, game_id, is_on_it in (
        (9, "draughts", True),
        (9, "golf", True),
        (9, "riders", False),
        (6, "draughts", False),
    ):
        sit_down(driver, age)
        assert bool(SetupForm(driver.box.storage, game_id).setup.players[1].style) == is_on_it


def test_any_friend_can_be_asked_for_even_of_his_own_animal(driver):
    sit_down(driver, animal="owl")
    driver.box.open(SetUp("draughts"))
    for animal, skill, _ in LADDER[::-1]:
        clicks(driver, "seat/1", f"animal/{animal}", "done")
        child, friend = driver.scene.form.setup.players
        assert (child.animal, friend.animal, friend.skill) == ("owl", animal, skill)


@pytest.mark.parametrize(
    ("head_start", "helped", "medals"), [(0, (), ("rabbit",)), (1, (), ()), (0, (0,), ())]
)
def test_a_medal_is_for_a_win_without_help_and_leads_to_the_next_friend(driver, head_start, helped, medals):
    child = sit_down(driver)
    driver.box.open(SetUp("draughts"))
    clicks(
        driver,
        "seat/1",
        "animal/rabbit",
        "done",
        "seat/0",
        f"steps/{head_start}",
        "done",
        "length/short",
        "start",
    )
    match = see_it_end(driver, set_up(driver.scene.match.game.setup), ("hard", "random"), helped)
    assert match.result.winners == (0,)
    assert child.album.medals.get("draughts", ()) == medals
    assert SetupForm(driver.box.storage, "draughts").setup.players[1].animal == (
        "bear" if medals else "rabbit"
    )
    driver.click("climb" if medals else "again")
    assert driver.scene.match.players[1].animal == ("bear" if medals else "rabbit")


def test_a_style_changes_which_of_two_even_moves_a_friend_plays():
    def files(style):
        thoughts = (computer.thought_of(new_match("draughts", seed=seed), 0, "medium") for seed in range(40))
        ends = [computer.think(replace(each, style=style))[1][-1] % 8 for each in thoughts]
        return sum(min(end, 7 - end) for end in ends)

    assert files("edges") < files("plain") < files("middle")


def test_the_start_of_diagonal_draughts_alternates(driver):
    child = sit_down(driver)
    first = SetupForm(driver.box.storage, "diagonal-draughts").setup
    see_it_end(driver, set_up(replace(first, options={"length": "short"})), ("random", "medium"))
    assert [p.person for p in SetupForm(driver.box.storage, "diagonal-draughts").setup.players] == [
        None,
        child.id,
    ]
    driver.click("again")
    assert [p.person for p in driver.scene.match.players] == [None, child.id]
