"""What a hole shows both in play and in the workshop: its page, and the family's record."""

from functools import partial

from kitty.family.bests import Best
from kitty.tables.counters.playback import TOYS
from kitty.tables.plan import Plan
from kitty.tables.scenery import lay_scenery
from kitty.tables.seats import name_of, still_face
from kitty.ui.layout import Layout

PLAN = Plan("counters/round")
Z_TOYS = 2.5


def lay_page(layout: Layout, name: str) -> None:
    """Its toys stand on the furniture."""
    lay_scenery(layout, f"golf/{name}")
    layout.sprites |= {
        id: toy._replace(z=Z_TOYS) for id, toy in layout.sprites.items() if id.startswith(TOYS)
    }


def lay_record(layout: Layout, best: Best | None) -> None:
    if best and best.holder:
        face, name = partial(still_face, best.holder), name_of(best.holder)
        PLAN.lay(layout, "record", flicks=best.score, face=face, holder=name)
    elif best:
        PLAN.lay(layout, "record", flicks=best.score)
