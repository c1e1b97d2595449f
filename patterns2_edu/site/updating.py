"""Puts a new build in a site's folder, where its owner may have added or changed files.

The folder's marker lists what builds have written, each file as its hash and its name.
"""

import os
from contextlib import suppress
from functools import partial
from hashlib import sha256
from pathlib import Path

from ..network.served_site import MARKER
from ..storage.files import earlier_name, overwrite, write_keeping_earlier


def update(folder: Path, draft: Path) -> None:
    """Move a `draft` into `folder`. Only files still as a build left them are replaced."""
    ours = set((folder / MARKER).read_text(encoding="utf-8", errors="replace").splitlines())
    if not ours:
        _move_aside(folder, draft)
    files = {path.relative_to(draft).as_posix(): path for path in _files(draft)}
    new = {_line(name, path.read_bytes()) for name, path in files.items()}
    _note(folder, ours | new)  # so that a build that is cut short is known to the next
    for name in sorted(files, key=lambda name: "/" not in name):  # the front page comes last
        write_keeping_earlier(
            folder / name, files[name].read_bytes(), replaces=partial(_is_listed, ours, name)
        )
    left_over = {line.partition(" ")[2] for line in ours} - files.keys()
    for path in _files(folder):
        name = path.relative_to(folder).as_posix()
        if name in left_over and _is_listed(ours, name, path.read_bytes()):
            path.unlink()
            with suppress(OSError):  # as far as they are empty
                os.removedirs(path.parent)
    _note(folder, new)


def _move_aside(folder: Path, draft: Path) -> None:
    """Keep an earlier site beside the folder, since no list tells its files from its owner's."""
    names = {each.name for each in (*draft.glob("[!.]*"), *folder.glob("python-*"))}
    if in_the_way := [folder / name for name in names if (folder / name).exists()]:
        (kept := earlier_name(folder.resolve())).mkdir()
        for each in in_the_way:
            each.rename(kept / each.name)
        print(f"The site that was in {folder} is kept beside it, as {kept.name}.")


def _files(folder: Path) -> list[Path]:
    return [path for path in folder.rglob("*") if path.is_file()]


def _line(name: str, content: bytes) -> str:
    return f"{sha256(content).hexdigest()} {name}"


def _is_listed(lines: set[str], name: str, content: bytes) -> bool:
    return _line(name, content) in lines


def _note(folder: Path, lines: set[str]) -> None:
    """Write the marker's list of the files that builds have written."""
    overwrite(folder / MARKER, "\n".join(sorted(lines)).encode())
