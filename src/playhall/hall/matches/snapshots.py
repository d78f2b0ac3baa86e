"""A match as one receiver may see it. Everything that leaves the hall about a match is built here."""

from collections.abc import Mapping
from itertools import accumulate
from typing import Any

from msgspec import to_builtins

from playhall.games.interface import TEACHER
from playhall.hall.core.clock import Millis
from playhall.hall.core.outbox import ComputerTurn
from playhall.hall.matches.lag import quality_of
from playhall.hall.matches.match import Match, users_of
from playhall.hall.matches.scoresheet import Scoresheet
from playhall.hall.people.person import Person
from playhall.hall.storage.dates import date
from playhall.hall.storage.entries import Moved, Setup
from playhall.protocol import Clock, User, events

MOST_MOVE_BYTES = 1_044_000
"""With the rest of `match`, this is just under 1 MiB: the default of `unsent_bytes`, and many clients' limit."""
LATEST_MOVE_BYTES = 50_000
_BYTES_AROUND_A_MOVE = len('{"seat":0,"move":""},')


def is_private(match: Match) -> bool:
    """Whether each seat needs a `state` of its own. Otherwise everyone gets the same bytes."""
    return match.game.has_secrets or len(match.time.to_move) > 1


def match_event(match: Match, viewer: int | None) -> events.Match:
    seat = None if viewer == TEACHER else viewer
    opened, setup = match.sheet.opened, match.sheet.setup
    inviting = seat is not None and match.sheet.status == "waiting"
    omitted = _omitted(match.sheet.moves)
    return events.Match(
        match=match.id,
        game=setup.game,
        seat=seat,
        players=match.users(),
        moves=_moves(match, viewer, omitted),
        omitted=omitted,
        clock=clock_of(setup),
        position=setup.position,
        options=setup.options,
        takebacks=match.takebacks,
        code=opened.code if inviting else None,
        invite=opened.invite if inviting else None,
        rematch_of=opened.rematch_of,
        open=opened.open,
        quick=opened.quick,
        rated=match.sheet.rated,
        same_owner=setup.rated and not match.sheet.rated,
        ratings=match.ratings(),
        tournament=opened.tournament,
        real_time=setup.real_time,
        days=setup.days,
        reference=match.reference() if setup.words and seat is not None else None,
        lesson=opened.lesson,
        friends_of=[seat for seat, id in enumerate(match.sheet.players) if id in match.sheet.friends_of],
    )


def state_event(match: Match, seat: int | None, seq: int, now: Millis) -> events.State:
    sheet, time, situation = match.sheet, match.time, match.situation
    ply, to_move, private = len(sheet.moves), time.to_move, is_private(match)
    mover = seat if private or not to_move else to_move[0]
    view: Any = situation.views.get(seat if private else None, situation.views[None])
    if seat == TEACHER:
        view = match.view_for_teacher() or {"text": ""}
    elif match.game.has_free_text and match.hides_free_text:
        view = match.view_for_children(seat if private else None) or {"text": ""}
    # For any more keywords, Python would build a dictionary.
    state = events.State(
        match.id,
        seq,
        sheet.status,
        to_move,
        tuple(sheet.played),
        ply,
        _played(match, ply - 1, seat) if ply else None,
        situation.legal.get(mover, []) if mover is not None and mover in to_move else [],
        time.time_left(now),
        time.running,
        away=tuple(sorted(time.away)) if time.away else (),
        out=time.out(),
        grace=[time.grace_left(each, now) for each in range(sheet.setup.seats)] if time.away else None,
        abortable=sheet.abortable,
        offers=[events.OpenOffer(kind, agreed) for kind, agreed in sheet.offers.items()] if sheet.offers else [],
        spectators=sheet.spectators,
        view=view,
        outcome=_result(sheet),
        finished=situation.finished,
        idle=[time.idle_left(each, now) for each in range(sheet.setup.seats)] if time.called_back else None,
        deadline=events.Deadline(time.ending.reason, max(0, time.ending.at - now)) if time.ending else None,
        quality=_quality(match),
    )
    if sheet.paused:
        state.paused = True
    if match.slow:
        state.due, state.holidays = time.due(None if seat == TEACHER else seat), time.holidays()
    return state


