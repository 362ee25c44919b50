"""The riders: eight lanes, turned so that the horses gallop from their stables towards the carrots."""

from dataclasses import replace
from functools import partial

from kitty.core.game import ROLL, Event, Move, Seat, Sight
from kitty.core.text import Text, plural, text
from kitty.games.board.riders import HOME, HORSES, STABLE, Riders, State, gallop
from kitty.tables import finale, pieces
from kitty.tables.die import lay_die, tumble
from kitty.tables.feats import Feat, wins_without
from kitty.tables.hopping import Hops
from kitty.tables.moments import close_up, in_a_halo
from kitty.tables.page import BOOKLET, Page
from kitty.tables.plan import Plan
from kitty.tables.scenery import lay_scenery
from kitty.tables.seats import seated, still_face
from kitty.tables.table import Context, Table
from kitty.ui import bends
from kitty.ui.layout import Layout, Point, Press
from kitty.ui.looks import Art, Look
from kitty.ui.particles import scatter
from kitty.ui.show import Show

PLAN = Plan("board/riders")
COATS = ("grey", "bay")
LARGE = 1.6
"""The size of things in a short game, which has half as many lanes."""


def _horse_id(seat: Seat, horse: int) -> str:
    return f"horse/{seat}/{horse}"


class RidersTable(Table[Riders, State]):
    plays_for_me = True
    page = Page(
        pieces=(pieces.BOARD, pieces.counters(8), pieces.DIE),
        credit=BOOKLET,
        rules=(
            text(
                "Roll, then move one of your four horses along its lane. It must stop exactly on the last square, seven steps away. Surplus steps are walked back."
            ),
            text(
                "A 6 rolled when none of your horses is in the stable sends your leading horse back there. Four horses home wins."
            ),
            text("Each step of a head start puts one horse on its carrot."),
        ),
        rulings=(
            text("The horse sent back is the leading one that has not finished, and that is the whole turn."),
        ),
        variants={
            "length/short": text(
                "A short game has two horses each, and any roll that reaches the carrot brings one home."
            ),
        },
    )
    won_by = text("All four horses are home!")
    praises = (
        ("arrived", lambda n: plural("You brought {n} horse home!", "You brought {n} horses home!", n)),
    )
    feat = Feat(text("Win without being sent back."), wins_without("bolted"))

    def __init__(self, game: Riders, context: Context) -> None:
        super().__init__(game, context)
        self._hops = Hops(self)

    def _square(self, seat: Seat, horse: int, rank: int) -> Plan:
        lanes = "full" if self.game.horses == HORSES else "short"
        y = PLAN.cell(lanes, horse).y + seat * (PLAN[f"{lanes}/next"].y - PLAN[lanes].y)
        return PLAN.over(
            "rank", (PLAN.cell("rank", rank).x, y), 1 if lanes == "full" else LARGE, f"{seat}/{horse}"
        )

    def _place(self, seat: Seat, horse: int, rank: int) -> Point:
        return self._square(seat, horse, rank)["horse"].at

    def verdict(self, sight: Sight[State]) -> Text | None:
        return super().verdict(sight) if self.game.is_exact else text("Both horses are home!")

    def lay(self, layout: Layout, sight: Sight[State]) -> None:
        state = sight.view
        lay_scenery(layout, "paddock" if self.game.horses == HORSES else "paddock-short")
        for seat, team in enumerate(state.teams):
            self.badge_at(layout, sight, seat, PLAN[f"badge/{seat}"], team.count(HOME))
            for horse, rank in enumerate(team):
                self._lay_lane(layout, seat, horse, rank == HOME)
                at = self._place(seat, horse, rank)
                layout.add(_horse_id(seat, horse), self._horse(seat), *at, PLAN.z("horse"), loose=True)
        PLAN.lay(layout, "mat", self.colour(state.seat))
        lay_die(layout, state.die, *PLAN["mat"].at, ROLL in sight.moves)
        for move in sight.moves if state.rolled else ():
            self._offer_gallop(layout, state, move)

    def _offer_gallop(self, layout: Layout, state: State, move: Move) -> None:
        seat, horse, ink = state.seat, move[1], self.colour(state.seat)
        id, is_marked = _horse_id(seat, horse), not self.keeps_back(layout, seat)
        ranks = gallop(state.teams[seat][horse], state.die, self.game.is_exact)
        if is_marked:
            layout.offer(Press(id, move, throw=True))
        self._hops.lay(
            layout,
            id,
            [self._place(seat, horse, rank) for rank in ranks],
            lambda at: at,
            move,
            ink,
            is_marked,
        )
        if is_marked and HOME in ranks[:-1]:
            self._square(seat, horse, HOME).lay(layout, "back", ink)

    def _horse(self, seat: Seat, mirror: bool = False) -> Look:
        plan = replace(self._square(seat, 0, STABLE), way=-1 if mirror else 1)
        horse = partial(Art, f"riders/{COATS[seat]}", tint=self.colour(seat), shadow=True, mirror=mirror)
        return plan.look("horse", horse=horse, rider=partial(still_face, self.players[seat]))

    def _mounted(self, name: str, seat: Seat) -> Look:
        horse = partial(Art, f"riders/{COATS[seat]}", tint=self.colour(seat))
        return PLAN.look(name, horse=horse, rider=partial(seated, self.players[seat], seat))

    def respond(self, show: Show) -> None:
        self._hops.respond(show)

    def _lay_lane(self, layout: Layout, seat: Seat, horse: int, is_won: bool) -> None:
        ink, first = self.colour(seat), self._square(seat, horse, STABLE)
        for rank in range(STABLE + 1, HOME):
            square = self._square(seat, horse, rank)
            square.copy(layout, "square", rank, square["square"].at, ink)
        first.put(
            layout, "stable", first.look("stable", ink), at=(PLAN["stable"].x * 0.75, first["stable"].y)
        )
        self._square(seat, horse, HOME).lay(layout, "fed" if is_won else "carrot", ink)

    def prompt(self, sight: Sight[State]) -> Text:
        if sight.view.rolled and sight.view.seat in self.little:
            return text("Touch a horse, and count its steps!")
        return text("Which horse will gallop?") if sight.view.rolled else text("Roll the die!")

    def attempt(self, sight: Sight[State], id: str, point: Point | None) -> Text:
        return self.game.why_not(sight.view, sight.view.seat, ROLL)

    def perform(self, show: Show, event: Event, before: State, after: State) -> None:
        seat = event.seat
        match event.name, event.args:
            case "rolled", (value,):
                tumble(show, value)
            case "rode", (horse, path):
                id, way = _horse_id(seat, horse), [self._place(seat, horse, rank) for rank in path]
                turn = max(path.index(HOME) + 1 if HOME in path else len(path), self._hops.made(id))
                self._hops.finish(show, id, way[:turn])
                if way[turn:]:
                    show.say(text("Too far! You walk back."), 0.4)
                    show.change(id, 0.01, look=self._horse(seat, mirror=True))
                    show.hop(id, way[turn:])
            case "arrived", (horse,):
                home, feast = (
                    self._place(seat, horse, HOME),
                    in_a_halo(self._mounted("feast", seat), self.colour(seat)),
                )
                show.sound("neigh")
                for bite in (0.6, 1.0):
                    show.sound("munch", delay=bite)
                show.stir(scatter(finale.CENTRE, PLAN.look("carrot"), feast.size[0] * 0.7, 9), 0.5)
                close_up(show, feast, home, home, 1.5)
                show.settle(f"carrot/{seat}/{horse}", f"fed/{seat}/{horse}", sound="good")
            case "bolted", (horse,):
                id = _horse_id(seat, horse)
                show.sound("neigh")
                show.wobble(id, wait=False)
                show.say(text("A 6, and the stable is empty! One horse runs back."))
                show.change(id, 0.01, look=self._horse(seat, mirror=True))
                show.hop(id, [show.final[id].at], 0.8)

    def finale(self, show: Show, sight: Sight[State]) -> None:
        for seat in finale.winners(sight):
            finale.dance(show, show.ids(f"horse/{seat}/"), bends.wiggle(), 1.5)
        finale.feature(show, sight, self.players, partial(self._mounted, "jockey"))
        finale.rain(show, PLAN.look("carrot"))
        show.sound("neigh", delay=0.9)


TABLE = RidersTable
