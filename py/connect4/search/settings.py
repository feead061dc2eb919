"""Constants that each compiled copy of the search may set differently."""

WIDTH = 7
HEIGHT = 6
CONNECT = 4

TABLE_BYTES = 2**22
"""Memory for remembered positions. At least 2 MiB: see table.py."""

WEIGHTS = b""
"""The fitted network that orders moves, if this board has one: see network.py."""

# Shortcuts. Each saves work and none changes a score, which the tests check by switching them off.
USE_TABLE = True
USE_MIRRORS = True
USE_CHILD_PROBES = True
USE_DOUBLE_THREATS = True
USE_FOLLOW_UP = True
X = 2
LATE = 16
PROBE = 18
NET = 14
LATE_BITS = 16
