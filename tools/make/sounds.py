"""Synthesise the sound effects into `assets/sounds`. Needs opus-tools, fluidsynth and fluid-soundfont-gm.

python -m tools.make.sounds [NAME ...]
"""

import argparse
import math
import random
import shutil
import struct
import subprocess
from collections.abc import Callable

from kitty.core.assets import ASSETS
from tools.make import sampler
from tools.make.sampler import Instrument, Note, Player

RATE = 32000
ENCODE = f"opusenc --quiet --raw --raw-rate {RATE} --raw-chan 1 --bitrate 64 --padding 0 --serial 1 -"
LOUDNESS = 0.11  # RMS of the loudest twentieth of a second
CEILING = 0.7

Wave = list[float]
# Each partial is (times the pitch, level, times as fast to die away).
Timbre = tuple[tuple[float, float, float], ...]
MARIMBA: Timbre = ((1, 1, 1), (4, 0.22, 3), (9.2, 0.04, 6))
BELL: Timbre = ((1, 1, 1), (2, 0.3, 1.5), (3.01, 0.12, 2.5), (5.4, 0.03, 4))
WOOD: Timbre = ((1, 1, 1), (1.58, 0.5, 1.4), (2.7, 0.3, 2))
PURE: Timbre = ((1, 1, 1), (2, 0.12, 1.5))


def pitch(semitones: float) -> float:
    """Counted from the C above middle C."""
    return 523.25 * 2 ** (semitones / 12)


def tone(hertz: float, seconds: float, timbre: Timbre = MARIMBA, glide: float = 1) -> Wave:
    length = round(seconds * RATE)
    wave, phase = [], 0.0
    for index in range(length):
        along = index / length
        phase += math.tau * hertz * glide**along / RATE
        ring = sum(
            level * math.sin(phase * times) * math.exp(-4.5 * along * fade) for times, level, fade in timbre
        )
        wave.append(ring * min(1, index / (0.002 * RATE)) * min(1, 8 * (1 - along)))
    return wave


def rustle(seconds: float, start: float, end: float, peak: float = 0.15) -> Wave:
    """Noise in a band that moves from `start` to `end` hertz, loudest at this share of its length."""
    noise = random.Random(round(start + end))
    length = round(seconds * RATE)
    wave, low, band = [], 0.0, 0.0
    for index in range(length):
        along = index / length
        step = 2 * math.sin(math.pi * start * (end / start) ** along / RATE)
        low += step * band
        band += step * (noise.uniform(-1, 1) - low - 0.9 * band)
        wave.append(band * min(along / peak, (1 - along) / (1 - peak)) ** 2)
    return wave


def together(*parts: tuple[float, float, Wave]) -> Wave:
    """Mixes (start in seconds, level, wave)."""
    mixed = [0.0] * max(round(start * RATE) + len(wave) for start, _, wave in parts)
    for start, level, wave in parts:
        for index, sample in enumerate(wave, round(start * RATE)):
            mixed[index] += level * sample
    return mixed


def tune(notes: list[int], beat: float, ring: float, timbre: Timbre = MARIMBA) -> Wave:
    return together(*((beat * index, 1, tone(pitch(note), ring, timbre)) for index, note in enumerate(notes)))


def knocks(*hits: tuple[float, float]) -> Wave:
    """Wood bouncing to rest, as (start, hertz)."""
    return together(*((at, 0.8**index, tone(hertz, 0.06, WOOD)) for index, (at, hertz) in enumerate(hits)))


def fanfare() -> Wave:
    chord = tune([0, 7, 12, 16], 0.015, 1.2, BELL)
    return together((0, 1, tune([0, 4, 7, 12, 7, 9, 11], 0.12, 0.35)), (0.9, 0.6, chord))


def sampled(notes: list[Note], seconds: float, fade: float) -> Wave:
    """For what arithmetic can't imitate. It dies away over its last `fade` seconds."""
    stereo = sampler.render(notes, seconds, RATE, {})
    mono = [left + right for left, right in zip(stereo[::2], stereo[1::2], strict=True)]
    return [sample * min(1, (len(mono) - index) / (fade * RATE)) ** 2 for index, sample in enumerate(mono)]


