"""A trick shot, with the stars that are still to be had."""

from functools import cache
from statistics import fmean

from kitty.core.game import Event, Seat, Sight
from kitty.core.text import Text, plural, text
from kitty.games.counters.trick_shots import LAYOUTS, STARS, TRIES, State, TrickShot
from kitty.games.counters.tricks import TRICKS
from kitty.physics.parts import Bumper
from kitty.physics.table import RADIUS
from kitty.tables.counters.flicking import ZOOM, FlickingTable
from kitty.tables.counters.furniture import Style, bumper, flat_parts, lay_furniture
from kitty.tables.description import Challenges
from kitty.tables.grid import counter
from kitty.tables.scenery import lay_kitty, lay_scenery
from kitty.ui import theme
from kitty.ui.aim import Aim
from kitty.ui.aim_marks import arrow
from kitty.ui.bends import swell
from kitty.ui.layout import Layout, spread
from kitty.ui.lettering import number
from kitty.ui.looks import Art, Look, Panel, disc, group
from kitty.ui.particles import burst
from kitty.ui.show import Show

LEFT, RIGHT = 96, 1184
FELT = "#7CC79A"
STYLE = Style(theme.WOOD, "props/drum")
SHOWN_AFTER = 3
"""Misses, after which a faint arrow shows the way."""


def _own(ink: str, width: float) -> Look:
    return group(disc(width, ink, shadow=True), disc(width * 0.8, ink, theme.WHITE + "90", 2))


def _target(width: float) -> Look:
    """The box's scalloped pink counter, which is nobody's."""
    return counter(1, width)


@cache
def picture(index: int) -> Look:
    trick, (width, height) = TRICKS[index], TrickShot.size
    counters = enumerate((trick.white, *trick.pinks))
    return group(
        Panel(width * ZOOM + 40, height * ZOOM + 40, FELT, 50),
        flat_parts(trick.parts, TrickShot.size, STYLE),
        *(
            (bumper(part, STYLE), part.x * ZOOM, part.y * ZOOM)
            for part in trick.parts
            if isinstance(part, Bumper)
        ),
        *((_target(66) if nth else _own(theme.BLUE, 66), x * ZOOM, y * ZOOM) for nth, (x, y) in counters),
    )


CHALLENGES = Challenges(text("Trick shots"), LAYOUTS, picture)


class TrickShotTable(FlickingTable[TrickShot, State]):
    is_contest = False

    @property
    def kittys_seats(self) -> tuple[Seat, ...]:
        return tuple(self.game.seats[1:])

    def lay(self, layout: Layout, sight: Sight[State]) -> None:
        state, trick = sight.view, self.game.trick
        lay_scenery(layout, "arenas/tricks")
        lay_furniture(layout, trick.parts, self.centre, self.game.size, STYLE)
        self.badge(layout, sight, 0, LEFT, 150, self.game.number + 1, 150)
        lay_kitty(layout, 140, LEFT, 600)
        layout.add("stars", Panel(130, 500, theme.CREAM, 40, shadow=True), RIGHT, 404)
        for star, y in enumerate(spread(len(STARS), 300, 96)):
            layout.add(
                f"star/{star}",
                Art("icons/star", 88, theme.GLOW if star < state.stars else theme.SAND),
                RIGHT,
                y,
                2,
            )
        for attempt in range(TRIES):
            look = _own(self.colour(0), 28) if attempt >= state.misses else disc(22, theme.SAND)
            layout.add(f"try/{attempt}", look, RIGHT + 34 * (attempt % 3 - 1), 490 + 36 * (attempt // 3), 2)
        if state.is_solved:
            layout.add(
                "solved",
                group(disc(120, theme.GREEN, theme.WHITE, 6), number(self.game.number + 1, 60, theme.WHITE)),
                *self.centre,
                20,
            )
            return
        width = 2 * RADIUS * self.zoom
        for index, place in enumerate((trick.white, *trick.pinks)):
            layout.add(
                self.disc_id(index),
                _target(width) if index else _own(self.colour(0), width),
                *self.point(place),
                10,
            )
        if sight.seat == 0 and not sight.result:
            start, (direction, strength) = self.point(trick.white), trick.way
            hint = arrow(start, Aim(direction, strength))
            for part in hint if state.misses >= SHOWN_AFTER else ():
                layout.add(f"way/{part.id}", part.look, *part.at, 5, angle=part.angle, alpha=0.45)
            self.offer_flick(layout, 0, state, hint[-1].at)

    def prompt(self, sight: Sight[State]) -> Text:
        return text("Knock every pink counter out, in one flick!")

    def headline(self, sight: Sight[State]) -> Text:
        return text("You did it!") if sight.view.is_solved else text("That one was tricky. Well tried!")

    def verdict(self, sight: Sight[State]) -> Text | None:
        return (
            plural("You win {n} star!", "You win {n} stars!", sight.view.stars)
            if sight.view.is_solved
            else None
        )

    def perform(self, show: Show, event: Event, before: State, after: State) -> None:
        if event.name == "flicked":
            for id in show.ids("way/"):
                show.remove(id, seconds=0.1, wait=False)
            shot = self.game.shot(before, ("flick", *event.args))
            playback = self.playback(show, shot.run(), shot.parts, is_wet=False)
            playback.play()
            if after.is_solved and (pinks := [time for index, time in playback.falls.items() if index]):
                playback.replay(fmean(pinks))
        elif event.name == "missed":
            show.wait(0.4)
            show.settle(*show.ids("disc/"), seconds=0.45, sound="drop")

    def finale(self, show: Show, sight: Sight[State]) -> None:
        for star in range(sight.view.stars * sight.view.is_solved):
            show.sound("coin")
            show.react(f"star/{star}", swell(0.4))
            show.stir(burst(show.final[f"star/{star}"].at))
            show.wait(0.45)
