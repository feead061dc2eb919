"""Who plays and on which board, as attributes and links say it. A bad value spoils no other."""

from collections.abc import Mapping

from ...errors import Connect4Error
from ...levels import find_level
from ...wording import say
from ..game.record import DEFAULT_LEVEL, LEVEL_SEATS, SIDES, Seat


class Options:
    """Reads named texts, and gathers a complaint for each that is bad."""

    def __init__(self, texts: Mapping[str, str]) -> None:
        self.complaints: dict[str, str] = {}
        self._texts = texts

    def opponent(self, usual: Seat, *, friends: bool = False) -> Seat:
        """A level alone means a game against it."""
        modes = ("ai", "two", "friend", "live") if friends else ("ai", "two")
        mode, level = self._choice("mode", modes), self._level()
        if mode:
            return Seat.PERSON if mode == 1 else Seat.FRIEND
        return level or (DEFAULT_LEVEL if mode == 0 and not usual.is_level else usual)

    def side(self) -> int | None:
        return self._choice("side", SIDES)

    def _level(self) -> Seat | None:
        if text := self._text("level"):
            try:
                return LEVEL_SEATS[find_level(text).number - 1]
            except Connect4Error:
                self._complain("level")
        return None

    def _choice(self, name: str, choices: tuple[str, ...]) -> int | None:
        if (text := self._text(name)) in choices:
            return choices.index(text)
        if text:
            self._complain(name)
        return None

    def _text(self, name: str) -> str:
        return self._texts.get(name, "").strip().lower()

    def _complain(self, name: str) -> None:
        self.complaints[name] = say(f"option.{name}", text=self._text(name)[:20])
