"""What a download carries beside the program."""

import re
from importlib import metadata
from pathlib import Path

import msgspec
import pytest

from tools import build
from tools.environment import ROOT
from tools.release import notices


def work_folder(folder, *libraries):
    """The lists that PyInstaller leaves behind."""
    folder.mkdir()
    (folder / "COLLECT-00.toc").write_text(ascii(([(name, name, "BINARY") for name in libraries],)))
    modules = [("msgspec", msgspec.__file__, "PYMODULE"), ("re", re.__file__, "PYMODULE")]
    (folder / "PYZ-00.toc").write_text(ascii(("PYZ-00.pyz", modules)))
    return folder


def test_each_library_brings_its_notices(tmp_path):
    work = work_folder(tmp_path / "work", "pygame_ce.libs/libopus-ddd6afb9.so.0.11.1", "SDL2_ttf.dll")
    build.add_notices(tmp_path, work)
    names = {path.name for path in (tmp_path / "licences" / "libraries").iterdir()}
    assert {"Opus.txt", "HarfBuzz.txt", "Python.txt", "msgspec-LICENSE", "pyinstaller-COPYING.txt"} <= names
    assert "FLAC.txt" not in names


def test_the_build_fails_on_a_library_without_a_notice(tmp_path):
    with pytest.raises(SystemExit, match=r"notice for libopusenc\.0\.dylib\. "):
        build.add_notices(tmp_path, work_folder(tmp_path / "work", "libopusenc.0.dylib", "libopus.0.dylib"))
    with pytest.raises(notices.Unnoticed, match="mystery"):
        notices.wanted([], ["mystery"])


def test_every_library_that_pygame_ships_here_has_its_notice():
    files = [file.name for file in metadata.files("pygame-ce")]
    libraries = [name for name in files if re.search(r"\.so\.|\.dll$|\.dylib$", name)]
    assert {"SDL.txt", "FreeType.txt", "Opus.txt"} <= notices.wanted(libraries, ["pygame-ce"]).keys()


def test_the_kept_notices_are_the_named_ones_and_have_their_full_texts():
    named = " ".join([*notices.SHARED.values(), *notices.COMPILED_IN.values(), notices.IN_PYTHON])
    assert set(named.split()) == {path.stem for path in notices.KEPT.glob("*.txt")}
    for path in notices.KEPT.glob("*.txt"):
        for text in re.findall(r"common-licenses/[\w.-]*\w", path.read_text(encoding="utf-8")):
            assert (notices.KEPT / text).is_file()


def test_a_download_has_no_broken_link(tmp_path):
    build.add_papers(tmp_path)
    notices.write(
        notices.wanted(["SDL2.dll", "thorvg.dll"], ["pygame-ce"]), tmp_path / "licences" / "libraries"
    )
    pages = "".join(page.read_text(encoding="utf-8") for page in tmp_path.glob("*.md"))
    links = re.findall(r"\]\((?!https?:)([^)#]+)", pages)
    assert "licences/libraries/pygame-ce.txt" in links
    assert [link for link in links if not (tmp_path / link).exists()] == []


def test_pygames_font_is_left_out():
    hook = {}
    exec(build.PYGAME_HOOK, hook)
    assert [Path(source).suffix for source, _ in hook["datas"]] == [".bmp"]


def test_no_other_game_needs_what_is_left_out_with_kibble():
    files = [*(ROOT / "kitty").rglob("*.py"), *(ROOT / "assets/art").rglob("*.svg")]
    kept = [path for path in files if "kibble" not in path.relative_to(ROOT).as_posix()]
    needs = re.compile(r"kibble[\w-]*/|/kibble|import .*kibble|\.kibble\w* import")
    assert [path.name for path in kept if needs.search(path.read_text(encoding="utf-8"))] == []
