"""Large words, plain tables, captions, everything spoken, and colours that all can tell apart."""

import re
from itertools import combinations
from math import dist

import pygame
import pytest
from pygame import FRect

from kitty.core.comfort import NAMED, USUAL
from kitty.core.match import Match
from kitty.core.setup import Player, Setup
from kitty.family.people import Birth
from kitty.games.catalogue import GAMES, open_game
from kitty.tables.seats import badge
from kitty.ui import theme
from kitty.ui.boldness import PAPER
from kitty.ui.layout import Sprite
from kitty.ui.lettering import SMALLEST, Label, leaves
from kitty.ui.looks import Panel, group
from kitty.ui.painter import Painter
from kitty.ui.reflow import POINTS
from kitty.ui.words import say
from tests.conformance.test_legibility import MENUS, flattened
from tests.driver import Driver, clicks, labels
from tests.playing import let_deal, new_match

LARGE = NAMED["large"]
BLINDNESS = {
    "protanopia": (
        (0.152286, 1.052583, -0.204868),
        (0.114503, 0.786281, 0.099216),
        (-0.003882, -0.048116, 1.051998),
    ),
    "deuteranopia": (
        (0.367322, 0.860646, -0.227968),
        (0.280085, 0.672501, 0.047413),
        (-0.01182, 0.04294, 0.968881),
    ),
    "tritanopia": (
        (1.255528, -0.076749, -0.178779),
        (-0.078411, 0.930809, 0.147602),
        (0.004733, 0.691367, 0.3039),
    ),
}
"""On linear RGB: Machado, Oliveira and Fernandes, 2009, at full severity."""
TO_XYZ = ((0.4339, 0.3762, 0.1899), (0.2126, 0.7152, 0.0722), (0.0177, 0.1095, 0.8728))
"""Scaled so that white is 1, 1, 1."""


def with_comfort(driver, comfort):
    driver.box.least_comfort = comfort
    driver.tick()


def assert_large(driver, sprites):
    """In pixels, against the same words at their usual size in the same window."""
    canvas, boxes = driver.box.canvas, []
    whole = FRect((0, 0), canvas.window.size).move_to(center=canvas.window.at).inflate(2, 2)
    whole.height += canvas.strip.height
    for sprite in sprites:
        for label, x, y in flattened(sprite.look, sprite.x, sprite.y):
            if isinstance(label, Label) and say(label.content).strip():
                points, lines = label.set_type()
                assert points / canvas.shrink >= 2 * POINTS - 0.01, lines
                assert (
                    "".join(lines).replace(" ", "") == say(label.content).replace(" ", "").replace("\n", "")
                    or "\u00a0" in "".join(lines)
                    or "\u202f" in say(label.content)
                )
                boxes.append(FRect((0, 0), label.size).move_to(center=(x, y)))
                assert whole.contains(boxes[-1]), lines
    assert all(len(box.collidelistall(boxes)) == 1 for box in boxes)


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize(
    "menu",
    [
        pytest.param(menu, marks=[pytest.mark.full] * (menu not in ("home", "member", "full rules")))
        for menu in MENUS
    ],
)
def test_a_menu_at_twice_the_size_has_all_its_words_and_buttons_whole(menu, language):
    with Driver(language=language, size=(640, 360)) as driver:
        clicks(driver, *MENUS[menu])
        scene = driver.scene
        if not scene.reflows:
            return
        # A little one keeps her pictures, so her screens are checked as a grown-up has them.
        for member in driver.box.family.members if scene.is_hers else ():
            member.birth = Birth.of(18)
            scene.refresh()
        usual = {g.id for g in scene.layout.gestures if not g.id.startswith(("page/", "screen"))}
        # The gate's second language, and what is written in a miniature, are left out.
        own = (
            leaf
            for id, each in scene.layout.sprites.items()
            if "other" not in id
            for leaf in leaves(each.look)
        )
        said = {
            word
            for leaf in own
            if isinstance(leaf, Label)
            for word in say(leaf.content).split()
            if word.isalpha()
        }
        with_comfort(driver, LARGE)
        offered, read, seen = set(), set(), set()
        while (page := tuple(driver.words())) not in seen:
            seen.add(page)
            assert_large(driver, driver.box.frame())
            offered |= driver.offered()
            read |= set(" ".join(page).split())
            if "page/next" in driver.offered():
                driver.tap("page/next")
                driver.box.captions.clear()
        assert (usual - offered, said - read) == (set(), set())


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize(
    "game_id", [pytest.param(id, marks=[pytest.mark.full] * (id != "evil-one")) for id in GAMES]
)
def test_at_a_table_what_the_band_says_is_whole_in_the_strip_at_twice_the_size(game_id, language):
    with Driver(language=language, size=(640, 360)) as driver:
        with_comfort(driver, LARGE)
        let_deal(match := new_match(game_id, ",".join(["human"] * GAMES[game_id].min_players)))
        driver.app.play(match)
        read = set()
        for _ in range(4):
            driver.box.captions.clear()
            driver.box.notices.clear()
            assert_large(driver, strip := [s for s in driver.box.frame() if s.id.startswith("strip")])
            read |= {word for label in labels(strip) for word in label.content.split()}
            driver.scene.clock += 5
        assert set(say(driver.scene.banner.words).split()) <= read


