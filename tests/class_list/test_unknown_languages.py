"""Each hard kind of list, in languages that the reader has no words for.

It may ask, but it must not misread. Do not add these words to the vocabulary: they stand for all
the languages that will never be in it.
"""

from collections import namedtuple

import pytest

import patterns2_edu as p2
from patterns2_edu.classroom.class_list.picks import Unclear
from tests.class_list.workbooks import workbook

Words = namedtuple(
    "Words", "given family whole id role student teacher status current left nickname date points"
)
LANGUAGES = {
    language: Words(*words.split("|"))
    for language, words in {
        "Welsh": "Enw cyntaf|Cyfenw|Enw llawn|Rhif|Swydd|Disgybl|Athro|Statws|Cyfredol|Wedi gadael"
        "|Llysenw|Dyddiad|Pwyntiau",
        "Swahili": "Jina la kwanza|Jina la ukoo|Jina kamili|Namba ya usajili|Wadhifa|Mwanafunzi"
        "|Mwalimu|Hali|Yupo|Amehama|Lakabu|Tarehe|Alama",
        "Basque": "Izena|Abizena|Izen osoa|Zenbakia|Eginkizuna|Ikaslea|Irakaslea|Egoera|Indarrean"
        "|Utzita|Ezizena|Eguna|Puntuak",
        "Icelandic": "Eiginnafn|Kenninafn|Fullt nafn|Auðkenni|Hlutverk|Nemandi|Kennari|Staða|Virkur"
        "|Hættur|Gælunafn|Dagsetning|Stig",
        "Georgian": "სახელი|გვარი|სრული სახელი|ნომერი|როლი|მოსწავლე|მასწავლებელი|სტატუსი|აქტიური"
        "|გასული|მეტსახელი|თარიღი|ქულა",
    }.items()
}
PEOPLE = [
    each.split()
    for each in "Ada Byron,Emmy Noether,Niels Bohr,Lise Meitner,Carl Gauss,Vera Rubin,Enrico Fermi,"
    "Rita Levi,Max Planck,Tu Youyou,Abdus Salam,Mae Jemison".split(",")
]


def lists(w, size, whole, family):
    """Each kind, with the students on it. `whole` and `family` head the names."""
    people = [(given, last, f"0{410 + 7 * n}") for n, (given, last) in enumerate(PEOPLE[:size])]
    students = [(f"{given} {last}", id) for given, last, id in people]

    def rows(form):
        return "".join(
            form.format(given, last, id, nick=f"{last.lower()}_x", mark=3 + int(id) % 5) + "\n"
            for given, last, id in people
        )

    head, plain = f"{whole};{w.id}", rows("{0} {1};{2}")
    kinds = {
        "given names": f"{family};{w.given};{w.id}\n" + rows("{1};{0};{2}"),
        "staff": f"{head};{w.role}\nPat Doe;0900;{w.teacher}\n" + rows("{0} {1};{2};" + w.student),
        "withdrawn": f"{head};{w.status}\n"
        + rows("{0} {1};{2};" + w.current)
        + f"Pat Doe;0900;{w.left}",
        "preview user": f"{head}\n{plain}Pat Doe_PreviewUser;0900",
        "no headings": rows("{2};{0} {1};" + w.student),
        "nickname": f"{w.nickname};{head}\n" + rows("{nick};{0} {1};{2}"),
        "second table": f"{head}\n{plain}\n{w.teacher}\n{head}\nPat Doe;0900",
        "table again": f"{head}\n{plain}\n{w.date}\n{whole};{w.date}\n" + rows("{0} {1};09:15"),
        "hash ids": f"{head}\n" + rows("{0} {1};#{2}"),
        "id column": f"{w.points};{head}\n" + rows("{mark};{0} {1};{2}"),
        "extra rows": f"{head};T1\n{w.date};;2026-10-01\n{w.points};;10\n"
        + rows("{0} {1};{2};{mark}"),
        "cover sheet": workbook(A=f"{w.status} 2026\n{w.date}\n{w.teacher}", B=f"{head}\n{plain}"),
    }
    yield from ((kind, source, students) for kind, source in kinds.items())
    one_name = f"{w.given};{family};{w.id}\n" + rows("{0};{1};{2}") + "Hypatia;--;0900"
    yield "one name", one_name, [*students, ("Hypatia", "0900")]


def cases():
    for language, words in LANGUAGES.items():
        for size in (3, 12):
            mixed = {"mixed": ("Name", "Surname"), "wholly": (words.whole, words.family)}
            for how, headings in mixed.items():
                for kind, source, students in lists(words, size, *headings):
                    yield f"{kind}, {how} {language}, {size}", source, students


def outcome(source, students):
    try:
        roster = p2.read_roster(source)
    except Unclear:
        return "asked"
    return "right" if [(each.name, each.id) for each in roster] == students else "misread"


CASES = list(cases())
KINDS = sorted({label.split(",")[0] for label, _, _ in CASES})


@pytest.mark.parametrize("kind", KINDS)
def test_a_list_in_an_unknown_language_is_read_rightly_or_asked_about(kind):
    results = {label: outcome(*case) for label, *case in CASES if label.startswith(kind)}
    assert len(results) == 20
    assert [label for label, result in results.items() if result == "misread"] == []
