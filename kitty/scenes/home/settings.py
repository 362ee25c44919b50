"""The settings."""

from functools import partial
from typing import Any

from kitty.core.text import Text, text
from kitty.family.activities import Menu
from kitty.scenes.box import BoxScene
from kitty.scenes.common.gate import NewCodeScene
from kitty.scenes.common.menu import Item, lay_items
from kitty.scenes.home.controls import ControlsScene
from kitty.ui import theme, words
from kitty.ui.layout import Layout, Spot, spread
from kitty.ui.looks import Panel
from kitty.ui.widgets import NO_OR_YES, lay_choice

VOLUMES: dict[Any, Text | str] = {0.0: text("Off"), 0.25: "1", 0.5: "2", 0.75: "3", 1.0: "4"}
SETTINGS: dict[str, tuple[Text, dict[Any, Text | str]]] = {
    "language": (text("Language"), dict(words.LANGUAGES)),
    "muted": (text("Start in silence"), NO_OR_YES),
    "voice": (text("Kitty's voice"), VOLUMES),
    "effects": (text("Sound effects"), VOLUMES),
    "music": (text("Music"), VOLUMES),
    "speed": (text("Animation speed"), {0.7: text("Gentle"), 1.0: text("Normal"), 1.8: text("Brisk")}),
    "reduced_motion": (text("Reduced motion"), NO_OR_YES),
    "full_screen": (text("Full screen"), NO_OR_YES),
}


class SettingsScene(BoxScene):
    def compose(self, layout: Layout) -> None:
        self.heading(layout, text("Settings"), 660)
        layout.add("card", Panel(1100, 616, radius=30, shadow=True, edge=theme.BLUSH), 640, 398)
        box = self.box
        has_a_code = bool(box.settings.code)
        code = partial(box.change, code="") if has_a_code else lambda: box.push(NewCodeScene(box))
        doors = (
            Item("bedtime", "moon", text("Bedtime"), partial(box.open, Menu.BEDTIME)),
            Item("controls", "key", text("Keys and buttons"), lambda: box.push(ControlsScene(box))),
            Item("code", "lock", text("Remove our code") if has_a_code else text("Choose our code"), code),
        )
        lay_items(layout, doors, Spot(640, 660, 1060, 64), len(doors))
        rows = SETTINGS.items()
        for (name, (label, choices)), y in zip(rows, spread(len(rows), 362, 504 / len(rows)), strict=True):
            value = words.language() if name == "language" else getattr(self.box.settings, name)
            lay_choice(layout, name, label, choices, value, Spot(640, y, 1040, 47), partial(self._set, name))

    def _set(self, name: str, value: Any) -> None:
        self.box.change(**{name: value})
        if name == "voice":
            self.box.voice.say(text("Hello! Pick a game."))
