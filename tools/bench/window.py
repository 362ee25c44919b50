"""The speed and the memory of the real window. It needs a display at least as large as the window.

xvfb-run -s "-screen 0 1920x1080x24" python -m tools.bench.window [start] [rest] [games] [tables] [menus]

A gap runs from the end of one frame, with its flip, to the end of the next; a frame in which no pixel changes flips
nothing. An answer runs from the moment of a press or a key to the first flip after the loop has taken it.
A bare loop is timed before and after: if that one misses, the machine was busy, and the run says nothing.
"""

import argparse
import compileall
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from importlib import import_module
from itertools import chain, pairwise
from pathlib import Path
from statistics import mean, median

import psutil
import pygame

from kitty.core.assets import ASSETS
from kitty.core.game import DEALER
from kitty.core.match import AnyMatch
from kitty.core.setup import Setup, seated
from kitty.core.store import Store
from kitty.family.activities import Garden, Menu, Scoreboard, SetUp
from kitty.family.storage import Storage
from kitty.games.catalogue import GAMES, open_game
from kitty.players import computer
from kitty.players.thinker import Thinker
from kitty.scenes.app import App
from kitty.scenes.common.new_games import new_match
from kitty.scenes.family.book import BookScene
from kitty.scenes.family.stickers import AlbumScene
from kitty.scenes.play.director import Question
from kitty.ui.loop import FRAME
from kitty.ui.stage import SLEEP
from tools.bench.families import grow_old
from tools.bench.player import Player, Script, Timing, wait
from tools.bench.targets import report

PARTS = ("start", "rest", "games", "tables", "menus")
USUAL_GAP, LONGEST_GAP, ANSWER = 20, 50, 35
"""Milliseconds."""
AWAKE, ASLEEP, START, MEGABYTES = 0.12, 0.01, 1.8, 180
STARTS, BARE_FRAMES, REST_SECONDS, TABLE_SECONDS = 7, 240, 3, 0.6
ACCELERATION = "SDL_FRAMEBUFFER_ACCELERATION"
HOME_SCREEN = """
import time, kitty.cli
from kitty.core.home import home_folder
from kitty.core.store import Store
from kitty.players.thinker import Thinker
from kitty.scenes.app import App
App(Store(home_folder()), Thinker(), "fr", {size}).tick(0)
print(time.time())
"""
BARE_WINDOW = """
import time, pygame
pygame.init()
window = pygame.Window("bare", {size})
window.get_surface().fill("white")
window.flip()
print(time.time())
"""

Size = tuple[int, int]


