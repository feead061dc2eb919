"""Many threads that each ask their own question, and many that work on one."""

import os
import re
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from itertools import islice, pairwise
from random import Random

import numpy as np
import pytest

import connect4
from command_line import COMMAND, PATIENCE, SOURCE, run
from connect4 import STANDARD, Connect4Error, Position, Size, engine, format_moves
from connect4.engine import SMALLEST_TABLE, compiled_engine, interpreted_engine
from connect4.solver import Solver, solver_with
from connect4.tasks import finish, within
from tools.environment import ROOT
from tools.seeded import random_moves, random_position


def python(source):
    variables = {**os.environ, "PYTHONPATH": str(ROOT / "py")}
    command = [sys.executable, "-W", "error", "-c", source]
    done = subprocess.run(command, env=variables, capture_output=True, text=True, timeout=120)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout.strip()


def ask_everything(text):
    return (
        connect4.solve(text, book=False),
        connect4.analyse(text),
        connect4.best_move(text, 5, seed=1, time_limit=None),
        connect4.best_move(text, seed=1, time_limit=None),
        connect4.principal_variation(text),
        connect4.hint(text, time_limit=None).text,
        connect4.plan(text),
    )


def test_questions_from_many_threads_have_the_answers_that_one_thread_gets():
    random = Random(1)
    games = [format_moves(random_moves(random, 16), STANDARD) for _ in range(16)]
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(ask_everything, games)) == list(map(ask_everything, games))


def test_the_very_first_calls_may_come_from_many_threads_and_for_many_boards():
    scores = python("""
import connect4, concurrent.futures as futures
sizes = [connect4.Size(*sides) for sides in [(7, 6), (5, 4), (4, 5), (6, 4), (4, 4)] * 3]
print(*futures.ThreadPoolExecutor(8).map(lambda s: connect4.solve(connect4.Position(s)), sizes))
""")
    assert scores.split() == ["1", "0", "0", "-1", "0"] * 3


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_a_process_that_is_forked_while_another_thread_compiles_can_solve():
    status = python("""
import os, signal, threading, time, warnings
from connect4 import Position, Size, engine, solve
warnings.simplefilter("ignore")  # Python itself warns of forking with threads.
begun, compile_module = threading.Event(), engine.compile_module
def slowly(*arguments, **options):
    begun.set()
    time.sleep(0.2)
    return compile_module(*arguments, **options)
engine.compile_module = slowly
threading.Thread(target=solve, args=[Position(Size(5, 4))]).start()
begun.wait()
if not os.fork():
    signal.alarm(60)
    os._exit(-solve(Position(Size(6, 4))))
print(os.waitstatus_to_exitcode(os.wait()[1]))
""")
    assert status == "1"


def test_the_interpreted_search_is_safe_from_threads_too():
    random = Random(2)
    positions = [random_position(random, 24) for _ in range(12)]
    solver = Solver(interpreted_engine(STANDARD), book=False)
    with ThreadPoolExecutor(4) as pool:
        scores = list(pool.map(lambda position: finish(solver.score(position)), positions))
    assert scores == list(map(connect4.solve, positions))


@pytest.mark.skipif(sys.platform != "linux", reason="other systems do not enforce the limit")
def test_the_search_is_compiled_when_address_space_is_limited():
    answer = python("""
import resource
resource.setrlimit(resource.RLIMIT_AS, (1_500_000_000,) * 2)
from connect4 import STANDARD, parse_game, solver, tasks
one = solver.solver_with(STANDARD, book=False, threads=3)
score = tasks.finish(one.score(parse_game("44444356").position))
print(score, one.compiled, one.engine.table_bytes)
""")
    assert answer == f"{connect4.solve('44444356')} True {64 * 2**20}"


@pytest.mark.parametrize(("size", "plies"), [(STANDARD, 10), (Size(8, 8), 30)], ids=repr)
@pytest.mark.parametrize("threads", [2, 5])
def test_threads_that_share_a_table_give_the_scores_of_one(monkeypatch, size, plies, threads):
    monkeypatch.setattr(engine, "COMPILED_SLICE_NODES", 3000)
    one, many = (
        Solver(compiled_engine(size, SMALLEST_TABLE), book=False, threads=n) for n in (1, threads)
    )
    random = Random(3)
    for _ in range(12):
        position = random_position(random, plies, size)
        assert finish(many.score(position)) == finish(one.score(position))
    assert len(many.engine._idle) > 1


