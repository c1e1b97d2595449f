"""Judges a conference's actions."""

from collections import Counter
from random import Random
from secrets import randbits

from ..game import events as ev
from ..game.errors import InputError, RuleError
from ..game.grid import CELLS, SYMBOLS, Cell, Symbol, with_strokes
from ..game.notation import read_name, read_number
from ..game.notation.text import read_sentence
from ..game.referee.limits import check_count, check_words
from ..game.referee.rounds import member, next_seat
from ..game.rules import Rules
from ..game.words import count, listing
from . import actions as act
from . import cautions, terms
from .credit import credit
from .events import (
    Adjourned,
    Booked,
    Convened,
    LabJoined,
    Measured,
    PaperHidden,
    Published,
    Replicated,
    Retracted,
    RevealShown,
    TitlesApproved,
    TitlesSet,
    Unveiled,
    Widened,
)
from .evidence import PaperState
from .room_state import ConferenceRoomState
from .state import ConferenceState, LabState


def convene(state: ConferenceRoomState, action: act.Convene) -> list[ev.Event]:
    check_count(len(state.conferences), terms.MAX_CONFERENCES, "conferences")
    if not action.pattern:
        raise InputError("A conference needs a pattern.")
    check_words(action.story)
    seed = randbits(53) if (given := terms.read_seed(action.seed)) is None else given
    convened = Convened(
        conference=len(state.conferences) + 1,
        pattern=action.pattern,
        budget=read_number(action.budget, "The budget", terms.MAX_BUDGET),
        noise=terms.read_noise(action.noise),
        seed=seed,
        waves=terms.waves(Random(f"waves {seed}")) if action.waves else (CELLS,),
        minutes=Rules(minutes=action.minutes).minutes,
        lab_size=read_number(action.lab_size, "The size of a lab", terms.MAX_IN_A_LAB),
        titles=action.titles,
        story=action.story,
        lesson=action.lesson,
    )
    return [convened]


def judge(state: ConferenceRoomState, seat: int, action: act.InConference) -> list[ev.Event]:
    """Return the events of an action in a conference, none if it already stands, or refuse it."""
    if not (meeting := state.conferences.get(number := action.conference)):
        raise RuleError("That conference has not started.")
    match action:
        case act.Adjourn():
            return _adjourn(meeting, action)
        case act.ShowReveal(shown=shown):
            if not meeting.revealed:
                raise RuleError("That conference's pattern has not been revealed.")
            stands = shown == (state.unveiled == number)
            return [] if stands else [RevealShown(number, shown)]
        case act.SetTitles(titles=titles):
            return [] if titles == meeting.titles else [TitlesSet(number, titles)]
        case act.ApproveTitles():
            new = [n for n in dict.fromkeys(action.papers) if not _find(meeting, n).approved]
            return [TitlesApproved(number, tuple(new))] if new else []
        case act.HidePaper(paper=paper, hidden=hidden):
            stands = _find(meeting, paper).hidden == hidden
            return [] if stands else [PaperHidden(number, paper, hidden)]
    events = _while_open(state, meeting, seat, action)
    if events and meeting.closed:
        raise RuleError("The conference has closed, so nothing can be added to it.", code="ended")
    return events


def own_lab(meeting: ConferenceState | None, seat: int) -> list[ev.Event]:
    """Return the event that gives a student a lab, if she has none and there is none to choose."""
    if not meeting or meeting.closed or meeting.terms.lab_size > 1 or seat in meeting.lab_of:
        return []
    return [LabJoined(meeting.number, seat, seat)]


def _same_paper(lab: LabState, title: str, grid: object, revises: int | None) -> PaperState | None:
    """Return the paper that a cell which is run again has already published, if there is one."""
    said = title, grid, revises
    return next(
        (p for p in lab.papers[::-1] if (p.said.title, p.said.grid, p.said.revises) == said), None
    )


def _while_open(
    state: ConferenceRoomState, meeting: ConferenceState, seat: int, action: act.InConference
) -> list[ev.Event]:
    match action:
        case act.Widen(wave=wave):
            return _widen(meeting) if wave == meeting.wave and meeting.upcoming else []
        case act.Register():
            if known := state.seat_of(name := read_name(action.name)):
                return own_lab(meeting, known)
            new = next_seat(state)
            return [ev.Seated(new, name), LabJoined(meeting.number, new, new)]
        case act.JoinLab(lab=wanted):
            return _join(meeting, seat, wanted)
        case act.MoveToLab(seat=other, lab=number):
            if number not in meeting.labs:
                raise RuleError("There is no such lab.")
            stands = meeting.lab_of.get(member(state, other)) is meeting.labs[number]
            return [] if stands else [LabJoined(meeting.number, other, number)]
    if not (lab := meeting.lab_of.get(seat)):
        raise RuleError("You are in no lab yet. Join one first.")
    match action:
        case act.Measure():
            return _measure(meeting, lab, action)
        case act.Publish():
            return _publish(meeting, lab, seat, action)
        case act.Replicate():
            return _replicate(meeting, lab, action)
        case act.Retract(paper=paper):
            stands = _own(meeting, lab, paper, "retract").status == "retracted"
            return [] if stands else [Retracted(meeting.number, paper)]
    raise TypeError(f"No rule covers {type(action).__name__}")


