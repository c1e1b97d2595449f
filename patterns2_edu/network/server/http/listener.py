"""An HTTP server that says so when it has no room for another connection."""

import sys
from http import HTTPStatus
from typing import Any, ClassVar

from tornado.httpserver import HTTPServer
from tornado.iostream import IOStream

from ....game.refusal import Refusal
from ....storage.codec import to_json

MAX_CONNECTIONS, MAX_CONNECTIONS_ON_A_HUB = 8_000, 60_000
MAX_CONNECTIONS_ON_WINDOWS = 480
"""On Windows Tornado relies on select(), which fails beyond 512 sockets."""


class Listener(HTTPServer):
    """Counts its connections, and refuses with a sentence those that are over the limit."""

    max_connections: ClassVar[int] = (
        MAX_CONNECTIONS_ON_WINDOWS if sys.platform == "win32" else MAX_CONNECTIONS
    )
    _open: ClassVar[int] = 0
    """At all of the server's addresses."""

    def handle_stream(self, stream: IOStream, address: tuple[Any, ...]) -> None:
        if Listener._open < self.max_connections:
            Listener._open += 1
            super().handle_stream(stream, address)
            return
        sentence = (
            f"The teacher's computer is at its limit of {self.max_connections:,} connections."
        )
        body = to_json({"refusal": Refusal(sentence, (), HTTPStatus.SERVICE_UNAVAILABLE)})
        head = b"HTTP/1.1 503 Full\r\nConnection: close\r\nContent-Length: %d\r\n\r\n" % len(body)
        stream.write(head + body)
        stream.close()

    def on_close(self, server_conn: object) -> None:
        Listener._open -= 1
        super().on_close(server_conn)
