"""Film a few seconds of real play, for the top of the READMEs. Needs ffmpeg.

python -m tools.make.animation
"""

import shutil
import subprocess
from collections.abc import Iterator
from typing import NamedTuple

import pygame

from kitty.core.match import Match
from kitty.core.setup import Setup, seated
from kitty.family.activities import Play
from kitty.games.catalogue import open_game
from kitty.players.simulation import play_on
from kitty.scenes.play.scene import PlayScene
from kitty.scenes.screenshot import offscreen_box
from kitty.ui.words import LANGUAGES
from tools.make.manual import DOCS
from tools.review.contact_sheet import EFFORT, replayed

SIZE, RATE = (640, 360), 15
SEED = 2
HOLD = 0.4
"""Seconds before a move, and after it."""
SQUEEZE = "split[a][b];[a]palettegen[colours];[b][colours]paletteuse=dither=none:diff_mode=rectangle"


class Clip(NamedTuple):
    game: str
    seats: int
    event: str
    after: int = 0
    """It shows the first move that has this event, once so many have been played."""


CLIPS = (
    Clip("goose", 3, "landed", 9),
    Clip("sandwich", 2, "captured"),
    Clip("formula-one", 2, "spun", 10),
    Clip("pousse-pousse", 2, "lost"),
    Clip("koreno", 2, "captured", 4),
)


def frames(clip: Clip, language: str) -> Iterator[bytes]:
    match = Match(open_game(Setup(clip.game, seated("human", *["medium"] * (clip.seats - 1)))), SEED)
    for _ in play_on(match, EFFORT):
        if len(match.log) > clip.after and any(event.name == clip.event for event in match.news(None)):
            break
    box = offscreen_box(SIZE, language)
    box.push(scene := PlayScene(box, Play(replayed(match, len(match.log) - 1))))

    def film(seconds: float) -> Iterator[bytes]:
        for _ in range(round(seconds * RATE)):
            box.draw()
            yield pygame.image.tobytes(box.canvas.screen, "RGB")
            box.update(1 / RATE)

    yield from film(HOLD)
    # As for "play for me", so that the table does not stop to let a child hop her piece.
    scene.match.play(*match.log[-1])
    scene.director.played_at = len(match.log)
    scene.show_move()
    yield from film(scene.show.end + HOLD)


def lacking() -> list[str]:
    return ["ffmpeg"] * (not shutil.which("ffmpeg"))


def main() -> None:
    for language in LANGUAGES:
        source = f"-f rawvideo -pix_fmt rgb24 -s {SIZE[0]}x{SIZE[1]} -r {RATE} -i -".split()
        file = DOCS / "pictures" / f"play-{language}.gif"
        film = b"".join(frame for clip in CLIPS for frame in frames(clip, language))
        subprocess.run(
            ["ffmpeg", "-v", "error", "-y", *source, "-vf", SQUEEZE, str(file)], input=film, check=True
        )


if __name__ == "__main__":
    main()
