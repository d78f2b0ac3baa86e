"""Quick match. Waiting for one is sitting at an open table, so it is listed, stored and cancelled like any other."""

from functools import partial

from playhall.hall.core.clock import Millis, millis
from playhall.hall.core.context import Context
from playhall.hall.core.handlers import handles
from playhall.hall.matches.match import Match
from playhall.hall.matches.referee import Referee
from playhall.hall.matches.setups import checked_seating, checked_setup
from playhall.hall.matches.tables import Tables
from playhall.hall.people.person import Person, Session
from playhall.hall.storage.entries import Setup
from playhall.protocol import Refused
from playhall.protocol.commands import Create, Quick
from playhall.protocol.replies import Joined

NEAR = 200
"""How far apart two ratings may be for a rated match at once."""
WIDENING_A_SECOND = 20
LOOK_AGAIN_MS = 2_000


def _computer_levels(table: Match) -> list[int]:
    return sorted(-player for player in table.sheet.players if player and player < 0)


class QuickMatch:
    def __init__(self, context: Context, referee: Referee, tables: Tables) -> None:
        self._context = context
        self._referee = referee
        self._tables = tables

    @handles(Quick)
    def quick(self, session: Session, command: Quick, now: Millis) -> Joined:
        if command.days:
            raise Refused.because("bad_request", "quick_is_live")
        person = session.person
        settings = Create(
            command.game,
            command.clock,
            seats=command.seats,
            options=command.options,
            bots=command.bots,
            rated=command.rated,
        )
        setup = checked_setup(self._context, settings, person)
        seating = checked_seating(self._context, settings, setup.seats, person)
        person.require_free()
        levels = sorted(player for player in seating if isinstance(player, int))
        if table := self._table_for(person, setup, levels, now):
            return self._tables.sit(table, person, now)
        table = self._tables.open(setup, seating, now, open=True, quick=True)
        self._keep_looking(person, table, now)
        return Joined(table.id, seating.index(person))

    def look_again(self, person: Person, now: Millis) -> None:
        """Pair someone whom others passed over, as while they were away or while their ratings were too far apart."""
        for own in list(map(self._referee.get, person.matches)) if person.sessions else ():
            if own.sheet.opened.quick and own.sheet.status == "waiting" and len(own.people) == 1:
                if table := self._table_for(person, own.sheet.setup, _computer_levels(own), now):
                    self._referee.end(own, "cancelled", now)
                    self._tables.restrict(table, sorted(own.sheet.restrictions))
                    self._tables.sit(table, person, now)
                else:
                    self._keep_looking(person, own, now)

    def _keep_looking(self, person: Person, table: Match, now: Millis) -> None:
        if table.sheet.setup.rated:
            self._context.timers.no_later_than(now + LOOK_AGAIN_MS, (self, person), partial(self.look_again, person))

    def _table_for(self, person: Person, setup: Setup, levels: list[int], now: Millis) -> Match | None:
        """The table whose host is nearest in strength, and among equals the oldest. Any `levels` must be there.

        A table at which the match would lose its rating comes last.
        """
        own, best, least = person.rating(setup.game).rating, None, (True, float("inf"))
        for table in self._referee.waiting.values():
            hosts = table.people.values()
            suits = table.sheet.opened.open and table.sheet.setup == setup and not table.away
            suits = suits and (not levels or _computer_levels(table) == levels)
            suits = suits and self._context.membership.may_meet_all(person.id, table.sheet.players)
            if suits and not any(host is person or host.either_blocks(person) for host in hosts):
                gap = max((abs(host.rating(setup.game).rating - own) for host in hosts), default=0)
                waited = now - self._referee.expires[table.id] + millis(self._context.policy.table_expiry)
                rank = setup.rated and any(host.owner_id == person.owner_id for host in hosts), gap
                if rank < least and (not setup.rated or gap <= NEAR + WIDENING_A_SECOND * waited / 1000):
                    best, least = table, rank
        return best
