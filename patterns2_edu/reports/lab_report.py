"""The lab report: one learner's work as a page that needs no other file, and runs no script."""

import unicodedata
from collections.abc import Iterable, Iterator
from datetime import date
from html import escape
from importlib.resources import files
from itertools import groupby
from os import PathLike
from pathlib import Path

from ..game.errors import InputError
from ..game.events import Answer
from ..game.history import Experiment, Hint, History, Note
from ..game.sheet import summary
from ..game.state import MOST_ROUNDS
from ..game.views import SheetView
from ..game.words import count, listing, quoted
from ..game.work import Work, begun, revisions
from ..puzzles.syllabus import OUTLINES
from ..rooms.files import deliver
from .pictures import sheet_picture

Location = str | PathLike[str]
_KINDS = {"prediction": "Prediction", "check": "Self-check", "step": "Experiment", "draft": "Work"}


def page(name: str, works: Iterable[Work]) -> str:
    """A chapter for each lesson in each of her rooms, and then her other games."""
    chapters, others = [], list[SheetView]()
    for work in works:
        others += [sheet for sheet in work.sheets if not sheet.assignment and begun(sheet)]
        for number, outline in OUTLINES.items():
            sheets = [s for s in work.sheets if s.assignment and s.assignment.lesson == number]
            answers = [each for each in work.answers if each.lesson == number and each.words]
            if answers or any(map(begun, sheets)):
                chapters.append(_chapter(repr(outline), filter(begun, sheets), answers))
    if others:
        chapters.append(_chapter("Other games" if chapters else "Games", others, []))
    body = "".join(chapters) or _tag("p", "Play first: there is nothing to report yet.")
    style = (files(__package__) / "lab_report.css").read_text(encoding="utf-8")
    return (
        '<!doctype html><html lang="en"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"{_tag('title', f'Lab report: {name}')}<style>{style}</style></head><body><main><header>"
        f"{_tag('p', f'Patterns II lab report · {date.today()}', 'soft')}{_tag('h1', name)}"
        f"</header>{body}</main></body></html>"
    )


def file_name(name: str) -> str:
    """Safe on every system, in any script."""
    kept = (each if unicodedata.category(each)[0] in "LMN" else " " for each in name)
    return "-".join(["lab-report", *"".join(kept).split()])[:60] + ".html"


def save(html: str, path: Location) -> Path:
    """Whole or not at all. Only a web page is ever replaced."""
    if not isinstance(path, str | PathLike) or not Path(path).name:
        raise InputError(f'Name a file in quotation marks, like "report.html", not {quoted(path)}.')
    target = Path(path).expanduser()
    if target.suffix.lower() not in (".html", ".htm"):
        target = target.with_name(f"{target.name}.html")
    deliver(target, html.encode())
    return target


def _chapter(title: str, sheets: Iterable[SheetView], answers: list[Answer]) -> str:
    parts = [_tag("h2", title), *map(_game, sheets)]
    if asked := [each for each in answers if each.kind != "reflection"]:
        parts.append(_tag("h3", "Predictions and questions"))
        parts += [_card(list(card)) for _, card in groupby(asked, lambda each: each.card)]
    for each in (each for each in answers if each.kind == "reflection"):
        written = _tag("p", each.question, "soft") + _tag("blockquote", each.words)
        parts.append(f'<div class="card">{_tag("h3", "Reflection")}{written}</div>')
    return f"<section>{''.join(parts)}</section>"


def _card(answers: list[Answer]) -> str:
    said = [(each.words, "" if each.kind == "prediction" else each.reply) for each in answers]
    items = "".join(f"<li>{_tag('b', words)} {_tag('span', reply)}</li>" for words, reply in said)
    heading = f"{_tag('span', _KINDS[answers[0].kind], 'kind')} {escape(answers[0].question)}"
    return f'<div class="card"><p>{heading}</p><ul>{items}</ul></div>'


def _game(sheet: SheetView) -> str:
    picture, tested = sheet_picture(sheet, paper=True), History(sheet.history).predictions
    held = sum(each.held for each in tested)
    facts = [sheet.rules, summary(sheet), f"Predictions: {held} held, {len(tested) - held} failed"]
    if not sheet.reveal:
        facts.append("The pattern, and revisions made in pencil, are added after the reveal.")
    elif sheet.reveal.master.rule:
        facts.append(f"The rule: {sheet.reveal.master.rule}")
    part, number = (
        sheet.assignment,
        f"Round {sheet.round}" if sheet.round <= MOST_ROUNDS else "At a table",
    )
    title = f"Pattern {part.part}" if part else sheet.title if sheet.solo else number
    return (
        f'<article>{_tag("h3", title)}<figure><img src="{picture.source}" '
        f'alt="{escape(picture.alt)}"><figcaption>{"".join(_tag("p", f) for f in facts)}'
        f"</figcaption></figure><ol>{''.join(_log(sheet))}</ol></article>"
    )


def _log(sheet: SheetView) -> Iterator[str]:
    def row(kind: str, content: str) -> str:
        return f"<li>{_tag('span', kind, 'kind')}<div>{content}</div></li>"

    changes, queries = iter(revisions(sheet)), 0
    for record in sheet.history:
        if isinstance(record, Experiment):
            tests = [_tag("p", t.text, "held" if t.held else "failed") for t in record.predictions]
            seen = ", ".join(f"{cell} {symbol}" for cell, symbol in record.observations.items())
            given = not queries and sheet.assignment and sheet.assignment.given
            queries += 1
            yield row("Given" if given else f"Query {queries}", _tag("p", seen) + "".join(tests))
            if changed := next(changes):
                said = f"Changed {count(len(changed), 'pencilled cell')}: {listing(changed)}."
                yield row("Revision", _tag("p", said))
        elif isinstance(record, Note):
            yield row("Note", _tag("blockquote", record.text))
        else:
            yield row("Hint" if isinstance(record, Hint) else "Hypothesis", _tag("p", record.text))


def _tag(name: str, text: str, kind: str = "") -> str:
    """Whatever a person wrote passes through here, and stays text."""
    style = f' class="{kind}"' if kind else ""
    return f'<{name}{style} dir="auto">{escape(text)}</{name}>'
