"""A class server that offers a built site."""

import asyncio
import mimetypes
from urllib.request import urlopen

from tornado.httpserver import HTTPServer
from tornado.netutil import bind_sockets
from tornado.web import Application

from patterns2_edu.network import served_site
from patterns2_edu.network.server.http.pages import SiteFile

TYPES = {
    "a.css": "text/css",
    "a.html": "text/html",
    "a.js": "/javascript",
    "a.json": "application/json",
    "a.pdf": "application/pdf",
    "a.svg": "image/svg+xml",
    "a.wasm.bin": "application/octet-stream",
}


def test_each_file_has_its_own_type_whatever_the_windows_registry_says(tmp_path, monkeypatch):
    for name in (served_site.MARKER, *TYPES):
        (tmp_path / name).touch()
    served_site.choose(tmp_path)
    mimetypes.init()
    for name in TYPES:
        monkeypatch.setitem(mimetypes.types_map, name[name.rindex(".") :], "text/plain")

    def type_at(url):
        with urlopen(url) as reply:
            return reply.headers["Content-Type"]

    async def wrong():
        [socket] = bind_sockets(0, "127.0.0.1")
        server = HTTPServer(Application([("(/.*)", SiteFile, {"registry": None, "address": ""})]))
        server.add_sockets([socket])
        url = f"http://127.0.0.1:{socket.getsockname()[1]}/"
        found = {name: await asyncio.to_thread(type_at, url + name) for name in TYPES}
        server.stop()
        return {name: kind for name, kind in found.items() if not kind.endswith(TYPES[name])}

    assert asyncio.run(wrong()) == {}
