"""Numbered sheets of pictures for someone who has never seen the cards or the tricks.

python -m tools.review.magic_sheets FOLDER [--only WORD...] [--lang fr] [--seed N]

pairs-N.png            numbered cards, at the smallest size and in fans: which are of one rank?
perform-TRICK-N.png    a whole Perform, as the audience sees it: how is it done?
learn-TRICK-N.png      a whole Learn: how would you do it with a real pack?
answers.txt            the numbered cards; not for the reviewer

The magician only follows the hints, and touches the screen as a child would.
"""

import argparse
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random

import pygame

from kitty.core.cards import PACK
from kitty.core.match import Match
from kitty.core.setup import Setup, seated
from kitty.family.activities import Play
from kitty.games.catalogue import GAMES, open_game
from kitty.players import computer
from kitty.scenes.play.scene import PlayScene
from kitty.scenes.screenshot import offscreen_box
from kitty.scenes.table.phase import Phase
from kitty.tables.pack import face
from kitty.ui import theme, words
from kitty.ui.layout import Press, makes
from kitty.ui.lettering import number
from kitty.ui.looks import disc, group

SIZE, COLUMNS, ON_A_SHEET = (800, 450), 2, 6
SMALLEST, FANNED, FAN_STEP = 34, 108, 34
TICK = 0.25
LONG_SHOW = 1.5
"""Seconds. A longer one is also pictured on its way."""


def numbered(nth: int) -> pygame.Surface:
    return group(disc(30, theme.WHITE, theme.INK, 2), number(nth, 17)).paint(1)


def pairs(rng: Random) -> Iterator[tuple[pygame.Surface, Sequence[str]]]:
    for width, step, per_row in ((SMALLEST, 70, 8), (FANNED, FAN_STEP, 16)):
        cards, height = rng.sample(PACK, len(PACK)), width * 1.4 + 70
        paper = pygame.Surface((per_row * step + width + 40, len(PACK) / per_row * height))
        paper.fill(theme.MINT)
        for nth, card in enumerate(cards):
            x, y = 20 + nth % per_row * step, 10 + nth // per_row * height
            paper.blit(face(card, width).paint(1), (x - 9, y))
            paper.blit(numbered(nth + 1), (x, y + width * 1.4 + 18))
        yield paper, cards


def pictures(game_id: str, mode: str, language: str, seed: int) -> Iterator[pygame.Surface]:
    audience = ["hard" if mode == "learn" else "human"] * (GAMES[game_id].min_players - 1)
    kinds = seated("hard" if mode == "watch" else "human", *audience)
    match, box = Match(open_game(Setup(game_id, kinds, {"mode": mode})), seed), offscreen_box(SIZE, language)
    box.push(scene := PlayScene(box, Play(match)))

    def picture() -> pygame.Surface:
        box.draw()
        return box.canvas.screen.copy()

    while not match.result:
        scene.guide.moved(True)
        if scene.is_moving:
            end = scene.show.end
            is_dwelt_on = end > LONG_SHOW and (mode != "learn" or not match.log)
            for share in ((0.35, 0.7) if end > 2 * LONG_SHOW else (0.55,)) * is_dwelt_on:
                while scene.is_moving and scene.show_time < end * share:
                    box.update(TICK / 4)
                yield picture()
            while scene.is_moving:
                box.update(TICK)
        elif scene.phase is Phase.WAITING:
            for _ in range(3):
                box.update(TICK)
            yield picture()
            move = computer.choose(match, match.turn[0], "hard")
            gesture = next(each for each in scene.hand.gestures if makes(each, move))
            assert isinstance(gesture, Press)
            scene.act(gesture.action, gesture)
        else:
            box.update(TICK)


def save_sheets(shots: Sequence[pygame.Surface], stem: Path) -> None:
    for first in range(0, len(shots), ON_A_SHEET):
        paper = pygame.Surface((COLUMNS * (SIZE[0] + 6), ON_A_SHEET // COLUMNS * (SIZE[1] + 6)))
        for nth, shot in enumerate(shots[first : first + ON_A_SHEET]):
            corner = nth % COLUMNS * (SIZE[0] + 6), nth // COLUMNS * (SIZE[1] + 6)
            paper.blit(shot, corner)
            paper.blit(numbered(first + nth + 1), corner)
        pygame.image.save(paper, f"{stem}-{first // ON_A_SHEET + 1:02}.png")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("folder", type=Path)
    parser.add_argument("--only", nargs="*", default=["pairs", "perform", "learn"], help="such as watch-seer")
    parser.add_argument("--lang", default="en")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    args.folder.mkdir(parents=True, exist_ok=True)
    pygame.font.init()
    words.use_language(args.lang)
    if "pairs" in args.only:
        answers = []
        for nth, (paper, cards) in enumerate(pairs(Random(args.seed)), start=1):
            pygame.image.save(paper, args.folder / f"pairs-{nth}.png")
            answers.append(
                f"pairs-{nth}: " + " ".join(f"{n}={card}" for n, card in enumerate(cards, start=1))
            )
        (args.folder / "answers.txt").write_text("\n".join(answers) + "\n", encoding="utf-8")
    for entry in (entry for entry in GAMES.values() if entry.family == "magic"):
        for mode in ("watch", "perform", "learn"):
            if {mode, f"{mode}-{entry.id}"} & set(args.only):
                shots = list(pictures(entry.id, mode, args.lang, args.seed))
                save_sheets(shots, args.folder / f"{mode}-{entry.id}")


if __name__ == "__main__":
    main()
