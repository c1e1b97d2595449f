"""The lab report: one learner's work as a page that needs no other file, and runs no script."""

import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from html import escape
from importlib.resources import files
from itertools import groupby
from os import PathLike
from pathlib import Path

from ..game.errors import InputError
from ..game.experiments import begun, pencils, revisions
from ..game.grid import Symbols
from ..game.history import Experiment, Hint, Note, tally
from ..game.hypotheses import family
from ..game.notation import read_filled
from ..game.pattern import Grid
from ..game.sheet import summary
from ..game.views import RoundView, SheetView
from ..game.words import count, listing
from ..lessons.events import Answer
from ..lessons.lookup import SHIPPED, shipped
from ..lessons.work import Work
from ..storage.files import deliver, read_path
from .family_tree import family_tree
from .papers import papers
from .pictures import Picture, grid_picture, sheet_picture, sketch_picture

Location = str | PathLike[str]
_KINDS = {"prediction": "Prediction", "check": "Self-check", "step": "Experiment", "draft": "Work"}


@dataclass(frozen=True)
class Download:
    name: str
    html: str


def of_sheet(sheet: SheetView) -> Download:
    lesson = {sheet.assignment.lesson: sheet.title} if sheet.assignment else {}
    own = {number: title for number, title in lesson.items() if number not in SHIPPED}
    name = "My lab report" if sheet.solo else sheet.name
    return Download(
        file_name(sheet.title if sheet.solo else name),
        page(name, [Work(name, (sheet,), titles=own)]),
    )


def page(name: str, works: Iterable[Work], id: str | None = None) -> str:
    """A chapter for each attempt at each lesson, and then her other games."""
    lessons, others = dict[int, list[str]](), list[tuple[int, str]]()
    for work in works:
        played = [sheet for sheet in work.sheets if not sheet.assignment and begun(sheet)]
        games = [(each.round, _game(each, work.turns.get(each.round))) for each in played]
        games += [(each.round, _design(each, work.turns.get(each.round))) for each in work.designs]
        labs = [each for each in work.labs if each.papers or each.tests or each.verdict]
        others += [*sorted(games), *((0, papers(each)) for each in labs if not each.lesson)]
        for number in (*SHIPPED, *work.titles):
            sheets = [s for s in work.sheets if s.assignment and s.assignment.lesson == number]
            answers = [each for each in work.answers if each.lesson == number and each.words]
            parts = [*map(_game, filter(begun, sheets))]
            parts += [papers(each) for each in labs if each.lesson == number]
            if answers or parts:
                title = work.titles.get(number) or repr(shipped(number))
                which = (
                    [_tag("p", work.attempts[number], "soft")] if number in work.attempts else []
                )
                lessons.setdefault(number, []).append(_chapter(title, which + parts, answers))
    order = dict.fromkeys([*SHIPPED, *sorted(lessons)])
    chapters = [chapter for number in order for chapter in lessons.get(number, ())]
    if others:
        chapters.append(
            _chapter("Other games" if chapters else "Games", (html for _, html in others), [])
        )
    body = "".join(chapters) or _tag("p", "Play first: there is nothing to report yet.")
    style = (files(__package__) / "lab_report.css").read_text(encoding="utf-8")
    return (
        '<!doctype html><html lang="en"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"{_tag('title', f'Lab report: {name}')}<style>{style}</style></head><body><main><header>"
        f"{_tag('p', f'Patterns II lab report · {date.today()}', 'soft')}{_tag('h1', name)}"
        f"{_tag('p', f'Id {id}', 'soft') if id else ''}</header>{body}</main></body></html>"
    )


def file_name(name: str, lesson: str = "") -> str:
    return "-".join(filter(None, ["lab-report", safe(name)[:40], safe(lesson)[:20]])) + ".html"


def safe(text: str) -> str:
    """For a file's name on every system, in any script."""
    kept = (each if unicodedata.category(each)[0] in "LMN" else " " for each in text)
    return "-".join("".join(kept).split())


def save(html: str, path: Location) -> Path:
    """Write it as a web page, whatever the ending of `path`."""
    target = read_path(path, "report.html")
    if target.suffix.lower() not in (".html", ".htm"):
        target = target.with_name(f"{target.name}.html")
    deliver(target, html.encode())
    return target


def _chapter(title: str, games: Iterable[str], answers: list[Answer]) -> str:
    parts = [_tag("h2", title), *games]
    if asked := [each for each in answers if each.kind != "reflection"]:
        parts.append(_tag("h3", "Predictions and questions"))
        cards = groupby(asked, lambda each: (each.card, each.question))
        parts += [_card(list(card)) for _, card in cards]
    for each in (each for each in answers if each.kind == "reflection"):
        written = _tag("p", each.question, "soft") + _tag("blockquote", each.words)
        parts.append(f'<div class="card">{_tag("h3", "Reflection")}{written}</div>')
    return f"<section>{''.join(parts)}</section>"


