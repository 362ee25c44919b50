"""The riders: eight lanes, turned so that the horses gallop from their stables towards the carrots."""

from kitty.core.game import ROLL, Event, Seat, Sight
from kitty.core.grid import SIDE
from kitty.core.text import Text, plural, text
from kitty.games.board.riders import HOME, HORSES, STABLE, Riders, State, gallop
from kitty.tables import finale
from kitty.tables.die import lay_die, tumble
from kitty.tables.feats import Feat, wins_without
from kitty.tables.hopping import Hops
from kitty.tables.page import BOOKLET, Page
from kitty.tables.scenery import lay_scenery
from kitty.tables.seats import seated, still_face
from kitty.tables.table import AREA, Context, Table
from kitty.ui import bends, theme
from kitty.ui.layout import Layout, Point, Press
from kitty.ui.looks import Art, Drawing, Look, Panel, disc, group
from kitty.ui.particles import scatter
from kitty.ui.show import Show
from kitty.ui.svg import mix

ACROSS, DOWN = 112, 73
FIELD_X, SIDE_X = 545, 1140
COATS = ("grey", "bay")


def _standing(place: Point) -> Point:
    return place[0], place[1] - 3


def _horse_id(seat: Seat, horse: int) -> str:
    return f"horse/{seat}/{horse}"


