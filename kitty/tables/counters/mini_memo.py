"""Mini memo: white counters hide the night and pink ones the day, with each player's pairs below."""

from collections import Counter

from kitty.core.game import Seat, Sight
from kitty.core.text import Text, plural, text
from kitty.games.counters.mini_memo import PICTURES, MiniMemo, is_white
from kitty.games.memory import State
from kitty.tables import finale
from kitty.tables.memory import MemoryTable
from kitty.tables.page import BOOKLET, Page
from kitty.tables.scenery import Tray, lay_scenery
from kitty.ui import theme
from kitty.ui.layout import Layout, Point, spread
from kitty.ui.looks import Art
from kitty.ui.show import Show
from kitty.ui.svg import mix

TRAYS, TRAY_Y = (326, 954), 328
STEP, COUNTER, KEPT = 140, 126, 56
BADGE_Y = 596


class MiniMemoTable(MemoryTable):
    game: MiniMemo
    page = Page(
        credit=BOOKLET,
        rules=(
            text(
                "The 24 counters lie picture down. Turn one white and one pink. A pair is kept and earns another go; otherwise both are turned back and the turn passes."
            ),
            text(
                "When all are taken, the most pairs wins. Computer players remember only what was shown, and the easier ones forget."
            ),
            text(
                "Up to four may play, with 12, 9 or 6 pairs. Each step of a head start gives you golden pairs: a quarter as many as there are on the table."
            ),
        ),
        rulings=(text("Each of the twelve pictures is once on white and once on pink."),),
    )
    won_by = text("The most pairs wins!")
    praises = (("kept", lambda n: plural("You found {n} pair!", "You found {n} pairs!", n)),)

    def look(self, place: int, showing: str | None, is_kept: bool) -> Art:
        blank = "counters/white" if is_white(place, self.game.pairs) else "counters/pink"
        return Art(f"mini-memo/{showing}" if showing else blank, KEPT if is_kept else COUNTER, shadow=True)

    def where(self, place: int) -> Point:
        pairs = self.game.pairs
        (tray, index), columns = divmod(place, pairs), 4 if pairs == len(PICTURES) else 3
        row, column = divmod(index, columns)
        return spread(columns, TRAYS[tray], STEP)[column], spread(pairs // columns, TRAY_Y, STEP)[row]

    def _shelf(self, seat: Seat) -> Tray:
        """With room for all the pairs that the seat could have, closer together where more seats share the width."""
        count, hollows = len(self.players), self.game.pairs + self.game.in_hand(seat)
        return Tray(
            spread(count, 640, 1256 / count)[seat],
            676,
            hollows,
            hollows,
            min(49, (1256 / count - 40) / hollows),
            mix(self.colour(seat), theme.WHITE, 0.85),
            self.colour(seat),
        )

    def trophy(self, seat: Seat, nth: int, index: int) -> Point:
        x, y = self._shelf(seat).place(nth + self.game.in_hand(seat))
        return x, y - 5 * index

    def lay(self, layout: Layout, sight: Sight[State]) -> None:
        lay_scenery(layout, "day-and-night")
        for seat, score in enumerate(self.game.sets_of(sight.view)):
            shelf = self._shelf(seat)
            shelf.lay(layout, f"shelf/{seat}")
            self.badge(layout, sight, seat, shelf.x, BADGE_Y, score, 280 if len(self.players) < 4 else 206)
            for nth in range(self.game.in_hand(seat)):
                layout.add(f"given/{seat}/{nth}", Art("dice/coin", KEPT * 0.9), *shelf.place(nth), 5)
        self.lay_things(layout, sight)

    def prompt(self, sight: Sight[State]) -> Text:
        if not sight.view.up:
            return text("Turn a counter.")
        return (
            text("Find its pink twin.")
            if is_white(sight.view.up[0], self.game.pairs)
            else text("Find its white twin.")
        )

    def verdict(self, sight: Sight[State]) -> Text | None:
        """Pairs that were given were not found."""
        winner, found = sight.standing.leader, Counter(finder for finder, _ in sight.view.kept)
        if winner is not None and any(found[seat] >= found[winner] for seat in found if seat != winner):
            return text("The golden pairs made the difference!")
        return super().verdict(sight)

    def finale(self, show: Show, sight: Sight[State]) -> None:
        """Night and day change places, and the pictures float away."""
        finale.parade(show, [Art("props/sun", 170)], 200, hop=0)
        finale.parade(show, [Art("scenery/parts/moon", 140)], 420, leftwards=True, hop=0)
        finale.rise(show, *(Art(f"mini-memo/{picture}p", 84) for picture in PICTURES), count=len(PICTURES))
        show.sound("twinkle", delay=1)
        finale.rouse(show)


TABLE = MiniMemoTable
