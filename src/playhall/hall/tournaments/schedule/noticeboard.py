"""Each tournament's notices, which its arbiters write for all who can see it."""

from collections.abc import Iterator

from playhall.hall.core.clock import Millis
from playhall.hall.core.context import Context
from playhall.hall.core.handlers import handles
from playhall.hall.core.signal import Signal
from playhall.hall.people.person import Person, Session
from playhall.hall.storage.posts import DropPost, Post
from playhall.hall.tournaments.broadcast import TournamentBroadcast
from playhall.hall.tournaments.log import TournamentLog
from playhall.hall.tournaments.registry import TournamentRegistry
from playhall.hall.tournaments.schedule.posts import checked_text, may_post_notices, shows_notices_of
from playhall.hall.tournaments.tournament import Tournament
from playhall.protocol import Refused, schedule

MOST_NOTICES = 10


class Noticeboard:
    def __init__(
        self,
        context: Context,
        registry: TournamentRegistry,
        log: TournamentLog,
        broadcast: TournamentBroadcast,
        seqs: Iterator[int],
    ) -> None:
        self._context = context
        self._registry = registry
        self._log = log
        self._broadcast = broadcast
        self._seqs = seqs
        self.posted: Signal[[Tournament, Person]] = Signal()

    @handles(schedule.PostNotice)
    def post(self, session: Session, command: schedule.PostNotice, now: Millis) -> None:
        author, context = session.person, self._context
        tournament = self._registry.managed(command.tournament, author, now)
        if not may_post_notices(tournament, author, context):
            raise Refused.because("forbidden", "children")
        text = checked_text(tournament, author, command.text, context)
        hidden = [each for each in tournament.notices if not shows_notices_of(tournament, each[1], context)]
        if len(tournament.notices) - len(hidden) >= MOST_NOTICES:
            raise Refused.because("forbidden", "too_many_notices", limit=MOST_NOTICES)
        if len(tournament.notices) >= MOST_NOTICES:
            self._drop(tournament, hidden[0][0].seq)
        notice = Post(next(self._seqs), tournament.id, author.id, context.calendar(), text)
        tournament.notices.append((notice, author))
        context.outbox.writes.append(notice)
        self._log.add(tournament, author, "post_notice")
        self._broadcast.changed(tournament, now)
        self.posted(tournament, author)

    @handles(schedule.RemoveNotice)
    def remove(self, session: Session, command: schedule.RemoveNotice, now: Millis) -> None:
        tournament = self._registry.managed(command.tournament, session.person, now)
        if all(notice.seq != command.notice for notice, _ in tournament.notices):
            raise Refused.because("not_found", "unknown_notice")
        self._drop(tournament, command.notice)
        self._log.add(tournament, session.person, "remove_notice")
        self._broadcast.changed(tournament, now)

    def author_changed(self, person: Person, now: Millis) -> None:
        """Their notices are hidden, or shown anew."""
        for tournament in self._registry.held.values():
            if any(person in author.with_maker for _, author in tournament.notices):
                self._broadcast.changed(tournament, now)

    def children_changed(self, now: Millis) -> None:
        for tournament in self._registry.held.values():
            if tournament.notices:
                self._broadcast.changed(tournament, now)

    def _drop(self, tournament: Tournament, seq: int) -> None:
        tournament.notices = [(notice, author) for notice, author in tournament.notices if notice.seq != seq]
        self._context.outbox.writes.append(DropPost(seq))
