"""The signs that an animal can make to its partner: a wink, a yawn and the like."""

from dataclasses import dataclass

from kitty.tables.cast.faces import Features, features_of, head, line, oval
from kitty.tables.cast.puppets import Animal
from kitty.ui.svg import TINT, TINT_DARK, mix, tinted
from kitty.ui.theme import INK, PINK, PLUM, WHITE


def shut(face: Features, *sides: int) -> str:
    size = (face.socket[0] if face.socket else face.pupil) * 1.1 + 0.6
    return "".join(
        oval(x, face.eye_y, size, size, face.lid)
        + line(f"M{x - 7:g} {face.eye_y + 2:g} q7 -8 14 0", face.lash, 3.4)
        for x in (50 + side * face.eye_x for side in sides)
    )


def sleeve(path: str) -> str:
    """From the right shoulder, behind the head."""
    return line(path, TINT_DARK, 21) + line(path, TINT, 16)


SLEEVES = {
    "scratch": sleeve("M72 106Q100 102 107 76Q111 60 101 44"),
    "wave": sleeve("M74 106Q102 106 101 84"),
}


def paw(face: Features, x: float, y: float, turn: float, is_open: bool = True) -> str:
    """With a darker edge that parts it from the head. An open one shows its pads."""
    edge = mix(face.fur, INK, 0.45)

    def shape(more: float, ink: str) -> str:
        toes = ((-16, -8), (-6.5, -16), (6.5, -16), (16, -8))
        return oval(0, 2, 19 + more, 19 + more, ink) + "".join(
            oval(a, b, 8 + more, 9 + more, ink) for a, b in toes
        )

    beans = "".join(oval(a, b, 4.4, 5.2, PINK) for a, b in ((-15, -7), (-6, -15), (6, -15), (15, -7)))
    marks = beans + oval(0, 5, 11, 9, PINK) if is_open else line("M-13 -16l4 8M0 -22v10M13 -16l-4 8", edge)
    placed = f'<g transform="translate({x} {y}) rotate({turn}) scale({0.74 if is_open else 0.68})">'
    return f"{placed}{shape(2.5, edge)}{shape(0, mix(face.fur, WHITE, 0.18))}{marks}</g>"


def overlays(face: Features) -> dict[str, str]:
    y = face.mouth_y + 1 + 6 * (face.mouth_y < 70)
    star = -3 if face.eye_y > 40 else 30
    return {
        "wink": shut(face, 1)
        + f'<image href="icons/star.svg" x="66" y="{star}" width="54" color="#FFFFFF"/>'
        + f'<image href="icons/star.svg" x="70" y="{star + 4.5}" width="46" color="#F29A0E"/>',
        "scratch": paw(face, 93, 33, -48, is_open=False)
        + line("M98 12q7 2 10 9M104 3q9 3 13 12", INK, 3)
        + '<image href="props/lady-beetle.svg" x="50" y="-8" width="32"/>',
        "yawn": shut(face, -1, 1)
        + oval(50, y + 8, 18, 20, "#8C2F4B")
        + oval(50, y + 19, 11, 8, PINK)
        + "".join(line("M74 18h13l-13 14h13M91 -6h19l-19 21h19", *ink) for ink in ((WHITE, 10), (PLUM, 5))),
        "tongue": f'<path d="M34 {y} h32 v21 a16 16 0 0 1 -32 0Z" fill="#EE4F7D" stroke="{WHITE}" stroke-width="2"/>'
        + line(f"M50 {y + 2} v22", "#B92F59", 2.6)
        + line(f"M31 {y} h38", INK, 3.4),
        "wave": paw(face, 100, 72, 6) + line("M101 46q8 0 13 7M103 36q9 1 14 8", INK, 3),
        "kiss": shut(face, -1, 1)
        + f'<image href="suits/H.svg" x="39" y="{y - 6}" width="22"/>'
        + '<image href="icons/heart.svg" x="-19" y="58" width="60" color="#FFFFFF"/>'
        + '<image href="icons/heart.svg" x="-15" y="62" width="52" color="#E5364F"/>'
        + '<image href="icons/heart.svg" x="-17" y="34" width="26" color="#E5364F"/>',
    }


@dataclass(frozen=True)
class Signing(Animal):
    gesture: str
    tint: str | None
    box = (140, 140)

    def drawing(self) -> str:
        behind, sign = tinted(SLEEVES.get(self.gesture, ""), self.tint), overlays(features_of(self.who))
        return f'<g transform="translate(20 20)">{behind}{head(self.who, self.expression)}{sign[self.gesture]}</g>'
