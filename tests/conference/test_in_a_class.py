"""The conference in a hosted room."""

import json
import time
import zipfile
from concurrent.futures import ThreadPoolExecutor

import pytest

import patterns2_edu as p2
from patterns2_edu.storage.home import home
from tests.games import other_than
from tests.network.devices import Device, teach
from tests.network.servers import hang_up, kill_server
from tests.waiting import wait_for

ROWS = p2.Pattern.from_rule(lambda row, column: row)
COLUMNS = p2.Pattern.from_rule(lambda row, column: column)


def labs(room, *names):
    return [p2.join(room.address, name).lab() for name in names]


def move(device, kind, **fields):
    return device.ask("/seat", {"type": kind, "conference": 1, **fields})


def journal(reply):
    return reply["conference"]["journal"]


def titles(reply):
    return [each["title"] for each in journal(reply)["papers"]]


def test_a_class_does_one_thing_at_a_time_and_running_the_cell_again_changes_nothing(room):
    for _ in range(2):
        room.start_conference()
    assert journal(teach(room))["conference"] == 1
    for start in (
        room.start_round,
        lambda: room.teach(1),
        lambda: room.start_conference(ROWS),
        lambda: room.start_conference(titles="held"),
    ):
        with pytest.raises(p2.RuleError, match="conference is still going on"):
            start()
    room.close_conference()
    room.start_round()
    assert teach(room)["conference"] is None
    with pytest.raises(p2.RuleError, match="still in play"):
        room.start_conference()
    with pytest.raises(p2.RuleError, match="no conference"):
        room.close_conference()


def test_titles_wait_for_the_teacher_and_a_hidden_paper_leaves_everything(room):
    room.start_conference(ROWS, waves=False)
    ada, wu = labs(room, "Ada", "Wu")
    phone, wall = Device(room.address).join("Emmy"), Device(room.address)
    paper = ada.publish("<b>Rude</b>", ROWS)
    wu.replicate(paper, "C3")

    def seen():
        return [titles(each)[0] for each in (phone.ask("/seat"), wall.ask("/projector"))]

    assert seen() == ["<b>Rude</b>", ""]
    teach(room, "set titles", conference=1, titles="held")
    assert (seen(), paper.title, titles(teach(room))) == (["", ""], "<b>Rude</b>", ["<b>Rude</b>"])
    teach(room, "approve titles", conference=1, papers=[1])
    assert seen() == ["<b>Rude</b>"] * 2
    teach(room, "remove", seat=1)
    assert seen() == ["", ""]
    teach(room, "readmit", seat=1)
    teach(room, "hide paper", conference=1, paper=1)
    assert (wu.journal, wu.consensus, ada.credit) == ((), {"C3": "dots"}, 0)
    assert "Rude" not in json.dumps([phone.ask("/seat"), wall.ask("/projector")])
    assert journal(wall.reply)["news"] == []
    teach(room, "hide paper", conference=1, paper=1, hidden=False)
    assert (wu.journal[0].status, ada.credit) == ("supported", 3)
    move(phone, "adjourn", reveal=True)
    phone.refused(400, "cannot be done")


def test_a_team_shares_a_budget_and_two_at_once_get_a_fair_order(room):
    room.start_conference(ROWS, waves=False, budget=1, lab_size=2)
    ada, wu, emmy = (Device(room.address).join(name) for name in ("Ada", "Wu", "Emmy"))
    move(ada, "join lab")
    assert [each["members"] for each in wu.ask("/seat")["conference"]["choices"]] == [["Ada"]]
    move(wu, "join lab", lab=1)
    assert "full" in move(emmy, "join lab", lab=1)["refusal"]["text"]
    with ThreadPoolExecutor() as pool:
        asked = pool.map(lambda d, c: move(d, "measure", cells=[c]), (ada, wu), ("A1", "A2"))
    [refusal] = [each["refusal"] for each in asked if each["refusal"]]
    assert "spent its budget" in refusal["text"]
    assert ada.ask("/seat")["conference"]["lab"] == wu.ask("/seat")["conference"]["lab"]
    move(emmy, "join lab")
    teach(room, "move to lab", conference=1, seat=2, lab=3)
    assert wu.ask("/seat")["conference"]["lab"]["members"] == ["Emmy", "Wu"]


