from itertools import combinations
from xml.etree import ElementTree

import pygame
import pytest

from kitty.core.assets import ASSETS
from kitty.ui import svg
from kitty.ui.looks import Art, rasterised
from tools.make import pack, sounds

NAMES = sorted(path.relative_to(svg.ART).with_suffix("").as_posix() for path in svg.ART.rglob("*.svg"))
SHAPES = {"path", "rect", "circle", "ellipse", "line", "polyline", "polygon"}
DRAWN = SHAPES | {"svg", "g", "defs", "linearGradient", "radialGradient", "stop"}
DROPPED_ATTRIBUTES = {"clip-path", "mask", "filter", "class", "marker-start", "marker-end"}


def dropped(body):
    elements = list(ElementTree.fromstring(f"<svg>{body}</svg>").iter())
    attributes = {name for element in elements for name in element.attrib}
    return ({element.tag for element in elements} - DRAWN) | (attributes & DROPPED_ATTRIBUTES)


def share_painted(name):
    width, height, body = svg.picture(name)
    picture = rasterised(body, (width, height), (48, 48))
    return pygame.mask.from_surface(picture, 30).count() / 48**2


def test_the_lint_names_what_would_be_dropped():
    assert dropped('<g mask="url(#a)"><text>7</text><path d="M0 0"/></g>') == {"mask", "text"}


@pytest.mark.parametrize("name", NAMES)
def test_a_picture_is_drawn_whole(name):
    assert ElementTree.parse(svg.ART / f"{name}.svg").getroot().get("viewBox").startswith("0 0 ")
    assert dropped(svg.picture(name)[2]) == set()
    assert share_painted(name) > (0.99 if name.startswith("covers/") else 0.01)


def test_the_cards_are_what_the_tool_draws():
    assert {path.stem: path.read_text() for path in (svg.ART / "cards").iterdir()} == pack.drawings()


def test_every_synthesised_sound_is_in_the_box():
    assert {path.stem for path in (ASSETS / "sounds").glob("*.opus")} == set(sounds.SOUNDS)


def test_no_two_covers_look_alike_from_afar():
    covers = {name: Art(name, 12).paint(1) for name in NAMES if name.startswith("covers/")}
    for (name, one), (other_name, other) in combinations(covers.items(), 2):
        alike = pygame.mask.from_threshold(one, (0, 0, 0), (32, 32, 32, 255), other).count()
        assert alike < 0.5 * one.width * one.height, (name, other_name)
