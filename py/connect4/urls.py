"""What a link asks for. The page's address, the paste box and the library all read it here."""

import re
from collections.abc import Iterable, Mapping

from .errors import NotationError
from .wording import say

_QUERY = re.compile(
    r"""
    (?: \? (?= [\w&]+ = )                                                  # as in a URL
      | (?<! [^\s\#(\["'<] ) (?= (?: \w+ = [^\s&?\#]* & )* (?:moves|pos) = )  # or on its own
    ) ( (?: (?! \]\( ) [^\s\#<>"`|] )* )
    """,
    re.VERBOSE,
)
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
    is_cut = re.fullmatch(r"\s[\s,]*[0-9][\s,0-9]*", message[queries[-1].end() :])
    if is_cut and moves_in(games[0]) is not None:
        raise NotationError(say("notation.broken-link"))
    return games[0]


def parameters_of(pairs: Iterable[tuple[str, str]]) -> dict[str, str]:
    """Without the punctuation of a sentence around the link. Of two values, the first counts."""
    return {name: value.rstrip(_PUNCTUATION) for name, value in reversed(list(pairs))}


def moves_in(link: Mapping[str, str]) -> str | None:
    """`pos` is what Pascal Pons's solver calls them."""
    return link.get("moves", link.get("pos"))
