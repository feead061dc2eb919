"""Where `cli.play` finds the reader."""

from ..reading import looks_like_grid

__all__ = ["looks_like_grid"]
