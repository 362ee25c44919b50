"""What a table needs to know of the people at it: who is little, and whether each pushes or pulls a flick."""

from collections.abc import Sequence

from kitty.core.setup import Player, people_in
from kitty.family.party import Party
from kitty.family.people import Family
from kitty.family.storage import Storage
from kitty.tables.table import Context
from kitty.ui.aim import Habit


def habit_of(storage: Storage, player: Player) -> Habit:
    person = storage.family.person(player.person)
    if person is None:
        return Habit()

    def keep(pushes: bool) -> None:
        person.pushes = pushes
        storage.keep_family()

    return Habit(person.pushes is not False, person.pushes is not None, keep)


def context_of(family: Family, players: tuple[Player, ...]) -> Context:
    def party(seated: Sequence[Player]) -> Party:
        return Party.of(family, (person.person for person in people_in(seated)))

    little = [seat for seat, player in enumerate(players) if party([player]).has_a_little_one]
    return Context(players, shows_sums=party(players).reads_sums, little=little)
