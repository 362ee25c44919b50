"""A card that lies over another scene."""

from kitty.core.text import Text, text
from kitty.scenes.box import BoxScene
from kitty.scenes.common.menu import Item
from kitty.ui import theme
from kitty.ui.layout import STAGE, Layout, Press
from kitty.ui.lettering import Label
from kitty.ui.looks import Panel

MUTE = "button/mute"


class Dialog(BoxScene):
    see_through = True

    def lay_card(
        self, layout: Layout, width: float, height: float, title: Text | None = None, shade: str = "99"
    ) -> None:
        window = layout.window
        layout.add("shade", Panel(window.width + 2, window.height + 2, theme.INK + shade, 0), *STAGE.at)
        layout.add("card", Panel(width, height, theme.CREAM, 36, theme.BLUSH, 6, shadow=True), *STAGE.at, 1)
        if title:
            heading = Label(title, 44, theme.BERRY, width - 220, title=True)
            layout.add("title", heading, STAGE.x, STAGE.y - height / 2 + 54, 2)

    def mute_item(self) -> Item:
        icon, words = ("mute", text("Sound on")) if self.box.is_muted else ("sound", text("Sound off"))
        return Item(MUTE, icon, words, self.box.toggle_mute)

    def hold_to_mute(self, layout: Layout) -> None:
        """The voice is a child's only instructions, so one stray tap must not take it away."""
        if not self.box.is_muted:
            layout.gestures[:] = [
                Press(MUTE, self.say_to_hold, glow=False, long=self.box.toggle_mute) if g.id == MUTE else g
                for g in layout.gestures
            ]
