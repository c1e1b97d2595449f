"""Class lists, as people and school systems save them."""

import io
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook

import patterns2_edu as p2

CLASS = [
    ("Zoë Müller", "0071"),
    ("José de la Cruz", "0420"),
    ("Kim Lee", "0803"),
    ("Kim Lee", "0804"),
]
SPLIT = [(*name.split(" ", 1), id) for name, id in CLASS]


def read(source, **picks):
    return [(each.name, each.id) for each in p2.read_roster(source, **picks)]


def answer(content, encoding):
    """Return the pick of a teacher who is asked about spelling. Unicode must need none."""
    if encoding.startswith("utf"):
        return {}
    try:
        p2.read_roster(content)
    except p2.InputError as question:
        offered = re.findall(r'give encoding="(.+)"', str(question))
    else:
        return {}
    [right] = [
        each for each in offered if content.decode(each, "replace") == content.decode(encoding)
    ]
    return {"encoding": right}


def table(header, row, before="", after=""):
    return before + "\n".join([header, *(row.format(*each) for each in SPLIT)]) + after


SHAPES = {
    "plain": table("Name,ID", "{0} {1},{2}"),
    "last, first": table(
        "Student,ID,SIS User ID\n,,\n  Points Possible,,",
        '"{1}, {0}",7,{2}',
        after='\n"Student, Test",9,',
    ),
    "split": table("SURNAME\tForename\tGrade\tStudent #", "{1}\t{0}\t8\t{2}"),
    "German": table("Name;Vorname;Matrikelnummer;Note", "{1};{0};{2};1,5", before="sep=;\n"),
    "French": table("Prénom;Nom;Identifiant", "{0};{1};{2}", before="Collège, 4e B\n\n"),
    "Spanish": table("Nombre|Apellidos|Matrícula", "{0}|{1}|{2}"),
    "camel case": table(
        "studentId,firstName,lastName,Parent Name,email", "{2},{0},{1},Pat Doe,x{2}@a.example"
    ),
    "preamble and footer": table(
        "Student Num,Student Name,Score",
        '{2},"{1}, {0}",',
        "Teacher Name:,Doe\nClass:,8B\n",
        "\n\n,Class Average,7\nPrinted 2026-01-01,,",
    ),
    "blank id column": table("First name,Last name,ID number,Username", "{0},{1},,{2}"),
    "ids kept from Excel": table("Name,ID", '{0} {1},"=""{2}"""'),
    "no headings": table("", "{2}\t{0} {1}\t8B").strip(),
    "no headings, numbered": "\n".join(f"{n},{name},{id}" for n, (name, id) in enumerate(CLASS, 1)),
    "typed with ids": table("Period 3", "{0} {1} ({2})"),
    "repeated": table("Name,ID", "{0} {1},{2}", after="\nName,ID\nKim Lee,0803"),
}


@pytest.mark.parametrize("shape", SHAPES)
def test_every_shape_in_every_encoding_gives_the_same_class(shape, tmp_path):
    assert read(SHAPES[shape]) == CLASS
    for encoding in ("utf-8-sig", "utf-16", "utf-16-be", "cp1252", "mac_roman"):
        for ending in ("\r\n", "\n" if encoding == "cp1252" else "\r"):
            (path := tmp_path / "list.csv").write_bytes(
                SHAPES[shape].replace("\n", ending).encode(encoding)
            )
            assert read(path, **answer(path.read_bytes(), encoding)) == CLASS, encoding
    assert read(str(path), encoding=encoding) == CLASS


@pytest.mark.parametrize(
    "typed",
    [
        "Ada Byron\nEmmy Noether\nAda Byron",
        "Period 3:\n\n1) Ada Byron\n2) Emmy Noether \n3) Ada Byron\n",
        "• Ada\u00a0Byron\n• Emmy Noether\n• Ada Byron",
        "Byron, Ada\nNoether, Emmy\nByron, Ada",
        "Ada Byron, Emmy Noether, and Ada Byron",
        "Name\nAda Byron\nEmmy Noether\nAda Byron",
        "Name\nByron, Ada\nNoether, Emmy\nByron, Ada",
        "Name\nAda Byron\nNoether, Emmy\nAda Byron",
        "Ada Byron\t7\nEmmy Noether\t10\nAda Byron\t9",
    ],
)
def test_typed_names_have_no_ids_and_namesakes_stay_two(typed):
    assert read(typed) == [("Ada Byron", None), ("Emmy Noether", None), ("Ada Byron", None)]


