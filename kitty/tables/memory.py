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
from kitty.ui.layout import STAGE, Layout, Point, Press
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
        turns = [move for move in sight.moves if move[0] == "turn"]
        is_little = bool(turns) and sight.seat in self.little
        lit = self._reminded(layout, sight) if is_little else [move[1] for move in turns]
        for move in turns:
            layout.offer(Press(f"thing/{move[1]}", move, glow=move[1] in lit))

    def _reminded(self, layout: Layout, sight: Sight[State]) -> list[int]:
        """Where a little one has already seen what she is looking for, once she has hesitated or just missed."""
        seen: dict[int, str] = {}
        has_missed = False
        for event in sight.events:
            seen |= dict(enumerate(event.args)) if event.name == "dealt" else {}
            seen |= dict([event.args]) if event.name == "turned" else {}
            if event.name in ("missed", "kept") and event.seat == sight.seat:
                has_missed = event.name == "missed" and self.game.starts_face_up
        view = sight.view
        if not view.up or (not has_missed and self.keeps_back(layout, sight.seat)):
            return []
        return [place for place, face in seen.items() if face[0] == view.faces[view.up[0]][0]]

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
