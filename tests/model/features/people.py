"""Who is in the room, and on which device. An action that is by nobody is chosen from the world."""

from patterns2_edu.game.state import HOST
from tests.model.steps import TEACHER, Step, action, send

_FEWEST, _MOST, _MAX_EVER = 3, 6, 10


def _here(world):
    return [seat for seat in world.keys if seat != HOST and seat not in world.away]


@action(weight=0.4)
def come_late(world, dice):
    if len(world.keys) <= _MOST and len(world.names) <= _MAX_EVER:
        return Step(run=lambda world: world.admit())
    return None


@action(weight=0.6)
def go_away(world, dice):
    if len(here := _here(world)) <= _FEWEST:
        return None
    seat = dice.choice(here)
    return Step(run=lambda world: world.away.add(seat), told=world.names[seat])


@action(weight=1)
def come_back(world, dice):
    if not world.away:
        return None
    seat = dice.choice(sorted(world.away))
    return Step(run=lambda world: world.away.remove(seat), told=world.names[seat])


@action(weight=1.5)
def lose_the_wifi(world, dice):
    """Every phone falls behind, and stays so until it sends a move."""

    def run(world):
        for device in world.devices:
            device.online = device.online and device.name != "phone"

    return Step(run=run)


@action(TEACHER, weight=0.4)
def remove(screen, dice):
    if len(rows := [row for row in screen.view.students if row.doing != "removed"]) > _FEWEST:
        return send("remove", seat=dice.choice(rows).seat)
    return None


@action(TEACHER, weight=3)
def readmit(screen, dice):
    removed = [row.seat for row in screen.view.students if row.doing == "removed"]
    return send("readmit", seat=dice.choice(removed)) if removed else None


@action(weight=0.4)
def erase(world, dice):
    writers = [
        seat for seat in world.keys if seat != HOST and seat in world.ledger.authors.values()
    ]
    if not writers or len(_here(world)) <= _FEWEST:
        return None
    seat = dice.choice(writers)

    def run(world):
        _, reply = world.post(HOST, {"type": "erase seat", "seat": seat})
        assert not reply.refusal, f"Erasing was refused: {reply.refusal}"
        world.ledger.erase(seat, world.names[seat])
        world.devices = [each for each in world.devices if each.seat != seat]
        world.away.discard(seat)
        del world.keys[seat]

    return Step(run=run, told=world.names[seat])
