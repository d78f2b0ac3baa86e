"""Where the hall listens, the addresses by which people reach it, and theirs."""

import errno
import re
import socket
from collections.abc import Iterable, Sequence
from functools import lru_cache
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address

import ifaddr

from playhall.server.settings import SettingsError, UnavailableNow

Networks = Sequence[IPv4Network | IPv6Network]

# Adapters of containers, virtual machines and VPNs, which the phones in the room cannot reach.
_VIRTUAL = re.compile("br-|bridge|docker|hyper-v|tailscale|tap|tun|vbox|veth|virbr|virtual|vmnet|vpn|wg|wsl")


def listen(host: str, port: int, option: str = "--port") -> socket.socket:
    try:
        found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
        family, _, _, _, address = min(found, key=lambda each: each[0] != socket.AF_INET)
        both = address[0] == "::" and socket.has_dualstack_ipv6()
        listener = socket.create_server(address, family=family, backlog=1024, dualstack_ipv6=both)
        # Connections inherit it. Without uvloop nothing else would set it, and an event could wait for an ACK.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        return listener
    except (OSError, UnicodeError) as error:
        code = getattr(error, "errno", None)
        if code == errno.EADDRINUSE:
            problem = f"Port {port} is already in use. Stop what is using it, or choose another with {option}."
            raise UnavailableNow(problem) from None
        if code == errno.EACCES:
            problem = f"This user may not listen on port {port}. Choose another with {option}."
        elif code == errno.EADDRNOTAVAIL or isinstance(error, socket.gaierror | UnicodeError):
            problem = f"{host!r} is not an address of this computer. To share the hall, use --host 0.0.0.0."
        else:
            raise UnavailableNow(f"Cannot listen on {host} port {port}: {error}.") from None
        raise SettingsError(problem) from None


def own_url(host: str, port: int, scheme: str = "http") -> str:
    """How this computer reaches a hall bound to the address `host`."""
    return _url("127.0.0.1" if ip_address(host).is_unspecified else host, port, scheme)


def shared_urls(host: str, port: int, scheme: str = "http") -> list[str]:
    """How others reach it, the likeliest first."""
    address = ip_address(host)
    if not address.is_unspecified:
        return [] if address.is_loopback else [_url(host, port, scheme)]
    adapters = [(each.nice_name, ip.ip) for each in ifaddr.get_adapters() for ip in each.ips if isinstance(ip.ip, str)]
    return [_url(each, port, scheme) for each in likeliest_first(adapters)]


def likeliest_first(adapters: Iterable[tuple[str, str]]) -> list[str]:
    """Rank the IPv4 addresses of named adapters. It asks no router, as a club's network may have none."""

    def rank(adapter: tuple[str, str]) -> tuple[bool, ...]:
        name, address = adapter[0].lower(), IPv4Address(adapter[1])
        virtual = bool(_VIRTUAL.search(name))
        return address.is_link_local, virtual, not address.is_private, not adapter[1].startswith("192.168.")

    return [address for _, address in sorted(adapters, key=rank) if not IPv4Address(address).is_loopback]


@lru_cache(256)
def parsed(address: str) -> IPv4Address | IPv6Address:
    """An IPv4 peer of an IPv6 socket is its IPv4 address. Parsing is slow, and each connection asks several times."""
    whole = ip_address(address)
    return (isinstance(whole, IPv6Address) and whole.ipv4_mapped) or whole


def is_within(address: str, networks: Networks) -> bool:
    return any(parsed(address) in network for network in networks)


def client_address(peer: str, forwarded_for: str, proxies: Networks) -> str:
    """Each proxy adds its peer to `X-Forwarded-For`. Whatever comes before the nearest stranger may be invented."""
    address = peer
    for hop in reversed(forwarded_for.split(",")):
        if not is_within(address, proxies):
            break
        try:
            address = str(ip_address(hop.strip()))
        except ValueError:
            break
    return address


def _url(host: str, port: int, scheme: str) -> str:
    return f"{scheme}://[{host}]:{port}" if ":" in host else f"{scheme}://{host}:{port}"
