"""Every screen in turn. Each tour yields a name and the element to look at."""

import os
import random
from unittest import mock

import patterns2_edu as p2
from patterns2_edu.game.grid import marks
from patterns2_edu.lessons.course import activities
from tests.browser.lab import Card
from tests.browser.pages import ANSWERS, LAPTOP, dashboard, hand_in, manage, observe, screen
from tests.games import PATTERN
from tests.lessons.learner import answer, play, work_through
from tests.network.test_event import hidden
from tests.network.wire import Device, teach

PROJECTOR = (1280, 720)


def classmates(room, names):
    dice = random.Random(1)
    for name in names:
        phone = Device(room.address).join(name)
        phone.move("guess", strokes={**PATTERN, "C1": "star", "F6": "dots"})
        phone.move("note", text="The right half mirrors the left.")
        phone.move("query", cells=["C1", *dice.sample(p2.CELLS[3:], dice.randint(3, 14))])
        phone.move("hand in")


def a_class(device):
    room = p2.host("Period 3")
    teacher, wall = dashboard(device, room), screen(device(room.projector, PROJECTOR))
    door = screen(device(room.address.rsplit("/", 1)[0]))
    door.press("Next")
    door.shows("Type the room code first")
    yield "room code", door.el
    ada = screen(device(room.address))
    ada.fill("Your name", "Ada")
    yield "name", ada.el
    ada.press("Join")
    ada.shows("You are in")
    yield "waiting", ada.el
    yield "invite", teacher.el
    teacher.press("Open to the network")
    teacher.shows("Connection check")
    yield "invite, open", teacher.el
    yield "projector, waiting", wall.el
    for panel in ("Play", "Design", "Records"):
        teacher.choose(panel)
        yield panel.lower(), teacher.el
    teacher.fill("Names", "Name,ID\nGrace Hopper,0012\n李明,0013\nAverage,")
    teacher.press("Read these names")
    teacher.el.get_by_text("Wrong columns?").click()
    yield "class list", teacher.el

    room.start_round(PATTERN, p2.Rules(minutes=12))
    classmates(room, ["Emmy", "Rosalind", "Chien-Shiung", "Srinivasa", "Katherine"])
    ada.type("A1", "14")
    observe(ada, "A1", "B1", "C2")
    ada.press("Hint")
    ada.shows("Hint 1 of 3")
    ada.type("A3", "1234")
    ada.cell("F6").click()
    yield "sheet", ada.el
    ada.press("My seat")
    yield "my seat", ada.el
    ada.press("Close")
    teacher.shows("5 of 6 finished")
    yield "round", teacher.el
    yield "projector, round", wall.el
    teacher.choose("Wall")
    yield "wall, covered", teacher.el
    teacher.press("Uncover the wall")
    teacher.shows("mirrors the left")
    yield "wall", teacher.el
    manage(teacher, "Emmy")
    yield "a student", teacher.el
    teacher.press("Close")
    teacher.choose("Paper")
    teacher.fill("Paper player's name", "Marie")
    teacher.page.keyboard.press("Enter")
    teacher.fill("Cells to query", "A1 B2")
    teacher.press("Answer")
    teacher.shows("B2")
    yield "paper player", teacher.el
    room.pause()
    ada.shows("Paused")
    yield "paused", ada.el
    room.resume()
    hand_in(ada, ANSWERS[:30] + "*" * 6)
    yield "handed in", ada.el
    teacher.press("Reveal (1 unfinished)")
    yield "a question", teacher.el
    teacher.press("Yes, reveal")
    ada.shows("the reveal")
    yield "reveal", ada.el
    ada.press("Replay with the computer")
    ada.shows("The end")
    yield "replay", ada.el
    teacher.el.get_by_text("Choose failed predictions").click()
    teacher.el.get_by_role("checkbox").first.check()
    yield "discuss", teacher.el
    for slide in ("Scores", "Observations", "Cells", "Predictions"):
        wall.choose(slide)
        yield f"projector, {slide.lower()}", wall.el

    teach(room, "deal puzzle", puzzle=3, shared=True)
    ada.shows("Which cell should the class query")
    ada.cell("B2").tap()
    wall.says("B2", "blank, 1 vote")
    for name, each in {"phone": ada, "dashboard": teacher, "projector": wall}.items():
        yield f"shared sheet, {name}", each.el
    room.void()
    room.start_lesson(2)
    hand_in(ada)
    room.reveal(force=True)
    ada.el.get_by_text("Look back").click()
    yield "reflection", ada.el
    teach(room, "form tables", size=3)
    ada.shows("Table")
    for name, each in {"phone": ada, "dashboard": teacher, "projector": wall}.items():
        yield f"tables, {name}", each.el
    room.stop()
    ada.shows("This room is closed")
    yield "closed", ada.el


