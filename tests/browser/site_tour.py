"""Opens and works the no-install site. `every_screen` yields each of its screens in turn."""

import re
import zipfile

from playwright.sync_api import expect

import patterns2_edu as p2
from tests.browser.conference_tour import wait_alone
from tests.browser.led_lesson_tour import lead_with
from tests.browser.pages import LAPTOP, fits, go_to, hand_in, observe, screen, start_lesson
from tests.lessons.learner import play

PHONE = (360, 640)


def loaded(page):
    """Returns the page's screen, once Python has started."""
    page.locator("main").wait_for()
    page.get_by_role("progressbar", name="Loading").wait_for(state="detached", timeout=120_000)
    return screen(page)


def visit(device, site, place="", size=PHONE, **more):
    return loaded(device(site.url + place, size, **more))


def another_tab(card, place):
    page = card.page.context.new_page()
    page.goto(card.page.url.partition("#")[0] + place)
    return loaded(page)


def follow(card, link=""):
    """Goes to the front page, and follows a link there."""
    card.el.get_by_role("link", name="Patterns II", exact=True).click()
    if link:
        card.el.get_by_role("link", name=link).click()


def saved_work(card, name, folder, midway=False):
    """Saves the work and returns its path: on the last step, or `midway` from the bar."""
    if midway:
        card.press("Save my work")
    card.fill("Your full name", name)
    with card.page.expect_download() as download:
        (card.button("Save") if midway else card.el.locator(".p2-lesson-card .p2-primary")).click()
    download.value.save_as(path := folder / download.value.suggested_filename)
    return path


def every_screen(device, site, folder):
    ada = visit(device, site)
    yield "front", ada.el
    follow(ada, "Start playing")
    observe(ada, "A1")
    ada.says("A1", "observed plus")
    yield "a lesson", ada.el
    ada.press("Save my work")
    yield "saving", ada.el
    ada.press("Close")
    yield from _games(ada)
    follow(ada, "Plans and printables")
    yield "plans", ada.el
    ada.el.get_by_role("link", name="2 Hunch, test, revise").click()
    ada.shows("turn a hunch into a prediction")
    assert fits(ada.page)
    yield "a plan", ada.el
    ada.el.get_by_role("link", name="Printables").click()
    ada.shows("Designer's sheet")
    yield "printables", ada.el
    yield from _teaching(visit(device, site, "#teach", LAPTOP), folder)


def _games(ada):
    follow(ada, "Puzzles")
    ada.shows("0 of 42 puzzles finished")
    yield "puzzles", ada.el
    follow(ada, "Design a pattern")
    ada.shows("Test it")  # the front page has an A1 too
    ada.type("A1", "12" * 18)
    ada.shows("ready")
    yield "designer", ada.el
    follow(ada, "A round at one screen")
    ada.press("New round on my design")
    ada.press("Yes")
    ada.shows("Round 2")
    ada.press("New round")
    ada.shows("Or go back to")
    yield "going back", ada.el
    ada.press("No")
    yield "a round", ada.el
    follow(ada, "A party")
    ada.fill("One name on each line", "Ada")
    ada.press("Start the party")
    expect(ada.el.get_by_role("alert").filter(has_text="3")).to_be_visible()
    ada.fill("One name on each line", "Ada\nGrace\n")
    ada.el.get_by_label("The computer plays too").check()
    yield "guests", ada.el
    ada.press("Start the party")
    ada.shows("Bayesian (computer)")
    yield "a party", ada.el
    follow(ada, "Publish and test papers")
    wait_alone(ada, 2)
    ada.press("Journal")
    ada.choose("All")
    ada.shows("Hasty Lab")
    yield "a conference", ada.el
    ada.press("Close")
    follow(ada)
    ada.fill("A friend's code", p2.puzzle(level=1, seed=1).code)
    ada.press("Play it")
    hand_in(ada)
    yield "a friend's puzzle", ada.el


def _teaching(teacher, folder):
    teacher.el.get_by_text("Print for this class").first.click()
    with teacher.page.expect_download() as download:
        teacher.press("Plan and answers")
    assert "Mendeleev" in download.value.path().read_text(encoding="utf-8")
    yield "teacher, starting", teacher.el
    start_lesson(teacher)
    with teacher.page.context.expect_page() as opened:
        teacher.press("Open the projector's page")
    wall = loaded(opened.value)
    teacher.press("Show my script")
    wall.shows("Nature has a secret")
    teacher.press("Show the pattern")
    teacher.press("Yes, show it")
    wall.shows("Awning")
    lead_with(teacher)
    wall.shows("State a hypothesis")
    expect(teacher.el).not_to_contain_text("0 of 0")
    yield "teacher, leading", teacher.el
    yield "projector", wall.el
    wall.page.close()

    play(lesson := p2.lesson(4, set=2))
    with zipfile.ZipFile(bundle := folder / "submissions.zip", "w") as handed_in:
        handed_in.write(lesson.save_work(folder / "a", "Ada"), "a.patterns2")
        handed_in.writestr("essay.docx", "An essay")
    go_to(teacher, "Homework")
    expect(teacher.el.get_by_label("Give your class")).to_have_value(re.compile("taster&set=5$"))
    go_to(teacher, "Class list")
    teacher.fill("Names", "Ada Lovelace\nGrace Hopper")
    teacher.press("Read these names")
    teacher.press("Import them")
    expect(teacher.el.get_by_text("Added 2 students")).to_have_text("Added 2 students.")
    go_to(teacher, "Homework")
    teacher.el.get_by_label("Homework files").set_input_files(bundle)
    teacher.shows("Skipped submissions.zip/essay.docx")
    yield "teacher, unsure", teacher.el
    teacher.el.get_by_label("Whose is this?").select_option(label="Ada Lovelace")
    teacher.press("Collect these")
    teacher.shows("Nothing yet from Grace Hopper")
    teacher.el.get_by_text("Each student's work").click()
    teacher.shows("Pattern 1 is handed in")
    yield "teacher, collected", teacher.el
    go_to(teacher, "Downloads")
    for label, inside in (
        ("Lab reports", "lab-report-Ada-Lovelace.html"),
        ("Marks for Excel", "xl/"),
    ):
        with teacher.page.expect_download(timeout=60_000) as download:
            teacher.press(label)
        assert inside in " ".join(zipfile.ZipFile(download.value.path()).namelist())
    go_to(teacher, "Homework")
    teacher.press("Go through it")
    teacher.press("Yes, go through it")
    teacher.choose("Discuss")
    teacher.el.get_by_text("Scores by name").click()
    teacher.shows("Ada Lovelace")
    yield "teacher, debrief", teacher.el
    teacher.press("Another class")
    expect(teacher.el.get_by_role("link", name="My class")).to_be_visible()
    yield "teacher, classes", teacher.el
