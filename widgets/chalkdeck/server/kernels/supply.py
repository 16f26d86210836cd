"""Gives each page its kernel, and keeps the pool and the classroom's news up to date."""

import asyncio
import json
import os
from collections.abc import Mapping
from itertools import count

from chalkdeck.server.kernels.manager import Kernels
from chalkdeck.server.kernels.pool import SPARE, Pool
from chalkdeck.server.pages.base import Site

TICK_SECONDS = 0.25
TICKS_A_LOOK = 12
"""At the network, which is slow to list on Windows."""


class KernelSupply:
    def __init__(self, site: Site, kernels: Kernels, warm: int) -> None:
        self.kernels, self._site, self._warm = kernels, site, warm
        self.pool = Pool(kernels, "class" if site.classroom else "lessons", self._pool_size)
        if site.classroom:
            kernels.on_end = site.classroom.claims.release

    async def kernel_for(self, folder: str, environment: Mapping[str, str]) -> str:
        """A teacher's own notebook runs in its own folder, with Voilà's facts of the request."""
        kernel_id, library = await self.pool.take(), self._site.library
        if folder:
            place = str(library.file(f"{folder}/") or library.kit)
            facts = json.dumps(dict(environment.items() - os.environ.items()))
            moving = f"import json, os; os.chdir({place!a}); os.environ |= json.loads({facts!a})"
            await self.kernels.run(kernel_id, moving)
        return kernel_id

    def open(self) -> None:
        self._keeping_up = asyncio.create_task(self._keep_up())

    async def close(self) -> None:
        self._keeping_up.cancel()
        await self.pool.close()
        await self.kernels.shutdown_all(now=True)

    async def _keep_up(self) -> None:
        for tick in count(1):
            self.pool.fill()
            if classroom := self._site.classroom:
                if tick % TICKS_A_LOOK == 0:
                    await asyncio.to_thread(classroom.look_at_network)
                classroom.publish(len(self.pool.ready), self._warm)
            await asyncio.sleep(TICK_SECONDS)

    def _pool_size(self) -> int:
        """Enough for the pupils who have yet to come, and then for a reload or two."""
        present = len(self._site.classroom.claims) if self._site.classroom else 0
        return max(self._warm - present, min(self._warm, SPARE))
