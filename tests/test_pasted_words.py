from random import Random

import pytest

from playhall.games.spelling import SpellingTest
from playhall.games.wordlist import WordList
from playhall.games.words import Words
from playhall.pasted_words import read_pasted_words

WORDS = ["because", "of", "couldn't", "well-known"]
CLUES = ["I ran, because I was late.", "A cup of tea.", "Sadly, she couldn’t come.", "It is a well-known song."]


def lines(form):
    pairs = enumerate(zip(WORDS, CLUES, strict=True), 1)
    return "\n".join(form.format(n=n, word=word, clue=clue) for n, (word, clue) in pairs)


@pytest.mark.parametrize("title", ["", "Year 3 spellings, week 4\n\n", "Spellings\n", "Homework:\n"])
@pytest.mark.parametrize(
    "text",
    [
        *map(lines, ["{word}", "{n}. {word}", "{n}) {word}", "{n} {word}", "{n}\t{word}", "• {word}", "{word},"]),
        "because, of, couldn’t and well‑known.",
        "because; of\ncouldn`t; well-known",
        "because\tof\ncouldn't\twell-known",
        "1. because 2. of 3. couldn't 4. well-known",
        "Week 4: because, of, couldn't, well-known",
    ],
)
def test_words_are_read_however_they_are_set_out(title, text):
    assert [(each.word, each.clue) for each in read_pasted_words(title + text).words] == [(word, "") for word in WORDS]


@pytest.mark.parametrize("title", ["", "Week 4 spellings\n"])
@pytest.mark.parametrize(
    "text",
    [
        *map(lines, ["{word}\t{clue}", "{n}\t{word}\t{clue}", '{word},"{clue}"', "{word}, {clue}", "{word};{clue}"]),
        *map(lines, ["{word}: {clue}", "{n}. {word} – {clue}", "{word} - {clue}", "{word} ({clue})"]),
        "Word\tSentence\n" + lines("{word}\t{clue}"),
        "N°;Phrase;Mot\n" + lines("{n};{clue};{word}"),
    ],
)
def test_a_clue_is_kept_whole_beside_its_word(title, text):
    words = read_pasted_words(title + text).words
    assert ([each.word for each in words], [each.clue for each in words]) == (WORDS, CLUES)


def test_a_clue_keeps_its_number_and_a_stray_tab_is_no_separator():
    words = read_pasted_words('Word,Sentence\nweek,7 days make a week.\nof,"A cup\tof tea."\noff,Off we go.').words
    assert [each.clue for each in words] == ["7 days make a week.", "A cup of tea.", "Off we go."]


def test_any_text_gives_words_that_a_duel_and_a_test_can_use():
    rng, parts = Random(0), [*"\t\n\n,;:-'’\"()1. \0éßǅ\u0301ſ", "of", "Word", "Sentence", " - ", "ねこ", "l'eau"]
    for _ in range(1000):
        words = tuple(read_pasted_words("".join(rng.choices(parts, k=rng.randint(0, 14)))).words)
        for game in (kind().with_word_list(WordList(words, accents=True)) for kind in (Words, SpellingTest) if words):
            for each in words:
                game.play(game.start(), 0, each.word)


def test_words_that_look_like_headings_are_still_words():
    for text in "answer word of", "answer\nword\nof", "answer, word, of":
        assert [each.word for each in read_pasted_words(text).words] == ["answer", "word", "of"]


def test_all_that_is_left_out_is_reported_with_its_line():
    pasted = read_pasted_words("Week 4\na\nà\nA\nice cream\nb4\nfÃªte\n" + "z" * 21)
    assert [each.word for each in pasted.words] == ["a", "à"]
    causes = ["heading", "repeated", "several_words", "not_letters", "garbled", "too_long"]
    assert [(each.line, each.cause) for each in pasted.left_out] == list(zip([1, 4, 5, 6, 7, 8], causes, strict=True))


def test_a_list_stops_at_a_hundred_words():
    pasted = read_pasted_words("\n".join(a + b for a in "bcdfghjklmn" for b in "bcdfghjklm"))
    assert (len(pasted.words), {each.cause for each in pasted.left_out}) == (100, {"too_many"})
