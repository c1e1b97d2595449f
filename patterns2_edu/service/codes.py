"""Makes room codes, and reads room and seat codes as people type them."""

import re
from secrets import SystemRandom

from ..game.notation.text import tidy

# No vowels, so no words; and nothing that looks like something else, as S does like 5.
_LETTERS = "BCDGHJLMNPQRSTVWXZ"
ROOM_CODE_LENGTH = 5


def new_room_code() -> str:
    return "".join(SystemRandom().sample(_LETTERS, ROOM_CODE_LENGTH))


def read_code(typed: str) -> str:
    """Return a code without the case, spaces and dashes that people give it."""
    return re.sub(r"[\W_]", "", tidy(typed)).upper()
