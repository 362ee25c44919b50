"""Mini memo: white counters hide the night and pink ones the day, with each player's pairs below."""

from collections import Counter
from collections.abc import Mapping, Sequence

from kitty.core.game import Seat, Sight
from kitty.core.setup import Player, Suggestion
from kitty.core.text import Text, plural, text
from kitty.games.counters.mini_memo import NIGHT, PICTURES, MiniMemo, is_white
from kitty.games.memory import State
from kitty.games.together import TOGETHER
from kitty.tables import finale
from kitty.tables.memory import MemoryTable
from kitty.tables.page import BOOKLET, Page
from kitty.tables.scenery import Tray, lay_scenery
from kitty.ui import theme
from kitty.ui.layout import Layout, Point, Spot, spread
from kitty.ui.looks import Art, Panel, disc
from kitty.ui.show import Show
from kitty.ui.svg import mix

TRAYS, TRAY_Y = (326, 954), 328
STEP, COUNTER, KEPT = 140, 126, 56
BADGE_Y = 596
MOON_WAY, MOON = Spot(640, 284, 26, 310), Art("scenery/parts/moon", 72)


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
            text(
                "Played together, the pairs are everyone's and the turn passes after each try. Each miss moves the moon one step. Find the last pair before it sets, and you all win."
            ),
        ),
        rulings=(text("Each of the twelve pictures is once on white and once on pink."),),
    )
    won_by = text("The most pairs wins!")
    praises = (("kept", lambda n: plural("You found {n} pair!", "You found {n} pairs!", n)),)

    @classmethod
    def suggestions(cls, players: Sequence[Player]) -> Mapping[str, Suggestion]:
        """A little one who has only the computer for company plays against it."""
        is_alone = sum(player.is_human for player in players) < 2
        return {TOGETHER.name: Suggestion(TOGETHER.default)} if is_alone else {}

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
        count = 1 if self.game.is_together else len(self.players)
        hollows, ink = (
            self.game.pairs + self.game.in_hand(seat),
            self.colour(seat) if count > 1 else theme.WOOD,
        )
        return Tray(
            spread(count, 640, 1256 / count)[seat],
            676,
            hollows,
            hollows,
            min(49, (1256 / count - 40) / hollows),
            mix(ink, theme.WHITE, 0.85),
            ink,
        )

    def trophy(self, seat: Seat, nth: int, index: int) -> Point:
        x, y = self._shelf(seat).place(nth + self.game.in_hand(seat))
        return x, y - 5 * index

    def lay(self, layout: Layout, sight: Sight[State]) -> None:
        lay_scenery(layout, "day-and-night")
        count, is_together = len(self.players), self.game.is_together
        if is_together:
            self._lay_moon(layout, sight.view.mistakes)
        for seat, score in enumerate(self.game.sets_of(sight.view)):
            x, width = spread(count, 640, 1256 / count)[seat], 280 if count < 4 else 206
            self.badge(layout, sight, seat, x, BADGE_Y, None if is_together else score, width)
            if seat != self.game.side_of(seat):
                continue
            shelf = self._shelf(seat)
            shelf.lay(layout, f"shelf/{seat}")
            for nth in range(self.game.in_hand(seat)):
                layout.add(f"given/{seat}/{nth}", Art("dice/coin", KEPT * 0.9), *shelf.place(nth), 5)
        self.lay_things(layout, sight)

    def _lay_moon(self, layout: Layout, misses: int) -> None:
        """It goes down between the trays, past a dot for each miss that is left."""
        steps = NIGHT[self.game.pairs]
        heights = spread(steps + 1, MOON_WAY.y, MOON_WAY.height / steps)
        layout.add(
            "moon/way", Panel(MOON_WAY.width, MOON_WAY.height + MOON_WAY.width, theme.INK), *MOON_WAY.at, 1
        )
        for step in range(misses + 1, steps + 1):
            layout.add(
                f"moon/step/{step}", disc(MOON_WAY.width / 2, theme.GOLD), MOON_WAY.x, heights[step], 2
            )
        layout.add("moon", MOON, MOON_WAY.x, heights[min(misses, steps)], 3)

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
        if self.game.is_together and sight.result:
            return sight.result.reason or text("Every pair was found before the moon set!")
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
