"""The ceremony that ends a games evening: the places are called from the last to the first."""

from kitty.core.text import Text, plural, text
from kitty.family.chairs import players_of
from kitty.family.evening import Evening
from kitty.scenes.box import Box
from kitty.scenes.common.dialog import Dialog
from kitty.tables.cast.puppets import kitty
from kitty.tables.seats import colour_of, figure, name_of
from kitty.ui import theme
from kitty.ui.bends import sway
from kitty.ui.layout import Layout, spread
from kitty.ui.lettering import Label, number
from kitty.ui.looks import Art, Drawing, Panel, group
from kitty.ui.moods import KITTY, Mood
from kitty.ui.particles import burst, confetti
from kitty.ui.show import Show
from kitty.ui.widgets import button

HEIGHTS = (190, 136, 92, 60)
FLOOR, DRUM_ROLL, APPLAUSE = 550, 1.8, 1.2
BEAM = Drawing('<path d="M110 0H150L260 400H0Z" fill="#FFD05B" fill-opacity=".3"/>', 260, 400)


class PodiumScene(Dialog):
    greeting = text("And now, the podium!")

    def __init__(self, box: Box, evening: Evening) -> None:
        super().__init__(box)
        self._players, self._cups = (
            players_of(box.family, evening.entrants),
            list(map(evening.cups, evening.who)),
        )
        ranked = sorted(range(len(self._players)), key=lambda seat: -self._cups[seat])
        levels = sorted(set(self._cups), reverse=True)
        self._places = {seat: levels.index(self._cups[seat]) for seat in ranked[1::2][::-1] + ranked[::2]}
        self._called = len(levels)
        """The best place that has been called so far."""
        self._has_drummed = False
        self._is_happy = any(self._players[seat].is_human for seat in self._at(0))

    def _at(self, place: int) -> list[int]:
        return [seat for seat, own in self._places.items() if own == place]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._called and not self.is_moving and not self.box.voice.is_speaking:
            if self._called == 1 and not self._has_drummed:
                self._has_drummed = True
                self.box.voice.say(text("And the winner is…"))
                self.sound("drum")
                self.refresh(lambda show: show.wait(DRUM_ROLL))
            else:
                self._called -= 1
                self.refresh(self._call)

    def _call(self, show: Show) -> None:
        seats = self._at(self._called)
        words: list[Text] = [name_of(self._players[seat]) for seat in seats]
        cups = self._cups[seats[0]]
        self.box.voice.say(*words, plural("{n} cup!", "{n} cups!", cups) if cups else text("Well played!"))
        for seat in seats:
            stand = show.final[f"figure/{seat}"]
            show.change(stand.id, 0.6, arc=110, x=stand.x, y=stand.y, wait=False)
            if self._players[seat].is_human:
                show.stir(burst(stand.at, colour_of(self._players[seat]), 130), 0.6)
        show.wait(0.6)
        show.sound("good" if self._called or not self._is_happy else "cheer")
        show.settle(*(id for id in show.final if id.startswith(("cups/", "crown/"))), wait=False)
        if not self._called and self._is_happy:
            show.stir(confetti(self.layout.window))
        show.wait(APPLAUSE)

    def compose(self, layout: Layout) -> None:
        is_over = not self._called
        self.lay_card(layout, 1220, 680, text("Well done, everyone!") if is_over else self.greeting)
        layout.add("cat", kitty(140), 116, FLOOR - 80, 2)
        layout.moods[KITTY] = Mood.CHEERING if is_over and self._is_happy else Mood.CALM
        width = min(200, 1020 / len(self._places))
        waiting = sorted(self._places)
        for (seat, place), x in zip(self._places.items(), spread(len(self._places), 700, width), strict=True):
            player, height, is_called = (
                self._players[seat],
                HEIGHTS[min(place, len(HEIGHTS) - 1)],
                place >= self._called,
            )
            step = Panel(width - 6, height, colour_of(self._players[seat]) if is_called else theme.SAND, 14)
            layout.add(
                f"step/{seat}", group(step, number(place + 1, 48, theme.WHITE)), x, FLOOR - height / 2, 2
            )
            if not place and self._has_drummed:
                layout.add(f"beam/{seat}", BEAM, x, FLOOR - 230, 1.5)
            size = min(116, width - 6)
            top = FLOOR - height - size * 0.64
            if not is_called:
                layout.add(
                    f"figure/{seat}", figure(player, seat, 84), spread(len(waiting), 700, 96)[seat], 628, 3
                )
                continue
            layout.add(f"figure/{seat}", figure(player, seat, size), x, top, 3)
            layout.moods[seat] = Mood.CHEERING if not place and player.is_human else Mood.GLAD
            layout.add(
                f"name/{seat}", Label(name_of(player), 22, width=width - 8, height=34), x, FLOOR + 20, 2
            )
            cups = group(Art("prizes/cup", 46), (number(self._cups[seat], 26), 34, 0))
            layout.add(f"cups/{seat}", cups, x - 12, top - size * 0.7 - 30 - 44 * (not place), 2)
            if not place:
                layout.add(
                    f"crown/{seat}",
                    Art("icons/crown", 60, theme.GLOW),
                    x,
                    top - size * 0.76,
                    4,
                    loop=sway(5, 2),
                )
        if is_over:
            night, icon = (text("Good night!"), "moon") if self.box.is_bedtime else (text("Home"), "home")
            button(
                layout,
                "done",
                night,
                700,
                646,
                self._leave,
                icon=icon,
                width=340,
                height=72,
                fill=theme.GREEN,
                glow=True,
            )
        else:
            self.back_button(layout)

    def _leave(self) -> None:
        self.box.storage.close_evening()
        self.box.go_home()