def _card(answers: list[Answer]) -> str:
    def item(answer: Answer) -> str:
        reply = "" if answer.kind == "prediction" else answer.reply
        return f"<li>{_tag('b', answer.words)} {_tag('span', reply)}{''.join(_made(answer))}</li>"

    items = "".join(map(item, answers))
    heading = f"{_tag('span', _KINDS[answers[0].kind], 'kind')} {escape(answers[0].question)}"
    return f'<div class="card"><p>{heading}</p><ul>{items}</ul></div>'


def _made(answer: Answer) -> Iterator[str]:
    """The code and the grids in an answer. A seat may have saved anything under these names."""
    if code := answer.values.get("code"):
        yield _tag("pre", code)
    pictures = []
    for name in ("grid", "first", "second"):
        with suppress(KeyError, InputError):
            drawn = read_filled(answer.values[name])
            if name == "grid":
                pictures.append(sketch_picture(drawn, {}))
            else:
                seen = read_filled(answer.values.get("seen", {}))
                pictures.append(sketch_picture(seen, drawn))
    if pictures:
        yield f'<div class="grids">{"".join(map(_image, pictures))}</div>'


def _image(picture: Picture) -> str:
    return f'<img src="{picture.source}" alt="{escape(picture.alt)}">'


def _game(sheet: SheetView, turn: str | None = None) -> str:
    """`turn` names a round at a table."""
    picture, (held, failed) = sheet_picture(sheet, paper=True), tally(sheet.history)
    facts = [sheet.rules, summary(sheet), f"Predictions: {held} held, {failed} failed"]
    if not (sheet.reveal or sheet.void):
        facts.append("The pattern, and revisions made in pencil, are added after the reveal.")
    elif sheet.reveal and sheet.reveal.master.rule:
        facts.append(f"The rule: {sheet.reveal.master.rule}")
    part, number = sheet.assignment, turn or f"Round {sheet.round}"
    title = f"Pattern {part.part}" if part else sheet.title if sheet.solo else number
    story = family_tree(sheet, family(sheet.hypotheses), paper=True)
    told = f"{_tag('h4', 'My hypotheses')}{story}" if sheet.hypotheses else ""
    log = "".join(_log(sheet))
    return _article(title, picture, facts, told + (log and f"<ol>{log}</ol>"))


def _design(played: RoundView, turn: str | None) -> str:
    """Her classmates' names and scores are theirs, so only her own is told."""
    assert played.reveal
    points = played.reveal.designer_points
    score = "No score" if points is None else count(points, "point", "points")
    facts = [played.rules, f"{score} as Designer. {played.reveal.designer_working}"]
    picture = grid_picture(Grid(played.reveal.master.pattern))
    return _article(f"{turn or f'Round {played.round}'}: my own pattern", picture, facts, "")


def _article(title: str, picture: Picture, facts: list[str], more: str) -> str:
    return (
        f"<article>{_tag('h3', title)}<figure>{_image(picture)}"
        f"<figcaption>{''.join(_tag('p', f) for f in facts)}"
        f"</figcaption></figure>{more}</article>"
    )


def _log(sheet: SheetView) -> Iterator[str]:
    def row(kind: str, content: str) -> str:
        return f"<li>{_tag('span', kind, 'kind')}<div>{content}</div></li>"

    changes, drawn, known = iter(revisions(sheet)), iter(pencils(sheet)), Symbols()
    for record in sheet.history:
        if isinstance(record, Experiment):
            tests = [_tag("p", t.text, "held" if t.held else "failed") for t in record.predictions]
            seen = ", ".join(f"{cell} {symbol}" for cell, symbol in record.observations.items())
            pencil, failed = next(drawn, {}), any(not each.held for each in record.predictions)
            if failed and sheet.reveal and not sheet.hypotheses:  # the idea had no name
                picture = _image(sketch_picture(known, pencil))
                yield row("My pencil", f'<div class="grids">{picture}</div>')
            known |= record.observations
            given = "Class's test" if record.observations.keys() & {*sheet.announced} else "Given"
            label = f"Query {record.number}" if record.number else given
            yield row(label, _tag("p", seen) + "".join(tests))
            if changed := next(changes):
                said = (
                    f"Changed {count(len(changed), 'pencilled cell', 'pencilled cells')}: "
                    f"{listing(changed)}."
                )
                yield row("Revision", _tag("p", said))
        elif isinstance(record, Note):
            yield row("Note", _tag("blockquote", record.text))
        else:
            yield row("Hint" if isinstance(record, Hint) else "Whole grid", _tag("p", record.text))


def _tag(name: str, text: str, kind: str = "") -> str:
    """Whatever a person wrote passes through here, and stays text."""
    style = f' class="{kind}"' if kind else ""
    return f'<{name}{style} dir="auto">{escape(text)}</{name}>'
