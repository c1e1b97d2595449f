"""A teacher's own lesson file, with one of each of the usual steps."""

from patterns2_edu.game.grid import marks
from tests.games import PATTERN

TEMPLATE = """\
title = "Our <b>own</b> lesson"

[[patterns]]
given = "A1"
grid = "{grid}"
rule = "{secret} rule"

[[patterns]]
given = "B2"
grid = "{later}"

[[steps]]
id = "play"
kind = "board"
text = "Query **one** cell."

[[steps]]
id = "which"
kind = "check"
ask = "Which?"
right = "{right}"
options = [
  {{ id = "a", text = "This", reply = "{secret} a" }},
  {{ id = "b", text = "That", reply = "{secret} b" }},
]

[[steps]]
id = "{secret} step"
kind = "board"
pattern = 2
heading = "{secret} heading"
text = "{secret} prose"

[[steps]]
id = "reflection"
kind = "write"
ask = "{secret} question"

[[steps]]
id = "report"
kind = "report"
"""


def own_text(pattern=PATTERN, later=PATTERN, right="a", secret="Later"):
    return TEMPLATE.format(grid=marks(pattern), later=marks(later), right=right, secret=secret)


def own_file(folder, text=None):
    (path := folder / "mine.toml").write_text(text or own_text(), encoding="utf-8")
    return path
