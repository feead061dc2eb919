"""A game, graded move by move."""

from collections.abc import Sequence
from operator import index
from typing import NamedTuple

from .. import svg
from ..errors import Connect4Error
from ..game import Game
from ..position import Position
from ..solver import solver_for, win_score
from ..tasks import Task, within
from ..wording import say
from .analysis import move_scoring
from .verdict import Verdict, verdict
from .why import Why, best_in_words, explain, severity

BEST = "best"
SLOWER_WIN = "slower win"
FASTER_LOSS = "faster loss"
LOST_THE_WIN = "lost the win"
LOST_THE_DRAW = "lost the draw"
UNKNOWN = "unknown"

DECIDING_BREADTH, OTHER_BREADTH = 8, 1
"""How many lines are tried abreast on the way from a mistake to a plan."""

POINTS = {BEST: 100, SLOWER_WIN: 50, FASTER_LOSS: 50, LOST_THE_WIN: 0, LOST_THE_DRAW: 0}
"""A side's accuracy is the mean of these over its graded moves, or half of that."""


class Progress(NamedTuple):
    """How many moves have been graded."""

    done: int
    total: int


class ReviewedMove(NamedTuple):
    """A move beside the best one. Scores are for the player who made it; None if unknown."""

    number: int
    player: int
    column: int
    score: int | None = None
    best_score: int | None = None
    grade: str = UNKNOWN
    best_column: int | None = None
    verdict: Verdict | None = None
    best_verdict: Verdict | None = None
    why: Why | None = None

    @property
    def severity(self) -> str | None:
        """By what a person could have seen: "blunder", "mistake", "subtle", or None if harmless."""
        return self.verdict and self.best_verdict and severity(self.verdict, self.best_verdict)[0]

    @property
    def is_mistake(self) -> bool:
        """Whether it changed the result that best play leads to."""
        return self.grade in (LOST_THE_WIN, LOST_THE_DRAW)

    @property
    def advantage(self) -> float | None:
        """Who is winning after it: 1 if the first player has won, 0.25 if just, 0 for a draw."""
        if self.verdict is None:
            return None
        if self.verdict.moves is None:
            return 0.0
        strength = 0.25 + 0.75 * 0.85 ** (self.verdict.moves - 1)
        first_player_wins = (self.verdict.outcome == "win") == (self.player == 0)
        return strength if first_player_wins else -strength

    @property
    def comment(self) -> str:
        """What is worth saying about it, in sentences."""
        sentences = [reason.sentence for reason in self.why.reasons] if self.why else []
        if (best := self.best_verdict) and self.best_column is not None and self.grade != BEST:
            sentences.append(best_in_words(best, self.best_column))
        return " ".join(sentences)

    def __repr__(self) -> str:
        return f"<Move {self.number}: {'XO'[self.player]} column={self.column}, {self.grade}>"


class Review(NamedTuple):
    """A whole game's grades."""

    moves: tuple[ReviewedMove, ...]
    accuracy: tuple[int | None, int | None]
    """In percent, for each player who has a graded move."""
    deciding_move: int | None
    """The number of the last mistake: the result did not change after it."""

    def move(self, number: int) -> ReviewedMove:
        """A move by its number. A review need not start at the first."""
        for move in self.moves:
            if move.number == number:
                return move
        if not self.moves:
            raise Connect4Error(say("review.no-moves"))
        first, last = self.moves[0].number, self.moves[-1].number
        raise Connect4Error(say("review.no-such-move", move=repr(number), first=first, last=last))

    @property
    def hastening_move(self) -> int | None:
        """The number of the move that did most to make a lost game quick, after it was decided."""
        late = [move for move in self.moves if move.number > (self.deciding_move or 0)]
        losses = {
            move.number: move.best_score - move.score
            for move in late
            if move.grade == FASTER_LOSS and move.score is not None and move.best_score is not None
        }
        return max(losses, key=losses.__getitem__, default=None)

    def summary(self, names: Sequence[str] = ("X", "O")) -> str:
        """What decided the game, in sentences."""
        sentences = []
        unknown = sum(move.grade == UNKNOWN for move in self.moves)
        if self.deciding_move is not None:
            move = self.move(self.deciding_move)
            assert move.verdict is not None and move.best_verdict is not None
            key = f"review.decided-{move.best_verdict.outcome}-{move.verdict.outcome}"
            sentences.append(
                say(key, move=move.number, name=names[move.player], column=move.column + 1)
            )
        elif not self.moves:
            sentences.append(say("review.no-moves"))
        elif not unknown and (score := self.moves[0].score):
            has_slips = self.hastening_move or any(move.severity for move in self.moves)
            key = "review.winning-throughout" if has_slips else "review.faultless-win"
            sentences.append(say(key, name=names[(self.moves[0].player + (score < 0)) % 2]))
        elif not unknown:
            sentences.append(say("review.faultless-draw"))
        if self.deciding_move is None and (number := self.hastening_move):
            move = self.move(number)
            assert move.verdict is not None and move.best_verdict is not None
            sentences.append(
                say(
                    "review.hastened",
                    move=number,
                    name=names[move.player],
                    column=move.column + 1,
                    best=move.best_verdict.moves,
                    moves=move.verdict.moves,
                )
            )
        missed = [move for move in self.moves if move.grade == SLOWER_WIN and move.severity]
        if self.deciding_move is None and missed and (best := missed[0].best_verdict):
            number, name = missed[0].number, names[missed[0].player]
            sentences.append(say("review.delayed", move=number, name=name, moves=best.moves))
        if unknown:
            sentences.append(say("review.ungraded", count=unknown))
        return " ".join(sentences)

    def _accuracies(self) -> str:
        first, second = ("unknown" if each is None else f"{each}%" for each in self.accuracy)
        return f"X {first}, O {second}"

    def _repr_svg_(self) -> str:
        bars = [(move.number, move.column, move.advantage, move.is_mistake) for move in self.moves]
        legend = " Dark numbers changed the result." if self.deciding_move else ""
        return svg.graph(bars, f"{self.summary()} Accuracy: {self._accuracies()}.{legend}")

    def __repr__(self) -> str:
        decided = f", decided by move {self.deciding_move}" if self.deciding_move else ""
        return f"<Review of {len(self.moves)} moves{decided}, accuracy {self._accuracies()}>"


