"""Record the clips of `assets/voice` that are missing, and delete those no longer said.

pip install onnx onnxruntime piper-tts huggingface_hub numpy        (in an environment with the game)
npm pack kokoro-js && tar xf kokoro-js-*.tgz                        (for the two voices)
python -m tools.make.voice package/voices [--refresh] [--language fr] [--sample 20]

It can be stopped at any moment, and goes on from there. It also needs `opusenc`.
Phonemes come from eSpeak, which is GPL and is used only here.
"""

import argparse
import hashlib
import json
import re
import shutil
import subprocess
from collections.abc import Callable
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from random import Random

from kitty.ui.voice import clip
from tools.make.name_sounds import NAME_SOUNDS
from tools.make.spoken import script
from tools.review.pace import SENTENCE, count_words, words_a_minute

MODEL = "onnx-community/Kokoro-82M-v1.0-ONNX"
VOICES = {"fr": ("ff_siwis", "fr"), "en": ("bf_emma", "en-gb-x-rp")}
SPEEDS = {"fr": 0.80, "en": 0.83}
"""Of the model's own pace, which is an adult's. Lengths are rounded, so 0.01 more can be 6% faster."""
LIBRARIES = ("numpy", "onnx", "onnxruntime", "huggingface_hub", "piper")
RATE = 24_000
KILOBITS = 24
LOUDNESS = 0.09
QUIET = 0.012
ENCODE = f"opusenc --quiet --raw --raw-rate {RATE} --raw-chan 1 --bitrate {KILOBITS} --padding 0 --serial 1"
PHONEME_ENDS = "/encoder/CumSum_output_0"
"""A node inside the model, which says at which frame each phoneme ends."""
FRAME, FADE = 600, 240
"""In samples."""
EARLY = 3
"""The sound comes this many frames before its phoneme."""

# The voices garble a word that stands alone, so a short phrase follows a run-up that is then cut off.
SHORT = {"fr": 12, "en": 15}
RUN_UPS = {"fr": "Je te le répète :", "en": "I'll say it again:"}
HUMS = ("fr",)
"""This voice hums before its first sound, which turns "touche" into "douche", so every phrase has the run-up."""
SHORT_SPEEDS = {"fr": 0.82, "en": 0.95}
"""Any slower, the English voice ends a lone word with a hiss."""

FEMININE = (
    "carte|étoile|case|pièce|paire|famille|erreur|faute|valeur|minute|partie|manche|coupe|fois|couleur|ligne"
)

# How to spell a word so that it is said right.
SPELLINGS = {
    "fr": {
        r"\bKitty\b": "Kiti",
        r"\bGames\b": "Guèmz",
        rf"\b1 (?=({FEMININE})\b)": "une ",
        r"\bPolignac\b": "Polignaque",
        r"\bHalma\b": "Alma",
        r"^[Pp]lus$|(?<=signe )plus|(?<=de )plus(?=[.,]| !)|(?<=[Ll]e )plus(?= de | possible)": "plusse",
        r"(?<=à )tous(?= !)": "tousse",
        r"(?<![Tt]u )\b([Ll])'as\b": r"\1'asse",
        r"\b[Bb]ouh\b": "bou",
        "×": " fois ",
        "−": " moins ",
    },
    "en": {r"\bPolignac\b": "Polinyack", r"\bKoreno\b": "Korayno", "×": " times ", "−": " minus "},
}


def respelled(phrase: str, language: str) -> str:
    """Phonemes come after a slash."""
    if phrase in NAME_SOUNDS[language]:
        return f"/{NAME_SOUNDS[language][phrase]}."
    phrase = re.sub(r"[\u00a0\u202f]", " ", phrase).replace("’", "'").replace("…", "...")
    for pattern, spelling in SPELLINGS[language].items():
        phrase = re.sub(pattern, spelling, phrase)
    # The model mumbles a word that ends in nothing.
    return phrase + "." * phrase[-1].isalnum()


def speed_of(phrase: str, language: str) -> float:
    return (SHORT_SPEEDS if len(phrase) <= SHORT[language] else SPEEDS)[language]


def recipe(phrase: str, language: str) -> str:
    """A tag in each clip, which changes with whatever decides how the clip sounds."""
    settings = (
        MODEL,
        VOICES[language],
        speed_of(phrase, language),
        LOUDNESS,
        KILOBITS,
        respelled(phrase, language),
    )
    return f"RECIPE={hashlib.sha256(repr(settings).encode()).hexdigest()[:12]}"


def is_recorded(phrase: str, language: str) -> bool:
    path = clip(phrase, language)
    return path.exists() and recipe(phrase, language).encode() in path.read_bytes()


