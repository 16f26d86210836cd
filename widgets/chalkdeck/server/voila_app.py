"""The launcher: what Voilà has no setting for. No other file imports Voilà."""

import asyncio
import logging
import shutil
import signal
import socket
from collections.abc import Callable
from pathlib import Path
from typing import Any

from jupyter_server.services.contents.manager import ContentsManager
from tornado.ioloop import IOLoop
from tornado.iostream import StreamClosedError
from tornado.web import HTTPError
from tornado.websocket import WebSocketClosedError
from traitlets import Instance
from traitlets.config import Config
from voila.app import Voila
from voila.static_file_handler import AllowListFileHandler
from voila.tornado.handler import TornadoVoilaHandler
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler

from chalkdeck.core.errors import Refused
from chalkdeck.core.log import take_over
from chalkdeck.pages.lessons import NotebookFolders
from chalkdeck.pages.notebook_file import read_notebook
from chalkdeck.server.access.entry_pages import browser_of
from chalkdeck.server.access.kernel_claims import Claim, KernelClaims
from chalkdeck.server.access.router import AccessRouter
from chalkdeck.server.assets import AssetFile, gather
from chalkdeck.server.connections import QueueingServer
from chalkdeck.server.kernels.manager import OwnKernel, PromptClient
from chalkdeck.server.kernels.supply import VISITOR, KernelSupply
from chalkdeck.server.pages.base import MissingPage, OwnPage, Site
from chalkdeck.server.routes import routes
from chalkdeck.server.voila_config import voila_config

