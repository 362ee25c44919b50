"""Finds the notice of every library that PyInstaller has put in a download."""

import ast
import re
import shutil
import sysconfig
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

from tools.environment import ROOT

KEPT = ROOT / "assets" / "licences" / "libraries"
"""The notices that the libraries' own packages leave out."""

SHARED = {
    "asound": "ALSA",
    "brotli(common|dec)": "Brotli",
    "bz2": "bzip2",
    "crypto|ssl": "OpenSSL",
    "expat": "Expat",
    "ffi": "libffi",
    "flac": "FLAC",
    "fluidsynth": "FluidSynth",
    "freetype": "FreeType zlib",
    r"gcc_s|stdc\+\+": "GCC-runtime",
    "harfbuzz": "HarfBuzz",
    "jpeg": "JPEG libjpeg-turbo",
    "lzma": "xz",
    "mpdec": "mpdecimal",
    "mpg123": "mpg123",
    "ogg|vorbis(enc|file)?": "Ogg-Vorbis",
    "opus": "Opus",
    "opusfile": "opusfile",
    r"png\d*": "libpng zlib",
    "portmidi": "PortMidi",
    r"python\d*": "Python",
    "sdl2": "SDL SDL-parts",
    "sdl2_image": "SDL_image",
    "sdl2_mixer": "SDL_mixer",
    "sdl2_ttf": "SDL_ttf FreeType HarfBuzz",
    "sndfile": "libsndfile",
    "thorvg": "ThorVG libpng zlib WebP libjpeg-turbo",
    "tiff": "libtiff",
    "ucrtbase|api": "Microsoft-UCRT",
    "uuid": "libuuid",
    r"(vcruntime|msvcp)140(_\w+)?": "Microsoft-Visual-C++-runtime",
    "wavpack": "WavPack",
    "webp(demux)?|sharpyuv": "WebP",
    "xmp": "libxmp",
    r"z|zlib1?": "zlib",
    "zstd": "Zstandard",
}
"""A shared library's name, without `lib` or a version, and the notices of what is compiled into it."""

COMPILED_IN = {
    "pygame-ce": "pygame-ce SDL_gfx sse2neon",
    "pymunk": "Chipmunk",
    "cffi": "libffi",
}
IN_PYTHON = "Python Expat libffi zlib bzip2 xz mpdecimal Zstandard"
LAUNCHER = "pyinstaller"


class Unnoticed(Exception):
    """Its arguments are the libraries that have no notice."""


def contents(work: Path) -> tuple[set[str], set[str]]:
    """The shared libraries and the Python distributions, from the lists in PyInstaller's work folder."""
    entries = [
        entry
        for name in ("COLLECT-00.toc", "PYZ-00.toc")
        for entry in ast.literal_eval((work / name).read_text(encoding="utf-8"))[-1]
    ]
    site = Path(sysconfig.get_path("platlib")).resolve()
    sources = [Path(source).resolve() for _, source, kind in entries if kind in ("PYMODULE", "EXTENSION")]
    packages = {path.relative_to(site).parts[0].split(".")[0] for path in sources if site in path.parents}
    owners = metadata.packages_distributions()
    return (
        {Path(name).name for name, _, kind in entries if kind == "BINARY"},
        {owner for package in packages for owner in owners.get(package, [package])} | {LAUNCHER},
    )


def wanted(libraries: Iterable[str], distributions: Iterable[str]) -> dict[str, Path]:
    """Each notice, under the name that it has in a download."""
    found = {library: _of_library(library) for library in libraries}
    found |= {name: _of_distribution(name) for name in distributions}
    found["Python"] = _kept(IN_PYTHON)
    lacking = [
        name for name, notices in found.items() if not notices or not all(map(Path.is_file, notices.values()))
    ]
    if lacking:
        raise Unnoticed(*sorted(lacking))
    return {name: path for notices in found.values() for name, path in notices.items()}


def write(notices: dict[str, Path], folder: Path) -> None:
    # Debian's notices point to these for the full texts.
    shutil.copytree(KEPT / "common-licenses", folder / "common-licenses")
    for name, path in notices.items():
        shutil.copyfile(path, folder / name)


def _kept(names: str) -> dict[str, Path]:
    return {f"{name}.txt": KEPT / f"{name}.txt" for name in names.split()}


def _of_library(file: str) -> dict[str, Path]:
    name = re.split(r"[-.]", file.lower().removeprefix("lib"))[0]
    return _kept(" ".join(notices for pattern, notices in SHARED.items() if re.fullmatch(pattern, name)))


def _of_distribution(name: str) -> dict[str, Path]:
    own = {
        f"{name}-{file.name}": Path(str(file.locate()))
        for distribution in metadata.distributions(name=name)
        for file in distribution.files or ()
        if file.parts[0].endswith(".dist-info")
        and file.name.upper().startswith(("LICEN", "COPYING", "NOTICE"))
    }
    return own | _kept(COMPILED_IN.get(name, ""))
