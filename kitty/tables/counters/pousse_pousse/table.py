"""Pousse-pousse: an ice floe, and a star on each counter that still has its approach."""

from functools import partial
from math import degrees, dist
from statistics import fmean

from kitty.core.game import AnyGame, Event, Move, Seat, Sight
from kitty.core.text import Text, plural, text
from kitty.games.counters.arenas import RINK_RADIUS
from kitty.games.counters.pousse_pousse import CAMP, SMALL_CAMP, PoussePousse, State, camp_size, owner, rivals
from kitty.games.counters.trick_shots import TrickShot
from kitty.physics.table import RADIUS
from kitty.tables import finale, pieces
from kitty.tables.counters.flicking import FlickingTable
from kitty.tables.counters.furniture import Style, lay_furniture
from kitty.tables.counters.pousse_pousse.trick_shots import CHALLENGES, TrickShotTable
from kitty.tables.counters.push_card import lay_push_card
from kitty.tables.feats import Feat, wins_without
from kitty.tables.grid import animal_counter
from kitty.tables.lead import lay_rosette
from kitty.tables.page import BOOKLET, Page
from kitty.tables.props import BITS
from kitty.tables.scenery import Tray, lay_scenery
from kitty.tables.seats import figure
from kitty.tables.table import AnyTable
from kitty.ui import bends, theme
from kitty.ui.layout import Layout, Point
from kitty.ui.looks import Art, Look, Panel, disc, group
from kitty.ui.show import Show
from kitty.ui.svg import mix

SIDES = (96, 1184)
WEST, EAST = 118, 1162
CORNERS = {
    3: ((WEST, 150), (EAST, 150), (EAST, 450)),
    4: ((WEST, 450), (WEST, 150), (EAST, 150), (EAST, 450)),
}
"""Where the badges of three or four stand, clockwise like their camps."""
FOUNTAINS = (330, 950)
PAGES = {"rink": "ice-floe"}
"""The others are named after their arena."""
CARD_Y, TRAY_Y = 442, 614
STAR = group(Art("icons/star", 28, theme.INK), Art("icons/star", 21, "#FFF3C9"))
DRY = ("bumpers", "burrow")
STYLES = {"bumpers": Style(theme.PLUM, "props/candy"), "burrow": Style(theme.DARK_WOOD)}


