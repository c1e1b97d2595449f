"""A room's log in one SQLite file.

Each read or write opens the file, takes a short transaction and closes it, so several kernels
can share it. The class server, which is the only writer of its rooms, keeps each file open.
SQLite's default rollback journal is kept because WAL fails on network folders.
"""

import gc
import os
import sqlite3
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, nullcontext, suppress
from pathlib import Path
from secrets import token_hex
from tempfile import TemporaryDirectory
from typing import TypeVar

from ..game.errors import DamageError, SaveError
from ..game.events import Entry
from ..game.room import all_of
from .codec import format_for, read_entry, write_entry
from .files import check_space, is_full, make_folder

T = TypeVar("T")
FORMAT = 3
"""The newest. A file starts at 1, and is raised only by an entry that needs more."""
_APPLICATION_ID = int.from_bytes(b"Pat2")
_WAIT_SECONDS = 10
_ROWS_AT_ONCE = 2_000
_SCHEMA = f"""
    BEGIN;
    PRAGMA application_id = {_APPLICATION_ID};
    PRAGMA user_version = 1;
    CREATE TABLE log (n INTEGER PRIMARY KEY, crc INTEGER NOT NULL, entry TEXT NOT NULL);
    COMMIT;
"""


class SavedLog:
    """A room's log in one SQLite file.

    `advice` ends the sentence that reports a file which cannot be used.
    """

    def __init__(self, path: Path, advice: str) -> None:
        self._path, self._advice = path, advice
        self._open: sqlite3.Connection | None = None
        self._writer: sqlite3.Connection | None = None
        self._kept_file: os.stat_result | None = None
        with self._explaining_errors():
            if not path.exists():
                _create(path)
        with self._connection() as db:
            if db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise self.unusable("is damaged", DamageError)

    def keep_open(self) -> None:
        """Keep the file open until `close`. From then on, only this thread may use the log."""
        self._hang_up()
        with self._explaining_errors():
            self._kept_file = self._path.stat()
            self._open = self._connect()

    def close(self) -> None:
        self._hang_up()
        self._kept_file = None

    def after(self, known: Sequence[str]) -> list[Entry]:
        # The last known entry is read again, to be sure that this is still the same game.
        first, most = max(len(known), 1), _ROWS_AT_ONCE
        query = "SELECT n, crc, CAST(entry AS BLOB) FROM log WHERE n >= ? ORDER BY n LIMIT ?"
        with self._connection() as db:
            rows = self._reconnecting(db, lambda db: db.execute(query, [first, most]).fetchall())
        for expected, (n, crc, body) in enumerate(rows, first):
            if n != expected or body is None or crc != zlib.crc32(body):
                raise self.unusable(f"is damaged at entry {expected}", DamageError)
        try:
            entries = [read_entry(body) for _, _, body in rows]
        except (ValueError, KeyError, TypeError) as error:
            raise self.unusable("is damaged") from error
        if known and (not entries or entries.pop(0).id != known[-1]):
            raise self._gone()
        return entries

    @contextmanager
    def writing(self) -> Iterator[None]:
        with self._connection() as first:
            # Exclusive, so that no reader can hold up the commit.
            db = self._reconnecting(first, lambda db: db.execute("BEGIN EXCLUSIVE")).connection
            self._writer = db
            try:
                yield
                db.commit()
            finally:
                self._writer = None
                db.rollback()

    def append(self, entry: Entry) -> None:
        assert self._writer, "append inside writing()"
        body = write_entry(entry)
        self._writer.execute(
            "INSERT INTO log VALUES (NULL, ?, ?)", [zlib.crc32(body), body.decode()]
        )
        if (needed := format_for(entry)) > 1 and needed > _format(self._writer):
            self._writer.execute(f"PRAGMA user_version = {needed}")

    def entries(self) -> list[Entry]:
        with uncollected():
            return all_of(self)

    def rewrite(self, entries: Sequence[Entry]) -> None:
        """Put these in place of the log, and overwrite what is dropped."""
        with self._explaining_errors():
            with self.writing():
                assert self._writer
                self._writer.execute("PRAGMA secure_delete = ON")
                self._writer.execute("DELETE FROM log")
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
        if self._writer:
            yield self._writer
            return
        with self._explaining_errors():
            try:
                file = self._path.stat()
            except (FileNotFoundError, NotADirectoryError):
                raise self._gone() from None
            if self._kept_file and not (self._open and os.path.samestat(self._kept_file, file)):
                self.keep_open()  # a sync tool may have put a copy there, and `after` checks which
            with nullcontext(self._open) if self._open else closing(self._connect()) as db:
                yield db

    def _reconnecting(self, db: sqlite3.Connection, ask: Callable[[sqlite3.Connection], T]) -> T:
        """When a network share comes back, a file that was kept open on it is dead."""
        try:
            return ask(db)
        except sqlite3.Error as error:
            if self._writer or not self._kept_file or _name(error).startswith("SQLITE_BUSY"):
                raise
        self.keep_open()
        assert self._open
        return ask(self._open)

    def _hang_up(self) -> None:
        if self._open:
            self._open.close()
        self._open = None

    def _connect(self) -> sqlite3.Connection:
        db = sqlite3.connect(self._path, timeout=_WAIT_SECONDS, isolation_level=None)
        try:
            if db.execute("PRAGMA application_id").fetchone() != (_APPLICATION_ID,):
                raise self.unusable("is damaged", DamageError)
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
    def _explaining_errors(self) -> Iterator[None]:
        try:
            yield
        except (OSError, sqlite3.Error, UnicodeError) as error:
            if _name(error).startswith("SQLITE_BUSY"):
                in_use = _failed("another program is using its file", "Close that program")
                raise SaveError(in_use, code="busy") from error
            self._hang_up()  # so that the next try opens the file again
            broken = _name(error).startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_ERROR"))
            if broken and not isinstance(error, OSError):
                raise self.unusable("is damaged", DamageError) from error
            raise self._cause(error) from error

    def _cause(self, error: Exception) -> SaveError:
        """SQLite has one word for most faults of a disk, so this asks the disk itself."""
        folder = self._path.parent.resolve()
        try:
            check_space(folder)
        except OSError as fault:
            error = error if isinstance(error, OSError) else fault
        if is_full(error):
            full = _failed("the disk is full", f"See that {folder} has room")
            return SaveError(full, code="full")
        why = getattr(error, "strerror", None) or str(error)
        return SaveError(_failed(why, f"Check that {folder} is connected and can be written to"))

    def unusable(self, why: str, kind: type[SaveError] = SaveError) -> SaveError:
        return kind(
            f"This saved game {why}. It is kept untouched at {self._path.resolve()}. {self._advice}"
        )

    def _gone(self) -> SaveError:
        if self._kept_file and not self._path.parent.exists():
            advice = f"If {self._path.parent} is on a network or a USB drive, connect it"
            return SaveError(_failed("its folder is not there", advice))
        return SaveError(
            f"The saved game at {self._path.resolve()} was removed or replaced while it was open, "
            "perhaps by a restore or a sync tool. Run the cell or command that opened it again.",
            code="replaced",
        )


def file_of(entries: Iterable[Entry]) -> bytes:
    """A new file with these entries."""
    with TemporaryDirectory() as folder:
        log = SavedLog(path := Path(folder) / "room.sqlite", "")
        with log.writing():
            for entry in entries:
                log.append(entry)
        return path.read_bytes()


@contextmanager
def as_file(content: bytes) -> Iterator[Path]:
    with TemporaryDirectory() as folder:
        (path := Path(folder) / "room.sqlite").write_bytes(content)
        yield path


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


def _failed(why: str, advice: str) -> str:
    return (
        f"The game could not be saved or read ({why}), so nothing has changed. {advice}, then try "
        "again."
    )


def _name(error: Exception) -> str:
    return getattr(error, "sqlite_errorname", "SQLITE_ERROR")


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
