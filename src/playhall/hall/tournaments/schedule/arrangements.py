"""How the two players of a league's pairing arrange their match: messages, and a time that one proposes."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from playhall.hall.core.clock import Millis
from playhall.hall.core.context import Context
from playhall.hall.core.handlers import handles
from playhall.hall.core.signal import Signal
from playhall.hall.people.person import Person, Session
from playhall.hall.storage.dates import date, stored_date
from playhall.hall.storage.posts import DropPost, Post, TrimMessages
from playhall.hall.storage.read_requests import MessagesAtBoard
from playhall.hall.storage.tournaments import Board
from playhall.hall.tournaments.registry import TournamentRegistry
from playhall.hall.tournaments.schedule.posts import checked_text, is_silenced, shown
from playhall.hall.tournaments.schedule.settings import checked_date
from playhall.hall.tournaments.tournament import Tournament
from playhall.protocol import Refused, replies, schedule


class Pairing(NamedTuple):
    tournament: Tournament
    board: Board

    @property
    def players(self) -> list[Person]:
        return [self.tournament.people[number] for number in self.board.entrants]

    def opponent_number(self, player: Person) -> int:
        return self.board.entrants[1 - self.players.index(player)]

    def author_of(self, post: Post) -> Person | None:
        """None unless it passed between the two who are paired here now."""
        author = next((each for each in self.players if each.id == post.user_id), None)
        return author if author and not author.deleted and self.opponent_number(author) == post.recipient else None


class Arrangements:
    def __init__(self, context: Context, registry: TournamentRegistry, seqs: Iterator[int]) -> None:
        self._context = context
        self._registry = registry
        self._seqs = seqs
        self.happened: Signal[[str, Pairing, Person]] = Signal()
        """With the kind of news that it is for this player's opponent."""

    @handles(schedule.PairingMessages)
    def read(self, session: Session, command: schedule.PairingMessages, now: Millis) -> replies.PairingMessages:
        reader = session.person
        tournament, _ = pairing = self._pairing(reader, command, now)
        if reader not in pairing.players:
            self._registry.managed(tournament.id, reader, now)
        wordless = self._context.settings.children or reader.pupil
        stored = [] if wordless else self._context.read(MessagesAtBoard(tournament.id, command.board))
        # An arbiter may have to judge who tried to arrange the match, so a block of their own hides nothing.
        blocked = reader.blocked if reader in pairing.players else ()
        messages = [
            shown(post, author)
            for post in stored
            if (author := pairing.author_of(post)) and not (author.id in blocked or is_silenced(tournament, author))
        ]
        time = tournament.proposed_times.get(command.board)
        if time and time.proposed and (by := pairing.author_of(time)):
            return replies.PairingMessages(messages, schedule.ProposedTime(date(time.proposed), by.user, time.accepted))
        return replies.PairingMessages(messages, None)

    @handles(schedule.PairingMessage)
    def write(self, session: Session, command: schedule.PairingMessage, now: Millis) -> None:
        author, context = session.person, self._context
        pairing = self._own(author, command, now)
        context.require_words_allowed()
        if any(each.pupil for each in pairing.players):
            raise Refused.because("forbidden", "not_for_pupils")
        text = checked_text(pairing.tournament, author, command.text, context)
        message = replace(self._post(pairing, author), text=text)
        context.outbox.writes += [message, TrimMessages(command.tournament, command.board, author.id)]
        self.happened("pairing_message", pairing, author)

    @handles(schedule.ProposeTime)
    def propose(self, session: Session, command: schedule.ProposeTime, now: Millis) -> None:
        author, context = session.person, self._context
        tournament, board = pairing = self._own(author, command, now)
        at = checked_date(command.at, context.calendar())
        if board.due is not None and tournament.settings.automatic and at > context.deadlines.date_of(board.due):
            raise Refused.because("bad_request", "after_deadline")
        if earlier := tournament.proposed_times.get(board.number):
            context.outbox.writes.append(DropPost(earlier.seq))
        self._keep(pairing, replace(self._post(pairing, author), proposed=at))
        self.happened("time_proposed", pairing, author)

    @handles(schedule.AcceptTime)
    def accept(self, session: Session, command: schedule.AcceptTime, now: Millis) -> None:
        player = session.person
        pairing = self._own(player, command, now)
        time = pairing.tournament.proposed_times.get(command.board)
        if time is None or pairing.author_of(time) in (None, player):
            raise Refused.because("not_found", "no_proposed_time")
        if command.at and stored_date(command.at) != time.proposed:
            raise Refused.because("forbidden", "time_changed")
        if not time.accepted:
            checked_date(date(time.proposed or 0), self._context.calendar())
            self._keep(pairing, replace(time, accepted=True))
            self.happened("time_accepted", pairing, player)

    def _pairing(self, person: Person, command: schedule.PairingCommand, now: Millis) -> Pairing:
        tournament = self._registry.get(command.tournament, person, now)
        board = tournament.boards.get(command.board)
        if board is None or not (tournament.format.traits.deadlines and tournament.is_online(board)):
            raise Refused.because("not_found", "unknown_board")
        return Pairing(tournament, board)

    def _own(self, player: Person, command: schedule.PairingCommand, now: Millis) -> Pairing:
        pairing = self._pairing(player, command, now)
        if player not in pairing.players:
            raise Refused.because("not_found", "unknown_board", "league")
        if pairing.board.result:
            raise Refused.because("forbidden", "pairing_decided")
        return pairing

    def _post(self, pairing: Pairing, author: Person) -> Post:
        post = Post(next(self._seqs), pairing.tournament.id, author.id, self._context.calendar())
        return replace(post, board=pairing.board.number, recipient=pairing.opponent_number(author))

    def _keep(self, pairing: Pairing, time: Post) -> None:
        pairing.tournament.proposed_times[pairing.board.number] = time
        self._context.outbox.writes.append(time)
