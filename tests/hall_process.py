"""A real `playhall serve` on loopback, which a test can kill and start again."""

import os
import re
import subprocess
import sys
import time
from pathlib import Path

from tests.live import UNPACED

PLAYHALL = (sys.executable, "-m", "playhall")


def clean_environment(**extra):
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("PLAYHALL_")}
    off = "PLAYHALL_COMPILED_ENGINES", "PLAYHALL_BUILD_TABLES", "PLAYHALL_FIND_PUZZLES", "PLAYHALL_DAILY_BACKUPS"
    return inherited | dict.fromkeys(off, "false") | extra


class HallProcess:
    def __init__(self, folder, *options, env=None, command=PLAYHALL):
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.data = self.folder / "data"
        self.port = 0
        self.process = None
        self._log = self.folder / "serve.log"
        self._log.touch()
        self._command = [*command, "serve", "--data", str(self.data), *options]
        self._env = clean_environment(**{"PLAYHALL_WORK_MS_PER_SECOND": str(UNPACED)} | (env or {}))

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def output(self):
        """All that the server has printed, over every start."""
        return self._log.read_text("utf-8", "replace")

    def start(self):
        before = len(self.output)
        with self._log.open("ab") as log:
            command = [*self._command, "--port", str(self.port)]
            self.process = subprocess.Popen(command, stdout=log, stderr=log, env=self._env, cwd=self.folder)
        deadline = time.monotonic() + 60
        while not (ready := re.search(r"running at https?://\S+:(\d+)\s", self.output[before:])):
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.kill()
                raise RuntimeError(f"The server did not start:\n{self.output}")
            time.sleep(0.02)
        self.port = int(ready[1])

    def kill(self):
        self.process.kill()
        self.process.wait()

    def stop(self):
        self.process.terminate()
        try:
            return self.process.wait(20)
        finally:
            self.kill()

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *exception):
        self.kill()
