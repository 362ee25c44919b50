"""The settings, and what each party last chose for each game."""

from dataclasses import dataclass, field
from datetime import date
from typing import Annotated, Literal

from msgspec import Meta

from kitty.core.validation import FORMAT
from kitty.family.chairs import Choices

PARTIES_REMEMBERED = 8
Pixels = Annotated[int, Meta(ge=1, le=32_768)]
Coordinate = Annotated[int, Meta(ge=-(2**20), le=2**20)]
Code = Annotated[int, Meta(ge=0, lt=2**31)]
Share = Annotated[float, Meta(ge=0, le=1)]


@dataclass
class Settings:
    format: int = FORMAT
    language: Literal["fr", "en"] | None = None
    """None follows the system."""
    muted: bool = False
    """Whether the box starts in silence."""
    effects: Share = 0.75
    voice: Share = 1.0
    music: Share = 0.5
    full_screen: bool = False
    maximised: bool = False
    window: tuple[Pixels, Pixels] | None = None
    position: tuple[Coordinate, Coordinate] | None = None
    """Its size and its place when it is neither."""
    speed: Annotated[float, Meta(ge=0.25, le=4)] = 1.0
    reduced_motion: bool = False
    at_table: list[int] = field(default_factory=list)
    """The party, by their ids."""
    bed_at: Annotated[float, Meta(ge=0, le=2**33)] | None = None
    """In seconds since 1970."""
    one_more_game: bool = False
    """Bedtime has come, and the last game has yet to begin."""
    bed_daily: Annotated[int, Meta(ge=0, lt=24 * 60)] | None = None
    """In minutes after midnight."""
    played_on: date | None = None
    """The last evening on which the grown-ups went on after the daily bedtime."""
    code: Annotated[str, Meta(pattern=r"^([1-9]{4})?\Z")] = ""
    """The parents' own, for the gate."""
    keys: dict[str, Code] = field(default_factory=dict)
    buttons: dict[str, Code] = field(default_factory=dict)
    """The family's own, by intent."""
    shelf: str = "board"
    favourites: list[str] = field(default_factory=list)
    choices: dict[str, list[Choices]] = field(default_factory=dict)
    """By game, the latest last."""

    def remember(self, game_id: str, choices: Choices) -> None:
        others = [each for each in self.choices.get(game_id, ()) if each.party != choices.party]
        self.choices[game_id] = [*others, choices][-PARTIES_REMEMBERED:]
