"""The big heart: six dice on each player's heart, which light up one by one."""

from kitty.core.chance import FACES
from kitty.core.game import Event, Sight
from kitty.core.text import plural, text
from kitty.games.dice.big_heart import BigHeart, State
from kitty.tables import finale
from kitty.tables.dice.rolling import SHARED, DiceTable, cells
from kitty.tables.dice.sheet import SheetRow, write_line
from kitty.tables.die import face
from kitty.tables.feats import Feat, wins_without
from kitty.tables.page import BOOKLET, Page
from kitty.ui import bends, theme
from kitty.ui.bends import sway
from kitty.ui.layout import Layout, Sprite
from kitty.ui.looks import Art
from kitty.ui.show import Show

PLACES = ((-0.25, -0.21), (0, -0.11), (0.25, -0.21), (-0.21, 0.01), (0, 0.15), (0.21, 0.01))
"""Of each number, in widths of the heart."""


class BigHeartTable(DiceTable[BigHeart, State]):
    page = Page(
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
    praises = (
        ("crossed", lambda n: plural("You got {n} of your numbers!", "You got {n} of your numbers!", n)),
    )
    feat = Feat(text("Win without losing a star."), wins_without("written-back"))

    def lay_field(self, layout: Layout, sight: Sight[State]) -> None:
        for seat, cell in enumerate(cells(len(self.players))):
            width = min(cell.width * 0.93, (cell.height - 84) * 1.1)
            y = cell.y - 34
            layout.add(f"heart/{seat}", Art("big-heart/heart", width, self.colour(seat)), cell.x, y, 1)
            self.badge(layout, sight, seat, cell.x, y + width * 0.455 + 32, width=min(280, cell.width - 24))
            for value, (across, down) in zip(FACES, PLACES, strict=True):
                at, is_left = (cell.x + across * width, y + down * width), value in sight.view.hearts[seat]
                size = width * 0.185
                if is_left:
                    layout.add(f"number/{seat}/{value}", Art(f"dice/{value}", size * 0.9), *at, 5, alpha=0.6)
                else:
                    layout.add(
                        f"star/{seat}/{value}",
                        Art("icons/star", size * 1.55, theme.GOLD),
                        *at,
                        4,
                        loop=sway(6, 3, 0) if len(self.players) <= 3 else None,
                    )
                    layout.add(
                        f"number/{seat}/{value}", face(value, size * 0.9), at[0], at[1] + size * 0.06, 5
                    )

    def line(self, event: Event) -> SheetRow | None:
        if event.name not in ("crossed", "written-back"):
            return None
        sign = (
            Art("icons/star", 42, theme.GLOW)
            if event.name == "crossed"
            else Art("icons/undo", 38, self.colour(event.seat))
        )
        return self.signature(event.seat), face(event.args[0], 42), sign

    def perform(self, show: Show, event: Event, before: State, after: State) -> None:
        if event.name in SHARED:
            super().perform(show, event, before, after)
            return
        seat, value = event.seat, event.args[0]
        place = show.final[f"number/{seat}/{value}"]
        if not show.sprite("offer"):
            show.put(Sprite("offer", face(value), *show.final["die"].at, 150))
        show.change("offer", 0.4, arc=50, x=place.x, y=place.y, look=place.look)
        if event.name == "passed":
            show.sound("hop")
            show.wobble("offer", 0.3)
            return
        show.remove("offer", wait=False)
        show.settle(place.id, f"star/{seat}/{value}", sound="good" if event.name == "crossed" else "bad")
        write_line(show)
        if event.name == "written-back":
            show.say(text("Nobody needs it: the star goes out!"))
        elif event.args[1]:
            show.say(text("A present for {name}!", name=self.name(seat)))

    def finale(self, show: Show, sight: Sight[State]) -> None:
        for seat in finale.winners(sight):
            heart = show.final[f"heart/{seat}"]
            finale.dance(show, show.ids(f"star/{seat}/"), bends.twirl, 1.2)
            finale.dance(show, show.ids(f"number/{seat}/"), bends.jump(14, 3), 1.2)
            finale.fountain(
                show,
                heart.at,
                Art("icons/heart", 60, self.colour(seat)),
                Art("icons/heart", 44, theme.PINK),
                count=22,
            )
        finale.honour(
            show,
            sight,
            self.players,
            (Art("icons/heart", 116, theme.PINK), 114, 70),
            (Art("friends/dove", 90), -118, 80),
        )
        show.sound("thump", delay=1.2)


TABLE = BigHeartTable
