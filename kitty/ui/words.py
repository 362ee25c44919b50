"""Turns a `Text` into the family's language."""

import gettext
import io
import locale
import os
import subprocess
import sys
from functools import cache
from pathlib import Path

from kitty.core.assets import ASSETS
from kitty.core.text import Text

LANGUAGES = {"fr": "Français", "en": "English"}

_language = "en"


def language() -> str:
    return _language


def use_language(code: str) -> None:
    global _language
    _language = code


def system_language() -> str:
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if os.environ.get(variable):
            codes = [name[:2].lower() for name in os.environ[variable].split(":")]
            return next((code for code in codes if code in LANGUAGES), "en")
    return "fr" if _desktop_locale().lower().startswith("fr") else "en"


def _desktop_locale() -> str:
    """A program started from an icon has no language variables on Windows or macOS."""
    if sys.platform == "win32":
        import ctypes

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    if sys.platform == "darwin":
        command = ["/usr/bin/defaults", "read", "-g", "AppleLocale"]
        return subprocess.run(command, capture_output=True, text=True, check=False).stdout
    return locale.getlocale()[0] or ""


def say(words: Text | str | int, code: str | None = None) -> str:
    if not isinstance(words, Text):
        return str(words)
    code = code or _language
    values = {name: say(value, code) for name, value in words.values}
    return wording(words, code).format(**values)


def wording(words: Text, code: str) -> str:
    """With its holes still open."""
    count = dict(words.values)["n"] if words.plural else 1
    return _wording(code, words.source, words.plural, count)


@cache
def _wording(code: str, one: str, many: str | None, count: int) -> str:
    for path in _files(code):
        catalogue = _catalogue(path)
        try:
            return catalogue.ngettext(one, many, count) if many else catalogue.gettext(one)
        except LookupError:
            continue
    return (many if many and count != 1 else one).replace("'", "’")


@cache
def _files(code: str) -> list[Path]:
    """The files that the home screen needs come first, so that it opens without reading the others."""
    paths = (ASSETS / "locale" / code).glob("*.po")
    return sorted(paths, key=lambda path: (path.stem not in ("box", "catalogue"), path.stem))


class _Missing(gettext.NullTranslations):
    def gettext(self, message: str) -> str:
        raise LookupError(message)

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        raise LookupError(msgid1)


@cache
def _catalogue(path: Path) -> gettext.NullTranslations:
    import polib

    catalogue = gettext.GNUTranslations(
        io.BytesIO(polib.pofile(path.read_text(encoding="utf-8")).to_binary())
    )
    catalogue.add_fallback(_Missing())
    return catalogue
