"""A trick shot, with the stars that are still to be had."""

from functools import cache
from math import pi
from statistics import fmean

from kitty.core.game import Event, Seat, Sight
from kitty.core.text import Text, plural, text
from kitty.games.counters.trick_shots import HELP, LAYOUTS, STARS, TRIES, State, TrickShot
from kitty.games.counters.tricks import IN_A_SET, TRICKS
from kitty.physics.table import RADIUS
from kitty.tables.counters.chip import animal_chip, chip
from kitty.tables.counters.flicking import ZOOM, FlickingTable
from kitty.tables.counters.furniture import lay_furniture, still_life
from kitty.tables.counters.style import Style
from kitty.tables.description import Challenges
from kitty.tables.plan import Plan
from kitty.tables.scenery import lay_kitty, lay_scenery
from kitty.ui import theme
from kitty.ui.aim import ahead
from kitty.ui.bends import stepped, swell
from kitty.ui.layout import Layout, Press
from kitty.ui.looks import Art, Look, group
from kitty.ui.particles import burst
from kitty.ui.show import Show

PLAN = Plan("counters/tricks")
STYLE = Style(theme.WOOD, "props/drum", rider="props/automobile")


def _target(width: float) -> Look:
    """The pink counters are nobody's."""
    return chip(theme.PINK, width, Art("icons/heart", width / 2, theme.WHITE))


@cache
def picture(index: int) -> Look:
    trick, width = TRICKS[index], PLAN["pictured"].width
    looks = [Art("counters/chip", width, theme.BLUE), *[_target(width)] * len(trick.pinks)]
    counters = zip(looks, (trick.white, *trick.pinks), strict=True)
    return group(
        PLAN.look("felt"),
        still_life(trick.parts, TrickShot.size, STYLE),
        *((look, x * ZOOM, y * ZOOM) for look, (x, y) in counters),
    )


CHALLENGES = Challenges(text("Trick shots"), LAYOUTS, picture, IN_A_SET)


class TrickShotTable(FlickingTable[TrickShot, State]):
    is_contest = plays_for_me = False

    @property
    def kittys_seats(self) -> tuple[Seat, ...]:
        return tuple(self.game.seats[1:])

    def lay(self, layout: Layout, sight: Sight[State]) -> None:
        state, trick, badge, kitty = sight.view, self.game.trick, PLAN["badge"], PLAN["kitty"]
        lay_scenery(layout, "arenas/tricks")
        lay_furniture(layout, trick.parts, self.centre, self.game.size, STYLE)
        self.badge(layout, sight, 0, *badge.at, self.game.number + 1, badge.width)
        lay_kitty(layout, kitty.width, *kitty.at)
        PLAN.lay(layout, "stars")
        for star in range(len(STARS)):
            PLAN.copy(
                layout,
                "star",
                star,
                PLAN.cell("star", star).at,
                theme.GLOW if star < state.stars else theme.SAND,
            )
        for attempt in range(TRIES):
            ink = self.colour(0) if attempt >= state.misses else theme.SAND
            PLAN.copy(layout, "try", attempt, PLAN.cell("try", attempt).at, ink)
        if state.is_solved:
            PLAN.lay(layout, "solved", n=self.game.number + 1)
            return
        width = 2 * RADIUS * self.zoom
        for index, place in enumerate((trick.white, *trick.pinks)):
            look = _target(width) if index else animal_chip(self.players[0], width)
            layout.add(self.disc_id(index), look, *self.point(place), theme.Z_PIECE)
        if sight.seat == 0 and not sight.result:
            # Near enough to tell a push from a pull, and too far off to give the answer away.
            self.offer_flick(
                layout, 0, state, ahead(self.point(trick.white), stepped(trick.way[0], pi / 2), width)
            )
            if not state.is_helped:
                layout.offer(Press(PLAN.lay(layout, "help"), HELP, glow=False, name=text("Hint")))

    def why_no_hint(self, sight: Sight[State]) -> Text | None:
        return None if sight.view.is_helped else text("In a trick shot, help costs a star.")

    def needs_the_paw(self, seat: Seat) -> bool:
        return self.last is not None and self.last.after.view.is_helped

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
            shot = self.game.shot(before, ("flick", *event.args))
            playback = self.playback(show, shot, is_wet=False)
            playback.play()
            if after.is_solved and (
                pinks := [time for index, time in playback.falls.items() if 0 < index < len(shot.discs)]
            ):
                playback.replay(fmean(pinks))
        elif event.name == "helped":
            show.sound("magic")
            show.react(f"star/{before.stars - 1}", swell(-0.5))
        elif event.name == "missed":
            show.wait(0.4)
            show.settle(*show.ids("disc/"), seconds=0.45, sound="drop")

    def finale(self, show: Show, sight: Sight[State]) -> None:
        for star in range(sight.view.stars * sight.view.is_solved):
            show.sound("coin")
            show.react(f"star/{star}", swell(0.4))
            show.stir(burst(show.final[f"star/{star}"].at))
            show.wait(0.45)
