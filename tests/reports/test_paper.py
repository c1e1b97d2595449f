"""The paper kit, read back as PDF."""

from importlib.metadata import version

import pytest
from click.testing import CliRunner
from pypdf import PdfReader

import patterns2_edu as p2
from patterns2_edu.cli import main
from patterns2_edu.puzzles import CATALOGUE
from patterns2_edu.puzzles.syllabus import OUTLINES
from patterns2_edu.reports.paper.page import Document
from patterns2_edu.reports.paper.worksheets import _printed

LINK = "http://192.168.8.2:8036/BCDGH"
NAMES = "blank-sheets designers-sheet rules score-card puzzle-keys table-sign take-home".split()
NAMES += ["volunteer"]


@pytest.fixture(scope="module")
def kit(tmp_path_factory):
    folder = tmp_path_factory.mktemp("papier à imprimer")
    assert CliRunner().invoke(main, ["print", str(folder), "--link", LINK]).exit_code == 0
    return folder


def words(path):
    return "".join("".join(page.extract_text() for page in PdfReader(path).pages).split())


@pytest.mark.parametrize(("size", "points"), [("A4", (595, 842)), ("Letter", (612, 792))])
def test_every_page_is_of_its_size_and_is_drawn_in_vectors_without_colour(kit, size, points):
    files = {path.stem: PdfReader(path).pages for path in (kit / size).iterdir()}
    assert set(files) == {*NAMES, *(f"worksheet-{n}" for n in range(1, 9))}
    assert {name: len(pages) for name, pages in files.items() if len(pages) > 1} == {
        "puzzle-keys": 7
    }
    for page in (page for pages in files.values() for page in pages):
        assert (round(page.mediabox.width), round(page.mediabox.height)) == points
        assert not page.images
        steps = page.get_contents().operations
        assert all(len(set(values)) == 1 for values, verb in steps if verb in (b"rg", b"RG"))
        assert sum(verb == b"m" for _, verb in steps) > 3


def test_the_keys_have_every_puzzle_and_the_sign_has_the_link(kit):
    keys = words(kit / "A4" / "puzzle-keys.pdf")
    for each in CATALOGUE.values():
        assert "".join(f"{each.number}. {each.title[:3]}".split()) in keys
    assert "192.168.8.2:8036/BCDGH" in words(kit / "Letter" / "table-sign.pdf")
    assert "Thepowerfailed" in words(kit / "A4" / "volunteer.pdf")
    # Version 3.9 draws a minus sign as a shape, which is not in the text.
    minus = "" if version("matplotlib").startswith("3.9.") else "−"
    assert f"26{minus}2=24" in words(kit / "A4" / "rules.pdf")


def test_a_worksheet_shows_only_the_cells_that_its_lesson_gives():
    assert _printed(OUTLINES[2], {"part": 1}) == p2.lesson(2).sheet(1).observations
    assert _printed(OUTLINES[1], {"part": 2}) == {}


def test_a_page_that_overflows_is_never_written():
    (document := Document("Letter")).page().say("word " * 3_000)
    with pytest.raises(OverflowError, match="too long"):
        document.pdf("Long")


def test_a_place_that_cannot_be_written_and_an_odd_link_get_a_sentence(tmp_path):
    (tmp_path / "A4").write_text("a file")
    with pytest.raises(p2.SaveError, match="could not be written"):
        p2.print_kit(tmp_path)
    for link in ("", "x" * 300, "教室", 3):
        with pytest.raises(p2.InputError, match="join link"):
            p2.print_kit(tmp_path, link=link)
