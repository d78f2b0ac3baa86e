"""The commands of puzzles. A solution leaves the hall only once the attempt is stored."""

from playhall.hall.core.clock import Millis
from playhall.hall.core.context import Context
from playhall.hall.core.handlers import handles
from playhall.hall.matches.fair_play import FairPlay
from playhall.hall.people.person import Person, Session
from playhall.hall.puzzles.attempts import Attempts
from playhall.hall.puzzles.catalogue import Catalogue
from playhall.hall.puzzles.choosing import unseen
from playhall.hall.puzzles.lines import Judged, PuzzleLines
from playhall.hall.ratings.current import shown_at
from playhall.hall.storage.dates import date
from playhall.hall.storage.puzzle_requests import FailedAttempts, PuzzlesMadeBy
from playhall.hall.storage.puzzles import PuzzleRow
from playhall.hall.storage.read_requests import PAGE_SIZE
from playhall.protocol import Refused
from playhall.protocol import puzzles as protocol
from playhall.protocol.values import Rating
from playhall.puzzles import THEMES

MOST_PASSED_OVER = 5
"""How many puzzles that fair play closes are tried, before only shipped ones are."""


class Puzzles:
    def __init__(self, context: Context, fair_play: FairPlay) -> None:
        self._context = context
        self._fair_play = fair_play
        self.catalogue = Catalogue(context)
        self.attempts = Attempts(context, self.catalogue)

    @handles(protocol.NextPuzzle)
    def next(self, session: Session, command: protocol.NextPuzzle, now: Millis) -> protocol.PosedPuzzle:
        person, of_game = session.person, self.catalogue.of_game(command.game)
        self._context.membership.require_game(person.id, command.game)
        if command.theme not in (None, *THEMES):
            raise Refused.because("bad_request", "unknown_theme")
        closed = 0
        for row in unseen(self._context, of_game, self.attempts.rating(person.id, command.game), command.theme):
            if row.is_shipped or closed < MOST_PASSED_OVER:
                try:
                    lines = self._fair_lines(row, person, now)
                except Refused:
                    closed += 1
                else:
                    return self._posed(row, lines, person)
        raise Refused.because("not_found", "no_more_puzzles")

    @handles(protocol.OpenPuzzle)
    def open(self, session: Session, command: protocol.OpenPuzzle, now: Millis) -> protocol.PosedPuzzle:
        row = self.catalogue.require(command.puzzle, session.person)
        return self._posed(row, self._fair_lines(row, session.person, now), session.person)

    @handles(protocol.TryPuzzle, protocol.ShowSolution)
    def attempt(
        self, session: Session, command: protocol.TryPuzzle | protocol.ShowSolution, now: Millis
    ) -> protocol.TriedPuzzle:
        person = session.person
        row = self.catalogue.require(command.puzzle, person)
        lines, puzzle_rating = self._fair_lines(row, person, now), self._puzzle_rating(row)
        judged = lines.judge(command.moves) if isinstance(command, protocol.TryPuzzle) else Judged("shown", [], [])
        if judged.verdict != "right":
            self.attempts.end(person, row, judged.verdict == "solved", now)
        solution = None
        if judged.verdict in ("solved", "shown"):
            steps, length, match = lines.solution(), len(row.puzzle.solution), None if person.pupil else row.match
            solution = protocol.Solution(steps, length, puzzle_rating, list(row.puzzle.themes), match)
        rating, attempt = self._standing(row, person)
        return protocol.TriedPuzzle(judged.verdict, judged.steps, judged.legal, rating, attempt, solution)

    @handles(protocol.FailedPuzzles)
    def failed(self, session: Session, command: protocol.FailedPuzzles, now: Millis) -> protocol.ListedPuzzles:
        self.catalogue.of_game(command.game)
        attempts = self._context.read(FailedAttempts(session.person.id, command.game, command.page))
        rows = self.catalogue.visible([each.puzzle_id for each in attempts], session.person)
        listed = [
            self._listed(rows[each.puzzle_id], each.at, each.solved_later)
            for each in attempts[:PAGE_SIZE]
            if each.puzzle_id in rows
        ]
        return protocol.ListedPuzzles(listed, len(attempts) > PAGE_SIZE)

    @handles(protocol.OwnPuzzles)
    def own(self, session: Session, command: protocol.OwnPuzzles, now: Millis) -> protocol.ListedPuzzles:
        rows = self._context.read(PuzzlesMadeBy(session.person.id))
        return protocol.ListedPuzzles([self._listed(row, row.at) for row in rows if row.game in self._context.games])

    @handles(protocol.DeletePuzzle)
    def delete(self, session: Session, command: protocol.DeletePuzzle, now: Millis) -> None:
        self.catalogue.delete(command.puzzle, session.person)

    def _fair_lines(self, row: PuzzleRow, person: Person, now: Millis) -> PuzzleLines:
        """A puzzle that was made in this hall is the engine's help, as its position may be from a match under way."""
        lines = PuzzleLines(self._context.games[row.game], row.puzzle)
        if not row.is_shipped:
            self._fair_play.require_help_allowed(person, row.game, lines.positions(), now)
        return lines

    def _posed(self, row: PuzzleRow, lines: PuzzleLines, person: Person) -> protocol.PosedPuzzle:
        rating, attempt = self._standing(row, person)
        return protocol.PosedPuzzle(
            row.id, row.game, lines.seat, lines.first_position, lines.opening(), lines.legal(), rating, attempt
        )

    def _standing(self, row: PuzzleRow, person: Person) -> tuple[Rating, protocol.Attempt | None]:
        rating = shown_at(self.attempts.rating(person.id, row.game), self._context.calendar())
        if (first := self.attempts.first(person.id, row.id)) is None:
            return rating, None
        return rating, protocol.Attempt(first.solved, first.solved_later, first.change, date(first.at))

    def _puzzle_rating(self, row: PuzzleRow) -> int:
        return round(self.catalogue.of_game(row.game).rating(row).rating)

    def _listed(self, row: PuzzleRow, at: int, solved_later: bool = False) -> protocol.ListedPuzzle:
        themes = list(row.puzzle.themes)
        return protocol.ListedPuzzle(row.id, row.game, self._puzzle_rating(row), themes, date(at), solved_later)
