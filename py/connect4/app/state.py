"""All that the model remembers. It is plain JSON, which the host keeps between actions."""

from __future__ import annotations

from typing import Any, Literal, TypedDict

from .record import Record, Seat

GUESS = "guess"


class Choices(TypedDict):
    """Who plays the next game."""

    opponent: Seat
    side: int | None
    """The person's; None for whoever is to move."""
    names: list[str]
    """Of two players, by colour. The first is also the player's own in a game with a friend."""
    score: list[int]
    scored_against: Seat


def new_choices(opponent: Seat, side: int | None) -> Choices:
    return {
        "opponent": opponent,
        "side": side,
        "names": ["", ""],
        "score": [0, 0],
        "scored_against": opponent,
    }


class News(TypedDict):
    """What a friend's link turned out to be."""

    text: str
    letter: str | None
    """The link, if it can still be opened as a game of its own."""


class Look(TypedDict):
    names: list[str]
    sound: bool
    analysis: bool
    threats: bool


class Attempt(TypedDict):
    """A puzzle or an exercise that is being solved. See puzzling.py."""

    id: str
    room: str
    """Where on the page it belongs: "puzzles", "learn" or "plan"."""
    goal: str
    """Which function of judging.py it answers to: "fastest", "keep", "plan" or "opening"."""
    moves: str
    length: int
    """How many moves there are to find; 0 for all until the game ends."""
    number: int | None
    difficulty: int
    day: int | None
    """When it was asked for as the daily puzzle."""
    plan: dict[str, Any] | None
    """The drawing and the text of a plan that is to be followed."""
    is_swapped: bool
    shows_threats: bool
    note: str
    is_wrong: bool
    """Whether the last move has been judged, and is about to be handed back."""
    ending: Literal["solved", "slipped"] | None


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
    is_explaining: bool
    """Whether the reason for the reviewed move on show is drawn."""
    seeks_turning_move: bool
    news: News | None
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
    days: list[int]
    mistakes: list[str]
    unfolded: list[str]
    current: str | None
    """The shelf that the puzzle on show was taken from."""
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
    parked: dict[str, Table]
    """On the page, what waits in each room but the one on show."""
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
    revision: int
    """Goes up whenever the ladder may have changed."""
    ladder: dict[str, Any] | None
    calls: list[Call]
    is_coach_open: bool
    shelves: Shelves | None
    history: History | None
    editor: Editor | None
    arrangements: list[dict[str, Any]]
    """The games that a set-up could be, while the player is asked whose turn it is."""
