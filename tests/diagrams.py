"""Board positions and moves written as in chess, so that a test reads like a diagram."""

from kitty.core.grid import OFF, mask_of, name_of, named
from tests.playing import changed, new_match, play


def position(game_id, white, pink, seat=0, seats=None, state=None, **options):
    """A "K" marks a king. `state` sets other fields."""
    sides = [side.split() for side in (white, pink)]
    fields = {"counters": tuple(named(" ".join(side).replace("K", "")) for side in sides), "seat": seat}
    if kings := [name[1:] for side in sides for name in side if name[0] == "K"]:
        fields["kings"] = mask_of(named(" ".join(kings)))
    return changed(new_match(game_id, seats, **options), **fields, **(state or {}))


def written(move):
    return "-".join(map(name_of, move[1])) if move[0] == "move" else move[0]


def moves(match, start=""):
    return {name for move in match.moves(match.turn[0]) if (name := written(move)).startswith(start)}


def path(names):
    return named(names.replace("-", " "))


def go(match, paths):
    for names in paths.split():
        play(match, "move", path(names))
    return match


def standing_on(match, side):
    return {name_of(square) for square in match.state.counters[side] if square != OFF}


def refusal(match, names):
    return match.refusal(match.turn[0], ("move", path(names))).source
