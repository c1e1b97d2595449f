"""Where a room stands, built by applying its events in order. Nothing here refuses anything."""

from collections import Counter
from dataclasses import dataclass, field, replace
from typing import Literal

from . import events as ev
from .canvas import Canvas
from .class_state import ClassState
from .grid import CELLS, Cell, Strokes, Symbols, marks, with_strokes
from .history import Hint, Note, Record, experiment, hypothesis
from .rules import Rules

HOST = 0
"""The seat of whoever runs the room."""
MOST_ROUNDS = 9_999
"""Ids above this go to rounds that people do not count: shared sheets, and turns at tables."""

Status = Literal["open", "handed in", "dropped out", "unfinished"]


@dataclass(repr=False, slots=True)
class SheetState:
    status: Status = "open"
    observations: Symbols = field(default_factory=dict)
    pencil: Canvas = field(default_factory=Canvas)
    history: list[Record] = field(default_factory=list)
    pencils: list[str] = field(default_factory=list)
    """The pencilled guesses before each experiment, as typed marks."""

    @property
    def blanks(self) -> list[Cell]:
        return [c for c in CELLS if c not in self.observations and c not in self.pencil.grid]

    def unobserved(self, strokes: Strokes) -> Strokes:
        return {cell: symbol for cell, symbol in strokes.items() if cell not in self.observations}

    def apply(self, event: ev.SheetEvent) -> None:
        match event:
            case ev.Queried(answers=answers):
                self.pencils.append(marks(self.pencil.grid))
                self.history.append(experiment(answers, self.pencil.grid))
                self.observations = with_strokes(self.observations, {**answers})
                self.pencil.forget(answers)
            case ev.Pencilled(strokes=strokes):
                self.pencil.draw(strokes)
            case ev.Proposed(strokes=strokes):
                self.pencil.draw(self.unobserved(strokes))
                self.history.append(hypothesis(strokes, self.observations))
            case ev.PencilUndone():
                self.pencil.undo()
            case ev.Noted(text=text):
                self.history.append(Note(text))
            case ev.Hinted():
                self.history.append(Hint(event.text, event.step, event.cells))
            case ev.HandedIn():
                self.status = "handed in"
            case ev.DroppedOut():
                self.status = "dropped out"
            case ev.Reopened():
                self.status = "open"


@dataclass(repr=False)
class RoundState:
    deal: ev.Dealt
    dealt_at: float
    rules: Rules
    """Those of the deal, with the time limit as it now stands."""
    ends_at: float | None
    paused_at: float | None = None
    sheets: dict[int, SheetState] = field(default_factory=dict)
    set_aside: dict[int, SheetState] = field(default_factory=dict)
    """The sheets of those who left during this round. They are scored, but do not count."""
    suggestions: dict[int, Cell | None] = field(default_factory=dict)
    reveal: ev.Revealed | None = None
    touched_at: float = 0
    """When its latest event happened. At an event, that of a finished round is its reveal."""
    void: bool = False

    @property
    def over(self) -> bool:
        return self.void or self.reveal is not None

    @property
    def open_seats(self) -> list[int]:
        return [seat for seat, sheet in self.sheets.items() if sheet.status == "open"]

    def seconds_left(self, now: float) -> float | None:
        """None when there is no time limit to count down."""
        if self.ends_at is None or self.over:
            return None
        return max(0.0, self.ends_at - (self.paused_at or now))

    def counted(self) -> dict[int, int]:
        """The points that count in rankings and totals: those of finished sheets, once revealed."""
        scores = self.reveal.scores if self.reveal else {}
        return {s: score.points for s, score in scores.items() if self.is_finished(s)}

    def is_finished(self, seat: int) -> bool:
        return seat in self.sheets and self.sheets[seat].status in ("handed in", "dropped out")

    def pause(self, paused: bool, at: float) -> None:
        if self.ends_at and self.paused_at:
            self.ends_at += at - self.paused_at
        self.paused_at = at if paused else None

    def apply(self, event: ev.RoundEvent, at: float) -> None:
        self.touched_at = at
        match event:
            case ev.Joined(seat=seat):
                self.sheets[seat] = self.set_aside.pop(seat, self._new_sheet(seat))
            case ev.SheetEvent(seat=seat):
                self.sheets[seat].apply(event)
                if isinstance(event, ev.Queried):
                    self.suggestions.clear()
            case ev.Suggested(seat=seat, cell=cell):
                self.suggestions[seat] = cell
            case ev.TimerSet(seconds=seconds, minutes=minutes):
                self.ends_at = None if seconds is None else (self.paused_at or at) + seconds
                self.rules = replace(self.rules, minutes=minutes)
            case ev.Revealed():
                self.reveal = event
                self._close()
            case ev.Voided():
                self.reveal, self.void = None, True
                self._close()

    def _new_sheet(self, seat: int) -> SheetState:
        sheet, deal = SheetState(), self.deal
        if deal.assignment and (given := deal.assignment.given):
            sheet.apply(ev.Queried(deal.round, seat, {cell: deal.pattern[cell] for cell in given}))
        return sheet

    def _close(self) -> None:
        for sheet in [*self.sheets.values(), *self.set_aside.values()]:
            del sheet.pencil.past[:-1]  # one step is enough for an undo to be refused
            if sheet.status == "open":
                sheet.status = "unfinished"


