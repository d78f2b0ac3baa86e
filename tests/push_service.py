"""A browser's side of Web Push, and a push service on loopback. They follow the RFCs, and use no push library."""

import json
import os
from base64 import urlsafe_b64decode, urlsafe_b64encode
from dataclasses import dataclass
from http.client import HTTPConnection
from itertools import count

from aiohttp import web
from aiohttp.test_utils import RawTestServer
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

_serials = count(1)


def encoded(data):
    return urlsafe_b64encode(data).rstrip(b"=").decode()


def _decoded(text):
    return urlsafe_b64decode(text + "==")


def _point(data):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), data)


class Browser:
    def __init__(self, host="fcm.googleapis.com"):
        self._key = ec.generate_private_key(ec.SECP256R1())
        self._public = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self._auth = os.urandom(16)
        self.target = f"/send/{next(_serials)}?token=a%2Fb"
        self.endpoint = f"https://{host}{self.target}"
        self.subscription = {"endpoint": self.endpoint, "p256dh": encoded(self._public), "auth": encoded(self._auth)}

    def decrypt(self, body):
        salt, sender, record = body[:16], body[21:86], body[86:]
        shared = self._key.exchange(ec.ECDH(), _point(sender))
        secret = HKDF(SHA256(), 32, self._auth, b"WebPush: info\0" + self._public + sender).derive(shared)
        key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(secret)
        nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(secret)
        return json.loads(AESGCM(key).decrypt(nonce, record, None).rstrip(b"\0").removesuffix(b"\2"))


@dataclass
class Received:
    target: str
    headers: dict
    body: bytes

    def claims(self, hall_key):
        """Raises unless the hall with this public key signed them."""
        token, key = self.headers["Authorization"].removeprefix("vapid t=").split(",k=")
        signed, _, signature = token.rpartition(".")
        halves = (int.from_bytes(half) for half in (_decoded(signature)[:32], _decoded(signature)[32:]))
        assert key == hall_key
        _point(_decoded(key)).verify(encode_dss_signature(*halves), signed.encode(), ec.ECDSA(SHA256()))
        return json.loads(_decoded(signed.partition(".")[2]))


class PushService:
    """It gives the `answers` in turn, and then 201. None is to hang up."""

    def __init__(self):
        self.answers, self.received, self.hosts = [], [], []
        self._server = RawTestServer(self._answer, host="127.0.0.1")

    async def __aenter__(self):
        await self._server.start_server()
        return self

    async def __aexit__(self, *exception):
        await self._server.close()

    def connect(self, host):
        """What a test hands the sender, so that whatever host it wants, it reaches this."""
        self.hosts.append(host)
        return HTTPConnection("127.0.0.1", self._server.port, timeout=10)

    async def _answer(self, request):
        self.received.append(Received(request.raw_path, dict(request.headers), await request.read()))
        status = self.answers.pop(0) if self.answers else 201
        if status is None:
            request.transport.abort()
        return web.Response(status=status or 500, headers={"Location": "/elsewhere", "Retry-After": "0"})
