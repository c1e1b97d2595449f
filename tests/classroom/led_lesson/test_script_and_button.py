"""A teacher does what each script says, and otherwise presses only the big button.

What the button should say is read from the script's own words, and never from a step's keys.
"""

import re

import pytest

import patterns2_edu as p2
from patterns2_edu.lessons.lookup import SHIPPED, shipped
from tests.classroom.led_lesson.students import Pupil, lead, wall
from tests.games import other_than
from tests.network.devices import teach

EXPERIMENT = ["Run a deciding experiment", "Close the vote", "Ask Nature", "Back to the sheets"]
PROMISES = {
    "run a deciding experiment": EXPERIMENT,
    r"\bvote\b.*\bvote again": ["Now talk", "Vote again", "Show the results"],
    "close the conference": ["Close the conference"],
    r"(?<!do not )\breveal\b": ["Reveal"],
}
"""Words in a script, and how the big button's labels begin as it carries them out."""
WHOLE_STEP = ("Leave it out", "Go straight on")


def promised(words):
    """The big button's labels that some of a script's words call for, in their order."""
    found = [(re.search(claim, words.lower()), labels) for claim, labels in PROMISES.items()]
    made = sorted((match.start(), labels) for match, labels in found if match)
    assert made or "big button" not in words, f"What does the big button do in “{words}”?"
    return [label for _, labels in made for label in labels]


class Period:
    """One class's way through a lesson. `cuts` are the steps on which she is short of time."""

    def __init__(self, number, names=(), cuts=()):
        self.room = p2.host(f"Lesson {number} for {len(names)}, less {sum(2**n for n in cuts)}")
        self.pupils = [Pupil(self.room.address).join(name) for name in names]
        self.room.teach(number, paced=True, set=1)
        self.lesson, self.cuts = shipped(number), cuts

    def run(self):
        for number, step in enumerate(self.lesson.steps, 1):
            self.where = f"{self.lesson}, step {number}, cutting {list(self.cuts)}"
            shown = lead(self.room)
            assert shown["step"] == number, self.where
            cut = " ".join(cue.cut for cue in step.script) if number in self.cuts else ""
            if not cut.startswith(WHOLE_STEP):
                self.follow(step, " ".join(cue.do for cue in step.script), cut)
            if number < len(self.lesson.steps):
                self.press("Next")
        assert (lead(self.room)["next"], lead(self.room)["others"]) == (None, []), self.where
        return self

    def follow(self, step, words, cut):
        labels = promised(words)
        if "Leave out the deciding experiment" in cut:
            labels = [each for each in labels if each not in EXPERIMENT]
        if not self.pupils:  # there is nothing to decide, to close or to reveal
            labels = [each for each in labels if each in PROMISES[r"\bvote\b.*\bvote again"]]
        if "Choose *Own pace*" in words:
            teach(self.room, "pace", step=step.id, free=True)
        self.students_begin(step)
        if EXPERIMENT[0] in labels:
            for label in EXPERIMENT:
                self.press(labels.pop(labels.index(label)))
        self.students_finish(step)
        if "*Eyes up*" in words:
            self.room.eyes_up()
            self.press("Resume")
        if "start *Tables*" in words and self.pupils:
            teach(self.room, "form tables")
            teach(self.room, "end tables")
            teach(self.room, "teach", lesson=self.lesson.number)
        if "*Bring the next cells now*" in cut and self.pupils:
            teach(self.room, "widen", conference=1, wave=1)
        elif named := re.search(r"Press \*(.*?)\*", cut) if step.kind != "conference" else None:
            [light] = [each for each in lead(self.room)["others"] if each["label"] == named[1]]
            self.room.connection.ask(light["message"])
            labels = []
        for label in labels:
            self.press(label)

    def press(self, label):
        shown = lead(self.room)
        big = shown["next"]
        assert big["label"].startswith(label), f"{self.where}: “{big['label']}”, not “{label}”"
        after = self.room.connection.ask({**big["message"], "moves": shown["moves"]})
        if label != "Reveal":
            assert after["lead"]["revealed"] == shown["revealed"], self.where
        elif big["message"]["type"] == "adjourn":
            assert all(
                each.ask("/seat")["conference"]["journal"]["ending"]["pattern"]
                for each in self.pupils
            )
        else:
            assert all(each.ask("/seat")["view"]["sheet"]["reveal"] for each in self.pupils)
            assert wall(self.room)["on_show"] == "reveal", self.where

    def students_begin(self, step):
        """Each saves an idea that fits what she was given. Only Ada's is right."""
        for n, pupil in enumerate(self.pupils):
            if step.kind == "conference":
                pupil.step  # noqa: B018 (she arrives, and gets a lab)
                about = {"conference": 1, "title": "Stars", "grid": {"F6": "star"}}
                assert pupil.ask("/seat", {"type": "publish", **about})["refusal"] is None
            elif step.kind == "board" and not (sheet := pupil.sheet)["hypotheses"]:
                truth = self.lesson.part(step.pattern).pattern
                idea = {cell: other_than(it) if n else it for cell, it in truth.items()}
                assert pupil.suppose("My idea", idea | sheet["observations"])["refusal"] is None

    def students_finish(self, step):
        if step.kind != "board":
            return
        for pupil in self.pupils:
            sheet, truth = pupil.sheet, self.lesson.part(step.pattern).pattern
            if step.until in ("tested", "finished"):
                hidden = [cell for cell in p2.CELLS if cell not in sheet["observations"]]
                pupil.move("query", sheet["round"], cells=hidden[-1:])
            if step.until == "finished":
                pupil.move("guess", sheet["round"], strokes={**truth})
                pupil.move("hand in", sheet["round"])
        assert len(lead(self.room)["done"]) == len(self.pupils), self.where


def cuts_in(number):
    steps = enumerate(shipped(number).steps, 1)
    return [n for n, step in steps if any(cue.cut for cue in step.script)]


CLASS = ("Ada", "Grace", "Emmy")


@pytest.mark.parametrize("hurried", [False, True], ids=["no cut", "every cut"])
def test_the_big_button_does_what_the_script_says(hurried):
    for number in SHIPPED:
        Period(number, CLASS, cuts_in(number) if hurried else ()).run()


def test_it_does_so_after_any_one_cut_of_something_that_it_would_have_done():
    for number in SHIPPED:
        for cut in cuts_in(number):
            if promised(" ".join(cue.do for cue in shipped(number).steps[cut - 1].script)):
                Period(number, CLASS, [cut]).run()


@pytest.mark.parametrize("hurried", [False, True], ids=["no cut", "every cut"])
def test_with_nobody_joined_it_reveals_nothing_and_a_latecomer_can_play(hurried):
    for number in SHIPPED:
        period = Period(number, cuts=cuts_in(number) if hurried else ()).run()
        late = Pupil(period.room.address).join("Late")
        for part in range(1, len(period.lesson.parts) + 1):
            period.room.step(period.lesson.boards(part)[-1].id)
            assert (late.sheet["status"], late.sheet["reveal"]) == ("open", None)