def _join(meeting: ConferenceState, seat: int, wanted: int | None) -> list[ev.Event]:
    hers, number = meeting.lab_of.get(seat), wanted or seat
    if hers and (hers.number == number or (hers.effort and wanted is None)):
        return []
    if hers and hers.effort:
        raise RuleError("Your lab has begun its work, so only your teacher can move you now.")
    if wanted is not None:
        if wanted not in meeting.labs:
            raise RuleError("There is no such lab. Choose another.")
        if len(meeting.members(meeting.labs[wanted])) >= meeting.terms.lab_size:
            raise RuleError("That lab is full. Choose another, or start a new one.")
    return [LabJoined(meeting.number, seat, number)]


def _measure(meeting: ConferenceState, lab: LabState, action: act.Measure) -> list[ev.Event]:
    """Return the events of reading cells in private.

    Without noise, a cell that the lab or the class has read is free, and is not read again.
    """
    if not action.cells:
        raise InputError("Choose at least one cell to query.")
    cells = [c for c in dict.fromkeys(action.cells) if not meeting.is_known(lab, c)]
    if far := [cell for cell in cells if cell not in meeting.reach]:
        raise RuleError(
            f"No instrument can reach {listing(far)} yet. Predict what is there, in a paper.", far
        )
    if not cells:
        return []
    _afford(meeting, lab, len(cells))
    readings = {cell: _read(meeting, lab, cell) for cell in cells}
    return [Measured(meeting.number, lab.number, readings)]


def _publish(
    meeting: ConferenceState, lab: LabState, seat: int, action: act.Publish
) -> list[ev.Event]:
    title, grid = read_sentence(action.title, "title"), with_strokes({}, action.grid)
    same = _same_paper(lab, title, grid, action.revises)
    if same and not (action.anew and same.status == "retracted"):
        if any(cell in lab.readings and not lab.told[cell] for cell in action.shown or ()):
            raise RuleError(f"That is your paper {same.number}. To show more readings, revise it.")
        return []
    if not title:
        raise InputError("A paper needs a title. Say your rule in words.")
    if len(title) > terms.TITLE_LIMIT:
        raise InputError(
            f"That title has {len(title):,} characters, and the limit is {terms.TITLE_LIMIT}. "
            "Shorten it."
        )
    if not grid.keys() - lab.readings.keys() - meeting.evidence.settled:
        raise RuleError(
            "This paper predicts nothing. Draw at least one cell that neither your lab nor the "
            "class has seen."
        )
    asked = lab.readings if action.shown is None else dict.fromkeys(action.shown)
    shown = tuple(cell for cell in asked if cell in lab.readings)
    if unread := [c for c in asked if c not in shown and not meeting.is_known(lab, c)]:
        raise RuleError(f"Your lab has not read {listing(unread)}, so cannot show that.", unread)
    if len(cites := tuple(dict.fromkeys(action.cites))) > terms.MAX_CITED:
        raise InputError(f"A paper can cite {terms.MAX_CITED} others. Choose the main ones.")
    for cited in cites:
        _find(meeting, cited)
    if action.revises is not None:
        parent = _own(meeting, lab, action.revises, "revise")
        if parent.revised_as:
            raise RuleError(
                f"Paper {parent.number} has been revised already. Revise paper {parent.revised_as}."
            )
    if len(lab.papers) >= terms.MAX_PAPERS or len(meeting.papers) >= terms.MAX_PAPERS_IN_ALL:
        raise RuleError(
            f"A lab may publish {terms.MAX_PAPERS} papers, and a journal holds "
            f"{terms.MAX_PAPERS_IN_ALL:,}. You can still test the papers of others."
        )
    if action.check and not meeting.closed:
        cautions.before_a_paper(meeting, lab, grid, shown, action.revises)
    return [Published(meeting.number, seat, lab.number, title, grid, shown, cites, action.revises)]


