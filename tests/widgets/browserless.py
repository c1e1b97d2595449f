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

    def press(self, label="", **fields):
        """On a lesson's card. Gives the sentence of a refusal, if there is one."""
        where = {"step": self.view["step"], "owner": self.view["owner"]}
        reply = self.do("press", values={"press": label, **fields}, **where)
        return reply["refusal"] and reply["refusal"]["text"]

    @property
    def said(self):
        """All the words on a lesson's card."""
        view = self.view
        return " ".join([view["title"], *view["lines"], *(r["text"] for r in view["replies"])])

    @property
    def view(self):
        return self.received[-1]["view"]
