"""Pictures for notebooks. Each has its own background, and so suits a light or a dark theme."""

from collections.abc import Collection, Mapping, Sequence

from .size import Cell

CELL = 40
MARGIN = 8
LINE = 18
LETTER = 7
"""The width allowed for a letter of a caption."""

PAPER, INK, FRAME = "#f7f5f0", "#1c2333", "#2456c8"
COLOURS = ("#d92d32", "#ffc928")
_INKS = ("#ffffff", INK)


def board(
    rows: Sequence[Sequence[int | None]],
    caption: str,
    lit: Collection[Cell] = (),
    numbers: Mapping[Cell, int] | None = None,
) -> str:
    """Discs in a frame, top row first. `lit` cells are ringed, and `numbers` go on the discs."""
    width, height = CELL * len(rows[0]), CELL * len(rows)
    shapes = [f'<rect width="{width}" height="{height}" rx="8" fill="{FRAME}"/>']
    for row, players in enumerate(reversed(rows)):
        for column, player in enumerate(players):
            cell, x, y = Cell(column, row), (column + 0.5) * CELL, height - (row + 0.5) * CELL
            fill = PAPER if player is None else COLOURS[player]
            ring = ' stroke="#ffffff" stroke-width="4"' if cell in lit else ""
            shapes.append(f'<circle cx="{x:g}" cy="{y:g}" r="16" fill="{fill}"{ring}/>')
            if player is not None:
                label = numbers[cell] if numbers else "XO"[player]
                shapes.append(_text(x, y + 5, label, _INKS[player]))
    shapes += [_text((n + 0.5) * CELL, height + LINE, n + 1) for n in range(len(rows[0]))]
    return _picture(shapes, width, height + LINE, caption)


def graph(bars: Sequence[tuple[int, int, float | None, bool]], caption: str) -> str:
    """A bar for each move: its number, its column, who leads (1 to -1), and if it is a mistake."""
    step, reach, left = 20, 50, 64
    width, floor = max(left + step * len(bars), 10 * CELL), 2 * reach + LINE
    shapes = [f'<path d="M{left} {reach}h{step * len(bars)}" stroke="{INK}"/>']
    labels = {20: "X wins", 2 * reach - 10: "O wins", floor: "move", floor + LINE: "column"}
    shapes += [_text(0, y, label, anchor="start") for y, label in labels.items()]
    for n, (number, column, lead, is_mistake) in enumerate(bars):
        x = left + step * (n + 0.5)
        if lead is None:
            shapes.append(_text(x, reach - 6, "?"))
        elif lead:
            shapes.append(
                f'<path d="M{x - 8:g} {reach}v{-lead * reach:.0f}h16V{reach}z" '
                f'fill="{COLOURS[lead < 0]}" stroke="{INK}" stroke-width=".5"/>'
            )
        if is_mistake:
            shapes.append(f'<circle cx="{x:g}" cy="{floor - 4}" r="10" fill="{INK}"/>')
        shapes.append(_text(x, floor, number, PAPER if is_mistake else INK, size=11))
        shapes.append(_text(x, floor + LINE + 2, column + 1, size=11))
    return _picture(shapes, width, floor + LINE + 4, caption)


def _picture(shapes: list[str], width: int, height: int, caption: str) -> str:
    lines = _wrapped(caption, width // LETTER)
    words = [_text(width / 2, height + 4 + LINE * n, line) for n, line in enumerate(lines, 1)]
    width, height = width + 2 * MARGIN, height + 8 + LINE * len(lines) + 2 * MARGIN
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" role="img" font-family="sans-serif">'
        f"<title>{_escaped(caption)}</title>"
        f'<rect width="{width}" height="{height}" rx="12" fill="{PAPER}"/>'
        f'<g transform="translate({MARGIN} {MARGIN})">{"".join(shapes + words)}</g></svg>'
    )


def _text(
    x: float, y: float, text: object, fill: str = INK, *, anchor: str = "middle", size: int = 13
) -> str:
    style = f'fill="{fill}" text-anchor="{anchor}" font-size="{size}"'
    return f'<text x="{x:g}" y="{y:g}" {style}>{_escaped(str(text))}</text>'


# `textwrap` and `html` would do these two, but every visitor to the site would download them.


def _wrapped(text: str, room: int) -> list[str]:
    lines = [""]
    for word in text.split():
        if len(lines[-1]) + len(word) >= room:
            lines.append("")
        lines[-1] = f"{lines[-1]} {word}".lstrip()
    return lines


def _escaped(text: str) -> str:
    return text.replace("&", "&amp;").replace("<", "&lt;")
