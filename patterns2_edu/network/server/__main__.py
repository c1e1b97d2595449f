"""Runs the server in this process. `network/process.py` or a JupyterHub starts it."""

import asyncio
import gc
import logging
import signal
import sys
from contextlib import closing, suppress
from functools import partial

from ...game.errors import PatternsError
from ..process import FAILED, take_lock
from .http.application import listener
from .http.login import Login
from .runtime import lifecycle
from .runtime.registry import Registry
from .settings import Settings

_OPEN_FILES, _OPEN_FILES_ON_A_HUB = 8_192, 65_536


async def serve(on_a_hub: bool) -> None:
    settings, login = Settings.from_environment(on_a_hub=on_a_hub), Login
    if on_a_hub:
        from .http.hub import HubLogin  # which needs the hub extra

        login = HubLogin
    registry = Registry(settings, partial(listener, login=login))
    with suppress(NotImplementedError):  # Windows has no such signal
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, registry.ended.set)
    await lifecycle.run(registry)


def main(*, on_a_hub: bool = False) -> None:
    logging.basicConfig(format="%(asctime)s %(message)s", level=logging.WARNING)
    # A full collection stalls a school for half a second, and requests leave almost no cycles.
    gc.set_threshold(700, 10, 1_000)
    # While a room's thread reads a long log, the loop waits this long after each system call.
    sys.setswitchinterval(0.0005)
    if sys.platform != "win32":
        import resource

        # Each student holds two connections, and macOS allows 256 unless asked.
        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        needed = _OPEN_FILES_ON_A_HUB if on_a_hub else _OPEN_FILES
        wanted = needed if most == resource.RLIM_INFINITY else min(needed, most)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, wanted), most))
    if lock := take_lock(seconds=2):  # `is_running` holds it for a moment
        with closing(lock):
            try:
                asyncio.run(serve(on_a_hub))
            except (PatternsError, OSError) as error:
                sys.exit(f"{FAILED}: {error}")
    elif on_a_hub:
        sys.exit(f"{FAILED}: another is using its folder. Give it a PATTERNS2_HOME of its own.")


if __name__ == "__main__":
    main()
