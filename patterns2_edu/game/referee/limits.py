"""Limits on what a room's log can grow to, whichever rule would add to it."""

from .. import events as ev
from ..errors import InputError, RuleError
from ..grid import CELLS
from ..notation.text import NOTE_LIMIT
from ..state import RoomState

MAX_ACTIONS = 100_000
MAX_DEALS = 20_000
MAX_WRITTEN = 20_000_000
"""Characters that one seat may save, with all its drafts."""
MAX_MATCHES = 5_000
MAX_SEATS = 5_000
"""With those that were removed."""
_ADVICE = "Go on in a new one, under another name."


def check(state: RoomState, seat: int, events: list[ev.Event]) -> None:
    """Refuse events that would take the room over one of its limits."""
    if state.actions[seat] >= MAX_ACTIONS:
        raise RuleError(f"A seat holds {MAX_ACTIONS:,} actions, and this one is full. {_ADVICE}")
    for event in events:
        match event:
            case ev.Dealt():
                check_count(len(state.rounds), MAX_DEALS, "rounds")
                check_words(event.story, event.assignment)
                if event.assignment and len(event.assignment.given) > len(CELLS):
                    raise InputError("A round can give each cell only once.")
            case ev.MatchBegan():
                check_count(event.match - 1, MAX_MATCHES, "matches")
            case ev.Seated() if event.seat not in state.names:
                check_count(event.seat - 1, MAX_SEATS, "people")


def check_count(held: int, most: int, what: str) -> None:
    if held >= most:
        raise RuleError(f"A room holds {most:,} {what}, and this one is full. {_ADVICE}")


def check_words(*records: ev.Story | ev.Assignment | None) -> None:
    """Refuse a story or task that is too long, since it goes to every seat with every view."""
    for record in filter(None, records):
        for name, value in vars(record).items():
            if isinstance(value, str) and len(value) > NOTE_LIMIT:
                raise InputError(
                    f"The round's {name} has {len(value):,} characters, and the limit is "
                    f"{NOTE_LIMIT:,}. Shorten it."
                )
