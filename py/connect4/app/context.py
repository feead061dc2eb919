"""What an action works on: the features, the moment, storage, and the effects so far."""

from __future__ import annotations

from collections.abc import Callable
from importlib import import_module
from typing import Any, ClassVar, Self, TypeVar, cast

from ..wording import as_sentence
from .protocol import Button, Effect, Moment, View
from .store import Store

Handler = TypeVar("Handler", bound=Callable[..., None])


class Feature:
    """One part of the state, with all that it does. Only its own folder writes to it.

    A feature is in the state only while it is open, and until then its module is not even
    imported. Subclasses of one feature are its alternatives: opening one closes the other.
    """

    place: ClassVar[str]

    def __init_subclass__(cls) -> None:
        cls.place = getattr(cls, "place", cls.__name__)

    @classmethod
    def find(cls, app: App) -> Self | None:
        found = app.features.get(cls.place)
        return found if isinstance(found, cls) else None

    @classmethod
    def of(cls, app: App) -> Self:
        """The one that is open, or else a new one."""
        return cls.find(app) or cls().open(app)

    def open(self, app: App) -> Self:
        app.features[self.place] = self
        return self

    @classmethod
    def close(cls, app: App) -> None:
        if cls.find(app):
            del app.features[cls.place]

    # After every action, each of these three is called on all features before the next is.

    def advance(self, app: App) -> None:
        """Make any change to the game that was waiting for its time."""

    def follow(self, app: App) -> None:
        """The game is now settled. Ask for the work that it calls for, or close."""

    def draw(self, app: App, view: View) -> None:
        """Fill in this feature's part of the view."""

    def wake(self, app: App) -> None:
        """The tab is looked at again. Another may have played on, and it may be another day."""

    def for_reload(self, app: App) -> dict[str, object]:
        """What page/session.py is to save of it, as JSON."""
        return {}


class App:
    def __init__(self, features: dict[str, Feature], moment: Moment, store: Store) -> None:
        self.features = features
        self.now, self.day = moment["now"], moment["day"]
        self.store = store
        self.effects: list[Effect] = []
        self.refusals: list[str] = []
        self.is_answer = False
        """Whether this step takes in the end of a job, and not somebody's wish."""

    def each_feature(self, call: Callable[[Feature], None]) -> None:
        """One may open or close others meanwhile."""
        done: set[str] = set()
        while place := next((place for place in self.features if place not in done), None):
            done.add(place)
            call(self.features[place])

    def emit(self, event: str, **detail: object) -> None:
        self.effects.append({"type": "emit", "event": event, "detail": detail})

    def tell(self, text: str) -> None:
        self.effects.append({"type": "news", "text": as_sentence(text)})

    def refuse(self, message: str) -> None:
        """Say why something that was asked for cannot be done. The host chooses how."""
        self.refusals.append(message)

    def close_dialog(self) -> None:
        self.effects.append({"type": "close-dialog"})


def action(handler: Handler) -> Handler:
    """Lets a host call this function: "game.play.pick" is `pick` in game/play.py."""
    vars(handler)["is_action"] = True
    return handler


def find_action(name: str) -> Callable[..., None]:
    if not hasattr(handler := named(name), "is_action"):
        raise LookupError(f"there is no action called {name!r}")
    return cast("Callable[..., None]", handler)


def named(name: str) -> Any:
    """A module is imported when it is first named, so a plain game starts without the coach."""
    module, _, member = name.rpartition(".")
    return getattr(import_module(f"{__package__}.{module}"), member, None)


def button(label: str, action: str, enabled: bool = True, /, **arguments: object) -> Button:
    return {"label": label, "action": {"type": action, **arguments}, "enabled": enabled}