@pytest.mark.parametrize("threads", [1, 2])
def test_a_search_reports_bounds_that_close_in_and_nodes_that_grow(threads):
    reports = []
    solver = solver_with(STANDARD, book=False, threads=threads, memory=4, report=reports.append)
    solver.forget()
    score = finish(solver.score(Position.from_moves([3, 3, 3, 3, 2, 4])))
    assert len(reports) > 2
    assert reports[-1] == (score, score, solver.nodes)
    for before, after in pairwise(reports):
        assert before.lower <= after.lower <= after.upper <= before.upper
        assert before.nodes < after.nodes


def test_a_search_can_be_stopped_between_the_starts_of_any_two_threads():
    before, empty = threading.active_count(), Position(Size(8, 7))
    task = solver_with(empty.size, threads=64).score(empty)
    counts = [threading.active_count() - before for _ in islice(task, 4)]
    task.close()
    assert counts == [0, 1, 2, 3]


def test_no_thread_outlives_a_search_that_is_stopped():
    def new_threads():
        return set(threading.enumerate()) - before

    def interrupt(progress):
        if new_threads():
            raise KeyboardInterrupt

    before, empty = set(threading.enumerate()), Position(Size(8, 7))
    assert finish(within(solver_with(empty.size, threads=3).score(empty), 0.2)) is None
    assert not new_threads()
    with pytest.raises(KeyboardInterrupt):
        finish(solver_with(empty.size, threads=3, report=interrupt).score(empty))
    assert not new_threads()


@pytest.mark.parametrize(
    "wrong",
    [{"threads": n} for n in (0, 257, 1.5, "2", True)]
    + [{"memory": n} for n in (0, 1, 2**40, 8.0)],
    ids=str,
)
def test_threads_and_memory_out_of_range_are_refused_by_name(wrong):
    with pytest.raises(Connect4Error, match=f"{next(iter(wrong))}.* must be a whole number from"):
        solver_with(STANDARD, **wrong)


def test_numpy_integers_serve_for_sizes_levels_seeds_and_limits():
    size = Size(np.int8(10), np.uint8(10), np.int64(4))
    assert (size, size.bit(np.int8(9), np.int8(9))) == (Size(10, 10), 1 << 108)
    assert size.column_mask(np.int8(9)) == size.column_mask(9)
    position = Position.from_moves([9, 9, 4], size)
    move = connect4.best_move(position, np.int64(3), seed=np.int32(7))
    assert move == connect4.best_move(position, 3, seed=7)
    assert solver_with(STANDARD, threads=np.int8(2), memory=np.int8(4)).engine.table_bytes == 2**22


def test_the_library_takes_threads_and_memory_and_reports_nodes():
    reports = []
    score = connect4.solve("4444356", book=False, threads=2, memory=6, progress=reports.append)
    assert score == connect4.solve("4444356")
    assert reports[-1][:2] == (score, score)
    assert reports[-1].nodes > 1000


def test_each_column_is_reported_from_the_side_of_who_plays_it():
    reports = []
    scores = connect4.analyse("121212", progress=reports.append)
    assert sorted(lower for lower, upper, _ in reports if lower == upper) == sorted(scores)


def test_the_command_takes_threads_and_memory():
    options = "solve", "--no-book", "--threads", 2, "--memory"
    assert run(*options, 16, stdin="4444356") == (0, f"4444356 {connect4.solve('4444356')}\n", "")
    status, _, error = run(*options, 10**9)
    assert (status, "memory, in MiB, must be" in error) == (2, True)


@pytest.mark.skipif(os.name != "posix", reason="needs a terminal and a signal")
def test_a_long_solve_shows_its_bounds_and_nodes_and_stops_on_ctrl_c():
    screen, terminal = os.openpty()
    command = [*COMMAND, "solve", "--width", "9", "--height", "7", "--threads", "3"]
    with subprocess.Popen(command, cwd=SOURCE, stdin=subprocess.PIPE, stderr=terminal) as process:
        os.close(terminal)
        try:
            process.stdin.write(b"\n")
            process.stdin.flush()
            shown = b""
            while len(set(re.findall(rb"score -\d+ to \d+, ([\d,]+) nodes", shown))) < 3:
                shown += os.read(screen, 1000)
            process.send_signal(signal.SIGINT)
            assert process.wait(PATIENCE) == 130
        finally:
            process.kill()
            os.close(screen)
