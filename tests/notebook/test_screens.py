from xml.etree import ElementTree

import ipywidgets
import pytest

import patterns2_edu as p2
from patterns2_edu.notebook.widgets.static_outputs import fallback_output, mime_bundle
from tests.games import PATTERN, TEXT, finish, restart
from tests.notebook.widget_driver import Remote


def test_a_sheet_has_one_widget_however_often_it_is_opened():
    first = p2.widget(p2.play(1))
    assert p2.widget(p2.play(1)) is first
    assert ipywidgets.HBox([first]).children == (first,)
    first.close()
    assert p2.widget(p2.play(1)).comm is not None


def test_cells_and_clicks_are_one_state():
    sheet = p2.play(1)
    remote = Remote(sheet)
    sheet.query("A1")
    assert remote.view["observations"] == remote.screen.view["observations"] == {"A1": "circle"}
    remote.do("guess", round=1, strokes={"C3": "star"})
    remote.do("note", round=1, text="Rings")
    assert sheet.guesses == {"C3": "star"}
    assert [record["kind"] for record in remote.view["history"]] == ["experiment", "note"]


@pytest.mark.parametrize(
    "message",
    [
        {"kind": "reveal", "round": 1, "force": True},
        {"kind": "paint", "strokes": {}},
        {"kind": ["query"]},
        {"kind": "query", "cells": ["A1"]},
        {"kind": "query", "round": 2, "cells": ["A1"]},
        {"kind": "query", "round": 1, "cells": ["A1", "Z9"]},
        {"kind": "query", "round": 1, "cells": [7]},
        {"kind": "guess", "round": 1, "strokes": {"A1": "moon"}},
        {"kind": "note", "round": 1, "text": "x" * 1001},
    ],
)
def test_a_bad_message_is_refused_and_changes_nothing(message):
    remote = Remote(p2.play(1))
    before = remote.view
    assert remote.do(**message)["refusal"]["text"]
    assert remote.view == before


def test_a_saved_draft_comes_back_covered_and_an_empty_one_does_not():
    remote = Remote(p2.Designer())
    assert remote.view["grid"] == {}
    assert remote.do("paste", text=TEXT)["view"]["grid"] == PATTERN
    assert remote.do("hello")["view"]["grid"] is None
    restart()
    assert Remote(p2.Designer()).view["grid"] is None


def test_a_draft_is_shown_only_by_choice_and_a_new_round_covers_it():
    designer = p2.Designer()
    remote = Remote(designer)
    designer.load(p2.puzzle(9))
    assert remote.view["grid"] is None
    assert remote.do("cover", covered=False)["view"]["grid"]
    game = designer.start_round()
    assert (remote.view["grid"], remote.view["in_play"]) == (None, True)
    game.reveal()
    assert not remote.view["in_play"]


def test_a_table_shows_one_persons_screen_and_takes_it_back():
    party = p2.party("Ada, Grace, Emmy")
    table = Remote(party)
    assert table.do("paste", text=TEXT)["refusal"]
    table.do("take draft")
    assert len(table.do("deal", match=1, turn=1)["refusal"]["cells"]) == 36
    table.do("paste", text=TEXT)
    assert table.screen.view["draft"] is None
    assert table.do("deal", match=1, turn=1)["view"]["draft"] is None
    assert table.do("take draft")["refusal"]
    assert table.do("take sheet", seat=1)["refusal"]
    table.do("take sheet", seat=2)
    assert table.do("query", round=1, cells=["A1"])["view"]["sheet"]["observations"]
    assert table.screen.view["sheet"] is None
    assert table.do("hello")["view"]["sheet"] is None
    assert table.do("query", round=1, cells=["B1"])["refusal"]
    table.do("take sheet", seat=3)
    party.rounds[0].reveal(force=True)
    assert table.view["sheet"] is None
    assert table.do("take draft")["view"]["draft"]["grid"] == {}


def test_stills_are_valid_svg_with_words_and_keep_names_as_text():
    game = p2.Round(PATTERN)
    sheet = game.join("<script>&")
    finish(sheet, -3)
    stills = [
        fallback_output(sheet),
        mime_bundle(game.reveal()),
        fallback_output(sheet),
        mime_bundle(PATTERN),
    ]
    titles = [ElementTree.fromstring(still["image/svg+xml"])[0].text for still in stills]
    assert titles[0].startswith("<script>&'s sheet")
    assert "−3 points" in titles[2]
    assert titles[3].startswith("Row 1: circle, plus, dots, star, circle, plus.")
    assert not any("<script>" in still["text/html"] for still in stills)
