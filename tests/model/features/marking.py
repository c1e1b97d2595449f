"""The teacher marks in two tabs and hands back, and a student opens her feedback and replies.

A dashboard's `desk` is its marking screen, and a student's `returned` is her feedback.
"""

from dataclasses import replace
from functools import wraps

from patterns2_edu.classroom.marking.tasks import tasks
from patterns2_edu.game.state import HOST
from patterns2_edu.lessons.file_format.rubric import LEVELS
from tests.model.checks import again, expect, marks_shown, secrets, truth
from tests.model.ledger import WORDS
from tests.model.marks import Given
from tests.model.steps import STUDENT, TEACHER, Step, action, ledger_line, send, some, words


@action(weight=3)
def open_a_lesson_to_mark(world, dice):
    if not (others := [it.lesson for it in tasks(world.server.state) if it.lesson != world.desk]):
        return None
    lesson = dice.choice([*others, others[-1]])
    return Step(run=lambda world: setattr(world, "desk", lesson), told=str(lesson))


def at_the_desk(weight):
    """Register `choose(desk, student, dice)`, which is tried for each student in turn.

    Those with a mark, and then those with work, tend to come first, so that marks meet.
    """

    def register(choose):
        @wraps(choose)
        def chosen(screen, dice):
            desk = screen.get("desk")
            for hers in sorted(desk.students if desk else (), key=lambda it: _turn(it, dice)):
                if step := choose(desk, hers, dice):
                    step.message = {"lesson": desk.task.lesson} | step.message
                    return step
            return None

        return action(TEACHER, weight=weight)(chosen)

    return register


def _turn(student, dice):
    return dice.random() - 0.5 * bool(student.levels or student.comment) - 0.5 * bool(student.parts)


def _mark(student, **fields):
    return send("mark", seat=student.seat, work=student.work, **fields)


@at_the_desk(4)
def give_levels(desk, hers, dice):
    rows = some(dice, [row.name for row in desk.task.rubric])
    levels = {row: dice.choice([it for it in LEVELS if it != hers.levels.get(row)]) for row in rows}
    return _mark(hers, levels=levels)


@at_the_desk(1)
def clear_levels(desk, hers, dice):
    return _mark(hers, levels=dict.fromkeys(some(dice, hers.levels))) if hers.levels else None


def _typed(hers, dice):
    """She adds to the last line, starts a new one, or starts afresh."""
    start = dice.choice([f"{hers.comment} ", f"{hers.comment}\n", ""])
    return _mark(hers, comment=f"{start}{words(dice)}".strip(), over=hers.comment)


@at_the_desk(4)
def write_a_comment(desk, hers, dice):
    return _typed(hers, dice)


@action(weight=2)
def comment_in_two_tabs(world, dice):
    """Each is typed over the same words, and neither tab has seen the other's."""
    screen = world.screens[HOST]
    if not (desk := screen.get("desk")):
        return None
    hers = min(desk.students, key=lambda it: _turn(it, dice))
    messages = [_typed(hers, dice).message | {"lesson": desk.task.lesson} for _ in range(2)]

    def run(world):
        for message in messages:
            world.order(message, screen)
            world.look()

    return Step(run=run, told=" and ".join(repr(each["comment"]) for each in messages))


@at_the_desk(0.5)
def delete_a_comment(desk, hers, dice):
    return _mark(hers, comment="", over=hers.comment) if hers.comment else None


@at_the_desk(2)
def keep_a_mark(desk, hers, dice):
    return _mark(hers) if hers.standing.changed else None


@ledger_line("mark")
def _marked(ledger, deed):
    said, seat = deed.message, ledger.owner(deed.message.seat)
    mark = ledger.marks[seat, said.lesson]
    levels = {row: it for row, it in (mark.given.levels | said.get("levels", {})).items() if it}
    kept = _comment(mark.given.words, deed) if "comment" in said else mark.given.words
    mark.given = Given(levels, kept, deed.screen.desk.made[said.seat])
    ledger.erased_words -= kept  # she has typed them anew
    for text in kept:
        ledger.comments[text].add(seat)


def _comment(had, deed):
    """What she typed, and all that she had not seen. A line that another tab changed may stay."""
    typed, seen = (frozenset(WORDS.findall(deed.message[each])) for each in ("comment", "over"))
    if deed.message.over == _saved_comment(deed):
        return typed
    saved = deed.saved[0].comment if deed.saved else None
    return typed | (had - seen) | (had if saved is None else had & {*WORDS.findall(saved)})


def _saved_comment(deed):
    desk, said = deed.dashboard.get("desk"), deed.message
    students = desk.students if desk and desk.task.lesson == said.lesson else ()
    return next((each.comment for each in students if each.seat == said.seat), None)


