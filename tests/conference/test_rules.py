"""The conference's rules, in memory."""

from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import patterns2_edu as p2
from patterns2_edu.classroom.base.actions import Enter, Found
from patterns2_edu.classroom.room import HostedRoom
from patterns2_edu.conference import actions as act
from patterns2_edu.conference import terms
from patterns2_edu.conference.lab import Lab, LocalLabLink
from patterns2_edu.conference.record import lab_records
from patterns2_edu.conference.room import ConferenceRoom
from patterns2_edu.conference.views import chair_view, conference_projector_view
from patterns2_edu.storage.codec import to_json
from tests.games import other_than

ROWS = p2.Pattern.from_rule(lambda row, column: row)
COLUMNS = p2.Pattern.from_rule(lambda row, column: column)
STAR = p2.Symbol("star")


def labs(count=3, pattern=ROWS, **options):
    meeting = p2.Conference(pattern, **options)
    return meeting, *(meeting.join(name) for name in ("Curie", "Wu", "Noether", "Rubin")[:count])


def lines(lab):
    return lab.link.view().lab.credit


def in_waves(count=3, **options):

    room = ConferenceRoom()
    room.act(act.Convene(ROWS, seed=5, **options))
    for n in range(count):
        room.act(act.Register(f"Lab {n}", conference=1))
    return room, *(Lab(LocalLabLink(room, 1, n + 1)) for n in range(count))


def noisy(readings):
    """A meeting in which Wu's readings of C3 are right or wrong as listed."""
    for seed in range(500):
        _, _, wu = labs(2, noise=0.4, seed=seed)
        if [wu.query("C3")["C3"] == "dots" for _ in readings] == readings:
            return labs(2, noise=0.4, seed=seed)
    raise AssertionError("No seed gives those readings")


def test_a_reading_is_private_until_a_paper_shows_it():
    meeting, curie, wu = labs(2)
    assert curie.query("A1", "A2") == {"A1": "circle", "A2": "plus"}
    assert (meeting.consensus, wu.observations) == ({}, {})
    paper = curie.publish("Rows", {"A3": "dots"}, show="A2")
    assert paper.observations == meeting.consensus == wu.observations == {"A2": "plus"}
    assert curie.publish("More", {"A4": "star"}).observations == {"A1": "circle", "A2": "plus"}


def test_her_record_keeps_the_papers_that_she_wrote_before_she_was_moved():
    room = HostedRoom()
    room.act(Found("Period 3", "id", "CODE", "key"))
    room.act(act.Convene(ROWS, lab_size=2))
    for seat, name in enumerate(("Curie", "Wu"), 1):
        room.act(Enter(name, token=name, code=name))
        room.act(act.JoinLab(conference=1), seat)
        Lab(LocalLabLink(room, 1, seat)).publish(f"By {name}", ROWS)
    room.act(act.MoveToLab(1, 2, conference=1))
    with room.reading() as state:
        titles = [[each.title for each in lab_records(state, seat)[0].papers] for seat in (1, 2)]
    assert titles == [["By Curie", "By Wu"], ["By Wu"]]


def test_the_budget_is_spent_once_for_each_cell_and_a_query_is_refused_whole():
    _, curie = labs(1, budget=3)
    curie.query("A1", "B1")
    curie.query("A1")
    with pytest.raises(p2.RuleError, match="has 1 query left"):
        curie.query("C1", "D1")
    assert (curie.budget, list(curie.readings)) == (1, ["A1", "B1"])
    curie.query("C1")
    with pytest.raises(p2.RuleError, match="spent its budget"):
        curie.query("D1")


def test_a_public_reading_tests_every_paper_and_only_another_lab_supports_one():
    meeting, curie, wu, noether = labs()
    rows, columns = curie.publish("Rows", ROWS), wu.publish("Columns", COLUMNS)
    with pytest.raises(p2.RuleError, match="cannot support its own"):
        curie.replicate(rows, "C3")
    curie.query("A1")
    curie.publish("A second", {"F6": "plus"})
    assert (rows.status, columns.status) == ("untested", "supported")
    assert noether.replicate(rows, "b1") == {"B1": "circle"}
    assert (rows.status, columns.status) == ("supported", "refuted")
    assert meeting.consensus == ROWS


def test_a_paper_that_goes_against_public_evidence_is_refuted_at_once():
    _, curie, wu = labs(2)
    curie.query("B1")
    curie.publish("Rows", ROWS)
    assert wu.publish("Columns", COLUMNS).status == "refuted"


