"""Words are true: what a screen offers is accepted and does that, and what it rules out is not."""

from http import HTTPStatus

from tests.model.checks import Broken, expect

RULE = "Words are true"


def check_reply(step, reply, *, saved, fresh):
    """A screen that is not `fresh` has promised nothing, but must still get a proper answer."""
    if reply.refusal and reply.refusal.status == HTTPStatus.INTERNAL_SERVER_ERROR:
        raise Broken(RULE, "The server failed.")
    if reply.refusal:
        expect(RULE, "That a refused message did something", saved, False)
    if fresh and step.forbidden:
        expect(RULE, "That the move was refused", bool(reply.refusal), True)
        if step.refusal not in reply.refusal.text:
            raise Broken(RULE, f"The refusal does not say {step.refusal!r}.")
    elif fresh and step.promised:
        expect(RULE, "The refusal of what the screen offered", reply.refusal, None)
        expect(RULE, "That it did something", saved, True)
    if fresh and step.does and not reply.refusal:
        check_done(step, reply)


def check_done(step, screen):
    if not step.does(screen):
        raise Broken(RULE, "The screen that follows does not show what was promised.")


def check_answered(world, reader, screen):
    expect(RULE, f"The refusal of {world.names.get(reader, reader)}'s view", screen.refusal, None)


def check_played(refusals, *, saved):
    expect(RULE, "The refusal of a new cell's moves", refusals, [])
    expect(RULE, "That the cell did something", saved, True)
