"""Write the manual's catalogue and pictures from the game itself.

python -m tools.make.manual
"""

import argparse
from pathlib import Path

import pygame

from kitty.core.match import Match
from kitty.core.setup import Setup, seated
from kitty.games.catalogue import GAMES, open_game
from kitty.scenes.common.tiles import SHELVES, minutes
from kitty.scenes.home.shelves import HomeScene
from kitty.scenes.screenshot import offscreen_box, play_moves, screenshot
from kitty.ui.words import LANGUAGES, say
from tools.review.contact_sheet import sheet

DOCS = Path(__file__).resolve().parents[2] / "docs"
SIZE = (1280, 720)
GALLERY = {
    "goose": 14, "wolf-and-sheep": 9, "formula-one": 6, "polignac": 6, "secret": 0, "perfect-order": 24,
    "pousse-pousse": 4, "golf": 6, "seer": 6, "sultan": 9, "seesaw": 10, "lucky-pigs": 30,
}  # fmt: skip


def catalogue() -> str:
    lines = [
        "# Catalogue",
        "",
        "Written by `python -m tools.make.manual`. Minutes are for the smallest table. An option's first value is its default.",
    ]
    for family, title in SHELVES.items():
        lines += [
            "",
            f"## {say(title, 'en')}",
            "",
            "| # | id | name | French name | players | age | minutes | options |",
            "|---" * 8 + "|",
        ]
        for entry in (entry for entry in GAMES.values() if entry.family == family):
            players = "–".join(map(str, sorted({entry.min_players, entry.max_players})))
            options = "; ".join(
                f"`{option.name}`: {', '.join(option.values)}" for option in entry.rules.options
            )
            cells = [
                entry.number,
                f"`{entry.id}`",
                say(entry.name, "en"),
                say(entry.name, "fr"),
                players,
                f"{entry.age}+",
                minutes(entry, 0),
                options,
            ]
            lines.append(f"| {' | '.join(map(str, cells))} |")
    return "\n".join(lines) + "\n"


def picture(game_id: str, moves: int, language: str) -> pygame.Surface:
    entry = GAMES[game_id]
    kinds = ["human", *["medium"] * (min(4, entry.max_players) - 1)]
    match = Match(open_game(Setup(game_id, seated(*kinds[:: -1 if entry.family == "magic" else 1]))), 2)
    play_moves(match, moves, effort=0.1)
    return screenshot(match, SIZE, language)


def main() -> None:
    argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter).parse_args()
    (DOCS / "catalogue.md").write_text(catalogue(), encoding="utf-8")
    (DOCS / "pictures").mkdir(exist_ok=True)
    for language in LANGUAGES:
        box = offscreen_box(SIZE, language)
        for animal, age in (("rabbit", 4), ("fox", 8), ("bear", 18)):
            box.family.join(animal, age)
        box.change(at_table=[1, 2])
        box.push(HomeScene(box))
        box.draw()
        pygame.image.save(box.canvas.screen, DOCS / "pictures" / f"home-{language}.png")
        gallery = sheet([picture(id, moves, language) for id, moves in GALLERY.items()], 4)
        pygame.image.save(gallery, DOCS / "pictures" / f"gallery-{language}.png")


if __name__ == "__main__":
    main()
