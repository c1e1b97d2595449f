"""This computer's addresses, read from its interfaces without contacting any host."""

import re
import socket
from dataclasses import dataclass
from functools import lru_cache
from ipaddress import IPv4Address
from itertools import groupby

import psutil
import segno

_WIRELESS = re.compile(r"wl|wi-?fi|wireless|en0$", re.IGNORECASE)
_VIRTUAL = re.compile(
    r"docker|veth|br-|bridge|vbox|virtual|vmnet|vmware|virbr|wsl|tun|tap|vpn|wg\d|tailscale|zt",
    re.IGNORECASE,
)
# A hotspot is known by its interface and its address together, since virtual machines share each.
_HOTSPOT = re.compile(
    r"(?!vEthernet).* 192\.168\.137\.1"  # Windows, whose name for it depends on the language
    r"|bridge1\d\d 192\.168\.[2-9]\.1"  # macOS
    r"|(wl|ap).* 10\.42\.\d+\.1"  # Linux, with NetworkManager
)
_OWN_HOTSPOT, _UNREAL = "this computer's hotspot", "virtual or VPN"


@dataclass(frozen=True)
class Address:
    """One of this computer's addresses, with a `label` that a teacher can recognise."""

    address: str
    label: str


@dataclass(frozen=True)
class QrCode:
    """A QR code. `path` draws its dark modules as strokes, in a square of `size` units."""

    size: int
    path: str


def network_addresses() -> list[Address]:
    """Return the addresses that other devices might reach, the likeliest first."""
    up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    found = [
        (name, each.address)
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if name in up and each.family == socket.AF_INET
    ]
    return ranked(found)


def ranked(interfaces: list[tuple[str, str]]) -> list[Address]:
    """Return the addresses in order. A hotspot is first, as it was turned on for the class."""

    def doubts(interface: tuple[str, str]) -> tuple[bool, ...]:
        kind, ip = _kind(*interface), IPv4Address(interface[1])
        wired = not _WIRELESS.match(interface[0])
        return kind != _OWN_HOTSPOT, kind == _UNREAL, ip.is_link_local, not ip.is_private, wired

    reachable = (each for each in interfaces if not IPv4Address(each[1]).is_loopback)
    return [
        Address(address, ", ".join(filter(None, [name, _kind(name, address)])))
        for name, address in sorted(reachable, key=doubts)
    ]


def _kind(name: str, address: str) -> str | None:
    """Return what an interface is, where its name would not tell a teacher."""
    if _HOTSPOT.fullmatch(f"{name} {address}"):
        return _OWN_HOTSPOT
    if _VIRTUAL.search(name):
        return _UNREAL
    return "Wi-Fi" if _WIRELESS.match(name) and name.islower() else None


@lru_cache(maxsize=256)
def qr_code(text: str) -> QrCode:
    rows = [list(row) for row in segno.make_qr(text, error="m").matrix_iter(border=4)]
    strokes = []
    for y, row in enumerate(rows):
        x = 0
        for dark, run in groupby(row):
            length = len(list(run))
            if dark:
                strokes.append(f"M{x} {y}.5h{length}")
            x += length
    return QrCode(len(rows), "".join(strokes))
