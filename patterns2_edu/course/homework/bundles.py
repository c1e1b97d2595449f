"""Finds the files in what a teacher hands over: a file, a folder, or a zip of them."""

import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from io import BytesIO
from itertools import islice
from pathlib import Path, PurePosixPath
from typing import IO

from ...game.errors import InputError
from .work_file import MOST_BYTES, START, is_work

MOST_FILES = 2_000
MOST_IN_ALL = 30_000_000
"""Bytes of saved work. What else is in a zip is not read."""
_UNREADABLE = zipfile.BadZipFile, zlib.error, OSError, EOFError, RuntimeError, ValueError
_MOST_ZIPS_DEEP = 2


@dataclass(frozen=True, repr=False)
class SentFile:
    """`name` has its folders. One that is too big to be work has no `content`."""

    name: str
    content: bytes | None = None
    why: str = ""
    """Why it could not be read."""


def at_path(path: Path) -> list[SentFile]:
    if not path.exists():
        raise InputError(f"There is no file or folder {path}. Check its name.")
    root, paths = (path, sorted(path.rglob("*"))) if path.is_dir() else (path.parent, [path])
    files = ((each.relative_to(root).as_posix(), each) for each in paths if each.is_file())
    return _limited(it for name, each in files for it in _opened(name, partial(_reader, each)))


def unzipped(files: Iterable[SentFile]) -> list[SentFile]:
    def inside(file: SentFile) -> Iterable[SentFile]:
        content = file.content
        return [file] if content is None else _opened(file.name, lambda: BytesIO(content))

    return _limited(each for file in files for each in inside(file))


def _reader(path: Path) -> IO[bytes]:
    return path.open("rb")


def _opened(name: str, open: Callable[[], IO[bytes]], depth: int = 0) -> Iterator[SentFile]:
    parts = PurePosixPath(name).parts
    if any(part.startswith(".") or part == "__MACOSX" for part in parts):
        return
    try:
        with open() as file:
            if name.lower().endswith(".zip") and depth < _MOST_ZIPS_DEEP:
                with zipfile.ZipFile(file) as folder:
                    for each in (each for each in folder.infolist() if not each.is_dir()):
                        member = partial(folder.open, each)
                        yield from _opened(f"{name}/{each.filename}", member, depth + 1)
            elif is_work(start := file.read(START)):
                content = start + file.read(MOST_BYTES)
                yield SentFile(name, content if len(content) <= MOST_BYTES else None)
            else:
                yield SentFile(name, start)
    except _UNREADABLE:
        yield SentFile(name, why="It cannot be opened. It may be damaged, or have a password.")


def _limited(files: Iterable[SentFile]) -> list[SentFile]:
    found, size = [], 0
    for each in islice(files, MOST_FILES + 1):
        found.append(each)
        size += len(each.content or b"")
        if len(found) > MOST_FILES or size > MOST_IN_ALL:
            raise InputError(
                f"That is over {MOST_FILES:,} files, or {MOST_IN_ALL // 10**6} MB of work. "
                "Collect it a part at a time."
            )
    return found
