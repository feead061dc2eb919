"""The search against a brute-force minimax, against BitBully, and against itself interpreted."""

from random import Random

import pytest

from boards import ALL_SIZES, WIDE_SIZES, column_scores, drawn, minimax, quiet_game
from connect4 import STANDARD, Position, Size
from connect4.compiler.program import Program
from connect4.engine import (
    SMALLEST_TABLE,
    compiled_engine,
    interpreted_engine,
    overrides,
    read_search,
)
from connect4.position import has_line
from connect4.search import follow_up, settings
from connect4.solver import PROVEN, Solver
from connect4.tasks import finish
from tools.peer import Peer
from tools.seeded import random_moves, random_position
from tools.verify import EMPTY_BOARDS, mistake_on_empty

SHORTCUTS = [name for name in vars(settings) if name.startswith("USE_")]
SMALL_BOARDS = [Size(4, 4), Size(5, 4), Size(4, 5), Size(5, 5), Size(4, 4, 3), Size(6, 4, 5)]


def solver(size=STANDARD, **switches):
    return Solver(compiled_engine(size, SMALLEST_TABLE, **switches), book=False)


def late_position(random, size, empty):
    """An unfinished position with about this many empty cells, if random play gets that far."""
    position = Position(size)
    while size.cells - position.ply > empty:
        columns = [c for c in position.legal_moves() if not position.wins_with(c)]
        calm = [c for c in columns if not position.play(c).winning_columns(1 - position.player)]
        if not columns:
            break
        position = position.play(random.choice(calm or columns))
    return position


