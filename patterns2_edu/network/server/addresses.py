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


@dataclass(frozen=True)
class Address:
    address: str
    label: str


@dataclass(frozen=True)
class QrCode:
    """`path` draws the dark modules as horizontal strokes, in a square of `size` units."""

    size: int
    path: str


def network_addresses() -> list[Address]:
    """Those that other devices might reach, the likeliest first."""
    up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    found = [
        (name, each.address)
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if name in up and each.family == socket.AF_INET
    ]
    return ranked(found)


def ranked(interfaces: list[tuple[str, str]]) -> list[Address]:
    def doubts(interface: tuple[str, str]) -> tuple[bool, ...]:
        name, address = interface[0], IPv4Address(interface[1])
        virtual, wireless = _VIRTUAL.search(name), _WIRELESS.match(name)
        return bool(virtual), address.is_link_local, not address.is_private, not wireless

    def label(name: str) -> str:
        kind = "Wi-Fi" if _WIRELESS.match(name) and name.islower() else None
        kind = "virtual or VPN" if _VIRTUAL.search(name) else kind
        return f"{name}, {kind}" if kind else name

    reachable = (each for each in interfaces if not IPv4Address(each[1]).is_loopback)
    return [Address(address, label(name)) for name, address in sorted(reachable, key=doubts)]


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
