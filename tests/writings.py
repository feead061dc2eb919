"""The ways in which people and programs write a game, and what happens to a text on its way."""

import json
import re

from connect4 import Game, format_moves


def numbers(game):
    return [str(column + 1) for column in game.moves]


def letters(game):
    return ["abcdefghijkl"[column] for column in game.moves]


def named_cells(game):
    rows = (after.height(c) for c, after in zip(game.moves, game.positions[1:], strict=True))
    return [f"{letter}{row}" for letter, row in zip(letters(game), rows, strict=True)]


def turns(words, form, between, each=1):
    groups = [words[n : n + each] for n in range(0, len(words), each)]
    return between.join(
        form.format(" ".join(group), n=n, player=2 - n % 2) for n, group in enumerate(groups, 1)
    )


def flat(position):
    return [0 if each is None else each + 1 for row in position.rows() for each in row]


def episode(game):
    """As kaggle_environments saves it: only the first seat has the board."""
    size = game.size
    return {
        "configuration": {"columns": size.width, "rows": size.height, "inarow": size.connect},
        "steps": [
            [{"observation": {"board": flat(p), "mark": 1}}, {"observation": {"mark": 2}}]
            for p in game.positions
        ],
    }


def link(game):
    return f"https://example.org/?moves={format_moves(game.moves, game.size)}&size={game.size}"


WRITINGS = {
    "shortest": lambda game: format_moves(game.moves, game.size),
    "list": lambda game: str([column + 1 for column in game.moves]),
    "link": link,
    "link in a sentence": lambda game: f"Look (at {link(game)}).",
    "link in Markdown": lambda game: f"[A game]({link(game).replace('&', '&amp;')}), from today",
    "episode": lambda game: json.dumps(episode(game)),
    "indented episode": lambda game: json.dumps(episode(game), indent=2),
}
for spell in (numbers, letters, named_cells):
    for gap in (" ", ",", "-", "; ", "\n"):
        WRITINGS[f"{spell.__name__} {gap!r}"] = lambda game, s=spell, gap=gap: gap.join(s(game))
    for between in (" ", "\n"):
        for form, each in (
            *((f"{{n}}{mark}{{}}", 1) for mark in (". ", ") ", ":", " ", "-", ",", "\t")),
            *((f"{{n}}{mark}{{}}", 2) for mark in (". ", " ")),
            *((f"{{player}}{mark}{{}}", 1) for mark in (" ", ": ", ",")),
            ("{n} {player} {}", 1),
        ):
            WRITINGS[f"{spell.__name__} {form!r} by {each} {between!r}"] = (
                lambda game, s=spell, how=(form, between, each): turns(s(game), *how)
            )
for between in (" ", "\n"):
    WRITINGS[f"column and row {between!r}"] = lambda game, between=between: between.join(
        f"{column},{cell[1:]}"
        for column, cell in zip(numbers(game), named_cells(game), strict=True)
    )

DAMAGE = {
    "none": lambda text: text,
    "Windows": lambda text: "\ufeff" + text.replace("\n", "\r\n") + "\r\n",
    "ends stripped": lambda text: re.sub(r"(?m)[ \t]+$", "", text),
    "stripped": str.strip,
    "spaces added": lambda text: text.replace("\n", " \n") + " ",
    "indented": lambda text: re.sub("(?m)^", "    ", text),
    "double spaced": lambda text: text.replace("\n", "\n\n"),
    "quoted": lambda text: f'"{text}"',
    "on one line": lambda text: text.replace("\n", " "),
    "a line after": lambda text: f"{text}\n",
}


def start_of(game, moves):
    return Game(game.moves[:moves], game.size)
