"""Reads homework as format 2 saved it, in the class's own rounds, as attempts apart from them."""

from collections.abc import Mapping
from dataclasses import replace

from ...game import events as ev
from ...game.round_state import RoundState
from ...game.scoring import score_designer
from ...lessons.events import Answered
from ...lessons.state import is_homework
from ..base.events import Admitted
from .events import Collected, FileCollected, SavedWork
from .files import AT_HOME
from .trail import trace


def upgraded(entry: ev.Entry, rounds: Mapping[int, RoundState]) -> ev.Entry:
    """Return an entry as it would be saved today, so that homework replaces no class work."""
    at = next((n for n, each in enumerate(entry.events) if type(each) is Collected), None)
    if at is None:
        return entry
    before, (collected, *after) = entry.events[:at], entry.events[at:]
    assert isinstance(collected, Collected)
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
    answers = tuple(each.answer for each in after if isinstance(each, Answered))
    its_set = next((part.set for part in parts.values()), 1)
    work = SavedWork(collected.lesson, its_set, origin, tuple(events), answers)
    seated = any(isinstance(each, Admitted) for each in before)
    file = FileCollected(trace(entry.id), collected.seat, name, "", work, new_seat=seated)
    return replace(entry, events=(*before, file))


def is_left_over(played: RoundState) -> bool:
    """Say whether a reveal of this round only scores the file of a student who was erased."""
    return bool(played.reveal or is_homework(played.deal))
