"""What changes each time that someone plays. It has small files of its own, so an old family costs no more."""

from dataclasses import dataclass, field, replace
from datetime import date
from functools import partial
from typing import Annotated

from msgspec import Meta

from kitty.core import clock, saves
from kitty.core.match import AnyMatch
from kitty.core.setup import ANIMALS, COLOURS, Player
from kitty.core.store import Store
from kitty.core.validation import FORMAT, read_json, write_json
from kitty.family.people import Family
from kitty.family.records import MOST, MOST_STARS, Count
from kitty.games.catalogue import GAMES, open_game

RECENT, REPLAYS = 6, 20
FIRST_RATING, LOWEST, HIGHEST = 600, 100, 3000
FIRST_STRIDE, STRIDE, SETTLING = 160, 40, 12
"""The most that one puzzle changes a rating: at first, and after `SETTLING` puzzles."""


@dataclass(frozen=True, slots=True)
class Rating:
    """Elo's, against the puzzles of one game."""

    points: Annotated[int, Meta(ge=LOWEST, le=HIGHEST)] = FIRST_RATING
    tried: Count = 0

    def after(self, puzzle: int, is_solved: bool) -> "Rating":
        expected = 1 / (1 + 10 ** ((puzzle - self.points) / 400))
        stride = max(STRIDE, FIRST_STRIDE - (FIRST_STRIDE - STRIDE) * self.tried / SETTLING)
        points = self.points + round(stride * (is_solved - expected))
        return Rating(min(HIGHEST, max(LOWEST, points)), min(MOST, self.tried + 1))


@dataclass(frozen=True, slots=True)
class PastGame:
    number: Count
    """Of the games that this diary has kept. It names the file of the moves."""
    game: str
    seed: int
    day: date
    players: Annotated[tuple[Player, ...], Meta(min_length=1)]
    winners: tuple[Count, ...]

    def __post_init__(self) -> None:
        everyone = (person for player in self.players for person in player.people)
        if self.game not in GAMES or not all(p.animal in ANIMALS and p.colour in COLOURS for p in everyone):
            raise ValueError("not a game")


@dataclass
class Diary:
    format: int = FORMAT
    recent: list[str] = field(default_factory=list)
    """The games that she opened last, the latest first."""
    games: list[PastGame] = field(default_factory=list)
    """Those that she finished last, the latest first."""
    ratings: dict[str, Rating] = field(default_factory=dict)
    worth: dict[str, Annotated[int, Meta(ge=1, le=MOST_STARS)]] = field(default_factory=dict)
    """The stars that a puzzle can still earn, once she has had a wrong try or a hint."""

    def rating(self, game_id: str) -> Rating:
        return self.ratings.get(game_id, Rating())


class Diaries:
    """One for each album: the guests share theirs."""

    def __init__(self, store: Store, family: Family) -> None:
        self._store, self._family = store, family
        self._open: dict[str, Diary] = {}

    def of(self, person: int | None) -> Diary:
        owner = self._family.owner(person)
        if owner not in self._open:
            self._open[owner] = self._store.read(_diary(owner), partial(read_json, shape=Diary)) or Diary()
        return self._open[owner]

    def keep(self, person: int | None) -> None:
        self._store.write(_diary(self._family.owner(person)), write_json(self.of(person), is_indented=False))

    def note_opened(self, person: int | None, game_id: str) -> None:
        diary = self.of(person)
        if diary.recent[:1] != [game_id]:
            diary.recent = list(dict.fromkeys([game_id, *diary.recent]))[:RECENT]
            self.keep(person)

    def note_finished(self, match: AnyMatch) -> None:
        """For everyone whose game it was. The twenty-first takes the file of the first."""
        assert match.result is not None
        winners = () if match.result.shared else match.result.winners
        players, moves = tuple(replace(player, helps=()) for player in match.players), saves.dump(match)
        people = {self._family.owner(each.person): each.person for p in match.players for each in p.owners}
        for owner, person in people.items():
            diary = self.of(person)
            number = (diary.games[0].number + 1) % MOST if diary.games else 0
            past = PastGame(number, match.game.setup.game, match.seed, clock.today(), players, winners)
            diary.games = [past, *diary.games][:REPLAYS]
            self._store.write(_replay(owner, number), moves)
            self.keep(person)

    def replay(self, person: int | None, past: PastGame) -> AnyMatch | None:
        """None if its file is lost. The copy that is then read may be of an earlier game."""
        name = _replay(self._family.owner(person), past.number)
        match = self._store.read(name, lambda content: saves.load(content, open_game))
        return match if match and (match.seed, match.game.setup.game) == (past.seed, past.game) else None


def _diary(owner: str) -> str:
    return f"diaries/{owner}.json"


def _replay(owner: str, number: int) -> str:
    return f"replays/{owner}-{number % REPLAYS}.json"
