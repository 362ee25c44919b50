"""The simulated table against the mechanics of a textbook."""

from itertools import combinations, pairwise
from math import asin, atan2, cos, degrees, dist, pi, sin
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kitty.physics.table import FRAME, FRICTION, GRAVITY, LONGEST, RADIUS, RESTITUTION, TOP_SPEED, Disc, slide

VAST = (1e5, 1e5)
FIELD = (420.0, 270.0)
DECELERATION = FRICTION * GRAVITY


def trail(run, index, start):
    poses = [start[:3]]
    for frame in run.frames:
        poses.append(frame.get(index, poses[-1]))
    return poses


def crowd(rng):
    """Eighteen discs anywhere on the field, the first at full speed towards another."""
    places = []
    while len(places) < 18:
        place = rng.uniform(-190, 190), rng.uniform(-120, 120)
        if all(dist(place, other) > 2 * RADIUS for other in places):
            places.append(place)
    way = atan2(places[1][1] - places[0][1], places[1][0] - places[0][0]) + rng.gauss(0, 0.15)
    return (
        Disc(*places[0], velocity=(TOP_SPEED * cos(way), TOP_SPEED * sin(way))),
        *(Disc(*p) for p in places[1:]),
    )


@given(st.floats(200, TOP_SPEED), st.floats(-pi, pi))
def test_a_disc_stops_after_v_squared_over_two_mu_g(speed, way):
    run = slide((Disc(0, 0, velocity=(speed * cos(way), speed * sin(way))),), VAST)
    assert dist(run.rests[0][:2], (0, 0)) == pytest.approx(speed**2 / (2 * DECELERATION), rel=0.03)
    assert run.seconds == pytest.approx(speed / DECELERATION, abs=2.1 * FRAME)


def test_it_slows_steadily():
    start = Disc(0, 0, velocity=(TOP_SPEED, 0))
    speeds = [(b[0] - a[0]) / FRAME for a, b in pairwise(trail(slide((start,), VAST), 0, start))]
    for before, after in pairwise(speeds[:-3]):
        assert (before - after) / FRAME == pytest.approx(DECELERATION, rel=0.03)


@pytest.mark.parametrize("speed", [700, 1200, TOP_SPEED])
def test_a_head_on_hit_divides_the_speed_as_the_restitution_says(speed):
    gap = 20
    run = slide((Disc(-2 * RADIUS - gap, 0, velocity=(speed, 0)), Disc(0, 0)), VAST)
    arriving = (speed**2 - 2 * DECELERATION * gap) ** 0.5
    struck = (2 * DECELERATION * run.rests[1][0]) ** 0.5
    assert struck == pytest.approx(arriving * (1 + RESTITUTION) / 2, rel=0.03)
    after = round(run.contacts[0].time / FRAME) + 1
    first, second = ((run.frames[after + 1][i][0] - run.frames[after][i][0]) / FRAME for i in (0, 1))
    assert second - first == pytest.approx(arriving * RESTITUTION, rel=0.03)


def test_glancing_hits_leave_at_the_true_angle_and_with_spin():
    rng, errors = Random(1), []
    for _ in range(300):
        offset = rng.uniform(-0.95, 0.95) * 2 * RADIUS
        run = slide((Disc(-rng.uniform(40, 80), offset, velocity=(TOP_SPEED, 0)), Disc(0, 0)), VAST)
        x, y, turned = run.rests[1]
        errors.append(abs(degrees(atan2(y, x) + asin(offset / (2 * RADIUS)))))
        assert turned != 0
    assert sum(error <= 6 for error in errors) >= 0.95 * len(errors)


def test_energy_never_rises():
    rng = Random(2)
    for _ in range(40):
        discs = crowd(rng)
        run = slide(discs, VAST)
        trails = [trail(run, index, disc) for index, disc in enumerate(discs)]
        hits = {round(contact.time / FRAME) for contact in run.contacts}
        # A frame with a hit in it bends the path, so its average speed says nothing about the energy.
        energies = [
            sum(
                dist(t[n][:2], t[n + 1][:2]) ** 2 + ((t[n + 1][2] - t[n][2]) * RADIUS) ** 2 / 2
                for t in trails
            )
            for n in range(len(run.frames))
            if n not in hits
        ]
        assert all(
            after <= before * 1.03 + 1e-3 for before, after in pairwise([(TOP_SPEED * FRAME) ** 2, *energies])
        )


@pytest.mark.parametrize("shots", [150, pytest.param(10_000, marks=pytest.mark.full)])
def test_nothing_tunnels_overlaps_or_slides_for_ever(shots):
    rng = Random(3)
    for _ in range(shots):
        discs = crowd(rng)
        run = slide(discs, FIELD)
        assert run.seconds < LONGEST
        assert all(dist(a[:2], b[:2]) > 2 * RADIUS - 0.1 for a, b in combinations(filter(None, run.rests), 2))
        # The first disc that lies squarely on the shot's line is touched, unless another was before it.
        (x, y, _, (vx, vy), *_), *others = discs
        ahead = [
            (along, index)
            for index, other in enumerate(others, start=1)
            if (along := ((other.x - x) * vx + (other.y - y) * vy) / TOP_SPEED) > 0
            and abs((other.x - x) * vy - (other.y - y) * vx) / TOP_SPEED < 1.95 * RADIUS
        ]
        if ahead:
            hit = discs[run.contacts[0].second]
            assert dist((x, y), hit[:2]) <= min(ahead)[0] + 4 * RADIUS


def test_a_disc_is_out_when_its_centre_is():
    def rest_of(distance):
        return slide((Disc(200, 0, velocity=((2 * DECELERATION * distance) ** 0.5, 0)),), FIELD).rests[0]

    assert rest_of(9) is not None
    assert rest_of(11) is None


def test_a_harder_hit_has_a_larger_impulse():
    impulses = [
        slide((Disc(-40, 0, velocity=(speed, 0)), Disc(0, 0)), VAST).contacts[0].impulse
        for speed in (400, 800, 1600)
    ]
    assert impulses == sorted(set(impulses))