def computer_turn(match: Match, seat: int, level: int, now: Millis) -> ComputerTurn:
    setup, n = match.sheet.setup, match.sheet.played[seat]
    time_left, increment = match.time.thinking_time(seat, match.situation, now)
    known = match.known_to(seat)
    return ComputerTurn(match.id, seat, n, level, setup.game, setup.options, known, time_left, increment, setup.words)


def record(match: Match, seat: int | None) -> events.Record:
    return _record(match.id, match.sheet, match.users(), _moves(match, seat))


def archived_record(id: str, sheet: Scoresheet, people: Mapping[int, Person]) -> events.Record:
    """A finished match has no secrets, so this needs no rules, and works for a game that is no longer installed."""
    return _record(id, sheet, users_of(sheet, people), _in_full(sheet.moves))


def _record(id: str, sheet: Scoresheet, users: list[User | None], moves: list[events.Played]) -> events.Record:
    return events.Record(
        match=id,
        game=sheet.setup.game,
        status=sheet.status,
        players=users,
        moves=moves,
        clock=clock_of(sheet.setup),
        position=sheet.setup.position,
        options=sheet.setup.options,
        rated=sheet.rated,
        outcome=_result(sheet),
        seed=sheet.opened.seed if sheet.ended else None,
        started_at=None if sheet.started_at is None else date(sheet.started_at),
        ended_at=date(sheet.ended.at) if sheet.ended else None,
        imported=sheet.imported is not None,
        played_on=sheet.imported.played_on if sheet.imported else None,
        spectators=sheet.spectators,
        tournament=sheet.opened.tournament,
        days=sheet.setup.days,
        words=to_builtins(words.revealed(max(sheet.played))) if sheet.ended and (words := sheet.setup.words) else None,
    )


def _quality(match: Match) -> tuple[int | None, ...] | None:
    by_seat: list[int | None] = [None] * match.sheet.setup.seats
    for seat, person in match.people.items():
        if person.round_trip_ms is not None:
            by_seat[seat] = quality_of(person.round_trip_ms)
    return tuple(by_seat) if any(by_seat) else None


def _omitted(moves: list[Moved]) -> int:
    """How many of the first moves must go without their text, for `match` to be delivered."""
    if len("".join([move.move for move in moves]).encode()) + len(moves) * _BYTES_AROUND_A_MOVE <= MOST_MOVE_BYTES:
        return 0
    sizes = accumulate(len(move.move.encode()) + _BYTES_AROUND_A_MOVE for move in reversed(moves))
    return len(moves) - next(kept for kept, size in enumerate(sizes) if size > LATEST_MOVE_BYTES)


def _moves(match: Match, viewer: int | None, omitted: int = 0) -> list[events.Played]:
    moves = match.sheet.moves
    blanks, rest = [events.Played(move.seat, None) for move in moves[:omitted]], moves[omitted:]
    if match.game.has_free_text and match.hides_free_text:
        return blanks + [_played(match, index, viewer) for index in range(omitted, len(moves))]
    if not match.game.has_secrets or match.sheet.ended:
        return blanks + _in_full(rest)
    visible = match.visible_from(omitted, viewer) or [move.seat == viewer for move in rest]
    pairs = zip(rest, visible, strict=True)
    return blanks + [events.Played(move.seat, move.move if shown else None) for move, shown in pairs]


def _in_full(moves: list[Moved]) -> list[events.Played]:
    return [events.Played(move.seat, move.move) for move in moves]


def _played(match: Match, index: int, viewer: int | None) -> events.Played:
    move = match.sheet.moves[index]
    shown = not match.game.has_secrets or move.seat == viewer or match.sheet.ended or match.is_visible(index, viewer)
    if match.game.has_free_text and match.hides_free_text and viewer not in (move.seat, TEACHER):
        shown = shown and match.may_show_to_children(move.move)
    return events.Played(move.seat, move.move if shown else None)


def _result(sheet: Scoresheet) -> events.Result | None:
    return events.Result(sheet.ended.winners, sheet.ended.reason, sheet.ended.ratings) if sheet.ended else None


def clock_of(setup: Setup) -> Clock | None:
    return Clock(*(ms / 1000 if ms % 1000 else ms // 1000 for ms in setup.clock_ms)) if setup.clock_ms else None
