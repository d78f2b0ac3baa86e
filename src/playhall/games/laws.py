"""What the hall relies on in every game. Each function is one law, and its name is what a failure reports."""

from __future__ import annotations

import inspect
import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from playhall.games.checked import CheckedGame
from playhall.games.described import DESCRIBED
from playhall.games.endable import Endable
from playhall.games.interface import IllegalMove, OptionValue, Outcome
from playhall.games.quoting import quoted

RUBBISH = ("", " ", "\x00", "?!", "-1", "0x0", "²", "٣-٧", "\ud800", "9" * 5000)


class Broken(Exception):
    """How a law was broken."""


@dataclass(frozen=True, slots=True)
class Match:
    game: CheckedGame
    seats: int
    options: Mapping[str, OptionValue]
    seed: int
    moves: list[tuple[int, str]] = field(default_factory=list)
    finished: set[int] = field(default_factory=set)

    @property
    def viewers(self) -> tuple[int | None, ...]:
        return (*range(self.seats), None)

    def start(self, **changes: Any) -> Any:
        settings: dict[str, Any] = {"seed": self.seed, "seats": self.seats, "options": self.options, **changes}
        return self.game.start(**settings)

    def shown(self, state: Any) -> str:
        """All that the interface tells about a state, as text that no later change to it can reach."""
        game = self.game
        legal = [game.legal(state, seat) for seat in range(self.seats)]
        views = [game.view(state, viewer) for viewer in self.viewers]
        return json.dumps([game.to_move(state), legal, views, game.position(state), repr(game.outcome(state))])


def _require(holds: object, cause: str) -> None:
    if not holds:
        raise Broken(cause)


def _refuses(error: type[Exception], call: Callable[..., object], *args: Any, **keywords: Any) -> bool:
    try:
        call(*args, **keywords)
    except error:
        return True
    return False


def the_seed_decides_the_start(match: Match) -> None:
    _require(match.start() == match.start(), "two starts from one seed are not equal")


def a_bad_setup_is_refused(match: Match) -> None:
    setups: list[dict[str, Any]] = [
        {"seats": max(match.game.seats) + 1},
        {"options": {"no such option": 1}},
        {"position": "\x00 no such position"},
    ]
    for setup in setups:
        _require(_refuses(ValueError, match.start, **setup), f"start raised no ValueError for {setup}")


def resources_are_optional_keywords(match: Match) -> None:
    game = match.game.unchecked
    game = game.game if isinstance(game, Endable) else game
    names = game.resources
    _require(isinstance(names, tuple), f"{names!r} is not a tuple of names")
    if names:
        bind = inspect.signature(type(game)).bind
        for keywords in ({}, dict.fromkeys(names)):
            _require(not _refuses(TypeError, bind, **keywords), f"the game cannot be made with {list(keywords)}")


def the_reference_is_constant_json(match: Match) -> None:
    copy = match.game.reference(match.options)
    _require(copy == match.game.unchecked.reference(match.options), "JSON changes it")
    match.start(seed=match.seed + 1)
    _require(match.game.reference(match.options) == copy, "it changed while the options did not")


def states_are_hashable_and_picklable(match: Match, state: Any) -> None:
    copy = match.game.pickled_copy(state)
    _require(copy == state and hash(copy) == hash(state), "a pickled copy is not equal to the state")


def views_are_json(match: Match, state: Any) -> None:
    for viewer in match.viewers:
        same = match.game.view(state, viewer) == match.game.unchecked.view(state, viewer)
        _require(same, f"JSON changes the view of {viewer}")


def to_move_legal_and_outcome_agree(match: Match, state: Any) -> None:
    movers = match.game.situation(state, match.seats, ()).to_move
    for seat in range(match.seats):
        legal = match.game.legal(state, seat)
        _require(seat in movers or legal == [], f"to_move is {movers} and seat {seat} may play {legal}")
        _require(legal is None or len(set(legal)) == len(legal), f"{legal} lists a move twice")


