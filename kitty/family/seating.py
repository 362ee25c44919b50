"""Changing who sits where, before a game or an evening."""

from collections.abc import Sequence
from dataclasses import replace

from kitty.family.chairs import Chair, Rival, ids_in
from kitty.family.party import Party
from kitty.family.people import Family, Person
from kitty.family.proposal import new_rival


class Seating:
    def __init__(
        self, family: Family, party: Party, chairs: Sequence[Chair], sizes: range, takes_teams: bool = False
    ) -> None:
        self._family, self.sizes, self.takes_teams = family, sizes, takes_teams
        self.chairs = list(chairs)
        # A guest whose seat is given to someone else has left. A member stays, and watches.
        self._staying = [p.id for p in party.people if not p.is_guest or p.id not in self.seated]

    @property
    def seated(self) -> list[int]:
        return ids_in(self.chairs)

    @property
    def party(self) -> Party:
        return Party.of(self._family, [*self._staying, *self.seated])

    @property
    def watching(self) -> list[Person]:
        return [person for person in self.party.people if person.id not in self.seated]

    def _newcomer(self) -> int:
        """Someone who is watching, or another of the family, or else a guest."""
        free = [person for person in (*self.watching, *self._family.members) if person.id not in self.seated]
        return (free[0] if free else self._family.new_guest(self.party.ids)).id

    def resize(self, change: int) -> None:
        if change < 0:
            self.chairs.pop()
        elif self.watching:
            self.chairs.append(Chair((self.watching[0].id,)))
        else:
            self.chairs.append(new_rival(self._family, self.chairs))

    def choose(self, seat: int, place: int, who: Person | Rival) -> None:
        """Put someone in a seat's first or second place. If she sat elsewhere, the two change places."""
        chair = self.chairs[seat]
        if isinstance(who, Rival):
            self.chairs[seat] = Chair(rival=who)
            return
        if who.id in self.seated and chair.rival:
            self._unseat(who.id, instead=chair)
        if chair.rival:
            self.chairs[seat] = Chair((who.id,))
            return
        swap = {chair.people[place]: who.id, who.id: chair.people[place]}
        self.chairs = [
            Chair(tuple(swap.get(id, id) for id in each.people))
            if swap.keys() & set(each.people) and who.id != chair.people[place]
            else each
            for each in self.chairs
        ]

    def _unseat(self, id: int, instead: Chair) -> None:
        for seat, chair in enumerate(self.chairs):
            if id in chair.people:
                others = tuple(each for each in chair.people if each != id)
                self.chairs[seat] = Chair(others) if others else instead

    def give_a_seat(self, person: Person) -> None:
        """To someone who is watching: a rival's, a new one, half of one, or else the last person's."""
        rivals = [seat for seat, chair in enumerate(self.chairs) if chair.rival]
        alone = [seat for seat, chair in enumerate(self.chairs) if len(chair.people) == 1]
        if rivals:
            self.chairs[rivals[0]] = Chair((person.id,))
        elif len(self.chairs) < self.sizes[-1]:
            self.chairs.append(Chair((person.id,)))
        elif alone and self.takes_teams:
            self.chairs[alone[0]] = Chair((*self.chairs[alone[0]].people, person.id))
        else:
            self._staying.append(self.chairs[-1].people[-1])
            self.choose(len(self.chairs) - 1, len(self.chairs[-1].people) - 1, person)

    def toggle_mate(self, seat: int) -> None:
        first, *mate = self.chairs[seat].people
        if mate:
            self._split(seat, first, mate[0])
            return
        alone = [
            chair.people[0] for chair in self.chairs if len(chair.people) == 1 and first not in chair.people
        ]
        if self.watching or not alone:
            self.chairs[seat] = Chair((first, self._newcomer()))
            return
        partner = Party.of(self._family, alone).ids[-1]
        self.chairs[seat] = Chair((first, partner))
        place = next(index for index, chair in enumerate(self.chairs) if chair.people == (partner,))
        del self.chairs[place]
        if len(self.chairs) < self.sizes[0]:
            self.chairs.insert(place, new_rival(self._family, self.chairs))

    def _split(self, seat: int, first: int, mate: int) -> None:
        """One of the party goes on playing if there is a seat for her."""
        self.chairs[seat] = Chair((first,))
        has_room = len(self.chairs) < self.sizes[-1] or any(chair.rival for chair in self.chairs)
        if has_room and (person := next((p for p in self.watching if p.id == mate), None)):
            self.give_a_seat(person)

    def set_head_start(self, seat: int, steps: int) -> None:
        self.chairs[seat] = replace(self.chairs[seat], head_start=steps)

    def let_start(self, seat: int) -> None:
        self.chairs = self.chairs[seat:] + self.chairs[:seat]

    def rival_for(self, seat: int) -> Rival:
        rival = new_rival(self._family, [*self.chairs[:seat], *self.chairs[seat + 1 :]]).rival
        assert rival is not None
        return rival
