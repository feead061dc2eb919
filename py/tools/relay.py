"""A real Nostr relay on this machine only, for `serve` and the tests. It keeps nothing on disk."""

import asyncio
import socket
from concurrent.futures import ThreadPoolExecutor
from typing import Self

from nostr_sdk import LocalRelayBuilder, RateLimit


class LoopbackRelay:
    def __init__(self) -> None:
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.url = f"ws://127.0.0.1:{self.port}"

    def start(self, notes_per_minute: int = 600) -> None:
        """Empty, and always on the same port."""
        limit = RateLimit(max_reqs=100, notes_per_minute=notes_per_minute)
        self._relay = (
            LocalRelayBuilder().addr("127.0.0.1").port(self.port).rate_limit(limit).build()
        )
        with ThreadPoolExecutor() as pool:  # The caller's thread may have an event loop running.
            pool.submit(asyncio.run, self._relay.run()).result()

    def stop(self) -> None:
        self._relay.shutdown()

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
