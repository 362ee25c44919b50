"""The grown-ups' door: everything on the home screen that is not a game or a garden."""

from collections.abc import Callable
from functools import partial

import pygame

from kitty.core.text import text
from kitty.family.activities import Menu, Place, Scoreboard
from kitty.scenes.common.dialog import Dialog
from kitty.scenes.common.gate import GateScene
from kitty.scenes.common.menu import Item, lay_items
from kitty.ui import words
from kitty.ui.layout import Layout, Spot

TITLE = text("For grown-ups")


class DoorScene(Dialog):
    def compose(self, layout: Layout) -> None:
        box = self.box
        self.lay_card(layout, 1060, 560, TITLE)
        self.back_button(layout)
        is_full, other = (
            box.settings.full_screen,
            next(code for code in words.LANGUAGES if code != words.language()),
        )

        def to(place: Place) -> Callable[[], None]:
            return partial(box.open, place, True)

        def past_the_gate(opened: Callable[[], object]) -> Callable[[], None]:
            return lambda: box.push(GateScene(box, opened), instead=True)

        items = [
            Item("choose", "search", text("What shall we play?"), to(Menu.CHOOSER)),
            Item("button/evening", "prizes/cup", text("Games evening"), to(Scoreboard())),
            Item("button/family", "team", text("The family"), to(Menu.FAMILY)),
            Item("button/bedtime", "moon", text("Bedtime"), past_the_gate(partial(box.open, Menu.BEDTIME))),
            Item(
                "button/settings",
                "settings",
                text("Settings"),
                past_the_gate(partial(box.open, Menu.SETTINGS)),
            ),
            Item(
                "button/language",
                "words",
                text("{name}", name=words.LANGUAGES[other]),
                past_the_gate(partial(box.change, language=other)),
            ),
            self.mute_item(),
            Item(
                "button/fullscreen",
                "fullscreen",
                text("Full screen"),
                partial(box.change, full_screen=not is_full),
                is_full,
            ),
            Item("button/quit", "cross", text("Quit"), partial(pygame.event.post, pygame.Event(pygame.QUIT))),
        ]
        lay_items(layout, items, Spot(640, 400, 980, 420), columns=2)
        self.hold_to_mute(layout)
