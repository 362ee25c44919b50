"""All that can be said about one seat, in words."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from kitty.core.setup import Player
from kitty.core.skill import LADDER, NAMES
from kitty.core.text import Text, plural, text
from kitty.family.chairs import GROWING, ON_THE_LADDER, Rival, Who
from kitty.family.party import Party
from kitty.family.people import Person
from kitty.players.analysis import is_of_pure_skill
from kitty.scenes.box import Box
from kitty.scenes.common.people_row import PICTURE, QUESTION, Candidate, candidates, lay_candidates
from kitty.scenes.common.person_card import PersonCard
from kitty.scenes.common.seats import LEVEL_NAMES, STYLE_NAMES, Seats
from kitty.tables.cast.friends import FRIENDS
from kitty.tables.cast.puppets import Head
from kitty.tables.plan import Plan
from kitty.tables.seats import name_of, portrait, still_face
from kitty.ui import theme
from kitty.ui.layout import Layout, Press, Spot, spread
from kitty.ui.lettering import Label
from kitty.ui.looks import Art, Panel, group
from kitty.ui.widgets import button, lay_choice

LOOKS_Y, CHOICE_ROW, HELPS_Y, ORDER_Y = 290, Spot(640, 372, 1040, 52), 470, 570
LADDER_PLAN = Plan("screens/ladder")


def _friend(animal: str) -> Player:
    return Player("easy", animal)


class SeatScene(PersonCard):
    """A member's name and animal are changed on her own card, and not here."""

    greeting = QUESTION

    def __init__(self, box: Box, seats: Callable[[], Seats], who: Who) -> None:
        """`seats` gives them as they are now. The card follows `who` if she changes places."""
        super().__init__(box)
        self._seats, self._seating, self._who = seats, seats().seating, who
        self._last_place = 0, 0

    @property
    def _place(self) -> tuple[int, int]:
        """A friend whom nobody has asked for may have given way to another."""
        chairs = self._seating.chairs
        found = ((seat, c.who.index(self._who)) for seat, c in enumerate(chairs) if self._who in c.who)
        self._last_place = next(found, self._last_place)
        return self._last_place

    def compose(self, layout: Layout) -> None:
        seats, (seat, place), family = self._seats(), self._place, self.box.family
        chair = self._seating.chairs[seat]
        self.lay_card(layout, 1180, 690, self.greeting)
        self.lay_done(layout, self.back)
        person = family.person(chair.people[place]) if chair.people else None
        row = candidates(family, self._seating.party.ids, self._seat, person.id if person else None)
        if len(chair.people) < 2:
            rival = chair.rival or self._seating.rival_for(seat)
            face = still_face(_friend(rival.animal), PICTURE)
            row.append(
                Candidate("computer", text("The computer"), face, partial(self._seat, rival), not person)
            )
        lay_candidates(layout, row, 172)
        if chair.rival and chair.rival.level == ON_THE_LADDER:
            self._lay_ladder(layout, seats, chair.rival)
        elif chair.rival:
            self._lay_rival(layout, seats, chair.rival)
        elif person:
            self._lay_person(layout, seats, person)
        self._lay_order(layout)

    def _lay_ladder(self, layout: Layout, seats: Seats, rival: Rival) -> None:
        climber = self.box.family.album_of(Party.of(self.box.family, self._seating.seated).ids[0])
        LADDER_PLAN.lay(layout, "about", words=text("Beat a friend without help, and its medal is yours."))
        for place, (animal, _, style) in enumerate(LADDER):
            friend = _friend(animal)
            slots: dict[str, Any] = {
                "face": partial(Head, who=friend),
                "name": name_of(friend),
                "place": place + 1,
            }
            if is_of_pure_skill(seats.game_id):
                slots["style"] = STYLE_NAMES[style]
            if animal in climber.medals.get(seats.game_id, ()):
                slots["medal"] = partial(Art, "prizes/medal")
            look = LADDER_PLAN.look("rung", theme.GOLD if animal == rival.animal else theme.WHITE, **slots)
            id = LADDER_PLAN.put(layout, "rung", look, f"animal/{animal}", LADDER_PLAN.cell("rung", place).at)
            layout.offer(Press(id, partial(self._invite, animal), glow=False))

    def _lay_rival(self, layout: Layout, seats: Seats, rival: Rival) -> None:
        shown = seats.players[self._place[0]].animal
        for animal, x in zip(FRIENDS, spread(len(FRIENDS), 640, 122), strict=True):
            friend = _friend(animal)
            fill, edge = (theme.GOLD, theme.INK) if animal == shown else (theme.WHITE, None)
            look = group(
                Panel(112, 124, fill, 24, edge, shadow=True),
                (Head(80, friend), 0, -16),
                (Label(name_of(friend), 20, width=104, height=28), 0, 42),
            )
            id = layout.add(f"animal/{animal}", look, x, LOOKS_Y + 14, 2)
            layout.offer(Press(id, partial(self._invite, animal), glow=False))
        if seats.has_levels:
            levels = [*[GROWING] * self._seating.party.has_a_member, *NAMES]
            choices: dict[Any, Text | str] = {level: LEVEL_NAMES[level] for level in levels}
            lay_choice(
                layout,
                "level",
                text("Its level"),
                choices,
                rival.level,
                CHOICE_ROW._replace(y=420),
                self._set_level,
            )

    def _lay_person(self, layout: Layout, seats: Seats, person: Person) -> None:
        seat = self._place[0]
        if person.is_guest:
            self.lay_name(layout, person, (270, LOOKS_Y), 340)
            self.lay_animals(
                layout,
                person.animal,
                lambda animal: self.change(person, animal=animal),
                Spot(830, LOOKS_Y, 690, 78),
            )
        else:
            layout.add(
                "face", portrait(seats.players[seat].people[self._place[1]], seat, 100), 640, LOOKS_Y - 4, 2
            )
        if seats.most_steps:
            steps: dict[Any, Text | str] = {0: text("None")}
            steps |= {n: plural("{n} step", "{n} steps", n) for n in range(1, seats.most_steps + 1)}
            choose = partial(self._seating.set_head_start, seat)
            lay_choice(
                layout,
                "steps",
                text("A head start"),
                steps,
                seats.players[seat].head_start,
                CHOICE_ROW,
                choose,
            )
        self.lay_helps(layout, person, seats.helps, HELPS_Y)

    def _lay_order(self, layout: Layout) -> None:
        seating, seat = self._seating, self._place[0]
        people = seating.chairs[seat].people
        buttons: list[tuple[str, Text, Callable[[], object]]] = []
        if seat:
            buttons.append(("first", text("Go first"), partial(seating.let_start, seat)))
        if seating.takes_teams and people:
            buttons.append(
                ("mate", text("Play alone") if people[1:] else text("Play as a team"), self._toggle_mate)
            )
        for (id, words, action), x in zip(buttons, spread(len(buttons), 640, 330), strict=True):
            button(layout, id, words, x, ORDER_Y, action, width=316, height=54, fill=theme.WHITE)

    def _seat(self, who: Person | Rival) -> None:
        self._seating.choose(*self._place, who)
        self._who = who.id if isinstance(who, Person) else who.animal

    def _change_the_rival(self, **changes: Any) -> None:
        rival = self._seating.chairs[self._place[0]].rival
        assert rival is not None
        self._seat(replace(rival, **changes))

    def _invite(self, animal: str) -> None:
        rival = self._seating.chairs[self._place[0]].rival
        is_itself = rival is not None and rival.level == ON_THE_LADDER
        others = [
            player.animal
            for seat, each in enumerate(self._seats().players)
            if seat != self._place[0]
            for player in each.people
            if not (is_itself and player.is_human)
        ]
        if animal in others:
            self.tell(text("That animal is playing already."))
        else:
            self._change_the_rival(animal=animal, is_invited=True)

    def _set_level(self, level: str) -> None:
        self._change_the_rival(level=level)

    def _toggle_mate(self) -> None:
        seat = self._place[0]
        self._who = self._seating.chairs[seat].people[0]
        self._seating.toggle_mate(seat)
