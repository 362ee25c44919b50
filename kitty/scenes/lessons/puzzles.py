"""A board game's puzzles: the page that lists them, and one of them on the table."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from kitty.core.game import Move
from kitty.core.match import Match, Position
from kitty.core.setup import Player
from kitty.core.text import Text, plural, text
from kitty.family.activities import Solving
from kitty.family.records import MOST_STARS
from kitty.family.solver import AFTER_A_HINT, AFTER_A_SLIP, Solver
from kitty.games.catalogue import find
from kitty.players.analysis import best_move, refutation, same_move, survey_of, what_follows
from kitty.players.proof import target_of
from kitty.scenes.box import Box, BoxScene
from kitty.scenes.table.band import Tool
from kitty.scenes.table.study import TAKING_IN, Script, StudyScene
from kitty.tables.plan import Plan
from kitty.tables.seats import portrait
from kitty.teaching.lesson import changed
from kitty.teaching.lookup import lesson_of, practice_game
from kitty.teaching.puzzles import Branch, Puzzle, puzzles_in
from kitty.ui import theme
from kitty.ui.bends import swell
from kitty.ui.layout import Layer, Layout, Press
from kitty.ui.life import Twitch
from kitty.ui.looks import Art
from kitty.ui.moods import KITTY, Feeling, Mood
from kitty.ui.widgets import button

NAME, BOOKLET = text("Puzzles"), text("As in the box")
PLAN = Plan("screens/puzzles")
TIDYING = 200
"""Positions for the rest of a wrong move that has several parts."""


def _stars(earned: int) -> dict[str, Any]:
    return {
        f"star{n}": partial(Art, "icons/star", tint=theme.GLOW if n < earned else theme.SAND)
        for n in range(MOST_STARS)
    }


def rules_of(game_id: str, options: Mapping[str, str]) -> Text:
    named = (each.label for each in find(game_id).rules.presets if each.options.items() <= options.items())
    return next(named, BOOKLET)


def by_rules(game_id: str) -> dict[Text, list[Puzzle]]:
    kinds: dict[Text, list[Puzzle]] = {}
    for puzzle in puzzles_in(game_id).values():
        kinds.setdefault(rules_of(game_id, puzzle.options), []).append(puzzle)
    return kinds


def _next(solver: Solver, puzzles: Sequence[Puzzle]) -> str:
    return solver.next({puzzle.id: puzzle.rating for puzzle in puzzles})


class PuzzlesScene(BoxScene):
    greeting = NAME

    def __init__(self, box: Box, game_id: str, child: Player) -> None:
        super().__init__(box)
        self._game_id, self._child, self._kinds = game_id, child, by_rules(game_id)
        self._solver = Solver(box.storage, child.person, game_id)
        chosen = box.settings.choices.get(game_id, ())
        rules = rules_of(game_id, chosen[-1].options if chosen else {})
        self._rules = rules if rules in self._kinds else BOOKLET

    def compose(self, layout: Layout) -> None:
        solver, puzzles = self._solver, self._kinds[self._rules]
        self.heading(layout, NAME, PLAN["title"].width)
        PLAN.lay(layout, "who", face=partial(portrait, self._child, 0), words=_rated(solver.rating))
        for place, (rules, spot) in enumerate(
            zip(self._kinds, PLAN.row("tab", len(self._kinds)), strict=True)
        ):
            if len(self._kinds) > 1:
                fill, turn = (
                    theme.GOLD if rules == self._rules else theme.WHITE,
                    partial(self._turn_to, rules),
                )
                button(
                    layout,
                    f"rules/{place}",
                    rules,
                    *spot.at,
                    turn,
                    width=spot.width,
                    height=spot.height,
                    fill=fill,
                )
        due = _next(solver, puzzles)
        for place, puzzle in enumerate(puzzles):
            look = PLAN.look(
                "tile",
                theme.GREEN if puzzle.id == due else None,
                rating=puzzle.rating,
                length=plural("{n} move", "{n} moves", puzzle.goal.moves),
                **_stars(solver.stars(puzzle.id)),
            )
            id = PLAN.put(layout, "tile", look, f"puzzle/{puzzle.id}", PLAN.cell("tile", place).at)
            layout.offer(Press(id, partial(self._play, puzzle.id), glow=False))
        go, spot = partial(self._play, due), PLAN["next"]
        words = text("The next one for you")
        button(
            layout, "next", words, *spot.at, go, icon="play", width=spot.width, fill=theme.GREEN, glow=True
        )

    def _turn_to(self, rules: Text) -> None:
        self._rules = rules

    def _play(self, id: str) -> None:
        self.box.open(Solving(self._game_id, id, self._child))


def _rated(points: int) -> Text:
    return text("Your rating: {points}", points=str(points))


class PuzzleScene(StudyScene):
    def __init__(self, box: Box, solving: Solving) -> None:
        self._solving, self.puzzle = solving, puzzles_in(solving.game)[solving.puzzle]
        puzzle, self._solver = self.puzzle, Solver(box.storage, solving.solver.person, solving.game)
        game = practice_game(solving.game, solving.solver, puzzle.seat, puzzle.options)
        start = changed(game.start(), puzzle.position)
        self._target = target_of(puzzle.goal.aim, puzzle.goal.pieces, survey_of(game, start).placing)
        self._rating_before = self._solver.rating
        self.is_solved = False
        rules, lesson = rules_of(solving.game, puzzle.options), lesson_of(solving.game, puzzle.options)
        self._note = (
            text("{rules}: you must capture.", rules=rules)
            if rules != BOOKLET
            else lesson.goal
            if lesson and puzzle.goal.aim == "win"
            else None
        )
        """What he must know of the rules that this one is played by."""
        super().__init__(box, solving, Match(game, 0, Position(start)), puzzle.seat, puzzle.goal.words)
        self.greeting = puzzle.goal.words
        self.run(self._solve())

    def _solve(self) -> Script[None]:
        puzzle = self.puzzle
        branches, goal = puzzle.solution, puzzle.goal
        while branches:
            match, before, state = self.match, len(self.match.log), self.match.state
            move = yield from self.take_a_move(branches[0].move)
            if match.result and match.result.winners == (puzzle.seat,):
                break
            found = (each for each in branches if same_move(match.game, state, move, each.move))
            if branch := next(found, None):
                branches, goal = branch.then, goal._replace(moves=goal.moves - 1)
                yield from self._reply(branch, goal.words)
            else:
                self._solver.stumble(puzzle.id, puzzle.rating, AFTER_A_SLIP)
                yield from self._refute(goal.moves - 1)
                self.turn_to(match.rewound(before))
                self.say(goal.words)
        self._succeed()

    def _reply(self, branch: Branch, words: Text) -> Script[None]:
        if branch.then:
            self.sound("good")
        if branch.reply:
            yield from self.act_out([(self.match.turn[0], branch.reply)])
        if branch.then:
            self.say(words)

    def _refute(self, left: int) -> Script[None]:
        match, seat, aim = self.match, self.puzzle.seat, self.puzzle.goal.aim
        while match.turn == (seat,):
            move: Move = yield from self.consult(partial(best_move, state=match.state, positions=TIDYING))
            yield from self.act_out([(seat, move)])
        self.say(text("Not that one. Watch the reply.") if left else text("That isn't enough."))
        if match.turn:
            ask = partial(refutation, state=match.state, aim=aim, target=self._target, left=left)
            reply = yield from self.consult(ask)
            # Stopping in the middle of an exchange would make the move look worse than it is.
            rest = yield from self.consult(partial(what_follows, state=match.state, move=reply, at_least=0))
            yield from self.act_out([(match.turn[0], reply), *rest])
        yield from self.pause(TAKING_IN)

    def _succeed(self) -> None:
        self._solver.solve(self.puzzle.id, self.puzzle.rating)
        self.is_solved = True
        has_slipped = self._solver.worth(self.puzzle.id) == AFTER_A_SLIP
        self.say(
            text("Yes! But only the first try counts for your rating.")
            if has_slipped
            else text("Yes, that's it!")
        )
        self.sound("win")
        for cue in (Feeling(KITTY, Mood.CHEERING), Feeling(self.puzzle.seat, Mood.CHEERING)):
            self.life.begin(cue, self.clock)
        self.life.begin(Twitch("solved", swell(0.2), theme.CAPTION / 2), self.clock)

    def _hint(self) -> None:
        if self.good_move:
            self._solver.stumble(self.puzzle.id, self.puzzle.rating, AFTER_A_HINT)
            self.guide.call()

    def _go_to_the_next(self) -> None:
        game_id, puzzle = self._solving.game, self.puzzle
        others = [each for each in by_rules(game_id)[rules_of(game_id, puzzle.options)] if each is not puzzle]
        self.box.leave(Solving(game_id, _next(self._solver, others), self._solving.solver))

    def _tools(self) -> Iterator[Tool]:
        if self.is_solved:
            yield Tool("right", text("The next one for you"), self._go_to_the_next, lit=True)
        else:
            yield Tool("hint", text("Hint"), self._hint, dim=not self.good_move)

    def compose(self, layout: Layout) -> None:
        super().compose(layout)
        solver = self._solver
        # Who leads the game is not the question.
        layout.sprites.pop("rosette", None)
        with layout.on(Layer.BAND):
            if self.is_solved:
                change = solver.rating - self._rating_before
                slots = {"change": f"{change:+}"} if change else {}
                stars = _stars(solver.worth(self.puzzle.id))
                PLAN.lay(layout, "solved", words=_rated(solver.rating), **slots, **stars)
            elif self._note:
                PLAN.lay(layout, "rules", words=self._note)
