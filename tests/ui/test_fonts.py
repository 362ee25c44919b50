"""Names in every alphabet, as far as this system has fonts for them."""

import pygame
import pytest

from kitty.core.assets import ASSETS
from kitty.core.setup import plain_name
from kitty.ui import fonts
from kitty.ui.fonts import TEXT_FONT, can_write, has_letters, runs
from kitty.ui.lettering import Label

NAMES = ["Δήμητρα", "小猫", "محمد علي", "שרה", "प्रिया", "น้ำผึ้ง"]


@pytest.fixture(autouse=True)
def started():
    pygame.font.init()


@pytest.mark.parametrize("name", NAMES)
def test_a_name_is_kept_whole_and_written_in_one_font_that_has_its_letters(name):
    assert plain_name(name) == name
    if not any(has_letters(file, name) for file in fonts._system_fonts()):
        pytest.skip("no font for it is installed")
    assert all(map(can_write, name))
    before, (face, written), after = runs(TEXT_FONT, f"Bravo {name} !")
    assert (before[1], written, after[1]) == ("Bravo ", name, " !")
    assert has_letters(face.file, name)
    assert Label(name).paint(1).get_bounding_rect().width == pytest.approx(Label(name).size[0], rel=0.25)


def test_a_letter_that_no_font_has_is_refused(monkeypatch):
    monkeypatch.setattr(fonts, "_system_fonts", list)
    monkeypatch.setattr(fonts, "_borrowed", fonts._borrowed.__wrapped__)
    assert [can_write(letter) for letter in "éД小"] == [True, True, False]


def test_the_boxs_own_words_borrow_nothing():
    pages = [*(ASSETS / "locale").rglob("*.po"), *(ASSETS.parent / "kitty").rglob("*.py")]
    assert [page.name for page in pages if fonts._FOREIGN.search(page.read_text(encoding="utf-8"))] == []
