"""Where a room stands, built by applying its events in order. Nothing here refuses anything."""

from collections import Counter
from dataclasses import dataclass, field

from ..classroom.base.hosting import ClassState
from ..classroom.base.merging import merge
from ..classroom.drop_in.state import EventState
from ..classroom.homework import side_by_side
from ..classroom.homework.files import HomeworkState
from ..classroom.homework.format_2 import is_left_over, upgraded
from ..classroom.led_lesson.state import LONGEST_SILENCE, LeadState
from ..conference.state import ConferenceState
from ..lessons.state import LessonState
from ..storage.migrations.answer_ids import with_ids
from . import events as ev
from .canvas import Canvas
from .clock import RoomClock, Timer
from .devices import Devices
from .jottings import Jottings
from .match_state import MatchState
from .round_state import RoundState
from .rules import Rules

HOST = 0
"""The seat of whoever runs the room."""
MAX_ROUNDS = 9_999
"""Ids above this go to rounds that people do not count: shared sheets, and turns at tables."""


@dataclass(repr=False)
class RoomState:
    names: dict[int, str] = field(default_factory=dict)
    drafts: dict[int, Canvas] = field(default_factory=dict)
    rounds: dict[int, RoundState] = field(default_factory=dict)
    matches: dict[int, MatchState] = field(default_factory=dict)
    conferences: dict[int, ConferenceState] = field(default_factory=dict)
    hosted: ClassState = field(default_factory=ClassState)
    answers: dict[int, dict[tuple[int, str], list[ev.Answer]]] = field(default_factory=dict)
    """By seat, and then by lesson and card."""
    written: Counter[int] = field(default_factory=Counter)
    """The size of each seat's answers and jottings, with those that were replaced."""
    jottings: Jottings = field(default_factory=Jottings)
    lessons: LessonState = field(default_factory=LessonState)
    homework: HomeworkState = field(default_factory=HomeworkState)
    lead: LeadState = field(default_factory=LeadState)
    event: EventState = field(default_factory=EventState)
    devices: Devices = field(default_factory=Devices)
    actions: Counter[int | None] = field(default_factory=Counter)
    """How many entries each seat has added to the log."""
    typed_in: set[tuple[int | None, str]] = field(default_factory=set)
    """Each seat with each notebook cell that it has played."""
    clock: RoomClock = field(default_factory=RoomClock)

    @property
    def latest_at(self) -> float:
        return self.clock.latest_at

    @property
    def class_round(self) -> RoundState | None:
        return self.rounds[self.hosted.round] if self.hosted.round else None

    @property
    def conference(self) -> ConferenceState | None:
        """The one that the room is holding or has just closed, by itself or in its lesson."""
        if self.hosted.teaching:
            return self.lesson_conference(self.hosted.lesson)
        return self.conferences.get(self.hosted.conference)

    def lesson_conference(self, lesson: int) -> ConferenceState | None:
        return next((c for c in self.conferences.values() if c.terms.lesson == lesson), None)

    @property
    def tables(self) -> list[MatchState]:
        return [self.matches[number] for number in self.hosted.tables]

    @property
    def latest_rounds(self) -> list[RoundState]:
        """The whole class's one round, or one at each table."""
        at_tables = [table.rounds[-1] for table in self.tables if table.rounds]
        return [self.class_round] if self.class_round else at_tables

    @property
    def in_play(self) -> list[RoundState]:
        """A lesson that is being taught may have several of its patterns in play at once."""
        lesson = self.hosted.lesson
        rounds = self.lesson_rounds(lesson).values() if lesson else self.latest_rounds
        return [played for played in rounds if not played.over]

    def lesson_rounds(self, lesson: int) -> dict[int, RoundState]:
        """The latest round on each of a lesson's patterns, by the pattern's number.

        A round of homework is among them only once the teacher has chosen to go through it.
        """
        found: dict[int, RoundState] = {}
        for played in (self.rounds[number] for number in self.lessons.rounds.get(lesson, ())):
            part = played.deal.assignment
            assert part
            if not part.homework:
                found[part.part] = played
            elif lesson in self.homework.gone_through and part.set == self.lessons.sets.get(lesson):
                found.setdefault(part.part, played)
        return found

    @property
    def latest_rules(self) -> Rules:
        """Those that a draft is likeliest to be played under."""
        if self.matches:
            return self.matches[max(self.matches)].terms.rules
        return self.rounds[max(self.rounds)].deal.rules if self.rounds else Rules()

    def holds_queries(self, played: RoundState) -> bool:
        """Whether the teacher, or an experiment that the class is doing, keeps them closed."""
        part, contest = played.deal.assignment, self.lead.contest
        if not part or part.lesson != self.hosted.lesson:
            return False
        return bool(contest and not contest.answer) or not self.lead.pace(part.lesson).now.queries

    def lesson_seconds(self, now: float) -> float:
        """The lesson time that has passed since the log's last entry."""
        stopped = self.hosted.paused and not self.hosted.eyes_up
        return 0 if stopped else min(max(0, now - self.latest_at), LONGEST_SILENCE)

    def table_of(self, seat: int) -> MatchState | None:
        return next((table for table in self.tables if seat in table.seats), None)

    def round_of(self, seat: int) -> RoundState | None:
        """The latest round of the whole class, of this seat's table, or of this visitor."""
        if seat in self.event.rounds:
            return self.event.rounds[seat][-1]
        return self.round_at(self.table_of(seat))

    def round_at(self, table: MatchState | None) -> RoundState | None:
        return table.rounds[-1] if table and table.rounds else self.class_round

    def draft(self, seat: int) -> Canvas:
        return self.drafts.get(seat) or Canvas()

    def answers_on(self, seat: int, lesson: int, card: str) -> list[ev.Answer]:
        """Those that the class's screens show: in a lesson that it goes through, hers from home."""
        here = self.answers.get(seat, {}).get((lesson, card), [])
        if lesson not in self.homework.gone_through or (here and here[0].replaces):
            return here
        return self.homework.gone_through[lesson].get(seat, {}).get(card, []) + here

    def answers_in(self, seat: int, lesson: int) -> list[ev.Answer]:
        """The same, on all of a lesson's cards."""
        here = (card for of, card in self.answers.get(seat, {}) if of == lesson)
        cards = dict.fromkeys([*self.homework.gone_through.get(lesson, {}).get(seat, ()), *here])
        return [each for card in cards for each in self.answers_on(seat, lesson, card)]

    def seat_of(self, name: str) -> int | None:
        return next((s for s, n in self.names.items() if n.casefold() == name.casefold()), None)

    def take(self, entry: ev.Entry) -> None:
        if pace := self.lead.paces.get(self.hosted.lesson):
            pace.seconds[pace.now.step] += self.lesson_seconds(entry.at)
        self.clock.advance(entry)
        for event in upgraded(entry, self.rounds).events:
            self.hosted.note_a_reveal(event)
            self._apply(event, entry.at)
            self._note_homework(event, entry.at)
            if self.hosted.taught:
                self.lead.apply(event, self.rounds)
            self.devices.note(event, entry.device)
        self.actions[entry.by] += 1
        if entry.typed_in:
            self.typed_in.add((entry.by, entry.typed_in))

    def _note_homework(self, event: ev.Event, at: float) -> None:
        if isinstance(event, ev.Followed):  # format 2 has no other sign of going through it
            part = self.rounds[event.round].deal.assignment
            event = ev.GoneThrough(part.lesson) if part and part.homework else event
        if isinstance(event, ev.HomeworkEvent | ev.Merged):
            self.homework.apply(event, at)
            side_by_side.show(self)

    def _apply(self, event: ev.Event, at: float) -> None:
        if isinstance(event, ev.RoundEvent):
            played = self.rounds[event.round]
            if is_left_over(event, played):
                return
            played.apply(event, at)
            if isinstance(event, ev.Announced):
                played.announce(event, self.lead.contest.predictions if self.lead.contest else {})
            if played.deal.visit:
                self.event.note(played, played.deal.visit, event)
            if played.void and played.deal.match is not None:
                table = self.matches[played.deal.match]
                table.rounds = [each for each in table.rounds if not each.void]
            return
        if isinstance(event, ev.Convened):
            self.conferences[event.conference] = ConferenceState(event, Timer(self.clock))
        elif isinstance(event, ev.ConferenceEvent):
            self.conferences[event.conference].apply(event)
            return
        elif isinstance(event, ev.Paused | ev.Removed | ev.Readmitted | ev.Merged):
            for meeting in self.conferences.values():
                meeting.notice(event)
        if isinstance(event, ev.TablesSet):
            self._number_the_tables(event)
        self.hosted.apply(event)
        self.lessons.apply(event)
        match event:
            case ev.Seated(seat=seat, name=name):
                self.names[seat] = name
            case ev.Answered(seat=seat, answer=new):
                hers, card = self.answers.setdefault(seat, {}), (new.lesson, new.card)
                hers[card] = [new] if new.replaces else [*hers.get(card, ()), with_ids(new)]
                self.written[seat] += len(repr(new))
            case ev.Jotted(seat=seat):
                self.jottings.apply(event)
                self.written[seat] += len(repr(event.boxes))
            case ev.Painted(seat=seat, strokes=strokes):
                self.drafts.setdefault(seat, Canvas()).draw(strokes)
            case ev.PaintUndone(seat=seat):
                self.drafts[seat].undo()
            case ev.PaintRedone(seat=seat):
                self.drafts[seat].redo()
            case ev.Vetoed(seat=seat) | ev.Offered(seat=seat):
                self.drafts.pop(seat, None)
            case ev.MatchBegan():
                before = None if self.hosted.identity.id else self.matches.get(event.match - 1)
                self.matches[event.match] = MatchState(event, list(event.seats), before=before)
            case ev.MatchEnded(match=number):
                self.matches[number].ended = True
            case ev.TurnKept(round=number):
                self.rounds[number].turn_kept = True
            case ev.Dealt():
                self._deal(event, at)
            case ev.Paused(paused=paused):
                self.clock.paused = paused
            case ev.Removed(seat=seat):
                self._stand_up(seat, moving=False)
            case ev.Moved(seat=seat, match=number):
                self._sit_down(seat, self.matches[number])
            case ev.Merged():
                merge(self, event)

    def _deal(self, deal: ev.Dealt, at: float) -> None:
        played = self.rounds[deal.round] = RoundState(deal, at, deal.rules, Timer(self.clock))
        played.timer.set(deal.rules.minutes * 60 if deal.rules.minutes else None)
        if deal.match is not None:
            match = self.matches[deal.match]
            match.rounds.append(played)
            played.company, played.turn = set(match.seats), len(match.rounds)
        if deal.visit:
            self.event.deal(played, deal.visit)
        if deal.designer is not None and (
            deal.match is not None or deal.pattern == self.draft(deal.designer).grid
        ):
            self.drafts.pop(deal.designer, None)

    def _number_the_tables(self, event: ev.TablesSet) -> None:
        """While the tables are open, this event means that one has begun another match."""
        going_on = self.hosted.tables_open
        for place, number in enumerate(event.matches):
            if not (match := self.matches[number]).table:
                match.table, match.sitting = place + 1, self.hosted.sittings + (not going_on)
                match.before = self.matches[self.hosted.tables[place]] if going_on else None

    def _sit_down(self, seat: int, table: MatchState) -> None:
        """A latecomer has missed her table's earlier rounds. Someone from another table has not."""
        is_late = not self.table_of(seat) and seat not in self.hosted.last_table
        self._stand_up(seat, moving=True)
        table.seats.append(seat)
        for played in table.rounds:
            if is_late or not played.over:
                played.company.add(seat)

    def _stand_up(self, seat: int, *, moving: bool) -> None:
        """Nobody waits for a seat that has left. Its sheet is kept, in case it comes back."""
        for played in self.in_play:
            played.suggestions.pop(seat, None)
            if not (moving and played.is_finished(seat)):
                played.put_aside(seat)
        for place, table in enumerate(self.tables):
            if seat in table.seats:
                table.seats.remove(seat)
                table.moved_on.add(seat)
                self.hosted.last_table[seat] = place
            if not moving:
                table.moved_on.discard(seat)
