"""The only addresses to which a hall sends a push."""

import re

_HOSTS = "fcm.googleapis.com", "android.googleapis.com", "jmt17.google.com", "updates.push.services.mozilla.com"
_DOMAINS = ".notify.windows.com", ".push.apple.com"

# Far stricter than a URL parser, so that no two programs could read another host in the same text.
_ENDPOINT = re.compile(r"https://(?P<host>(?:[a-z0-9-]{1,63}\.){1,5}[a-z]+)(?::443)?(?P<target>/[!-~]{0,2000})")


def push_service(endpoint: str) -> tuple[str, str] | None:
    """The host and the path with its query. None unless it is a known push service, over https on port 443."""
    parts = _ENDPOINT.fullmatch(endpoint)
    if parts and (parts["host"] in _HOSTS or parts["host"].endswith(_DOMAINS)):
        return parts["host"], parts["target"]
    return None
