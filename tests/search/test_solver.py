import pytest

from boards import DRAWN_GAME, column_scores, minimax, quiet_game
from connect4 import STANDARD, Position, Size, engine, parse_game
from connect4 import solver as solving
from connect4.compiler.hosts import load
from connect4.engine import MIB, SMALLEST_TABLE, best_engine, compiled_engine
from connect4.errors import GameOverError
from connect4.search import estimate
from connect4.solver import Solver, solver_for
from connect4.tasks import finish, within

LATE = [quiet_game(seed, 32).position for seed in range(15)]


def fresh_solver():
    return Solver(compiled_engine(STANDARD, SMALLEST_TABLE), book=False)


@pytest.mark.parametrize("position", LATE, ids=lambda position: hex(position.key))
def test_every_question_agrees_with_brute_force(position):
    solver, score = solver_for(), minimax(position)
    best = [column for column, value in column_scores(position).items() if value == score]
    assert finish(solver.best_moves(position)) == (score, best)
    assert finish(solver.score(position, weak=True)) == (score > 0) - (score < 0)
    assert finish(solver.at_least(position, score))
    assert not finish(solver.at_least(position, score + 1))


def test_a_win_at_once_scores_22_less_the_winners_discs():
    assert finish(solver_for().score(parse_game("121212").position)) == 22 - 4


def test_a_full_board_is_a_draw_and_a_won_game_is_refused():
    assert finish(solver_for().score(parse_game(DRAWN_GAME).position)) == 0
    with pytest.raises(GameOverError, match="already won"):
        finish(solver_for().score(parse_game("1212121").position))


def test_tiny_slices_give_the_same_answers_even_when_tasks_take_turns(monkeypatch):
    positions = [quiet_game(seed, 18).position for seed in range(8)]
    whole = fresh_solver()
    expected = [finish(whole.score(position)) for position in positions]
    estimates = [finish(whole.estimate(position, 5)) for position in positions]
    monkeypatch.setattr(engine, "COMPILED_SLICE_NODES", 60)
    sliced = fresh_solver()
    tasks, found, pauses = dict(enumerate(map(sliced.score, positions))), {}, 0
    while len(found) < len(tasks):
        for number in tasks.keys() - found.keys():
            try:
                next(tasks[number])
                pauses += 1
            except StopIteration as done:
                found[number] = done.value
    assert [found[number] for number in tasks] == expected
    assert pauses > 100
    assert [finish(sliced.estimate(position, 5)) for position in positions] == estimates


def test_a_search_that_is_dropped_leaves_nothing_false_behind():
    solver, position = fresh_solver(), parse_game("44444356").position
    assert finish(within(solver.score(position), 0)) is None
    assert finish(solver.score(position)) == finish(fresh_solver().score(position))


def test_ageing_the_table_keeps_what_it_knows():
    search = load(engine.compiled_search(STANDARD, SMALLEST_TABLE))[0]
    position = quiet_game(1, 14).position
    first = search["score"](10**9, position.mover, position.occupied, -21, 21)
    for _ in range(20):
        search["age_entries"]()
    assert search["score"](500, position.mover, position.occupied, first - 1, first) == first
    assert search["fuel_left"]() >= 490


def test_a_smaller_table_is_used_when_memory_is_short(monkeypatch):
    def stingy(binary):
        if sum(binary.pages) * 65536 > 10 * MIB:
            raise MemoryError
        return load(binary)

    monkeypatch.setattr(engine, "load", stingy)
    found = best_engine(STANDARD)
    assert (found.compiled, found.table_bytes) == (True, 8 * MIB)


def test_a_browser_holds_at_most_64_mib_of_tables(monkeypatch):
    monkeypatch.setattr(engine.sys, "platform", "emscripten")
    pages = [
        sum(engine.compiled_search.__wrapped__(size, engine.default_table_bytes(size)).pages)
        for size in (STANDARD, Size(10, 11))
    ]
    assert (pages[0] + solving.OTHER_BOARDS_KEPT * pages[1]) * 65536 <= 64 * MIB


def test_the_solver_and_the_search_mean_the_same_by_proven():
    assert solving.PROVEN == estimate.PROVEN
    assert abs(finish(solver_for().estimate(Position(), 4))) < solving.PROVEN
