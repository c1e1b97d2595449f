"""The preview of a class list. The slow part is done in another process."""

from base64 import b64decode
from binascii import Error as NotBase64
from typing import NotRequired, TypedDict

from ..classroom.base.actions import Student
from ..classroom.base.state import ClassState
from ..classroom.class_list import Roster, roster_of
from ..classroom.class_list.columns import letter
from ..classroom.class_list.picks import ListQuestion, Picks, ReadRoster, Unclear, row_numbers
from ..classroom.class_list.reading import Reading
from ..classroom.class_list.reading import read as read_list
from ..classroom.class_list.source import ENCODINGS
from ..classroom.seats.enrolment import changes, mismatch
from ..game.errors import InputError


class ListRow(TypedDict):
    """`why` says why it is left out. A frame is a heading or a title."""

    row: int
    text: str
    student: Student | None
    why: str | None
    is_frame: bool


class ListReading(TypedDict):
    summary: str
    name_columns: list[str]
    id_column: str
    sheet: str | None
    sheets: list[str]
    encoding: str | None
    encodings: dict[str, str]
    rows: list[ListRow]


class RosterPreview(TypedDict):
    """It has a `roster` and its `changes`, or else a `why`."""

    columns: list[str]
    reading: NotRequired[ListReading]
    roster: NotRequired[Roster]
    changes: NotRequired[list[str]]
    why: NotRequired[str]
    question: NotRequired[ListQuestion]


def preview(state: ClassState, found: Roster | None, answer: RosterPreview) -> RosterPreview:
    """How the list was read, and what importing would do or what to settle. Nothing is saved."""
    if found is None:
        return answer
    if why := mismatch(state, found):
        return answer | {"why": why, "question": ListQuestion(why, "id", has_guess=False)}
    return answer | {"roster": found, "changes": changes(state, found)}


def read(request: ReadRoster) -> tuple[Roster | None, RosterPreview]:
    """It is always read as bytes, so that pasted text can never name a file on the server."""
    try:
        reading = read_list(b64decode(request.content, validate=True), _picks(request))
    except NotBase64:
        raise InputError("The list did not arrive whole. Choose it again.") from None
    except Unclear as doubt:  # a column was picked that is not there
        return None, {"why": doubt.why, "columns": list(doubt.columns)}
    answer: RosterPreview = {"columns": list(reading.labels), "reading": _shown(reading)}
    if question := reading.question:
        return None, answer | {"why": question.why, "question": question}
    return roster_of(reading), answer


def _picks(request: ReadRoster) -> Picks:
    return Picks(
        name=request.name_columns or None,
        id=False if request.id_column == "" else request.id_column,
        skip=request.skip,
        encoding=request.encoding,
        sheet=request.sheet,
        keep=row_numbers(request.keep, "keep"),
        drop=row_numbers(request.drop, "drop"),
    )


def _shown(reading: Reading) -> ListReading:
    source = reading.source
    return {
        "summary": " ".join(reading.notes),
        "name_columns": [letter(column) for column in reading.name],
        "id_column": "" if reading.id is None else letter(reading.id),
        "sheet": source.sheet,
        "sheets": list(source.sheets),
        "encoding": source.encoding,
        "encodings": {} if source.sheets else ENCODINGS,
        "rows": [
            {
                "row": line.row,
                "text": line.text,
                "student": line.student,
                "why": line.verdict.why if line.verdict else None,
                "is_frame": line.is_frame,
            }
            for line in reading.lines
        ],
    }
