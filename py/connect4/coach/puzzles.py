"""The puzzles: finding one, and judging attempts at those of the "win in N" kind."""

from collections.abc import Sequence
from functools import cache
from typing import Literal, NamedTuple

from ..errors import Connect4Error, PuzzleError
from ..game import Game
from ..levels.perfect import leaving_fewest_replies
from ..notation import format_moves, parse_game, parse_size, tidy
from ..position import Position
from ..resources import read_file
from ..size import STANDARD, Size
from ..solver import solver_for
from ..tasks import Task, within
from ..wording import alternatives, say
from .reasons import Reason, faults
from .review import Review
from .verdict import score_of_win_in, verdict

WIN, DEFENCE, PLAN = "win", "defence", "plan"
ID_PREFIXES = {WIN: "1", DEFENCE: "1d", PLAN: "1p"}
"""The version of the id's format, and the kind of puzzle."""

PRACTICE_HEADER = "connect4 practice 1"
COLLECTION_HEADER = "connect4 puzzles 1"
LONGEST_WIN = 8
DIFFICULTIES = ("Starter", "Easy", "Medium", "Hard", "Fiendish")

DAILY_STEP = 7919
"""A prime, so that stepping by it visits every puzzle before any comes round again."""

EXPLAINING_SECONDS = 0.5


class Puzzle(NamedTuple):
    """A position in which the side to move can force a win."""

    game_moves: tuple[int, ...]
    size: Size
    win_in: int
    difficulty: int
    """From 1 to 5; see DIFFICULTIES."""
    number: int | None = None
    """Its place in the collection, if it is there."""

    @property
    def kind(self) -> str:
        return WIN

    @property
    def themes(self) -> tuple[str, ...]:
        """The ideas in its solution, if it is in the collection."""
        return themes_by_id().get(self.id, ())

    @property
    def id(self) -> str:
        """A name that spells out the position, and so outlives any change to the collection."""
        size = self.size
        board = "" if size == STANDARD else f"-{size}-{size.connect}"
        return f"{ID_PREFIXES[self.kind]}-{format_moves(self.game_moves, size)}{board}"

    @property
    def position(self) -> Position:
        """Where it starts."""
        return Position.from_moves(self.game_moves, self.size)


class DefencePuzzle(Puzzle):
    """Every move but one loses. It has neither a length nor a difficulty."""

    kind = DEFENCE


class PlanPuzzle(Puzzle):
    """A win by zugzwang, to be played out to the end. It has no length or difficulty either."""

    kind = PLAN


class Judgement(NamedTuple):
    """The answer to one move of an attempt."""

    status: Literal["solved", "correct", "wrong"]
    reply: int | None
    """The toughest defence to a correct move."""
    win_in: int
    """How many moves are still to be found."""
    text: str


@cache
def collection() -> tuple[Puzzle, ...]:
    """The puzzles that ship with the package, easiest first."""
    return parse_collection(read_file("data", "puzzles.txt")[1].decode())


@cache
def practice_puzzles() -> tuple[Puzzle, ...]:
    """Find the only defence, and win with a plan. Their numbers follow the collection's."""
    kinds = {ID_PREFIXES[DEFENCE]: DefencePuzzle, ID_PREFIXES[PLAN]: PlanPuzzle}
    names = [name.split("-") for name in themes_by_id() if name.partition("-")[0] in kinds]
    return tuple(
        kinds[prefix](tuple(int(digit) - 1 for digit in moves), STANDARD, 0, 0, number)
        for number, (prefix, moves) in enumerate(names, len(collection()) + 1)
    )


@cache
def themes_by_id() -> dict[str, tuple[str, ...]]:
    """After a header, each line is an id and its themes."""
    header, *lines = read_file("data", "practice.txt")[1].decode().splitlines()
    if header != PRACTICE_HEADER:
        raise PuzzleError(f"the practice file should start with {PRACTICE_HEADER!r}")
    return {name: tuple(themes) for name, *themes in map(str.split, lines)}


def parse_collection(text: str) -> tuple[Puzzle, ...]:
    """Read a header line, and then `<moves> <win in> <difficulty>` for each puzzle."""
    header, *lines = text.splitlines()
    if header != COLLECTION_HEADER:
        raise PuzzleError(f"the puzzle file should start with {COLLECTION_HEADER!r}")
    return tuple(
        Puzzle(tuple(int(digit) - 1 for digit in moves), STANDARD, int(n), int(difficulty), number)
        for number, (moves, n, difficulty) in enumerate(map(str.split, lines), 1)
    )


def daily_puzzle(day: int) -> Puzzle:
    """The puzzle for a day, counted from 1 January 1970: neither trivial nor fiendish."""
    choice = [puzzle for puzzle in collection() if 1 < puzzle.difficulty < len(DIFFICULTIES)]
    return choice[day * DAILY_STEP % len(choice)]


