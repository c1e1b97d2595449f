"""What each notebook cell did when it last ran, in a small file for each cell that has moved."""

from contextlib import suppress
from pathlib import Path

import msgspec

from ..game.reruns import CellRecord, digest
from .files import write_whole
from .home import home


def read_record(cell: str) -> CellRecord | None:
    """None if this login has no readable record of the cell with this id."""
    with suppress(OSError, ValueError):
        return msgspec.json.decode(_path(cell).read_bytes(), type=CellRecord)
    return None


def save_record(cell: str, record: CellRecord) -> None:
    with suppress(OSError):  # a login that cannot save can still play in a class, which remembers
        write_whole(_path(cell), msgspec.json.encode(record), private=True)


def _path(cell: str) -> Path:
    return home() / "cells" / f"{digest(cell)}.json"
