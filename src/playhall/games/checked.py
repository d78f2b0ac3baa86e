"""The one place where a game's answers are checked. The hall and `check_game` both ask a game through it."""

from __future__ import annotations

import pickle
from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from typing import Annotated, Any, TypeVar

from msgspec import Meta, Raw, Struct, json

from playhall.games.described import DESCRIBED, Board
from playhall.games.described_checks import BadBoard, read_board
from playhall.games.endable import Endable
from playhall.games.interface import Game, IllegalMove, Option, Outcome, View

T = TypeVar("T")

_ATTRIBUTES = {
    "name": str,
    "family": str,
    "seats": Annotated[tuple[Annotated[int, Meta(ge=1)], ...], Meta(min_length=1)],
    "options": dict[str, Option],
    "has_secrets": bool,
    "double_losses": tuple[str, ...],
    "real_time": bool,
    "has_teacher_view": bool,
    "needs_word_list": bool,
}
_encode = json.Encoder().encode


class GameFault(Exception):
    """A game raised, or returned, what it may not. The text quotes neither, as they could hold a secret move."""

    def __init__(self, game: str, member: str, cause: str) -> None:
        super().__init__(f"a fault in the game {game!r}: `{member}` {cause}")


class Situation(Struct, frozen=True, gc=False):
    """All that a game says about one state. `views` has the spectators' under None, and any that may differ from it."""

    to_move: tuple[int, ...]
    outcome: Outcome | None
    views: dict[int | None, Raw]
    """As JSON: encoding them is their check, and need not be done again to send them."""
    legal: dict[int, list[str] | None] = {}
    finished: tuple[int, ...] = ()
    deadline_ms: int | None = None


def _copy_as(kind: Any) -> Callable[[Any], Any]:
    """A function that gives a plain copy of a value, fit to store and send. It raises for one of another type."""
    decode = json.Decoder(kind).decode
    return lambda value: decode(_encode(value))


_seats, _json, _wait = map(_copy_as, (tuple[int, ...], dict, Annotated[int, Meta(gt=0, le=2**53)]))


def _text(value: str) -> str:
    return str.encode(value).decode()


def _encoded(value: object) -> Raw:
    if not isinstance(value, dict):
        raise BadBoard("return `Board(...).view()`, and not the `Board`") if isinstance(value, Board) else TypeError
    encoded = _encode(value)
    if value.get("board") == DESCRIBED:
        read_board(encoded)
    return Raw(encoded)


def _view(value: View) -> View:
    copy: View = json.decode(_encoded(value))
    return copy


def _outcome(value: Outcome) -> Outcome:
    if "\0" in value.reason or len(value.reason) > 200:
        raise ValueError
    return Outcome(_seats(value.winners), _text(value.reason))


def _attribute(game: Game[Any], name: str) -> Any:
    return json.decode(json.encode(getattr(game, name), enc_hook=dict), type=_ATTRIBUTES[name])


def _overrides(game: Game[Any], name: str) -> bool:
    return getattr(getattr(game, name), "__func__", None) is not getattr(Game, name)


def _refusal(error: ValueError) -> ValueError:
    if isinstance(error, IllegalMove):
        return IllegalMove(_text(error.reason), _text(error.message), _text(error.code), _json(error.params))
    return ValueError(_text(str(error)))


@lru_cache(1024)
def _are_seats(named: tuple[int, ...], seats: int) -> bool:
    return len(set(named).intersection(range(seats))) == len(named)


def _checked(
    name: str,
    copy: Callable[[Any], Any] | None = None,
    wanted: str = "",
    *,
    or_none: bool = False,
    may_raise: type[ValueError] | tuple[()] = (),
) -> Callable[..., Any]:
    """A method that asks the game's own. With no `copy` the answer is a state, which only the game can judge."""

    def method(self: CheckedGame, *arguments: Any, **keywords: Any) -> Any:
        try:
            answer = getattr(self.unchecked, name)(*arguments, **keywords)
        except may_raise as error:
            raise self.guarded(name, "raised an error that cannot be sent", _refusal, error) from None
        except BaseException as error:
            fault = GameFault(self.id, name, f"raised {type(error).__name__}")
            raise fault.with_traceback(error.__traceback__) from None
        try:
            return answer if copy is None or (answer is None and or_none) else copy(answer)
        except BadBoard as error:
            raise GameFault(self.id, name, f"described a board wrongly: {error}") from None
        except BaseException:
            raise GameFault(self.id, name, f"did not return {wanted}") from None

    return method