@at_the_desk(1.5)
def mark_what_is_not_there(desk, hers, dice):
    """The rest of the message is sound, and none of it may be kept."""
    row = dice.choice(desk.task.rubric).name
    wrong, sentence = dice.choice(
        [
            ({"seat": dice.choice([HOST, -1, 99])}, "not in this class"),
            ({"levels": {row: "secure", "Neatness": "secure"}}, "no row called 'Neatness'"),
            ({"levels": {row: "superb"}}, "no level called 'superb'"),
            ({"lesson": dice.choice([-99, 9999])}, "has not had that lesson"),
        ]
    )
    step = _mark(hers, levels={row: "secure"}, comment=words(dice), over="", forbidden=True)
    step.message |= wrong
    step.refusal = sentence
    return step


@at_the_desk(3)
def hand_back_to_all(desk, hers, dice):
    return send("hand back") if hers.standing.to_hand_back else None


@at_the_desk(2)
def hand_back_to_some(desk, hers, dice):
    seats = [hers.seat, *some(dice, desk.seats, 1)]
    return send("hand back", seats=seats) if hers.standing.to_hand_back else None


@ledger_line("hand back")
def _handed_back(ledger, deed):
    named = [ledger.owner(seat) for seat in deed.message.get("seats", ())]
    for (seat, lesson), mark in ledger.marks.items():
        is_named = lesson == deed.message.lesson and (seat in named or not named)
        if is_named and mark.is_to_hand_back(ledger.work_of(seat, lesson)):
            mark.returned, mark.opened = mark.given, False


@at_the_desk(4)
def read_a_reply(desk, hers, dice):
    return send("read reply", seat=hers.seat) if hers.standing.new_reply else None


@ledger_line("read reply")
def _reply_read(ledger, deed):
    ledger.marks[ledger.owner(deed.message.seat), deed.message.lesson].has_new_reply = False


def _returned(screen, dice, wanted):
    found = [it.task.lesson for it in screen.get("returned", ()) if wanted(it)]
    return dice.choice(found) if found and not screen.view.removed else None


@action(STUDENT, weight=5)
def open_feedback(screen, dice):
    lesson = _returned(screen, dice, lambda it: not it.opened)
    return lesson and send("open feedback", lesson=lesson)


@ledger_line("open feedback")
def _opened(ledger, deed):
    ledger.marks[deed.seat, deed.message.lesson].opened = True


@action(STUDENT, weight=5)
def reply(screen, dice):
    lesson = _returned(screen, dice, lambda it: not it.reply)
    return lesson and send("reply to feedback", lesson=lesson, text=words(dice))


@ledger_line("reply to feedback")
def _replied(ledger, deed):
    mark = ledger.marks[deed.seat, deed.message.lesson]
    expect(truth.RULE, "What she had replied already", mark.replies, frozenset())
    mark.replies, mark.has_new_reply, mark.opened = frozenset([deed.message.text]), True, True


@action(STUDENT, weight=2)
def reply_again(screen, dice):
    if not (lesson := _returned(screen, dice, lambda it: it.reply)):
        return None
    step = send("reply to feedback", lesson=lesson, text=words(dice), forbidden=True)
    return replace(step, refusal="replied to this already")


@action(weight=1)
def reply_too_soon(world, dice):
    """The refusal is the same whether or not she has a mark."""
    removed = world.server.state.hosted.removed
    seats = [seat for seat in world.keys if seat in world.screens and seat not in (HOST, *removed)]
    early = [seat for seat in seats if not world.ledger.mark(seat, world.desk).returned]
    if not (world.desk and early):
        return None
    seat, kind = dice.choice(early), dice.choice(["open feedback", "reply to feedback"])

    def run(world):
        message = {"type": kind, "lesson": world.desk, "text": words(dice)}
        with again.changing_nothing(world, "a refused message"):
            refusal = world.post(seat, message)[1].refusal
        wanted = "Your teacher has not handed that lesson back."
        expect(secrets.RULE, "The refusal", refusal and refusal.text, wanted)

    return Step(run=run, told=f"as {world.names[seat]}")


@action(weight=1.5)
def try_the_key_for_a_phone(world, dice):
    marked = [key for key, mark in world.ledger.marks.items() if mark.given]
    if not marked:
        return None
    seat, lesson = dice.choice(marked)
    return Step(run=lambda world: secrets.check_the_phone(world, seat, lesson))


@action(weight=1.5)
def print_the_pages(world, dice):
    returned = [key for key, mark in world.ledger.marks.items() if mark.returned]
    if not (returned := [key for key in returned if key[0] in world.screens]):
        return None
    seat, lesson = dice.choice(returned)

    def run(world):
        marks_shown.check_pages(world, lesson)
        secrets.check_her_page(world, seat, lesson)

    return Step(run=run, told=str(lesson))


@action(TEACHER, weight=0.5)
def set_worths(screen, dice):
    worths = {level: dice.randint(1, 10_000) / 100 for level in some(dice, LEVELS)}
    return send("set worths", worths=worths) if screen.get("desk") else None


@ledger_line("set worths")
def _worths_set(ledger, deed):
    ledger.worths |= deed.message.worths


@action(weight=1.5)
def export_a_gradebook(world, dice):
    is_marked = any(mark.given for mark in world.ledger.marks.values())
    return Step(run=marks_shown.check_gradebook) if is_marked else None
