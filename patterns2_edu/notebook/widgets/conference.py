"""The controllers of a conference in this kernel: a lab's, and its chair's."""

from dataclasses import dataclass

from ...conference.actions import FROM_A_LAB, FROM_THE_CHAIR
from ...conference.lab import LabLink
from ...conference.local import Conference
from ...conference.views import ChairView, LabView
from ...storage.codec import from_plain
from .controllers import Controller

AT_A_LAB = {**FROM_A_LAB, **FROM_THE_CHAIR}
"""The messages of a lab whose student is alone, and so chairs the conference too."""


@dataclass(repr=False)
class LabController(Controller):
    """Serves the screen of one lab."""

    link: LabLink
    component = "lab"
    has_secret = False

    def view(self, *, private: bool) -> LabView:
        return self.link.view()

    def handle(self, message: object) -> object:
        self.link.send(from_plain(message, AT_A_LAB if self.link.view().chairs else FROM_A_LAB))
        return None


@dataclass(repr=False)
class ChairController(Controller):
    """Serves the screen of whoever runs the conference."""

    meeting: Conference
    component = "hall"
    has_secret = False

    def view(self, *, private: bool) -> ChairView:
        return self.meeting.view()

    def handle(self, message: object) -> None:
        self.meeting.room.act(from_plain(message, FROM_THE_CHAIR))
