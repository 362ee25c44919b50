"""A simulated child of four plays each of her games through the real scene, alone or against one friend.

python -m tools.bench.little [GAME...] [--games N]

She gets what a tile proposes. She takes 1.5 s over each thing, half that when she is counting, and misses one time in
five where there is something to find. She remembers nothing, and touches what glows. A wait runs from one touch until the table offers her another, with the voice on.
"""

import argparse
import os
import sys
from random import Random
from statistics import median

from kitty.core.game import Move
from kitty.core.match import Match
from kitty.core.store import Store
from kitty.family.activities import Play
from kitty.family.party import YOUNGEST_GAMES, Party
from kitty.family.proposal import Request, propose
from kitty.games.catalogue import GAMES
from kitty.players import computer
from kitty.players.thinker import Thinker
from kitty.scenes.app import App
from kitty.scenes.play.scene import PlayScene
from kitty.scenes.table.phase import Phase
from kitty.tables.description import description_of
from kitty.ui.layout import Flick, Gesture, Layer, Press, is_lit, makes
from tools.bench.targets import report

TICK, THINKS, MISSES, EFFORT = 0.1, 1.5, 0.2, 0.05
LONGEST_WAIT, MINUTES, GIVES_UP = 5.0, 5, 1800


class Child:
    def __init__(self, app: App, game_id: str, seed: int) -> None:
        family = app.box.family
        child = family.members[0] if family.members else family.join("rabbit", YOUNGEST_GAMES)
        request = Request(GAMES[game_id], description_of(game_id), Party.of(family, [child.id]))
        self._app, self._rng = app, Random(seed)
        app.box.push(scene := PlayScene(app.box, Play(Match(propose(family, request).game, seed))))
        self._scene, self._meant = scene, dict[int, Move]()
        self.seconds = self.longest_wait = 0.0

    def _offered(self) -> list[Gesture]:
        scene = self._scene
        return [each for each in scene.hand.gestures if scene.layout.sprites[each.id].layer == Layer.TABLE]

    def _pass(self, seconds: float) -> None:
        for _ in range(round(seconds / TICK)):
            self._app.loop.advance(TICK)
        self.seconds += seconds

    def _touch(self, offered: list[Gesture]) -> None:
        scene, match = self._scene, self._scene.match
        wrong = [each for each in offered if isinstance(each, Press) and each.action == scene.table.miss]
        right, move = [each for each in offered if each not in wrong], scene.watching.lent
        if scene.phase is Phase.WAITING:
            if len(match.log) not in self._meant:
                self._meant[len(match.log)] = computer.choose(match, match.turn[0], "gentle", EFFORT)
            move = self._meant[len(match.log)]
        if (
            move
            and (lit := [each for each in right if is_lit(each)])
            and not any(makes(each, move) for each in lit)
        ):
            right, move = lit, None
        if move:
            right = [each for each in right if makes(each, move)]
        if (move and not scene.layout.is_riddle) or (
            scene.table.pending.thing and not scene.table.pending.count
        ):
            right.sort(key=lambda each: callable(getattr(each, "action", None)))
        gesture = self._rng.choice(wrong) if wrong and self._rng.random() < MISSES else right[0]
        if isinstance(gesture, Flick):
            assert move
            scene.act(move, gesture)
            return
        scene.act(gesture.action, gesture)
        if isinstance(gesture, Press) and gesture.release:
            scene.act(gesture.release, gesture)

    def play(self) -> None:
        waited = 0.0
        while not self._scene.ending and self.seconds < GIVES_UP:
            if not self._offered():
                self._pass(TICK)
                waited += TICK
                self.longest_wait = max(self.longest_wait, waited)
                continue
            waited = 0.0
            self._pass(THINKS / 2 if self._scene.table.pending.thing else THINKS)
            if offered := self._offered():
                self._touch(offered)
        self._app.box.pop()


def measure(app: App, game_id: str, games: int) -> bool:
    children = []
    for seed in range(games):
        children.append(child := Child(app, game_id, seed))
        child.play()
    wait, minutes = max(child.longest_wait for child in children), [child.seconds / 60 for child in children]
    found = f"{wait:.1f} s; {median(minutes):.1f} min, at most {max(minutes):.1f}"
    return report(game_id, found, "5 s; 5 min", round(wait, 1) <= LONGEST_WAIT and median(minutes) <= MINUTES)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("ids", nargs="*")
    parser.add_argument("--games", type=int, default=10)
    args = parser.parse_args()
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    app = App(Store(None), Thinker(in_process=True, effort=EFFORT), "en", (640, 360))
    ids = args.ids or [entry.id for entry in GAMES.values() if entry.age <= YOUNGEST_GAMES]
    are_met = [measure(app, game_id, args.games) for game_id in ids]
    app.close()
    sys.exit(not all(are_met))