def test_a_revision_retracts_its_parent_and_running_a_cell_again_changes_nothing():
    meeting, curie, wu = labs(2)
    for _ in range(2):
        first = curie.publish("Columns", COLUMNS)
        wu.replicate(first, "B1")
        second = curie.revise(first, "Rows", ROWS)
        curie.retract(first)
    assert meeting.journal == (first, second)
    assert (first.status, second.status, wu.budget) == ("retracted", "untested", 7)
    assert "Revised as paper 2, after it failed at B1" in repr(first)
    with pytest.raises(p2.RuleError, match="revised already"):
        curie.revise(first, "Again")


def test_the_same_claim_is_shown_as_such_and_the_first_has_the_credit():
    _, curie, wu, noether = labs()
    first, second = curie.publish("Rows", ROWS), wu.publish("Stripes", ROWS)
    noether.replicate(second, "C3")
    assert (first.same_as, second.same_as) == (None, first)
    assert "Says the same as paper 1, which came first" in repr(second)
    assert (lines(curie)[:2], lines(wu)[:2]) == ((1, 2), (0, 0))
    assert noether.publish("Less", {"A1": "circle"}).same_as is None


def test_each_line_of_the_credit():
    meeting, curie, wu, noether = labs()
    curie.query("A1")
    rows, columns = curie.publish("Rows", ROWS), wu.publish("Columns", COLUMNS)
    noether.replicate(columns, "B1")
    noether.replicate(rows, "C3")
    noether.publish("Row 6", {"A6": "plus"}, cites=rows)
    assert [lines(each) for each in (curie, wu, noether)] == [
        (2, 4, 0, 2, 0),
        (-1, 0, 0, 0, -2),
        (0, 0, 3, 0, 0),
    ]
    wu.retract(columns)
    assert meeting.close().credit == {"Curie": 8, "Noether": 3, "Wu": -1}


@pytest.mark.parametrize("trick", ["hides", "bets both ways", "predicts what it saw"])
def test_a_trick_gains_nothing_for_a_right_prediction(trick):
    _, curie, wu = labs(2)
    if trick == "bets both ways":
        curie.publish("Or not", {**ROWS, "C3": "star"})
    else:
        curie.query("C3" if trick == "predicts what it saw" else "A1")
    wu.replicate(curie.publish("Rows", ROWS, show=[]), "C3")
    assert lines(curie)[:2] == (-1 if trick == "bets both ways" else 0, 0)


def test_one_test_earns_credit_from_every_paper_that_it_bears_on():
    def earned(opened):
        _, curie, wu, noether = labs()
        papers = curie.publish("Rows", ROWS), wu.publish("Columns", COLUMNS)
        noether.publish("Stars", {"B1": "star"})
        noether.replicate(papers[opened], "B1")
        return lines(noether)[2]

    assert earned(0) == earned(1) == 3  # two other labs tested, and one of them refuted


def test_a_lab_is_tested_once_and_refuted_once_however_many_papers_it_has():
    _, curie, wu = labs(2)
    for cell in ("A1", "B1"):
        wu.replicate(curie.publish(f"A star at {cell}", {cell: "star"}), cell)
    assert lines(wu)[2] == 2


def test_a_booked_test_bears_on_a_paper_that_is_published_before_it_runs():
    room, one, two, three = in_waves()
    three.replicate(one.publish("Rows", ROWS), "D1")
    two.publish("Columns", COLUMNS)
    room.act(act.Widen(1, conference=1))
    assert lines(three)[2] == 3


def test_with_noise_a_disputed_paper_that_is_retracted_was_not_refuted():
    _, curie, wu = noisy([False])
    wu.replicate(paper := curie.publish("Rows", ROWS), "C3")
    curie.retract(paper)
    assert lines(wu)[2] == 1


def test_a_second_paper_costs_credit_only_where_it_bets_against_the_first():
    _, curie, wu = labs(2)
    first = curie.publish("Rows", ROWS)
    curie.publish("Rows, but for a corner", {**ROWS, "F6": "star"})
    wu.replicate(first, "C3")
    assert lines(curie)[:2] == (1, 2)


def test_a_lab_that_repeats_its_own_paper_has_not_copied():
    _, curie, wu = labs(2)
    first, second = curie.publish("Rwos", ROWS), curie.publish("Rows", ROWS)
    curie.retract(first)
    wu.replicate(second, "C3")
    assert lines(curie)[:2] == (1, 2)