class PoussePousseTable(FlickingTable[PoussePousse, State]):
    challenges = CHALLENGES
    signs = {  # noqa: RUF012 (the base class declares it)
        "arena/rink": "props/penguin",
        "arena/pond": "props/duck",
        "arena/bumpers": "props/candy",
        "arena/islands": "props/palm-tree",
        "arena/burrow": "props/chipmunk",
    }
    page = Page(
        pieces=(pieces.counters(18),),
        credit=BOOKLET,
        rules=(
            text(
                "Each player has nine counters. Take turns to flick one of your own. Any counter that leaves the field is lost, yours too."
            ),
            text(
                "A flick is an attack on an enemy, or an approach. Each counter may approach only once. Clearing all the enemy's counters wins."
            ),
        ),
        rulings=(
            text("A counter is out when its centre is. If both last counters go out, it is a draw."),
            text(
                "A flick that touches no enemy is an approach, and costs the counter its star. If it misses again the flick is undone, but counters that left the field stay lost."
            ),
            text("After 40 flicks each, more counters wins."),
            text(
                "The other arenas have the same rules, and a counter in water or down a hole is out. In a trick shot, one flick must send every pink counter out: three stars within two tries, two within five, one within twelve."
            ),
            text(
                "With a head start, the others begin with two counters fewer for each step; on the round rink, one fewer."
            ),
        ),
        changes=(
            text(
                "Three or four may play, with six counters each, on a round rink. The last with counters wins."
            ),
        ),
    )
    feat = Feat(text("Win and lose four counters at most."), wins_without("lost", 4))
    won_by = text("The others have no counters left!")
    praises = (("lost", lambda n: plural("You pushed {n} counter off!", "You pushed {n} counters off!", n)),)

    @classmethod
    def variant(cls, game: AnyGame) -> type[AnyTable]:
        return TrickShotTable if isinstance(game, TrickShot) else cls

    def _pale(self, seat: Seat) -> str:
        return mix(self.colour(seat), theme.WHITE, 0.8)

    def _plain(self, seat: Seat, width: float) -> Look:
        return animal_counter(self.players[seat], width)

    def _counter(self, index: int, has_star: bool) -> Look:
        seat = owner(index, len(self.players))
        plain = self._plain(seat, 2 * RADIUS * self.zoom)
        return group(plain, (STAR, 16, 16)) if has_star else plain

    def _lay_field(self, layout: Layout, state: State) -> None:
        arena = self.game.arena
        if self.game.is_round:
            lay_scenery(layout, "open-water")
            across = 2 * RINK_RADIUS * self.zoom
            rings = (disc(across * share, "#DDF4FD", theme.WHITE, 5) for share in (0.62, 0.2))
            layout.add(
                "rink", group(disc(across, "#DDF4FD", theme.WHITE, 10, shadow=True), *rings), *self.centre, 1
            )
        else:
            lay_scenery(layout, PAGES.get(arena, f"arenas/{arena}"))
            lay_furniture(
                layout, self.game.parts(state), self.centre, self.game.size, STYLES.get(arena, Style())
            )

    def lay(self, layout: Layout, sight: Sight[State]) -> None:
        state, camps = sight.view, sight.view.camps
        self._lay_field(layout, state)
        corners = CORNERS.get(camps, [(x, 150) for x in SIDES])
        # Between two, a counter goes to the rival. Among more, it waits under its owner.
        trays = (
            [Tray(SIDES[seat], TRAY_Y, CAMP, 3, 52, self._pale(seat), self.colour(seat)) for seat in (1, 0)]
            if camps == 2
            else [
                Tray(x, y + 116, SMALL_CAMP, 3, 56, self._pale(seat), self.colour(seat))
                for seat, (x, y) in enumerate(corners)
            ]
        )
        for seat, (x, y) in enumerate(corners):
            self.badge(layout, sight, seat, x, y, len(self.game.flickable(state, seat)), 150)
            trays[seat].lay(layout, f"tray/{seat}")
            if camps == 2:
                self._lay_card(layout, seat)
        lay_rosette(layout, sight, self.players)
        for index, pose in enumerate(state.counters):
            if pose:
                look = self._counter(index, index not in state.marked)
                layout.add(
                    self.disc_id(index), look, *self.point(pose), 10, angle=degrees(pose[2]), loose=True
                )
            else:
                seat = owner(index, camps)
                place = sum(not other for other in state.counters[seat * camp_size(camps) : index])
                layout.add(self.disc_id(index), self._plain(seat, 48), *trays[seat].place(place), 10)
        if sight.seat is not None and sight.seat in sight.turn:
            others = [
                self.point(pose) for index in rivals(state, sight.seat) if (pose := state.counters[index])
            ]
            for index in self.game.flickable(state, sight.seat):
                goal = self._goal(layout.sprites[self.disc_id(index)].at, others)
                self.offer_flick(layout, index, state, goal)

    def _lay_card(self, layout: Layout, seat: Seat) -> None:
        own, rival = self._plain(seat, 44), self._plain(1 - seat, 44)
        beyond = theme.SOFT_INK if self.game.arena in DRY else "#2BA7BE"
        overboard = group(
            Panel(112, 50, beyond, 16),
            (Panel(44, 50, "#DDF1FC", 16), -34, 0),
            *([] if self.game.arena in DRY else [(Art("scenery/parts/splash", 70, theme.WHITE), 18, 0)]),
            (self._plain(1 - seat, 36), 18, 2),
        )
        lay_push_card(layout, f"how/{seat}", (SIDES[seat], CARD_Y), self.colour(seat), own, rival, overboard)

    def _goal(self, piece: Point, others: list[Point]) -> Point:
        """On the round rink the rivals are all round, and their middle is empty ice."""
        if self.game.is_round:
            return min(others, key=partial(dist, piece))
        return fmean(x for x, _ in others), fmean(y for _, y in others)

    def prompt(self, sight: Sight[State]) -> Text:
        return text("Flick a counter at the other colour!")

    def attempt(self, sight: Sight[State], id: str, point: Point | None) -> Move:
        return "flick", int(id.split("/")[1]), 0.0, 0.5

    def perform(self, show: Show, event: Event, before: State, after: State) -> None:
        id = self.disc_id(event.args[0])
        if event.name == "flicked":
            self._roll_out(show, event, before, after)
        elif event.name == "lost":
            loser = owner(event.args[0], before.camps)
            for seat in self.game.seats:
                show.react(
                    f"prop/fan/{seat}", bends.shiver(5, 4) if seat == loser else bends.jump(30, 2), 0.9
                )
            show.settle(id, seconds=0.45, wait=False)
        elif not after.counters[event.args[0]]:
            return
        elif event.name == "approached":
            show.settle(id, seconds=0.01)
            show.pulse(id, wait=False)
            show.say(text("No hit: this counter loses its star."))
        elif event.name == "undone":
            show.sound("bad")
            show.wobble(id, wait=False)
            show.say(text("No star and no hit: it goes back."), 1.8)

    def _roll_out(self, show: Show, event: Event, before: State, after: State) -> None:
        shot = self.game.shot(before, ("flick", *event.args))
        playback = self.playback(
            show, shot.run(), shot.parts, self.game.is_round or self.game.arena not in DRY
        )
        playback.play()
        taken = [time for index, time in playback.falls.items() if owner(index, before.camps) != event.seat]
        result = self.game.result(after)
        if len(taken) > 1 or (taken and result and result.winners == (event.seat,)):
            playback.replay(fmean(taken))

    def finale(self, show: Show, sight: Sight[State]) -> None:
        """The winner's mascot slides across the rink, and the counters that are left spin."""
        for seat in finale.winners(sight)[:1]:
            left = [index for index, pose in enumerate(sight.view.counters) if pose]
            finale.dance(show, map(self.disc_id, left), bends.somersault(30), 1.0)
            finale.reveal(show, figure(self.players[seat], seat, 190), self.centre, 0.2)
            finale.tour(show, f"prop/fan/{seat}", [(420, 210), (860, 210), (860, 600), (420, 600)], hops=3)
        for x in FOUNTAINS:
            finale.fountain(show, (x, 560), Art("friends/goldfish", 60, theme.GINGER), BITS["drops"], count=9)
        show.sound("splash", delay=0.5)


TABLE = PoussePousseTable
