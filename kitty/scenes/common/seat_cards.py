"""A card for each seat, with its figurines and its switches."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from kitty.core.setup import HUMAN, Player
from kitty.core.skill import HARD, NAMES
from kitty.core.text import Text, plural, text
from kitty.family.chairs import GROWING, Rival
from kitty.family.people import Person
from kitty.family.seating import Seating
from kitty.scenes.box import Box
from kitty.scenes.common.seat_chooser import SeatScene
from kitty.tables.seats import HELP_SIGNS, colour_of, figure, name_of, portrait
from kitty.ui import theme
from kitty.ui.layout import Layout, Press, Spot, spread
from kitty.ui.lettering import Label
from kitty.ui.looks import Art, Look, Panel, Part, disc, group
from kitty.ui.widgets import lay_stepper, round_button

KIND_NAMES = {
    HUMAN: text("A person"),
    GROWING: text("A computer that grows with you"),
    "gentle": text("Gentle computer"),
    "easy": text("Easy computer"),
    "medium": text("Medium computer"),
    "hard": text("Hard computer"),
}
WATCHERS_WIDTH = 430


def watching_words(people: Sequence[Person]) -> list[Text]:
    return [text("{name} is watching this time.", name=name_of(person.player())) for person in people]


@dataclass(frozen=True)
class SeatCards:
    box: Box
    seating: Seating
    players: Sequence[Player]
    """As they will start."""
    helps: Sequence[str]
    most_steps: int = 0
    has_levels: bool = True
    roles: Sequence[str] = ()
    """A picture of what each seat plays."""

    def lay(self, layout: Layout, area: Spot) -> None:
        seating = self.seating
        count, top, shown = len(seating.chairs), area.y - area.height / 2, self.players
        label = plural("{n} player", "{n} players", sum(len(chair.who) for chair in seating.chairs))
        across = area.x - WATCHERS_WIDTH / 2 * bool(seating.watching)
        lay_stepper(
            layout,
            "players",
            label,
            across,
            top + 30,
            seating.resize,
            count > seating.sizes[0],
            count < seating.sizes[-1],
        )
        self._lay_watchers(layout, Spot(area.x + 200, top + 28, WATCHERS_WIDTH, 64))
        width = min(300 if any(player.mate for player in shown) else 220, area.width / count - 8)
        height = min(area.height - 150, width * 1.4 + 90)
        for seat, x in enumerate(spread(count, area.x, width + 8)):
            card = Spot(x, top + 80 + (area.height - 150) / 2, width, height)
            self._lay_people(layout, seat, card)
            self._lay_switches(layout, seat, card)
            if self.most_steps and shown[seat].is_human:
                self._lay_head_start(layout, seat, card.x - card.width / 2 + 20, card.y + 4)
            if self.roles:
                role = group(disc(72, theme.WHITE, colour_of(shown[seat])), Art(self.roles[seat], 58))
                layout.add(f"role/{seat}", role, x + (width / 2 + 20) * (1 if seat else -1), card.y, 3)
            name, look = _kind_button(shown[seat], width, self.has_levels)
            layout.add(f"kind/{seat}", look, x, card.y + height / 2 + 36)
            layout.offer(
                Press(
                    f"kind/{seat}", partial(seating.next_kind, seat, self.has_levels), glow=False, name=name
                )
            )

    def _lay_watchers(self, layout: Layout, bench: Spot) -> None:
        """Whoever is at the table and has no seat. A touch gives her one."""
        if not (watching := self.seating.watching):
            return
        words = Label(text("Watching"), 20, theme.SOFT_INK, 104, 56)
        layout.add(
            "watching",
            group(Panel(bench.width, bench.height, theme.SAND, 32), (words, 66 - bench.width / 2, 0)),
            *bench.at,
        )
        places = spread(len(watching), bench.x + 56, 60, bench.width - 180)
        for person, said, x in zip(watching, watching_words(watching), places, strict=True):
            id = layout.add(
                f"watching/{person.id}", portrait(person.player(), -person.id - 2, 54), x, bench.y, 2
            )
            layout.offer(
                Press(id, partial(self.seating.give_a_seat, person), glow=False, name=said, once=True)
            )

    def _lay_people(self, layout: Layout, seat: int, card: Spot) -> None:
        player = self.players[seat]
        width = card.width / len(player.people)
        layout.add(
            f"card/{seat}",
            Panel(card.width, card.height, theme.CREAM, 24, colour_of(player), 5, shadow=True),
            *card.at,
        )
        places = spread(len(player.people), card.x, width - 6)
        for place, (person, x) in enumerate(zip(player.people, places, strict=True)):
            name = Label(name_of(person), 24 if width > 150 else 18, width=width - 16, height=46)
            body = figure(
                replace(person, colour=player.colour), seat, min(width - 16, (card.height - 64) / 1.4)
            )
            look = group(Panel(width - 6, card.height, None), (name, 0, card.height / 2 - 29), (body, 0, -22))
            id = layout.add(f"seat/{seat}" + "/mate" * place, look, x, card.y, 1)
            layout.offer(Press(id, partial(self._ask_who, seat, place), glow=False))
        helps = [help for help in self.helps if player.has(help)]
        for help, y in zip(helps, spread(len(helps), card.y - 4, 30, card.height - 130), strict=True):
            sign = group(disc(30, theme.GOLD), Art(f"icons/{HELP_SIGNS[help][0]}", 20))
            layout.add(f"help/{seat}/{help}", sign, card.x + card.width / 2 - 18, y, 2)

    def _ask_who(self, seat: int, place: int) -> None:
        seating, chair = self.seating, self.seating.chairs[seat]
        who: Person | Rival = chair.rival or self.box.family.present(chair.people)[place]
        self.box.push(
            SeatScene(self.box, who, self.helps, partial(seating.choose, seat, place), seating.party.ids)
        )

    def _lay_switches(self, layout: Layout, seat: int, card: Spot) -> None:
        seating, player = self.seating, self.players[seat]
        left, right, top = (
            card.x - card.width / 2 + 20,
            card.x + card.width / 2 - 20,
            card.y - card.height / 2 + 14,
        )
        if len(seating.chairs) > 1:
            fill, start = theme.WHITE if seat else theme.GOLD, partial(seating.let_start, seat)
            round_button(
                layout,
                f"first/{seat}",
                "flag",
                text("Goes first"),
                left,
                top,
                start,
                size=44,
                fill=fill,
                dim=seat > 0,
            )
        if seating.takes_teams and player.is_human:
            icon, name = ("person", text("Play alone")) if player.mate else ("team", text("Play as a team"))
            toggle = partial(seating.toggle_mate, seat)
            round_button(layout, f"mate/{seat}", icon, name, right, top, toggle, size=44, fill=theme.WHITE)

    def _lay_head_start(self, layout: Layout, seat: int, x: float, y: float) -> None:
        steps, most = self.players[seat].head_start, self.most_steps
        prints = (
            (Art("paw-print", 24, theme.BERRY if step < steps else theme.GREY), 0, -down)
            for step, down in enumerate(spread(most, 0, 26))
        )
        id = layout.add(
            f"steps/{seat}",
            group(Panel(44, 92, theme.GOLD if steps else theme.WHITE, 22, shadow=True), *prints),
            x,
            y,
            3,
        )
        more = partial(self.seating.set_head_start, seat, (steps + 1) % (most + 1))
        layout.offer(Press(id, more, glow=False, name=text("A head start")))
        if steps:
            none = partial(self.seating.set_head_start, seat, 0)
            round_button(
                layout,
                f"no-steps/{seat}",
                "cross",
                text("No head start"),
                x,
                y + 68,
                none,
                size=44,
                fill=theme.WHITE,
            )


def _kind_button(player: Player, width: float, has_levels: bool) -> tuple[Text, Look]:
    if player.is_human:
        return KIND_NAMES[HUMAN], group(
            Panel(width, 56, theme.WHITE, 28, shadow=True), Art("icons/person", 38)
        )
    pill, computer = Panel(width, 56, theme.INK, 28, shadow=True), Art("icons/computer", 36, theme.WHITE)
    if not has_levels or player.kind not in NAMES:
        return text("The computer"), group(pill, computer)
    step = min(32, (width - 50) / 3)
    if player.skill is not None:
        # A plant on a bar, which is as full as the rival is strong just now.
        full = 8 + (2 * step - 12) * player.skill / HARD
        signs: list[Part] = [
            (Art("icons/sprout", step, theme.GRASS), 0.5 * step, 0),
            (Panel(2 * step - 4, 14, theme.SOFT_INK, 7), 2 * step, 0),
            (Panel(full, 14, theme.GRASS, 7), step + 2 + full / 2, 0),
        ]
        used = 3
    else:
        stars = NAMES.index(player.kind)
        signs = [(Art("icons/star", step, theme.GOLD), step * (star + 0.5), 0) for star in range(stars)]
        signs, used = signs or [(Art("icons/heart", step, theme.PINK), step / 2, 0)], max(1, stars)
    start = -used * step / 2
    return KIND_NAMES[player.kind if player.skill is None else GROWING], group(
        pill, (computer, start, 0), *((look, start + 20 + x, y) for look, x, y in signs)
    )
