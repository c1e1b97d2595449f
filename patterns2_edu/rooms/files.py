"""Writes a file whole or not at all."""

import time
from contextlib import suppress
from pathlib import Path
from secrets import token_hex

from ..game.errors import SaveError


def write_whole(path: Path, content: bytes, *, private: bool = False) -> None:
    """A `private` file is for this user's eyes only."""
    path.parent.mkdir(parents=True, exist_ok=True, mode=0o700 if private else 0o777)
    draft = path.with_name(f".{token_hex(8)}.new")
    try:
        draft.touch(mode=0o600 if private else 0o666)
        draft.write_bytes(content)
        for _ in range(40):
            with suppress(PermissionError):  # Windows will not replace a file that is being read
                draft.replace(path)
                return
            time.sleep(0.01)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def deliver(path: Path, content: bytes) -> None:
    """Write a file that a person has asked for, or say why not."""
    try:
        write_whole(path, content)
    except (OSError, ValueError) as error:
        raise SaveError(
            f"{path} could not be written ({error}). Close it if it is open, or try another place."
        ) from error
