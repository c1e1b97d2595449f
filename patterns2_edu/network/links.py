"""Reads a join link as people type it."""

import re
from urllib.parse import urlsplit

from ..game.errors import InputError
from ..game.notation.text import tidy
from ..game.words import quoted
from ..service.codes import ROOM_CODE_LENGTH, read_code


def read_link(typed: object) -> tuple[str | None, str]:
    """Return the server's address, if the link has one, and the room code.

    >>> read_link(" 192.168.1.5:8036/bcdgh ")
    ('http://192.168.1.5:8036/', 'BCDGH')
    """
    text = tidy(typed).strip().strip("\"'“”‘’<>.,") if isinstance(typed, str) else ""
    text = re.sub(
        r"/(projector|teacher|kiosk)/?$", "", re.split("[?#]", text.replace("\\", "/"))[0]
    )
    if re.fullmatch(rf"[A-Z]{{{ROOM_CODE_LENGTH}}}", read_code(text)) and "." not in text:
        return None, read_code(text)
    code = rf"(?:[\s/]+|(?<=\d))([A-Za-z]{{{ROOM_CODE_LENGTH}}})[\s/]*"
    found = re.fullmatch(rf"(.*[^\s/]){code}", text, re.DOTALL)
    server = _server(re.sub(r"\s", "", found[1])) if found else None
    if not found or not server:
        raise InputError(
            f"{quoted(typed)} is not a join link. Copy all of it from your teacher's screen: the "
            'address and then the five letters, like "192.168.1.5:8036/BCDGH".'
        )
    return server, found[2].upper()


def _server(address: str) -> str | None:
    if not re.search(r"\w[.:]\w|://\w", address):
        return None  # only words, such as a name
    try:
        parts = urlsplit(address if "://" in address else f"http://{address}")
        sound = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        return None
    plain = re.fullmatch(r"[\w.:\[\]-]+", parts.netloc, re.ASCII) and parts.path.isascii()
    return f"{parts.scheme}://{parts.netloc}{parts.path.rstrip('/')}/" if sound and plain else None
