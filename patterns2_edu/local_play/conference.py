"""`p2.solo_conference`: one learner's saved conference among computer labs."""

from ..conference import actions as act
from ..conference.lab import Lab
from ..conference.local import ONLY_CONFERENCE, among_computers
from ..conference.terms import read_noise
from ..game.errors import RuleError
from .solo import conference_room


def solo_conference(*, noise: float | None = None, attempt: int | None = None) -> Lab:
    """Your lab in a conference among computer labs. It is saved, and comes back as you left it.

    `attempt=2` starts another, on a new pattern.

    >>> p2.solo_conference().budget
    2
    """
    room, advice = conference_room(attempt)
    lab = among_computers(room, act.Convene(noise=noise or 0, number=ONLY_CONFERENCE))
    with room.reading() as state:
        if (
            noise is not None
            and read_noise(noise) != state.conferences[ONLY_CONFERENCE].terms.noise
        ):
            raise RuleError(f"This conference began with another noise. {advice}")
    return lab
