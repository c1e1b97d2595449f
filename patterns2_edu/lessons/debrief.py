"""`p2.debrief`: a saved class as data, for its teacher. It reads a copy, and changes nothing."""

from collections import Counter
from pathlib import Path

from ..game.class_views.debrief import class_data, kept_sheets
from ..game.errors import InputError
from ..game.events import Answer
from ..game.grid import CELLS
from ..game.notation import read_number
from ..game.pattern import Grid
from ..game.referee.rounds import read_round
from ..game.room import Room
from ..game.rules import Rules
from ..game.sheet import LocalLink, Sheet
from ..game.state import MOST_ROUNDS
from ..game.words import count, listing
from ..game.work import REFLECTION
from ..network import hub
from ..network.hosting import fetch
from ..puzzles.syllabus import outline
from ..reports import lab_report as report
from ..reports.records import lab_reports
from ..reports.table import Table
from ..rooms.classes import as_file, copy_of, latest_class, saved_path
from ..science import scientists
from ..science.tournament import Entrant, Tournament, tournament
from . import league
from .activities import bets
from .activities.questions import Question
from .course import activities


def debrief(name: str | None = None, *, number: int | None = None) -> "Debrief":
    """A class as it was saved: by default the latest class, and its latest revealed round.

    >>> p2.debrief()
    No class is saved on this computer yet. Host one, and play a round first.
    """
    if service := hub.service():
        with as_file(fetch(service, name, "sqlite")) as sent:
            room = copy_of(sent)
    else:
        path = latest_class() if name is None else saved_path(name)
        room = copy_of(path) if path else Room()
    return Debrief(room, None if number is None else read_round(number))


class Debrief:
    """A round that is still in play is left out, so this is safe on the projector."""

    def __init__(self, room: Room, number: int | None) -> None:
        with room.reading() as state:
            self._room, self._state = room, state
        if state.hosted.identity.is_event:
            raise InputError(f"{state.hosted.identity.name} is an event, and has no debrief.")
        self.rounds = [n for n, r in state.rounds.items() if r.reveal and n <= MOST_ROUNDS]
        if number not in (None, *self.rounds):
            others = f" Choose from {listing(map(str, self.rounds))}." if self.rounds else ""
            raise InputError(f"Round {number} has not been revealed.{others}")
        self.number = number or next(reversed(self.rounds), None)
        self._played = state.rounds[self.number] if self.number else None

    @property
    def sheets(self) -> list[Sheet]:
        """Each student's, in the round."""
        if not (played := self._played):
            return []
        seats = kept_sheets(self._state, played)
        return [Sheet(LocalLink(self._room, played.deal.round, seat)) for seat in seats]

    def most_queried(self, cells: int = 6) -> Grid:
        """The observations that the most students chose, with any that a lesson gave them all."""
        if not (played := self._played):
            return Grid({})
        given = played.deal.assignment.given if played.deal.assignment else ()
        queried = class_data(self._state, played).queried
        chosen = Counter({cell: n for cell, n in queried.items() if n and cell not in given})
        top = dict(chosen.most_common(read_number(cells, "The number of cells", len(CELLS))))
        return Grid({c: played.deal.pattern[c] for c in CELLS if c in top or c in given})

    @property
    def forecasts(self) -> list[tuple[float, bool]]:
        """Everyone's confidence and outcome in lesson 5, for `p2.plots.calibration`."""
        return [bet for card in self._cards(5, bets.CARD).values() for bet in bets.forecasts(card)]

    def against_computers(self) -> Tournament:
        """The class's scores beside those of three computer scientists, in the same round."""
        scores = [sheet.score for sheet in self.sheets if sheet.status == "handed in"]
        if not (self._played and scores):
            return Tournament([])
        deal, players = (
            self._played.deal,
            [scientists.bayesian, scientists.hasty, scientists.cautious],
        )
        untimed = Rules(deal.rules.scoring, deal.rules.query_limit)
        computers = tournament(players, [deal.pattern], rules=untimed, progress=False)
        seen = [len(sheet.observations) for sheet in self.sheets if sheet.status == "handed in"]
        return Tournament([Entrant("your class", scores, seen), *computers.values()])

    def league(self) -> Tournament:
        """The scientists that students entered in lesson 7, under their aliases."""
        members, entries = self._state.hosted.members, self._cards(7, league.CARD)
        return Tournament(league.entrant(members[s].alias, each) for s, each in entries.items())

    def answers(self, lesson: int | str | None = None) -> Table:
        """How many chose each answer first, without names. By default, in the latest lesson."""
        number, tallies = self._lesson(lesson), dict[str, Counter[str]]()
        for name, card in activities(outline(number)).items() if number else ():
            if isinstance(card, Question):  # in our own words, whatever a student's computer sent
                firsts = (each[0].words for each in self._cards(number, name).values())
                tallies[card.ask] = Counter(card.option_for(words) or "other" for words in firsts)
        rows: list[tuple[str, ...]] = [
            ("" if n else question, words, str(students))
            for question, tally in tallies.items()
            for n, (words, students) in enumerate(tally.most_common())
        ]
        nobody = "Nobody has answered a card in this lesson yet."
        return Table(("Question", "First answer", "Students"), rows, nobody)

    def reflections(self, lesson: int | str | None = None, *, names: bool = False) -> Table:
        """What each student wrote at the end of a lesson, under her alias unless `names=True`."""
        state, written = self._state, self._cards(self._lesson(lesson), REFLECTION)
        rows: list[tuple[str, ...]] = [
            (state.names[seat] if names else state.hosted.members[seat].alias, card[-1].words)
            for seat, card in written.items()
            if card[-1].words
        ]
        nobody = "Nobody has written a reflection on this lesson yet."
        return Table(("Student", "Reflection"), rows, nobody)

    def lab_reports(self, folder: report.Location = "lab-reports") -> list[Path]:
        """Write each student's lab report, with all her rounds and lessons."""
        return [report.save(page, Path(folder) / name) for name, page in lab_reports(self._state)]

    @property
    def _seats(self) -> list[int]:
        return self._state.hosted.seats

    def _cards(self, lesson: int | None, card: str) -> dict[int, list[Answer]]:
        found = {seat: self._state.answers_on(seat, lesson or 0, card) for seat in self._seats}
        return {seat: answers for seat, answers in found.items() if answers}

    def _lesson(self, lesson: int | str | None) -> int | None:
        if lesson is not None:
            return outline(lesson).number
        so_far = [played for n, played in self._state.rounds.items() if n <= (self.number or n)]
        dealt = [played.deal.assignment for played in so_far]
        return next((each.lesson for each in reversed(dealt) if each), None)

    def __repr__(self) -> str:
        if not (name := self._state.hosted.identity.name):
            return "No class is saved on this computer yet. Host one, and play a round first."
        if not self.number:
            return f"{name} has no revealed round yet. Play one first, then run this again."
        lesson = f" Answers are from lesson {number}." if (number := self._lesson(None)) else ""
        return (
            f"{name}, round {self.number}: {count(len(self.sheets), 'sheet')}. "
            f"Revealed so far: {listing(map(str, self.rounds), 20)}.{lesson}"
        )