def a_described_board_fits_the_game(match: Match, state: Any) -> None:
    game = match.game
    legal = [game.legal(state, seat) for seat in game.to_move(state)]
    moves = {move for listed in legal for move in listed or ()}
    for viewer in match.viewers:
        view = game.view(state, viewer)
        if view.get("board") != DESCRIBED:
            continue
        _require(not (game.has_secrets and view.get("hides_nothing")), "it `hides_nothing`, yet the game has secrets")
        for counter in view.get("counters", ()):
            _require(counter.get("seat", 0) < match.seats, f"{counter} belongs to a seat that is absent")
        for clicks in view.get("clicks", ()) if legal and None not in legal else ():
            _require(clicks["move"] in moves, f"it has clicks for {quoted(clicks['move'])}, which is not a legal move")


def states_are_immutable(match: Match, state: Any) -> None:
    game = match.game
    before, copy = match.shown(state), match.game.pickled_copy(state)
    for seat in game.to_move(state):
        for move in (game.legal(state, seat) or [])[:2]:
            _refuses(IllegalMove, game.play, state, seat, move)
    _require(state == copy and match.shown(state) == before, "a move changed the state that it was played in")


def a_move_out_of_turn_is_refused(match: Match, state: Any) -> None:
    game = match.game
    movers = game.to_move(state)
    tries = [move for seat in movers for move in (game.legal(state, seat) or [])[:2]]
    tries += [move for _, move in match.moves[-2:]]
    for seat in set(range(match.seats)).difference(movers):
        for move in tries:
            _require(_refuses(IllegalMove, game.play, state, seat, move), f"seat {seat} could play {move!r}")


def a_position_reads_back(match: Match, state: Any) -> None:
    game = match.game
    if (text := game.position(state)) is None:
        return
    again = match.start(position=text)
    _require(game.position(again) == text, f"{text!r} came back as {game.position(again)!r}")
    for seat in game.to_move(state):
        same = sorted(game.legal(again, seat) or ()) == sorted(game.legal(state, seat) or ())
        _require(same, f"{text!r} came back with other moves for seat {seat}")


def moves_are_visible_unless_secret(match: Match, state: Any) -> None:
    game = match.game
    public = not game.has_secrets or game.outcome(state) is not None
    for index in {0, len(match.moves) - 1} if match.moves else ():
        for viewer in match.viewers:
            _require(game.visible(state, index, viewer) or not public, f"move {index} is hidden from {viewer}")


def a_finished_seat_moves_no_more(match: Match, state: Any) -> None:
    game = match.game
    for seat in range(match.seats):
        if game.finished(state, seat):
            _require(seat not in game.to_move(state), f"seat {seat} has finished and may move")
            match.finished.add(seat)
        elif game.outcome(state) is None:
            _require(seat not in match.finished, f"seat {seat} had finished and no longer has")


def rubbish_is_refused(match: Match, state: Any) -> None:
    for seat in match.game.to_move(state):
        legal = match.game.legal(state, seat)
        for text in RUBBISH:
            # The hall passes on no lone surrogate, so a refusal that repeats one need not be fit to send.
            game = match.game.unchecked if text == "\ud800" else match.game
            # Whatever else these calls raise breaks the law too, even where any text may be a move.
            played = not _refuses(IllegalMove, game.play, state, seat, text)
            parsed = not _refuses(IllegalMove, game.parse, state, seat, text)
            if played and legal is not None:
                _require(parsed and game.parse(state, seat, text) in legal, f"seat {seat} could play {quoted(text)}")


def listed_moves_are_canonical(match: Match, state: Any) -> None:
    for seat in match.game.to_move(state):
        for move in match.game.legal(state, seat) or ():
            _require(match.game.parse(state, seat, move) == move, f"parse changes {move!r}")


def listed_moves_can_be_played(match: Match, state: Any) -> None:
    for seat in match.game.to_move(state):
        for move in match.game.legal(state, seat) or ():
            _require(not _refuses(IllegalMove, match.game.play, state, seat, move), f"play refuses {move!r}")


