"""What a hall prints once it is ready."""

import io
import sys

import segno

from playhall.engines import compiled
from playhall.engines.strongest import NOT_INSTALLED
from playhall.server.app import Running
from playhall.server.settings import Settings
from playhall.store.postgres import shown


def welcome(server: Running, settings: Settings) -> None:
    url, shared_urls, owner_key = server.url, server.shared_urls, server.owner_key
    data = shown(settings.database) if settings.database else settings.data
    what = f"A Playhall {settings.role}" if settings.role else "Playhall"
    lines = [f"{what} is running at {url}", f"Its data is in {data}"]
    lines += [f"{client} clients connect to port {port}" for client, port in server.gateways.items()]
    if settings.role == "hall":
        lines.append("It referees when no other hall does. Players connect to an edge.")
    elif shared_urls:
        lines += ["", f"Share this address: {shared_urls[0]}", _qr_code(shared_urls[0])]
        if others := shared_urls[1:]:
            lines.append(f"If others cannot reach it, try {' or '.join(others)} and give that as --public-url.")
    else:
        lines.append("Only this computer can reach it. To share it, join a network and use --host 0.0.0.0.")
    if settings.role != "edge" and settings.compiled_engines and not compiled.is_installed():
        lines.append(f"The computer plays up to level 5. {NOT_INSTALLED}")
    if owner_key:
        link = f"{settings.public_url or url}/#/owner/{owner_key}"
        lines.append(f"To become this hall's owner, open this link. It works once: {link}")
    print(*lines, "Press Ctrl-C to stop.", sep="\n", flush=True)


def _qr_code(text: str) -> str:
    code, drawing = segno.make_qr(text), io.StringIO()
    code.terminal(drawing, border=2, compact=True)
    try:
        drawing.getvalue().encode(sys.stdout.encoding)
    except UnicodeEncodeError:
        return "\n".join("".join("##" if dark else "  " for dark in row) for row in code.matrix_iter(border=2))
    if not sys.stdout.isatty() or sys.platform == "win32":
        return drawing.getvalue()
    # The blocks stand for the light squares, so they must be white on black whatever the terminal's theme.
    return "".join(f"\x1b[97;40m{line}\x1b[0m\n" for line in drawing.getvalue().splitlines())
