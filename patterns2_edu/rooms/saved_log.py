"""A room's log in one SQLite file.

Each read or write opens the file, takes a short transaction and closes it, so several kernels
can share it. SQLite's default rollback journal is kept because WAL fails on network folders.
"""

import os
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from secrets import token_hex

from ..game.errors import SaveError
from ..game.events import Entry
from .codec import read_entry, write_entry

FORMAT = 1
_APPLICATION_ID = int.from_bytes(b"Pat2")
_WAIT_SECONDS = 10
_SCHEMA = f"""
    BEGIN;
    PRAGMA application_id = {_APPLICATION_ID};
    PRAGMA user_version = {FORMAT};
    CREATE TABLE log (n INTEGER PRIMARY KEY, crc INTEGER NOT NULL, entry TEXT NOT NULL);
    COMMIT;
"""


class SavedLog:
    """`way_on` ends the sentence that reports a file which cannot be used."""

    def __init__(self, path: Path, way_on: str) -> None:
        self._path, self._way_on = path, way_on
        self._last = (0, 0)  # the number and checksum of the last entry seen
        self._appended = self._last
        self._writer: sqlite3.Connection | None = None
        with self._sentences():
            if not path.exists():
                _create(path)
        with self._connection() as db:
            if db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise self._unusable("is damaged")

    def news(self) -> list[Entry]:
        with self._connection() as db:
            rows = db.execute(
                "SELECT n, crc, CAST(entry AS BLOB) FROM log WHERE n >= ? ORDER BY n",
                [self._last[0]],
            ).fetchall()
        if self._last[0] and (not rows or rows.pop(0)[:2] != self._last):
            raise self._gone()
        for expected, (n, crc, body) in enumerate(rows, self._last[0] + 1):
            if n != expected or body is None or crc != zlib.crc32(body):
                raise self._unusable(f"is damaged at entry {expected}")
        try:
            entries = [read_entry(body) for _, _, body in rows]
        except (ValueError, KeyError, TypeError) as error:
            raise self._unusable("is damaged") from error
        self._last = rows[-1][:2] if rows else self._last
        return entries

    @contextmanager
    def writing(self) -> Iterator[None]:
        with self._connection() as db:
            db.execute("BEGIN IMMEDIATE")
            self._writer, self._appended = db, (0, 0)
            try:
                yield
                db.execute("COMMIT")  # otherwise closing the connection rolls back
                self._last = max(self._last, self._appended)
            finally:
                self._writer = None

    def append(self, entry: Entry) -> None:
        assert self._writer, "append inside writing()"
        body = write_entry(entry)
        self._appended = (self._last[0] + 1, zlib.crc32(body))
        self._writer.execute("INSERT INTO log VALUES (?, ?, ?)", [*self._appended, body.decode()])

    @contextmanager
    def _connection(self) -> Iterator[sqlite3.Connection]:
        if self._writer:
            yield self._writer
            return
        with self._sentences():
            if not self._path.exists():
                raise self._gone()
            with closing(sqlite3.connect(self._path, _WAIT_SECONDS, isolation_level=None)) as db:
                if db.execute("PRAGMA application_id").fetchone() != (_APPLICATION_ID,):
                    raise self._unusable("is damaged")
                if db.execute("PRAGMA user_version").fetchone()[0] > FORMAT:
                    raise self._unusable("is from a newer patterns2-edu: upgrade to open it")
                db.execute("PRAGMA synchronous = FULL")
                yield db

    @contextmanager
    def _sentences(self) -> Iterator[None]:
        try:
            yield
        except (OSError, sqlite3.Error, UnicodeError) as error:
            name = getattr(error, "sqlite_errorname", "SQLITE_ERROR")
            broken = name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_ERROR"))
            if broken and not isinstance(error, OSError):
                raise self._unusable("is damaged") from error
            raise SaveError(
                f"The game could not be saved or read ({error}), so nothing has changed. Check "
                f"that {self._path.parent} can be written to and has room, then try again."
            ) from error

    def _unusable(self, why: str) -> SaveError:
        return SaveError(
            f"This saved game {why}. It is kept untouched at {self._path}. {self._way_on}"
        )

    def _gone(self) -> SaveError:
        return SaveError(
            f"The saved game at {self._path} was removed or replaced while it was open. "
            "Run the cell that opened it again."
        )


def _create(path: Path) -> None:
    """Make an empty log that appears whole or not at all, so an empty file is always damage."""
    path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
    draft = path.with_name(f".{token_hex(8)}.new")
    try:
        with closing(sqlite3.connect(draft, isolation_level=None)) as db:
            db.executescript(_SCHEMA)
        with suppress(OSError):  # another kernel came first, or this disk has no hard links
            os.link(draft, path)
        if not path.exists():
            draft.rename(path)
    finally:
        draft.unlink(missing_ok=True)
