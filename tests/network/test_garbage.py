"""The server seldom looks for cycles, so a request must not leave itself in one."""

import asyncio
import gc
from contextlib import closing

from patterns2_edu.network.process import ServerRecord, take_lock
from patterns2_edu.network.server.http.api import ApiHandler
from patterns2_edu.network.server.http.application import listener
from patterns2_edu.network.server.runtime import lifecycle
from patterns2_edu.network.server.runtime.registry import Registry
from patterns2_edu.network.server.settings import Settings
from patterns2_edu.storage.saved_log import uncollected
from tests.network.devices import Device


def test_an_answered_request_is_freed_at_once():
    def play(code):
        Device(f"{ServerRecord.load().url}{code}").join("Ada").ask("/seat")

    async def serve():
        registry = Registry(Settings.from_environment(), listener)
        running = asyncio.create_task(lifecycle.run(registry))
        await registry.ready.wait()
        room = await registry.open("Period 3", None, is_event=False)
        await asyncio.to_thread(play, room.identity.code)
        registry.ended.set()
        await running

    gc.collect()
    with closing(take_lock(1)), uncollected():
        asyncio.run(serve())
        assert [each for each in gc.get_objects() if isinstance(each, ApiHandler)] == []