def _replicate(meeting: ConferenceState, lab: LabState, action: act.Replicate) -> list[ev.Event]:
    paper, cell = _find(meeting, action.paper), action.cell
    earlier = [each for each in lab.tests if (each.paper, each.cell) == (paper, cell)]
    if earlier and not (meeting.terms.noise and earlier[-1].symbol):
        return []
    if paper.lab == lab.number:
        raise RuleError("A lab cannot support its own paper. Test a paper from another lab.")
    if paper.hidden or paper.status == "retracted":
        raise RuleError(f"Paper {paper.number} has been withdrawn. Test another.")
    if cell not in paper.predicts:
        choices = listing(each for each in CELLS if each in paper.predicts)
        raise RuleError(
            f"Paper {paper.number} does not predict {cell}. It predicts {choices}.", [cell]
        )
    if cell not in meeting.reach and cell not in meeting.upcoming:
        raise RuleError(f"No instrument can reach {cell} yet. Test a cell that is nearer.", [cell])
    _afford(meeting, lab, 1)
    if action.check and not meeting.closed:
        cautions.before_a_test(meeting, lab, paper, cell)
    booked = Booked(meeting.number, lab.number, paper.number, cell)
    if cell not in meeting.reach:
        return [booked]
    return [
        booked,
        Replicated(meeting.number, len(meeting.tests) + 1, _read(meeting, lab, cell)),
    ]


def _widen(meeting: ConferenceState) -> list[ev.Event]:
    events: list[ev.Event] = [Widened(meeting.number)]
    before = Counter[tuple[int, Cell]]()
    for number, test in enumerate(meeting.tests, 1):
        if not test.symbol:
            symbol = _read(meeting, meeting.labs[test.lab], test.cell, before[test.lab, test.cell])
            before[test.lab, test.cell] += 1
            events.append(Replicated(meeting.number, number, symbol))
    return events


def _adjourn(meeting: ConferenceState, action: act.Adjourn) -> list[ev.Event]:
    events: list[ev.Event] = []
    if not meeting.closed:
        earned = {number: credit(meeting, lab) for number, lab in meeting.labs.items()}
        events.append(Adjourned(meeting.number, earned))
    return [*events, Unveiled(meeting.number)] if action.reveal > meeting.revealed else events


def _read(meeting: ConferenceState, lab: LabState, cell: Cell, pending: int = 0) -> Symbol:
    """Return one reading of a cell, with any noise.

    A lab's luck does not depend on what the others do, or on the order of its own queries.
    """
    truth, again = meeting.terms.pattern[cell], len(lab.readings.get(cell, ())) + pending
    dice = Random(f"{meeting.terms.seed} {lab.number} {cell} {again}")
    others = [each for each in SYMBOLS if each != truth]
    return dice.choice(others) if dice.random() < meeting.terms.noise else truth


def _afford(meeting: ConferenceState, lab: LabState, cost: int) -> None:
    if cost <= (left := meeting.queries_left(lab)):
        return
    if left:
        has = count(left, "query", "queries")
        raise RuleError(
            f"That is {count(cost, 'cell', 'cells')}, and your lab has {has} left. Choose fewer."
        )
    more = " More come with the next cells." * (meeting.granted() < meeting.terms.budget)
    raise RuleError(
        f"Your lab has spent its budget of queries.{more} You can still read papers, and publish."
    )


def _find(meeting: ConferenceState, number: int) -> PaperState:
    if not 1 <= number <= len(meeting.papers):
        raise InputError(f"The journal has no paper {number}.")
    return meeting.paper(number)


def _own(meeting: ConferenceState, lab: LabState, number: int, verb: str) -> PaperState:
    if (paper := _find(meeting, number)).lab != lab.number:
        raise RuleError(f"Only the lab that wrote paper {number} can {verb} it. Test it instead.")
    return paper


def has_begun(state: ConferenceRoomState, action: act.Convene) -> bool:
    """Say whether this very conference is under way, as it is for a cell that is run again."""
    if action.lesson:
        return bool(state.lesson_conference(action.lesson))
    if action.number:
        return action.number in state.conferences
    meeting = state.conference
    if not meeting or meeting.closed or meeting.terms.lesson:
        return False
    terms = meeting.terms
    asked = (
        action.budget,
        action.noise,
        action.minutes,
        action.lab_size,
        action.titles,
        action.waves,
    )
    begun = (
        terms.budget,
        terms.noise,
        terms.minutes,
        terms.lab_size,
        terms.titles,
        len(terms.waves) > 1,
    )
    return asked == begun and (action.surprise or action.pattern == terms.pattern)
