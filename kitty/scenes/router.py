"""Opens the screen for a place. It alone knows every screen, and imports each only when it is first wanted."""

import sys
from collections.abc import Callable
from functools import partial
from importlib import import_module

from kitty.family.activities import (
    Begin,
    Challenges,
    Coaching,
    Editing,
    Foresight,
    Garden,
    Lesson,
    Menu,
    Night,
    Place,
    Play,
    Podium,
    Replay,
    Scoreboard,
    SetUp,
    Solving,
    Start,
)
from kitty.games.catalogue import find
from kitty.scenes.box import Box
from kitty.ui import heap
from kitty.ui.scene import Scene


def open_place(box: Box, place: Place, instead: bool = False) -> None:
    """`instead` of the top screen, or over it. What is slow to make is made beside the loop."""

    def show(scene: Scene) -> None:
        if place.closes_others:
            box.go_home(scene)
        else:
            box.push(scene, instead)

    match place:
        case Begin(play):
            from kitty.scenes.lessons.opening import lesson_before

            open_place(box, lesson_before(box.family, play) or play, instead)
        case Lesson():
            box.prepare(partial(_rehearse, box, place), lambda make: show(make()))
        case Start(game):
            from kitty.scenes.setup.quick_start import start

            box.prepare(partial(import_game, box, game), lambda _: start(box, game))
        case SetUp(game):
            box.prepare(partial(import_game, box, game), lambda _: show(_screen(box, place)))
        case _:
            show(_screen(box, place))


def _rehearse(box: Box, lesson: Lesson) -> Callable[[], Scene]:
    from kitty.scenes.lessons.opening import rehearse

    return rehearse(box, lesson)


def _screen(box: Box, place: Place) -> Scene:
    match place:
        case Play():
            from kitty.scenes.play.scene import PlayScene

            return PlayScene(box, place)
        case SetUp():
            from kitty.scenes.setup.scene import SetupScene

            return SetupScene(box, place)
        case Garden():
            from kitty.scenes.garden.scene import GardenScene

            return GardenScene(box, place)
        case Editing():
            from kitty.scenes.editor.scene import EditorScene

            return EditorScene(box, place)
        case Solving():
            from kitty.scenes.lessons.puzzles import PuzzleScene

            return PuzzleScene(box, place)
        case Replay():
            from kitty.scenes.review.replay import ReplayScene

            return ReplayScene(box, place)
        case Coaching():
            from kitty.scenes.review.coach import CoachScene

            return CoachScene(box, place)
        case Foresight():
            from kitty.scenes.review.foresight import ForesightScene

            return ForesightScene(box, place)
        case Challenges(game, player):
            from kitty.scenes.lessons.challenges import challenges_scene

            return challenges_scene(box, game, player)
        case Scoreboard():
            from kitty.scenes.evening.planning import GuestListScene
            from kitty.scenes.evening.scoreboard import ScoreboardScene

            evening = box.storage.evening
            return ScoreboardScene(box, evening) if evening else GuestListScene(box)
        case Podium(ended):
            from kitty.scenes.evening.podium import PodiumScene

            return PodiumScene(box, ended)
        case Night() | Menu.BEDTIME:
            from kitty.scenes.bedtime.night import BedtimeScene, NightScene

            return BedtimeScene(box) if place is Menu.BEDTIME else NightScene(box)
        case Menu.CHOOSER:
            from kitty.scenes.home.chooser import ChooserScene

            return ChooserScene(box)
        case Menu.SETTINGS:
            from kitty.scenes.home.settings import SettingsScene

            return SettingsScene(box)
        case Menu.FAMILY:
            from kitty.scenes.family.albums import FamilyScene

            return FamilyScene(box)
        case Menu.FIRST_WELCOME:
            from kitty.scenes.family.welcome import WelcomeScene

            return WelcomeScene(box, is_first_start=True)
    raise TypeError(f"no screen for {place!r}")


def import_ahead() -> None:
    """The screens that every visit needs, once the home screen is up."""
    import_module("kitty.scenes.setup.quick_start")
    import_module("kitty.scenes.play.scene")
    import_module("kitty.scenes.lessons.opening")
    heap.freeze()


def import_game(box: Box, game_id: str) -> None:
    """All that is slow about a game's first opening."""
    entry, known = find(game_id), len(sys.modules)
    for room in filter(entry.has, ("games", "tables", "players", "teaching")):
        import_module(entry.module(room))
    if len(sys.modules) > known:
        heap.freeze()
    if entry.has("players") and entry.max_players > 1:
        box.thinker.warm_up(entry.id)
