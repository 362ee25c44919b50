"""An album: how someone's finished games went, her stars, and where she has stuck her stickers."""

from dataclasses import dataclass, field, replace
from typing import Annotated, Literal

from msgspec import Meta

from kitty.core.bounds import MANY
from kitty.core.skill import GENTLE, HARD
from kitty.games.catalogue import GAMES

UP, DOWN = 0.45, 0.65
Skill = Annotated[float, Meta(ge=GENTLE, le=HARD)]
MOST = 10 * MANY
Count = Annotated[int, Meta(ge=0, le=MOST)]
MOST_STARS = 3
Score = Annotated[int, Meta(ge=-MANY, le=MANY)]
Across = Annotated[int, Meta(ge=0, le=1280)]


@dataclass(frozen=True, slots=True)
class Record:
    """How a player's finished games of one kind went."""

    played: Count = 0
    won: Count = 0
    lowest: Score | None = None
    highest: Score | None = None
    rival: Skill | None = None
    """The skill of the rival that grows with the player, once they have met."""
    feat: bool = False
    lesson: Literal["", "offered", "learnt"] = ""

    @property
    def is_golden(self) -> bool:
        return bool(self.won) and self.feat

    def after(self, won: bool, *scored: int | None) -> "Record":
        scores = [value for value in (self.lowest, self.highest, *scored) if value is not None]
        return replace(
            self,
            played=min(MOST, self.played + 1),
            won=min(MOST, self.won + won),
            lowest=min(scores, default=None),
            highest=max(scores, default=None),
        )

    def rival_for(self, age: int) -> float:
        return min(1.5, max(0.0, (age - 4) / 4)) if self.rival is None else self.rival

    def grown(self, rival: float, won: bool | None) -> "Record":
        """After a game against the growing rival; None is a draw. It goes down further than it goes up, so
        the player wins a little more often than not, and its first steps are the longest.
        """
        stride = max(0.35, 1 / (1 + 0.15 * self.played))
        step = stride * (UP if won else -DOWN / (2 if won is None else 1))
        return replace(self, rival=round(min(HARD, max(GENTLE, rival + step)), 3))

    def before(self, won: bool) -> "Record":
        """Without a game that was counted with no score."""
        return replace(self, played=max(0, self.played - 1), won=max(0, self.won - won))


def challenge_name(game_id: str, which: int | str) -> str:
    """Under which the stars are kept: of a trick shot by its place, and of a puzzle by its id."""
    return f"{game_id}/challenge-{which + 1}" if isinstance(which, int) else f"{game_id}/{which}"


@dataclass
class Album:
    records: dict[str, Record] = field(default_factory=dict)
    """By a game's id, or as `golf/garden` for a variant that is counted apart."""
    stars: dict[str, Annotated[int, Meta(ge=0, le=MOST_STARS)]] = field(default_factory=dict)
    """By `challenge_name`. They earn no sticker and no rim."""
    page: dict[str, tuple[Across, Across]] = field(default_factory=dict)
    """Where in her garden she has put each game's sticker."""
    medals: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """By game, the animals of the friends whom she has beaten on the ladder."""
    hat: str = ""
    """The one that she wears, of her `hats`."""

    @property
    def hats(self) -> list[str]:
        """One from each shelf on which she has finished a game, by the shelf's name."""
        played = {name.partition("/")[0] for name, record in self.records.items() if record.played}
        return list(dict.fromkeys(entry.family for entry in GAMES.values() if entry.id in played))

    def record(self, name: str) -> Record:
        return self.records.get(name, Record())

    def total(self, game_id: str) -> Record:
        """With the game's variants added in."""
        kinds = [record for name, record in self.records.items() if name.partition("/")[0] == game_id]
        return Record(
            sum(record.played for record in kinds),
            sum(record.won for record in kinds),
            feat=any(record.feat for record in kinds),
        )

    def stars_at(self, game_id: str, which: int | str) -> int:
        return self.stars.get(challenge_name(game_id, which), 0)

    def stars_of(self, game_id: str) -> int:
        return sum(stars for name, stars in self.stars.items() if name.partition("/")[0] == game_id)

    def award(self, game_id: str, which: int | str, stars: int) -> None:
        self.stars[challenge_name(game_id, which)] = max(stars, self.stars_at(game_id, which))

    def has_met(self, game_id: str) -> bool:
        """Whether she has played the game, or been offered its lesson."""
        return bool(self.total(game_id).played or self.record(game_id).lesson)

    def has_learnt(self, game_id: str) -> bool:
        return self.record(game_id).lesson == "learnt"

    def teach(self, game_id: str, is_learnt: bool) -> None:
        is_learnt = is_learnt or self.has_learnt(game_id)
        self.records[game_id] = replace(self.record(game_id), lesson="learnt" if is_learnt else "offered")
