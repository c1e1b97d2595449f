"""A mode's screens are found in its folder, with no list to add them to."""

from pathlib import Path

import patterns2_edu
from patterns2_edu import web
from patterns2_edu.classroom.modes import MODES


def test_screens_are_only_in_folders_that_are_named_after_their_modes():
    found = Path(patterns2_edu.__file__).with_name("classroom").glob("*/screens.*")
    folders = {path.parent.name for path in found}
    assert "tables" in folders
    assert folders <= {mode.name for mode in MODES}


def test_a_modes_script_and_styles_reach_a_classs_screens_and_not_solo_play():
    assert "Split into tables" in web.script("entries/page")
    assert "Split into tables" not in web.script("entries/game_widget")
    assert ".p2-table-step" in "".join(map(web.style, web.CLASS_STYLES))
    assert ".p2-table-step" not in "".join(map(web.style, web.GAME_STYLES))
