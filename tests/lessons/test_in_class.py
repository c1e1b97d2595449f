"""A lesson in a live class, and the teacher's debrief."""

from dataclasses import replace

import pytest

import patterns2_edu as p2
from patterns2_edu.game import actions as act
from patterns2_edu.game.events import Answer
from patterns2_edu.game.referee.answers import MOST_ANSWERS
from patterns2_edu.game.room import Room
from patterns2_edu.puzzles.syllabus import MENU, lesson_part
from patterns2_edu.rooms.classes import class_path
from tests.browser.lab import wait_for
from tests.lessons.learner import answer_all, enter_the_league, play
from tests.network.wire import Device, teach
from tests.widgets.browserless import Remote


@pytest.fixture
def room():
    return p2.host("Period 3")


def in_class(room, number, name="Ada"):
    p2.join(room.address, name)
    return p2.lesson(number)


def test_the_dashboard_deals_each_lessons_pattern_and_house_rules(room):
    phone = Device(room.address).join("Ada")
    assert teach(room)["lessons"] == MENU
    for each in MENU:
        part = lesson_part(each["lesson"], each["part"])
        teach(room, "deal lesson", lesson=each["lesson"], part=each["part"])
        view = phone.ask("/seat")["view"]
        assert view["sheet"]["rules"] == str(part.rules)
        assert set(view["sheet"]["observations"]) == set(part.assignment.given)
        assert part.story.rule not in str([view, phone.ask("/projector"), teach(room)])
        assert room.reveal(force=True).pattern == part.pattern


def test_a_board_waits_for_its_own_pattern_and_a_card_for_the_reveal(room, home):
    lesson = in_class(room, 2)
    first, second = (Remote(lesson.board(part)) for part in (1, 2))
    result = Remote(lesson.card("timeline"))
    Remote(lesson.card("forecast")).press("None")
    with pytest.raises(p2.RuleError, match="not started this pattern"):
        lesson.sheet(1)
    room.start_lesson(2, number=1)
    wait_for(lambda: first.view["seat"]["view"]["sheet"])
    play(lesson)
    wait_for(lambda: "when your teacher reveals" in result.said)
    assert second.view["seat"]["view"]["sheet"] is None
    room.reveal()
    room.start_lesson(2, 2)
    wait_for(lambda: second.view["seat"]["view"]["sheet"])
    assert "of your first 3 predictions, 2 held" in result.said
    assert first.view["seat"]["view"]["sheet"]["reveal"]
    assert (first.screen.view, result.screen.view) == ({"seat": {}}, {})
    assert p2.games() == []


def test_a_learner_joins_from_the_board_and_can_go_back_to_her_own_work(room):
    lesson = p2.lesson(1)
    board, card = Remote(lesson.board()), Remote(lesson.card("scoring"))
    card.press("22")
    board.do("company", alone=False)
    board.do("find", text=room.address)
    assert board.do("new seat", name="Ada")["view"]["seat"]["view"]["name"] == "Ada"
    assert card.view["chosen"] is None
    card.press("18")
    assert "Lesson 1" in board.do("company", alone=True)["view"]["sheet"]["title"]
    assert card.view["chosen"] == "22"
    board.do("company", alone=False)
    assert card.view["chosen"] == "18"
    assert "entrance" in board.do("leave")["view"]["seat"]


def test_a_lesson_follows_a_seat_that_is_taken_later(room):
    board = Remote(p2.lesson(4).board())
    p2.join(room.address, "Ada")
    assert not p2.lesson(4).alone
    wait_for(lambda: "seat" in board.view)


def test_words_typed_for_one_seat_are_not_saved_for_the_next(room):
    lesson = in_class(room, 1)
    board, card = Remote(lesson.board()), Remote(lesson.card("reflection"))
    hers = card.view["owner"]
    board.do("leave")
    board.do("new seat", name="Grace")
    assert card.do("press", values={"words": "Ada's words"}, step=0, owner=hers)["refusal"]
    assert lesson.book.work().answers == ()


def test_a_pattern_dealt_again_does_not_hide_the_game_that_she_played(room):
    lesson = in_class(room, 4)
    room.start_lesson(4)
    play(lesson)
    room.reveal()
    room.start_lesson(4)
    room.reveal(force=True)
    card = Remote(lesson.card("count"))
    card.press("Thousands")
    assert "your 3 observations" in card.said


