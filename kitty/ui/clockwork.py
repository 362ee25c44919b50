"""The moment of a table's moving parts. It runs by itself while a player aims, and a show can wind it."""

from collections.abc import Mapping

from kitty.ui.layout import Bend, Sprite
from kitty.ui.show import Show

CATCHING_UP = 3.0
"""How much faster the parts run to the moment at which they are to wait."""


class Clockwork:
    def __init__(self) -> None:
        self.moment = 0.0

    def update(self, show: Show, time: float, seconds: float, runs: bool, until: float | None) -> None:
        """`time` is the show's. With `until`, they go to that moment of their cycle and stay."""
        is_wound = False
        while show.windings and (winding := show.windings[0]).start <= time:
            is_wound, self.moment = True, winding.at(time)
            if time < winding.start + winding.seconds:
                break
            show.windings.pop(0)
        if is_wound or not (cycle := show.layout.cycle):
            return
        if until is not None:
            left = round(until - self.moment, 6) % cycle
            self.moment += min(left, CATCHING_UP * seconds) if seconds else left
        elif runs:
            self.moment += seconds

    def driven(self, sprites: list[Sprite], drives: Mapping[str, Bend]) -> list[Sprite]:
        if not drives:
            return sprites
        return [drives[each.id](each, self.moment) if each.id in drives else each for each in sprites]
