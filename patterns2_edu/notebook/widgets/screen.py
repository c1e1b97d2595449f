"""The one anywidget. It carries a controller's views to the browser, and actions back."""

import json
import sys
from functools import cache
from threading import RLock
from typing import Any
from uuid import uuid4

import anywidget
import ipywidgets
import traitlets

from ... import web
from ...game.errors import PatternsError
from ...game.refusal import Refusal
from ...storage.codec import to_plain
from ...storage.seating import seating
from .controllers import Controller, Watchable, dispatch

_GAME = "entries/game_widget", web.GAME_STYLES
_CLASS = "entries/class_widget", web.CLASS_STYLES
_COURSE = "entries/course_widget", web.COURSE_STYLES
_SCRIPTS = {
    "dashboard": _CLASS,
    "student": _CLASS,
    **dict.fromkeys(("lesson", "lab", "hall"), _COURSE),
}
"""The screens that have scripts of their own, so that solo play does not wait for them."""


class SharedScript(ipywidgets.Widget):  # type: ignore[misc]
    """Screens' code, for `entries/loader.js`. A notebook gets it once, however many show it."""

    source = traitlets.Unicode().tag(sync=True)


_sent: dict[str, SharedScript] = {}


def _script(entry: str, styles: tuple[str, ...]) -> SharedScript:
    if entry not in _sent or _sent[entry].comm is None:
        _sent[entry] = SharedScript(source=_source(entry, styles))
    return _sent[entry]


@cache
def _source(entry: str, styles: tuple[str, ...]) -> str:
    sheets = {name: web.style(name) for name in (*styles, "notebook/notebook")}
    code = web.script(entry, json.dumps(sheets))
    return f"return {code};\n//# sourceURL=patterns2/{entry}.js"


def _as_sent(view: object, _widget: object) -> object:
    """Return the view as a notebook saves it: plain data, or in JupyterLite, JSON text."""
    return json.dumps(view) if sys.platform == "emscripten" else view


class Screen(anywidget.AnyWidget):
    """The widget that shows one controller's screen.

    Notebooks save a widget's traits, so anything private travels by message instead.

    Messages travel as JSON text, both ways, because JupyterLite's own translation
    between Python and JavaScript does not keep `None` and `null`.
    """

    # One for all screens: an action on one refreshes others, from more than one thread.
    _lock = RLock()

    _esm = traitlets.Unicode(web.read("entries/loader.js")).tag(sync=True)
    script = traitlets.Instance(SharedScript).tag(sync=True, **ipywidgets.widget_serialization)
    component = traitlets.Unicode().tag(sync=True)
    view = traitlets.Dict().tag(sync=True, to_json=_as_sent)
    own_id = traitlets.Unicode().tag(sync=True)
    """For `entries/loader.js` to find the model by, of which anywidget gives it only a part."""

    def __init__(self, controller: Controller, source: Watchable) -> None:
        super().__init__(
            model_id=(own_id := uuid4().hex),
            own_id=own_id,
            script=_script(*_SCRIPTS.get(controller.component, _GAME)),
            component=controller.component,
            view=to_plain(controller.view(private=False)),
        )
        self._controller, self._source = controller, source
        self._seen = False
        self._answering = False
        self._sent: object = None
        self.on_msg(lambda _widget, message, _buffers: self._answer(json.loads(message["json"])))
        source.watch(self.refresh)

    def _handle_msg(self, msg: dict[str, Any]) -> None:
        seating.note_request(msg)  # before any view is built, since it may be the next student's
        super()._handle_msg(msg)

    def send(self, content: object, buffers: object = None) -> None:
        super().send({"json": json.dumps(content)}, buffers)

    def refresh(self, **reply: object) -> None:
        """Bring the trait, and any screens that are showing, up to date."""
        with self._lock:
            if self._answering or self.comm is None:
                return
            self.view = to_plain(self._controller.view(private=False))
            if not self._seen:
                return
            view = (
                to_plain(self._controller.view(private=True))
                if self._controller.has_secret
                else self.view
            )
            if reply or view != self._sent:  # a pencil stroke is no news to a lesson's other cards
                self._sent = view
                self.send({"view": view, **reply})

    def _answer(self, message: dict[str, Any]) -> None:
        """Handle a message from the browser, and reply with a new view and any refusal."""
        with self._lock:
            answer = None
            refusal, self._seen, self._answering = None, True, True
            try:
                answer = dispatch(self._controller, self._source, message)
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
