import configparser
import json
import plistlib
import shlex
import subprocess
import sys

import pygame
import pytest

from kitty import launcher
from kitty.cli import main
from kitty.games.catalogue import GAMES


def run(capsys, line):
    status = main([*shlex.split(line), *([] if "--lang" in line else ["--lang", "en"])])
    return status, *capsys.readouterr()


def test_list(capsys):
    rows = json.loads(run(capsys, "list --json --lang fr")[1])
    assert rows[0] == {"id": "goose", "number": 1, "name": "Jeu de l’oie", "min_players": 2, "max_players": 4}
    assert [row["id"] for row in rows] == list(GAMES)
    assert "Game of the Goose" in run(capsys, "--lang en list")[1]


def test_simulate_gives_the_same_games_for_the_same_arguments(capsys):
    line = "simulate magic-21 --seats random,hard --games 20 --seed 3 --json"
    first, second = (json.loads(run(capsys, line)[1]) for _ in range(2))
    assert list(first) == [
        "game",
        "games",
        "wins",
        "no_winner",
        "mean_scores",
        "mean_moves",
        "max_moves",
        "slowest_decision_s",
    ]
    assert first | {"slowest_decision_s": 0} == second | {"slowest_decision_s": 0}
    assert sum(first["wins"]) + first["no_winner"] == 20


def test_a_game_without_points_has_no_mean_scores(capsys):
    assert json.loads(run(capsys, "simulate goose --seats easy,easy --games 1 --seed 1 --json")[1])[
        "mean_scores"
    ] == [None, None]


def test_perft(capsys):
    assert run(capsys, "perft draughts 4 --option capture=majority --option men_take_kings=true")[:2] == (
        0,
        "1469\n",
    )
    assert run(capsys, 'perft giveaway 1 --moves "22-18 11-15"')[:2] == (0, "1\n")


def test_screenshot(capsys, home):
    home.mkdir()
    assert run(capsys, f"screenshot polignac '{home}/été.png' --moves 5 --size 800x500")[0] == 0
    assert pygame.image.load(home / "été.png").size == (800, 500)
    assert [path.name for path in home.iterdir()] == ["été.png"]


@pytest.mark.parametrize(
    ("line", "named", "allowed"),
    [
        ("play chess", "chess", "goose"),
        ("dance", "dance", "simulate"),
        ("play goose --seats human", "seats", "2-4"),
        ("play goose --seats human,clever", "clever", "medium"),
        ("play draughts --option capture=never", "never", "majority"),
        ("play draughts --option colour=red", "colour", "capture"),
        ("play goose --option a=b", "'a'", "none"),
        ("play draughts --option capture", "capture", "NAME=VALUE"),
        ("play goose --seed soon", "soon", "whole number"),
        ("play goose --loud", "--loud", "usage"),
        ("list --lang de", "de", "fr"),
        ("simulate goose --seats human,easy --games 1 --seed 1", "human", "random"),
        ("simulate goose --seats easy,easy --games 0 --seed 1", "--games", "1 or more"),
        ("simulate goose", "--seats", "usage"),
        ("perft goose 2", "goose", "draughts"),
        ("perft draughts -1", "DEPTH", "0 or more"),
        ("perft draughts 1 --fen nonsense", "nonsense", "W:W21"),
        ("perft draughts 1 --moves 1-32", "1-32", "22-18"),
        ("screenshot goose a.png --size big", "big", "1280x720"),
        ("screenshot goose no/such/folder/a.png", "a.png", "folder"),
    ],
)
def test_a_bad_argument_gets_one_line_and_status_2(capsys, line, named, allowed):
    status, out, err = run(capsys, line)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert named in err
    assert allowed in err


def test_complaints_are_in_french_too(capsys):
    assert "jeu inconnu" in run(capsys, "play chess --lang fr")[2]


@pytest.mark.parametrize(
    ("variables", "name"), [({"LANG": "fr_CA.UTF-8"}, "Jeu de dames"), ({"LANG": "de_DE.UTF-8"}, "Draughts")]
)
def test_the_system_language_is_followed(capsys, monkeypatch, variables, name):
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(variable, variables.get(variable, ""))
    main(["list"])
    assert name in capsys.readouterr().out


def test_playing_without_a_window_never_loads_pygame():
    code = "import sys, kitty.cli; kitty.cli.main('simulate golf --seats easy,easy --games 1 --seed 1'.split()); sys.exit('pygame' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, check=False).returncode == 0


@pytest.fixture
def user(home, monkeypatch):
    monkeypatch.setenv("HOME", str(home))
    for variable in ("XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_DESKTOP_DIR"):
        monkeypatch.delenv(variable, raising=False)
    monkeypatch.setattr(sys, "executable", str(home / "mes jeux" / "python"))
    return home


@pytest.mark.skipif(sys.platform != "linux", reason="the desktop's folders differ")
def test_the_linux_launcher_survives_spaces_and_is_removed_again(capsys, user):
    assert run(capsys, "install-launcher")[0] == 0
    entries = list(user.rglob("kitty-games.desktop"))
    assert len(entries) == 2
    entry = configparser.ConfigParser(interpolation=None)
    entry.read(entries[0], encoding="utf-8")
    assert shlex.split(entry["Desktop Entry"]["Exec"]) == [sys.executable, "-P", "-m", "kitty"]
    assert entry["Desktop Entry"]["Terminal"] == "false"
    run(capsys, "install-launcher --remove")
    assert not any(path.exists() for path in entries)


@pytest.mark.skipif(sys.platform == "win32", reason="the desktop's folders differ")
def test_the_macos_bundle_names_its_own_script(user):
    bundle = launcher.install("darwin")[0] / "Contents"
    script = bundle / "MacOS" / plistlib.loads((bundle / "Info.plist").read_bytes())["CFBundleExecutable"]
    assert shlex.split(script.read_text(encoding="utf-8").splitlines()[1])[1] == sys.executable
    assert len(launcher.remove("darwin")) == 2
