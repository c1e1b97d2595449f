"""Seeded class lists in older encodings. Run it to see how many are read, asked about or garbled.

python -m tests.class_list.accented
"""

import re
from collections import Counter
from random import Random

import patterns2_edu as p2

GIVEN = (
    "Ada Tom Mia Leo Eva Max Nina Omar Lara Ivan Anna Paul Sara Adam Ella Noah Marta David".split()
)
FAMILY = (
    "Holt Vance Park Novak Smith Rossi Meyer Kaya Silva Berg Khan Costa Weber Nowak Lee".split()
)
WESTERN = (
    """René Renée Zoë Chloé Léa Émilie Éric Hélène Inès Anaïs Loïc François Jérôme Benoît Noël
    Gaëlle José María Lucía Sofía Andrés Raúl Iñigo Álvaro Óscar Ángel Begoña João André Conceição
    Jürgen Björn Jörg Käthe Søren Bjørn Åsa Måns Øystein Päivi Niccolò Seán Siobhán Zoé Thérèse""",
    """Müller Schröder Weiß Jäger Köhler Groß García Martínez López Pérez Núñez Muñoz Peña Ibáñez
    Gonçalves Simões Araújo Magalhães Brandão Lefèvre Côté Châtelet Lemaître Lumière Sørensen Møller
    Kjær Lindén Åberg Sjöström Mäkinen Bøe O’Neill D’Angelo Cantù Brontë Fernández Rodríguez""",
)
KINDS = {
    "Western, Windows-1252": ("cp1252", *WESTERN),
    "Western, Mac Roman": ("mac-roman", *WESTERN),
    "Western, DOS": ("cp850", *(each.replace("’", "é") for each in WESTERN)),
    "Polish": (
        "cp1250",
        "Paweł Michał Łukasz Małgorzata Józef Mikołaj Bożena Grażyna Jędrzej Stanisław Żaneta",
        "Wiśniewska Wójcik Kamiński Zieliński Woźniak Dąbrowski Kozłowski Król Zając "
        "Stępień Kędzia",
    ),
    "Czech": (
        "cp1250",
        "Jiří Tomáš Lukáš Ondřej Kateřina Eliška Matěj Vojtěch Zdeněk Šárka Naďa Růžena Přemysl",
        "Novák Dvořák Černý Procházka Kučera Veselý Němec Růžička Beneš Kovář Vlček Vodička Kaňka",
    ),
    "Hungarian, Romanian, Croatian": (
        "cp1250",
        "Gergő László Zoltán Enikő Győző Ştefan Mădălina Ionuţ Cătălin Đuro Željko Saša",
        "Szűcs Kovács Tóth Erdős Fehér Mureşan Bălan Stănescu Petrović Kovačić Babić Marić",
    ),
    "Turkish": (
        "cp1254",
        "Ayşe Gül Çağla Özge İrem Barış Ömer Yiğit Şule Hüseyin İbrahim Tuğba Pınar",
        "Yılmaz Şahin Çelik Yıldız Öztürk Aydın Özdemir Doğan Kılıç Koç Güneş Erdoğan",
    ),
    "Baltic": (
        "cp1257",
        "Jānis Mārtiņš Līga Kārlis Eglė Rūta Gabrielė Žygimantas Šarūnas Tõnu Jüri",
        "Bērziņš Kalniņa Ozoliņš Krūmiņa Kazlauskaitė Stankevičius Žukauskas Mägi",
    ),
    "Cyrillic": (
        "cp1251",
        "Софья Дмитрий Анна Иван Мария Олег Ян Юлия Сергей Ольга Пётр Олексій",
        "Иванов Петрова Смирнов Ким Кузнецова Попов Шевченко Соколов Волкова Цой",
    ),
    "Greek": (
        "cp1253",
        "Μαρία Ελένη Γιώργος Νίκος Άννα Κώστας Σοφία Ζωή Δημήτρης Εύα",
        "Παπαδόπουλος Νικολάου Γεωργίου Παππά Οικονόμου Βλάχος Μακρή Δήμου",
    ),
}


def outcomes(kind, lists, accented=(1, 3)):
    """Of so many lists of 25 names, count those read rightly, asked about and garbled.

    One is "not offered" if its question lacks the right spelling, which leaves the encoding menu.
    """
    encoding, given, family = KINDS[kind]
    dice, found = Random(kind), Counter(right=0, asked=0, garbled=0)
    for _ in range(lists):
        names = [[dice.choice(GIVEN), dice.choice(FAMILY)] for _ in range(25)]
        for name in dice.sample(names, dice.randint(*accented)):
            for half in (0, 1) if kind in ("Cyrillic", "Greek") else [dice.randrange(2)]:
                name[half] = dice.choice((given, family)[half].split())
        rows = (f"{first};{last};{1000 + n}\r\n" for n, (first, last) in enumerate(names))
        content = "".join(["First name;Last name;ID\r\n", *rows]).encode(encoding)
        try:
            read = [each.name for each in p2.read_roster(content)]
            found["right" if read == [*map(" ".join, names)] else "garbled"] += 1
        except p2.InputError as question:
            offered = re.findall(r'give encoding="(.+)"', str(question))
            texts = [content.decode(each, "replace") for each in offered]
            found["asked" if content.decode(encoding) in texts else "not offered"] += 1
    return found


if __name__ == "__main__":
    for each in KINDS:
        print(
            each, dict(outcomes(each, 500)), "most accented:", dict(outcomes(each, 100, (12, 25)))
        )
