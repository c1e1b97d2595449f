"""The saved rooms of classes and events. The class server writes them, and anyone may read them.

On a JupyterHub each room has an `owner`, and each owner a folder.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from hashlib import sha256
from os import PathLike
from pathlib import Path

from ..game.errors import DamageError, InputError, RuleError, SaveError
from ..game.notation import read_name
from ..game.room import MemoryLog
from ..game.words import listing, quoted
from ..storage.files import write_whole
from ..storage.home import home, named_path, read_room
from ..storage.saved_log import SavedLog, uncollected
from .copies import copies_of, erase_from_copies
from .erasure import log_without
from .recovery import read_class_file
from .room import HostedRoom

REHEARSAL = "Rehearsal with computer students"
"""The name of the room in which a teacher tries a lesson. It is erased when she is done."""


@dataclass(frozen=True)
class SavedClass:
    """One saved room in a list. `damage` says what its file has lost, if anything."""

    name: str
    students: int
    rounds: int
    is_event: bool
    damage: str


def class_path(name: str, owner: str | None = None) -> Path:
    return named_path(_folder(owner), name)


def lessons_folder(owner: str | None = None) -> Path:
    """Where the editor keeps a teacher's own lessons."""
    return home() / _folder(owner).replace("classes", "lessons", 1)


def class_log(path: Path) -> SavedLog:
    return SavedLog(path, "To start afresh, host a room with another name.")


def saved_path(name: str, owner: str | None = None) -> Path:
    """Return the path of a saved room, or refuse if there is none of that name."""
    if not (path := class_path(read_name(name), owner)).exists():
        names = [repr(each.name) for each in saved_classes(owner) if isinstance(each, SavedClass)]
        others = f"There are {listing(names, 20)}." if names else "Host one first."
        raise InputError(f"There is no saved room called {quoted(name)}. {others}")
    return path


def class_paths(owner: str | None = None) -> list[Path]:
    """Return the paths of the saved rooms, but for a rehearsal's, with the latest first."""
    paths = (path for path in _paths(owner) if path != class_path(REHEARSAL, owner))
    return sorted(paths, key=lambda path: -path.stat().st_mtime)


def latest_class(owner: str | None = None) -> Path | None:
    """Return the path of the class that played last. An event or a rehearsal is not a class."""
    return next((path for path in class_paths(owner) if not _summary(path).is_event), None)


def copy_of(path: Path) -> HostedRoom:
    """Return a saved room in memory, cut off from its file."""
    log = class_log(path)
    return read_room(HostedRoom, log, MemoryLog(log.entries()))


def whole_copy_of(path: Path) -> HostedRoom:
    """Return what `copy_of` does, with as much as a damaged file has, and print what it lacks."""
    room, news = read_class_file(path, copy_of)
    if news:
        print(news)
    return room


@contextmanager
def offering_recovery() -> Iterator[None]:
    """Turn damage into advice, for a worker that cannot replace the file of an open room."""
    try:
        yield
    except DamageError as damage:
        raise SaveError(
            "This room's file is damaged. Stop the room and open it again, which recovers every "
            "whole entry."
        ) from damage


def import_room(path: str | PathLike[str]) -> str:
    """Take in a room that was exported as .sqlite, with its seats and codes. Gives its name."""
    if not isinstance(path, str | PathLike) or not Path(path).expanduser().is_file():
        raise InputError(f"There is no file {quoted(str(path))}. Check its name and its folder.")
    source = Path(path).expanduser()

    def read(file: Path) -> tuple[str, bytes]:
        log = SavedLog(file, "Copy a room with `patterns2 export NAME room.sqlite`.")
        return read_room(HostedRoom, log).unlocked_state().hosted.identity.name, log.as_bytes()

    (name, content), news = read_class_file(source, read)
    if not name:
        what = "is damaged, and has lost its name" if news else "not a class or an event"
        raise InputError(f"{source} is a saved game, but {what}.")
    if class_path(name).exists():
        raise RuleError(
            f"This computer already has a room called {name}. To replace it, export that one to "
            "keep it safe, and then delete it."
        )
    try:
        write_whole(class_path(name), content, private=True)
    except OSError as error:
        raise SaveError(f"The room could not be saved ({error}). Check the disk.") from error
    if news:
        print(news)
    return name


@uncollected()
@offering_recovery()
def erase_student(path: Path, seat: int) -> None:
    """Rewrite a room's file, and its copies, without one student.

    Nothing else may write to the room meanwhile.
    """
    log = class_log(path)
    entries = MemoryLog(log.entries())
    with read_room(HostedRoom, log, entries).reading() as state:
        kept = MemoryLog(log_without(entries, state, seat, time.time()))
    read_room(HostedRoom, log, kept)  # it must add up to a game before it replaces one
    erase_from_copies(path, state, seat)  # first, while she can still be asked for again
    log.rewrite(kept)


def erased_mark(code: str) -> Path:
    """Return the path of an empty file which says that a room was erased, and not just stopped."""
    return home() / "erased" / sha256(code.encode(errors="replace")).hexdigest()[:16]


def erase_file(path: Path, code: str | None) -> None:
    """Delete a closed room's file and its copies. A damaged room may have no `code`."""
    left = []
    for each in (*copies_of(path), path.with_name(f"{path.name}-journal"), path):
        try:
            each.unlink(missing_ok=True)
        except OSError as error:
            left.append(f"{each.resolve()} could not be erased ({error.strerror}).")
    if code and not path.exists():
        with suppress(OSError):
            write_whole(erased_mark(code), b"", private=True)
    if left:
        raise SaveError(f"{' '.join(left)} Delete what is left yourself.")


def saved_classes(owner: str | None = None) -> list[SavedClass | SaveError]:
    """Each saved room, or why it cannot be read."""
    found: list[SavedClass | SaveError] = []
    for path in _paths(owner):
        try:
            found += [each] if (each := _summary(path)).name else []
        except SaveError as error:
            found.append(error)
    return found


def read_class(path: Path) -> tuple[HostedRoom, str, str]:
    """Return a saved room, its name, and what its file has lost. An empty file has no name."""
    room, news = read_class_file(path, lambda file: read_room(HostedRoom, class_log(file)))
    with room.reading() as state:
        return room, state.hosted.identity.name or (name_in(path) if news else ""), news


def name_in(path: Path) -> str:
    """Return as much of a room's name as its file's name keeps."""
    return path.stem.rpartition("-")[0]


def _summary(path: Path) -> SavedClass:
    room, name, news = read_class(path)
    with room.reading() as state:
        identity, seats = state.hosted.identity, state.hosted.seats
        return SavedClass(name, len(seats), len(state.rounds), identity.is_event, news)


def _paths(owner: str | None) -> list[Path]:
    return sorted((home() / _folder(owner)).glob("*.sqlite"))


def _folder(owner: str | None) -> str:
    return f"classes/{sha256(owner.encode()).hexdigest()[:16]}" if owner else "classes"
