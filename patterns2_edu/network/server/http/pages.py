"""Serves the page and its files, and any no-install site that the teacher has chosen."""

import asyncio
from http import HTTPStatus
from mimetypes import MimeTypes

from tornado.web import HTTPError, StaticFileHandler

from ....game.errors import PatternsError
from ... import served_site
from ..runtime.registry import Registry
from .assets import files, policy
from .handler import GuardedHandler

_TYPES = MimeTypes()
"""Python's own table. `mimetypes.guess_type` also asks the Windows registry, which may be wrong."""


class Page(GuardedHandler):
    """Serves the page. It is the same for every code, so loading one tells a guesser nothing."""

    def get(self, path: str) -> None:
        try:
            self.registry.guards.addresses.spend(("pages", self.sender))
        except PatternsError as error:
            self.refuse(error)
            return
        is_asset = path.startswith("static/")
        file = files()[path.removeprefix("static/") if is_asset else f"depth {path.count('/')}"]
        self.set_header("Content-Type", file.kind)
        self.set_header("Cache-Control", "max-age=31536000" if is_asset else "no-cache")
        self.set_header("Content-Security-Policy", policy())
        self.set_header("Referrer-Policy", "same-origin")
        self.set_header("Vary", "Accept-Encoding")
        if zipped := "gzip" in self.request.headers.get("Accept-Encoding", ""):
            self.set_header("Content-Encoding", "gzip")
        self.finish(file.zipped if zipped else file.plain)


class SiteFile(StaticFileHandler):
    """Serves the no-install site, to anyone: it holds nothing of any class."""

    def initialize(self, registry: Registry, address: str) -> None:  # type: ignore[override]
        super().initialize("", "index.html")

    async def get(self, path: str | None, include_body: bool = True) -> None:
        self.root = str(await asyncio.to_thread(served_site.folder) or "")
        if not self.root:
            raise HTTPError(HTTPStatus.NOT_FOUND)
        await super().get((path or "").lstrip("/"), include_body)

    def compute_etag(self) -> None:
        """Send no ETag. Tornado would read the whole file for one, and keep it after a build."""

    def set_extra_headers(self, path: str) -> None:
        self.set_header("Cache-Control", "no-cache")

    def get_content_type(self) -> str:
        return _TYPES.guess_type(str(self.absolute_path))[0] or "application/octet-stream"
