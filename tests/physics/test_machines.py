from math import dist, pi
from random import Random

import pytest

from kitty.games.counters.flicking import Slide, velocity
from kitty.physics.machines import CYCLE, Ferry, Gate, Mill, Shuttle, Turntable
from kitty.physics.parts import Ground, Patch, pen, skittles
from kitty.physics.table import RADIUS, Disc, slide, speed_to_slide
from tools.bench.mishaps import mishaps

SIZE = (800.0, 800.0)
RIVER = Patch(Ground.WATER, 0, 0, 100, 400)


def shot(parts, millimetres, moment=0.0, y=0.0):
    return slide((Disc(-150, y, velocity=(speed_to_slide(millimetres), 0)),), SIZE, parts, moment)


@pytest.mark.parametrize(
    ("part", "is_shut", "is_open"),
    [
        (Mill(0, -40, 50), 0.9, 1.9),
        (Gate(0, -40, 70, pi / 2, -1.5), 0, 2),
        (Shuttle((0, 0), (0, 90), 18), 0, 2),
    ],
)
def test_the_moment_decides_whether_a_counter_gets_past(part, is_shut, is_open):
    assert shot((part,), 400, is_open).rests[0][0] == pytest.approx(250, abs=3)
    assert shot((part,), 400, is_shut).rests[0][0] < 0
    assert shot((part,), 400, is_shut + CYCLE).rests[0] == pytest.approx(
        shot((part,), 400, is_shut).rests[0], abs=0.5
    )


def test_a_counter_that_stops_in_a_mills_way_hops_clear():
    mill = Mill(0, -40, 50)
    run = shot((mill,), 150, 1.6)
    assert mill.gap(run.rests[0][:2]) >= RADIUS
    assert dist(run.rests[0][:2], (0, 0)) < 45


def test_a_ferry_takes_a_counter_across_and_whoever_misses_it_sinks():
    parts = (RIVER, Ferry((-40, 0), (40, 0), 36))
    assert shot(parts, 170, 3.7).rests[0][0] > 90
    assert shot(parts, 170, 1.7).rests[0] is None


def test_a_turntable_flings_a_counter_its_own_way():
    run = shot((Turntable(0, 0, 60, pi / 2),), 160)
    assert run.rests[0][1] > 100


def test_a_belt_carries_a_counter_to_its_end():
    run = shot((Patch(Ground.BELT, 0, 0, 100, 160, downhill=-pi / 2),), 150)
    assert -130 < run.rests[0][1] < -80


def test_a_ramp_takes_a_fast_counter_over_the_water_and_not_a_slow_one():
    parts = (RIVER, Patch(Ground.RAMP, -76, 0, 48, 60))
    assert shot(parts, 300).rests[0][0] > 60
    assert (shot(parts, 125).rests[0], shot(parts, 300, y=60).rests[0]) == (None, None)


def test_skittles_scatter_and_slow_a_counter_and_are_no_contact():
    run = shot(skittles(0, 0, 3), 400)
    assert len({index for frame in run.frames for index in frame}) > 4
    assert 20 < run.rests[0][0] < 230
    assert (run.contacts, len(run.rests)) == ((), 1)


@pytest.mark.parametrize(
    "press", [Shuttle((-20, 0), (60, 0), 20), Gate(20, -30, 70, pi, -pi), Mill(40, 0, 45, 4)], ids=str
)
def test_a_machine_that_closes_on_a_wall_crushes_nothing_through_it(press):
    rng, parts = Random(1), (pen(-120, -70, 80, 70, 10), press)
    for _ in range(25):
        disc = Disc(-95, 0, velocity=velocity(rng.uniform(-0.8, 0.8), rng.uniform(0.4, 1)))
        assert mishaps(Slide((disc,), SIZE, parts, rng.uniform(0, CYCLE))) == []
