"""The printables for playing the game. The lessons' are in `worksheets.py`."""

import re
from collections.abc import Callable
from functools import partial

import segno
from matplotlib.path import Path
from matplotlib.transforms import Affine2D

from ...classroom.drop_in.rules import RULES
from ...game.grid import SYMBOLS
from ...game.pattern import Pattern
from ...game.rules import Rules
from ...game.scoring import FIRST_DROPOUT, FURTHER_DROPOUT, score_designer
from ...lessons.glossary import glossary
from ...puzzles import CATALOGUE
from ...storage.shipped import shipped_folder
from .page import Document, PrintedPage

_EXAMPLE = Pattern.parse("*oooo* o*oo*o oo++oo oo++oo o*oo*o *oooo*")
_STEPS = (
    "1. Ask. Tick the corner of any cells, and the Designer fills them in. You may ask again.",
    "2. Guess. When you think that you see the pattern, pencil a symbol into the other cells.",
    "3. Score. +1 for each right guess, −1 for each wrong one, and 0 for each cell that you asked "
    "for.",
)
_PENALTY = f"{FIRST_DROPOUT} for the first dropout and {FURTHER_DROPOUT} for each further one"
_SCIENCE = (
    "The Designer is Nature, and you are a scientist. You observe, form a hypothesis, and test it. "
    "One experiment can refute it, and none can prove it. Then you decide when to publish."
)


def documents(link: str | None) -> dict[str, Callable[[Document], None]]:
    return {
        "blank-sheets": blank_sheets,
        "designers-sheet": designers_sheet,
        "rules": rules,
        "score-card": score_card,
        "puzzle-keys": puzzle_keys,
        "table-sign": partial(table_sign, link=link),
        "take-home": take_home,
        "volunteer": volunteer,
        "glossary": words_to_know,
    }


def words_to_know(document: Document) -> None:
    page = document.page()
    page.title("Patterns II: words to know")
    for term in glossary():
        page.block(page.left, page.y, 36, term.word, 10, bold=True)
        page.y = page.block(page.left + 38, page.y, page.width - 38, term.means, 10) + 3


def blank_sheets(document: Document) -> None:
    page = document.page()
    for _ in page.halves():
        page.title("Patterns II: scientist's sheet", "Name")
        x, width, y = page.left + 110, page.width - 110, page.y + 3
        page.grid(page.left, page.y, 102, corners=True)
        y = _legend(page, x, y, width)
        for step in _STEPS:
            y = page.block(x, y + 2, width, step, 9)
        page.table(x, y + 4, width, [["Right", "− Wrong", "= Score"], ["", "", ""]], 9)
    back = document.page()
    for _ in back.halves():
        back.title("My hypotheses", "Name")
        for n in range(3):
            _hypothesis(back, back.left + n * (back.width + 6) / 3, (back.width - 12) / 3, n + 1)


def _hypothesis(page: PrintedPage, x: float, width: float, number: int) -> None:
    y = page.grid(x, page.y, min(width, 54)) + 6
    for label in (
        f"{number}. I think",
        "",
        "Refuted by cell",
        "Keep / Revise / Abandon",
        "Why?",
        "",
    ):
        if label.startswith("Keep"):
            page.text(x, y, label)
        else:
            page.blank(x, y, width, label)
        y += 8


def designers_sheet(document: Document) -> None:
    page = document.page()
    page.title("Patterns II: Designer's sheet", "Name")
    page.say(
        "In secret, put a symbol in every cell. You need not use all four. Aim for a pattern that "
        "some scientists will find and others will miss. Keep this sheet hidden until the reveal."
    )
    _legend(page, page.left + 126, page.y + 5, page.width - 126)
    page.y = page.grid(page.left, page.y, 118) + 5
    page.say("My rule, in words:", bold=True)
    page.ruled(2)
    rows = [["Scientist", "Right", "Wrong", "Score", "Dropped out?"], *[[""] * 5] * 5]
    page.y = page.table(page.left, page.y + 4, page.width, rows, first=2) + 4
    page.say(
        "Sackson's scoring: 2 × (best ______ − worst ______ ) − penalty ______ = ______", bold=True
    )
    page.say("Mosaic scoring: best ______ − penalty ______ = ______", bold=True)
    page.say(
        f"A dropout scores 0, which can be the best or the worst. The penalty is {_PENALTY}.", 9
    )


