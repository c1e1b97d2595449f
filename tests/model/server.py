"""The class server in this process: its real routes and saved file, with no socket or worker."""

import asyncio
import json
import sqlite3
from contextlib import ExitStack, closing
from functools import lru_cache
from random import Random
from unittest import mock

from tornado.httputil import HTTPHeaders, RequestStartLine

from patterns2_edu.game.room import Room
from patterns2_edu.network import process
from patterns2_edu.network.protocol import KEY_HEADER, LOOPBACK, TAB_HEADER
from patterns2_edu.network.server.guards import RateLimit
from patterns2_edu.network.server.http.application import listener
from patterns2_edu.network.server.runtime.interfaces import Interfaces
from patterns2_edu.network.server.runtime.registry import Registry
from patterns2_edu.network.server.runtime.workers import ProcessPool
from patterns2_edu.network.server.settings import Settings
from patterns2_edu.service.attendance import Attendance

ROOM = "Period 3"


class Plain(dict):
    """A JSON object whose keys can be read as attributes."""

    __getattr__ = dict.__getitem__


def read(text):
    return json.loads(text, object_hook=Plain)


_read_entry = lru_cache(maxsize=2_000)(read)


class Server:
    """Its clocks move only when told to, and its secrets come from the seed."""

    def __init__(self, seed):
        self.now, self.uptime = 1_800_000_000.0, 0.0
        self._loop, self._patches = asyncio.new_event_loop(), ExitStack()
        for patch in (
            mock.patch("time.time", self._time),
            mock.patch("random._urandom", Random(f"secrets {seed}").randbytes),
            mock.patch.object(Room.__init__, "__defaults__", (None, self._time)),
            mock.patch.object(Attendance.__init__, "__defaults__", (lambda: self.uptime,)),
            mock.patch.object(RateLimit, "spend", _allow),
            mock.patch.object(Interfaces, "_take_port", return_value=8036),
            mock.patch.object(ProcessPool, "ask", _work_here),
            mock.patch.object(process, "version", tuple),
        ):
            self._patches.enter_context(patch)
        self._loop.run_until_complete(self._start())

    @property
    def state(self):
        return self.room.state

    def ask(self, route, key="", message=None):
        """The bytes of the reply to one request, which is a POST if it has a message."""
        path = f"/api/rooms/{self.room.identity.code}{route}"
        return self._loop.run_until_complete(self._ask(path, key, message))

    def ask_another(self, room, route, key, message=None):
        """The reply that the same server would give if it held this room instead."""
        with mock.patch.object(self.room._writer, "state", room.unlocked_state()):
            return self.ask(route, key, message)

    def log(self):
        """The saved entries as plain JSON, read from the file and not from the server."""
        with closing(sqlite3.connect(self.room.path)) as file:
            return [_read_entry(text) for (text,) in file.execute("SELECT entry FROM log")]

    def wait(self, seconds):
        """Let time pass, and then make the server's routine checks."""
        self.now += seconds
        self.uptime += max(seconds, 0)
        self._loop.run_until_complete(self._sweep())

    def kill(self):
        """Drop all that is in memory, and start again from the file a minute later."""
        self._loop.run_until_complete(self.room._writer.close())
        self.now += 60
        self._loop.run_until_complete(self._start())

    def close(self):
        self._loop.run_until_complete(self.room._writer.close())
        self._loop.run_until_complete(self._finish_background_tasks())
        self._loop.run_until_complete(self._loop.shutdown_default_executor())
        self._loop.close()
        self._patches.close()

    def _time(self):
        return self.now

    async def _start(self):
        registry = Registry(Settings(addresses=(LOOPBACK,)), listener)
        self._application = listener(registry, LOOPBACK).request_callback
        self.room = await registry.open(ROOM)
        registry.ready.set()

    async def _sweep(self):
        await self.room.check_the_clock()
        self.room.sweep()
        await self._finish_background_tasks()

    async def _finish_background_tasks(self):
        await asyncio.gather(*asyncio.all_tasks() - {asyncio.current_task()})

    async def _ask(self, path, key, message):
        headers = HTTPHeaders({"Host": LOOPBACK, KEY_HEADER: key, TAB_HEADER: "model"})
        request = self._application.start_request(None, line := _Line())
        start = RequestStartLine("GET" if message is None else "POST", path, "HTTP/1.1")
        if prepared := request.headers_received(start, headers):
            await prepared
        if message is not None:
            request.data_received(json.dumps(message).encode())
        request.finish()
        await line.ended
        return line.body


class _Line:
    """Takes the place of Tornado's connection, and keeps what is written to it."""

    remote_ip, protocol = LOOPBACK, "http"

    def __init__(self):
        self.context, self.body = self, b""
        self.ended = asyncio.get_running_loop().create_future()

    def write_headers(self, _start, _headers, chunk=b""):
        return self.write(chunk)

    def write(self, chunk):
        self.body += chunk
        (written := asyncio.get_running_loop().create_future()).set_result(None)
        return written

    def finish(self):
        self.ended.set_result(None)

    def set_close_callback(self, _callback):
        pass


def _allow(_allowance, _asker):
    """A whole lesson's requests come in a second or two."""


async def _work_here(_worker, _asker, work, *arguments):
    return work(*arguments)
