"""Bots as agents for PettingZoo, and for Kaggle's ConnectX and OpenSpiel."""

import gc
import json
from collections.abc import Callable, Mapping
from typing import Any

from ..coach.setup import position_of
from ..position import Position
from ..size import Size
from .entrants import Entrant, as_bot
from .referee import legal_move

_KAGGLE_SIZE = ("columns", "rows", "inarow")


def as_agent(entrant: Entrant, seed: int | None = None) -> Callable[..., Any]:
    """A bot or a level, as a function of PettingZoo's or Kaggle's observations."""
    bot = as_bot(entrant, seed, on_the_clock=True)

    def agent(observation: Any, configuration: Any = None) -> Any:
        if "openSpielGameName" in (configuration or ()) or _has(observation, "observationString"):
            position = _open_spiel_position(observation, configuration or {})
            return {"submission": legal_move(bot, position) if position else -1}
        sides = [configuration[key] for key in _KAGGLE_SIZE] if configuration else []
        position = position_of(observation, Size(*sides))
        if position.is_over or _was_forfeited(observation, position):
            return None  # What PettingZoo wants from a player whose game has ended.
        return legal_move(bot, position)

    return agent


def _has(observation: Any, key: str) -> bool:
    return isinstance(observation, Mapping) and key in observation


def _open_spiel_position(observation: Any, configuration: Any) -> Position | None:
    """None if no move is due, as in the first step, which only sets the game up."""
    state = json.loads(observation.get("observationString") or "{}")
    if not state or state["is_terminal"]:
        return None
    rows = state["board"][::-1]
    connect = configuration.get("openSpielGameParameters", {}).get("x_in_row", 4)
    return position_of("\n".join(map("".join, rows)), Size(len(rows[0]), len(rows), connect))


def _was_forfeited(observation: Any, position: Position) -> bool:
    """Whether PettingZoo has ended the game because a full column was played.

    The observation is just that of a game which goes on. Only TerminateIllegalWrapper knows, and
    it can be found because it holds on to the observation.
    """
    if len(position.legal_moves()) == position.size.width or not _has(observation, "action_mask"):
        return False
    holders = (
        vars(each) if type(each).__name__ == "TerminateIllegalWrapper" else each
        for each in gc.get_referrers(observation)
    )
    return any(type(each) is dict and each.get("_terminated") is True for each in holders)
