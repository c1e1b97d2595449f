"""Writes files whole or not at all, and keeps the earlier version of one that a person named."""

import errno
import os
import re
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from itertools import count
from pathlib import Path
from secrets import token_hex
from tempfile import TemporaryFile

from ..game.errors import InputError, SaveError
from ..game.words import quoted
from .comparison import is_same

_SMALL_FILE = 64 * 1024


def make_folder(folder: Path, *, private: bool) -> None:
    """Make a folder and its parents. A `private` one is for this user's eyes only.

    On Windows it has the permissions of the folder above, which in a user's profile are private
    already. There, mode 0o700 means "the owner only", and a folder made while running as
    administrator has another owner, so the user would be shut out of it the next day.
    """
    owner_only = private and sys.platform != "win32"
    folder.mkdir(parents=True, exist_ok=True, mode=0o700 if owner_only else 0o777)


def write_whole(path: Path, content: bytes, *, private: bool = False, flush: bool = False) -> None:
    """Write a file whole or not at all. With `flush`, it outlasts a power cut.

    A `private` file is for this user's eyes only.
    """
    with _temporary_file(path, content, private=private, flush=flush) as draft:
        _move(draft, path)


def read_path(path: object, example: str) -> Path:
    """Return the path of the file that a person has named, or refuse it with an `example`."""
    if not isinstance(path, str | os.PathLike) or not Path(path).name:
        raise InputError(f'Name a file in quotation marks, like "{example}", not {quoted(path)}.')
    return Path(path).expanduser()


def overwrite(path: Path, content: bytes) -> None:
    """Write one of the kit's own files in place of what was there, or say why not."""
    with explain_write_errors(path):
        write_whole(path, content)


def write_keeping_earlier(
    path: Path, content: bytes, *, replaces: Callable[[bytes], bool] = lambda earlier: False
) -> None:
    """Write a file that a person has named, and lose nothing that was there.

    A file with the same contents is left alone. One with other contents is kept beside the new
    one, and the person is told, unless `replaces` finds that nothing would go with it.
    """
    with explain_write_errors(path):
        if path.is_symlink():
            path = Path(os.path.realpath(path))
        if not path.exists():
            write_whole(path, content)
        elif not path.is_file():
            raise SaveError(f"{path} could not be written: it is a folder. Choose another name.")
        elif not is_same(earlier := path.read_bytes(), content):
            with _temporary_file(path, content, flush=True) as draft:
                if replaces(earlier):
                    _move(draft, path)
                else:
                    kept = _swap(draft, path, earlier, content)
                    print(f"{path} was already there. That file is kept beside it, as {kept.name}.")
    if sys.platform == "emscripten":
        _download_if_in_memory(path)


def _download_if_in_memory(path: Path) -> None:
    """Have the browser download a file that JupyterLite would lose with its kernel.

    Only /drive outlasts the kernel, and over plain HTTP there is no /drive.
    """
    import js  # type: ignore[import-not-found]

    if hasattr(js, "download") and not path.resolve().is_relative_to("/drive"):
        js.download(str(path.resolve()))  # from `web/entries/site_lite.js`
        print(f"Look for {path.name} in this browser's downloads.")


def earlier_name(path: Path) -> Path:
    """Return the first free name for what was at `path`, like "scores (earlier 1).csv"."""
    names = (path.with_stem(f"{path.stem} (earlier {number})") for number in count(1))
    return next(each for each in names if not os.path.lexists(each))


@contextmanager
def explain_write_errors(path: Path) -> Iterator[None]:
    """Turn a failure to write `path` into a `SaveError` that says why, and what to do."""
    try:
        yield
    except (OSError, ValueError) as error:
        why = getattr(error, "strerror", None) or error
        advice = "Free some space" if is_full(error) else "Close it if it is open"
        raise SaveError(
            f"{path} could not be written ({why}). {advice}, or try another place."
        ) from error


def check_space(folder: Path) -> None:
    """Raise the system's own error if the folder cannot take a small file."""
    with TemporaryFile(dir=folder) as file:
        file.write(os.urandom(_SMALL_FILE))
        file.flush()
        os.fsync(file.fileno())  # a share may not say until now


def is_full(error: Exception) -> bool:
    """Whether an error means that the disk or the user's quota is full."""
    no_space = getattr(error, "errno", None) in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
    return no_space or getattr(error, "sqlite_errorname", "") == "SQLITE_FULL"


def _swap(draft: Path, path: Path, earlier: bytes, content: bytes) -> Path:
    """Put the draft at `path`, and give the name of the file that has the earlier contents.

    No contents are kept twice, so writing two things in turn to one name leaves two files.
    """
    named = re.compile(rf"{re.escape(path.stem)} \(earlier \d+\){re.escape(path.suffix)}", re.I)
    beside = [each for each in path.parent.iterdir() if named.fullmatch(each.name)]
    copies = [each for each in sorted(beside) if each.is_file() and not each.is_symlink()]
    if kept := next((each for each in copies if is_same(each.read_bytes(), earlier)), None):
        _move(draft, path)
    else:
        _move(path, kept := earlier_name(path))
        try:
            _move(draft, path)
        except BaseException:
            kept.rename(path)
            raise
    for each in copies:
        with suppress(OSError):
            if is_same(each.read_bytes(), content):
                each.unlink()
    return kept


@contextmanager
def _temporary_file(
    path: Path, content: bytes, *, private: bool = False, flush: bool = False
) -> Iterator[Path]:
    """Write `content` to a new file beside `path`, and remove that afterwards if it remains."""
    make_folder(path.parent, private=private)
    # No dot in front: iCloud marks such a file as hidden, and the mark would outlast the renaming.
    draft = path.with_name(f"{token_hex(8)}.new")
    try:
        with open(draft, "xb", opener=partial(os.open, mode=0o600 if private else 0o666)) as file:
            file.write(content)
            if flush:
                file.flush()
                os.fsync(file.fileno())
        yield draft
    finally:
        draft.unlink(missing_ok=True)


def _move(source: Path, target: Path) -> None:
    """Rename a file over another, trying again for a moment if that one is in use."""
    for _ in range(40):
        with suppress(PermissionError):  # Windows will not replace a file that is being read
            source.replace(target)
            return
        time.sleep(0.01)
    source.replace(target)
