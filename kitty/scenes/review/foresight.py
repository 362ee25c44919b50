"""A hint that no one sentence explains: Kitty plays it, and what could follow."""

from collections.abc import Iterable
from functools import partial

from kitty.core.text import text
from kitty.family.activities import Foresight
from kitty.players.analysis import what_follows
from kitty.scenes.box import Box
from kitty.scenes.table.band import Tool
from kitty.scenes.table.study import TAKING_IN, Script, StudyScene


class ForesightScene(StudyScene):
    def __init__(self, box: Box, hint: Foresight) -> None:
        now = hint.match.rewound(len(hint.match.log))
        super().__init__(box, hint, now, hint.seat, text("Watch what could follow."))
        self.greeting = self.banner.words
        self.run(self._look_ahead(hint))

    def _look_ahead(self, hint: Foresight) -> Script[None]:
        match, seat = self.match, hint.seat
        start, seen = match.rewound(len(match.log)), len(match.sight(seat).events)
        line = yield from self.consult(partial(what_follows, state=match.state, move=hint.move))
        yield from self.act_out(((seat, hint.move), *line))
        shifts = [(match.game.shift(event), len(event.args)) for event in match.sight(seat).events[seen:]]
        gain = sum(n * (1 if seat in shift.gainers else -1) for shift, n in shifts if shift.gainers)
        if match.result:
            gain = -1 if seat not in match.result.winners else int(not match.result.shared)
        if gain:
            self.say(text("You come out ahead.") if gain > 0 else text("It's the best of a bad lot."))
        else:
            self.say(text("That gives nothing away."))
        yield from self.pause(TAKING_IN)
        self.turn_to(start)
        yield from self.pause(0)
        self.back()

    def _tools(self) -> Iterable[Tool]:
        return ()
