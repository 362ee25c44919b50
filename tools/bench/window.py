"""The speed and the memory of the real window. It needs a display at least as large as the window.

xvfb-run -s "-screen 0 1920x1080x24" python -m tools.bench.window [start] [frames] [rest] [idle] [memory]
xvfb-run -s "-screen 0 3840x2160x24" python -m tools.bench.window frames --size 3840x2160

A frame is timed from its events up to its flip; the longest also counts the chores that follow the flip.
`--cpu` counts only the time that the loop's thread ran, for a machine that is busy with something else.
"""

import argparse
import compileall
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from math import cos, sin
from pathlib import Path
from random import Random
from statistics import median, quantiles
from typing import NamedTuple
from unittest.mock import patch

import psutil
import pygame

from kitty.core.assets import ASSETS
from kitty.core.game import DEALER
from kitty.core.match import AnyMatch
from kitty.core.setup import Setup, seated
from kitty.core.store import Store
from kitty.family.activities import SetUp
from kitty.games.catalogue import GAMES, open_game
from kitty.players import computer
from kitty.players.thinker import Thinker
from kitty.scenes.app import App
from kitty.scenes.common.new_games import new_match
from kitty.scenes.play.director import Question
from kitty.scenes.play.scene import PlayScene
from kitty.scenes.setup.scene import SetupScene
from kitty.ui.canvas import Canvas
from kitty.ui.layout import Drag, Flick, Layer, Point, is_lit
from kitty.ui.stage import SLEEP
from tools.bench.targets import report

