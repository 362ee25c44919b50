"""Lucky pigs: the pigs trot round the clover field."""

from math import hypot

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
from kitty.tables.guests import lucky_pigs_farm as farm
from kitty.tables.guests import lucky_pigs_pieces as pieces
from kitty.tables.guests.lucky_pigs_farm import DIE, FIELD, STONES
from kitty.tables.guests.lucky_pigs_pieces import clover
from kitty.tables.hopping import Hops
from kitty.tables.lead import rosette
from kitty.tables.page import Page
from kitty.tables.scenery import lay_scenery
from kitty.tables.seats import colour, figure
from kitty.tables.table import AREA, Table
from kitty.ui import bends, theme
from kitty.ui.layout import Layout, Point, Press, Spot
from kitty.ui.looks import Art, Look, Panel, Zoomed, disc, group
from kitty.ui.show import Show

SPOTLIGHT = disc(112, theme.WHITE + "C0")
TROT, LEAP = 0.2, 0.6
"""Seconds from stone to stone, and between a yard and the ring."""
TROTTING = 100
"""A height above every pig at rest."""


class LuckyPigsTable(Table[LuckyPigs, State]):
    plays_for_me = True
    page = Page(
        rules=(
            text(
                "Roll the die first. A pig that is by its barrow must enter the ring. A pig on the ring either moves by the roll, or stays where it is and picks one of the 24 clovers for its barrow."
            ),
            text(
                "If the roll would complete its lap with a step to spare, it may go home instead. The clovers in its barrow are then safe for good, and next turn it sets out again. It may also run past, at its own risk."
            ),
            text(
                "A pig that stops on another sends it back to its barrow, and takes all the clovers in that barrow."
            ),
            text(
                "The game ends when the field and all the barrows are empty. Most safe clovers wins. Two players take two pigs each, in opposite corners."
            ),
            text("Whoever oinks best starts: give them the first seat."),
            text("A short game has 3 clovers."),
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
    )
    won_by = text("The most clovers wins!")
    praises = (("picked", lambda n: plural("You picked {n} clover!", "You picked {n} clovers!", n)),)
    feat = Feat(
        text("Bring {n} clovers home at once.", n=3), once("came-home", lambda event: event.args[2] >= 3)
    )

    def __init__(self, game: LuckyPigs) -> None:
        super().__init__(game)
        self._colours = tuple(colour(game.owner(pig)) for pig in game.pigs)
        self._hops = Hops()

    def respond(self, show: Show) -> None:
        self._hops.respond(show)

    def _spot(self, name: str, index: int) -> Spot:
        return farm.spot(name, index, len(self.players))

    def lay(self, layout: Layout, sight: Sight[State]) -> None:
        state = sight.view
        lay_scenery(layout, "farmyard")
        layout.add("farm", farm.scenery(self._colours), *AREA.at)
        for stone, place in enumerate(STONES):
            # The scenery draws it. This keeps the die off it.
            layout.add(f"stone/{stone}", Panel(farm.STONE, farm.STONE, None), *place)
        for index, side in enumerate(farm.SIDES):
            # And these keep it out of the yards.
            layout.add(f"side/{index}", Panel(side.width, side.height, None), *side.at, 0.1)
        layout.add("field", farm.PLOT, *FIELD, 2)
        for index in range(state.farm.field):
            layout.add(f"clover/{index}", clover(44), *farm.in_field(index), 3)
        for pig in self.game.pigs:
            self._lay_barrow(layout, state, pig)
            self._lay_pig(layout, sight, pig)
        for seat in self.game.seats:
            self._lay_barn(layout, sight, seat)
        if len(leaders := (sight.result or self.game.standing(state)).winners) == 1:
            badge = self._spot("badge", leaders[0])
            x = badge.x - farm.east(badge) * (badge.width / 2 + 22)
            layout.add("rosette", rosette(leaders[0], 60), x, badge.y + 4, 121)
        layout.add("stump", farm.STUMP, DIE[0], DIE[1] + 14, 1)
        lay_die(layout, state.die, *DIE, bool(sight.moves) and not state.rolled)
        if state.rolled:
            self._lay_choices(layout, sight)

    def _lay_barn(self, layout: Layout, sight: Sight[State], seat: Seat) -> None:
        barn, badge = self._spot("barn", seat), self._spot("badge", seat)
        layout.add(f"barn/{seat}", pieces.barn(colour(seat), barn.width), *barn.at, 2)
        arrow = self._spot("arrow", seat)
        layout.add(
            f"to-barn/{seat}", farm.to_barn(colour(seat), arrow, self._spot("barrow", seat)), *arrow.at, 2.5
        )
        safe = self.game.scores(sight.view.farm)[seat]
        for index in range(safe):
            layout.add(f"safe/{seat}/{index}", clover(barn.width / 4.8), *farm.in_barn(barn, index), 3)
        self.badge(layout, sight, seat, *badge.at, safe, badge.width)

    def _lay_barrow(self, layout: Layout, state: State, pig: int) -> None:
        barrow, load = self._spot("barrow", pig), state.farm.barrows[pig]
        look = pieces.barrow(self._colours[pig], barrow.width, farm.east(barrow) > 0, load)
        layout.add(f"barrow/{pig}", look, *barrow.at, 12)
        teeter = bends.now_and_then(bends.wiggle(12, 3), 4, 1.1, f"load/{pig}")
        for index in range(load):
            at, loop = farm.in_barrow(barrow, index), teeter if index >= load - 3 else None
            layout.add(f"load/{pig}/{index}", clover(48), *at, 10 - index // 3 / 10, loop=loop)

    def _lay_pig(self, layout: Layout, sight: Sight[State], pig: int) -> None:
        state, gate = sight.view, self._spot("gate", pig)
        steps = state.farm.steps[pig]
        at = gate.at if steps == BY_BARROW else STONES[square(pig, steps)]
        faces_west = farm.east(gate) > 0 if steps == BY_BARROW else farm.faces_west(square(pig, steps))
        look = pieces.piece(pig, self._colours[pig], faces_west, state.farm.barrows[pig])
        layout.add(f"pig/{pig}", look, *at, 40 + at[1] / 100)
        if pig == state.pig and not sight.result:
            layout.add(f"spotlight/{pig}", SPOTLIGHT, *at, 15)
            self._lay_way_home(layout, pig, steps)

    def _lay_way_home(self, layout: Layout, pig: int, steps: int) -> None:
        """The stones between a pig and its entry point the way in its colour."""
        left = (ENTRY - steps) % RING if steps > ENTRY else RING + ENTRY - steps
        for stone in (square(pig, steps + more) for more in range(1, left)):
            if stone not in (square(other, ENTRY) for other in self.game.pigs):
                layout.add(f"way/{stone}", farm.waymark(stone, self._colours[pig]), *STONES[stone], 1)

    def _lay_choices(self, layout: Layout, sight: Sight[State]) -> None:
        state = sight.view
        pig = state.pig
        way = [STONES[stone] for stone in path(state.farm, pig, state.die)]
        other = victim(state.farm, pig, state.die)
        if not sight.moves:
            return
        self._hops.lay(layout, f"pig/{pig}", way, lambda place: place, MOVE, self._colours[pig])
        self._lift_marks(layout, pig, way)
        if other is not None:
            layout.offer(
                Press(layout.add("step/bump", Art("lucky-pigs/bump", 124), *way[-1], 18), MOVE, glow=False)
            )
        # Touching either of these at the wrong time is answered with the reason.
        layout.offer(Press("field", PICK, glow=False))
        layout.offer(Press(f"barrow/{pig}", HOME, glow=HOME in sight.moves))
        if PICK in sight.moves:
            layout.offer(Press(f"clover/{state.farm.field - 1}", PICK, glow=False, throw=True))
            self._lay_bubbles(layout, state, other, way[-1])
        if HOME in sight.moves:
            door = pieces.home_button(self._colours[pig], state.farm.barrows[pig])
            gate, barrow = self._spot("gate", pig), self._spot("barrow", pig)
            layout.press(layout.add("step/home", door, *gate.at, 16), HOME)
            layout.drag(f"pig/{pig}", Spot((gate.x + barrow.x) / 2, (gate.y + barrow.y) / 2, 240, 120), HOME)

    @staticmethod
    def _lift_marks(layout: Layout, pig: int, way: list[Point]) -> None:
        """A step that another pig stands on is numbered beside it."""
        taken = {sprite.at for id, sprite in layout.sprites.items() if id.startswith("pig/")}
        for step, stone in enumerate(way, 1):
            if stone in taken and (mark := layout.sprites.get(f"step/pig/{pig}/{step}")):
                x, y = farm.beside(stone)
                layout.sprites[mark.id] = mark._replace(x=x, y=y, z=60, scale=46 / mark.look.size[0])

    def _lay_bubbles(self, layout: Layout, state: State, bumped: int | None, stop: Point) -> None:
        """Either side of the die: one points to the stone where the pig would stop, the other to the field."""
        pig, ink = state.pig, self._colours[state.pig]
        near, far = farm.CHOICES if stop[0] <= DIE[0] else farm.CHOICES[::-1]
        towards = stop[0] - near[0], stop[1] - near[1]
        trot = (
            pieces.trot_bubble(pig, ink, state.die, towards)
            if bumped is None
            else pieces.bump_bubble(
                pig, ink, bumped, self._colours[bumped], state.farm.barrows[bumped], towards
            )
        )
        pick = pieces.pick_bubble(pig, ink, ((FIELD[0] - far[0]) / 3, FIELD[1] - far[1]))
        length = hypot(*towards)
        for along in range(pieces.BUBBLE // 2 + 38, round(length) - 38, 22):
            x, y = (start + way * along / length for start, way in zip(near, towards, strict=True))
            layout.add(f"step/dot/{along}", pieces.DOT, x, y, 15)
        layout.press(layout.add("step/trot", trot, *near, 16), MOVE)
        layout.press(layout.add("step/pick", pick, *far, 16), PICK)

    def prompt(self, sight: Sight[State]) -> Text:
        if not sight.view.rolled:
            return text("Roll the die!")
        if HOME in sight.moves:
            return text("Touch your barrow to go home!")
        return text("Trot on, or pick a clover?")

    def attempt(self, sight: Sight[State], id: str, point: Point | None) -> Move | Text | None:
        if point and Spot(*FIELD, *farm.FIELD_SIZE).holds(point):
            return text("Touch the field to pick a clover.") if PICK in sight.moves else PICK
        return HOME if point and self._spot("barrow", sight.view.pig).holds(point) else None

    def perform(self, show: Show, event: Event, before: State, after: State) -> None:
        if event.name == "rolled":
            tumble(show, event.args[0])
            return
        pig = event.args[0]
        show.remove(f"spotlight/{pig}", seconds=theme.POP, wait=False)
        if event.name != "walked":
            show.settle(*show.ids("step/"), wait=False)
        match event.name, event.args[1:]:
            case "walked", (way,):
                if before.farm.steps[pig] == BY_BARROW:
                    show.change(f"pig/{pig}", 0, z=TROTTING)
                    show.hop(f"pig/{pig}", [STONES[way[0]]], LEAP, 60)
                    way = way[1:]
                self._trot(show, pig, way)
                show.settle(*show.ids("step/"), wait=False)
            case "picked", _:
                self._hops.finish(show, f"pig/{pig}", ())
                load = f"load/{pig}/{before.farm.barrows[pig]}"
                show.become(f"clover/{after.farm.field}", load)
                show.change(load, 0, z=TROTTING)
                show.sound("pick")
                show.wobble(f"pig/{pig}", wait=False)
                show.change(load, 0.55, arc=90, x=show.final[load].x, y=show.final[load].y)
                show.sound("coin")
                show.settle(load, f"badge/{event.seat}", f"barrow/{pig}", f"pig/{pig}", seconds=0.1)
            case "bumped", (other, loot):
                self._bump(show, pig, other, loot, before.farm.barrows[pig])
            case "came-home", (way, load):
                self._trot(show, pig, way)
                show.hop(f"pig/{pig}", [self._spot("gate", pig).at], LEAP, 60)
                show.settle(f"pig/{pig}", seconds=0.1)
                if load:
                    show.say(plural("{n} clover is safe!", "{n} clovers are safe!", load), 0)
                    seat = self.game.owner(pig)
                    show.settle(f"barrow/{pig}", wait=False)
                    self._pour(show, pig, load, f"safe/{seat}", self.game.scores(before.farm)[seat])
                    show.sound("good")
                    show.wait(0.5)

    def _trot(self, show: Show, pig: int, way: tuple[int, ...]) -> None:
        id = f"pig/{pig}"
        show.change(id, 0, z=TROTTING)
        self._hops.finish(show, id, [STONES[stone] for stone in way], TROT, 22)

    def _bump(self, show: Show, pig: int, other: int, loot: int, had: int) -> None:
        id = f"pig/{other}"
        show.sound("capture")
        show.sound("oink", delay=0.15)
        show.say(text("Bump! Back to the barrow."), 0)
        show.change(id, 0.8, arc=30, x=show.final[id].x, y=show.final[id].y, angle=360)
        show.put(show.final[id])
        self._pour(show, other, loot, f"load/{pig}", had)
        show.settle(*show.ids("badge/"), *show.ids("barrow/"), f"pig/{pig}")
        show.wait(0.3)

    def _pour(self, show: Show, pig: int, load: int, heap: str, had: int) -> None:
        """The clovers in a pig's barrow fly to another heap, the top one first."""
        ids = [f"{heap}/{had + index}" for index in range(load)]
        for index, id in enumerate(ids):
            show.become(f"load/{pig}/{load - 1 - index}", id)
        show.settle(*ids, seconds=0.55, gap=min(0.18, 1.2 / max(1, load)), sound="coin")

    def finale(self, show: Show, sight: Sight[State]) -> None:
        for seat in finale.winners(sight):
            finale.dance(show, show.ids(f"safe/{seat}/"), bends.jump(14), 0.5)

        def hero(seat: Seat) -> Look:
            return group(
                Panel(250, 250, None),
                (pieces.barn(colour(seat), 230), 0, -66),
                (figure(self.players[seat], seat, 160), -92, 22),
                (Zoomed(pieces.piece(seat, colour(seat), faces_west=True), 1.6), 84, 60),
                *((clover(66), x, 160 - abs(x) / 4) for x in (-88, 88, -44, 44, 0)),
            )

        finale.feature(show, sight, hero)
        finale.rain(show, clover(52), count=16)
        show.sound("oink", delay=0.9)


TABLE = LuckyPigsTable
