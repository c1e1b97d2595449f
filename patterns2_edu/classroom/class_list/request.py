"""What a dashboard sends to have a class list read."""

from dataclasses import dataclass


@dataclass(frozen=True, repr=False)
class ReadRoster:
    """Preview a class list.

    `content` is a file or pasted text, in base 64. An empty `id_column` means none.
    """

    content: str
    name_columns: tuple[str, ...] = ()
    id_column: str | None = None
    skip: int | None = None
    encoding: str | None = None
    sheet: str | None = None
    keep: tuple[int, ...] = ()
    drop: tuple[int, ...] = ()
