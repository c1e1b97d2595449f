"""The deciding experiment. The big button takes the class through it, once it has begun."""

from patterns2_edu.game.grid import CELLS, SYMBOLS
from tests.model.steps import STUDENT, TEACHER, action, ledger_line, send


@action(TEACHER, weight=8)
def compare_two_camps(screen, dice):
    lead, stage = screen.lead, screen.view.stage
    camps = [each for each in lead.camps if each.grid] if lead else []
    if len(camps) < 2 or lead.contest or not stage.in_play:
        return None
    sides = [
        [camp.student_words[0].seat, camp.student_words[0].hypothesis]
        for camp in dice.sample(camps, 2)
    ]
    return send("begin contest", sides=sides, anyway=True, moves=lead.moves, promised=False)


@ledger_line("begin contest")
def _began(ledger, deed):
    ledger.votes.clear()
    ledger.commitments.clear()


def _contest(screen):
    return not screen.view.paused and screen.view.get("contest")


@action(STUDENT, weight=15)
def vote_for_a_cell(screen, dice):
    if not (contest := _contest(screen)) or contest.cell:
        return None
    cell = dice.choice([each for each in CELLS if each not in {*contest.given, contest.vote}])
    return send("vote", cell=cell, does=lambda after: after.view.contest.vote == cell)


@ledger_line("vote")
def _voted(ledger, deed):
    if deed.saved:
        ledger.votes[deed.seat,] = deed.message.cell


@action(STUDENT, weight=20)
def predict_the_cell(screen, dice):
    if not (contest := _contest(screen)) or not contest.cell or contest.answer:
        return None
    symbol = dice.choice([each for each in SYMBOLS if each != contest.prediction])
    step = send("commit", round=contest.round, cell=contest.cell, symbol=symbol)
    step.does = lambda after: after.view.contest.prediction == symbol
    return step


@ledger_line("commit")
def _committed(ledger, deed):
    said, contest = deed.message, deed.dashboard.lead and deed.dashboard.lead.contest
    if contest and (contest.round, contest.cell, contest.answer) == (said.round, said.cell, None):
        ledger.commitments[deed.seat,] = said.symbol


@ledger_line("announce")
def _announced(ledger, deed):
    contest = deed.dashboard.lead.contest
    ledger.rounds[contest.round].public.append(contest.cell)
    for (seat, number), sheet in ledger.sheets.items():
        if number == contest.round:
            sheet.observe([contest.cell], ledger.commitments.get((seat,)))
