"""Draw pictures side by side, as the game rasterises them.

python -m tools.review.art_sheet OUT.png 'animals/*' covers/goose [--size 200]
"""

import argparse

import pygame

from kitty.ui import svg
from kitty.ui.looks import rasterised

SHEET_WIDTH = 1600
CAPTION = 18


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file")
    parser.add_argument("patterns", nargs="+")
    parser.add_argument("--size", type=int, default=190)
    args = parser.parse_args()
    paths = [path for pattern in args.patterns for path in sorted(svg.ART.glob(f"{pattern}.svg"))]
    cell = args.size + 10
    columns = max(1, min(len(paths), SHEET_WIDTH // cell))
    pygame.font.init()
    font = pygame.font.Font(None, CAPTION)
    sheet = pygame.Surface((columns * cell, -(-len(paths) // columns) * (cell + CAPTION)))
    sheet.fill("#FBE4E4")
    for index, path in enumerate(paths):
        name = path.relative_to(svg.ART).with_suffix("").as_posix()
        width, height, body = svg.picture(name)
        scale = args.size / max(width, height)
        pixels = round(width * scale), round(height * scale)
        x, y = index % columns * cell + 5, index // columns * (cell + CAPTION) + 5
        sheet.blit(rasterised(svg.tinted(body, "#3D8BD9"), (width, height), pixels), (x, y))
        sheet.blit(font.render(name, True, "black"), (x, y + args.size + 2))
    pygame.image.save(sheet, args.file)


if __name__ == "__main__":
    main()
