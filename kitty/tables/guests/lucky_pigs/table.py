"""Lucky pigs: the pigs trot round the clover field."""

from kitty.core.game import Event, Move, Seat, Sight
from kitty.core.text import Text, plural, text
from kitty.games.guests.lucky_pigs import (
    BY_BARROW,
    ENTRY,
    HOME,
    MOVE,
    PICK,
    RING,
    LuckyPigs,
    State,
    path,
    square,
    victim,
)
from kitty.tables import finale
from kitty.tables.die import lay_die, tumble
from kitty.tables.feats import Feat, once
from kitty.tables.guests.lucky_pigs import farm, pieces
from kitty.tables.guests.lucky_pigs.farm import DIE, FIELD, STONES
from kitty.tables.guests.lucky_pigs.pieces import clover
from kitty.tables.hopping import Hops
from kitty.tables.lead import rosette
from kitty.tables.page import Page
from kitty.tables.scenery import lay_scenery
from kitty.tables.seats import portrait, seated
from kitty.tables.table import AREA, Context, Table
from kitty.ui import bends, theme
from kitty.ui.layout import Layout, Point, Press, Spot, Sprite, spread
from kitty.ui.looks import Art, Look, Panel, disc, group
from kitty.ui.show import Show

SPOTLIGHT = disc(112, theme.WHITE + "D8")
LEAF, SPILT = 48, 6
"""The width of a clover in the field; and the most that are seen to fly out of a barrow."""
SOIL = Spot(*FIELD, *(side - 14 for side in farm.FIELD_SIZE))
BUMP = Art("lucky-pigs/bump", 140)
IN_THE_WAY = disc(112, theme.GOLD, theme.WHITE, 4)
RIPE = group(disc(80, theme.CREAM, theme.GOLD, 5, shadow=True), clover(66))
TROT, LEAP = 0.2, 0.6
"""Seconds from stone to stone, and between a gate and the ring."""
TROTTING = 100
"""A height above every pig at rest."""


