"""A drop-in table, over HTTP."""

import random
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise

import psutil
import pytest
from click.testing import CliRunner

import patterns2_edu as p2
from patterns2_edu.classroom import saved_classes
from patterns2_edu.classroom.room import HostedRoom
from patterns2_edu.classroom.seats.aliases import ALIASES
from patterns2_edu.cli.commands import main
from patterns2_edu.network import process
from patterns2_edu.science import demonstration
from patterns2_edu.storage import home
from tests.games import PATTERN, TEXT
from tests.network.devices import Device, needs_lan, teach
from tests.waiting import wait_for


@pytest.fixture
def event():
    return p2.event("Open day")


def test_the_host_gets_the_latest_hundred_visitors_and_can_find_the_rest(event):
    visitors = [Visitor(event) for _ in range(102)]
    for each in visitors:
        each.do("hand in")
    view = teach(event)["view"]
    assert [each["name"] for each in view["visitors"]] == [v.name for v in visitors[:1:-1]]
    assert view["totals"]["puzzles"] == 102
    found = event.connection.ask(None, {"find": visitors[0].name.upper()})["view"]["visitors"]
    assert visitors[0].name in [each["name"] for each in found]


class Visitor(Device):
    def __init__(self, event):
        super().__init__(event.address)
        self.join(self.ask()["aliases"][0])
        self.name = self.view["name"]

    @property
    def view(self):
        return self.ask("/seat")["view"]

    def do(self, kind, **fields):
        return self.move(kind, self.view["sheet"]["round"], **fields)

    def score(self, points):
        """Guesses right, by way of the saved file."""
        number = self.view["sheet"]["round"]
        cells = [c for c in p2.CELLS if c not in self.view["sheet"]["observations"]][:points]
        self.do("guess", strokes={cell: hidden()[number][cell] for cell in cells})
        return self.do("hand in")["view"]

    def offer(self, text=TEXT):
        self.do("paste", text=text)
        return self.do("offer design")


def hidden():
    with home.read_room(
        HostedRoom, saved_classes.class_log(saved_classes.class_path("Open day"))
    ).reading() as state:
        return {number: played.deal.pattern for number, played in state.rounds.items()}


def event_projector_view(event):
    return Device(event.address).ask("/projector")["view"]


def scores(entries):
    return [(each["name"], each["points"]) for each in entries]


def test_a_visitor_takes_one_of_our_names_and_has_a_puzzle_at_once(event):
    phone = Device(event.address)
    assert len(set(phone.ask()["aliases"]) & set(ALIASES)) == 3
    phone.ask("", {"type": "new seat", "name": "Rude Word", "token": "t" * 32})
    phone.refused(409, "names on the screen")
    twins = [Device(event.address).join(ALIASES[0]).ask("/seat")["view"] for _ in range(2)]
    assert [each["name"] for each in twins] == [ALIASES[0], f"{ALIASES[0]} (2)"]
    assert {each["sheet"]["title"] for each in twins} == {"Level 1"}


def test_a_puzzle_ends_with_its_rule_and_a_moral(event):
    ada = Visitor(event)
    assert ada.view["moral"] is None
    view = ada.score(20)
    assert (view["sheet"]["reveal"]["points"], "That is science" in view["moral"]) == (20, True)
    assert view["sheet"]["reveal"]["master"]["rule"]


def test_harder_and_again_and_only_first_attempts_lead(event):
    ada, grace, titles = Visitor(event), Visitor(event), []
    for points, choice in [(5, "again"), (30, "harder"), (7, "harder"), *[(0, "harder")] * 3]:
        ada.score(points)
        for _ in range(2):  # a double tap deals one
            view = ada.do("next puzzle", choice=choice)["view"]
        titles.append(view["sheet"]["title"][-1])
    assert ("".join(titles), view["can_go_harder"]) == ("123455", False)
    grace.score(9)
    shown = event_projector_view(event)
    assert {level: scores(each) for level, each in shown["leaders"].items()} == {
        "1": [(grace.name, 9), (ada.name, 5)],
        "2": [(ada.name, 7)],
    }
    assert [each["points"] for each in shown["successes"]] == [9, 7, 30]


def test_neighbours_get_different_grids_of_different_kinds_and_cannot_choose_or_peek(event):
    crowd = [Visitor(event) for _ in range(12)]
    assert len(set(hidden().values())) == 12
    crowd[0].move("query", 2, cells=["A1"])
    crowd[0].refused(409, "no sheet")
    kinds = [each.score(1)["sheet"]["reveal"]["master"]["title"] for each in crowd]
    assert all(one != other for one, other in pairwise(kinds))
    story = {"label": "", "title": "", "rule": ""}
    crowd[0].do("next puzzle", stock=[["o" * 36, story]])
    assert len(set(hidden()[13].values())) > 1


