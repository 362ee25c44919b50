"""The largest family that the box takes, after ten years of play."""

from datetime import timedelta
from itertools import cycle, permutations
from random import Random

from kitty.core import clock
from kitty.core.setup import ANIMALS
from kitty.family.people import FAMILY_LIMIT, PastEvening
from kitty.family.records import Record
from kitty.family.storage import Storage
from kitty.games.catalogue import GAMES

WEEKS = 520


def grow_old(storage: Storage) -> None:
    """Everyone has played everything with everyone, and there has been an evening every week."""
    family, rng = storage.family, Random(1)
    for number, animal in zip(range(FAMILY_LIMIT), cycle(ANIMALS)):
        album = family.join(animal, 5 + 6 * number, name=f"Marie-Hélène {number}").album
        for id in GAMES:
            album.records[id] = Record(rng.randint(80, 200), rng.randint(0, 80), feat=rng.random() < 0.5)
            album.page[id] = rng.randint(150, 1130), rng.randint(150, 650)
            album.award(id, 0, 3)
    ids = [member.id for member in family.members]
    family.tallies = {f"{a}>{b}/{id}": rng.randint(1, 40) for a, b in permutations(ids, 2) for id in GAMES}
    for week in range(WEEKS, 0, -1):
        players = tuple(member.player() for member in rng.sample(family.members, 6))
        games, winners = tuple(rng.sample(list(GAMES), 5)), tuple((rng.randrange(6),) for _ in range(5))
        cups = tuple(winners.count((place,)) for place in range(6))
        storage.evenings.append(
            PastEvening(clock.today() - timedelta(weeks=week), players, games, cups, winners)
        )
    storage.settings.at_table = ids[:4]
    storage.keep_family()
    storage.keep_book()
    storage.keep_settings()
