"""Where a room stands, built by applying its events in order. Nothing here refuses anything."""

from collections import deque
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Literal

from . import events as ev
from .grid import CELLS, Cell, Strokes, Symbols, with_strokes
from .history import Note, Record, experiment, hypothesis

HOST = 0
"""The seat of whoever runs the room."""
UNDO_DEPTH = 200

Status = Literal["open", "handed in", "dropped out", "unfinished"]


@dataclass(repr=False)
class Canvas:
    """A grid with undo and redo: a Designer's draft, or a scientist's pencil."""

    grid: Symbols = field(default_factory=dict)
    past: deque[Symbols] = field(default_factory=lambda: deque(maxlen=UNDO_DEPTH))
    future: list[Symbols] = field(default_factory=list)

    def draw(self, strokes: Strokes) -> None:
        if (grid := with_strokes(self.grid, strokes)) != self.grid:
            self.past.append(self.grid)
            self.grid, self.future = grid, []

    def undo(self) -> None:
        self.future.append(self.grid)
        self.grid = self.past.pop()

    def redo(self) -> None:
        self.past.append(self.grid)
        self.grid = self.future.pop()

    def forget(self, cells: Symbols) -> None:
        """Take cells out of every step, so that no undo pencils over an observation."""
        rubbed_out: Strokes = dict.fromkeys(cells)
        steps = [with_strokes(grid, rubbed_out) for grid in [*self.past, self.grid]]
        self.past.clear()
        self.past.extend(grid for grid, then in pairwise(steps) if grid != then)
        self.grid, self.future = steps[-1], []


@dataclass(repr=False)
class SheetState:
    status: Status = "open"
    observations: Symbols = field(default_factory=dict)
    pencil: Canvas = field(default_factory=Canvas)
    history: list[Record] = field(default_factory=list)

    @property
    def blanks(self) -> list[Cell]:
        return [c for c in CELLS if c not in self.observations and c not in self.pencil.grid]

    def unobserved(self, strokes: Strokes) -> Strokes:
        return {cell: symbol for cell, symbol in strokes.items() if cell not in self.observations}

    def apply(self, event: ev.SheetEvent) -> None:
        match event:
            case ev.Queried(answers=answers):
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
            case ev.HandedIn():
                self.status = "handed in"
            case ev.DroppedOut():
                self.status = "dropped out"


@dataclass(repr=False)
class RoundState:
    deal: ev.Dealt
    dealt_at: float
    sheets: dict[int, SheetState] = field(default_factory=dict)
    reveal: ev.Revealed | None = None

    def seconds_left(self, now: float) -> float | None:
        """None when no clock is running."""
        if self.deal.rules.minutes is None or self.reveal:
            return None
        return max(0.0, self.dealt_at + self.deal.rules.minutes * 60 - now)

    def counted(self) -> dict[int, int]:
        """The points that count in rankings and totals: those of finished sheets, once revealed."""
        scores = self.reveal.scores if self.reveal else {}
        return {s: score.points for s, score in scores.items() if self.is_finished(s)}

    def is_finished(self, seat: int) -> bool:
        return self.sheets[seat].status in ("handed in", "dropped out")


@dataclass(repr=False)
class MatchState:
    terms: ev.MatchBegan
    rounds: list[RoundState] = field(default_factory=list)

    @property
    def length(self) -> int:
        return len(self.terms.seats) * self.terms.turns

    @property
    def in_play(self) -> bool:
        return bool(self.rounds) and not self.rounds[-1].reveal

    @property
    def finished(self) -> bool:
        return len(self.rounds) == self.length and not self.in_play

    @property
    def designer(self) -> int | None:
        """Whose pattern is in play or comes next. The turn goes round in seating order."""
        turn = len(self.rounds) - self.in_play
        return None if self.finished else self.terms.seats[turn % len(self.terms.seats)]

    def points(self, seat: int) -> list[int | None]:
        """A seat's points in each revealed round, as scientist or as Designer."""
        return [
            each.reveal.designer.points if each.deal.designer == seat else each.counted().get(seat)
            for each in self.rounds
            if each.reveal
        ]

    def totals(self) -> dict[int, int]:
        return {seat: sum(filter(None, self.points(seat))) for seat in self.terms.seats}


@dataclass(repr=False)
class RoomState:
    names: dict[int, str] = field(default_factory=dict)
    drafts: dict[int, Canvas] = field(default_factory=dict)
    rounds: dict[int, RoundState] = field(default_factory=dict)
    matches: dict[int, MatchState] = field(default_factory=dict)

    def draft(self, seat: int) -> Canvas:
        return self.drafts.get(seat) or Canvas()

    def seat_of(self, name: str) -> int | None:
        return next((s for s, n in self.names.items() if n.casefold() == name.casefold()), None)

    def apply(self, event: ev.Event, at: float) -> None:
        match event:
            case ev.Seated(seat=seat, name=name):
                self.names[seat] = name
            case ev.Painted(seat=seat, strokes=strokes):
                self.drafts.setdefault(seat, Canvas()).draw(strokes)
            case ev.PaintUndone(seat=seat):
                self.drafts[seat].undo()
            case ev.PaintRedone(seat=seat):
                self.drafts[seat].redo()
            case ev.MatchBegan():
                self.matches[event.match] = MatchState(event)
            case ev.Dealt():
                self.rounds[event.round] = RoundState(event, at)
                if event.match is not None:
                    self.matches[event.match].rounds.append(self.rounds[event.round])
                if event.designer is not None:
                    self.drafts.pop(event.designer, None)
            case ev.Revealed():
                self.rounds[event.round].reveal = event
                for sheet in self.rounds[event.round].sheets.values():
                    if sheet.status == "open":
                        sheet.status = "unfinished"
            case ev.Joined():
                self.rounds[event.round].sheets[event.seat] = SheetState()
            case ev.SheetEvent():
                self.rounds[event.round].sheets[event.seat].apply(event)