def find_puzzle(name: str) -> Task[Puzzle]:
    """The puzzle with this id, or this number in the collection."""
    name = tidy(name)
    for puzzle in (*collection(), *practice_puzzles()):
        if name == str(puzzle.number) or (puzzle.kind != WIN and name == puzzle.id):
            return puzzle
    if not name.startswith(f"{ID_PREFIXES[WIN]}-"):
        raise _unknown(name)
    return (yield from puzzle_at(parse_id(name)))


def parse_id(name: str) -> Game:
    """The game that a puzzle's id spells out."""
    prefix, *parts = name.split("-")
    if prefix not in ID_PREFIXES.values() or len(parts) not in (1, 3):
        raise _unknown(name)
    try:
        return parse_game(parts[0], parse_size(*parts[1:]) if parts[1:] else STANDARD)
    except Connect4Error as error:
        raise PuzzleError(say("puzzle.damaged", cause=error)) from None


def _unknown(name: str) -> PuzzleError:
    last, example = practice_puzzles()[-1].number, collection()[0].id
    return PuzzleError(say("puzzle.unknown", name=repr(name[:80]), last=last, example=example))


def puzzle_at(game: Game) -> Task[Puzzle]:
    """The puzzle that a game has arrived at."""
    if known := _in_collection(game.moves, game.size):
        return known
    if game.is_over:
        raise PuzzleError(say("puzzle.over"))
    position, solver = game.position, solver_for(game.size)
    for win_in in range(1, LONGEST_WIN + 1):
        if (yield from solver.at_least(position, score_of_win_in(position, win_in))):
            return _own_puzzle(game.moves, game.size, win_in)
    raise PuzzleError(say("puzzle.no-win", moves=LONGEST_WIN))


def puzzles_from_mistakes(game: Game, review: Review, player: int | None = None) -> list[Puzzle]:
    """The short wins that were missed in a game, by one player or by either."""
    puzzles = []
    for move in review.moves:
        best = move.best_verdict
        missed = best and best.outcome == "win" and move.verdict != best
        if best and missed and player in (None, move.player):
            assert best.moves is not None
            if best.moves <= LONGEST_WIN:
                puzzles.append(_own_puzzle(game.moves[: move.number - 1], game.size, best.moves))
    return puzzles


def judge(puzzle: Puzzle, played: Sequence[int]) -> Task[Judgement]:
    """Judge the last of the moves played since the start. Any fastest win is correct."""
    if len(played) % 2 == 0:
        raise PuzzleError("an attempt must end with a move by the side that is to win")
    score = score_of_win_in(puzzle.position, puzzle.win_in)
    before = Position.from_moves((*puzzle.game_moves, *played[:-1]), puzzle.size)
    after, solver = before.play(played[-1]), solver_for(puzzle.size)
    win_in = puzzle.win_in - len(played) // 2
    if after.winner is not None:
        return Judgement("solved", None, 0, say("puzzle.solved"))
    if (yield from solver.at_least(after, 1 - score)):
        return Judgement("wrong", None, win_in, (yield from _why_wrong(before, played[-1], win_in)))
    reply = yield from _toughest_defence(after, score)
    return Judgement("correct", reply, win_in - 1, say("puzzle.correct", moves=win_in - 1))


def _toughest_defence(position: Position, score: int) -> Task[int]:
    """The reply that loses slowest, to `score`, and leaves the fewest ways to do it."""
    if blocks := position.winning_columns(1 - position.player):
        return blocks[0]
    solver, longest = solver_for(position.size), []
    columns = position.size.centre_first(position.legal_moves())
    for column in columns:
        if not (yield from solver.at_least(position.play(column), score + 1)):
            longest.append(column)
    return (yield from leaving_fewest_replies(position, longest or columns, score))[0]


def fault_text(reason: Reason) -> str:
    """What to say of a move that fails for a simple reason."""
    columns = alternatives([cell.column + 1 for cell in reason.cells])
    return say(f"puzzle.wrong-{reason.kind}", columns=columns)


def _why_wrong(position: Position, column: int, win_in: int) -> Task[str]:
    if reasons := faults(position, column):
        return fault_text(reasons[0])
    solving = solver_for(position.size).column_score(position, column)
    score = yield from within(solving, EXPLAINING_SECONDS)
    if score is None:
        return say("puzzle.wrong", moves=win_in)
    if score > 0:
        return say("puzzle.slower", slower=verdict(position, score).moves, moves=win_in)
    return say(f"puzzle.slips-to-{verdict(position, score).outcome}")


def _in_collection(moves: tuple[int, ...], size: Size) -> Puzzle | None:
    return next((p for p in collection() if p.game_moves == moves and p.size == size), None)


def _own_puzzle(moves: tuple[int, ...], size: Size, win_in: int) -> Puzzle:
    """A puzzle from outside the collection, graded by its length alone."""
    difficulty = 1 + (win_in - 1) * len(DIFFICULTIES) // LONGEST_WIN
    return _in_collection(moves, size) or Puzzle(moves, size, win_in, difficulty)