class RidersTable(Table[Riders, State]):
    plays_for_me = True
    page = Page(
        credit=BOOKLET,
        rules=(
            text(
                "Roll, then move one of your four horses along its lane. It must stop exactly on the last square, seven steps away. Surplus steps are walked back."
            ),
            text(
                "A 6 rolled when none of your horses is in the stable sends your leading horse back there. Four horses home wins."
            ),
            text("A short game has two horses each, and any roll that reaches the carrot brings one home."),
            text("Each step of a head start puts one horse on its carrot."),
        ),
        rulings=(
            text("The horse sent back is the leading one that has not finished, and that is the whole turn."),
        ),
    )
    won_by = text("All four horses are home!")
    praises = (
        ("arrived", lambda n: plural("You brought {n} horse home!", "You brought {n} horses home!", n)),
    )
    feat = Feat(text("Win without being sent back."), wins_without("bolted"))

    def __init__(self, game: Riders, context: Context) -> None:
        super().__init__(game, context)
        self._hops = Hops(self)

    def _place(self, seat: Seat, horse: int, rank: int) -> Point:
        """Two horses take their side's middle lanes."""
        middle, lane = (SIDE - 1) / 2, seat * HORSES + horse + (HORSES - self.game.horses) // 2
        return FIELD_X + (rank - middle) * ACROSS, AREA.y + (lane - middle) * DOWN + (seat - 0.5) * 10

    def verdict(self, sight: Sight[State]) -> Text | None:
        return super().verdict(sight) if self.game.is_exact else text("Both horses are home!")

    def lay(self, layout: Layout, sight: Sight[State]) -> None:
        state = sight.view
        lay_scenery(layout, "paddock")
        for seat, team in enumerate(state.teams):
            self.badge(layout, sight, seat, SIDE_X, (146, 668)[seat], team.count(HOME), 216)
            for horse, rank in enumerate(team):
                self._lay_lane(layout, seat, horse, rank == HOME)
                x, y = self._place(seat, horse, rank)
                layout.add(_horse_id(seat, horse), self._horse(seat), x, y - 3, 20, loose=True)
        layout.add(
            "mat", disc(210, theme.CREAM, self.colour(state.seat), 8, shadow=True), SIDE_X, AREA.y, floor=True
        )
        lay_die(layout, state.die, SIDE_X, AREA.y, ROLL in sight.moves)
        for move in sight.moves if state.rolled else ():
            horse = move[1]
            layout.offer(Press(_horse_id(state.seat, horse), move, throw=True))
            way = [
                self._place(state.seat, horse, rank)
                for rank in gallop(state.teams[state.seat][horse], state.die, self.game.is_exact)
            ]
            self._hops.lay(
                layout, _horse_id(state.seat, horse), way, _standing, move, self.colour(state.seat)
            )

    def _horse(self, seat: Seat, mirror: bool = False) -> Look:
        horse = Art(f"riders/{COATS[seat]}", 76, self.colour(seat), shadow=True, mirror=mirror)
        return group(horse, (still_face(self.players[seat], 36), 10 if mirror else -10, -15))

    def respond(self, show: Show) -> None:
        self._hops.respond(show)

    def _lay_lane(self, layout: Layout, seat: Seat, horse: int, is_won: bool) -> None:
        lane = f"{seat}/{horse}"
        look = Drawing(
            f'<ellipse cx="29" cy="45" rx="27" ry="13" fill="{theme.CREAM}" stroke="{mix(self.colour(seat), theme.CREAM, 0.4)}" stroke-width="3"/>',
            58,
            60,
        )
        for rank in range(STABLE + 1, HOME):
            layout.add(f"square/{lane}/{rank}", look, *self._place(seat, horse, rank), 1)
        x, y = self._place(seat, horse, STABLE)
        layout.add(f"stable/{lane}", Art("riders/stall", DOWN - 5, self.colour(seat)), x - 90, y, 1)
        x, y = self._place(seat, horse, HOME)
        if is_won:
            layout.add(f"rosette/{lane}", Art("riders/rosette", 44, self.colour(seat)), x + 50, y, 21)
        else:
            layout.add(f"carrot/{lane}", Art("riders/carrot", 56), x, y, 3)

    def prompt(self, sight: Sight[State]) -> Text:
        return text("Which horse will gallop?") if sight.view.rolled else text("Roll the die!")

    def attempt(self, sight: Sight[State], id: str, point: Point | None) -> Text:
        return self.game.why_not(sight.view, sight.view.seat, ROLL)

    def perform(self, show: Show, event: Event, before: State, after: State) -> None:
        seat = event.seat
        match event.name, event.args:
            case "rolled", (value,):
                tumble(show, value)
            case "rode", (horse, path):
                id, way = _horse_id(seat, horse), [_standing(self._place(seat, horse, rank)) for rank in path]
                turn = max(path.index(HOME) + 1 if HOME in path else len(path), self._hops.made(id))
                self._hops.finish(show, id, way[:turn], arc=22)
                if way[turn:]:
                    show.say(text("Too far! You walk back."), 0.4)
                    show.change(id, 0.01, look=self._horse(seat, mirror=True))
                    show.hop(id, way[turn:], arc=22)
            case "arrived", (horse,):
                show.sound("munch")
                show.stir(scatter(self._place(seat, horse, HOME), Art("riders/carrot", 26)))
                show.wobble(_horse_id(seat, horse))
                show.settle(f"carrot/{seat}/{horse}", f"rosette/{seat}/{horse}", sound="good")
                show.pulse(_horse_id(seat, horse))
            case "bolted", (horse,):
                id = _horse_id(seat, horse)
                show.sound("neigh")
                show.wobble(id, wait=False)
                show.say(text("A 6, and the stable is empty! One horse runs back."))
                show.change(id, 0.01, look=self._horse(seat, mirror=True))
                show.hop(id, [show.final[id].at], 0.8, 20)

    def finale(self, show: Show, sight: Sight[State]) -> None:
        for seat in finale.winners(sight):
            finale.dance(show, show.ids(f"horse/{seat}/"), bends.wiggle(-30, 2), 1.5)

        def jockey(seat: Seat) -> Look:
            steed = Art(f"riders/{COATS[seat]}", 270, self.colour(seat))
            return group(
                Panel(250, 250, None), (steed, 0, 22), (seated(self.players[seat], seat, 126), -36, -56)
            )

        finale.feature(show, sight, self.players, jockey)
        finale.rain(show, Art("riders/carrot", 56), count=14)
        show.sound("neigh", delay=0.9)


TABLE = RidersTable
