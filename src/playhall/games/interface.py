"""What every game answers, so that nothing else needs to know its rules."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from types import MappingProxyType
from typing import Any, Generic, TypeVar, cast

from playhall.games.wordlist import WordAttempt, WordList
from playhall.locales import Message

State = TypeVar("State", bound=Hashable)
OptionValue = bool | int | str
View = dict[str, Any]

TEACHER = -1
"""Stands in place of a seat for a player's teacher who watches, in a game that `has_teacher_view`."""


@dataclass(frozen=True, slots=True)
class Outcome:
    """How a match ended. `winners` holds seats, and is empty if nobody won."""

    winners: tuple[int, ...]
    reason: str


@dataclass(frozen=True, slots=True)
class Option:
    """A choice that a game offers when a match is made."""

    default: OptionValue
    choices: tuple[OptionValue, ...]


class IllegalMove(ValueError):
    """A move that the rules refuse.

    `code` is the protocol's error code. `reason` and `params` let a client word the message in its own language.
    """

    def __init__(
        self, reason: str, message: str = "", code: str = "illegal_move", params: Mapping[str, Any] | None = None
    ) -> None:
        super().__init__(reason, message, code, params)
        self.reason = reason
        self.message = str(message) or reason
        self.code = code
        self.params = dict(params or {})

    def __str__(self) -> str:
        return self.message


@dataclass(frozen=True, slots=True)
class Ended:
    """A state stopped from outside its rules, in a game that leaves `Game.end` as it is."""

    state: Any
    outcome: Outcome


def highest(scores: Sequence[int]) -> tuple[int, ...]:
    """The seats with the highest score, or none if all are level."""
    best = max(scores)
    return () if best == min(scores) else tuple(seat for seat, score in enumerate(scores) if score == best)


