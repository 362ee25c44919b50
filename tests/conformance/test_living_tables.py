"""Every table lives: things move, props answer a touch, scenery fills the window, and the end is its own."""

from functools import cache
from itertools import product

import pytest
from pygame import FRect

from kitty.core.assets import ASSETS
from kitty.core.match import Match
from kitty.games.catalogue import GAMES
from kitty.scenes.table.ending import Ending
from kitty.tables.description import description_of
from kitty.tables.table import Table, table_for
from kitty.ui import theme
from kitty.ui.layout import STAGE, Drag, Layout, Spot
from kitty.ui.life import Life, Now, Twitch
from kitty.ui.looks import Art, Drawing, Panel
from kitty.ui.particles import Particles
from kitty.ui.show import Show, Sound
from tests.driver import Driver, parts
from tests.playing import finish, is_new, new_match

LEAST, GLANCES = 3, 8
WINDOWS = {"4:3": (1280, 960), "16:10": (1280, 800), "21:9": (1680, 720)}
each_game = pytest.mark.parametrize("game_id", GAMES)


@cache
def played(game_id, seats):
    """A whole game, by a person and computers who all play much at random."""
    match = new_match(game_id, ",".join(["human"] + ["random"] * (seats - 1)))
    finish(match, 0.005)
    return match


def laid(match, window=STAGE):
    layout, table = Layout(window), table_for(match.game)
    table.lay(layout, sight := match.sight(max(match.turn[0], 0) if match.turn else 0))
    return layout, table, sight


def skip_if_bare(game_id):
    if is_new(game_id) and "scenery" not in laid(new_match(game_id))[0].sprites:
        pytest.skip("a new game may be played on the bare cloth")


def glances(whole):
    match, every = Match(whole.game, whole.seed), len(whole.log) // GLANCES | 1
    for index, step in enumerate(whole.log):
        if index < 3 or index % every == 0:
            yield laid(match)[0]
        match.play(*step)


def box(x, y, width, height):
    return FRect(x - width / 2, y - height / 2, width, height)


def moving(layout):
    life, sprites = Life(), layout.sprites.values()
    still = {sprite.id: sprite for sprite in life.dress(sprites, layout, Now(0, is_still=True))}
    frames = (life.dress(sprites, layout, Now(step * 0.37)) for step in range(30))
    return {s.id for frame in frames for s in frame if s.id in layout.loops and s[2:] != still[s.id][2:]}


def assert_alive(layout):
    assert len(moving(layout)) >= LEAST, f"a scenery needs {LEAST} props with a data-loop"
    assert_props_are_clear(layout)


def assert_props_are_clear(layout):
    assert len(layout.pokes) >= LEAST, f"a scenery needs {LEAST} props with a data-poke"
    touched = [(g.id, box(*(s := layout.sprites[g.id]).at, *s.look.size)) for g in layout.gestures]
    touched += [(g.id, box(*spot)) for g in layout.gestures if isinstance(g, Drag) for spot in g.route]
    for id in layout.pokes:
        prop = layout.sprites[id]
        assert STAGE.holds(prop.at)
        assert prop.y > theme.BAR
        core = box(*prop.at, *prop.look.size).scale_by(0.7)
        assert [other for other, place in touched if place.colliderect(core)] == [], f"{id} is in the way"
        for sprite in layout.sprites.values():
            base = next(parts(sprite.look))
            hides = isinstance(base, Panel) and len(base.fill or "") == len(theme.WHITE) and sprite.alpha == 1
            assert not (hides and sprite.z > prop.z and sprite.holds(prop.at)), f"{sprite.id} hides {id}"


@each_game
def test_things_move_and_props_keep_out_of_the_games_way(game_id):
    skip_if_bare(game_id)
    for seats in {GAMES[game_id].min_players, GAMES[game_id].max_players}:
        first, *others = glances(played(game_id, seats))
        assert_alive(first)
        for layout in others:
            assert_props_are_clear(layout)


