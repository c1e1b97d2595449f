"""The kinds of list that are easy to misread: each is read rightly, or asked about."""

import pytest

import patterns2_edu as p2
from tests.class_list.workbooks import workbook

PEOPLE = [("Nora", "Quist"), ("Ibrahim", "Sesay"), ("Mei", "Tanaka"), ("Luis", "Ortega")]
NAMES = [f"{given} {family}" for given, family in PEOPLE]
IDS = ["0310", "0323", "0336", "0349"]


def table(header, form, *more, first=()):
    """The four students, with `first` above them and `more` below."""
    rows = [
        form.format(
            given=given, family=family, name=name, id=id, user=family.lower(), mark=int(id) % 10
        )
        for (given, family), name, id in zip(PEOPLE, NAMES, IDS, strict=True)
    ]
    return "\n".join([*[header] * bool(header), *first, *rows, *more])


def names(source, **picks):
    return [each.name for each in p2.read_roster(source, **picks)]


def reasons(source, **picks):
    return {each.row: each.why for each in p2.read_roster(source, **picks).skipped}


@pytest.mark.parametrize(
    "header",
    [
        "Pupil's legal surname,Pupil's legal forename",
        "Surname,Baptismal",
        "Last Name,Known as",
        "Surname,First/Given name",
        "LAST_NM,FIRST_NM",
        "Name (Last),Name (First)",
        "Nom de naissance,Prénom usuel",
        "Nachname,Taufname",
    ],
)
def test_given_names_are_found_under_any_heading(header):
    assert names(table(f"{header},Class", "{family},{given},8B")) == NAMES


@pytest.mark.parametrize(
    "text",
    [table("Surname,Name in class", "{family},{given}"), table("Surname,First", "{family},")],
)
def test_nobody_gets_only_a_surname_without_a_question(text):
    with pytest.raises(p2.InputError, match=r"Only family names were found, in A \(Surname\)"):
        p2.read_roster(text)


def test_a_column_of_married_names_that_is_mostly_empty_is_passed_over():
    text = table("Nom;Nom d'usage;Prénom", "{family};;{given}", "Roy;Blanc;Eve")
    assert names(text) == [*NAMES, "Eve Roy"]


@pytest.mark.parametrize(
    ("heading", "usual", "odd", "why"),
    [
        ("Rolle", "Schüler/in", "Lehrerin", "not a student"),
        ("Access", "StudentEnrollment", "TaEnrollment", "not a student"),
        ("Status", "Active", "Withdrawn 12/10", "no longer in the class"),
        ("Statut", "Inscrite", "Désinscrite", "no longer in the class"),
        ("Status", "Enrolled", "Not enrolled", "no longer in the class"),
    ],
)
def test_staff_and_leavers_are_left_out_with_the_reason(heading, usual, odd, why):
    text = table(f"Name,ID,{heading}", "{name},{id}," + usual, f"Pat Doe,0999,{odd}")
    assert names(text) == NAMES
    assert reasons(text)[6] == f"{why}: marked {odd!r} in column C ({heading})"
    assert names(text, keep=[6]) == [*NAMES, "Pat Doe"]


@pytest.mark.parametrize(
    "text",
    [
        table("Name,ID,Status", "{name},{id},A", "Pat Doe,0999,I"),
        table("Name,ID,Status", "{name},{id},Active", "Pat Doe,0999,Waitlisted"),
        table("Name,ID,Library status", "{name},{id},Active", "Pat Doe,0999,Expired"),
        table("Name,ID,Notes", "{name},{id},", "Pat Doe,0999,left in October"),
        table("Name,Rhif,Swydd", "{name},{id},Disgybl", "Pat Doe,0999,Athro"),
        table("Name,Email,Form", "{name},{user}@pupils.example,8B", "Pat Doe,pd@staff.example,"),
        table("Name,Email", "{name},{user}@school.example", "Pat Doe,pat@home.example"),
        table("Name,ID,Form", "{name},S{id},8B", "Pat Doe,T0999,"),
        table("Name,ID,Email", "{name},{id},{user}@school.example", "Pat Doe,,"),
        table("Name,ID,Member type", "{name},{id},Learner", "Pat Doe,0999,Facilitator"),
        table("Name,ID,Org Unit", "{name},{id},/Students/Y8", "Pat Doe,0999,/Staff"),
        table("Name,ID,Group", "{name},{id},8B", "Pat Doe,0999,Staff"),
        table("Name,ID,Is teacher", "{name},{id},No", "Pat Doe,0999,Yes"),
        table("Name,ID,On roll", "{name},{id},Y", "Pat Doe,0999,N"),
        table("Name,ID,Leaving date", "{name},{id},", "Pat Doe,0999,2026-10-01"),
        table("Name,ID,Status", "{name},{id},Present", "Pat Doe,0999,Absent"),
        table("Name,ID,Type", "{name},{id},Day", "Pat Doe,0999,Boarder"),
        table("Name,ID,Stream", "{name},{id},Upper", "Pat Doe,0999,Lower"),
        table("Name,ID,Relationship", "{name},{id},Mother", "Pat Doe,0999,Guardian"),
    ],
)
def test_a_row_that_may_not_be_a_student_is_asked_about(text):
    with pytest.raises(p2.InputError, match=r"Pat Doe \(row 6\).*keep=\[6\] .* drop=\[6\]"):
        p2.read_roster(text)
    assert names(text, drop=[6]) == NAMES
    assert names(text, keep=6) == [*NAMES, "Pat Doe"]


