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


def _can_be_merged(world, seat):
    """The ledger can follow sheets, answers, homework and marks into another seat, and no more."""
    ledger = world.ledger
    others = ledger.drafts, ledger.jottings, ledger.votes, ledger.commitments, ledger.quotes
    has_more = any(key[0] == seat for record in others for key in record)
    in_a_lab = any(seat in each.labs for each in ledger.conferences.values())
    return not (has_more or in_a_lab or seat in world.notebooks or world.server.state.matches)


@action(weight=0.7)
def merge(world, dice):
    """A seat that has a mark or homework turns out to be a classmate's."""
    ledger, hosted = world.ledger, world.server.state.hosted
    holders = {seat for seat, _ in ledger.marks} | {each.seat for each in ledger.homework}
    spare = [seat for seat in _here(world) if seat in holders and _can_be_merged(world, seat)]
    if not spare or len(hosted.seats) <= _FEWEST or len(_here(world)) <= _FEWEST:
        return None
    old = dice.choice(spare)
    others = [seat for seat in hosted.seats if seat != old]
    kept = dice.choice([seat for seat in others if seat in holders] or others)

    def run(world):
        [merged] = world.order({"type": "merge", "seat": old, "into": kept})
        ledger.merge(old, kept, merged.rounds)
        world.leave(old)

    return Step(run=run, told=f"{world.names[old]} into {world.names[kept]}")


@action(weight=0.4)
def erase(world, dice):
    have_words = set(world.ledger.authors.values()).union(*world.ledger.comments.values())
    writers = [seat for seat in world.keys if seat != HOST and seat in have_words]
    if not writers or len(_here(world)) <= _FEWEST:
        return None
    marked = [it for it in writers if any(it in about for about in world.ledger.comments.values())]
    seat = dice.choice(writers + 3 * marked)

    def run(world):
        _, reply = world.post(HOST, {"type": "erase seat", "seat": seat})
        assert not reply.refusal, f"Erasing was refused: {reply.refusal}"
        world.ledger.erase(seat, world.names)
        ids = {entry.id for entry in world.server.log()}  # a retry is known only by its entry
        world.saved_messages = [
            (by, it) for by, it in world.saved_messages if it["type"] != "mark" or it["id"] in ids
        ]
        world.leave(seat)

    return Step(run=run, told=world.names[seat])