def test_she_can_change_labs_until_hers_has_begun_and_an_empty_lab_is_not_counted(room):
    room.start_conference(ROWS, waves=False, lab_size=2)
    ada, wu, emmy = (Device(room.address).join(name) for name in ("Ada", "Wu", "Emmy"))
    for each in (ada, wu, emmy):
        move(each, "join lab")
    assert [each["lab"] for each in wu.ask("/seat")["conference"]["choices"]] == [1, 3]
    assert move(wu, "join lab", lab=1)["conference"]["lab"]["members"] == ["Ada", "Wu"]
    assert [each["lab"] for each in teach(room)["conference"]["labs"]] == [1, 3]
    assert Device(room.address).ask("/projector")["conference"]["labs"] == 2
    assert move(wu, "join lab")["conference"]["lab"]["members"] == ["Wu"]
    assert move(wu, "measure", cells=["A1"])["conference"]["choices"] == []
    assert "has begun its work" in move(wu, "join lab", lab=3)["refusal"]["text"]


@pytest.mark.cold_start
def test_a_kill_loses_nothing_and_draws_no_noise_again(room):
    room.start_conference(ROWS, noise=0.5, seed=5)
    ada, phone = labs(room, "Ada")[0], Device(room.address).join("Wu")
    ada.publish("Rows", ROWS)
    move(phone, "replicate", paper=1, cell="D1")
    before = move(phone, "measure", cells=["A1"], id="once")["conference"]
    killed_at = time.time()
    kill_server()
    room = p2.host("Period 3")
    phone = Device(room.address, phone.key)
    after = move(phone, "measure", cells=["A1"], id="once")["conference"]
    was, now = (each["journal"].pop("seconds_left") for each in (before, after))
    assert after == before
    assert was - now < time.time() - killed_at - 0.1  # starting a server takes longer than this
    teach(room, "widen", conference=1, wave=1)
    assert phone.ask("/seat")["conference"]["lab"]["tests"][0]["symbol"]


def test_the_clock_brings_the_waves_and_a_pause_stops_it(room):
    room.start_conference(ROWS, minutes=0.05)
    [ada] = labs(room, "Ada")
    wait_for(lambda: len(ada.reach) == 24)
    room.close_conference()
    room.start_conference(COLUMNS)
    room.pause()
    left = journal(teach(room))["seconds_left"]
    assert 200 < left == journal(teach(room))["seconds_left"]
    room.stop()
    assert journal(teach(p2.host("Period 3")))["seconds_left"] == left


def test_a_page_is_sent_only_the_papers_that_changed_and_a_private_reading_wakes_nobody(room):
    room.start_conference(ROWS, waves=False)
    ada, wu = labs(room, "Ada", "Wu")
    top, _ = ada.publish("Top", {"A1": "circle"}), ada.publish("Bottom", {"A6": "plus"})
    phone = Device(room.address).join("Emmy")
    first = phone.ask("/seat")
    query = f"/seat?journal=1&edition={journal(first)['edition']}"
    assert titles(phone.ask(query)) == []
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(phone.ask, f"{query}&after={first['stamp']}")
        wu.query("F6")
        wu.replicate(top, "A1")
        assert titles(waiting.result()) == ["Top"]
    assert titles(phone.ask("/seat?journal=2&edition=1")) == ["Top", "Bottom"]


