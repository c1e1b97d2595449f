"""The part of a teacher's handle on a class that marks work, and takes the marks out."""

from base64 import b64decode
from collections.abc import Mapping, Sequence
from pathlib import Path

from ...classroom.marking.actions import GiveMark, HandBack, SetWorths
from ...classroom.marking.tasks import task_number
from ...classroom.marking.teacher_view import ReadWork, TaskMarking
from ...game.errors import InputError
from ...game.notation import read_name
from ...game.notation.text import read_answer
from ...game.reruns import once
from ...game.words import plural, quoted
from ...lessons.lookup import LessonSource
from ...reports.lab_report import Location
from ...reports.pages import FetchPages
from ...storage.codec import read_as
from ...storage.files import read_path, write_keeping_earlier
from .gradebook import fetch_gradebook, read_request
from .room_handle import RoomHandle, outside_the_rooms


class MarkingHandle(RoomHandle):
    """Marks a class's work. `Classroom` adds the teaching."""

    def mark(
        self,
        who: str,
        lesson: LessonSource,
        levels: Mapping[str, str | None] = {},
        comment: str | None = None,
    ) -> None:
        """Give a student levels in a lesson's rubric, a comment, or both. She cannot see them yet.

        A level is "beginning", "developing" or "secure", and None takes it away. What you leave
        out stays as it was. A conference outside any lesson is called "conference 1", and so on.

        >>> room = p2.host("Period 3")
        >>> ada = p2.join(room.address, "Ada")
        >>> room.mark("Ada", 2, levels={"Hypothesis": "secure"}, comment="Where next?")
        >>> room.hand_back(2)
        Handed back to 1 student.
        """
        if not isinstance(levels, Mapping) or not all(
            isinstance(row, str) and isinstance(level, str | None) for row, level in levels.items()
        ):
            raise InputError(f'Give levels like {{"Hypothesis": "secure"}}, not {quoted(levels)}.')
        words = None if comment is None else read_answer(comment, "comment")
        self._send_once(GiveMark(self._seat_of(who), task_number(lesson), dict(levels), words))

    def hand_back(self, lesson: LessonSource) -> None:
        """Let each student read her own mark for a lesson. Later changes wait for the next call."""
        number = task_number(lesson)

        def send() -> None:
            class_work = read_as(TaskMarking, self._send(ReadWork(number))["answer"])
            self._send(HandBack(number))
            due = sum(each.standing.to_hand_back for each in class_work.students)
            told = plural(due, "Handed back to {n} student.", "Handed back to {n} students.")
            print(told.format(n=due) if due else "There was nothing new to hand back.")

        once(self.connection.key, HandBack(number), send)

    def pages_to_hand_back(self, lesson: LessonSource, path: Location = "pages.html") -> Path:
        """Write a page for each student who has had a lesson handed back, with her feedback.

        An `.html` file has them all, to print one-sided. A `.zip` has a file for each, to send.

        >>> room = p2.host("Period 3")
        >>> ada = p2.join(room.address, "Ada")
        >>> room.mark("Ada", 2, comment="Where next?")
        >>> room.hand_back(2)
        Handed back to 1 student.
        >>> room.pages_to_hand_back(2, "lesson-2.zip").name
        'lesson-2.zip'
        """
        target = read_path(path, "pages.html")
        if (ending := target.suffix.lower()) not in (".html", ".zip"):
            raise InputError("End the file's name with .html to print, or with .zip to send.")
        made = self._send(FetchPages(task_number(lesson), zipped=ending == ".zip"))["answer"]
        write_keeping_earlier(target, b64decode(made["content"]))
        return target

    def gradebook(
        self,
        path: Location,
        layout: str = "plain",
        *,
        lesson: LessonSource | None = None,
        worths: Sequence[float] | Mapping[str, float] | None = None,
        fill: Location | None = None,
        columns: Mapping[LessonSource, str] = {},
        separator: str = ",",
    ) -> Path:
        """Write a row for each student, with her mark in one `lesson` or in all that are marked.

        `layout` is "plain", "canvas", "moodle", "blackboard" or "brightspace". `worths` are those
        of beginning, developing and secure, and the room keeps them. `fill` is your platform's own
        export, to be filled in, and `columns` says where in it a lesson goes.

        >>> room = p2.host("Period 3")
        >>> room.enrol("Name,Id\\nAda Lovelace,0412")
        >>> room.mark("0412", 2, {"Hypothesis": "secure", "Revision": "developing"})
        >>> room.gradebook("marks.csv", worths=(0, 2.5, 5)).name
        It has 1 mark for 1 student.
        Lesson 2 is out of 10.
        Nobody has a level for Reflection in Lesson 2, so that row does not count.
        'marks.csv'
        """
        target = outside_the_rooms(read_path(path, "marks.csv"))
        request = read_request(layout, lesson, worths, fill, columns, separator)
        made = fetch_gradebook(self.name, target, request)
        if request.worths:
            self._send_once(SetWorths(request.worths))
        write_keeping_earlier(target, b64decode(made.content))
        print(made.summary, *made.notes, sep="\n")
        return target

    def _seat_of(self, who: str) -> int:
        wanted, students = read_name(who).casefold(), self._send(None)["view"]["students"]
        found = [
            s for s in students if wanted in (s["name"].casefold(), (s["id"] or "").casefold())
        ]
        if len(found) != 1:
            some = "More than one student" if found else "Nobody"
            raise InputError(f"{some} in {self.name} has the name or id {quoted(who)}.")
        return int(found[0]["seat"])
