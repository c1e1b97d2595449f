"""What the architecture page tells a newcomer is true."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent
SOURCE = ROOT / "patterns2_edu"
PAGE = (ROOT / "docs" / "developers" / "architecture.md").read_text(encoding="utf-8")

A_SHOW_OF_HANDS = """
import pytest
from patterns2_edu import RuleError, web
from patterns2_edu.classroom.saved_classes import erase_student
from tests.games import restart
from tests.service.served_class import Class

c = Class("Ada", "Grace")
with pytest.raises(RuleError, match="not asking"):
    c.send("Ada", "raise hand")
c.teach("ask for hands")
for name in ("Ada", "Ada", "Grace"):
    c.send(name, "raise hand")
print(c.projector.view.mode, c.projector.view.hands)
erase_student(c.room.path, c.seat("Grace"))
restart()
c = Class()
print(c.projector.view.hands)
c.teach("deal puzzle")
print(c.projector.view.mode)
assert "Ask for hands" in web.script("entries/page")
"""


def test_every_file_and_function_that_it_points_to_is_there():
    paths = set(re.findall(r"`([a-z_]+/[\w/]+\.(?:py|js|d\.ts))`", PAGE))
    assert len(paths) > 20
    assert not {each for each in paths if not ((SOURCE / each).exists() or (ROOT / each).exists())}
    functions = re.findall(r"`(?:\w+\.)?(\w+)`, in `([\w/]+\.py)`", PAGE)
    assert len(functions) > 3
    for name, path in functions:
        assert f"def {name}(" in (SOURCE / path).read_text(encoding="utf-8")


def test_its_small_mode_works_with_one_new_folder_and_a_line_in_the_list(tmp_path):
    classroom = shutil.copytree(SOURCE, tmp_path / "patterns2_edu") / "classroom"
    (folder := classroom / "hands_up").mkdir()
    (folder / "__init__.py").touch()
    for name, language in (("mode.py", "python"), ("screens.js", "js")):
        [code] = re.findall(rf"```{language}\n(.*?)```", PAGE, re.DOTALL)
        (folder / name).write_text(code, encoding="utf-8")
    with (classroom / "modes.py").open("a", encoding="utf-8") as modes:
        modes.write("from .hands_up.mode import HandsUp\nMODES = (*MODES, HandsUp())\n")

    ran = subprocess.run(
        [sys.executable, "-P", "-c", A_SHOW_OF_HANDS],
        env=os.environ | {"PYTHONPATH": f"{tmp_path}{os.pathsep}{ROOT}"},
        capture_output=True,
        text=True,
        check=False,
    )
    assert ran.stdout.splitlines() == ["hands_up 2", "1", "whole_class"], ran.stderr
