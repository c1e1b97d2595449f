"""Simulated students, as light as they can be, so that the server is what gets measured."""

import asyncio
import json
import random
import re
import time
from collections.abc import Callable, Container, Iterator
from dataclasses import dataclass
from secrets import token_hex

import patterns2_edu as p2
from patterns2_edu.network.protocol import KEY_HEADER, LOOPBACK, TAB_HEADER

Script = Callable[[int, int], Iterator[dict[str, object]]]
"""From a seed and a round's number, the messages that one student sends."""


@dataclass(frozen=True)
class Screen:
    """Where one page sends its requests."""

    port: int
    path: str
    key: str
    hub_token: str = ""


def moves(seed: int, number: int, taken: Container[str] = ()) -> Iterator[dict[str, object]]:
    """Yield a student's moves in round `number`. Every one changes her sheet, and so is saved."""
    dice, free = random.Random(seed), [str(cell) for cell in p2.CELLS if cell not in taken]
    pencil: dict[str, str] = {}
    for n in range(100_000):
        cell, roll = dice.choice(free), dice.random()
        move: dict[str, object]
        if roll < 0.2 and len(free) > 20:
            free.remove(cell)
            move = {"type": "query", "cells": [cell]}
        elif roll > 0.95:
            move = {"type": "note", "text": f"Idea {n}: the left half mirrors the right half."}
        else:
            pencil[cell] = dice.choice([str(s) for s in p2.SYMBOLS if s != pencil.get(cell)])
            move = {"type": "guess", "strokes": {cell: pencil[cell]}}
        yield {**move, "round": number, "id": token_hex(8)}


class KeepAliveConnection:
    """One kept-alive HTTP connection."""

    def __init__(self, screen: Screen, tab: str) -> None:
        self._screen, self._journal = screen, ""
        self._headers = f"Host: {LOOPBACK}\r\n{KEY_HEADER}: {screen.key}\r\n{TAB_HEADER}: {tab}\r\n"
        if screen.hub_token:
            self._headers += f"Authorization: token {screen.hub_token}\r\n"

    async def open(self) -> "KeepAliveConnection":
        self._reader, self.writer = await asyncio.open_connection(LOOPBACK, self._screen.port)
        return self

    async def ask(self, after: str = "", message: object = None) -> str:
        """Send a request, and return the stamp of the reply."""
        body = b"" if message is None else json.dumps(message).encode()
        path = f"{self._screen.path}{self._journal}&after={after}"
        start = f"{'POST' if body else 'GET'} {path} HTTP/1.1\r\n"
        request = f"{start}{self._headers}Content-Length: {len(body)}\r\n\r\n".encode() + body
        try:
            head = await self._send(request)
        except (ConnectionError, asyncio.IncompleteReadError):  # a proxy closes idle connections
            self.writer.close()
            head = await (await self.open())._send(request)
        length = re.findall(rb"(?i)Content-Length: (\d+)", head)[0]
        reply = await self._reader.readexactly(int(length))
        assert head.startswith(b"HTTP/1.1 200"), reply
        if (at := reply.find(b'"edition":')) > 0:  # as a page does, it asks only for what changes
            edition = reply[at + 10 : reply.index(b",", at)].decode()
            self._journal = f"&journal=1&edition={edition}"
        return str(re.findall(rb'"stamp":"(.*?)"', reply[:80])[0].decode())

    async def _send(self, request: bytes) -> bytes:
        self.writer.write(request)
        return await self._reader.readuntil(b"\r\n\r\n")


async def play(
    students: list[Screen],
    onlookers: list[Screen],
    number: int,
    seconds: int,
    pace: int = 1,
    script: Script = moves,
) -> list[float]:
    """Have each student act once in `pace` seconds and keep a long poll open, as a page does.

    Returns each action's milliseconds, counted from when it was due, so a stall is not hidden.
    """
    times: list[float] = []
    stamps: dict[str, str] = {}
    opened: list[KeepAliveConnection] = []

    async def connect(screen: Screen, tab: str) -> KeepAliveConnection:
        opened.append(connection := await KeepAliveConnection(screen, tab).open())
        stamps[tab] = await connection.ask()
        return connection

    async def follow(connection: KeepAliveConnection, tab: str) -> None:
        for _ in range(100 * seconds):
            stamps[tab] = await connection.ask(stamps[tab])

    async def act(connection: KeepAliveConnection, seed: int, start: float) -> None:
        dice = random.Random(seed)
        for second, move in zip(range(0, seconds, pace), script(seed, number), strict=False):
            due = start + second + pace * dice.random()
            await asyncio.sleep(due - time.perf_counter())
            stamps[str(seed)] = await connection.ask(message=move)
            times.append((time.perf_counter() - due) * 1000)

    screens = list(enumerate([*students, *onlookers]))
    polls = [asyncio.create_task(follow(await connect(s, str(n)), str(n))) for n, s in screens]
    lines = [await connect(screen, str(n)) for n, screen in enumerate(students)]
    start = time.perf_counter() + 1
    await asyncio.wait_for(
        asyncio.gather(*(act(line, n, start) for n, line in enumerate(lines))), seconds + 120
    )
    for poll in polls:
        assert not poll.done(), poll.exception()
        poll.cancel()
    for connection in opened:
        connection.writer.close()
    return times
