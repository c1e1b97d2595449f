"""Keeps what Python has compiled, so that the next visit starts sooner.

The site is built by another version of Python, which cannot compile for this one.
"""

import marshal
import zipimport
from importlib.machinery import SourceFileLoader
from types import CodeType
from typing import Any

_compiled: dict[str, bytes] = {}
_kept = 0


def reuse(earlier: Any = None) -> None:
    """Make imports use and add to the compiled code that `if_grown` gave on an `earlier` visit.

    `earlier` is a JavaScript array, and must come from this same build.
    """
    global _kept  # noqa: PLW0603
    _compiled.update(marshal.loads(earlier.to_bytes()) if earlier else {})
    _kept = len(_compiled)
    SourceFileLoader.source_to_code = staticmethod(lambda data, path, **_: _code(path, data))  # type: ignore[assignment,method-assign]
    zipimport._compile_source = _code  # type: ignore[attr-defined]


def if_grown() -> bytes | None:
    """Return all the compiled code, if any has been added since the last call."""
    global _kept
    has_grown, _kept = len(_compiled) > _kept, len(_compiled)
    return marshal.dumps(_compiled) if has_grown else None


def _code(path: str, source: bytes) -> CodeType:
    if path in _compiled:
        found: CodeType = marshal.loads(_compiled[path])
        return found
    made = compile(source, path, "exec", dont_inherit=True)
    _compiled[path] = marshal.dumps(made)
    return made