@pytest.mark.parametrize("width", [150, 206, 280])
def test_no_name_is_too_small_to_read(width):
    team = Player(name="Marie-Hélène Wouters", mate=Player(animal="fox", name="Jean-Christophe"))
    written = labels(
        [
            Sprite("badge", badge(team, 0, False, 12, width), 0, 0),
            Sprite("one", badge(team.people[0], 0, False, 12, width), 0, 0),
        ]
    )
    assert min(label.set_type()[0] for label in written) >= SMALLEST


@pytest.mark.parametrize(
    "game_id",
    [
        pytest.param(id, marks=[pytest.mark.full] * (id not in ("goose", "polignac", "families")))
        for id in GAMES
    ],
)
def test_a_plain_table_has_no_scenery_and_plays_to_the_end(game_id):
    with Driver(size=(640, 375)) as driver:
        with_comfort(driver, NAMED["plain"])
        match = new_match(game_id, ",".join(["random"] * GAMES[game_id].usual_players))
        driver.app.play(match)
        driver.draw()
        for _ in range(60):
            driver.tick(1.0)
        layout = driver.scene.layout
        page = driver.box.canvas.painter.paint(layout.sprites["scenery"].look)
        assert page.get_at((2, 2))[:3] == pygame.Color(PAPER)[:3]
        assert not [id for id in layout.pokes if id.startswith("prop/")]


def test_a_plain_table_marks_what_moved_last(driver):
    with_comfort(driver, NAMED["plain"])
    driver.app.play(match := new_match("draughts", "human,human"))
    driver.make(gesture := driver.table_gestures()[0])
    driver.rest()
    (mark,) = (sprite for sprite in driver.box.frame() if sprite.id == "last-moved")
    assert gesture.route[-1].holds(mark.at) and len(match.log) == 1


def test_captions_show_what_is_said_and_heard_even_in_silence(driver):
    with_comfort(driver, NAMED["captions"])
    driver.box.toggle_mute()
    driver.app.play(new_match("goose", "human,human"))
    (strip,) = (label.content for label in labels(s for s in driver.box.frame() if s.id == "strip/words"))
    assert "Your turn, Cat!" in strip and "(a chime" in strip
    driver.tick(10)
    assert "Your turn, Cat!" not in " ".join(driver.words())


def test_a_piece_its_square_and_the_rivals_move_are_spoken(driver, heard):
    with_comfort(driver, NAMED["spoken"])
    driver.app.play(new_match("draughts", "human,random"))
    driver.key(pygame.K_TAB)
    driver.tick(0.5)
    assert heard[-2] == "a piece" and (square := re.fullmatch(r"column (\d), row 3", heard[-1]))
    driver.key(pygame.K_RETURN)
    driver.tick(0.5)
    assert heard[-1] in [f"column {int(square[1]) + side}, row 4" for side in (-1, 1)]
    driver.key(pygame.K_RETURN)
    driver.rest(4)
    start, _, end = heard[heard.index("goes to") - 1 :][:3]
    assert (start[-5:], end[-5:]) == ("row 6", "row 5")


