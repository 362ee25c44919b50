"""Words stand out from what is behind them, and what can be touched is large enough."""

import pygame
import pytest

from kitty.family.activities import SetUp
from kitty.games.catalogue import GAMES
from kitty.players.simulation import play_on
from kitty.ui import theme
from kitty.ui.lettering import Label
from kitty.ui.looks import Group
from kitty.ui.words import say
from tests.playing import new_match

SCALE = 0.5
JOIN = ("button/family", "add", "animal/owl", "age/4")
MENUS = {
    "home": (),
    "chooser": ("choose",),
    "family": ("button/family",),
    "animals": ("button/family", "add"),
    "ages": JOIN[:3],
    "welcome": JOIN,
    "typing": (*JOIN, "name"),
    "member": (*JOIN, "done", "button/family", "edit/1"),
    "comfort": (*JOIN, "done", "button/family", "edit/1", "comfort"),
    "month": (*JOIN, "done", "button/family", "edit/1", "birthday"),
    "settings": ("button/settings", "gate"),
    "controls": ("button/settings", "gate", "controls"),
    "code": ("button/settings", "gate", "code"),
    "bedtime": ("button/settings", "gate", "bedtime"),
    "album": (*JOIN, "done", "button/family", "member/1"),
    "page": (*JOIN, "done", "button/family", "member/1", "garden"),
    "book": (*JOIN, "done", "button/family", "book"),
    "their shelf": (*JOIN, "done"),
    "door": ("door",),
    "her pause": (*JOIN, "done", "tile/goose", "button/pause"),
    "places": ("shelf/counters", "tile/golf"),
    "seat": ("corner/draughts", "seat/0"),
    "rival": ("corner/draughts", "seat/1"),
    "options": ("corner/draughts", "options"),
    "more": ("corner/draughts", "more"),
    "kept": ("tile/goose", "die", "button/pause", "set-up", "kept"),
    "puzzles": ("corner/draughts", "challenges"),
    "last games": (*JOIN, "done", "button/family", "book", "games"),
    "gate": ("button/settings",),
    "evening": ("button/evening", "next", "tile/goose", "start"),
    "rules": ("corner/goose", "rules"),
    "full rules": ("corner/goose", "rules", "full"),
    "pause": ("corner/goose", "start", "button/pause"),
    "question": ("corner/goose", "start", "die", "button/pause", "flag"),
}


def luminance(colour):
    red, green, blue = (
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour.normalized[:3]
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one, other):
    dark, light = sorted((luminance(one), luminance(other)))
    return (light + 0.05) / (dark + 0.05)


def flattened(look, x, y):
    if isinstance(look, Group):
        for part, across, down in look.parts:
            yield from flattened(part, x + across, y + down)
    else:
        yield look, x, y


def faint_words(layout):
    """Paints the layout from the bottom up, and looks at what lies under each label."""
    paper = pygame.Surface([length * SCALE for length in theme.STAGE])
    paper.fill(theme.CLOTH)
    for sprite in sorted(layout.sprites.values(), key=lambda sprite: (sprite.layer, sprite.z)):
        for look, x, y in flattened(sprite.look, sprite.x, sprite.y):
            point = x * SCALE, y * SCALE
            if not isinstance(look, Label):
                painted = look.paint(SCALE)
                painted.set_alpha(255 * sprite.alpha)
                paper.blit(painted, painted.get_rect(center=point))
            elif paper.get_rect().collidepoint(point) and say(look.content).strip():
                ratio = contrast(pygame.Color(look.colour), paper.get_at(point))
                if ratio < 4.5:
                    yield sprite.id, say(look.content), round(ratio, 1)


def assert_legible(scene):
    layout = scene.layout
    assert list(faint_words(layout)) == []
    assert [g.id for g in layout.gestures if min(layout.sprites[g.id].look.size) < theme.TARGET] == []


@pytest.mark.parametrize("menu", MENUS)
def test_the_menus(driver, menu):
    for id in MENUS[menu]:
        driver.click(id)
    assert_legible(driver.scene)


@pytest.mark.parametrize("entry", list(GAMES.values()), ids=lambda entry: entry.id)
def test_a_game_at_its_largest_table(driver, entry):
    driver.box.open(SetUp(entry.id))
    assert_legible(driver.scene)
    kinds = ",".join(["human"] + ["random"] * (entry.max_players - 1))
    match = new_match(entry.id, kinds)
    for _ in play_on(match, 0.01):
        if len(match.log) > 25 and 0 in match.turn:
            break
    driver.app.play(match)
    assert_legible(driver.scene)