@dataclass(repr=False, eq=False)
class MatchState:
    terms: ev.MatchBegan
    seats: list[int]
    """Who is at the table now. In a class, people come and go."""
    rounds: list[RoundState] = field(default_factory=list)
    """A void round is not among them, so its Designer has her turn again."""
    moved_on: set[int] = field(default_factory=set)
    """Those who went to another table. What they scored here stays on the scoreboard."""

    @property
    def to_design(self) -> list[int]:
        """The turns that are left, going round in seating order."""
        had = [each.deal.designer for each in self.rounds]
        return [s for turn in range(self.terms.turns) for s in self.seats if had.count(s) <= turn]

    @property
    def length(self) -> int:
        return len(self.rounds) + len(self.to_design)

    @property
    def in_play(self) -> bool:
        return bool(self.rounds) and not self.rounds[-1].over

    @property
    def finished(self) -> bool:
        return not self.to_design and not self.in_play

    @property
    def designer(self) -> int | None:
        """Whose pattern is in play or comes next."""
        return self.rounds[-1].deal.designer if self.in_play else next(iter(self.to_design), None)

    def points(self, seat: int) -> list[int | None]:
        """A seat's points in each revealed round, as scientist or as Designer."""
        return [
            each.reveal.designer.points if each.deal.designer == seat else each.counted().get(seat)
            for each in self.rounds
            if each.reveal
        ]

    def totals(self) -> dict[int, int]:
        scored = [s for s in sorted(self.moved_on) if any(p is not None for p in self.points(s))]
        return {seat: sum(filter(None, self.points(seat))) for seat in [*self.seats, *scored]}


