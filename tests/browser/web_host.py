"""A plain web host for a built site: on loopback, under a sub-path, with no compression."""

from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

PATH = "/year-8/science/"


class _Files(SimpleHTTPRequestHandler):
    def do_GET(self):
        if not (reply := self.server.instead(self.path.partition("?")[0].removeprefix(PATH))):
            return super().do_GET()
        status, headers, body = reply
        self.send_response(status)
        for header in {**headers, "Content-Length": len(body)}.items():
            self.send_header(*header)
        self.end_headers()
        return self.wfile.write(body)

    def translate_path(self, path):
        inside = path.startswith(PATH)
        return super().translate_path(path.removeprefix(PATH[:-1]) if inside else "/nothing here")

    def send_header(self, name, value):
        if name == "Content-Length":
            self.server.sent.append((self.path, int(value)))
        super().send_header(name, value)

    def log_message(self, *_):
        pass


@contextmanager
def hosted(folder, instead=lambda path: None):
    """Serves `folder`. The host's `url` is the site's, and `sent` has each reply's path and size.

    `instead` may give the status, headers and body to send in a file's place.
    """
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Files, directory=folder)) as server:
        server.url, server.sent = f"http://127.0.0.1:{server.server_port}{PATH}", []
        server.instead = instead
        server.handle_error = lambda *_: None  # a page that is closed hangs up
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
