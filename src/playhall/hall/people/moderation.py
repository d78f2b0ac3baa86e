"""Running a hall: its owner, its settings, and what moderators do. All of it is logged."""

from collections.abc import Sequence
from hmac import compare_digest
from itertools import count
from typing import Any

from msgspec.structs import asdict, replace

from playhall.hall.core.clock import Millis, millis
from playhall.hall.core.context import Context
from playhall.hall.core.handlers import handles
from playhall.hall.core.outbox import EVERYONE, Publish
from playhall.hall.core.signal import Signal
from playhall.hall.matches.referee import Referee
from playhall.hall.people.first_settings import first_settings
from playhall.hall.people.person import Person, Session
from playhall.hall.people.presence import Presence
from playhall.hall.people.registry import People
from playhall.hall.people.sign_in import new_hash
from playhall.hall.people.texts import checked_line
from playhall.hall.slow.registry import SlowMatches
from playhall.hall.storage.dates import date
from playhall.hall.storage.read_requests import PAGE_SIZE, AbsentGuests, HasOwner, LastKey, ModerationPage
from playhall.hall.storage.writes import FOREVER, HallSettings, ModerationEntry
from playhall.locales import english
from playhall.protocol import Refused, User, commands, replies
from playhall.protocol.events import HallChanged, MeChanged, Notice

_LABEL_LENGTH = 60


def require_moderator(person: Person) -> None:
    if not person.moderates:
        raise Refused.because("forbidden", "moderators_only")


def _require_owner(person: Person) -> None:
    if person.account.role != "owner":
        raise Refused.because("forbidden", "owner_only")


def _require_outranks(actor: Person | None, *targets: Person) -> None:
    if actor and any(actor.rank <= target.rank for target in targets):
        raise Refused.because("forbidden", "outranked")


def _require_account(person: Person) -> None:
    if not person.registered or person.bot or person.pupil:
        raise Refused.because("forbidden", "account_needed", "role")


def _require_classes_stay_private(actor: Person | None, target: Person, action: str) -> None:
    """A pupil keeps their label. Whoever sets a pupil's or a teacher's password could read the class's names."""
    if target.pupil and action in ("rename", "free_name", "reset_password"):
        raise Refused.because("forbidden", "pupil_account")
    if actor and target.teacher and action == "reset_password":
        _require_owner(actor)


def _choices(settings: HallSettings) -> dict[str, Any]:
    kept_by_the_hall = "shared_until", "push_keys", "classes", "puzzles_searched", "needs_set_up"
    return {name: value for name, value in asdict(settings).items() if name not in kept_by_the_hall}


