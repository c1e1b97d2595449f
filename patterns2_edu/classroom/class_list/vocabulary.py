"""Words that class lists use, in the larger languages. An unknown word brings a question."""

import re
import unicodedata
from functools import lru_cache


@lru_cache(maxsize=4096)
def words_in(text: str) -> tuple[str, ...]:
    """Split text into plain words: `Élève_firstName` is ("eleve", "first", "name")."""
    plain = re.sub("(?<=[a-z])(?=[A-Z])", " ", text).casefold().replace("ı", "i")
    bare = (c for c in unicodedata.normalize("NFKD", plain) if unicodedata.category(c)[0] != "M")
    return tuple(re.findall(r"[^\W\d_]+|\d+", unicodedata.normalize("NFC", "".join(bare))))


def key(text: str) -> str:
    """Return text as the lists below are matched: without case, accents, spaces or signs."""
    return "".join(words_in(text))


def is_among(word: str, known: frozenset[str]) -> bool:
    """Whether a word is known. A long one may have an ending, as `teachers` and `Lehrerin` do."""
    return word in known or any(word[:-n] in known for n in (1, 2, 3) if len(word) - n >= 5)


def _set(text: str) -> frozenset[str]:
    return frozenset(map(key, text.split()))


# Headings. A name is EITHER whole, or the half that no other column has.
FIRST = _set("""
    firstname firstnames first givenname given givennames forename forenames fname firstnm
    christianname prénom prénoms vorname vornamen rufname voornaam roepnaam förnamn fornavn etunimi
    imię imiona nombres primernombre primeironome prenume keresztnév křestníjméno όνομα 名
""")
LAST = _set("""
    lastname last surname surnames familyname family lname lastnm lastinitial nomdefamille nachname
    familienname apellido apellidos primerapellido apellido1 apellidopaterno sobrenome apelido
    cognome achternaam efternamn efternavn etternavn sukunimi nazwisko příjmení prezime vezetéknév
    soyadı soyad фамилия прізвище επώνυμο 姓 성
""")
PARTICLE = _set("tussenvoegsel tussenvoegsels voorvoegsel")
SECOND_LAST = _set("segundoapellido apellido2 apellidomaterno")
EITHER = _set("name names nom nombre nome nume naam namn navn jméno név adı ad имя ім'я 名前 이름")
WHOLE = _set("""
    fullname realname nomcomplet nombrecompleto nomecompleto nominativo vollständigername
    volledigenaam lastfirst фио піб ονοματεπώνυμο 姓名 学生姓名 學生姓名 氏名 성명
""")
OF_NAMES = _set("legal official birth roster preferred chosen display sortable usuel naissance")
IDS = """
    sisuserid sisid studentid pupilid studentnumber studentnum studentno idnumber localid upn
    admissionnumber admissionno adno rollnumber rollno orgdefinedid matrikelnummer schulernummer
    idnummer matricula matricola numerodidentification numerodeid identifiant leerlingnummer permid
    ine nia ogrencino 学号 學號 学籍番号 학번 identifier id sourcedid userid username login
    sisloginid benutzername email emailaddress mail emailadresse courriel correo correoelectronico
""".split()  # the likeliest to be the school's own comes first
NUMBER = _set("id number num no nr n numéro nummer numer code código ref matricule номер 番号 번호")
USER = _set("username login user account benutzer usuario utilisateur utente gebruikersnaam логин")
STATUS = _set("""
    role roles type status category position enrolment enrollment rolle typ funktion statut fonction
    état rol tipo estado papel função situação ruolo stato rola роль статус 角色 状态 役割 역할 상태
""")
OF_STATUS = _set("user member membership account course enrol current class school state")
OTHER = _set("""
    class form reg group section set house year grade level period course school team table seat
    room locker homeroom gender sex pronouns title middle initial age dob birthday date time phone
    mobile tel telephone address city zip postcode language score mark points total test quiz exam
    lab assignment password pin notes comments klasse telefon punkte classe téléphone teléfono cell
    fax handy plz state town country nationality hobby sport club buddy partner geschlecht ort
    wohnort ville ciudad
""")

# Roles and statuses.
STUDENT = _set("""
    student pupil learner child participant attendee member schüler teilnehmer élève étudiant alumno
    alumna estudiante aluno aluna alunno alunna leerling elev uczeń uczennica ученик 学生 生徒 학생
""")
STAFF = _set("""
    staff teacher teaching instructor faculty tutor ta assistant admin administrator owner organizer
    organiser observer designer lehrer lehrkraft enseignant professeur profesor professor docent
    insegnante leraar lärare nauczyciel учитель 教师 老师 教員 先生 교사 parent guardian contact
    carer mother father emergency eltern mutter vater responsable mère père padre madre ouder
    genitore rodzic coach mentor lehrkräfte
""")
CURRENT = _set("""
    active enrolled current registered onroll transferredin aktiv actif inscrit activo activa
    matriculado matriculada ativo ativa attivo attiva actief aktywny aktywna активен 在读 在籍 재학
""")
GONE = _set("""
    dropped withdrawn withdrawal left leaver leaving exit inactive unenrolled deleted removed moved
    transferred former archived suspended graduated expired abgemeldet ausgetreten inaktiv radié
    inactif désinscrit baja retirado inactivo inativo ritirato uitgeschreven выбыл 退学 転出 전출
""")
NOT = _set("not no non never ex nicht niet não nie не")
NO = _set("no n false 0 nein nee non não nie нет")

# Cells that are not names, and words that are more likely a child's name than anything above.
TRIAL = _set("test preview demo sample dummy example vorschau essai prueba teste тест テスト 测试")
LABEL = _set("""
    points possible maxpoints maximum minimum outof summary date due total totals average mean
    median classaverage grandtotal count highest lowest score datum punkte summe gesamt durchschnitt
    mittelwert moyenne barème fecha puntos promedio pontos punti totale gemiddelde итого 合計 平均
""")
TITLE = _set("mr mrs ms miss mx dr prof sir herr frau mme mlle sra srta dhr mevr")
NOTHING = _set("none unknown nosurname nolastname nofirstname noname fnu lnu nfn nln tba tbc xxx")
PRONOUNS = _set("""
    she her hers he him his they them theirs any all pronouns sie ihr er ihm elle il lui ella él zij
""")
JOINING = _set("of the s and or de del du d l la le des der do da di dell van y e et und i in")
ALSO_NAMES = _set("child adi ad last first given family ine nia mail nume 성 ta mentor")
