"""Reads homework as format 2 saved it, in the class's own rounds, as attempts apart from them."""

from collections.abc import Mapping
from dataclasses import replace

from ...game import events as ev
from ...game.round_state import RoundState
from ...game.scoring import score_designer
from .files import AT_HOME
from .side_by_side import is_homework
from .trail import trace


def upgraded(entry: ev.Entry, rounds: Mapping[int, RoundState]) -> ev.Entry:
    """An entry as it would be saved today. What it replaced is therefore never replaced."""
    at = next((n for n, each in enumerate(entry.events) if type(each) is ev.Collected), None)
    if at is None:
        return entry
    before, (collected, *after) = entry.events[:at], entry.events[at:]
    assert isinstance(collected, ev.Collected)
    dealt = {each.round: each for each in before if isinstance(each, ev.Dealt)}
    deals = {number: dealt.get(number) or rounds[number].deal for number in collected.rounds}
    parts = {number: deal.assignment for number, deal in deals.items() if deal.assignment}
    events: list[ev.Dealt | ev.SheetEvent | ev.Revealed] = [
        replace(deals[n], round=part.part, assignment=replace(part, homework=False), aside=False)
        for n, part in parts.items()
    ]
    for each in after:
        if isinstance(each, ev.SheetEvent):
            events.append(replace(each, round=parts[each.round].part, seat=AT_HOME))
        elif isinstance(each, ev.Revealed):
            hers = {AT_HOME: each.scores[collected.seat]}
            alone = score_designer(deals[each.round].rules, [], 0)
            events.append(ev.Revealed(parts[each.round].part, hers, alone))
    origin, _, name = collected.origin.partition(" ")
    answers = tuple(each.answer for each in after if isinstance(each, ev.Answered))
    its_set = next((part.set for part in parts.values()), 1)
    work = ev.SavedWork(collected.lesson, its_set, origin, tuple(events), answers)
    seated = any(isinstance(each, ev.Admitted) for each in before)
    file = ev.FileCollected(trace(entry.id), collected.seat, name, "", work, new_seat=seated)
    return replace(entry, events=(*before, file))


def is_left_over(event: ev.Event, played: RoundState) -> bool:
    """Whether it is the scoring of a file, which stayed in the log when its student was erased."""
    return isinstance(event, ev.Revealed) and bool(played.reveal or is_homework(played.deal))
