"""A menu with large words: whatever its screen laid out is set again as cards, in reading order, on pages."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from math import prod
from typing import NamedTuple

from kitty.core.text import text
from kitty.ui import theme, words
from kitty.ui.boldness import PAPER
from kitty.ui.layout import Gesture, Layout, Press, Spot, Sprite, is_lit
from kitty.ui.lettering import LEADING, Label, leaves, lines_of, width_of, wording_of
from kitty.ui.life import hung
from kitty.ui.looks import Art, Look, Panel, Zoomed, group
from kitty.ui.widgets import ink_on, round_button

POINTS = 24
"""Of a menu's words, at their usual size."""
GAP, PAD, SIDE, PICTURE, BUTTON = 16, 18, 150, 170, 112
APART = 34
"""Between two cards on a line, for a hand that shakes."""
FEW = 4
"""More things than this on one card are one picture, such as a small table."""
ROW = 28
"""Things that are this near in height are on one line."""
RAIL = 160
"""Buttons of one kind that stand left of this, such as the shelves, are read as one line."""
BACK, OWN_PAGER = "button/back", ("page", "page/back", "page/next")


class _Thing(NamedTuple):
    sprite: Sprite
    gesture: Gesture | None
    over: list[Sprite]
    """What lies on it, such as its name or a tick."""
    begins_a_line: bool = False
    has_a_corner: bool = False
    is_a_corner: bool = False


class _Card(NamedTuple):
    id: str
    look: Look
    gesture: Gesture | None
    begins_a_line: bool


def _labels(sprites: Sequence[Sprite]) -> list[Label]:
    return [
        leaf
        for sprite in sprites
        for leaf in leaves(sprite.look)
        if isinstance(leaf, Label) and words.say(leaf.content).strip()
    ]


def _things(layout: Layout) -> list[_Thing]:
    """What can be pressed or read, in reading order. The rest is only ornament."""
    offered = {gesture.id: gesture for gesture in reversed(layout.gestures)}
    things = [
        _Thing(sprite, offered[id], [hung(part, sprite) for part in layout.parts.get(id, ())])
        for id, sprite in layout.sprites.items()
        if id in offered
    ]
    pressed = list(things)
    for sprite in (sprite for id, sprite in layout.sprites.items() if id not in offered):
        under = [
            each
            for each in pressed
            if each.sprite.holds(sprite.at) and prod(sprite.look.size) < prod(each.sprite.look.size)
        ]
        if under:
            min(under, key=lambda each: prod(each.sprite.look.size)).over.append(sprite)
        elif _labels([sprite]):
            things.append(_Thing(sprite, None, []))
    things = [each for each in things if each.sprite.id not in (BACK, *OWN_PAGER)]

    def place(thing: _Thing) -> tuple[float, float, float]:
        """A button in the corner of another comes just after it."""
        kind = thing.sprite.id.partition("/")[0] + "/"
        kin = [each.sprite for each in pressed if each.sprite.id.startswith(kind)]
        if thing.gesture and len(kin) > 2 and all(each.x < RAIL for each in kin):
            return min(each.y for each in kin) - ROW - 1, thing.sprite.y, 0
        hosts = (each.sprite for each in (thing, *pressed) if each.sprite.holds(thing.sprite.at))
        host = max(hosts, key=lambda sprite: prod(sprite.look.size))
        return host.y, host.x, -prod(thing.sprite.look.size)

    lines: list[list[_Thing]] = []
    for thing in sorted(things, key=place):
        if not lines or place(thing)[0] - place(lines[-1][0])[0] > ROW:
            lines.append([])
        lines[-1].append(thing)
    ordered: list[_Thing] = []
    for line in lines:
        line.sort(key=lambda each: place(each)[1:])
        for nth, thing in enumerate(line):
            has_a_corner = any(place(each)[:2] == place(thing)[:2] for each in line[nth + 1 : nth + 2])
            begins = has_a_corner or (not nth and (not thing.gesture or is_lit(thing.gesture)))
            ordered.append(_Thing(*thing[:3], begins, has_a_corner, bool(nth) and ordered[-1].has_a_corner))
    return ordered


def _is_a_sign(look: Look) -> bool:
    """A button that has only an icon, which is given its name in words."""
    return [isinstance(leaf, Art) and leaf.name.startswith("icons/") for leaf in leaves(look)] == [
        False,
        True,
    ]


