"""Mini memo: white counters hide the night and pink ones the day, with each player's pairs below."""

from collections import Counter
from collections.abc import Mapping, Sequence

from kitty.core.game import Seat, Sight
from kitty.core.setup import Player, Suggestion
from kitty.core.text import Text, plural, text
from kitty.games.counters.mini_memo import NIGHT, PICTURES, MiniMemo, is_white
from kitty.games.memory import State
from kitty.games.together import TOGETHER
from kitty.tables import finale, pieces
from kitty.tables.memory import MemoryTable
from kitty.tables.page import BOOKLET, Page
from kitty.tables.plan import Plan
from kitty.tables.scenery import Tray, lay_scenery
from kitty.ui import theme
from kitty.ui.layout import Layout, Point, spread
from kitty.ui.looks import Art, Look
from kitty.ui.show import Show
from kitty.ui.svg import mix

PLAN = Plan("counters/mini-memo")
KEPT, SHELVES = PLAN["kept"].width, PLAN["shelves"]


class MiniMemoTable(MemoryTable):
    game: MiniMemo
    page = Page(
        pieces=(pieces.counters(),),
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
        variants={
            "together/true": text(
                "Played together, the pairs are everyone's and the turn passes after each try. Each miss moves the moon one step. Find the last pair before it sets, and you all win."
            ),
        },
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
        return Art(
            f"mini-memo/{showing}" if showing else blank, KEPT if is_kept else self._step * 0.9, shadow=True
        )

    def likeness(self, faces: Sequence[str]) -> Look:
        return Art(f"mini-memo/{faces[-1]}", PLAN["likeness"].width)

    @property
    def _columns(self) -> int:
        return 4 if self.game.pairs == len(PICTURES) else 3

    @property
    def _step(self) -> float:
        tray = PLAN["tray/0"]
        return min(tray.width / self._columns, tray.height * self._columns / self.game.pairs)

    def where(self, place: int) -> Point:
        tray, index = divmod(place, self.game.pairs)
        (row, column), (x, y) = divmod(index, self._columns), PLAN[f"tray/{tray}"].at
        return spread(self._columns, x, self._step)[column], spread(
            self.game.pairs // self._columns, y, self._step
        )[row]

    def _shelf(self, seat: Seat) -> Tray:
        """With room for all the pairs that the seat could have, closer together where more seats share the width."""
        count = 1 if self.game.is_together else len(self.players)
        hollows, ink = (
            self.game.pairs + self.game.in_hand(seat),
            self.colour(seat) if count > 1 else theme.WOOD,
        )
        return Tray(
            spread(count, SHELVES.x, SHELVES.width / count)[seat],
            SHELVES.y,
            hollows,
            hollows,
            min(SHELVES.height, (SHELVES.width / count - SHELVES.height) / hollows),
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
            x, width = (
                spread(count, SHELVES.x, SHELVES.width / count)[seat],
                min(PLAN["badge"].width, SHELVES.width / count * 0.66),
            )
            self.badge(layout, sight, seat, x, PLAN["badge"].y, None if is_together else score, width)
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
        way = PLAN["moon/way"]
        heights = spread(steps + 1, way.y, (way.height - way.width) / steps)
        PLAN.lay(layout, "moon/way")
        for step in range(misses + 1, steps + 1):
            PLAN.copy(layout, "moon/step", step, (way.x, heights[step]))
        PLAN.put(layout, "moon", PLAN.look("moon"), at=(way.x, heights[min(misses, steps)]))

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
        for name in PLAN.names("parade/"):
            finale.parade(show, [PLAN.look(name)], PLAN[name].y, leftwards=PLAN[name].x > SHELVES.x, hop=0)
        finale.rise(
            show, *(Art(f"mini-memo/{picture}p", 1.5 * KEPT) for picture in PICTURES), count=len(PICTURES)
        )
        show.sound("twinkle", delay=1)
        finale.rouse(show)


TABLE = MiniMemoTable
