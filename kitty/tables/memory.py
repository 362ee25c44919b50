"""What the tables of the memory games share."""

from abc import abstractmethod
from collections.abc import Sequence

from kitty.core.cards import FACE_DOWN
from kitty.core.game import Event, Move, Seat, Sight
from kitty.core.text import text
from kitty.games.memory import Memory, State, gone
from kitty.tables import finale
from kitty.tables.feats import Feat, twice_running
from kitty.tables.moments import close_up, in_a_halo
from kitty.tables.table import Table
from kitty.ui import theme
from kitty.ui.layout import STAGE, Layout, Point
from kitty.ui.looks import Look
from kitty.ui.show import Show


class MemoryTable(Table[Memory, State]):
    feat = Feat(text("Find two in a row without a mistake."), twice_running("kept", "missed"))

    @abstractmethod
    def look(self, place: int, showing: str | None, is_kept: bool) -> Look: ...

    @abstractmethod
    def where(self, place: int) -> Point: ...

    @abstractmethod
    def trophy(self, seat: Seat, nth: int, index: int) -> Point:
        """Where one thing of a seat's nth set is kept."""

    @abstractmethod
    def likeness(self, faces: Sequence[str]) -> Look:
        """Of a set that has just been found, up to 300 each way."""

    def lay_things(self, layout: Layout, sight: Sight[State]) -> None:
        view, taken = sight.view, gone(sight.view)
        for place, showing in enumerate(view.faces):
            if place not in taken:
                look = self.look(place, None if showing == FACE_DOWN else showing, False)
                layout.add(
                    f"thing/{place}",
                    look,
                    *self.where(place),
                    theme.Z_PIECE,
                    flips=True,
                    loose=showing == FACE_DOWN,
                )
        for seat in self.game.seats:
            for nth, places in enumerate(places for finder, places in view.kept if finder == seat):
                for index, place in enumerate(places):
                    look = self.look(place, view.faces[place], True)
                    layout.add(
                        f"thing/{place}", look, *self.trophy(seat, nth, index), 2 * theme.Z_PIECE + nth
                    )
        for move in sight.moves:
            if move[0] == "turn":
                layout.press(f"thing/{move[1]}", move)

    def attempt(self, sight: Sight[State], id: str, point: Point | None) -> Move | None:
        return "turn", id

    def perform(self, show: Show, event: Event, before: State, after: State) -> None:
        match event.name:
            case "dealt":
                show.sound("shuffle")
                things = [f"thing/{place}" for place in range(len(after.faces))]
                show.settle(*things, origin=(STAGE.x, STAGE.height), gap=0.04, sound="deal")
            case "turned" | "ready":
                show.settle(*show.ids("thing/"), sound="flip")
            case "missed":
                show.wait(0.8)
                show.settle(*show.ids("thing/"), sound="flip")
            case "kept":
                show.sound("good")
                faces, (first, *_) = [after.faces[place] for place in event.args], event.args
                star = in_a_halo(self.likeness(faces), self.colour(event.seat))
                for place in event.args:
                    show.change(f"thing/{place}", wait=False, x=finale.CENTRE[0], y=finale.CENTRE[1])
                finale.rouse(show)
                show.sound("cheer", 0.6, 0.3)
                close_up(show, star, finale.CENTRE, show.final[f"thing/{first}"].at, 1.3)
                show.time -= theme.GLIDE
                show.settle(*show.ids("thing/"), seconds=0.45, sound="sweep")
