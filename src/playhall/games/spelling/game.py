"""The spelling test behind the game interface."""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from types import MappingProxyType

from playhall.games.interface import TEACHER, Game, IllegalMove, Option, OptionValue, Outcome, View, highest
from playhall.games.spelling.marking import blanked, is_right
from playhall.games.spelling.sample import SAMPLE
from playhall.games.wordlist import WordAttempt, WordList
from playhall.games.words.letters import SIGNS, fold, is_letters, straighten, tidy
from playhall.locales import Message

PASS = "?"
LONGEST_ANSWER = 40


@dataclass(frozen=True, slots=True)
class Answer:
    text: str = field(repr=False)
    right: bool


@dataclass(frozen=True, slots=True)
class Papers:
    answers: tuple[tuple[Answer, ...], ...]
    """By seat."""
    spoken: bool
    outcome: Outcome | None = None

    @property
    def scores(self) -> list[int]:
        return [sum(answer.right for answer in paper) for paper in self.answers]


class SpellingTest(Game[Papers]):
    name = "Spelling test"
    family = "words"
    seats = (2, 1)
    options = MappingProxyType({"spoken": Option(True, (True, False))})
    has_secrets = has_teacher_view = needs_word_list = True

    def __init__(self, word_list: WordList = SAMPLE) -> None:
        self.word_list = word_list

    def with_word_list(self, word_list: WordList) -> SpellingTest:
        game = SpellingTest(word_list)
        game.id = self.id
        return game

    def start(
        self,
        *,
        position: str | None = None,
        seed: int = 0,
        seats: int = 2,
        options: Mapping[str, OptionValue] | None = None,
    ) -> Papers:
        if position is not None:
            raise ValueError("A spelling test cannot start from a position.")
        spoken = bool(self.checked_options(seats, options)["spoken"])
        return Papers(((),) * seats, spoken)

    def to_move(self, state: Papers) -> tuple[int, ...]:
        if state.outcome is not None:
            return ()
        return tuple(seat for seat, paper in enumerate(state.answers) if len(paper) < len(self.word_list.words))

    def legal(self, state: Papers, seat: int) -> list[str] | None:
        return None if seat in self.to_move(state) else []

    def parse(self, state: Papers, seat: int, text: str) -> str:
        self.check_turn(state, seat)
        answer = straighten(tidy(text)) if len(text.strip()) <= LONGEST_ANSWER else ""
        if answer != PASS and not (answer.isprintable() and is_letters(fold(answer, SIGNS), f"{SIGNS} ")):
            raise IllegalMove("not_a_spelling", Message("error.not_a_spelling"))
        return answer

    def play(self, state: Papers, seat: int, move: str) -> Papers:
        text, answers = self.parse(state, seat, move), list(state.answers)
        word = self.word_list.words[len(answers[seat])].word
        answers[seat] += (Answer(text, is_right(text, word, self.word_list.accents)),)
        state = replace(state, answers=tuple(answers))
        return state if self.to_move(state) else self.end(state, _marked(state.scores))

    def outcome(self, state: Papers) -> Outcome | None:
        return state.outcome

    def end(self, state: Papers, outcome: Outcome) -> Papers:
        return replace(state, outcome=outcome)

    def forfeit(self, state: Papers, seat: int, reason: str) -> Papers:
        return self.end(state, Outcome(tuple(other for other in range(len(state.answers)) if other != seat), reason))

    def abandoned(self, state: Papers) -> Outcome:
        done = tuple(seat for seat in range(len(state.answers)) if self.finished(state, seat))
        return Outcome(done, "left") if done else super().abandoned(state)

    def leaders(self, state: Papers) -> tuple[int, ...]:
        return highest(state.scores)

    def finished(self, state: Papers, seat: int) -> bool:
        return state.outcome is None and seat not in self.to_move(state)

    def is_free_text(self, move: str) -> bool:
        return move != PASS

    def without_free_text(self, view: View, seat: int | None) -> View:
        papers = [
            paper if writer == seat else paper | {"answers": [each | {"text": None} for each in paper["answers"]]}
            for writer, paper in enumerate(view["papers"])
        ]
        return view | {"papers": papers}

    def word_attempts(self, state: Papers, seat: int) -> list[WordAttempt]:
        return [
            WordAttempt(listed.word, answer.right, () if answer.right or answer.text == PASS else (answer.text,))
            for listed, answer in zip(self.word_list.words, state.answers[seat], strict=False)
        ]

    def view(self, state: Papers, seat: int | None) -> View:
        question = self._question(state, seat) if seat is not None and seat in self.to_move(state) else None
        return {
            "board": "spelling",
            "phase": "writing" if state.outcome is None else "over",
            "total": len(self.word_list.words),
            "score": state.scores,
            "papers": [self._paper(state, writer, seat) for writer in range(len(state.answers))],
            "question": question,
        }

    def _question(self, state: Papers, seat: int) -> View:
        listed = self.word_list.words[len(state.answers[seat])]
        # Base64 keeps the word from a glance at the messages, and from no more than that.
        speech = b64encode(f"{listed.word}\n{listed.clue}".encode()).decode()
        return {
            "clue": blanked(listed.clue, listed.word),
            "speech": speech if state.spoken else None,
            "language": self.word_list.language,
            "accents": self.word_list.accents,
        }

    def _paper(self, state: Papers, writer: int, viewer: int | None) -> View:
        paper = state.answers[writer]
        is_open = viewer == TEACHER or (state.outcome is not None and viewer in (writer, None))
        answers = [
            {"word": listed.word, "text": answer.text, "right": answer.right}
            for listed, answer in zip(self.word_list.words, paper if is_open else (), strict=False)
        ]
        return {"answered": len(paper), "answers": answers}


def _marked(scores: list[int]) -> Outcome:
    if len(scores) == 1:
        return Outcome((), "marked")
    return Outcome(winners := highest(scores), "more_words" if winners else "same_score")
