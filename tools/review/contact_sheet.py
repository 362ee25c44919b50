"""Pictures of games as the play scene draws them, many to a sheet.

python -m tools.review.contact_sheet OUT.png goose draughts     a row for each: the start, the middle and the end
python -m tools.review.contact_sheet OUT.png goose --strip 5    twelve frames of the show of one move
python -m tools.review.contact_sheet OUT.png goose --event landed      the same, for the first move with that event
python -m tools.review.contact_sheet OUT.png goose --finale     eight frames of the ending
python -m tools.review.contact_sheet FOLDER --review --size 1280x960      a file for each game, with the words covered:
                                                                         its start, its middle and its finale
"""

import argparse
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path

import pygame

from kitty.core.game import DEALER, put
from kitty.core.match import AnyMatch, Match
from kitty.core.setup import HUMAN, Setup, seated
from kitty.family.activities import Play
from kitty.games.catalogue import GAMES, find, open_game
from kitty.players.simulation import play_on
from kitty.scenes.play.scene import PlayScene
from kitty.scenes.screenshot import offscreen_box, screenshot
from kitty.ui import theme
from kitty.ui.lettering import Label
from kitty.ui.words import say

SHEET_WIDTH = 1920
STRIP_FRAMES, FINALE_FRAMES, TICKS = 12, 8, 4
AFTERMATH = 0.4
EFFORT = 0.03


def whole_game(game_id: str, args: argparse.Namespace) -> AnyMatch:
    entry = find(game_id)
    count = entry.max_players if args.most else entry.usual_players
    kinds = args.seats.split(",") if args.seats else ["human"] + ["medium"] * (count - 1)
    options = dict(option.split("=") for option in args.option)
    match = Match(open_game(Setup(game_id, seated(*kinds), options)), args.seed)
    for _ in play_on(match, EFFORT):
        pass
    return match


def replayed(match: AnyMatch, length: int) -> AnyMatch:
    again = Match(match.game, match.seed)
    for step in match.log[:length]:
        again.play(*step)
    return again


def middle(kinds: Sequence[object]) -> int:
    """Of turns of these kinds. If it only repeats the opening, the nearest turn of a commoner kind stands in."""
    half, counts = len(kinds) // 2, Counter(kinds)
    commoner = [n for n, kind in enumerate(kinds) if counts[kind] > counts[kinds[0]]]
    return min(commoner, key=lambda n: abs(n - half)) if commoner and kinds[half] == kinds[0] else half


def stages(match: AnyMatch, args: argparse.Namespace) -> Iterator[pygame.Surface]:
    players, log = match.game.setup.players, match.log
    turns = [n for n, step in enumerate(log) if step.seat != DEALER and players[step.seat].is_human] or [0]
    for length in (turns[0], turns[middle([log[n].move[0] for n in turns])], len(log)):
        yield screenshot(replayed(match, length), args.size, args.lang)


def strip(match: AnyMatch, args: argparse.Namespace) -> Iterator[pygame.Surface]:
    probe, index = replayed(match, 0), (args.strip or 0) % len(match.log)
    while args.event and not any(event.name == args.event for event in probe.news(None)):
        index = len(probe.log)
        probe.play(*match.log[index])
    box = offscreen_box(args.size, args.lang)
    scene = PlayScene(box, Play(replayed(match, index)))
    box.push(scene)
    scene.match.play(*match.log[index])
    scene.show_move()
    seconds = args.seconds or scene.show.end + AFTERMATH
    for _ in range(STRIP_FRAMES):
        box.draw()
        yield box.canvas.screen.copy()
        for _ in range(TICKS):
            box.update(seconds / (STRIP_FRAMES - 1) / TICKS)


def finale(match: AnyMatch, args: argparse.Namespace) -> Iterator[pygame.Surface]:
    """With a person in the winner's seat, since the box does not cheer a computer."""
    over, box = replayed(match, len(match.log)), offscreen_box(args.size, args.lang)
    for seat in over.result.winners[:1] if over.result else ():
        over.players = put(over.players, seat, replace(over.players[seat], kind=HUMAN))
    box.push(scene := PlayScene(box, Play(over)))
    step = (scene.show.end - AFTERMATH) / FINALE_FRAMES / TICKS
    for _ in range(FINALE_FRAMES):
        for _ in range(TICKS):
            box.update(step)
        box.draw()
        yield box.canvas.screen.copy()


def cover_words() -> None:
    """From now on a sentence or a name is a grey bar. Numbers stay, as a child can match them."""
    write = Label.paint

    def paint(self: Label, scale: float) -> pygame.Surface:
        surface = write(self, scale)
        if any(letter.isalpha() for letter in say(self.content)):
            written = surface.get_bounding_rect()
            surface.fill((0, 0, 0, 0))
            pygame.draw.rect(surface, theme.GREY, written, border_radius=round(8 * scale))
        return surface

    Label.paint = paint  # type: ignore[method-assign]


def review(match: AnyMatch, args: argparse.Namespace) -> pygame.Surface:
    """The start and the middle, over a strip of the finale."""
    top, foot = sheet(list(islice(stages(match, args), 2)), 2), sheet(list(finale(match, args)), 4)
    whole = pygame.Surface((max(top.width, foot.width), top.height + foot.height))
    whole.blits([(top, (0, 0)), (foot, (0, top.height))])
    return whole


def sheet(pictures: list[pygame.Surface], columns: int) -> pygame.Surface:
    width = min(pictures[0].width, SHEET_WIDTH // columns)
    height = width * pictures[0].height // pictures[0].width
    whole = pygame.Surface((width * columns, height * -(-len(pictures) // columns)))
    for index, picture in enumerate(pictures):
        small = pygame.transform.smoothscale(picture, (width - 4, height - 4))
        whole.blit(small, (index % columns * width + 2, index // columns * height + 2))
    return whole


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("file")
    parser.add_argument("games", nargs="*", default=list(GAMES))
    parser.add_argument("--most", action="store_true", help="at the largest table")
    parser.add_argument("--seats")
    parser.add_argument("--option", action="append", default=[])
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--lang", default="en")
    parser.add_argument("--size", type=lambda size: tuple(map(int, size.split("x"))), default=(1024, 600))
    parser.add_argument("--columns", type=int, default=3)
    parser.add_argument("--strip", type=int, help="the move's place in the log; -1 is the last")
    parser.add_argument(
        "--seconds", type=float, help="how long the strip lasts, to see what follows the move"
    )
    parser.add_argument("--event")
    parser.add_argument("--finale", action="store_true")
    parser.add_argument("--no-words", action="store_true", help="cover them")
    parser.add_argument("--review", action="store_true", help="into a folder")
    args = parser.parse_args()
    if args.no_words or args.review:
        cover_words()
    if args.review:
        Path(args.file).mkdir(parents=True, exist_ok=True)
        for game_id in args.games:
            pygame.image.save(review(whole_game(game_id, args), args), Path(args.file) / f"{game_id}.png")
        return
    draw = finale if args.finale else strip if args.event or args.strip is not None else stages
    pictures = [picture for game_id in args.games for picture in draw(whole_game(game_id, args), args)]
    pygame.image.save(sheet(pictures, args.columns), args.file)


if __name__ == "__main__":
    main()
