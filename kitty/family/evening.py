"""A games evening."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta

from kitty.core.setup import Player
from kitty.core.validation import FORMAT
from kitty.family.chairs import Chair, Who, ids_in
from kitty.family.party import room_for
from kitty.family.records import Count
from kitty.games.catalogue import GAMES, Entry

MOST_GAMES = 8
PLAYOFF = "flea"
"""It takes a minute, seats everyone, and can't be drawn."""


def seats(entry: Entry, entrants: Sequence[Chair]) -> bool:
    """Whether they can all play it. Only people make teams, and a trick has no rivals."""
    room = entry.max_players if any(chair.rival for chair in entrants) else room_for(entry)
    is_contest = entry.max_players > 1 and entry.family != "magic"
    return is_contest and max(2, entry.min_players) <= len(entrants) <= room


@dataclass
class Round:
    """One game of the evening."""

    id: Count
    """It names the place where the game is kept, however the list is changed around it."""
    game: str
    winners: tuple[Who, ...] | None = None
    """None until it has ended."""
    chairs: tuple[Chair, ...] = ()
    """As it began."""
    only: tuple[Who, ...] = ()
    """Who plays, when it is there to settle a tie."""

    @property
    def slot(self) -> str:
        return f"evening-{self.id}"


@dataclass
class Evening:
    entrants: Annotated[list[Chair], Meta(min_length=2)]
    """One person or one rival each."""
    rounds: Annotated[list[Round], Meta(min_length=1, max_length=MOST_GAMES + 1)]
    format: int = FORMAT

    def __post_init__(self) -> None:
        who, ids = (
            [each for chair in self.entrants for each in chair.who],
            {round.id for round in self.rounds},
        )
        is_sound = len(set(who)) == len(who) == len(self.entrants) and len(ids) == len(self.rounds)
        if not is_sound or any(round.game not in GAMES for round in self.rounds):
            raise ValueError("not an evening")

    @classmethod
    def planned(cls, entrants: Sequence[Chair], games: Sequence[str]) -> "Evening":
        return cls(list(entrants), [Round(id, game) for id, game in enumerate(games, start=1)])

    @property
    def who(self) -> list[Who]:
        return [chair.who[0] for chair in self.entrants]

    @property
    def next(self) -> Round | None:
        return next((round for round in self.rounds if round.winners is None), None)

    def round(self, id: int) -> Round:
        return next(round for round in self.rounds if round.id == id)

    def new_round(self, game: str, only: Sequence[Who] = ()) -> Round:
        return Round(max(round.id for round in self.rounds) + 1, game, only=tuple(only))

    def playing(self, round: Round) -> list[Chair]:
        return [chair for chair in self.entrants if not round.only or chair.who[0] in round.only]

    def starter(self, round: Round) -> Who:
        """The start goes round the entrants."""
        playing = self.playing(round) or self.entrants
        return playing[0 if round.only else self.rounds.index(round) % len(playing)].who[0]

    def welcome(self, players: Sequence[Player]) -> None:
        """Whoever sits down to one of its games is in the evening from then on."""
        for id in (owner.person for player in players for owner in player.owners):
            if id is not None and id not in ids_in(self.entrants):
                self.entrants.append(Chair((id,)))

    def count(self, round: Round, players: Sequence[Player], winners: Sequence[int]) -> None:
        """A seat's cup goes to its people, even if they had left it to a partner or to the computer."""
        self.welcome(players)
        people = [owner.person for seat in winners for owner in players[seat].owners]
        rivals = [
            chair.who[0]
            for seat, chair in enumerate(round.chairs)
            if seat in winners and chair.rival and not players[seat].owners
        ]
        round.winners = tuple(who for who in self.who if who in (*people, *rivals))

    def cups(self, who: Who) -> int:
        return sum(who in (round.winners or ()) for round in self.rounds)

    @property
    def leaders(self) -> list[Who]:
        most = max(map(self.cups, self.who))
        return [who for who in self.who if self.cups(who) == most]
