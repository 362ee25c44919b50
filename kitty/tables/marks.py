"""Reading the marks in an SVG file: where an element is, once its transforms are applied."""

import re
from collections.abc import Iterator
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from pygame import Vector2

from kitty.ui import svg
from kitty.ui.layout import Point, Spot

_STEP = re.compile(r"(\w+)\(([^)]*)\)")


def parsed(name: str) -> Element:
    """`assets/art/<name>.svg`, without namespaces."""
    root = ElementTree.parse(svg.ART / f"{name}.svg").getroot()
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
    return root


def descendants(parent: Element, transform: str = "") -> Iterator[tuple[Element, str]]:
    """Each with the transforms of the groups round it."""
    for child in parent:
        yield child, transform
        yield from descendants(child, f"{transform} {child.get('transform', '')}".rstrip())


def _moved(point: Point, transform: str) -> Point:
    x, y = point
    for name, numbers in reversed(_STEP.findall(transform)):
        match name, [float(number) for number in numbers.replace(",", " ").split()]:
            case "translate", [across, *down]:
                x, y = x + across, y + sum(down)
            case "scale", factors:
                x, y = x * factors[0], y * factors[-1]
            case "rotate", [degrees, *about]:
                pivot = Vector2(about or (0, 0))
                x, y = pivot + (Vector2(x, y) - pivot).rotate(degrees)
            case "matrix", [a, b, c, d, across, down]:
                x, y = a * x + c * y + across, b * x + d * y + down
            case _:
                raise ValueError(f"a marked element can't be under {name}()")
    return x, y


def box_of(element: Element, transform: str) -> Spot:
    def length(name: str) -> float:
        return float(element.get(name, 0))

    if box := element.get("data-box"):
        x, y, width, height = map(float, box.split())
    elif element.tag == "circle":
        x, y, width, height = length("cx") - length("r"), length("cy") - length("r"), *[2 * length("r")] * 2
    else:
        x, y, width, height = map(length, ("x", "y", "width", "height"))
        if element.tag == "image" and not height:
            across, down, _ = svg.picture(element.attrib["href"].removesuffix(".svg"))
            height = width * down / across
    if not width:
        raise ValueError(f'this <{element.tag}> needs data-box="x y width height"')
    whole = f"{transform} {element.get('transform', '')}"
    xs, ys = zip(*(_moved((a, b), whole) for a in (x, x + width) for b in (y, y + height)), strict=True)
    return Spot((min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2, max(xs) - min(xs), max(ys) - min(ys))
