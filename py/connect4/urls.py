"""What a link asks for. The page's address, the paste box and the library all read it here."""

import re
from collections.abc import Iterable, Mapping

from .errors import NotationError
from .wording import say

ELLIPSES = ("…", "...")
"""Where a chat app has shortened a link."""

_MOVES = ("moves", "pos")  # The second is Pascal Pons's name for them.
_QUERY = re.compile(
    r"""
    (?: \? (?= [\w&]+ = )                                                  # as in a URL
      | (?<! [^\s\#(\["'<] ) (?= (?: \w+ = [^\s&?\#]* & )* (?:moves|pos) = )  # or on its own
    ) ( (?: (?! \]\( ) [^\s\#<>"`|] )* )
    """,
    re.VERBOSE,
)
_REST = re.compile(r"\s[\s,]*[0-9][\s,0-9]*$|\s+[\w%]*[=&]\w")
"""More of a link, after mail has wrapped it."""

_PUNCTUATION = ".,;:!?…。)]}>*_~'\"»«”“\u2019"


def find_link(message: str) -> dict[str, str] | None:
    """The parameters of the link in a message; None if it has no link."""
    queries = list(_QUERY.finditer(message)) if "=" in message else []
    if not queries:
        return {} if "://" in message else None
    from urllib.parse import parse_qsl  # Only now: a plain game starts without it.

    links = [
        parameters_of(parse_qsl(query[1].replace("&amp;", "&"), keep_blank_values=True))
        for query in queries
    ]
    games = [link for link in links if moves_in(link) is not None] or links
    if any(link != games[0] for link in games):
        raise NotationError(say("notation.two-links"))
    if moves_in(games[0]) is not None and _REST.match(message, queries[-1].end()):
        raise NotationError(say("notation.broken-link"))
    return games[0]


def parameters_of(pairs: Iterable[tuple[str, str]]) -> dict[str, str]:
    """Without the punctuation of a sentence around the link. Of two values, the first counts."""
    return {
        name: value if name in _MOVES and value.endswith(ELLIPSES) else value.rstrip(_PUNCTUATION)
        for name, value in reversed(list(pairs))
    }


def moves_in(link: Mapping[str, str]) -> str | None:
    """None for a link that has none, such as one to a level."""
    return next((link[name] for name in _MOVES if name in link), None)
