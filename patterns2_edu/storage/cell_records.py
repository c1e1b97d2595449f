"""Saves what each notebook cell did when it last ran, in a small file for each cell that moved.

Two notebooks may have a cell with the same id, so a file has a record for each notebook.
"""

from contextlib import suppress
from pathlib import Path

import msgspec

from ..game.reruns import CellRecord, digest
from .files import write_whole
from .home import home

_MAX_NOTEBOOKS = 50


def read_record(notebook: str, cell: str, code: str) -> CellRecord | None:
    """Return a cell's last run with this code, or else with any. This notebook's comes first.

    Those of other notebooks count too, so that one that is renamed or copied knows its cells.
    """
    records = _read(cell)
    known = [*filter(None, [records.get(notebook)]), *reversed(records.values())]
    return max(known, key=lambda each: each.code == digest(code), default=None)


def save_record(notebook: str, cell: str, record: CellRecord) -> None:
    """Save a cell's latest run in this notebook, if the disk allows."""
    others = [(name, each) for name, each in _read(cell).items() if name != notebook]
    records = dict([*others, (notebook, record)][-_MAX_NOTEBOOKS:])
    with suppress(OSError):  # a login that cannot save can still play in a class, which remembers
        write_whole(_path(cell), msgspec.json.encode(records), private=True)


def _read(cell: str) -> dict[str, CellRecord]:
    with suppress(OSError, ValueError):
        return msgspec.json.decode(_path(cell).read_bytes(), type=dict[str, CellRecord])
    return {}


def _path(cell: str) -> Path:
    return home() / "cells" / f"{digest(cell)}.json"
