"""A class list's preview on the dashboard."""

import pytest
from playwright.sync_api import expect

import patterns2_edu as p2
from tests.browser.accessibility import faults_on
from tests.browser.pages import dashboard, fits, go_to
from tests.class_list.workbooks import workbook
from tests.network.devices import teach

STAFF = "Name,ID,Role\nPat Doe,0900,Teacher\nAda Byron,0012,Student\nBo Li,0345,Student"
UNSURE = "Name,ID,Status\nAda Byron,0012,A\nBo Li,0345,A\nCy Oak,0678,A\nPat Doe,0900,W"


@pytest.fixture
def room():
    return p2.host("Period 3")


@pytest.fixture
def teacher(device, room):
    found = dashboard(device, room)
    go_to(found, "Class list")
    return found


def upload(teacher, content):
    file = {"name": "list", "mimeType": "application/octet-stream", "buffer": content}
    teacher.el.get_by_label("Class list file").set_input_files(file)


def paste(teacher, text):
    teacher.fill("Names", text)
    teacher.press("Read these names")


def menu(teacher, label):
    return teacher.el.get_by_role("combobox", name=label, exact=True)


def tick(teacher, name):
    return teacher.el.get_by_role("checkbox", name=name)


def imported(teacher, room):
    teacher.press("Import them")
    teacher.shows("Print the seat cards next")
    return [(each["name"], each["id"]) for each in teach(room)["view"]["students"]]


def test_a_clean_list_has_one_thing_to_press_and_its_text_stays_text(teacher, room):
    paste(teacher, "Period 3:\n<i>Sam</i> Ash")
    teacher.shows("1 student read, 1 new")
    expect(
        teacher.el.locator(".p2-preview :is(button, select)").filter(visible=True)
    ).to_have_count(1)
    teacher.el.get_by_text("1 row left out").click()
    teacher.shows("Row 1: above the list")
    assert imported(teacher, room) == [("<i>Sam</i> Ash", None)]


def test_unclear_columns_are_asked_about_and_picking_one_swaps_them(teacher, room):
    upload(teacher, "Müller;Zoë;0071\nLee;Kim;0803\n".encode())
    teacher.shows("not clear which columns")
    expect(teacher.button("Import them")).to_have_count(0)
    menu(teacher, "Name, or first name").select_option("B")
    teacher.shows("Names are from B (Zoë) and A (Müller). Ids are from C (0071).")
    assert imported(teacher, room) == [("Zoë Müller", "0071"), ("Kim Lee", "0803")]


def test_the_likeliest_reading_is_accepted_with_one_press(teacher, room):
    paste(teacher, "name,identifier\ncountess,Ada Byron\nbobo,Bo Li")
    teacher.press("The list below is right")
    teacher.el.get_by_text("Wrong columns?").click()
    menu(teacher, "Id").select_option("A")
    teacher.shows("Ids are from A (name)")
    assert imported(teacher, room) == [("Ada Byron", "countess"), ("Bo Li", "bobo")]


def test_rows_are_left_out_with_a_reason_and_a_tick_changes_that(teacher, room):
    paste(teacher, STAFF)
    teacher.shows("Row 2: not a student: marked 'Teacher' in column C (Role)")
    tick(teacher, "Pat Doe").press("Space")
    teacher.shows("3 students read")
    expect(tick(teacher, "Pat Doe")).to_be_focused()
    tick(teacher, "Bo Li").click()
    teacher.shows("Row 4: left out by you")
    assert imported(teacher, room) == [("Pat Doe", "0900"), ("Ada Byron", "0012")]


def test_ticks_made_while_the_list_is_being_read_all_count(teacher, room):
    paste(teacher, "Ada Byron\nBo Li\nCy Oak\nDi Elm")
    teacher.shows("4 students read")
    teacher.el.get_by_role("checkbox").evaluate_all("all => all.slice(1).forEach(e => e.click())")
    teacher.shows("1 student read")
    assert imported(teacher, room) == [("Ada Byron", None)]


@pytest.mark.parametrize(("answer", "students"), [("No, leave out", 3), ("Yes, keep", 4)])
def test_a_doubtful_row_is_a_question(teacher, room, answer, students):
    paste(teacher, UNSURE)
    teacher.shows("Pat Doe (row 5) is marked 'W' in column C (Status). Is this a student")
    teacher.press(answer)
    assert len(imported(teacher, room)) == students


def test_a_name_in_doubt_is_shown_both_ways(teacher, room):
    upload(teacher, "Name\nAda Byron\nJan Kamiński".encode("cp1250"))
    teacher.shows("Which of these is spelled correctly?")
    menu(teacher, "Encoding").select_option(label="Unicode (UTF-8)")
    teacher.shows("is not in utf-8")
    upload(teacher, "Name\nAda Byron\nJan Kamiński".encode("cp1250"))
    expect(menu(teacher, "Spelling")).to_contain_text("Jan Kamiñski")
    menu(teacher, "Spelling").select_option(label="Jan Kamiński")
    teacher.press("This one is right")
    assert imported(teacher, room)[1] == ("Jan Kamiński", None)


def test_a_sheet_is_picked(teacher, room):
    upload(teacher, workbook(Info="Read me", Red="Name\nAda Byron\nBo Li", Blue="Name\nCy Oak"))
    teacher.shows("could be on the sheets 'Red' and 'Blue'")
    menu(teacher, "Sheet").select_option("Blue")
    teacher.shows("1 student read")
    assert imported(teacher, room) == [("Cy Oak", None)]


def test_ids_that_do_not_match_the_room_can_be_picked_again(teacher, room):
    room.enrol("Name,Email\nAda Byron,a@x.example\nBo Li,b@x.example")
    paste(teacher, "Name,ID,Email\nAda Byron,0012,a@x.example\nBo Li,0345,b@x.example")
    teacher.shows("would get a second seat")
    menu(teacher, "Id").select_option("C")
    teacher.shows("2 students read, 0 new")
    teacher.shows("already here")


def test_the_preview_fits_a_phone_and_has_no_violation(teacher):
    teacher.page.set_viewport_size({"width": 360, "height": 680})

    def states():
        for text, words in ((STAFF, "Row 2"), (UNSURE, "Is this"), ("Li;Bo\nOak;Cy", "not clear")):
            paste(teacher, text)
            teacher.shows(words)
            teacher.el.get_by_text("Wrong columns?").click()
            assert fits(teacher.page)
            yield words, teacher.el

    assert faults_on(states()) == ""
