"""Kernels that are started before anyone asks. Each serves one page, and ends with it."""

import asyncio
import os
import time
from collections import deque
from collections.abc import Callable

import psutil

from chalkdeck.core.log import logger
from chalkdeck.server.kernels.manager import Kernels

CLASS_SIZE, SPARE = 30, 2
KERNEL_BYTES = 60_000_000
AT_ONCE = min(os.cpu_count() or 1, 4)
QUIET_SECONDS = 2
"""The pool is not refilled while pages are opening, as that would slow them."""
TRIES = 3
"""Another program may take a port between our choosing it and the kernel's binding it."""


def affordable(count: int) -> int:
    """As many of them as fit in half of the free memory, and at least one."""
    return max(1, min(count, int(psutil.virtual_memory().available) // 2 // KERNEL_BYTES))


class Pool:
    """Visitors who find it empty are served in their order of arrival."""

    def __init__(self, kernels: Kernels, purpose: str, size: Callable[[], int]) -> None:
        self._kernels, self._size = kernels, size
        self._warming = (
            f"from chalkdeck.server.kernels.process import warm_up; warm_up({purpose!r})"
        )
        self.ready: deque[str] = deque()
        self._waiting: deque[asyncio.Future[str]] = deque()
        self._starting: set[asyncio.Task[None]] = set()
        self._quiet_from = 0.0
        self._cores = AT_ONCE
        self._failures = 0
        self._closed = False

    async def take(self) -> str:
        kernel_id = await self._next()
        while not await self._kernels.is_alive(kernel_id):
            await self._kernels.shutdown_kernel(kernel_id, now=True)
            kernel_id = await self._next()
        self._quiet_from = time.monotonic() + QUIET_SECONDS
        return kernel_id

    def fill(self) -> None:
        """Start what is lacking. Once a class could be served, one core is left to the lesson."""
        lacking = min(len(self._waiting), AT_ONCE)
        if not lacking and time.monotonic() >= self._quiet_from and self._failures < TRIES:
            lacking = min(self._size() - len(self.ready), self._cores)
            if lacking <= 0:
                self._cores = max(AT_ONCE - 1, 1)
        while len(self._starting) < lacking and not self._closed:
            task = asyncio.create_task(self._start_one())
            self._starting.add(task)
            task.add_done_callback(self._started)

    async def close(self) -> None:
        self._closed = True
        for task in self._starting:
            task.cancel()
        await asyncio.gather(*self._starting, return_exceptions=True)

    async def _next(self) -> str:
        if self.ready:
            return self.ready.popleft()
        turn = asyncio.Future[str]()
        self._waiting.append(turn)
        self.fill()
        return await turn

    async def _start_one(self) -> None:
        kernel_id = await asyncio.shield(self._kernels.start())
        try:
            await self._kernels.run(kernel_id)
            if not self._waiting:
                await self._kernels.run(kernel_id, self._warming)
        except Exception:
            await self._kernels.shutdown_kernel(kernel_id, now=True)
            raise
        if self._waiting:
            self._waiting.popleft().set_result(kernel_id)
        else:
            self.ready.append(kernel_id)

    def _started(self, task: asyncio.Task[None]) -> None:
        self._starting.remove(task)
        if task.cancelled():
            return
        error = task.exception()
        self._failures = self._failures + 1 if error else 0
        if error and self._failures >= TRIES:
            logger().error("A kernel could not be started", exc_info=error)
            if self._waiting:
                self._waiting.popleft().set_exception(error)
        self.fill()
