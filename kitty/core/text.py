"""Sentences that are not yet in any language.

The English wording is the key into the gettext catalogue. `tools/make/texts.py` collects every call of
`text` and `plural`, so their wording must be a literal.
"""

from typing import NamedTuple


class Text(NamedTuple):
    source: str
    plural: str | None = None
    values: tuple[tuple[str, "Text | str | int"], ...] = ()


def text(source: str, /, **values: Text | str | int) -> Text:
    """A sentence with `{name}` holes. Values are put in as they are, so a typed name stays plain."""
    return Text(source, None, tuple(values.items()))


def plural(one: str, many: str, /, n: int, **values: Text | str | int) -> Text:
    """A sentence whose wording depends on the number `{n}`."""
    return Text(one, many, (("n", n), *values.items()))


class Problem(Exception):
    """Something that the person at the screen can be told in one sentence."""

    def __init__(self, reason: Text) -> None:
        super().__init__(reason)
        self.reason = reason

    def __str__(self) -> str:
        return _in_english(self.reason)


def _in_english(words: Text) -> str:
    values = {name: _in_english(value) if isinstance(value, Text) else value for name, value in words.values}
    return words.source.format(**values)
