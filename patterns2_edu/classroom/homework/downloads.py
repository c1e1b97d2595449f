"""Finds the files in what a teacher hands over: a file, a folder, or a zip of them.

A file is known by its first bytes, because its name may have been changed on the way.
"""

import os
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from io import BytesIO
from itertools import count
from pathlib import Path, PurePosixPath
from typing import IO

from ...game.errors import InputError
from .work_file import ENDING, LAB_REPORT, MAX_BYTES, START, is_work

MAX_FILES = 2_000
MAX_IN_ALL = 30_000_000
"""Bytes of saved work. What else is in a zip is not read."""
MAX_ZIPS_DEEP = 8
MAX_IN_AN_INNER_ZIP = 200_000_000
_MAX_LOOKED_AT = 10 * MAX_FILES
_DAMAGE = zipfile.BadZipFile, zlib.error, OSError, EOFError, ValueError
_ZIP = b"PK\x03\x04", b"PK\x05\x06"
_OTHER_ARCHIVES = b"Rar!", b"7z\xbc\xaf", b"\x1f\x8b"
_RECEIPTS = ".txt", ".csv", ".xml", ".html", ".xls", ".xlsx"
"""The kinds of file in which a school's system lists who handed in what, and when."""
_LITTER = "__macosx", "thumbs.db", "desktop.ini"
_UNPACK = "Unpack it yourself, and collect its folder."
_LOCKED, _UTF_8 = 0x1, 0x800  # flags of a zip's entry

_Open = Callable[[], IO[bytes]]


@dataclass(frozen=True, repr=False)
class SentFile:
    """One file that a teacher handed over.

    `name` has its folders. One that is too big to be work has no `content`.
    """

    name: str
    content: bytes | None = None
    why: str = ""
    """Why it could not be read."""


def at_path(path: Path) -> list[SentFile]:
    if not path.exists():
        raise InputError(f"There is no file or folder {path}. Check its name.")
    root, paths = (path, sorted(path.rglob("*"))) if path.is_dir() else (path.parent, [path])
    files = ((_as_text(each.relative_to(root)), each) for each in paths if each.is_file())
    return _sifted(it for name, each in files for it in _opened(name, partial(_reader, each)))


def unzipped(files: Iterable[SentFile]) -> list[SentFile]:
    """The files, with each zip replaced by what it holds. No two have the same name."""

    def inside(file: SentFile) -> Iterable[SentFile]:
        content = file.content
        return _opened(file.name, lambda: BytesIO(content)) if content else [file]

    return _sifted(each for file in files for each in inside(file))


def _as_text(path: Path) -> str:
    """Return a path as text that can be saved.

    Linux allows a name that is not UTF-8, as when a zip from Windows has been unpacked there.
    """
    return os.fsencode(path.as_posix()).decode(errors="replace")


def _reader(path: Path) -> IO[bytes]:
    return path.open("rb")


def _opened(name: str, open: _Open, depth: int = 0) -> Iterator[SentFile]:
    try:
        with open() as file:
            start = file.read(START)
            if is_work(start):
                content = start + file.read(MAX_BYTES)
                yield SentFile(name, content if len(content) <= MAX_BYTES else None)
            elif not start.startswith(_ZIP):
                yield _not_work(name, start)
            elif depth == MAX_ZIPS_DEEP:
                yield SentFile(name, why=f"It is a zip inside {depth} other zips. {_UNPACK}")
            elif not depth:
                yield from _in_zip(name, file, depth)
            # Each step back in a packed file would unpack it again from its start.
            elif len(rest := file.read(MAX_IN_AN_INNER_ZIP)) < MAX_IN_AN_INNER_ZIP:
                yield from _in_zip(name, BytesIO(start + rest), depth)
            else:
                size = MAX_IN_AN_INNER_ZIP // 10**6
                yield SentFile(name, why=f"It is a zip of over {size} MB in a zip. {_UNPACK}")
    except NotImplementedError:
        yield SentFile(name, why=f"It is packed in an unusual way. {_UNPACK}")
    except PermissionError:
        yield SentFile(name, why="This computer does not let you read it, or it is open elsewhere.")
    except _DAMAGE:
        yield SentFile(name, why="It cannot be opened, because it is damaged or was cut short.")


