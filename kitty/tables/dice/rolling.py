"""The table that the dice games share: a scene of the game's own, the score sheet and the die's tray."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import partial
from typing import ClassVar

from kitty.core.game import DEALER, ROLL, Event, Move, Seat, Sight, V
from kitty.core.text import Text, text
from kitty.games.dice.rolling import MINUS, SUM
from kitty.tables.asking import PATIENCE, LastMove, Question
from kitty.tables.description import G
from kitty.tables.dice.counting import Sum
from kitty.tables.dice.sheet import DESK, OUTCOME, TERMS, SheetRow, lay_sheet, write_line
from kitty.tables.die import lay_die, tumble
from kitty.tables.plan import Sized
from kitty.tables.scenery import HOST, lay_kitty, lay_scenery
from kitty.tables.seats import portrait
from kitty.tables.table import Context, Table
from kitty.ui import theme
from kitty.ui.layout import Layout, Point, Press, Spot, spread
from kitty.ui.lettering import Label, number
from kitty.ui.looks import Art, Look
from kitty.ui.show import Show

SHARED = ("rolled", SUM)
STOP_RED = "#D9434E"
FIELD = Spot(506, 404, 988, 610)
TRAY = DESK["tray"]
ASKED = 40
"""The size of the digits of a sum that is put to a child."""


def cells(count: int, field: Spot = FIELD) -> list[Spot]:
    """The field shared out among the seats, in one row or two."""
    rows = 1 if count <= 3 else 2
    columns = -(-count // rows)
    width, height = field.width / columns, field.height / rows
    return [
        Spot(x, y, width, height)
        for y, in_row in zip(spread(rows, field.y, height), (columns, count - columns), strict=False)
        for x in spread(in_row, field.x, width)
    ]


def lay_choice(layout: Layout, id: str, sign: str, fill: str, name: Text, at: Point, move: Move) -> None:
    """What can be done instead of rolling."""
    DESK.put(layout, "choice", DESK.look("choice", fill, sign=partial(Art, sign, tint=theme.WHITE)), id, at)
    layout.offer(Press(id, move, name=name))


class DiceTable(Table[G, V]):
    plays_for_me = asks_sums = True
    die_place: ClassVar[Point] = TRAY.at

    def __init__(self, game: G, context: Context) -> None:
        super().__init__(game, context)
        self._answered: tuple[Sum, int] | None = None

    @abstractmethod
    def lay_field(self, layout: Layout, sight: Sight[V]) -> None: ...

    def lay_scene(self, layout: Layout) -> None:
        lay_scenery(layout, f"dice/{self.game.setup.game}", FIELD)

    def lay_desk(self, layout: Layout, sight: Sight[V]) -> None:
        """The score sheet, with Kitty behind it unless she is in the scene, and the tray without its die."""
        if HOST not in layout.sprites:
            seat = "kitty/behind" if self.shows_sums else "kitty/alone"
            lay_kitty(layout, DESK[seat].width, *DESK[seat].at, DESK.z(seat))
        if self.shows_sums:
            lay_sheet(layout, len(sight.events), partial(self.entry, sight.events))
        rim = self.colour(sight.turn[0]) if sight.turn and sight.turn[0] != DEALER else theme.WOOD
        DESK.lay(layout, "tray", rim)

    def lay_tray(self, layout: Layout, sight: Sight[V], rolled: int) -> None:
        lay_die(layout, rolled, *self.die_place, ROLL in sight.moves)

    def terms(self, event: Event, points: float) -> Look:
        written = " ".join(map(str, (*event.args[0], "="))).replace("-", MINUS)
        return Label(written, points, width=points * 4.1, title=True)

    def line(self, event: Event) -> SheetRow | None:
        """What the sheet says of an event."""
        if event.name != SUM:
            return None
        return (
            self.signature(event.seat),
            self.terms(event, TERMS),
            number(event.args[1], OUTCOME, self.colour(event.seat)),
        )

    def entry(self, events: Sequence[Event], index: int) -> SheetRow | None:
        """For a line that also tells what came after its event."""
        return self.line(events[index])

    def signature(self, seat: Seat) -> Sized:
        return partial(portrait, self.players[seat], seat)

    def question(self, last: LastMove[V]) -> Question | None:
        if last.counts and (due := Sum.of(last)) and last.news[0].seat != DEALER:
            return Question(due.words, last.news.index(due.event) + 1)
        words = self.riddle(last) if last.by_hand and last.news[0].seat in self.little else None
        return words and Question(words, 1, PATIENCE)

    def riddle(self, last: LastMove[V]) -> Text | None:
        """What a little one is to find or count, once her throw has stopped."""
        return None

    def lay_riddle(self, layout: Layout, last: LastMove[V]) -> None:
        """Over the field as it was before her throw."""

    def _answer(self, due: Sum, answer: int) -> None:
        self._answered = due, answer
        self.stop_asking()

    def lay(self, layout: Layout, sight: Sight[V]) -> None:
        rolls = [event.args[0] for event in sight.events if event.name == "rolled"]
        last = self.last if self.is_asking else None
        sight = last.before if last else sight
        self.lay_scene(layout)
        self.lay_field(layout, sight)
        if last and last.counts and (due := Sum.of(last)):
            due.lay(layout, self.terms(due.event, ASKED), partial(self._answer, due))
        elif last:
            self.lay_riddle(layout, last)
        self.lay_desk(layout, sight)
        self.lay_tray(layout, sight, rolls[-1] if rolls else 6)

    def prompt(self, sight: Sight[V]) -> Text:
        return text("Roll the die!")

    def roll(self, show: Show, value: int) -> None:
        tumble(show, value)

    def perform(self, show: Show, event: Event, before: V, after: V) -> None:
        """The events in `SHARED`. A game's table scripts the others."""
        if event.name == "rolled":
            self.roll(show, *event.args)
        elif self.shows_sums and not self.is_asking:
            write_line(show)
            show.speak(event.args[1])

    def respond(self, show: Show) -> None:
        if self._answered:
            (due, answer), self._answered = self._answered, None
            due.correct(show, answer)
            write_line(show)
