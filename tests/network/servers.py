"""Keeps the tests' class servers on loopback, and ends them."""

import os
from contextlib import suppress
from unittest import mock

import psutil

from patterns2_edu.network import process
from patterns2_edu.network.client import room_handle, seat
from patterns2_edu.notebook.lesson import _lessons

# Every 127.x.x.x is this computer, so one of them can stand in for its address on the Wi-Fi.
LAN = "127.0.0.2"
ON_LOOPBACK = {"PATTERNS2_PORT": "0", "PATTERNS2_ADDRESSES": f"{LAN},127.0.0.4"}


def hang_up():
    """Forget every room and seat that this process holds, as a new kernel would."""
    for lesson in _lessons.values():
        lesson.location.hang_up()
    _lessons.clear()
    for held in (room_handle._hosted, seat._seats):
        for each in held.values():
            if each.connection:
                each.connection.hang_up()
        held.clear()


def kill_server():
    """As a crash or a flat battery would."""
    record = process.find()
    psutil.Process(record.pid).kill()
    process.await_end(record)


def end_any_server(home):
    """Kill the server of a data folder that will not be used again. Stopping it takes longer."""
    with mock.patch.dict(os.environ, PATTERNS2_HOME=str(home)), suppress(psutil.NoSuchProcess):
        if record := process.find():
            psutil.Process(record.pid).kill()


def stop_server(home):
    with mock.patch.dict(os.environ, PATTERNS2_HOME=str(home)):
        process.stop()
