"""Works a real widget through its messages, as the browser does."""

import json
from itertools import count

import patterns2_edu as p2

_ids = count()


class Remote:
    def __init__(self, thing):
        self.screen, self.received = p2.widget(thing), []
        self.screen.send = self._receive
        self.do("hello")

    def _receive(self, message):
        message = json.loads(json.dumps(message))
        self.last_reply = message.pop("reply", None)
        self.received.append(message)

    def do(self, kind, **fields):
        # Straight to the handler: ipywidgets would log an exception and hide it from the test.
        self.screen._answer({"type": kind, "id": (sent := f"id-{next(_ids)}"), **fields})
        assert self.last_reply == sent
        return self.received[-1]

    @property
    def view(self):
        return self.received[-1]["view"]


class OnLesson(Remote):
    """A lesson's player, or one of its cards. Its `view` is the card's."""

    @property
    def whole(self):
        return self.received[-1]["view"]

    @property
    def step(self):
        lesson = self.whole["lesson"]
        return lesson["step"] or lesson["player"]["step"]

    @property
    def view(self):
        card = self.step["card"]
        return self.on_step("results")["answer"] if card["pending"] else card

    def on_step(self, kind, **fields):
        where = {"lesson": self.step["lesson"], "step": self.step["id"]}
        return self.do(kind, **{**where, "owner": self.whole["lesson"]["owner"], **fields})

    def press(self, label="", **fields):
        """Gives the sentence of a refusal, if there is one."""
        card = self.step["card"]
        ids = {each["label"]: each["id"] for each in card["options"] + card["buttons"]}
        values = {"press": ids.get(label, label), **fields}
        reply = self.on_step("press", values=values, count=card["count"])
        return reply["refusal"] and reply["refusal"]["text"]

    @property
    def said(self):
        """All the words on the card."""
        view = self.view
        return " ".join([view["title"], *view["lines"], *(r["text"] for r in view["replies"])])
