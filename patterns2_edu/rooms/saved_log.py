"""A room's log in one SQLite file.

Each read or write opens the file, takes a short transaction and closes it, so several kernels
can share it. The class server, which is the only writer of its rooms, keeps each file open.
SQLite's default rollback journal is kept because WAL fails on network folders.
"""

import gc
import os
import sqlite3
import zlib
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, nullcontext, suppress
from pathlib import Path
from secrets import token_hex
from tempfile import TemporaryDirectory

from ..game.errors import BusyError, SaveError
from ..game.events import Entry
from ..game.room import all_of
from .codec import format_for, read_entry, write_entry
from .files import flushing_gradually, make_folder

FORMAT = 3
"""The newest. A file starts at 1, and is raised only by an entry that needs more."""
_APPLICATION_ID = int.from_bytes(b"Pat2")
_WAIT_SECONDS = 10
_ROWS_AT_ONCE = 2_000
_ROWS_IN_A_SERVER = 16
_SCHEMA = f"""
    BEGIN;
    PRAGMA application_id = {_APPLICATION_ID};
    PRAGMA user_version = 1;
    CREATE TABLE log (n INTEGER PRIMARY KEY, crc INTEGER NOT NULL, entry TEXT NOT NULL);
    COMMIT;
"""


class SavedLog:
    """`way_on` ends the sentence that reports a file which cannot be used."""

    def __init__(self, path: Path, way_on: str) -> None:
        self._path, self._way_on = path, way_on
        self._open: sqlite3.Connection | None = None
        self._kept_file: os.stat_result | None = None
        with self._sentences():
            if not path.exists():
                _create(path)
        with self._connection() as db:
            if db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise self.unusable("is damaged")

    def keep_open(self) -> None:
        """For a server, which must never wait: it reads in sips, and gets `BusyError` at once."""
        self.close()
        with self._sentences():
            file, self._open = self._path.stat(), self._connect()
            self._kept_file = file
            self._open.execute("PRAGMA busy_timeout = 0")

    def close(self) -> None:
        if self._open:
            self._open.close()
        self._open = None

    def after(self, known: Sequence[str]) -> list[Entry]:
        # The last known entry is read again, to be sure that this is still the same game.
        first, most = max(len(known), 1), _ROWS_IN_A_SERVER if self._kept_file else _ROWS_AT_ONCE
        with self._connection() as db:
            query = "SELECT n, crc, CAST(entry AS BLOB) FROM log WHERE n >= ? ORDER BY n LIMIT ?"
            rows = db.execute(query, [first, most]).fetchall()
        for expected, (n, crc, body) in enumerate(rows, first):
            if n != expected or body is None or crc != zlib.crc32(body):
                raise self.unusable(f"is damaged at entry {expected}")
        try:
            entries = [read_entry(body) for _, _, body in rows]
        except (ValueError, KeyError, TypeError) as error:
            raise self.unusable("is damaged") from error
        if known and (not entries or entries.pop(0).id != known[-1]):
            raise self._gone()
        return entries

    @contextmanager
    def writing(self) -> Iterator[None]:
        with self._connection() as db:
            kept = self._open
            try:
                self._open = db
                db.execute("BEGIN EXCLUSIVE")  # so that no reader can hold up the commit
                yield
                db.commit()
            finally:
                self._open = kept
                db.rollback()

    def append(self, entry: Entry) -> None:
        assert self._open, "append inside writing()"
        body = write_entry(entry)
        self._open.execute("INSERT INTO log VALUES (NULL, ?, ?)", [zlib.crc32(body), body.decode()])
        if (needed := format_for(entry)) > 1 and needed > _format(self._open):
            self._open.execute(f"PRAGMA user_version = {needed}")

    def entries(self) -> list[Entry]:
        with uncollected():
            return all_of(self)

    def rewrite(self, entries: Sequence[Entry]) -> None:
        """Put these in place of the log, and overwrite what is dropped."""
        with self._sentences(), flushing_gradually(self._path):
            with self.writing():
                assert self._open
                self._open.execute("PRAGMA secure_delete = ON")
                self._open.execute("DELETE FROM log")
                for entry in entries:
                    self.append(entry)
            with suppress(SaveError), self._connection() as db:  # it needs room on the disk
                db.execute("VACUUM")

    def as_bytes(self) -> bytes:
        """A copy of the file, whole even while the server is writing to it."""
        with self._connection() as db, TemporaryDirectory() as folder:
            with closing(sqlite3.connect(path := Path(folder) / "copy.sqlite")) as copy:
                copy.execute("PRAGMA synchronous = OFF")  # a big flush would hold up moves
                db.backup(copy)
            return path.read_bytes()

    @contextmanager
    def _connection(self) -> Iterator[sqlite3.Connection]:
        with self._sentences():
            try:
                file = self._path.stat()
            except (FileNotFoundError, NotADirectoryError):
                raise self._gone() from None
            if self._kept_file and not os.path.samestat(self._kept_file, file):
                self.keep_open()  # a sync tool has put a copy there, and `after` checks which
            with nullcontext(self._open) if self._open else closing(self._connect()) as db:
                yield db

    def _connect(self) -> sqlite3.Connection:
        db = sqlite3.connect(self._path, timeout=_WAIT_SECONDS, isolation_level=None)
        try:
            if db.execute("PRAGMA application_id").fetchone() != (_APPLICATION_ID,):
                raise self.unusable("is damaged")
            if _format(db) > FORMAT:
                raise self.unusable("is from a newer patterns2-edu: upgrade to open it")
            # With only FULL, a power cut can bring back the journal and undo the last commit.
            db.execute("PRAGMA synchronous = EXTRA")
            db.execute("PRAGMA fullfsync = ON")  # or a Mac leaves it in the drive's cache
        except BaseException:
            db.close()
            raise
        return db

    @contextmanager
    def _sentences(self) -> Iterator[None]:
        try:
            yield
        except (OSError, sqlite3.Error, UnicodeError) as error:
            name = getattr(error, "sqlite_errorname", "SQLITE_ERROR")
            broken = name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_ERROR"))
            if broken and not isinstance(error, OSError):
                raise self.unusable("is damaged") from error
            raise (BusyError if name.startswith("SQLITE_BUSY") else SaveError)(
                f"The game could not be saved or read ({error}), so nothing has changed. Check "
                f"that {self._path.parent.resolve()} can be written to and has room, then try "
                "again."
            ) from error

    def unusable(self, why: str) -> SaveError:
        return SaveError(
            f"This saved game {why}. It is kept untouched at {self._path.resolve()}. {self._way_on}"
        )

    def _gone(self) -> SaveError:
        return SaveError(
            f"The saved game at {self._path.resolve()} was removed or replaced while it was open, "
            "perhaps by a restore or a sync tool. Run the cell or command that opened it again.",
            code="replaced",
        )


@contextmanager
def uncollected() -> Iterator[None]:
    """Reading a log makes no cycles, and Python would search it for them again and again."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


def _format(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def _create(path: Path) -> None:
    """Make an empty log that appears whole or not at all, so an empty file is always damage."""
    make_folder(path.parent, private=True)
    draft = path.with_name(f"{token_hex(8)}.new")
    try:
        with closing(sqlite3.connect(draft, isolation_level=None)) as db:
            db.executescript(_SCHEMA)
        # Another kernel may come first. Some disks have no hard links, and a browser no os.link.
        with suppress(OSError, AttributeError):
            os.link(draft, path)
        if not path.exists():
            draft.rename(path)
    finally:
        draft.unlink(missing_ok=True)