def test_nothing_of_a_dealt_pattern_reaches_the_projector_or_the_covered_host(event):
    ada, grace = Visitor(event), Visitor(event)
    ada.do("query", cells=list(p2.CELLS[:20]))
    ada.do("note", text="Rude word")
    master = grace.score(3)["sheet"]["reveal"]["master"]
    grace.offer()
    teach(event, "judge design", design=1, approved=True)
    public = str([event_projector_view(event), teach(event)["view"]])
    secrets = [*p2.SYMBOLS, "".join(TEXT.split()), master["title"], master["rule"], "Rude"]
    assert [each for each in secrets if each in public] == []
    assert event.connection.ask(None, {"wall": 1})["view"]["designs"][0]["grid"] == "".join(
        TEXT.split()
    )


def test_the_computer_thinks_aloud_on_patterns_that_nobody_can_be_dealt(event):
    for turn, pattern in enumerate(demonstration.PATTERNS):
        thoughts = Device(event.address).ask(f"/projector?demonstration={turn + 4}")["thoughts"]
        assert thoughts[-1]["observations"] == pattern
        assert any("I predict" in each["text"] for each in thoughts)
        assert max(len(each["text"]) for each in thoughts) <= 150
    assert "on the projector" in Visitor(event).offer(str(pattern))["refusal"]["text"]


def test_a_design_is_dealt_once_approved_to_one_at_a_time_and_its_score_builds_up(event):
    ada, grace, emmy = crowd = [Visitor(event) for _ in range(3)]
    for each in crowd:
        each.score(1)
    assert "36 empty cells" in ada.do("offer design")["refusal"]["text"]
    assert ada.offer()["view"]["designs"][0]["status"] == "waiting"
    assert grace.do("next puzzle", choice="design")["refusal"]
    assert event_projector_view(event)["designers"] == []
    teach(event, "judge design", design=1, approved=True)
    assert [each.view["design_waiting"] for each in crowd] == [False, True, True]
    grace.do("next puzzle", choice="design")
    assert not emmy.view["design_waiting"]
    assert grace.score(20)["sheet"]["reveal"]["master"]["pattern"] == PATTERN
    assert scores(event_projector_view(event)["designers"]) == [(ada.name, None)]
    assert not emmy.view["design_waiting"]  # its answer is on Grace's screen
    grace.do("next puzzle")
    emmy.do("next puzzle", choice="design")
    emmy.score(8)
    assert scores(event_projector_view(event)["designers"]) == [(ada.name, 24)]
    assert not grace.view["design_waiting"]
    teach(event, "judge design", design=1, approved=False)
    assert event_projector_view(event)["designers"] == []


def test_the_host_removes_a_score_or_a_whole_visitor_and_a_visitor_cannot(event):
    ada, grace = Visitor(event), Visitor(event)
    ada.score(30)
    grace.score(9)
    grace.offer()
    grace.do("judge design", design=1, approved=True)
    grace.refused(400, "cannot be done")
    teach(event, "judge design", design=1, approved=True)
    teach(event, "void", round=1)
    ada.do("next puzzle")
    ada.score(31)
    assert scores(event_projector_view(event)["leaders"]["1"]) == [(grace.name, 9)]
    teach(event, "remove", seat=2)
    assert grace.name not in str(event_projector_view(event))
    teach(event, "readmit", seat=2)
    assert scores(event_projector_view(event)["designers"]) == [(grace.name, None)]


def test_closing_stops_joins_lets_people_finish_and_gives_totals_without_names(event):
    ada, _wanderer = Visitor(event), Visitor(event)
    ada.do("guess", strokes={"A1": hidden()[1]["A1"]})
    ada.do("query", cells=["A1", "B1"])
    event.close()
    late = Device(event.address)
    assert late.ask()["aliases"] == []
    late.ask("", {"type": "new seat", "name": ALIASES[0], "token": "t" * 32})
    late.refused(409, "closed for today")
    assert ada.score(4)["sheet"]["reveal"]["points"] == 4
    assert "closed for today" in ada.do("next puzzle")["refusal"]["text"]
    assert repr(event.totals) == (
        "1 visitor finished 1 puzzle, made 2 observations, tested 1 prediction (0 failed), and "
        "designed 0 patterns."
    )
    assert event_projector_view(event)["totals"]["visitors"] == 1
    event.reopen()
    assert Visitor(event).view["sheet"]


