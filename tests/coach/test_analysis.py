import pytest

from boards import DRAWN_GAME, Grid, column_scores, drawn, quiet_game, random_game
from connect4 import Position, Size, hint, parse_game, principal_variation, solve, threats
from connect4.coach.analysis import Analysis, analyse
from connect4.coach.reasons import faults, merits, only_move
from connect4.coach.verdict import verdict
from connect4.tasks import finish

LITTLE = Size(5, 4)


def kinds(reasons):
    return {reason.kind for reason in reasons}


def test_columns_are_told_in_words():
    assert finish(analyse(parse_game("4455").position)).best == (2, 5)
    texts = [v.text for v in finish(analyse(parse_game("445566").position)).verdicts]
    assert texts[2] == texts[6] == "win in 1"
    assert {v.text for v in finish(analyse(parse_game("44556").position)).verdicts} == {"loss in 1"}


@pytest.mark.parametrize("size", [Size(), Size(5, 5), Size(5, 4, 3)], ids=repr)
def test_the_best_line_ends_just_as_the_verdict_says(size):
    for seed in range(12):
        position = quiet_game(seed, size.cells // 2 - 4 + seed % 2, size).position
        said = verdict(position, solve(position))
        line = principal_variation(position)
        end = position
        for column in line:
            end = end.play(column)
        assert end.is_over
        if said.outcome == "draw":
            assert end.is_draw
        else:
            assert (end.winner == position.player) == (said.outcome == "win")
            assert (len(line) + 1) // 2 == said.moves


def test_answers_arrive_one_by_one_and_the_best_is_marked_last():
    position = quiet_game(1, 16).position
    reports = [report for report in analyse(position) if isinstance(report, Analysis)]
    columns = len(position.legal_moves())
    assert [len(report.pending) for report in reports] == list(reversed(range(columns)))
    assert [bool(report.best) for report in reports] == [False] * (columns - 1) + [True]


def test_what_there_is_no_time_for_stays_pending():
    analysis = finish(analyse(Position(Size(9, 6)), time_limit=0.01))
    assert analysis == ((None,) * 9, tuple(range(9)), ())


@pytest.mark.parametrize("moves", ["1212121", DRAWN_GAME])
def test_a_finished_game_has_nothing_to_analyse(moves):
    assert finish(analyse(parse_game(moves).position)) == ((None,) * 7, (), ())


def test_threats_know_their_row():
    position = drawn("""
        OOO....
        XXX...X
    """)
    assert threats(position) == [(0, 3, 0, "odd", True), (1, 3, 1, "even", False)]


@pytest.mark.parametrize("size", [Size(), Size(6, 5, 3)], ids=repr)
def test_a_reason_is_given_exactly_when_a_plain_grid_bears_it_out(size):
    seen = set()
    for seed in range(12):
        game = random_game(seed, size)
        for position in game.positions[:-1]:
            moves = game.moves[: position.ply]
            for column in position.legal_moves():
                given = kinds(merits(position, column) + faults(position, column))
                assert given - {"allows-double-threat"} == true_of(size, moves, column)
                if "allows-double-threat" in given:
                    replies = position.play(column).legal_moves()
                    after = (*moves, column)
                    assert any("double-threat" in true_of(size, after, r) for r in replies)
                seen |= given
    assert len(seen) == 7


def true_of(size, moves, column):
    before, after = Grid(size, moves), Grid(size, (*moves, column))
    me, (_, row) = len(moves) % 2, before.landing(column)
    if after.runs():
        return {"wins-now"}
    mine, theirs = after.winning_columns(me), after.winning_columns(1 - me)
    stacked = any(after.would_win((x, after.landing(x)[1] + 1), me) for x in mine)
    facts = {
        "blocks": before.would_win((column, row), 1 - me),
        "double-threat": (len(mine) > 1 or stacked) and not theirs,
        "missed-win": before.winning_columns(me),
        "missed-block": set(theirs) - {column},
        "under-threat": column in theirs,
    }
    return {kind for kind, holds in facts.items() if holds}


def test_the_only_move_is_called_so_only_when_it_is():
    seen = set()
    for seed in range(60):
        position = quiet_game(seed, 11 + seed % 2, LITTLE).position
        scores = column_scores(position)
        column = max(scores, key=scores.get)
        least, kind = (1, "only-win") if scores[column] > 0 else (0, "only-draw")
        is_only = len(scores) > 1 and sum(score >= least for score in scores.values()) == 1
        given = kinds(finish(only_move(position, column, scores[column])))
        assert given == ({kind} if is_only else set())
        seen |= given
    assert seen == {"only-win", "only-draw"}


@pytest.mark.parametrize(
    ("moves", "text"),
    [
        ("121212", "Play column 1: it wins now."),
        ("14141", "Play column 1: it blocks four."),
        ("4455", "it makes two threats at once. With best play it is a win in 2."),
    ],
)
def test_a_hint_gives_the_move_and_a_reason(moves, text):
    assert text in hint(moves, time_limit=None).text


def test_a_hint_without_a_simple_reason_has_the_best_line():
    hints = [hint(quiet_game(seed, 18), time_limit=None) for seed in range(12)]
    assert {bool(h.reasons) for h in hints} == {True, False}
    for h in hints:
        assert h.reasons or h.line[0] == h.column


def test_a_hint_never_calls_an_estimate_exact():
    advice = hint(Position(Size(9, 6)), time_limit=0.05)
    assert advice.verdict is None
    assert "estimate" in advice.text
