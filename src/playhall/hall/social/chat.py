"""Chat, in three kinds of room: the lobby, a match's players, and its spectators."""

from collections.abc import Callable, Collection, Iterable
from itertools import count

from playhall.hall.core.clock import Millis
from playhall.hall.core.context import Context
from playhall.hall.core.handlers import handles
from playhall.hall.core.outbox import Send, SendEach
from playhall.hall.core.signal import Signal
from playhall.hall.matches.access import Access
from playhall.hall.matches.broadcast import MatchBroadcast
from playhall.hall.matches.match import Match
from playhall.hall.matches.referee import Referee
from playhall.hall.people.person import Person, Session
from playhall.hall.people.registry import People
from playhall.hall.people.texts import checked_line
from playhall.hall.social.lobby import Lobby
from playhall.hall.social.sleeping_chats import SleepingChats
from playhall.hall.storage.dates import date
from playhall.hall.storage.read_requests import LastKey, LobbyChat, StoredMatch
from playhall.hall.storage.writes import ChatLine, DropLine
from playhall.protocol import Refused, commands, events

RECENT_LINES = 50
SLOW_LINES = 200
"""Kept between the players of a slow match, who may be days in reading them."""

Said = tuple[ChatLine, Person]


class Chat:
    def __init__(
        self,
        context: Context,
        people: People,
        referee: Referee,
        broadcast: MatchBroadcast,
        lobby: Lobby,
        sleeping: SleepingChats,
        muted_at: Callable[[Match], Collection[int]],
    ) -> None:
        self._context = context
        self._referee = referee
        self._broadcast = broadcast
        self._lobby = lobby
        self._sleeping = sleeping
        self._seqs = count(context.read(LastKey(ChatLine)) + 1)
        lines = context.read(LobbyChat())
        speakers = people.fetch(line.user_id for line in lines)
        self._said: dict[str | None, list[Said]] = {None: [(line, speakers[line.user_id]) for line in lines]}
        """The recent lines of each match that has any, and of the lobby under None."""
        self._people = people
        self._muted_at = muted_at
        self.said: Signal[[Match, Person, Person, Millis]] = Signal()
        """A line in a match, with its speaker, for each other player who may hear it, whether or not they are here."""

    @handles(commands.Chat)
    def chat(self, session: Session, command: commands.Chat, now: Millis) -> None:
        context, speaker = self._context, session.person
        context.require_words_allowed()
        speaker.require_voice()
        match = None if command.match is None else self._referee.get(command.match)
        room = self._room(session, match)
        if match and _is_among(speaker, self._muted_at(match)):
            raise Refused.because("forbidden", "muted_in_tournament")
        text = checked_line(command.text, context.policy.chat_length, "chat_length")
        if not text.strip():
            raise Refused.because("bad_request", "text_empty")
        said = ChatLine(next(self._seqs), command.match, room, speaker.id, text, context.calendar()), speaker
        most = SLOW_LINES if match and match.slow and room == "players" else RECENT_LINES
        self._keep(said, self._said.setdefault(command.match, []), most)
        hearers = [each.connection for each in self._sessions(match) if _hears(each.person, said, match)]
        context.outbox.deliveries.append(SendEach(hearers, _event(said)))
        if match:
            for player in match.people.values():
                if player is not speaker and _hears(player, said, match):
                    self.said(match, speaker, player, now)

    def catch_up(self, session: Session, match: Match | None = None) -> None:
        """Send the recent lines, if there are any to hear."""
        if self._lines(match) and (history := self._history(session.person, match)).lines:
            self._context.outbox.deliveries.append(Send(session.connection, history))

    def restored(self, stored: StoredMatch) -> None:
        self._sleeping.woke(stored.id)
        if stored.chat:
            speakers = self._people.load(stored.users)
            self._said[stored.id] = [(line, speakers[line.user_id]) for line in stored.chat]

    def forgotten(self, match: Match) -> None:
        if self._said.pop(match.id, None):
            self._sleeping.fell_asleep(match)

    def ended(self, match: Match, now: Millis) -> None:
        """The players may now hear the spectators, and the lobby again."""
        players = match.player_sessions()
        for session in players:
            self.catch_up(session, match)
        for session in set(players).intersection(() if match.slow else self._lobby.sessions()):
            self.catch_up(session)

    def speaker_changed(self, speaker: Person, now: Millis, only_for: Person | None = None) -> None:
        """Send the history again where this person has spoken, as their lines are hidden or shown anew."""
        for id, lines in self._said.items():
            if any(speaker in author.with_maker for _, author in lines):
                match = None if id is None else self._referee.matches[id]
                self._retell(match, (each for each in self._sessions(match) if only_for in (None, each.person)))
        self._sleeping.speaker_changed(speaker)

    def retell(self, match: Match | None) -> None:
        self._retell(match, self._sessions(match))

    def retell_all(self, now: Millis) -> None:
        for match in None, *self._referee.matches.values():
            if self._lines(match):
                self.retell(match)
        self._sleeping.outdate_all()

    def relation_changed(self, person: Person, other: Person, now: Millis) -> None:
        self.speaker_changed(other, now, only_for=person)

    def _retell(self, match: Match | None, sessions: Iterable[Session]) -> None:
        """Those who hear the same lines share one event."""
        lines = [line for line, _ in self._lines(match)]
        speakers, rooms = frozenset(line.user_id for line in lines), {line.room for line in lines}
        groups: dict[tuple[object, ...], list[Session]] = {}
        for session in sessions:
            hearer = session.person
            heard = speakers & hearer.blocked, *[_hears_room(hearer, room, match) for room in rooms]
            groups.setdefault(heard, []).append(session)
        for group in groups.values():
            history = self._history(group[0].person, match)
            self._context.outbox.deliveries.append(SendEach([each.connection for each in group], history))

    def _room(self, session: Session, match: Match | None) -> str:
        if match is None:
            return "lobby"
        seated = match.seat_of(session.person.id) is not None
        if not seated and (session.watching != match.id or match.access(session.person.id) is not Access.YES):
            raise Refused.because("forbidden", "not_watching")
        if match.sheet.started_at is None:
            raise Refused.because("forbidden", "not_started")
        return "players" if seated else "spectators"

    def _lines(self, match: Match | None) -> list[Said]:
        return self._said.get(match.id if match else None, [])

    def _sessions(self, match: Match | None) -> Iterable[Session]:
        if match is None:
            return self._lobby.sessions()
        return match.player_sessions() + self._broadcast.watchers(match)

    def _keep(self, said: Said, lines: list[Said], most: int) -> None:
        writes = self._context.outbox.writes
        lines.append(said)
        writes.append(said[0])
        for old in [each for each in lines if each[0].room == said[0].room][:-most]:
            lines.remove(old)
            writes.append(DropLine(old[0].seq))

    def _history(self, hearer: Person, match: Match | None) -> events.ChatHistory:
        lines = [] if self._context.settings.children else self._lines(match)
        muted = self._muted_at(match) if match else ()
        heard = [said for said in lines if not _is_among(said[1], muted) and _hears(hearer, said, match)]
        return events.ChatHistory(match.id if match else None, [_event(said) for said in heard])


def _is_among(speaker: Person, muted: Collection[int]) -> bool:
    return any(each.id in muted for each in speaker.with_maker)


def _hears(hearer: Person, said: Said, match: Match | None) -> bool:
    line, speaker = said
    return not (speaker.silenced or speaker.id in hearer.blocked) and _hears_room(hearer, line.room, match)


def _hears_room(hearer: Person, room: str, match: Match | None) -> bool:
    if hearer.pupil:
        return False
    if match is None:
        return not hearer.playing
    if match.seat_of(hearer.id) is not None:
        return room == "players" or match.sheet.status == "over"
    return room == "spectators" and match.access(hearer.id) is Access.YES


def _event(said: Said) -> events.Chat:
    line, speaker = said
    return events.Chat(line.seq, speaker.user, line.text, line.match_id, line.room, date(line.at))
