"""How a lesson is reached: asked for, or offered before someone's first game."""

from collections import deque
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from kitty.core.match import AnyMatch
from kitty.core.setup import Player, Setup, seated
from kitty.core.text import Text, text
from kitty.family.cupboard import CHALLENGE
from kitty.games.catalogue import find
from kitty.players.simulation import play_on
from kitty.scenes import doors
from kitty.scenes.box import Box
from kitty.scenes.lessons.goal import GoalScene, Promise
from kitty.scenes.lessons.lesson import LessonScene
from kitty.scenes.lessons.rules import StepsScene
from kitty.scenes.play.sitting import Occasion, new_match
from kitty.tables.table import table_class
from kitty.teaching.attempt import Attempt
from kitty.teaching.lesson import Modes
from kitty.teaching.shelf import lesson_of, practice_game
from kitty.ui.scene import Scene


def pupils(players: Sequence[Player]) -> list[Player]:
    return [person for player in players if player.is_human for person in player.people]


def lesson_scene(
    box: Box, game_id: str, players: Sequence[Player], then: Callable[[], object] | None = None
) -> Scene:
    """For the first of these people who has not learnt the game. A variant leaves out what its parent taught."""
    return _rehearsed(box, game_id, players, then)()


def _rehearsed(
    box: Box, game_id: str, players: Sequence[Player], then: Callable[[], object] | None
) -> Callable[[], Scene]:
    """Plays the lesson's win, which is slow and needs no screen, and gives what opens on it."""
    lesson, family = lesson_of(game_id), box.family
    if lesson is None:
        return partial(StepsScene, box, game_id)
    child = min(pupils(players), key=lambda person: family.has_learnt(person, game_id), default=Player())
    if lesson.parent and family.has_learnt(child, lesson.parent) and (parent := lesson_of(lesson.parent)):
        lesson = lesson.without(parent.tasks)
    if lesson.modes:
        return _by_modes(box, game_id, lesson.goal, lesson.modes, child, then)
    win = lesson.tasks[-1]
    won = Attempt(practice_game(game_id, child, win.seat, lesson.options, lesson.layout), win).solve()

    def begin(is_shown: bool) -> None:
        box.push(LessonScene(box, game_id, lesson, child, then, is_shown), instead=True)

    return partial(GoalScene, box, Promise(lesson.goal, won, win.seat), child, begin, then)


def _by_modes(
    box: Box, game_id: str, goal: Text, modes: Modes, child: Player, then: Callable[[], object] | None
) -> Callable[[], Scene]:
    """It is saved in a slot of its own, so that it never replaces the game that is kept."""
    entry = find(game_id)

    def setup(options: Mapping[str, str]) -> Setup:
        players = table_class(game_id).seating_for(
            options, [child, *seated(*["hard"] * (entry.min_players - 1))]
        )
        return Setup(game_id, tuple(players), dict(options))

    def go_on() -> None:
        box.go_home()
        doors.set_up(box, entry)

    def begin(is_shown: bool) -> None:
        match = new_match(setup(modes.watching if is_shown else modes.learning))
        box.family.teach(child, game_id, is_learnt=False)
        box.go_home(doors.play(box, match, Occasion(CHALLENGE, text("Play!"), "play", then or go_on)))

    shown = new_match(Setup(game_id, seated(*["hard"] * entry.min_players), dict(modes.watching)), seed=1)
    deque(play_on(shown))
    return partial(GoalScene, box, Promise(goal, shown, 0), child, begin, then)


def _newcomers(box: Box, match: AnyMatch) -> list[Player]:
    setup, family, people = match.game.setup, box.family, pupils(match.players)
    lesson = lesson_of(setup.game)
    if lesson is None or match.log:
        return []
    if lesson.modes is None:
        return [person for person in people if not family.has_met(person, setup.game)]
    is_needed = lesson.modes.offered_before.items() <= setup.options.items()
    return [person for person in people[:1] if is_needed and not family.lesson_state(person, setup.game)]


def begin(box: Box, match: AnyMatch, scene: Callable[[], Scene]) -> None:
    """Open a game's scene, after its lesson if someone at the table meets it for the first time."""
    game_id, family, newcomers = match.game.setup.game, box.family, _newcomers(box, match)
    if not newcomers:
        box.go_home(scene())
        return

    def play() -> None:
        for person in newcomers:
            family.teach(person, game_id, is_learnt=False)
        box.cupboard.keep_family()
        box.go_home(scene())

    box.prepare(partial(_rehearsed, box, game_id, newcomers, play), lambda lesson: box.push(lesson()))