@needs_lan
def test_after_a_power_cut_the_same_command_brings_everything_back():
    def command(*options):
        done = CliRunner().invoke(main, ["event", "Open", "day", "--no-browser", *options])
        assert done.exit_code == 0, done.output
        return done.output

    said = command("--network")
    event = p2.event("Open day")
    assert event.kiosk in said
    ada, grace = Visitor(event), Visitor(event)
    ada.do("query", cells=["A1"])
    grace.score(9)
    grace.offer()
    teach(event, "judge design", design=1, approved=True)
    before = ada.view, event_projector_view(event)
    psutil.Process(process.ServerRecord.load().pid).kill()
    wait_for(lambda: not process.is_running())
    assert command("--network") == said
    assert (ada.view, event_projector_view(event)) == before
    assert "2 visitors finished 1 puzzle" in command("--close")
    assert "closed to new visitors" in command()


def test_an_event_and_a_class_do_not_pass_for_each_other(event):
    room = p2.host("Period 3")
    Visitor(event)
    with pytest.raises(p2.RuleError, match="open its link in a browser"):
        p2.join(event.address, "Ada")
    with pytest.raises(p2.RuleError, match="Period 3 is a class"):
        p2.event("period 3")
    event.stop()
    with pytest.raises(p2.RuleError, match="Open day is an event"):
        p2.host("Open day")
    assert repr(p2.debrief()).startswith(room.name)


def test_a_paper_player_at_an_event_gets_only_her_answers_and_the_same_scoring(event):
    seats = [teach(event, "seat on paper", id="once")["answer"]["seat"] for _ in range(2)]
    assert seats == [1, 1]
    teach(event, "for paper", seat=1, cells="A1:C1")
    answer = teach(event, "for paper", seat=1, cells="b1, f6")["answer"]
    assert answer["answers"] == {cell: hidden()[1][cell] for cell in ("B1", "F6")}
    with pytest.raises(p2.InputError, match="no cell H2"):
        teach(event, "for paper", seat=1, cells="H2")
    for move in ({"type": "guess", "strokes": dict(hidden()[1])}, {"type": "hand in"}):
        teach(event, "for paper", seat=1, move={**move, "round": 1})
    assert event_projector_view(event)["successes"][0]["points"] == 32
    Visitor(event)
    with pytest.raises(p2.RuleError, match="not a paper player"):
        teach(event, "for paper", seat=2, cells="A1")


def test_a_paper_player_in_a_class_has_a_sheet_only_when_she_is_called_on():
    room = p2.host("Period 3")
    teach(room, "lock", locked=True)
    for name in ("Ada", "Absent"):
        assert teach(room, "seat on paper", name=name)["answer"]["sheet"] is None
    with pytest.raises(p2.RuleError, match="no round"):
        teach(room, "for paper", seat=1, cells="A1")
    room.start_round(PATTERN)
    assert teach(room, "for paper", seat=1, cells="A1")["answer"]["answers"] == {"A1": "circle"}
    for move in ({"type": "guess", "strokes": dict(PATTERN)}, {"type": "hand in"}):
        teach(room, "for paper", seat=1, move={**move, "round": 1})
    assert [each["doing"] for each in teach(room)["view"]["students"]] == ["handed in", "on paper"]
    assert room.reveal().scores == {"Ada": 35}
    teach(room, "lock", locked=False)
    for name in "XYZ":
        Device(room.address).join(name).ask("/seat")
    teach(room, "form tables", size=3)
    teach(room, "for paper", seat=1)
    assert [each["table"] for each in teach(room)["view"]["students"]] == [None, None, 1, 1, 1]


@pytest.mark.cold_start
def test_two_hundred_visitors_leave_the_servers_memory_bounded(event):
    def stay(number):
        dice, visitor = random.Random(number), Visitor(event)
        visitor.do("query", cells=dice.sample(p2.CELLS, 12))
        if number % 5:
            visitor.do("propose", strokes={cell: dice.choice(p2.SYMBOLS) for cell in p2.CELLS})
            assert not visitor.do("hand in")["refusal"]

    server = psutil.Process(process.ServerRecord.load().pid)
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(stay, range(20)))
        before = server.memory_info().rss
        list(pool.map(stay, range(20, 200)))
    assert (event.totals.visitors, event.totals.puzzles) == (200, 160)
    assert server.memory_info().rss - before < 180 * 60_000
    assert len(str(event_projector_view(event))) < 3_000


def test_a_mistyped_name_does_not_pass_for_a_recovery():
    def opened(name):
        return CliRunner().invoke(main, ["event", name, "--no-browser"]).output

    assert "NEW" not in opened("Open day") + opened("open day")
    assert "NEW room. To bring one back, use its name: 'Open day'" in opened("Openday")
