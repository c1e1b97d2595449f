"""One seat on two devices, through outages, reloads and restarts, against a model of her sheet."""

from dataclasses import dataclass, field
from random import Random

import pytest
from playwright.sync_api import expect

import patterns2_edu as p2
from tests.browser.pages import (
    add_note,
    all_sent,
    by_code,
    cut_off,
    joined,
    open_book,
    reconnect,
    seat_code,
    start_drawing,
)
from tests.games import PATTERN
from tests.network.servers import kill_server
from tests.waiting import wait_for

CELLS = p2.CELLS[:3]  # few, so that the devices often want the same one
OUTAGES = 8


@dataclass
class Model:
    """What the room should hold. `changes` has the device and the cells of each, in order."""

    pencil: dict = field(default_factory=dict)
    past: list = field(default_factory=list)
    notes: list = field(default_factory=list)
    changes: list = field(default_factory=list)
    answers: list = field(default_factory=list)
    """Each time that she was asked, whether she chose the moves that had waited."""

    def would_undo_newer_work(self, who, seen, kind, what):
        others = [cells for by, cells in self.changes[seen:] if by is not who]
        if kind == "pencil":
            return self.pencil.get(what[0]) != what[1] and any(what[0] in each for each in others)
        return kind == "undo" and bool(self.past and others)

    def apply(self, who, kind, what):
        if kind == "note":
            self.notes.append(what)
            self.changes.append((who, ()))
        elif kind == "undo" and self.past:
            self.pencil = self.past.pop()
            self.changes.append((who, CELLS))
        elif kind == "pencil" and self.pencil.get(what[0]) != what[1]:
            self.past.append(self.pencil)
            self.pencil = {**self.pencil, what[0]: what[1]}
            self.changes.append((who, [what[0]]))
        else:
            return False
        return True


class Device:
    """A device, and what it should be showing and holding back."""

    def __init__(self, card, model):
        self.card, self.model, self.link, self.has_board = card, model, "up", True
        self.waiting, self.delivered, self.notes_checked = [], 0, 0
        self.look()

    def look(self):
        self.seen, self.shown, self.wet = len(self.model.changes), self.model.pencil, []

    def can_undo(self):
        start_drawing(self.card)
        undo = self.card.button("Undo")
        return undo.is_visible() and undo.get_attribute("aria-disabled") != "true"

    def check_notes(self):
        open_book(self.card, "Log and notes")
        expect(self.card.el.locator(".p2-note")).to_have_count(len(self.model.notes))
        self.card.press("Close")
        self.notes_checked = len(self.model.notes)

    def do(self, kind, what):
        if kind == "pencil":
            self.card.type(what[0], str(what[1].number))
            if self.shown.get(what[0]) == what[1]:
                return
            self.wet.append(self.shown)
            self.shown = {**self.shown, what[0]: what[1]}
        elif kind == "note":
            add_note(self.card, what)
        elif not self.can_undo():
            return
        else:
            self.card.press("Undo")
            if self.link != "up" and not self.wet:
                self.card.shows("has to wait for the connection")
                return
            self.shown = self.wet.pop() if self.wet else self.shown
        self.waiting.append((kind, what))

    def send(self):
        """Whatever can get through does. She is asked at most once."""
        overrules = None
        while self.waiting[self.delivered :] and (self.link, self.delivered) != ("deaf", 1):
            move = self.waiting[self.delivered]
            overtaken = self.model.would_undo_newer_work(self, self.seen, *move)
            if self.link == "down" or (self.link == "deaf" and overtaken):
                return
            if overtaken and overrules is None:
                self.model.answers.append(overrules := len(self.model.answers) % 2 == 1)
                mine, theirs = "Use the moves from this device", "Keep the other device's work"
                self.card.press(mine if overrules else theirs)
            changed = (overrules or not overtaken) and self.model.apply(self, *move)
            if self.link == "deaf" and not changed:
                return
            self.delivered += 1
        if self.link == "up":
            self.waiting, self.delivered = [], 0

    def check(self):
        if self.link == "up":
            expect(self.card.el.locator(".p2-banner")).to_be_empty()
            if self.notes_checked != len(self.model.notes):
                self.check_notes()
            all_sent(self.card)
            self.look()
        for cell in CELLS if self.has_board else ():
            self.card.says(cell, f"pencilled {self.shown[cell]}" if cell in self.shown else "blank")


@pytest.mark.parametrize("seed", range(3))
def test_no_late_move_undoes_newer_work_unasked_and_none_is_lost_or_doubled(seed, device):
    dice, model, room = Random(seed), Model(), p2.host("Period 3")
    room.start_round(PATTERN)
    cards = [joined(device(room.address), "Ada")]
    cards.append(by_code(device(room.address), seat_code(room, "Ada")))
    pair = [Device(card, model) for card in cards]

    def saved():
        sheet = room.connection.ask(None, {"wall": 1, "seat": 1})["view"]["wall"]["opened"]
        return sheet["guesses"], [each["text"] for each in sheet["history"]]

    def set_link(one, link):
        if one.link != "up":
            reconnect(one.card)
        if link != "up":
            cut_off(one.card, deaf=link == "deaf")
        one.link, one.has_board = link, one.has_board or link == "up"

    def settle(one):
        one.send()
        wait_for(lambda: one.card.page.evaluate("1") and saved() == (model.pencil, model.notes), 20)
        for each in pair:
            each.check()

    for outage in range(OUTAGES):
        away = dice.sample(pair, dice.choice([1, 1, 2]))
        for one in away:
            set_link(one, dice.choice(["down", "deaf"]))
        for step in range(dice.randint(4, 8)):
            one, [kind] = dice.choice(pair), dice.choices(["pencil", "undo", "note"], [6, 2, 1])
            stroke = dice.choice(CELLS), dice.choice(p2.SYMBOLS)
            one.do(kind, f"Note {outage}.{step}" if kind == "note" else stroke)
            settle(one)
        if outage % 4 == 3:
            kill_server()
            p2.host("Period 3")
        for one in dice.sample(pair, dice.randint(0, 2)):
            one.card.page.reload()
            one.has_board = one.link == "up"
        for one in away:
            set_link(one, "up")
            settle(one)
    assert set(model.answers) == {True, False}  # or this seed would show nothing
