"""Every frame is the whole picture, and the patches that it reports are all that changed."""

import pygame
from hypothesis import given, settings
from hypothesis import strategies as st

from kitty.core.chance import FACES
from kitty.tables.die import cube
from kitty.tables.scenery_file import Backdrop
from kitty.ui.canvas import Canvas
from kitty.ui.layout import Sprite
from kitty.ui.looks import Art, Panel, Shadow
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


def test_a_pile_casts_one_shadow():
    shadow = Sprite("0", Shadow(Panel(200, 280)), 640, 360, alpha=0.3)
    assert picture([shadow._replace(id=str(n)) for n in range(16)]) == picture([shadow]) != picture([])


poses = st.tuples(st.sampled_from((600, 660)), st.sampled_from((10, 30, 50)))


@settings(max_examples=40, deadline=None, derandomize=True)
@given(st.lists(st.lists(poses, min_size=4, max_size=4), min_size=2, max_size=4))
def test_whatever_came_before_the_desktop_is_sent_the_picture_as_if_drawn_afresh(frames):
    screen, desktop = blank_canvas(), blank_canvas()
    for frame in frames:
        sprites = [
            Sprite(str(n), Panel(90, 200, COLOURS[n % 3]), x, 360, n, angle)
            for n, (x, angle) in enumerate(frame)
        ]
        for patch in screen.draw(sprites):
            desktop.screen.blit(screen.screen, patch, patch)
        assert pixels(desktop) == picture(sprites)
        assert screen.draw(sprites) == []


def test_a_turned_white_thing_has_no_dark_fringe():
    page = Sprite("page", Backdrop('<rect width="1280" height="720" fill="#FFFFFF"/>', 1280, 720), 640, 360)
    screen = blank_canvas()
    screen.draw([page, Sprite("cloud", Art("scenery/parts/cloud", 200, "#FFFFFF"), 640, 360, 1, 9, 1.1)])
    middle = screen.screen.get_rect().scale_by(0.5)
    assert min(pygame.image.tobytes(screen.screen.subsurface(middle), "RGB")) > 215


def test_a_piece_leaves_no_trace_on_a_solid_page_or_beside_it():
    page = Sprite("page", Backdrop('<rect width="600" height="400" fill="#237F52"/>', 600, 400), 640, 360)
    screen = blank_canvas()
    for x in (640, 340, 100):
        screen.draw([page, Sprite("piece", Panel(200, 200), x, 360, 1)])
    screen.draw([page])
    assert pixels(screen) == picture([page])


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
