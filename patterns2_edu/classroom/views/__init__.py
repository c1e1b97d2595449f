"""What a student, the teacher and the projector may know of a hosted room."""

from .common import Presence
from .dashboard import dashboard_view
from .projector import projector_view
from .seat import seat_view

__all__ = ["Presence", "dashboard_view", "projector_view", "seat_view"]
