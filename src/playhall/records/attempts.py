"""What each player of a word game wrote for each word."""

from playhall.games.wordlist import WordAttempt
from playhall.records.record import Record


def word_attempts(record: Record) -> list[list[WordAttempt]]:
    """By seat. A seat's list is empty in a game that has no words."""
    game, state = record.rules(), record.last_state()
    return [game.word_attempts(state, seat) for seat in range(len(record.players) or game.seats[0])]
