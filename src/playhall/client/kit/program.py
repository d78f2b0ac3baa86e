"""A bot in a process of its own, which can be stopped whatever it is doing."""

import asyncio
import json
import os
import signal
import sys
from asyncio.subprocess import PIPE, Process
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

import msgspec

from playhall.client.kit.runner import Failure, Greeting
from playhall.client.kit.turn import Fault, Turn
from playhall.textfile import decode_text

TOKEN_VARIABLE = "PLAYHALL_TOKEN"
LOADING_SECONDS = 60
_LONGEST_LINE = 64 * 1024
_KEPT_LINES = 20
_KEPT_CHARACTERS = 300
_PARTING_SECONDS = 5


@dataclass(frozen=True, slots=True)
class Command:
    words: tuple[str, ...]
    greets: bool = False
    """Whether it says when it has loaded, as a `Runner` and an engine do."""
    folder: str | None = None
    """Where it runs, if not here."""

    @classmethod
    def runner(cls, module: str, argument: str) -> "Command":
        # -P keeps the current folder, and any stray module in it, off the path.
        return cls((sys.executable, "-P", "-c", f"from {module} import main; main()", argument), greets=True)


class Program:
    """It is started when first needed, and again if it ends after a move, as one that reads a single line does."""

    def __init__(self, command: Command, echo: Callable[[str], object] | None = None) -> None:
        """`echo` hears each line of its standard error."""
        self.command = command
        self.games: list[str] | None = None
        self.stderr: deque[str] = deque(maxlen=_KEPT_LINES)
        self._echo = echo
        self._process: Process | None = None
        self._answered = False

    @property
    def running(self) -> bool:
        return self._process is not None

    async def start(self) -> None:
        """Raises `Fault`."""
        if self._process:
            return
        environment = {name: value for name, value in os.environ.items() if name != TOKEN_VARIABLE}
        try:
            self._process = await asyncio.create_subprocess_exec(
                *self.command.words,
                stdin=PIPE,
                stdout=PIPE,
                stderr=PIPE,
                cwd=self.command.folder,
                limit=_LONGEST_LINE,
                env=environment | {"PYTHONUNBUFFERED": "1", "PYTHONHASHSEED": "0"},
                start_new_session=True,
            )
        except OSError as error:
            raise Fault("crash", f"cannot be run: {error.strerror}") from None
        self._answered = False
        self._drain = asyncio.create_task(self._read_stderr(self._process))
        if self.command.greets:
            await self._hear_greeting()

    async def ask(self, turn: Turn) -> str:
        """The bot's move. After a `Fault` or a cancellation, `close` it before asking again."""
        await self.start()
        assert self._process
        assert self._process.stdin
        if not self._process.stdin.is_closing():
            # In ASCII, which a program reads aright whatever its code page.
            self._process.stdin.write(json.dumps(msgspec.to_builtins(turn)).encode() + b"\n")
        if line := await self._line():
            if self.command.greets and line.startswith(b"{"):
                failure = msgspec.json.decode(line, type=Failure)
                raise Fault(failure.reason, failure.text)
            self._answered = True
            return _parse_move(line)
        status = await self._status()
        if status == 0 and self._answered and not self.command.greets:
            return await self.ask(turn)
        raise Fault("crash", f"crashed (exit status {status})" if status else "ended without giving a move")

    async def close(self) -> None:
        """Stop it, with whatever it has started, and read the last of its standard error."""
        process, self._process = self._process, None
        if process is None:
            return
        assert process.stdin
        assert process.stdout
        if process.returncode is None or not self._drain.done():
            self._kill(process)
        process.stdin.close()
        with suppress(TimeoutError):
            async with asyncio.timeout(_PARTING_SECONDS):
                while await process.stdout.read(_LONGEST_LINE):
                    pass
                await self._drain
                await process.wait()
        self._drain.cancel()

    @staticmethod
    def _kill(process: Process) -> None:
        with suppress(OSError):
            if sys.platform == "win32":
                process.kill()
            else:
                os.killpg(process.pid, signal.SIGKILL)

    async def _hear_greeting(self) -> None:
        try:
            async with asyncio.timeout(LOADING_SECONDS):
                greeting = msgspec.json.decode(await self._line(), type=Greeting)
        except TimeoutError:
            raise Fault("time", f"did not load in {LOADING_SECONDS} s") from None
        except msgspec.DecodeError:
            raise Fault("crash", f"crashed while loading (exit status {await self._status()})") from None
        if greeting.problem is not None:
            raise Fault("crash", f"does not load: {greeting.problem}")
        self.games = greeting.games

    async def _line(self) -> bytes:
        """The next that is not blank, or nothing at the end."""
        assert self._process
        assert self._process.stdout
        try:
            while (line := await self._process.stdout.readline()).isspace():
                pass
        except ValueError:
            raise Fault("illegal_move", f"printed a line of over {_LONGEST_LINE:,} bytes") from None
        return line

    async def _status(self) -> int | None:
        """How a process that has closed its output ends."""
        process = self._process
        assert process
        with suppress(TimeoutError):
            await asyncio.wait_for(process.wait(), _PARTING_SECONDS)
        status = process.returncode
        await self.close()
        return status

    async def _read_stderr(self, process: Process) -> None:
        assert process.stderr
        rest = b""
        while chunk := await process.stderr.read(_LONGEST_LINE):
            *lines, rest = (rest[:_LONGEST_LINE] + chunk).split(b"\n")
            for line in lines if self._echo else lines[-_KEPT_LINES:]:
                self._note(line)
        if rest:
            self._note(rest)

    def _note(self, line: bytes) -> None:
        text = line.decode(errors="replace").rstrip()
        self.stderr.append(text[:_KEPT_CHARACTERS])
        if self._echo:
            self._echo(text)


def _parse_move(line: bytes) -> str:
    """A move may be printed bare, or as a JSON string."""
    try:
        text = decode_text(line).text.strip()
        return msgspec.json.decode(text, type=str) if text.startswith('"') else text
    except (ValueError, msgspec.DecodeError):
        return line.decode(errors="replace").strip()
