"""Files made from a room. Another process makes them, and the server only passes them on."""

from base64 import b64encode
from dataclasses import dataclass
from pathlib import Path
from secrets import token_hex

from ..classroom.saved_classes import offering_recovery
from ..game.errors import SaveError
from ..network import process
from ..network.server.runtime.workers import Workers
from ..reports.records import KINDS, record
from ..storage.files import write_whole
from .messages import Fetch


@dataclass(frozen=True)
class Fetched:
    """Until the reply is sent, `content` is only the name of a file in `outgoing()`."""

    what: str
    content: str


def outgoing() -> Path:
    return process.folder() / "outgoing"


async def fetch(workers: Workers, saved: Path, link: str | None, request: Fetch) -> Fetched:
    name = token_hex(16)
    await workers.paperwork(saved, _make, outgoing() / name, saved, link, request)
    return Fetched(KINDS[request.kind], name)


def _make(target: Path, saved: Path, link: str | None, request: Fetch) -> None:
    with offering_recovery():
        content = record(saved, request.kind, link, request.separator)
    try:
        write_whole(target, b64encode(content), private=True)
    except OSError as error:
        raise SaveError(f"That file could not be made ({error}). Check the disk.") from error
