"""Stored matches depend on these foldings."""

import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from playhall.games.words.letters import fold, is_letters

FOLDINGS = {
    " Apple\t": "apple",
    "\u00a0ÉLÈVE\u202f": "eleve",
    "Cœur": "coeur",
    "Ærø": "aero",
    "ǣ": "ae",
    "Straße": "strasse",
    "STRAẞE": "strasse",
    "Łódź": "lodz",
    "Đường": "duong",
    "niño": "nino",
    "þjóð": "þjoð",
    "IŞIK": "isik",
    "ışık": "isik",
    "İzmir": "izmir",
    "col·legi": "collegi",
    "ﬁne": "fine",
    "ｗｉｄｅ": "wide",
    "hy\u00adphen\u200b": "hyphen",
    "ΟΔΌΣ": "οδοσ",
    "οδός": "οδοσ",
    "Ёжик": "ежик",
    "ЧАЙ": "чай",
    "їжа́к": "їжак",
    "שָׁלוֹם": "שלומ",
    "أَسَد": "اسد",
    "किताब": "किताब",
    "น้ำ": "น้ำ",
    "がっこう": "がっこう",
    "학교": "ㅎㅏㄱㄱㅛ",
    "ㅎㅏㄱㄱㅛ": "ㅎㅏㄱㄱㅛ",
}


@pytest.mark.parametrize(("text", "folded"), FOLDINGS.items())
def test_a_word_folds_the_same_composed_or_not(text, folded):
    assert fold(text) == fold(unicodedata.normalize("NFD", text)) == folded
    assert is_letters(folded)


@pytest.mark.parametrize("text", ["", "ab1", "a b", "l'eau", "a-b", "a²", "ab\0", "\u093fक", "\u3164", "🙂", "\ud800"])
def test_other_text_is_not_letters(text):
    assert not is_letters(fold(text))


def test_every_character_folds_once():
    assert [code for code in range(0x20000) if fold(once := fold(chr(code))) != once] == []


@settings(derandomize=True, database=None, deadline=None, max_examples=500)
@given(st.text(st.sampled_from(unicodedata.normalize("NFD", "".join(FOLDINGS)) + "\u200dொํา´") | st.characters()))
def test_any_text_folds_once(text):
    assert fold(fold(text)) == fold(text)
