"""Draw the cast's still pictures from their puppets: `animals`, `figures`, `mascot/face`, and the signs of `gestures`.

python -m tools.make.cast
"""

from kitty.core.setup import ANIMALS
from kitty.tables.cast.faces import head
from kitty.tables.cast.puppets import Figurine
from kitty.tables.cast.signs import Signing
from kitty.ui.puppet import Expression
from kitty.ui.svg import ART

SIGNS = (("bear", "wave"), ("fox", "wink"))
"""Those that a sticker or a cover includes."""


def write(name: str, width: int, height: int, body: str) -> None:
    source = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">\n{body}\n</svg>\n'
    (ART / f"{name}.svg").write_text(source, encoding="utf-8")


def main() -> None:
    write("mascot/face", 100, 100, head("kitty", Expression()))
    for animal in ANIMALS:
        write(f"animals/{animal}", 100, 100, head(animal, Expression()))
        write(f"figures/{animal}", 100, 140, Figurine(100, animal, None).drawing())
    for animal, gesture in SIGNS:
        write(f"gestures/{animal}-{gesture}", 140, 140, Signing(140, animal, gesture, None).drawing())


if __name__ == "__main__":
    main()
