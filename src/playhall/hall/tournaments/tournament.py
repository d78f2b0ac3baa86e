"""One tournament in memory. Every change to it goes through here, and is stored."""

from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any, get_args

from msgspec.structs import replace

from playhall.hall.core.clock import Millis
from playhall.hall.core.outbox import Outbox
from playhall.hall.core.signal import Signal
from playhall.hall.people.person import Person, Session
from playhall.hall.storage.tournaments import Board, Entrant, Pair, StoredTournament, TournamentSettings
from playhall.hall.tournaments.board_index import BoardIndex
from playhall.protocol import Refused, tournaments
from playhall.protocol.values import Role

if TYPE_CHECKING:
    from playhall.hall.tournaments.formats.format import Format


class Tournament:
    format: "Format"

    def __init__(self, stored: StoredTournament, people: Mapping[int, Person], outbox: Outbox) -> None:
        self.row = stored.row
        self.id = stored.row.id
        self.organiser = people[stored.row.organiser]
        self.arbiters = tuple(people[id] for id in stored.arbiters)
        self.entrants = {each.number: each for each in stored.entrants}
        self.boards = {each.number: each for each in stored.boards}
        self.people = {each.number: people[each.user_id] for each in stored.entrants if each.user_id}
        """The entrants who play in the hall, by number."""
        self.notices = [(post, people[post.user_id]) for post in stored.posts if post.board is None]
        """With their authors, the oldest first."""
        self.proposed_times = {post.board: post for post in stored.posts if post.board is not None}
        self.apart: tuple[tuple[int, int], ...] = ()
        """The ids of the pupils whom its class keeps apart. The class stores them."""
        self._outbox = outbox
        self._numbers = {each.user_id: each.number for each in stored.entrants}
        self.entrant_changed: Signal[[Entrant]] = Signal()
        self.board_changed: Signal[[Board]] = Signal()

        self.waits: dict[int, Millis] = {}
        """Until when each board waits for its players, or for a first move."""
        self.awaited: dict[int, set[int]] = {}
        """The seats whose first move each board waits for."""
        self.ready: dict[int, set[int]] = {}
        """Who is waiting to play at each board that has a deadline."""
        self.claims_at: dict[tuple[int, int], Millis] = {}
        """By board and entrant: when their waiting will have earned them a claim to it."""
        self.rests: dict[int, Millis] = {}
        """Until when each board rests before it is played again."""
        self.checked_on: int | None = None
        """The date on which it was last found still open for entries."""
        self.announced = stored.row.round
        """The latest round whose beginning the entrants have been told of."""
        self.next_pairing_at: Millis | None = None
        self.followers: set[Session] = set()
        """The connections that have asked to follow it."""
        self.changed_boards: set[int] = set()
        """The boards that have changed since its followers were told."""
        self.sent_at: Millis | None = None
        self.shown_boards: dict[int, tournaments.Board] = {}
        """Each board as it was last sent, in order, without the times left."""
        self.outdated_boards = set(self.boards)
        """The boards that have changed since they were put in `shown_boards`."""

    @cached_property
    def index(self) -> BoardIndex:
        """A finished tournament that is only looked at never needs one."""
        return BoardIndex(self.boards.values())

    @property
    def settings(self) -> TournamentSettings:
        return self.row.settings

    @property
    def over(self) -> bool:
        return self.row.ended_at is not None

    def is_known_to(self, session: Session) -> bool:
        return session.slow or not self.settings.setup.days

    def require_unfinished(self) -> None:
        if self.over:
            raise Refused.because("forbidden", "tournament_over")

    def entrant_of(self, person: Person) -> Entrant | None:
        return self.entrants.get(self._numbers.get(person.id, 0))

    def members(self) -> set[Person]:
        """The organiser, the arbiters and those who are still in it."""
        staying = (person for number, person in self.people.items() if self.entrants[number].stays)
        return {self.organiser, *self.arbiters, *staying}

    def field(self) -> list[Entrant]:
        """Those in the standings: by seed, or before the start in order of entry."""
        seeded = sorted((each for each in self.entrants.values() if each.seed), key=lambda each: each.seed or 0)
        return seeded or [each for each in self.entrants.values() if each.stays]

    def left_out(self) -> list[Entrant]:
        """Those whom the desk took out before they had a seed, so that the standings lack them."""
        return [each for each in self.entrants.values() if each.withdrawn_by_desk and not each.seed]

    def name_of(self, number: int) -> str:
        return self.people[number].account.name if number in self.people else self.entrants[number].name

    def real_board_names(self) -> frozenset[str]:
        """The names of those who play on a real board, which the hall's own check of names knows nothing of."""
        return frozenset(each.name for each in self.field() if not each.user_id)

    def overruled_by(self) -> tuple[str, ...]:
        """The roles that may use the organiser's controls."""
        return get_args(Role)[1 + (0 if self.organiser.banned else self.organiser.rank) :]

    def boards_where(self, wanted: Callable[[Board], object]) -> list[Board]:
        return [board for board in self.boards.values() if wanted(board)]

    def numbered(self, numbers: Iterable[int]) -> list[Board]:
        return [self.boards[number] for number in sorted(numbers)]

    def undecided(self) -> list[Board]:
        """The boards that are being played, or could be now."""
        rounds = (numbers for round, numbers in self.index.by_round.items() if self.format.pacing.is_open(round))
        return self.numbered(number for numbers in rounds for number in numbers)

    def in_play(self) -> list[Board]:
        return self.numbered(self.index.in_play)

    def board_in_play(self, match: str) -> Board | None:
        return self.boards.get(self.index.by_match.get(match, 0))

    def is_online(self, board: Board) -> bool:
        """Whether both its players play in the hall."""
        if self.settings.real_boards:
            return False
        return board.players[0] in self.people and board.players[1] in self.people

    def change(self, **changes: Any) -> None:
        self.row = replace(self.row, **changes)
        self._outbox.writes.append(self.row)

    def revise(self, **changes: Any) -> None:
        """A change to its pairings, after which a command about the earlier ones is stale."""
        self.change(revision=self.row.revision + 1, **changes)

    def add_entrant(self, person: Person | None, name: str = "", **details: Any) -> Entrant:
        number = len(self.entrants) + 1
        if person:
            self.people[number] = person
        return self.change_entrant(Entrant(self.id, number, person.id if person else None, name), **details)

    def change_entrant(self, entrant: Entrant, **changes: Any) -> Entrant:
        entrant = self.entrants[entrant.number] = replace(entrant, **changes)
        self._numbers[entrant.user_id] = entrant.number
        self._outbox.writes.append(entrant)
        self.entrant_changed(entrant)
        return entrant

    def add_board(
        self,
        round: int,
        table: int,
        players: Pair,
        due: int | None = None,
        bye: str = "first",
        number: int | None = None,
    ) -> None:
        """`round` is 0 where there are no rounds. `bye` is the result if there is only one player."""
        board = Board(self.id, number or len(self.boards) + 1, round, table, players, due=due)
        self.change_board(replace(board, result=bye, reason="bye") if players[1] is None else board)

    def change_board(self, board: Board, **changes: Any) -> Board:
        board = replace(board, **changes)
        self.index.replace(self.boards.get(board.number), board)
        self.boards[board.number] = board
        self._outbox.writes.append(board)
        self.mark_changed(board.number)
        self.board_changed(board)
        return board

    def mark_changed(self, board: int) -> None:
        self.changed_boards.add(board)
        self.outdated_boards.add(board)

    def wait_for(self, board: Board, until: Millis) -> None:
        self.waits[board.number] = until
        self.mark_changed(board.number)

    def stop_waiting(self, board: Board) -> None:
        for held in self.waits, self.awaited, self.ready, self.rests:
            if held.pop(board.number, None) is not None:
                self.mark_changed(board.number)

    def set_ready(self, board: int, number: int, ready: bool) -> None:
        waiting = self.ready.pop(board, set())
        if waiting := waiting | {number} if ready else waiting - {number}:
            self.ready[board] = waiting
        self.mark_changed(board)

    def cancel_ready(self, number: int) -> None:
        """This entrant is no longer waiting to play anywhere."""
        for board in [board for board, waiting in self.ready.items() if number in waiting]:
            self.set_ready(board, number, False)
