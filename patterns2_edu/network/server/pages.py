"""The one page, with its script and styles. Its links are relative, so any prefix will do."""

import gzip
from dataclasses import dataclass
from functools import cache
from hashlib import sha256

from ... import web
from ...game.errors import PatternsError
from .handler import Guarded

_POLICY = "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"


@dataclass(frozen=True)
class _File:
    kind: str
    plain: bytes
    zipped: bytes

    @classmethod
    def of(cls, kind: str, text: str) -> "_File":
        return cls(f"{kind}; charset=utf-8", text.encode(), gzip.compress(text.encode(), mtime=0))


@cache
def files() -> dict[str, _File]:
    """Read once, so that an upgrade on disk cannot mix two versions in one page."""
    script = web.script("class/page")
    styles = "\n".join(web.read(f"{name}.css") for name in (*web.CLASS_STYLES, "class/page"))
    version = sha256((script + styles).encode()).hexdigest()[:12]
    page = web.read("class/page.html").replace("VERSION", version)
    return {
        "page.js": _File.of("text/javascript", script),
        "page.css": _File.of("text/css", styles),
        "icon.svg": _File.of("image/svg+xml", web.read("class/icon.svg")),
        **{f"depth {n}": _File.of("text/html", page.replace("ROOT/", "../" * n)) for n in range(3)},
    }


class Page(Guarded):
    """Every code gets the same page, so loading one tells a guesser nothing."""

    def get(self, path: str) -> None:
        try:
            self.house.guards.addresses.spend(("pages", self.sender))
        except PatternsError as error:
            self.refuse(error)
            return
        is_asset = path.startswith("static/")
        file = files()[path.removeprefix("static/") if is_asset else f"depth {path.count('/')}"]
        self.set_header("Content-Type", file.kind)
        self.set_header("Cache-Control", "max-age=31536000" if is_asset else "no-cache")
        self.set_header("Content-Security-Policy", _POLICY)
        self.set_header("Referrer-Policy", "same-origin")
        self.set_header("Vary", "Accept-Encoding")
        if zipped := "gzip" in self.request.headers.get("Accept-Encoding", ""):
            self.set_header("Content-Encoding", "gzip")
        self.finish(file.zipped if zipped else file.plain)
