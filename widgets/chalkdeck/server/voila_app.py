"""Voilà as Chalkdeck runs it. Everything that leans on Voilà's insides is in this file."""

import asyncio
import logging
import os
import shutil
import signal
import socket
from collections.abc import Callable
from pathlib import Path
from typing import Any

from jupyter_client.kernelspec import KernelSpecManager
from tornado.httpserver import HTTPServer
from tornado.ioloop import IOLoop
from traitlets import default
from traitlets.config import Config
from voila.app import Voila
from voila.static_file_handler import AllowListFileHandler
from voila.tornado.handler import TornadoVoilaHandler
from voila.tornado.treehandler import TornadoVoilaTreeHandler

from chalkdeck.server.lessons import LESSONS
from chalkdeck.server.pages import HomePage, MissingPage, OwnPage, RulesPage

JUPYTER_DATA = Path(__file__).parent / "jupyter"
STOP_SIGNALS = [s for s in signal.Signals if s.name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")]
"""Ctrl-C, a polite kill and a closed terminal, as far as this system has them."""
ABANDONED_SECONDS = 60
"""How long a kernel outlives a tab that went without a word, as on a crash or a sleep."""


class OwnKernel(KernelSpecManager):
    """Always this environment's Python, whatever other kernels the computer has."""

    @default("kernel_dirs")
    def _no_folders(self) -> list[str]:
        return []


# Voilà's own error pages are in English, and ask a CDN for fonts.
class LessonFile(OwnPage, AllowListFileHandler):  # type: ignore[misc]
    pass


class LessonPage(OwnPage, TornadoVoilaHandler):  # type: ignore[misc]
    async def get(self, path: str | None = None) -> None:
        self.xsrf_token  # noqa: B018 (sets the cookie that a closing tab needs to end its kernel)
        await TornadoVoilaHandler.get(self, path)


class Launcher(Voila):  # type: ignore[misc]
    """Serves the lessons on sockets that are already bound."""

    def __init__(self, sockets: list[socket.socket], on_ready: Callable[[], None]) -> None:
        # Voilà looks for templates on Jupyter's path only.
        others = os.environ.get("JUPYTER_PATH")
        os.environ["JUPYTER_PATH"] = os.pathsep.join(filter(None, (str(JUPYTER_DATA), others)))
        super().__init__(config=_config(), config_file_paths=[], log_level=logging.WARNING)
        self._sockets, self._on_ready = sockets, on_ready
        self.ip, self.port = sockets[0].getsockname()
        # Harmless warnings, which would alarm a teacher each time a page opens.
        self.log.addFilter(lambda record: "is not trusted" not in str(record.msg))
        logging.getLogger("tornado.general").setLevel(logging.ERROR)

    def init_settings(self) -> dict[str, Any]:
        settings: dict[str, Any] = super().init_settings()
        return settings | {
            "compress_response": True,
            "allow_remote_access": False,  # or a web site could reach us through a name of its own
            "default_handler_class": MissingPage,
        }

    def init_handlers(self) -> list[Any]:
        ours = {TornadoVoilaHandler: LessonPage, AllowListFileHandler: LessonFile}
        stock = [
            (route, ours.get(handler, handler), *rest)
            for route, handler, *rest in super().init_handlers()
            if handler is not TornadoVoilaTreeHandler
        ]
        return [("/", HomePage), ("/rules/(arithmetic|care)", RulesPage), *stock]

    def listen(self) -> None:
        self.ioloop = IOLoop.current()
        HTTPServer(self.app).add_sockets(self._sockets)
        self.ioloop.add_callback(self._begin)
        try:
            self.ioloop.start()
        finally:
            self.ioloop.run_sync(lambda: self.kernel_manager.shutdown_all(now=True))
            shutil.rmtree(self.connection_dir, ignore_errors=True)

    def _begin(self) -> None:
        for each in STOP_SIGNALS:
            signal.signal(each, self._ask_to_stop)
        self._on_ready()

    def _ask_to_stop(self, *_: object) -> None:
        for each in STOP_SIGNALS:  # a second one must not cut the clean-up short
            signal.signal(each, signal.SIG_IGN)
        asyncio.get_running_loop().call_soon_threadsafe(self.ioloop.stop)


def _config() -> Config:
    config = Config()
    config.Voila.root_dir = str(LESSONS)
    config.VoilaConfiguration.template = "chalkdeck"
    config.VoilaConfiguration.allow_template_override = "NO"
    config.VoilaConfiguration.allow_theme_override = "NO"
    config.VoilaConfiguration.kernel_spec_manager_class = OwnKernel
    config.MappingKernelManager.cull_idle_timeout = ABANDONED_SECONDS
    config.MappingKernelManager.cull_interval = 10
    config.KernelManager.transport_encryption = "auto"
    config.NotebookNotary.db_file = ":memory:"
    config.KernelRestarter.time_to_dead = 1.0
    return config
