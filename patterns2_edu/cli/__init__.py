"""The `patterns2` command."""

from .commands import main

__all__ = ["main"]
