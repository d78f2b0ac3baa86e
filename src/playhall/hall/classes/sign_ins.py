"""How long a pupil's sign-in lasts with no connection: through a lesson, and not into the next class's."""

from msgspec.structs import replace

from playhall.hall.classes.registry import Classes
from playhall.hall.classes.school_class import SchoolClass
from playhall.hall.core.clock import Millis, millis
from playhall.hall.core.context import Context
from playhall.hall.people.person import Person
from playhall.hall.storage.writes import Token

LONGEST_SLEEP_SECONDS = 12 * 3_600
"""In case a lesson is never ended."""


def token_is_live(context: Context, person: Person, token: Token) -> bool:
    """A bot's always is, and a pupil's follows their class's lessons."""
    if person.bot or token.left_at is None:
        return True
    if person.school_class is None:
        return context.token_is_live(token)
    row, policy = person.school_class.row, context.policy
    has_had_lesson = row.lesson_ended_at is not None and token.created_at < row.lesson_ended_at
    seconds = policy.shared_sign_in if has_had_lesson else policy.pupil_sign_in
    if row.in_lesson_since is not None and token.left_at + millis(seconds) > row.in_lesson_since:
        seconds = max(seconds, LONGEST_SLEEP_SECONDS)
    return context.is_recent(token.left_at, seconds)


class LessonDates:
    """Notes on each class when its lessons begin and end, which `token_is_live` goes by."""

    def __init__(self, context: Context, classes: Classes) -> None:
        self._context = context
        self._classes = classes

    def began(self, school_class: SchoolClass, now: Millis) -> None:
        school_class.row = replace(school_class.row, in_lesson_since=self._context.calendar())
        self._classes.write(school_class, school_class.row, now)

    def ended(self, school_class: SchoolClass, now: Millis) -> None:
        school_class.row = replace(school_class.row, in_lesson_since=None, lesson_ended_at=self._context.calendar())
        self._classes.write(school_class, school_class.row, now)
