"""Archives and compression, and a cache for what takes seconds to make."""

import hashlib
import io
import lzma
import tarfile
import tempfile
from collections.abc import Callable
from pathlib import Path

from ..environment import CACHE

KEPT_OF_EACH = 8


def tar_of(files: dict[str, bytes]) -> bytes:
    """With the files under library/."""
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w", format=tarfile.USTAR_FORMAT) as archive:
        # Files of one kind compress better side by side.
        for path in sorted(files, key=lambda path: (Path(path).suffix, path)):
            entry = tarfile.TarInfo(f"library/{path}")
            entry.size = len(files[path])
            archive.addfile(entry, io.BytesIO(files[path]))
    return buffer.getvalue()


def xz(content: bytes) -> bytes:
    """A quarter smaller than gzip, which is all that GitHub Pages offers."""
    # Neither bytecode nor WebAssembly is aligned, as the defaults would assume.
    lzma2 = {"id": lzma.FILTER_LZMA2, "pb": 0, "nice_len": 273}
    return cached(
        "xz", content, lambda _: lzma.compress(content, check=lzma.CHECK_CRC32, filters=[lzma2])
    )


def cached(kind: str, inputs: bytes, make: Callable[[Path], bytes]) -> bytes:
    """`make` is given an empty folder to work in."""
    file = CACHE / f"{kind}-{hashlib.sha256(inputs).hexdigest()[:16]}"
    if not file.exists():
        CACHE.mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
            made = Path(scratch, file.name)
            made.write_bytes(make(Path(scratch, "work")))
            made.replace(file)
    file.touch()
    by_age = sorted(CACHE.glob(f"{kind}-*"), key=lambda each: each.stat().st_mtime)
    for old in by_age[:-KEPT_OF_EACH]:
        old.unlink(missing_ok=True)
    return file.read_bytes()
