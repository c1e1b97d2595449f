"""Finds, starts, replaces and stops the one server process that a user has.

The server holds a lock for as long as it lives. That, and not a process id, says whether there
is one. Its record says how to reach it.
"""

import os
import re
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from ..game.errors import NetworkError
from ..game.refusal import TurnedAway
from ..service.messages import Quit, message_for
from ..storage.files import check_space, is_full, make_folder, write_whole
from ..storage.home import home
from .connection import Reply, call
from .protocol import LOOPBACK

if TYPE_CHECKING:
    import psutil

_ENTRY = "patterns2_edu.network.server"
_PATIENCE_SECONDS = 60
_SILENCE_SECONDS = 20

# The server is started by a go-between that ends at once. A child of the kernel would be killed
# when the kernel restarts on Windows, and would linger as a zombie elsewhere.
_LAUNCHER = """
import os, subprocess, sys
if os.name != "nt":
    subprocess.Popen(sys.argv[1:], start_new_session=True)
else:
    apart = subprocess.CREATE_NO_WINDOW | subprocess.CREATE_NEW_PROCESS_GROUP
    try:
        subprocess.Popen(sys.argv[1:], creationflags=apart | subprocess.CREATE_BREAKAWAY_FROM_JOB,
                         stdout=sys.stdout, stderr=sys.stderr)
    except OSError:
        subprocess.Popen(sys.argv[1:], creationflags=apart, stdout=sys.stdout, stderr=sys.stderr)
"""
FAILED = "The class server could not start"


@dataclass(frozen=True)
class ServerRecord:
    """What the latest server wrote about itself. `rooms` maps each open room to its address."""

    port: int = 0
    pid: int = 0
    key: str = field(default="", repr=False)
    version: tuple[int, ...] = ()
    rooms: dict[str, str | None] = field(default_factory=dict)

    @property
    def url(self) -> str:
        return f"http://{LOOPBACK}:{self.port}/"

    def ask(self, request: object = None, seconds: float = _PATIENCE_SECONDS) -> Reply:
        message = None if request is None else message_for(request)
        return call(f"{self.url}api/server", message, key=self.key, seconds=seconds)

    def save(self) -> None:
        write_whole(folder() / "server.json", msgspec.json.encode(self), private=True)

    @staticmethod
    def load() -> "ServerRecord":
        try:
            return msgspec.json.decode((folder() / "server.json").read_bytes(), type=ServerRecord)
        except (OSError, ValueError):
            return ServerRecord()


def folder() -> Path:
    return home() / "server"


def version() -> tuple[int, ...]:
    """Return the installed version, then the age of its files, which moves with `git pull` too."""
    from importlib import metadata

    package = Path(__file__).parent.parent
    release = [*map(int, re.findall(r"\d+", metadata.version("patterns2-edu"))), 0, 0][:3]
    sources = (path for path in package.rglob("*") if path.suffix in (".py", ".js", ".css"))
    return (*release, int(max(path.stat().st_mtime for path in sources)))


def take_lock(seconds: float, name: str = "lock") -> sqlite3.Connection | None:
    """Take a lock, or return None. SQLite's works everywhere, and goes when its holder dies."""
    make_folder(folder(), private=True)
    lock = sqlite3.connect(folder() / name, timeout=seconds, isolation_level=None)
    try:
        lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        lock.close()
        if error.sqlite_errorname != "SQLITE_BUSY":
            raise
        return None
    return lock


def is_running() -> bool:
    if not (folder() / "lock").exists():
        return False
    if lock := take_lock(0):
        lock.close()
    return lock is None


def find() -> ServerRecord | None:
    """Return the running server's record. A server that has stopped answering is ended."""
    deadline = time.monotonic() + _SILENCE_SECONDS
    while is_running():
        record = ServerRecord.load()
        with suppress(TurnedAway):  # it may be starting, or on its way out
            if _process(record) and record.ask(seconds=_SILENCE_SECONDS):
                return record
        if time.monotonic() > deadline and record == ServerRecord.load() and is_running():
            _kill(record)
        time.sleep(0.05)
    return None


