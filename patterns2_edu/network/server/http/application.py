"""Which handler answers at which path."""

import re

from tornado.httpserver import HTTPServer
from tornado.web import Application, RedirectHandler

from ....lessons.lookup import pattern_menu
from ..guards import MAX_HEADER_BYTES
from ..runtime.registry import Registry
from . import assets, pages
from .listener import Listener
from .login import Login
from .routes import JoinRoute, NoRoute, ProjectorRoute, SeatRoute, ServerRoute, TeacherRoute


def listener(registry: Registry, address: str, login: type[Login] = Login) -> HTTPServer:
    """Return the HTTP server for an address. The prefix is optional, as some proxies strip it."""
    assets.files(), pattern_menu()  # they take a moment, so no request should be the first to ask
    prefix, given = registry.settings.prefix, {"registry": registry, "address": address}
    api = {**given, "login": login}
    root, room = f"(?:{re.escape(prefix)})?/", "api/rooms/([^/]{1,40})"
    static, named = r"static/(?:page\.js|page\.css|icon\.svg)", "/(?:projector|teacher|kiosk)"
    page = f"({static}|(?:[^/.]{{1,40}}(?:{named})?/?)?)"
    application = Application(
        [
            (f"{root}{room}/seat", SeatRoute, api),
            (f"{root}{room}/teacher", TeacherRoute, api),
            (f"{root}{room}/projector", ProjectorRoute, api),
            (f"{root}{room}", JoinRoute, api),
            (f"{root}api/server", ServerRoute, api),
            (f"{root}site(/.*)?", pages.SiteFile, given),
            (re.escape(prefix), RedirectHandler, {"url": f"{prefix}/", "permanent": False}),
            *login.set_up(root, static, page, given),
            (f"{root}{page}", pages.Page, given),
        ],
        cookie_secret=login.cookie_secret(),
        default_handler_class=NoRoute,
        default_handler_args=given,
        log_function=lambda _handler: None,  # no record of which child asked for what
    )
    return Listener(
        application,
        max_header_size=MAX_HEADER_BYTES,
        max_body_size=50_000_000,
        idle_connection_timeout=60,
        body_timeout=15,
    )
