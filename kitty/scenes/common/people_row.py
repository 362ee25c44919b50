"""A row of people to pick from, and the card on which a newcomer says who she is."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from kitty.core.text import Text, text
from kitty.family.people import Family, Person
from kitty.scenes.box import Box
from kitty.scenes.common.dialog import Dialog
from kitty.tables.seats import name_of, still_face
from kitty.ui import theme
from kitty.ui.layout import Layout, Press, spread
from kitty.ui.lettering import Label
from kitty.ui.looks import Art, Look, Panel, group

MOST_SHOWN = 15
WIDTH, PICTURE = 1100, 54
QUESTION = text("Who is playing here?")


class Candidate(NamedTuple):
    id: str
    name: Text
    picture: Look
    pick: Callable[[], object]
    is_chosen: bool = False


def candidates(
    family: Family, here: Sequence[int], pick: Callable[[Person], object], chosen: int | None = None
) -> list[Candidate]:
    """The members, the guests who are `here` or have a name, and a new guest."""
    guests = [guest for guest in family.guests[::-1] if guest.name or guest.id in here]
    people = [
        Candidate(
            f"member/{p.id}",
            name_of(p.player()),
            still_face(p.player(), PICTURE),
            partial(pick, p),
            p.id == chosen,
        )
        for p in [*family.members, *guests][:MOST_SHOWN]
    ]
    return [
        *people,
        Candidate("guest", text("A guest"), Art("icons/plus", PICTURE), lambda: pick(family.new_guest(here))),
    ]


def lay_candidates(layout: Layout, row: Sequence[Candidate], y: float) -> None:
    width = min(124, WIDTH / len(row) - 6)
    for each, x in zip(row, spread(len(row), 640, width + 6), strict=True):
        fill, edge = (theme.GOLD, theme.INK) if each.is_chosen else (theme.WHITE, None)
        look = group(
            Panel(width, 106, fill, 20, edge, shadow=True),
            (each.picture, 0, -20),
            (Label(each.name, 17, width=width - 10, height=40), 0, 30),
        )
        layout.offer(Press(layout.add(each.id, look, x, y, 2), each.pick, glow=False, once=True))


class NewcomerScene(Dialog):
    greeting = QUESTION

    def __init__(self, box: Box, playing: Sequence[int], welcome: Callable[[Person], object]) -> None:
        super().__init__(box)
        self._playing, self._welcome = playing, welcome

    def compose(self, layout: Layout) -> None:
        self.lay_card(layout, 1160, 300, self.greeting)
        self.back_button(layout)
        row = candidates(self.box.family, [*self._playing, *self.box.party.ids], self._pick)
        lay_candidates(layout, [c for c in row if c.id not in [f"member/{id}" for id in self._playing]], 410)

    def _pick(self, person: Person) -> None:
        self._welcome(person)
        self.back()