class Game(ABC, Generic[State]):
    """A set of rules. It keeps nothing about a match: states are immutable, hashable and picklable values."""

    id: str = ""
    """The name of the game's entry point. `load` fills it in."""
    name: str = ""
    family: str = ""
    """Games that name the same family are offered together, as variants. By default a game is a family of its own."""
    seats: tuple[int, ...] = (2,)
    """The numbers of seats that a match may have, the usual one first."""
    options: Mapping[str, Option] = MappingProxyType({})
    has_secrets: bool = False
    double_losses: tuple[str, ...] = ()
    """The reasons for which an outcome with no winners is a loss for everyone, and not a draw."""
    real_time: bool = False
    """Whether `deadline_ms` is the game's pace: rounds last that long while a person plays, and there are no clocks."""
    resources: tuple[str, ...] = ()
    """The keywords of `load` that the game takes, such as a word list. Each may be left out."""
    has_teacher_view: bool = False
    """Whether `view` and `visible` take `TEACHER`, and show them more than a spectator."""
    needs_word_list: bool = False
    """Whether the game is worth offering only to those who have a list for `with_word_list`."""

    @abstractmethod
    def start(
        self,
        *,
        position: str | None = None,
        seed: int = 0,
        seats: int = 2,
        options: Mapping[str, OptionValue] | None = None,
    ) -> State:
        """The first state. All chance comes from `seed`. Raises `ValueError` for a bad position or option."""

    @abstractmethod
    def to_move(self, state: State) -> tuple[int, ...]:
        """The seats that may move: several in simultaneous play, none once the match is over."""

    @abstractmethod
    def legal(self, state: State, seat: int) -> list[str] | None:
        """The seat's moves: empty when it may not move, None where a move is free text."""

    @abstractmethod
    def play(self, state: State, seat: int, move: str) -> State:
        """The state after the move. Raises `IllegalMove`."""

    @abstractmethod
    def outcome(self, state: State) -> Outcome | None:
        """None while the match goes on."""

    @abstractmethod
    def view(self, state: State, seat: int | None) -> View:
        """What the seat may see, as JSON values. None is a spectator."""

    def position(self, state: State) -> str | None:
        """The position as text that `start` reads back. None in a game that has no such text."""
        return None

    def swapped_position(self, state: State) -> str | None:
        """The `position` in which each seat has what the other has here. None if that is not the same game."""
        return None

    def parse(self, state: State, seat: int, text: str) -> str:
        """The canonical form of a move, which is what is stored and compared. May raise `IllegalMove`."""
        return text.strip()

    def move_label(self, move: str) -> str:
        """A canonical move as people write it, which `parse` reads back."""
        return move

    def notation(self) -> View:
        """What a client needs to write moves as `move_label` does, as JSON values. It joins the list of games."""
        return {}

    def replay(self, state: State, seat: int, move: str) -> State:
        """`play` for a move that was once accepted: it consults no word list and ends no match by a claimable draw."""
        return self.play(state, seat, move)

    def forfeit(self, state: State, seat: int, reason: str) -> State:
        """The state after a seat resigns, runs out of time or leaves.

        By default the match ends and every other seat wins. A game with a choice of `seats` must override this,
        as only its state knows how many there are.
        """
        if len(self.seats) > 1:
            raise NotImplementedError(f"{self.id} has a choice of seats, so it needs a forfeit of its own.")
        return self.end(state, Outcome(tuple(other for other in range(self.seats[0]) if other != seat), reason))

    def end(self, state: State, outcome: Outcome) -> State:
        """The state stopped with this outcome, as by an agreed draw or an abort. It replaces any earlier outcome.

        The default gives an `Ended`, which `load` teaches the game to understand.
        """
        return cast(State, Ended(state, outcome))

    def abandoned(self, state: State) -> Outcome:
        """The outcome once everyone with something left to play has stayed away: by default, no result."""
        return Outcome((), "abandoned")

    def leaders(self, state: State) -> tuple[int, ...] | None:
        """Who wins if a teacher calls time now: nobody if the seats are level. None in a game that has no score."""
        return None

    def visible(self, state: State, index: int, viewer: int | None) -> bool:
        """Whether the match's move number `index`, from 0, may be shown to a viewer who did not make it."""
        return not self.has_secrets or self.outcome(state) is not None

    def is_free_text(self, move: str) -> bool:
        """Whether a move could say anything at all. In children's mode, such a move is hidden from other players."""
        return False

    def without_free_text(self, view: View, seat: int | None) -> View:
        """A view, less the free text that this seat did not write."""
        return view

    def finished(self, state: State, seat: int) -> bool:
        """Whether the seat has nothing more to do in a match that goes on, so that it is free and its result stands."""
        return False

    def reference(self, options: Mapping[str, OptionValue] | None) -> View | None:
        """Public material, as JSON values, that is the same for every match with these options."""
        return None

    def with_word_list(self, word_list: WordList) -> Game[State]:
        """The same game, played with these words. Raises `ValueError` if it cannot be."""
        raise ValueError(Message("error.bad_setup.no_words", game=self.name))

    def word_attempts(self, state: State, seat: int) -> list[WordAttempt]:
        """The words that the seat has tried to write, for a teacher's report."""
        return []

    def deadline_ms(self, state: State) -> int | None:
        """How long a round that begins in this state waits before `default_move` is played for those who are late."""
        return None

    def default_move(self, state: State, seat: int) -> str:
        """The move of a seat that missed the deadline: by default, its first legal one."""
        moves = self.legal(state, seat)
        if not moves:
            raise NotImplementedError(f"{self.id} has a deadline and free-text moves, so it needs a default_move.")
        return moves[0]

    def checkpoint(self, state: State) -> str | None:
        """In real time, a state between two rounds as text, which spares replaying a long match. None within a round.

        Only for a game in which every seat that is still in play moves once in each round.
        """
        return None

    def from_checkpoint(self, start: State, text: str) -> State:
        """The state that a `checkpoint` stands for, given the match's first.

        Raises `ValueError` for text that is damaged or from another version. The moves are then replayed instead.
        """
        raise ValueError(f"{self.id} has no checkpoints.")

    def checked_options(self, seats: int, options: Mapping[str, OptionValue] | None) -> dict[str, OptionValue]:
        """Every option's value, with defaults filled in. Raises `ValueError` for seats or options not on offer."""
        if seats not in self.seats:
            raise ValueError(f"{self.name} is for {' or '.join(map(str, self.seats))} seats, not {seats}.")
        chosen = {name: option.default for name, option in self.options.items()}
        for name, value in (options or {}).items():
            if name not in self.options:
                raise ValueError(f"{self.name} has no option {name!r}.")
            choices = self.options[name].choices
            if not any(type(value) is type(choice) and value == choice for choice in choices):
                raise ValueError(f"The option {name!r} is one of {', '.join(map(repr, choices))}, not {value!r}.")
            chosen[name] = value
        return chosen

    def check_turn(self, state: State, seat: int) -> None:
        """Raise `IllegalMove` unless the seat may move."""
        movers = self.to_move(state)
        if not movers:
            raise IllegalMove("match_over", Message("error.match_over"), "not_your_turn")
        if seat not in movers:
            raise IllegalMove("not_your_turn", Message("error.not_your_turn"), "not_your_turn")
