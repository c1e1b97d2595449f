"""Keeps the seats that this login remembers: by room id and name, never by address."""

import time
from contextlib import suppress
from dataclasses import dataclass, field, replace
from hashlib import sha256
from pathlib import Path

import msgspec

from ..classroom.base.hosting import Hosting
from ..classroom.recovery import read_class_file
from ..classroom.saved_classes import copy_of, erase_file
from ..game.errors import SaveError
from ..storage.files import write_whole
from ..storage.seating import seating

_MAX_PAGES = 20


@dataclass(frozen=True)
class RememberedSeat:
    """A seat's token, with the `link` at which its room was last seen, and when it was `used`.

    `pages` are the latest notebook pages in which she has said that the seat is hers.
    """

    room_id: str
    name: str
    token: str = field(repr=False)
    link: str
    used: float = 0
    pages: tuple[str, ...] = ()


def keep(seat: RememberedSeat) -> None:
    """Remember a seat that has just been taken in this page."""
    earlier = (page for each in kept() if each.token == seat.token for page in each.pages)
    pages = dict.fromkeys([seating.page, *earlier])
    seat = replace(seat, used=time.time(), pages=tuple(pages)[:_MAX_PAGES])
    with suppress(OSError):  # a login that cannot save can still play, and has its seat code
        write_whole(_path(seat), msgspec.json.encode(seat), private=True)


def forget(*tokens: str) -> None:
    """Delete the remembered seats that have these tokens."""
    for seat in kept():
        if seat.token in tokens:
            _path(seat).unlink(missing_ok=True)


def erase_room(saved: Path, hosted: Hosting | None = None) -> None:
    """Delete a closed room's file, and the seats in it that this login remembers."""
    if hosted is None and saved.exists():
        with suppress(SaveError):
            hosted = read_class_file(saved, copy_of)[0].unlocked_state().hosted
    forget(*(hosted.tokens if hosted else ()))
    erase_file(saved, hosted.identity.code if hosted else None)


def kept(room_id: str | None = None) -> list[RememberedSeat]:
    """Return the remembered seats, in one room or in all, with the latest first."""
    seats = []
    for path in seating.folder.glob("*.json"):
        with suppress(OSError, ValueError):
            seats.append(msgspec.json.decode(path.read_bytes(), type=RememberedSeat))
    return sorted((s for s in seats if room_id in (None, s.room_id)), key=lambda s: -s.used)


def _path(seat: RememberedSeat) -> Path:
    digest = sha256(f"{seat.room_id}\n{seat.name.casefold()}".encode()).hexdigest()
    return seating.folder / f"{digest[:24]}.json"
