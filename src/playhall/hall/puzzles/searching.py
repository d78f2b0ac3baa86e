"""Which finished matches the hall may search for puzzles, and how far it has got."""

from dataclasses import dataclass

from msgspec.structs import replace

from playhall.hall.core.context import Context
from playhall.hall.matches.access import STRANGER, Access, access, classes_of
from playhall.hall.matches.scoresheet import Scoresheet
from playhall.hall.people.registry import People
from playhall.hall.puzzles.catalogue import Catalogue
from playhall.hall.storage.puzzle_requests import PlayedAfter
from playhall.hall.storage.read_requests import StoredMatch
from playhall.puzzles import GAMES, Puzzle

MOST_PLIES = 300
"""How much of a match is searched."""


@dataclass(frozen=True, slots=True)
class Unsearched:
    """`place` is when the match ended, and its id."""

    place: tuple[int, str]
    game: str
    position: str | None
    moves: list[str]
    known: frozenset[str]


class Searching:
    """Matches are taken in the order of their ends. Both methods may read the store."""

    def __init__(self, context: Context, people: People, catalogue: Catalogue) -> None:
        self._context = context
        self._people = people
        self._catalogue = catalogue

    def next(self) -> Unsearched | bool:
        """The next public match. True if it has only passed over some others, and False once there are no more."""
        context = self._context
        # A cursor that a wrong date has left in the future must not stop the search for good.
        after, minute = context.settings.puzzles_searched, context.minute()
        if after[0] > minute:
            self._move_to((minute, ""))
            return False
        batch = context.read(PlayedAfter(tuple(game for game in GAMES if game in context.games), after, minute))
        for ended_at, stored in batch:
            sheet = Scoresheet.of(stored.entries)
            game, moves = sheet.setup.game, [each.move for each in sheet.moves[:MOST_PLIES]]
            if moves and self._is_public(stored, sheet) and self._catalogue.has_room(game):
                known = frozenset(self._catalogue.of_game(game).public)
                return Unsearched((ended_at, stored.id), game, sheet.setup.position, moves, known)
        if batch:
            self._move_to((batch[-1][0], batch[-1][1].id))
        return bool(batch)

    def searched(self, match: Unsearched, puzzle: Puzzle | None) -> None:
        """The puzzle and the cursor are stored in one commit."""
        if puzzle:
            self._catalogue.add_found(puzzle, match.place[1])
        self._move_to(match.place)

    def _is_public(self, stored: StoredMatch, sheet: Scoresheet) -> bool:
        membership = self._context.membership
        if classes_of(sheet, membership):
            return False
        players = [each for each in self._people.load(stored.users).values() if each.id in sheet.players]
        return access(sheet, players, STRANGER, membership) is Access.YES

    def _move_to(self, place: tuple[int, str]) -> None:
        self._context.settings = replace(self._context.settings, puzzles_searched=place)
        self._context.outbox.writes.append(self._context.settings)
