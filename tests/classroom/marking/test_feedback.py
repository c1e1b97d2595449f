"""A student reads her feedback and replies, in Python and through a notebook's widgets."""

import json

import pytest

import patterns2_edu as p2
from patterns2_edu.lessons.lookup import find
from tests.classroom.marking.lesson_two import in_process
from tests.lessons.own_lesson import own_file
from tests.notebook.widget_driver import Remote
from tests.waiting import wait_for

COMMENT = "Where would you test next? 次は"


def hand_back(room, lesson, who="Ada", **mark):
    room.mark(who, lesson, **(mark or {"comment": COMMENT}))
    room.hand_back(lesson)


def test_she_reads_her_work_beside_only_what_was_handed_back():
    period = in_process("Ada", "Ben")
    period.teach("mark", seat=period.seat("Ada"), lesson=2, comment=COMMENT)
    assert (period.send("Ada", "feedback"), period.screen("Ada").feedback) == ([], None)
    period.teach("hand back", lesson=2)
    period.teach("mark", seat=period.seat("Ada"), lesson=2, comment="Not for her yet")
    (hers,) = period.send("Ada", "feedback")
    assert hers.comment == COMMENT
    assert hers.parts[0].ideas[0].words == "Each column is one symbol"
    assert {part.right for part in hers.parts} == {None}
    assert (period.send("Ben", "feedback"), period.screen("Ben").feedback) == ([], None)


def test_feedback_comes_oldest_first_and_names_lessons_as_p2_lesson_does(room):
    ada, ben = (p2.join(room.address, name) for name in ("Ada", "Ben"))
    hand_back(room, "taster")
    hand_back(room, 2, levels={"Revision": "developing", "Hypothesis": "secure"})
    assert [(each.lesson, [*each.levels.items()], each.comment) for each in ada.feedback] == [
        ("taster", [], COMMENT),
        (2, [("Hypothesis", "secure"), ("Revision", "developing")], ""),
    ]
    assert all(p2.lesson(each.lesson) for each in ada.feedback)
    assert ben.feedback == []


def test_an_own_lesson_goes_by_its_title_and_a_reply_may_name_its_file(room, tmp_path):
    ada, path = p2.join(room.address, "Ada"), own_file(tmp_path)
    room.teach(path)
    hand_back(room, path)
    title = repr(find(path))
    assert ada.feedback[0].lesson == title
    ada.reply(title, "At F1")
    ada.reply(path, "At F1")
    assert ada.feedback[0].reply == "At F1"


def test_she_replies_once_and_a_bad_reply_gets_a_sentence(room):
    ada = p2.join(room.address, "Ada")
    room.mark("Ada", 3, comment="Not handed back")
    with pytest.raises(p2.RuleError, match="handed nothing back"):
        ada.reply(3, "Hello")
    hand_back(room, 2)
    for lesson, text, why in [
        (3, "Hello", "no feedback on 3. You have some on 2."),
        (None, "Hello", "no feedback on"),
        ("nowhere.toml", "Hello", "no feedback on"),
        (2, " ", "reply is empty"),
        (2, 5, "must be text"),
        (2, "a" * 1001, "1,?000"),
    ]:
        with pytest.raises(p2.PatternsError, match=why):
            ada.reply(lesson, text)
    assert ada.feedback[0].reply == ""
    for _ in range(2):
        ada.reply(2, "في F1")
    with pytest.raises(p2.RuleError, match="replied to this already"):
        ada.reply(2, "Or A6")
    assert ada.feedback[0].reply == "في F1"


def test_without_a_seat_she_is_sent_to_the_form():
    with pytest.raises(p2.RuleError, match="no seat yet"):
        _ = p2.join().feedback


def test_every_widget_of_hers_has_the_news_and_none_saves_it(room):
    seat = p2.join(room.address, "Ada")
    room.start_lesson(2)
    lesson = p2.lesson(2)
    widgets = [Remote(it) for it in (seat, seat.sheet(), lesson, lesson.card("forecast"))]
    hand_back(room, 2)
    for widget in widgets:
        wait_for(lambda widget=widget: widget.view["feedback"])
        assert widget.do("feedback")["answer"][0]["comment"] == COMMENT
        assert widget.do("reply to feedback", lesson=2, text="At F1")["refusal"] is None
        assert widget.screen.view == {}
        assert "test next" not in json.dumps(widget.screen.get_state(), default=str)
    assert seat.feedback[0].reply == "At F1"
