"""What arbiters do with a round: draft it, swap its players, publish it and take it back."""

from msgspec.structs import replace

from playhall.hall.core.clock import Millis
from playhall.hall.core.handlers import handles
from playhall.hall.people.person import Session
from playhall.hall.storage.tournaments import Board, Draft, Pair
from playhall.hall.tournaments.director import Director
from playhall.hall.tournaments.for_classes import ClassTournaments
from playhall.hall.tournaments.log import TournamentLog
from playhall.hall.tournaments.pairings import annul, has_begun, rematches, swapped
from playhall.hall.tournaments.registry import TournamentRegistry
from playhall.hall.tournaments.tournament import Tournament
from playhall.protocol import Refused, desk, replies


class RoundDesk:
    def __init__(
        self, registry: TournamentRegistry, director: Director, log: TournamentLog, of_classes: ClassTournaments
    ) -> None:
        self._registry = registry
        self._director = director
        self._log = log
        self._of_classes = of_classes

    @handles(desk.DraftRound)
    def draft(self, session: Session, command: desk.DraftRound, now: Millis) -> None:
        tournament = self._unfinished(session, command.tournament, None, now)
        if not tournament.format.traits.drafts:
            raise Refused.because("forbidden", "fixed_pairings")
        if tournament.row.draft:
            return
        if tournament.format.pacing.is_pairing():
            raise _pairings_changed()
        round = tournament.row.round + 1
        self._director.call_round(tournament, round)
        tournament.change(called=round - 1, draft=Draft())
        self._changed(tournament, session, "draft_round", now, round=round)

    @handles(desk.SwapEntrants)
    def swap(self, session: Session, command: desk.SwapEntrants, now: Millis) -> replies.Swapped:
        tournament = self._unfinished(session, command.tournament, command.revision, now)
        one, other = command.entrants
        if one == other or not (one in tournament.entrants and other in tournament.entrants):
            raise Refused.because("not_found", "unknown_entrant")
        draft = tournament.row.draft
        round = tournament.row.round + bool(draft)
        pairs = _swap_in_draft(tournament, draft, one, other) if draft else _swap_on_boards(tournament, one, other, now)
        self._changed(tournament, session, "swap_entrants", now, round=round, entrants=[one, other], draft=bool(draft))
        return replies.Swapped(rematches(tournament, round, pairs) if tournament.format.traits.drafts else [])

    @handles(desk.PublishRound)
    def publish(self, session: Session, command: desk.PublishRound, now: Millis) -> None:
        tournament = self._unfinished(session, command.tournament, command.revision, now)
        if tournament.row.draft is None:
            raise Refused.because("forbidden", "no_draft")
        _drafted_pairs(tournament)
        self._director.call_round(tournament, tournament.row.round + 1)
        tournament.format.pair(now)
        self._changed(tournament, session, "publish_round", now, round=tournament.row.round)

    @handles(desk.TakeBackRound)
    def take_back(self, session: Session, command: desk.TakeBackRound, now: Millis) -> None:
        tournament = self._unfinished(session, command.tournament, command.revision, now)
        row, pacing = tournament.row, tournament.format.pacing
        if row.status == "open" or not pacing.by_hand:
            raise Refused.because("forbidden", "no_round_to_take_back")
        published = row.round > 0 and not (row.draft or pacing.is_pairing())
        round = row.round if published else row.round + 1
        if published or round == 1:
            boards = tournament.boards_where(lambda board: board.round >= round and board.reason != "annulled")
            if any(has_begun(tournament, board) for board in boards if round in (1, board.round)):
                raise Refused.because("forbidden", "round_has_results")
            tournament.format.take_back(round, boards, now)
        if published:
            tournament.change(outdated_round=0)
        self._director.go_back_before(tournament, round)
        self._changed(tournament, session, "take_back_round" if published else "drop_draft", now, round=round)

    def _unfinished(self, session: Session, id: str, revision: int | None, now: Millis) -> Tournament:
        tournament = self._registry.managed(id, session.person, now)
        tournament.require_unfinished()
        if revision not in (None, tournament.row.revision):
            raise _pairings_changed()
        return tournament

    def _changed(self, tournament: Tournament, session: Session, action: str, now: Millis, **details: object) -> None:
        tournament.revise()
        self._log.add(tournament, session.person, action, **details)
        self._of_classes.attend(tournament, now)
        self._director.broadcast.show_draft(tournament)
        self._director.changed(tournament, now)


def _pairings_changed() -> Refused:
    return Refused.because("busy", "pairings_changed")


def _drafted_pairs(tournament: Tournament) -> list[Pair]:
    if (pairs := tournament.format.drafted_pairs()) is None:
        raise _pairings_changed()
    return pairs


def _swap_in_draft(tournament: Tournament, draft: Draft, one: int, other: int) -> list[Pair]:
    pairs = _drafted_pairs(tournament)
    if not {one, other} <= {number for pair in pairs for number in pair}:
        raise Refused.because("forbidden", "not_paired")
    pairs = [swapped(pair, one, other) for pair in pairs]
    tournament.change(draft=replace(draft, pairs=pairs))
    return pairs


def _swap_on_boards(tournament: Tournament, one: int, other: int, now: Millis) -> list[Pair]:
    if not tournament.format.pacing.by_hand:
        raise Refused.because("forbidden", "fixed_pairings")
    round = tournament.row.round
    boards = list(dict.fromkeys(_present_board(tournament, number) for number in (one, other)))
    if len(boards) > 1 and not tournament.format.traits.drafts:
        raise Refused.because("forbidden", "fixed_pairings")
    if any(has_begun(tournament, board) or board.reason not in (None, "bye") for board in boards):
        raise Refused.because("forbidden", "board_has_begun")
    annul(tournament, boards, now)
    for board in boards:
        tournament.add_board(round, board.table, swapped(board.players, one, other))
    return [board.players for board in tournament.boards_where(lambda board: board.round == round)]


def _present_board(tournament: Tournament, number: int) -> Board:
    for board in tournament.numbered(tournament.index.boards_of(number)):
        paired = board.reason != "annulled" and not board.excused
        if board.round == tournament.row.round and paired and tournament.entrants[number].stays:
            return board
    raise Refused.because("forbidden", "not_paired")
