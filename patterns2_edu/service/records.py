"""Makes a file from a saved room: scores, lab reports, seat cards or a copy of the room."""

from base64 import b64encode
from pathlib import Path

from ..classroom.saved_classes import offering_recovery
from .messages import Fetch
from .replies import Fetched
from .workers import Workers


async def fetch(workers: Workers, saved: Path, link: str | None, request: Fetch) -> Fetched:
    """Return the file that the teacher asks for. `link` is the join link, for seat cards."""
    return await workers.run("files", saved, _make, saved, link, request)


def _make(saved: Path, link: str | None, request: Fetch) -> Fetched:
    # Imported here, so that the site downloads its QR writer only if it is needed.
    from ..reports.exports import KINDS, export_bytes

    with offering_recovery():
        content = export_bytes(saved, request.kind, link, request.separator)
    return Fetched(KINDS[request.kind], b64encode(content).decode())
