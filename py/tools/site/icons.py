"""The site's icon, four discs on the board's blue, as SVG and as PNG; and its link preview."""

import math
import struct
import zlib
from collections.abc import Iterable
from pathlib import Path

from connect4 import parse_game

BLUE, RED, YELLOW = (bytes.fromhex(colour) for colour in ("2456d6", "e5383b", "ffc933"))

# In shares of the icon's width. The discs stay inside the circle that launchers never crop.
OFFSET, RADIUS = 0.165, 0.145

HOLE = bytes.fromhex("f1f4fb")
PREVIEW_GAME = "44453355322656"
PREVIEW_WIDTH, PREVIEW_HEIGHT, CELL = 1200, 630, 96


def write_icons(site: Path) -> None:
    (site / "icon.svg").write_text(_svg())
    for size in (192, 512):
        (site / f"icon-{size}.png").write_bytes(_icon(size))
    (site / "preview.png").write_bytes(_preview())


def _svg() -> str:
    """For the browser's tab, where nothing is cropped and the discs can be larger."""
    discs = "".join(
        f'<circle cx="{x}" cy="{y}" r="6" fill="#{(RED if x == y else YELLOW).hex()}"/>'
        for x in (9, 23)
        for y in (9, 23)
    )
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">'
        f'<rect width="32" height="32" rx="7" fill="#{BLUE.hex()}"/>{discs}</svg>'
    )


def _pixel(x: float, y: float, size: int) -> bytes:
    """The colour at a point, measured in pixels from the middle."""
    disc = RED if x * y > 0 else YELLOW
    depth = RADIUS * size - math.hypot(abs(x) - OFFSET * size, abs(y) - OFFSET * size)
    return _blend(disc, depth)


def _blend(disc: bytes, depth: float) -> bytes:
    """The colour this many pixels inside a disc's edge."""
    if not 0 < depth < 1:
        return disc if depth > 0 else BLUE
    return bytes(round(a + (b - a) * depth) for a, b in zip(BLUE, disc, strict=True))


def _centres(size: int) -> list[float]:
    return [index + 0.5 - size / 2 for index in range(size)]


def _icon(size: int) -> bytes:
    centres = _centres(size)
    return _png(size, size, (b"".join(_pixel(x, y, size) for x in centres) for y in centres))


def _preview() -> bytes:
    """A game in the middle of the picture, which is all that some apps show of it."""
    centres, cells = _centres(CELL), parse_game(PREVIEW_GAME).position.rows()
    tiles = {
        player: [
            b"".join(_blend(colour, 0.41 * CELL - math.hypot(x, y)) for x in centres)
            for y in centres
        ]
        for player, colour in ((None, HOLE), (0, RED), (1, YELLOW))
    }
    side = BLUE * ((PREVIEW_WIDTH - CELL * len(cells[0])) // 2)
    margin = [BLUE * PREVIEW_WIDTH] * ((PREVIEW_HEIGHT - CELL * len(cells)) // 2)
    board = [
        side + b"".join(tiles[player][y] for player in row) + side
        for row in cells
        for y in range(CELL)
    ]
    return _png(PREVIEW_WIDTH, PREVIEW_HEIGHT, margin + board + margin)


def _png(width: int, height: int, rows: Iterable[bytes]) -> bytes:
    chunks = [
        b"IHDR" + struct.pack(">2I5B", width, height, 8, 2, 0, 0, 0),  # 8 bits each of R, G and B.
        b"IDAT" + zlib.compress(b"".join(b"\0" + row for row in rows), 9),
        b"IEND",
    ]
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
        for chunk in chunks
    )
