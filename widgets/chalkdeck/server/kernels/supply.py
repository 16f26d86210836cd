"""Gives each page its kernel, and keeps the pool and the classroom's news up to date."""

import asyncio
import json
import os
from contextvars import ContextVar
from itertools import count
from typing import Any

from chalkdeck.server.access.kernel_claims import Claim, KernelClaims
from chalkdeck.server.kernels.manager import Kernels
from chalkdeck.server.kernels.pool import SPARE, Pool, affordable
from chalkdeck.server.pages.base import Site

TICK_SECONDS = 0.25
TICKS_A_LOOK = 12
"""At the network, which is slow to list on Windows."""
VISITOR = ContextVar[Claim]("visitor")
"""Whose page is being made, which Voilà does not tell its kernel manager."""


class KernelSupply(Kernels):
    """Voilà's kernel manager."""

    def open(self, site: Site, warm: int) -> None:
        self._site, self._warm = site, warm
        self.claims = site.classroom.claims if site.classroom else KernelClaims()
        self._pool = Pool(self, "class" if site.classroom else "lessons", self._pool_size)
        self._keeping_up = asyncio.create_task(self._keep_up())

    async def close(self) -> None:
        self._keeping_up.cancel()
        await self._pool.close()
        await self.shutdown_all(now=True)

    async def start_kernel(self, *, path: str, **request: Any) -> str:  # type: ignore[override]
        """A teacher's own notebook runs in its own folder, with Voilà's facts of the request."""
        kernel_id = VISITOR.get().kernel_id = await self._pool.take()
        if path:
            place = str(self._site.library.file(f"{path}/") or self._site.library.kit)
            facts = json.dumps(dict(request["env"].items() - os.environ.items()))
            moving = f"import json, os; os.chdir({place!a}); os.environ |= json.loads({facts!a})"
            await self.run(kernel_id, moving)
        return kernel_id

    async def shutdown_kernel(  # type: ignore[override]
        self, kernel_id: str, now: bool = False, restart: bool = False
    ) -> None:
        """A closing tab asks twice."""
        self._kept.discard(kernel_id)
        self.claims.release(kernel_id)
        if kernel_id in self and not self.get_kernel(kernel_id).shutting_down:
            await super().shutdown_kernel(kernel_id, now, restart)

    async def _keep_up(self) -> None:
        for tick in count(1):
            self._pool.fill()
            if classroom := self._site.classroom:
                if tick % TICKS_A_LOOK == 0:
                    await asyncio.to_thread(classroom.look_at_network)
                classroom.publish(len(self._pool.ready), self._warm)
            await asyncio.sleep(TICK_SECONDS)

    def _pool_size(self) -> int:
        """Enough for the pupils who have yet to come, and then for a reload or two."""
        to_come = self._warm - len(self.claims)
        if gone := sum(each.disconnected for each in self.claims):
            to_come += affordable(gone)  # the next class, while the last one's kernels linger
        return max(to_come, min(self._warm, SPARE))