def calm_position(random, size, empty):
    """A nearly full board with no win at once, which would be answered without a search."""
    # With three to win on a wide board, nearly every open column is a win. Fewer cells help.
    tries = (lineless_position(random, size, max(3, empty - n // 8)) for n in range(2000))
    return next(position for position in tries if not wins_at_once(position)[0])


def wins_at_once(position):
    """How many the side to move has, and the other side."""
    return [len(position.winning_columns(position.player ^ other)) for other in (0, 1)]


def lineless_position(random, size, empty):
    """A board without a line, filled but for a few cells. Random play seldom gets this far."""
    occupied = size.all_cells
    for _ in range(empty):
        tops = size.cells_in(occupied & ~(occupied >> 1))
        occupied ^= size.bit(*random.choice(tops))
    # Colours that alternate up a column and in pairs across make no line of three or more.
    cells = size.cells_in(occupied)
    position = Position(size, sum(size.bit(x, y) for x, y in cells if (x // 2 + y) % 2), occupied)
    for cell in random.choices(cells, k=2 * size.cells):
        changed = position.mover ^ size.bit(*cell)
        if not has_line(changed, size) and not has_line(changed ^ occupied, size):
            position = min(Position(size, changed, occupied), position, key=wins_at_once)
    return position


@pytest.mark.parametrize("size", SMALL_BOARDS, ids=repr)
@pytest.mark.parametrize("off", [[], *([name] for name in SHORTCUTS), SHORTCUTS], ids="+".join)
def test_small_boards_agree_with_brute_force_with_each_shortcut_on_and_off(size, off):
    searcher, random = solver(size, **dict.fromkeys(off, False)), Random(1)
    for _ in range(25):
        position = late_position(random, size, random.randint(6, 11))
        expected = column_scores(position)
        scores = finish(searcher.column_scores(position))
        assert scores == [expected.get(column) for column in range(size.width)], position


@pytest.mark.parametrize("name", SHORTCUTS)
def test_each_shortcut_saves_nodes_and_changes_no_score(name):
    positions = [quiet_game(seed, 20).position for seed in range(12)]
    if name == "USE_MIRRORS":
        positions = [Position.from_moves([3, 3, 3, 3, 3, 3, 2, 1, 2, 2])]
        positions += [position.mirrored() for position in positions]
    on, off = solver(), solver(**{name: False})
    assert [finish(on.score(p)) for p in positions] == [finish(off.score(p)) for p in positions]
    assert on.nodes < off.nodes


@pytest.mark.parametrize("size", [s for s in SMALL_BOARDS if s.cells > 16], ids=repr)
def test_following_up_never_changes_the_score_of_an_early_position(size):
    on, off, random = solver(size), solver(size, USE_FOLLOW_UP=False), Random(2)
    for _ in range(150):
        position = late_position(random, size, random.randint(12, 19))
        assert finish(on.score(position)) == finish(off.score(position)), position


@pytest.mark.parametrize("size", dict.fromkeys(ALL_SIZES + WIDE_SIZES), ids=repr)
def test_every_board_agrees_with_brute_force_near_the_end_of_a_game(size):
    searcher, random = solver(size), Random(3)
    for _ in range(6):
        position = calm_position(random, size, empty=7)
        assert finish(searcher.score(position)) == minimax(position), position


def test_seeded_positions_agree_with_bitbully(request):
    if not request.config.getoption("--peer"):
        pytest.skip("pass --peer to install BitBully and compare with it")
    searcher, peer, random = solver(), Peer(), Random(4)
    for plies in [*range(12, 38)] * 4:
        moves = random_moves(random, plies)
        assert finish(searcher.score(Position.from_moves(moves))) == peer.time_score(moves)[2]


@pytest.mark.parametrize("sides", [sides for sides in EMPTY_BOARDS if sides != (6, 6)], ids=str)
def test_empty_boards_have_their_published_results(sides):
    assert mistake_on_empty(sides) is None


@pytest.mark.parametrize(
    ("size", "empty"),
    [
        *[(STANDARD, 19), (Size(8, 7), 16), (Size(9, 6), 15), (Size(4, 15, 5), 18)],
        *[(Size(5, 4, 3), 16), (Size(8, 8), 30), (Size(16, 7, 5), 60), (Size(4, 31), 100)],
    ],
    ids=repr,
)
def test_compiled_and_interpreted_give_equal_scores_and_node_counts(size, empty):
    engines = [make(size, SMALLEST_TABLE) for make in (compiled_engine, interpreted_engine)]
    random, total = Random(5), 0
    for engine in engines:
        engine.slice_nodes = 500
    for _ in range(12):
        position = late_position(random, size, empty)
        if position.winning_columns(position.player):
            continue
        bits = position.mover, position.occupied
        compiled, interpreted = (
            (engine.score(*bits, -62, 62), engine.estimate(*bits, 3, -20_000, 20_000))
            for engine in engines
        )
        assert compiled == interpreted
        total += compiled[0][-1] + compiled[1][-1]
    assert total > 100


@pytest.mark.parametrize(
    ("size", "plies", "nodes"),
    [
        (STANDARD, 12, 617_778),
        (Size(8, 7), 26, 193_461),
        (Size(6, 5, 3), 2, 1_798),
        (Size(9, 7), 30, 640_873),
    ],
    ids=repr,
)
def test_the_search_visits_as_many_nodes_as_it_did(size, plies, nodes):
    """A change that is meant to alter the search alters these numbers. No other should."""
    searcher, random = solver(size), Random(6)
    for _ in range(10):
        finish(searcher.score(random_position(random, plies, size)))
    assert searcher.nodes == nodes


@pytest.mark.parametrize("size", [Size(8, 8), Size(10, 10), Size(25, 4), Size(4, 31)], ids=repr)
def test_the_table_changes_no_score_on_a_wide_board(size):
    on, off, random = solver(size), solver(size, **dict.fromkeys(SHORTCUTS, False)), Random(7)
    for _ in range(20):
        position = calm_position(random, size, empty=random.randint(10, 15))
        assert finish(on.score(position)) == finish(off.score(position)), position


@pytest.mark.parametrize("size", [Size(8, 15), Size(16, 7), Size(4, 31)], ids=repr)
def test_a_quick_win_on_the_largest_boards_has_its_high_score(size):
    position = Position.from_moves([1, 1, 2, 2] if size.width > 4 else [0, 1, 0, 1, 0, 1], size)
    winning_disc = 4
    assert finish(solver(size).score(position)) == size.cells // 2 + 1 - winning_disc


@pytest.mark.parametrize("size", [STANDARD, Size(5, 5), Size(6, 5, 3), Size(13, 4)], ids=repr)
def test_the_tactical_search_changes_no_score(size):
    solvers, random = [solver(size, TACTICAL_TURNS=turns) for turns in (0, 2, 3)], Random(8)
    for _ in range(100):
        position = late_position(random, size, random.randint(4, 22))
        assert len({finish(each.score(position)) for each in solvers}) == 1, position


@pytest.mark.parametrize("size", [STANDARD, Size(8, 5), Size(9, 7), Size(25, 4)], ids=repr)
def test_the_search_mirrors_a_bitboard_as_a_position_does(size):
    program = Program(read_search, overrides(size, SMALLEST_TABLE, {}))
    mirrored = program._module("connect4.search.board").mirrored
    position = random_position(Random(9), 20, size)
    assert mirrored(position.mover) == position.mirrored().mover


def test_following_up_wins_for_the_second_player_with_an_even_threat():
    position = drawn("""
        ...X...
        ...O...
        ...X...
        ...X...
        .OOO...
        .XXO...
    """)
    bound = follow_up.follow_up_bound(
        position.mover, position.occupied, position.threats(1), position.ply
    )
    assert finish(solver().score(position)) <= bound < 0


def test_an_estimate_that_sees_the_end_is_the_exact_score():
    searcher = solver()
    for seed in range(20):
        position = quiet_game(seed, 30).position
        score = finish(searcher.score(position))
        sign = (score > 0) - (score < 0)
        assert finish(searcher.estimate(position, 12)) == sign * PROVEN + score
