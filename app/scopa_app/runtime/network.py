"""Which address to give to a friend, and whether anything answers at one."""

import re
from contextlib import closing
from http.client import HTTPConnection, HTTPException
from ipaddress import ip_address
from typing import Literal, TypeAlias
from urllib.parse import urlsplit

import ifaddr

from scopa_app.settings import Settings

Reach: TypeAlias = Literal["public", "network", "computer"]
_VIRTUAL_NAMES = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "tap", "wg", "zt", "tailscale")
# On Windows an adapter's name is a GUID, and only its description tells what it is.
_VIRTUAL_DESCRIPTIONS = re.compile(
    r"virtual|vmware|loopback|tunnel|vpn|\btap\b|wintun|wireguard|tailscale|zerotier|hamachi|nordlynx", re.IGNORECASE
)


def share_origin(settings: Settings, visited: str | None = None) -> tuple[str, Reach]:
    """The best origin for a link, and who can open it. `visited` is the origin by which the sender came."""
    if public := public_origin(settings):
        return public, reach_of(urlsplit(public).hostname or "")
    if visited and (reach := reach_of(urlsplit(visited).hostname or "")) != "computer":
        return visited, reach
    host = home_address() if settings.host in ("0.0.0.0", "::") else settings.host
    if host is None or reach_of(host) == "computer":
        return visited or origin(host or "localhost", settings.port), "computer"
    return origin(host, settings.port), reach_of(host)


def public_origin(settings: Settings) -> str | None:
    if settings.public_url or not settings.public_url_file:
        return settings.public_url
    try:
        return settings.public_url_file.read_text(encoding="utf-8").strip().rstrip("/") or None
    except FileNotFoundError:  # old temporary files get swept away
        return None


def lasts(origin: str) -> bool:
    """A quick tunnel gets a new name at every start, and a router may give a computer another number any day."""
    host = urlsplit(origin).hostname or ""
    return reach_of(host) != "network" if is_ip_address(host) else not host.endswith(".trycloudflare.com")


def is_ip_address(host: str) -> bool:
    try:
        ip_address(host)
    except ValueError:
        return False
    return True


def link_lasts(settings: Settings, origin: str) -> bool:
    """Of an origin that `share_origin` gave."""
    if settings.public_url_file and not public_origin(settings):
        return False  # it stands in while the tunnel is down
    vouched_for = origin == settings.public_url and reach_of(urlsplit(origin).hostname or "") == "network"
    return vouched_for or lasts(origin)


def origin(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def reach_of(host: str) -> Reach:
    try:
        address = ip_address(host)
    except ValueError:
        if host == "localhost" or host.endswith(".localhost"):
            return "computer"
        return "network" if "." not in host or host.endswith((".local", ".lan", ".home.arpa")) else "public"
    if address.is_loopback or address.is_unspecified:
        return "computer"
    return "public" if address.is_global else "network"


def answers(host: str, port: int, path: str) -> bool:
    try:
        with closing(HTTPConnection(host, port, timeout=5)) as connection:
            connection.request("GET", path)
            return connection.getresponse().status == 200
    except (OSError, HTTPException):
        return False


def home_address() -> str | None:
    """This computer's IPv4 address, preferring a real adapter and the range that home routers hand out."""
    found = [
        (_is_virtual(adapter), not each.ip.startswith("192.168."), each.ip)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str) and not each.ip.startswith(("127.", "169.254."))
    ]
    return min(found)[2] if found else None


def _is_virtual(adapter: ifaddr.Adapter) -> bool:
    return adapter.name.startswith(_VIRTUAL_NAMES) or bool(_VIRTUAL_DESCRIPTIONS.search(adapter.nice_name))
