"""Words that class lists use, in the larger languages. They are hints: content has the last word.

Case and accents do not matter, and a phrase is written without its spaces.
"""

import re
import unicodedata
from functools import lru_cache

_WORD = re.compile(r"[^\W\d_]+|\d+")
_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")


@lru_cache(maxsize=4096)
def words_in(text: str) -> tuple[str, ...]:
    """`Élève_firstName` is ("eleve", "first", "name")."""
    plain = _HUMP.sub(" ", text).casefold().replace("ı", "i")
    if not plain.isascii():
        parts = unicodedata.normalize("NFKD", plain)
        bare = "".join(each for each in parts if unicodedata.category(each)[0] != "M")
        plain = unicodedata.normalize("NFC", bare)
    return tuple(_WORD.findall(plain))


def key(text: str) -> str:
    return "".join(words_in(text))


def is_among(word: str, known: frozenset[str]) -> bool:
    """A longer word may have an ending, as in `teachers` and `Lehrerin`."""
    return not known.isdisjoint(_stems(word))


@lru_cache(maxsize=4096)
def _stems(word: str) -> tuple[str, ...]:
    return word, *(word[:-n] for n in (1, 2, 3) if len(word) - n >= 5)


def _set(text: str) -> frozenset[str]:
    return frozenset(map(key, text.split()))


# Headings of names

FIRST = _set("""
    firstname firstnames first givenname given givennames forename forenames fname firstnm
    christianname prénom prénoms vorname vornamen rufname voornaam roepnaam förnamn tilltalsnamn
    fornavn etunimi imię imiona nombres nombredepila primernombre primeironome nomepróprio prenume
    keresztnév utónév křestníjméno namadepan όνομα 名 שםפרטי الاسمالأول
""")
LAST = _set("""
    lastinitial surnameinitial
    lastname last surname surnames familyname family lname lastnm sn nomdefamille nomdusage
    nachname familienname apellido apellidos cognoms sobrenome apelido últimonome cognome
    achternaam efternamn efternavn etternavn sukunimi nazwisko příjmení priezvisko prezime priimek
    vezetéknév soyadı soyad фамилия прізвище επώνυμο 姓 성 primerapellido apellido1 apellidopaterno
    langname longname namabelakang שםמשפחה اسمالعائلة
""")
PARTICLE = _set("tussenvoegsel tussenvoegsels voorvoegsel")
SECOND_LAST = _set("segundoapellido apellido2 apellidomaterno")
EITHER = _set("""
    name names nom nombre nome nume naam namn navn nimi jméno meno ime név adı ad isim nama имя
    ім'я 名前 이름 שם الاسم
""")
"""A whole name, unless another column has one half of it."""
WHOLE = _set("""
    fullname realname nomcomplet nombrecompleto nomecompleto nominativo vollständigername
    volledigenaam namalengkap họvàtên họtên lastfirst фио піб ονοματεπώνυμο 姓名 学生姓名 學生姓名
    氏名 성명
""")
NICKNAME = _set("""
    nickname nick alias knownas goesby screenname handle spitzname surnom pseudo apodo soprannome
    bijnaam
""")
FORMAL = _set("legal official birth roster officiel naissance état civil amtlicher oficial")
INFORMAL = _set("preferred chosen display usual short sortable usuel préféré preferido")
ALSO_NAMES = _set("""
    child adi ad last first given family ine nia mail ime meno nama nick nume 성 zak diak ta kin
    guru mentor prova media nimi طالب
""")
"""Alone in a row, one of these is more likely a child's name than a heading."""

# Headings of ids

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
NUMBER = _set("""
    id number num no nr n numéro nummer numer číslo code código codice kod ref reference key
    matricule identificación identificador kennung номер код 番号 번호 编号
""")
LOGIN = _set("username login user account usuario utilisateur gebruikersnaam логин")

PRONOUNS = _set("""
    she her hers he him his they them their theirs it its ze zir xe xem any all pronouns or
    sie ihr ihm ihn er dey deren keine pronomen elle il lui iel ella él le ela ele dela dele elu
    lei loro zij haar hij hem hen hun die diens hon hun han honom henne ham hende den hän
    ona jej on jego jeho její ono она её он его они их
""")

# Other headings

STANDING = _set("""
    role roles type usertype status state category position standing enrolment enrollment rolle job
    jobtitle affiliation typ funktion statut fonction état rol tipo estado situación perfil papel
    função situação ruolo stato rola rooli tila stav durum роль статус 角色 状态 身份 役割 区分
    역할 상태 구분
""")
OF_A_PERSON = _set(
    "user member membership person account course enrol enroll participation is code"
)
OF_THE_CLASS = _set("current roster class school academic registration sis primary meeting")
LEAVING = _set("leaving exit withdrawal drop austritt austrittsdatum abgang sortie")
NOTE = _set("note notes comment comments remark remarks bemerkung remarque observaciones")
OTHER = _set("""
    class form reg group section set house year grade level period course subject school campus
    team table seat room locker homeroom department institution gender sex pronouns title middle
    initial initials age dob birthday born date time phone mobile cell tel telephone fax address
    street city town country zip postcode postal language nationality ethnicity religion meal lunch
    diet allergies medical bus score mark marks points total test quiz exam lab homework assignment
    sport hobby club favourite favorite colour color instrument hand partner buddy topic project
    attendance password pin klasse gruppe geschlecht telefon telefonnummer handy ort wohnort plz
    geburtsdatum punkte classe groupe sexe ville téléphone portable naissance clase grupo curso
    sexo género ciudad teléfono turma klas klasa класс пол 班级 性别 性別
""")
ADULT = _set("""
    parent guardian contact carer mother father mum dad emergency kin eltern mutter vater
    erziehungsberechtigte responsable mère père padre madre responsável genitore ouder rodzic
    родитель 家长 保護者
""")

