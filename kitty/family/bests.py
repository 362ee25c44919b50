"""The family's records at things that it has made, such as a hole of golf. Each is in its holder's album."""

from collections.abc import Mapping
from typing import NamedTuple

from kitty.core.setup import Player
from kitty.family.people import Family
from kitty.family.records import Record


class Best(NamedTuple):
    score: int
    """The lowest."""
    holder: Player | None
    """None for a guest."""


def bests(family: Family, game_id: str) -> dict[str, Best]:
    """By name. These are the records that have a score and no game behind it."""
    found: dict[str, Best] = {}
    for holder, album in (
        *((member.player(), member.album) for member in family.members),
        (None, family.guest_album),
    ):
        for name, record in album.records.items():
            is_one = name.startswith(f"{game_id}/") and not record.played
            if (
                is_one
                and record.lowest is not None
                and (name not in found or record.lowest < found[name].score)
            ):
                found[name] = Best(record.lowest, holder)
    return found


def keep_bests(family: Family, game_id: str, player: Player, scores: Mapping[str, int]) -> None:
    """To equal a record is not to take it."""
    standing = bests(family, game_id) if scores else {}
    for name, score in scores.items():
        if name not in standing or score < standing[name].score:
            family.album_of(player.person).records[name] = Record(lowest=score)
