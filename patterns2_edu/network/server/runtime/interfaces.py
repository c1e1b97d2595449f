"""Where the server listens: its port, and those of this computer's addresses that a room uses."""

import socket
from collections.abc import Callable, Collection
from contextlib import suppress
from http import HTTPStatus
from urllib.parse import urlsplit

import psutil
from tornado.httpserver import HTTPServer
from tornado.netutil import bind_sockets

from ....game.errors import RuleError
from ....game.refusal import TurnedAway
from ....game.words import listing, quoted
from ...protocol import LOOPBACK
from ..settings import DEFAULT_PORT, Settings
from .addresses import Address, network_addresses

_BACKLOG = 1024


class Interfaces:
    """Listens on loopback, at `last_port` if it can. `serve` makes an address's HTTP server."""

    def __init__(
        self, settings: Settings, serve: Callable[[str], HTTPServer], last_port: int
    ) -> None:
        self._settings, self._serve = settings, serve
        self._listening: dict[str, HTTPServer] = {}
        self.addresses: list[Address] = []
        """Those of this computer that other devices might reach, the likeliest first."""
        self.refresh()
        self.port = self._take_port(last_port)

    def refresh(self) -> bool:
        """Read this computer's addresses again, and return whether they have changed."""
        before = self.addresses
        if given := self._settings.addresses:
            self.addresses = [Address(each, "set for this computer") for each in given]
        else:
            with suppress(OSError, psutil.Error):  # an adapter can vanish while it is being listed
                self.addresses = network_addresses()
        return self.addresses != before

    def is_own(self, address: str) -> bool:
        return address == LOOPBACK or any(each.address == address for each in self.addresses)

    def open(self, wanted: str | bool, current: str | None) -> str | None:
        """Listen at the address that is wanted, and return it. False wants none.

        True wants the `current` address if this computer still has it, and otherwise the likeliest.
        """
        self.refresh()
        choices = [each.address for each in self.addresses]
        if wanted and not choices:
            raise RuleError("This computer is not on a network. Connect it to the Wi-Fi first.")
        if wanted is True:
            wanted = current if current in choices else choices[0]
        address = None if wanted is False else wanted.strip()
        if address is not None and address not in choices:
            raise RuleError(
                f"{quoted(address)} is not this computer's address. It has {listing(choices)}."
            )
        if address and address not in self._listening:
            try:
                self._listen(address, self.port)
            except OSError as error:
                raise TurnedAway(
                    HTTPStatus.SERVICE_UNAVAILABLE,
                    f"The server cannot listen at {address}:{self.port} ({error.strerror}). "
                    "Choose another address, or stop the program that uses this one.",
                ) from error
        return address

    def close_all_but(self, in_use: Collection[str | None]) -> None:
        """Stop listening at every other address."""
        for address in [each for each in self._listening if each not in in_use]:
            self._listening.pop(address).stop()

    def _take_port(self, last: int) -> int:
        """Listen at the port that is set, else that of last time, else the first that is free."""
        if service := urlsplit(self._settings.service_url or "").port:
            return self._listen(LOOPBACK, service)
        if self._settings.port:
            return self._listen(LOOPBACK, self._settings.port)
        usual = [] if self._settings.port == 0 else range(DEFAULT_PORT, DEFAULT_PORT + 20)
        for port in filter(None, [last, *usual]):
            with suppress(OSError):
                return self._listen(LOOPBACK, port)
        return self._listen(LOOPBACK, 0)

    def _listen(self, address: str, port: int) -> int:
        at = urlsplit(self._settings.service_url or "").hostname or address
        sockets = bind_sockets(port, at, socket.AF_INET, _BACKLOG)
        self._listening[address] = self._serve(address)
        self._listening[address].add_sockets(sockets)
        return int(sockets[0].getsockname()[1])
