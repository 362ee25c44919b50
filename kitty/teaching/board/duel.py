"""What is taught and said in every game of white counters against pink ones."""

from collections.abc import Callable, Sequence

from kitty.core.game import Event, Move, Sight, put
from kitty.core.grid import (
    OFF,
    SIDE,
    mask_of,
    named,
)
from kitty.core.text import Text, text
from kitty.games.board.duel import Counters, Duel, State
from kitty.teaching.lesson import Changes, Lesson, Options, Success, at, by_option
from kitty.teaching.talk import Talk

MOVED, CAPTURED = Success("moved"), Success("captured")
CLEAR = text("Capture all the other pieces to win.")
JUMP = text("Jump over the other colour to capture it.")
LAST = text("Take the last piece, and you win!")


def counters(white: str, pink: str, size: int = SIDE) -> Counters:
    return tuple(named(side.replace("K", ""), size) for side in (white, pink))


def board(white: str, pink: str, size: int = SIDE) -> Changes:
    """Squares are named as in chess, and a "K" marks a king."""
    kings = named(" ".join(name[1:] for name in f"{white} {pink}".split() if name[0] == "K"), size)
    return at(counters=counters(white, pink, size), kings=mask_of(kings))


def ending(white: str, pink: str, beaten: int = 1, size: int = SIDE) -> Changes:
    """The same, with the rest of one side's counters already in the tray."""
    sides = counters(white, pink, size)

    def with_the_taken(full: Counters) -> Counters:
        return put(sides, beaten, sides[beaten] + (OFF,) * (len(full[beaten]) - len(sides[beaten])))

    return {**board(white, pink, size), "counters": with_the_taken}


def culling(full: Lesson, rules: type[Duel]) -> Callable[[Options], Lesson]:
    """In the short game, the last task's captures fill the tray."""
    last = full.tasks[-1].position

    def with_the_taken(start: Counters) -> Counters:
        own, rivals = last["counters"](start)
        return own, rivals[: rules.short_goal]

    short = full.won(text("Be the first to fill your tray!"), position={**last, "counters": with_the_taken})
    return by_option("length", full, short=short)


def taking(event: Event) -> Text:
    count = len(event.args)
    return (
        text("That takes a piece.")
        if count == 1
        else text("That takes two!")
        if count == 2
        else text("That takes lots!")
    )


def on_a_capture(event: Event, name: Text) -> Sequence[Text]:
    if len(event.args) > 1:
        return text("{n} in one go!", n=len(event.args)), text("What a big capture!")
    return text("{name} takes a piece.", name=name), text("One for {name}!", name=name), text("Caught!")


def getting_away(game: Duel, sight: Sight[State], move: Move) -> Text | None:
    if move[0] != "move":
        return None
    mine, others, kings, side = placing = sight.view.placing
    in_danger = any(
        victims >> move[1][0] & 1 for _, victims in game.captures((others, mine, kings, 1 - side))
    )
    if in_danger and not game.captures(game.played(placing, (move[1], 0))):
        return text("That gets you away.")
    return None


CAPTURING = Talk({"captured": on_a_capture}, {"captured": taking}, getting_away)