def rules(document: Document) -> None:
    page = document.page()
    page.title("How to play Patterns II")
    page.say("For three or more players. Each needs a sheet and a pencil, and the Designer a pen.")
    steps = (
        "One player is the Designer. In secret she fills a 6×6 grid, the Master Pattern, with up "
        "to four symbols: circle, plus, dots and star. The others are scientists.",
        "To query, tick the corner of any cells on your sheet and pass it over. The Designer "
        "inks in those cells, for your eyes only. There are no turns: query whenever you like.",
        "When you trust your idea, pencil a guess into every other cell and hand in. If you are "
        "lost, you may drop out, for 0.",
        "When everyone has finished, the Designer reveals the pattern. A right guess scores +1, a "
        "wrong one −1, and an observed cell 0.",
        "The Designer scores twice the gap between the best and worst scores. She then loses "
        f"{_PENALTY}.",
        "Take turns until everyone has been Designer equally often. The highest total wins.",
    )
    for number, step in enumerate(steps, 1):
        page.text(page.left, page.y + 2.5, f"{number}.", 10.5, bold=True)
        page.y = page.block(page.left + 7, page.y, page.width - 7, step, 10.5) + 2.2
    page.y += 2
    page.say("An example", 12, bold=True)
    seen = {cell: _EXAMPLE[cell] for cell in ("A1", "B1", "C1", "B2", "C2", "C3", "F6", "E2")}
    guessed = {**_EXAMPLE, "A3": SYMBOLS[3], "F3": SYMBOLS[3]}
    captions = ("The Master Pattern", "Eight cells observed", "The other 28 guessed")
    for n, (caption, grid) in enumerate(zip(captions, (_EXAMPLE, seen, guessed), strict=True)):
        x = page.left + n * (page.width - 54) / 2
        page.text(
            x + 29.5, page.grid(x, page.y, 54, grid, corners=n == 1) + 4, caption, 9, align="center"
        )
    page.y += 63
    wrong = [cell for cell in guessed if guessed[cell] != _EXAMPLE[cell]]
    right = len(guessed) - len(seen) - len(wrong)
    designer = score_designer(Rules(), [right - len(wrong), 9], dropouts=0)
    page.say(
        f"{' and '.join(wrong)} are wrong, so she scores {right} − {len(wrong)} = "
        f"{right - len(wrong)}. If the only other scientist scores 9, the Designer gets "
        f"{designer.working}."
    )
    page.say("An easier way: mosaic scoring", 12, bold=True)
    page.say(
        "Cells may be left blank, for 0. The Designer gets the best score, less the same penalty. "
        f"At a drop-in table blanks are allowed too, and you observe at most "
        f"{RULES.query_limit} cells."
    )
    page.say("What has this to do with science?", 12, bold=True)
    page.say(_SCIENCE)


def score_card(document: Document) -> None:
    page = document.page()
    for _ in page.halves():
        page.title("Patterns II: match score card", "Table")
        page.say("Player 1 designs round 1, and so on. D marks the Designer's own score.", 9)
        turns = range(1, 7)
        rows = [[f"{n}.", *("D" if n == turn else "" for turn in turns), ""] for n in turns]
        headings = ["Player", *(f"Round {turn}" for turn in turns), "Total"]
        page.y = page.table(page.left, page.y + 1, page.width, [headings, *rows], 11, first=2.2) + 3
        page.say(f"Scientist: right − wrong. Designer: 2 × (best − worst), less {_PENALTY}.", 9)


def puzzle_keys(document: Document) -> None:
    puzzles = list(CATALOGUE.values())
    for start in range(0, len(puzzles), 6):
        page, these = document.page(), puzzles[start : start + 6]
        page.title(
            f"Keys to puzzles {these[0].number} to {these[-1].number}: for the Designer only"
        )
        width, height = page.width / 2, (page.bottom - page.y) / 3
        for n, each in enumerate(these):
            x, y = page.left + n % 2 * width, page.y + n // 2 * height
            page.text(x, y + 2, f"{each.number}. {each.title} (level {each.level})", bold=True)
            foot = page.grid(x, y + 5, 52, each.pattern)
            if page.block(x, foot + 1.5, width - 6, each.rule, 7.5) > y + height:
                raise OverflowError(f"The rule of {each} is too long")


