"""Finds the other files that hold a class, such as a sync tool's, and erases from them."""

import re
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from ..game.errors import SaveError
from ..game.room import MemoryLog
from ..storage.codec import read_entry
from ..storage.files import write_whole
from ..storage.home import named_path
from ..storage.recovery import placeholder_name, whole_entries
from ..storage.salvage import whole_rows
from ..storage.saved_log import file_of
from .base.events import Founded
from .base.state import ClassState
from .erasure import log_without
from .recovery import CLASS_REPAIRS
from .room import HostedRoom

_A_ROOMS_OWN = re.compile(r"[a-z0-9-]+-[0-9a-f]{10}\.sqlite(-journal)?")


def copies_of(path: Path) -> list[Path]:
    """The files beside it that hold the same class, whatever they are called.

    One that is too damaged to say which class it holds goes by its name. Other rooms' own files
    are never opened: closing one would end the locks that this process has on it.
    """
    found = []
    for each in sorted(path.parent.glob("*")):
        has_its_name = path.stem in (name := each.name.lower()) and ".sqlite" in name
        is_own = each.name in (path.name, f"{path.name}-journal")
        if each.is_file() and not is_own and (has_its_name or not _A_ROOMS_OWN.fullmatch(name)):
            held = _class_in(each)
            if named_path("", held).name == path.name if held else has_its_name:
                found.append(each)
    return found


def erase_from_copies(path: Path, state: ClassState, student: int) -> None:
    """Rewrite each copy without a student. `state` is the room's own, and still has her.

    Only the whole entries of a damaged copy stay, because nothing can say whose the rest are.
    """
    for copy in copies_of(path):
        try:
            found = whole_entries(copy.read_bytes(), CLASS_REPAIRS)
            if not found or not (found.entries or copy.name.endswith("-journal")):
                raise OSError("it cannot be read")
            room = HostedRoom(entries := MemoryLog(found.entries))
            for seat in list(_her_seats(room.unlocked_state(), state, student)):
                entries = MemoryLog(log_without(entries, room.unlocked_state(), seat, time.time()))
            if entries:
                write_whole(copy, file_of(entries), private=True, flush=True)
            else:
                copy.unlink()
        except OSError as error:
            raise SaveError(
                f"She is not erased yet, because a copy of this class could not be changed "
                f"({error.strerror or error}). Close or delete {copy.resolve()}, and try again."
            ) from error


def _her_seats(copied: ClassState, state: ClassState, student: int) -> Iterator[int]:
    """Yield a student's seats in a copy, which may have numbered its seats differently."""
    hers, listed = state.hosted.seats_of(student), state.hosted.enrolled.get(student)
    names = {state.names[seat].casefold() for seat in hers}
    for seat in copied.hosted.students:
        seats = copied.hosted.seats_of(seat)
        owners = {state.hosted.tokens.get(copied.hosted.members[each].token) for each in seats}
        is_like_her = (
            copied.names[seat].casefold() in names
            or (seat in hers and copied.names[seat] == placeholder_name(seat))
            or (listed and listed.id and copied.hosted.seat_with_id(listed.id) == seat)
        )
        if student in owners or (owners == {None} and is_like_her):
            yield seat


def _class_in(path: Path) -> str | None:
    with suppress(OSError, ValueError, KeyError, TypeError):
        for _, body in whole_rows(path.read_bytes()):
            for event in read_entry(body).events if b'"type":"founded"' in body else ():
                if isinstance(event, Founded):
                    return event.name
    return None