# What a list says of a person

STUDENT = _set("""
    student pupil learner child children scholar participant attendee member prefect monitor
    schüler schülerinnen teilnehmer studierende klassensprecher élève élèves étudiant apprenant
    délégué alumno alumna alumne estudiante delegado aluno aluna estudante studente studentessa
    alunno alunna leerling deelnemer elev elever oppilas opiskelija uczeń uczennica uczniowie žák
    žiak tanuló diák öğrenci siswa ученик ученица учащийся студент учень μαθητής תלמיד طالب 学生
    學生 生徒 児童 학생 họcsinh
""")
STAFF = _set("""
    staff teacher teaching instructor faculty lecturer professor prof tutor ta assistant aide admin
    administrator manager owner organizer organiser host observer designer grader employee
    principal headteacher coach mentor counselor counsellor librarian technician volunteer lehrer
    lehrkraft lehrkräfte lehrperson dozent trainer mitarbeiter personal organisator enseignant
    professeur formateur personnel organisateur profesor docente docent maestro maestra organizador
    funcionário insegnante leraar leerkracht medewerker lärare lærer opettaja nauczyciel učitel
    tanár öğretmen guru учитель преподаватель вчитель מורה معلم 教师 教師 老师 教員 先生 교사
    giáoviên
""")
CURRENT = _set("""
    active enrolled current registered admitted attending onroll available availability joined new
    transferredin transferin aktiv eingeschrieben angemeldet actif inscrit activo activa
    matriculado matriculada inscrito inscrita alta ativo ativa attivo attiva iscritto iscritta
    actief ingeschreven aktywny aktywna aktivní aktif активен обучается 在读 在籍 在学 재학
""")
GONE = _set("""
    dropped withdrawn withdrew left leaver inactive unenrolled disenrolled deleted tobedeleted
    removed transferred moved exited former archived disabled deactivated suspended graduated
    expelled concluded discontinued terminated ended expired lapsed departed quit alumni alumnus
    cancelled canceled offroll abgemeldet ausgetreten abgegangen ausgeschieden inaktiv
    exmatrikuliert radié radiée parti partie sorti sortie inactif désinscrit démission abandon baja
    retirado retirada inactivo inactiva trasladado transferido transferida inativo inativa
    desistente cancelado ritirato ritirata trasferito trasferita inattivo uitgeschreven vertrokken
    inactief slutat avslutad utmeldt udmeldt eronnut skreślony skreślona wypisany wypisana
    nieaktywny ayrıldı pasif выбыл отчислен 退学 转出 転出 전출 자퇴
""")
UNSETTLED = _set("""
    presenter guest pending invited waitlist waitlisted auditor audit visitor completed excluded
""")
"""Said of students and of others alike."""
HARMLESS = _set("""
    present absent late tardy excused sick ill submitted submission missing graded marked returned
    done complete incomplete started progress turned pass passed fail failed paid unpaid fulltime
    parttime day boarder boarding regular exchange international domestic home online freshman
    sophomore junior senior undergraduate postgraduate anwesend abwesend presente ausente externe
    interne demipensionnaire
""")
NOT = _set("not no non never ex nicht niet não nie не")
YES = _set("yes y true 1 x ja j oui sí sim tak да")
NO = _set("no n false 0 nein nee non não nie нет")

# Rows that are nobody

TRIAL = _set("""
    test preview demo sample dummy example fake impersonated vorschau probe muster essai fictif
    aperçu prueba teste prova testowy тест тестовый テスト 测试
""")
USER = _set("user account view benutzer nutzer utilisateur usuario utente gebruiker")
LABEL = _set("""
    pointspossible points maxpoints maximum minimum outof summary date duedate total totals average
    classaverage overallaverage mean median grandtotal classmean totalstudents count weight datum
    punkte summe gesamt durchschnitt mittelwert moyenne barème fecha puntos promedio data pontos
    média punti totale gemiddelde totaal średnia razem итого 合計 合计 平均
""")
MEASURE = _set("score scores possible highest lowest available")
GROUPING = _set("table group team page girls boys gruppe groupe grupo seite")
TITLE = _set("mr mrs ms miss mx dr prof sir herr frau mme mlle sra srta dhr mevr")
NOTHING = _set("""
    none unknown notapplicable nosurname nolastname nofirstname noname nofamilyname blank fnu lnu
    nfn nln tba tbc tbd xx xxx unbekannt ohne keiner inconnu aucun néant desconocido ninguno
    sinapellido onbekend brak нет
""")
JOINING = _set("of the s and or de del du d l la le des der do da di dell van y e et und i in")
