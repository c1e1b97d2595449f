"""A class's downloads, and a seat card's link."""

import patterns2_edu as p2
from patterns2_edu.classroom.saved_classes import class_path
from tests.browser.pages import dashboard, go_to, manage, screen
from tests.network.devices import teach
from tests.waiting import wait_for


def test_a_teacher_hands_out_cards_downloads_scores_and_erases(device):
    room = p2.host("Period 3")
    room.enrol("Name,ID\nZoë Müller,0071\nKim Lee,0803")
    teacher = dashboard(device, room)
    go_to(teacher, "Class list")

    code = teach(room)["view"]["students"][0]["code"]
    phone = screen(device(f"{room.address}#{code}"))
    phone.shows("You are in, Zoë Müller")
    assert code not in phone.page.url
    room.start_round(p2.puzzle(1))
    teacher.shows("0 of 1 finished")
    go_to(teacher, "Downloads")
    with teacher.page.expect_download() as download:
        teacher.press("Scores as CSV")
    assert download.value.suggested_filename == "Period 3 - scores.csv"
    assert "0071,Zoë Müller,1," in download.value.path().read_text(encoding="utf-8-sig")

    manage(teacher, "Zoë Müller")
    teacher.press("Erase for good")
    teacher.press("Yes, erase")
    phone.shows("may have erased it")
    go_to(teacher, "Downloads")
    teacher.press("Erase this class")
    teacher.press("Yes, erase it")
    wait_for(lambda: not class_path("Period 3").exists())
