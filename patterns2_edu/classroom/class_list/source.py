"""From a file's bytes, or pasted text, to one grid."""

import re
from dataclasses import dataclass

from ...game.errors import InputError
from ...game.words import listing, quoted
from .accents import are_names
from .delimited import grid_in
from .encodings import ENCODINGS, SAVE_AS, Undecodable, readings
from .grid import MAX_BYTES, ListGrid, TooLarge
from .picks import ListQuestion, Picks
from .sheets import sheet_of
from .workbook import Workbook

_OTHER_FILES = (b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf", b"\x89PNG", b"\xff\xd8\xff")
_EMPTY = ListGrid({}, "\t", {})


@dataclass(frozen=True)
class ListSource:
    """A text file has an `encoding`, and a workbook has `sheets`, of which `sheet` was read."""

    grid: ListGrid
    encoding: str | None = None
    sheet: str | None = None
    sheets: tuple[str, ...] = ()
    question: ListQuestion | None = None

    @property
    def notes(self) -> list[str]:
        """What was passed over or worked out, for someone who sees no preview."""
        if others := [repr(title) for title in self.sheets if title != self.sheet]:
            return [f"Only the sheet {self.sheet!r} was read. For {listing(others)}, give sheet=."]
        if self.encoding and not self.encoding.startswith(("utf", "ascii")):
            return [f"It was read as {ENCODINGS.get(self.encoding, self.encoding)}."]
        return []


def source_of(content: str | bytes, picks: Picks) -> ListSource:
    if len(content) > MAX_BYTES:
        raise InputError(f"That list is over {MAX_BYTES:,} bytes. Keep only the names and ids.")
    if isinstance(content, bytes) and content.startswith(b"PK\x03\x04"):
        return _one_sheet(Workbook(content), picks.sheet)
    if picks.sheet is not None:
        raise InputError("That list is not a workbook, so it has no sheets. Leave out sheet=.")
    if isinstance(content, str):
        return ListSource(grid_in(content))
    if content.startswith(_OTHER_FILES):
        raise InputError(f"That is an old or locked workbook, a document or a picture. {SAVE_AS}")
    try:
        ways = readings(content, picks.encoding)
    except Undecodable as error:
        return ListSource(_EMPTY, question=ListQuestion(str(error), "encoding", has_guess=False))
    (encoding, text), *others = ways.items()
    return ListSource(grid_in(text), encoding, question=_which(ways) if others else None)


def _which(ways: dict[str, str]) -> ListQuestion:
    """It shows as few cells as tell the ways apart: any that no way mends, then the lowest."""
    split = (re.split(r'[\t\r\n;,"]', text) for text in ways.values())
    shown: list[tuple[str, ...]] = []
    differing = [cells for cells in zip(*split, strict=False) if len({*cells}) > 1][::-1]
    for cells in sorted(differing, key=lambda each: any(map(are_names, each))):
        if len({*zip(*shown, cells, strict=True)}) > max(1, len({*zip(*shown, strict=True)})):
            shown.append(tuple(each.strip()[:40] for each in cells))
    samples = dict(zip(ways, map(", ".join, zip(*shown[:3], strict=True)), strict=False))
    why = "This file can be read in more than one way. Which of these is spelled correctly?"
    return ListQuestion(why, "encoding", has_guess=False, spellings=samples)


def _one_sheet(book: Workbook, wanted: object) -> ListSource:
    title, doubt = sheet_of(book) if wanted is None else (_called(wanted, book.titles), "")
    question = ListQuestion(doubt, "sheet") if doubt else None
    try:
        grid = book.grid(title)
    except TooLarge as error:
        if len(book.titles) == 1:
            raise
        grid, why = _EMPTY, f"The sheet {title!r} is too large. {error}"
        question = ListQuestion(why, "sheet", has_guess=False)
    return ListSource(grid, None, title, book.titles, question)


def _called(wanted: object, titles: tuple[str, ...]) -> str:
    """By its title, or its number from 1."""
    if type(wanted) is int and 1 <= wanted <= len(titles):
        return titles[wanted - 1]
    alike = [each for each in titles if each.strip().casefold() == str(wanted).strip().casefold()]
    if alike:
        return next((each for each in alike if each == wanted), alike[0])
    raise InputError(
        f"There is no sheet {quoted(wanted)}. That workbook has {listing(map(repr, titles))}."
    )
