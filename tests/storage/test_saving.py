import os
import random
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from itertools import count

import psutil
import pytest
from hypothesis import HealthCheck, given, settings

import patterns2_edu as p2
from patterns2_edu.game import referee
from patterns2_edu.game.actions import Query
from patterns2_edu.game.room import Room
from patterns2_edu.game.state import RoomState
from patterns2_edu.storage import saved_log
from patterns2_edu.storage.saved_log import SavedLog
from tests import games
from tests.games import attempt, restart
from tests.notebook.widget_driver import Remote

attempts = count(1)


def in_another_kernel(code):
    command = [sys.executable, "-c", f"import patterns2_edu as p2\n{code}"]
    return subprocess.Popen(command, stdout=subprocess.PIPE, text=True)


def sql(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        db.executescript(statement)


@pytest.fixture
def save(home):
    sheet = p2.play(1)
    sheet.query("A1")
    sheet.note("A ring?")
    sheet.guess("B1", "circle")
    restart()
    return home / "solo" / "puzzle-1-attempt-1.sqlite"


@settings(max_examples=25, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(games.rules, games.moves)
def test_any_game_comes_back_as_it_was(rules, moves):
    number = next(attempts)
    sheet = p2.play(5, attempt=number, rules=rules)
    for move in moves:
        attempt(sheet, move)
    restart()
    assert p2.play(5, attempt=number).link.view() == sheet.link.view()


def test_reading_a_save_never_scores_it_again(monkeypatch):
    games.finish(p2.play(1), 7, p2.puzzle(1).pattern)
    restart()
    monkeypatch.delattr(referee.rounds, "score_guesses")
    monkeypatch.delattr(referee.moves, "judge")
    assert p2.play(1).score == 7


DAMAGE = {
    "emptied": lambda path: path.write_bytes(b""),
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:5000]),
    "overwritten": lambda path: path.write_bytes(b"not a database " * 500),
    "entries that do not add up": lambda path: sql(
        path, "UPDATE log SET (crc, entry) = (SELECT crc, entry FROM log WHERE n = 2) WHERE n = 1"
    ),
    "no table": lambda path: sql(path, "PRAGMA secure_delete = ON; DROP TABLE log"),
}
PARTLY = {
    "one letter changed": lambda path: path.write_bytes(
        path.read_bytes().replace(b"A ring", b"A rung")
    ),
    "not UTF-8": lambda path: path.write_bytes(path.read_bytes().replace(b"A ring", b"A r\xffng")),
    "an entry lost": lambda path: sql(path, "DELETE FROM log WHERE n = 3"),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_save_with_nothing_to_recover_is_kept_and_reported(save, damage):
    DAMAGE[damage](save)
    kept = save.read_bytes()
    with pytest.raises(p2.SaveError, match=r"is damaged.*p2\.play\(1, attempt=2\)") as refusal:
        p2.play(1)
    assert str(save) in str(refusal.value)
    p2.play(1, attempt=2).query("F6")
    with pytest.warns(UserWarning, match="is damaged"):
        assert [game.observations for game in p2.games()] == [{"F6": "circle"}]
    assert save.read_bytes() == kept


@pytest.mark.parametrize("damage", PARTLY)
def test_a_save_that_has_lost_one_move_goes_on_with_the_others(save, damage, capsys):
    p2.play(1).note("Or stripes?")
    restart()
    PARTLY[damage](save)
    damaged = save.read_bytes()
    sheet = p2.play(1)
    assert (sheet.observations, sheet.guesses) == ({"A1": "circle"}, {"B1": "circle"})
    (kept,) = set(save.parent.iterdir()) - {save}
    assert kept.read_bytes() == damaged
    said = capsys.readouterr().out
    assert "Lost: 1 move " in said
    assert str(kept) in said
    restart()
    assert len(p2.games()) == 1
    assert capsys.readouterr().out == ""


def test_a_changed_byte_anywhere_is_harmless_or_reported(save, capsys):
    whole, expected, seeded = save.read_bytes(), p2.play(1).link.view(), random.Random(1)
    for at in [
        *range(120),
        *range(4096, 4120),
        *seeded.sample(range(len(whole) - 900, len(whole)), 60),
    ]:
        changed = whole[:at] + bytes([whole[at] ^ seeded.choice([1, 4, 128])]) + whole[at + 1 :]
        save.write_bytes(changed)
        restart()
        try:
            view = p2.play(1).link.view()
        except p2.SaveError:
            assert save.read_bytes() == changed
            continue
        said = capsys.readouterr().out
        assert view == expected or "Lost: 1 move" in said or "Recovered: 3 moves" in said, at
        for kept in set(save.parent.iterdir()) - {save}:
            assert kept.read_bytes() == changed
            kept.unlink()


def test_a_save_from_a_newer_version_is_refused_untouched(save):
    sql(save, f"PRAGMA user_version = {saved_log.FORMAT + 1}")
    kept = save.read_bytes()
    with pytest.raises(p2.SaveError, match="newer patterns2-edu"):
        p2.play(1)
    assert save.read_bytes() == kept


def test_a_save_that_is_removed_in_play_is_reported_and_can_start_again(save):
    sheet = p2.play(1)
    save.unlink()
    with pytest.raises(p2.SaveError, match="removed or replaced"):
        sheet.query("C3")
    assert p2.play(1).observations == {}
    with pytest.raises(p2.SaveError, match="removed or replaced"):
        sheet.query("C3")


@pytest.mark.skipif(os.name == "nt", reason="needs a limit on file size")
def test_a_full_disk_refuses_the_move_and_play_goes_on_afterwards(save):
    child = in_another_kernel("""
import resource
sheet = p2.play(1)
limits = resource.getrlimit(resource.RLIMIT_FSIZE)
resource.setrlimit(resource.RLIMIT_FSIZE, (100, limits[1]))
try:
    sheet.query("C3")
except p2.SaveError as error:
    print("nothing has changed" in str(error), list(sheet.observations))
resource.setrlimit(resource.RLIMIT_FSIZE, limits)
sheet.query("D4")
""")
    assert child.communicate(timeout=60)[0] == "True ['A1']\n"
    assert list(p2.play(1).observations) == ["A1", "D4"]


def test_a_home_that_cannot_be_made_is_a_sentence(home):
    home.write_text("a file is in the way")
    with pytest.raises(p2.SaveError, match="could not be saved"):
        p2.play(1)


def test_kernels_that_start_and_play_one_game_at_once_lose_nothing():
    kernels = [
        in_another_kernel(f"for n in range(15): p2.play(2).note(f'{who} {{n}}')") for who in "abc"
    ]
    for kernel in kernels:
        kernel.communicate(timeout=60)
    assert [kernel.returncode for kernel in kernels] == [0, 0, 0]
    assert len(p2.play(2).history) == 45


def test_threads_that_share_a_sheet_lose_nothing():
    sheet = p2.play(2)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(sheet.query, p2.CELLS))
    restart()
    assert len(sheet.history) == len(p2.play(2).history) == 36


