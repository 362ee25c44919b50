"""Whether each person at the table pushes or pulls a flick."""

from kitty.core.setup import Player
from kitty.family.storage import Storage
from kitty.ui.aim import Habit


def habit_of(storage: Storage, player: Player) -> Habit:
    person = storage.family.person(player.person)
    if person is None:
        return Habit()

    def keep(pushes: bool) -> None:
        person.pushes = pushes
        storage.keep_family()

    return Habit(person.pushes is not False, person.pushes is not None, keep)
