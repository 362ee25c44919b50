"""The real play scene, drawn without a display."""

import pygame

from kitty.core.comfort import USUAL, Comfort
from kitty.core.game import DEALER
from kitty.core.match import AnyMatch
from kitty.core.store import Store
from kitty.family.activities import Play
from kitty.family.storage import Storage
from kitty.players.simulation import play_on
from kitty.players.thinker import Thinker
from kitty.scenes.box import Box
from kitty.scenes.play.scene import PlayScene
from kitty.scenes.router import open_place


def play_moves(match: AnyMatch, moves: int, effort: float = 1.0) -> None:
    """Let computers make this many moves, not counting the dealer's, and have any deal that is due."""
    by_players = (None for _ in play_on(match, effort) if match.log[-1].seat != DEALER)
    for _ in zip(range(moves), by_players, strict=False):
        pass
    while match.turn == (DEALER,):
        match.deal()


def offscreen_box(size: tuple[int, int], language: str) -> Box:
    pygame.font.init()
    return Box(
        pygame.Surface(size, 0, 32), Storage(Store(None)), Thinker(in_process=True), open_place, language
    )


def screenshot(
    match: AnyMatch, size: tuple[int, int], language: str, comfort: Comfort = USUAL
) -> pygame.Surface:
    box = offscreen_box(size, language)
    box.least_comfort = comfort
    box.push(PlayScene(box, Play(match)))
    box.draw()
    return box.canvas.screen