def table_sign(document: Document, link: str | None) -> None:
    page = document.page()
    page.say("Can you discover a law of Nature?", 40, bold=True, align="center")
    for n, symbol in enumerate(SYMBOLS):
        page.symbol(page.left + page.width / 2 + (n - 2) * 36, page.y, 36, symbol)
    page.y += 38
    page.say(
        "A pattern is hidden. Look at a little of it, and predict the rest.", 22, align="center"
    )
    page.say("It takes about five minutes. Join our Wi-Fi, then scan the code.", 16, align="center")
    page.y += 4
    if link:
        _qr(page, page.left + page.width / 2 - 38, page.y, 76, link)
        page.y += 82
        page.say(link.removeprefix("http://"), min(20, 640 / len(link)), bold=True, align="center")
    else:
        seen = {cell: _EXAMPLE[cell] for cell in ("A1", "B1", "B2", "C3", "D3", "E2", "A4", "F6")}
        page.y = page.grid(page.left + page.width / 2 - 42, page.y, 79, seen) + 5
        page.say("The code is on the screen. Or ask for a pencil.", 16, bold=True, align="center")
    page.y += 7
    page.blank(page.left + 10, page.y, 75, "Wi-Fi")
    page.blank(page.left + page.width - 85, page.y, 75, "Password")


def take_home(document: Document) -> None:
    page = document.page()
    page.title("Play Patterns II at home")
    page.say(
        "You need a pencil and at least one friend. Cut along the line. The Designer secretly "
        "fills the lower grid with a pattern of up to four symbols. Scientists use the upper "
        "one, or draw their own."
    )
    x, width = page.left + 98, page.width - 98
    y = _legend(page, x, page.y + 3, width)
    for step in _STEPS:
        y = page.block(x, y + 2, width, step)
    page.y = page.grid(page.left, page.y, 90, corners=True) + 5
    page.say(_SCIENCE)
    page.cut_line(page.y + 2)
    page.y += 6
    y = page.block(x, page.y + 4, width, "For the Designer", 12, bold=True)
    for words in (
        "Try a mirror, a quarter turn, a tile that repeats, stripes, rings or a spiral. Then add "
        "one twist.",
        "With two or more scientists, you score twice the gap between the best and the worst. So "
        "make it possible, but not obvious.",
        "For more, look for Sid Sackson's A Gamut of Games, and chapter 4 of Martin Gardner's "
        "Mathematical Circus.",
    ):
        y = page.block(x, y + 2.5, width, words)
    page.y = page.grid(page.left, page.y, 90)


def volunteer(document: Document) -> None:
    """The last section of the event guide."""
    guide = (shipped_folder() / "lesson-plans" / "event-guide.md").read_text(encoding="utf-8")
    title, *lines = re.sub("[*`]", "", guide.rpartition("\n## ")[2]).splitlines()
    page = document.page()
    page.title(title)
    for line in (each for each in lines if each and not each.startswith(("| When", "|:"))):
        if line.startswith("|"):
            _, when, do, _ = line.split("|")
            page.line((page.left, page.y), (page.left + page.width, page.y), faint=True)
            left = page.block(page.left, page.y + 2, 46, when.strip(), bold=True)
            page.y = (
                max(left, page.block(page.left + 50, page.y + 2, page.width - 50, do.strip())) + 2
            )
        else:
            page.y += 2
            page.say(line)


def _legend(page: PrintedPage, x: float, y: float, width: float) -> float:
    for n, symbol in enumerate(SYMBOLS):
        middle = x + (n + 0.5) * width / len(SYMBOLS)
        page.symbol(middle - 6, y, 12, symbol)
        page.text(middle, y + 13.5, symbol, 8, align="center")
    return y + 17


def _qr(page: PrintedPage, x: float, y: float, side: float, link: str) -> None:
    rows = segno.make_qr(link, error="m").matrix
    squares = [
        Path.unit_rectangle().transformed(Affine2D().translate(column, row))
        for row, marks in enumerate(rows)
        for column, dark in enumerate(marks)
        if dark
    ]
    place = Affine2D().scale(side / len(rows)).translate(x, y)
    page.fill(Path.make_compound_path(*squares).transformed(place))
