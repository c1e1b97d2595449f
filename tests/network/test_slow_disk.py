"""One room's commit is held up, or fails. No screen shows it, and no other room waits for it."""

import asyncio
import shutil
import time
from contextlib import asynccontextmanager, contextmanager
from threading import Event

import pytest

import patterns2_edu as p2
from patterns2_edu.classroom.base.mode import ViewRequest
from patterns2_edu.classroom.saved_classes import class_log
from patterns2_edu.classroom.whole_class.actions import StartRound
from patterns2_edu.game.actions import Query, WriteNote
from patterns2_edu.network.server.runtime.open_room import OpenedRoom
from patterns2_edu.service.class_service import ClassService
from patterns2_edu.service.workers import InlineWorkers
from patterns2_edu.storage.codec import to_json
from tests.games import PATTERN

NAMES = ("Ada", "Grace", "Emmy")


class Class:
    """A server's room in the middle of a round. Its disk can be made to wait, or to fail."""

    def __init__(self, room):
        self.room, self.service = room, ClassService(room, InlineWorkers())
        self.commits, self.fails = 0, False
        self._waits, self._goes_on, self._is_held = Event(), Event(), False
        self._writing, room._writer._file.writing = room._writer._file.writing, self._slow_writing

    @contextmanager
    def _slow_writing(self):
        with self._writing():
            yield  # the actions are judged and appended
            if self._is_held:
                self._is_held = False
                self._waits.set()
                assert self._goes_on.wait(60)
            if self.fails:
                raise OSError("The disk has gone")
        self.commits += 1

    @asynccontextmanager
    async def holding(self, *moves):
        """Send moves together, and hold their commit just before it reaches the disk."""
        self._is_held = True
        sent = [self.send(*move) for move in moves]
        assert await asyncio.to_thread(self._waits.wait, 60)
        try:
            yield sent
        finally:
            self._goes_on.set()

    def send(self, name, action):
        seat = self.room.state.seat_of(name)
        return asyncio.create_task(self.service.handle_seat(seat, action))

    async def screens(self):
        looking = ViewRequest({}, time.time(), wall=True)
        replies = [await self.service.seat_reply(name, looking) for name in NAMES]
        replies += [self.service.teacher_reply(looking), self.service.projector_reply(looking)]
        return to_json(replies)

    def file(self):
        return repr(class_log(self.room.path).entries())


@asynccontextmanager
async def playing(name):
    room = await OpenedRoom.open(name, None, is_event=False)
    for student in NAMES:
        await room.check_in(await room.enter(student, token=student))
    await room.act(StartRound(pattern=PATTERN))
    try:
        yield Class(room)
    finally:
        if not room.closed:
            await room.close(pause=False)


def note(name, text):
    return name, WriteNote(text, round=1)


def query(name, cell):
    return name, Query((p2.Cell(cell),), round=1)


def in_a_class(test):
    def run():
        async def play():
            async with playing("Period 3") as c:
                await asyncio.wait_for(test(c), 60)

        asyncio.run(play())

    return run


@in_a_class
async def test_a_held_commit_delays_no_other_room(c):
    async with playing("Period 4") as other, c.holding(note("Ada", "Held up")) as [held]:
        await other.send(*note("Grace", "Straight through"))
        assert b"Straight through" in await other.screens()
        assert not held.done()
    await held


@in_a_class
async def test_no_screen_or_reply_comes_before_the_commit(c):
    before, stamp = await c.screens(), c.room.feed.stamp
    async with c.holding(query("Ada", "A1"), note("Grace", "Rows?"), query("Emmy", "B2")) as sent:
        assert (await c.screens(), c.room.feed.stamp) == (before, stamp)
        assert not any(each.done() for each in sent)
    await asyncio.gather(*sent)
    assert b"Rows?" in await c.screens()
    assert "Rows?" in c.file()


@in_a_class
async def test_the_moves_that_arrive_during_a_commit_share_the_next(c):
    async with c.holding(note("Ada", "First")) as sent:
        for n in range(20):
            sent.append(c.send(*note("Grace", f"Idea {n}")))
            await asyncio.sleep(0)
    await asyncio.gather(*sent)
    assert c.commits == 2
    history = (await c.service.seat_reply("Grace", ViewRequest({}, 0))).view.sheet.history
    assert [each.text for each in history] == [f"Idea {n}" for n in range(20)]


@in_a_class
async def test_a_failed_commit_is_seen_by_nobody_and_can_be_sent_again(c):
    before, moves = await c.screens(), [query("Ada", "A1"), note("Grace", "Rows?")]
    async with c.holding(*moves) as sent:
        c.fails = True
    for each in sent:
        with pytest.raises(p2.SaveError, match="has not happened yet"):
            await each
    assert await c.screens() == before
    assert "Rows?" not in c.file()
    assert "The disk has gone" in c.room.disk_trouble

    c.fails = False
    await asyncio.gather(*(c.send(*move) for move in moves * 2))
    assert c.file().count("Rows?") == 1
    assert b"Rows?" in await c.screens()
    assert c.room.disk_trouble is None


@in_a_class
async def test_an_older_file_is_not_taken_for_the_room_after_a_failed_commit(c):
    older = shutil.copy(c.room.path, c.room.path.with_suffix(".older"))
    await c.send(*note("Ada", "Since the copy"))
    async with c.holding(note("Ada", "One"), note("Grace", "Two")) as sent:
        c.fails = True
    await asyncio.wait(sent)
    assert all(each.exception() for each in sent)
    c.fails = False
    shutil.copyfile(older, c.room.path)
    with pytest.raises(p2.SaveError, match="replaced or removed"):
        await c.send(*note("Ada", "Three"))
    assert b"Since the copy" in await c.screens()


@in_a_class
async def test_closing_finishes_the_commit_that_has_begun_and_refuses_the_rest(c):
    async with c.holding(note("Ada", "Just in time")) as [begun]:
        late = c.send(*note("Grace", "Too late"))
        closing = asyncio.create_task(c.room.close(pause=False))
        with pytest.raises(p2.NetworkError, match="No room with that code is open"):
            await late
    await asyncio.gather(begun, closing)
    assert "Just in time" in c.file()
    assert "Too late" not in c.file()
