"""Turns a `Text` into the family's language."""

import gettext
import os
import sys
from functools import cache
from typing import cast

from kitty.core.assets import ASSETS
from kitty.core.text import Text

LANGUAGES = {"fr": "Français", "en": "English"}
SHARED, PERSONAL = "kitty", "kibble"
"""The gettext domains. Kibble may be copied only for personal use, so its sentences are kept apart."""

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
    return "en" if sys.platform == "linux" else _desktop_language()


def _desktop_language() -> str:
    """A program started from an icon has no language variables on Windows or macOS."""
    import pygame

    codes = [locale["language"] for locale in pygame.system.get_pref_locales()]
    return next((code for code in codes if code in LANGUAGES), "en")


def say(words: Text | str | int, code: str | None = None) -> str:
    if not isinstance(words, Text):
        return str(words)
    code = code or _language
    values = {name: say(value, code) for name, value in words.values}
    return wording(words, code).format(**values)


def wording(words: Text, code: str) -> str:
    """With its holes still open."""
    catalogue = _catalogue(code)
    if words.plural:
        found = catalogue.ngettext(words.source, words.plural, cast(int, dict(words.values)["n"]))
    else:
        found = catalogue.gettext(words.source)
    return found.replace("'", "’")


@cache
def _catalogue(code: str) -> gettext.NullTranslations:
    """English has no files, and a build for other people has no personal one."""
    shared, personal = (
        gettext.translation(domain, ASSETS / "locale", [code], fallback=True) for domain in (SHARED, PERSONAL)
    )
    shared.add_fallback(personal)
    return shared
