"""How to reach a room: for the projector and the dashboard."""

import hmac
from dataclasses import dataclass, replace
from datetime import date

from ....game.errors import RuleError
from ...protocol import LOOPBACK
from .addresses import Address, QrCode, qr_code
from .open_room import OpenedRoom
from .registry import Registry


@dataclass(frozen=True)
class Invite:
    """A room's links: `link` for students, and `home` for this computer. They differ if `open`."""

    link: str
    home: str
    code: str
    qr: QrCode
    open: bool


@dataclass(frozen=True)
class ConnectionStatus:
    """What the dashboard says about the network and the disk.

    `lost` means that this computer no longer has the address that the room was opened at.

    `shut_out` means that the room has a class, which cannot get in until it is opened again.
    """

    address: str | None
    choices: list[Address]
    lost: bool
    proxied: bool
    on_a_hub: bool
    visitors: int
    disk_trouble: str | None
    shut_out: bool


def invite(registry: Registry, room: OpenedRoom) -> Invite:
    """Return the links, code and QR code by which students join a room."""
    public, code = registry.settings.public_url, room.identity.code

    def link(address: str | None) -> str:
        return f"{public or f'http://{address or LOOPBACK}:{registry.record.port}/'}{code}"

    qr = qr_code(link(room.address))
    return Invite(link(room.address), link(None), code, qr, bool(public or room.address))


def phone_key(room_key: str, day: date) -> str:
    """Return a key that can only lead a room, on one day. It tells nothing of the room's key."""
    return hmac.new(room_key.encode(), f"lead {day}".encode(), "sha256").hexdigest()[:32]


def phone_invite(registry: Registry, room: OpenedRoom, *, with_key: bool) -> Invite:
    """Return the dashboard's link for the teacher's phone. On a Hub she logs in, with no key.

    The link crosses the network in the clear, so its key can only lead, and only today.
    """
    if not (students := invite(registry, room)).open:
        raise RuleError("Your phone cannot reach this room yet. Open it to the network first.")
    key = phone_key(room.identity.key, date.today())
    link = f"{students.link}/teacher" + f"#{key}" * with_key
    return replace(students, link=link, qr=qr_code(link))


def connection_status(registry: Registry, room: OpenedRoom) -> ConnectionStatus:
    hosted = room.state.hosted
    has_devices = any(not hosted.is_on_paper(seat) for seat in hosted.seats)
    is_waiting = hosted.paused or (has_devices and not room.attendance.presence)
    return ConnectionStatus(
        address=room.address,
        choices=registry.interfaces.addresses,
        lost=bool(room.address and not registry.interfaces.is_own(room.address)),
        proxied=bool(registry.settings.public_url),
        on_a_hub=registry.settings.is_a_service,
        visitors=len(room.visitors),
        disk_trouble=room.disk_trouble or room.recovered,
        shut_out=is_waiting and not (registry.settings.public_url or room.address),
    )
