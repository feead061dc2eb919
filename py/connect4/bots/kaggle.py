"""Kaggle's ConnectX agents, run as kaggle-environments runs them."""

import inspect
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from time import monotonic
from types import CodeType
from typing import Any, NamedTuple

from ..coach.setup import read_position
from ..position import Position
from ..tasks import finish
from .referee import LOADING_SECONDS

ACT_SECONDS = 2
OVERAGE_SECONDS = 60
"""What a move takes beyond its two seconds comes out of this, which is for a whole game."""

_NOT_AN_INT = "Kaggle takes only a plain int for a column: return int(column)"

Function = Callable[..., Any]


class Record(dict[str, Any]):
    """A dictionary whose keys are attributes too: `record.board` is `record["board"]`."""

    def __getattr__(self, name: str) -> Any:
        if name not in self:
            raise AttributeError(f"'Record' object has no attribute {name!r}")
        return self[name]


class Home(NamedTuple):
    """What whoever loaded a file can do for its agent."""

    path: str = ""
    limit: float | None = None
    """Seconds for each move, in place of Kaggle's clock."""
    allow: Callable[[float], object] = lambda seconds: None
    """Hears how long that which comes next may take."""
    reload: Callable[[], Function] | None = None
    objections: Sequence[str] = ()
    """Why Kaggle would not play the file."""


class Agent:
    """An agent as a bot. Each game has a fresh module and a full clock."""

    def __init__(self, function: Function, home: Home) -> None:
        self.objections = list(home.objections)
        self._function, self._home = function, home
        self._arguments = 2 if accepts(function, 2) else 1
        self._last: Position | None = None
        self._overage: float = OVERAGE_SECONDS

    def __call__(self, position: Position) -> Any:
        if self._last and _comes_next(position, self._last):
            return self._act(position)
        self._begin()
        if position.ply >= 2:
            # A grade asks about the middle of a game. An agent that cannot start there, as it
            # never has to on Kaggle, is first shown its earlier turns.
            with suppress(Exception):
                return self._act(position)
            self._begin()
            for earlier in finish(read_position(position)).game.positions[position.player : -1 : 2]:
                with suppress(Exception):
                    self._act(earlier)
        return self._act(position)

    def _begin(self) -> None:
        if self._last and self._home.reload:
            self._home.allow(max(LOADING_SECONDS, self._home.limit or 0))
            self._function = self._home.reload()
        self._overage = OVERAGE_SECONDS

    def _act(self, position: Position) -> Any:
        self._last, size, limit = position, position.size, self._home.limit
        seconds = min(ACT_SECONDS, limit or ACT_SECONDS)
        overage = limit - seconds if limit else self._overage
        observation = Record(
            board=[0 if each is None else each + 1 for row in position.rows() for each in row],
            mark=position.player + 1,
            step=position.ply,
            remainingOverageTime=overage,
        )
        configuration = Record(
            columns=size.width,
            rows=size.height,
            inarow=size.connect,
            actTimeout=seconds,
            timeout=seconds,
            agentTimeout=OVERAGE_SECONDS,
            runTimeout=1200,
            episodeSteps=1000,
            __raw_path__=self._home.path,
        )
        self._home.allow(seconds + overage)
        started = monotonic()
        answer = self._function(*(observation, configuration)[: self._arguments])
        self._overage = max(0, overage - max(0, monotonic() - started - seconds))
        plays_here = hasattr(answer, "__index__") or isinstance(answer, list | tuple)
        if plays_here and not isinstance(answer, int) and _NOT_AN_INT not in self.objections:
            self.objections.append(_NOT_AN_INT)
        return answer


def _comes_next(position: Position, last: Position) -> bool:
    """Whether this is the same player's next turn in the same game."""
    lost_discs = last.mover & ~position.mover | last.waiter & ~position.waiter
    return position.ply == last.ply + 2 and not lost_discs


def accepts(function: Function, count: int) -> bool:
    """Whether it can be called with so many arguments."""
    try:
        inspect.signature(function).bind(*range(count))
    except TypeError:
        return False
    except ValueError:  # Some functions written in C have no signature.
        return count == 1
    return True


def parameters(function: Function) -> list[str]:
    """Their names, if it tells."""
    try:
        return list(inspect.signature(function).parameters)
    except (TypeError, ValueError):
        return []


def has_kaggles_names(function: Function) -> bool:
    """Whether its parameters are called much as `observation` and `configuration`."""
    first, second, *_ = *(name.lower() for name in parameters(function)), "", ""
    return first.startswith("obs") or second.startswith(("conf", "cfg"))


def is_agent(function: Function) -> bool | None:
    """Whether it takes an observation, and not a Position. None if its parameters do not tell."""
    if parameters(function)[:1] in ([], ["position"]):
        return False
    if has_kaggles_names(function) or not accepts(function, 1):
        return accepts(function, 1) or accepts(function, 2)
    return None


def objections_to(code: CodeType, names: dict[str, Any], agent: Function) -> list[str]:
    """Why Kaggle would not play this agent, given its file's code and all the names in it."""
    found, used = [], _names_in(code)
    name, last = [(name, value) for name, value in names.items() if callable(value)][-1]
    count = min(2, last.__code__.co_argcount) if hasattr(last, "__code__") else 2
    if last is not agent:
        found.append(f"Kaggle runs a file's last callable, which is `{name}` and not the agent")
    elif not accepts(last, count):
        found.append(f"Kaggle would call `{name}` with {count} arguments, and fail")
    if "__file__" in used and "NameError" not in used:
        found.append("Kaggle does not define `__file__`")
    is_packed = Path(code.co_filename).with_name("connect4").is_dir()
    if not is_packed and any(each.partition(".")[0] == "connect4" for each in used):
        found.append("Kaggle does not have `connect4`: pack it with the agent")
    return found


def _names_in(code: CodeType) -> set[str]:
    inner = (_names_in(each) for each in code.co_consts if isinstance(each, CodeType))
    return set(code.co_names).union(*inner)
