"""What headings mean, and what is and is not a student's name."""

import re
import unicodedata

FIRST = """
    firstname first givenname given givennames forename forenames fname legalfirstname
    preferredfirstname prenom prenoms vorname voornaam roepnaam fornamn fornavn etunimi
    imie nombres primeironome 名
""".split()
LAST = """
    lastname last surname familyname family lname legallastname legalsurname
    nomdefamille nachname familienname apellido apellidos sobrenome apelido cognome
    achternaam efternamn efternavn etternavn sukunimi nazwisko prijmeni soyadi фамилия 姓
    primerapellido apellido1 apellidopaterno langname longname
""".split()
PARTICLE = ["tussenvoegsel", "tussenvoegsels", "voorvoegsel"]
SECOND_LAST = ["segundoapellido", "apellido2", "apellidomaterno"]
EITHER = "name names nom nombre nome naam namn navn nimi jmeno adi имя 名前".split()
"""A whole name, unless another column has one half of it."""
WHOLE = """
    fullname displayname student students pupil pupils learner child participant
    nomcomplet eleve eleves nomprenom schuler schulerin alumno alumna estudiante nombrecompleto
    nombreyapellidos apellidosynombre aluno nomecompleto studente leerling uczen
    imieinazwisko фио ученик adisoyadi 姓名 学生姓名 學生姓名 氏名 이름 성명 الاسم
""".split()
IDS = """
    sisuserid sisid studentid pupilid studentnumber studentnum studentno idnumber
    localid upn admissionnumber admissionno adno rollnumber rollno orgdefinedid
    matrikelnummer schulernummer idnummer matricula matricola numerodidentification
    numerodeid identifiant leerlingnummer permid ine nia ogrencino 学号 學號 学籍番号 학번
    identifier id sourcedid userid username login
    sisloginid benutzername email emailaddress mail emailadresse adressedecourriel
    courriel correo correoelectronico
""".split()
"""The likeliest to be the school's own comes first."""
_ROLES = {
    "id": IDS,
    "first": FIRST,
    "particle": PARTICLE,
    "last": LAST,
    "second last": SECOND_LAST,
    "either": EITHER,
}

_NOT_STUDENTS = """
    pointspossible points maxpoints date duedate total totals average classaverage
    overallaverage mean median teststudent studenttest previewuser grandtotal classmean
    totalstudents moyenne durchschnitt mittelwert promedio 合計 合计 平均 table group
""".split()
_ALSO_NAMES = "child adi last first given family ine nia mail".split()
_ADULTS = re.compile("parent|guardian|contact|teacher|tutor|mother|father|carer")
_NOT_ENROLLED = """
    teacher instructor ta aide observer designer guardian parent administrator tobedeleted
""".split()
_TITLE = re.compile(r"\b(class|period|roster|list|year|grade|term|klasse|classe|clase)\b|:$", re.I)
_BULLET = re.compile(r"^(\(?\d{1,3}[.):]\s*|\d{1,3}\s+(-\s+)?|[-–*•·▪◦]\s*)(?=[^\W\d])")
_SUFFIX = re.compile(r"(jr|sr|ii|iii|iv)\.?", re.IGNORECASE)
_EAST_ASIAN = re.compile(r"[\u3005\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]+")


def key(heading: str) -> str:
    """Without case, accents, punctuation or anything in brackets."""
    bare = re.sub(r"\(.*?\)|\[.*?\]", "", heading).casefold().replace("ı", "i")
    plain = unicodedata.normalize("NFKD", bare)
    return unicodedata.normalize("NFC", "".join(each for each in plain if each.isalnum()))


def role(heading: str) -> str | None:
    if _ADULTS.search(heading.casefold()):
        return None
    word = key(heading.replace("#", " number"))
    word = "studentid" if word.endswith("studentid") else word
    for each in (word, re.sub("^(student|pupil|learner|child)s?(?=.)", "", word)):
        for kind, words in _ROLES.items():
            if each in words:
                return kind
    halves = word in ("lastnamefirstname", "lastfirst", "surnameforename")
    return "whole" if word in WHOLE or halves else None


def headings_known(row: list[str]) -> int:
    """How much a row looks like a header. "Child, Jo" and "Name:, Emmy Noether" do not."""
    filled = [cell for cell in row if cell]
    labels = any(not cell.endswith(":") for cell in filled)
    known = [cell for cell in filled if role(cell) and not (labels and cell.endswith(":"))]
    if len(known) == 1 and key(known[0]) in _ALSO_NAMES:
        return 0
    return sum(1 if role(cell) == "id" else 3 for cell in known)


def is_someone_else(heading: str, cell: str) -> bool:
    """Whether a column of roles says that this row is not a current student."""
    return key(heading) in ("role", "roles", "type", "status") and key(cell) in _NOT_ENROLLED


def id_rank(heading: str) -> int:
    word = key(heading)
    return IDS.index(word) if word in IDS else IDS.index("id")


def in_order(written: str) -> str:
    """`Lovelace, Ada` is Ada Lovelace. Any number or bullet in front goes."""
    parts = [part.strip() for part in _BULLET.sub("", written).split(",") if part.strip()]
    suffixes = [part for part in parts[1:] if _SUFFIX.fullmatch(part)]
    parts = [part for part in parts if part not in suffixes]
    return joined([*parts[1:], *parts[:1], *suffixes])


def joined(parts: list[str]) -> str:
    """Given name first, except in scripts that put the family's first."""
    parts = [part for part in parts if part]
    return " ".join(parts[::-1] if all(map(_EAST_ASIAN.fullmatch, parts)) else parts)


def is_numbered(line: str) -> bool:
    return bool(_BULLET.match(line))


def is_title(line: str) -> bool:
    return bool(_TITLE.search(line))


def why_not(name: str) -> str:
    if not any(each.isalpha() for each in name):
        return "without a name"
    is_label = name.endswith(":") or key(name).rstrip("0123456789") in _NOT_STUDENTS
    return "not a student" if is_label else ""
