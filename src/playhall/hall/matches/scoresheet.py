"""What a match's entries add up to, as far as that can be told without the game's rules."""

from typing import Any, get_args

from playhall.hall.storage.entries import (
    Admitted,
    Agreed,
    Checkpoint,
    Dropped,
    Ended,
    Entry,
    Forfeited,
    Imported,
    Moved,
    Opened,
    Paused,
    Restricted,
    Seated,
    TimeLeft,
    TookBack,
    Unrated,
)
from playhall.protocol.values import Spectators

strictness = get_args(Spectators).index


_NONE: frozenset[Any] = frozenset()


class Scoresheet:
    checkpoints: tuple[tuple[int, str], ...] = ()
    """Those that are stored, each with the number of steps that lead to it."""

    def __init__(self, opened: Opened) -> None:
        setup = opened.setup
        self.opened = opened
        self.setup = setup
        self.rated = setup.rated
        """Whether the match counts. The setup says only what was asked for."""
        self.players: list[int | None] = [None] * setup.seats
        self.status = "waiting"
        self.paused = False
        self.started_at: int | None = None
        self.ended: Ended | None = None
        self.moves: list[Moved] = []
        self.steps: list[Moved | Forfeited] = []
        """The moves that stand and the forfeits among them: all that the rules need to rebuild the state."""
        self.played = [0] * setup.seats
        self.yet_to_move = tuple(range(setup.seats))
        self.takebacks = 0
        self.out: tuple[int, ...] = ()
        self.time_left: TimeLeft = (setup.clock_ms[0],) * setup.seats if setup.clock_ms else None
        self.offers: dict[str, tuple[int, ...]] = {}
        self.offers_made: dict[tuple[str, int], int] = {}
        """By kind and seat, since the last move."""
        self.restrictions: frozenset[str] = _NONE if setup.spectators == "anyone" else frozenset([setup.spectators])
        self.spectators = setup.spectators
        """The strictest of the restrictions."""
        self.friends_of: frozenset[int] = _NONE
        """The players whose own friend a spectator must be."""
        self.admitted: frozenset[int] = _NONE
        self.classes: tuple[str, ...] = ()
        """Those whose pupils sat down at it."""
        self.imported: Imported | None = None

    @classmethod
    def of(cls, entries: list[Entry]) -> "Scoresheet":
        if not entries or not isinstance(entries[0], Opened):
            raise ValueError("The match's first entry is missing.")
        sheet = cls(entries[0])
        for entry in entries[1:]:
            sheet.add(entry)
        return sheet

    @property
    def abortable(self) -> bool:
        return bool(self.yet_to_move) and self.status == "playing" and not self.opened.tournament

    def add(self, entry: Entry) -> None:
        if type(entry) is Moved:
            # Ahead of the `match`, which takes several times as long to choose.
            self._add_move(entry)
            return
        match entry:
            case Seated():
                self._seat(entry)
            case Unrated() | Imported() | Checkpoint():
                self._note(entry)
            case Agreed():
                key = entry.kind, entry.seat
                self.offers_made[key] = self.offers_made.get(key, 0) + (entry.kind not in self.offers)
                self.offers[entry.kind] = (*self.offers.get(entry.kind, ()), entry.seat)
            case Dropped():
                del self.offers[entry.kind]
            case TookBack():
                self._take_back(entry)
            case Forfeited():
                self.steps.append(entry)
                self.out += (entry.seat,)
                self._has_moved(entry.seat)
                self.time_left = entry.clocks
                self.offers.clear()
            case Restricted() | Admitted():
                self._change_access(entry)
            case Paused():
                self.paused, self.time_left = entry.paused, entry.clocks
            case Ended():
                self.status, self.ended, self.time_left, self.paused = "over", entry, entry.clocks, False
                self.offers.clear()

    def index_of(self, seat: int, n: int) -> int | None:
        """Where in `moves` the seat's move with this number is, if it stands."""
        for back, move in enumerate(reversed(self.moves), 1):
            if move.n <= n and move.seat == seat:
                return len(self.moves) - back if move.n == n else None
        return None

    def first_index_of(self, seat: int) -> int | None:
        return next((i for i, move in enumerate(self.moves) if move.seat == seat), None)

    def last_index_of(self, seat: int) -> int | None:
        return next((i for i in range(len(self.moves) - 1, -1, -1) if self.moves[i].seat == seat), None)

    def _seat(self, entry: Seated) -> None:
        self.players[entry.seat] = entry.player
        if entry.pupil_of and entry.pupil_of not in self.classes:
            self.classes += (entry.pupil_of,)
        if None not in self.players:
            self.status, self.started_at = "playing", entry.at

    def _add_move(self, entry: Moved) -> None:
        if entry.n != self.played[entry.seat]:
            raise ValueError(f"An entry is missing before move {len(self.moves) + 1}.")
        self.moves.append(entry)
        self.steps.append(entry)
        self.played[entry.seat] += 1
        if self.yet_to_move:
            self._has_moved(entry.seat)
        self.time_left = entry.clocks
        if self.setup.real_time:
            # Moves come too fast for anyone to answer an offer between two.
            return
        if self.offers_made:
            self.offers_made.clear()
        if self.offers:
            self.offers = {kind: seats for kind, seats in self.offers.items() if kind == "draw" and entry.seat in seats}

    def _note(self, entry: Unrated | Imported | Checkpoint) -> None:
        """What changes nothing in the play."""
        match entry:
            case Unrated():
                self.rated = False
            case Imported():
                self.imported = entry
            case Checkpoint():
                self.checkpoints += ((len(self.steps), entry.state),)

    def _change_access(self, entry: Restricted | Admitted) -> None:
        if isinstance(entry, Admitted):
            self.admitted |= {entry.user}
            return
        self.restrictions |= {entry.spectators}
        self.spectators = max(self.restrictions, key=strictness)
        if entry.friends_of is not None:
            self.friends_of |= {entry.friends_of}

    def _has_moved(self, seat: int) -> None:
        self.yet_to_move = tuple([other for other in self.yet_to_move if other != seat])

    def _take_back(self, entry: TookBack) -> None:
        # There are no take-backs once a seat is out, so steps and moves are still the same list.
        del self.moves[entry.ply :], self.steps[entry.ply :]
        self.played = [n + 1 for n in self.played]
        self.yet_to_move = tuple(seat for seat in range(self.setup.seats) if self.first_index_of(seat) is None)
        self.takebacks += 1
        self.time_left = entry.clocks
        self.offers.clear()
        self.offers_made.clear()
