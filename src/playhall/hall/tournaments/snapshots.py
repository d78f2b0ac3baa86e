"""A tournament as it leaves the hall. It is the same for all who may see it, unless its format makes excerpts."""

from collections.abc import Collection
from functools import lru_cache

from msgspec import UNSET
from msgspec.structs import replace

from playhall.hall.core.clock import Millis
from playhall.hall.matches.snapshots import clock_of
from playhall.hall.people.person import Person
from playhall.hall.storage.dates import date
from playhall.hall.storage.tournaments import Board, Place, Standings, TournamentRow
from playhall.hall.tournaments.admission import looks_like_any, takes_entries
from playhall.hall.tournaments.formats.standings import closed_up
from playhall.hall.tournaments.namesakes import distinct_names
from playhall.hall.tournaments.pairings import has_begun, rematches
from playhall.hall.tournaments.schedule.posts import shown_notices
from playhall.hall.tournaments.tournament import Tournament
from playhall.protocol import events, tournaments

_deadline = lru_cache(maxsize=1024)(date)
"""Cached, as all the boards of a round have the same one."""


def snapshot(tournament: Tournament, now: Millis, only: Collection[int] | None = None) -> events.Tournament:
    """With every board, or `only` those with these numbers."""
    if tournament.format.excerpts:
        return tournament.format.excerpts.with_every_standing(now)
    standings, real_board_names = tournament.row.final or tournament.format.standings(), tournament.real_board_names()
    places = closed_up(standings.places, {each.number for each in tournament.field() if each.disqualified})
    left_out = [Place(each.number, 0, 0, 0, 0, 0, []) for each in tournament.left_out()]
    names = distinct_names(tournament.field() + tournament.left_out())
    return replace(
        heading(tournament, standings, now),
        standings=[_told_apart(standing(tournament, place, real_board_names), names) for place in places],
        left_out=[_told_apart(standing(tournament, place, real_board_names), names) for place in left_out],
        boards=_boards(tournament, now, only),
        whole=only is None,
    )


def heading(tournament: Tournament, standings: Standings, now: Millis) -> events.Tournament:
    """All but the lines of the standings, and the boards."""
    row, settings, setup = tournament.row, tournament.settings, tournament.settings.setup
    format = tournament.format
    return events.Tournament(
        tournament=row.id,
        name=settings.name,
        game=setup.game,
        format=settings.format,
        status=row.status,
        organiser=tournament.organiser.user,
        code=None if tournament.over else row.code,
        terms=tournaments.Terms(
            clock=clock_of(setup),
            options=setup.options,
            rated=setup.rated,
            spectators=setup.spectators,
            double=settings.double,
            first_move=settings.first_move_ms / 1000,
            automatic=settings.automatic,
            rest=settings.rest_ms / 1000,
            round_time=settings.round_ms / 1000,
            guests=settings.guests,
            bots=settings.bots,
            late_entry=settings.late_entry,
            listed=settings.listed,
            starts_at=date(settings.starts_at) if settings.starts_at else None,
            weekly=settings.weekly,
            time_zone=settings.time_zone,
            deadline_day=settings.deadline_day,
            deadline_hour=settings.deadline_hour if settings.deadline_day else None,
            season=settings.season,
            for_class=bool(settings.class_id),
            minutes=settings.minutes,
            days=setup.days,
            position=setup.position,
            real_boards=settings.real_boards,
            points=tuple(settings.points),
            missed_rounds=settings.missed_rounds,
        ),
        round=row.round,
        rounds=row.rounds or settings.rounds,
        pairing=format.pacing.is_pairing() and row.status == "running",
        next_round_in=_left(tournament.next_pairing_at, now),
        takes_entries=takes_entries(tournament),
        muted=row.muted,
        notices=shown_notices(tournament, format.context),
        tie_breaks=standings.tie_breaks,
        standings=[],
        field_size=len(standings.places),
        boards=[],
        whole=True,
        traits=format.traits,
        podium=row.status == "finished" and standings.podium,
        finishing=row.finishing,
        rates=setup.rated and (settings.real_boards or _can_rate(tournament)),
        overruled_by=tournament.overruled_by(),
        arbiters=tuple(each.user for each in tournament.arbiters),
        revision=row.revision,
        may_pair_again=_may_pair_again(tournament),
    )


def draft(tournament: Tournament) -> events.Draft:
    """For those who may run it, and nobody else."""
    row, pairs = tournament.row, tournament.format.drafted_pairs()
    return events.Draft(
        tournament=row.id,
        round=row.round + 1,
        pairs=pairs,
        rematches=rematches(tournament, row.round + 1, pairs or ()),
        revision=row.revision,
        pairing=row.draft is not None and pairs is None,
        redrawn=row.draft is not None and row.draft.redrawn,
    )


