"""The sign-ins that this computer's user keeps between runs of `playhall play` and `playhall window`. Internal.

Each has a private file of its own, which is replaced whole. So two processes need no lock, and damage to one file costs
no other sign-in.
"""

import hashlib
import os
import tempfile
import unicodedata
from contextlib import suppress
from pathlib import Path
from typing import Annotated
from urllib.parse import urlsplit

from msgspec import Meta, MsgspecError, Struct, json
from platformdirs import user_state_path

from playhall.client.connection import socket_url
from playhall.textfile import decode_text

INVALID_TOKEN = "signed_out", "revoked", "password_reset", "card_replaced", "deleted", "unknown_token"
"""The reasons for a refusal after which a kept token is of no more use."""


class SignIn(Struct, frozen=True):
    """`hall` and `name` tell someone who opens the file whose it is."""

    hall: str
    name: str
    token: Annotated[str, Meta(min_length=1)]


class SignInFile:
    """The sign-in kept for one hall and one `--name`, or none. Raises `ValueError` if `url` is no hall's address."""

    def __init__(self, url: str, name: str | None = None, *, folder: Path | None = None) -> None:
        self._hall = _hall(url)
        label = " ".join(unicodedata.normalize("NFKC", name or "").casefold().split())
        digest = hashlib.sha256(f"{self._hall} {label}".encode(errors="replace")).hexdigest()
        self.path = (folder or user_state_path("playhall", appauthor=False) / "sign-ins") / f"{digest[:24]}.json"

    def read(self) -> SignIn | None:
        """None if there is none, or the file is damaged."""
        try:
            kept = json.decode(decode_text(self.path.read_bytes()).text, type=SignIn)
        except (OSError, ValueError, MsgspecError):
            return None
        return kept if kept.hall == self._hall else None

    def save(self, name: str, token: str) -> None:
        """Raises `OSError`, and then leaves the file as it was."""
        self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        descriptor, draft = tempfile.mkstemp(dir=self.path.parent, suffix=".new")
        try:
            with os.fdopen(descriptor, "wb") as file:
                file.write(json.encode(SignIn(self._hall, name, token)) + b"\n")
                file.flush()
                os.fsync(descriptor)
            Path(draft).replace(self.path)
        finally:
            Path(draft).unlink(missing_ok=True)

    def forget(self, token: str) -> None:
        """Drop a token that is dead, unless another process has saved a newer one."""
        if (kept := self.read()) and kept.token == token:
            with suppress(OSError):
                self.path.unlink()


def _hall(url: str) -> str:
    """One spelling for all the ways to write a hall's address."""
    parts = urlsplit(socket_url(url))
    secure = parts.scheme == "wss"
    host = {"localhost": "127.0.0.1"}.get(parts.hostname or "", parts.hostname or "")
    port = parts.port or (443 if secure else 80)
    return f"{'https' if secure else 'http'}://{f'[{host}]' if ':' in host else host}:{port}"