def cheer() -> Wave:
    swelling = sampled([Note(Player(Instrument.APPLAUSE), 0, 3.2, note, 110) for note in (60, 65)], 3.2, 1.4)
    # The sample takes most of a second to swell, which is too late for a cheer.
    applause = [sample * min(1, 12 * index / RATE) for index, sample in enumerate(swelling[RATE * 4 // 5 :])]
    whoops = [(0.02, 4), (0.22, 9), (0.5, 7)]
    voices = [(at, 0.45, levelled(tone(pitch(note), 0.4, PURE, 1.5))) for at, note in whoops]
    return together((0, 1, levelled(applause)), *voices)


def aww() -> Wave:
    """A few voices, sliding down together in sympathy."""
    voices = [Note(Player(Instrument.OOHS), 0, 0.85, note, 90, slide=-2) for note in (64, 67, 72)]
    return sampled(voices, 1.1, 0.5)


def drum_roll() -> Wave:
    snare, strokes = 38, 36
    roll = [
        Note(Player(Instrument.DRUMS), 0.042 * stroke, 0.04, snare, 40 + stroke + 5 * (stroke % 2))
        for stroke in range(strokes)
    ]
    return sampled([*roll, Note(Player(Instrument.DRUMS), 0.042 * strokes, 0.1, snare, 100)], 2.0, 0.3)


def call(seconds: float, hertz: list[float], mouth: list[float], trill: float = 0, rate: float = 24) -> Wave:
    """A creature or a motor: a buzz whose pitch, and the resonance that shapes it, pass through these values."""

    def along(values: list[float], share: float) -> float:
        index, part = divmod(share * (len(values) - 1), 1)
        return values[int(index)] * (1 - part) + values[min(int(index) + 1, len(values) - 1)] * part

    length, wave, phase = round(seconds * RATE), [], 0.0
    for index in range(length):
        share = index / length
        now, formant = along(hertz, share), along(mouth, share)
        phase += math.tau * now / RATE
        buzz = sum(
            math.sin(phase * n) * (0.25 / n + 1 / (1 + ((n * now - formant) / 260) ** 2))
            for n in range(1, 15)
        )
        shake = 1 - trill * (1 + math.sin(math.tau * rate * index / RATE)) / 2
        wave.append(buzz * shake * min(1, 14 * share, 4 * (1 - share)))
    return wave


def repeated(wave: Wave, *starts: float) -> Wave:
    return together(*((start, 1, wave) for start in starts))


SOUNDS: dict[str, Callable[[], Wave]] = {
    "tap": lambda: tone(pitch(4), 0.09, PURE, 1.25),
    "pick": lambda: tone(pitch(-3), 0.1, PURE, 1.9),
    "drop": lambda: together((0, 1, tone(310, 0.1, WOOD, 0.85)), (0, 0.4, rustle(0.03, 1800, 900))),
    "hop": lambda: tone(pitch(-2), 0.13, MARIMBA, 1.35),
    "dice": lambda: knocks((0, 900), (0.07, 1150), (0.18, 820), (0.27, 1040), (0.34, 930), (0.39, 1100)),
    "flip": lambda: together((0, 1, rustle(0.1, 900, 3000, 0.7)), (0.08, 0.15, tone(420, 0.04, WOOD))),
    "deal": lambda: rustle(0.12, 2800, 1100),
    "shuffle": lambda: together(
        *((0.032 * card, 1, rustle(0.04, 1500 + 70 * card, 1200)) for card in range(15)),
        (0.52, 1, rustle(0.18, 2000, 700)),
    ),
    "sweep": lambda: rustle(0.32, 2200, 600, 0.35),
    "slap": lambda: together((0, 1, tone(190, 0.14, WOOD, 0.6)), (0, 2.2, rustle(0.08, 1900, 700, 0.03))),
    "capture": lambda: together((0, 1, tone(380, 0.07, WOOD)), (0.05, 0.9, tone(pitch(0), 0.18, PURE, 2.4))),
    "crown": lambda: tune([7, 12, 16, 19], 0.085, 0.6, BELL),
    "good": lambda: tune([7, 12], 0.1, 0.36),
    "bad": lambda: tune([-5, -9], 0.15, 0.38),
    "nope": lambda: tune([-12, -12], 0.11, 0.12),
    "turn": lambda: tone(pitch(7), 0.45, BELL),
    "win": fanfare,
    "lose": lambda: tune([4, 2, 0, -5, 0], 0.2, 0.55),
    "click": lambda: tone(1250, 0.04, WOOD),
    "flick": lambda: together((0, 1, tone(680, 0.05, WOOD)), (0.01, 0.8, rustle(0.13, 2400, 900))),
    "fall": lambda: together((0, 1, tone(880, 0.4, PURE, 0.3)), (0.36, 0.6, tone(220, 0.1, WOOD))),
    "topple": lambda: knocks((0, 520), (0.15, 400), (0.26, 440), (0.33, 370), (0.38, 390)),
    "coin": lambda: tune([14, 19], 0.07, 0.35, BELL),
    "whoosh": lambda: rustle(0.36, 350, 1900, 0.55),
    "curtain": lambda: together((0, 1, rustle(0.55, 500, 1300, 0.4)), (0.1, 0.03, tune([19, 21], 0.1, 0.3))),
    "magic": lambda: tune([0, 4, 7, 9, 12, 16, 19, 21, 24], 0.055, 0.6, BELL),
    "pop": lambda: together((0, 1, tone(420, 0.07, PURE, 2.8)), (0, 0.5, rustle(0.015, 2600, 1500))),
    "land": lambda: together((0, 1, tone(170, 0.16, WOOD, 0.7)), (0, 0.7, rustle(0.05, 900, 400, 0.05))),
    "cheer": cheer,
    "aww": aww,
    "drum": drum_roll,
    "quack": lambda: repeated(call(0.15, [250, 290, 210], [900, 1500, 1100], 0.4, 70), 0, 0.2),
    "honk": lambda: repeated(call(0.16, [340, 440, 410], [900, 1250]), 0, 0.22),
    "chirp": lambda: repeated(tone(2100, 0.08, PURE, 1.5), 0, 0.1, 0.26),
    "hoot": lambda: together((0, 1, call(0.16, [400, 420], [400])), (0.24, 1, call(0.34, [430, 370], [400]))),
    "croak": lambda: repeated(call(0.13, [130, 190], [600, 1100], 1, 42), 0, 0.19),
    "baa": lambda: call(0.6, [300, 330, 320, 290], [600, 1300, 1400, 1200], 0.7, 11),
    "moo": lambda: call(0.75, [120, 150, 145, 110], [250, 400, 700, 350]),
    "oink": lambda: repeated(call(0.14, [150, 240, 170], [500, 1300], 0.8, 55), 0, 0.2),
    "woof": lambda: repeated(call(0.12, [260, 380, 200], [450, 950, 450]), 0, 0.2),
    "meow": lambda: call(0.5, [560, 760, 700, 500], [900, 2000, 1400, 700]),
    "howl": lambda: call(0.95, [300, 480, 520, 500, 400], [800, 550, 500, 400]),
    "neigh": lambda: call(0.6, [700, 950, 700, 420], [1800, 1500, 900], 0.8, 13),
    "squeak": lambda: repeated(tone(1500, 0.09, PURE, 1.4), 0, 0.12),
    "buzz": lambda: call(0.5, [190, 230, 180, 220], [1400, 1800], 0.3, 30),
    "trumpet": lambda: call(0.55, [330, 520, 540, 500], [1000, 1700, 1500], 0.3, 35),
    "toot": lambda: repeated(together(*((0, 1, call(0.2, [hz], [hz])) for hz in (523, 659))), 0, 0.26),
    "vroom": lambda: call(0.6, [70, 130, 100, 190], [300, 600, 450, 900], 0.5, 32),
    "skid": lambda: together(
        (0, 1, call(0.55, [1150, 1000, 1080, 800], [1100], 0.5, 38)), (0, 1, rustle(0.5, 2600, 1500))
    ),
    "splash": lambda: together((0, 1, tone(300, 0.1, PURE, 2.4)), (0.04, 1.6, rustle(0.4, 2600, 900, 0.08))),
    "bubble": lambda: together(
        *((0.08 * n, 1, tone(hz, 0.07, PURE, 2)) for n, hz in enumerate((380, 520, 440, 640)))
    ),
    "boing": lambda: call(0.4, [140, 300, 240, 340, 300, 360], [400, 800], 0.5, 18),
    "rustle": lambda: repeated(rustle(0.16, 3200, 2000, 0.4), 0, 0.11, 0.24),
    "bell": lambda: tune([12, 12], 0.22, 0.8, BELL),
    "twinkle": lambda: tune([19, 24, 21, 28], 0.06, 0.3, BELL),
    "knock": lambda: repeated(tone(330, 0.07, WOOD), 0, 0.14),
    "thump": lambda: repeated(tone(130, 0.22, WOOD, 0.7), 0, 0.18),
    "munch": lambda: repeated(
        together((0, 2, rustle(0.09, 1900, 700, 0.1)), (0, 0.5, tone(200, 0.08, WOOD))), 0, 0.16, 0.32
    ),
    "tune": lambda: tune([0, 4, 7, 4, 12], 0.1, 0.3),
}


def levelled(wave: Wave) -> Wave:
    window = RATE // 20
    energy = max(
        sum(s * s for s in wave[start : start + window]) for start in range(0, len(wave), window // 4)
    )
    gain = min(LOUDNESS / math.sqrt(energy / window), CEILING / max(map(abs, wave)))
    return [sample * gain for sample in wave]


def lacking() -> list[str]:
    return [*sampler.lacking(), *["opusenc, from opus-tools"] * (not shutil.which("opusenc"))]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*")
    names = parser.parse_args().names or list(SOUNDS)
    if unknown := [name for name in names if name not in SOUNDS]:
        parser.error(f"no such sound: {', '.join(unknown)}")
    if missing := lacking():
        parser.error(f"this needs {'; '.join(missing)}")
    folder = ASSETS / "sounds"
    folder.mkdir(exist_ok=True)
    for name in names:
        samples = [round(sample * 32767) for sample in levelled(SOUNDS[name]())]
        command = [*ENCODE.split(), f"{folder / name}.opus"]
        subprocess.run(command, input=struct.pack(f"<{len(samples)}h", *samples), check=True)


if __name__ == "__main__":
    main()