def test_a_hidden_paper_leaves_no_credit_behind():
    meeting, curie, wu = labs(2)
    curie.query("A1", "A2")
    wu.replicate(curie.publish("Stars", {"C3": "star"}), "C3")
    before = lines(curie), lines(wu)
    assert before == ((-1, 0, 0, 2, -2), (0, 0, 2, 0, 0))
    meeting.room.act(act.HidePaper(1, conference=1))
    assert lines(curie) == lines(wu) == (0, 0, 0, 0, 0)
    meeting.room.act(act.HidePaper(1, hidden=False, conference=1))
    assert (lines(curie), lines(wu)) == before


def test_no_query_is_spent_on_an_answer_that_is_known_or_booked(capsys):
    _, one, two, three = in_waves()
    rows, columns = one.publish("Rows", ROWS), two.publish("Columns", COLUMNS)
    two.replicate(rows, "A1")
    assert three.replicate(rows, "A1") == three.query("A1") == {"A1": "circle"}
    assert "A1 is settled already: it is a circle." in capsys.readouterr().out
    assert three.replicate(rows, "D1") == three.replicate(columns, "D1") == {}
    assert "has booked a test at D1 already" in capsys.readouterr().out
    assert three.budget == 1
    assert three.publish("Pluses", {"F6": "plus"}, show="A1").status == "untested"


@pytest.mark.parametrize(
    ("move", "words"),
    [
        (act.Publish("Or", {"F6": STAR}, conference=1), "paper 2 says something else at F6"),
        (act.Publish("No", {"A1": STAR, "E6": STAR}, conference=1), "refuted from the start"),
        (act.Publish("Hush", {"E6": STAR}, (), conference=1), "hides what you read at B2"),
        (act.Replicate(1, "A1", conference=1), "A1 is settled already"),
    ],
)
def test_a_move_that_can_only_lose_gets_a_word_first_and_can_still_be_made(move, words):
    _, curie, wu = labs(2, noise=0.001, seed=1)
    paper = curie.publish("Rows", ROWS)
    for _ in range(2):
        wu.replicate(paper, "A1")
    wu.publish("A corner", {"F6": "plus"})
    wu.query("B2")
    before = wu.link.view()
    with pytest.raises(p2.RuleError, match=words) as word:
        wu.link.send(replace(move, check=True))
    assert (word.value.code, wu.link.view()) == ("caution", before)
    wu.link.send(move)
    assert wu.link.view() != before


def test_a_revision_keeps_its_priority_and_a_known_answer_earns_a_test_nothing():
    _, curie, wu, noether, rubin = labs(4)
    first = curie.publish("Rows, so far", {"A1:F2": "circle", "C3": "dots"})
    wu.publish("Rows", ROWS)
    noether.replicate(better := curie.revise(first, grid={"C3": "dots"}), "C3")
    rubin.replicate(better, "C3")
    assert (lines(curie)[:2], lines(wu)[:2]) == ((1, 2), (1, 0))
    assert (noether.credit, rubin.credit) == (2, 0)


def test_the_consensus_has_agreed_contested_and_unknown_cells_and_a_lab_votes_once():
    meeting, curie, wu, noether = labs()
    for n in range(5):
        curie.publish(f"Stars {n}", {"A1": "star", "B1": "star", "C1": "star"})
    assert meeting.consensus == {}
    wu.publish("Half", {"A1": "star", "B1": "plus"})
    journal = meeting.view().journal
    assert (journal.agreed, journal.contested) == ({"A1": "star"}, {"B1": ("plus", "star")})
    noether.replicate(meeting.journal[0], "A1")
    assert meeting.consensus == {"A1": "circle"}


@pytest.mark.parametrize(
    ("readings", "statuses"),
    [
        ([False, False], ["disputed", "refuted"]),
        ([False, True, True], ["disputed", "disputed", "supported"]),
        ([True, False], ["supported", "disputed"]),
    ],
)
def test_with_noise_one_contrary_reading_only_disputes(readings, statuses):
    _, curie, wu = noisy(readings)
    paper = curie.publish("Rows", ROWS)
    assert [(wu.replicate(paper, "C3"), paper.status)[1] for _ in readings] == statuses


