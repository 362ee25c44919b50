"""The search for a deal that can be won goes on beside the window."""

from threading import Event, current_thread, main_thread

import pygame

from kitty.games.patiences.patience import ShuffleUntil
from kitty.players.thinker import Thinker
from kitty.scenes.play.director import Director
from kitty.ui.stage import Stage
from tests.playing import new_match


def test_the_frames_go_on_during_the_search_and_the_seed_still_decides_the_deal(monkeypatch):
    at_once, beside = (new_match("alliances", deal="winnable") for _ in range(2))
    at_once.deal()
    draw, may_finish = ShuffleUntil.draw, Event()

    def held_up(chance, rng):
        assert current_thread() is not main_thread()
        may_finish.wait(10)
        return draw(chance, rng)

    monkeypatch.setattr(ShuffleUntil, "draw", held_up)
    stage = Stage(pygame.Surface((320, 180)))
    stage.is_live = True
    director = Director(beside, Thinker(), stage.in_background)
    assert not any(director.step(1, 1, True) for _ in range(5))
    may_finish.set()
    while not director.step(1, 1, True):
        pass
    assert beside.log == at_once.log
