"""Pousse-pousse: an ice floe, and a star on each counter that still has its approach."""

from functools import lru_cache, partial
from math import dist
from statistics import fmean

from kitty.core.game import AnyGame, Event, Move, Seat, Sight
from kitty.core.text import Text, plural, text
from kitty.games.counters.pousse_pousse import PoussePousse, State, camp_size, owner, rivals
from kitty.games.counters.trick_shots import TrickShot
from kitty.physics.parts import Ground, Parts, Patch
from kitty.physics.table import RADIUS
from kitty.tables import finale, pieces
from kitty.tables.counters.chip import animal_chip, spun
from kitty.tables.counters.flicking import FlickingTable
from kitty.tables.counters.furniture import HEIGHT, MARGIN, drawing, lay_furniture
from kitty.tables.counters.pousse_pousse.trick_shots import CHALLENGES, TrickShotTable
from kitty.tables.counters.style import Style
from kitty.tables.feats import Feat, wins_without
from kitty.tables.page import BOOKLET, Page
from kitty.tables.plan import Plan
from kitty.tables.props import BITS
from kitty.tables.scenery import Tray, lay_scenery
from kitty.tables.seats import figure
from kitty.tables.table import AnyTable
from kitty.ui import bends, theme
from kitty.ui.layout import Layout, Point
from kitty.ui.looks import Art, Look, group
from kitty.ui.show import Show
from kitty.ui.svg import mix

PLAN = Plan("counters/arena")
PAGES = {"rink": "ice-floe"}
"""The others are named after their arena."""
ROUND_PAGES = {"rink": "open-water", "islands": "arenas/lagoon", "bumpers": "arenas/lagoon"}
"""The other round fields lie among lilies."""
STAR = group(Art("icons/star", 28, theme.INK), Art("icons/star", 21, "#FFF3C9")), 16, 16
DRY = ("bumpers", "burrow")
STYLES = {
    "bumpers": Style(theme.PLUM, "props/candy"),
    "burrow": Style(theme.DARK_WOOD),
    "mill": Style(theme.WHITE, hub="props/sunflower"),
}
FLOORS = {
    "rink": ("#DDF4FD", theme.WHITE),
    "bumpers": ("#A9DCE0", theme.WHITE),
    "burrow": ("#D9B382", "#8C5A31"),
    "islands": ("#A5DC9A", "#E3B57F"),
    "mill": ("#EFD9A0", "#6FBA78"),
}
"""Of the round fields, with their edges."""
GRASS = "#A5DC9A", "#6FBA78"
GLAD, SORRY, SPINNING = bends.jump(30, 2), bends.shiver(5, 4), bends.somersault(30)


@lru_cache(maxsize=4)
def _floor(parts: Parts, fill: str, edge: str) -> Look:
    """What stands out of the water, for three or four."""
    lands = [part for part in parts if isinstance(part, Patch) and part.ground is Ground.PLAIN]
    layers = ((mix(edge, theme.INK, 0.3), 0, HEIGHT), (edge, 0, 0), (fill, HEIGHT, 0))
    body = "".join(
        f'<circle cx="{land.x}" cy="{land.y + down}" r="{land.corner - inset}" fill="{ink}"/>'
        for ink, inset, down in layers
        for land in lands
    )
    rings = (
        f'<circle r="{lands[0].corner * share}" fill="none" stroke="#FFFFFF" stroke-width="2.4" opacity=".5"/>'
        for share in (0.62, 0.2)
    )
    across = PoussePousse.size[1] + MARGIN
    return drawing(body + "".join(rings), across, across)


