"""A board game's puzzles: the page that lists them, and one of them on the table."""

from collections.abc import Iterator
from functools import partial

from kitty.core.match import Match, Position
from kitty.core.setup import Player
from kitty.core.text import text
from kitty.family.activities import Puzzle
from kitty.family.records import MOST_STARS
from kitty.scenes.box import Box, BoxScene
from kitty.scenes.lessons.practice import PracticeScene
from kitty.scenes.table.band import Tool
from kitty.scenes.table.guide import Guide
from kitty.scenes.table.phase import Phase
from kitty.tables.seats import portrait
from kitty.tables.table import AREA, table_for
from kitty.teaching.lesson import Task, first_state
from kitty.teaching.lookup import practice_game, puzzles_of
from kitty.teaching.puzzles import Puzzles
from kitty.ui import theme
from kitty.ui.bends import swell
from kitty.ui.layout import Layer, Layout, Press, spread
from kitty.ui.lettering import Label, number
from kitty.ui.looks import Art, Look, Panel, Zoomed, disc, group
from kitty.ui.show import Show

NAME = text("Puzzles")
COLUMNS, BOARD, PICTURE = 3, 620, 226
"""`BOARD` is the side of the square in the middle of a table that holds its board."""
STARS = 1090, theme.BAR / 2
THINKING_TIME = 90.0
"""Seconds, after which the paw comes unasked."""


def _stars(earned: int, size: float) -> list[Look]:
    return [
        Art("icons/star", size, theme.GLOW if star < earned else theme.SAND) for star in range(MOST_STARS)
    ]


class PuzzlesScene(BoxScene):
    greeting = NAME

    def __init__(self, box: Box, game_id: str, puzzles: Puzzles, child: Player) -> None:
        super().__init__(box)
        self._game_id, self._puzzles, self._child = game_id, puzzles, child
        self._tasks = puzzles.tasks(game_id)
        self._pictures = [self._picture(task) for task in self._tasks]

    def _picture(self, task: Task) -> Look:
        game, table = practice_game(self._game_id, self._child, task.seat, self._puzzles.options), Layout()
        table_for(game).lay(table, Match(game, 0, Position(first_state(game, task))).sight(None))
        zoom = PICTURE / BOARD
        on_the_board = [
            (Zoomed(sprite.look, zoom), (sprite.x - AREA.x) * zoom, (sprite.y - AREA.y) * zoom)
            for sprite in sorted(table.sprites.values(), key=lambda sprite: sprite.z)
            if abs(sprite.x - AREA.x) + sprite.look.size[0] / 2 <= BOARD / 2 + 24
        ]
        return group(Panel(PICTURE, PICTURE, None), *on_the_board)

    def compose(self, layout: Layout) -> None:
        album = self.box.family.album_of(self._child.person)
        self.heading(layout, NAME)
        layout.add("who", portrait(self._child, 0, 76), 1220, 46)
        earned = [album.stars_at(self._game_id, index) for index in range(len(self._tasks))]
        for index, (task, picture) in enumerate(zip(self._tasks, self._pictures, strict=True)):
            look = group(
                Panel(384, 292, theme.WHITE, 26, shadow=True),
                (picture, -50, -20),
                (Label(task.words, 22, width=350, height=40), 0, 118),
                (group(disc(46, theme.INK), number(index + 1, 26, theme.WHITE)), 130, -104),
                *((star, 130, y) for star, y in zip(_stars(earned[index], 48), (66, 12, -42), strict=True)),
            )
            x, y = spread(COLUMNS, 640, 406)[index % COLUMNS], 244 + 310 * (index // COLUMNS)
            layout.add(f"puzzle/{index}", look, x, y)
            is_next = index == earned.index(min(earned))
            layout.offer(Press(f"puzzle/{index}", partial(self._play, index), glow=is_next))

    def _play(self, index: int) -> None:
        self.box.open(Puzzle(self._game_id, index, self._child))


class PuzzleScene(PracticeScene):
    def __init__(self, box: Box, puzzle: Puzzle) -> None:
        super().__init__(box, puzzle, puzzle.solver)
        puzzles = puzzles_of(puzzle.game)
        assert puzzles is not None
        self._index, task = puzzle.index, puzzles.tasks(puzzle.game)[puzzle.index]
        game = practice_game(puzzle.game, puzzle.solver, task.seat, puzzles.options)
        self._take_up(game, task, Guide(self._advice, hesitation=THINKING_TIME))

    @property
    def stars(self) -> int:
        """Three at the first try, two by oneself, one with the paw."""
        return 1 if self.has_seen_the_paw else MOST_STARS - bool(self.wrong_tries)

    def _cheer(self, show: Show) -> None:
        self.album.award(self.game_id, self._index, self.stars)
        self.box.storage.keep_family()
        for star in range(self.stars):
            show.sound("coin", delay=0.3 + 0.35 * star)
            show.react(f"stars/{star}", swell(0.4), 0.4, 0.3 + 0.35 * star)
        super()._cheer(show)
        show.wait(max(0.0, 1.8 - show.time))

    def _succeeded(self) -> None:
        self.back()

    def _tools(self) -> Iterator[Tool]:
        yield Tool("hint", text("Hint"), self.guide.call)

    def compose(self, layout: Layout) -> None:
        super().compose(layout)
        if self.phase is Phase.OVER:
            with layout.on(Layer.BAND):
                layout.add("stars", Panel(214, 76, theme.CREAM, 38, shadow=True), *STARS, 3)
                for star, look in enumerate(_stars(self.stars, 60)):
                    layout.add(f"stars/{star}", look, spread(MOST_STARS, STARS[0], 64)[star], STARS[1], 4)
