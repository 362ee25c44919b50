"""Draughts: men leap both ways, kings fly, and only a king can capture a king."""

from collections.abc import Sequence
from dataclasses import replace

from kitty.core.chance import Luck
from kitty.core.game import Event, Move, Seat
from kitty.core.grid import dark, ranks
from kitty.core.result import Result
from kitty.core.setup import Option, Preset, Setup
from kitty.core.text import text
from kitty.games.board.duel import Placing, State, turns_left
from kitty.games.board.men_and_kings import CAPTURE, MEN_TAKE_KINGS, MenAndKings, Style
from kitty.games.length import LENGTH

BOARD = Option(
    "board", text("Board"), {"8": text("64 squares"), "10": text("100 squares")}, asks_grown_ups=True
)
_USUAL = {CAPTURE.name: "majority", MEN_TAKE_KINGS.name: "true"}
BRAZILIAN = Preset(text("Brazilian draughts"), {**_USUAL, BOARD.name: "8"})
INTERNATIONAL = Preset(text("International draughts"), {**_USUAL, BOARD.name: "10"})
HUNTS = {1: 5, 2: 5, 3: 16}
"""The moves each in which so many pieces, with a king among them, must catch a lone king."""


class Draughts(MenAndKings):
    options = (BOARD, CAPTURE, MEN_TAKE_KINGS, LENGTH)
    has_head_starts = True
    presets = (BRAZILIAN, INTERNATIONAL)

    @classmethod
    def variant(cls, setup: Setup) -> "type[Draughts]":
        if INTERNATIONAL.options.items() <= setup.options.items():
            return International
        return BigDraughts if setup.options[BOARD.name] == "10" else Draughts


class BigDraughts(Draughts):
    size = 10
    described = Style(dark(size))
    homes = (dark(size) & sum(ranks(size)[:4]), dark(size) & sum(ranks(size)[-4:]))
    short_goal = 8
    given = (4, 8, 12)


def hunt(placing: Placing) -> int | None:
    """The moves each that this ending may last, if it is one of a lone king."""
    few, many = sorted(placing[:2], key=int.bit_count)
    is_hunt = few.bit_count() == 1 and few & placing[2] and many & placing[2]
    return HUNTS.get(many.bit_count()) if is_hunt else None


class International(BigDraughts):
    def apply(self, state: State, seat: Seat, move: Move, luck: Luck) -> tuple[State, Sequence[Event]]:
        after, events = super().apply(state, seat, move, luck)
        limit = hunt(after.placing)
        return (
            replace(after, hunted=state.hunted + 1) if limit and limit == hunt(state.placing) else after
        ), events

    def countdown(self, state: State) -> int | None:
        quiet, limit = turns_left(self.quiet_limit, state.quiet), hunt(state.placing)
        return min(quiet, turns_left(limit, state.hunted)) if limit else quiet

    def result(self, state: State) -> Result | None:
        result = super().result(state)
        if result and not result.winners and hunt(state.placing) and not self.countdown(state):
            return replace(result, reason=text("The last king can't be caught."))
        return result


GAME = Draughts
