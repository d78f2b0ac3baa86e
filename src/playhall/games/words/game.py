"""The word duel behind the game interface. No refusal repeats what was typed, which may be a secret."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import replace
from types import MappingProxyType

from playhall.games.interface import Game, IllegalMove, Option, OptionValue, Outcome, View, highest
from playhall.games.wordlist import WordAttempt, WordList
from playhall.games.words.bank import Bank, built_in_bank, dictionary
from playhall.games.words.letters import fold, is_letters
from playhall.games.words.picks import read_pick, write_pick
from playhall.games.words.state import Board, Duel
from playhall.locales import Message

# Far more than any word with its accents. Normalising a long run of accents takes quadratic time.
_LONGEST_TEXT = 200


class Words(Game[Duel]):
    name = "Word duel"
    family = "words"
    options = MappingProxyType({"classic": Option(False, (False, True))})
    has_secrets = has_teacher_view = True
    double_losses = ("both_failed",)
    resources = ("words",)

    def __init__(self, words: Iterable[str] | None = None) -> None:
        """`words` replace the built-in bank. Raises `ValueError` unless each is a word of 3 to 12 letters."""
        bank = None if words is None else Bank(words)
        # A long list takes seconds to sort for classic duels, which no move should wait for.
        self._own_banks = {False: bank, True: bank.classic} if bank else {}

    def with_word_list(self, word_list: WordList) -> Words:
        if word_list.hidden:
            raise ValueError(Message("error.bad_setup.hidden_words"))
        game, bank = type(self)(), Bank.of_list(word_list)
        game.id, game._own_banks = self.id, {False: bank, True: bank.classic}
        return game

    def bank(self, classic: bool) -> Bank:
        return self._own_banks.get(classic) or built_in_bank()

    def start(
        self,
        *,
        position: str | None = None,
        seed: int = 0,
        seats: int = 2,
        options: Mapping[str, OptionValue] | None = None,
    ) -> Duel:
        if position is not None:
            raise ValueError("A word duel cannot start from a position.")
        return Duel(classic=bool(self.checked_options(seats, options)["classic"]))

    def to_move(self, state: Duel) -> tuple[int, ...]:
        if state.outcome is not None:
            return ()
        if state.both_picked:
            return tuple(seat for seat in (0, 1) if not state.boards[seat].finished)
        return tuple(seat for seat in (0, 1) if not state.boards[1 - seat].picked)

    def legal(self, state: Duel, seat: int) -> list[str] | None:
        return None if seat in self.to_move(state) else []

    def parse(self, state: Duel, seat: int, text: str) -> str:
        self.check_turn(state, seat)
        text = text.strip() if len(text.strip()) <= _LONGEST_TEXT else ""
        if state.both_picked:
            return _tiles_of_guess(state.boards[seat], text)
        bank = self.bank(state.classic)
        spelling = bank.spellings.get(fold(text.removesuffix(f"/{bank.distinct}"), bank.distinct))
        if spelling is None:
            raise IllegalMove("not_in_bank", Message("error.not_in_bank"), "not_a_word")
        return write_pick(spelling, bank.distinct)

    def play(self, state: Duel, seat: int, move: str) -> Duel:
        return self.replay(state, seat, self.parse(state, seat, move))

    def replay(self, state: Duel, seat: int, move: str) -> Duel:
        self.check_turn(state, seat)
        if state.both_picked:
            board = state.boards[seat]
            return state.with_board(seat, board.after(_tiles_of_guess(board, move)))
        spelling, distinct = read_pick(move)
        secret = fold(spelling, distinct)
        _check_letters(secret, distinct)
        return state.with_board(1 - seat, Board(spelling, secret, distinct=distinct))

    def outcome(self, state: Duel) -> Outcome | None:
        return state.outcome

    def end(self, state: Duel, outcome: Outcome) -> Duel:
        return replace(state, outcome=outcome)

    def abandoned(self, state: Duel) -> Outcome:
        solvers = tuple(seat for seat in (0, 1) if state.boards[seat].solved)
        return Outcome(solvers, "left") if solvers else super().abandoned(state)

    def leaders(self, state: Duel) -> tuple[int, ...]:
        """Only finding the word is a lead: fewer guesses so far may just mean slower ones."""
        return highest([board.solved for board in state.boards])

    def finished(self, state: Duel, seat: int) -> bool:
        return state.outcome is None and state.boards[seat].finished

    def visible(self, state: Duel, index: int, viewer: int | None) -> bool:
        is_guess = index >= len(state.boards)
        return state.outcome is not None or (is_guess and viewer is not None)

    def in_dictionary(self, word: str) -> bool:
        return (plain := fold(word)) in dictionary() or plain in self.bank(classic=False).plain

    def is_free_text(self, move: str) -> bool:
        spelling, _ = read_pick(move)
        return not self.in_dictionary(spelling)

    def without_free_text(self, view: View, seat: int | None) -> View:
        def shown(guess: View) -> View:
            return guess | {"word": None} if guess["word"] and self.is_free_text(guess["word"]) else guess

        boards = [
            board if guesser == seat else board | {"guesses": [*map(shown, board["guesses"])]}
            for guesser, board in enumerate(view["boards"])
        ]
        return view | {"boards": boards}

    def word_attempts(self, state: Duel, seat: int) -> list[WordAttempt]:
        board = state.boards[seat]
        if board.spelling is None or not board.guesses:
            return []
        wrong = tuple(guess.word for guess in board.guesses if guess.word != board.secret)
        return [WordAttempt(board.spelling, board.solved, wrong)]

    def view(self, state: Duel, seat: int | None) -> View:
        return {
            "board": "words",
            "phase": "over" if state.outcome is not None else "guessing" if state.both_picked else "picking",
            "score": [len(board.guesses) for board in state.boards],
            "boards": [_board_view(state, guesser, seat) for guesser in (0, 1)],
        }

    def reference(self, options: Mapping[str, OptionValue] | None) -> View:
        bank = self.bank(self.start(options=options).classic)
        return {
            "secrets": list(bank.spellings.values()),
            "offered": None if bank.custom else bank.offered,
            "custom": bank.custom,
            "distinct": bank.distinct,
            "alphabet": bank.alphabet,
            "lengths": [min(bank.by_length), max(bank.by_length)],
        }


class StrictWords(Words):
    name = "Strict word duel"

    def play(self, state: Duel, seat: int, move: str) -> Duel:
        word = self.parse(state, seat, move)
        # A secret that has left the dictionary, with a list since replaced, could otherwise never be guessed.
        if state.both_picked and not self.in_dictionary(word) and self.in_dictionary(state.boards[seat].secret):
            raise IllegalMove("not_in_dictionary", Message("error.not_in_dictionary"), "not_a_word")
        return self.replay(state, seat, word)


def _tiles_of_guess(board: Board, text: str) -> str:
    guess, length = fold(text, board.distinct), len(board.secret)
    if len(guess) != length:
        raise IllegalMove("bad_length", Message("error.bad_length", length=length), "bad_length", {"length": length})
    _check_letters(guess, board.distinct)
    return guess


def _check_letters(word: str, distinct: str) -> None:
    if not is_letters(word, distinct):
        raise IllegalMove("not_letters", Message("error.not_letters"))


def _board_view(state: Duel, guesser: int, viewer: int | None) -> View:
    board, over = state.boards[guesser], state.outcome is not None
    lettered = over or viewer is not None
    return {
        "length": len(board.secret) if state.both_picked else None,
        "left": board.left,
        "guesses": [{"word": guess.word if lettered else None, "marks": guess.marks} for guess in board.guesses],
        "secret": board.spelling if over or viewer == 1 - guesser else None,
        "picked": board.picked,
        "solved": board.solved,
    } | ({"distinct": board.distinct} if board.distinct and state.both_picked else {})
