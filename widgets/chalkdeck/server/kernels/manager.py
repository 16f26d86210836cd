"""How the launcher's kernels are started, spoken to and ended."""

import asyncio
import sys
from contextlib import suppress
from datetime import UTC, datetime
from queue import Empty
from typing import Any

import zmq.asyncio
from jupyter_client.asynchronous.client import AsyncKernelClient
from jupyter_client.kernelspec import KernelSpec, KernelSpecManager
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
from jupyter_server.utils import ApiPath
from traitlets import default

from chalkdeck.core.log import logger

STARTING_SECONDS = 120


class OwnKernel(KernelSpecManager):
    """Always this environment's Python, whatever other kernels the computer has."""

    def find_kernel_specs(self) -> dict[str, str]:
        return {"python3": ""}

    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        command = [
            sys.executable,
            "-P",
            "-m",
            "chalkdeck.server.kernels.process",
            "-f",
            "{connection_file}",
        ]
        return KernelSpec(
            argv=command,
            language="python",
            display_name="Python 3",
            metadata={"supported_encryption": ["curve"]},
        )


class PromptClient(AsyncKernelClient):
    """The stock one has a thread for heartbeats, and begins only after 0.2 s of silence."""

    @default("context")
    def _shared_context(self) -> zmq.asyncio.Context:
        return zmq.asyncio.Context.instance()

    def start_channels(self, *_: bool, **__: bool) -> None:
        super().start_channels(stdin=False, hb=False, control=False)

    def stop_channels(self) -> None:
        self.shell_channel.stop()
        self.iopub_channel.stop()

    async def wait_for_ready(self, timeout: float | None = None) -> None:
        """Until its output is heard too, which may connect later than its replies."""
        async with asyncio.timeout(timeout):
            asking = True
            while await self.is_alive():
                if asking:
                    self.kernel_info()
                    asking = False
                with suppress(Empty):
                    await self.get_shell_msg(timeout=0.5)
                    asking = True
                    await self.get_iopub_msg(timeout=0.05)
                    return
        raise RuntimeError("The kernel ended while it was starting.")


class Kernels(AsyncMappingKernelManager):
    """One that waits for a visitor, or is making their page, is not taken for abandoned."""

    def __init__(self, **traits: Any) -> None:
        super().__init__(**traits)
        self._kept: set[str] = set()

    async def start(self) -> str:
        kernel_id: str = await super().start_kernel(path=ApiPath(""))
        self._kept.add(kernel_id)
        return kernel_id

    def let_go(self, kernel_id: str) -> None:
        """From now on it lasts as long as its page's socket, and a little longer."""
        self._kept.discard(kernel_id)
        if kernel_id in self:
            kernel: Any = self.get_kernel(kernel_id)
            kernel.last_activity, kernel.execution_state = datetime.now(UTC), "idle"

    def notify_disconnect(self, kernel_id: str) -> None:
        super().notify_disconnect(kernel_id)
        self.let_go(kernel_id)

    def start_watching_activity(self, kernel_id: str) -> None:
        """It would read every message a second time, only to learn what the socket tells."""

    async def is_alive(self, kernel_id: str) -> bool:
        kernel: Any = kernel_id in self and self.get_kernel(kernel_id)
        return bool(kernel and await kernel.is_alive())

    async def run(self, kernel_id: str, code: str = "") -> None:
        """Once the kernel answers. The code leaves no name and no output behind."""
        client: Any = self.get_kernel(kernel_id).client()
        client.start_channels()
        try:
            await client.wait_for_ready(STARTING_SECONDS)
            if code:
                reply = await client.execute(
                    f"exec({code!r}, {{}})", silent=True, reply=True, timeout=STARTING_SECONDS
                )
                if reply["content"]["status"] != "ok":
                    cause = reply["content"].get("evalue")
                    logger().error("A kernel could not be prepared: %s, in %s", cause, code)
        finally:
            client.stop_channels()

    async def cull_kernel_if_idle(self, kernel_id: str) -> None:
        """It may have ended while the one before it was being culled."""
        if kernel_id in self and kernel_id not in self._kept:
            await super().cull_kernel_if_idle(kernel_id)
