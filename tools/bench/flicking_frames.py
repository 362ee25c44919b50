"""What a frame costs on the tables whose parts move, at 1080p without a display: waiting, and while a shot is aimed."""

import os
import time
from collections.abc import Iterator
from statistics import fmean

from kitty.core.match import AnyMatch, Match, Position
from kitty.core.setup import Setup, seated
from kitty.core.store import Store
from kitty.family.activities import Play
from kitty.family.records import Record
from kitty.games.catalogue import open_game
from kitty.games.counters.arenas import ROOMY
from kitty.players.thinker import Thinker
from kitty.scenes.app import App
from kitty.scenes.play.scene import PlayScene
from kitty.ui.aim import Aim
from kitty.ui.layout import Flick
from kitty.ui.loop import FRAME
from tools.bench.hands import LIVELY, course
from tools.bench.targets import report

WARM_UP, FRAMES = 20, 90
WAITING, AIMING = 2.0, 8.0
"""Milliseconds of processor time. The first is 12% of a core at 60 frames a second."""


def lively_matches() -> Iterator[tuple[str, AnyMatch]]:
    for game in map(course, LIVELY):
        for index, hole in enumerate(game.holes):
            yield hole.name, Match(game, 1, Position(game.teed_up(((2,) * index,))))
    for arena in ROOMY:
        for seats in (2, 4):
            setup = Setup("pousse-pousse", seated(*["human"] * seats), {"arena": arena})
            yield f"{arena}/{seats}", Match(open_game(setup), 1)


def _cost(app: App, count: int) -> float:
    began = time.process_time()
    for _ in range(count):
        app.loop.advance(FRAME)
        app.box.draw()
    return 1000 * (time.process_time() - began) / count


def frames() -> bool:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    app, waiting, aiming = App(Store(None), Thinker(in_process=True), "en", (1920, 1080)), {}, {}
    app.box.family.guest_album.records |= dict.fromkeys(("golf", "pousse-pousse"), Record(played=1))
    for name, match in lively_matches():
        app.box.push(scene := PlayScene(app.box, Play(match)))
        _cost(app, WARM_UP)
        waiting[name] = _cost(app, FRAMES)
        scene.hand.take(next(each.id for each in scene.hand.gestures if isinstance(each, Flick)))
        scene.hand.aim = Aim(0.0, 0.8)
        aiming[name] = _cost(app, FRAMES)
        app.box.pop()
    app.close()
    checks = []
    for what, costs, most in (("waiting", waiting, WAITING), ("aiming", aiming, AIMING)):
        worst = max(costs, key=costs.__getitem__)
        found = f"{fmean(costs.values()):.1f} ms; {worst}: {costs[worst]:.1f} ms"
        checks.append(
            report(f"A frame among parts that move, {what}", found, f"{most} ms", costs[worst] <= most)
        )
    return all(checks)