class LuckyPigsTable(Table[LuckyPigs, State]):
    plays_for_me = True
    page = Page(
        rules=(
            text(
                "Roll the die first. A pig that is by its barn must enter the ring. A pig on the ring either moves by the roll, or stays where it is and picks one of the 24 clovers for its barrow."
            ),
            text(
                "If the roll would complete its lap with a step to spare, it may go home instead. The clovers in its barrow are then safe for good, and next turn it sets out again. It may also run past, at its own risk."
            ),
            text(
                "A pig that stops on another sends it back to its barn, and takes all the clovers in its barrow."
            ),
            text(
                "The game ends when the field and all the barrows are empty. Most safe clovers wins. Two players take two pigs each, in opposite corners."
            ),
            text("Whoever oinks best starts: give them the first seat."),
        ),
        rulings=(
            text("The ring has 24 squares, with an entry every six. The entry square is a pig's first step."),
            text(
                "A pig that has run past its entry must come round again. One that stands on it after a lap may go home with any roll. A pig that is sent back starts a new lap."
            ),
            text(
                "Turns go clockwise, and each pig wears its player's colour. With two players each pig has its own turn, a side's pigs can bump each other, and their safe clovers are added up."
            ),
        ),
        credit=text("A game by Heinz Meister. Kitty Games is unofficial, and uses none of its art or text."),
        variants={
            "length/short": text("A short game has 3 clovers."),
        },
    )
    won_by = text("The most clovers wins!")
    praises = (("picked", lambda n: plural("You picked {n} clover!", "You picked {n} clovers!", n)),)
    feat = Feat(
        text("Bring {n} clovers home at once.", n=3), once("came-home", lambda event: event.args[2] >= 3)
    )

    def __init__(self, game: LuckyPigs, context: Context) -> None:
        super().__init__(game, context)
        self._colours = tuple(self.colour(game.owner(pig)) for pig in game.pigs)
        self._hops = Hops(self)

    def respond(self, show: Show) -> None:
        self._hops.respond(show)

    def lay(self, layout: Layout, sight: Sight[State]) -> None:
        state = sight.view
        lay_scenery(layout, "farmyard")
        layout.add("farm", farm.scenery(self._colours), *AREA.at, floor=True)
        layout.ground.kept_clear += farm.BUILT_ON
        layout.add("field", farm.PLOT, *FIELD, 2)
        for index in range(state.farm.field):
            layout.add(f"clover/{index}", clover(LEAF), *farm.in_field(index), 3)
        for pig in self.game.pigs:
            self._lay_barn(layout, state, pig)
            self._lay_pig(layout, sight, pig)
        self._lay_scores(layout, sight)
        layout.add("stump", farm.STUMP, DIE[0], DIE[1] + 14, 1)
        lay_die(layout, state.die, *DIE, bool(sight.moves) and not state.rolled)
        if state.rolled and sight.moves:
            self._lay_choices(layout, sight)

    def _lay_barn(self, layout: Layout, state: State, pig: int) -> None:
        barn = farm.home("barn", pig)
        layout.add(f"barn/{pig}", pieces.barn(self._colours[pig], barn.width), *barn.at, 2)
        owner = portrait(self.players[self.game.owner(pig)], self.game.owner(pig), barn.width * 0.34)
        layout.hang(f"barn/{pig}", "owner", owner, 0, -barn.height * 0.26, 2)
        for index in range(state.farm.safe[pig]):
            layout.add(f"safe/{pig}/{index}", clover(barn.width / 4.2), *farm.in_barn(barn, index), 3)

    def _lay_scores(self, layout: Layout, sight: Sight[State]) -> None:
        state, seats = sight.view, len(self.players)
        safe = self.game.scores(state.farm)
        carried = [sum(state.farm.barrows[seat::seats]) for seat in self.game.seats]
        for seat in self.game.seats:
            badge = farm.stall("badge", seat, seats)
            self.badge(layout, sight, seat, *badge.at, safe[seat], badge.width)
            if carried[seat] and seats == 2 and not sight.result:
                sign = farm.stall("on-the-way", seat, seats)
                layout.add(
                    f"on-the-way/{seat}", pieces.on_the_way(self.colour(seat), carried[seat]), *sign.at, 119
                )
            if sight.standing.leader == seat:
                x = badge.x - farm.east(badge) * (badge.width / 2 + 18)
                layout.add("rosette", rosette(self.colour(seat), 56), x, badge.y + 4, 121)

    def _stand(self, state: State, pig: int) -> tuple[Point, bool]:
        """Where a pig is, and whether it faces west."""
        steps, gate = state.farm.steps[pig], farm.home("gate", pig)
        if steps == BY_BARROW:
            return gate.at, farm.east(gate) > 0
        return STONES[square(pig, steps)], farm.faces_west(square(pig, steps))

    def _piece(self, state: State, pig: int, faces_west: bool) -> Look:
        return pieces.piece(
            pig, self.game.owner(pig), self._colours[pig], faces_west, state.farm.barrows[pig]
        )

    def _lay_pig(self, layout: Layout, sight: Sight[State], pig: int) -> None:
        state = sight.view
        at, faces_west = self._stand(state, pig)
        layout.add(f"pig/{pig}", self._piece(state, pig, faces_west), *at, 40 + at[1] / 100)
        if pig == state.pig and not sight.result:
            layout.add(f"spotlight/{pig}", SPOTLIGHT, *at, 15)
            self._lay_way_home(layout, pig, state.farm.steps[pig])

    def _lay_way_home(self, layout: Layout, pig: int, steps: int) -> None:
        """The stones between a pig and its entry point the way in its colour."""
        left = (ENTRY - steps) % RING if steps > ENTRY else RING + ENTRY - steps
        for stone in (square(pig, steps + more) for more in range(1, left)):
            if stone not in (square(other, ENTRY) for other in self.game.pigs):
                layout.add(f"way/{stone}", farm.waymark(stone, self._colours[pig]), *STONES[stone], 1)

    def _lay_choices(self, layout: Layout, sight: Sight[State]) -> None:
        """Each is the thing itself, lit: the stone to stop on, a clover that stands up, and the barn."""
        state, pig = sight.view, sight.view.pig
        way = [STONES[stone] for stone in path(state.farm, pig, state.die)]
        self._hops.lay(layout, f"pig/{pig}", way, lambda place: place, MOVE, self._colours[pig])
        if (other := victim(state.farm, pig, state.die)) is not None:
            is_rival = self.game.owner(other) != self.game.owner(pig)
            layout.add("step/bump", BUMP if is_rival else IN_THE_WAY, *way[-1], 18)
            layout.offer(Press("step/bump", MOVE, glow=False))
        # Touching either of these at the wrong time is answered with the reason.
        layout.offer(Press("field", PICK, glow=False))
        layout.offer(Press(f"barn/{pig}", HOME, glow=HOME in sight.moves))
        if PICK in sight.moves:
            id = f"clover/{state.farm.field - 1}"
            layout.sprites[id] = layout.sprites[id]._replace(look=RIPE, z=16)
            layout.offer(Press(id, PICK, throw=True))
            for index, (look, x, y) in enumerate(
                pieces.toss(layout.sprites[id].at, layout.sprites[f"pig/{pig}"].at)
            ):
                # On the grass it lies flat, so that the die may roll over it.
                layout.add(f"step/toss/{index}", look, x, y, 4 if SOIL.holds((x, y)) else 1)
        if HOME in sight.moves:
            gate, barn = farm.home("gate", pig), farm.home("barn", pig)
            arrow = pieces.homeward(self._colours[pig], farm.east(gate) < 0)
            layout.press(layout.add("step/home", arrow, gate.x, gate.y + 20, 16), HOME)
            layout.drag(f"pig/{pig}", Spot((gate.x + barn.x) / 2, (gate.y + barn.y) / 2, 300, 200), HOME)

    def prompt(self, sight: Sight[State]) -> Text:
        if not sight.view.rolled:
            return text("Roll the die!")
        if HOME in sight.moves:
            return text("Touch your barn to go home!")
        return text("Trot on, or pick a clover?")

    def attempt(self, sight: Sight[State], id: str, point: Point | None) -> Move | Text | None:
        if point and Spot(*FIELD, *farm.FIELD_SIZE).holds(point):
            return text("Touch the field to pick a clover.") if PICK in sight.moves else PICK
        return HOME if point and farm.home("barn", sight.view.pig).holds(point) else None

    def perform(self, show: Show, event: Event, before: State, after: State) -> None:
        if event.name == "rolled":
            tumble(show, event.args[0])
            return
        pig = event.args[0]
        show.remove(f"spotlight/{pig}", seconds=theme.POP, wait=False)
        if event.name != "picked" and (ripe := f"clover/{before.farm.field - 1}") in show.final:
            show.put(show.final[ripe])
        if event.name != "walked":
            show.settle(*show.ids("step/"), wait=False)
        match event.name, event.args[1:]:
            case "walked", (way,):
                if before.farm.steps[pig] == BY_BARROW:
                    show.change(f"pig/{pig}", 0, z=TROTTING)
                    show.hop(f"pig/{pig}", [STONES[way[0]]], LEAP, 60)
                    way = way[1:]
                self._trot(show, before, pig, way)
                show.settle(*show.ids("step/"), wait=False)
            case "picked", _:
                self._hops.finish(show, f"pig/{pig}", ())
                show.sound("pick")
                show.wobble(f"pig/{pig}", wait=False)
                (x, y), _ = self._stand(after, pig)
                id = f"clover/{after.farm.field}"
                show.change(id, 0, look=clover(LEAF), z=TROTTING)
                show.change(id, 0.55, arc=90, x=x, y=y, scale=0.7)
                show.remove(id, seconds=0)
                show.sound("coin")
                show.settle(*show.ids("on-the-way/"), f"pig/{pig}", seconds=0.1)
            case "bumped", (other, loot):
                self._bump(show, after, pig, other, loot)
            case "came-home", (way, load):
                self._trot(show, before, pig, way)
                gate = farm.home("gate", pig)
                show.change(f"pig/{pig}", 0, look=self._piece(before, pig, farm.east(gate) < 0))
                show.hop(f"pig/{pig}", [gate.at], LEAP, 30)
                show.settle(f"pig/{pig}", seconds=0.1)
                if load:
                    show.say(plural("{n} clover is safe!", "{n} clovers are safe!", load), 0)
                    show.react(f"pig/{pig}", bends.jump(34, 3), 1.4)
                    ids = [f"safe/{pig}/{before.farm.safe[pig] + index}" for index in range(load)]
                    show.settle(*ids, origin=gate.at, seconds=0.55, gap=min(0.18, 1.2 / load), sound="coin")
                    show.settle(*show.ids("on-the-way/"), *show.ids("badge/"), wait=False)
                    show.sound("good")
                    show.wait(0.5)

    def _trot(self, show: Show, before: State, pig: int, way: tuple[int, ...]) -> None:
        """It turns its barrow to face where it will stop."""
        id = f"pig/{pig}"
        if way:
            show.change(id, 0, look=self._piece(before, pig, farm.faces_west(way[-1])))
        show.change(id, 0, z=TROTTING)
        self._hops.finish(show, id, [STONES[stone] for stone in way], TROT, 22)

    def _bump(self, show: Show, after: State, pig: int, other: int, loot: int) -> None:
        """The other pig's clovers fly up as it spins home, and fall into this one's barrow."""
        id, ((x, y), _) = f"pig/{other}", self._stand(after, pig)
        show.sound("capture")
        show.sound("oink", delay=0.15)
        show.say(text("Bump! Back to the barn."), 0)
        spilt = {f"spilt/{n}": across for n, across in enumerate(spread(min(loot, SPILT), x, 44))}
        for leaf, across in spilt.items():
            show.put(Sprite(leaf, clover(LEAF), x, y, TROTTING + 1))
            show.change(leaf, 0.5, wait=False, x=across, y=y - 110 + abs(across - x) / 4)
        show.change(id, 0, look=show.final[id].look)
        show.change(id, 0.8, arc=30, x=show.final[id].x, y=show.final[id].y, angle=360)
        show.put(show.final[id])
        for leaf in spilt:
            show.remove(leaf, (x, y), 0.14)
            show.sound("coin")
        show.settle(*show.ids("on-the-way/"), f"pig/{pig}")
        show.wait(0.3)

    def finale(self, show: Show, sight: Sight[State]) -> None:
        """The winners' pigs race a lap of honour."""
        safe = self.game.scores(sight.view.farm)
        for pig in (pig for pig in self.game.pigs if self.game.owner(pig) in finale.winners(sight)):
            finale.dance(show, show.ids(f"safe/{pig}/"), bends.jump(14), 0.5)
            first = max(ENTRY, sight.view.farm.steps[pig])
            finale.tour(show, f"pig/{pig}", [STONES[square(pig, first + n)] for n in range(RING + 1)], 2.5, 9)

        def hero(seat: Seat) -> Look:
            heap = [(x, 128 - row * 34) for row in range(3) for x in spread(6 - row, 0, 46)][: safe[seat]]
            return group(
                Panel(250, 250, None),
                (pieces.barn(self.colour(seat), 250), 0, -40),
                (seated(self.players[seat], seat, 150), 0, 0),
                *((clover(64), x, y) for x, y in reversed(heap)),
            )

        finale.feature(show, sight, self.players, hero)
        finale.fountain(show, finale.CENTRE, clover(52), count=14, delay=0.3)
        show.sound("oink", delay=0.9)


TABLE = LuckyPigsTable
