"""The option of playing as one side, so that all win or lose together."""

from kitty.core.setup import Option, Setup
from kitty.core.text import text

TOGETHER = Option(
    "together", text("Sides"), {"false": text("Each for herself"), "true": text("All together")}, {6: "true"}
)


def is_together(setup: Setup) -> bool:
    return setup.options.get(TOGETHER.name) == "true"
