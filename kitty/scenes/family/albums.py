"""The family: a card for each member, which opens their album."""

from functools import partial

from kitty.core.text import text
from kitty.family.people import FAMILY_LIMIT, Person
from kitty.games.catalogue import GAMES
from kitty.scenes.box import BoxScene
from kitty.scenes.common.tiles import corner_sign
from kitty.scenes.family.book import BookScene
from kitty.scenes.family.person import MemberScene
from kitty.scenes.family.stickers import AlbumScene
from kitty.scenes.family.welcome import WelcomeScene
from kitty.tables.cast.puppets import Head
from kitty.tables.seats import colour_of, name_of
from kitty.ui import theme
from kitty.ui.layout import Layout, Press, spread
from kitty.ui.lettering import Label, number
from kitty.ui.looks import Art, Panel, disc, group
from kitty.ui.widgets import button, round_button

REMOVED_SHOWN = 4


class FamilyScene(BoxScene):
    greeting = text("The family and its stickers")

    def compose(self, layout: Layout) -> None:
        box, family = self.box, self.box.family
        self.heading(layout, self.greeting)
        button(
            layout,
            "book",
            text("The family's book"),
            1070,
            662,
            lambda: box.push(BookScene(box)),
            width=380,
            fill=theme.GOLD,
        )
        cards: list[Person | None] = [*family.members, None]
        rows = [row for row in (cards[:7], cards[7:]) if row]
        for row, y in zip(rows, spread(len(rows), 350, 256), strict=True):
            for member, x in zip(row, spread(len(row), 640, 178), strict=True):
                self._lay_card(layout, member, x, y)
        if len(family.members) < FAMILY_LIMIT:
            self._lay_removed(layout)
            button(
                layout,
                "add",
                text("Add someone"),
                640,
                662,
                lambda: box.push(WelcomeScene(box)),
                icon="plus",
                width=380,
                height=72,
                fill=theme.GREEN,
                glow=not box.family.members,
            )

    def _lay_card(self, layout: Layout, member: Person | None, x: float, y: float) -> None:
        box = self.box
        name = name_of(member.player()) if member else text("Guests")
        album = member.album if member else box.family.guest_album
        look = group(
            Panel(166, 240, theme.CREAM, 26, colour_of(member.player()) if member else None, 5, shadow=True),
            (Head(116, member.player()) if member else Art("icons/team", 100, theme.SOFT_INK), 0, -48),
            (Label(name, 24, width=150, height=52), 0, 40),
            (Art("garden/sign", 36), -22, 90),
            (number(sum(album.total(entry.id).played > 0 for entry in GAMES.values())), 22, 90),
        )
        id = f"member/{member.id if member else 'guests'}"
        layout.offer(Press(layout.add(id, look, x, y), lambda: box.push(AlbumScene(box, member)), glow=False))
        if member:
            round_button(
                layout,
                f"edit/{member.id}",
                "pencil",
                text("Change"),
                x + 62,
                y - 100,
                lambda: box.push(MemberScene(box, member)),
                size=48,
                fill=theme.GOLD,
            )

    def _lay_removed(self, layout: Layout) -> None:
        """The latest few. Bringing one back makes room for an earlier one."""
        for place, person in enumerate(self.box.family.removed[::-1][:REMOVED_SHOWN]):
            look = group(
                disc(76, theme.WHITE, shadow=True),
                Head(62, person.animal),
                (corner_sign("undo", theme.BERRY, 34), 26, 24),
            )
            id = layout.add(f"undo/{person.id}", look, 70 + 86 * place, 662)
            name = text("Bring {name} back", name=name_of(person.player()))
            layout.offer(Press(id, partial(self._bring_back, person), glow=False, name=name, once=True))

    def _bring_back(self, person: Person) -> None:
        self.box.family.bring_back(person)
        self.box.storage.keep_family()
