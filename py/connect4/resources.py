"""Reads the package's own files, whether it lies in a folder or in a zip."""

import os.path


def read_file(*parts: str) -> tuple[str, bytes]:
    """A file's path and contents. `importlib.resources` would be slow to import in a browser."""
    path = os.path.join(os.path.dirname(__file__), *parts)  # noqa: PTH118, PTH120
    content: bytes = globals()["__spec__"].loader.get_data(path)
    return path, content
