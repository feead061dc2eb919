"""Every request that the page can make, by name. None of them remembers another."""

from collections.abc import Callable

from . import playing


def _coaching(name: str) -> Callable[..., object]:
    """The coach is imported at its first request, so that a plain game starts sooner."""

    def handler(**arguments: object) -> object:
        from . import coaching

        return getattr(coaching, name)(**arguments)

    return handler


_COACHING = (
    "analyse",
    "threats",
    "hint",
    "best_line",
    "review",
    "set_up",
    "read_position",
    "puzzles",
    "puzzle",
    "judge",
)

HANDLERS: dict[str, Callable[..., object]] = {
    "read": playing.read,
    "position": playing.position,
    "prepare": playing.prepare,
    "reply": playing.reply,
    **{name: _coaching(name) for name in _COACHING},
}
