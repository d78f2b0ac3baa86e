"""Looking people up, and keeping friends and blocks."""

from msgspec import UNSET
from msgspec.structs import asdict

from playhall.hall.core.clock import Millis
from playhall.hall.core.context import Context
from playhall.hall.core.handlers import handles
from playhall.hall.core.signal import Signal
from playhall.hall.deadlines.holidays import Holidays
from playhall.hall.matches.access import Access
from playhall.hall.matches.referee import Referee
from playhall.hall.people.moderation import require_moderator
from playhall.hall.people.person import Person, Session
from playhall.hall.people.registry import People
from playhall.hall.ratings.current import shown_at
from playhall.hall.storage.name_key import name_key
from playhall.hall.storage.read_requests import PAGE_SIZE, Tally, UserSearch
from playhall.hall.storage.writes import Relation
from playhall.protocol import Refused, commands, replies
from playhall.protocol.events import MeChanged


class Profiles:
    def __init__(self, context: Context, people: People, referee: Referee, holidays: Holidays) -> None:
        self._context = context
        self._people = people
        self._referee = referee
        self._holidays = holidays
        self.relation_changed: Signal[[Person, Person, Millis]] = Signal()

    def profile(self, session: Session, command: commands.Profile, now: Millis) -> replies.Profile:
        viewer = session.person
        person = viewer if command.user is None and command.name is None else self._people.target_of(command)
        silenced = person.silenced and person is not viewer and not viewer.moderates
        hidden = self._context.settings.children or viewer.pupil or silenced
        played, won = self._context.read(Tally(person.id))
        self._people.fetch([person.account.maker])
        return replies.Profile(
            **asdict(self._describe(person, viewer)),
            bio="" if hidden else person.account.bio,
            played=played,
            won=won,
            ratings={game: shown_at(rating, self._context.calendar()) for game, rating in person.ratings.items()},
            maker=maker.user if (maker := self._people.get(person.account.maker)) else None,
            friend=person.id in viewer.friends,
            blocked=person.id in viewer.blocked,
            teacher=True if person.teacher and viewer.moderates else UNSET,
            holiday_until=self._holidays.status(person.id).until if session.slow else UNSET,
        )

    @handles(commands.Friends)
    def friends(self, session: Session, command: commands.Friends, now: Millis) -> replies.Friends:
        return self.relations_of(session.person)

    def relations_of(self, viewer: Person) -> replies.Friends:
        def listed(ids: frozenset[int]) -> list[replies.Person]:
            met = (id for id in ids if self._context.membership.may_meet(viewer.id, id))
            people = sorted(filter(None, map(self._people.get, met)), key=lambda each: each.account.name_key or "")
            return [self._describe(person, viewer) for person in people]

        self._people.fetch(viewer.friends | viewer.blocked)
        return replies.Friends(listed(viewer.friends), listed(viewer.blocked))

    @handles(commands.People)
    def search(self, session: Session, command: commands.People, now: Millis) -> replies.People:
        require_moderator(session.person)
        page = self._people.load(self._context.read(UserSearch(name_key(command.search), command.page)))
        people = [each for each in [*page.values()][:PAGE_SIZE] if not each.deleted]
        return replies.People([self._describe(each, session.person) for each in people], len(page) > PAGE_SIZE)

    @handles(commands.Friend, commands.Unfriend, commands.Block, commands.Unblock)
    def relate(self, session: Session, command: commands.PersonCommand, now: Millis) -> None:
        """`friend`, `unfriend`, `block` and `unblock`. Someone is on at most one of a person's two lists."""
        person, other = session.person, self._people.target_of(command)
        if other is person:
            raise Refused.because("bad_request", "yourself")
        blocking = isinstance(command, commands.Block | commands.Unblock)
        adding = isinstance(command, commands.Block | commands.Friend)
        kind, chosen = ("blocked", person.blocked) if blocking else ("friend", person.friends)
        if adding == (other.id in chosen):
            return
        if adding and len(chosen) >= (limit := self._context.policy.list_length):
            raise Refused.because("bad_request", "list_full", limit=limit)
        was_blocked = other.id in person.blocked
        person.friends -= {other.id}
        person.blocked -= {other.id}
        if adding and blocking:
            person.blocked |= {other.id}
        elif adding:
            person.friends |= {other.id}
        self._people.write(person, Relation(person.id, other.id, kind if adding else None), now)
        if was_blocked != (other.id in person.blocked):
            self._people.tell(person, MeChanged(person.me()))
        self.relation_changed(person, other, now)

    def unblock_teachers(self, pupil: Person, now: Millis) -> None:
        """They may have blocked someone who has since become their teacher."""
        for teacher in [id for id in pupil.blocked if self._context.membership.teaches(id, pupil.id)]:
            pupil.blocked -= {teacher}
            self._people.write(pupil, Relation(pupil.id, teacher, None), now)
            self._people.tell(pupil, MeChanged(pupil.me()))

    def _describe(self, person: Person, viewer: Person) -> replies.Person:
        matches = (self._referee.matches[id] for id in person.matches)
        shown = (
            each.id for each in matches if each.sheet.status == "playing" and each.access(viewer.id) is not Access.NO
        )
        kicked = any(self._context.kick_left(each.account.barred_until) for each in person.with_maker)
        return replies.Person(
            user=person.user,
            account=person.registered,
            role=person.account.role,
            online=bool(person.sessions),
            playing=person.playing,
            plays=person.plays,
            match=next(shown, None),
            muted=person.muted if viewer.moderates else None,
            kicked=kicked if viewer.moderates else None,
            banned=person.banned if viewer.moderates else None,
        )
