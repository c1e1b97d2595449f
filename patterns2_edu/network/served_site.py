"""Remembers which built site, if any, the class server offers at /site/."""

import os
from contextlib import suppress
from pathlib import Path

from ..game.errors import InputError
from ..storage.files import overwrite
from ..storage.home import home

MARKER = ".patterns2-site"
"""A file that `patterns2 site` leaves in its folder. No other folder is ever served."""


def choose(site: Path) -> None:
    """Have the class server offer the site in this folder."""
    if not (site / MARKER).is_file():
        raise InputError(f"{site} is not a site. Write one with `patterns2 site` first.")
    overwrite(home() / "served-site", os.fsencode(site.resolve()))


def folder() -> Path | None:
    """Return the folder of the chosen site, if it is still there."""
    with suppress(OSError):
        if ((site := Path(os.fsdecode((home() / "served-site").read_bytes()))) / MARKER).is_file():
            return site
    return None
