"""What the canvas puts off or leaves out to keep a frame short never shows in a picture at rest."""

from time import perf_counter
from unittest.mock import patch

import pygame
from hypothesis import given, settings
from hypothesis import strategies as st

from kitty.core.chance import FACES
from kitty.tables.die import cube
from kitty.tables.scenery_file import Backdrop
from kitty.ui import canvas
from kitty.ui.canvas import Canvas
from kitty.ui.layout import Sprite
from kitty.ui.looks import Panel, Shadow
from kitty.ui.painter import Painter

COLOURS = ("#C2336B", "#237F52", "#6DB7F0", "#FFE08A")


def blank_canvas():
    return Canvas(pygame.Surface((320, 180)))


def pixels(of):
    return pygame.image.tobytes(of.screen, "RGB")


def picture(sprites):
    fresh = blank_canvas()
    fresh.draw(sprites)
    return pixels(fresh)


def row(angle):
    return [
        Sprite(str(n), Panel(90, 200, fill), 200 + 280 * n, 360, angle=angle)
        for n, fill in enumerate(COLOURS)
    ]


def test_with_no_time_to_spare_each_sprite_is_turned_in_its_turn(monkeypatch):
    monkeypatch.setattr(canvas, "POSING", -1)
    screen = blank_canvas()
    screen.draw(row(0))
    for angle in range(10, 50, 10):
        screen.draw(row(angle), incremental=True)
        assert screen.is_behind
    for x in (200, 480, 760, 1040):
        upright_foot = tuple(map(round, screen.to_pixel((x + 38, 440))))
        assert screen.screen.get_at(upright_foot) not in map(pygame.Color, COLOURS)
    for _ in COLOURS:
        screen.draw(row(40), incremental=True)
    assert not screen.is_behind
    assert pixels(screen) == picture(row(40))


def test_a_pile_casts_one_shadow():
    shadow = Sprite("0", Shadow(Panel(200, 280)), 640, 360, alpha=0.3)
    assert picture([shadow._replace(id=str(n)) for n in range(16)]) == picture([shadow]) != picture([])


poses = st.tuples(st.sampled_from((600, 660)), st.sampled_from((10, 30, 50)))


@patch.object(canvas, "POSING", -1)
@settings(max_examples=40, deadline=None, derandomize=True)
@given(st.lists(st.lists(poses, min_size=4, max_size=4), min_size=2, max_size=4))
def test_whatever_came_before_the_picture_comes_to_rest_as_if_drawn_afresh(frames):
    screen = blank_canvas()
    for frame in frames:
        sprites = [
            Sprite(str(n), Panel(90, 200, COLOURS[n % 3]), x, 360, n, angle)
            for n, (x, angle) in enumerate(frame)
        ]
        screen.draw(sprites, incremental=True)
    while screen.is_behind:
        screen.draw(sprites, incremental=True)
    assert pixels(screen) == picture(sprites)


def test_a_large_picture_that_keeps_changing_does_not_hold_up_the_screen(monkeypatch):
    monkeypatch.setattr(canvas, "PAINTING", 60)
    screen = Canvas(pygame.Surface((1280, 720)))
    bars = [Sprite("bar", Panel(1000 + width, 600), 640, 360) for width in range(6)]
    assert sum(screen.draw([bar], incremental=True) for bar in bars) >= 3


def test_a_piece_leaves_no_trace_on_a_solid_page_or_beside_it():
    page = Sprite("page", Backdrop('<rect width="600" height="400" fill="#237F52"/>', 600, 400), 640, 360)
    screen = blank_canvas()
    for x in (640, 340, 100):
        screen.draw([page, Sprite("piece", Panel(200, 200), x, 360, 1)])
    screen.draw([page])
    assert pixels(screen) == picture([page])


def test_a_frame_that_is_already_long_leaves_new_looks_to_the_next_and_no_longer(monkeypatch):
    monkeypatch.setattr(canvas, "PAINTING", 60)
    screen, long_ago = blank_canvas(), perf_counter() - 1
    screen.draw([])
    assert [screen.draw(row(0), True, long_ago) for _ in range(2)] == [False, True]
    assert pixels(screen) == picture(row(0))


def test_a_picture_that_is_still_on_the_screen_is_not_painted_again():
    painter, kept = Painter(1, screenful=100), Panel(90, 200)
    surface = painter.paint(kept)
    painter.paint(forgotten := Panel(91, 200))
    painter.trim()
    assert painter.paint(kept) is surface
    assert not painter.has(forgotten)


def test_a_tumbling_die_pushes_nothing_else_out_of_the_cache():
    painter = Painter(1, screenful=100 * 200)
    painter.paint(card := Panel(90, 200))
    for value in FACES:
        painter.paint(cube(value, 120))
        painter.trim()
    assert painter.has(card)


def test_a_crowd_that_comes_on_at_an_angle_is_turned_over_several_frames_and_shown_whole(monkeypatch):
    monkeypatch.setattr(canvas, "PAINTING", 60)
    monkeypatch.setattr(canvas, "ENTERING", -99)
    screen = blank_canvas()
    assert [screen.draw(row(30), incremental=True) for _ in range(5)] == [False] * 4 + [True]
    assert pixels(screen) == picture(row(30))
