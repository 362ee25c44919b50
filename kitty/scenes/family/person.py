"""The cards that say who sits in a seat, and who is in the family."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from kitty.core.setup import ANIMALS, HELPS, Player
from kitty.core.text import plural, text
from kitty.family.members import Member
from kitty.scenes.box import Box
from kitty.scenes.common.confirm import Answer, ConfirmScene
from kitty.scenes.common.dialog import Dialog
from kitty.scenes.common.gate import GateScene
from kitty.scenes.common.typing_in import TypingScene
from kitty.tables.cast.puppets import Head
from kitty.tables.seats import ANIMAL_NAMES, HELP_SIGNS, name_of
from kitty.ui import theme
from kitty.ui.layout import Layout, Press, spread
from kitty.ui.lettering import Label
from kitty.ui.looks import Art, Panel, disc, group
from kitty.ui.widgets import button, lay_stepper, round_button

AGES = (*range(3, 18), 18)


class PlayerCard(Dialog):
    """A name, an animal and helps."""

    def __init__(self, box: Box, player: Player, helps: Sequence[str]) -> None:
        super().__init__(box)
        self.player, self._helps = player, helps

    def change(self, player: Player) -> None:
        """A member of the family keeps the change for every game."""
        self.player = player
        if member := self.box.family.member(player.member):
            member.name, member.animal, member.helps = player.name, player.animal, player.helps
            self.box.cupboard.keep_family()

    def pick_animal(self, animal: str) -> None:
        self.change(replace(self.player, animal=animal))

    def lay_player(self, layout: Layout, name_x: float, may_rename: bool = True) -> None:
        player, box = self.player, self.box
        button(
            layout,
            "done",
            text("Done"),
            640,
            634,
            self.back,
            icon="check",
            fill=theme.GREEN,
            height=72,
            glow=True,
        )
        for animal, x in zip(ANIMALS, spread(len(ANIMALS), 640, 124), strict=True):
            chosen = animal == player.animal
            look = group(
                disc(112, theme.GOLD if chosen else theme.WHITE, theme.INK if chosen else None, shadow=True),
                Head(92, animal),
            )
            layout.add(f"animal/{animal}", look, x, 196, 2)
            layout.offer(
                Press(
                    f"animal/{animal}",
                    partial(self.pick_animal, animal),
                    glow=False,
                    name=ANIMAL_NAMES[animal],
                )
            )
        typing = TypingScene(
            box, text("What is your name?"), player.name, lambda name: self.change(replace(player, name=name))
        )
        if may_rename:
            button(
                layout,
                "name",
                name_of(player),
                name_x,
                300,
                lambda: box.push(typing),
                icon="pencil",
                width=400,
                fill=theme.WHITE,
            )
        else:
            layout.add("name", Label(name_of(player), 34, width=400), name_x, 300, 2)
        helps = self._helps if player.is_human else ()
        rows = [row for row in (helps[:3], helps[3:]) if row]
        places = [
            (x, y)
            for row, y in zip(rows, spread(len(rows), 408, 62), strict=True)
            for x in spread(len(row), 640, 330)
        ]
        for help, (x, y) in zip(helps, places, strict=True):
            icon, label = HELP_SIGNS[help]
            is_on = help in player.helps
            toggled = replace(player, helps=tuple(h for h in HELPS if (h in player.helps) != (h == help)))
            button(
                layout,
                f"help/{help}",
                label,
                x,
                y,
                partial(self.change, toggled),
                icon=icon,
                width=316,
                height=54,
                fill=theme.GOLD if is_on else theme.WHITE,
            )
            if is_on:
                layout.add(
                    f"on/{help}",
                    group(disc(30, theme.GREEN), Art("icons/check", 20, theme.WHITE)),
                    x + 144,
                    y - 18,
                    151,
                )


class SeatScene(PlayerCard):
    """Choosing who sits here changes nobody in the family, apart from their helps."""

    greeting = text("Who is playing here?")

    def __init__(
        self, box: Box, player: Player, helps: Sequence[str], done: Callable[[Player], object]
    ) -> None:
        super().__init__(box, player, helps)
        self._done = done

    def pick_animal(self, animal: str) -> None:
        """Whoever has it in the family, or else a guest."""
        owner = next((member for member in self.box.family.members if member.animal == animal), None)
        guest = replace(self.player, animal=animal) if self.player.member is None else Player(animal=animal)
        self.player = owner.player() if owner and self.player.is_human else guest

    def compose(self, layout: Layout) -> None:
        self.lay_card(layout, 1120, 660, self.greeting)
        self.lay_player(layout, 640, may_rename=self.player.member is None)
        choices = [(m.player(), name_of(m.player()), f"animals/{m.animal}") for m in self.box.family.members]
        if choices:
            choices.append((Player(animal=self.player.animal), text("A guest"), "icons/person"))
        width = min(120, 1060 / max(1, len(choices)) - 6)
        for (player, name, picture), x in zip(choices, spread(len(choices), 640, width + 6), strict=True):
            chosen = self.player.is_human and player.member == self.player.member
            card = Panel(
                width,
                106,
                theme.GOLD if chosen else theme.WHITE,
                20,
                theme.INK if chosen else None,
                shadow=True,
            )
            look = group(
                card, (Art(picture, 54), 0, -20), (Label(name, 17, width=width - 10, height=40), 0, 30)
            )
            id = layout.add(f"member/{player.member}", look, x, 534, 2)
            layout.offer(Press(id, partial(setattr, self, "player", player), glow=False))

    def back(self) -> None:
        super().back()
        self._done(self.player)
        self.box.scene.refresh()


class MemberScene(PlayerCard):
    greeting = text("Who are you?")

    def __init__(self, box: Box, member: Member) -> None:
        super().__init__(box, member.player(), HELPS)
        self._member = member

    def compose(self, layout: Layout) -> None:
        self.lay_card(layout, 1120, 660, self.greeting)
        self.lay_player(layout, 420)
        age = self._member.age
        label = text("A grown-up") if age >= AGES[-1] else plural("{n} year old", "{n} years old", age)
        lay_stepper(layout, "age", label, 880, 300, self._grow, age > AGES[0], age < AGES[-1])
        note = Label(text("Helps make a game fair between big and small."), 24, theme.SOFT_INK, 900)
        layout.add("note", note, 640, 520, 2)
        round_button(
            layout,
            "delete",
            "trash",
            text("Remove from the family"),
            1130,
            634,
            lambda: self.box.push(GateScene(self.box, self._ask_to_delete)),
            fill=theme.WHITE,
        )

    def _grow(self, years: int) -> None:
        self._member.age += years
        self.box.cupboard.keep_family()

    def _ask_to_delete(self) -> None:
        animal = f"animals/{self._member.animal}"
        keep, lose = (
            Answer(text("No, stay!"), animal, "heart"),
            Answer(text("Yes, remove"), "icons/trash", "cross"),
        )
        question = text("Remove {name} from the family, with all the stickers?", name=name_of(self.player))
        self.box.push(ConfirmScene(self.box, question, keep, lose, self._delete))

    def _delete(self) -> None:
        self.box.family.remove(self._member)
        self.box.cupboard.keep_family()
        self.back()
