"""Work that is done at home and collected, often on the very patterns that the class is playing."""

from base64 import b64encode

from patterns2_edu.classroom.homework import work_file
from patterns2_edu.classroom.homework.attempts import attempts
from patterns2_edu.game.grid import CELLS
from patterns2_edu.game.state import HOST
from patterns2_edu.lessons.lookup import shipped
from patterns2_edu.lessons.room import LessonRoom
from patterns2_edu.notebook.book import SoloBook
from tests.model.checks import again, expect, truth
from tests.model.ledger import Homework
from tests.model.steps import Step, action, words


def _students(world):
    return [seat for seat in world.server.state.hosted.seats if seat in world.keys]


def _held(world):
    return [each for each in world.ledger.homework if each.seat]


def _do_some(work, dice):
    """A note and a query on one of its patterns, and perhaps she hands that in."""
    parts = [n for n in range(1, len(work.book.lesson.parts) + 1) if n not in work.finished]
    sheet = work.book.sheet(part := dice.choice(parts))
    sheet.note(text := words(dice))
    work.notes.setdefault(part, []).append(text)
    unseen = [cell for cell in CELLS if cell not in sheet.observations]
    if sheet.link.view().queries_left != 0:
        sheet.query(unseen.pop(dice.randrange(len(unseen))))
    if dice.random() < 0.4:
        sheet.guess(dict.fromkeys(unseen, "star"))
        sheet.hand_in()
        work.finished.add(part)
    work.observed[part] = len(sheet.observations)
    saved = work_file.work_in(work.book.room, work.book.lesson, work.name)
    work.files.append(b64encode(work_file.as_bytes(saved)).decode())


def _collect(work, content, students=None):
    path = f"{work.name}/{work.words[0].replace('said', 'file')}.patterns2"
    files = [{"name": path, "content": content}]
    return {"type": "collect", "files": files, "students": {path: students} if students else {}}


def _give(world, work, seat):
    work.seat = seat
    world.ledger.authors |= dict.fromkeys(work.words, seat)


@action(weight=1.5)
def collect_homework(world, dice):
    seat, taught = dice.choice(_students(world)), world.server.state.lessons.taught
    lesson = shipped(taught.lesson).with_set(taught.set) if taught else None
    lesson = lesson if lesson and lesson.parts else shipped(dice.choice([2, 4]))

    def run(world):
        work = Homework(world.names[seat], SoloBook(lesson, LessonRoom(), ""))
        _do_some(work, dice)
        world.ledger.homework.append(work)
        _give(world, work, seat)
        work.id = world.order(_collect(work, work.files[-1], seat))[-1].file

    return Step(run=run, told=f"{world.names[seat]}'s, of {lesson!r}")


@action(weight=1)
def collect_more_of_it(world, dice):
    """It goes to whoever has the attempt now, with no question."""
    unfinished = [it for it in _held(world) if len(it.finished) < len(it.book.lesson.parts)]
    if not (unfinished := [it for it in unfinished if it.name not in world.ledger.erased_words]):
        return None
    work = dice.choice(unfinished)

    def run(world):
        _do_some(work, dice)
        _give(world, work, work.seat)
        work.id = world.order(_collect(work, work.files[-1]))[-1].file

    return Step(run=run, told=work.name)


@action(weight=0.7)
def collect_an_old_file(world, dice):
    if not world.ledger.homework:
        return None
    work = dice.choice(world.ledger.homework)

    def run(world):
        with again.changing_nothing(world, "collecting it again"):
            world.post(HOST, _collect(work, dice.choice(work.files)))

    return Step(run=run, told=work.name)


@action(weight=0.7)
def move_homework(world, dice):
    if not _held(world):
        return None
    work = dice.choice(_held(world))
    seat = dice.choice([each for each in _students(world) if each != work.seat])

    def run(world):
        lesson = work.book.lesson.number
        given = world.ledger.mark(work.seat, lesson).given
        is_all = len(attempts(world.server.state, work.seat, lesson).listed) == 1
        hers = {f"pattern {part}": [*notes] for part, notes in work.notes.items()}
        if given and given.about and (is_all or given.about == hers):
            world.ledger.move_mark(lesson, work.seat, seat)
        _give(world, work, seat)
        world.order({"type": "move attempt", "attempt": work.id, "seat": seat})

    return Step(run=run, told=f"{work.name}'s to {world.names[seat]}")


@action(weight=0.3)
def take_homework_back(world, dice):
    if not _held(world):
        return None
    work = dice.choice(_held(world))

    def run(world):
        _give(world, work, None)
        world.order({"type": "take back", "attempt": work.id})

    return Step(run=run, told=work.name)


@action(weight=0.7)
def choose_an_attempt(world, dice):
    listed = world.post(HOST, {"type": "attempts"})[1].answer
    if not (others := [(hers, it) for hers in listed for it in hers.attempts if not it.counts]):
        return None
    hers, wanted = dice.choice(others)

    def run(world):
        about = {"seat": hers.seat, "lesson": hers.lesson, "attempt": wanted.id}
        world.order({"type": "choose attempt", **about})
        now = world.post(HOST, {"type": "attempts", "lesson": hers.lesson})[1].answer
        counts = [
            it.id for each in now if each.seat == hers.seat for it in each.attempts if it.counts
        ]
        expect(truth.RULE, "The attempt that counts", counts, [wanted.id])

    return Step(run=run, told=f"{hers.name}'s {wanted.label}")
