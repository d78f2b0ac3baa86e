"""Choosing pairs, and taking them to their boards."""

from collections import defaultdict

from msgspec.structs import replace

from playhall.hall.classes.kept_apart import kept_apart
from playhall.hall.classes.registry import Classes
from playhall.hall.classes.school_class import SchoolClass
from playhall.hall.core.clock import Millis
from playhall.hall.core.context import Context, named_game
from playhall.hall.core.handlers import handles
from playhall.hall.core.signal import Signal
from playhall.hall.lessons.boards import ClassBoards
from playhall.hall.lessons.history import MATCHES_REMEMBERED, History
from playhall.hall.lessons.lessons import Lessons
from playhall.hall.lessons.matching import NOBODY, pair_neighbours
from playhall.hall.matches.setups import Seating, bad_setup, checked_setup
from playhall.hall.matches.tables import Tables
from playhall.hall.people.person import Person, Session
from playhall.hall.people.registry import People
from playhall.hall.storage.lessons import DropKeptApart, KeptApart
from playhall.hall.storage.read_requests import LatestClassMatches
from playhall.locales import english
from playhall.protocol import Refused
from playhall.protocol.commands import PairClass
from playhall.protocol.lessons import KeepApart, Pair, Paired, ProposedPairs, ProposePairs
from playhall.protocol.values import HIGHEST_LEVEL

MOST_KEPT_APART = 200
"""Pairs, in one class."""
_EASIEST_COMPUTER = -1


class Pairing:
    def __init__(
        self, context: Context, people: People, classes: Classes, tables: Tables, boards: ClassBoards, lessons: Lessons
    ) -> None:
        self._context = context
        self._people = people
        self._classes = classes
        self._tables = tables
        self._boards = boards
        self._lessons = lessons
        self.apart_changed: Signal[[SchoolClass, list[Pair]]] = Signal()

    @handles(ProposePairs)
    def propose(self, session: Session, command: ProposePairs, now: Millis) -> ProposedPairs:
        school_class = self._classes.taught(command.class_, session.person)
        named_game(self._context.games, command.game)
        return self._proposal(school_class, session.person, command)

    @handles(PairClass)
    def pair(self, session: Session, command: PairClass, now: Millis) -> Paired:
        school_class = self._classes.taught(command.class_, session.person)
        setup = checked_setup(self._context, command, session.person)
        if setup.seats != 2 or setup.days or command.bot or command.bots or command.seat is not None:
            raise bad_setup(english("error.bad_setup.lesson"))
        if command.pairs is None:
            chosen = self._proposal(school_class, session.person, command)
        else:
            chosen = ProposedPairs(command.pairs, [])
        seatings = self._checked_seatings(school_class, chosen.pairs, setup.game)
        self._lessons.attend(school_class, now)
        unrated = replace(setup, rated=False)
        matches = [
            self._tables.summon(unrated if min(pair) < 0 else setup, seating, now).id
            for pair, seating in zip(chosen.pairs, seatings, strict=True)
        ]
        return Paired(matches, chosen.unpaired)

    @handles(KeepApart)
    def keep_apart(self, session: Session, command: KeepApart, now: Millis) -> None:
        school_class = self._classes.taught(command.class_, session.person)
        first, second = sorted(command.users)
        if len(school_class.chosen([first, second])) < 2:
            raise Refused.because("bad_request", "bad_pairs")
        others = set(kept_apart(self._context, school_class)) - {(first, second)}
        if command.apart and len(others) >= MOST_KEPT_APART:
            raise Refused.because("forbidden", "too_many_apart", limit=MOST_KEPT_APART)
        row = KeptApart(school_class.id, first, second)
        self._context.outbox.writes.append(row if command.apart else DropKeptApart(row))
        self.apart_changed(school_class, sorted(others | {(first, second)} if command.apart else others))

    def _proposal(self, school_class: SchoolClass, teacher: Person, command: ProposePairs | PairClass) -> ProposedPairs:
        context, boards = self._context, self._boards
        history = History(context.read(LatestClassMatches(school_class.id, MATCHES_REMEMBERED)), command.game)
        apart = kept_apart(context, school_class)
        free = [pupil for pupil in boards.pupils(school_class) if pupil.sessions and boards.is_free(pupil)]
        partners = [teacher.id] if command.odd == "teacher" and boards.is_free(teacher) else []
        if len(free) == 1 and not partners and (own := boards.match_of(free[0])) and own.sheet.opened.lesson:
            # The odd pupil of the last pairing would only lose their match against the computer for another.
            return ProposedPairs([], [])
        if command.game in context.computer_games:
            partners += [_EASIEST_COMPUTER] * len(free)
        sharing = _sharing_a_device(free, apart)
        alone = sorted({pupil.id for pupil in free}.difference(*sharing))
        line = context.rng.sample(alone, len(alone))
        if command.by == "strength":
            line.sort(key=lambda id: -history.strength[id])
        last = {id: other if other in school_class.pupils else NOBODY for id, other in history.last_partner.items()}
        pairs, left_over = pair_neighbours(line, last, apart, context.rng)
        pairs = [_in_seats(context.rng.sample(pair, 2), history) for pair in sharing + pairs]
        for id, partner in zip(left_over, partners, strict=False):
            pairs.append((id, partner) if history.first_moves[id] <= 0 else (partner, id))
        return ProposedPairs(pairs, left_over[len(partners) :])

    def _checked_seatings(self, school_class: SchoolClass, pairs: list[Pair], game: str) -> list[Seating]:
        if not pairs:
            raise Refused.because("forbidden", "nobody_to_pair")
        ids = [id for pair in pairs for id in pair if id >= 0]
        school_class.chosen([id for id in ids if not school_class.is_taught_by(id)])
        pupil_in_each = all(first in school_class.pupils or second in school_class.pupils for first, second in pairs)
        lowest = min(map(min, pairs))
        if len(set(ids)) < len(ids) or not pupil_in_each or lowest < -HIGHEST_LEVEL:
            raise Refused.because("bad_request", "bad_pairs")
        if lowest < 0:
            self._context.require_computer(game, -lowest)
        apart, people = set(kept_apart(self._context, school_class)), self._people.fetch(ids)
        for pair in pairs:
            if (min(pair), max(pair)) in apart:
                raise Refused.because("forbidden", "kept_apart", users=list(pair))
        for person in people.values():
            if not self._boards.is_free(person):
                raise Refused.because("busy", "still_playing", user=person.id)
        return [[-id if id < 0 else people[id] for id in pair] for pair in pairs]


def _sharing_a_device(pupils: list[Person], apart: list[Pair]) -> list[Pair]:
    """They play each other, as a screen shows one board."""
    by_device: defaultdict[str, list[int]] = defaultdict(list)
    for pupil in pupils:
        if device := pupil.sessions[-1].device_id:
            by_device[device].append(pupil.id)
    pairs = ((min(ids), max(ids)) for ids in by_device.values() if len(ids) == 2)
    return [pair for pair in pairs if pair not in apart]


def _in_seats(pair: list[int], history: History) -> Pair:
    first, second = sorted(pair, key=lambda id: history.first_moves[id])
    return first, second
