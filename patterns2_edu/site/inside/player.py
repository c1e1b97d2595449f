"""Answers the site's screens, from the same controllers as a notebook's widgets."""

import sys
from importlib import invalidate_caches
from importlib.machinery import ModuleSpec

import msgspec

from ...game.errors import PatternsError, SaveError
from ...game.refusal import Refusal
from ...notebook.widgets.controllers import Controller, Watchable, dispatch, kind_of
from ...storage.codec import to_json
from ...storage.home import forget_rooms, recoveries
from .. import ON_DEMAND
from .controllers import ScreenRequest, begin_again, open_controller, other_attempts

_controllers: dict[ScreenRequest, tuple[Controller, Watchable]] = {}


class _Request(msgspec.Struct):
    screen: ScreenRequest
    message: dict[str, object]


class _PackageNeeded(BaseException):
    """Names a package that the worker must fetch before it asks again.

    It is no `Exception`, so that no `except Exception` can stop it.
    """


class _OnDemandFinder:
    """An import finder that raises `_PackageNeeded` for a package that is fetched on demand."""

    @staticmethod
    def find_spec(name: str, *_: object) -> ModuleSpec | None:
        if name in ON_DEMAND:
            raise _PackageNeeded(ON_DEMAND[name])
        return None


sys.meta_path.append(_OnDemandFinder)


def answer(text: str) -> str:
    """Answer one request from the page, JSON for JSON."""
    try:
        request = msgspec.json.decode(text, type=_Request)
        return to_json(_reply(request.screen, request.message)).decode()
    except _PackageNeeded as lack:
        invalidate_caches()
        return to_json({"needs": str(lack)}).decode()
    except PatternsError as error:  # it could not be opened
        return to_json({"refusal": Refusal.of(error)}).decode()


def forget() -> None:
    """Drop every open controller and room, after their files have changed under them."""
    _controllers.clear()
    forget_rooms()


def _reply(asked: ScreenRequest, message: object) -> dict[str, object]:
    if kind_of(message) == "again":
        return {"answer": begin_again(asked, message)}
    if kind_of(message) == "ways back":
        return {"answer": other_attempts(asked)}
    if kind_of(message) == "erase room" and asked.screen == "teach":
        from .teacher import erase_class

        erase_class(asked.name)
        forget()
        return {"answer": "teach"}  # where to go, since a view of the class would make it again
    if (arriving := kind_of(message) == "hello") or asked not in _controllers:
        _controllers[asked] = open_controller(asked, arriving=arriving)
    (controller, source), refusal, answered = _controllers[asked], None, None
    try:
        source.catch_up()
        answered = dispatch(controller, source, message)
    except PatternsError as error:
        refusal = Refusal.of(error)
    if recoveries and asked.screen and kind_of(message) == "hello":
        refusal = Refusal.of(SaveError(" ".join(recoveries)))
        recoveries.clear()
    return {"view": controller.view(private=True), "refusal": refusal, "answer": answered}
