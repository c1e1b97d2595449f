"""How to reach a room: for the projector and the dashboard."""

from dataclasses import dataclass

from ..protocol import LOOPBACK
from .addresses import Address, QrCode, qr_code
from .hosted import HostedRoom
from .house import House


@dataclass(frozen=True)
class Invite:
    """`link` is for students and `home` for this computer. `open` says whether they differ."""

    link: str
    home: str
    code: str
    qr: QrCode
    open: bool


@dataclass(frozen=True)
class Connection:
    """`lost` means that this computer no longer has the address that the room was opened at."""

    address: str | None
    choices: list[Address]
    lost: bool
    proxied: bool
    visitors: int
    disk_trouble: str | None


def invite(house: House, room: HostedRoom) -> Invite:
    public, code = house.settings.public_url, room.identity.code

    def link(address: str | None) -> str:
        return f"{public or f'http://{address or LOOPBACK}:{house.record.port}/'}{code}"

    qr = qr_code(link(room.address))
    return Invite(link(room.address), link(None), code, qr, bool(public or room.address))


def connection(house: House, room: HostedRoom) -> Connection:
    return Connection(
        address=room.address,
        choices=house.addresses,
        lost=bool(room.address and not house.is_own(room.address)),
        proxied=bool(house.settings.public_url),
        visitors=len(room.visitors),
        disk_trouble=room.disk_trouble,
    )
