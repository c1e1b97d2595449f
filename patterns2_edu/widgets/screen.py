"""The one anywidget. It carries a desk's views to the browser, and actions back."""

from collections.abc import Callable
from functools import cache
from threading import RLock
from typing import Any, Protocol

import anywidget
import traitlets

from .. import web
from ..game.errors import PatternsError
from ..network.protocol import Refusal
from ..rooms.codec import to_plain
from .desks import Desk


class Source(Protocol):
    """A room, or a link to one."""

    def catch_up(self) -> None: ...
    def watch(self, watcher: Callable[[], None]) -> None: ...


_CLASS, _COURSE = ("class/notebook", web.CLASS_STYLES), ("course/notebook", web.COURSE_STYLES)
_SCRIPTS = {"dashboard": _CLASS, "student": _CLASS, "lesson": _COURSE, "card": _COURSE}
"""These screens have scripts of their own, so that solo play does not wait for them."""
_script = cache(web.script)


class Screen(anywidget.AnyWidget):
    """Notebooks save a widget's traits, so anything private travels by message instead."""

    # One for all screens: an action on one refreshes others, from more than one thread.
    _lock = RLock()

    component = traitlets.Unicode().tag(sync=True)
    view = traitlets.Dict().tag(sync=True)

    def __init__(self, desk: Desk, source: Source) -> None:
        self._esm = _script(*_SCRIPTS.get(desk.component, ("notebook", web.GAME_STYLES)))
        super().__init__(component=desk.component, view=to_plain(desk.view(private=False)))
        self._desk, self._source = desk, source
        self._seen = False
        self._answering = False
        self.on_msg(lambda _widget, message, _buffers: self._answer(message))
        source.watch(self.refresh)

    def refresh(self, **reply: object) -> None:
        """Bring the trait, and any screens that are showing, up to date."""
        with self._lock:
            if self._answering or self.comm is None:
                return
            self.view = to_plain(self._desk.view(private=False))
            if self._seen:
                self.send({"view": to_plain(self._desk.view(private=True)), **reply})

    def _answer(self, message: dict[str, Any]) -> None:
        with self._lock:
            answer = None
            refusal, self._seen, self._answering = None, True, True
            try:
                if message.get("type") == "hello":
                    self._desk.reset()
                if message.get("type") in ("hello", "refresh"):
                    self._source.catch_up()
                else:
                    answer = self._desk.handle(message)
            except PatternsError as error:
                refusal = Refusal.of(error)
            except Exception as error:
                # Jupyter only logs an error in a callback, and the board would wait for ever.
                refusal = Refusal.of(PatternsError(f"That went wrong: {type(error).__name__}."))
                raise
            finally:
                self._answering = False
                self.refresh(
                    reply=message.get("id"), **to_plain({"refusal": refusal, "answer": answer})
                )
