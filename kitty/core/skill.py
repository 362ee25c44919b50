"""How well a computer plays: one number, on which the named levels are the whole ones."""

from typing import NamedTuple

GENTLE, EASY, MEDIUM, HARD = range(4)
NAMES = ("gentle", "easy", "medium", "hard")


def skill_of(level: str) -> float:
    return float(NAMES.index(level)) if level in NAMES else MEDIUM


def nearest_level(skill: float) -> str:
    return NAMES[round(skill)]


class Rung(NamedTuple):
    animal: str
    skill: float
    style: str
    """What the friend prefers among moves that are nearly as good. `players/styles.py` has them."""


LADDER = (
    Rung("rabbit", GENTLE, "eager"),
    Rung("bear", 1.25, "homely"),
    Rung("mouse", 1.48, "edges"),
    Rung("frog", 1.68, "leaps"),
    Rung("panda", 1.85, "together"),
    Rung("cat", MEDIUM, "trades"),
    Rung("fox", 2.5, "middle"),
    Rung("owl", HARD, "plain"),
)
"""The eight friends, the weakest first. The steps are even in results, not in skill."""
RUNGS = {rung.animal: rung for rung in LADDER}
