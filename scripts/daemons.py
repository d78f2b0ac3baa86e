"""PostgreSQL, Redis, nginx, Caddy and Playhall, each on a free loopback port with its files in its own folder."""

import os
import re
import shutil
import signal
import socket
import ssl
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

DEPLOY = Path(__file__).parents[1] / "deploy"
START_SECONDS = 90


def program(*names: str) -> str | None:
    """Debian keeps these servers off a user's path."""
    folders = [os.environ.get("PATH", ""), "/usr/sbin", *map(str, sorted(Path("/usr/lib/postgresql").glob("*/bin")))]
    return next(filter(None, (shutil.which(name, path=os.pathsep.join(folders)) for name in names)), None)


def _required(*names: str) -> str:
    return program(*names) or sys.exit(f"{names[0]} is missing. Debian has caddy, nginx, postgresql and redis-server.")


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


class Daemon:
    """Runs from the start of a `with` block to its end, which removes its folder."""

    stop_signal = signal.SIGTERM
    ready = ""
    """What it prints once it is."""

    def __init__(self, port: int | None = None) -> None:
        self.port = port or free_port()
        self._folder = tempfile.TemporaryDirectory(prefix="playhall-")
        self.folder = Path(self._folder.name)
        self.command: Sequence[str | Path] = ()
        self.identity: dict[str, Any] = {}

    @property
    def output(self) -> str:
        return (self.folder / "log").read_text("utf-8", "replace")

    def start(self) -> None:
        environment = {name: value for name, value in os.environ.items() if not name.startswith("PLAYHALL_")}
        environment["PLAYHALL_COMPILED_ENGINES"] = os.environ.get("PLAYHALL_COMPILED_ENGINES", "true")
        with (self.folder / "log").open("ab") as log:
            before = len(self.output)
            # In a session of its own, Ctrl-C leaves it to be stopped in its turn.
            self.process = subprocess.Popen(
                self.command,
                stdout=log,
                stderr=log,
                env=environment,
                cwd=self.folder,
                start_new_session=True,
                **self.identity,
            )
        deadline = time.monotonic() + START_SECONDS
        while self.ready not in self.output[before:]:
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.stop(signal.SIGKILL)
                raise RuntimeError(f"{self.command[0]} did not start:\n{self.output}")
            time.sleep(0.02)

    def stop(self, how: int | None = None) -> None:
        self.process.send_signal(how or self.stop_signal)
        try:
            self.process.wait(20)
        finally:
            self.process.kill()

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *exception: object) -> None:
        with self._folder:
            self.stop()


class Postgres(Daemon):
    stop_signal = signal.SIGINT
    ready = "ready to accept connections"

    def __init__(self) -> None:
        super().__init__()
        data = self.folder / "data"
        if os.geteuid() == 0:
            # It refuses to run as root.
            shutil.chown(self.folder, "nobody")
            self.identity = {"user": "nobody"}
        make = [
            _required("initdb"),
            "--no-sync",
            "--auth=trust",
            "--username=playhall",
            "--encoding=UTF8",
            "--no-locale",
        ]
        subprocess.run([*make, data], check=True, capture_output=True, cwd=self.folder, **self.identity)
        self.command = [_required("postgres"), "-D", data, "-p", str(self.port), "-h", "127.0.0.1", "-k", ""]
        self.url = f"postgresql://playhall@127.0.0.1:{self.port}/postgres"


class Redis(Daemon):
    ready = "Ready to accept connections"

    def __init__(self) -> None:
        super().__init__()
        server = _required("redis-server", "valkey-server")
        self.command = [server, "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        self.url = f"redis://127.0.0.1:{self.port}"


class Nginx(Daemon):
    """With the site in `deploy`. Given no certificate and key, it speaks plain http."""

    ready = "start worker process "

    def __init__(self, upstreams: Sequence[int], tls: tuple[str, str] | None = None, port: int | None = None) -> None:
        super().__init__(port)
        site = (DEPLOY / "nginx.conf").read_text().replace("listen 443", f"listen 127.0.0.1:{self.port}")
        site = site.replace("server 127.0.0.1:8000;", "".join(f"server 127.0.0.1:{each};" for each in upstreams))
        if tls:
            site = re.sub(r"/etc/\S+/privkey.pem", tls[1], re.sub(r"/etc/\S+/fullchain.pem", tls[0], site))
        else:
            site = re.sub(r" ssl(?=;)|ssl_certificate.*", "", site)
        paths = "".join(f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
        top = "daemon off; pid pid; error_log stderr notice;"
        top += "worker_rlimit_nofile 4096; events { worker_connections 2000; }"
        (self.folder / "nginx.conf").write_text(f"{top} http {{ access_log off; {paths} {site} }}")
        # As root, it gives its workers to another user.
        self.folder.chmod(0o755)
        self.command = [_required("nginx"), "-p", self.folder, "-c", "nginx.conf", "-e", "stderr"]
        self.url = f"https://localhost:{self.port}" if tls else f"http://127.0.0.1:{self.port}"


class Caddy(Daemon):
    """With the Caddyfile in `deploy`, and a certificate for localhost from an authority of its own."""

    ready = "certificate obtained successfully"

    def __init__(self, hall_port: int) -> None:
        super().__init__()
        options = "admin off", "local_certs", "skip_install_trust", "default_bind 127.0.0.1"
        lines = ["{", *options, f"https_port {self.port}", f"http_port {free_port()}", "}"]
        (self.folder / "Caddyfile").write_text("\n".join([*lines, f'import "{DEPLOY / "Caddyfile"}"']))
        variables = [f"{name}={self.folder}" for name in ("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME")]
        variables += ["DOMAIN=localhost", f"HALL_ADDRESS=127.0.0.1:{hall_port}"]
        self.command = ["env", *variables, _required("caddy"), "run"]
        self.authority = self.folder / "caddy/pki/authorities/local/root.crt"
        self.url = f"https://localhost:{self.port}"

    def start(self) -> None:
        """It logs that it has its certificate a moment before it serves with it."""
        super().start()
        trust, deadline = ssl.create_default_context(cafile=self.authority), time.monotonic() + START_SECONDS
        while time.monotonic() < deadline:
            with suppress(OSError), socket.create_connection(("127.0.0.1", self.port), START_SECONDS) as plain:
                trust.wrap_socket(plain, server_hostname="localhost").close()
                return
            time.sleep(0.02)
        self.stop(signal.SIGKILL)
        raise RuntimeError(f"Caddy does not serve https:\n{self.output}")


class Node(Daemon):
    """A hall or an edge."""

    ready = "Press Ctrl-C"

    def __init__(self, role: str, database: str, bus: str, *options: str) -> None:
        super().__init__()
        self.command = [sys.executable, "-m", "playhall", "serve", "--role", role, "--database", database]
        self.command = [*self.command, "--bus", bus, "--port", str(self.port), "--data", self.folder, *options]
        self.url = f"http://127.0.0.1:{self.port}"