def percentile(values: Sequence[float]) -> float:
    """What 99 in 100 do not pass."""
    return sorted(values)[len(values) * 99 // 100]


def worst(figures: Mapping[str, float], style: str, count: int = 4) -> str:
    ranked = sorted(figures, key=figures.__getitem__, reverse=True)[:count]
    return (
        ", ".join(f"{name} {figures[name]:{style}}" for name in ranked)
        + f"; median {median(figures.values()):{style}}"
    )


def bare_loop(window: pygame.Window) -> bool:
    ends, due = [], time.perf_counter()
    for frame in range(BARE_FRAMES):
        pygame.event.pump()
        window.get_surface().fill((frame % 256, 0, 0), (0, 0, 100, 100))
        window.flip()
        ends.append(now := time.perf_counter())
        due = max(due + FRAME, now)
        time.sleep(due - now)
    gaps = [1000 * (after - before) for before, after in pairwise(ends)]
    is_met = percentile(gaps) <= USUAL_GAP and max(gaps) <= LONGEST_GAP
    figure = f"{percentile(gaps):.1f}, {max(gaps):.1f} ms"
    return report("a bare loop: 99% of gaps, the longest", figure, f"{USUAL_GAP}, {LONGEST_GAP} ms", is_met)


def compile_as_installed() -> None:
    """The libraries too, which some installers leave to be compiled at every start."""
    compileall.compile_dir(ASSETS.parent / "kitty", quiet=1)
    import_module("thorvg_python")
    for module in list(sys.modules.values()):
        if "site-packages" in (file := getattr(module, "__file__", None) or ""):
            compileall.compile_file(file, quiet=2)


def start(size: Size, family: str, folder: Path) -> bool:
    def seconds(program: str, **settings: str) -> float:
        began, command = time.time(), [sys.executable, "-c", program.format(size=size)]
        # Once this process has opened the box, its environment has the box's own choice of surface.
        environment = {name: value for name, value in os.environ.items() if name != ACCELERATION}
        environment |= {"KITTY_GAMES_HOME": str(folder), **settings}
        return float(subprocess.check_output(command, env=environment, text=True).split()[-1]) - began

    runs = [
        (seconds(HOME_SCREEN), seconds(BARE_WINDOW), seconds(BARE_WINDOW, **{ACCELERATION: "0"}))
        for _ in range(STARTS)
    ]
    ours, bare, plain = map(median, zip(*runs, strict=True))
    report(f"start over a bare window's without OpenGL, {family}", f"{ours / plain:.2f}")
    figure = f"{ours / bare:.2f} ({ours:.2f} s)"
    return report(f"start over a bare window's, {family}", figure, str(START), ours / bare <= START)


def smoothness(what: str, timings: Mapping[str, Timing]) -> list[bool]:
    whole = sum(timings.values(), Timing())
    rate, usual, answer = 1000 / mean(whole.gaps), percentile(whole.gaps), percentile(whole.answers)
    longest = {name: max(timing.gaps) for name, timing in timings.items()}
    late = sum(gap > LONGEST_GAP for gap in whole.gaps)
    report(f"{what}: frames, those that flipped", f"{len(whole.gaps)}, {whole.flips}")
    report(f"{what}: share of a core", f"{whole.share_of_a_core:.1%}")
    return [
        report(f"{what}: frames a second", f"{rate:.1f}", "60", round(rate) >= 60),
        report(f"{what}: 99% of gaps", f"{usual:.1f} ms", f"{USUAL_GAP} ms", usual <= USUAL_GAP),
        report(
            f"{what}: longest gap ({late} too long)",
            f"{worst(longest, '.0f')} ms",
            f"{LONGEST_GAP} ms",
            not late,
        ),
        report(
            f"{what}: 99% of {len(whole.answers)} answers",
            f"{answer:.1f} ms",
            f"{ANSWER} ms",
            answer <= ANSWER,
        ),
    ]


def games(player: Player, ids: Sequence[str], seconds: float) -> list[bool]:
    opened, played = {}, {}
    for id in ids:
        opened[id] = player.run(chain(player.open_game(id), wait(2)))
        played[id] = player.run(player.lasting(seconds, player.play()))
    in_play = sum(played.values(), Timing()).gaps
    longest = worst({id: max(timing.gaps) for id, timing in played.items()}, ".0f")
    report("games, once open: 99% of gaps; the longest", f"{percentile(in_play):.1f}; {longest} ms")
    return smoothness("games", {id: opened[id] + played[id] for id in ids})


def menus(player: Player, family: str) -> list[bool]:
    box = player.box
    member = box.family.members[0]
    places = {place.name.lower(): place for place in Menu} | {
        "evening": Scoreboard(),
        "set-up": SetUp("goose"),
    }
    screens: dict[str, Callable[[], object]] = {
        name: partial(box.open, place) for name, place in places.items()
    }
    screens |= {
        "album": lambda: box.push(AlbumScene(box, member)),
        "garden": partial(box.open, Garden(member.id)),
        "book": lambda: box.push(BookScene(box)),
    }

    def visit(open_it: Callable[[], object]) -> Script:
        open_it()
        yield from wait(6)
        yield from player.tabs(5)
        box.go_home()
        yield from wait(3)

    return smoothness(f"menus, {family}", {name: player.run(visit(go)) for name, go in screens.items()})


def sit_down(player: Player, id: str) -> AnyMatch:
    """People only, with the deal over and nothing touched."""
    box = player.box
    box.go_home()
    player.app.play(match := new_match(open_game(Setup(id, seated(*["human"] * GAMES[id].usual_players))), 1))
    for _ in range(8):
        player.app.step(0.5)
    box.wake()
    return match


def rest(player: Player) -> list[bool]:
    box = player.box

    def share(name: str, limit: float, settling: float = 0.6) -> bool:
        player.run(player.lasting(settling))
        used = player.run(player.lasting(REST_SECONDS)).share_of_a_core
        return report(f"share of a core, {name}", f"{used:.2%}", f"under {limit:.0%}", used < limit)

    checks = [share("on the home screen", AWAKE, 2)]
    sit_down(player, "goose")
    checks.append(share("at goose", AWAKE))
    box.change(reduced_motion=True)
    checks.append(share("at goose with reduced motion", AWAKE, 2))
    box.change(reduced_motion=False)
    pygame.event.post(pygame.Event(pygame.WINDOWMINIMIZED))
    checks.append(share("minimised", ASLEEP))
    pygame.event.post(pygame.Event(pygame.WINDOWRESTORED))
    player.run(wait(2))
    box.update(SLEEP + 1)
    checks.append(share("a minute after the last touch", ASLEEP, 60 - SLEEP))
    box.wake()
    return checks


def tables(player: Player, ids: Sequence[str]) -> list[bool]:
    """Each table while someone thinks, and then with its brain in the thinking process."""
    used, sizes, me = {}, [], psutil.Process()
    for id in ids:
        player.box.thinker.warm_up(id)
        match = sit_down(player, id)
        seats = [seat for seat in match.turn if seat != DEALER]
        player.run(wait(12))
        used[id] = player.run(player.lasting(TABLE_SECONDS)).share_of_a_core
        if seats and computer.brain(id) and not match.game.real_time:
            question = Question(match, player.box.thinker, seats[0], "hard")
            while question.answer() is None:
                time.sleep(0.01)
        sizes.append(sum(each.memory_info().rss for each in [me, *me.children(recursive=True)]) / 1e6)
    return [
        report(
            "share of a core, waiting at each table",
            worst(used, ".1%"),
            f"under {AWAKE:.0%}",
            max(used.values()) < AWAKE,
        ),
        report(
            "resident, all processes, every game opened",
            f"{max(sizes):.0f} MB",
            f"under {MEGABYTES} MB",
            max(sizes) < MEGABYTES,
        ),
    ]


def main(scratch: Path) -> bool:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("parts", nargs="*", default=PARTS)
    parser.add_argument("--size", type=lambda size: tuple(map(int, size.split("x"))), default=(1920, 1080))
    parser.add_argument("--games", nargs="+", default=list(GAMES))
    parser.add_argument("--seconds", type=float, default=1.6, help="of play in each game")
    args = parser.parse_args()
    if not set(args.parts) <= set(PARTS):
        parser.error(f"the parts are {', '.join(PARTS)}")
    os.environ["KITTY_GAMES_HOME"] = str(scratch / "new")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    compile_as_installed()
    new, old = Storage(Store(scratch / "new")), Storage(Store(scratch / "old"))
    new.settings.at_table = [new.family.join("cat", 9).id]
    new.keep_family()
    new.keep_settings()
    grow_old(old)
    for storage in (new, old):
        storage.store.close()
    del new, old, storage
    checks, quiet = list[bool](), list[bool]()
    for family, folder in (("new family", scratch / "new"), ("old family", scratch / "old")):
        checks += [start(args.size, family, folder)] if "start" in args.parts else []
        app = App(Store(folder), Thinker(), "fr", args.size)
        quiet += [] if quiet else [bare_loop(app.window)]
        app.begin()
        player = Player(app)
        player.run(player.lasting(0.5))
        checks += menus(player, family) if "menus" in args.parts else []
        if folder.name == "new":
            checks += rest(player) if "rest" in args.parts else []
            checks += games(player, args.games, args.seconds) if "games" in args.parts else []
            checks += tables(player, args.games) if "tables" in args.parts else []
        else:
            quiet.append(bare_loop(app.window))
        app.close()
    if not all(quiet):
        print("The bare loop missed: discard this run.")
    return all(checks + quiet)


if __name__ == "__main__":
    # As in the real program, the thinking process must not import the main module, and pygame with it.
    __spec__.name = "kitty.__main__"
    with tempfile.TemporaryDirectory() as folder:
        sys.exit(not main(Path(folder)))
