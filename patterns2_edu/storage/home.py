"""Where saved rooms live, and the one `Room` that this kernel has for each."""

import os
import re
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import TypeVar

from platformdirs import user_data_path

from ..game.errors import DamageError, SaveError
from ..game.room import Log, Room
from .recovery import Repairs, recover
from .saved_log import SavedLog, uncollected

R = TypeVar("R", bound=Room)
_open: dict[Path, Room] = {}
recoveries: list[str] = []
"""What has been printed about damaged rooms. The site has no printing, and shows these."""


def home() -> Path:
    """Return the folder of saved data: `PATTERNS2_HOME`, or the platform's folder for user data.

    To show a path under it to a person, `resolve()` the path first. The Microsoft Store's Python
    keeps the files somewhere else, and only that program sees them here.
    """
    chosen = os.environ.get("PATTERNS2_HOME")
    return Path(chosen).expanduser().absolute() if chosen else user_data_path("patterns2", False)


def named_path(folder: str, name: str) -> Path:
    """Return a room's path. It is safe everywhere, whatever the name's script, case or slashes."""
    key = name.casefold()
    slug = "-".join(re.findall("[a-z0-9]+", key))[:40]
    return home() / folder / f"{slug or 'room'}-{sha256(key.encode()).hexdigest()[:10]}.sqlite"


def open_room(path: Path, advice: str, repairs: Repairs[R]) -> R:
    """Return the room saved at `path`, up to date. It is made or recovered if need be.

    `advice` is the sentence that tells a person what to do if the file cannot be used.
    """
    if isinstance(room := _open.get(path), repairs.room):
        with suppress(SaveError):  # the file may have been replaced: read it afresh
            room.catch_up()
            return room
    try:
        room = read_room(repairs.room, SavedLog(path, advice))
    except DamageError as damage:
        if news := recover(path, damage, repairs):
            print(news)
            recoveries.append(news)
        room = read_room(repairs.room, SavedLog(path, advice))
    _open[path] = room
    return room


def forget_rooms() -> None:
    """Forget the open rooms, so that each is read again after its file has been put back."""
    _open.clear()
    recoveries.clear()


def read_room(kind: type[R], log: SavedLog, copy: Log | None = None) -> R:
    """Build a room from its log. With a `copy` of the log, it is cut off from the file."""
    try:
        with uncollected():
            return kind(log if copy is None else copy)
    except LookupError as error:  # sound entries that do not add up to a game
        raise log.unusable("is damaged") from error
