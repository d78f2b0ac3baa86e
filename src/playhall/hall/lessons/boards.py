"""Which matches are a class's, and who is free for one."""

from playhall.hall.classes.school_class import SchoolClass
from playhall.hall.matches.match import Match
from playhall.hall.matches.referee import Referee
from playhall.hall.people.person import Person
from playhall.hall.people.registry import People


def classes_at(match: Match) -> list[SchoolClass]:
    """Those of the pupils who play it. A slow match is nobody's lesson."""
    classes = (person.school_class for person in match.people.values() if not match.slow)
    return list(dict.fromkeys(filter(None, classes)))


def has_outsider(match: Match, school_class: SchoolClass) -> bool:
    return any(
        each.school_class is not school_class and each.id not in school_class.teachers for each in match.people.values()
    )


class ClassBoards:
    def __init__(self, people: People, referee: Referee) -> None:
        self._people = people
        self._referee = referee

    def pupils(self, school_class: SchoolClass) -> list[Person]:
        """Those in memory, as all are who are here or have a match."""
        return list(filter(None, map(self._people.get, sorted(school_class.pupils))))

    def in_play(self, school_class: SchoolClass) -> list[Match]:
        """Every live match that a pupil plays, whoever began it."""
        matches = (match for pupil in self.pupils(school_class) for match in self._referee.unfinished(pupil))
        return [match for match in dict.fromkeys(matches) if match.sheet.status == "playing"]

    def match_of(self, person: Person) -> Match | None:
        return next((each for each in map(self._referee.get, person.matches) if each.sheet.status == "playing"), None)

    def is_free(self, person: Person, besides: Match | None = None) -> bool:
        """Someone who is at a waiting table or plays the computer can be taken from it."""
        return all(each is besides or each.can_be_interrupted for each in map(self._referee.get, person.matches))