def ensure() -> ServerRecord:
    """Return a running server that is no older than this copy of the kit, or start one."""
    try:
        # One caller at a time. A spare server would take over, unasked, when the first one ended.
        if not (turn := take_lock(2 * _PATIENCE_SECONDS, "starting")):
            raise NetworkError(
                f"{FAILED}: another notebook is stuck starting it. Restart that one."
            )
        with closing(turn):
            record = find()
            if record and record.version < version():
                _quit(record, Quit(keep_rooms=True))
                record = None
            return record or _start()
    except (OSError, sqlite3.Error) as error:
        where = folder().resolve()
        raise NetworkError(
            f"{FAILED}. The disk is full: see that {where} has room."
            if is_full(error)
            else f"{FAILED} ({error}). Check that {where} can be written to."
        ) from error


def stop() -> bool:
    """Close every room and end the server. False if there was none."""
    if record := find():
        _quit(record, Quit())
    else:
        forget_rooms(*ServerRecord.load().rooms)
    return record is not None


def forget_rooms(*names: str) -> None:
    """Keep the next server from reopening these, which were open when the last one died."""
    record, closed = ServerRecord.load(), {name.casefold() for name in names}
    rooms = {name: at for name, at in record.rooms.items() if name.casefold() not in closed}
    if rooms != record.rooms:
        replace(record, rooms=rooms).save()


def await_end(record: ServerRecord) -> None:
    """Wait until this server has ended, and kill it if it takes too long."""
    deadline = time.monotonic() + _SILENCE_SECONDS
    while is_running() and ServerRecord.load().key == record.key:
        if time.monotonic() > deadline:
            _kill(record)
        time.sleep(0.02)


def _quit(record: ServerRecord, request: Quit) -> None:
    with suppress(TurnedAway):  # someone else may have asked first
        record.ask(request)
    await_end(record)


def _start() -> ServerRecord:
    check_space(folder())  # on a full disk, the server could not even log why it had stopped
    log = folder() / "server.log"
    log.touch(mode=0o600)
    log.write_bytes(b"")  # in place: Windows will not replace it while the last server is ending
    _launch(log, {**os.environ, "PATTERNS2_HOME": str(home()), "PYTHONIOENCODING": "utf-8"})
    deadline, said = time.monotonic() + _PATIENCE_SECONDS, ""
    while time.monotonic() < deadline and FAILED not in said and "Traceback" not in said:
        if record := find():
            return record
        time.sleep(0.03)
        said = log.read_text(encoding="utf-8", errors="replace")
    reason = next((line for line in said.splitlines() if line.startswith(FAILED)), None)
    raise NetworkError(reason or f"{FAILED}. Its log is at {log.resolve()}.")


def _launch(log: Path, env: dict[str, str]) -> None:
    """Start a server process that outlives this one and writes to `log`."""
    server = [sys.executable, "-P", "-m", _ENTRY]
    with log.open("ab") as output:
        subprocess.run(
            [sys.executable, "-I", "-S", "-c", _LAUNCHER, *server],
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            cwd=sys.prefix,  # Windows cannot move or delete a folder that a process is in
            env=env,
            check=False,
        )


def _process(record: ServerRecord) -> "psutil.Process | None":
    """Return the server's process, or None if it has died and its id may be someone else's."""
    import psutil

    with suppress(psutil.Error):
        found = psutil.Process(record.pid)
        if record.pid and _ENTRY in found.cmdline():
            return found
    return None


def _kill(record: ServerRecord) -> None:
    """Kill the server. Every acknowledged action is on disk, so this loses nothing."""
    import psutil

    if not (server := _process(record)):
        raise NetworkError(
            f"A class server is using {home().resolve()} and does not answer. If you are also "
            "logged in on another computer, run `patterns2 stop` there."
        )
    with suppress(psutil.NoSuchProcess):
        server.kill()
    time.sleep(0.2)
