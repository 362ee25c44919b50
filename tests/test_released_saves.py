"""What families stored with a released version opens whole. Add folders here; never change one."""

import json
import shutil
from datetime import datetime
from pathlib import Path

import msgspec
import pytest

from kitty.core.setup import COUNTING
from kitty.core.store import Store
from kitty.family import results
from kitty.family.storage import Storage
from kitty.games.catalogue import RULEBOOK
from tests.driver import Driver, clicks, play_for_me

RELEASED = Path(__file__).parent / "released"
FORMAT_1 = ("format-1", "format-1-family")
GAMES = [entry.id for entry in RULEBOOK[:52]]


def holds(now, then):
    """Whether all that was stored is still there. A later version may have added to it."""
    if isinstance(then, dict):
        return all(holds(now["person" if key == "member" else key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def as_json(value):
    return json.loads(msgspec.json.encode(value))


def stored(folder, name):
    return json.loads((RELEASED / folder / name).read_bytes())


def reopened(folder, home):
    """After a first start, which migrates it."""
    first = Storage(Store(shutil.copytree(RELEASED / folder, home)))
    first.settings.bed_at, bed_at = None, first.settings.bed_at
    first.keep_settings()
    first.store.close()
    second = Storage(Store(home))
    assert first.store.notices == second.store.notices == []
    assert bed_at == stored(folder, "settings.json").get("bed_at")
    assert not (home / "kept-aside").exists()
    return second


def kept(storage, game_id):
    (match,) = filter(None, map(storage.games.load, storage.games.slots_of(game_id)))
    return match


def assert_same_album(album, records, page):
    assert as_json(album.page) == page
    for game_id in GAMES:
        kinds = {name: record for name, record in records.items() if name.partition("/")[0] == game_id}
        total = album.total(game_id)
        assert total.played == sum(record["played"] for record in kinds.values())
        assert total.won == sum(record["won"] for record in kinds.values())
        assert total.feat == any(record.get("feat") for record in kinds.values())
    for name, record in records.items():
        if "/challenge-" in name:
            assert album.stars[name] == record["highest"]
        else:
            kept = {key: value for key, value in record.items() if key not in ("played", "won")}
            assert holds(as_json(album.records[name]), kept)


@pytest.mark.parametrize("folder", FORMAT_1)
def test_everyone_keeps_all_that_was_hers(folder, home):
    storage, then = reopened(folder, home), stored(folder, "family.json")
    family = storage.family
    counts = stored(folder, "settings.json")["count_myself"]
    assert [member.id for member in family.members] == [member["id"] for member in then["members"]]
    assert [person.id for person in family.removed] == [m["id"] for m in [then.get("removed")] if m]
    for old in filter(None, [*then["members"], then.get("removed")]):
        now = family.person(old["id"])
        assert (now.name, now.animal, now.age, now.pushes) == (
            old["name"],
            old["animal"],
            old["age"],
            old.get("pushes"),
        )
        assert set(now.helps) == set(old["helps"]) | ({COUNTING} if counts else set())
        assert_same_album(now.album, old["records"], old.get("page", {}))
    assert len({member.colour for member in family.members}) == len(family.members)
    assert_same_album(family.guest_album, then["records"], {})
    assert family.tallies == then.get("tallies", {})
    assert holds(as_json(storage.evenings), then.get("evenings", []))


@pytest.mark.parametrize("folder", FORMAT_1)
def test_the_settings_the_set_ups_and_what_was_made_are_kept(folder, home):
    storage, then = reopened(folder, home), stored(folder, "settings.json")
    moved = ("format", "setups", "count_myself", "true_flicks", "bed_at", "text_size")
    assert {person.comfort.large for person in storage.family.people} == {then["text_size"]}
    assert holds(as_json(storage.settings), {key: value for key, value in then.items() if key not in moved})
    for game_id, setup in then["setups"].items():
        (choices,) = storage.settings.choices[game_id]
        assert (choices.options, choices.open_hands) == (setup["options"], setup["open_hands"])
        assert as_json(storage.work(game_id).playable) == setup["layout"]
        for chair, player in zip(choices.chairs, setup["players"], strict=True):
            who = [chair.rival] if chair.rival else storage.family.present(chair.people)
            old = [each for each in (player, player.get("mate")) if each and each["member"] != 5]
            assert [getattr(each, "name", "") for each in who] == [each["name"] for each in old]


@pytest.mark.parametrize("folder", FORMAT_1)
def test_the_evening_goes_on_where_it_was(folder, home):
    storage, then = reopened(folder, home), stored(folder, "evening.json")
    evening = storage.evening
    assert [round.game for round in evening.rounds] == then["games"]
    cups = [sum(seat in winners for winners in then["winners"]) for seat in range(len(then["players"]))]
    assert list(map(evening.cups, evening.who)) == cups
    with Driver(home) as driver:
        clicks(driver, "evening")
        assert {player["name"] for player in then["players"] if player["name"]} <= set(driver.words())
        driver.click("next")
        assert holds(as_json(driver.scene.match.log), stored(folder, "games/evening.json")["log"])
        assert len(driver.box.storage.evening.entrants) == len(cups)


@pytest.mark.parametrize("folder", FORMAT_1)
def test_every_game_opens_and_shows(folder, home):
    reopened(folder, home)
    with Driver(home) as driver:
        for game_id in GAMES:
            then, match = stored(folder, f"games/{game_id}.json"), kept(driver.box.storage, game_id)
            assert holds(as_json(match.state), then["position"]["state"]), game_id
            if game_id == "pousse-pousse" and len(match.players) > 2:
                # They played on the round rink, whatever arena was named.
                then["setup"]["options"]["arena"] = "rink"
            assert holds(as_json(match.game.setup), then["setup"]), game_id
            assert holds(as_json(match.log), then["log"]), game_id
            driver.app.play(match)
            assert driver.scene.match.turn
            assert [p.kind for p in match.players] == [
                p["kind"] for p in then.get("players") or then["setup"]["players"]
            ]


def test_replaced_and_stopped_games_can_still_be_had_back(home):
    storage = reopened("format-1-family", home)
    assert storage.family.person(2).album.total("riders").played == 1
    for slot, file in (("draughts_3", "draughts"), ("riders_2", "riders"), ("evening-2", "evening")):
        match = results.take_back(storage, slot)
        assert holds(as_json(match.log), stored("format-1-family", f"replaced/{file}.json")["game"]["log"])
    assert storage.family.person(2).album.total("riders") == storage.family.person(5).album.total("riders")
    assert [round.winners for round in storage.evening.rounds[:2]] == [(2,), None]


def test_the_evenings_guest_takes_her_own_cup_and_the_trick_shot_resumes(home):
    reopened("format-1-family", home)
    with Driver(home) as driver:
        clicks(driver, "evening", "next")
        match, evening = driver.scene.match, driver.box.storage.evening
        assert [p.person or p.animal for p in match.players] == [*evening.who[2:], *evening.who[:2]]
        play_for_me(driver)
        assert set(evening.rounds[2].winners) == {evening.who[(s + 2) % 5] for s in match.result.winners}
        clicks(
            driver, "home", "face/1", "shelf/counters", "corner/pousse-pousse", "challenges", "challenge/4"
        )
        assert len(driver.scene.match.log) == 1


def test_a_tile_resumes_the_game_that_this_party_had_begun(home):
    reopened("format-1-family", home)
    with Driver(home) as driver:
        clicks(driver, "face/2", "tile/riders")
        assert holds(as_json(driver.scene.match.log), stored("format-1-family", "games/riders.json")["log"])
        clicks(driver, "button/pause", "home", "garden")
        assert driver.scene.layout.sprites["sticker/goose"].y == pytest.approx(240, abs=4)


@pytest.fixture
def format_2(home, now):
    """Opened on the day that it was stored, while its guest is still visiting."""
    (guest,) = (each for each in stored("format-2", "family.json")["people"] if each["visited"])
    now.seconds = datetime.fromisoformat(guest["visited"]).replace(hour=12).timestamp()
    with Driver(shutil.copytree(RELEASED / "format-2", home)) as driver:
        yield driver
        assert not driver.box.storage.store.notices and not (home / "kept-aside").exists()


def files_in(folder):
    return sorted(path.stem for path in (RELEASED / "format-2" / folder).glob("*.json"))


def test_format_2_keeps_the_family_and_all_that_it_made(format_2):
    storage = format_2.box.storage
    opened = {
        "settings": Storage(storage.store).settings,
        "family": storage.family,
        "evening": storage.evening,
    }
    opened["book"] = {"evenings": storage.evenings, "format": 2}
    opened |= {f"made/{game_id}": storage.work(game_id) for game_id in files_in("made")}
    for name, value in opened.items():
        assert holds(as_json(value), stored("format-2", f"{name}.json")), name


def test_format_2_keeps_the_diaries_and_their_replays(format_2):
    diaries = format_2.box.storage.diaries
    for owner in files_in("diaries"):
        person = int(owner) if owner.isdigit() else None
        assert holds(as_json(diaries.of(person)), stored("format-2", f"diaries/{owner}.json"))
        for past in diaries.of(person).games:
            then = stored("format-2", f"replays/{owner}-{past.number}.json")
            assert holds(as_json(diaries.replay(person, past).log), then["log"])


def test_format_2_games_open_and_show(format_2):
    storage = format_2.box.storage
    assert set(GAMES) <= set(files_in("games"))
    for slot in files_in("games"):
        then, match = stored("format-2", f"games/{slot}.json"), storage.games.load(slot)
        assert holds(as_json(match.state), then["position"]["state"]), slot
        assert holds(as_json(match.game.setup), then["setup"]), slot
        assert holds(as_json(match.log), then["log"]), slot
        format_2.app.play(match)
        assert format_2.scene.match.turn
    for slot in files_in("replaced"):
        assert storage.games.pile(slot), slot
