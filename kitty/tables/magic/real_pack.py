"""The last page of a lesson: how to do the trick with a real pack, in words and in sketches."""

from collections.abc import Sequence

from kitty.core.text import Text
from kitty.tables.magic.theatre import sign
from kitty.tables.plan import Plan
from kitty.ui import theme
from kitty.ui.layout import Layout
from kitty.ui.looks import Zoomed

PLAN = Plan("magic/directions")
SKETCH_ZOOM = 0.82


def lay_directions(layout: Layout, steps: Sequence[Text], trick: Plan, tip: Text, has_tassel: bool) -> None:
    """The trick's plan has a `sketch/<n>` for each step. The last line is for this stage."""
    lines = [
        (PLAN.look("step", count=nth), trick.look(f"sketch/{nth}"), words)
        for nth, words in enumerate(steps, 1)
    ]
    stage = PLAN.look("candles-and-tassel" if has_tassel else "candles")
    lines.append((sign("wand", theme.PLUM, PLAN["step"].width), stage, tip))
    for nth, (spot, (mark, sketch, words)) in enumerate(
        zip(PLAN.row("line", len(lines)), lines, strict=True), 1
    ):
        look = PLAN.look("line", mark=mark, sketch=Zoomed(sketch, SKETCH_ZOOM), words=words)
        PLAN.put(layout, "line", look, f"real/{nth}", spot.at)
