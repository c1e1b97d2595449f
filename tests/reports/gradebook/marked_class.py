"""A class with marks for lesson 2, and ways to read the gradebooks that it gives."""

import csv
import io
from base64 import b64decode, b64encode

from patterns2_edu.classroom.class_list import read_roster
from patterns2_edu.lessons.lookup import shipped
from patterns2_edu.storage.codec import to_plain
from tests.service.served_class import Class

LEVELS = {"1": "beginning", "2": "developing", "3": "secure", " ": None}
LIST = """Name,Student ID,Username
Ada Okafor,0412,aokafor
Ben Singh,0413,bsingh
Émile Roy,0414,eroy
Zoe Wu,0415,zwu"""


class MarkedClass(Class):
    def enrol(self, text):
        self.teach("enrol", students=to_plain(list(read_roster(text))))
        return self

    def seat_of(self, name):
        return next(seat for seat, each in self.room.state.names.items() if each == name)

    def mark(self, name, keys, comment=None, lesson=2):
        """Gives the levels that these keys would, where a space skips a row."""
        rows = [row.name for row in shipped(lesson).rubric]
        levels = {row: LEVELS[key] for row, key in zip(rows, keys, strict=False)}
        self.teach("mark", seat=self.seat_of(name), lesson=lesson, levels=levels, comment=comment)

    def gradebook(self, layout="plain", fill=None, **fields):
        if fill is not None:
            fields["fill"] = b64encode(fill.encode() if isinstance(fill, str) else fill).decode()
        return self.teach("gradebook", layout=layout, **fields)


def marked_class():
    """Ada has 8 and a comment, Ben is part marked, Émile has 3, and Zoe has nothing."""
    period = MarkedClass().enrol(LIST)
    period.mark("Ada Okafor", "323", "Where next?")
    period.mark("Ben Singh", "2")
    period.mark("Émile Roy", "111")
    return period


def cells(source, encoding="utf-8-sig", separator=","):
    """Returns the rows of some text, or of a gradebook that was not refused."""
    if not isinstance(source, str):
        assert source.why == ""
        source = b64decode(source.content).decode(encoding)
    return list(csv.reader(io.StringIO(source, newline=""), delimiter=separator))


def changes(before, after):
    """Returns each cell that differs, by its row's place and its heading."""
    return {
        (n, heading): new
        for n, rows in enumerate(zip(before, after, strict=True))
        for heading, old, new in zip(before[0], *rows, strict=True)
        if old != new
    }
