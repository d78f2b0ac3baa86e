"""The exception behind every `error` reply."""

from typing import Any

from playhall.protocol.events import Error


class Refused(Exception):
    """A command that the hall turned down. It changed nothing."""

    def __init__(self, code: str, reason: str | None, message: str, params: dict[str, Any] | None = None) -> None:
        super().__init__(code, reason, message, params)
        self.code = code
        self.reason = reason
        self.message = message
        self.params = params or {}

    def __str__(self) -> str:
        return self.message

    def reply(self, id: int | None) -> Error:
        return Error(id, self.code, self.message, self.reason, self.params)
