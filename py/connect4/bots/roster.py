"""Who takes part in a tournament, and under which names."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from .entrants import Entrant, is_file, name_of
from .process import ARCHIVES, existing
from .referee import BotError


def named(entrants: Any) -> dict[str, Entrant]:
    """Each under a name of its own, with a folder's bots in place of the folder."""
    if isinstance(entrants, Mapping):
        return dict(entrants)
    found: list[tuple[str, Entrant]] = []
    paths = set()
    is_one = isinstance(entrants, str) or not isinstance(entrants, Iterable)
    for entrant in [entrants] if is_one else entrants:
        if callable(entrant):
            found.append((getattr(entrant, "__name__", type(entrant).__name__), entrant))
        elif not is_file(entrant):
            found.append((name_of(entrant), entrant))
        else:
            path = existing(entrant)
            folder, files = (path, list(_bots_in(path))) if path.is_dir() else (path.parent, [path])
            if not files:
                raise BotError(f"there is no .py or .tar.gz file in {path}")
            fresh = [file for file in files if file.resolve() not in paths]
            found += [(file.relative_to(folder).as_posix(), file) for file in fresh]
            paths |= {file.resolve() for file in fresh}
    counts, seen = Counter(name for name, _ in found), Counter[str]()
    unique = {}
    for name, entrant in found:
        name = entrant.as_posix() if counts[name] > 1 and isinstance(entrant, Path) else name
        seen[name] += 1
        unique[name if seen[name] == 1 else f"{name} ({seen[name]})"] = entrant
    return unique


def _bots_in(folder: Path, *, is_top: bool = True) -> Iterator[Path]:
    """A student may have a folder. If it has a main.py or a bot.py, the rest are its helpers."""
    mains = [folder / name for name in ("main.py", "bot.py") if (folder / name).is_file()]
    for path in mains[:1] if mains and not is_top else sorted(folder.iterdir()):
        if path.name.startswith((".", "__")):
            continue
        if path.is_dir():
            yield from _bots_in(path, is_top=False) if is_top else ()
        elif path.name.lower().endswith((".py", *ARCHIVES)):
            yield path
