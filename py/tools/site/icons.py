"""The site's icon, four discs on the board's blue, as SVG and as PNG."""

import math
import struct
import zlib
from pathlib import Path

BLUE, RED, YELLOW = (bytes.fromhex(colour) for colour in ("2456d6", "e5383b", "ffc933"))

# In shares of the icon's width. The discs stay inside the circle that launchers never crop.
OFFSET, RADIUS = 0.165, 0.145


def write_icons(site: Path) -> None:
    (site / "icon.svg").write_text(_svg())
    for size in (192, 512):
        (site / f"icon-{size}.png").write_bytes(_png(size))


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
    if not 0 < depth < 1:
        return disc if depth > 0 else BLUE
    return bytes(round(a + (b - a) * depth) for a, b in zip(BLUE, disc, strict=True))


def _png(size: int) -> bytes:
    centres = [index + 0.5 - size / 2 for index in range(size)]
    rows = (b"\0" + b"".join(_pixel(x, y, size) for x in centres) for y in centres)
    chunks = [
        b"IHDR" + struct.pack(">2I5B", size, size, 8, 2, 0, 0, 0),  # 8 bits each of R, G and B.
        b"IDAT" + zlib.compress(b"".join(rows), 9),
        b"IEND",
    ]
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
        for chunk in chunks
    )
