"""The card that says who sits in a seat."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from kitty.core.text import Text, text
from kitty.family.chairs import Rival
from kitty.family.people import Person
from kitty.scenes.box import Box
from kitty.scenes.common.person_card import ANIMALS_Y, PersonCard
from kitty.tables.cast.puppets import Head
from kitty.tables.seats import name_of
from kitty.ui import theme
from kitty.ui.layout import Layout, Press, spread
from kitty.ui.lettering import Label
from kitty.ui.looks import Art, Panel, group

MOST_SHOWN = 16


class SeatScene(PersonCard):
    """A member's name and animal are changed on her own card, and not here."""

    greeting = text("Who is playing here?")

    def __init__(
        self,
        box: Box,
        who: Person | Rival,
        helps: Sequence[str],
        done: Callable[[Person | Rival], object],
        beside: Sequence[int],
        may_swap: bool = True,
    ) -> None:
        """`beside` are the people who have seats. Unless they `may_swap`, they can't be chosen."""
        super().__init__(box)
        self._who, self._helps, self._done, self._beside, self._may_swap = who, helps, done, beside, may_swap

    def compose(self, layout: Layout) -> None:
        who = self._who
        self.lay_card(layout, 1120, 660, self.greeting)
        self.lay_done(layout, self._finish)
        if isinstance(who, Person) and not who.is_guest:
            layout.add("head", Head(130, who.animal), 640, ANIMALS_Y, 2)
            layout.add("name", Label(name_of(who.player()), 34, width=400), 640, 296, 2)
        else:
            self.lay_animals(layout, who.animal, self._pick_animal)
        if isinstance(who, Person):
            if who.is_guest:
                self.lay_name(layout, who, (640, 296))
            self.lay_helps(layout, who, self._helps, 404)
        self._lay_people(layout)

    def _lay_people(self, layout: Layout) -> None:
        family = self.box.family
        guests = [g for g in family.guests[::-1] if g is self._who or g.name or g.id in self._beside]
        people = [p for p in (*family.members, *guests) if self._may_swap or p.id not in self._beside]
        cards: list[tuple[str, Text, str, Person | None]] = [
            (f"member/{person.id}", name_of(person.player()), f"animals/{person.animal}", person)
            for person in people[:MOST_SHOWN]
        ]
        cards.append(("guest", text("A guest"), "icons/plus", None))
        width = min(120, 1060 / len(cards) - 6)
        for (id, name, picture, person), x in zip(cards, spread(len(cards), 640, width + 6), strict=True):
            fill, edge = (theme.GOLD, theme.INK) if person is self._who else (theme.WHITE, None)
            look = group(
                Panel(width, 106, fill, 20, edge, shadow=True),
                (Art(picture, 54), 0, -20),
                (Label(name, 17, width=width - 10, height=40), 0, 30),
            )
            layout.offer(Press(layout.add(id, look, x, 534, 2), partial(self._pick, person), glow=False))

    def _pick(self, person: Person | None) -> None:
        self._who = person or self.box.family.new_guest([*self._beside, *self.box.party.ids])

    def _pick_animal(self, animal: str) -> None:
        if isinstance(self._who, Rival):
            self._who = replace(self._who, animal=animal)
        else:
            self.change(self._who, animal=animal)

    def _finish(self) -> None:
        self.back()
        self._done(self._who)
        self.box.scene.refresh()
