"""What teachers do with a class's pupils: add them, give them cards, rename, move and erase them."""

from collections.abc import Iterable

from msgspec.structs import replace

from playhall.hall.classes.cards import card_digest, new_code
from playhall.hall.classes.names import checked_label
from playhall.hall.classes.registry import Classes
from playhall.hall.classes.school_class import SchoolClass, pupil_user
from playhall.hall.core.clock import Millis
from playhall.hall.core.context import Context
from playhall.hall.core.handlers import handles
from playhall.hall.people.accounts import Accounts
from playhall.hall.people.person import Person, Session
from playhall.hall.people.presence import Presence
from playhall.hall.people.registry import People
from playhall.hall.storage.classes import PupilRow
from playhall.protocol import Refused
from playhall.protocol.classes import AddPupils, Card, Cards, ChangePupil, ErasePupils, MovePupils, NewCards


class Pupils:
    def __init__(
        self, context: Context, people: People, presence: Presence, accounts: Accounts, classes: Classes
    ) -> None:
        self._context = context
        self._people = people
        self._presence = presence
        self._accounts = accounts
        self._classes = classes

    @handles(AddPupils)
    def add(self, session: Session, command: AddPupils, now: Millis) -> Cards:
        school_class = self._classes.taught(command.class_, session.person)
        self._require_room(school_class, len(command.names))
        cards = []
        for name in [checked_label(each) for each in command.names]:
            person = self._people.new_pupil(school_class, now)
            row = PupilRow(person.id, school_class.id, name, "", self._context.calendar())
            cards.append(self._give_card(school_class, row, now))
        self._classes.announce(school_class, now)
        return Cards(cards)

    @handles(NewCards)
    def new_cards(self, session: Session, command: NewCards, now: Millis) -> Cards:
        school_class = self._classes.taught(command.class_, session.person)
        cards = []
        for person in self.chosen(school_class, command.users):
            cards.append(self._give_card(school_class, school_class.pupils[person.id], now))
            self._presence.revoke(person, person.tokens, "card_replaced", now)
        return Cards(cards)

    @handles(ChangePupil)
    def change(self, session: Session, command: ChangePupil, now: Millis) -> None:
        school_class = self._classes.taught(command.class_, session.person)
        [row] = school_class.chosen([command.user])
        self._save(school_class, replace(row, name=checked_label(command.name)), now)
        self._classes.announce(school_class, now)

    @handles(MovePupils)
    def move(self, session: Session, command: MovePupils, now: Millis) -> None:
        """They keep their cards, their sign-ins and their matches."""
        old, new = (self._classes.taught(id, session.person) for id in (command.class_, command.to))
        moving = self.chosen(old, command.users)
        if old is new:
            return
        self._require_room(new, len(moving))
        for person in moving:
            self._save(
                new, replace(old.pupils.pop(person.id), class_id=new.id, joined_at=self._context.calendar()), now
            )
            person.school_class = new
            self._people.change(person, now, pupil_of=new.id)
        for person in moving:
            for each in person.sessions:
                self._classes.follow(new, each, now)
            self._classes.pupil_left(old, person, now)
        self._classes.announce(old, now)
        self._classes.announce(new, now)

    @handles(ErasePupils)
    def erase_chosen(self, session: Session, command: ErasePupils, now: Millis) -> None:
        school_class = self._classes.taught(command.class_, session.person)
        self.erase(school_class, self.chosen(school_class, command.users), now)
        self._classes.announce(school_class, now)

    def chosen(self, school_class: SchoolClass, user_ids: list[int] | None) -> list[Person]:
        """These pupils of the class, or else all. It may read the store."""
        ids = [row.user_id for row in school_class.chosen(user_ids)]
        people = self._people.fetch(ids)
        return [people[id] for id in ids]

    def erase(self, school_class: SchoolClass, pupils: Iterable[Person], now: Millis) -> None:
        """Their accounts stay marked as pupils', so that their matches do not become public."""
        for person in pupils:
            self._accounts.erase(person, now)
            del school_class.pupils[person.id]
            person.school_class = None
            self._classes.pupil_left(school_class, person, now)

    def _require_room(self, school_class: SchoolClass, more: int) -> None:
        if len(school_class.pupils) + more > (limit := self._context.policy.pupils_per_class):
            raise Refused.because("forbidden", "too_many_pupils", limit=limit)

    def _give_card(self, school_class: SchoolClass, row: PupilRow, now: Millis) -> Card:
        code = new_code(self._context)
        self._save(school_class, replace(row, card=card_digest(code)), now)
        return Card(pupil_user(row.user_id), code, row.name)

    def _save(self, school_class: SchoolClass, row: PupilRow, now: Millis) -> None:
        school_class.pupils[row.user_id] = row
        self._classes.write(school_class, row, now)
