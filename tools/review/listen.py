"""Transcribe a seeded sample of the voice's clips, and compare what is heard with what is written.

pip install torch transformers numpy        (it also needs `opusdec`)
python -m tools.review.listen [COUNT] [--since COMMIT]

With `--since`, it hears every clip that was added or changed after that commit.
"""

import argparse
import subprocess
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import product
from random import Random

import numpy as np
from transformers import logging, pipeline

from kitty.scenes.home.chooser import plain
from kitty.ui.names import recorded
from kitty.ui.voice import clip
from kitty.ui.words import LANGUAGES
from tools.make.spoken import script

RATE = 16_000
ALIKE = 0.85
TOGETHER = 6
"""Whisper takes as long over one word as over half a minute, so it hears several clips at once."""
PAUSE = bytes(RATE)


def decoded(phrase: str, language: str) -> bytes:
    command = ["opusdec", "--quiet", "--rate", str(RATE), str(clip(phrase, language)), "-"]
    return subprocess.run(command, capture_output=True, check=True).stdout


def shares_heard(phrases: Sequence[str], heard: str) -> Iterator[float]:
    """Of each phrase's letters, in the order that they were said."""
    written = [plain(phrase) for phrase in phrases]
    blocks = SequenceMatcher(None, "".join(written), plain(heard), autojunk=False).get_matching_blocks()
    found = {start + offset for start, _, size in blocks for offset in range(size)}
    start = 0
    for letters in written:
        yield len(found.intersection(range(start, start := start + len(letters)))) / len(letters)


def changed_since(commit: str) -> set[str]:
    command = ["git", "diff", "--name-only", commit, "--", "assets/voice"]
    paths = subprocess.run(command, capture_output=True, check=True, text=True).stdout.split()
    return {path.rpartition("/")[2] for path in paths}


def main(count: int, since: str | None) -> None:
    new = changed_since(since) if since else set()
    logging.set_verbosity_error()
    whisper = pipeline("automatic-speech-recognition", "openai/whisper-small")
    for language, kind in product(LANGUAGES, ("sentences", "names")):
        names = list(recorded(language).values())
        pool = names if kind == "names" else [phrase for phrase in script(language) if phrase not in names]
        sample = (
            [p for p in pool if clip(p, language).name in new] if since else Random(1).sample(pool, count)
        )
        alike = 0
        for phrases in (sample[first : first + TOGETHER] for first in range(0, len(sample), TOGETHER)):
            sound = np.frombuffer(PAUSE.join(decoded(phrase, language) for phrase in phrases), "<i2") / 32768
            # It refuses more than half a minute unless it may give times.
            heard = whisper(
                sound.astype(np.float32),
                return_timestamps=len(sound) > 30 * RATE,
                generate_kwargs={"language": language, "num_beams": 1},
            )["text"]
            missed = [
                p for p, share in zip(phrases, shares_heard(phrases, heard), strict=True) if share < ALIKE
            ]
            alike += len(phrases) - len(missed)
            if missed:
                print(f"{missed} not heard in {heard.strip()!r}", flush=True)
        print(
            f"{language}: {alike} of {len(sample)} {kind} have {ALIKE:.0%} of their letters as written",
            flush=True,
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("count", type=int, nargs="?", default=36)
    parser.add_argument("--since")
    main(**vars(parser.parse_args()))
