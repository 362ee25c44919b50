from math import cos, dist, hypot, pi, sin

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kitty.physics.parts import Bumper, Ground, Patch, Tunnel, pen, rail, round_patch
from kitty.physics.table import FRAME, LONGEST, RADIUS, TOP_SPEED, Disc, glimpse, slide, speed_to_slide

SIZE = (4000.0, 4000.0)


def eastwards(millimetres, *parts):
    return slide((Disc(0, 0, velocity=(speed_to_slide(millimetres), 0)),), SIZE, parts)


def stretch(ground, downhill=0.0):
    """From 50 to 150."""
    return Patch(ground, 100, 0, 100, 400, downhill=downhill)


@pytest.mark.parametrize(
    ("part", "rest"),
    [
        (stretch(Ground.SAND), 200),
        (stretch(Ground.ICE), 465),
        (stretch(Ground.SLOPE), 540),
        (stretch(Ground.SLOPE, pi), 260),
    ],
)
def test_a_surface_changes_how_far_a_disc_slides(part, rest):
    assert eastwards(400, part).rests[0][0] == pytest.approx(rest, abs=10)


def test_a_disc_that_does_not_get_up_a_slope_comes_back_down():
    run = eastwards(200, stretch(Ground.SLOPE, pi))
    assert max(frame[0][0] for frame in run.frames) > 100
    assert run.rests[0][0] < 50


@pytest.mark.parametrize(
    ("part", "restitution"), [(rail((104, -50), (104, 50)), 0.9), (Bumper(117, 0), 1.15)]
)
def test_a_rail_takes_some_speed_and_a_bumper_gives_some(part, restitution):
    run, there = eastwards(300, part), 100 - RADIUS
    assert run.rests[0][0] == pytest.approx(there - (300 - there) * restitution**2, abs=5)
    assert [knock.part for knock in run.knocks] == [0]


def test_water_swallows_a_disc_unless_there_is_a_bridge():
    river, bridge = stretch(Ground.WATER), Patch(Ground.PLAIN, 100, 0, 110, 40)
    assert eastwards(300, river).rests == (None,)
    assert eastwards(45, river).rests[0]
    assert eastwards(300, river, bridge).rests[0][0] == pytest.approx(300, abs=3)


def test_a_round_hole_has_no_corners():
    assert eastwards(300, round_patch(Ground.HOLE, 100, 29, 30)).rests == (None,)
    assert not round_patch(Ground.HOLE, 0, 0, 30).holds(25, 25)


def test_a_tunnel_sends_a_disc_out_its_own_way():
    x, y, _ = eastwards(300, Tunnel((100, 0), (-200, 50), pi / 2)).rests[0]
    assert (x, y) == pytest.approx((-200, 50 + 0.64 * 224), abs=6)


def test_a_glimpse_ends_at_the_first_thing_met():
    discs = (Disc(0, 0, velocity=(TOP_SPEED, 0)),)
    run = glimpse(discs, SIZE, (rail((104, -50), (104, 50)),))
    assert run.seconds == pytest.approx(run.knocks[0].time + FRAME)


def test_a_long_shot_is_not_cut_short():
    run = slide((Disc(-1900, 0, velocity=(4500, 0)),), (1e5, 1e5), (Patch(Ground.ICE, 0, 0, 1e5, 1e5),))
    assert run.seconds > LONGEST
    assert dist(run.frames[-2][0][:2], run.frames[-1][0][:2]) < 0.2


@pytest.mark.parametrize(
    "trap",
    [
        (Bumper(-40, 0), Bumper(40, 0)),
        (Tunnel((60, 0), (0, 0), 0),),
        (Patch(Ground.SLOPE, -100, 0, 200, 99), Patch(Ground.SLOPE, 100, 0, 200, 99, downhill=pi)),
        (Patch(Ground.SLOPE, 0, 0, 400, 99), Tunnel((150, 0), (-150, 0), 0)),
    ],
    ids=["bumpers", "tunnel", "valley", "downhill-tunnel"],
)
def test_no_trap_keeps_a_disc_going_for_ever(trap):
    assert eastwards(200, *trap).seconds < 8


places = st.tuples(st.integers(-200, 200), st.integers(-100, 100))
headings = st.floats(-pi, pi)
parts = st.one_of(
    st.builds(rail, places, places),
    st.builds(lambda at: Bumper(*at), places),
    st.builds(Tunnel, places, places, headings),
    st.builds(
        lambda ground, at, way: Patch(ground, *at, 120, 120, 20, way),
        st.sampled_from(Ground),
        places,
        headings,
    ),
)


@given(st.lists(parts, max_size=10), st.integers(-TOP_SPEED, TOP_SPEED))
def test_a_disc_stops_by_itself_among_any_parts(furniture, across):
    disc = Disc(-215, 0, velocity=(TOP_SPEED / 2, across))
    run = slide((disc,), SIZE, (*furniture, pen(-240, -130, 240, 130)))
    if run.rests[0]:
        (x, y, _), (last_x, last_y, _) = run.frames[-2][0], run.frames[-1][0]
        assert hypot(x - last_x, y - last_y) < 1.5


@given(st.floats(-pi, pi), st.sampled_from([(), (stretch(Ground.SLOPE, pi / 2),), (stretch(Ground.SAND),)]))
def test_a_glimpse_meets_the_disc_that_the_shot_meets(direction, parts):
    ring = [Disc(260 * cos(turn / 2), 260 * sin(turn / 2)) for turn in range(12)]
    discs = (Disc(0, 0, velocity=(1200 * cos(direction), 1200 * sin(direction))), *ring)
    seen, played = glimpse(discs, SIZE, parts), slide(discs, SIZE, parts)
    assert [hit[:3] for hit in seen.contacts[:1]] == [hit[:3] for hit in played.contacts[:1]]