class PoussePousseTable(FlickingTable[PoussePousse, State]):
    challenges = CHALLENGES
    signs = {  # noqa: RUF012 (the base class declares it)
        "arena/rink": "props/penguin",
        "arena/pond": "props/duck",
        "arena/bumpers": "props/candy",
        "arena/islands": "props/palm-tree",
        "arena/burrow": "props/chipmunk",
        "arena/mill": "props/sunflower",
        "arena/ferry": "props/sailboat",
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
            text("In a trick shot, help costs a star."),
            text(
                "With a head start, the others begin with two counters fewer for each step; among three or four, or in a short game, one fewer."
            ),
        ),
        changes=(
            text(
                "Three or four may play, with six counters each, on a round field. The last with counters wins."
            ),
        ),
        variants={
            "length/short": text(
                "A short game has five counters each, or four among three or four players, and 20 flicks each."
            )
        },
    )
    feat = Feat(text("Win and lose four counters at most."), wins_without("lost", 4))
    won_by = text("The others have no counters left!")
    praises = (("lost", lambda n: plural("You pushed {n} counter off!", "You pushed {n} counters off!", n)),)

    @classmethod
    def variant(cls, game: AnyGame) -> type[AnyTable]:
        return TrickShotTable if isinstance(game, TrickShot) else cls

    def _counter(self, index: int, has_star: bool) -> Look:
        player = self.players[owner(index, len(self.players))]
        return animal_chip(player, 2 * RADIUS * self.zoom, *[STAR] * has_star)

    def _lay_field(self, layout: Layout, state: State) -> None:
        arena, parts = self.game.arena, self.game.parts(state)
        if self.game.is_round:
            lay_scenery(layout, ROUND_PAGES.get(arena, "arenas/lilies"))
            layout.add("rink", _floor(parts, *FLOORS.get(arena, GRASS)), *self.centre, 0.5)
        else:
            lay_scenery(layout, PAGES.get(arena, f"arenas/{arena}"))
        lay_furniture(layout, parts, self.centre, self.game.size, STYLES.get(arena, Style()))

    def _lay_station(self, layout: Layout, sight: Sight[State], seat: Seat) -> None:
        """Between two, each fills a tray with the rival's counters. Among more, a badge counts those that are left."""
        state, camps = sight.view, len(self.players)
        if camps > 2:
            left = len(self.game.flickable(state, seat))
            self.badge_at(layout, sight, seat, PLAN[f"corner/{seat + 4 - camps}"], left)
            return
        self.badge_at(layout, sight, seat, PLAN[f"badge/2/{seat}"])
        spot, ink, first = PLAN[f"tray/2/{seat}"], self.colour(1 - seat), seat * camp_size(camps)
        tray = Tray(*spot.at, len(self.game.spots), 3, spot.width, mix(ink, theme.WHITE, 0.8), ink)
        tray.lay(layout, f"tray/{seat}")
        lost = [index for index in range(first, first + tray.hollows) if not state.counters[index]]
        for place, index in enumerate(lost):
            chip = partial(animal_chip, self.players[seat])
            PLAN.put(layout, "lost", chip, self.disc_id(index), tray.place(place))

    def lay(self, layout: Layout, sight: Sight[State]) -> None:
        state = sight.view
        self._lay_field(layout, state)
        for seat in self.game.seats:
            self._lay_station(layout, sight, seat)
        for index, pose in enumerate(state.counters):
            if pose:
                look = spun(self._counter(index, index not in state.marked), pose[2])
                layout.add(self.disc_id(index), look, *self.point(pose), theme.Z_PIECE, loose=True)
        if sight.seat is not None and sight.seat in sight.turn:
            others = [
                self.point(pose) for index in rivals(state, sight.seat) if (pose := state.counters[index])
            ]
            for index in self.game.flickable(state, sight.seat):
                goal = self._goal(layout.sprites[self.disc_id(index)].at, others)
                self.offer_flick(layout, index, state, goal)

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
                show.react(f"prop/fan/{seat}", SORRY if seat == loser else GLAD, 0.9)
            show.settle(id, seconds=0.45, wait=False)
        elif not after.counters[event.args[0]]:
            return
        elif event.name == "approached":
            show.settle(id, seconds=0.01)
            show.pulse(id, wait=False)
            self._explain(show, event.seat, text("No hit: this counter loses its star."))
        elif event.name == "undone":
            show.sound("bad")
            show.wobble(id, wait=False)
            self._explain(show, event.seat, text("No star and no hit: it goes back."))

    def _explain(self, show: Show, seat: Seat, words: Text) -> None:
        """A little one is told only of her own counters."""
        if self.players[seat].is_human or not self.little:
            self.caption(show, words, 1.5)

    def _roll_out(self, show: Show, event: Event, before: State, after: State) -> None:
        shot = self.game.shot(before, ("flick", *event.args))
        playback = self.playback(show, shot, self.game.is_round or self.game.arena not in DRY)
        playback.play()
        taken = [time for index, time in playback.falls.items() if owner(index, before.camps) != event.seat]
        result = self.game.result(after)
        if (len(taken) > 1 and not self.little) or (taken and result and result.winners == (event.seat,)):
            playback.replay(fmean(taken))

    def finale(self, show: Show, sight: Sight[State]) -> None:
        """The winner's mascot slides across the rink, and the counters that are left spin."""
        for seat in finale.winners(sight)[:1]:
            left = [index for index, pose in enumerate(sight.view.counters) if pose]
            finale.dance(show, map(self.disc_id, left), SPINNING, 1.0)
            finale.reveal(
                show, figure(self.players[seat], seat, PLAN["winner"].width), PLAN["winner"].at, 0.2
            )
            finale.tour(show, f"prop/fan/{seat}", [PLAN[name].at for name in PLAN.names("lap/")], hops=3)
        for name in PLAN.names("fountain/"):
            finale.fountain(show, PLAN[name].at, PLAN.look(name), BITS["drops"], count=9)
        show.sound("splash", delay=0.5)


TABLE = PoussePousseTable
