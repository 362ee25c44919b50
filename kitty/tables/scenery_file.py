"""A scenery's SVG file, taken apart: the still picture, its props and its places. `docs/art.md` has the marks."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from pygame import Surface

from kitty.tables.marks import box_of, parsed
from kitty.ui import svg, theme
from kitty.ui.boldness import PAPER
from kitty.ui.layout import Point, Spot
from kitty.ui.looks import Drawing, rasterised

SEAM = 1
"""How far a reflection reaches under the page, so that no hairline shows between them."""
STRETCH = 60
NARROW = 12
"""A margin in which only the ground would be seen."""

PLAIN = "data-plain"
_PROP_MARKS = ("data-prop", "data-loop", "data-poke")


class Prop(NamedTuple):
    name: str
    look: Drawing
    at: Point
    """From the page's top left corner."""
    loop: str | None
    poke: str | None
    is_heavy: bool
    is_needed: bool
    """Whether a plain table has it."""


class SceneryFile(NamedTuple):
    size: tuple[float, float]
    still: str
    beside: str
    """What goes on, reflected, to the left and right of the page."""
    ground: str
    """What of that can be drawn out downwards."""
    plain: str
    """What is marked as needed to play."""
    props: tuple[Prop, ...]
    places: Mapping[str, Spot]


@dataclass(frozen=True)
class Backdrop(Drawing):
    name: str = ""

    def paint(self, scale: float) -> Surface:
        """With no transparency, so that it is copied rather than blended, and nothing is drawn under it."""
        cloth = (
            f'<rect x="-1" y="-1" width="{self.width + 2}" height="{self.height + 2}" fill="{theme.CLOTH}"/>'
        )
        return rasterised(cloth + svg.expand(self.body), self.size, self.pixels(scale), is_opaque=True)


def _written(element: Element) -> str:
    (whole := Element("g")).extend(element)
    return ElementTree.tostring(whole, "unicode")


def _without(root: Element, is_left_out: Callable[[Element], bool]) -> Element:
    kept = Element(root.tag, root.attrib)
    kept.extend([_without(child, is_left_out) for child in root if not is_left_out(child)])
    return kept


def _needed(root: Element) -> Element:
    kept = Element(root.tag, root.attrib)
    for child in root:
        if PLAIN in child.attrib or child.tag == "defs":
            kept.append(child)
        elif len(child) and len(part := _needed(child)):
            kept.append(part)
    return kept


def _is_prop(element: Element) -> bool:
    return any(mark in element.attrib for mark in _PROP_MARKS)


def _is_one_of_a_kind(element: Element) -> bool:
    return _is_prop(element) or "data-once" in element.attrib


@cache
def scenery_file(name: str) -> SceneryFile:
    root = parsed(f"scenery/{name}")
    _, _, width, height = map(float, root.attrib["viewBox"].split())
    beside = _without(root, _is_one_of_a_kind)
    gradients = "".join(ElementTree.tostring(defs, "unicode") for defs in root.iter("defs"))
    props: list[Prop] = []
    places: dict[str, Spot] = {}

    def lift(parent: Element, transform: str) -> None:
        for child in list(parent):
            if "data-place" in child.attrib:
                places[child.attrib["data-place"]] = box_of(child, transform)
            if _is_prop(child):
                box, body = box_of(child, transform), ElementTree.tostring(child, "unicode")
                corner = f"translate({box.width / 2 - box.x:.2f} {box.height / 2 - box.y:.2f})"
                body = f'{gradients * ("url(" in body)}<g transform="{corner}{transform}">{body}</g>'
                look, called = Drawing(body, box.width, box.height), child.get("data-prop") or str(len(props))
                loop, poke = child.get("data-loop"), child.get("data-poke")
                props.append(
                    Prop(
                        called, look, box.at, loop, poke, "data-heavy" in child.attrib, PLAIN in child.attrib
                    )
                )
                places[called] = box
                parent.remove(child)
            else:
                lift(child, f"{transform} {child.get('transform', '')}".rstrip())

    lift(root, "")
    ground = _without(beside, lambda element: element.tag in ("image", "circle", "ellipse"))
    return SceneryFile(
        (width, height),
        _written(root),
        _written(beside),
        _written(ground),
        _written(_needed(root)),
        tuple(props),
        places,
    )


@lru_cache(maxsize=8)
def backdrop(
    name: str, left: float, top: float, width: float, height: float, is_plain: bool = False
) -> Backdrop:
    """The still picture, in a view whose corner is this far to the left of the page's and above it.

    Beyond its sides the page goes on as in a mirror, and below it the ground is drawn out.
    """
    file = scenery_file(name)
    (across, down), ground = file.size, file.ground
    if is_plain:
        paper = f'<rect x="-1" y="-1" width="{width + 2}" height="{height + 2}" fill="{PAPER}"/>'
        return Backdrop(
            f'{paper}<g transform="translate({left} {top})">{file.plain}</g>', width, height, name="plain"
        )

    def mirrored(body: str, margin: float, edge: float) -> str:
        body = body if margin > NARROW else ground
        return svg.mirrored(body, 2 * edge)

    def sides(body: str) -> str:
        return mirrored(body, left, SEAM) + mirrored(body, width - left - across, across - SEAM)

    def carried(transform: str) -> str:
        return f'<g transform="{transform}">{sides(ground)}{ground}</g>'

    foot = down - 3 * SEAM
    layers = [
        carried(f"translate(0 {foot}) scale(1 {STRETCH}) translate(0 {-foot})")
        * (height - top - down > NARROW / 3),
        carried(f"translate(0 {-top})") * (top > NARROW / 3),
        sides(file.beside),
    ]
    body = f'<g transform="translate({left} {top})">{"".join(layers)}{file.still}</g>'
    return Backdrop(body, width, height, name=f"scenery/{name}")
