"""A plan must hold against every defence, for every choice that its words leave."""

from collections import Counter
from random import Random

import pytest

import connect4
from connect4 import Position, Size, parse_game, plan
from connect4.coach.facts import facts
from connect4.coach.ways import Way, refutation
from connect4.tasks import finish
from follower import worst_result

ZUGZWANG = "54454453521521213342141215233736"


def careful_positions(size, games, seed):
    """From games in which nobody takes or gives a win if that can be helped, so they last."""
    chance = Random(seed)
    for _ in range(games):
        position = Position(size)
        while not position.is_over:
            yield position
            nexts = [position.play(column) for column in position.legal_moves()]
            calm = [p for p in nexts if not p.is_over and not p.winning_columns(p.player)]
            position = chance.choice(calm or nexts)


SIZES = [Size(7, 6), Size(5, 4), Size(6, 5), Size(5, 5), Size(4, 7), Size(8, 5), Size(7, 5, 5)]


@pytest.mark.parametrize("size", [*SIZES, Size(5, 4, 3)], ids=repr)
def test_plans_hold_against_every_defence(size):
    kinds = Counter()
    games = 4 if size.connect == 5 else 12  # With five to win, few defences end early.
    for position in careful_positions(size, games, seed=size.cells):
        empty = size.cells - position.ply
        if (
            empty <= 20
            and (found := plan(position))
            and (empty <= 14 or (not found.rules.claims and not found.rules.pairs))
        ):
            kinds[found.kind] += 1
            least = 1 if found.outcome == "win" else 0
            assert worst_result(found) >= least, f"\n{position}"
            assert found.text.count(". ") <= 2
            assert all(position.player_at(*cell) is None for cell in found.cells)
    assert kinds.keys() >= ({"chain"} if size.connect == 3 else {"follow-up", "pairs"})


def test_every_kind_of_plan_is_found_and_the_solver_agrees_with_early_ones():
    kinds = set()
    for position in careful_positions(Size(), games=30, seed=1):
        if position.ply >= 10 and (found := plan(position)):
            kinds.add(found.kind)
            result = connect4.analyse(position, weak=True)[found.move(position)]
            assert result >= (found.outcome == "win")
    assert kinds == {"chain", "follow-up", "pairs", "waiting"}


def test_waiting_never_plays_under_a_cell_that_wins_for_both():
    found = plan("222676662563422557476771553417")
    assert (found.kind, worst_result(found)) == ("waiting", 1)


def test_a_plan_stays_for_as_long_as_it_is_followed():
    found = plan(ZUGZWANG)
    assert Way((), found).moves_kept([6, 6, 6]) == 3
    assert Way((), found).moves_kept([6, 6, 5]) == 2
    later = found.start.play(6).play(6)
    assert found.describe("O", later).startswith("The plan has begun. From then on always")
    assert {mark.role for mark in found.marks_in(later)} == {"claim", "concede", "threat"}


def test_a_letter_stays_on_the_opponents_disc_until_its_twin_is_taken():
    found = plan("4165664555")
    lettered = [mark for mark in found.marks if mark.label == "A"]
    first, twin = sorted(lettered, key=lambda mark: mark.row)
    position = found.end
    while position.height(first.column) <= first.row:
        position = position.play(first.column)
    assert {first, twin} <= set(found.marks_in(position))
    assert not {first, twin} & set(found.marks_in(position.play(twin.column)))


def test_a_hint_states_the_line_that_its_plan_depends_on():
    hint = connect4.hint("777435347733554535517", time_limit=None)
    column, reply = hint.way
    assert f"If play goes {column + 1}, {reply + 1}, you then have a winning plan" in hint.text
    assert "If the other side answers otherwise, ask again" in hint.text
    way = Way(hint.way, hint.plan)
    assert [way.moves_kept([column, each]) for each in (reply, 0 if reply else 1)] == [2, 1]


@pytest.mark.parametrize("moves", ["4451", "444446666222261", "4444466662221"])
def test_a_refutation_ends_with_the_game_or_in_a_plan(moves):
    position = parse_game(moves).position
    line, found = finish(refutation(position))
    end = parse_game(moves + "".join(str(column + 1) for column in line)).position
    assert found.end == end if found else end.is_over
    assert end.winner != 1 - position.player


def test_a_plan_never_asks_the_solver(monkeypatch):
    monkeypatch.setattr(connect4.solver.Solver, "_score_within", None)
    assert worst_result(plan(ZUGZWANG)) == 1


def test_a_plan_refuses_a_position_that_is_not_its_own():
    with pytest.raises(connect4.Connect4Error, match="does not follow"):
        plan(ZUGZWANG).move(Position())


def test_there_is_no_plan_for_the_loser_or_after_the_end():
    assert (plan("44553"), plan("1212121")) == (None, None)


def test_the_hint_explains_a_zugzwang():
    hint = connect4.hint(ZUGZWANG)
    assert hint.text.startswith("Play column 7. From then on always play on top")
    assert hint.text.endswith("has to play under your winning cell in column 6, row 3.")
    assert [str(cell) for cell in hint.plan.lines[0]] == ["c6", "d5", "e4", "f3"]


def follow(position, line):
    """The end of a line, each move of which must be a best one."""
    for column in line:
        scores = connect4.analyse(position)
        assert scores[column] == max(score for score in scores if score is not None)
        position = position.play(column)
    return position


def test_a_way_is_best_play_and_ends_where_its_plan_starts():
    ways = 0
    for position in list(careful_positions(Size(), games=4, seed=2))[::2]:
        if position.ply >= 10 and (hint := connect4.hint(position, time_limit=None)).plan:
            assert follow(position, hint.way) == hint.plan.start
            assert follow(position, [hint.column]) and hint.plan.outcome == hint.verdict.outcome
            ways += bool(hint.way)
    assert ways


def test_a_mistake_is_explained_by_the_opponents_plan():
    game = parse_game("44135443532231", Size(5, 4))
    explained = [move for move in connect4.review(game).moves if move.why and move.why.plan]
    assert len(explained) >= 2
    for move in explained:
        assert follow(game.positions[move.number], move.why.line) == move.why.plan.start
        assert move.why.plan.start.player != move.player
        assert worst_result(move.why.plan) >= (move.score < 0)


def test_a_loss_without_a_mistake_names_the_move_that_made_it_quick():
    review = connect4.review("4157312")
    assert (review.deciding_move, review.hastening_move) == (None, 4)
    assert "Move 4 made the loss quick" in review.summary()
    assert (review.move(4).grade, review.move(4).severity) == ("faster loss", "blunder")


@pytest.mark.parametrize(
    ("moves", "severity", "words"),
    [("44551", "blunder", "win in 2"), ("44441", "subtle", "19 moves away"), ("41", None, "lost")],
)
def test_a_move_is_judged_by_what_could_be_seen(moves, severity, words):
    (move,) = connect4.review(moves, start=len(moves) - 1).moves
    assert move.severity == severity
    assert words in move.why.text


def test_a_row_is_named_only_for_a_threat_that_lasts():
    assert facts(parse_game("4343").position, 3) == ["It forces a block in column 4."]
    assert facts(parse_game("311227").position, 2) == [
        "It makes a threat in column 4, on row 2, which is even."
    ]


def test_a_quiet_hint_says_what_the_other_moves_allow():
    assert "wins too, and the rest let the win slip" in connect4.hint("42", time_limit=None).text
    assert "punished by an answer in column 4" in connect4.hint("", time_limit=None).text
