"""The marks of a plan."""

import pytest

from kitty.core.text import text
from kitty.tables.plan import Plan
from kitty.ui import svg
from kitty.ui.layout import Layout
from kitty.ui.lettering import Label, number
from kitty.ui.looks import Panel, disc, group

SAMPLE = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1280 720"><g transform="translate(100 0)">
<g data-place="sign" data-z="7">
<rect x="0" y="100" width="200" height="80" rx="9" fill="#FFFFFF" fill-opacity="0.2" stroke="#FF00FF" stroke-width="3"/>
<rect data-slot="words" data-points="20" x="10" y="110" width="120" height="60" fill="none"/>
<rect data-slot="score" data-points="30" color="#112233" x="150" y="120" width="40" height="40" fill="none"/>
</g>
<circle data-place="coin" data-step="50" cx="300" cy="400" r="20" fill="#FFD05B"/>
</g></svg>"""


@pytest.fixture
def plan(tmp_path, monkeypatch):
    (tmp_path / "plans").mkdir()
    (tmp_path / "plans/sample.svg").write_text(SAMPLE)
    monkeypatch.setattr(svg, "ART", tmp_path)
    return Plan("sample")


def test_a_group_is_laid_where_it_is_drawn_with_its_slots_filled(plan):
    plan.lay(layout := Layout(), "sign", "#237F52", words=text("Next"), score=4)
    assert layout.sprites["sign"][1:5] == (
        group(
            Panel(200, 80, "#FFFFFF33", 9, "#237F52", 3),
            (Label(text("Next"), 20, width=120, height=60), -30, 0),
            (number(4, 30, "#112233"), 70, 0),
        ),
        200,
        140,
        7,
    )


def test_an_empty_slot_and_a_missing_tint_are_left_out(plan):
    assert plan.look("sign") == group(Panel(200, 80, "#FFFFFF33", 9, None, 3))


def test_a_row_is_centred_on_its_place_and_closes_up_to_fit(plan):
    assert plan.look("coin") == disc(40, "#FFD05B")
    assert [spot.x for spot in plan.row("coin", 3)] == [350, 400, 450]
    assert [spot.x for spot in plan.row("coin", 3, room=60)] == [370, 400, 430]


def test_a_station_is_drawn_once_and_laid_for_each_seat(plan):
    layout, station = Layout(), plan.over("sign", (1000, 500), 0.5, owner=2, mirror=True)
    station.lay(layout, "coin")
    coin = layout.sprites["coin/2"]
    assert (coin.at, coin.look.size) == ((900, 630), (20, 20))
    assert station.cell("coin", 2).at == (850, 630)
