"""The last move of a match and its finale, played in miniature."""

from collections.abc import Iterable

from kitty.core.game import Seat
from kitty.core.match import AnyMatch, Match
from kitty.scenes.table import presenter
from kitty.tables.table import AREA, Context, table_for
from kitty.ui.layout import Layout, Spot, Sprite
from kitty.ui.life import Life, Now, Stir
from kitty.ui.looks import Zoomed
from kitty.ui.moods import Mood
from kitty.ui.show import Show

LEAD = 0.9
"""Seconds for which the table is seen before the move."""
FRAME = 20


class Glimpse:
    def __init__(self, match: AnyMatch, viewer: Seat, shows_sums: bool = True) -> None:
        earlier = Match(match.game, match.seed, match.origin)
        table = table_for(match.game, Context(match.game.setup.players, shows_sums=shows_sums))
        for seat, move, luck, _ in match.log[:-1]:
            earlier.play(seat, move, luck)
        self._before, self._after = Layout(), Layout()
        table.lay(self._before, earlier.sight(viewer))
        table.moved(presenter.last_move(match, viewer))
        table.lay(self._after, match.sight(viewer))
        self._after.moods[viewer] = Mood.CHEERING
        self._show = Show(self._before.sprites.values(), self._after)
        presenter.present(self._show, table, match, viewer)
        self._show.finish()
        self._life = Life()
        self._life.meet(self._after, LEAD)
        for time, cue in self._show.cues:
            if isinstance(cue, Stir):
                self._life.begin(cue, LEAD + time)
        self.seconds = LEAD + self._show.end + 1

    def frame(self, time: float, screen: Spot, still: bool) -> list[Sprite]:
        """With reduced motion, only the table as it ends."""
        time = self.seconds if still else min(time, self.seconds)
        layout = self._after if time >= LEAD else self._before
        sprites = self._show.frame(time - LEAD) if time >= LEAD else list(layout.sprites.values())
        return in_miniature(self._life.dress(sprites, layout, Now(time, is_still=still)), screen, "glimpse")


def in_miniature(sprites: Iterable[Sprite], screen: Spot, name: str) -> list[Sprite]:
    zoom = screen.width / AREA.width
    return [
        sprite._replace(
            id=f"{name}/{sprite.id}",
            look=Zoomed(sprite.look, zoom),
            lift=0,
            alpha=sprite.alpha * _share_inside(sprite),
            x=screen.x + (sprite.x - AREA.x) * zoom,
            y=screen.y + (sprite.y - AREA.y) * zoom,
            z=10 + sprite.z / 10,
        )
        for sprite in sprites
    ]


def _share_inside(sprite: Sprite) -> float:
    """A miniature has no edge to go behind, so what drives off the table fades as it gets there."""
    width = sprite.look.size[0] * sprite.scale
    beyond = abs(sprite.x - AREA.x) + width / 2 - AREA.width / 2 - FRAME
    return 1.0 if beyond <= 0 or width >= AREA.width else max(0.0, 1 - beyond / FRAME)