def test_a_move_is_judged_against_what_another_kernel_has_played():
    sheet = p2.play(2)
    in_another_kernel("p2.play(2).drop_out()").communicate(timeout=60)
    with pytest.raises(p2.RuleError, match="dropped out"):
        sheet.query("A1")
    assert sheet.score == 0


@pytest.mark.parametrize(
    ("owner", "name"), [(saved_log.SavedLog, "append"), (Room, "_apply"), (RoomState, "take")]
)
@pytest.mark.parametrize("call", [1, 2])
@pytest.mark.parametrize("done", [False, True])
def test_an_interrupt_never_parts_the_kernel_from_the_disk(monkeypatch, owner, name, call, done):
    sheet, real, calls = p2.play(1), getattr(owner, name), count(1)
    sheet.guess("A1", "star")
    sheet.guess("B1", "star")

    def interrupted(*arguments):
        due = next(calls) == call
        if done or not due:
            real(*arguments)
        if due:
            raise KeyboardInterrupt

    monkeypatch.setattr(owner, name, interrupted)
    for _ in range(4):
        with suppress(KeyboardInterrupt):
            sheet.undo()
    assert next(calls) > call
    restart()
    assert sheet.guesses == p2.play(1).guesses == {}


def test_a_screen_and_a_pattern_take_in_another_kernels_changes():
    sheet, designer = p2.play(2), p2.Designer(start=p2.puzzle(1))
    in_another_kernel("p2.play(2).drop_out(); p2.Designer().load(p2.puzzle(3))").communicate(
        timeout=60
    )
    assert Remote(sheet).view["status"] == "dropped out"
    assert designer.pattern == p2.puzzle(3).pattern


def test_a_killed_kernel_has_saved_every_move_that_returned():
    with in_another_kernel(
        "sheet = p2.play(2)\nfor n in range(400): sheet.note(str(n)); print(n, flush=True)"
    ) as kernel:
        done = [kernel.stdout.readline().strip() for _ in range(20)]
        kernel.kill()
        done += kernel.stdout.read().split()
    assert [note.text for note in p2.play(2).history][: len(done)] == done


@pytest.mark.skipif(os.name == "nt", reason="needs to swap a file descriptor")
@pytest.mark.parametrize("dead", ["cannot be read", "cannot be written"])
def test_a_file_that_is_kept_open_is_opened_again_when_its_share_reconnects(save, dead):
    (log := saved_log.SavedLog(save, "")).keep_open()
    room = Room(log)
    (held,) = (each.fd for each in psutil.Process().open_files() if each.path == str(save))
    stale = os.open(save, os.O_WRONLY if dead == "cannot be read" else os.O_RDONLY)
    os.dup2(stale, held)
    os.close(stale)
    room.act(Query((p2.CELLS[35],), round=1), seat=1)
    log.close()
    assert list(p2.play(1).observations) == ["A1", "F6"]


@pytest.mark.skipif(os.name == "nt", reason="needs a limit on file size")
def test_hosting_on_a_full_disk_says_so(home):
    child = in_another_kernel("""
import resource
resource.setrlimit(resource.RLIMIT_FSIZE, (0, resource.getrlimit(resource.RLIMIT_FSIZE)[1]))
try:
    p2.host("8B")
except p2.NetworkError as error:
    print(error)
""")
    assert "The disk is full" in child.communicate()[0]


def test_a_commit_is_flushed_with_its_folder_and_on_a_mac_too(home):
    with SavedLog(home / "room.sqlite", "")._connection() as db:
        assert db.execute("PRAGMA synchronous").fetchone() == (3,)  # EXTRA
        assert db.execute("PRAGMA fullfsync").fetchone() == (1,)
