"""What passes between the model and its host. Columns, rows and players count from 0.

The JavaScript types are generated from this file, and from the signatures of the actions.
"""

from typing import Any, Literal, TypedDict

Action = dict[str, object]
"""`type` names a function, such as "game.play.pick", and the rest are its arguments."""

Stored = dict[str, dict[str, str]]
"""For each prefix that was asked for, the keys that start with it and their texts."""


class Moment(TypedDict):
    """What a pure function cannot find out for itself."""

    now: int
    """Milliseconds since 1970."""
    day: int
    """Days since 1970, by the player's own calendar."""
    words: str
    """The player's language, as py/tools/translations.py packs it. Empty for English."""


# The view.


class Button(TypedDict):
    label: str
    action: Action
    enabled: bool


class Cell(TypedDict):
    column: int
    row: int


class Disc(Cell):
    player: int


class Threat(Disc):
    label: str


class Mark(Disc):
    """Part of a plan: a numbered "move", a "claim" or "concede", a lettered "pair", a "threat"."""

    role: str
    label: str


class Scene(TypedDict):
    """All that a board is told."""

    width: int
    height: int
    discs: list[Disc]
    last: Disc | None
    lines: list[list[Cell]]
    """The winning lines."""
    threats: list[Threat]
    marks: list[Mark]
    plan_lines: list[list[Cell]]
    hand: int | None
    """Whose disc hovers over the board."""
    hint: Cell | None
    cells: list[list[str]]
    """Each cell in words, bottom row first."""
    room: list[str]
    """How full each column is, in words."""


class GameState(TypedDict):
    """As docs/embedding.md has it: players count from 1."""

    moves: str
    turn: int | None
    winner: int | None
    over: bool


class ColumnLabel(TypedDict):
    outcome: str
    is_best: bool
    heading: str
    detail: str
    brief: str
    """For a narrow column: the heading's initial over the number."""
    spoken: str


class Banner(TypedDict):
    text: str
    buttons: list[Button]


class ListedMove(TypedDict):
    number: int
    column: int
    player: int
    sign: str
    label: str
    is_shown: bool
    action: Action


class Bar(TypedDict):
    """One move of a review's graph."""

    leader: int | None
    height: float | None
    """From 0 to 1; None if the move was not graded."""
    is_mistake: bool
    is_shown: bool
    label: str
    action: Action


class Accuracy(TypedDict):
    figure: str
    label: str


class Mistake(TypedDict):
    title: str
    tag: str
    comment: str
    buttons: list[Button]


class Report(TypedDict):
    bars: list[Bar]
    graph_label: str
    leaders: list[str]
    comment: str
    accuracies: list[Accuracy]
    news: str
    mistakes: list[Mistake]


class ReviewView(TypedDict):
    text: str
    progress: float | None
    buttons: list[Button]
    report: Report | None


class CoachView(TypedDict):
    steps: list[Button]
    tools: list[Button]
    lines: list[list[ListedMove]]
    """The game, then its variations."""
    level: str
    can_play_on: bool
    legend: str
    review: ReviewView | None


class ShelfItem(TypedDict):
    text: str
    picture: list[int] | None
    """The columns of a game on the standard board, to be drawn small."""
    is_solved: bool
    is_shown: bool
    open: Button


class Shelf(TypedDict):
    name: str
    tally: str
    items: list[ShelfItem] | None
    """None while it is folded."""
    fold: Action


class Filter(TypedDict):
    label: str
    options: list[list[str]]
    """Each is a name for "practice.collection.choose", and its label."""
    chosen: str


class ProgressView(TypedDict):
    streak: str
    heading: str
    accuracies: list[int]
    caption: str


class PuzzlesView(TypedDict):
    room: str
    title: str
    id: str
    text: str
    tools: list[Button]
    filter: Filter | None
    shelves: list[Shelf]
    progress: ProgressView | None


class HistoryEntry(TypedDict):
    title: str
    time: int
    details: list[str]
    buttons: list[Button]


class Total(TypedDict):
    label: str
    counts: list[int]
    """Won, drawn and lost."""


class Listing(TypedDict):
    totals: list[Total]
    entries: list[HistoryEntry]
    has_more: bool


class HistoryView(TypedDict):
    listing: Listing | None
    news: str
    import_limit: int
    """In bytes. The host need not read a bigger file."""


class EditorView(TypedDict):
    scene: Scene
    brushes: list[Button]
    brush: int
    """Which of the brushes is in use."""
    text: str


class Card(TypedDict):
    name: str
    detail: str
    """A few words under the name."""
    face: str
    colour: int
    is_to_move: bool
    has_won: bool


class Rung(TypedDict):
    """A level of the ladder."""

    style: str
    record: str
    """Won, drawn and lost, in figures."""
    is_beaten: bool


class Naming(TypedDict):
    """The form for the players' names."""

    labels: list[str]
    names: list[str]
    is_with_friend: bool


