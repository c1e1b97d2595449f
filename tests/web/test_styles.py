"""The stylesheets share one page, so a name that two of them use would change both screens."""

import re
from collections import Counter
from pathlib import Path

import patterns2_edu

FOLDERS = [Path(patterns2_edu.__file__).with_name(name) for name in ("web", "classroom")]
RULE_OF_ONE_CLASS = re.compile(r"^(?:\.p2 )?\.(p2-[\w-]+)(?: \{|,)$", re.MULTILINE)


def test_each_class_is_defined_in_one_stylesheet():
    sheets = (path for folder in FOLDERS for path in folder.rglob("*.css"))
    names = (set(RULE_OF_ONE_CLASS.findall(each.read_text(encoding="utf-8"))) for each in sheets)
    homes = Counter(name for found in names for name in found)
    assert homes["p2-card"] == 1
    assert [name for name, count in homes.items() if count > 1] == []
