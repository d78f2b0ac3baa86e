"""Other people's servers, each started for a test on a free loopback port."""

import re
import socket
import subprocess
import time
from pathlib import Path

from tests.needs import needs_program

DEPLOY = Path(__file__).parents[1] / "deploy"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Nginx:
    """With the site that the docs give."""

    def __init__(self, folder, ports, cert, key):
        self.port, self._folder = free_port(), folder
        site = (DEPLOY / "nginx.conf").read_text().replace("listen 443", f"listen 127.0.0.1:{self.port}")
        site = site.replace("server 127.0.0.1:8000;", "".join(f"server 127.0.0.1:{port};" for port in ports))
        site = re.sub(r"/etc/\S+/privkey.pem", key, re.sub(r"/etc/\S+/fullchain.pem", cert, site))
        paths = "".join(f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
        folder.mkdir()
        (folder / "nginx.conf").write_text(
            f"daemon off; master_process off; pid nginx.pid; events {{}} http {{ access_log off; {paths} {site} }}"
        )

    def __enter__(self):
        command = [needs_program("nginx", "/usr/sbin/nginx"), "-p", self._folder, "-c", "nginx.conf", "-e", "stderr"]
        self._process = subprocess.Popen(command)
        while self._process.poll() is None:
            try:
                socket.create_connection(("127.0.0.1", self.port)).close()
                return self
            except ConnectionError:
                time.sleep(0.02)
        raise RuntimeError("nginx did not start.")

    def __exit__(self, *exception):
        self._process.kill()
        self._process.wait()