def test_every_prop_of_every_table_answers_a_touch_and_plays_no_move(monkeypatch):
    with Driver() as driver:
        heard = []
        monkeypatch.setattr(driver.box.sounds, "play", lambda name, volume=1: heard.append(name))
        for entry in GAMES.values():
            driver.app.play(match := new_match(entry.id, ",".join(["human"] * entry.min_players)))
            scene = driver.scene
            for id, poke in scene.layout.pokes.items():
                heard.clear()
                log, prop = list(match.log), scene.layout.sprites[id]
                driver.click(prop.at)
                assert heard == [poke.sound], (entry.id, id)
                assert (ASSETS / "sounds" / f"{poke.sound}.opus").exists()
                assert match.log == log
                assert id not in {*driver.offered(), *scene.keys.places}
                now = Now(scene.clock + poke.seconds * 0.4)
                untouched = Life().dress([prop], scene.layout, now)[0]
                assert scene.life.dress([prop], scene.layout, now)[0] != untouched, (entry.id, id)
            driver.box.go_home()


@each_game
@pytest.mark.parametrize("shape", WINDOWS)
def test_the_scenery_fills_the_window(game_id, shape):
    skip_if_bare(game_id)
    window = Spot(*STAGE.at, *WINDOWS[shape])
    scenery = laid(new_match(game_id), window)[0].sprites["scenery"]
    below_the_band = box(*window).clip(-1000, theme.BAR, 4000, 4000)
    assert box(*scenery.at, *scenery.look.size).inflate(0.1, 0.1).contains(below_the_band)
    picture = Drawing.paint(scenery.look, 0.05)
    pixels = product(range(1, picture.width - 1), range(1, picture.height - 1))
    assert min(picture.get_at(pixel).a for pixel in pixels) > 180


def finale(game_id):
    layout, table, sight = laid(played(game_id, GAMES[game_id].usual_players))
    show = Show(layout.sprites.values(), layout)
    table.finale(show, sight)
    show.finish()
    return show


def doings(show):
    """Who moves, and what comes on."""
    final = show.final
    stirred = {cue.id for _, cue in show.cues if isinstance(cue, Twitch)}
    frames = [show.frame(show.end * step / 8) for step in range(8)]
    frames += [cue.at(cue.seconds / 2) for _, cue in show.cues if isinstance(cue, Particles)]
    looks = {sprite.look for frame in frames for sprite in frame if sprite != final.get(sprite.id)}
    return frozenset(looks | {final[id].look for id in stirred if id in final})


@each_game
def test_the_finale_is_over_within_three_seconds(game_id):
    layout, table, sight = laid(played(game_id, GAMES[game_id].usual_players))
    show = Show(layout.sprites.values(), layout)
    Ending(table, sight).script(show)
    show.finish()
    assert doings(finale(game_id))
    assert 1.2 <= show.end <= 3.01
    assert all((ASSETS / "sounds" / f"{c.name}.opus").exists() for _, c in show.cues if isinstance(c, Sound))


def story(game_id):
    """What a finale does of its own: who comes on, what is heard, and which kinds of piece move.

    Without the winner's figurine and the props that jump for joy, which differ even where the finale does not.
    """
    show = finale(game_id)
    cues = [cue for _, cue in show.cues]
    visitors = [sprite for sprite in show.visitors() if sprite.id not in show.final]
    visitors += [s for cue in cues if isinstance(cue, Particles) for s in cue.at(cue.seconds / 2)]
    stirred = {cue.id for cue in cues if isinstance(cue, Twitch)} - set(show.layout.onlookers)
    return frozenset(
        {part.name for sprite in visitors for part in parts(sprite.look) if isinstance(part, Art)}
        | {cue.name for cue in cues if isinstance(cue, Sound)}
        | {id.partition("/")[0] for id in stirred}
    )


def ending_alike(game_ids):
    first = {}
    return [(first[key], id) for id in game_ids if first.setdefault(key := story(id), id) != id]


def test_no_two_games_end_alike():
    assert ending_alike(GAMES) == []


def test_a_finale_that_is_shared_is_noticed(monkeypatch):
    for id in ("goose", "flea"):
        monkeypatch.setattr(description_of(id), "finale", Table.finale)
    assert ending_alike(["goose", "halma", "flea"]) == [("goose", "flea")]
