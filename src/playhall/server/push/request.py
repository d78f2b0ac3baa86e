"""One request to a push service: encrypted by RFC 8291, signed by RFC 8292, and sent by RFC 8030. It blocks."""

import ssl
import time
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from functools import cache
from hashlib import sha256
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException, HTTPSConnection

from playhall.hall.core.outbox import SendPush
from playhall.hall.push.endpoints import push_service
from playhall.hall.push.keys import key_bytes
from playhall.hall.storage.writes import PushKeys, PushSubscription
from playhall.server.push.wording import payload

Connect = Callable[[str], HTTPConnection]
"""Takes a push service's host."""

TIMEOUT_SECONDS = 10
_KEPT_SECONDS = 24 * 3600
"""How long a service keeps a push for a device that is off."""
_SIGNATURE_SECONDS = 12 * 3600


@dataclass(frozen=True, slots=True)
class Answer:
    status: int
    retry_after: int = 0


def https_connection(host: str) -> HTTPConnection:
    """It checks the certificate, uses no proxy and follows no redirect."""
    return HTTPSConnection(host, 443, timeout=TIMEOUT_SECONDS, context=_tls())


@cache
def _tls() -> ssl.SSLContext:
    return ssl.create_default_context()


def post(connect: Connect, push: SendPush, subscription: PushSubscription) -> Answer:
    """An endpoint of no known service counts as gone, and a service that cannot be reached as unavailable."""
    if not (service := push_service(subscription.endpoint)):
        return Answer(HTTPStatus.GONE)
    host, target = service
    body = _encrypted(payload(push, subscription.language), subscription)
    headers = _signed(push.keys, host, subscription.hall_host) | {
        "Content-Encoding": "aes128gcm",
        "Content-Type": "application/octet-stream",
        "TTL": str(_KEPT_SECONDS),
        # A push that still waits is replaced by a later one on its topic. The service learns no match's id from it.
        "Topic": sha256(f"{subscription.auth} {push.alert.subject}".encode()).hexdigest()[:32],
    }
    try:
        with closing(connect(host)) as connection:
            connection.request("POST", target, body, headers)
            with connection.getresponse() as response:
                wait = response.getheader("Retry-After", "")
                return Answer(response.status, int(wait) if wait.isdecimal() else 0)
    except (OSError, HTTPException):
        return Answer(HTTPStatus.SERVICE_UNAVAILABLE)


# The libraries are imported where they are needed, so that a hall that sends no push does without them.
def _encrypted(message: bytes, subscription: PushSubscription) -> bytes:
    import http_ece
    from cryptography.hazmat.primitives.asymmetric import ec

    body: bytes = http_ece.encrypt(
        message,
        private_key=ec.generate_private_key(ec.SECP256R1()),
        dh=key_bytes(subscription.p256dh),
        auth_secret=key_bytes(subscription.auth),
    )
    return body


def _signed(keys: PushKeys, service_host: str, hall_host: str) -> dict[str, str]:
    from py_vapid import Vapid

    signer = Vapid(Vapid.from_raw(keys.private.encode()).private_key, conf={"no-strict": True})
    expiry = int(time.time()) + _SIGNATURE_SECONDS
    return dict(signer.sign({"aud": f"https://{service_host}", "sub": f"https://{hall_host}", "exp": expiry}))
