"""`playhall bot`, typed in a folder by someone whose home is that folder."""

import asyncio
import re
from asyncio.subprocess import PIPE, STDOUT
from contextlib import asynccontextmanager, suppress
from typing import NamedTuple

from tests.hall_process import PLAYHALL, clean_environment


class Done(NamedTuple):
    status: int
    out: str
    err: str


class Terminal:
    def __init__(self, folder):
        self.folder = folder
        self.env = clean_environment(
            XDG_STATE_HOME=str(folder / "state"), XDG_DATA_HOME=str(folder / "share"), PYTHONIOENCODING="utf-8"
        )

    async def run(self, *words):
        process = await self._spawn(words, PIPE)
        out, err = await process.communicate()
        return Done(process.returncode, out.decode(), err.decode())

    @asynccontextmanager
    async def start(self, *words):
        running = Running(await self._spawn(words, STDOUT))
        try:
            yield running
        finally:
            with suppress(ProcessLookupError):
                running.process.terminate()
            await running.process.communicate()

    async def _spawn(self, words, stderr):
        command = *PLAYHALL, "bot", *map(str, words)
        return await asyncio.create_subprocess_exec(*command, cwd=self.folder, env=self.env, stdout=PIPE, stderr=stderr)


class Running:
    def __init__(self, process):
        self.process = process
        self.output = ""

    async def shows(self, pattern):
        """Waits for the pattern, and gives its last group."""
        while not (found := re.search(pattern, self.output)):
            line = await self.process.stdout.readline()
            assert line, f"{pattern!r} is not in:\n{self.output}"
            self.output += line.decode()
        return found[found.lastindex or 0]
