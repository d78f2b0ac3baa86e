"""How long a pupil's sign-in lasts with no connection: through a lesson, and not into the next class's."""

from playhall.hall.core.clock import millis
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
    if (lesson := context.lessons.get(row.id)) and token.left_at + millis(seconds) > lesson.began_at:
        seconds = max(seconds, LONGEST_SLEEP_SECONDS)
    return context.is_recent(token.left_at, seconds)
