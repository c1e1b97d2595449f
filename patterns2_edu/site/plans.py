"""The plans and printables that any visitor may read: none has a pattern or an answer."""

import re
from html import escape
from itertools import cycle, product
from pathlib import Path, PurePosixPath

from markdown_it import MarkdownIt

from ..lessons.documents.plan import outline
from ..lessons.lookup import COURSE, file_stem, shipped
from ..storage.files import deliver
from ..storage.shipped import shipped_folder

_COLUMNS_ON_A_PHONE = 3
_PAGE = """<!doctype html><html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark"><title>{title}</title>
<link rel="icon" href="data:,"><link rel="stylesheet" href="../{styles}"></head>
<body><main class="p2 p2-plan"><header class="p2-site-bar"><a href="../">Patterns II</a>
<a href="index.html">Plans</a><a href="print.html">Printables</a></header>
{body}</main></body></html>
"""
_THE_REST = """## The script and the answers

Students can read this page, so it stops here. Open [Teach a class](../#teach), from the site's
front page, and choose this lesson. *Print for this class* then makes the whole plan, the worksheet
and the Nature cards, with the patterns that your class will get.
"""
_PRINTABLES = """# Printables

A lesson's worksheet and Nature cards must have your class's patterns. To make them, open
[Teach a class](../#teach), choose the lesson, and open *Print for this class*. The keys to the
numbered puzzles come with the installed kit.

| For any game | Paper |
|-|-|
"""


def write_plans(folder: Path, styles: str) -> None:
    from ..reports.printables.documents import documents
    from ..reports.printables.layout import SIZES
    from ..reports.printables.page import Document

    papers = {name: draw for name, draw in documents(None).items() if name != "puzzle-keys"}
    for size, (name, draw) in product(SIZES, papers.items()):
        draw(document := Document(size))
        deliver(folder / "paper" / size / f"{name}.pdf", document.pdf(name))
    reader = MarkdownIt().enable("table")
    for name, text in (_texts() | {"print": _PRINTABLES + "".join(map(_row, papers))}).items():
        body = re.sub(r'<a href="(.*?)">(.*?)</a>', _link, reader.render(text), flags=re.DOTALL)
        body = re.sub("<h2>(.*?)</h2>", _heading, body)
        body = re.sub("<table>.*?</table>", _labelled, body, flags=re.DOTALL)
        body = re.sub("<(table|pre)>", r'<\1 tabindex="0">', body)
        title = escape(text.partition("\n")[0].lstrip("# "))
        page = _PAGE.format(title=title, styles=styles, body=body)
        deliver(folder / f"{_page_name(name)}.html", page.encode())


def for_jupyterlite() -> dict[str, bytes]:
    """The same pages, where the notebooks' links expect them. Any other link is only its words."""

    def link(found: re.Match[str]) -> str:
        return found[0] if re.match(r"[\w-]+\.md|#|\.\./notebooks/", found[2]) else found[1]

    return {
        f"lesson-plans/{name}.md": re.sub(r"\[([^]]+)]\((.*?)\)", link, text).encode()
        for name, text in _texts().items()
    }


def _texts() -> dict[str, str]:
    source = shipped_folder() / "lesson-plans"
    texts = {name: (source / f"{name}.md").read_text("utf-8") for name in ("README", "event-guide")}
    for number in COURSE:
        notebook = f"../notebooks/{file_stem(number)}.ipynb"
        texts[file_stem(number)] = f"{outline(shipped(number), notebook)}\n\n{_THE_REST}"
    return texts


def _row(name: str) -> str:
    title = name.replace("-", " ").replace("designers", "designer's").capitalize()
    return f"| {title} | [A4](paper/A4/{name}.pdf) or [Letter](paper/Letter/{name}.pdf) |\n"


def _page_name(stem: str) -> str:
    return "index" if stem == "README" else stem


def _link(found: re.Match[str]) -> str:
    """The manual is not part of the site, so a link to it is only its words."""
    address, mark, anchor = found[1].partition("#")
    path = PurePosixPath(address)
    if address == "../":
        return found[0]
    if path.suffix == ".ipynb":
        address = f"../lite/lab/index.html?path=notebooks/{path.name}"
    elif address.startswith(("../", "http")):
        return found[2]
    elif path.suffix == ".md":
        address = f"{_page_name(path.stem)}.html"
    elif address.endswith("/"):
        address = "print.html"
    return f'<a href="{address}{mark}{anchor}">{found[2]}</a>'


def _labelled(table: re.Match[str]) -> str:
    """Each cell of a wide table gets its heading, so that a phone can stack them."""
    headings = [
        re.sub('<.*?>|"', "", each) for each in re.findall("<th(?: .*?)?>(.*?)</th>", table[0])
    ]
    if len(headings) <= _COLUMNS_ON_A_PHONE:
        return table[0]
    labels = cycle(headings)
    stacked = table[0].replace("<thead>", '<thead class="p2-wide">')
    return re.sub("<td", lambda _: f'<td data-label="{next(labels)}"', stacked)


def _heading(found: re.Match[str]) -> str:
    slug = re.sub(r"[^\w -]", "", found[1].lower()).replace(" ", "-")
    return f'<h2 id="{slug}">{found[1]}</h2>'
