"""An alert as the notification that `web/service-worker.js` shows."""

from msgspec import json

from playhall.hall.core.outbox import SendPush
from playhall.locales.catalogue import translate

_LONGEST_TEXT = 160
"""In characters, which JSON writes in at most 6 bytes. So a payload is under the 2,700 bytes that all services take."""


def payload(push: SendPush, language: str) -> bytes:
    alert = push.alert
    values = {
        "game": translate(language, "browser", f"game.{alert.game}", {}) or alert.game,
        "name": alert.user and alert.user.name,
        "count": alert.days,
        "tournament": alert.tournament_name,
        "round": alert.round,
    }

    def say(key: str) -> str:
        return translate(language, "browser", key, values) or ""

    details = (
        alert.tournament_name,
        alert.round and say("push.round"),
        say("push.against") if alert.user else values["game"],
        alert.days and say("push.days"),
        push.hall_name,
    )
    return json.encode(
        {
            "title": say(f"push.title.{alert.kind}")[:_LONGEST_TEXT],
            "body": " · ".join(str(detail) for detail in details if detail)[:_LONGEST_TEXT],
            "lang": language,
            "tag": alert.subject,
            "path": alert.path,
        }
    )
