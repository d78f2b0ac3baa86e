"""A person in memory, and their connections."""

from __future__ import annotations

import hashlib
from dataclasses import dataclass
from typing import get_args

from playhall.hall.classes.school_class import SchoolClass
from playhall.hall.core.clock import Millis
from playhall.hall.storage.read_requests import StoredUser
from playhall.hall.storage.writes import FOREVER, Account, Rating
from playhall.locales import english
from playhall.protocol import Refused, User
from playhall.protocol.values import Me, Playable, Preferences, Role

NOBODY: frozenset[int] = frozenset()
"""Shared by all who have no friends or no blocks, as most of a crowd has neither."""


def token_digest(token: str) -> str:
    return hashlib.sha256(token.encode("utf-8", "replace")).hexdigest()


def _related(stored: StoredUser, kind: str) -> frozenset[int]:
    return frozenset(other for other, each in stored.relations.items() if each == kind) or NOBODY


class Person:
    school_class: SchoolClass | None = None
    """A pupil's, until they are erased. It is set for nobody else, and so costs them no memory."""

    def __init__(self, stored: StoredUser, matches_per_bot: int = 1, maker: Person | None = None) -> None:
        self.account: Account = stored.account
        self.id = stored.account.id
        self.tokens = {token.digest: token for token in stored.tokens}
        self.friends = _related(stored, "friend")
        self.blocked = _related(stored, "blocked")
        self.ratings = {rating.game: rating for rating in stored.ratings}
        self.bots = tuple(stored.bots)
        self.maker = maker
        """Whoever made this bot. A mute, a kick or a ban of theirs holds for it too."""
        self.capacity = matches_per_bot if self.bot else 1
        """How many unfinished matches they may have."""
        self.sessions: list[Session] = []
        self.matches: list[str] = []
        """Their unfinished matches, waiting or in play."""
        self.playing = False
        """Whether so many of those are in play that they can begin no other."""
        self.rematches: list[str] = []
        """The finished matches in which a rematch with them may be on offer."""
        self.renamed_at: tuple[Millis, ...] = ()
        self.moved_from: int | None = None
        """The connection that sent their latest move."""
        self.round_trip_ms: Millis | None = None
        """That connection's while it lasts, and otherwise the latest that was measured."""

    @property
    def user(self) -> User:
        return User(self.id, self.account.name, bot=self.bot, pupil=self.pupil)

    @property
    def registered(self) -> bool:
        return self.account.password is not None or self.bot or self.pupil

    @property
    def pupil(self) -> bool:
        return self.account.pupil_of is not None

    @property
    def may_teach(self) -> bool:
        return self.teacher and not self.banned

    @property
    def teacher(self) -> bool:
        """Whether they may have classes."""
        return self.account.teacher or self.account.role == "owner"

    @property
    def bot(self) -> bool:
        return self.account.maker is not None

    @property
    def owner_id(self) -> int:
        """A bot's maker, which may be the host. Anyone else is their own."""
        return self.id if self.account.maker is None else self.account.maker

    @property
    def free(self) -> bool:
        """Whether they may sit down at another table."""
        return len(self.matches) < self.capacity

    @property
    def deleted(self) -> bool:
        return self.account.name_key is None

    @property
    def banned(self) -> bool:
        return any(each.account.barred_until == FOREVER for each in self.with_maker)

    @property
    def muted(self) -> bool:
        return any(each.account.muted for each in self.with_maker)

    @property
    def with_maker(self) -> tuple[Person, ...]:
        return (self, self.maker) if self.maker else (self,)

    @property
    def silenced(self) -> bool:
        """Whether what they have written is hidden."""
        return self.muted or self.banned or self.deleted

    @property
    def rank(self) -> int:
        return get_args(Role).index(self.account.role)

    @property
    def moderates(self) -> bool:
        return self.rank > 0

    @property
    def plays(self) -> list[Playable] | None:
        """What their connections can play between them. None if that is anything."""
        if not self.sessions or any(session.plays is None for session in self.sessions):
            return None
        return list({each.game: each for session in self.sessions for each in session.plays or ()}.values())

    @property
    def preferences(self) -> Preferences:
        return Preferences(self.account.confirm_moves, self.account.play_forced_moves)

    def me(self) -> Me:
        account = self.account
        return Me(
            self.user,
            self.registered,
            account.role,
            self.muted,
            account.spectators,
            sorted(self.blocked),
            self.teacher,
            account.pupil_of,
        )

    def either_blocks(self, other: Person) -> bool:
        """Whether either has blocked the other."""
        return other.id in self.blocked or self.id in other.blocked

    def rating(self, game: str) -> Rating:
        return self.ratings.get(game) or Rating(self.id, game)

    def require_free(self) -> None:
        if not self.free:
            message = english("error.in_match.bot", limit=self.capacity) if self.bot else english("error.in_match")
            raise Refused("busy", "in_match", message, {"match": self.matches[0]})

    def require_ratable(self) -> None:
        if not self.registered:
            raise Refused.because("forbidden", "rated_needs_account")

    def require_voice(self) -> None:
        if self.muted:
            raise Refused.because("forbidden", "muted")


@dataclass(slots=True, eq=False)
class Session:
    """A connection that has said hello, and the digest of the token that it used."""

    connection: int
    person: Person
    token: str
    watching: str | None = None
    plays: list[Playable] | None = None
    visiting: bool = False
    keeps_bio: bool = False
    own_boards: bool = False
    slow: bool = False
    follows_news: bool = False
    device_id: str | None = None
    """The same for two pupils who share a device. It is kept for nobody else."""
    round_trip_ms: Millis | None = None

    def measured(self, round_trip_ms: Millis) -> None:
        self.round_trip_ms, person = round_trip_ms, self.person
        if all(other.connection != person.moved_from for other in person.sessions if other is not self):
            person.round_trip_ms = round_trip_ms

    def take_over_play(self) -> None:
        """The person's lag is this connection's from now on."""
        self.person.moved_from = self.connection
        if self.round_trip_ms is not None:
            self.person.round_trip_ms = self.round_trip_ms
