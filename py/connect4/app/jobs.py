"""Slow work, which a host runs a slice at a time.

No action asks for a reply or calls one off. After each step the features say which questions
they want answered, and all others are dropped. So a late answer finds no place to land.
"""

from __future__ import annotations

from _pickle import dumps, loads  # `pickle` is these, and a copy in Python to download.
from binascii import a2b_base64, b2a_base64
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Generic, TypeVar, TypeVarTuple

from ..tasks import Task
from .context import App, Feature, action, named
from .store import Store

A = TypeVar("A")
Arguments = TypeVarTuple("Arguments")


def pack(value: object) -> str:
    """Objects as text, for a host to hold and hand back. It is never stored or sent anywhere."""
    return b2a_base64(dumps(value), newline=False).decode()


def unpack(text: str) -> Any:
    return loads(a2b_base64(text))


class Question(Generic[A]):
    """One run of a job. An errand has no `arguments` here, since it is never asked again."""

    def __init__(self, job: str, arguments: tuple[object, ...] | None, is_move: bool) -> None:
        self.job, self.arguments, self.is_move = job, arguments, is_move
        self.is_wanted = self.is_open = True
        self.progress: object = None
        self.answer: A | None = None
        self.failure = ""


class Agenda(Feature):
    """The questions that are wanted, by their tickets."""

    def __init__(self) -> None:
        self.questions: dict[int, Question[Any]] = {}
        self.last_ticket = 0
        self.is_paused = False

    def advance(self, app: App) -> None:
        for question in self.questions.values():
            question.is_wanted = question.arguments is None and question.is_open

    def drop(self, app: App, is_dropped: Callable[[Question[Any]], object]) -> None:
        for ticket, question in list(self.questions.items()):
            if is_dropped(question) and self.questions.pop(ticket).is_open:
                app.effects.append({"type": "cancel", "ticket": ticket})


class Job(Generic[*Arguments, A]):
    """A generator function that the host runs. Make one with `@job()` or `@storage_job()`."""

    def __init__(
        self,
        name: str,
        run: Callable[[Store, *Arguments], Task[A]],
        pause_ms: int = 0,
        needs_book: Callable[..., bool] | None = None,
    ) -> None:
        self.name, self.run, self._pause_ms, self._needs_book = name, run, pause_ms, needs_book
        self.take_answer: Callable[[App, A], None] = lambda app, answer: None
        self.take_failure: Callable[[App, str], None] = App.refuse

    def then(self, take: Callable[[App, A], None]) -> Callable[[App, A], None]:
        """Decorates what is to be done, once, with an answer."""
        self.take_answer = take
        return take

    def otherwise(self, take: Callable[[App, str], None]) -> None:
        """Decorates what is to be done with a failure, in place of showing it."""
        self.take_failure = take

    def want(self, app: App, *arguments: *Arguments) -> Question[A] | None:
        """Ask, unless this very question has been asked. It is dropped once it is not wanted."""
        agenda = Agenda.of(app)
        found = next((each for each in self._all(app) if each.arguments == arguments), None)
        if agenda.is_paused and (found is None or found.is_open):
            return None
        found = found or self._ask(app, arguments, arguments)
        found.is_wanted = True
        return found

    def start(self, app: App, *arguments: *Arguments) -> None:
        """An errand, which runs to its end whatever happens meanwhile."""
        self._ask(app, arguments, None)

    def forget(self, app: App) -> None:
        """Let the same question be asked again."""
        Agenda.of(app).drop(app, lambda question: question.job == self.name)

    def question(self, app: App) -> Question[A] | None:
        return next(iter(self._all(app)), None)

    def answer(self, app: App) -> A | None:
        return question.answer if (question := self.question(app)) else None

    def is_busy(self, app: App) -> bool:
        return any(question.is_open for question in self._all(app))

    def _all(self, app: App) -> list[Question[A]]:
        return [each for each in Agenda.of(app).questions.values() if each.job == self.name]

    def _ask(
        self, app: App, arguments: tuple[object, ...], kept: tuple[object, ...] | None
    ) -> Question[A]:
        agenda = Agenda.of(app)
        question: Question[A] = Question(self.name, kept, self._pause_ms > 0)
        agenda.last_ticket += 1
        agenda.questions[agenda.last_ticket] = question
        app.effects.append(
            {
                "type": "think",
                "ticket": agenda.last_ticket,
                "job": {"name": self.name, "arguments": pack(arguments)},
                "pause_ms": self._pause_ms,
                "needs_book": self._needs_book is not None and self._needs_book(*arguments),
            }
        )
        return question


if TYPE_CHECKING:
    AnyJob = Job[*tuple[Any, ...], Any]


def job(
    *, pause_ms: int = 0, needs_book: Callable[..., bool] | None = None
) -> Callable[[Callable[[*Arguments], Task[A]]], Job[*Arguments, A]]:
    """A job with a pause makes a move, and its answer comes no sooner."""
    return lambda work: Job(
        _name_of(work), lambda store, *arguments: work(*arguments), pause_ms, needs_book
    )


def storage_job(
    *, needs_book: Callable[..., bool] | None = None
) -> Callable[[Callable[[Store, *Arguments], Task[A]]], Job[*Arguments, A]]:
    """One that is given the store, before its arguments."""
    return lambda work: Job(_name_of(work), work, 0, needs_book)


def _name_of(work: Callable[..., object]) -> str:
    return f"{work.__module__.removeprefix(f'{__package__}.')}.{work.__name__}"


def failure_to_move(app: App) -> str:
    """Why the move that the board waits for will not come."""
    return "".join(each.failure for each in Agenda.of(app).questions.values() if each.is_move)


def retry_move(app: App) -> None:
    Agenda.of(app).drop(app, lambda question: question.is_move and question.failure)


def pause(app: App, is_paused: bool) -> None:
    Agenda.of(app).is_paused = is_paused


@action
def progressed(app: App, ticket: int, progress: str) -> None:
    if question := Agenda.of(app).questions.get(ticket):
        question.progress = unpack(progress)


@action
def answered(app: App, ticket: int, answer: str) -> None:
    if ended := _end(app, ticket):
        question, job = ended
        question.answer = unpack(answer)
        job.take_answer(app, question.answer)


@action
def failed(app: App, ticket: int, message: str) -> None:
    """The question stays, and so is not asked again until it is forgotten."""
    if ended := _end(app, ticket):
        question, job = ended
        question.failure = message
        job.take_failure(app, message)


def _end(app: App, ticket: int) -> tuple[Question[Any], AnyJob] | None:
    if not (question := Agenda.of(app).questions.get(ticket)):
        return None
    question.is_open, app.is_answer = False, True
    return question, find_job(question.job)


def find_job(name: str) -> AnyJob:
    if not isinstance(found := named(name), Job):
        raise LookupError(f"there is no job called {name!r}")
    return found
