"""Constants that each compiled copy of the search may set differently."""

WIDTH = 7
HEIGHT = 6
CONNECT = 4

TABLE_BYTES = 2**22
"""Memory for remembered positions. At least 2 MiB: see table.py."""

ORDERING_WEIGHTS: tuple[int, ...] = ()
"""See ordering.py. Without them the search is as right, and far slower."""

LAST_MIRRORED_PLY = 16
"""Later on, a search from a lopsided position hardly ever meets a mirror image: see table.py."""

TACTICAL_TURNS = 2
"""See tactics.py. With 0 it is never used."""

# Shortcuts. Each saves work and none changes a score, which the tests check by switching them off.
USE_TABLE = True
USE_MIRRORS = True
USE_CHILD_PROBES = True
USE_DOUBLE_THREATS = True
USE_FOLLOW_UP = True
