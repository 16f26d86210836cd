"""Noticing what other kernels have done."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from chalkdeck.core.log import logger

TEACHER_SECONDS, PUPIL_SECONDS = 0.02, 0.1
"""Between looks. Pupils' kernels look less often, which leaves the processor to the board."""
AFTER_A_FAILURE_SECONDS = 2


def keep_looking(look: Callable[[], object], seconds: float) -> "asyncio.Task[None] | None":
    """On the loop that also handles taps, so that the two never run at once."""

    async def looking() -> None:
        while True:
            await asyncio.sleep(seconds)
            try:
                look()
            except Exception:
                logger().exception("The class could not be followed")
                await asyncio.sleep(AFTER_A_FAILURE_SECONDS)

    with suppress(RuntimeError):  # outside a kernel there is no loop
        return asyncio.get_running_loop().create_task(looking())
    return None
