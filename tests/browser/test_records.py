"""The Records panel, and a seat card's link."""

import patterns2_edu as p2
from patterns2_edu.rooms.classes import class_path
from tests.browser.lab import wait_for
from tests.browser.pages import dashboard, manage, screen
from tests.network.wire import teach


def test_a_teacher_imports_a_list_hands_out_cards_downloads_marks_and_erases(device, tmp_path):
    room = p2.host("Period 3")
    teacher = dashboard(device, room)
    teacher.choose("Records")
    (path := tmp_path / "8b.csv").write_bytes("Müller;Zoë;0071\nLee;Kim;0803\n".encode("cp1252"))
    teacher.el.get_by_label("Class list file").set_input_files(path)
    teacher.shows("not clear which columns")
    for menu, column in zip(teacher.el.locator(".p2-preview select").all(), "BAC", strict=True):
        menu.select_option(column)
    teacher.press("Read again")
    teacher.shows("2 students read, 2 new")
    teacher.press("Import them")
    teacher.shows("Added 2 students")
    teacher.fill("Names", "Period 3:\n1. <i>Sam</i> Ash")
    teacher.press("Read these names")
    teacher.shows("above the list")
    teacher.press("Import them")
    teacher.shows("Added 1 student")

    code = teach(room)["view"]["students"][0]["code"]
    phone = screen(device(f"{room.address}#{code}"))
    phone.shows("You are in, Zoë Müller")
    assert code not in phone.page.url
    room.start_round(p2.puzzle(1))
    teacher.shows("0 of 1 finished")
    teacher.choose("Records")
    with teacher.page.expect_download() as download:
        teacher.press("Marks as CSV")
    assert download.value.suggested_filename == "Period 3 - marks.csv"
    assert "0071,Zoë Müller,1," in download.value.path().read_text(encoding="utf-8-sig")

    manage(teacher, "Zoë Müller")
    teacher.press("Erase for good")
    teacher.press("Yes, erase")
    phone.shows("Your name")
    teacher.press("Erase this class")
    teacher.press("Yes, erase it")
    wait_for(lambda: not class_path("Period 3").exists())
