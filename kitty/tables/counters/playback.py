"""A run of the simulated table as motion and sound, at its own pace or slowly."""

from collections.abc import Callable
from math import dist, inf, pi, sin
from statistics import fmean

from kitty.games.counters.flicking import Slide
from kitty.physics.machines import Blocker, Machine
from kitty.physics.parts import Bumper, Ground, Patch, Rail, Skittle, Tunnel
from kitty.physics.table import FRAME, MASS, TOP_SPEED, Knock
from kitty.tables.counters.trails import Trail, trail_of
from kitty.tables.props import BITS
from kitty.ui import theme
from kitty.ui.bends import land, stepped, swell, wiggle
from kitty.ui.layout import Point, Sprite
from kitty.ui.looks import Art, Panel, group
from kitty.ui.particles import puff, scatter
from kitty.ui.show import Show

LEAP = 90
"""No disc slides this far in a frame, so it has been through a tunnel."""
BURST, SPLASHING, SETTLING = 0.25, 0.6, 0.45
SPLASH = Art("scenery/parts/splash", 120)
SPARK = Art("scenery/parts/sparkle", 90, theme.WHITE)
Z_SPLASH, Z_SPARK, Z_ALOFT = 9, 11, 40
LOUDEST = MASS * TOP_SPEED * 1.5
SLOWLY, LEAD_UP, AFTERMATH = 0.28, 0.5, 0.2
"""The pace of a replay, and the seconds that it shows before and after its moment."""
SNAIL = Sprite(
    "replay",
    group(
        Panel(170, 72, theme.CREAM, 36, theme.BERRY, 5, shadow=True),
        (Art("icons/again", 44, theme.BERRY), -40, 0),
        (Art("props/snail", 58, mirror=True), 30, -2),
    ),
    640,
    theme.BAR + 48,
    theme.Z_HELD,
)
BOUNCES = ((0.0, 0.24, 62), (0.24, 0.38, 22), (0.38, 0.46, 7))
"""Of a counter that is thrown: from when to when, and how high."""
TOYS, TOYS_APART = "prop/toy", 0.12
"""The props of a scenery that a counter sets off, one after the other."""
DUST, SPARKS = (30, 36), (96, 8)


