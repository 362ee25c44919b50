"""Every sentence exists in both languages."""

import ast
import gettext
import re
from string import Formatter

import pytest

from kitty.core.text import Text, plural, text
from kitty.ui.fonts import TEXT_FONT, has_letters
from kitty.ui.words import say
from tools.make import texts

FRENCH = texts.translated()
DOMAINS = texts.wanted()
SOURCES = sorted((texts.ROOT / "kitty").rglob("*.py"))


# What a parent would not say to a small child, with a sample of each, and what to say instead.
BANNED = [
    (
        r"\bsaut(?!s?\b)\w+ (un|une|le|la|les|l’|ses|son|sa|tes|ton|ta|des)\b|que tu sautes|\bsautée?s?\b",
        "Saute un voisin.",
        "sauter par-dessus: without it, this is sexual slang",
    ),
    (r"\bbat(tent)? (le|la|tout)\b", "Le roi bat la dame.", "gagne sur"),
    (r"droit de rejouer", "Droit de rejouer", "droit d’annuler son coup"),
    (r"(prends|attrape) plus de", "Prends plus de pions.", "tous: more is only the rule at the limit"),
    (r"\bhanté|\bhôtel(?! des petits amis)", "Le manoir hanté", "the booklet's names"),
    (r"\bpions? à toi|sur l’autre couleur", "Lance ton pion à toi.", "ton pion; un pion de l’autre joueur"),
    (
        r"(^|[.,:;]\s|\bet )qui (?!perd gagne)[^.?]*\b(gagne|perd|perdu|passe|abandonne|est|prend)\b[^?]*$",
        "Qui a le plus de paires gagne.",
        "no proverbs: trouve… pour gagner",
    ),
    (r"élimin|assez haut", "Tu es éliminé.", "perd la manche; ça te suffit ?"),
    (
        r"roule de ce|passer tout droit|ceux de la cible",
        "Roule de ce nombre de cases.",
        "avance d’autant de cases; continuer",
    ),
    (r"(cette|tes) pièces?|aucune pièce", "Cette pièce est bloquée.", "pion: a pièce is a coin"),
    (
        r"des nôtres|peut réussir|\b(la|une|cette|chaque|dernière) donne\b",
        "Cette donne peut réussir !",
        "cartes toujours gagnables",
    ),
    (
        r"touche la (\w+ )?figurine (dans|pour)",
        "Touche la figurine dans le cercle.",
        "vise: a child would click it",
    ),
    (r"festival de (jeux de )?valence", "Festival de Valence", "Festival du jeu de Valence"),
    (
        r"\b(advers\w+|mises-tu|miser|impaire?|réclam\w+|écart[eé]\w*|valeurs?|rafle|victimes?|entame)\b",
        "Un pion adverse",
        "a word that a five-year-old has",
    ),
]
FOR_PROGRAMMERS = ("cli", "kibble_file")


def holes(wording):
    return {name for _, name, _, _ in Formatter().parse(wording) if name}


@pytest.mark.parametrize("domain", DOMAINS)
def test_every_sentence_has_its_french(domain):
    assert [key for key in DOMAINS[domain] if key not in FRENCH] == [], "run python -m tools.make.texts"
    for one, many in DOMAINS[domain]:
        forms = FRENCH[one, many]
        assert len(forms) == (2 if many else 1), one
        assert holes(forms[-1]) == holes(many or one) >= holes(forms[0]), one
        values = dict.fromkeys(holes(one) | holes(many), 2)
        assert say(Text(one, many or None, tuple({**values, "n": 2}.items())), "fr") == forms[-1].format(
            **values
        )


def test_the_french_is_typeset_and_the_font_has_every_letter():
    for forms in FRENCH.values():
        for form in forms:
            assert texts.typeset(form) == form
            assert not re.search(r"\w[?!;]", form), form
    letters = {letter for key, forms in FRENCH.items() for wording in (*key, *forms) for letter in wording}
    assert [letter for letter in letters if not letter.isspace() and not has_letters(TEXT_FONT, letter)] == []


@pytest.mark.parametrize(
    ("n", "english", "french"),
    [(0, "0 biscuits", "0 biscuit"), (1, "1 biscuit", "1 biscuit"), (2, "2 biscuits", "2 biscuits")],
)
def test_each_language_has_its_own_plural(n, english, french):
    biscuits = plural("{n} biscuit", "{n} biscuits", n)
    assert (say(biscuits, "en"), say(biscuits, "fr")) == (english, french)


def test_a_name_is_never_read_as_a_pattern():
    assert say(text("{name} wins!", name="100% {chat}"), "en") == "100% {chat} wins!"


@pytest.mark.parametrize(("pattern", "sample", "instead"), BANNED, ids=[sample for _, sample, _ in BANNED])
def test_the_french_is_fit_for_a_small_child(pattern, sample, instead):
    banned = re.compile(pattern, re.IGNORECASE).search
    assert banned(sample)
    paths = [path for path in SOURCES if not {path.stem, path.parent.name} & set(FOR_PROGRAMMERS)]
    forms = {form for path in paths for key in texts.sentences(path) for form in FRENCH.get(key, ())}
    assert sorted(filter(banned, forms)) == [], instead


def test_the_built_catalogues_are_fresh():
    built = {
        name: content for name, content in texts.written(DOMAINS, FRENCH).items() if name.endswith(".mo")
    }
    assert len(built) == 2
    stale = [name for name, content in built.items() if (texts.FRENCH / name).read_bytes() != content]
    assert stale == [], "run python -m tools.make.texts"


def test_every_wording_is_a_literal_that_can_be_collected():
    for path in SOURCES:
        for call in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(call, ast.Call) and (places := texts.KEYWORDS.get(getattr(call.func, "id", None))):
                one, many, *_ = [*(getattr(part, "value", None) for part in call.args[: len(places)]), ""]
                assert (one, many) in texts.sentences(path), f"{path}:{call.lineno}"


def test_new_french_is_folded_in_and_the_personal_game_is_kept_apart(tmp_path):
    folder = tmp_path / "fr"
    folder.mkdir()
    (folder / "patiences.po").write_text('msgid "Yes!"\nmsgstr "Ouais"\n\nmsgid "Gone"\nmsgstr "Parti"\n')
    (folder / "new-a.po").write_text('msgid "Yes!"\nmsgstr "Oui !"\n\nmsgid "Fish"\nmsgstr "Poisson"\n')
    files = {"patiences": [("Yes!", ""), ("Not yet", "")], "kibble": [("Fish", "")]}
    texts.save(files, texts.translated(folder), folder)
    assert sorted(path.name for path in folder.glob("*.po")) == ["kibble.po", "patiences.po"]
    assert texts.translated(folder) == {("Yes!", ""): ["Oui\u202f!"], ("Fish", ""): ["Poisson"]}
    shared = gettext.translation("kitty", tmp_path, ["fr"])
    assert list(map(shared.gettext, ["Yes!", "Not yet", "Fish"])) == ["Oui\u202f!", "Not yet", "Fish"]
