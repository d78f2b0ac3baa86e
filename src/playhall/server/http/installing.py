"""What a browser needs to put the hall on a home screen: a manifest, and the service worker."""

import json
import re
from base64 import b64encode
from hashlib import sha256
from html import escape
from pathlib import Path
from string import Template

from playhall.locales.catalogue import translate

_PAPER = "#f5ecdc"
_UNREACHABLE = Path(__file__).with_name("unreachable.html")
_ICONS = ("icon-192", 192, "any"), ("icon-512", 512, "any"), ("maskable-512", 512, "maskable")


def manifest(hall_name: str | None) -> dict[str, object]:
    return {
        "id": "/",
        "name": hall_name or "Playhall",
        "start_url": "/",
        "scope": "/",
        "display": "standalone",
        "background_color": _PAPER,
        "theme_color": _PAPER,
        "icons": [
            {"src": f"/static/icons/{name}.png", "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
            for name, size, purpose in _ICONS
        ],
    }


def service_worker(source: Path, language: str) -> str:
    """The worker's script, with the page that it shows in this language when the hall cannot be reached."""
    texts = {
        name: escape(translate(language, "browser", f"unreachable.{name}", {}) or "")
        for name in ("title", "text", "retry")
    }
    page = Template(_UNREACHABLE.read_text("utf-8")).substitute(texts, language=language)
    inline = "; ".join(
        f"{tag}-src 'sha256-{b64encode(sha256(text.encode()).digest()).decode()}'"
        for tag, text in re.findall(r"<(style|script)>(.*?)</\1>", page, re.DOTALL)
    )
    policy = f"default-src 'none'; {inline}; connect-src 'self'; img-src data:; frame-ancestors 'none'"
    script = source.read_text("utf-8")
    return script.replace('"$POLICY"', json.dumps(policy)).replace('"$PAGE"', json.dumps(page))