def an_event(device):
    event = p2.event("Open day")
    host, wall = dashboard(device, event), screen(device(event.projector, PROJECTOR))
    ada = screen(device(event.address))
    ada.shows("Choose your name")
    yield "alias", ada.el
    ada.el.locator(".p2-aliases button").first.tap()
    observe(ada, "A1", "B2")
    ada.shows("34 points still to win")
    yield "first puzzle", ada.el
    ada.type("A1", marks(hidden()[1]))
    ada.press("Hand in")
    ada.press("Yes, hand in")
    ada.shows("That is science")
    yield "result", ada.el
    ada.press("Design your own")
    ada.type("A1", ANSWERS)
    yield "design", ada.el
    ada.press("Give it to the host")
    host.shows("1 design waiting")
    yield "host", host.el
    host.press("1 design waiting")
    host.press("Uncover them")
    host.shows("Approve")
    yield "designs", host.el
    host.press("Approve")
    host.choose("Entries")
    yield "entries", host.el
    wall.shows("Just now")
    yield "billboard", wall.el
    kiosk = screen(device(event.kiosk, LAPTOP))
    kiosk.shows("Choose your name")
    yield "kiosk", kiosk.el
    event.close()
    wall.shows("Thank you")
    yield "totals", wall.el


def printouts(device, folder):
    room = p2.host("Period 3")
    room.enrol("Name,ID\nZoë Müller,0071\n李明,0900\nليلى حداد,0901\nप्रिया शर्मा,0902")
    report = work_through(3).lab_report(folder / "report.html", "Ada")
    for path in (room.export(folder / "seat cards.html"), report):
        yield path.stem, device(path.as_uri(), LAPTOP).locator("html")


def in_a_notebook(lab, page):
    start = "import patterns2_edu as p2\n"
    notebook = lab.new(page, f"{start}p2.progress()")
    shelf = Card(notebook.run(0))
    yield "shelf", shelf.el
    shelf.press("Next puzzle")
    shelf.type("A1", "14")
    observe(shelf, "A1", "B1", "C3")
    shelf.shows("It failed")
    shelf.el.get_by_text("Keyboard").click()
    yield "sheet", shelf.el
    shelf.type("A1", "1" * 36)
    shelf.press("Hand in")
    shelf.press("Yes, hand in")
    shelf.shows("the reveal")
    yield "reveal", shelf.el
    designer = Card(notebook.run(0, "p2.Designer(start=p2.puzzle(8))"))
    designer.shows("The pattern is covered")
    yield "Designer, covered", designer.el
    designer.press("Uncover")
    designer.press("Test it")
    designer.shows("computer players averaged")
    yield "Designer", designer.el
    party = "party = p2.party('Ada, Grace, Emmy')\ngame = party.start_round(p2.puzzle(2))\nparty"
    table = Card(notebook.run(0, party))
    table.shows("I am Grace")
    yield "party", table.el
    notebook.run_below(0, "game.sheets['Grace'].drop_out()\ngame.reveal(force=True);")
    table.shows("The Designer")
    yield "scores", table.el
    for name, source in {
        "observations": "p2.play(1).observations",
        "result": "game.result",
        "belief": "p2.infer(p2.play(1))",
        "tournament": "p2.tournament([p2.scientists.mirror], [p2.puzzle(1)] * 2, progress=False)",
        "join form": "p2.join()",
        "dashboard": "p2.host('Period 3')",
    }.items():
        output = notebook.run(1, source).locator(".jp-OutputArea")
        output.locator(".p2-card, svg, img").filter(visible=True).first.wait_for()
        yield name, output


def in_the_course(lab, page):
    """Each kind of card: before it is answered, and after."""
    notebook, seen = lab.new(page, "import patterns2_edu as p2\np2.lesson(3).board()"), set()
    yield "board", Card(notebook.run(0), ".p2").el
    for number in range(1, 10):
        with mock.patch.dict(os.environ, PATTERNS2_HOME=str(lab.saves)):
            lesson = p2.lesson(number)
            for part in lesson.outline.parts:
                play(lesson, part.assignment.part)
            for name, activity in activities(lesson.outline).items():
                if type(activity) in seen:
                    if number == 1:  # its result is drawn only after her forecast
                        answer(lesson.card(name))
                    continue
                seen.add(type(activity))
                source = f"p2.lesson({number}).card({name!r})"
                yield name, shown(notebook, source, lesson.card(name))
                answer(lesson.card(name))
                yield f"{name}, answered", shown(notebook, source, lesson.card(name))


def shown(notebook, source, card):
    el = Card(notebook.run(0, source))
    el.shows(card.view().title)
    return el.el
