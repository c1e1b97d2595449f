"""A room's paperwork: class lists in, files out. The slow part is done in another process."""

from base64 import b64decode, b64encode
from binascii import Error as NotBase64
from pathlib import Path

from ...game.errors import InputError
from ...game.referee.enrolment import changes, mismatch
from ...reports.records import KINDS, record
from ...rooms.roster import Roster, Unclear, read_roster
from ..protocol import Fetch, ReadRoster
from .hosted import HostedRoom
from .thinkers import Thinkers


async def preview(thinkers: Thinkers, room: HostedRoom, request: ReadRoster) -> object:
    """What importing would do, or why the columns need picking. Nothing is saved."""
    found = await thinkers.paperwork(room.path, _read, request)
    if not isinstance(found, Roster):
        return found
    if why := mismatch(room.state, found):
        return {"why": why, "columns": found.columns}
    return {"roster": found, "columns": found.columns, "changes": changes(room.state, found)}


async def fetch(thinkers: Thinkers, saved: Path, link: str | None, request: Fetch) -> object:
    content = await thinkers.paperwork(saved, record, saved, request.kind, link, request.separator)
    return {"what": KINDS[request.kind], "content": b64encode(content).decode()}


def _read(request: ReadRoster) -> Roster | dict[str, object]:
    """It is always read as bytes, so that pasted text can never name a file on the server."""
    try:
        content = b64decode(request.content, validate=True)
        name, id = request.name_columns or None, request.id_column
        return read_roster(content, name=name, id=False if id == "" else id, skip=request.skip)
    except NotBase64:
        raise InputError("The list did not arrive whole. Choose it again.") from None
    except Unclear as doubt:
        return {"why": doubt.why, "columns": doubt.columns}
