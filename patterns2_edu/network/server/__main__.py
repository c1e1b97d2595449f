"""Runs the server in this process. `network/process.py` starts it, detached."""

import asyncio
import logging
import signal
import sys
from contextlib import closing, suppress

from ...game.errors import PatternsError
from ..process import FAILED, take_lock
from .house import House
from .routes import listener
from .settings import Settings

_OPEN_FILES = 8192


async def serve() -> None:
    house = House(Settings.from_environment(), listener)
    with suppress(NotImplementedError):  # Windows has no such signal
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, house.ended.set)
    await house.run()


def main() -> None:
    logging.basicConfig(format="%(asctime)s %(message)s", level=logging.WARNING)
    if sys.platform != "win32":
        import resource

        # Each student holds two connections, and macOS allows 256 unless asked.
        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if most == resource.RLIM_INFINITY else min(_OPEN_FILES, most)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, wanted), most))
    if lock := take_lock(seconds=2):  # `is_running` holds it for a moment
        with closing(lock):
            try:
                asyncio.run(serve())
            except (PatternsError, OSError) as error:
                sys.exit(f"{FAILED}: {error}")


if __name__ == "__main__":
    main()
