"""A plan: an SVG file that says where a table's things go, and how the fixed ones look. `docs/art.md` has the marks."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from xml.etree.ElementTree import Element

from kitty.core.text import Text
from kitty.tables.marks import box_of, descendants, parsed
from kitty.tables.pack import face
from kitty.ui import svg, theme
from kitty.ui.layout import Bend, Layout, Point, Spot, spread
from kitty.ui.lettering import Label, number
from kitty.ui.looks import Art, Look, Panel, group

Filling = Look | Text | str | int
"""For a slot: a look, a sentence, or digits."""


class Plan:
    def __init__(self, name: str) -> None:
        """Of `assets/art/plans/<name>.svg`, which is read when it is first needed."""
        self.name = name

    @cached_property
    def _boxes(self) -> dict[Element, Spot]:
        """A group's is that of its first element."""
        boxes: dict[Element, Spot] = {}
        for element, transform in reversed(list(descendants(parsed(f"plans/{self.name}")))):
            boxes[element] = boxes[element[0]] if element.tag == "g" else box_of(element, transform)
        return boxes

    @cached_property
    def _places(self) -> dict[str, Element]:
        return {name: element for element in reversed(self._boxes) if (name := element.get("data-place"))}

    def __getitem__(self, name: str) -> Spot:
        return self._boxes[self._places[name]]

    def names(self, prefix: str) -> list[str]:
        """In the order of the file."""
        return [name for name in self._places if name.startswith(prefix)]

    def z(self, name: str) -> float:
        return float(self._places[name].get("data-z", 0))

    def step(self, name: str) -> Point:
        across, *down = map(float, self._places[name].attrib["data-step"].split())
        return across, sum(down)

    def row(self, name: str, count: int, room: float | None = None) -> list[Spot]:
        """So many places round this one, its step apart, or closer if first to last must fit in `room`."""
        spot, (across, down) = self[name], self.step(name)
        places = zip(spread(count, spot.x, across, room), spread(count, spot.y, down, room), strict=True)
        return [Spot(x, y, *spot.size) for x, y in places]

    def look(self, name: str, /, tint: str | None = None, **slots: Filling) -> Look:
        """What is drawn there. A slot that is not filled is left out, and without a tint so is what is tinted."""
        return self._look(self._places[name], tint, slots)

    def lay(self, layout: Layout, name: str, /, tint: str | None = None, **slots: Filling) -> str:
        """What is drawn there, as the sprite of that name."""
        return self.put(layout, name, self.look(name, tint, **slots))

    def put(
        self,
        layout: Layout,
        name: str,
        look: Look,
        id: str | None = None,
        at: Point | None = None,
        loop: Bend | None = None,
    ) -> str:
        """Any look, at that place's height. Its id and its centre are the place's, unless others are given."""
        return layout.add(id or name, look, *(at or self[name].at), self.z(name), loop=loop)

    def _look(self, element: Element, tint: str | None, slots: Mapping[str, Filling]) -> Look:
        box, marks = self._boxes[element], element.attrib
        has_shadow = "data-shadow" in marks
        if element.tag == "g":
            shown = [
                part for part in element if "data-slot" not in part.attrib or part.get("data-slot") in slots
            ]
            return group(
                *(
                    (self._look(part, tint, slots), self._boxes[part].x - box.x, self._boxes[part].y - box.y)
                    for part in shown
                )
            )
        if "data-slot" in marks or "data-digits" in marks:
            return _filled(marks, box, marks.get("data-digits") or slots[marks["data-slot"]])
        if "data-card" in marks:
            return replace(face(marks["data-card"], box.width), shadow=has_shadow)
        if element.tag == "image":
            return Art(marks["href"].removesuffix(".svg"), box.width, _ink(marks, "color", tint), has_shadow)
        radius = box.width if element.tag == "circle" else float(marks.get("rx", 0))
        fill, edge = _ink(marks, "fill", tint), _ink(marks, "stroke", tint)
        return Panel(*box.size, fill, radius, edge, float(marks.get("stroke-width", 4)), has_shadow)


def _ink(marks: Mapping[str, str], attribute: str, tint: str | None) -> str | None:
    ink, opacity = marks.get(attribute, "none"), marks.get(f"{attribute}-opacity")
    colour = {"none": None, svg.TINT: tint}.get(ink, ink)
    return f"{colour}{round(255 * float(opacity)):02X}" if colour and opacity else colour


def _filled(marks: Mapping[str, str], box: Spot, filling: Filling) -> Look:
    if isinstance(filling, Look):
        return filling
    points, ink = float(marks["data-points"]), marks.get("color", theme.INK)
    if not isinstance(filling, Text):
        return number(filling, points, ink)
    height, is_left = (
        None if marks.get("data-lines") == "1" else box.height,
        marks.get("data-align") == "left",
    )
    return Label(
        filling, points, ink, box.width, height, "data-title" in marks, "left" if is_left else "centre"
    )
