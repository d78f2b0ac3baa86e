"""Subscriptions to Web Push. They live in the store alone, and the sender reads them when it has an alert."""

from msgspec.structs import replace

from playhall.hall.core.clock import Millis, millis
from playhall.hall.core.context import Context
from playhall.hall.core.handlers import handles
from playhall.hall.core.outbox import SendPush
from playhall.hall.news.alerts import Alert
from playhall.hall.people.person import Session
from playhall.hall.people.registry import People
from playhall.hall.push.endpoints import push_service
from playhall.hall.push.keys import are_browser_keys, new_keys
from playhall.hall.storage.writes import DropAllPushSubscriptions, DropPushSubscription, PushSubscription
from playhall.locales.catalogue import ENGLISH, languages
from playhall.protocol import Refused, commands

LOOKING_SECONDS = 120
"""How long a `looking` holds, since someone may walk away from a page that stays in front."""


class Push:
    def __init__(self, context: Context, people: People) -> None:
        self._context = context
        self._people = people
        self._looking_until: dict[int, Millis] = {}
        """By connection."""

    @handles(commands.PushSubscribe)
    def subscribe(self, session: Session, command: commands.PushSubscribe, now: Millis) -> None:
        if not self._context.settings.active_push_keys:
            raise Refused.because("forbidden", "push_off")
        if not push_service(command.endpoint):
            raise Refused.because("bad_request", "unknown_push_service")
        if not are_browser_keys(command.p256dh, command.auth):
            raise Refused.because("bad_request", "bad_push_keys")
        self._context.outbox.writes.append(
            PushSubscription(
                endpoint=command.endpoint,
                user_id=session.person.id,
                token=session.token,
                p256dh=command.p256dh,
                auth=command.auth,
                language=command.language if command.language in languages() else ENGLISH,
                hall_host=command.hall_host,
                renewed_at=self._context.calendar(),
            )
        )

    @handles(commands.PushUnsubscribe)
    def unsubscribe(self, session: Session, command: commands.PushUnsubscribe, now: Millis) -> None:
        if push_service(command.endpoint):
            self.drop(session.person.id, command.endpoint)

    @handles(commands.Looking)
    def looking(self, session: Session, command: commands.Looking, now: Millis) -> None:
        if command.looking:
            self._looking_until[session.connection] = now + millis(LOOKING_SECONDS)
        else:
            self.left(session, now)

    def drop(self, user_id: int, endpoint: str) -> None:
        self._context.outbox.writes.append(DropPushSubscription(user_id, endpoint))

    def left(self, session: Session, now: Millis) -> None:
        self._looking_until.pop(session.connection, None)

    def alerted(self, user_id: int, alert: Alert, now: Millis) -> None:
        settings = self._context.settings
        if (keys := settings.active_push_keys) and not self._is_looking(user_id, now):
            self._context.outbox.deliveries.append(SendPush(user_id, alert, settings.name, keys))

    def settings_changing(self) -> None:
        """The keys are made when first wanted. Subscriptions last only while the hall offers push."""
        context = self._context
        if context.settings.push and not context.settings.push_keys:
            context.settings = replace(context.settings, push_keys=new_keys(context.rng))
        if context.settings.push_keys and not context.settings.active_push_keys:
            context.outbox.writes.append(DropAllPushSubscriptions())

    def _is_looking(self, user_id: int, now: Millis) -> bool:
        person = self._people.online.get(user_id)
        sessions = person.sessions if person else ()
        return any(self._looking_until.get(session.connection, now) > now for session in sessions)
