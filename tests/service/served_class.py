"""A class that is driven through the service, in this process and with no server."""

import time
from secrets import token_hex

from patterns2_edu.classroom.base.mode import ViewRequest
from patterns2_edu.service import messages
from patterns2_edu.service.class_service import ClassService
from patterns2_edu.service.room import LocalRoom
from patterns2_edu.service.workers import InlineWorkers, run_now
from patterns2_edu.storage.codec import from_plain


class Class:
    """Sends the messages that screens send. Students go by their names."""

    def __init__(self, *names, title="Period 3", is_event=False, room=None):
        self.room = room or run_now(LocalRoom.open(title, is_event=is_event))
        self.service = ClassService(self.room, InlineWorkers())
        self.tokens = {}
        for name in names:
            self.enter(name)

    def enter(self, name):
        self.tokens[name] = self.join(messages.NewSeat(name, token_hex(16)))

    def join(self, request):
        return run_now(self.service.join(request)).token

    def seat(self, name):
        run_now(self.room.check_in(seat := self.room.state.hosted.tokens[self.tokens[name]]))
        return seat

    def send(self, name, kind, **fields):
        request = from_plain({"type": kind, **fields}, messages.from_a_seat(self.room.mode.kind))
        return run_now(self.service.handle_seat(self.seat(name), request))

    def teach(self, kind, /, **fields):
        allowed = messages.from_the_teacher(self.room.mode.kind)
        return run_now(self.service.handle_teacher(from_plain({"type": kind, **fields}, allowed)))

    def screen(self, name):
        self.seat(name)
        return run_now(self.service.seat_reply(self.tokens[name], self.looking))

    @property
    def looking(self):
        return ViewRequest(self.room.attendance.presence, time.time())

    @property
    def dashboard(self):
        return self.service.teacher_reply(self.looking)

    @property
    def projector(self):
        return self.service.projector_reply(self.looking)
