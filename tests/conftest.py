"""Fixtures that several folders share: a hosted class, and students who work at home."""

import pytest

import patterns2_edu as p2
from patterns2_edu.notebook.lesson import _lessons
from tests.fork_server import NO_PAUSES
from tests.lessons.learner import play


@pytest.fixture
def room():
    return p2.host("Period 3")


@pytest.fixture
def hurried_room(monkeypatch):
    """A class whose computer students make no pauses, if its server is forked."""
    monkeypatch.setenv(NO_PAUSES, "1")
    return p2.host("Period 3")


@pytest.fixture
def elsewhere(tmp_path, monkeypatch, home):
    """Does something on the computer of that name, and comes back to the teacher's."""

    def at(computer, do):
        monkeypatch.setenv("PATTERNS2_HOME", str(tmp_path / "computers" / computer))
        try:
            return do()
        finally:
            _lessons.clear()  # or they would follow a seat that this process takes
            monkeypatch.setenv("PATTERNS2_HOME", str(home))

    return at


@pytest.fixture
def hand_in(elsewhere, tmp_path):
    def save(name, file="", do=play, number=4, computer=None, **which):
        def work():
            do(lesson := p2.lesson(number, **which))
            return lesson.save_work(tmp_path / "homework" / (file or name), name)

        return elsewhere(computer or file or name, work)

    return save
