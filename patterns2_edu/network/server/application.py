"""Which handler answers at which path."""

import re
from secrets import token_bytes
from typing import Any

from tornado.httpserver import HTTPServer
from tornado.web import Application, RedirectHandler

from . import pages
from .guards import MOST_HEADER_BYTES
from .house import House
from .listener import Listener
from .routes import DoorRoute, NoRoute, ProjectorRoute, SeatRoute, ServerRoute, TeacherRoute


def listener(house: House, address: str) -> HTTPServer:
    """The prefix is optional, because some proxies strip it and others do not."""
    pages.files()
    prefix, given = house.settings.prefix, {"house": house, "address": address}
    root, room = f"(?:{re.escape(prefix)})?/", "api/rooms/([^/]{1,40})"
    static, named = r"static/(?:page\.js|page\.css|icon\.svg)", "/(?:projector|teacher|kiosk)"
    page = f"({static}|(?:[^/.]{{1,40}}(?:{named})?/?)?)"
    logging_in: list[Any] = []
    if house.settings.service_url:
        from . import hub

        Listener.most_connections = 60_000
        logging_in = [
            (f"{root}oauth_callback", hub.Callback),
            (f"{root}({static})", pages.Page, given),
            (f"{root}{page}", hub.Page, given),
        ]
    application = Application(
        [
            (f"{root}{room}/seat", SeatRoute, given),
            (f"{root}{room}/teacher", TeacherRoute, given),
            (f"{root}{room}/projector", ProjectorRoute, given),
            (f"{root}{room}", DoorRoute, given),
            (f"{root}api/server", ServerRoute, given),
            (re.escape(prefix), RedirectHandler, {"url": f"{prefix}/", "permanent": False}),
            *logging_in,
            (f"{root}{page}", pages.Page, given),
        ],
        cookie_secret=token_bytes(32),  # after a restart, the Hub logs browsers in again unasked
        default_handler_class=NoRoute,
        default_handler_args=given,
        log_function=lambda _handler: None,  # no record of which child asked for what
    )
    return Listener(
        application,
        max_header_size=MOST_HEADER_BYTES,
        max_body_size=10_000_000,
        idle_connection_timeout=60,
        body_timeout=15,
    )
