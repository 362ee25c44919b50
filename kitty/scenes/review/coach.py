"""After a game of pure skill, Kitty goes over its turning points, and then his best move."""

from collections.abc import Iterator
from functools import partial

from kitty.core.game import Move
from kitty.core.text import text
from kitty.family.activities import Coaching
from kitty.players.analysis import Line, same_move, what_follows
from kitty.players.coach import Coach, Point, turns_of
from kitty.scenes.box import Box
from kitty.scenes.table.band import Tool
from kitty.scenes.table.study import TAKING_IN, Script, StudyScene
from kitty.ui.moods import KITTY, Feeling, Mood


class CoachScene(StudyScene):
    def __init__(self, box: Box, coaching: Coaching) -> None:
        self._whole, self._his = coaching.match, coaching.seat
        end = self._whole.rewound(len(self._whole.log))
        super().__init__(box, coaching, end, coaching.seat, text("Let me look at your game…"))
        self.greeting = self.banner.words
        self.coach = Coach(turns_of(self._whole, coaching.seat))
        self.point: Point | None = None
        """The one on the table."""
        self._number, self._is_last = 0, False
        self.run(self._chapter())

    def _chapter(self) -> Script[None]:
        """The coach searches only as far as the point that is wanted next."""
        coach, self.point = self.coach, None
        while len(coach.points) <= self._number and coach.question:
            coach.hear((yield from self.consult(coach.question)))
        if self._number < len(coach.points):
            self.point = coach.points[self._number]
            yield from self._mend(self.point)
            return
        self._is_last = True
        if not coach.points:
            self.say(text("I found no big mistake."))
            yield from self.pause(TAKING_IN)
        if best := coach.best:
            self.point = best
            self.turn_to(self._whole.rewound(best.turn.at))
            self.say(text("And here is your best move!"))
            yield from self.pause(TAKING_IN)
            yield from self.act_out(((self._his, best.turn.move), *best.follows))
            self._cheer()
        elif coach.points:
            self.say(text("That's all for this game."))

    def _mend(self, point: Point) -> Script[None]:
        start = partial(self._whole.rewound, point.turn.at)
        self.turn_to(start())
        self.say(text("Here is what you played."))
        yield from self.pause(TAKING_IN)
        yield from self.act_out([(self._his, point.turn.move)])
        if point.weighed.is_missed_chance:
            self.say(text("You missed a chance there."))
            yield from self.pause(TAKING_IN)
        else:
            yield from self._answer(point.follows)
        words = text("Find a better move!")
        while True:
            self.turn_to(start())
            self.say(words)
            move = yield from self.take_a_move(point.good[0])
            follows = partial(what_follows, state=point.turn.state, move=move)
            if self._is_good(point, move):
                self.say(text("Yes, that's it!"))
                self._cheer()
                if line := (yield from self.consult(partial(follows, is_praise=True))):
                    yield from self.pause(TAKING_IN)
                    yield from self._answer(line)
                return
            yield from self._answer((yield from self.consult(follows)))
            words = text("There is a better move. Try again!")

    def _is_good(self, point: Point, move: Move) -> bool:
        return any(same_move(self.match.game, point.turn.state, move, good) for good in point.good)

    def _answer(self, line: Line) -> Script[None]:
        self.say(text("Watch what could follow."))
        yield from self.act_out(line)
        yield from self.pause(TAKING_IN)

    def _cheer(self) -> None:
        self.sound("good")
        for role in (KITTY, self._his):
            self.life.begin(Feeling(role, Mood.CHEERING), self.clock)

    def _turn_the_page(self, by: int) -> None:
        self._number += by
        self.say(text("Let me look at your game…"))
        self.run(self._chapter())

    def _tools(self) -> Iterator[Tool]:
        is_done = self._script is None
        if self._is_last:
            yield Tool("check", text("Done"), self.back, lit=is_done)
        elif self.point:
            yield Tool("right", text("Next"), partial(self._turn_the_page, 1), lit=is_done)
        if self.point:
            yield Tool("again", text("See it again"), partial(self._turn_the_page, 0))
        if self.good_move:
            yield Tool("hint", text("Hint"), self.guide.call)
