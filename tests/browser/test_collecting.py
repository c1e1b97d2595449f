"""A teacher collects a messy zip on her dashboard while her class is playing."""

import re
import zipfile

from playwright.sync_api import expect

import patterns2_edu as p2
from patterns2_edu.lessons.lookup import shipped
from tests.browser.pages import dashboard, go_to
from tests.classroom.led_lesson.students import lead, scores_of
from tests.lessons.learner import play
from tests.network.devices import teach


def test_a_messy_zip_is_collected_twice_and_corrected_in_a_live_lesson(
    device, hand_in, elsewhere, tmp_path
):
    with zipfile.ZipFile(bundle := tmp_path / "Download.zip", "w") as folder:
        brief = hand_in("Ada", do=lambda lesson: lesson.sheet().query("A1"), set=2)
        folder.write(brief, "Lovelace_Ada_1001/work.patterns2")
        folder.write(hand_in("Ada Lovelace", set=2), "Hopper_Grace_1002/work.patterns2.zip")
        folder.write(hand_in("Emmy Noether", set=3), "Noether_Emmy_1003/work.patterns2")
        folder.writestr("Noether_Emmy_1003/essay.txt", "An essay")
    room = p2.host("Period 3")
    room.enrol("Name,ID\nAda Lovelace,1001\nGrace Hopper,1002\nEmmy Noether,1003")
    room.teach(4, set=2)

    def in_class():
        p2.join(room.address, "Addie")
        play(p2.lesson(4), pattern=shipped(4).with_set(2).part(1).pattern)

    elsewhere("school", in_class)
    teach(room, "merge", seat=4, into=1)
    teacher = dashboard(device, room)
    go_to(teacher, "Homework")
    teacher.el.get_by_label("Homework files").set_input_files(bundle)
    teacher.shows("Collected 2 files")
    expect(menu := teacher.el.get_by_label("Whose is this?")).to_have_value("")
    menu.select_option(label="Emmy Noether")
    teacher.press("Collect these")
    teacher.shows("Nothing new in 2 files")

    hers = teacher.el.locator(".p2-attempts > li", has_text="Emmy Noether")
    expect(hers.locator("summary")).to_contain_text(re.compile("1 of 1 pattern.*scores31"))
    hers.get_by_text("2 attempts").click()
    expect(attempts := hers.locator(".p2-attempt")).to_have_count(2)
    attempts.filter(has_text="Hopper").get_by_role("button", name="Wrong").click()
    teacher.el.get_by_label("It belongs to").select_option(label="Grace Hopper")
    teacher.press("Move it")
    expect(attempts).to_have_count(1)
    teacher.el.get_by_label("Homework files").set_input_files(bundle)
    teacher.shows("Nothing new in 3 files")

    assert lead(room)["revealed"] == []
    room.reveal()
    sheets = [row for row in scores_of(room, tmp_path) if row["observations"]]
    assert [(it["name"], it["status"], it["counts"]) for it in sheets] == [
        ("Ada Lovelace", "handed in", "yes"),
        ("Ada Lovelace", "unfinished", "no"),
        ("Emmy Noether", "handed in", ""),
        ("Grace Hopper", "handed in", ""),
    ]