class Moderation:
    def __init__(
        self, context: Context, people: People, presence: Presence, referee: Referee, slow: SlowMatches
    ) -> None:
        self._slow = slow
        self._context = context
        self._people = people
        self._presence = presence
        self._referee = referee
        self._seqs = count(context.read(LastKey(ModerationEntry)) + 1)
        self.owner_key = None if context.read(HasOwner()) else context.unguessable(24)
        """Makes its user the owner. It is new at each start, for as long as the hall has none."""
        self.renamed: Signal[[Person, Millis]] = Signal()
        self.muting_changed: Signal[[Person, Millis]] = Signal()
        self.banned: Signal[[Person, Millis]] = Signal()
        self.dismissing: Signal[[Person, Millis]] = Signal()
        """A teacher is about to be banned or to stop being one. Nothing has changed, so a listener may read."""
        self.rights_changed: Signal[[Person, Millis]] = Signal()
        """Someone may have gained or lost the right to teach."""
        self.settings_changing: Signal[[]] = Signal()
        """The new settings are in the context, and are about to be stored and told."""
        self.children_changed: Signal[[Millis]] = Signal()
        self.role_changed: Signal[[Millis]] = Signal()

    @handles(commands.ClaimHall)
    def claim_hall(self, session: Session, command: commands.ClaimHall, now: Millis) -> None:
        if not self.owner_key or not compare_digest(command.key.encode(), self.owner_key.encode()):
            raise Refused.because("forbidden", "wrong_key")
        self._grant(session.person, "owner", now)
        self._log(session.person, "claim_hall")

    @handles(commands.Settings)
    def settings(self, session: Session, command: commands.Settings, now: Millis) -> replies.Settings:
        _require_owner(session.person)
        context = self._context
        absent_guests = context.read(AbsentGuests(context.tokens_ended_until(context.minute())))
        before = _choices(context.settings)
        given = {name: value for name in before if (value := getattr(command, name)) is not None}
        for name, value in given.items():
            if isinstance(value, str):
                given[name] = checked_line(value, _LABEL_LENGTH, name) or None
        if changes := {name: value for name, value in given.items() if value != before[name]}:
            shared_until = context.calendar() if context.settings.shared_devices else context.settings.shared_until
            context.settings = replace(context.settings, shared_until=shared_until, needs_set_up=False, **changes)
            self.settings_changing()
            context.outbox.writes.append(context.settings)
            context.outbox.deliveries.append(Publish((EVERYONE,), HallChanged(context.hall_info())))
            self._log(session.person, "settings", detail=", ".join(changes))
            if not context.settings.guests:
                guests = (each for each in self._people.sessions.values() if not each.person.registered)
                self._presence.expel(guests, "accounts_only", now)
            if "children" in changes:
                self.children_changed(now)
        needs_set_up = context.settings.needs_set_up
        return replies.Settings(**_choices(context.settings), absent_guests=absent_guests, needs_set_up=needs_set_up)

    @handles(commands.SetUp)
    def set_up(self, session: Session, command: commands.SetUp, now: Millis) -> replies.Settings:
        _require_owner(session.person)
        if not self._context.settings.needs_set_up:
            raise Refused.because("bad_request", "already_set_up")
        reply = self.settings(session, first_settings(self._context, command), now)
        self._store_needs_set_up(False)
        return replace(reply, needs_set_up=False)

    def _store_needs_set_up(self, needed: bool) -> None:
        context = self._context
        context.settings = replace(context.settings, needs_set_up=needed)
        context.outbox.writes.append(context.settings)

    @handles(commands.Moderate)
    def moderate(self, session: Session, command: commands.Moderate, now: Millis) -> None:
        require_moderator(session.person)
        if command.action in ("grant", "make_teacher", "end_teacher"):
            _require_owner(session.person)
        self.act(session.person, command, now)

    def act(self, actor: Person | None, command: commands.Moderate, now: Millis) -> None:
        """The actor is None for the host, who outranks everyone."""
        if command.action == "abort":
            self._abort(actor, command, now)
            return
        target = self._people.target_of(command)
        _require_outranks(actor, target)
        _require_classes_stay_private(actor, target, command.action)
        if command.action == "ban" or (command.action == "grant" and command.role != "owner"):
            self._people.require_other_owner(target)
        detail = ""
        match command.action:
            case "mute" | "unmute":
                self._mute(target, command.action == "mute", now)
            case "kick" | "ban" | "unban":
                self._bar(target, command.action, now)
            case "rename" | "free_name":
                detail = self._rename(target, command, now)
            case "reset_password":
                self._people.change(target, now, password=new_hash(self._context, command.password))
                self._presence.revoke(target, target.tokens, "password_reset", now)
            case "grant":
                detail = self._grant(target, command.role, now)
            case "make_teacher" | "end_teacher":
                self._set_teacher(target, command.action == "make_teacher", now)
        self._log(actor, command.action, target, detail=detail)

    @handles(commands.ModerationLog)
    def log(self, session: Session, command: commands.ModerationLog, now: Millis) -> replies.ModerationLog:
        require_moderator(session.person)
        page = self._context.read(ModerationPage(command.page))
        people = self._people.fetch(id for each in page for id in (each.by_id, each.user_id))
        users: dict[int | None, User] = {id: person.user for id, person in people.items()}
        entries = [
            replies.LogEntry(
                date(each.at), users.get(each.by_id), each.action, users.get(each.user_id), each.match_id, each.detail
            )
            for each in page[:PAGE_SIZE]
        ]
        return replies.ModerationLog(entries, len(page) > PAGE_SIZE)

    def overruled(self, actor: Person, organiser: Person, action: str) -> None:
        self._log(actor, "organise", organiser, detail=action)

    def removed_import(self, actor: Person, importer: int | None, match: str, names: Sequence[str]) -> None:
        self._note(actor.id, "remove_import", importer, match, " – ".join(names))

    def removed_study(self, actor: Person, author: Person, name: str) -> None:
        self._log(actor, "remove_study", author, detail=name)

    def _mute(self, target: Person, muted: bool, now: Millis) -> None:
        bots = self._people.bots_of(target)
        if not muted and target.maker and target.maker.muted:
            raise Refused.because("forbidden", "maker_first")
        self._people.change(target, now, muted=muted)
        self.muting_changed(target, now)
        for bot in bots:
            self._people.tell(bot, MeChanged(bot.me()))
            self.muting_changed(bot, now)

    def _bar(self, target: Person, action: str, now: Millis) -> None:
        context, maker, bots = self._context, target.maker, self._people.bots_of(target)
        if action == "unban" and maker and (maker.banned or context.kick_left(maker.account.barred_until)):
            raise Refused.because("forbidden", "maker_first")
        if action == "ban" and target.teacher:
            self.dismissing(target, now)
        kick = (
            FOREVER if target.account.barred_until == FOREVER else context.calendar() + millis(context.policy.kick_for)
        )
        self._people.change(target, now, barred_until={"kick": kick, "ban": FOREVER, "unban": 0}[action])
        self.rights_changed(target, now)
        for person in target, *bots:
            if action != "unban":
                self._presence.expel(person.sessions, "banned" if person.banned else "kicked", now)
            if action == "ban":
                self.banned(person, now)
            self.muting_changed(person, now)

    def _rename(self, target: Person, command: commands.Moderate, now: Millis) -> str:
        old = target.account
        # Someone who is away may not have heard of an earlier rename either.
        known_as = (None if target.sessions else old.former_key) or old.name_key
        if command.action == "rename":
            self._people.rename(target, self._people.free_name(command.new_name or "", target), now, known_as)
        else:
            self._people.number(target, now, known_as)
        name = target.account.name
        if target.account.password and name != old.name:
            self._people.tell(target, Notice("renamed", english("error.renamed", name=name)))
        self.renamed(target, now)
        return f"{old.name} → {name}"

    def _grant(self, target: Person, role: str | None, now: Millis) -> str:
        if role is None:
            raise Refused.because("bad_request", "malformed", "role")
        _require_account(target)
        if target.teacher and not (target.account.teacher or role == "owner"):
            self.dismissing(target, now)
        self._people.change(target, now, role=role)
        self.rights_changed(target, now)
        if role == "owner" and self.owner_key:
            self.owner_key = None
            self._store_needs_set_up(_choices(self._context.settings) == _choices(HallSettings()))
        self.role_changed(now)
        return role

    def _set_teacher(self, target: Person, teacher: bool, now: Millis) -> None:
        _require_account(target)
        if target.teacher and not (teacher or target.account.role == "owner"):
            self.dismissing(target, now)
        self._people.change(target, now, teacher=teacher)
        self.rights_changed(target, now)

    def _abort(self, actor: Person | None, command: commands.Moderate, now: Millis) -> None:
        target = None if command.match is not None else self._people.target_of(command)
        self._slow.wake(command.match or "", now)
        ids = target.matches if target else [command.match or ""]
        match = next(filter(None, map(self._referee.matches.get, ids)), None)
        if match is None or match.sheet.status == "over":
            raise Refused.because("not_found", "no_match", "abort")
        _require_outranks(actor, *match.people.values())
        self._referee.end(match, "aborted", now)
        self._log(actor, "abort", target, match.id)

    def _log(
        self,
        actor: Person | None,
        action: str,
        target: Person | None = None,
        match: str | None = None,
        detail: str = "",
    ) -> None:
        by, user = (person.id if person else None for person in (actor, target))
        self._note(by, action, user, match, detail)

    def _note(self, by: int | None, action: str, user: int | None, match: str | None, detail: str) -> None:
        self._context.outbox.writes.append(
            ModerationEntry(next(self._seqs), self._context.calendar(), by, action, user, match, detail)
        )
