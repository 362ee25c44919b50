"""The colours and the characters that a table's parts wear."""

from typing import NamedTuple

from kitty.ui import theme


class Style(NamedTuple):
    rail: str = theme.WOOD
    bumper: str = "props/mushroom"
    machine: str = "#E0483E"
    rider: str = "friends/crab"
    """Who goes to and fro on a shuttle, or round on a turntable."""
    hub: str = "friends/sun"
    skittle: str = "machines/skittle"
    belt: str = "#7C6F8E"
    chevron: str = "icons/right"
    """What rides on a belt. It points to the right."""
    pit: str = "#7A4E32"
    """The rim and the far wall of a hole."""
    has_nets: bool = False
    """Whether a net is slung in each hole."""