class CheckedGame(Game[Any]):
    """A game that keeps to the interface, or else raises `GameFault`."""

    def __init__(self, game: Game[Any]) -> None:
        self.id, self.unchecked = game.id or type(game).__name__, Endable.if_needed(game)
        # Most games leave these alone, and are spared the questions after every move.
        self._has_deadlines, self._has_finishers = _overrides(game, "deadline_ms"), _overrides(game, "finished")
        self.has_free_text = _overrides(game, "is_free_text")
        for name in _ATTRIBUTES:
            setattr(self, name, self.guarded(name, "is not of its declared type", partial(_attribute, game), name))

    @staticmethod
    def of(game: Game[Any]) -> CheckedGame:
        return game if isinstance(game, CheckedGame) else CheckedGame(game)

    start = _checked("start", may_raise=ValueError)
    play = _checked("play", may_raise=IllegalMove)
    replay = _checked("replay", may_raise=IllegalMove)
    with_word_list = _checked("with_word_list", may_raise=ValueError)
    checkpoint = _checked("checkpoint", _text, "text", or_none=True)
    from_checkpoint = _checked("from_checkpoint", may_raise=ValueError)
    forfeit = _checked("forfeit")
    end = _checked("end")
    parse = _checked("parse", _text, "text", may_raise=IllegalMove)
    default_move = _checked("default_move", _text, "text")
    position = _checked("position", _text, "text", or_none=True)
    swapped_position = _checked("swapped_position", _text, "text", or_none=True)
    move_label = _checked("move_label", _text, "text")
    notation = _checked("notation", _json, "a dict of JSON values")
    to_move = _checked("to_move", _seats, "a tuple of seats")
    legal = _checked("legal", _copy_as(list[str]), "a list of texts", or_none=True)
    outcome = _checked("outcome", _outcome, "seats and a reason of up to 200 characters, with no NUL", or_none=True)
    abandoned = _checked("abandoned", _outcome, "seats and a reason of up to 200 characters, with no NUL")
    leaders = _checked("leaders", _seats, "a tuple of seats", or_none=True)
    view = _checked("view", _view, "a dict of JSON values")
    _encoded_view = _checked("view", _encoded, "a dict of JSON values")
    reference = _checked("reference", _json, "a dict of JSON values", or_none=True)
    deadline_ms = _checked("deadline_ms", _wait, "an int above 0", or_none=True)
    visible = _checked("visible", bool, "true or false")
    is_free_text = _checked("is_free_text", bool, "true or false")
    without_free_text = _checked("without_free_text", _view, "a dict of JSON values")
    finished = _checked("finished", bool, "true or false")

    def situation(self, state: Any, seats: int, players: Iterable[int]) -> Situation:
        """Ask everything at once, and check that the answers agree. `players` are the seats that need a view."""
        to_move, outcome = self.to_move(state), self.outcome(state)
        if not _are_seats(outcome.winners if outcome else to_move, seats):
            raise GameFault(self.id, "outcome" if outcome else "to_move", "named a seat twice, or one that is absent")
        if (not to_move) == (outcome is None):
            raise GameFault(self.id, "to_move", "must name a seat until there is an outcome, and none after")
        legal: dict[int, list[str] | None] = {}
        finished: tuple[int, ...] = ()
        for seat in range(seats):
            if seat in to_move:
                legal[seat] = self.legal(state, seat)
            elif self._has_finishers and self.finished(state, seat):
                finished += (seat,)
        if [] in legal.values():
            raise GameFault(self.id, "legal", "gave no move to a seat that is to move")
        deadline_ms = self.deadline_ms(state) if self._has_deadlines and not outcome else None
        if self.real_time and not (outcome or deadline_ms):
            raise GameFault(self.id, "deadline_ms", "gave no deadline, though the game is in real time")
        views: dict[int | None, Raw] = {None: self._encoded_view(state, None)}
        if self.has_secrets or len(to_move) > 1:
            views |= {seat: self._encoded_view(state, seat) for seat in players}
        return Situation(to_move, outcome, views, legal, finished, deadline_ms)

    def pickled_copy(self, state: Any) -> Any:
        """The state as another process would get it."""
        return self.guarded("state", "cannot be pickled", lambda state: pickle.loads(pickle.dumps(state)), state)

    def guarded(self, member: str, problem: str, function: Callable[[Any], T], value: Any) -> T:
        """Apply a function to something of the game's, and blame the game if that fails."""
        try:
            return function(value)
        except BaseException:
            raise GameFault(self.id, member, problem) from None