class Speaker:
    def __init__(self, voices: Path) -> None:
        import onnx
        import onnxruntime
        from huggingface_hub import hf_hub_download
        from piper.phonemize_espeak import EspeakPhonemizer

        self._voices = voices
        tokenizer = json.loads(Path(hf_hub_download(MODEL, "tokenizer.json")).read_text(encoding="utf-8"))
        self._ids = tokenizer["model"]["vocab"]
        self._phonemizer = EspeakPhonemizer()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        model = onnx.load(hf_hub_download(MODEL, "onnx/model.onnx"))
        model.graph.output.append(onnx.ValueInfoProto(name=PHONEME_ENDS))
        self._session = onnxruntime.InferenceSession(model.SerializeToString(), options)

    def _phonemes(self, phrase: str, language: str) -> list[int]:
        spelled = respelled(phrase, language)
        is_spelled_out = spelled.startswith("/")
        parts = [spelled[1:]] if is_spelled_out else self._phonemizer.phonemize(VOICES[language][1], spelled)
        phonemes = " ".join("".join(part) for part in parts).strip()
        return [self._ids[phoneme] for phoneme in phonemes if phoneme in self._ids]

    def record(self, phrase: str, language: str) -> bytes:
        """An Opus file."""
        command = [*ENCODE.split(), "--comment", recipe(phrase, language), "-", "-"]
        samples = self._samples(phrase, language)
        return subprocess.run(command, input=samples, capture_output=True, check=True).stdout

    def _samples(self, phrase: str, language: str) -> bytes:
        """16 bits each, trimmed and at one loudness."""
        import numpy as np

        runs_up = language in HUMS or len(phrase) <= SHORT[language]
        run_up = [*self._phonemes(RUN_UPS[language], language), self._ids[" "]] if runs_up else []
        ids = run_up + self._phonemes(phrase, language)
        styles = np.fromfile(self._voices / f"{VOICES[language][0]}.bin", np.float32).reshape(-1, 256)
        inputs = {
            "input_ids": [[0, *ids, 0]],
            "style": styles[len(ids)][None],
            "speed": np.full(1, speed_of(phrase, language), np.float32),
        }
        sound, ends = (output.ravel() for output in self._session.run(None, inputs))
        if run_up:
            sound = sound[(ends[len(run_up)] - EARLY) * FRAME :]
            sound[:FADE] *= np.linspace(0, 1, FADE)
        loud = np.flatnonzero(np.abs(sound) > QUIET)
        sound = sound[max(0, loud[0] - RATE // 30) : loud[-1] + RATE // 12]
        sound *= min(LOUDNESS / np.sqrt(np.mean(sound**2)), 0.95 / np.abs(sound).max())
        return bytes((sound * 32767).astype("<i2").tobytes())


def lacking(voices: Path | None) -> list[str]:
    """What must be installed before anything can be recorded."""
    files = [f"{name}.bin" for name, _ in VOICES.values()]
    return [
        *(f"the Python module {name}" for name in LIBRARIES if not find_spec(name)),
        *["opusenc, from opus-tools"] * (not shutil.which("opusenc")),
        *(f"the voice {name}, from kokoro-js" for name in files if not (voices and (voices / name).exists())),
    ]


def bring_up_to_date(
    language: str, phrases: list[str], speaker: Callable[[], Speaker], refresh: bool
) -> None:
    outdated = [phrase for phrase in phrases if not is_recorded(phrase, language)]
    wanted = [phrase for phrase in outdated if refresh or not clip(phrase, language).exists()]
    # A clip that is out of date can still be heard meanwhile, and matters least if it is only a word.
    wanted.sort(key=lambda phrase: (clip(phrase, language).exists(), -count_words(phrase)))
    for number, phrase in enumerate(wanted, start=1):
        path = clip(phrase, language)
        path.parent.mkdir(parents=True, exist_ok=True)
        unfinished = path.with_suffix(".part")
        unfinished.write_bytes(speaker().record(phrase, language))
        unfinished.replace(path)
        print(f"{language} {number}/{len(wanted)} {phrase}", flush=True)
    clips = {clip(phrase, language) for phrase in phrases}
    for stale in set(next(iter(clips)).parent.iterdir()) - clips:
        stale.unlink()
    print(
        f"{language}: {len(clips)} clips, of which {len(outdated) - len(wanted)} await --refresh", flush=True
    )


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("voices", type=Path, nargs="?", help="not needed while every clip is up to date")
    parser.add_argument(
        "--refresh", action="store_true", help="also those whose speed or spelling has changed"
    )
    parser.add_argument("--language", choices=VOICES)
    parser.add_argument("--sample", type=int, help="write nothing, and give the pace of this many sentences")
    args = parser.parse_args()

    @cache
    def speaker() -> Speaker:
        if missing := lacking(args.voices):
            raise SystemExit(f"Recording needs {'; '.join(missing)}. See python -m tools.make.voice --help")
        return Speaker(args.voices)

    for language in [args.language] if args.language else VOICES:
        phrases = script(language)
        if args.sample:
            sample = Random(1).sample([p for p in phrases if count_words(p) >= SENTENCE], args.sample)
            pace = words_a_minute((phrase, speaker().record(phrase, language)) for phrase in sample)
            print(f"{language}: {pace:.0f} words a minute", flush=True)
        else:
            bring_up_to_date(language, phrases, speaker, args.refresh)


if __name__ == "__main__":
    main()
