"""Opening tables and sitting down at them."""

from collections.abc import Iterable

from playhall.hall.core.clock import Millis
from playhall.hall.core.context import Context
from playhall.hall.core.handlers import handles
from playhall.hall.core.signal import Signal
from playhall.hall.matches.broadcast import MatchBroadcast
from playhall.hall.matches.fair_play import FairPlay
from playhall.hall.matches.match import Match
from playhall.hall.matches.referee import Referee
from playhall.hall.matches.setups import Seating, checked_seating, checked_setup
from playhall.hall.people.abilities import require_playable
from playhall.hall.people.person import Person, Session
from playhall.hall.slow.registry import SlowMatches
from playhall.hall.storage.entries import Opened, Restricted, Setup
from playhall.protocol import Refused
from playhall.protocol.commands import Create, Join
from playhall.protocol.replies import Created, Joined

_CODES = range(1000, 10_000)


class Tables:
    def __init__(
        self, context: Context, referee: Referee, broadcast: MatchBroadcast, fair_play: FairPlay, slow: SlowMatches
    ) -> None:
        self._slow = slow
        self._fair_play = fair_play
        self._context = context
        self._referee = referee
        self._broadcast = broadcast
        self.seated: Signal[[Match, Millis]] = Signal()
        """Someone has sat down at this match, which may have begun with that."""

    @handles(Create)
    def create(self, session: Session, command: Create, now: Millis) -> Created:
        setup = checked_setup(self._context, command, session.person)
        seating = checked_seating(self._context, command, setup.seats, session.person)
        if setup.days and not session.slow:
            raise Refused.because("bad_request", "slow_not_asked")
        self.require_room(session.person, setup)
        if setup.position is not None and any(isinstance(player, int) for player in seating):
            self._fair_play.require_help_allowed(session.person, setup.game, [setup.position], now)
        match = self.open(setup, seating, now, open=command.open)
        return Created(match.id, match.sheet.opened.invite, match.sheet.opened.code)

    @handles(Join)
    def join(self, session: Session, command: Join, now: Millis) -> Joined:
        person = session.person
        match = self._own_match(session, command.invite) or self._table(session, command)
        if match.seat_of(person.id) is not None:
            raise Refused.because("busy", "own_table", match=match.id)
        for each in person, *match.people.values():
            self._context.membership.require_game(each.id, match.sheet.setup.game)
        if any(person.id in player.blocked for player in match.people.values()):
            raise Refused.because("forbidden", "blocked")
        if match.sheet.setup.rated:
            person.require_ratable()
        self.require_room(person, match.sheet.setup)
        require_playable(session.plays, match.sheet.setup)
        return self.sit(match, person, now)

    def has_room(self, person: Person, setup: Setup) -> bool:
        return self._slow.has_room(person) if setup.days else person.free

    def require_room(self, person: Person, setup: Setup) -> None:
        """Refuses someone who may have no more matches of this kind, live or slow."""
        if setup.days:
            self._slow.require_room(person)
        else:
            person.require_free()

    def sit(self, match: Match, person: Person, now: Millis) -> Joined:
        """Give a free person the first empty chair."""
        seat = match.sheet.players.index(None)
        self._seat(match, seat, person, now)
        self._announce(match, now)
        return Joined(match.id, seat)

    def open(
        self,
        setup: Setup,
        seating: Seating,
        now: Millis,
        *,
        open: bool = False,
        quick: bool = False,
        after: Match | None = None,
        tournament: str | None = None,
    ) -> Match:
        """A match with these players, who must be free. It waits if a chair is empty."""
        context = self._context
        # 53 bits is all that a JavaScript number holds exactly.
        seed, code = context.rng.getrandbits(53), self._free_code() if None in seating and not setup.days else None
        class_id = next((each.account.pupil_of for each in seating if isinstance(each, Person) and each.pupil), None)
        lesson = context.lessons[class_id].id if class_id in context.lessons and not setup.days else None
        invite, rematch_of = context.unguessable(20), after.id if after else None
        opened = Opened(setup, seed, invite, code, open, rematch_of, quick, tournament, class_id, lesson)
        match = self._referee.open(opened, now)
        self.restrict(match, sorted(after.sheet.restrictions) if after else ())
        for user in sorted(after.sheet.friends_of) if after else ():
            match.record(Restricted("friends", user))
        for seat, player in enumerate(seating):
            if player:
                self._seat(match, seat, player, now)
        self._announce(match, now)
        return match

    def review(self, pupil: Person, now: Millis) -> None:
        """Cancel a table at which their class no longer lets them sit. A match that has begun is played out."""
        membership = self._context.membership
        for table in list(map(self._referee.get, pupil.matches)):
            sheet = table.sheet
            allowed = membership.may_meet_all(pupil.id, sheet.players) and membership.may_play(
                pupil.id, sheet.setup.game
            )
            if sheet.status == "waiting" and not (allowed and pupil.account.pupil_of in sheet.classes):
                self._referee.end(table, "cancelled", now)

    def require_may_meet_again(self, match: Match) -> None:
        """A class may have changed since the match began."""
        membership = self._context.membership
        for person in match.people.values():
            if not membership.may_meet_all(person.id, match.sheet.players):
                raise Refused.because("forbidden", "opponent_gone")
            membership.require_game(person.id, match.sheet.setup.game)

    def summon(self, setup: Setup, seating: Seating, now: Millis) -> Match:
        """A match for players who did not ask for it. Each is free or can be interrupted, and may be away."""
        for person in seating:
            if isinstance(person, Person):
                self._referee.make_room(person, now)
        match = self.open(setup, seating, now)
        for seat, person in match.people.items():
            if not person.sessions and match.sheet.status == "playing":
                match.player_left(seat, now)
                self._referee.changed(match, now)
        return match

    def require_same_computers(self, match: Match) -> None:
        """For a rematch: the hall may have lost a level since."""
        for level in match.seating():
            if isinstance(level, int):
                self._context.strongest.require_level(match.sheet.setup.game, level)

    def rematch(self, match: Match, now: Millis) -> None:
        seating = match.seating()
        self.open(match.sheet.setup, seating[-1:] + seating[:-1], now, after=match)

    def restrict(self, match: Match, rules: Iterable[str]) -> None:
        for rule in rules:
            if rule != "anyone" and rule not in match.sheet.restrictions:
                match.record(Restricted(rule))

    def _free_code(self) -> str | None:
        first = self._context.rng.randrange(len(_CODES))
        codes = (str(_CODES[(first + step) % len(_CODES)]) for step in range(len(_CODES)))
        return next((code for code in codes if code not in self._referee.waiting), None)

    def _own_match(self, session: Session, invite: str | None) -> Match | None:
        """An invite still leads its players to their match once that has begun."""
        slow = self._slow.awake_of(session.person.id) if session.slow else []
        own = *map(self._referee.get, session.person.matches), *slow
        return next((match for match in own if match.sheet.opened.invite == invite), None)

    def _table(self, session: Session, command: Join) -> Match:
        if [command.code, command.invite, command.match].count(None) != 2:
            raise Refused.because("bad_request", "malformed", "table")
        if command.match is not None:
            match = self._referee.get(command.match)
            if not self._may_meet(session, match):
                raise Refused.because("not_found", "unknown_match")
            if not match.sheet.opened.open or match.sheet.status != "waiting":
                raise Refused.because("forbidden", "not_open")
            return match
        key = (command.code or command.invite or "").strip()
        table = self._referee.waiting.get(key)
        if table and not self._may_meet(session, table):
            table = None
        # Codes can be guessed, so they are slowed: one must not pass for an invite.
        if command.code is not None and not (table and table.sheet.opened.code == key):
            raise Refused.because("not_found", "unknown_code", "table")
        if (
            table is None
            or not table.is_known_to(session)
            or (command.invite is not None and table.sheet.opened.invite != key)
        ):
            raise Refused.because("not_found", "unknown_invite")
        return table

    def _may_meet(self, session: Session, table: Match) -> bool:
        return self._context.membership.may_meet_all(session.person.id, table.sheet.players)

    def _seat(self, match: Match, seat: int, player: Person | int, now: Millis) -> None:
        if isinstance(player, Person):
            if player.account.spectators == "friends" and player.id not in match.sheet.friends_of:
                match.record(Restricted("friends", player.id))
            self.restrict(match, [player.account.spectators])
        self._referee.sit(match, seat, player, now)

    def _announce(self, match: Match, now: Millis) -> None:
        self._broadcast.review(match)
        self._referee.changed(match, now, introduce=True)
        self.seated(match, now)
