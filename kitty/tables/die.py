"""The die, which is clicked or shaken and thrown."""

from math import pi, sin

from kitty.core.game import ROLL, Move
from kitty.ui import theme
from kitty.ui.layout import Layout, Press, Sprite
from kitty.ui.looks import Art
from kitty.ui.show import Show

DIE_SIZE = 104
TUMBLING = (2, 6, 3, 5, 1, 4, 6, 2)


def face(value: int, size: float = DIE_SIZE) -> Art:
    return Art(f"dice/{value}", size, shadow=True)


def lay_die(
    layout: Layout, value: int, x: float, y: float, may_roll: bool, id: str = "die", move: Move = ROLL
) -> None:
    layout.add(id, face(value), x, y, 140)
    if may_roll:
        layout.offer(Press(id, move, throw=True))


def tumble(show: Show, value: int, id: str = "die", height: float = 70, wait: bool = True) -> None:
    """From wherever it was let go to its place, in smaller and smaller bounces."""
    start = show.sprite(id) or show.final[id]
    end = show.final.get(id, start)
    size = start.look.size[0]

    def rolling(share: float) -> Sprite:
        left = (1 - share) ** 2
        x, y = end.x + (start.x - end.x) * left, end.y + (start.y - end.y) * left
        bounce = height * (1 - share) ** 1.5 * abs(sin(3 * pi * share))
        shown = value if share > 0.7 else TUMBLING[(int(share * 11) + value) % len(TUMBLING)]
        return end._replace(
            look=face(shown, size),
            x=x,
            y=y - bounce,
            angle=-540 * left,
            z=end.z + theme.Z_FLYING * (share < 1),
        )

    show.sound("dice")
    show.animate(id, rolling, theme.TUMBLE, wait)
    show.speak(value)
    show.wait(0.15 if wait else 0)
