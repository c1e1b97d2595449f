"""The saved rooms of classes. The class server writes them, and anyone may read them."""

from dataclasses import dataclass
from pathlib import Path

from ..game.errors import InputError, SaveError
from ..game.notation import read_name
from ..game.room import MemoryLog, Room
from ..game.words import listing, quoted
from .home import home, named_path, read_room
from .saved_log import SavedLog

_FOLDER = "classes"


@dataclass(frozen=True)
class SavedClass:
    name: str
    students: int
    rounds: int
    is_event: bool


def class_path(name: str) -> Path:
    return named_path(_FOLDER, name)


def class_log(path: Path) -> SavedLog:
    return SavedLog(path, "To start afresh, host a room with another name.")


def copy_of_class(name: str | None) -> Room:
    """A copy in memory, by default of the class that played last. With none, an empty room."""
    paths = sorted((home() / _FOLDER).glob("*.sqlite"), key=lambda path: -path.stat().st_mtime)
    for path in (each for each in paths if name is None or each == class_path(read_name(name))):
        log, copy = class_log(path), MemoryLog()
        while entries := log.after([entry.id for entry in copy]):
            copy += entries
        with (room := read_room(log, copy)).reading() as state:
            if not state.hosted.identity.is_event:
                return room
    if name is None:
        return Room()
    names = [repr(c.name) for c in saved_classes() if isinstance(c, SavedClass) and not c.is_event]
    others = f"It has {listing(names, 20)}." if names else "Host one first."
    raise InputError(f"This computer has no class called {quoted(name)}. {others}")


def saved_classes() -> list[SavedClass | SaveError]:
    """Each saved room, or why it cannot be read."""
    found: list[SavedClass | SaveError] = []
    for path in sorted((home() / _FOLDER).glob("*.sqlite")):
        try:
            with read_room(class_log(path)).reading() as state:
                name, seats = state.hosted.identity.name, state.hosted.seats
                is_event = state.hosted.identity.is_event
                found += [SavedClass(name, len(seats), len(state.rounds), is_event)] if name else []
        except SaveError as error:
            found.append(error)
    return found
