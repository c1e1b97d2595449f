"""Doing it again changes nothing: a retry, a second tap, or a Run All."""

from contextlib import contextmanager

from tests.model.checks import expect

RULE = "Doing it again changes nothing"


def check(world, seat, message, *, second_tap=False):
    with changing_nothing(world, "a retry"):
        world.post(seat, message)
    if second_tap:
        with changing_nothing(world, "a second tap"):
            world.post(seat, message | {"id": world.new_id()})


@contextmanager
def changing_nothing(world, what):
    before = len(world.server.log())
    yield
    added = [event for entry in world.server.log()[before:] for event in entry.events]
    expect(RULE, f"What {what} saved", added, [])
