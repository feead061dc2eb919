"""All that the model remembers. It is plain JSON, which the host keeps between actions."""

from __future__ import annotations

from typing import Any, TypedDict

from .record import Record, Seat

GUESS = "guess"


class Choices(TypedDict):
    """Who plays the next game."""

    opponent: Seat
    side: int | None
    """The person's; None for whoever is to move."""


class Look(TypedDict):
    names: list[str]
    sound: bool
    analysis: bool
    threats: bool


class Attempt(TypedDict):
    """A puzzle that is being solved."""

    id: str
    number: int | None
    moves: str
    win_in: int
    difficulty: int
    day: int | None
    """When it was asked for as the daily puzzle."""
    note: str
    is_wrong: bool
    """Whether the last move has been judged, and is about to be handed back."""


class Retry(TypedDict):
    """How to get back from a second go at a mistake."""

    number: int
    table: Table
    opponent: Seat


class Table(TypedDict):
    """A game, and all that goes when another takes its place."""

    game: Record
    is_kept: bool
    """Whether the history has this game."""
    seed: int
    remark: int | str | None
    """About the position on show: a column that was picked though full, or GUESS."""
    waiting: int | None
    study: str | None
    """The moves of another position on show, while the game stands still."""
    path: str
    """The line that stepping forward follows."""
    variations: list[str]
    is_playing_out: bool
    puzzle: Attempt | None
    annotated: str | None
    retry: Retry | None


class Slot(TypedDict):
    """One piece of slow work, asked for or done."""

    about: str
    ticket: int | None
    """None once it has ended."""
    then: str | None
    result: Any


class Call(TypedDict):
    id: int
    method: str
    argument: Any


class Shelves(TypedDict):
    solved: list[str]
    mistakes: list[str]
    unfolded: list[int]
    deleted: dict[str, int]
    """The personal puzzles that can still be brought back, and when each was made."""


class History(TypedDict):
    count: int
    deleted: dict[str, str]
    """The keys and texts that can still be brought back."""
    news: str


class Editor(TypedDict):
    stacks: list[list[int]]
    height: int
    brush: int


class State(TypedDict):
    table: Table
    parked: Table | None
    """On the page: the puzzle while the game is on show, and the other way round."""
    choices: Choices
    look: Look
    problem: str
    is_page: bool
    is_open: bool
    """False until the host has said which game it wants."""
    is_paused: bool
    attributes: dict[str, str]
    linked: str | None
    """The game and choices that the page's address still describes."""
    slots: dict[str, Slot]
    tickets: int
    calls: list[Call]
    is_coach_open: bool
    shelves: Shelves | None
    history: History | None
    editor: Editor | None
