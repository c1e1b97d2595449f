"""A class, its devices and its server, taken through random steps and checked after each."""

import json
from collections import Counter
from dataclasses import dataclass
from functools import partial
from random import Random

from patterns2_edu.game.grid import Symbol, marks
from patterns2_edu.game.state import HOST
from tests.model import features  # noqa: F401 (which registers the actions)
from tests.model.checks import again, counts, expect, kept, marks_shown, secrets, truth
from tests.model.ledger import WORDS, Ledger
from tests.model.marks import work_of
from tests.model.server import Server, read
from tests.model.steps import ACTIONS, LEDGER_LINES, PROJECTOR, STUDENT, TEACHER, Deed

NAMES = "Adaeze Bronwen Chiara Dagny Eilidh Farida Gudrun Hiroko Ingrid Jelena Kalinda".split()
_AT_FIRST = 4
_LOST_REPLIES = 0.03
_CLASHES = 0.7
"""How often whoever has just moved goes on from a device that has not seen that move."""
LOST_REPLY = "lose a reply in a kill"


@dataclass
class Device:
    """One that is not `online` keeps an old `screen`, and its next move is made from that."""

    seat: int
    name: str
    screen: dict | None = None
    online: bool = True


class World:
    def __init__(self, seed):
        self.dice, self.server = Random(seed), Server(seed)
        self.ledger = Ledger(partial(work_of, self))
        self.keys, self.names = {HOST: self.server.room.identity.key}, {HOST: "Teacher"}
        self.devices = [Device(HOST, "laptop"), Device(HOST, "phone")]
        self.away = set()
        self.bodies, self.screens = {}, {}
        """What each seat that is here was last sent, and the projector."""
        self.opened = HOST
        """The seat whose sheet is open on the dashboard."""
        self.desk = None
        """The lesson that is open for marking."""
        self.saved_messages, self.notebooks = [], {}
        self.story, self.accepted, self.log = [], Counter(), []

    def play(self, opening, steps):
        """`opening` names the first actions, which are taken if offered. The rest are random."""
        for _ in range(_AT_FIRST):
            self.admit()
        self.look()
        for name in opening:
            if found := self._offered(ACTIONS[name]):
                self.take(*found)
        while len(self.story) < steps:
            self.take(*self._choose())

    def admit(self):
        name, token = NAMES[len(self.server.state.names) - 1], f"{self.dice.getrandbits(128):032x}"
        self.server.ask("", message={"type": "new seat", "name": name, "token": token})
        seat = self.server.state.hosted.tokens[token]
        self.keys[seat], self.names[seat] = token, name
        self.devices += [Device(seat, "laptop"), Device(seat, "phone")]

    def leave(self, seat):
        self.devices = [each for each in self.devices if each.seat != seat]
        self.away.discard(seat)
        del self.keys[seat]

    def route(self, reader):
        if reader == HOST:
            return f"/teacher?wall=1&seat={self.opened}"
        return "/projector" if reader == PROJECTOR else "/seat"

    def post(self, seat, message):
        body = self.server.ask(self.route(seat), self.keys[seat], message)
        return body, read(body)

    def look(self):
        """Bring every screen up to date. A look can itself deal a sheet, so it may take two."""
        readers = [*(s for s in self.keys if s != HOST and s not in self.away), HOST, PROJECTOR]
        stamp = None
        while stamp != self.server.room.feed.stamp:
            stamp = self.server.room.feed.stamp
            self.bodies = {r: self.server.ask(self.route(r), self.keys.get(r, "")) for r in readers}
        self.screens = {reader: read(body) for reader, body in self.bodies.items()}
        for reader, screen in self.screens.items():
            truth.check_answered(self, reader, screen)
        for device in self.devices:
            if device.online and device.seat in self.screens:
                device.screen = self.screens[device.seat]
        self.log = self.server.log()
        self.ledger.note_deals(self.log)
        self._ask_for_marks()

    def ask(self, seat, kind, /, **fields):
        """The answer to a question, which must not be refused."""
        body, reply = self.post(seat, {"type": kind, **fields})
        truth.check_answered(self, seat, reply)
        secrets.check_words(self, seat, body)
        return reply.answer

    def _ask_for_marks(self):
        """Add what the screens fetch for themselves. `made` is the ledger's side of the desk."""
        if lesson := self.desk:
            desk = self.screens[HOST]["desk"] = self.ask(HOST, "work to mark", lesson=lesson)
            desk["made"] = {seat: self.ledger.work_of(seat, lesson) for seat in desk.seats}
        for seat, screen in self.screens.items():
            if screen.get("feedback"):
                screen["returned"] = self.ask(seat, "feedback")

    def take(self, action, device, step):
        who = f"{self.names[device.seat]}'s {device.name}" + ("" if device.online else " (behind)")
        what = step.told or told(step.message or {})
        self.story.append(
            f"{who}: {action.name} {what}" if action.by else f"{action.name.capitalize()} {what}"
        )
        self.opened = device.seat
        self.accepted[action.name] += self._run(step) if step.run else self._send(device, step)
        self.server.wait(1)
        self.look()
        for each in (kept, secrets, counts, marks_shown):
            each.check(self)

    def remark(self, text):
        self.story[-1] += f" [{text}]"

    def deliver(self, seat, message, screen):
        """Send a message and write it into the ledger. Returns the reply, and the events saved."""
        for text in WORDS.findall(json.dumps(message)):
            self.ledger.authors.setdefault(text, seat)
        body, reply = self.post(seat, message)
        log = self.server.log()
        saved = [event for entry in log[len(self.log) :] for event in entry.events]
        self.ledger.note_deals(log)
        if reply.refusal:
            self.remark(f"refused: {reply.refusal.text}")
        elif (saved or seat != HOST or message["type"] in ("mark", "hand back")) and (
            note := LEDGER_LINES.get(message["type"])
        ):
            # Any other press of the teacher's does nothing if the class has moved on.
            note(
                self.ledger,
                Deed(seat, read(json.dumps(message)), screen, self.screens[HOST], saved),
            )
            self.ledger.note_deals(log)
        secrets.check_words(self, seat, body)
        if saved:
            self.saved_messages.append((seat, message))
        return reply, saved

    def order(self, message, screen=None):
        """Send it from the dashboard. It must be saved, and only once."""
        reply, saved = self.deliver(HOST, message := message | {"id": self.new_id()}, screen)
        expect(truth.RULE, "The refusal of what the dashboard offered", reply.refusal, None)
        expect(truth.RULE, "That it did something", bool(saved), True)
        again.check(self, HOST, message, second_tap=True)
        return saved

    def _run(self, step):
        step.run(self)
        if step.does:
            self.look()
            truth.check_done(step, self.screens[HOST])
        return True

    def _send(self, device, step):
        revision = device.screen.view.get("revision")
        message = step.message | {"id": self.new_id(), "device": device.name, "seen": revision}
        reply, saved = self.deliver(device.seat, message, device.screen)
        truth.check_reply(step, reply, saved=bool(saved), fresh=device.online)
        device.online = True
        if saved:
            if killed := self.dice.random() < _LOST_REPLIES:
                self.remark("the server is killed, and the reply lost")
                self.accepted[LOST_REPLY] += 1
                self.server.kill()
                self.look()
            again.check(self, device.seat, message, second_tap=not (killed or step.repeats))
        return bool(saved) or step.forbidden

    def new_id(self):
        return f"{self.dice.getrandbits(64):016x}"

    def _choose(self):
        """What has been done least so far is favoured, so that a short run still gets about."""
        actions = [ACTIONS[name] for name in sorted(ACTIONS)]
        weights = [each.weight / (1 + self.accepted[each.name]) for each in actions]
        while not (found := self._offered(*self.dice.choices(actions, weights))):
            pass
        return found

    def _offered(self, action):
        if not action.by:
            step = action.choose(self, self.dice)
            return step and (action, self.devices[0], step)
        devices = self.dice.sample(self.devices, len(self.devices))
        if self.dice.random() < _CLASHES:
            devices.sort(key=lambda device: device.online or device.seat != self.opened)
        for device in devices:
            role = TEACHER if device.seat == HOST else STUDENT
            can = role in action.by and device.seat in self.screens and device.screen
            if can and (step := action.choose(device.screen, self.dice)):
                return action, device, step
        return None


def told(message):
    """A message's fields in a line, with any large grid as its 36 marks."""

    def short(value):
        if isinstance(value, dict) and len(value) > 6:
            return marks({cell: symbol and Symbol(symbol) for cell, symbol in value.items()})
        return json.dumps(value)

    return " ".join(f"{name}={short(value)}" for name, value in message.items() if name != "type")
