"""Sends a long reply a piece at a time, so that other requests are served in between."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from itertools import chain

from tornado.iostream import StreamClosedError
from tornado.web import RequestHandler

from ....service.records import Fetched, outgoing

PIECE = 128 * 1024


async def send(handler: RequestHandler, body: bytes, answer: object) -> None:
    """A fetched file goes into `body` in place of its name, and is then deleted."""
    if not isinstance(answer, Fetched):
        await _send(handler, len(body), (body[n : n + PIECE] for n in range(0, len(body), PIECE)))
        return
    path, (before, _, after) = outgoing() / answer.content, body.partition(answer.content.encode())
    try:
        with path.open("rb") as file:
            pieces = chain([before], iter(partial(file.read, PIECE), b""), [after])
            await _send(handler, len(before) + path.stat().st_size + len(after), pieces)
    finally:
        await asyncio.to_thread(path.unlink, missing_ok=True)


async def _send(handler: RequestHandler, length: int, pieces: Iterable[bytes]) -> None:
    handler.set_header("Content-Length", length)
    with suppress(StreamClosedError):  # nobody is waiting for it any more
        for piece in pieces:
            handler.write(piece)
            await handler.flush()
            await asyncio.sleep(0)
    handler.finish()
