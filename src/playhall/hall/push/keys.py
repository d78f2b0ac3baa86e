"""The hall's keys and a browser's, in base64url. `cryptography` is imported only once a hall has turned push on."""

from base64 import b64decode, urlsafe_b64encode
from random import Random

from playhall.hall.storage.writes import PushKeys

_POINT_BYTES = 65
_AUTH_BYTES = 16


def key_bytes(text: str) -> bytes:
    """Raises `ValueError` for anything but base64url, padded or not."""
    return b64decode(text + "=" * (-len(text) % 4), altchars="-_", validate=True)


def _key_text(data: bytes) -> str:
    return urlsafe_b64encode(data).rstrip(b"=").decode()


def new_keys(rng: Random) -> PushKeys:
    from cryptography.hazmat.primitives.asymmetric import ec
    from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

    secret = rng.randrange(1, ec.SECP256R1.group_order)
    point = ec.derive_private_key(secret, ec.SECP256R1()).public_key()
    public = point.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return PushKeys(_key_text(secret.to_bytes(32)), _key_text(public))


def are_browser_keys(p256dh: str, auth: str) -> bool:
    """Whether a message can be encrypted with them."""
    from cryptography.hazmat.primitives.asymmetric import ec

    try:
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point := key_bytes(p256dh))
        return len(point) == _POINT_BYTES and len(key_bytes(auth)) == _AUTH_BYTES
    except ValueError:
        return False
