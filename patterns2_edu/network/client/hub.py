"""In a notebook on a JupyterHub, finds the class servers that the Hub runs as services.

A large school runs several, named patterns2, patterns2-2 and so on. They know nothing of each
other: each has its own teachers and their rooms.
"""

import os
import re
import socket
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from http import HTTPStatus
from itertools import takewhile
from urllib.parse import urljoin, urlsplit

from ...game.errors import NetworkError
from ...game.refusal import TurnedAway
from ...service.messages import message_for
from ..connection import Reply, call, exchange, use_hub_token
from ..protocol import THINKING_SECONDS

NAME, MAX_SERVICES = "patterns2", 32
_OWN_COMPUTER = re.compile(r"localhost|127\.[0-9.]+|0\.0\.0\.0|::1?")
"""Names by which every computer means itself."""


@dataclass(frozen=True)
class Service:
    """A class server on the Hub. `url` goes straight to it if it can, or else through the proxy."""

    url: str

    def ask(self, request: object = None) -> Reply:
        message = None if request is None else message_for(request)
        return call(f"{self.url}api/server", message, seconds=THINKING_SECONDS)

    def is_at(self, server: str | None) -> bool:
        """Whether a join link with this address, or with none, is for this service."""
        return server is None or urlsplit(server).path == urlsplit(self.url).path


def service() -> Service | None:
    """Return the service where this user teaches, or None if no Hub shows the user one."""
    return _first(_services(), "api/server", HTTPStatus.FORBIDDEN)


def service_with(server: str | None, code: str) -> Service | None:
    """Return the service that a join link leads to, or that has the room with a bare code."""
    named = [each for each in _services() if each.is_at(server)]
    return _first(named, f"api/rooms/{code}", HTTPStatus.NOT_FOUND)


def _first(services: list[Service], path: str, not_here: HTTPStatus) -> Service | None:
    """Return the first service that answers at `path`, or else the last, which will say why not."""
    for each in services[:-1]:
        try:
            call(f"{each.url}{path}")
        except TurnedAway as error:
            if error.status != not_here:
                raise
        else:
            return each
    return services[-1] if services else None


def _services() -> list[Service]:
    api, token = os.environ.get("JUPYTERHUB_API_URL"), os.environ.get("JUPYTERHUB_API_TOKEN")
    if not (api and token):
        return []
    names = [NAME, *(f"{NAME}-{n}" for n in range(2, MAX_SERVICES + 1))]
    return list(filter(None, takewhile(bool, (_find(api, token, name) for name in names))))


@cache
def _find(api: str, token: str, name: str) -> Service | None:
    status, found = exchange(
        f"{api.rstrip('/')}/services/{name}", None, {"Authorization": f"token {token}"}
    )
    if status in (HTTPStatus.FORBIDDEN, HTTPStatus.NOT_FOUND):
        return None
    if not (isinstance(found, dict) and found.get("url")):
        raise NetworkError(
            "The Hub did not say where Patterns II runs. Try again, or ask its administrator."
        )
    known = Service(_reachable_url(found["url"], found["prefix"], api))
    use_hub_token(known.url, token)
    return known


def _reachable_url(url: str, prefix: str, api: str) -> str:
    """Return the service's URL from here. In a container, the Hub's 127.0.0.1 is not ours."""
    if not _OWN_COMPUTER.fullmatch(urlsplit(url).hostname or "") or _is_this_computer(api):
        return f"{url.rstrip('/')}{prefix}"
    public = os.environ.get("JUPYTERHUB_PUBLIC_HUB_URL", "")
    own = os.environ.get("JUPYTERHUB_PUBLIC_URL") or public
    has_subdomains = urlsplit(own).netloc != urlsplit(public).netloc
    if has_subdomains or not public:  # the Hub does not tell a notebook the service's subdomain
        raise NetworkError(
            f"Patterns II runs at {url} on the Hub's computer, where this notebook cannot reach "
            "it. Ask the Hub's administrator to give the service a `url` that notebooks can reach."
        )
    return urljoin(public, prefix)


def _is_this_computer(url: str) -> bool:
    import psutil

    with suppress(OSError, psutil.Error):
        found = {str(each[4][0]) for each in socket.getaddrinfo(urlsplit(url).hostname, None)}
        return any(map(_OWN_COMPUTER.fullmatch, found)) or any(
            each.address in found for card in psutil.net_if_addrs().values() for each in card
        )
    return False
