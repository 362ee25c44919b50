"""The home screen."""

from kitty.scenes.box import BoxScene
from kitty.ui.layout import Layout


class HomeScene(BoxScene):
    def compose(self, layout: Layout) -> None:
        self.mute_button(layout, 1232, 46)
