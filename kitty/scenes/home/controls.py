"""Which key and which of a pad's buttons does what."""

from functools import partial

import pygame

from kitty.core.text import Text, text
from kitty.scenes.box import Box, BoxScene
from kitty.ui import theme
from kitty.ui.intents import NAMES, Intent
from kitty.ui.layout import Layout, spread
from kitty.ui.lettering import Label
from kitty.ui.looks import Panel
from kitty.ui.widgets import button

BUTTON_NAMES: tuple[Text | str, ...] = (
    "A",
    "B",
    "X",
    "Y",
    "Select",
    "Home",
    "Start",
    "L3",
    "R3",
    "L1",
    "R1",
    *(NAMES[way] for way in (Intent.UP, Intent.DOWN, Intent.LEFT, Intent.RIGHT)),
)
"""In SDL's order."""
WAITS = 6.0
"""Seconds for a key or a button, after which nothing changes."""


class ControlsScene(BoxScene):
    def __init__(self, box: Box) -> None:
        super().__init__(box)
        self._asked: tuple[str, Intent] | None = None
        self._until = 0.0

    def compose(self, layout: Layout) -> None:
        self.heading(layout, text("Keys and buttons"), 620)
        button(
            layout,
            "usual",
            text("The usual ones"),
            1110,
            46,
            partial(self.box.change, keys={}, buttons={}),
            icon="undo",
            width=300,
        )
        layout.add("card", Panel(1100, 616, radius=30, shadow=True, edge=theme.BLUSH), 640, 398)
        bindings = self.box.bindings
        for (intent, name), y in zip(NAMES.items(), spread(len(NAMES), 398, 64), strict=True):
            layout.add(f"{intent}/label", Label(name, 26, width=300, height=54, align="left"), 290, y, 2)
            keys = [
                pygame.key.name(key, use_compat=False) or str(key)
                for key, bound in bindings.keys.items()
                if bound is intent
            ]
            buttons = [
                BUTTON_NAMES[code] if code < len(BUTTON_NAMES) else str(code)
                for code, bound in bindings.buttons.items()
                if bound is intent
            ]
            for kind, names, icon, x in (("keys", keys, "key", 630), ("buttons", buttons, "pad", 990)):
                is_asked = self._asked == (kind, intent)
                words = text("Press it now…") if is_asked else next(iter(names), "–")
                ask, fill = partial(self._ask, kind, intent), theme.GOLD if is_asked else theme.WHITE
                button(
                    layout, f"{intent}/{kind}", words, x, y, ask, icon=icon, width=340, height=54, fill=fill
                )

    def _ask(self, kind: str, intent: Intent) -> None:
        self._asked, self._until = (kind, intent), self.clock + WAITS

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._asked and self.clock > self._until:
            self._asked = None
            self.refresh()

    def _bind(self, kind: str, code: int) -> bool:
        """Whatever had the code before takes the one that is given up, so that nothing is left without any."""
        if not self._asked or self._asked[0] != kind:
            return False
        intent, self._asked = self._asked[1], None
        bound, own = getattr(self.box.bindings, kind), dict(getattr(self.box.settings, kind))
        if code in bound and bound[code] is not intent:
            own[bound[code].value] = next(each for each in bound if bound[each] is intent)
        self.box.change(**{kind: own | {intent.value: code}})
        self.refresh()
        return True

    def key_down(self, event: pygame.Event, repeated: bool) -> None:
        if repeated or not self._bind("keys", event.key):
            super().key_down(event, repeated)

    def takes_button(self, button: int) -> bool:
        return self._bind("buttons", button)
