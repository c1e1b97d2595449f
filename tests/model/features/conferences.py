"""A conference: labs measure, publish and test each other's papers, and the teacher chairs."""

from functools import wraps

from patterns2_edu.game.grid import CELLS
from tests.model.features.rounds import is_between_games, may_be_waiting
from tests.model.ledger import Paper, seen_by
from tests.model.steps import STUDENT, TEACHER, action, drawing, ledger_line, send, some, words

_TITLES = ("open", "off the wall", "held")


def in_a_conference(by, weight, *, closed=False):
    """Register `choose(view, journal, dice)` as an action in an open or `closed` conference."""

    def register(choose):
        @wraps(choose)
        def chosen(screen, dice):
            view = screen.conference
            if not view or view.get("paused") or bool(view.journal.ending) != closed:
                return None
            if step := choose(view, view.journal, dice):
                step.message["conference"] = view.journal.conference
            return step

        return action(by, weight=weight)(chosen)

    return register


def _meeting(ledger, deed):
    return ledger.conferences[deed.message.conference]


@action(TEACHER, weight=3)
def convene(screen, dice):
    if not is_between_games(screen):
        return None
    terms = {"noise": dice.choice([0, 0, 0.2]), "lab_size": dice.choice([1, 2])}
    step = send("convene", surprise=True, titles=dice.choice(_TITLES), minutes=7, **terms)
    step.does, step.promised = lambda s: not s.conference.journal.ending, not may_be_waiting(screen)
    return step


@in_a_conference(STUDENT, 30)
def join_a_lab(view, journal, dice):
    if view.lab:
        return None
    lab = dice.choice([None, *(each.lab for each in view.choices)])
    return send("join lab", lab=lab, does=lambda after: after.conference.lab)


@in_a_conference(STUDENT, 2)
def change_labs(view, journal, dice):
    labs = [each.lab for each in view.choices] + [None] * view.may_found
    if not (view.lab and labs):
        return None
    step = send("join lab", lab=dice.choice(labs))
    step.does = lambda after: after.conference.lab.number != view.lab.number
    return step


def _spends(view, queries):
    return lambda after: after.conference.lab.left == view.lab.left - queries


@in_a_conference(STUDENT, 5)
def measure(view, journal, dice):
    unread = view.lab and [c for c in journal.reach if c not in {*view.lab.own, *journal.settled}]
    if not unread or not view.lab.left:
        return None
    cells = some(dice, unread, min(2, view.lab.left))
    return send("measure", cells=cells, repeats=journal.noisy, does=_spends(view, len(cells)))


@in_a_conference(STUDENT, 1)
def measure_too_much(view, journal, dice):
    unread = view.lab and [c for c in journal.reach if c not in {*view.lab.own, *journal.settled}]
    if unread and len(unread) > view.lab.left:
        return send("measure", cells=unread, forbidden=True)
    return None


@in_a_conference(STUDENT, 7)
def publish(view, journal, dice):
    if not (lab := view.lab):
        return None
    own = [
        p.number for p in journal.papers if p.lab == lab.number and not (p.revised_as or p.hidden)
    ]
    paper = {"title": words(dice), "grid": drawing(dice) | lab.known, "shown": some(dice, lab.own)}
    return send("publish", **paper, revises=dice.choice([None, None, *own]), anew=True)


@ledger_line("publish")
def _published(ledger, deed):
    meeting, said = _meeting(ledger, deed), deed.message
    meeting.papers.append(Paper(deed.seat, meeting.labs[deed.seat], said.title, said.grid))


@in_a_conference(STUDENT, 2)
def half_write_a_paper(view, journal, dice):
    return send("jot in lab", boxes={"title": words(dice)}) if view.lab else None


@ledger_line("jot in lab")
def _jotted(ledger, deed):
    boxes = deed.message.boxes
    hers = ledger.jottings[deed.seat, "conference", deed.message.conference]
    hers |= seen_by(deed.screen.conference.jottings, hers, boxes)
    ledger.private |= {*boxes.values()}