def _in_zip(name: str, file: IO[bytes], depth: int) -> Iterator[SentFile]:
    with zipfile.ZipFile(file) as folder:
        named = ((_name_of(each), each) for each in folder.infolist())
        entries = [(inner, each) for inner, each in named if not inner.endswith("/")]
        is_bundle = _is_called_zip(name) or any(
            ENDING in inner.lower() or _is_called_zip(inner) for inner, _ in entries
        )
        if not is_bundle:  # a document or a workbook, which is a zip too
            yield SentFile(name, b"")
        elif not entries:
            yield SentFile(name, why="It is a zip with nothing in it.")
        else:
            if any(each.flag_bits & _LOCKED for _, each in entries):
                yield SentFile(name, why=f"It has a password. {_UNPACK}")
            for inner, each in entries:
                if not each.flag_bits & _LOCKED:
                    yield from _opened(f"{name}/{inner}", partial(folder.open, each), depth + 1)


def _name_of(entry: zipfile.ZipInfo) -> str:
    """Return the name of a file in a zip.

    A Mac writes UTF-8 without saying so. `metadata_encoding` would refuse Windows's zips.
    """
    name = entry.filename
    if not entry.flag_bits & _UTF_8:
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return name.replace("\\", "/")


def _is_called_zip(name: str) -> bool:
    return name.lower().endswith(".zip")


def _not_work(name: str, start: bytes) -> SentFile:
    if start.startswith(_OTHER_ARCHIVES):
        return SentFile(name, why=f"It is an archive, but not a zip. {_UNPACK}")
    if LAB_REPORT in start:
        return SentFile(name, start)
    if not start and not name.lower().endswith(_RECEIPTS):
        return SentFile(name, why="It is empty.")
    if _is_called_zip(name):
        return SentFile(name, why="It cannot be opened, because it is a zip only in name.")
    return SentFile(name, b"")


def _sifted(files: Iterable[SentFile]) -> list[SentFile]:
    """Return the files that a teacher wants to hear of. Receipts are left out if there is work."""
    found, size, receipts = list[SentFile](), 0, list[SentFile]()
    for looked_at, each in enumerate(files):
        if each.content == b"" and each.name.lower().endswith(_RECEIPTS):
            receipts += [] if _is_litter(each.name) else [each]
        elif each.content or not _is_litter(each.name):
            found.append(each)
        size += len(each.content or b"")
        if len(found) > MAX_FILES or size > MAX_IN_ALL or looked_at > _MAX_LOOKED_AT:
            raise InputError(
                f"That is over {MAX_FILES:,} files, or {MAX_IN_ALL // 10**6} MB of work. "
                "Collect it a part at a time."
            )
    return _told_apart(found if size else found + receipts)


def _is_litter(name: str) -> bool:
    """Whether a system left it there. Work that a child has named `.Ada` is not litter."""
    parts = PurePosixPath(name.lower()).parts
    if any(part in _LITTER or part.startswith(("._", "~$")) for part in parts):
        return True
    return any(part.startswith(".") for part in parts) and ENDING not in parts[-1]


def _told_apart(files: list[SentFile]) -> list[SentFile]:
    """Return the files with unique names, since a teacher's answers go by a file's name."""
    given, taken, found = {each.name for each in files}, set[str](), []
    for each in files:
        name, numbered = each.name, (f"{each.name} ({n})" for n in count(2))
        if name in taken:
            name = next(it for it in numbered if it not in taken and it not in given)
        taken.add(name)
        found.append(replace(each, name=name))
    return found
