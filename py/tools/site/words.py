"""The parts of the catalogue that are built into scripts."""

import re
from collections.abc import Mapping

from connect4.wording import catalogue

from ..environment import ROOT

_FOR_DIAGRAMS = re.compile(
    r"browser\.(board-caption|row|row-heading|column|empty|disc-number|marked)"
    r"|game\.(red|yellow|black)|cell\.winning|mark\..*"
)
_BOARD_FOLDERS = ("board", "controller", "element", "runtime")


def diagram_words(entries: Mapping[str, object]) -> dict[str, object]:
    """A diagram fetches nothing, so its script has these in every language."""
    return {key: text for key, text in entries.items() if _FOR_DIAGRAMS.fullmatch(key)}


def page_words() -> dict[str, object]:
    english = catalogue()
    own = {key: text for key, text in english.items() if key.startswith(("browser.", "level."))}
    return own | diagram_words(english)


def board_words() -> dict[str, object]:
    """The fewer that the element and the worker need: those that their sources name."""
    files = [file for name in _BOARD_FOLDERS for file in (ROOT / "js" / name).glob("*.js")]
    source = "".join(file.read_text("utf-8") for file in files)
    named = {f"browser.{name}" for name in re.findall(r'"([\w-]+)"', source)}
    words = page_words()
    own = {key: text for key, text in words.items() if key in named or ".file-" in key}
    return own | diagram_words(words)