@dataclass(repr=False)
class RoomState:
    names: dict[int, str] = field(default_factory=dict)
    drafts: dict[int, Canvas] = field(default_factory=dict)
    rounds: dict[int, RoundState] = field(default_factory=dict)
    matches: dict[int, MatchState] = field(default_factory=dict)
    hosted: ClassState = field(default_factory=ClassState)
    answers: dict[int, dict[tuple[int, str], list[ev.Answer]]] = field(default_factory=dict)
    """By seat, and then by lesson and card."""
    written: Counter[int] = field(default_factory=Counter)
    """The size of each seat's answers, with those that were replaced."""
    visits: dict[int, list[RoundState]] = field(default_factory=dict)
    """At an event, each visitor's rounds."""

    @property
    def class_round(self) -> RoundState | None:
        return self.rounds[self.hosted.round] if self.hosted.round else None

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
        return [played for played in self.latest_rounds if not played.over]

    @property
    def latest_rules(self) -> Rules:
        """Those that a draft is likeliest to be played under."""
        if self.matches:
            return self.matches[max(self.matches)].terms.rules
        return self.rounds[max(self.rounds)].deal.rules if self.rounds else Rules()

    def table_of(self, seat: int) -> MatchState | None:
        return next((table for table in self.tables if seat in table.seats), None)

    def round_of(self, seat: int) -> RoundState | None:
        """The latest round of the whole class, of this seat's table, or of this visitor."""
        if seat in self.visits:
            return self.visits[seat][-1]
        table = self.table_of(seat)
        return table.rounds[-1] if table and table.rounds else self.class_round

    def draft(self, seat: int) -> Canvas:
        return self.drafts.get(seat) or Canvas()

    def answers_on(self, seat: int, lesson: int, card: str) -> list[ev.Answer]:
        return self.answers.get(seat, {}).get((lesson, card), [])

    def seat_of(self, name: str) -> int | None:
        return next((s for s, n in self.names.items() if n.casefold() == name.casefold()), None)

    def apply(self, event: ev.Event, at: float) -> None:
        if isinstance(event, ev.RoundEvent):
            played = self.rounds[event.round]
            played.apply(event, at)
            if played.void and played.deal.match is not None:
                table = self.matches[played.deal.match]
                table.rounds = [each for each in table.rounds if not each.void]
            return
        self.hosted.apply(event)
        match event:
            case ev.Seated(seat=seat, name=name):
                self.names[seat] = name
            case ev.Answered(seat=seat, answer=new):
                kept = [] if new.replaces else self.answers_on(seat, new.lesson, new.card)
                self.answers.setdefault(seat, {})[new.lesson, new.card] = [*kept, new]
                self.written[seat] += len(repr(new))
            case ev.Painted(seat=seat, strokes=strokes):
                self.drafts.setdefault(seat, Canvas()).draw(strokes)
            case ev.PaintUndone(seat=seat):
                self.drafts[seat].undo()
            case ev.PaintRedone(seat=seat):
                self.drafts[seat].redo()
            case ev.Vetoed(seat=seat) | ev.Offered(seat=seat):
                self.drafts.pop(seat, None)
            case ev.MatchBegan():
                self.matches[event.match] = MatchState(event, list(event.seats))
            case ev.Dealt():
                self._deal(event, at)
            case ev.Paused(paused=paused):
                for played in self.in_play:
                    played.pause(paused, at)
            case ev.Removed(seat=seat):
                self._stand_up(seat, moving=False)
            case ev.Moved(seat=seat, match=number):
                self._stand_up(seat, moving=True)
                self.matches[number].seats.append(seat)

    def _deal(self, deal: ev.Dealt, at: float) -> None:
        ends_at = at + deal.rules.minutes * 60 if deal.rules.minutes else None
        self.rounds[deal.round] = RoundState(deal, at, deal.rules, ends_at)
        if deal.match is not None:
            self.matches[deal.match].rounds.append(self.rounds[deal.round])
        if deal.visit:
            self.visits.setdefault(deal.visit.seat, []).append(self.rounds[deal.round])
        if deal.designer is not None:
            self.drafts.pop(deal.designer, None)

    def _stand_up(self, seat: int, *, moving: bool) -> None:
        """Nobody waits for a seat that has left. Its sheet is kept, in case it comes back."""
        for played in self.in_play:
            played.suggestions.pop(seat, None)
            if seat in played.sheets and not (moving and played.is_finished(seat)):
                played.set_aside[seat] = played.sheets.pop(seat)
        for place, table in enumerate(self.tables):
            if seat in table.seats:
                table.seats.remove(seat)
                table.moved_on.add(seat)
                self.hosted.last_table[seat] = place
            if not moving:
                table.moved_on.discard(seat)
