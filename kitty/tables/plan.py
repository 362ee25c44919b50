"""A plan: an SVG file that says where a table's things go, and how the fixed ones look. `docs/art.md` has the marks."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cache
from xml.etree.ElementTree import Element

from kitty.core.text import Text
from kitty.tables.marks import box_of, descendants, parsed
from kitty.tables.pack import face
from kitty.tables.props import enliven
from kitty.ui import svg, theme
from kitty.ui.layout import Bend, Layout, Point, Spot, spread
from kitty.ui.lettering import Label, number
from kitty.ui.looks import Art, Look, Panel, group

Sized = Callable[[float], Look]
"""Makes a look as wide as its place."""
Filling = Look | Sized | Text | str | int
"""For a slot: a look, a sentence, or digits."""


@cache
def _boxes(name: str) -> dict[Element, Spot]:
    """A group's is that of its first element."""
    boxes: dict[Element, Spot] = {}
    for element, transform in reversed(list(descendants(parsed(f"plans/{name}")))):
        boxes[element] = boxes[element[0]] if element.tag == "g" else box_of(element, transform)
    return boxes


@cache
def _places(name: str) -> dict[str, Element]:
    return {place: element for element in reversed(_boxes(name)) if (place := element.get("data-place"))}


@dataclass(frozen=True)
class Plan:
    name: str
    """Of `assets/art/plans/<name>.svg`, which is read when it is first needed."""
    zoom: float = 1
    way: int = 1
    """-1 if its places are mirrored."""
    corner: Point = (0, 0)
    suffix: str = ""

    def over(
        self, frame: str, at: Point, zoom: float = 1, owner: int | str | None = None, mirror: bool = False
    ) -> "Plan":
        """The same plan, moved so that the place `frame` is there. What it lays is called `<name>/<owner>`."""
        (x, y), way = Plan(self.name)[frame].at, -1 if mirror else 1
        corner = at[0] - way * zoom * x, at[1] - zoom * y
        return Plan(self.name, zoom, way, corner, "" if owner is None else f"/{owner}")

    def __getitem__(self, name: str) -> Spot:
        return self._box(_places(self.name)[name])

    def _box(self, element: Element) -> Spot:
        x, y, width, height = (length * self.zoom for length in _boxes(self.name)[element])
        return Spot(self.corner[0] + self.way * x, self.corner[1] + y, width, height)

    def _marks(self, name: str) -> Mapping[str, str]:
        return _places(self.name)[name].attrib

    def names(self, prefix: str) -> list[str]:
        """In the order of the file."""
        return [name for name in _places(self.name) if name.startswith(prefix)]

    def z(self, name: str) -> float:
        return float(self._marks(name).get("data-z", 0))

    def step(self, name: str) -> Point:
        across, *down = map(float, self._marks(name)["data-step"].split())
        return self.way * self.zoom * across, self.zoom * sum(down)

    def row(self, name: str, count: int, room: float | None = None) -> list[Spot]:
        """So many places round this one, its step apart, or closer if first to last must fit in `room`."""
        spot, (across, down) = self[name], self.step(name)
        places = zip(spread(count, spot.x, across, room), spread(count, spot.y, down, room), strict=True)
        return [Spot(x, y, *spot.size) for x, y in places]

    def cell(self, name: str, nth: float) -> Spot:
        """So many steps on from this place. With `data-columns`, across and then down."""
        spot, (across, down) = self[name], self.step(name)
        columns = self._marks(name).get("data-columns")
        line, along = divmod(nth, int(columns)) if columns else (nth, nth)
        return spot._replace(x=spot.x + along * across, y=spot.y + line * down)

    def look(self, name: str, /, tint: str | None = None, **slots: Filling) -> Look:
        """What is drawn there. A slot that is not filled is left out, and without a tint so is what is tinted."""
        return self._look(_places(self.name)[name], tint, slots)

    def parts(self, prefix: str, frame: str, tint: str | None = None) -> list[tuple[Look, float, float]]:
        """What is drawn at the places whose names begin so, each with its distance from the place `frame`."""
        x, y = self[frame].at
        return [(self.look(name, tint), self[name].x - x, self[name].y - y) for name in self.names(prefix)]

    def lay(self, layout: Layout, name: str, /, tint: str | None = None, **slots: Filling) -> str:
        """What is drawn there, as the sprite of that name."""
        return self.put(layout, name, self.look(name, tint, **slots))

    def copy(
        self,
        layout: Layout,
        name: str,
        nth: int | str,
        at: Point,
        /,
        tint: str | None = None,
        **slots: Filling,
    ) -> str:
        """What is drawn there, somewhere else, as `<name>/<nth>`."""
        return self.put(layout, name, self.look(name, tint, **slots), f"{name}{self.suffix}/{nth}", at)

    def put(
        self,
        layout: Layout,
        name: str,
        look: Look | Sized,
        id: str | None = None,
        at: Point | None = None,
        loop: Bend | None = None,
    ) -> str:
        """Any look, as that place has it. Its id and its centre are the place's, unless others are given."""
        marks, spot = self._marks(name), self[name]
        id = layout.add(
            id or name + self.suffix,
            look if isinstance(look, Look) else look(spot.width),
            *(at or spot.at),
            self.z(name),
            angle=self.way * float(marks.get("data-angle", 0)),
            alpha=float(marks.get("opacity", 1)),
            flips="data-flips" in marks,
            loop=loop,
            floor="data-floor" in marks,
        )
        enliven(layout, id, marks.get("data-loop"), marks.get("data-poke"))
        return id

    def _look(self, element: Element, tint: str | None, slots: Mapping[str, Filling]) -> Look:
        box, marks, zoom = self._box(element), element.attrib, self.zoom
        has_shadow = "data-shadow" in marks
        if element.tag == "g":
            shown = [
                part for part in element if "data-slot" not in part.attrib or part.get("data-slot") in slots
            ]
            return group(
                *(
                    (self._look(part, tint, slots), self._box(part).x - box.x, self._box(part).y - box.y)
                    for part in shown
                )
            )
        if "data-slot" in marks or "data-digits" in marks:
            return _filled(marks, box, zoom, tint, marks.get("data-digits") or slots[marks["data-slot"]])
        if "data-card" in marks:
            return replace(face(marks["data-card"], box.width), shadow=has_shadow)
        if element.tag == "image":
            name, is_mirrored = marks["href"].removesuffix(".svg"), ("data-mirror" in marks) != (self.way < 0)
            return Art(name, box.width, _ink(marks, "color", tint), has_shadow, is_mirrored)
        radius = box.width if element.tag == "circle" else zoom * float(marks.get("rx", 0))
        fill, edge = _ink(marks, "fill", tint), _ink(marks, "stroke", tint)
        return Panel(*box.size, fill, radius, edge, zoom * float(marks.get("stroke-width", 4)), has_shadow)


def _ink(marks: Mapping[str, str], attribute: str, tint: str | None) -> str | None:
    ink, opacity = marks.get(attribute, "none"), marks.get(f"{attribute}-opacity")
    is_tinted = ink in (svg.TINT, svg.TINT_DARK, svg.TINT_LIGHT)
    colour = None if ink == "none" else (tint and svg.tinted(ink, tint)) if is_tinted else ink
    return f"{colour}{round(255 * float(opacity)):02X}" if colour and opacity else colour


def _filled(marks: Mapping[str, str], box: Spot, zoom: float, tint: str | None, filling: Filling) -> Look:
    if isinstance(filling, Look):
        return filling
    if callable(filling):
        return filling(box.width)
    points, ink = zoom * float(marks["data-points"]), _ink(marks, "color", tint) or theme.INK
    if not isinstance(filling, Text):
        return number(filling, points, ink)
    height, is_left = (
        None if marks.get("data-lines") == "1" else box.height,
        marks.get("data-align") == "left",
    )
    return Label(
        filling,
        points,
        ink,
        box.width,
        height,
        "data-title" in marks,
        "left" if is_left else "centre",
        marks["data-slot"] == "name",
    )
