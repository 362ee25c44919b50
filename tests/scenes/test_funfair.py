"""Parts that move, weight, a little one's golf, help in a trick shot and the workshop, in the real scenes."""

from dataclasses import replace
from math import dist, pi

import pytest

from kitty.core.match import Match, Position
from kitty.core.setup import STILL_PARTS, Setup, seated
from kitty.family.activities import Editing
from kitty.family.storage import Work
from kitty.games.catalogue import open_game
from kitty.games.counters.flicking import flick
from kitty.games.counters.own_holes import BARE, Note, Own
from kitty.physics.machines import CYCLE
from kitty.scenes.common.setup_form import SetupForm
from kitty.tables.board.formula_one.circuit import TRACK
from kitty.ui import painter
from kitty.ui.aim import bearing
from tests.driver import Driver, clicks, labels
from tests.games.counters.test_funfair_rules import walled
from tests.playing import changed, new_match, with_helps

BEAD = "bead/2/1/big-wheel0"


def shown(driver):
    return {sprite.id: sprite for sprite in driver.box.frame()}


def run_for(driver, seconds, step=0.1):
    for _ in range(round(seconds / step)):
        driver.tick(step)


def has_played(driver, *people):
    for album in (driver.box.family.guest_album, *(person.album for person in people)):
        for game in ("golf", "pousse-pousse"):
            album.records[game] = album.record(game).after(False)


def golf_for(driver, age, *rivals, **options):
    has_played(driver, child := driver.box.family.join("owl", age))
    return Match(open_game(Setup("golf", (child.player(), *seated(*rivals)), options)), 1)


def test_the_mill_turns_while_she_aims_and_her_flick_meets_it_where_it_is_seen(driver):
    driver.app.play(match := golf_for(driver, 9, course="funfair"))
    before = shown(driver)[BEAD].at
    run_for(driver, 0.7)
    assert dist(before, shown(driver)[BEAD].at) > 20
    driver.pull("disc/0", 0.0, 0.3)
    hub, bead = driver.scene.table.point((0, 18)), shown(driver)[BEAD]
    turn = match.game.hole(match.state).parts[2].pose(match.log[0].move[4])[2]
    assert (bearing(hub, bead.at) - turn + 0.5) % pi == pytest.approx(0.5, abs=0.1)
    assert 0.6 < match.log[0].move[4] < CYCLE


@pytest.mark.parametrize("who", ["little", "asks", "reduced motion"])
def test_the_parts_wait_while_she_aims_and_move_with_her_shot(driver, who):
    match = golf_for(driver, 4 if who == "little" else 9, course="funfair")
    driver.box.family.members[0].helps = (STILL_PARTS,) * (who == "asks")
    driver.box.change(reduced_motion=who == "reduced motion")
    driver.app.play(match)
    before = shown(driver)[BEAD].at
    run_for(driver, 1)
    assert shown(driver)[BEAD].at == before
    driver.pull("disc/0", pi / 2, 0.3)
    run_for(driver, 2)
    after = shown(driver)[BEAD].at
    run_for(driver, 1)
    assert (match.log[0].move[4], shown(driver)[BEAD].at) == (0, after) and after != before


def test_a_computer_is_seen_to_wait_for_its_moment(driver):
    starts = []
    for moment in (1.0, 2.2):
        driver.app.play(match := changed(new_match("golf", "human,easy", course="funfair"), seat=1))
        match.play(1, flick(1, -0.4, 0.4, moment))
        driver.scene.show_move()
        starts.append(next(time for time, cue in driver.scene.show.cues if cue == ("flick", 1.0)))
    assert starts == pytest.approx([1.0, 2.2], abs=0.1)


@pytest.mark.parametrize(("course", "hole"), [("funfair", 0), ("funfair", 3), ("funfair", 6), ("seaside", 2)])
def test_parts_that_move_paint_and_turn_no_picture(driver, monkeypatch, course, hole):
    game = new_match("golf", "human", course=course).game
    driver.app.play(Match(game, 1, Position(game.teed_up(((2,) * hole,)))))
    driver.draw()
    drives, painted = driver.scene.layout.drives, []
    looks = {driver.scene.layout.sprites[id].look for id in drives}
    monkeypatch.setattr(painter, "_posed", lambda surface, *more: painted.append(more[-1]) or surface)
    monkeypatch.setattr(
        painter.Painter, "_afresh", lambda self, look: painted.append(look) or look.paint(self.scale)
    )
    places = set()
    for _ in range(8):
        driver.tick(0.07)
        driver.draw()
        places.add(tuple(shown(driver)[id].at for id in drives))
    assert len(places) == 8 and not looks.intersection(painted)


