"""The code that a student types to get her seat on another device."""

from random import Random, SystemRandom

# No vowels, so no words; and nothing that looks like something else, as S does like 5.
_MARKS = "BCDGHJKMNPQRSTVWXZ3479"
SEAT_CODE_LENGTH = 6


def new_seat_code(dice: Random | None = None) -> str:
    return "".join((dice or SystemRandom()).choice(_MARKS) for _ in range(SEAT_CODE_LENGTH))
