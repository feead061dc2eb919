"""How the board looks and sounds."""

from ...wording import say
from ..context import Feature
from .record import Pair, tidy_name


class Look(Feature):
    def __init__(self, attributes: dict[str, str] | None = None) -> None:
        given = attributes or {}
        self._names = given.get("names", "")
        self._is_black = given.get("discs", "").lower() == "black"
        self.has_sound = "sound" in given
        self.has_verdicts, self.has_threats = "analysis" in given, "threats" in given

    @property
    def colours(self) -> Pair:
        """What the two sides are called, where they have no names of their own."""
        first, second, *_ = map(tidy_name, f"{self._names},".split(","))
        other = say("game.black" if self._is_black else "game.yellow")
        return first or say("game.red"), second or other
