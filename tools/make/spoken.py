"""Everything that the cat may have to say."""

from kitty.core.text import Text
from kitty.games.catalogue import GAMES
from kitty.tables.description import description_of
from kitty.ui.names import recorded
from kitty.ui.voice import LARGEST_NUMBER, MINUS, pieces
from kitty.ui.words import wording
from tools.make import texts

# Read by parents, or never in the window.
UNSPOKEN_FILES = (
    "cli",
    "launcher",
    "perft",
    "store",
    "home",
    "validation",
    "instance",
    "captions",
    "gate",
    "kibble_file",
)


def sentences(without: tuple[str, ...]) -> list[texts.Key]:
    pages = [description_of(entry.id).page for entry in GAMES.values()]
    for_parents = {
        words.source
        for page in pages
        for words in (*page.rules, *page.variants.values(), *page.rulings, *page.changes, page.credit)
        if words
    }
    for_parents -= {step.words.source for page in pages for step in page.steps}
    keys = [
        key
        for path in sorted((texts.ROOT / "kitty").rglob("*.py"))
        if path.stem not in UNSPOKEN_FILES
        and not any(part.startswith(without) for part in path.relative_to(texts.ROOT).parts)
        for key in texts.sentences(path)
    ]
    # The complaints of the command line are the sentences that say what to choose from.
    return [key for key in dict.fromkeys(keys) if key[0] not in for_parents and "; choose from" not in key[0]]


def script(language: str, without: tuple[str, ...] = ()) -> list[str]:
    """The phrases to record, once each, apart from those of the files whose names start so."""
    wordings = []
    for one, many in sentences(without):
        if many:
            wordings.append(wording(Text(one, many, (("n", 1),)), language).replace("{n}", "1"))
        wordings += [wording(Text(one, many or None, (("n", count),)), language) for count in (0, 2)]
    phrases = [phrase for whole in wordings for phrase, _ in pieces(whole) if phrase]
    numbers = [MINUS[language], *map(str, range(LARGEST_NUMBER + 1))]
    return list(dict.fromkeys([*phrases, *numbers, *recorded(language).values()]))
