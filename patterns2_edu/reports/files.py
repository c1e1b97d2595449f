"""Writes what a person has asked for, whole or not at all."""

from pathlib import Path
from secrets import token_hex

from ..game.errors import SaveError


def write_whole(target: Path, content: bytes) -> None:
    draft = target.with_name(f".{token_hex(8)}.new")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            draft.write_bytes(content)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except (OSError, ValueError) as error:
        raise SaveError(
            f"{target} could not be written ({error}). Close it if it is open, or try another "
            "place."
        ) from error
