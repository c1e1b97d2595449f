"""A lab's link to a conference on the class server."""

from collections.abc import Callable
from dataclasses import dataclass

from ...classroom.base.hosting import REMOVED
from ...conference.actions import InConference
from ...conference.views import LabView
from ...game.errors import RuleError
from ...game.reruns import signed
from ...service.messages import message_for
from ...storage.codec import read_as
from ..connection import Connection, with_retries


@dataclass(frozen=True, repr=False)
class RemoteLabLink:
    """Sends a lab's actions to the class server, and fetches its view."""

    connection: Connection
    conference: int

    @property
    def venue(self) -> str:
        return self.connection.url

    @property
    def game(self) -> str:
        return f"{self.connection.key} conference {self.conference}"

    def send(self, action: InConference) -> None:
        action = signed(action)
        with_retries(lambda: self.connection.ask(message_for(action)))

    def view(self) -> LabView:
        reply = with_retries(lambda: self.connection.ask(None, {"conference": self.conference}))
        if not reply["conference"]:
            raise RuleError(REMOVED)
        return read_as(LabView, reply["conference"])

    def catch_up(self) -> None:
        self.connection.catch_up()

    def watch(self, watcher: Callable[[], None]) -> None:
        self.connection.watch(watcher)
