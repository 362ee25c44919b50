"""From what the family has stored and chosen, to a game that is ready to open."""

import secrets
from collections.abc import Mapping
from dataclasses import replace

from kitty.core.game import AnyGame
from kitty.core.match import AnyMatch, Match
from kitty.family.activities import EveningGame, Play, School
from kitty.family.chairs import ids_in
from kitty.family.party import Party
from kitty.family.proposal import Request, again, propose
from kitty.family.storage import Storage
from kitty.games.catalogue import find
from kitty.tables.description import description_of
from kitty.teaching.lookup import lesson_of


def new_match(game: AnyGame, seed: int | None = None) -> AnyMatch:
    return Match(game, secrets.randbits(48) if seed is None else seed)


def free_play(match: AnyMatch, slot: str | None) -> Play:
    """The activity for a game that is part of nothing else."""
    setup = match.game.setup
    modes = lesson.modes if (lesson := lesson_of(setup.game)) else None
    return (
        School(match, slot)
        if modes and modes.learning.items() <= setup.options.items()
        else Play(match, slot)
    )


def rematch(
    storage: Storage, play: Play, options: Mapping[str, str] | None = None, climbs: bool = False
) -> AnyMatch:
    """For whoever holds the seats now. Where the seats differ, they swap after a finished game."""
    match, description, evening = play.match, description_of(play.game), storage.evening
    before = storage.settings.choices.get(play.game, ())
    swaps = bool(match.result and (description.roles or match.game.alternates))
    choices = again(match, before, swaps, climbs)
    request = Request(
        find(play.game),
        description,
        Party.of(storage.family, ids_in(choices.chairs)),
        replace(choices, options={**choices.options, **(options or {})}),
        match.game.setup.layout,
        evening.entrants if evening and isinstance(play, EveningGame) else (),
    )
    return new_match(propose(storage.family, request).game)
