"""Where saved rooms live, and the one `Room` that this kernel has for each."""

import os
import re
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from platformdirs import user_data_path

from ..game.errors import DamageError, SaveError
from ..game.room import Log, Room
from .recovery import recover
from .saved_log import SavedLog, uncollected

_open: dict[Path, Room] = {}
recoveries: list[str] = []
"""What has been printed about damaged rooms. The site has no printing, and shows these."""


def home() -> Path:
    """`PATTERNS2_HOME`, or the platform's folder for user data.

    To show a path under it to a person, `resolve()` the path first. The Microsoft Store's Python
    keeps the files somewhere else, and only that program sees them here.
    """
    chosen = os.environ.get("PATTERNS2_HOME")
    return Path(chosen).expanduser().absolute() if chosen else user_data_path("patterns2", False)


def named_path(folder: str, name: str) -> Path:
    """A file name that is safe on every system, whatever the name's script, case or slashes."""
    key = name.casefold()
    slug = "-".join(re.findall("[a-z0-9]+", key))[:40]
    return home() / folder / f"{slug or 'room'}-{sha256(key.encode()).hexdigest()[:10]}.sqlite"


def open_room(path: Path, way_on: str) -> Room:
    """The room saved at `path`, up to date. It is made or recovered if need be."""
    if path in _open:
        with suppress(SaveError):  # the file may have been replaced: read it afresh
            _open[path].catch_up()
            return _open[path]
    try:
        _open[path] = read_room(SavedLog(path, way_on))
    except DamageError as damage:
        if news := recover(path, damage, hosted=path.parent.name == "classes"):
            print(news)
            recoveries.append(news)
        _open[path] = read_room(SavedLog(path, way_on))
    return _open[path]


def forget_rooms() -> None:
    """Their files have been put back as they were, so each must be read again."""
    _open.clear()
    recoveries.clear()


def read_room(log: SavedLog, copy: Log | None = None) -> Room:
    """With a `copy` of the log, the room is cut off from the file."""
    try:
        with uncollected():
            return Room(log if copy is None else copy)
    except LookupError as error:  # sound entries that do not add up to a game
        raise log.unusable("is damaged") from error
