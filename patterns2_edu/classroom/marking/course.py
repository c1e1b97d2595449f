"""One student's course so far, as her teacher reads it."""

from dataclasses import dataclass

from ..base.state import ClassState
from .standing import rows_in_use
from .state import version_of
from .tasks import Task, student_seat, tasks
from .teacher_view import StudentWork, student_work


@dataclass(frozen=True)
class ReadCourse:
    """Ask for one student's work and marks in every lesson that the class has begun."""

    seat: int


@dataclass(frozen=True)
class CourseLesson:
    """One lesson of a student's course."""

    task: Task
    student: StudentWork


@dataclass(frozen=True)
class StudentCourse:
    """A student's `lessons`, in the order that the class began them."""

    version: int
    seat: int
    name: str
    lessons: list[CourseLesson]


def student_course(state: ClassState, seat: int) -> StudentCourse:
    """Return a student's course, or refuse."""
    seat = student_seat(state, seat)
    lessons = [
        CourseLesson(task, student_work(state, seat, task, rows_in_use(state, task)))
        for task in tasks(state)
    ]
    return StudentCourse(version_of(state), seat, state.names[seat], lessons)
