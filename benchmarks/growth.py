"""What exports, erasing and views cost at ten times the size, in CPU time.

.venv/bin/python -m benchmarks.growth
"""

import gc
import os
import shutil
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from secrets import token_hex

from patterns2_edu.classroom.base.mode import Presence
from patterns2_edu.classroom.drop_in.views import event_projector_view, host_view
from patterns2_edu.classroom.drop_in.visitor import visitor_view
from patterns2_edu.classroom.saved_classes import class_path, copy_of, erase_student
from patterns2_edu.classroom.views.dashboard import dashboard_view
from patterns2_edu.classroom.views.projector import projector_view
from patterns2_edu.classroom.views.seat import seat_view
from patterns2_edu.reports.exports import export_bytes
from patterns2_edu.storage.codec import to_json

from .rooms import save_class, save_event

Jobs = dict[str, Callable[[], object]]


def of_a_class(students: int, rounds: int) -> Jobs:
    save_class(name := token_hex(4), [token_hex(16) for _ in range(students)], rounds)
    path, here = class_path(name), everyone(students)
    with copy_of(path).reading() as state:
        return {
            "opening": partial(copy_of, path),
            "erasing a student": lambda: erase_student(
                Path(shutil.copy(path, path.with_stem("copy"))), 1
            ),
            "scores as CSV": partial(export_bytes, path, "csv"),
            "scores for Excel": partial(export_bytes, path, "xlsx"),
            "lab reports": partial(export_bytes, path, "zip"),
            "seat cards": partial(export_bytes, path, "html", "http://school.test/BCDGH"),
            "a copy of the room": partial(export_bytes, path, "sqlite"),
            "a seat's view": lambda: to_json(seat_view(state, 1, 0, lesson=1)),
            "the dashboard": lambda: to_json(dashboard_view(state, here, 0, wall=True)),
            "the projector": lambda: to_json(projector_view(state, here, 0)),
        }


def of_an_event(visitors: int) -> Jobs:
    save_event(name := token_hex(4), [token_hex(16) for _ in range(visitors)], "BCDGH")
    with copy_of(class_path(name)).reading() as state:
        return {
            "a visitor's view": lambda: to_json(visitor_view(state, visitors, state.latest_at)),
            "the host's": lambda: to_json(host_view(state, everyone(10), uncovered=True)),
            "the projector's": lambda: to_json(event_projector_view(state)),
        }


def everyone(students: int) -> Presence:
    return dict.fromkeys(range(1, students + 1), "working")


def milliseconds(job: Callable[[], object]) -> float:
    """Return the least time of three runs, or of as many as fit in a second."""
    times: list[float] = []
    while len(times) < 3 or (sum(times) < 1 and len(times) < 1_000):
        start = time.process_time()
        job()
        times.append(time.process_time() - start)
    return 1000 * min(times)


def compare(title: str, small: Jobs, large: Jobs) -> None:
    print(title)
    gc.freeze()  # these rooms are not part of any job, and a collection would go through them
    for name, job in small.items():
        one, ten = milliseconds(job), milliseconds(large[name])
        print(f"  {name:20} {one:9.2f} ms {ten:9.2f} ms {ten / one:5.1f}×", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ["PATTERNS2_HOME"] = folder
        usual = of_a_class(30, 10)
        compare("30 and 300 students, 10 rounds", usual, of_a_class(300, 10))
        compare("10 and 100 rounds, 30 students", usual, of_a_class(30, 100))
        compare("200 and 2,000 visitors", of_an_event(200), of_an_event(2_000))
