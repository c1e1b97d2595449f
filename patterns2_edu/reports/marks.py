"""A class's marks, as a row for each student and round, in CSV or xlsx."""

import csv
import io
import re
from collections.abc import Iterator
from datetime import date

from ..game.history import Hint, History, Note
from ..game.state import RoomState, RoundState
from ..game.work import REFLECTION

Value = str | int | date | None
Row = dict[str, Value]

COLUMNS = (
    *("id", "name", "round", "lesson", "date", "status", "score", "provisional score"),
    *("observations", "predictions held", "predictions failed", "hints", "notes", "reflections"),
)
_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]")
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_LONGEST_CELL = 32_000
_WIDTHS = {"name": 24, "date": 12, "status": 12, "notes": 50, "reflections": 50}


def rows(state: RoomState) -> Iterator[Row]:
    played = [each for each in state.rounds.values() if not each.deal.shared]
    for seat in sorted(state.hosted.students, key=lambda seat: state.names[seat].casefold()):
        listed, name = state.hosted.enrolled.get(seat), state.names[seat]
        if listed and name.startswith(f"{listed.name} ("):  # her id tells her from her namesake
            name = listed.name if listed.id else name
        hers = [row for each in played if (row := _row(state, seat, each))]
        for turn, row in enumerate([row for row in hers if not row["round"]], 1):
            row["round"] = f"table round {turn}"
        for (lesson, card), answers in state.answers.get(seat, {}).items():
            if card == REFLECTION and answers[-1].words:
                if not (same := [row for row in hers if row["lesson"] == lesson]):
                    hers.append({"lesson": lesson})
                (same or hers)[-1]["reflections"] = answers[-1].words
        for row in hers:
            yield {"lesson": None, **row, "id": listed.id if listed else None, "name": name}


def as_csv(state: RoomState, separator: str = ",") -> bytes:
    """The mark at the start tells Excel that it is UTF-8."""

    def cell(value: Value) -> Value:
        return f"'{value}" if isinstance(value, str) and _FORMULA.match(value) else value

    writer = csv.writer(text := io.StringIO(), delimiter=separator, quoting=csv.QUOTE_MINIMAL)
    writer.writerows([COLUMNS, *([cell(value) for value in _values(row)] for row in rows(state))])
    return text.getvalue().encode("utf-8-sig")


def as_xlsx(state: RoomState) -> bytes:
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Font

    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = "Marks", "C2"
    for number, values in enumerate([COLUMNS, *map(_values, rows(state))], 1):
        for column, (heading, value) in enumerate(zip(COLUMNS, values, strict=True), 1):
            cell = sheet.cell(number, column, value)
            cell.alignment = Alignment(vertical="top", wrap_text=True)
            if isinstance(value, str):  # even if it starts with =, and even once it is edited
                cell.data_type, cell.number_format = "s", "@" if heading == "id" else "General"
                cell.quotePrefix = bool(_FORMULA.match(value))
            if number == 1:
                cell.font = Font(bold=True)
                sheet.column_dimensions[cell.column_letter].width = _WIDTHS.get(heading, 13)
    book.save(content := io.BytesIO())
    return content.getvalue()


def _values(row: Row) -> list[Value]:
    def fitted(text: str) -> str:
        more = " … The rest is in the lab report." * (len(text) > _LONGEST_CELL)
        return _NOT_IN_XML.sub("", text[:_LONGEST_CELL]) + more

    return [fitted(v) if isinstance(v, str) else v for v in map(row.get, COLUMNS)]


def _row(state: RoomState, seat: int, played: RoundState) -> Row | None:
    """None for a round at another table."""
    deal, sheet = played.deal, played.sheets.get(seat) or played.set_aside.get(seat)
    row: Row = {
        "round": deal.round if deal.match is None else None,
        "lesson": deal.assignment.lesson if deal.assignment else None,
        "date": date.fromtimestamp(played.dealt_at),
    }
    if deal.designer == seat:
        points = played.reveal.designer.points if played.reveal else None
        return row | {"status": "void" if played.void else "Designer", "score": points}
    if not sheet:
        return row | {"status": "absent"} if deal.match is None else None
    held = [each.held for each in History(sheet.history).predictions]
    score = played.reveal.scores.get(seat) if played.reveal else None
    counts = seat in played.counted()
    return row | {
        "status": "void" if played.void else sheet.status,
        "score" if counts else "provisional score": score.points if score else None,
        "observations": len(sheet.observations),
        "predictions held": held.count(True),
        "predictions failed": held.count(False),
        "hints": sum(isinstance(each, Hint) for each in sheet.history),
        "notes": "\n".join(each.text for each in sheet.history if isinstance(each, Note)) or None,
    }