class PlayersView(TypedDict):
    opponent: str
    cards: list[Card]
    score: str
    rules: str | None
    """For a newcomer only. None until the history has been read."""
    rungs: dict[str, Rung]
    about: str
    """The chosen opponent, and the record against it."""
    side: int | None
    """The player's, where that is theirs to choose."""
    has_score: bool
    naming: Naming | None
    friends: list[Button]
    """The other games with friends that go on."""


class BoardsView(TypedDict):
    presets: list[Button]
    playable: list[list[int]]
    """Each is a width, a height, and the lengths of line that can be played on it."""


class Keys(TypedDict):
    """Made for one live match: a secret, and a private key with its public one."""

    secret: str
    key: str
    public: str


class Form(TypedDict):
    """The action gets the `name` that was entered, and new `keys`."""

    label: str
    name: str
    submit: Button


class Handover(TypedDict):
    """A link to copy, to scan, or to share with this text."""

    fragment: str
    text: str
    share_label: str
    code_label: str


class LobbyView(TypedDict):
    title: str
    text: str
    form: Form | None
    handover: Handover | None
    buttons: list[Button]


class Carrier(TypedDict):
    """What to keep on the relays. Answer with "friends.live.hear", "report" and "tick"."""

    seat: str
    secret: str
    key: str
    authors: list[str]
    """Whom to listen to. If it is empty, anybody."""
    text: str
    farewell: str
    """It takes the text's place while the page is hidden or closed."""


class Post(TypedDict):
    """A text from a relay, whose signature was good."""

    author: str
    tab: str
    time: int
    text: str


class FriendView(TypedDict):
    tools: list[Button]
    title: str
    """For the tab, while it is in the background."""
    lobby: LobbyView | None
    carrier: Carrier | None


class PageView(TypedDict):
    players: PlayersView
    notice: Banner | None
    """What has just happened, and the next step."""
    boards: BoardsView
    can_undo: bool
    can_redo: bool
    can_hint: bool
    connect: int
    link: dict[str, str]
    """The parameters of a link to what is on show."""
    address: dict[str, str | None]
    """What to change in the page's own address. None takes a parameter out, or "#"."""
    friend: FriendView | None
    coach: CoachView | None
    puzzles: PuzzlesView | None
    history: HistoryView | None
    editor: EditorView | None
    question: Banner | None


class View(TypedDict):
    is_ready: bool
    game: GameState
    scene: Scene
    status: str
    is_guess: bool
    """Whether Perfect's last move was only an estimate."""
    player: int | None
    """Whose disc stands beside the status."""
    speech: str
    columns: list[ColumnLabel] | None
    banner: Banner | None
    buttons: list[Button]
    advice: str
    """A hint, or the reason for a reviewed move."""
    advice_buttons: list[Button]
    note: str | None
    annotation: int | None
    """The move of an annotated game whose notes are due; -1 while the reader has strayed."""
    problem: str
    page: PageView | None


# The effects.


class Work(TypedDict):
    """A question for `step.work`. Like its answer and the state, `arguments` is not to be read."""

    name: str
    arguments: str


class Think(TypedDict):
    """Answer with "jobs.answered" or "jobs.failed", and on the way "jobs.progressed"."""

    type: Literal["think"]
    ticket: int
    job: Work
    pause_ms: int
    """The answer comes no sooner."""
    needs_book: bool


class Cancel(TypedDict):
    type: Literal["cancel"]
    ticket: int


class Settle(TypedDict):
    """The end of a call to one of the element's methods."""

    type: Literal["settle"]
    call: int
    result: object
    error: dict[str, str] | None


class Emit(TypedDict):
    type: Literal["emit"]
    event: str
    detail: dict[str, Any]


class Sound(TypedDict):
    type: Literal["sound"]
    row: int
    ending: Literal["glad", "sad"] | None


class Tell(TypedDict):
    type: Literal["news", "complaint"]
    text: str


class Signal(TypedDict):
    """With "persist", storage now holds something that the player would miss."""

    type: Literal["close-dialog", "persist", "drop-again"]


class Download(TypedDict):
    type: Literal["download"]
    name: str
    text: str


class Share(TypedDict):
    """Pass on a text and a link to the page, and unless that is called off, send `after`.

    With no text, the link is only copied.
    """

    type: Literal["share"]
    text: str
    query: dict[str, str]
    fragment: str
    after: Action | None


Effect = Share | Think | Cancel | Settle | Emit | Sound | Tell | Signal | Download


class Write(TypedDict):
    key: str
    text: str | None
    """None deletes it."""
    replaces: list[str]
    """Keys to delete, but only once this is safely stored."""


class Outcome(TypedDict):
    state: str
    view: View
    effects: list[Effect]


class Answer(TypedDict):
    """What `step` and `work` return. If `read` names prefixes, ask again and bring them."""

    read: list[str]
    writes: list[Write]
    value: Outcome | str | None
