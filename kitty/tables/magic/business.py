"""Stage business: paws that handle the cards, the shuffle, the trip behind the back, the drum roll, the reveal."""

from collections.abc import Sequence

from kitty.tables.cast.friends import Who
from kitty.tables.magic.theatre import (
    MIDDLE,
    PAWS,
    TABLE_Y,
    THEATRE,
    Z_BEHIND,
    Z_PAW,
    paw,
    seat_of,
)
from kitty.tables.plan import Plan
from kitty.ui import theme
from kitty.ui.bends import jump, shiver, wiggle
from kitty.ui.layout import Point, Sprite
from kitty.ui.looks import Art
from kitty.ui.moods import Feeling, Mood
from kitty.ui.particles import burst, scatter
from kitty.ui.show import Show

LEFT, RIGHT = PAWS
REACH, ROLL = 0.22, 1.55
"""Seconds. The second is the drum's."""
SPARKLE = Art("scenery/parts/sparkle", 26, theme.STARLIGHT)
SIDES = {LEFT: THEATRE["beside/left"], RIGHT: THEATRE["beside/right"]}
BEHIND = THEATRE["behind"]


def cards_on(show: Show) -> list[str]:
    return show.ids("back/") + show.ids("card/")


def reach(show: Show, at: Point, seconds: float = REACH, wait: bool = True, hand: str | None = None) -> str:
    """A paw of the magician's comes down on this point."""
    hand = hand or (LEFT if at[0] < MIDDLE else RIGHT)
    show.change(hand, seconds, wait=wait, x=at[0], y=at[1] - 56, z=Z_PAW + theme.Z_FLYING, angle=180)
    return hand


def carry(show: Show, ids: Sequence[str], seconds: float = 0.4, sound: str = "sweep") -> None:
    """A paw takes these cards to their places."""
    if ids and (start := show.sprite(ids[0])) and ids[0] in show.final:
        reach(show, show.final[ids[0]].at, seconds, False, reach(show, start.at))
    show.settle(*ids, seconds=seconds, sound=sound)


def blindfold(show: Show) -> None:
    show.settle("blindfold", origin=THEATRE["sleeve"].at, seconds=0.5, sound="whoosh")


def volunteer(show: Show, seat: int, who: Who, *points: Point, seconds: float = 0.4) -> None:
    """A paw from the audience comes to the first point. It goes on by the others while the script does."""
    id = "hand/volunteer"
    show.put(Sprite(id, paw(who), *seat_of(seat), Z_PAW + theme.Z_FLYING))
    show.change(id, REACH * 1.4, x=points[0][0], y=points[0][1] + 56)
    arrived = show.time
    for x, y in points[1:]:
        show.change(id, seconds, x=x, y=y + 56)
    show.wait(0.1)
    show.remove(id, seat_of(seat), REACH)
    show.time = arrived


def shuffle(show: Show, ids: Sequence[str], back: Art, by_paws: bool = True) -> None:
    """Two halves, riffled together in the middle."""
    for nth, id in enumerate(ids):
        side = 1 if nth % 2 else -1
        show.change(id, 0.35, wait=False, x=MIDDLE + side * 110, y=TABLE_Y, look=back, angle=-side * 12)
    for hand, side in ((LEFT, -1), (RIGHT, 1)) if by_paws else ():
        reach(show, (MIDDLE + side * 130, TABLE_Y), 0.35, False, hand)
    show.wait(0.4)
    show.sound("shuffle")
    for nth, id in enumerate(ids):
        show.change(id, 0.14, wait=False, x=MIDDLE, angle=0, z=10 + nth)
        show.wait(0.6 / len(ids))
    show.wait(0.2)


def behind_the_back(show: Show, ids: Sequence[str]) -> None:
    """Round the magician's side, and out of sight, where something is done to them."""
    side, hidden = SIDES[RIGHT].at, BEHIND.at
    show.sound("whoosh")
    for id in ids:
        if card := show.sprite(id):
            show.change(id, 0.4, wait=False, x=side[0], y=side[1], scale=BEHIND.width / card.look.size[0])
    show.change(LEFT, 0.4, wait=False, x=SIDES[LEFT].x + 10, y=SIDES[LEFT].y + 20, angle=240)
    show.change(RIGHT, 0.4, x=side[0] + 30, y=side[1] + 20, angle=300)
    for id in ids:
        _slide(show, id, hidden)
    for hand, across in ((LEFT, -122), (RIGHT, 122)):
        _slide(show, hand, (hidden[0] + across, hidden[1] - 6))
        show.react(hand, shiver(9, 5), 1.0, 0.35)
    show.wait(0.35)
    show.stir(Feeling(0, Mood.THINKING, 1.0))
    show.react("performer", wiggle(3, 3), 1.0)
    show.sound("rustle")
    for across in (-110, 110, 0):
        for id in ids:
            _slide(show, id, (hidden[0] + across, hidden[1] - 14 * bool(across)), 0.33)
        show.wait(0.33)


def from_behind(show: Show, ids: Sequence[str], hand: str = RIGHT, seconds: float = 0.4) -> None:
    """Out at the magician's side, and on to their places."""
    side = SIDES[hand].at
    for id in (*ids, hand):
        end = show.final[id]
        scale = 1 if id == hand else BEHIND.width / end.look.size[0]
        show.put(end._replace(x=BEHIND.x, y=BEHIND.y, z=Z_BEHIND, scale=scale))
        _slide(show, id, side, seconds * 0.6)
    show.wait(seconds * 0.6)
    reach(show, show.final[ids[0]].at, seconds, False, hand)
    show.settle(*ids, seconds=seconds, sound="deal")


def _slide(show: Show, id: str, to: Point, seconds: float = 0.35) -> None:
    """Behind the magician all the way, where `change` would lift it over her."""
    if start := show.sprite(id):
        dx, dy = to[0] - start.x, to[1] - start.y
        show.animate(
            id, lambda t: start._replace(x=start.x + dx * t, y=start.y + dy * t, z=Z_BEHIND), seconds, False
        )


def feelings(plan: Plan) -> list[Point]:
    """Where the paw goes during the drum roll."""
    return [plan[name].at for name in plan.names("feeling/")]


def drum_roll(show: Show, over: Sequence[Point]) -> None:
    """The lights go down, and a trembling paw feels its way over these points."""
    dark = Sprite("dark", THEATRE.look("dark"), *THEATRE["dark"].at, THEATRE.z("dark"))
    show.animate(dark.id, lambda t: dark._replace(alpha=t), 0.2, wait=False)
    show.sound("drum")
    show.react("prop/drummer", jump(6, 12), ROLL)
    show.react(RIGHT, shiver(3, 14), ROLL)
    show.stir(Feeling(0, Mood.THINKING, ROLL))
    for point in over:
        reach(show, point, ROLL / len(over), hand=RIGHT)
        show.stir(scatter(point, SPARKLE, 50, 4))
    show.animate(dark.id, lambda _: None, 0)


def reveal(show: Show, id: str, audience: int = 1) -> None:
    """It leaps to its place, and the audience gasps."""
    show.sound("magic")
    show.settle(LEFT, RIGHT, wait=False)
    if id in show.final:
        show.change(id, 0.45, arc=70, **{k: v for k, v in show.final[id]._asdict().items() if k != "id"})
    show.settle("rays", wait=False)
    show.stir(burst(show.final[id].at if id in show.final else THEATRE["found"].at, theme.PINK, 190, 16))
    show.stir(Feeling(audience, Mood.SURPRISED))