def end_stops_a_match(match: Match, state: Any, _replayed: Any) -> None:
    outcome = Outcome((), "agreement")
    ended = match.game.end(state, outcome)
    _require(match.game.outcome(ended) == outcome, f"the outcome is {match.game.outcome(ended)}, not {outcome}")
    _obeys_the_laws(match, ended)


def a_seat_that_forfeits_is_out(match: Match, state: Any, _replayed: Any) -> None:
    seat = len(match.moves) % match.seats
    after = match.game.forfeit(state, seat, "resignation")
    _require(seat not in match.game.to_move(after), f"seat {seat} may still move")
    outcome = match.game.outcome(after)
    _require(outcome is None or seat not in outcome.winners, f"seat {seat} forfeited and won")
    if match.seats == 2:
        _require(outcome == Outcome((1 - seat,), "resignation"), f"seat {seat} resigned, with the outcome {outcome}")
    _obeys_the_laws(match, after)


def _obeys_the_laws(match: Match, state: Any) -> None:
    states_are_hashable_and_picklable(match, state)
    views_are_json(match, state)
    to_move_legal_and_outcome_agree(match, state)
    a_move_out_of_turn_is_refused(match, state)
    moves_are_visible_unless_secret(match, state)


def a_deadline_has_a_default_move(match: Match, state: Any, _replayed: Any) -> None:
    game = match.game
    for seat in game.to_move(state) if game.deadline_ms(state) else ():
        move = game.default_move(state, seat)
        _require(not _refuses(IllegalMove, game.play, state, seat, move), f"play refuses the default move {move!r}")


def replay_recovers_a_match(match: Match, state: Any, replayed: Any) -> None:
    _require(replayed == state, "replaying the moves gives another state than playing them")


def replay_recovers_the_ending(match: Match, state: Any, replayed: Any) -> None:
    outcome = match.game.outcome(state)
    ended = replayed if outcome is None else match.game.end(replayed, outcome)
    _require(match.shown(ended) == match.shown(state), "replay and then end do not show what play did")


def play_is_deterministic(match: Match, state: Any, seat: int, move: str) -> None:
    copy = match.game.pickled_copy(state)
    _require(match.game.play(state, seat, move) == match.game.play(copy, seat, move), "one move gave two states")


def parse_keeps_the_meaning(match: Match, state: Any, seat: int, move: str) -> None:
    game = match.game
    canonical = game.parse(state, seat, move)
    _require(game.parse(state, seat, canonical) == canonical, f"parsing {canonical!r} again changes it")
    _require(game.play(state, seat, canonical) == game.play(state, seat, move), f"{canonical!r} is another move")


def a_played_move_can_be_replayed(match: Match, state: Any, seat: int, move: str) -> None:
    match.game.replay(state, seat, match.game.parse(state, seat, move))


Laws = tuple[Callable[..., None], ...]

OF_THE_START: Laws = (
    the_seed_decides_the_start,
    a_bad_setup_is_refused,
    resources_are_optional_keywords,
    the_reference_is_constant_json,
)
OF_A_STATE: Laws = (
    states_are_hashable_and_picklable,
    views_are_json,
    to_move_legal_and_outcome_agree,
    a_described_board_fits_the_game,
    states_are_immutable,
    listed_moves_are_canonical,
    listed_moves_can_be_played,
    a_move_out_of_turn_is_refused,
    rubbish_is_refused,
    a_position_reads_back,
    moves_are_visible_unless_secret,
    a_finished_seat_moves_no_more,
)
OF_AN_OPEN_STATE: Laws = (
    replay_recovers_a_match,
    end_stops_a_match,
    a_seat_that_forfeits_is_out,
    a_deadline_has_a_default_move,
)
OF_A_MOVE: Laws = (play_is_deterministic, parse_keeps_the_meaning, a_played_move_can_be_replayed)
OF_THE_END: Laws = (replay_recovers_the_ending,)
