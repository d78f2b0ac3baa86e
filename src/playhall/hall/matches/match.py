"""One match in memory: its scoresheet, its game's state and its time control. Only its own methods change it."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from typing import Any, Final, TypeVar, TypeVarTuple

from msgspec import Raw

from playhall.games import IllegalMove, Outcome
from playhall.games.checked import CheckedGame, GameFault, Situation
from playhall.games.interface import TEACHER
from playhall.hall.core.clock import Millis
from playhall.hall.core.context import Context
from playhall.hall.core.outbox import match_topic, user_topic
from playhall.hall.matches.access import Access, access, teaches_match
from playhall.hall.matches.checkpoints import ROUNDS_APART, STEPS_APART, Checkpoints, Replayed
from playhall.hall.matches.scoresheet import Scoresheet
from playhall.hall.matches.time_controls import TimeControl, time_control
from playhall.hall.matches.word_lists import rules_with
from playhall.hall.people.person import Person, Session
from playhall.hall.ratings.current import shown_at
from playhall.hall.storage.entries import Checkpoint, Ended, Entry, Forfeited, Moved, Paused, Seated, TookBack
from playhall.hall.storage.read_requests import StoredMatch
from playhall.hall.storage.writes import Append, Archive, Discard, Rating, Write
from playhall.protocol import Refused, User, values

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

MOVES_A_SEAT = 5_000
"""A match is drawn at this many moves for each seat. For two, that is as many as an imported record may have."""

_BLANK = Situation((), None, {None: Raw(b'{"text":""}')})


def computer(level: int) -> User:
    return User(-level, f"Computer {level}", level)


def users_of(sheet: Scoresheet, people: Mapping[int, Person]) -> list[User | None]:
    if sheet.imported:
        return [User(0, name) for name in sheet.imported.names]
    return [None if id is None else computer(-id) if id < 0 else people[id].user for id in sheet.players]


def _runs_the_game(method: Callable[[Match, *Arguments], T]) -> Callable[[Match, *Arguments], T | None]:
    """Gives None if the game fails, or has failed before. The referee then aborts the match."""

    def guarded(match: Match, *arguments: *Arguments) -> T | None:
        try:
            return None if match._fault else method(match, *arguments)
        except GameFault as fault:
            match.fail(fault)
            return None

    return guarded


class Match:
    """After changing one, call `Referee.changed`."""

    slow = False
    """A slow match keeps nobody from another match, and is not in `Person.matches`."""

    def __init__(
        self, stored: StoredMatch, context: Context, people: Mapping[int, Person], seqs: Iterator[int]
    ) -> None:
        ready = stored.replayed if isinstance(stored.replayed, Replayed) else None
        sheet, self._checkpoints, self._state = ready or Replayed(Scoresheet.of(stored.entries), Checkpoints(), None)
        self._people = {seat: people[id] for seat, id in enumerate(sheet.players) if id is not None and id > 0}
        self._entries, self._seqs, self._next_seqs = list(stored.entries), list(stored.seqs), seqs
        self._context, self._outbox = context, context.outbox
        self._situation = _BLANK
        self._fault: GameFault | None = None
        self._asked: dict[int, int] = {}
        self.id: Final = stored.id
        self.sheet: Final = sheet
        self.people: Final[Mapping[int, Person]] = self._people
        """The players who are not computers, by seat."""
        self.parting_ratings: Final[dict[int, Rating]] = {}
        """By seat, the ratings of players who have deleted their accounts since play began."""
        self.time = self._time_control()
        self._topics = self._list_topics()
        self.game: Final = CheckedGame.of(rules_with(context.games[sheet.setup.game], sheet.setup.words))
        self._replay()
        self.ask_the_game()

    @property
    def situation(self) -> Situation:
        """What the game last said, so that showing the match runs none of its code."""
        return self._situation

    @property
    def fault(self) -> GameFault | None:
        return self._fault

    @property
    def topics(self) -> tuple[str, ...]:
        """Those of its players and its spectators."""
        return self._topics

    @property
    def to_move(self) -> tuple[int, ...]:
        return self.time.to_move

    @property
    def away(self) -> Mapping[int, Millis]:
        return self.time.away

    @property
    def out(self) -> tuple[int, ...]:
        return self.time.out()

    @property
    def takebacks(self) -> bool:
        sheet = self.sheet
        counts = sheet.rated or sheet.opened.tournament
        return not (self.game.has_secrets or counts or self.time.rapid or sheet.out) and sheet.setup.seats == 2

    @property
    def can_be_interrupted(self) -> bool:
        """Whether it is only a waiting table, or a match against the computer."""
        return self.sheet.status == "waiting" or len(self._people) == 1

    def seating(self) -> list[Person | int | None]:
        """For a new match between the same players."""
        return [self._people.get(seat) or -(id or 0) for seat, id in enumerate(self.sheet.players)]

    def seat_of(self, user: int) -> int | None:
        return self.sheet.players.index(user) if user in self.sheet.players else None

    def own_seat(self, user: int) -> int:
        if user not in self.sheet.players:
            raise Refused.because("forbidden", "not_a_player")
        return self.sheet.players.index(user)

    def require_play(self, seat: int, code: str = "forbidden") -> None:
        if self.sheet.status == "waiting":
            raise Refused.because(code, "not_started")
        if self.sheet.status == "over" or seat in self.time.out():
            raise Refused.because(code, "match_over")
        if self.sheet.paused:
            raise Refused.because(code, "class_paused")

    def require_friendly(self) -> None:
        if self.sheet.opened.tournament:
            raise Refused.because("forbidden", "tournament_match")

    def users(self) -> list[User | None]:
        return users_of(self.sheet, {person.id: person for person in self.people.values()})

    def ratings(self) -> list[values.Rating | None]:
        """Each seat's rating now, if it has one."""
        held = {seat: person.ratings.get(self.sheet.setup.game) for seat, person in self._people.items()}
        seats = range(self.sheet.setup.seats)
        return [shown_at(rating, self._context.calendar()) if (rating := held.get(seat)) else None for seat in seats]

    def access(self, viewer: int) -> Access:
        context = self._context
        if viewer in context.supervisors:
            return Access.YES
        # Spectators share one `state`, so a pupil cannot be spared what the others are shown.
        if self.game.has_free_text and not self.hides_free_text and context.membership.class_of(viewer):
            return Access.NO
        return access(self.sheet, self.people.values(), viewer, context.membership)

    def viewpoint(self, user: int) -> int | None:
        """A player's seat, `TEACHER` for a teacher whom the game shows more, and None for any other spectator."""
        seat = self.seat_of(user)
        if seat is None and self.game.has_teacher_view and teaches_match(self.sheet, user, self._context.membership):
            return TEACHER
        return seat

    def is_known_to(self, session: Session) -> bool:
        """Whether this connection may be told that the match exists."""
        return True

    def player_sessions(self) -> list[Session]:
        return [each for person in self._people.values() for each in person.sessions if self.is_known_to(each)]

    def state_after(self, steps: int) -> Any:
        """The game's state after so many of the steps that stand. Raises `GameFault`."""
        return self._checkpoints.state_after(self.game, self.sheet, steps)

    def seats_in_play(self) -> list[int]:
        return [seat for seat in range(self.sheet.setup.seats) if seat not in self.out]

    def record(self, entry: Entry) -> None:
        """Add an entry. Offers of a rematch are not stored: they last only as long as the players' connections."""
        journalled = self.sheet.status != "over"
        self.sheet.add(entry)
        if journalled:
            self._entries.append(entry)
            self.journal(entry)

    def journal(self, entry: Entry) -> None:
        """Store the latest entry."""
        self._seqs.append(seq := next(self._next_seqs))
        self._outbox.writes.append(Append(seq, self.id, entry))

    def finish(self, ended: Ended) -> None:
        """Record the ending, and move the entries from the journal to the archive if play had begun."""
        self.record(ended)
        if self.sheet.started_at is not None:
            game, players = self.sheet.setup.game, tuple(id for id in self.sheet.players if id is not None)
            all_lost = ended.reason in self.game.double_losses
            self._outbox.writes.append(
                Archive(self.id, game, ended.at, ended.reason, players, ended.winners, self._entries, all_lost)
            )
        self._outbox.writes.append(self._discard())

    def sit(self, seat: int, player: Person | int, at: int, now: Millis) -> None:
        """Seat a person, or a computer player of this level."""
        if isinstance(player, Person):
            self._people[seat] = player
            self._topics = self._list_topics()
            self.record(Seated(seat, player.id, at, player.account.pupil_of))
        else:
            self.record(Seated(seat, -player, at))
        if self.sheet.status == "playing":
            # Someone who stepped out to send the invite has the whole grace to come back.
            for absent in list(self.away):
                self.time.left(absent, now)

    def player_left(self, seat: int, now: Millis) -> None:
        self.time.left(seat, now)

    def player_returned(self, seat: int) -> bool:
        return self.time.returned(seat)

    def player_deleted(self, seat: int) -> None:
        self.parting_ratings[seat] = self._people[seat].rating(self.sheet.setup.game)

    def resume_after_restart(self, now: Millis) -> None:
        self.time.restarted(now)
        self.settle(now)

    def set_paused(self, paused: bool, now: Millis) -> None:
        """While it is paused nobody is to move, so no clock runs, no round ends and no computer is asked."""
        self.record(Paused(paused, self._context.calendar(), self.time.time_left(now)))
        self._asked.clear()
        if not paused:
            self.time.resumed(now)

    def settle(self, now: Millis) -> None:
        self.time.follow(self._situation, now)

    def allow_offers_again(self) -> None:
        self.sheet.offers_made.clear()

    def is_new_computer_turn(self, seat: int) -> bool:
        """True once for each turn of a computer's seat."""
        before, self._asked[seat] = self._asked.get(seat), self.sheet.played[seat]
        return before != self._asked[seat]

    def fail(self, fault: GameFault) -> None:
        """Run no more of the game's code. The views stay as they last were."""
        self._fault, self._situation = fault, Situation((), Outcome((), "aborted"), self._situation.views)

    @_runs_the_game
    def ask_the_game(self) -> None:
        situation = self.game.situation(self._state, self.sheet.setup.seats, self._people)
        if self.sheet.out and set(self.sheet.out).intersection(situation.to_move):
            raise GameFault(self.game.id, "to_move", "named a seat that has forfeited")
        self._situation = situation

    @_runs_the_game
    def play(self, seat: int, text: str, think_ms: float | None, now: Millis) -> bool:
        """Make a move, and give whether the round now waits for its deadline. Raises `IllegalMove`."""
        game = self.game
        if seat not in self.time.to_move:
            game.check_turn(self._state, seat)
            raise Refused.because("not_your_turn", "not_your_turn", "next_round")
        move = game.parse(self._state, seat, text)
        self._state = game.play(self._state, seat, move)
        self.record(Moved(seat, self.sheet.played[seat], move, self.time.moved(seat, think_ms, now)))
        sheet = self.sheet
        if sheet.setup.real_time:
            if not sheet.played[seat] % ROUNDS_APART and (saved := game.checkpoint(self._state)):
                self.record(Checkpoint(saved))
        elif not len(sheet.steps) % STEPS_APART:
            self._checkpoints.keep(sheet, len(sheet.steps), self._state)
        if len(sheet.moves) >= MOVES_A_SEAT * sheet.setup.seats and game.outcome(self._state) is None:
            self.end(Outcome((), "move_limit"))
        return self.time.holds_round(now) and game.outcome(self._state) is None

    @_runs_the_game
    def forfeit(self, seats: list[int], reason: str, now: Millis) -> None:
        for seat in seats:
            if self.game.outcome(self._state) is None:
                self._state = self.game.forfeit(self._state, seat, reason)
                self.record(Forfeited(seat, reason, self.time.time_left(now)))

    @_runs_the_game
    def end(self, outcome: Outcome) -> None:
        self._state = self.game.end(self._state, outcome)
        if self.game.outcome(self._state) is None:
            raise GameFault(self.game.id, "end", "did not end the match")

    @_runs_the_game
    def abandon(self) -> None:
        self.end(self.game.abandoned(self._state))

    @_runs_the_game
    def end_by_score(self) -> None:
        """Whoever leads wins. There is no result in a game with no score, or before anyone has moved."""
        leaders = self.game.leaders(self._state) if self.sheet.moves else None
        self.end(Outcome((), "aborted") if leaders is None else Outcome(leaders, "time_up"))

    def take_back(self, seat: int, now: Millis) -> None:
        """Undo the seat's last move, and any after it."""
        ply = self.sheet.last_index_of(seat) or 0
        self.record(TookBack(ply, self.time.took_back(ply, now)))
        self._checkpoints.drop_after(ply)
        self._state = None
        self._replay()

    @_runs_the_game
    def default_move(self, seat: int) -> str:
        return str(self.game.default_move(self._state, seat))

    @_runs_the_game
    def would_accept(self, seat: int, text: str) -> bool:
        with suppress(IllegalMove):
            self.game.play(self._state, seat, self.game.parse(self._state, seat, text))
            return True
        return False

    @_runs_the_game
    def is_spelling_of(self, index: int, text: str) -> bool:
        """Whether the text means the move that stands at this index."""
        sheet, game, made = self.sheet, self.game, self.sheet.moves[index]
        steps = sheet.steps.index(made, index)
        state = self._state if self.time.rapid else self._checkpoints.state_after(game, sheet, steps)
        with suppress(IllegalMove):
            return bool(game.parse(state, made.seat, text) == made.move)
        return False

    @_runs_the_game
    def is_visible(self, index: int, viewer: int | None) -> bool:
        return bool(self.game.visible(self._state, index, viewer))

    @_runs_the_game
    def visible_from(self, first: int, viewer: int | None) -> list[bool]:
        """Whether the viewer made or may see each move, from this index on."""
        visible, state, moves = self.game.visible, self._state, self.sheet.moves[first:]
        return [move.seat == viewer or visible(state, index, viewer) for index, move in enumerate(moves, first)]

    @property
    def hides_free_text(self) -> bool:
        return self._context.settings.children or bool(self.sheet.classes)

    @_runs_the_game
    def may_show_to_children(self, move: str) -> bool:
        return not self.game.is_free_text(move)

    @_runs_the_game
    def view_for_children(self, seat: int | None) -> Any:
        return self.game.without_free_text(self.game.view(self._state, seat), seat)

    @_runs_the_game
    def view_for_teacher(self) -> Any:
        return self.game.view(self._state, TEACHER)

    @_runs_the_game
    def reference(self) -> Any:
        return self.game.reference(self.sheet.setup.options)

    @_runs_the_game
    def known_to(self, seat: int) -> Any:
        """For an engine in another process: the state or, in a game with secrets, only the seat's view."""
        return self.game.view(self._state, seat) if self.game.has_secrets else self.game.pickled_copy(self._state)

    @_runs_the_game
    def _replay(self) -> None:
        if self._state is None:
            self._state = self._checkpoints.state_after(self.game, self.sheet, len(self.sheet.steps))
        if (ended := self.sheet.ended) and self.game.outcome(self._state) is None:
            self.end(Outcome(ended.winners, ended.reason))

    def _discard(self) -> Write:
        return Discard(self._seqs)

    def _time_control(self) -> TimeControl:
        return time_control(self.sheet, self._people, self._context.policy)

    def _list_topics(self) -> tuple[str, ...]:
        return (*(user_topic(person.id) for person in self._people.values()), match_topic(self.id))
