"""The lock that a thread holds while it parses, compiles or starts a program."""

import os
from _thread import RLock  # `threading` would add to a browser's download.

building = RLock()

if hasattr(os, "register_at_fork"):
    # A child has only the thread that forked, so a lock that another held, ours or wasmtime's,
    # would never open. Forking therefore waits its turn.
    os.register_at_fork(
        before=building.acquire, after_in_parent=building.release, after_in_child=building.release
    )