def test_without_a_reveal_nothing_that_leaves_the_server_gives_the_pattern_away(tmp_path):
    def received(name, pattern):
        room = p2.host(name)
        room.start_conference(pattern, seed=5, titles="open")
        ada, wu = labs(room, "Ada", "Wu")
        ada.query("A1")
        wu.replicate(ada.publish("Rows", ROWS), "B1")
        closed = room.close_conference(reveal=False)
        replies = [lab.link.connection.ask() for lab in (ada, wu)]
        replies.append(Device(room.address).ask("/projector"))
        with zipfile.ZipFile(room.export(tmp_path / "reports.zip")) as reports:
            pages = [reports.read(each) for each in reports.namelist()]
        assert b"Paper 1" in pages[0]
        return [each["conference"] for each in replies], pages, closed

    other = {**ROWS, **{cell: other_than(ROWS[cell]) for cell in p2.CELLS[2:]}}
    assert received("One", ROWS) == received("Two", other)


def test_erasing_a_student_takes_her_words_and_leaves_the_others_whole(room, tmp_path):
    room.start_conference(ROWS, waves=False, titles="open")
    ada, wu = labs(room, "Ada Lovelace", "Wu")
    ada.query("A1")
    paper = ada.publish("Her own words", COLUMNS)
    wu.replicate(paper, "B1")
    ada.replicate(wu.publish("Rows", ROWS, cites=paper), "C3")
    before = room.close_conference()
    room.erase_student("Ada Lovelace")
    after = room.close_conference()
    assert (after.consensus, after.credit) == (before.consensus, {wu.name: before.credit[wu.name]})
    assert [(p.title, p.status) for p in wu.journal] == [("", "refuted"), ("Rows", "supported")]
    saved = b"".join(path.read_bytes() for path in (home() / "classes").iterdir())
    assert b"Her own words" not in saved
    assert b"Lovelace" not in saved


def test_a_second_seat_that_is_merged_brings_its_lab(room):
    room.start_conference(ROWS, waves=False, titles="open")
    Device(room.address).join("Ada").ask("/seat")
    second = Device(room.address).join("Ada L")
    move(second, "publish", title="Rows", grid={"A1": "circle"})
    teach(room, "merge", seat=2, into=1)
    reply = second.ask("/seat")
    assert (reply["conference"]["lab"]["members"], titles(reply)) == (["Ada"], ["Rows"])
    assert not move(second, "retract", paper=1)["refusal"]


def test_her_title_is_erased_from_a_colleagues_revision_too(room):
    room.start_conference(ROWS, lab_size=2)
    ada, wu = (Device(room.address).join(name) for name in ("Ada", "Wu"))
    for lab, (each, revises) in enumerate([(ada, None), (wu, 1)]):
        move(each, "join lab", lab=lab or None)
        move(each, "publish", title="Her words", grid={"A1": "star"}, revises=revises)
    move(wu, "publish", title="His own", grid={"A1": "plus"})
    room.erase_student("Ada")
    assert titles(teach(room)) == ["", "", "His own"]


def test_computer_students_confer(hurried_room):
    room = hurried_room
    room.start_conference()
    room.simulate(4)
    wait_for(lambda: journal(teach(room))["papers"])


def test_visitors_add_to_one_conference_whose_titles_are_held():
    event = p2.event("Open day")
    event.start_conference(ROWS)
    ada, wu = (Device(event.address).join(name) for name in ("Bold Badger", "Calm Crane"))
    move(ada, "join lab")
    move(ada, "publish", title="Rows", grid=dict(ROWS))
    assert titles(move(wu, "join lab")) == [""]
    move(wu, "replicate", paper=1, cell=journal(wu.reply)["reach"][0])
    assert wu.reply["view"]["sheet"]["status"] == "open"
    assert event.close_conference().credit == {"Bold Badger": 3, "Calm Crane": 1}


def test_a_lessons_conference_opens_with_its_step_and_next_closes_it(room):
    room.teach("conference", paced=True, set=1)
    seat, phone = p2.join(room.address, "Ada"), Device(room.address).join("Wu")
    lesson = p2.lesson("conference")
    assert phone.ask("/seat")["conference"] is None
    with pytest.raises(p2.RuleError, match="has not reached"):
        lesson.lab()
    room.reveal(force=True)
    room.step("conference")
    paper = lesson.lab().publish("Rows", ROWS)
    assert (seat.lab().papers, titles(phone.ask("/seat"))) == ((paper,), ["Rows"])
    onward = teach(room)["lead"]["next"]
    assert onward["label"] == "Close the conference"
    room.connection.ask({**onward["message"], "reveal": False})
    assert phone.ask("/seat")["lesson"]["player"]["step"]["done"]
    assert teach(room)["lead"]["next"]["label"] == "Next"
    assert teach(room, "preview", step=3)["answer"]["conference"]["lab"]["left"] == 2


