"""Speaks HTTP to a class server as a page would, from any loopback address."""

import json
import socket
from contextlib import closing
from http.client import HTTPConnection
from secrets import token_hex
from urllib.parse import urlsplit

import pytest

from tests.network.servers import LAN


def has_many_loopbacks():
    with socket.socket() as probe:
        try:
            probe.bind((LAN, 0))
        except OSError:
            return False
    return True


needs_lan = pytest.mark.skipif(not has_many_loopbacks(), reason=f"{LAN} is not a loopback here")


def request(url, body=None, headers=None, source=None, method=None, patience=30):
    parts = urlsplit(url)
    assert parts.hostname.startswith("127.")
    via = source and (source, 0)
    with closing(HTTPConnection(parts.netloc, timeout=patience, source_address=via)) as connection:
        verb = method or ("GET" if body is None else "POST")
        connection.request(verb, f"{parts.path}?{parts.query}", body, headers or {})
        response = connection.getresponse()
        response.body = response.read()
    return response


class Device:
    patience = 30

    def __init__(self, address, key="", source=None):
        server, code = address.rsplit("/", 1)
        self.api, self.key, self.source = f"{server}/api/rooms/{code}", key, source
        self.headers = {"Patterns-Tab": token_hex(8)}

    def ask(self, route="", message=None):
        body = message if isinstance(message, bytes | None) else json.dumps(message).encode()
        headers = {"Patterns-Key": self.key, **self.headers}
        response = request(f"{self.api}{route}", body, headers, self.source, patience=self.patience)
        self.status, self.reply = response.status, json.loads(response.body)
        return self.reply

    def join(self, name):
        self.key = self.ask("", {"type": "new seat", "name": name, "token": token_hex(16)})["token"]
        return self

    def move(self, kind, number=1, **fields):
        return self.ask("/seat", {"type": kind, "round": number, **fields})

    def refused(self, status, words):
        assert (self.status, words in self.reply["refusal"]["text"]) == (status, True), self.reply


def teach(room, kind=None, **fields):
    return room.connection.ask(kind and {"type": kind, **fields})


def doing(room):
    return {each["name"]: each["doing"] for each in teach(room)["view"]["students"]}
