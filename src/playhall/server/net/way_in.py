"""Whether a request came through a proxy, and whether the hall can see past it."""

from aiohttp import web

from playhall.server.net.addresses import Networks, is_within

PROXIES: web.AppKey[Networks] = web.AppKey("trusted_proxies")
WAY_IN = "Playhall-Way-In"
"""The header in which an edge tells the hall how a request reached it."""
_SIGNS_OF_A_PROXY = "Forwarded", "Via", "X-Forwarded-Host", "X-Forwarded-Proto", "X-Real-IP"


def way_in(request: web.Request) -> str:
    """A `silent_proxy` does not say whose request it is. One that leaves no sign at all passes for `http`."""
    peer = request.get_extra_info("peername") or ("::",)
    if "X-Forwarded-For" in request.headers:
        return "trusted_proxy" if is_within(peer[0], request.app[PROXIES]) else "untrusted_proxy"
    if any(name in request.headers for name in _SIGNS_OF_A_PROXY):
        return "silent_proxy"
    return request.scheme