def review(
    game: Game, *, time_limit: float | None = None, start: int = 0, explains: bool = True
) -> Task[Review]:
    """Grade every move after the first `start`, yielding Progress.

    Moves that there is no time for stay unknown.
    """
    start = index(start)
    if not 0 <= start <= len(game.moves):
        raise Connect4Error(say("review.start", start=start, count=len(game.moves)))
    moves = [ReviewedMove(ply + 1, ply % 2, column) for ply, column in enumerate(game.moves)][
        start:
    ]
    yield from within(_grade_and_explain(game.positions[start:], moves, explains), time_limit)
    return _summed_up(moves)


def _summed_up(moves: Sequence[ReviewedMove]) -> Review:
    mistakes = [move.number for move in moves if move.is_mistake]
    result = _sign(moves[-1].score or 0) * (-1) ** moves[-1].player if moves else 0
    first = _accuracy([move for move in moves if move.player == 0], result)
    second = _accuracy([move for move in moves if move.player == 1], -result)
    return Review(tuple(moves), (first, second), max(mistakes, default=None))


def _grade_and_explain(
    positions: Sequence[Position], moves: list[ReviewedMove], explains: bool
) -> Task[None]:
    """Each move is explained as soon as it is graded, since time may run out."""
    for progress in _grade_backwards(positions, moves):
        yield progress
        if explains and isinstance(progress, Progress) and progress.done:
            ply = len(moves) - progress.done
            move = moves[ply]
            assert move.verdict and move.best_verdict and move.best_column is not None
            breadth = 0
            if move.severity:
                is_deciding = _summed_up(moves).deciding_move == move.number
                breadth = DECIDING_BREADTH if is_deciding else OTHER_BREADTH
            why = yield from explain(
                positions[ply],
                move.column,
                move.verdict,
                move.best_verdict,
                move.best_column,
                breadth,
            )
            moves[ply] = move._replace(why=why)


def grade(score: int, best_score: int) -> str:
    """The grade of a move that scores `score` where `best_score` was to be had."""
    if score == best_score:
        return BEST
    if best_score > 0:
        return SLOWER_WIN if score > 0 else LOST_THE_WIN
    return LOST_THE_DRAW if best_score == 0 else FASTER_LOSS


def _grade_backwards(positions: Sequence[Position], moves: list[ReviewedMove]) -> Task[None]:
    """Last move first: the easy positions fill the table for the hard ones before them.

    One search a move is enough, since a move's score is minus that of the position after it.
    """
    if not moves:
        return
    solver = solver_for(positions[0].size)
    yield Progress(0, len(moves))
    if positions[-1].winner is None:
        score = -(yield from solver.score(positions[-1]))
    else:
        score = win_score(positions[-2])
    for ply in reversed(range(len(moves))):
        position = positions[ply]
        # Most moves are best, and one yes-or-no search shows it.
        could_do_better = yield from solver.at_least(position, score + 1)
        best_score = (yield from solver.score(position)) if could_do_better else score
        moves[ply] = yield from _graded(moves[ply], position, score, best_score)
        score = -best_score
        yield Progress(len(moves) - ply, len(moves))


def _graded(
    move: ReviewedMove, position: Position, score: int, best_score: int
) -> Task[ReviewedMove]:
    is_best = score == best_score
    return move._replace(
        score=score,
        best_score=best_score,
        grade=grade(score, best_score),
        best_column=move.column if is_best else (yield from move_scoring(position, best_score)),
        verdict=verdict(position, score),
        best_verdict=verdict(position, best_score),
    )


def _accuracy(moves: Sequence[ReviewedMove], result: int) -> int | None:
    """One slip in twenty moves can lose a game. So ending with less than one had costs half."""
    graded = [move for move in moves if move.best_score is not None]
    if not graded:
        return None
    had = max(_sign(move.best_score or 0) for move in graded)
    mean = sum(POINTS[move.grade] for move in graded) / len(graded)
    return round(mean / 2 if result < had else mean)


def _sign(score: int) -> int:
    return (score > 0) - (score < 0)