def test_noise_has_its_rate_follows_its_seed_and_is_not_drawn_again_for_a_retry():
    def readings(seed):
        _, curie = labs(1, budget=720, noise=0.25, seed=seed)
        return [curie.query(p2.CELLS) for _ in range(20)]

    wrong = sum(grid[cell] != ROWS[cell] for grid in readings(1) for cell in grid)
    assert 150 < wrong < 210
    assert readings(1) == readings(1) != readings(2)
    _, curie = labs(1, noise=0.5)
    for _ in range(2):
        curie.link.send(act.Measure((p2.Cell("A1"),), conference=1, id="once"))
    assert (curie.budget, len(curie.readings["A1"])) == (7, 1)


@pytest.mark.parametrize("reveal", [True, False])
def test_the_class_wins_together_and_only_a_reveal_says_so(reveal):
    meeting, curie, wu = labs(2)
    wu.replicate(paper := curie.publish("Rows", {**ROWS, "F6": "star"}), "A1")
    closed = meeting.close(reveal=reveal)
    assert (closed.won, closed.pattern) == ((True, ROWS) if reveal else (None, None))
    with pytest.raises(p2.RuleError, match="has closed"):
        curie.retract(paper)
    assert "35 cells right and 1 wrong" in meeting.close().verdict
    assert labs(1)[0].close().won is False


@given(st.integers(0, 10_000), st.sampled_from([0, 0.2]))
def test_nothing_shown_depends_on_a_cell_that_nobody_has_read(seed, noise):
    def shown(pattern):
        dice, (meeting, *all) = Random(seed), labs(pattern=pattern, noise=noise, seed=seed)
        for turn in range(12):
            lab, cell = dice.choice(all), dice.choice(p2.CELLS[:18])
            others = [p for p in meeting.journal if p.lab != lab.name and cell in p.predictions]
            if lab.budget and others:
                lab.replicate(dice.choice(others), cell)
            elif lab.budget and turn % 2:
                lab.query(cell)
            else:
                lab.publish(f"Idea {turn}", dice.choice([ROWS, COLUMNS]))
        closed = meeting.close(reveal=False)
        with meeting.room.reading() as state:
            hall = [
                view(state, state.conferences[1], 0)
                for view in (conference_projector_view, chair_view)
            ]
        views = [*hall, *(lab.link.view() for lab in all)]
        return to_json(views), repr([closed, meeting, meeting.journal, all])

    assert shown(ROWS) == shown({**ROWS, **{c: other_than(ROWS[c]) for c in p2.CELLS[18:]}})


def test_cells_and_queries_come_in_waves_and_booked_tests_run_together():
    room, one, two, three = in_waves()
    journal = one.link.view().journal
    assert (len(one.reach), one.budget, journal.upcoming) == (6, 2, ("D1", "B3"))
    with pytest.raises(p2.RuleError, match="No instrument can reach D1"):
        one.query("D1")
    paper = one.publish("Columns", COLUMNS)
    with pytest.raises(p2.RuleError, match="No instrument can reach F6"):
        two.replicate(paper, "F6")
    assert two.replicate(paper, "D1") == three.replicate(paper, "B3") == {}
    assert (paper.status, two.budget, two.credit) == ("untested", 1, 0)
    for _ in range(2):
        room.act(act.Widen(1, conference=1))
    assert (paper.status, len(one.reach), two.budget) == ("refuted", 8, 2)
    assert (lines(one)[0], two.credit, three.credit) == (-2, 2, 2)
    for wave in range(2, 20):
        room.act(act.Widen(wave, conference=1))
    assert (len(one.reach), one.budget) == (sum(terms.WAVES), terms.BUDGET)