def test_a_counter_sets_off_the_toy_and_leaves_a_trace_in_the_sand(driver, monkeypatch):
    heard = []
    monkeypatch.setattr(driver.box.sounds, "play", lambda name, volume=1: heard.append(name))
    driver.app.play(changed(new_match("golf", "human", course="funfair"), counters=((-90.0, 104.0, 0.0),)))
    driver.pull("disc/0", 0.0, 0.6)
    run_for(driver, 0.6)
    traces = [s for id, s in shown(driver).items() if id.startswith("particle/") and s.z < 2]
    assert len(traces) > 5 and "bell" not in heard
    driver.rest()
    x, y, _ = driver.scene.match.state.counters[0]
    driver.pull("disc/0", bearing((x, y), (0, 18)), 0.5)
    run_for(driver, 1)
    assert "bell" in heard


def frames_of(driver, id):
    show = driver.scene.show
    return [s for step in range(int(show.end * 60)) for s in show.frame(step / 60) if s.id == id]


def test_a_glancing_hit_spins_the_face_of_a_counter_and_not_its_edge(driver):
    faces = []
    for direction in (0.0, 0.6):
        driver.app.play(new_match("golf", "human", course="garden"))
        driver.pull("disc/0", direction, 0.5)
        assert {sprite.angle for sprite in frames_of(driver, "disc/0")} == {0}
        faces.append(len({sprite.look for sprite in frames_of(driver, "disc/0")}))
    assert faces[0] == 1 and faces[1] > 8


@pytest.mark.parametrize(("strength", "teeters"), [(0.27, True), (0.9, False)])
def test_a_counter_that_creeps_over_the_edge_teeters_before_it_falls(driver, strength, teeters):
    counters = ((-160.0, 0.0, 0.0), (0.0, 99.0, 0.0), *[None] * 7, (99.0, 0.0, 0.0), *[None] * 8)
    driver.app.play(match := changed(new_match("pousse-pousse", "human,human"), counters=counters))
    driver.pull("disc/0", pi, strength)
    assert match.state.counters[0] is None
    assert any(sprite.angle for sprite in frames_of(driver, "disc/0")) == teeters


def test_a_figurine_rocks_both_ways_before_it_topples(driver):
    driver.app.play(new_match("golf", "human", course="garden"))
    driver.pull("disc/0", 0.0, 0.9)
    angles = [sprite.angle for sprite in frames_of(driver, "figurine/0")]
    assert min(angles[: angles.index(max(angles))]) < -10 and max(angles) > 80


def overlap(one, other):
    return all(
        2 * abs(one.at[axis] - other.at[axis]) < one.look.size[axis] + other.look.size[axis]
        for axis in (0, 1)
    )


def test_the_last_score_card_is_clear_of_the_buttons_and_the_rosette_of_the_flicks(driver):
    game = golf_for(driver, 9, "easy", "easy", "easy", course="seaside").game
    state = replace(game.teed_up(((3,) * 8,) * 4), cards=(*[(3,) * 9] * 3, (2,) * 9), done=(0, 1, 2, 3))
    driver.app.play(Match(game, 1, Position(state)))
    run_for(driver, 8, step=1)
    sprites = driver.scene.layout.sprites
    assert not any(overlap(sprites["card"], sprites[id]) for id in ("home", "again"))
    assert not overlap(sprites["rosette"], sprites["flicks/3"])


def test_a_little_one_gets_a_short_round_at_the_funfair(driver):
    has_played(driver, driver.box.family.join("owl", 4))
    form = SetupForm(driver.box.storage, "golf")
    assert form.setup.options == {"course": "funfair", "length": "short", "together": "false"}
    driver.box.settings.at_table = [*form.seating.party.ids, driver.box.family.join("fox", 40).id]
    assert SetupForm(driver.box.storage, "golf").setup.options["together"] == "true"


def test_her_stars_go_up_and_the_computer_then_finishes_in_a_blink(driver):
    def score():
        return labels([driver.scene.layout.sprites["badge/0"]])[-1].content

    driver.app.play(match := golf_for(driver, 4, "random", course="garden"))
    assert score() == "0"
    driver.drag("disc/0", driver.scene.layout.sprites["base/0"].at)
    run_for(driver, 4.5, 0.03)
    assert (score(), match.state.hole) == ("12", 1) and match.state.cards[1][0] > 3