class Playback:
    def __init__(
        self,
        show: Show,
        shot: Slide,
        point: Callable[[tuple[float, ...]], Point],
        disc_id: Callable[[int], str],
        is_wet: bool,
        longest: float = inf,
    ) -> None:
        self._show, self._shot, self._point, self._is_wet = show, shot, point, is_wet
        self.run = run = shot.run()
        self.pace = max(1.0, run.seconds / longest)
        self._trails: dict[int, Trail] = {}
        for index in sorted({index for frame in run.frames for index in frame}):
            part = index - len(shot.discs)
            if sprite := show.sprite(disc_id(index) if part < 0 else f"skittle/{part}"):
                self._trails[index] = trail_of(sprite, index, shot, point)
        self.falls = {index: trail.fell for index, trail in self._trails.items() if trail.fell is not None}
        """When each disc that was lost went."""

    def toss(self) -> None:
        """The discs fly and bounce on their way, no two quite together."""
        for index, (sprites, *_) in self._trails.items():
            late = 0.85 + 0.07 * (index * 3 % 5)
            for frame, sprite in enumerate(sprites[:-1]):
                for start, end, height in BOUNCES:
                    if start < (time := frame * FRAME / late) < end:
                        lift = height * late * sin(pi * (time - start) / (end - start))
                        sprites[frame] = sprite._replace(y=sprite.y - lift, lift=lift, z=sprite.z + Z_ALOFT)
            for _, end, height in BOUNCES[:2] if index < 5 else ():
                self._show.sound("drop", height / BOUNCES[0][2], end * late)

    def play(self) -> None:
        show = self._show
        show.sound("flick")
        for index, trail in self._trails.items():
            if trail.trace:
                show.stir(trail.trace(self.pace))
            if trail.settles and index < len(self._shot.discs):
                show.react(trail.sprites[0].id, trail.settles, SETTLING, trail.seconds / self.pace)
        if stirred := [each.time for each in (*self.run.visits, *self.run.knocks) if self._is_a_ride(each)]:
            set_off_the_toys(show, min(stirred) / self.pace)
        self._roll(0.0, inf, self.pace)

    def _is_a_ride(self, knock: Knock) -> bool:
        part = self._shot.parts[knock.part]
        return isinstance(part, Machine | Skittle | Tunnel | Bumper) or (
            isinstance(part, Patch) and not part.ground.swallows
        )

    def replay(self, moment: float) -> None:
        """The part of the run round this time, slowly."""
        show, ended = self._show, self._show.moment
        show.wait(0.25)
        show.put(SNAIL)
        show.sound("whoosh")
        self._roll(max(0.0, moment - LEAD_UP), moment + AFTERMATH, SLOWLY)
        for trail in self._trails.values():
            show.put(trail.sprites[-1])
        show.wind(ended, ended, 0)
        show.remove(SNAIL.id, seconds=0)

    def _roll(self, start: float, end: float, pace: float) -> None:
        show, began, run, shot = self._show, self._show.time, self.run, self._shot
        end = min(end, max((trail.seconds for trail in self._trails.values()), default=0))
        for sprites, *_ in self._trails.values():
            shown = sprites[min(round(start / FRAME), len(sprites) - 1) : round(end / FRAME) + 1]
            show.animate(sprites[0].id, _along(shown), (len(shown) - 1) * FRAME / pace, wait=False)
        # A computer's flick has no moment where the parts only look as if it mattered.
        first = shot.moment or show.moment
        show.wind(first + start, first + end, (end - start) / pace)

        def is_shown(time: float) -> bool:
            show.time = began + (time - start) / pace
            return start <= time <= end

        for nth, hit in enumerate(run.contacts):
            if is_shown(hit.time):
                frame = run.frames[round(hit.time / FRAME)]
                places = [self._point(frame[each]) for each in (hit.first, hit.second) if each in frame]
                show.sound("click", force := _force(hit.impulse))
                if force > 0.3 and places:
                    x, y = map(fmean, zip(*places, strict=True))
                    _burst(show, Sprite(f"spark/{nth}", SPARK, x, y, Z_SPARK, scale=force), BURST / pace)
        for knock in run.knocks:
            if is_shown(knock.time):
                self._knock(knock)
        for flight in run.flights:
            if is_shown(flight.start) and flight.disc in self._trails:
                seconds = (flight.end - flight.start) / pace
                show.sound("hop" if flight.lands else "boing")
                show.sound("drop", 0.7, seconds)
                show.react(self._trails[flight.disc].sprites[0].id, land, theme.POP, seconds)
        swallowed = {k.disc: part for k in run.knocks if isinstance(part := shot.parts[k.part], Patch)}
        for index, time in self.falls.items():
            if index < len(shot.discs) and is_shown(time):
                place = self._trails[index].sprites[-1].at
                show.sound("fall")
                if swallowed[index].ground is Ground.WATER if index in swallowed else self._is_wet:
                    _burst(show, Sprite(f"splash/{index}", SPLASH, *place, Z_SPLASH), SPLASHING)
                else:
                    show.stir(puff(place, theme.SAND))
        show.time = began
        show.wait((end - start) / pace)

    def _knock(self, knock: Knock) -> None:
        show, part, force = self._show, self._shot.parts[knock.part], _force(knock.impulse)
        place = self._point((knock.x, knock.y))
        if isinstance(part, Rail | Blocker):
            show.sound("land" if isinstance(part, Rail) else "knock", force)
            if force > 0.35:
                show.stir(puff(place, reach=DUST[0] + DUST[1] * force, count=round(3 + 6 * force)))
            if isinstance(part, Blocker):
                for id in show.ids(f"rider/{knock.part}/"):
                    show.react(id, wiggle(), SETTLING)
        elif isinstance(part, Bumper):
            show.sound("pop", force)
            show.react(f"bumper/{knock.part}", swell(0.1 + 0.3 * force), 0.3)
        elif isinstance(part, Skittle):
            show.sound("dice", 0.7)
        elif isinstance(part, Tunnel):
            show.sound("whoosh")
            show.stir(puff(place))
            show.stir(puff(self._point(part.way_out)))


def set_off_the_toys(show: Show, delay: float = 0.0) -> None:
    """Each does what it does when it is poked, in a shower of stars."""
    toys = [id for id in show.layout.pokes if id.startswith(TOYS) and show.sprite(id) == show.final[id]]
    for nth, id in enumerate(toys):
        poke, when = show.layout.pokes[id], delay + nth * TOYS_APART
        show.react(id, poke.bend, poke.seconds, when)
        show.sound(poke.sound, 0.8 / (1 + nth), when)
        show.stir(scatter(show.final[id].at, poke.bits or BITS["stars"], *SPARKS), when)


def _force(impulse: float) -> float:
    return min(1.0, 0.15 + impulse / LOUDEST)


def _burst(show: Show, sprite: Sprite, seconds: float) -> None:
    def motion(share: float) -> Sprite | None:
        scale = stepped(sprite.scale * (0.6 + 0.6 * share), 0.05)
        return sprite._replace(scale=scale, alpha=1 - share**2) if share < 1 else None

    show.animate(sprite.id, motion, seconds, wait=False)


def _along(trail: list[Sprite]) -> Callable[[float], Sprite]:
    def motion(share: float) -> Sprite:
        place = share * (len(trail) - 1)
        start, end = trail[int(place)], trail[min(int(place) + 1, len(trail) - 1)]
        part = place % 1 if dist(start.at, end.at) < LEAP else 0
        return start._replace(x=start.x + (end.x - start.x) * part, y=start.y + (end.y - start.y) * part)

    return motion
