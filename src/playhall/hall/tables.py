"""Opening tables and sitting down at them."""

from playhall.hall.audience import Audience
from playhall.hall.clock import Millis, millis
from playhall.hall.context import Context
from playhall.hall.entries import Opened, Seated, Setup
from playhall.hall.match import Match, computer
from playhall.hall.people import People, Person, Session
from playhall.hall.referee import Referee
from playhall.protocol import Refused, User
from playhall.protocol.commands import Create, Join
from playhall.protocol.events import Created, Joined

_CODES = range(1000, 10_000)


def _bad_setup(message: str) -> Refused:
    return Refused("bad_request", "bad_setup", message)


def require_free(person: Person) -> None:
    if person.matches:
        raise Refused("busy", "in_match", "Finish or cancel your match first.", {"match": person.matches[0]})


class Tables:
    def __init__(self, context: Context, people: People, referee: Referee, audience: Audience) -> None:
        self._context = context
        self._people = people
        self._referee = referee
        self._audience = audience

    def create(self, session: Session, command: Create, now: Millis) -> Created:
        setup = self._setup(command)
        users = self._seating(command, setup.seats, session.person.user)
        require_free(session.person)
        match = self.open(setup, users, now, open=command.open)
        return Created(match.id, match.sheet.opened.invite, match.sheet.opened.code)

    def join(self, session: Session, command: Join, now: Millis) -> Joined:
        match, user = self._table(command), session.person.user
        if match.seat_of(user.id) is not None:
            raise Refused("busy", "own_table", "You are already at this table.", {"match": match.id})
        require_free(session.person)
        seat = match.users.index(None)
        self._sit(match, seat, user, now)
        self._referee.changed(match, now, introduce=True)
        return Joined(match.id, seat)

    def open(
        self, setup: Setup, users: list[User | None], now: Millis, *, open: bool = False, rematch_of: str | None = None
    ) -> Match:
        """A match with these players, who must be free. It waits if a chair is empty."""
        context = self._context
        # 53 bits is all that a JavaScript number holds exactly.
        seed, code = context.rng.getrandbits(53), self._free_code() if None in users else None
        match = self._referee.open(Opened(setup, seed, context.unguessable(20), code, open, rematch_of), now)
        for seat, user in enumerate(users):
            if user:
                self._sit(match, seat, user, now)
        self._referee.changed(match, now, introduce=True)
        return match

    def _setup(self, command: Create) -> Setup:
        game = self._context.games.get(command.game)
        if game is None:
            raise Refused("bad_request", "unknown_game", f"The games here are {', '.join(self._context.games)}.")
        for option, asked in ("spectators", command.spectators not in (None, "anyone")), ("rated", command.rated):
            if asked:
                message = f"This hall does not offer the option {option!r}."
                raise Refused("bad_request", "unsupported_option", message, {"option": option})
        seats = game.seats[0] if command.seats is None else command.seats
        try:
            options = game.checked_options(seats, command.options)
            state = game.start(position=command.position, seed=0, seats=seats, options=options)
        except ValueError as error:
            raise _bad_setup(str(error)) from None
        if game.outcome(state):
            raise _bad_setup("The match is already over in that position.")
        position = None if command.position is None else game.position(state)
        if position is None and command.position is not None:
            raise _bad_setup(f"{game.name} cannot start from a position.")
        clock = command.clock
        clock_ms = (max(1, millis(clock.base)), millis(clock.increment)) if clock else None
        return Setup(command.game, seats, clock_ms, position, options)

    def _seating(self, command: Create, seats: int, creator: User) -> list[User | None]:
        if command.bots is not None and (command.bot is not None or len(command.bots) != seats):
            raise _bad_setup(f"Give either bot, or bots with a level or null for each of the {seats} seats.")
        levels = command.bots or [None] * seats
        free = [seat for seat, level in enumerate(levels) if level is None]
        if not free:
            raise _bad_setup("Leave one seat for yourself.")
        if command.seat is not None and command.seat not in free:
            raise _bad_setup(f"The seat is one of {', '.join(map(str, free))}.")
        if (command.bot or len(free) < seats) and command.game not in self._context.computer_games:
            raise Refused("bad_request", "no_computer", "The computer does not play this game.")
        users = [computer(level) if (level := each or command.bot) else None for each in levels]
        users[self._context.rng.choice(free) if command.seat is None else command.seat] = creator
        return users

    def _free_code(self) -> str | None:
        first = self._context.rng.randrange(len(_CODES))
        codes = (str(_CODES[(first + step) % len(_CODES)]) for step in range(len(_CODES)))
        return next((code for code in codes if code not in self._referee.waiting), None)

    def _table(self, command: Join) -> Match:
        if [command.code, command.invite, command.match].count(None) != 2:
            raise Refused("bad_request", "malformed", "Give one of code, invite and match.")
        if command.match is not None:
            match = self._referee.get(command.match)
            if not match.sheet.opened.open or match.sheet.status != "waiting":
                raise Refused("forbidden", "not_open", "This table is not open.")
            return match
        key = (command.code or command.invite or "").strip()
        table = self._referee.waiting.get(key)
        # Codes can be guessed, so they are slowed: one must not pass for an invite.
        if command.code is not None and not (table and table.sheet.opened.code == key):
            raise Refused("not_found", "unknown_code", "No table is waiting under that code.")
        if table is None or (command.invite is not None and table.sheet.opened.invite != key):
            raise Refused("not_found", "unknown_invite", "This invite has been used, cancelled or has expired.")
        return table

    def _sit(self, match: Match, seat: int, user: User, now: Millis) -> None:
        match.users[seat] = user
        self._referee.record(match, Seated(seat, user.id, self._context.calendar()))
        if person := self._people.get(user.id):
            person.matches.append(match.id)
            self._referee.drop_rematch_offers(person, now)
            for connection in person.connections:
                if (session := self._people.sessions[connection]).watching == match.id:
                    self._audience.unwatch(session)
        if match.sheet.status == "playing":
            # Someone who stepped out to send the invite has the whole grace to come back.
            match.away = dict.fromkeys(match.away, now)