@pytest.mark.parametrize(("seats", "is_named"), [("human,random,random", True), ("human,human,human", False)])
def test_among_people_her_cards_are_spoken_only_when_she_asks(driver, heard, seats, is_named):
    with_comfort(driver, NAMED["spoken"])
    let_deal(match := new_match("polignac", seats))
    driver.app.play(match)
    while not driver.table_gestures():
        driver.rest(1)
    if "curtain/lift" in driver.offered():
        driver.click("curtain/lift")
    driver.rest(1)
    heard.clear()
    driver.key(pygame.K_TAB)
    driver.tick(0.5)
    assert any(" of " in said and " out of " not in said for said in heard) == is_named
    driver.key(pygame.K_F1)
    assert " of " in heard[-1] and " out of " not in heard[-1]


def test_a_setting_is_spoken_with_its_name(driver, heard):
    clicks(driver, *MENUS["comfort"], "spoken/True", "captions/True")
    assert heard[-3:] == ["Captions", "Yes", "chosen"]


def test_comfort_follows_her_and_takes_nothing_from_the_others(home):
    with Driver(home) as driver:
        clicks(
            driver, "button/family", "add", "animal/owl", "age/18", "comfort", "steady/True", "captions/True"
        )
    with Driver(home) as driver:
        (owl,) = driver.box.family.members
        driver.app.play(match := Match(open_game(Setup("sparrow", (Player(animal="fox"), owl.player()))), 1))
        driver.tap("die")
        driver.rest()
        assert (len(match.log), driver.box.canvas.strip.height > 0) == (1, True)
        driver.tap("die")
        assert len(match.log) == 1, "hers waits for the tick"
        driver.app.play(new_match("sparrow", "human,human"))
        assert driver.box.canvas.strip.height == 0


def as_seen(colour, matrix):
    """In CIE Lab."""
    linear = [
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4
        for c in pygame.Color(colour).normalized[:3]
    ]
    seen = [min(1, max(0, sum(a * b for a, b in zip(row, linear, strict=True)))) for row in matrix]
    shares = (sum(a * b for a, b in zip(row, seen, strict=True)) for row in TO_XYZ)
    x, y, z = (t ** (1 / 3) if t > 0.008856 else 7.787 * t + 16 / 116 for t in shares)
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


@pytest.mark.parametrize("kind", BLINDNESS)
@pytest.mark.parametrize(
    ("colours", "least"),
    [(theme.SEAT_COLOURS[:4], 20), (theme.SEAT_COLOURS, 14), (theme.SUIT_COLOURS.values(), 11)],
)
def test_seats_and_suits_stay_apart_under_colour_blindness(colours, least, kind):
    seen = [as_seen(colour, BLINDNESS[kind]) for colour in colours]
    assert min(dist(one, other) for one, other in combinations(seen, 2)) >= least


def test_dark_words_get_no_outline_on_a_plain_table():
    words = group(Panel(300, 60, None), Label("Sous-titres", 48))
    plain, usual = (Painter(1, 10**6, comfort).paint(words) for comfort in (NAMED["plain"], USUAL))
    assert pygame.mask.from_surface(plain).count() == pygame.mask.from_surface(usual).count()


@pytest.mark.parametrize("language", ["en", "fr"])
def test_with_large_words_the_shelves_come_together_and_each_tile_keeps_its_dots(language):
    with Driver(language=language) as driver:
        with_comfort(driver, LARGE)
        driver.scene.show_page(0)
        driver.scene.refresh()
        kinds, pages = [], int(driver.scene.layout.sprites["page"].look.content.partition("/")[2])
        for _ in range(pages):
            sprites = driver.scene.layout.sprites
            kinds += [id.partition("/")[0] for id in sprites if id.startswith(("shelf/", "tile/"))]
            for id in (id for id in sprites if id.startswith("tile/")):
                assert sprites[id].y == sprites[id.replace("tile", "corner")].y
            driver.tap("page/next")
        assert kinds == sorted(kinds) and set(kinds) == {"shelf", "tile"}
