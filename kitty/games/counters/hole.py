"""One hole of golf. Millimetres from the middle of the table, with y downwards."""

from dataclasses import dataclass

from kitty.physics.parts import Parts, Place

PLINTH = 21.0
"""The radius of a hole's figurine, which is stouter than the booklet's."""


@dataclass(frozen=True, slots=True)
class Hole:
    name: str
    """Of its picture."""
    par: int
    tee: Place
    figurine: Place
    parts: Parts
    title: str = ""
    """What the family calls one of its own."""
    record_name: str = ""
    """Under which the family's record at one of its own is kept."""
