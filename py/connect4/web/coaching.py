"""The requests of the coach: analysis, hints, reviews, set-up and puzzles."""

from collections.abc import Callable
from typing import Any, TypeVar

from ..coach import analysis, hints, setup
from ..coach import puzzles as puzzling
from ..coach import review as reviewing
from ..game import Game
from ..notation import format_moves, parse_game, parse_size
from ..size import STANDARD, Size
from ..tasks import Task
from .state import Json, Line, game_of, state_of

T = TypeVar("T")

# The standard board has a book. On others, an exact answer may never come.
PATIENCE_SECONDS = 20.0
BEST_LINE_SECONDS = 8.0


def analyse(line: Line) -> Task[Json]:
    """What each column leads to, reported as the answers arrive."""
    game = game_of(line)
    task = analysis.analyse(game.position, time_limit=_patience(game.size))
    return _columns((yield from _reporting(task, _columns)))


def threats(line: Line) -> list[Json]:
    """The empty cells that would win for either side."""
    return [threat._asdict() for threat in analysis.threats(game_of(line).position)]


def hint(line: Line) -> Task[Json]:
    """A move, where it lands, and why it is good."""
    position = game_of(line).position
    found = yield from hints.hint(position)
    return {"column": found.column, "row": position.height(found.column), "text": found.text}


def best_line(line: Line) -> Task[Json]:
    """Perfect play from here, and whether it reaches the end of the game."""
    game = game_of(line)
    columns = yield from analysis.best_line(game.position, time_limit=BEST_LINE_SECONDS)
    whole = Game((*game.moves, *columns), game.size)
    return {"columns": list(whole.moves), "complete": whole.is_over}


def review(line: Line, names: list[str], player: int | None) -> Task[Json]:
    """Every move graded, with puzzles made from the wins that `player` (or either) missed."""
    game = game_of(line)
    task = reviewing.review(game, time_limit=_patience(game.size))
    result = yield from _reporting(task, lambda progress: progress._asdict())
    missed = puzzling.puzzles_from_mistakes(game, result, player)
    return {
        "moves": [_graded(move) for move in result.moves],
        "accuracy": list(result.accuracy),
        "decidingMove": result.deciding_move,
        "summary": result.summary((names[0], names[1])),
        "puzzles": [_puzzle(puzzle) for puzzle in missed],
    }


def set_up(rows: list[list[int | None]], connect: int, names: list[str]) -> Task[Json]:
    """A game that leads to these discs."""
    found = yield from setup.set_up(rows, connect, names=(names[0], names[1]))
    return {"position": state_of(found.game), "note": found.note}


def read_position(text: str, size: str, connect: int, names: list[str]) -> Task[Json]:
    """A pasted game, link or grid."""
    board = parse_size(size, connect)
    found = yield from setup.read_position(text, board, names=(names[0], names[1]))
    return {"position": state_of(found.game), "note": found.note}


def puzzles() -> Json:
    """The whole collection, easiest first."""
    return {
        "difficulties": list(puzzling.DIFFICULTIES),
        "puzzles": [_puzzle(puzzle) for puzzle in puzzling.collection()],
    }


def puzzle(name: str, day: int, moves: str, size: str, connect: int | str) -> Task[Json]:
    """A puzzle by its id or number, the one for `day`, or with no name the one after `moves`."""
    if name == "daily":
        return _puzzle(puzzling.daily_puzzle(day))
    if name:
        return _puzzle((yield from puzzling.find_puzzle(name)))
    game = parse_game(moves, parse_size(size, connect))
    return _puzzle((yield from puzzling.puzzle_at(game)))


def judge(name: str, played: list[int]) -> Task[Json]:
    """The defence to the last of the moves played in a puzzle, or why that move fails."""
    found = yield from puzzling.find_puzzle(name)
    judgement = yield from puzzling.judge(found, played)
    return {"reply": judgement.reply, "text": judgement.text}


def _patience(size: Size) -> float | None:
    return None if size == STANDARD else PATIENCE_SECONDS


def _reporting(task: Task[T], plain: Callable[[Any], Json]) -> Task[T]:
    """The same task, with its progress reports as JSON."""
    try:
        while True:
            progress = next(task)
            yield None if progress is None else plain(progress)
    except StopIteration as done:
        result: T = done.value
        return result
    finally:
        task.close()


def _columns(result: analysis.Analysis) -> Json:
    return {
        "verdicts": [verdict and verdict._asdict() for verdict in result.verdicts],
        "pending": list(result.pending),
        "best": list(result.best),
    }


def _graded(move: reviewing.ReviewedMove) -> Json:
    return {
        "number": move.number,
        "player": move.player,
        "column": move.column,
        "grade": move.grade,
        "isMistake": move.is_mistake,
        "comment": move.comment,
        "advantage": move.advantage,
    }


def _puzzle(found: puzzling.Puzzle) -> Json:
    return {
        "id": found.id,
        "number": found.number,
        "moves": format_moves(found.game_moves, found.size),
        "size": str(found.size),
        "connect": found.size.connect,
        "winIn": found.win_in,
        "difficulty": found.difficulty,
    }