@pytest.mark.parametrize(
    ("header", "form", "last"),
    [
        ("Name,House", "{name},Red", "Sam Ash,Blue"),
        ("Name,Active", "{name},{mark}", "Sam Ash,0"),
    ],
)
def test_a_student_who_merely_differs_is_read_without_a_question(header, form, last):
    assert names(table(header, form, last)) == [*NAMES, "Sam Ash"]


@pytest.mark.parametrize(
    "name", ["Max", "Mark", "Zak", "Guru", "Junior", "Tim Schuler", "Jo Testa"]
)
def test_a_name_that_is_also_a_word_is_still_a_child(name):
    assert names(f"Nora\nMei\n{name}\nLuis") == ["Nora", "Mei", name, "Luis"]
    assert names(table("Name,ID", "{name},{id}", f"{name},0999")) == [*NAMES, name]


@pytest.mark.parametrize(
    "row",
    ["Doe_PreviewUser,Pat,pd", "Doe,Pat,pd_preview", "de prueba,Estudiante,e", "Testschüler,A,t"],
)
def test_a_test_account_is_left_out(row):
    assert names(table("Last Name,First Name,Username", "{family},{given},{user}", row)) == NAMES


@pytest.mark.parametrize(
    "text",
    [
        table("", "{id},{name},Student", first=["0999,Pat Doe,Teacher"]),
        table("Autumn 2026", "{id},{name},Student", "Printed 1 October"),
        table("", "Pupil\t{name}\t{user}"),
        table("", '"{family}, {given}",{id},Active', '"Doe, Pat",0999,Dropped'),
        table("", "{name}", "", "Teachers:", "Pat Doe"),
    ],
)
def test_a_list_with_no_headings_loses_no_student_and_seats_no_one_else(text):
    assert names(text) == NAMES


def test_children_may_be_numbered_in_place_of_names():
    assert names("Name,ID\nStudent 1,0012\nStudent 2,0345") == ["Student 1", "Student 2"]


def test_a_nickname_is_not_taken_for_the_name():
    assert names(table("Display name,Full name", "{user},{name}")) == NAMES
    assert names(table("Name,First name,Last name", "{user},{given},{family}")) == NAMES
    assert names(table("name,identifier", "x_{mark},{name}")) == NAMES
    text = table("name,identifier", "{user},{name}")
    with pytest.raises(p2.InputError, match=r"which columns hold the name.*name=.*B \(identifier"):
        p2.read_roster(text)
    assert names(text, name="identifier") == NAMES


LIST = table("Name;ID", "{name};{id}")


@pytest.mark.parametrize(
    "text",
    [
        f"{LIST}\n\nTeachers\nName;ID\nPat Doe;0999",
        f"Instructors\nName;ID\nPat Doe;0999\n\n{LIST}",
        f"Name;Pat Doe\nClass;8B\n{LIST}",
        f"{LIST}\n\nLog\nJoined;Name\n09:00;Nora Quist\n09:20;Nora Quist",
        f"{LIST}\n\nWithdrawn pupils\nPat Doe;0999",
    ],
)
def test_another_table_is_not_part_of_the_class(text):
    assert names(text) == NAMES


@pytest.mark.parametrize(
    "other", ["Guardian;Phone\nEva Quist;555-123-4567", "Assignment;Due\nLab Report;2026-10-01"]
)
def test_what_looks_like_a_name_in_another_table_is_asked_about(other):
    with pytest.raises(p2.InputError, match=r"\(row 8\) is in another table"):
        p2.read_roster(f"{LIST}\n\n{other}")
    assert names(f"{LIST}\n\n{other}", drop=8) == NAMES


def test_a_child_who_looks_like_a_row_of_headings_is_asked_about():
    text = table("", "{id}\t{name}", first=["new\tSam Ash"])
    with pytest.raises(p2.InputError, match=r"Sam Ash \(row 1\) is like a row of headings"):
        p2.read_roster(text)
    assert names(text, keep=1) == ["Sam Ash", *NAMES]


