"""Downloads what the site is built from. Each file is pinned in `pins.toml`, and cached."""

import os
import tomllib
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from hashlib import sha256
from http.client import HTTPException
from importlib.resources import files
from pathlib import Path
from urllib.request import urlopen

from platformdirs import user_cache_path

from ..game.errors import NetworkError
from ..game.words import count
from ..storage.files import overwrite

_SECONDS = 60


@dataclass(frozen=True)
class Pin:
    """A file to download, with its hash.

    One that is `for_building` is run here, and does not go into the site. A `python_only` wheel
    was made for another platform, and goes in without its compiled part.
    """

    name: str
    version: str
    url: str
    sha256: str
    depends: list[str]
    for_building: bool = False
    python_only: bool = False

    @property
    def path(self) -> Path:
        """Return where the file is cached."""
        return cache() / self.url.rpartition("/")[2]

    def is_cached(self) -> bool:
        """Return whether the cache has the file, undamaged."""
        return self.path.is_file() and sha256(self.path.read_bytes()).hexdigest() == self.sha256

    def download(self) -> None:
        """Fetch the file, check its hash and cache it, or raise `NetworkError`."""
        try:
            with urlopen(self.url, timeout=_SECONDS) as response:
                content = response.read()
        except (OSError, HTTPException) as error:
            raise NetworkError(
                f"{self.path.name} could not be downloaded ({error}). The first build needs the "
                "internet. Connect, and try again."
            ) from None
        if sha256(content).hexdigest() != self.sha256:
            raise NetworkError(
                f"{self.path.name} is not the file that was expected, so it was not used. A filter "
                "or a sign-in page may be in the way. Try another network."
            )
        overwrite(self.path, content)


def cache() -> Path:
    """Return the folder that downloads are kept in."""
    return Path(os.environ.get("PATTERNS2_CACHE") or user_cache_path("patterns2", False))


def fetched(say: Callable[[str], object]) -> dict[str, Pin]:
    """Return every pin by its name, after downloading those that the cache lacks."""
    table = tomllib.loads((files(__package__) / "pins.toml").read_text(encoding="utf-8"))
    pins = {name: Pin(name, **keys) for name, keys in table.items()}
    if lacking := [each for each in pins.values() if not each.is_cached()]:
        say(
            f"Downloading {count(len(lacking), 'file', 'files')} to {cache()}. This is needed only "
            "once."
        )
        with ThreadPoolExecutor(4) as pool:
            list(pool.map(Pin.download, lacking))
    return pins
