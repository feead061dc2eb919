"""The terminal as a host of the application: it does slow work on the spot, and stores nothing."""

import secrets
from typing import Any

from ..app.protocol import Effect, Moment, View
from ..app.step import step, work
from ..errors import Connect4Error
from ..tasks import finish


class Host:
    view: View

    def __init__(self, attributes: dict[str, str], seed: int | None) -> None:
        self._state: str | None = None
        # The time at which a game begins is what seeds the computer's moves.
        now = secrets.randbits(32) if seed is None else seed
        self._moment: Moment = {"now": now, "day": 0, "words": ""}
        self._effects: list[Effect] = []
        self.send("element.attributes.configure", attributes=attributes)

    def send(self, action: str, **arguments: Any) -> None:
        answer = step(self._state, {"type": action, **arguments}, self._moment, {})
        outcome = answer["value"]
        assert isinstance(outcome, dict)
        self._state, self.view = outcome["state"], outcome["view"]
        self._effects += outcome["effects"]

    def call(self, method: str, argument: object = None) -> None:
        self.send("element.methods.call", id=0, method=method, argument=argument)

    def settle(self) -> list[dict[str, Any]]:
        """Carry out every effect, and return the moves made. Raises what a call was refused."""
        moves = []
        while self._effects:
            effect = self._effects.pop(0)
            if effect["type"] == "think":
                answer = finish(work(effect["job"], self._moment, {}))
                self.send("jobs.answered", ticket=effect["ticket"], answer=answer["value"])
            elif effect["type"] == "settle" and effect["error"]:
                raise Connect4Error(effect["error"]["message"])
            elif effect["type"] == "emit" and effect["event"] == "move":
                moves.append(effect["detail"])
        return moves
