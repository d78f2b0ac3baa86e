"""From the settings that someone asks for to a match's setup and seating."""

from playhall.games.checked import CheckedGame
from playhall.hall.core.clock import millis
from playhall.hall.core.context import Context, named_game
from playhall.hall.matches.word_lists import chosen_words, rules_with
from playhall.hall.people.person import Person
from playhall.hall.storage.entries import Setup
from playhall.locales import english
from playhall.protocol import Refused
from playhall.protocol.commands import MatchSettings

Seating = list[Person | int | None]
"""For each seat: a person, a computer player's level, or an empty chair."""


def bad_setup(message: str) -> Refused:
    return Refused("bad_request", "bad_setup", message)


def checked_setup(context: Context, settings: MatchSettings, creator: Person) -> Setup:
    """It reads the store, if the settings name a word list."""
    words = chosen_words(context, settings.words, creator)
    if words and (settings.rated or settings.days):
        raise bad_setup(english("error.bad_setup.words"))
    game = CheckedGame.of(named_game(context.games, settings.game))
    seats = game.seats[0] if settings.seats is None else settings.seats
    if settings.rated and (seats != 2 or settings.position is not None or settings.bot or any(settings.bots or ())):
        raise Refused.because("bad_request", "not_ratable")
    if settings.days and (seats != 2 or game.real_time or settings.clock or settings.bot or any(settings.bots or ())):
        raise Refused.because("bad_request", "cannot_be_slow")
    try:
        rules_with(game, words)
        options = game.checked_options(seats, settings.options)
        state = game.start(position=settings.position, seed=0, seats=seats, options=options)
    except ValueError as error:
        raise bad_setup(str(error)) from None
    if game.outcome(state):
        raise bad_setup(english("error.bad_setup.over"))
    position = None if settings.position is None else game.position(state)
    if position is None and settings.position is not None:
        raise bad_setup(english("error.bad_setup.position", game=game.name))
    clock = None if game.real_time else settings.clock
    clock_ms = (max(1, millis(clock.base)), millis(clock.increment)) if clock else None
    # A classmate who watched would read the words at the end, perhaps in the middle of their own test.
    spectators = "nobody" if words and words.hidden else settings.spectators or "anyone"
    return Setup(
        settings.game,
        seats,
        clock_ms,
        position,
        options,
        spectators,
        settings.rated,
        game.real_time,
        settings.days,
        words,
    )


def checked_seating(context: Context, settings: MatchSettings, seats: int, creator: Person) -> Seating:
    if settings.bots is not None and (settings.bot is not None or len(settings.bots) != seats):
        raise bad_setup(english("error.bad_setup.bots", seats=seats))
    if settings.rated:
        creator.require_ratable()
    levels = settings.bots or [None] * seats
    free = [seat for seat, level in enumerate(levels) if level is None]
    if not free:
        raise bad_setup(english("error.bad_setup.no_seat"))
    if settings.seat is not None and settings.seat not in free:
        raise bad_setup(english("error.bad_setup.seat", seats=", ".join(map(str, free))))
    if highest := settings.bot or max(level or 0 for level in levels):
        context.require_computer(settings.game, highest)
    seating: Seating = [level or settings.bot for level in levels]
    seating[context.rng.choice(free) if settings.seat is None else settings.seat] = creator
    return seating
