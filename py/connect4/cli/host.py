"""The terminal as a host of the application: it does slow work on the spot, and stores nothing."""

import secrets
from typing import Any

from ..app import model
from ..app.protocol import Effect, Moment, Outcome, View
from ..errors import Connect4Error
from ..tasks import finish


class Host:
    view: View

    def __init__(self, attributes: dict[str, str], seed: int | None) -> None:
        self._state: str | None = None
        self._moment: Moment = {
            "now": 0,
            "day": 0,
            "language": "en",
            "chance": secrets.randbits(32) if seed is None else seed,
        }
        self._effects: list[Effect] = []
        self.send("embedding.configure", attributes=attributes)

    def send(self, action: str, **arguments: Any) -> None:
        answer = model.step(self._state, {"type": action, **arguments}, self._moment, {})
        outcome: Outcome = answer["value"]
        self._state, self.view = outcome["state"], outcome["view"]
        self._effects += outcome["effects"]

    def call(self, method: str, argument: object = None) -> None:
        self.send("methods.call", id=0, method=method, argument=argument)

    def settle(self) -> list[dict[str, Any]]:
        """Carry out every effect, and return the moves made. Raises what a call was refused."""
        moves = []
        while self._effects:
            effect = self._effects.pop(0)
            if effect["type"] == "think" and effect["job"]:
                answer = finish(model.work(effect["job"], self._moment, {}))
                self.send("jobs.answered", ticket=effect["ticket"], answer=answer["value"])
            elif effect["type"] == "settle" and effect["error"]:
                raise Connect4Error(effect["error"]["message"])
            elif effect["type"] == "emit" and effect["event"] == "move":
                moves.append(effect["detail"])
        return moves
