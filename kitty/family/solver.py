"""Someone who works at a game's puzzles: her stars, her rating, and which puzzle suits her next."""

from collections.abc import Mapping

from kitty.family.records import MOST_STARS, challenge_name
from kitty.family.storage import Storage

AFTER_A_SLIP, AFTER_A_HINT = 2, 1
"""The stars that a puzzle is then worth, for good."""
EASIER = 50
"""The next puzzle is this far below her rating, so that she solves a little more than half."""


class Solver:
    def __init__(self, storage: Storage, person: int | None, game_id: str) -> None:
        self._storage, self._person, self._game_id = storage, person, game_id
        self._album, self._diary = storage.family.album_of(person), storage.diaries.of(person)

    @property
    def rating(self) -> int:
        return self._diary.rating(self._game_id).points

    def stars(self, id: str) -> int:
        return self._album.stars_at(self._game_id, id)

    def worth(self, id: str) -> int:
        return self._diary.worth.get(challenge_name(self._game_id, id), MOST_STARS)

    def next(self, ratings: Mapping[str, int]) -> str:
        """Of these puzzles, the nearest her rating that she has not solved."""
        return min(ratings, key=lambda id: (self.stars(id), abs(ratings[id] - self.rating + EASIER)))

    def _rate(self, id: str, rating: int, is_solved: bool) -> None:
        """Only her first try at a puzzle counts."""
        if not self.stars(id) and self.worth(id) == MOST_STARS:
            self._diary.ratings[self._game_id] = self._diary.rating(self._game_id).after(rating, is_solved)

    def stumble(self, id: str, rating: int, worth: int) -> None:
        self._rate(id, rating, is_solved=False)
        self._diary.worth[challenge_name(self._game_id, id)] = min(worth, self.worth(id))
        self._storage.diaries.keep(self._person)

    def solve(self, id: str, rating: int) -> None:
        self._rate(id, rating, is_solved=True)
        with self._storage.store.together():
            self._storage.diaries.keep(self._person)
            if self.worth(id) > self.stars(id):
                self._album.award(self._game_id, id, self.worth(id))
                self._storage.keep_family()