STOP_SIGNALS = [s for s in signal.Signals if s.name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")]
"""Ctrl-C, a polite kill and a closed terminal, as far as this system has them."""
ABANDONED_SECONDS, CULLING_SECONDS = 60, 10
"""How long a kernel outlives a tab that went without a word, as on a crash or a sleep."""
PING_SECONDS, SILENT_SECONDS, BROKEN_SECONDS = 2, 7, 90
"""A page that answers no pings may lose its place to a waiting pupil, and then its socket."""
LOADING_SECONDS = 30
"""Until its first answer, which a slow tablet gives only after all the scripts."""
FINISHING_SECONDS = 10
"""How long a notebook may run on after its visitor has left."""
RETRY_SECONDS = 2
MOST_PARTS = 200
DROPPED = (WebSocketClosedError, StreamClosedError)
"""Any write or ping may meet a tablet that has just gone."""


class Contents(ContentsManager):
    """Notebooks from either folder."""

    library = Instance(NotebookFolders)

    def get(self, path: str, *_: object, **__: object) -> dict[str, object]:
        if (notebook := self.library.at(path)) is None:
            raise HTTPError(404)
        try:
            content = read_notebook(notebook.file)
        except Refused as refused:
            raise HTTPError(400) from refused
        return {"type": "notebook", "path": path, "content": content}


# Voilà's own error pages are in English, and ask a CDN for fonts.
class LessonFile(OwnPage, AllowListFileHandler):  # type: ignore[misc]
    def validate_absolute_path(self, _root: str, _absolute_path: str) -> str:
        file = self.site.library.file(self.path_args[0])
        if not (file and file.is_file()):
            raise HTTPError(404)
        return str(file)


class LessonPage(OwnPage, TornadoVoilaHandler):  # type: ignore[misc]
    _left = False

    async def get(self, path: str) -> None:
        room = self.site.classroom
        claims = room.claims if room and not room.is_teacher(self.request) else KernelClaims()
        claim = Claim(browser_of(self) if room else "", str(self.request.remote_ip))
        try:
            displaced = claims.admit(claim)
        except Refused as refused:
            self.set_status(503)
            self.set_header("Retry-After", RETRY_SECONDS)
            self.show("busy.html", cause=self.say.refusal(refused), seconds=RETRY_SECONDS)
            return
        for kernel_id in displaced:
            IOLoop.current().add_callback(self.kernel_manager.shutdown_kernel, kernel_id, now=True)
        VISITOR.set(claim)
        making = asyncio.create_task(TornadoVoilaHandler.get(self, path))
        try:
            while not making.done():
                await asyncio.wait([making], timeout=FINISHING_SECONDS)
                if self._left and claim.kernel_id and making.cancel():
                    return  # if its kernel has died, Voilà would wait for ever
            making.result()
        finally:
            if not claim.kernel_id:
                claims.remove(claim)
            elif self._left:
                await self.kernel_manager.shutdown_kernel(claim.kernel_id)
            else:
                self.kernel_manager.let_go(claim.kernel_id)
                claims.expect(claim.kernel_id, LOADING_SECONDS)

    def on_connection_close(self) -> None:
        self._left = True


class KernelSocket(VoilaKernelWebsocketHandler):  # type: ignore[misc]
    async def open(self, kernel_id: str) -> None:
        # A reply follows "busy" at once, and would wait 40 ms or more for that to be acknowledged.
        self.set_nodelay(True)
        await super().open(kernel_id)

    def on_message(self, message: str | bytes) -> None:
        """Jupyter believes a message's count of its parts, and a wrong one stops it for minutes."""
        if isinstance(message, bytes):
            count = message[:8][::-1] if self.selected_subprotocol else message[:4]
            if int.from_bytes(count) > MOST_PARTS:
                raise ValueError(f"A message has more than {MOST_PARTS} parts")
        super().on_message(message)

    def on_pong(self, data: bytes) -> None:
        super().on_pong(data)
        self.kernel_manager.claims.expect(self.kernel_id, SILENT_SECONDS)

    def on_close(self) -> None:
        self.kernel_manager.claims.expect(self.kernel_id, 0)
        super().on_close()


class Launcher(Voila):  # type: ignore[misc]
    """Serves the lessons on sockets that are already bound."""

    def __init__(
        self, site: Site, sockets: list[socket.socket], warm: int, on_ready: Callable[[], None]
    ) -> None:
        self.site = site
        config = _launcher_config(site)
        # Harmless warnings would alarm a teacher each time a page opens or a tablet sleeps.
        super().__init__(config=config, config_file_paths=[], log_level=logging.ERROR)
        for name in ("tornado.general", "tornado.access"):
            logging.getLogger(name).setLevel(logging.CRITICAL)
        self._sockets, self._warm, self._on_ready = sockets, warm, on_ready
        self.ip, self.port = sockets[0].getsockname()

    def init_settings(self) -> dict[str, Any]:
        scripts = [("voila", Path(folder)) for folder in self.static_paths]
        scripts += [("extensions", Path(folder)) for folder in self.labextensions_path]
        settings: dict[str, Any] = super().init_settings()
        return settings | {
            "chalkdeck": self.site,
            "assets": gather(scripts),
            "contents_manager": Contents(library=self.site.library),
            "compress_response": True,
            "websocket_compression_options": {"compression_level": 1},
            "ws_ping_interval": PING_SECONDS * 1000,
            "ws_ping_timeout": BROKEN_SECONDS * 1000,
            # Or a web site could reach us through a name of its own. A classroom's gate checks too.
            "allow_remote_access": bool(self.site.classroom),
            "default_handler_class": MissingPage,
        }

    def init_handlers(self) -> list[Any]:
        ours = {
            TornadoVoilaHandler: LessonPage,
            AllowListFileHandler: LessonFile,
            VoilaKernelWebsocketHandler: KernelSocket,
        }
        stock = [
            (route, ours.get(page, page), *rest)
            for route, page, *rest in super().init_handlers()
            if not route.startswith(("/voila/tree", "/voila/api/contents"))
        ]
        assets = (f"{self.app.settings['assets'].address}/(.*)", AssetFile)
        return [assets, *routes(self.site), *stock]

    def listen(self) -> None:
        take_over(self.log, logging.root, harmless=DROPPED)
        logging.captureWarnings(True)
        self.ioloop, room = IOLoop.current(), self.site.classroom
        front = AccessRouter(self.app, room) if room else self.app
        server = QueueingServer(front, max_body_size=1_000_000)
        server.add_sockets(self._sockets)
        self.ioloop.add_callback(self._begin)
        try:
            self.ioloop.start()
        finally:
            server.stop()
            self.ioloop.run_sync(self.kernel_manager.close)
            shutil.rmtree(self.connection_dir, ignore_errors=True)

    def _begin(self) -> None:
        for each in STOP_SIGNALS:
            signal.signal(each, self._ask_to_stop)
        self.kernel_manager.open(self.site, self._warm)
        self._on_ready()

    def _ask_to_stop(self, *_: object) -> None:
        for each in STOP_SIGNALS:  # a second one must not cut the clean-up short
            signal.signal(each, signal.SIG_IGN)
        asyncio.get_running_loop().call_soon_threadsafe(self.ioloop.stop)


def _launcher_config(site: Site) -> Config:
    config = voila_config(site)
    config.Voila.root_dir = str(site.library.kit)
    config.VoilaConfiguration.kernel_spec_manager_class = OwnKernel
    config.VoilaConfiguration.multi_kernel_manager_class = KernelSupply
    config.MappingKernelManager.cull_idle_timeout = ABANDONED_SECONDS
    config.MappingKernelManager.cull_interval = CULLING_SECONDS
    config.KernelManager.client_factory = PromptClient
    # A page that has lost its socket reloads, so nothing need be kept for it.
    config.MappingKernelManager.buffer_offline_messages = False
    config.KernelRestarter.time_to_dead = 1.0
    return config
