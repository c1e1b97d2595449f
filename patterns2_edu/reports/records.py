"""What can be taken out of a saved class. A file's ending says which."""

import io
import zipfile
from collections.abc import Iterator
from pathlib import Path

from ..game.errors import InputError
from ..game.referee.rounds import unique_name
from ..game.state import RoomState
from ..game.words import listing, quoted
from ..game.work import work_view
from ..rooms.classes import class_log, copy_of
from . import lab_report, marks, seat_cards

KINDS = {
    "csv": "marks",
    "xlsx": "marks",
    "zip": "lab reports",
    "html": "seat cards",
    "sqlite": "the whole room",
}
SEPARATORS = (",", ";", "\t")


def read_kind(kind: str, separator: str) -> str:
    if kind not in KINDS:
        choices = listing(f".{ending} for {what}" for ending, what in KINDS.items())
        raise InputError(f"The file's ending says what to write: {choices}.")
    if separator not in SEPARATORS:
        raise InputError(
            f"The separator is a comma, a semicolon or a tab, not {quoted(separator)}."
        )
    return kind


def record(saved: Path, kind: str, link: str | None = None, separator: str = ",") -> bytes:
    if read_kind(kind, separator) == "sqlite":
        return class_log(saved).as_bytes()
    with copy_of(saved).reading() as state:
        if state.hosted.identity.is_event:
            raise InputError("An event keeps no marks. It can only be copied, to a .sqlite file.")
        if kind == "html" and not link:
            raise InputError("Seat cards need the join link. Open the room first.")
        if kind == "html":
            return seat_cards.page(state, link or "").encode()
        if kind != "zip":
            return marks.as_xlsx(state) if kind == "xlsx" else marks.as_csv(state, separator)
        with zipfile.ZipFile(content := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as folder:
            for name, page in lab_reports(state):
                folder.writestr(name, page)
        return content.getvalue()


def lab_reports(state: RoomState) -> Iterator[tuple[str, str]]:
    """Each student's, with a file name that no other has."""
    stems: list[str] = []
    for seat in state.hosted.students:
        work = work_view(state, seat, now=0)
        stems.append(unique_name(Path(lab_report.file_name(work.name)).stem, stems))
        yield f"{stems[-1]}.html", lab_report.page(work.name, [work])
