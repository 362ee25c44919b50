"""The big heart: six dice on each player's heart, which light up one by one."""

from functools import partial

from kitty.core.chance import FACES
from kitty.core.game import Event, Sight
from kitty.core.text import Text, plural, text
from kitty.games.dice.big_heart import BigHeart, State
from kitty.tables import finale, pieces
from kitty.tables.asking import LastMove
from kitty.tables.dice.rolling import SHARED, TRAY, DiceTable, cells
from kitty.tables.dice.sheet import DESK, SheetRow, write_line
from kitty.tables.die import DIE_SIZE, face
from kitty.tables.feats import Feat, wins_without
from kitty.tables.moments import flight
from kitty.tables.page import BOOKLET, Page
from kitty.tables.plan import Plan
from kitty.tables.props import BITS
from kitty.tables.seats import BADGE_HEIGHT
from kitty.ui import bends
from kitty.ui.layout import Layout
from kitty.ui.particles import scatter
from kitty.ui.show import Show

PLAN = Plan("dice/big-heart")
UNDER = 84
"""The room below a heart, for its badge."""


class BigHeartTable(DiceTable[BigHeart, State]):
    page = Page(
        pieces=(pieces.DIE, pieces.PENCIL),
        credit=BOOKLET,
        rules=(
            text("Everyone has a heart with the numbers 1 to 6. In turn, roll and cross out that number."),
            text(
                "If yours is crossed out already, it is offered to the next player, then the next. If nobody takes it, you write it back on your own heart."
            ),
            text("The first with all six crossed out wins."),
        ),
        rulings=(
            text("The first player who needs the number always takes it."),
            text("A number that is crossed out wears a star."),
        ),
    )
    won_by = text("The whole heart is done!")
    praises = (("crossed", lambda n: plural("You lit {n} star!", "You lit {n} stars!", n)),)
    feat = Feat(text("Win without losing a star."), wins_without("written-back"))

    def lay_field(self, layout: Layout, sight: Sight[State]) -> None:
        # Among the pictures of dice, the real one would be lost.
        layout.ground.area = TRAY
        whole = PLAN["cell"]
        for seat, cell in enumerate(cells(len(self.players))):
            zoom = min(cell.width / whole.width, (cell.height - UNDER) / PLAN["heart"].height)
            own = PLAN.over("heart", (cell.x, cell.y - UNDER * 0.4), zoom, seat)
            own.lay(layout, "heart", self.colour(seat))
            foot = own["heart"].y + own["heart"].height / 2 + BADGE_HEIGHT / 2
            self.badge(layout, sight, seat, cell.x, foot, width=min(PLAN["badge"].width, cell.width * 0.9))
            for value in FACES:
                place = f"wanted/{value}" if value in sight.view.hearts[seat] else f"die/{value}"
                own.put(layout, place, own.look(place), f"number/{seat}/{value}")
                if value not in sight.view.hearts[seat]:
                    own.put(layout, f"star/{value}", own.look(f"star/{value}"), f"star/{seat}/{value}")

    def riddle(self, last: LastMove[State]) -> Text | None:
        """Her right answer must never be what puts a star out."""
        is_lost = last.news[-1].name == "written-back"
        return None if is_lost else text("Find the same die on your heart!")

    def lay_riddle(self, layout: Layout, last: LastMove[State]) -> None:
        right = {f"number/{event.seat}/{event.args[0]}": self.stop_asking for event in last.news[1:]}
        among = [id for id in layout.sprites if id.startswith("number/")]
        self.offer_to_find(layout, last.news[0].seat, right, among)

    def line(self, event: Event) -> SheetRow | None:
        if event.name not in ("crossed", "written-back"):
            return None
        sign = PLAN.look(f"sheet/{event.name}", self.colour(event.seat))
        return self.signature(event.seat), face(event.args[0], DESK["outcome"].width), sign

    def perform(self, show: Show, event: Event, before: State, after: State) -> None:
        if event.name in SHARED:
            super().perform(show, event, before, after)
            return
        seat, value = event.seat, event.args[0]
        place = show.final[f"number/{seat}/{value}"]
        if event.name == "passed":
            show.sound("hop")
            show.react(place.id, bends.wiggle())
            show.wait(0.6 / len(self.players))
            return
        if event.name == "written-back":
            show.say(text("Nobody needs it: the star goes out!"), 0)
        elif event.args[1]:
            show.say(text("A present for {name}!", name=self.name(seat)), 0)
            show.sound("chirp")
            dove = PLAN.look("dove", gift=partial(face, value))
            flight(show, dove, show.final[f"number/{before.seat}/{value}"].at, place.at, 1.5, place.y / 4)
        else:
            flight(show, face(value, 2 * DIE_SIZE), show.final["die"].at, place.at, 0.5)
        show.settle(place.id, f"star/{seat}/{value}", sound="good" if event.name == "crossed" else "bad")
        if event.name == "crossed":
            for beat in (0, 0.35):
                show.react(f"heart/{seat}", bends.swell(0.06), 0.3, beat)
                show.sound("thump", 0.6, beat)
            show.stir(scatter(place.at, BITS["hearts"], place.look.size[0] * 2))
        write_line(show)
        show.wait(0.8 * (event.name == "written-back"))

    def finale(self, show: Show, sight: Sight[State]) -> None:
        for seat in finale.winners(sight):
            finale.dance(show, show.ids(f"star/{seat}/"), bends.twirl, 1.2)
            finale.dance(show, show.ids(f"number/{seat}/"))
            hearts = (PLAN.look(name, self.colour(seat)) for name in PLAN.names("confetti/"))
            finale.fountain(show, show.final[f"heart/{seat}"].at, *hearts)
        finale.honour(show, sight, self.players, *PLAN.parts("trophy/", "hero"))
        show.sound("thump", delay=1.2)


TABLE = BigHeartTable
