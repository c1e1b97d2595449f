"""A scientist's moves on her own sheet, or the teacher's on the one that the class shares."""

from functools import wraps

from patterns2_edu.game.grid import CELLS
from tests.model.ledger import WORDS, Idea, seen_by
from tests.model.steps import STUDENT, TEACHER, action, drawing, ledger_line, send, some, words


def sheets_on(screen):
    """The sheets that a student's screen or the dashboard can move on, the one in front first."""
    view = screen.view
    if "students" in view:
        return [view.shared.sheet] if view.shared else []
    card = screen.lesson and screen.lesson.player.step.card
    found = [
        view.get("extra_task") and view.extra_task.sheet,
        card and card.sheet,
        not view.shared and view.sheet,
    ]
    return [sheet for sheet in found if sheet]


def open_sheet(screen):
    sheet = next(iter(sheets_on(screen)), None)
    is_open = sheet and sheet.status == "open" and sheet.seconds_left != 0
    return sheet if is_open and not screen.view.get("paused") else None


def hidden(sheet):
    return [cell for cell in CELLS if cell not in sheet.observations]


def move(weight):
    """Register `choose(sheet, dice)` as an action on an open sheet that has cells left."""

    def register(choose):
        @wraps(choose)
        def on_the_sheet(screen, dice):
            if (sheet := open_sheet(screen)) and hidden(sheet) and (step := choose(sheet, dice)):
                step.message["round"] = sheet.round
                return step
            return None

        return action(STUDENT, TEACHER, weight=weight)(on_the_sheet)

    return register


def _sheet(ledger, deed):
    return ledger.sheets[deed.seat, deed.message.round]


def _on_screen(deed):
    return next(each for each in sheets_on(deed.screen) if each.round == deed.message.round)


@move(6)
def query(sheet, dice):
    if not sheet.held and sheet.queries_left != 0:
        most = min(3, sheet.queries_left or 3)
        return send("query", cells=some(dice, hidden(sheet), most))
    return None


@move(1)
def query_too_much(sheet, dice):
    left = 0 if sheet.held else sheet.queries_left
    if left is not None and left < len(hidden(sheet)):
        return send("query", cells=dice.sample(hidden(sheet), left + 1), forbidden=True)
    return None


@ledger_line("query")
def _queried(ledger, deed):
    _sheet(ledger, deed).observe(deed.message.cells)


@move(4)
def pencil(sheet, dice):
    strokes = drawing(dice, some(dice, hidden(sheet), 20))
    strokes |= dict.fromkeys(some(dice, sheet.guesses, 2))
    changed = {cell: new for cell, new in strokes.items() if sheet.guesses.get(cell) != new}
    return send("guess", strokes=changed) if changed else None


@move(3)
def pencil_a_whole_grid(sheet, dice):
    return send("propose", strokes=drawing(dice) | sheet.observations)


@ledger_line("guess", "propose")
def _pencilled(ledger, deed):
    sheet = _sheet(ledger, deed)
    sheet.draw(seen_by(_on_screen(deed).guesses, sheet.pencil, deed.message.strokes))


@move(2)
def undo(sheet, dice):
    return send("undo", repeats=True) if sheet.can_undo else None


@ledger_line("undo")
def _undone(ledger, deed):
    sheet = _sheet(ledger, deed)
    if sheet.pencil.items() <= _on_screen(deed).guesses.items():
        sheet.undo()


@move(6)
def suppose(sheet, dice):
    cells = CELLS if dice.random() < 0.7 else some(dice, CELLS, 20)
    return send("suppose", text=words(dice), grid=drawing(dice, cells) | sheet.observations)


@move(2)
def revise(sheet, dice):
    if not sheet.hypotheses:
        return None
    step = send("suppose", text=words(dice), grid=drawing(dice) | sheet.observations)
    step.message |= {"parent": dice.choice(sheet.hypotheses).number, "why": words(dice)}
    return step


@ledger_line("suppose")
def _supposed(ledger, deed):
    sheet, said = _sheet(ledger, deed), deed.message
    sheet.ideas.append(Idea(said.text, said.grid, parent := said.get("parent")))
    if parent:
        sheet.ideas[parent - 1].held = False
        sheet.reasons += WORDS.findall(said.why)


@move(2)
def keep_or_abandon(sheet, dice):
    if not sheet.hypotheses:
        return None
    number, choice = dice.choice(sheet.hypotheses).number, dice.choice(["keep", "abandon"])
    return send("decide", hypothesis=number, choice=choice, why=words(dice), anew=True)


@ledger_line("decide")
def _decided(ledger, deed):
    sheet, said = _sheet(ledger, deed), deed.message
    sheet.ideas[said.hypothesis - 1].held = said.choice == "keep"
    sheet.reasons.append(said.why)


@move(2)
def write_a_note(sheet, dice):
    return send("note", text=words(dice), anew=True)


@ledger_line("note")
def _noted(ledger, deed):
    _sheet(ledger, deed).notes.append(deed.message.text)


@move(1.5)
def half_write(sheet, dice):
    return send("jot", boxes={dice.choice(["note", "idea"]): words(dice)})


@ledger_line("jot")
def _jotted(ledger, deed):
    boxes, hers = deed.message.boxes, ledger.jottings[deed.seat, "round", deed.message.round]
    if not _sheet(ledger, deed).finished:  # or it has come too late
        hers |= seen_by(_on_screen(deed).jottings, hers, boxes)
    ledger.private |= {*boxes.values()}


@move(2)
def hand_in(sheet, dice):
    complete = sheet.blanks_allowed or len(sheet.guesses) == len(hidden(sheet))
    return send("hand in") if complete and sheet.guesses else None


@move(0.3)
def drop_out(sheet, dice):
    return send("drop out")


@ledger_line("hand in", "drop out")
def _finished(ledger, deed):
    if deed.saved:
        status = "handed in" if deed.message.type == "hand in" else "dropped out"
        _sheet(ledger, deed).finished = status
    if ledger.rounds[deed.message.round].deal.solo:
        ledger.revealed.add(deed.message.round)
