"""From a move's events to motion, faces and sound. Play and lessons share it."""

from collections.abc import Sequence
from typing import Any

from kitty.core.fortune import Shift
from kitty.core.game import DEALER, ROLL, Event, Seat
from kitty.core.match import NEXT_LEG, AnyMatch
from kitty.core.text import text
from kitty.tables import company
from kitty.tables.asking import LastMove
from kitty.tables.table import AnyTable
from kitty.ui import theme
from kitty.ui.moods import KITTY, Feeling, Mood
from kitty.ui.particles import burst
from kitty.ui.show import Show

SINKING_IN = 0.2
"""Seconds from the start of an event to the faces' answer."""
TAKEN_IN = 0.5
"""How long a feeling shows, at least, before a friend turns to the die."""
BREATH, LAST_PUFF = 1.3, 0.5
"""How long a friend blows on the die while it waits to throw, and as it throws."""


def last_move(
    match: AnyMatch, viewer: Seat | None, by_hand: bool = False, counts: bool = False
) -> LastMove[Any]:
    return LastMove(match.sight_before(viewer), match.sight(viewer), match.news(viewer), by_hand, counts)


def present(
    show: Show, table: AnyTable, match: AnyMatch, viewer: Seat | None, announced: bool = False
) -> None:
    """Script the last move, from what this viewer saw of it. A computer's may be `announced` first."""
    game, move = match.game, match.log[-1].move
    show.actor = DEALER if table.last and table.last.by_hand else match.log[-1].seat
    if announced and not game.secret_hands:
        table.announce(show, game.view(match.previous_state, viewer), move)
    if move[0] == ROLL[0] and show.actor in company.manners(table):
        show.stir(Feeling(show.actor, Mood.BLOWING, LAST_PUFF))
    if move == NEXT_LEG:
        show.say(text("And now, the next game!"), 2 * theme.CAPTION)
    _perform(show, table, match, viewer, match.news(viewer)[: table.pending.shown])


def resume(show: Show, table: AnyTable, match: AnyMatch, viewer: Seat | None, shown: int | None) -> None:
    """The table has its answer: script the rest of the move."""
    table.respond(show)
    _perform(show, table, match, viewer, () if shown is None else match.news(viewer)[shown:])


def _perform(
    show: Show, table: AnyTable, match: AnyMatch, viewer: Seat | None, events: Sequence[Event]
) -> None:
    game = match.game
    before, after = game.view(match.previous_state, viewer), game.view(match.state, viewer)
    for event in events:
        began = show.time
        table.perform(show, event, before, after)
        _react(show, table, game.shift(event), began - show.time + SINKING_IN)
    _take_the_die(show, table, match)


def _take_the_die(show: Show, table: AnyTable, match: AnyMatch) -> None:
    """A friend who can only throw next blows on the die, unless it has the last move to take in."""
    busy = {cue.role for time, cue in show.cues if isinstance(cue, Feeling) and time > show.end - TAKEN_IN}
    for seat in match.turn[:1]:
        if seat in company.manners(table) and seat not in busy and not table.is_asking:
            moves = match.sight(seat).moves
            if moves and all(move[0] == ROLL[0] for move in moves):
                show.stir(Feeling(seat, Mood.BLOWING, BREATH), show.end - show.time)


def _react(show: Show, table: AnyTable, shift: Shift, delay: float) -> None:
    moods: dict[Seat, tuple[Mood, ...]] = dict.fromkeys(shift.gainers, (Mood.GLAD,))
    moods |= dict.fromkeys(shift.losers, (Mood.SURPRISED, Mood.SORRY))
    for seat, felt in (moods | company.reactions(table, shift)).items():
        company.go_through(show, seat, felt, delay)
    gained, lost = (any(table.players[seat].is_human for seat in seats) for seats in shift)
    if gained != lost:
        show.stir(Feeling(KITTY, Mood.GLAD if gained else Mood.SORRY), delay)
    # A burst is a small cheer, and the box does not cheer a computer.
    if gained or (shift.gainers and not any(player.is_human for player in table.players)):
        began = show.time + delay - SINKING_IN + 0.001
        if thing := show.moving(began, began) or show.layout.seat_sprite(shift.gainers[0]):
            show.stir(burst(thing.at, table.colour(shift.gainers[0])), delay)
            show.sound("pop", 0.6, delay)