@pytest.mark.parametrize(
    ("text", "encoding", "first"),
    [
        ("Фамилия;Имя\nКовалевская;Софья\nМенделеев;Дмитрий", "cp1251", "Софья Ковалевская"),
        ("氏名,学籍番号\n湯川秀樹,001\n猿橋勝子,002\nさくら,003", "cp932", "湯川秀樹"),
        ("姓,名\n吴,健雄\n屠,呦呦", "utf-8", "吴 健雄"),
        ("Imię;Nazwisko\nMaria;Skłodowska\nMikołaj;Kopernik", "cp1250", "Maria Skłodowska"),
        ('Name\n"King, Jr., Martin"', "utf-8", "Martin King Jr."),
        ("Ada Byron <ada@x.example>; Emmy Noether <emmy@x.example>", "utf-8", "Ada Byron"),
    ],
)
def test_other_scripts_and_habits(text, encoding, first):
    assert p2.read_roster(text.encode(encoding))[0].name == first


ADA_BO = [("Ada Byron", None), ("Bo Li", None)]


@pytest.mark.parametrize(
    ("text", "students"),
    [
        ("Byron, Ada\nChild, Jo\nLi, Bo", [ADA_BO[0], ("Jo Child", None), ADA_BO[1]]),
        ("Ada\nAdi\nLast", [("Ada", None), ("Adi", None), ("Last", None)]),
        ("Ada Byron, Bo Li\nAda Byron, Bo Li", ADA_BO * 2),
        ("Ada, Bo, Cy and Di", [(name, None) for name in ("Ada", "Bo", "Cy", "Di")]),
        ("王伟、李娜", [("王伟", None), ("李娜", None)]),
        ("Girls:\nAda Byron\nTable 2\nBo Li\nTotal: 2", ADA_BO),
        ("Student,First Name (Parent),Last Name (Parent)\nAda Byron,An,By\nBo Li,Wu,Li", ADA_BO),
        ("Ada Byron\t2012-02-01\nBo Li\t2012-04-03", ADA_BO),
        ("Ada Byron\t555-123-4567\nBo Li\t555-123-4568", ADA_BO),
        ("Name,Role\nAda Byron,Student\nPat Doe,Teacher\nBo Li,Student", ADA_BO),
        ("Name:,Pat Doe\nClass:,7A\n\nPupil,Group\nAda Byron,x\nBo Li,x", ADA_BO),
        ("Name,ID\nBo Li,-\nBo Li,-\nAda Byron,N/A", [ADA_BO[1], ADA_BO[1], ADA_BO[0]]),
        ("ID,Name,Email\n1,Ada Byron,a@x\n2,Bo Li,b@x", [("Ada Byron", "a@x"), ("Bo Li", "b@x")]),
        ("Byron, Ada <a@x>; Li, Bo <b@x>", [("Ada Byron", "a@x"), ("Bo Li", "b@x")]),
        ("Nombre;Primer apellido;Segundo apellido\nAna;Ruiz;Gil", [("Ana Ruiz Gil", None)]),
        (
            "Roepnaam;Tussenvoegsel;Achternaam\nJan;van der;Berg\nEva;;Bos\nTim;;Vos",
            [("Jan van der Berg", None), ("Eva Bos", None), ("Tim Vos", None)],
        ),
        ("Öğrenci No;Adı;Soyadı\n412;Ayşe;Yılmaz".encode("cp1254"), [("Ayşe Yılmaz", "412")]),
        ("Příjmení;Jméno\nDvořák;Jiří".encode("cp1250"), [("Jiří Dvořák", None)]),
        ("姓,名前\n佐々木,希", [("佐々木 希", None)]),
        ("First Name [Required],Last Name [Required]\nAda,Byron\nBo,Li", ADA_BO),
        ("ID,Name,\n,First,Last\n071,Ada,Byron", [("Ada Byron", "071")]),
    ],
)
def test_lists_that_could_mislead(text, students):
    assert read(text) == students