def test_a_hand_made_answer_reaches_neither_the_tally_nor_her_own_connection(room):
    lesson = in_class(room, 3)
    board, _ = Remote(lesson.board()), Remote(lesson.card("rivals"))
    phone = Device(room.address, lesson.seat.line.key)
    for card in ("rivals", "useful", "invented"):
        answer = {"lesson": 3, "card": card, "kind": "check", "question": "Rude", "words": "Rude"}
        phone.ask("/seat", {"type": "answer", "answer": answer})
    room.start_lesson(3)
    wait_for(lambda: board.view["seat"]["view"]["sheet"])
    room.reveal(force=True)
    room.start_round(p2.puzzle(1))
    room.reveal(force=True)
    assert [row[1:] for row in p2.debrief().answers().rows] == [("other", "1")]


def test_an_answer_that_cannot_be_saved_says_so(room):
    card = Remote(in_class(room, 1).card("scoring"))
    room.pause()
    assert "paused" in card.press("18")
    room.stop()
    assert card.press("18")
    assert card.view["chosen"] is None


def test_a_phone_writes_its_reflection_after_the_reveal_and_sees_only_its_own(room):
    ada, grace = (Device(room.address).join(name) for name in ("Ada", "Grace"))
    room.start_lesson(4)
    assert ada.ask("/seat")["view"]["reflection"] is None
    room.reveal(force=True)
    asked = ada.ask("/seat")["view"]["reflection"]
    reply = ada.ask("/seat", {"type": "answer", "answer": {**asked, "words": "<b>Simple</b>"}})
    assert reply["view"]["reflection"]["words"] == "<b>Simple</b>"
    assert "Simple" not in str([grace.ask("/seat?lesson=4"), grace.ask("/projector")])
    table = p2.debrief().reflections()
    assert "&lt;b&gt;Simple" in table._repr_html_()
    assert ("Ada" in repr(table), "Ada" in repr(p2.debrief().reflections(names=True))) == (
        False,
        True,
    )


def test_the_debrief_reads_a_saved_class_and_leaves_out_the_round_in_play(room, tmp_path):
    lesson = in_class(room, 5)
    room.start_lesson(5)
    play(lesson)
    room.reveal(force=True)
    answer_all(lesson)
    enter_the_league()
    room.start_round(p2.puzzle(1))
    lesson.seat.sheet().query("A1")
    room.stop()
    before = class_path("Period 3").read_bytes()
    review = p2.debrief("period 3")
    assert (review.rounds, [sheet.score for sheet in review.sheets]) == ([1], [31])
    assert set(review.most_queried()) == {"D4", "E5", "B6"}
    assert len(review.forecasts) == 12
    assert ("+0.7", "1") in [row[1:] for row in review.answers().rows]
    assert review.against_computers()["your class"].scores == [31]
    [entrant] = review.league().values()
    assert len(entrant.finished) == 12
    [report] = review.lab_reports(tmp_path / "reports")
    assert "I changed my mind." in report.read_text(encoding="utf-8")
    assert p2.puzzle(1).rule not in report.read_text(encoding="utf-8")
    assert class_path("Period 3").read_bytes() == before
    with pytest.raises(p2.InputError, match="Round 2 has not been revealed"):
        p2.debrief(number=2)
    with pytest.raises(p2.InputError, match="There are 'Period 3'"):
        p2.debrief("Period 4")


def test_students_whose_names_make_one_file_name_get_a_report_each(room, tmp_path):
    for name in ("Sam/Lee", "sam lee", "../..", "???"):
        Device(room.address).join(name)
    paths = p2.debrief().lab_reports(tmp_path / "reports")
    assert len({path.name.casefold() for path in paths}) == 4
    assert {path.parent for path in paths} == {tmp_path / "reports"}


def test_a_seat_holds_only_so_many_answers_but_can_still_rewrite_a_reflection():
    room, answer = Room(), Answer(1, "card", "step", "Why?", "Because")
    reflection = replace(answer, card="reflection", kind="reflection")
    room.act(act.GiveAnswer(reflection))
    for step in range(MOST_ANSWERS - 1):
        room.act(act.GiveAnswer(answer, step))
    with pytest.raises(p2.RuleError, match="full"):
        room.act(act.GiveAnswer(answer, MOST_ANSWERS - 1))
    room.act(act.GiveAnswer(replace(reflection, words="Again")))
    with room.reading() as state:
        assert [each.words for each in state.answers_on(0, 1, "reflection")] == ["Again"]
