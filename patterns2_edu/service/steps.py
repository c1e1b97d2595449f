"""A seat's way through a lesson: its presses are judged here, and its step is shown from here."""

import time
from contextlib import suppress
from dataclasses import dataclass

from ..classroom.led_lesson.actions import OpenPattern
from ..classroom.led_lesson.pacing import start_of
from ..classroom.led_lesson.projector_view import at_the_front
from ..classroom.state import REMOVED
from ..game.actions import Action
from ..game.errors import RuleError, SaveError
from ..game.state import HOST
from ..lessons.finding import in_room
from ..lessons.player import Player, PlayerView
from ..lessons.presses import StepRequest, is_slow, judge
from ..lessons.work import lesson_work
from ..network.server.runtime.open_room import OpenedRoom
from ..network.server.runtime.workers import Workers
from . import conferences


@dataclass(frozen=True)
class SeatLesson:
    """Once the class has gone on to something else, the lesson is no longer `in_front`."""

    player: PlayerView
    in_front: bool


async def handle(
    workers: Workers, room: OpenedRoom, seat: int, request: StepRequest, tab: str
) -> object:
    """Carry out what her screen asks. Results and reports come back as the answer."""
    if seat in room.state.hosted.removed:
        raise RuleError(REMOVED)
    player = _player(room, seat, request.lesson)
    if is_slow(player, request):
        outcome = await workers.think(room, seat, judge, player, seat, request)
    else:
        outcome = judge(player, seat, request)
    if not isinstance(outcome, Action):
        return outcome
    await room.act(outcome, seat, tab)
    return None


async def catch_up(room: OpenedRoom, seat: int) -> Player | None:
    """Her way through the class's latest lesson, with a sheet for each pattern she has reached."""
    hosted = room.state.hosted
    if not (taught := hosted.taught) or seat in hosted.removed:
        return None
    player = _player(room, seat, taught.lesson)
    due = player.patterns_due() if hosted.teaching else []
    for part in due:
        with suppress(SaveError, RuleError):  # her step says that it is waiting
            await room.act(OpenPattern(start_of(player.lesson, part)), seat)
    if hosted.teaching:
        await conferences.attend(room, seat, player)
    return _player(room, seat, taught.lesson) if due else player


def _player(room: OpenedRoom, seat: int, lesson: int) -> Player:
    state, now = room.state, time.time()
    if seat == HOST:
        return at_the_front(state, in_room(state, lesson), now)
    return Player(in_room(state, lesson), lesson_work(state, seat, lesson, now))
