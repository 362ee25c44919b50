"""The ways from the home screen to the others, which are imported only when it is already up."""

import sys
from importlib import import_module
from typing import TYPE_CHECKING

from kitty.core.match import AnyMatch
from kitty.games.catalogue import Entry
from kitty.scenes.box import Box
from kitty.ui import heap
from kitty.ui.scene import Scene

if TYPE_CHECKING:
    from kitty.scenes.play.sitting import Occasion


def open_ahead(box: Box) -> None:
    def load() -> None:
        import_module("kitty.scenes.setup.scene")
        heap.settle()

    box.prepare(load)


def unpack(box: Box, entry: Entry) -> None:
    """All that is slow about a game's first opening."""
    known = len(sys.modules)
    for room in filter(entry.has, ("games", "tables", "players", "teaching")):
        import_module(entry.module(room))
    if len(sys.modules) > known:
        heap.settle()
    if entry.has("players") and entry.max_players > 1:
        box.thinker.warm_up(entry.id)


def play(box: Box, match: AnyMatch, occasion: "Occasion | None" = None) -> Scene:
    from kitty.scenes.play.scene import PlayScene

    return PlayScene(box, match, occasion)


def set_up(box: Box, entry: Entry, people: int | None = None) -> None:
    def enter(_: None) -> None:
        from kitty.scenes.setup.scene import SetupScene

        box.push(SetupScene(box, entry, people))

    box.prepare(lambda: unpack(box, entry), enter)


def learn(box: Box, entry: Entry) -> None:
    """The lesson of whoever is at the table, and after it the game's set-up."""
    from kitty.scenes.lessons.ways_in import lesson_scene

    def then() -> None:
        box.go_home()
        set_up(box, entry)

    box.push(lesson_scene(box, entry.id, [member.player() for member in box.at_table], then))


def chooser(box: Box) -> None:
    from kitty.scenes.home.chooser import ChooserScene

    box.push(ChooserScene(box))


def family(box: Box) -> None:
    from kitty.scenes.family.albums import FamilyScene

    box.push(FamilyScene(box))


def evening(box: Box) -> None:
    from kitty.scenes.evening.planning import open_evening

    open_evening(box)


def welcome(box: Box) -> None:
    from kitty.scenes.family.welcome import WelcomeScene

    box.push(WelcomeScene(box, is_first_start=True))
