"""A class in memory, for testing its rules with no server."""

from patterns2_edu.classroom.base.actions import Enter, Found
from patterns2_edu.classroom.base.mode import ViewRequest
from patterns2_edu.classroom.room import HostedRoom
from patterns2_edu.classroom.tables.actions import TakeTurn
from patterns2_edu.classroom.whole_class.actions import StartRound
from patterns2_edu.game.actions import Paint
from patterns2_edu.game.link import LocalLink
from patterns2_edu.game.sheet import Sheet
from patterns2_edu.game.state import HOST
from tests.games import PATTERN, Clock


class Class:
    def __init__(self, *names, log=None):
        self.clock, self.present = Clock(), {}
        self.room = HostedRoom(log, self.clock)
        self.room.act(Found("Period 3", "id", "BCDGH", "key"))
        self.seats = [self.enter(name) for name in names]

    @property
    def state(self):
        with self.room.reading() as state:
            return state

    def enter(self, name):
        token = f"token {len(self.state.names)}"
        self.room.act(Enter(name, token, token.upper()), -1)
        self.present[seat := self.state.hosted.tokens[token]] = "working"
        return seat

    def do(self, kind, *fields, by=HOST, **named):
        self.room.act(kind(*fields, **named, present=tuple(self.present)), by)

    def start(self, pattern=PATTERN, **fields):
        self.do(StartRound, pattern=pattern, **fields)

    def sheet(self, seat):
        return Sheet(LocalLink(self.room, self.state.round_of(seat).deal.round, seat))

    def design(self, seat, pattern=PATTERN):
        """Paint a pattern and start the table's round with it."""
        self.room.act(Paint(dict(pattern)), seat)
        match = self.view(seat).table.match
        self.do(TakeTurn, match.match, match.dealt + 1, by=seat)
        return self.view(seat).table.round.round

    def view(self, seat):
        return self.state.mode.seat_view(self.state, seat, ViewRequest(self.present, self.clock()))

    def dashboard(self, wall=False, opened=None, number=None):
        looking = ViewRequest(self.present, self.clock(), round=number, wall=wall, seat=opened)
        return self.state.mode.teacher_view(self.state, looking)

    def projector(self):
        return self.state.mode.projector_view(self.state, ViewRequest(self.present, self.clock()))
