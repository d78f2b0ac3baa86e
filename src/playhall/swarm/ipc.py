"""An arena's three System V objects: finding, making and removing them."""

import errno
import hashlib
import os
from contextlib import suppress
from typing import Any

import sysv_ipc

from playhall.swarm import ArenaError

_PRIVATE = 0o600
# The library cannot take a message off the queue unless it has room for it, however long a faulty cell made it.
_OPTIONS = {sysv_ipc.MessageQueue: {"max_message_size": 65536}}
_NOUNS = {
    sysv_ipc.Semaphore: ("semaphore", "kernel.sem"),
    sysv_ipc.SharedMemory: ("shared memory", "kernel.shmmni, kernel.shmmax and kernel.shmall"),
    sysv_ipc.MessageQueue: ("message queue", "kernel.msgmni"),
}


def key_of(name: str) -> int:
    """The key of all three objects. Two users who choose the same name get different arenas."""
    digest = hashlib.sha256(f"playhall swarm {os.geteuid()} {name}".encode()).digest()
    return int.from_bytes(digest[:4]) >> 1 or 1


def find(kind: Any, key: int) -> Any:
    """The object of this kind, or None. One that another user owns or may use is refused."""
    try:
        found = kind(key, **_OPTIONS.get(kind, {}))
        if found.uid == found.cuid == os.geteuid() and not found.mode & 0o077:
            return found
    except sysv_ipc.ExistentialError:
        return None
    except sysv_ipc.PermissionsError:
        pass
    except OSError as error:
        if error.errno in (errno.EIDRM, errno.EINVAL):
            return None
        raise _refusal(kind, error) from None
    raise ArenaError(f"The {_NOUNS[kind][0]} with key {key:#010x} is not yours alone. Choose another --arena.")


def make(kind: Any, key: int, **options: Any) -> Any:
    """A new object of this kind, or None if somebody else was quicker."""
    try:
        return kind(key, sysv_ipc.IPC_CREX, _PRIVATE, **_OPTIONS.get(kind, {}), **options)
    except sysv_ipc.ExistentialError:
        return None
    except (OSError, MemoryError, ValueError, sysv_ipc.Error) as error:
        raise _refusal(kind, error) from None


def remove(key: int, *kinds: Any) -> bool:
    """Remove whichever of these objects exist, and say whether any did."""
    found = [each for kind in kinds if (each := find(kind, key)) is not None]
    for each in found:
        with suppress(sysv_ipc.ExistentialError):
            each.remove()
        if isinstance(each, sysv_ipc.SharedMemory):
            each.detach()
    return bool(found)


def _refusal(kind: Any, error: Exception) -> ArenaError:
    if isinstance(error, OSError) and error.errno in (errno.ENOSYS, errno.EPERM):
        return ArenaError("This system has no System V IPC, which Swarm's processes need.")
    noun, limits = _NOUNS[kind]
    return ArenaError(
        f"The system's IPC limits leave no room for the arena's {noun}. "
        f"See what is in use with `ipcs`, or raise the limit ({limits} on Linux)."
    )