def unveiled(*replies):
    return [each["unveiled"] and each["unveiled"]["ending"]["pattern"] for each in replies]


def test_a_lessons_reveal_at_a_later_step_is_on_every_screen_until_the_class_moves_on(room):
    room.teach("conference", paced=True, set=1)
    phone, wall = Device(room.address).join("Wu"), Device(room.address)
    room.step("conference")
    phone.ask("/seat")
    room.close_conference(reveal=False)
    room.step("debrief")

    def shown():
        return unveiled(phone.ask("/seat"), wall.ask("/projector"))

    assert shown() == [None, None]
    with pytest.raises(p2.RuleError, match="not been revealed"):
        teach(room, "show reveal", conference=1)
    pattern = room.close_conference().pattern
    assert shown() == [pattern, pattern]
    teach(room, "feature", what="task")
    assert shown() == [None, None]
    teach(room, "show reveal", conference=1)
    assert shown() == [pattern, pattern]
    room.step("reflection")
    assert shown() == [None, None]


@pytest.mark.parametrize("next_thing", ["form tables", "convene", "deal puzzle"])
def test_a_secret_that_was_kept_can_be_revealed_whatever_has_started_since(room, next_thing):
    room.start_conference(ROWS)
    for name in ("Ada", "Wu", "Emmy"):
        (phone := Device(room.address).join(name)).ask("/seat")
    room.close_conference(reveal=False)
    teach(room, next_thing)
    room.pause()
    assert [(e["conference"], e["on_show"]) for e in teach(room)["earlier"]] == [(1, False)]
    assert teach(room, "adjourn", conference=1, reveal=True)["earlier"][0]["on_show"]
    assert unveiled(phone.ask("/seat"), Device(room.address).ask("/projector")) == [ROWS, ROWS]
    assert phone.reply["view"]["paused"]
    assert teach(room, "show reveal", conference=1, shown=False)["earlier"] == []
    assert unveiled(phone.ask("/seat"), Device(room.address).ask("/projector")) == [None, None]


def test_at_her_own_pace_a_student_sees_no_journal_before_she_reaches_it(room):
    room.teach("conference", set=1)
    ada, wu = (Device(room.address).join(name) for name in ("Ada", "Wu"))
    for step in (2, 3):
        ada.ask("/seat", {"type": "turn", "lesson": 10, "to": step})
    assert ada.reply["conference"]["lab"]
    assert [wu.ask(q)["conference"] for q in ("/seat", "/seat?conference=1")] == [None, None]


def test_alone_the_computer_labs_answer_her_moves_and_it_is_all_saved(tmp_path):
    lab = p2.solo_conference()
    lab.query(lab.reach[0])
    mine = lab.publish("<i>Stars</i>", {"A1:F6": "star"})
    for _ in range(6):
        lab.wait()
    assert mine.status == "refuted"
    assert "Hasty Lab" in {each.lab for each in lab.journal}
    assert "Replicator Lab" not in {each.lab for each in lab.journal}
    lab.close(reveal=False)
    told = repr(lab.journal)
    hang_up()
    assert repr(p2.solo_conference().journal) == told
    assert p2.solo_conference(attempt=2).journal == ()
    with pytest.raises(p2.RuleError, match=r"use p2.solo_conference\(attempt=3\)"):
        p2.solo_conference(noise=0.1)
    report = p2.lab_report(tmp_path / "report.html").read_text(encoding="utf-8")
    assert all(each in report for each in ("Paper 1 · refuted", "&lt;i&gt;Stars", "her secret"))