def listing(row: TournamentRow, organiser: Person) -> tournaments.Listing:
    settings = row.settings
    at = date(row.ended_at or row.created_at)
    return tournaments.Listing(
        row.id,
        settings.name,
        settings.setup.game,
        settings.format,
        row.status,
        organiser.user,
        at,
        starts_at=date(settings.starts_at) if settings.starts_at else None,
        weekly=settings.weekly,
        time_zone=settings.time_zone,
    )


def _can_rate(tournament: Tournament) -> bool:
    """Only a match in the hall is rated, so two with different owners must play there, or be about to."""
    field = tournament.field()
    in_hall = len({tournament.people[each.number].owner_id for each in field if each.user_id is not None})
    return in_hall > 1 or (tournament.row.status == "open" and (in_hall == 1 or not field))


def standing(tournament: Tournament, line: Place, real_board_names: frozenset[str]) -> tournaments.Standing:
    entrant, person = tournament.entrants[line.number], tournament.people.get(line.number)
    name = tournament.name_of(line.number)
    if person and real_board_names and looks_like_any(name, real_board_names):
        # They have taken that name since they entered. No name that anyone types can end like this.
        name += f" #{person.id}"
    return tournaments.Standing(
        entrant=line.number,
        name=name,
        user=person.user if person else None,
        status=entrant.status,
        online=bool(person and person.sessions),
        seed=entrant.seed,
        rating=entrant.rating,
        rank=line.rank,
        points=line.points,
        won=line.won,
        drawn=line.drawn,
        lost=line.lost,
        tie_breaks=line.tie_breaks,
        run=line.run,
        streak=line.streak,
        performance=line.performance,
        disqualified=entrant.disqualified,
        club=entrant.club or UNSET,
        category=entrant.category or UNSET,
        federation_id=entrant.federation_id or UNSET,
        member=entrant.member or UNSET,
        checked_in=entrant.checked_in or UNSET,
        byes=tuple(tournaments.RequestedBye(*bye) for bye in entrant.byes if bye[0] > tournament.row.round),
    )


def _told_apart(line: tournaments.Standing, names: dict[int, str]) -> tournaments.Standing:
    return replace(line, name=names[line.entrant], entered_name=line.name) if line.entrant in names else line


def board_now(tournament: Tournament, board: Board, now: Millis) -> tournaments.Board:
    return replace(_board(tournament, board), wait=_left(tournament.waits.get(board.number), now))


def _may_pair_again(tournament: Tournament) -> bool:
    row = tournament.row
    if tournament.over or not (tournament.format.traits.drafts and 0 < row.outdated_round == row.round):
        return False
    return not (
        tournament.index.contested[row.round] or any(has_begun(tournament, each) for each in tournament.in_play())
    )


def _boards(tournament: Tournament, now: Millis, only: Collection[int] | None) -> list[tournaments.Board]:
    """Only those that have changed, or that have time running, are made afresh."""
    shown = tournament.shown_boards
    for board in tournament.numbered(tournament.outdated_boards):
        shown[board.number] = _board(tournament, board)
    tournament.outdated_boards.clear()
    boards = shown.copy() if only is None else {number: shown[number] for number in sorted(only)}
    for number, until in tournament.waits.items():
        if number in boards:
            boards[number] = replace(boards[number], wait=_left(until, now))
    for (number, _), at in tournament.claims_at.items():
        if number in boards and boards[number].result is None:
            boards[number] = replace(boards[number], claim_in=_left(at, now))
    return list(boards.values())


def _board(tournament: Tournament, board: Board) -> tournaments.Board:
    return tournaments.Board(
        board=board.number,
        round=board.round,
        table=board.table,
        players=board.players,
        result=board.result,
        reason=board.reason,
        match=board.match,
        record=board.record,
        drawn=board.drawn,
        short=board.short,
        late=board.late,
        due=None if board.due is None else _deadline(tournament.format.context.deadlines.date_of(board.due)),
        ready=tuple(sorted(tournament.ready[board.number])) if board.number in tournament.ready else (),
        claims=board.came if board.result is None else (),
        same_owner=tournament.settings.setup.rated and _has_one_owner(tournament, board),
    )


def _has_one_owner(tournament: Tournament, board: Board) -> bool:
    first, second = (None if number is None else tournament.people.get(number) for number in board.players)
    return first is not None and second is not None and first.owner_id == second.owner_id


def _left(until: Millis | None, now: Millis) -> Millis | None:
    return None if until is None else max(0, until - now)
