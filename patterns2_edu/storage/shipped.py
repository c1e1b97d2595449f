"""Finds the notebooks, lesson plans and manual that are shipped with the kit."""

from pathlib import Path


def shipped_folder() -> Path:
    """Return the folder that holds them: in the installed package, or beside it in a checkout."""
    package = Path(__file__).resolve().parent.parent
    return package / "shipped" if (package / "shipped").is_dir() else package.parent
