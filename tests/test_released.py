"""The calls that a released manual shows, as `released.txt` lists them, keep working."""

import inspect
import re
from functools import reduce
from pathlib import Path

import pytest

import patterns2_edu as p2
from patterns2_edu.cli.commands import main
from patterns2_edu.network.client.drop_in import Event
from patterns2_edu.notebook.debrief import Debrief
from patterns2_edu.notebook.lesson import Lesson

LINES = Path(__file__).with_name("released.txt").read_text(encoding="utf-8").splitlines()
ROOTS = {
    **{name: getattr(p2, name) for name in dir(p2)},
    "p2": p2,
    "Debrief": Debrief,
    "Event": Event,
    "Lesson": Lesson,
}


def accepts(function, released):
    """Whether every call that suited the `released` parameters suits it still."""
    now = [each for each in inspect.signature(function).parameters.values() if each.name != "self"]
    by_place, _, by_name = released.partition("*, ")
    places, names = (re.findall(r"(\w+)(=?)", each) for each in (by_place, by_name))
    placed = [each.name for each in now if each.kind != each.KEYWORD_ONLY]
    required = {each.name for each in now if each.default is each.empty}
    return (
        placed[: len(places)] == [name for name, _ in places]
        and {name for name, _ in names} <= {each.name for each in now}
        and required <= {name for name, optional in places + names if not optional}
    )


def test_a_changed_parameter_is_noticed():
    assert accepts(lambda a, b=1, c=2: None, "a, *, c=")
    for broken in (lambda b, a=1: None, lambda a, b: None, lambda a, *, b=1: None):
        assert not accepts(broken, "a, b=")


def test_every_released_call_still_stands():
    for line in (each for each in LINES if not each.startswith("patterns2 ")):
        path, bracket, parameters = line.partition("(")
        root, *names = path.split(".")
        found = reduce(getattr, names, ROOTS[root])
        assert not bracket or accepts(found, parameters), line


@pytest.mark.parametrize("line", [each for each in LINES if each.startswith("patterns2 ")])
def test_every_released_command_still_stands(line):
    names, *flags = re.split(" (?=--)", line)
    command = reduce(lambda group, name: group.commands[name], names.split()[1:], main)
    assert set(flags) <= {flag for each in command.params for flag in each.opts}


def test_every_public_name_is_listed():
    assert set(dir(p2)) == set(re.findall(r"^p2\.(\w+)", "\n".join(LINES), re.MULTILINE))
