"""One clock times rounds and waves, and stops when the room does."""

import asyncio
import time
from types import SimpleNamespace

import pytest

import patterns2_edu as p2
from patterns2_edu.classroom.base.actions import Pause
from patterns2_edu.classroom.room import HostedRoom
from patterns2_edu.classroom.whole_class.actions import StartRound
from patterns2_edu.conference.actions import Convene
from patterns2_edu.network.server.runtime import open_room
from tests.classes import Class
from tests.games import PATTERN, Clock

HOUR = 3600
TEN_MINUTES = {
    "a round": lambda: StartRound(p2.Rules(minutes=10), pattern=PATTERN),
    "a wave": lambda: Convene(PATTERN, minutes=70),
}
each_timer = pytest.mark.parametrize("start", TEN_MINUTES.values(), ids=TEN_MINUTES)


def left(state, clock):
    return (state.conference or state.class_round).seconds_left(clock())


@each_timer
def test_a_clock_that_is_set_back_adds_no_time(start):
    c = Class("Ada")
    c.room.act(start())
    c.clock.now -= HOUR
    assert left(c.state, c.clock) == 600
    c.enter("Wu")
    c.clock.now += 60
    assert left(c.state, c.clock) == left(HostedRoom(c.room._log).unlocked_state(), c.clock) == 540


@each_timer
@pytest.mark.parametrize("jump", [HOUR, -HOUR], ids=["the lid is shut", "the clock is set back"])
@pytest.mark.parametrize("is_a_move_first", [False, True])
def test_a_server_counts_only_the_time_that_it_was_there(start, jump, is_a_move_first, monkeypatch):
    clock = Clock()
    clock.now = round(time.time()) + 1
    monkeypatch.setattr(open_room, "time", SimpleNamespace(time=clock))

    async def play():
        room = await open_room.OpenedRoom.open("Period 3", None, is_event=False)
        room._writer._room.clock = clock
        await room.act(start())
        clock.now += 10
        await room.check_the_clock()
        clock.now += jump
        await (room.enter("Wu", "token") if is_a_move_first else room.check_the_clock())
        assert left(room.state, clock) == pytest.approx(590)
        assert room.state.hosted.paused == (jump > 0 and not room.state.conference)
        await room.act(Pause(False))
        clock.now += 5
        assert left(room.state, clock) == pytest.approx(585)
        await room.close(pause=False)

    asyncio.run(play())
