import json
import os
import shlex
import subprocess
import sys

import pygame
import pytest

from kitty.cli import main
from kitty.core.assets import ASSETS
from kitty.core.text import Problem, text
from kitty.games.catalogue import GAMES
from kitty.scenes.screenshot import play_moves
from tests.playing import new_match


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


def test_screenshot_takes_comforts(capsys, tmp_path):
    def picture(flag):
        assert run(capsys, f"screenshot polignac '{tmp_path}/a.png' --seed 1 --size 640x360 {flag}")[0] == 0
        return (tmp_path / "a.png").read_bytes()

    flags = "", "", "--comfort large", "--comfort plain", "--comfort large,plain"
    assert len(set(map(picture, flags))) == 4


@pytest.mark.parametrize(
    ("line", "named", "allowed"),
    [
        ("screenshot goose a.png --comfort large,loud", "loud", "plain"),
        ("play chess", "chess", "goose"),
        ("dance", "dance", "simulate"),
        ("play goose --seats human", "seats", "2-4"),
        ("play goose --seats human,clever", "clever", "medium"),
        ("play draughts --option capture=never", "never", "majority"),
        ("play draughts --option colour=red", "colour", "capture"),
        ("play flea --option a=b", "'a'", "none"),
        ("play draughts --option capture", "capture", "NAME=VALUE"),
        ("play goose --seed soon", "soon", "whole number"),
        ("play goose --loud", "--loud", "usage"),
        ("list --lang de", "de", "fr"),
        ("simulate goose --seats human,easy --games 1 --seed 1", "human", "random"),
        ("simulate goose --seats easy,easy --games 0 --seed 1", "--games", "1 or more"),
        ("simulate goose --seats easy,easy --games 9999999999999999999 --seed 1", "--games", "at most"),
        ("screenshot goose a.png --moves 9999999999999999999", "--moves", "at most"),
        ("perft draughts 9999999999999999999", "9999999999999999999", "0 to 64"),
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


def test_a_home_folder_that_cannot_be_found_is_a_bad_argument(capsys, monkeypatch):
    def nowhere():
        raise Problem(text("there is no such folder"))

    monkeypatch.setattr("kitty.core.home.home_folder", nowhere)
    monkeypatch.setattr("kitty.ui.window.has_display", lambda: False)
    assert run(capsys, "play goose") == (2, "", "kitty-games: there is no such folder\n")


def test_more_moves_than_a_game_has_play_it_to_the_end():
    match = new_match("goose", "easy,easy")
    play_moves(match, 10**19)
    assert match.result


def kitty(line, before="", **how):
    """The command in a process of its own, with some code run first."""
    code = f"{before}\nimport runpy\nrunpy.run_module('kitty', run_name='__main__')"
    command = [sys.executable, "-c", code, *shlex.split(line)]
    return subprocess.run(command, **{"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | how)


@pytest.mark.parametrize("encoding", ["cp1252", "ascii"])
@pytest.mark.parametrize(("line", "words"), [("list", "Jeu de dames"), ("--help", "4 à 99 ans")])
def test_french_is_printed_in_any_code_page(monkeypatch, encoding, line, words):
    monkeypatch.setenv("PYTHONIOENCODING", encoding)
    done = kitty(f"--lang fr {line}")
    assert (done.returncode, done.stderr) == (0, b"")
    assert words.encode(encoding, "replace") in done.stdout
    assert encoding == "ascii" or b"??" not in done.stdout


@pytest.mark.parametrize("line", ["list", "--help", "perft draughts 1"])
def test_a_closed_pipe_is_met_with_silence(monkeypatch, line):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    reading, writing = os.pipe()
    os.close(reading)
    done = kitty(line, stdout=writing)
    os.close(writing)
    assert (done.returncode, done.stderr) == (0, b"")


CTRL_C = """
import signal, sys
signal.signal(signal.SIGINT, signal.default_int_handler)
sys.addaudithook(lambda event, args: event == "import" and args[0] == {!r} and signal.raise_signal(signal.SIGINT))
"""


@pytest.mark.parametrize("loading", ["argparse", "kitty.core.game", "pygame"])
def test_ctrl_c_while_it_starts_is_met_with_silence(loading):
    done = kitty("play goose", CTRL_C.format(loading), timeout=120)
    assert (done.returncode, done.stderr) == (130, b"")


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux holds a process to this limit")
def test_a_picture_too_big_for_the_memory_gets_one_line(tmp_path):
    limit = "import resource; resource.setrlimit(resource.RLIMIT_AS, (300 * 2**20,) * 2)"
    done = kitty(f"screenshot goose {tmp_path}/o.png --size 8192x8192 --lang en", limit)
    (complaint,) = done.stderr.splitlines()
    assert (done.returncode, b"smaller --size" in complaint) == (2, True)
    assert not (tmp_path / "o.png").exists()


def test_the_unforeseen_gets_one_line_unless_a_developer_asks(monkeypatch):
    broken = "import json; json.dumps = lambda rows: 1 / 0"
    done = kitty("list --json", broken)
    (complaint,) = done.stderr.splitlines()
    assert (done.returncode, b"ZeroDivisionError" in complaint) == (1, True)
    monkeypatch.setenv("PYTHONDEVMODE", "1")
    assert b"Traceback" in kitty("list --json", broken).stderr


@pytest.mark.parametrize("broken", ["msgspec", "pygame", "kitty.scenes.app"])
def test_a_failure_before_the_first_frame_is_logged(home, broken):
    done = kitty("", f"import sys; sys.modules[{broken!r}] = None")
    assert (done.returncode, len(done.stderr.splitlines())) == (1, 1)
    assert f"import of {broken} halted" in (home / "errors.log").read_text(encoding="utf-8")


def test_a_box_that_can_draw_nothing_does_not_close_as_if_all_were_well(home):
    done = kitty("", "from kitty.ui.stage import Stage; Stage.frame = lambda _: 1 / 0", timeout=120)
    assert (done.returncode, b"ZeroDivisionError" in done.stderr) == (1, True)
    assert "ZeroDivisionError" in (home / "errors.log").read_text(encoding="utf-8")


def test_only_one_module_goes_through_ctypes():
    files = (ASSETS.parent / "kitty").rglob("*.py")
    assert [path.name for path in files if "import ctypes" in path.read_text(encoding="utf-8")] == [
        "native.py"
    ]
