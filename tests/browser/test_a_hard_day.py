"""A phone, a laptop and a notebook play a match at a table, while everything goes wrong."""

import csv
import zipfile

from openpyxl import load_workbook
from playwright.sync_api import expect

import patterns2_edu as p2
from tests.browser.card import Card
from tests.browser.pages import (
    ANSWERS,
    LAPTOP,
    add_note,
    all_sent,
    by_code,
    cut_off,
    dashboard,
    go_to,
    hand_in,
    open_book,
    reconnect,
    screen,
    seat_code,
)
from tests.browser.play_tour import at_table
from tests.network.devices import teach
from tests.network.servers import kill_server

NAMES = ADA, GRACE, EMMY = "Ada Lovelace", "Grace Hopper", "Emmy Noether"
TOTALS = {ADA: 8 + 36 + 30, GRACE: 36 + 4 + 36, EMMY: 32 + 34 + 12}


def with_mistakes(number):
    return "".join("+" if mark == "o" else "o" for mark in ANSWERS[:number]) + ANSWERS[number:]


def design(card):
    at_table(card, "My pattern")
    card.type("A1", ANSWERS)
    card.press("Start my round")
    card.press("Yes, start")
    card.shows("You are the Designer")


def test_every_screen_and_export_agrees_and_nothing_is_lost(lab, page, device, tmp_path):
    room = p2.host("Period 3")
    room.enrol("Name,Id\n" + "\n".join(f"{name},00{n}" for n, name in enumerate(NAMES, 71)))
    teacher, projector = dashboard(device, room), screen(device(room.projector, LAPTOP))
    ada = by_code(device(room.address), seat_code(room, ADA))
    grace = by_code(device(room.address, LAPTOP), seat_code(room, GRACE))
    notebook = lab.new(page, f"import patterns2_edu as p2\np2.join('{room.address}')")
    emmy = Card(notebook.run(0), ".p2")
    emmy.fill("Seat code", seat_code(room, EMMY))
    emmy.press("Go in")
    emmy.shows("You are in")
    teach(room, "form tables", size=3, rules={"minutes": 30})

    design(ada)
    hand_in(grace)
    hand_in(emmy, with_mistakes(2))
    ada.press("Reveal the pattern")

    # Ada's phone sleeps with old pencil on it. She goes on at a laptop, and the server is killed.
    design(grace)
    ada.shows(f"find {GRACE}'s pattern")
    cut_off(ada)
    ada.type("A1", "444")
    add_note(ada, "Stars on top?")
    laptop = by_code(device(room.address, LAPTOP), seat_code(room, ADA))
    laptop.type("A1", ANSWERS)
    expect(laptop.button("Hand in")).to_contain_class("p2-primary")
    all_sent(laptop)
    kill_server()
    emmy.type("A1", with_mistakes(1))
    p2.host("Period 3")
    for each in (laptop, emmy, projector):
        each.shows("Paused")
    room.resume()
    reconnect(ada)
    ada.press("Keep the other device's work")
    open_book(laptop, "Log and notes")
    laptop.shows("“Stars on top?”")
    for each in (ada, emmy):
        hand_in(each, "")
    grace.press("Reveal the pattern")
    grace.shows(f"{EMMY} designs next")

    # Next week Safari has cleared the phone, which is the first to connect.
    for each in (grace, laptop):
        each.page.goto("about:blank")
    notebook.restart()
    room.stop()
    ada.page.evaluate("localStorage.clear(), sessionStorage.clear()")
    p2.host("Period 3")
    ada.page.reload()
    teacher.press("Resume")
    ada.shows("The match is not over")
    expect(ada.button("End the match")).to_have_count(0)
    grace.page.goto(room.address)
    grace.shows("The match is not over")
    emmy = Card(notebook.run(0), ".p2")
    design(emmy)
    hand_in(ada, with_mistakes(3))
    hand_in(grace)
    emmy.press("Reveal the pattern")

    for each in (ada, grace, emmy):
        each.shows(f"The match is over. {EMMY} wins.")
        at_table(each, "Our table")
        for name, total in TOTALS.items():
            row = each.el.get_by_role("row").filter(has_text=name)
            expect(row.locator(".p2-total")).to_have_text(str(total))
    teach(room, "project", ranking="names")
    go_to(teacher, "In play")
    for each in (teacher, projector):
        for name, total in TOTALS.items():
            row = each.el.locator(".p2-totals-list li").filter(has_text=name)
            expect(row.locator("b")).to_have_text(str(total))

    with room.export(tmp_path / "scores.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    headings, *lines = load_workbook(room.export(tmp_path / "scores.xlsx")).active.values
    assert [str(line[headings.index("score")]) for line in lines] == [row["score"] for row in rows]
    reports = zipfile.ZipFile(room.export(tmp_path / "reports.zip"))
    for name, total in TOTALS.items():
        hers = [row for row in rows if row["name"] == name]
        report = reports.read(f"lab-report-{name.replace(' ', '-')}.html").decode()
        assert [row["round"] for row in hers] == [f"table round {n}" for n in (1, 2, 3)]
        assert sum(int(row["score"]) for row in hers) == int(hers[0]["match total"]) == total
        assert all(f"{row['score']} points" in report for row in hers)
        assert f"Id {hers[0]['id']}" in report
        assert ("Stars on top?" in report) == ("Stars on top?" in str(hers)) == (name == ADA)
