"""A lesson as plain data: a goal, then a few tiny positions that a child plays on the real rules."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from kitty.core.chance import Luck
from kitty.core.game import AnyGame, Event, Move, Seat
from kitty.core.text import Text

Changes = Mapping[str, Any]
"""Fields of the game's first state, each with its value, or with a function of the value that it had."""
Script = tuple[tuple[Seat, Move], ...]


class Success(NamedTuple):
    event: str
    when: Callable[[Event], bool] = lambda event: True
    is_own: bool = True
    """Whether the event must be the child's, or must be someone else's."""
    times: int = 1


WIN = Success("", is_own=False)


@dataclass(frozen=True)
class Task:
    """One position and one idea. The right moves are worked out from the rules."""

    words: Text
    success: Success
    position: Changes = field(default_factory=dict)
    luck: tuple[Luck, ...] = ()
    """What the dice show, in order, whoever throws them."""
    moves: int = 1
    """How many the child has."""
    why: Text | None = None
    """For a wrong try that the rules allow. Without it, the task's own words are said again."""
    seat: Seat = 0
    lead: Script = ()
    """What she watches first."""
    replies: Script = ()
    """What follows her moves. Without it, the others answer as well as they can."""
    shot: Move | None = None
    """A flick that succeeds, since flicks cannot be listed."""
    free: tuple[str, ...] = ()
    """Verbs that do not count as a move."""


class Modes(NamedTuple):
    """The options of a game that has a lesson of its own, in place of tasks."""

    learning: Mapping[str, str]
    watching: Mapping[str, str]
    offered_before: Mapping[str, str]


@dataclass(frozen=True)
class Lesson:
    goal: Text
    tasks: tuple[Task, ...]
    """Two to five, of which the last is a win."""
    parent: str | None = None
    """The game that this one is a variant of."""
    options: Mapping[str, str] = field(default_factory=dict)
    """Those that its positions need, whatever the game's are."""
    layout: Any = None
    modes: Modes | None = None

    def without(self, known: Collection[Task]) -> "Lesson":
        """For someone who has done tasks with these words. The win stays."""
        heard = {task.words for task in known}
        return replace(self, tasks=(*(t for t in self.tasks[:-1] if t.words not in heard), self.tasks[-1]))

    def won(self, goal: Text | None = None, **changes: Any) -> "Lesson":
        """The same, with another goal, or with changes to its last task."""
        return replace(
            self, goal=goal or self.goal, tasks=(*self.tasks[:-1], replace(self.tasks[-1], **changes))
        )


Options = Mapping[str, str]


def by_option(name: str, usual: Lesson, /, **others: Lesson) -> Callable[[Options], Lesson]:
    """A `LESSON` for a game in which some values of this option change what is taught."""
    return lambda options: others.get(options[name], usual)


def theirs(event: str, when: Callable[[Event], bool] = lambda event: True) -> Success:
    return Success(event, when, is_own=False)


def changed(value: Any, changes: Changes) -> Any:
    return replace(
        value, **{name: new(getattr(value, name)) if callable(new) else new for name, new in changes.items()}
    )


def inside(**changes: Any) -> Callable[[Any], Any]:
    """Changes to a field that has fields of its own."""
    return lambda value: changed(value, changes)


def at(**changes: Any) -> Changes:
    return changes


def first_state(game: AnyGame, task: Task) -> Any:
    return changed(game.start(), task.position)
