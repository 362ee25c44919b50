"""How things are painted for poor sight: cards with a big index, and a dark line round everything."""

import re
from math import cos, sin, tau

import pygame
from pygame import Surface

from kitty.ui import theme
from kitty.ui.lettering import Label, leaves, number
from kitty.ui.looks import Art, CardArt, Glow, Look, Panel, Shadow, blank, group

LINE, SOLID, WIDEST = 2.4, 170, 900
"""The line's width; the opacity from which a pixel has one; and the size from which a thing is only a background."""
PAPER = "#F7F5EF"
FRENCH = {"J": "V", "Q": "D", "K": "R"}
_CARD = re.compile(r"cards/([789TJQKA])([SHCD])(-fr)?")


def with_a_big_index(look: Look) -> Look:
    """The rank over the suit, on the side that shows in a fan, with the card's own picture beside them."""
    if not isinstance(look, CardArt) or not (found := _CARD.fullmatch(look.name)):
        return look
    (width, height), (rank, suit, is_french) = look.size, found.groups()
    letter = "10" if rank == "T" else FRENCH[rank] if is_french else rank
    x, points = -0.19 * width, width * (0.5 if rank == "T" else 0.66)
    head = [(Art(f"courts/{rank}", 0.4 * width), 0.27 * width, 0.0)] if rank in FRENCH else []
    return group(
        Panel(width, height, theme.WHITE, width / 10, theme.INK, 2, look.shadow),
        (number(letter, points, theme.SUIT_COLOURS[suit]), x, -0.24 * height),
        (Art(f"suits/{suit}", 0.52 * width), x, 0.23 * height),
        *head,
    )


def outlined(look: Look, surface: Surface, scale: float) -> Surface:
    seen = (leaf for leaf in leaves(look) if not isinstance(leaf, Panel) or leaf.fill or leaf.edge)
    is_dark_writing = all(isinstance(leaf, Label) and pygame.Color(leaf.colour).hsla[2] < 60 for leaf in seen)
    if is_dark_writing or isinstance(look, Shadow | Glow) or max(look.size) > WIDEST:
        return surface
    shape = pygame.mask.from_surface(surface, SOLID).to_surface(
        blank(surface.size), setcolor=theme.INK, unsetcolor=None
    )
    reach = max(1, round(LINE * scale))
    whole = blank((surface.width + 2 * reach, surface.height + 2 * reach))
    for turn in (tau * step / 8 for step in range(8)):
        whole.blit(shape, (round(reach * (1 + cos(turn))), round(reach * (1 + sin(turn)))))
    whole.blit(surface, (reach, reach))
    return whole