@pytest.mark.parametrize(
    "text",
    [
        "Ada, Bo, Cy\nDi, Ed, Flo",
        "Name,,ID\nAda,Byron,071\nBo,Li,072",
        "Student,ID,Section\n,071,Period 3\n,072,Period 3",
        "Vorname,Zuname\nAda,Byron\nBo,Li",
        "No,Name,No,Name\n1,Ada,4,Di\n2,Bo,,\n3,Cy,,",
    ],
)
def test_it_asks_rather_than_take_the_wrong_columns_for_the_name(text):
    with pytest.raises(p2.InputError, match="Pick"):
        p2.read_roster(text)


@pytest.mark.parametrize(("form", "id"), [('"S"0000', "S0012"), ("00-00", "00-12"), ("0", "12")])
def test_an_id_has_its_format(form, id):
    sheet = Workbook().active
    sheet.append(["Name", "ID"])
    sheet.append(["Ada", 12])
    sheet["B2"].number_format = form
    sheet.parent.save(content := io.BytesIO())
    assert read(content.getvalue()) == [("Ada", id)]


def test_a_workbook_is_read_as_excel_shows_it():
    book = Workbook()
    book.active.append(["Read me"])
    sheet = book.create_sheet("8B")
    book.active = 1
    for row in [["Class 8B"], [], [None, "Pupil", "Admission No."]]:
        sheet.append(row)
    for name, id in CLASS:
        sheet.append([None, name, float(id)])
        sheet.cell(sheet.max_row, 3).number_format = "0000"
    book.save(content := io.BytesIO())
    assert read(content.getvalue()) == CLASS
    assert "Only the sheet '8B'" in repr(p2.read_roster(content.getvalue()))


def test_every_written_row_is_read_or_has_its_reason():
    roster = p2.read_roster(SHAPES["preamble and footer"])
    assert [(each.row, each.why) for each in roster.skipped] == [
        (1, "above the list"),
        (2, "above the list"),
        (3, "the headings"),
        (9, "not a student"),
        (10, "a remark"),
    ]
    assert "the same student as row 4" in repr(p2.read_roster(SHAPES["repeated"]))


@pytest.mark.parametrize(
    ("text", "why", "picks"),
    [
        (table("", "{1}\t{0}\t{2}").strip(), "not clear which columns", {"name": ["B", "A"]}),
        (table("Sukunimet,Kutsuma,Tunnus", "{1},{0},{2}"), "not clear", {"name": [2, 1], "id": 3}),
        (
            table("Lapsi,Huoltaja,Tunnus", "{0} {1},P {0},{2}"),
            "not clear",
            {"name": "Lapsi", "id": "Tunnus"},
        ),
        (
            table("Name,Name,ID", "P {0},{0} {1},{2}"),
            r"could be in A \(Name\) and B",
            {"name": "b"},
        ),
        (table("Name,ID,Roll", "{0} {1},8,{2}"), "Rows 2 and 3 have the same id", {"id": "C"}),
    ],
)
def test_an_unclear_list_says_why_and_can_be_picked_from(text, why, picks):
    with pytest.raises(p2.InputError, match=f"{why}.*Pick"):
        p2.read_roster(text)
    assert read(text, **picks) == CLASS


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("", "No students"),
        ("Name,ID\n", "No students"),
        ("missing.csv", "cannot be opened"),
        (b"\xd0\xcf\x11\xe0old", "Save it as"),
        (b"PK\x03\x04broken", "not an Excel workbook"),
        (b"<html><table>", "web page"),
        ("Name,ID\nAda,1.23E+11", "rounded"),
        ('Name,ID\n"Ada,1\nEmmy,2\nGrace,3', "quotation mark"),
        (b"x" * 2_000_001, "over 2,000,000"),
        ("Name\n" + "Ada\n" * 501, "holds 500"),
        (7, "Give a file"),
    ],
    ids=lambda each: str(each)[:20],
)
def test_what_cannot_be_read_names_its_cause(source, cause):
    with pytest.raises(p2.InputError, match=cause):
        p2.read_roster(source)


@given(
    st.binary()
    | st.lists(st.sampled_from([*',;\t\n"', "Name", "ID", "Ada", "Surname", "012", " "])).map(
        "".join
    )
)
def test_anything_is_read_or_refused_with_a_sentence(source):
    try:
        roster = p2.read_roster(source)
    except p2.InputError:
        return
    assert all(each.name.strip() for each in roster)