def test_a_heading_that_is_picked_is_no_student():
    text = table("Lapsi,Huoltaja", "{name},Jo {family}")
    assert names(text, name="Lapsi") == names(text, name="A", skip=1) == NAMES


def test_someone_who_is_only_in_a_second_table_is_asked_about():
    text = f"{LIST}\n\nChess\nID;Name\n0999;Pat Doe"
    with pytest.raises(
        p2.InputError, match=r"Pat Doe \(row 9\) is in another table, under 'Chess'"
    ):
        p2.read_roster(text)
    last = p2.read_roster(text, keep=[9])[-1]
    assert (last.name, last.id) == ("Pat Doe", "0999")
    assert names(text, skip=8) == ["Pat Doe"]
    assert names(text.replace("Chess\nID;Name\n0999;Pat Doe", "Group B\nName;ID\nPat Doe;9")) == [
        *NAMES,
        "Pat Doe",
    ]


def test_a_meetings_report_gives_each_who_came_once():
    when = "10/21/26, 9:0{mark}:00 AM"
    people = table(
        "Name\tFirst Join\tEmail\tRole",
        "{name}\t" + when + "\t{user}@school.example\tPresenter",
        first=["Pat Doe\t10/21/26, 8:55:00 AM\tpd@school.example\tOrganizer"],
    )
    report = (
        f"1. Summary\nMeeting title\tYear Eight\nAttended participants\t5\n\n2. Participants\n"
        f"{people}\n\n3. Activities\n{people.replace('First Join', 'Join Time')}"
    )
    assert names(report.encode("utf-16")) == NAMES
    again = "Nora Quist\tJoined\t10/21/26, 9:30:00 AM"
    assert names(table("Full Name\tAction\tTimestamp", "{name}\tJoined\t" + when, again)) == NAMES


@pytest.mark.parametrize(
    "text",
    [
        table("Org Defined ID,Name,End", "#{id},{name},#"),
        table("", "{name} #{id}"),
        table("Nom;N° élève;Note", "{name};{id};1{mark}"),
        table("Name,Reg. No.", "{name},{id}"),
        table("Name,Phone,Legajo,Email", "{name},0770090012{mark},{id},{user}@school.example"),
    ],
)
def test_the_ids_are_found_and_are_bare(text):
    assert [each.id for each in p2.read_roster(text)] == IDS


def test_marks_are_not_ids_and_a_number_that_could_be_either_is_asked_about():
    assert {each.id for each in p2.read_roster(table("Name,Total", "{name},10{mark}"))} == {None}
    text = table("Name,Sgôr", "{name},10{mark}")
    with pytest.raises(p2.InputError, match=r"whether B \(Sgôr\) holds their ids.*id=False"):
        p2.read_roster(text)
    assert names(text, id=False) == NAMES


@pytest.mark.parametrize("nothing", [".", "—", "N/A", "LNU", "(dim)", "NULL", "[No last name]"])
def test_a_placeholder_is_no_part_of_a_name(nothing):
    assert names(table("First,Last", "{given},{family}", f"Sukarno,{nothing}"))[-1] == "Sukarno"
    assert names(table("Name", '"{family}, {given}"', f'"{nothing}, Sukarno"'))[-1] == "Sukarno"


def test_a_label_with_no_id_is_left_out_above_the_class_and_asked_about_below_it():
    header, form = "Last name,First name,ID,T1", "{family},{given},{id},{mark}"
    assert names(table(header, form, first=["Dyddiad,,,1 Hyd", "Pwyntiau,,,10"])) == NAMES
    text = table("Name,ID,T1", "{name},{id},{mark}", "Keskiarvo,,4.5")
    with pytest.raises(p2.InputError, match=r"Keskiarvo \(row 6\) is without an id"):
        p2.read_roster(text)
    assert names(text, drop=6) == NAMES


@pytest.mark.parametrize("cover", ["Class export\nPrinted by the office", "Anleitung", "Boys;2"])
def test_a_cover_sheet_is_passed_over(cover):
    roster = p2.read_roster(workbook(Info=cover, Pupils=LIST))
    assert [each.name for each in roster] == NAMES
    assert "Only the sheet 'Pupils' was read" in repr(roster)


def test_which_of_several_classes_behind_a_cover_is_asked():
    book = workbook(Info="Read me", Red=LIST, Blue="Name;ID\nSam Ash;1\nJo Oak;2")
    with pytest.raises(p2.InputError, match=r"sheets 'Red' and 'Blue'.*sheet='Red'"):
        p2.read_roster(book)
    assert names(book, sheet="blue") == names(book, sheet=3) == ["Sam Ash", "Jo Oak"]
