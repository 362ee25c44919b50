"""A card for each seat: who is in it, and in a few words how they play. A touch opens the seat's own card."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from kitty.core.skill import RUNGS
from kitty.core.text import Text, plural, text
from kitty.family.chairs import ON_THE_LADDER
from kitty.scenes.box import Box
from kitty.scenes.common.seat_dialog import SeatScene
from kitty.scenes.common.seats import LEVEL_NAMES, Seats, watching_words
from kitty.tables.seats import colour_of, figure, name_of, portrait
from kitty.ui import theme
from kitty.ui.layout import Layout, Press, Spot, spread
from kitty.ui.lettering import Label
from kitty.ui.looks import Art, Panel, disc, group
from kitty.ui.widgets import lay_stepper

BENCH_WIDTH, TOP_ROW, NOTES = 430, 76, 72


def lay_seats(layout: Layout, box: Box, current: Callable[[], Seats], area: Spot) -> None:
    seats = current()
    seating, top = seats.seating, area.y - area.height / 2
    count = len(seating.chairs)
    label = plural("{n} player", "{n} players", sum(len(chair.who) for chair in seating.chairs))
    across = area.x - (BENCH_WIDTH / 2 + 10) * bool(seating.watching)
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
    _lay_bench(layout, seats, Spot(area.x + 210, top + 30, BENCH_WIDTH, 64))
    width = min(320 if any(player.mate for player in seats.players) else 240, area.width / count - 10)
    for seat, x in enumerate(spread(count, area.x, width + 10)):
        card, player = Spot(x, area.y + TOP_ROW / 2, width, area.height - TOP_ROW), seats.players[seat]
        layout.add(
            f"card/{seat}", Panel(*card.size, theme.CREAM, 24, colour_of(player), 5, shadow=True), *card.at
        )
        half = width / len(player.people)
        for place, (person, middle) in enumerate(
            zip(player.people, spread(len(player.people), x, half - 6), strict=True)
        ):
            tall = card.height - NOTES - 56
            body = figure(replace(person, colour=player.colour), seat, min(half - 16, tall / 1.4 - 8))
            name = Label(name_of(person), 26 if half > 150 else 19, width=half - 16, height=46)
            look = group(
                Panel(half - 6, card.height, None),
                (body, 0, -NOTES / 2 - 22),
                (name, 0, card.height / 2 - NOTES - 26),
            )
            id = layout.add(f"seat/{seat}" + "/mate" * place, look, middle, card.y, 1)
            who = seating.chairs[seat].who[place]
            layout.offer(Press(id, lambda who=who: box.push(SeatScene(box, current, who)), glow=False))  # type: ignore[misc]
        notes = list(_notes(seats, seat))
        for line, (words, y) in enumerate(
            zip(notes, spread(len(notes), card.y + card.height / 2 - NOTES / 2 - 8, 30), strict=True)
        ):
            layout.add(f"note/{seat}/{line}", Label(words, 19, theme.SOFT_INK, width - 20, 30), x, y, 2)
        if seats.roles:
            role = group(disc(72, theme.WHITE, colour_of(player)), Art(seats.roles[seat], 58))
            layout.add(f"role/{seat}", role, x + (width / 2 + 20) * (1 if seat else -1), card.y, 3)


def _notes(seats: Seats, seat: int) -> Iterator[Text]:
    rival, steps = seats.seating.chairs[seat].rival, seats.players[seat].head_start
    if rival:
        yield text("The computer")
        if rival.level == ON_THE_LADDER:
            yield text("Rung {n} of {all}", n=list(RUNGS).index(rival.animal) + 1, all=len(RUNGS))
        elif seats.has_levels and rival.level in LEVEL_NAMES:
            yield LEVEL_NAMES[rival.level]
        return
    if seat == 0 and len(seats.players) > 1:
        yield text("Goes first")
    if steps:
        yield plural("{n} step ahead", "{n} steps ahead", steps)


def _lay_bench(layout: Layout, seats: Seats, bench: Spot) -> None:
    """Whoever is at the table and has no seat. A touch gives her one."""
    if not (watching := seats.seating.watching):
        return
    words = Label(text("Watching"), 20, theme.SOFT_INK, 104, 56)
    layout.add(
        "watching", group(Panel(*bench.size, theme.SAND, 32), (words, 66 - bench.width / 2, 0)), *bench.at
    )
    places = spread(len(watching), bench.x + 56, 60, bench.width - 180)
    for person, said, x in zip(watching, watching_words(watching), places, strict=True):
        id = layout.add(f"watching/{person.id}", portrait(person.player(), -person.id - 2, 54), x, bench.y, 2)
        layout.offer(Press(id, partial(seats.seating.give_a_seat, person), glow=False, name=said, once=True))