def _cards(thing: _Thing, points: float, page: Spot) -> Iterator[_Card]:
    """One, unless its words need more than a page."""
    sprite, gesture, over, begins_a_line, has_a_corner, is_a_corner = thing
    drawn = [(each.look, each.x - sprite.x, each.y - sprite.y) for each in over if not _labels([each])]
    parts = [*leaves(sprite.look), *([group(*drawn)] if len(drawn) > FEW else (look for look, *_ in drawn))]
    said = " · ".join(dict.fromkeys(words.say(label.content) for label in _labels([sprite, *over])))
    if (
        not said
        and isinstance(gesture, Press)
        and gesture.name
        and _is_a_sign(sprite.look)
        and not is_a_corner
    ):
        said = words.say(gesture.name)
    if not said:
        whole = group(sprite.look, *((each.look, each.x - sprite.x, each.y - sprite.y) for each in over))
        yield _Card(sprite.id, Zoomed(whole, min(1.5, page.height / 2 / max(whole.size))), gesture, False)
        return
    fill = next(
        (
            leaf.fill
            for leaf in parts[:1]
            if isinstance(leaf, Panel) and leaf.fill and len(leaf.fill) == len(PAPER)
        ),
        theme.WHITE,
    )
    pictures = [leaf for leaf in parts if not isinstance(leaf, Label | Panel)]
    picture = max(pictures, key=lambda leaf: prod(leaf.size), default=None)
    picture = picture and Zoomed(picture, min(1.6, PICTURE / max(picture.size)))
    beside = picture.size[0] + PAD if picture else 0
    lines = lines_of(said, points, page.width - beside - 3 * PAD - BUTTON * has_a_corner)
    most = max(1, int((page.height - 2 * PAD) / points / LEADING))
    if isinstance(gesture, Press):
        gesture = replace(gesture, name=gesture.name or wording_of(sprite.look))
    for first in range(0, len(lines), most):
        shown = lines[first : first + most]
        width, height = max(width_of(line, points) for line in shown) + PAD, len(shown) * points * LEADING + 1
        size = width + beside + 2 * PAD, max(height, picture.size[1] if picture else 0) + PAD
        plate = Panel(*size, fill, 2 * PAD, theme.INK, 3) if gesture else Panel(*size, None)
        label = Label(
            "\n".join(shown), points, ink_on(fill) if gesture else theme.INK, width, height, align="left"
        )
        if picture and not gesture:
            plate = Panel(*size, fill, 2 * PAD)
            label = replace(label, colour=ink_on(fill))
        look = group(
            plate,
            (label, beside / 2, 0),
            *([(picture, (beside - size[0] + PAD) / 2, 0.0)] if picture else []),
        )
        yield _Card(sprite.id + f"/{first}" * bool(first), look, None if first else gesture, begins_a_line)


def _pages(cards: Sequence[_Card], page: Spot) -> list[list[tuple[_Card, float, float]]]:
    """Each card with its centre. Words that began a line still do, as do a button that glows and one with another in its corner."""
    lines: list[list[_Card]] = []
    for card in cards:
        used = sum(each.look.size[0] + APART for each in lines[-1]) if lines else page.width
        if card.begins_a_line or used + card.look.size[0] > page.width:
            lines.append([])
        lines[-1].append(card)
    pages: list[list[tuple[_Card, float, float]]] = [[]]
    top = 0.0
    for line in lines:
        height, left = max(card.look.size[1] for card in line), page.x - page.width / 2
        if top and top + height > page.height:
            pages.append([])
            top = 0.0
        for card in line:
            pages[-1].append(
                (card, left + card.look.size[0] / 2, page.y - page.height / 2 + top + height / 2)
            )
            left += card.look.size[0] + APART
        top += height + GAP
    return pages


def reflowed(layout: Layout, zoom: float, asked: int | None, turn_to: Callable[[int], object]) -> Layout:
    """The page that is asked for, or its last. Past either end, the screen's own pages turn."""
    window, own = (
        layout.window,
        {gesture.id: gesture.action for gesture in layout.gestures if isinstance(gesture, Press)},
    )
    page = Spot(
        window.x + SIDE / 2 - GAP / 2, window.y, window.width - SIDE - 3 * GAP, window.height - 2 * GAP
    )
    pages = _pages([card for thing in _things(layout) for card in _cards(thing, POINTS * zoom, page)], page)
    leading = (nth for nth, cards in enumerate(pages) if any(card.id == layout.lead for card, *_ in cards))
    number, large = next(leading, 0) if asked is None else min(asked, len(pages) - 1), Layout(window)
    large.add("paper", Panel(window.width + 2, window.height + 2, PAPER, 0), *window.at)
    for card, x, y in pages[number]:
        large.add(card.id, card.look, x, y, 1)
        if card.gesture:
            large.offer(card.gesture)

    def turn(by: int, beyond: str) -> None:
        if not 0 <= number + by < len(pages) and callable(action := own.get(beyond)):
            action()
        turn_to((number + by) % len(pages))

    x, step = window.x - window.width / 2 + SIDE / 2 + GAP / 2, window.height / 4
    if BACK in own:
        round_button(large, BACK, "left", text("Back"), x, window.y - 1.5 * step, own[BACK], size=BUTTON)
    if len(pages) > 1 or "page/next" in own:
        for id, icon, name, by in (
            ("page/back", "up", text("Back"), -1),
            ("page/next", "down", text("Next"), 1),
        ):
            round_button(
                large,
                id,
                icon,
                name,
                x,
                window.y + step * (0.6 + 0.85 * by),
                partial(turn, by, id),
                size=BUTTON,
                fill=theme.GOLD,
                once=False,
            )
        large.add(
            "page",
            Label(f"{number + 1}/{len(pages)}", POINTS * zoom, title=True),
            x,
            window.y + 0.6 * step,
            1,
        )
    return large
