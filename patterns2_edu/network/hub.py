"""In a notebook on a JupyterHub, finds the class server that the Hub runs as a service."""

import os
from dataclasses import dataclass
from functools import cache
from http import HTTPStatus
from urllib.parse import urlsplit

from ..game.errors import NetworkError
from .line import Reply, call, exchange, vouch
from .protocol import THINKING_SECONDS, message_for

NAME = "patterns2"


@dataclass(frozen=True)
class Service:
    """`url` goes straight to the service, not through the Hub's proxy."""

    url: str

    def ask(self, request: object = None) -> Reply:
        message = None if request is None else message_for(request)
        return call(f"{self.url}api/server", message, seconds=THINKING_SECONDS)

    def is_at(self, server: str | None) -> bool:
        """Whether a join link with this address, or with none, is for this service."""
        return server is None or urlsplit(server).path == urlsplit(self.url).path


def service() -> Service | None:
    """None off a Hub, and on one that lets this user see no such service."""
    api, token = os.environ.get("JUPYTERHUB_API_URL"), os.environ.get("JUPYTERHUB_API_TOKEN")
    return _find(api, token) if api and token else None


@cache
def _find(api: str, token: str) -> Service | None:
    status, found = exchange(
        f"{api.rstrip('/')}/services/{NAME}", None, {"Authorization": f"token {token}"}
    )
    if status in (HTTPStatus.FORBIDDEN, HTTPStatus.NOT_FOUND):
        return None
    if not (isinstance(found, dict) and found.get("url")):
        raise NetworkError(
            "The Hub did not say where Patterns II runs. Try again, or ask its administrator."
        )
    known = Service(f"{found['url'].rstrip('/')}{found['prefix']}")
    vouch(known.url, token)
    return known
