"""Bring `assets/locale/fr` in line with the code, build its `.mo` files, and list what is still untranslated.

python -m tools.make.texts              add new sentences, drop unused ones, set French typography
python -m tools.make.texts --fill FILE  also take translations from lines of `NUMBER French`, numbered
                                        as in the last listing; `|` separates singular from plural

A file named `new-*.po` in that folder is folded into the others, over what they say, and deleted.
"""

import argparse
import io
import re
from contextlib import redirect_stderr
from functools import cache
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from kitty.ui.words import PERSONAL, SHARED

ROOT = Path(__file__).resolve().parents[2]
FRENCH = ROOT / "assets" / "locale" / "fr"
NEW = "new-*.po"
KEYWORDS = {"text": (1,), "plural": (1, 2)}
FORMS = 2
HEADERS = {
    "Language": "fr",
    "Content-Type": "text/plain; charset=UTF-8",
    "Plural-Forms": f"nplurals={FORMS}; plural=(n > 1);",
}

Key = tuple[str, str]
"""The singular, and the plural or an empty string."""
Translations = dict[Key, list[str]]


def file_of(path: Path) -> str:
    """The name of the `.po` file for a module's sentences. Each family of games has its own."""
    parts = path.relative_to(ROOT / "kitty").parts
    if any(part.startswith(PERSONAL) for part in parts):
        return PERSONAL
    if parts[0] == "teaching":
        return "teaching"
    if len(parts) > 2 and parts[0] in ("games", "tables", "players"):
        return parts[1]
    return "catalogue" if path.stem == "catalogue" else "box"


def _key(message: str | tuple[str, ...] | list[str]) -> Key:
    return (message, "") if isinstance(message, str) else (message[0], message[1])


@cache
def sentences(path: Path) -> tuple[Key, ...]:
    # Babel warns of an f-string even when it is only the value for a hole.
    with redirect_stderr(io.StringIO()):
        return tuple(_key(message) for _, message, _, _ in extract_from_file("python", path, KEYWORDS))


def wanted() -> dict[str, list[Key]]:
    """A sentence is in one file only, so that it has one translation."""
    paths = sorted((ROOT / "kitty").rglob("*.py"))
    paths.sort(key=lambda path: {"box": 0, "catalogue": 1, "teaching": 3, PERSONAL: 4}.get(file_of(path), 2))
    homes: dict[Key, str] = {}
    for path in paths:
        for key in sentences(path):
            homes.setdefault(key, file_of(path))
    return {name: [key for key in homes if homes[key] == name] for name in sorted(set(homes.values()))}


def translated(folder: Path = FRENCH) -> Translations:
    french = {}
    for path in sorted(folder.glob("*.po"), key=lambda path: (path.match(NEW), path)):
        for message in read_po(io.BytesIO(path.read_bytes()), "fr", abort_invalid=True):
            forms = (
                [message.string] if isinstance(message.string, str) else list(message.string or ())[:FORMS]
            )
            if message.id and forms and all(forms):
                french[_key(message.id)] = forms
    return french


def typeset(french: str) -> str:
    french = french.replace("'", "’").replace("...", "…")
    french = re.sub(r"[ \u00a0]([?!;%])", "\u202f\\1", french)
    return re.sub(r" ([:»])", "\u00a0\\1", french).replace("« ", "«\u00a0")


class _Catalogue(Catalog):
    """Babel's own headers hold the date and its version, and give French a third plural, for millions."""

    num_plurals = FORMS
    mime_headers = property(lambda _: list(HEADERS.items()))

    def __init__(self, keys: list[Key], french: Translations) -> None:
        super().__init__("fr", header_comment="", fuzzy=False)
        for one, many in keys:
            forms = tuple(typeset(form) for form in french.get((one, many), ["", ""]))
            self.add((one, many) if many else one, forms if many else forms[0]).flags.clear()


def written(files: dict[str, list[Key]], french: Translations) -> dict[str, bytes]:
    """All that the folder should hold, by path."""
    contents: dict[str, io.BytesIO] = {}
    for name, keys in files.items():
        write_po(contents.setdefault(f"{name}.po", io.BytesIO()), _Catalogue(keys, french), width=0)
    for domain in (SHARED, PERSONAL):
        names = [name for name in files if (name == PERSONAL) == (domain == PERSONAL)]
        keys = [key for name in names for key in files[name] if key in french]
        write_mo(contents.setdefault(f"LC_MESSAGES/{domain}.mo", io.BytesIO()), _Catalogue(keys, french))
    return {name: content.getvalue() for name, content in contents.items()}


def save(files: dict[str, list[Key]], french: Translations, folder: Path = FRENCH) -> None:
    contents = written(files, french)
    (folder / "LC_MESSAGES").mkdir(exist_ok=True)
    for name, content in contents.items():
        (folder / name).write_bytes(content)
    for path in [path for path in folder.glob("*.po") if path.name not in contents]:
        path.unlink()


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--fill", type=argparse.FileType(encoding="utf-8"))
    args = parser.parse_args()
    files, french = wanted(), translated()
    missing = [key for keys in files.values() for key in keys if key not in french]
    for line in filter(str.strip, args.fill or ()):
        number, wording = line.split(maxsplit=1)
        french[missing[int(number) - 1]] = [form.strip().replace("\\n", "\n") for form in wording.split("|")]
    save(files, french)
    for number, key in enumerate((key for key in missing if key not in french), start=1):
        print(number, " | ".join(filter(None, key)).replace("\n", "\\n"))


if __name__ == "__main__":
    main()
