"""The site's icon, four discs on the board's blue, as SVG and as PNG; and its link preview."""

from collections.abc import Sequence
from pathlib import Path

from resvg_py import svg_to_bytes

from connect4 import parse_game

BLUE = "#2456d6"
COLOURS = {0: "#e5383b", 1: "#ffc933", None: "#f1f4fb"}

ICON = [[0, 1], [1, 0]]
PREVIEW_GAME = "44453355322656"


def write_icons(site: Path) -> None:
    (site / "icon.svg").write_text(_picture(ICON, 32, 32, cell=14, radius=6, corner=7))
    # These discs stay inside the circle that launchers never crop.
    launcher = _picture(ICON, 200, 200, cell=66, radius=29)
    for size in (192, 512):
        (site / f"icon-{size}.png").write_bytes(_png(launcher, size))
    # Some apps show only the middle of a preview.
    board = parse_game(PREVIEW_GAME).position.rows()
    preview = _picture(board, 1200, 630, cell=96, radius=39)
    (site / "preview.png").write_bytes(_png(preview, 1200))


def _picture(
    rows: Sequence[Sequence[int | None]],
    width: int,
    height: int,
    cell: int,
    radius: int,
    corner: int = 0,
) -> str:
    """A grid of discs in the middle of a blue rectangle."""
    left, top = (width - cell * (len(rows[0]) - 1)) / 2, (height - cell * (len(rows) - 1)) / 2
    discs = "".join(
        f'<circle cx="{left + x * cell:g}" cy="{top + y * cell:g}" r="{radius}" '
        f'fill="{COLOURS[player]}"/>'
        for y, row in enumerate(rows)
        for x, player in enumerate(row)
    )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">'
        f'<rect width="{width}" height="{height}" rx="{corner}" fill="{BLUE}"/>{discs}</svg>'
    )


def _png(svg: str, width: int) -> bytes:
    return svg_to_bytes(svg, width=width, skip_system_fonts=True)
