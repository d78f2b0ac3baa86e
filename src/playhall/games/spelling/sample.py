"""The words of a test that was given no list. Stored matches are marked against them, so they never change."""

from playhall.games.wordlist import ListedWord, WordList

SAMPLE = WordList(
    (
        ListedWord("because", "We stayed indoors because it was raining."),
        ListedWord("friend", "My best friend lives next door."),
        ListedWord("of", "May I have a glass of water?"),
        ListedWord("couldn't", "The shelf was so high that I couldn't reach it."),
        ListedWord("island", "They rowed across the lake to a small island."),
    )
)
