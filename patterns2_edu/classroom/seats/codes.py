"""The code that a student types to get her seat on another device."""

from random import Random, SystemRandom
from secrets import token_hex

from ..base.state import ClassState

# No vowels, so no words; and nothing that looks like something else, as S does like 5.
_MARKS = "BCDGHJKMNPQRSTVWXZ3479"
SEAT_CODE_LENGTH = 6


def new_seat_code(dice: Random | None = None) -> str:
    return "".join((dice or SystemRandom()).choice(_MARKS) for _ in range(SEAT_CODE_LENGTH))


def new_secrets(state: ClassState, number: int) -> list[tuple[str, str]]:
    """Tokens and seat codes that nobody has."""
    taken, codes = {each.code for each in state.hosted.members.values()}, set[str]()
    while len(codes) < number:
        codes |= {new_seat_code()} - taken
    return [(token_hex(16), code) for code in codes]