@pytest.mark.parametrize(("age", "is_helped"), [(4, True), (9, False)])
def test_the_paw_comes_to_a_little_one_after_three_flicks_that_bring_her_no_nearer(driver, age, is_helped):
    driver.app.play(golf_for(driver, age, course="garden"))
    paws = []
    for _ in range(3):
        driver.pull("disc/0", pi, 0.1)
        run_for(driver, 2)
        paws.append("paw" in shown(driver))
    assert paws == [False, False, is_helped]


def test_a_trick_shot_is_shown_only_when_asked_for_and_the_parts_then_wait_at_its_moment(driver):
    driver.app.play(
        match := with_helps(new_match("pousse-pousse", "human,easy", layout=("trick", 12)), "hints")
    )
    run_for(driver, 15, 0.5)
    assert "paw" not in shown(driver) and "button/hint" not in driver.offered()
    driver.click("help")
    run_for(driver, 4)
    assert "paw" in shown(driver)
    driver.pull("disc/0", *match.game.trick.way[:2])
    assert match.result.scores[0] == 2


def test_the_third_set_of_trick_shots_is_two_pages_on(driver):
    clicks(
        driver,
        "shelf/counters",
        "corner/pousse-pousse",
        "challenges",
        "page/next",
        "page/next",
        "challenge/35",
    )
    assert driver.scene.game.number == 35


def workshop(driver, game="golf", **options):
    driver.box.open(Editing(game, options))


def name_it(driver, letters):
    driver.click("name")
    driver.scene.typed(letters)
    driver.click("done")


def test_a_hole_is_named_tried_at_once_and_keeps_the_familys_record(home):
    with Driver(home) as driver:
        has_played(driver, zoe := driver.box.family.join("owl", 9, name="Zoé"))
        workshop(driver, course="ours")
        clicks(driver, "button/again", "change-scenery")
        driver.drag("kit/mill", (548, 200))
        name_it(driver, "Le moulin")
        driver.click("button/play")
        driver.drag("disc/0", driver.scene.layout.sprites["base/0"].at)
        driver.rest()
        clicks(driver, "onward", "button/check")
        assert zoe.album.total("golf").played == 1
        layout = driver.box.storage.work("golf").playable
        for who in (zoe, driver.box.family.join("fox", 40, name="Papa")):
            driver.app.play(Match(open_game(Setup("golf", (who.player(),), {"course": "ours"}, layout)), 1))
            assert ("record" in driver.scene.layout.sprites) == (who is not zoe)
            driver.drag("disc/0", driver.scene.layout.sprites["base/0"].at)
            driver.rest()
        (hole,) = driver.scene.game.holes
        assert (hole.title, hole.name, hole.par) == ("Le moulin", "our-playroom", 2)
    with Driver(home) as driver:
        workshop(driver, course="ours")
        assert "1" in [label.content for label in labels([driver.scene.layout.sprites["record"]])]
        assert {"Zoé", "Le moulin"} <= set(driver.words())


def test_a_stored_hole_that_the_physics_cannot_finish_opens_to_be_mended(driver):
    stored = Own(None, (walled(16),)).packed()
    driver.box.storage.keep_work("golf", Work(stored))
    assert new_match("golf", "human", layout=stored, course="ours").turn == (0,)
    workshop(driver, course="ours")
    driver.click("button/check")
    driver.scene.refresh()
    assert "too-near/1" in driver.scene.layout.sprites
    driver.drag("piece/3", (1180, 430))
    driver.rest()
    driver.click("button/check")
    assert driver.box.storage.work("golf").playable[3] in [((*Note(par=par),),) for par in (2, 3, 4)]


def test_working_out_a_par_is_no_step_to_undo(driver):
    workshop(driver, course="ours")
    driver.click("kit/gate")
    while driver.scene.editor.is_checking:
        driver.tick()
    assert len(driver.box.storage.work("golf").playable[2][0]) == len(BARE) + 2
    driver.click("button/undo")
    assert len([id for id in driver.offered() if id.startswith("piece/")]) == len(BARE) + 1


def test_formula_one_keeps_several_named_circuits_and_races_the_open_one(driver):
    def raced():
        return open_game(
            Setup(
                "formula-one", seated("human", "easy"), layout=driver.box.storage.work("formula-one").playable
            )
        ).circuit.counters

    workshop(driver, "formula-one")
    name_it(driver, "Monaco")
    usual = raced()
    driver.click("circuit/1")
    name_it(driver, "Spa")
    driver.drag("tyres/5", TRACK.point(63))
    driver.rest()
    assert 63 in raced() and "Spa" in driver.words()
    driver.click("circuit/0")
    assert raced() == usual and "Monaco" in driver.words()
    clicks(driver, "button/undo", "button/undo")
    assert raced() == usual and "Spa" in driver.words()
