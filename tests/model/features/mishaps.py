"""What befalls the teacher's computer, and messages that are held up on their way to it."""

from patterns2_edu.game.state import HOST
from patterns2_edu.service.messages import QUESTION_TYPES
from tests.model.checks import again
from tests.model.steps import Step, action


def _timers(screen):
    journal = screen.conference and screen.conference.journal
    return screen.view.stage.seconds_left, journal and (journal.wave, journal.seconds_left)


@action(weight=0.5)
def kill_the_server(world, dice):
    """The minute that it is away takes no time from a round, and brings no wave."""

    def does(after):
        left, wave = _timers(after)
        return (left or 0) >= (had or 0) and (wave and wave[0]) == (was and was[0])

    had, was = _timers(world.screens[HOST])
    return Step(run=lambda world: world.server.kill(), does=does)


@action(weight=0.3)
def let_a_minute_pass(world, dice):
    def run(world):
        for _ in range(6):
            world.server.wait(10)

    return Step(run=run)


@action(weight=1.5)
def shut_the_lid_or_set_the_clock_back(world, dice):
    """Neither takes time from a timer, or adds any."""
    before, seconds = _timers(world.screens[HOST]), dice.choice([600, -3600])
    if not any(before):
        return None
    step = Step(run=lambda world: world.server.wait(seconds), told=f"{seconds:+} seconds")
    step.does = lambda after: _timers(after) == before
    return step


@action(weight=0.7)
def retry_an_old_message(world, dice):
    old = [(seat, message) for seat, message in world.saved_messages if seat in world.screens]
    old = [each for each in old if each[1]["type"] not in QUESTION_TYPES]  # no screen repeats one
    if not old:
        return None
    seat, message = dice.choice(old)
    told = f"{world.names[seat]}'s {message['type']}"
    return Step(run=lambda world: again.check(world, seat, message), told=told)
