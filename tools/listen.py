"""Transcribe a seeded sample of the voice's clips, and compare what is heard with what is written.

pip install torch transformers numpy        (it also needs `opusdec`)
python -m tools.listen [COUNT]
"""

import subprocess
import sys
from difflib import SequenceMatcher
from random import Random

import numpy as np
from transformers import pipeline

from kitty.scenes.chooser import plain
from kitty.ui.voice import clip
from kitty.ui.words import LANGUAGES
from tools.spoken import script

RATE = 16_000
ALIKE = 0.85


def main(count: int) -> None:
    whisper = pipeline("automatic-speech-recognition", "openai/whisper-small")
    for language in LANGUAGES:
        recorded = [phrase for phrase in script(language) if clip(phrase, language).exists()]
        alike = 0
        for phrase in Random(1).sample(recorded, count):
            decode = ["opusdec", "--quiet", "--rate", str(RATE), str(clip(phrase, language)), "-"]
            samples = (
                np.frombuffer(subprocess.run(decode, capture_output=True, check=True).stdout, "<i2") / 32768
            )
            heard = whisper(
                samples.astype(np.float32), generate_kwargs={"language": language, "max_new_tokens": 60}
            )["text"]
            if SequenceMatcher(None, plain(phrase), plain(heard)).ratio() >= ALIKE:
                alike += 1
            else:
                print(f"{phrase!r} was heard as {heard.strip()!r}", flush=True)
        print(
            f"{language}: {alike} of {count} clips have {ALIKE:.0%} of their letters as written", flush=True
        )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 30)