@pytest.mark.parametrize(
    ("move", "words"),
    [
        (lambda curie, wu, paper: curie.publish("Nothing"), "predicts nothing"),
        (lambda curie, wu, paper: curie.publish("Seen", {"A1": "circle"}), "predicts nothing"),
        (lambda curie, wu, paper: wu.publish("Public", {"A1": "circle"}), "predicts nothing"),
        (lambda curie, wu, paper: wu.publish(" ", ROWS), "needs a title"),
        (lambda curie, wu, paper: wu.publish(ROWS), "text in quotation marks"),
        (lambda curie, wu, paper: wu.publish("x" * 201, ROWS), "limit is 200"),
        (lambda curie, wu, paper: wu.publish("Rows", ROWS, show="B2"), "has not read B2"),
        (lambda curie, wu, paper: wu.publish("Rows", ROWS, cites="one"), "Give a paper"),
        (lambda curie, wu, paper: wu.replicate(paper, "A1"), "does not predict A1. It predicts B1"),
        (lambda curie, wu, paper: wu.replicate(paper, "F6"), "does not predict F6"),
        (lambda curie, wu, paper: wu.replicate(paper, "B1:C1"), "one cell"),
        (lambda curie, wu, paper: wu.replicate("B1", paper), "Give a paper"),
        (lambda curie, wu, paper: wu.replicate(9, "B1"), "Give a paper"),
        (lambda curie, wu, paper: labs(1)[1].replicate(paper, "B1"), "another conference"),
        (lambda curie, wu, paper: wu.retract(paper), "Only the lab that wrote"),
        (lambda curie, wu, paper: wu.revise(paper, "Mine"), "Only the lab that wrote"),
        (lambda curie, wu, paper: wu.close(), "Only whoever runs"),
        (lambda curie, wu, paper: p2.Conference(ROWS, budget=0), "whole number from 1"),
        (lambda curie, wu, paper: p2.Conference(ROWS, noise=10), "from 0 to 1"),
        (lambda curie, wu, paper: p2.Conference(ROWS, noise=float("nan")), "from 0 to 1"),
        (lambda curie, wu, paper: p2.Conference(ROWS, seed="x"), "whole number"),
    ],
)
def test_a_mistake_gets_a_sentence_and_changes_nothing(move, words):
    meeting, curie, wu = labs(2)
    curie.query("A1")
    paper = curie.publish("The top row", {"A1:F1": "circle"})
    before = meeting.view(), wu.link.view()
    with pytest.raises(p2.PatternsError, match=words):
        move(curie, wu, paper)
    assert (meeting.view(), wu.link.view()) == before


def test_a_lab_has_a_limit_of_papers():
    _, curie = labs(1)
    for n in range(terms.MAX_PAPERS):
        curie.publish(f"Idea {n}", ROWS)
    with pytest.raises(p2.RuleError, match="may publish 50"):
        curie.publish("One more", ROWS)


def test_a_copy_does_not_take_priority_from_a_revision_or_hide_by_leaving_a_cell_out():
    _, curie, wu, noether = labs()
    first = curie.publish("Rows", ROWS)
    assert wu.publish("Mine", {**ROWS, "F6": None}).same_as == first
    curie.query("A1")
    noether.replicate(better := curie.revise(first), "C3")
    assert (better.same_as, lines(curie)[:2], lines(wu)[:2]) == (None, (1, 2), (0, 0))


@given(st.integers(0, 10_000))
def test_with_noise_the_kept_views_are_those_that_a_restart_would_give(seed):
    dice, (meeting, *all) = Random(seed), labs(noise=0.3, seed=seed, budget=20)
    papers = [all[0].publish("Rows", ROWS), all[0].publish("Columns", COLUMNS)]
    for _ in range(20):
        dice.choice(all[1:]).replicate(dice.choice(papers), dice.choice(["A1", "B1"]))
        journal = meeting.view().journal
        assert set(journal.settled) <= set(journal.agreed)
    with ConferenceRoom(meeting.room._log).reading() as state:
        assert chair_view(state, state.conferences[1], 0) == meeting.view()


def test_hiding_a_paper_loses_it_nothing_for_good_and_cannot_change_a_result():
    meeting, curie, wu = labs(2)
    paper = curie.publish("Rows", ROWS)
    meeting.room.act(act.HidePaper(1, conference=1))
    wu.query("C3")
    wu.publish("Row 6", {"A6": "plus"})
    meeting.room.act(act.HidePaper(1, hidden=False, conference=1))
    assert (paper.status, curie.credit) == ("supported", 3)
    before = meeting.close()
    meeting.room.act(act.HidePaper(1, conference=1))
    assert (meeting.close(), before.won) == (before, True)


def test_the_same_paper_again_is_new_only_if_she_has_retracted_it_and_pressed_publish():
    meeting, curie = labs(1)
    curie.query("A1")
    paper = curie.publish("Rows", ROWS, show=[])
    with pytest.raises(p2.RuleError, match="To show more readings, revise it"):
        curie.publish("Rows", ROWS, show="A1")
    curie.retract(paper)
    assert curie.publish("Rows", ROWS) == paper
    curie.link.send(act.Publish("Rows", dict(ROWS), anew=True, conference=1))
    assert [each.status for each in meeting.journal] == ["retracted", "untested"]
