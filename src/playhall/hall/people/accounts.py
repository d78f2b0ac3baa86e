"""What people do with their own account."""

from msgspec.structs import asdict, replace

from playhall.hall.classes.sign_ins import token_is_live
from playhall.hall.core.clock import Millis, millis
from playhall.hall.core.context import Context
from playhall.hall.core.handlers import handles
from playhall.hall.core.signal import Signal
from playhall.hall.people.names import ANONYMOUS
from playhall.hall.people.person import NOBODY, Person, Session
from playhall.hall.people.presence import Presence
from playhall.hall.people.registry import People
from playhall.hall.people.sign_in import new_hash, require_password
from playhall.hall.people.texts import checked_bio
from playhall.hall.storage.dates import date
from playhall.hall.storage.writes import Erase
from playhall.protocol import Refused, commands, replies
from playhall.protocol.events import PreferencesChanged
from playhall.protocol.values import Preferences

RENAMES_A_MINUTE = 3
_TOKEN_ID_LENGTH = 12


class Accounts:
    def __init__(self, context: Context, people: People, presence: Presence) -> None:
        self._context = context
        self._people = people
        self._presence = presence
        self.renamed: Signal[[Person, Millis]] = Signal()
        self.deleting: Signal[[Person, Millis]] = Signal()
        """Someone has asked to be deleted, and nothing has changed yet. A listener may read the store, and refuse."""
        self.deleted: Signal[[Person, Millis]] = Signal()

    @handles(commands.Register)
    def register(self, session: Session, command: commands.Register, now: Millis) -> None:
        if session.person.registered:
            raise Refused.because("forbidden", "already_registered")
        self._people.change(session.person, now, password=new_hash(self._context, command.password))

    @handles(commands.ChangePassword)
    def change_password(self, session: Session, command: commands.ChangePassword, now: Millis) -> None:
        person = require_password(self._context, session.person, command.old)
        self._people.change(person, now, password=new_hash(self._context, command.password))
        self._presence.revoke(person, person.tokens.keys() - {session.token}, "revoked", now)

    @handles(commands.SetName)
    def set_name(self, session: Session, command: commands.SetName, now: Millis) -> None:
        person = session.person
        person.require_voice()
        name = self._people.free_name(command.name, person)
        if name == person.account.name:
            return
        if self._context.settings.children and not person.moderates:
            raise Refused.because("forbidden", "moderators_rename")
        # Everyone who can see a line of theirs is sent the chat again.
        recent = tuple(at for at in person.renamed_at if now - at < millis(60))
        if len(recent) >= RENAMES_A_MINUTE:
            raise Refused.because("rate_limited", "too_many_renames")
        person.renamed_at = (*recent, now)
        self._people.rename(person, name, now)
        self.renamed(person, now)

    def set_bio(self, session: Session, command: commands.SetBio, now: Millis) -> None:
        policy = self._context.policy
        self._context.require_words_allowed()
        session.person.require_voice()
        self._people.change(session.person, now, bio=checked_bio(command.bio, policy.bio_lines, policy.bio_line_length))

    @handles(commands.Preferences)
    def set_preferences(self, session: Session, command: commands.Preferences, now: Millis) -> None:
        person = session.person
        given = {name: value for name in asdict(person.preferences) if (value := getattr(command, name)) is not None}
        if replace(person.preferences, **given) != person.preferences:
            self._people.change(person, now, **given)
            self._people.tell(person, PreferencesChanged(person.preferences))

    @handles(commands.Tokens)
    def tokens(self, session: Session, command: commands.Tokens, now: Millis) -> replies.Tokens:
        return replies.Tokens(self.list_tokens(session.person, session.token))

    def list_tokens(self, person: Person, current: str) -> list[replies.Token]:
        return [
            replies.Token(
                id=digest[:_TOKEN_ID_LENGTH],
                device=token.device,
                created_at=date(token.created_at),
                used_at=date(token.left_at or self._context.calendar()),
                current=digest == current,
                connected=any(session.token == digest for session in person.sessions),
            )
            for digest, token in person.tokens.items()
            if token_is_live(self._context, person, token)
        ]

    @handles(commands.Revoke)
    def revoke(self, session: Session, command: commands.Revoke, now: Millis) -> None:
        digests = [digest for digest in session.person.tokens if digest[:_TOKEN_ID_LENGTH] == command.token]
        if not digests:
            raise Refused.because("not_found", "unknown_token_id")
        self._presence.revoke(session.person, digests, "revoked", now)

    @handles(commands.SignOut)
    def sign_out(self, session: Session, command: commands.SignOut, now: Millis) -> None:
        self._presence.revoke(session.person, [session.token], "signed_out", now)

    @handles(commands.DeleteAccount)
    def delete(self, session: Session, command: commands.DeleteAccount, now: Millis) -> None:
        person = session.person
        if person.registered:
            require_password(self._context, person, command.password)
        self._people.require_other_owner(person)
        # Their bots go with them, and by then it is too late to read.
        self._people.fetch(person.bots)
        self.deleting(person, now)
        self.erase(person, now)

    def erase(self, person: Person, now: Millis) -> None:
        self._presence.revoke(person, person.tokens, "deleted", now)
        self._people.change(
            person,
            now,
            name=ANONYMOUS,
            name_key=None,
            former_key=None,
            password=None,
            role="member",
            teacher=False,
            bio="",
            **asdict(Preferences()),
        )
        self._people.write(person, Erase(person.id, person.pupil), now)
        person.friends = person.blocked = NOBODY
        self.renamed(person, now)
        self.deleted(person, now)
        # Last, because the matches that they forfeit are rated by these.
        person.ratings.clear()