@in_a_conference(STUDENT, 8)
def test_a_paper(view, journal, dice):
    if not (lab := view.lab) or not lab.left:
        return None
    done = {*journal.settled, *(each.cell for each in lab.tests)}
    near = [cell for cell in CELLS if cell in {*journal.reach, *journal.upcoming} - done]
    theirs = [p for p in journal.papers if p.lab != lab.number and p.status != "retracted"]
    if not (tests := [(p.number, cell) for p in theirs for cell in near if cell in p.predicts]):
        return None
    paper, cell = dice.choice(tests)
    return send("replicate", paper=paper, cell=cell, repeats=journal.noisy, does=_spends(view, 1))


@in_a_conference(STUDENT, 1.5)
def retract(view, journal, dice):
    own = [p for p in journal.papers if view.lab and p.lab == view.lab.number]
    own = [each.number for each in own if each.status != "retracted"]
    return send("retract", paper=dice.choice(own)) if own else None


@in_a_conference(TEACHER, 2)
def bring_the_next_wave(view, journal, dice):
    def does(after):
        return after.conference.journal.wave == journal.wave + 1

    return send("widen", wave=journal.wave, does=does) if journal.upcoming else None


@in_a_conference(TEACHER, 2)
def approve_a_title(view, journal, dice):
    waiting = [each.number for each in journal.papers if not each.approved]
    return send("approve titles", papers=[dice.choice(waiting)]) if waiting else None


@ledger_line("approve titles")
def _approved(ledger, deed):
    for number in deed.message.papers:
        _meeting(ledger, deed).papers[number - 1].approved = True


@in_a_conference(TEACHER, 1.5)
def change_who_sees_titles(view, journal, dice):
    return send("set titles", titles=dice.choice([each for each in _TITLES if each != view.titles]))


@ledger_line("set titles")
def _titles_set(ledger, deed):
    _meeting(ledger, deed).titles = deed.message.titles


@in_a_conference(TEACHER, 1.5)
def move_to_another_lab(view, journal, dice):
    if not view.in_teams or len(labs := [each for each in view.labs if each.seats]) < 2:
        return None
    old, new = dice.sample(labs, 2)
    return send("move to lab", seat=dice.choice(old.seats), lab=new.lab)


@in_a_conference(TEACHER, 2)
def hide_a_paper(view, journal, dice):
    if not journal.papers:
        return None
    paper = dice.choice(journal.papers)
    return send("hide paper", paper=paper.number, hidden=not paper.hidden)


@ledger_line("hide paper")
def _hidden(ledger, deed):
    _meeting(ledger, deed).papers[deed.message.paper - 1].hidden = deed.message.hidden


@in_a_conference(TEACHER, 1)
def close_with_the_secret(view, journal, dice):
    return _close(journal, reveal=False)


@in_a_conference(TEACHER, 0.5)
def close_and_reveal(view, journal, dice):
    return _close(journal, reveal=True)


def _close(journal, *, reveal):
    def does(after):
        return bool(after.conference.journal.ending.pattern) == reveal

    return send("adjourn", reveal=reveal, does=does) if len(journal.papers) > 1 else None


@in_a_conference(TEACHER, 6, closed=True)
def reveal_the_conference(view, journal, dice):
    if journal.ending.pattern:
        return None
    return send("adjourn", reveal=True, does=lambda after: after.conference.journal.ending.pattern)


@in_a_conference(TEACHER, 4, closed=True)
def show_or_put_away_the_reveal(view, journal, dice):
    if not journal.ending.pattern:
        return None
    return send("show reveal", shown=not view.on_show)


@action(TEACHER, weight=4)
def reveal_an_earlier_conference(screen, dice):
    if not (secret := [each.conference for each in screen.earlier if not each.on_show]):
        return None
    number = dice.choice(secret)
    return send(
        "adjourn", conference=number, reveal=True, does=lambda s: s.earlier != screen.earlier
    )


@ledger_line("adjourn")
def _adjourned(ledger, deed):
    _meeting(ledger, deed).revealed |= deed.message.reveal
