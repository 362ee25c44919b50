"""A finished game, stepped through, and taken up from any move."""

from collections.abc import Iterator
from functools import partial

from kitty.core.game import DEALER
from kitty.core.text import Text, text
from kitty.family.activities import Coaching, Replay, WhatIf
from kitty.players.analysis import is_of_pure_skill
from kitty.scenes.box import Box
from kitty.scenes.table.band import Banner, Tool
from kitty.scenes.table.study import BETWEEN_MOVES, Script, StudyScene
from kitty.ui.layout import Layer, Layout, Spot
from kitty.ui.widgets import button

TAKE_UP = Spot(925, 44, 256, 54)


class ReplayScene(StudyScene):
    def __init__(self, box: Box, replay: Replay) -> None:
        self._replay, self._whole = replay, replay.match
        log, game = replay.match.log, replay.match.game
        self._stops = [*(length for length, line in enumerate(log) if line.seat != DEALER), len(log)]
        """The lengths of the log at which someone is about to move, and the end."""
        self._at = 0
        self._is_running = False
        # Where several people had hands, nobody has asked for hers to be shown.
        is_private = game.secret_hands and sum(bool(player.owners) for player in replay.players) > 1
        start = replay.match.rewound(self._stops[0])
        super().__init__(box, replay, start, None if is_private else replay.seat, self._words)

    @property
    def _words(self) -> Text:
        if not self._at:
            return text("The start of the game")
        return text("Move {n} of {all}", n=self._at, all=len(self._stops) - 1)

    def _caption(self) -> None:
        """In the colour of whoever has just moved."""
        seat = self._whole.log[self._stops[self._at - 1]].seat if self._at else None
        self.banner = Banner(None, self._words)
        if seat is not None and seat not in self.table.kittys_seats:
            self.banner = Banner(seat, self._words, self.table.players[seat], self.table.colour(seat))

    def _jump(self, at: int) -> None:
        self._at, self._script, self._is_running = at, None, False
        self._caption()
        self.turn_to(self._whole.rewound(self._stops[at]))

    def _step(self, by: int) -> None:
        """Back from the start is the end."""
        if by < 0 or self._at == len(self._stops) - 1:
            self._jump((self._at + by) % len(self._stops))
            return
        self._finish_the_move()
        self.run(self._forward())
        self._go_on()

    def _finish_the_move(self) -> None:
        if self._script:
            self._jump(self._at)
            self.drop_show()

    def _forward(self) -> Script[None]:
        self._at += 1
        self._caption()
        for line in self._whole.log[len(self.match.log) : self._stops[self._at]]:
            yield from self.show_move(line)

    def _toggle_running(self) -> None:
        was_running = self._is_running
        self._finish_the_move()
        if not was_running:
            if self._at == len(self._stops) - 1:
                self._jump(0)
            self._is_running = True
            self.run(self._to_the_end())

    def _to_the_end(self) -> Script[None]:
        while self._at < len(self._stops) - 1:
            yield from self._forward()
            yield from self.pause(BETWEEN_MOVES / 2)
        self._is_running = False

    def _take_up(self) -> None:
        self._jump(self._at)
        self.box.open(WhatIf(self._whole.rewound(self._stops[self._at])))

    def _left_tools(self) -> Iterator[Tool]:
        yield Tool("cross", text("Back"), self.back)
        if is_of_pure_skill(self._replay.game):
            coaching = Coaching(self._whole, self._replay.seat)
            yield Tool("paw", text("Learn from this game"), partial(self.box.open, coaching))

    def compose(self, layout: Layout) -> None:
        super().compose(layout)
        if not self._whole.game.secret_hands and self._at < len(self._stops) - 1:
            with layout.on(Layer.BAND):
                words, (x, y, width, height) = text("Play on from here"), TAKE_UP
                button(layout, "take-up", words, x, y, self._take_up, icon="play", width=width, height=height)

    def _tools(self) -> Iterator[Tool]:
        yield Tool("right", text("Next"), partial(self._step, 1), lit=not self._at, repeats=True)
        yield Tool("left", text("The move before"), partial(self._step, -1), repeats=True)
        yield Tool("film", text("See it again"), self._toggle_running, on=self._is_running)
