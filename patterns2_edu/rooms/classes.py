"""The saved rooms of classes. The class server writes them, and anyone may read them."""

from dataclasses import dataclass
from pathlib import Path

from ..game.errors import SaveError
from .home import home, named_path, read_room
from .saved_log import SavedLog

_FOLDER = "classes"


@dataclass(frozen=True)
class SavedClass:
    name: str
    students: int
    rounds: int


def class_path(name: str) -> Path:
    return named_path(_FOLDER, name)


def class_log(path: Path) -> SavedLog:
    return SavedLog(path, "To start afresh, host a room with another name.")


def saved_classes() -> list[SavedClass | SaveError]:
    """Each saved room, or why it cannot be read."""
    found: list[SavedClass | SaveError] = []
    for path in sorted((home() / _FOLDER).glob("*.sqlite")):
        try:
            with read_room(class_log(path)).reading() as state:
                name, seats = state.hosted.identity.name, state.hosted.seats
                found += [SavedClass(name, len(seats), len(state.rounds))] if name else []
        except SaveError as error:
            found.append(error)
    return found
