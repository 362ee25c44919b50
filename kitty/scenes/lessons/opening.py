"""How a lesson opens: asked for, or offered before someone's first game."""

from collections import deque
from collections.abc import Callable, Mapping
from functools import partial

from kitty.core.setup import Player, Setup, people_in, seated
from kitty.core.text import Text
from kitty.family import activities
from kitty.family.activities import Play, Rehearsal
from kitty.family.people import Family
from kitty.games.catalogue import find, open_game
from kitty.players.simulation import play_on
from kitty.scenes.box import Box
from kitty.scenes.common.new_games import new_match
from kitty.scenes.lessons.goal import GoalScene, Promise
from kitty.scenes.lessons.lesson import LessonScene
from kitty.scenes.lessons.rules import StepsScene
from kitty.tables.description import description_of
from kitty.teaching.attempt import Attempt
from kitty.teaching.lesson import Modes
from kitty.teaching.lookup import lesson_of, practice_game
from kitty.ui.scene import Scene


def lesson_before(family: Family, play: Play) -> activities.Lesson | None:
    """For those at the table who meet the game for the first time."""
    lesson, people = lesson_of(play.game), people_in(play.players)
    if lesson is None or play.match.log:
        return None
    if lesson.modes is None:
        newcomers = [person for person in people if not family.album_of(person.person).has_met(play.game)]
    else:
        is_needed = lesson.modes.offered_before.items() <= play.match.game.setup.options.items()
        newcomers = [
            p for p in people[:1] if is_needed and not family.album_of(p.person).record(play.game).lesson
        ]
    return (
        activities.Lesson(play.game, tuple(newcomers), play, play.match.game.setup.options)
        if newcomers
        else None
    )


def rehearse(box: Box, activity: activities.Lesson) -> Callable[[], Scene]:
    """Plays the lesson's win, which is slow and needs no screen, and gives what opens on it.

    It is for the first of the pupils who has not learnt the game. A variant leaves out what its parent taught.
    """
    game_id, family, lesson = activity.game, box.family, lesson_of(activity.game, activity.options)
    if lesson is None:
        return partial(StepsScene, box, activity)
    pupils = people_in(activity.pupils)
    child = min(
        pupils, key=lambda person: family.album_of(person.person).has_learnt(game_id), default=Player()
    )
    if (
        lesson.parent
        and family.album_of(child.person).has_learnt(lesson.parent)
        and (parent := lesson_of(lesson.parent, activity.options))
    ):
        lesson = lesson.without(parent.tasks)

    def note_the_offer() -> None:
        for person in pupils if isinstance(activity.then, Play) else ():
            family.album_of(person.person).teach(game_id, is_learnt=False)
        box.storage.keep_family()

    def go_on() -> None:
        note_the_offer()
        box.leave()

    def begin(is_shown: bool) -> None:
        if modes := lesson.modes:
            note_the_offer()
            box.leave(_rehearsal(activity, child, modes.watching if is_shown else modes.learning))
        else:
            box.push(LessonScene(box, activity, lesson, child, go_on, is_shown), instead=True)

    if lesson.modes:
        promise = _shown(game_id, lesson.goal, lesson.modes)
    else:
        win = lesson.tasks[-1]
        won = Attempt(practice_game(game_id, child, win.seat, lesson.options, lesson.layout), win).solve()
        promise = Promise(lesson.goal, won, win.seat)
    return partial(GoalScene, box, activity, promise, child, begin, go_on if activity.then else None)


def _shown(game_id: str, goal: Text, modes: Modes) -> Promise:
    players = seated(*["hard"] * find(game_id).min_players)
    match = new_match(open_game(Setup(game_id, players, dict(modes.watching))), seed=1)
    deque(play_on(match))
    return Promise(goal, match, 0)


def _rehearsal(activity: activities.Lesson, child: Player, options: Mapping[str, str]) -> Rehearsal:
    game_id = activity.game
    players = description_of(game_id).seating_for(
        options, [child, *seated(*["hard"] * (find(game_id).min_players - 1))]
    )
    return Rehearsal(new_match(open_game(Setup(game_id, tuple(players), dict(options)))), None, activity.then)
