"""The puppets: a head, a figurine, and Kitty herself."""

from abc import abstractmethod
from dataclasses import dataclass, field
from typing import ClassVar

from pygame import Surface

from kitty.tables.cast.faces import HEADROOM, attire, features_of, head, in_coat, line, oval
from kitty.tables.cast.friends import Who, animal_of
from kitty.ui import svg
from kitty.ui.looks import Drawing, Look
from kitty.ui.moods import KITTY, Mood
from kitty.ui.puppet import Expression, Puppet

PAW, SLEEVE, PAD = "#FFF1DC", "#E88E38", "#F27BA4"


@dataclass(frozen=True)
class Drawn(Puppet):
    width: float
    shadow: bool = field(default=False, kw_only=True)
    box: ClassVar[tuple[float, float]]

    @abstractmethod
    def drawing(self) -> str:
        """SVG elements that fill `box`."""

    @property
    def size(self) -> tuple[float, float]:
        return self.width, self.width * self.box[1] / self.box[0]

    @property
    def headroom(self) -> float:
        """What it paints above its box, in the box's units."""
        return 0

    def paint(self, scale: float) -> Surface:
        (width, height), zoom = self.size, self.width / self.box[0]
        body = f'<g transform="scale({zoom:.5f}) translate(0 {self.headroom})">{self.drawing()}</g>'
        return Drawing(body, width, height + 2 * self.headroom * zoom, self.shadow).paint(scale)


@dataclass(frozen=True)
class Still(Look):
    """A puppet that is only a picture, as on a counter or a sign."""

    puppet: Drawn

    @property
    def size(self) -> tuple[float, float]:
        return self.puppet.size

    def paint(self, scale: float) -> Surface:
        return self.puppet.paint(scale)


@dataclass(frozen=True)
class Animal(Drawn):
    who: Who

    @property
    def headroom(self) -> float:
        return HEADROOM if attire(self.who) else 0


@dataclass(frozen=True)
class Head(Animal):
    box = (100, 100)

    def drawing(self) -> str:
        return head(self.who, self.expression)


@dataclass(frozen=True)
class Figurine(Animal):
    tint: str | None
    box = (100, 140)

    def drawing(self) -> str:
        mood, fur = self.expression.mood, features_of(self.who).fur
        hands = {
            Mood.CHEERING: ((9, 62), (91, 62)),
            Mood.GLAD: ((13, 82), (87, 82)),
            Mood.SURPRISED: ((14, 74), (86, 74)),
            Mood.THINKING: ((21, 98), (62, 80)),
            Mood.SORRY: ((40, 100), (60, 100)),
            Mood.HIDING: ((26, 66), (74, 66)),
            Mood.GIGGLING: ((38, 98), (68, 72)),
            Mood.CLAPPING: ((27, 70), (38, 74)),
        }.get(mood, ((21, 98), (79, 98)))
        arms = "".join(
            line(f"M{shoulder} 80L{x} {y}", svg.TINT_DARK, 12) + oval(x, y, 6.5, 6.5, fur)
            for shoulder, (x, y) in zip((34, 66), hands, strict=True)
        )
        face = f'<g transform="translate(9 0) scale(0.82)">{head(self.who, self.expression)}</g>'
        return svg.tinted(self.body() + arms, self.tint) + face

    def body(self) -> str:
        return in_coat(
            self.who, svg.expand(f'<image href="cast/{animal_of(self.who)}-body.svg" width="100"/>')
        )


@dataclass(frozen=True)
class Sitter(Figurine):
    """Off its base, with its feet out in front."""

    box = (100, 124)

    def body(self) -> str:
        fur = features_of(self.who).fur
        feet = "".join(oval(x, 112, 11, 11.5, fur) + oval(x, 114, 5.5, 6, "#F9C6D3") for x in (34, 66))
        return (
            f'<path d="M35 66H65Q76 88 73 106Q50 116 27 106Q24 88 35 66Z" fill="{svg.TINT}"/>'
            + line("M30 93l5-3 5 4 5-4 5 4 5-4 5 4 5-4 5 3", svg.TINT_LIGHT, 2.8)
            + oval(50, 74, 19, 7, svg.TINT_DARK)
            + feet
        )


@dataclass(frozen=True)
class Kitty(Drawn):
    """The ginger host, who always wears her scarf. The cat among the players is dark, with a white nose."""

    role: int | None = field(default=KITTY, kw_only=True)
    waves: bool = False
    mirror: bool = False
    is_magician: bool = False
    scarf: str = "#C2336B"
    box = (200, 240)

    def drawing(self) -> str:
        mood = self.expression.mood
        resting = (22, 118) if self.waves else (70, 184), (130, 184)
        paws = {
            Mood.CHEERING: ((18, 110), (182, 110)),
            Mood.GLAD: ((24, 136), (176, 136)),
            Mood.SURPRISED: ((44, 122), (156, 122)),
            Mood.THINKING: ((77, 142), (130, 184)),
            Mood.SORRY: ((89, 180), (111, 180)),
            Mood.ASLEEP: ((80, 190), (120, 190)),
        }.get(mood, resting)
        arms = "".join(
            line(f"M{100 + side * 32} 154Q{100 + side * 50} 162 {x} {y}", SLEEVE, 23)
            + oval(x, y, 14.5, 14.5, SLEEVE)
            + oval(x, y, 12, 12, PAW)
            + oval(x, y + 1, 5.5, 4.5, PAD) * (y < 140)
            for side, (x, y) in zip((-1, 1), paws, strict=True)
        )
        tilt = {Mood.THINKING: -6, Mood.SORRY: -8, Mood.ASLEEP: 12}.get(mood, 3)
        face = f'<g transform="rotate({tilt} 100 120) translate(27 3) scale(1.46)">{head("kitty", self.expression)}</g>'
        tail, body, scarf = (
            f'<image href="cast/kitty-{part}.svg" width="200" color="{self.scarf}"/>'
            for part in ("tail", "body", "scarf")
        )
        cape, hat = (
            f'<image href="cast/kitty-{part}.svg" width="200"/>' * self.is_magician
            for part in ("cape", "hat")
        )
        whole = cape + tail + body + scarf + face + arms
        if self.is_magician:
            whole = f'<g transform="translate(14 34) scale(.86)">{whole}</g><g transform="rotate({tilt} 100 137)">{hat}</g>'
        return svg.mirrored(whole, 200) if self.mirror else whole


def kitty(width: float, mood: Mood = Mood.CALM, waves: bool = False, mirror: bool = False) -> Kitty:
    return Kitty(width, waves, mirror, expression=Expression(mood))