STARTS, IDLE_SECONDS, ROUNDS = 7, 8, 3
SETTLED = 4
"""Seconds, by which the deal is over."""
DRAG_FRAMES = 20
HOME_SCREEN = """
import time, kitty.cli
from kitty.core.home import home_folder
from kitty.core.store import Store
from kitty.players.thinker import Thinker
from kitty.scenes.app import App
app = App(Store(home_folder()), Thinker(), "fr", {size})
app.box.is_live = app.box.canvas.is_starting = True
app.tick(0)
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

Script = Iterator[None]
"""Does something, then yields to let one frame pass."""
clock: Callable[[], float] = time.perf_counter


def start(size: tuple[int, int]) -> bool:
    def seconds(program: str) -> float:
        began, command = time.time(), [sys.executable, "-c", program.format(size=size)]
        return (
            float(subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()[-1])
            - began
        )

    ours, bare = map(
        median, zip(*[(seconds(HOME_SCREEN), seconds(BARE_WINDOW)) for _ in range(STARTS)], strict=True)
    )
    return report(
        "start, over a bare window's", f"{ours / bare:.2f} ({ours:.2f} s)", "1.6", ours / bare <= 1.6
    )


class Frame(NamedTuple):
    """In milliseconds."""

    drawing: float | None
    """None if it drew and painted nothing."""
    whole: float
    """With the garbage collection and the painting ahead that follow its flip."""


def run(app: App, script: Script, done: Callable[[], bool]) -> list[Frame]:
    """The real loop."""
    frames: list[Frame] = []
    paint_ahead, flipped = Canvas.paint_ahead, 0.0

    def tick(seconds: float) -> None:
        nonlocal flipped
        next(script, None)
        began = clock()
        is_new = app.step(seconds)
        took = 1000 * (clock() - began)
        frames.append(Frame(took if is_new or app.box.canvas.is_behind else None, took))
        if is_new:
            app.window.flip()
        app.loop.running, flipped = not done(), clock()

    def last_chore(canvas: Canvas, until: float) -> None:
        paint_ahead(canvas, until)
        frames[-1] = frames[-1]._replace(whole=frames[-1].whole + 1000 * (clock() - flipped))

    app.loop.running = True
    with patch.object(Canvas, "paint_ahead", last_chore):
        app.loop.run(tick)
    return frames


def run_for(app: App, seconds: float, script: Script | None = None) -> list[Frame]:
    end = time.monotonic() + seconds
    return run(app, script or iter(()), lambda: time.monotonic() > end)


def touch(app: App, start: Point, end: Point | None = None) -> Script:
    def post(kind: int, point: Point) -> None:
        pygame.event.post(pygame.Event(kind, pos=app.box.canvas.to_pixel(point), button=1, buttons=(1, 0, 0)))

    app.loop.inputs.guard.clock += 1
    post(pygame.MOUSEBUTTONDOWN, start)
    for share in (frame / DRAG_FRAMES for frame in range(1, DRAG_FRAMES + 1) if end):
        assert end is not None
        post(
            pygame.MOUSEMOTION,
            (start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share),
        )
        yield
    post(pygame.MOUSEBUTTONUP, end or start)
    yield
    yield


def opening(app: App, game_id: str) -> Script:
    """From the home screen, as a child does it."""
    box = app.box
    box.go_home()
    box.change(shelf=GAMES[game_id].family)
    box.scene.refresh()
    for id in (f"tile/{game_id}", "start", "skip"):
        while id not in box.scene.layout.sprites:
            if isinstance(box.scene, PlayScene):
                return  # No lesson was offered.
            yield
        for _ in range(24):
            yield
        yield from touch(app, box.scene.layout.sprites[id].at)


def hands_on(app: App) -> Script:
    """Presses, drags or flicks whatever the table offers."""
    rng = Random(1)
    while True:
        yield
        scene = app.box.scene
        sprites = scene.layout.sprites
        gestures = [g for g in scene.hand.gestures if is_lit(g) and sprites[g.id].layer != Layer.BAND]
        if gestures and not scene.is_moving:
            gesture, turn = rng.choice(gestures), rng.uniform(-0.5, 0.5)
            x, y = sprites[gesture.id].at
            pull = x + (170 if x > 640 else -170) * cos(turn), y + 170 * sin(turn)
            end = (
                gesture.route[-1].at
                if isinstance(gesture, Drag)
                else pull
                if isinstance(gesture, Flick)
                else None
            )
            yield from touch(app, (x, y), end)
            scene.hand.cancel()


def enter_game(app: App, game_id: str) -> list[Frame]:
    box = app.box
    return run(
        app,
        opening(app, game_id),
        lambda: (
            isinstance(box.scene, PlayScene)
            and box.scene.game.setup.game == game_id
            and not box.canvas.is_behind
        ),
    )


def frames(app: App, games: list[str], seconds: float, limit: float) -> bool:
    slow, longest = {}, {}
    for game_id in games:
        opened, played = enter_game(app, game_id), run_for(app, seconds, hands_on(app))
        drawn = [frame.drawing for frame in played if frame.drawing is not None]
        slow[game_id] = quantiles(drawn, n=100, method="inclusive")[-1]
        longest[game_id] = max(frame.whole for frame in opened + played)

    def worst(times: dict[str, float]) -> str:
        ranked = sorted(times, key=times.__getitem__, reverse=True)
        return (
            ", ".join(f"{id} {times[id]:.1f}" for id in ranked[:4])
            + f"; median {median(times.values()):.1f} ms"
        )

    is_quick = report("99% of a game's frames", worst(slow), f"{limit} ms", max(slow.values()) <= limit)
    return report("longest frame", worst(longest), "50 ms", max(longest.values()) <= 50) and is_quick


def rest(app: App) -> bool:
    def share(name: str, limit: float) -> bool:
        began = time.process_time()
        run_for(app, IDLE_SECONDS)
        used = (time.process_time() - began) / IDLE_SECONDS
        return report(f"share of a core, {name}", f"{used:.2%}", f"under {limit:.0%}", used < limit)

    run_for(app, 2)
    checks = [share("on the home screen", 0.1)]
    enter_game(app, "goose")
    checks.append(share("at a table, with the paw showing", 0.1))
    app.box.update(SLEEP)
    run_for(app, 60 - SLEEP)
    checks.append(share("a minute after the last touch", 0.01))
    app.box.wake()
    pygame.event.post(pygame.Event(pygame.WINDOWMINIMIZED))
    run_for(app, 60 - SLEEP)
    checks.append(share("minimised", 0.01))
    pygame.event.post(pygame.Event(pygame.WINDOWRESTORED))
    return all(checks)


def idle(app: App, games: list[str], seconds: float) -> bool:
    """Each table in its first seconds, with its props moving and the paw showing what to do."""
    used = {}
    for game_id in games:
        entry = GAMES[game_id]
        app.box.go_home()
        app.play(new_match(open_game(Setup(game_id, seated(*["human"] * entry.usual_players))), 1))
        run_for(app, 1)
        run(app, iter(()), lambda: app.box.scene.clock > SETTLED or not app.box.scene.is_lively)
        began = time.process_time()
        run_for(app, seconds)
        used[game_id] = (time.process_time() - began) / seconds
    ranked = sorted(used, key=used.__getitem__, reverse=True)
    words = ", ".join(f"{id} {used[id]:.1%}" for id in ranked[:6]) + f"; median {median(used.values()):.1%}"
    return report("share of a core, at each table", words, "under 10%", used[ranked[0]] < 0.1)


def memory(app: App) -> bool:
    app.box.is_live = False

    def think(match: AnyMatch) -> None:
        """So that the thinking process is weighed with the game's brain in it."""
        seats = [seat for seat in match.turn if seat != DEALER]
        if seats and computer.brain(match.game.setup.game) and not match.game.real_time:
            question = Question(match, app.box.thinker, seats[0], "hard")
            while question.answer() is None:
                time.sleep(0.01)

    def most() -> float:
        me, sizes = psutil.Process(), []
        for entry in GAMES.values():
            app.box.go_home(setup := SetupScene(app.box, SetUp(entry.id)))
            app.tick(0.0)
            app.play(match := new_match(setup.form.game, 1))
            for _ in range(4):
                app.tick(1.0)
            think(match)
            sizes.append(
                sum(process.memory_info().rss for process in [me, *me.children(recursive=True)]) / 1e6
            )
        return max(sizes)

    rounds = [most() for _ in range(ROUNDS)]
    words = f"{max(rounds):.0f} MB ({rounds[-1] / rounds[0] - 1:+.1%} over {ROUNDS} rounds)"
    return report("resident, all processes, every game opened", words, "under 170 MB", max(rounds) < 170)


