"""Matches at tables, where each student takes a turn as Designer."""

from tests.model.features.rounds import house_rules, is_between_games, may_be_waiting
from tests.model.steps import STUDENT, TEACHER, action, ledger_line, send

_HERE = ("working", "idle")


def _are_open(screen):
    return screen.view.stage.kind == "tables" and screen.view.stage.in_play


def _table(screen):
    table = screen.view.get("table")
    return table if table and table.open and not screen.view.paused else None


@action(TEACHER, weight=3)
def form_tables(screen, dice):
    here = [each for each in screen.view.students if each.doing in _HERE]
    if len(here) < 3 or not is_between_games(screen):
        return None
    rules, promised = house_rules(dice), not may_be_waiting(screen)
    return send("form tables", size=3, rules=rules, does=_are_open, promised=promised)


@action(TEACHER, weight=0.5)
def end_tables(screen, dice):
    return send("end tables", does=lambda s: not _are_open(s)) if _are_open(screen) else None


@ledger_line("end tables")
def _ended(ledger, deed):
    cards = [each.round for each in deed.dashboard.view.get("tables", ()) if each.round]
    ledger.revealed |= {each.round for each in cards if not each.void}


@action(STUDENT, weight=25)
def take_a_turn(screen, dice):
    if not (table := _table(screen)) or not table.draft or table.draft.empty or table.here < 2:
        return None
    if table.round and not (table.round.reveal or table.round.void):
        return None
    step = send("take turn", match=table.match.match, turn=table.match.dealt + 1)
    step.does = lambda after: after.view.table.match.designer == after.view.name
    return step


@ledger_line("take turn", "deal offer")
def _dealt_her_pattern(ledger, deed):
    """A draft that has become a round's pattern is used up."""
    designer, played = deed.message.get("seat", deed.seat), [*ledger.rounds.values()][-1]
    if deed.saved and ledger.drafts[designer,] == played.pattern:
        ledger.drafts[designer,].clear()


@action(STUDENT, weight=30)
def reveal_at_the_table(screen, dice):
    if (table := _table(screen)) and table.can_reveal:
        return send(
            "reveal at table", round=table.round.round, does=lambda s: s.view.table.round.reveal
        )
    return None


@action(TEACHER, weight=2)
def end_a_match(screen, dice):
    if not _are_open(screen):
        return None
    card = dice.choice(screen.view.tables)
    if card.round and card.round.reveal and card.match.designer:
        return send("end match", match=card.match.match)
    return None


@action(STUDENT, weight=20)
def play_again(screen, dice):
    if (table := _table(screen)) and table.played_out:
        return send(
            "play again", match=table.match.match, does=lambda s: s.view.table.match.earlier
        )
    return None


@action(TEACHER, weight=2)
def move_to_another_table(screen, dice):
    rows = [row for row in screen.view.students if row.doing in _HERE and row.table]
    if not (_are_open(screen) and len(screen.view.tables) > 1 and rows):
        return None
    row = dice.choice(rows)
    return send("move", seat=row.seat, table=row.table % len(screen.view.tables) + 1)


@action(TEACHER, weight=1)
def veto_a_draft(screen, dice):
    drafts = [each for each in screen.view.wall.designs if not each.round]
    return send("veto", seat=dice.choice(drafts).seat) if drafts else None


@ledger_line("veto")
def _vetoed(ledger, deed):
    ledger.drafts[deed.message.seat,].clear()
