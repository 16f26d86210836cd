"""A server for Windows, where one that watches more than 512 sockets stops with an error.

An open page takes five: its own, and four to its kernel. Its browser may hold six more for
requests, and it is those that are rationed.
"""

import asyncio
import sys
from typing import Any

from tornado.httpserver import HTTPServer
from tornado.iostream import IOStream

ON_WINDOWS, ELSEWHERE = (120, 2), (sys.maxsize, 15)
MOST_CONNECTIONS, IDLE_SECONDS = ON_WINDOWS if sys.platform == "win32" else ELSEWHERE
"""Those for requests, and how long one may go unused. 120 leaves sockets for 75 pages."""


class QueueingServer(HTTPServer):
    """A connection past the limit waits its turn, unwatched."""

    def initialize(self, *arguments: Any, **options: Any) -> None:
        options["idle_connection_timeout"] = IDLE_SECONDS
        super().initialize(*arguments, **options)
        self._turns = asyncio.Semaphore(MOST_CONNECTIONS)

    async def handle_stream(self, stream: IOStream, address: Any) -> None:  # type: ignore[override]
        await self._turns.acquire()
        super().handle_stream(stream, address)

    def on_close(self, server_conn: object) -> None:
        """Also when a connection has become a page's socket."""
        super().on_close(server_conn)
        self._turns.release()