def main(folder: Path) -> bool:
    global clock
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("parts", nargs="*", default=["start", "rest", "idle", "frames", "memory"])
    parser.add_argument("--size", type=lambda size: tuple(map(int, size.split("x"))), default=(1920, 1080))
    parser.add_argument("--games", nargs="+", default=list(GAMES))
    parser.add_argument("--seconds", type=float, default=5, help="of play in each game")
    parser.add_argument("--cpu", action="store_true")
    args = parser.parse_args()
    clock = time.thread_time if args.cpu else time.perf_counter
    os.environ["KITTY_GAMES_HOME"] = str(folder)
    compileall.compile_dir(ASSETS.parent / "kitty", quiet=1)  # As an installed copy is.
    checks = [start(args.size)] if "start" in args.parts else []
    app = App(Store(folder), Thinker(), "fr", args.size)
    app.begin()
    checks += [rest(app)] if "rest" in args.parts else []
    checks += (
        [frames(app, args.games, args.seconds, 12 if args.size[0] <= 1920 else 25)]
        if "frames" in args.parts
        else []
    )
    checks += [memory(app)] if "memory" in args.parts else []
    checks += [idle(app, args.games, args.seconds)] if "idle" in args.parts else []
    app.close()
    return all(checks)


if __name__ == "__main__":
    # As in the real program, the thinking process must not import the main module, and pygame with it.
    __spec__.name = "kitty.__main__"
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(not main(Path(scratch)))
