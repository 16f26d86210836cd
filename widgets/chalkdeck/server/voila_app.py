"""Voilà as Chalkdeck runs it. Everything that leans on Voilà's insides is in this file."""

import asyncio
import logging
import os
import shutil
import signal
import socket
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from nbformat import NotebookNode
from tornado.httpserver import HTTPServer
from tornado.ioloop import IOLoop
from tornado.web import HTTPError, RequestHandler
from traitlets.config import Config
from voila import handler, notebook_renderer
from voila.app import Voila
from voila.exporter import VoilaExporter
from voila.static_file_handler import AllowListFileHandler
from voila.tornado.handler import TornadoVoilaHandler
from voila.tornado.treehandler import TornadoVoilaTreeHandler
from voila.utils import get_page_config

from chalkdeck.core.errors import Refused
from chalkdeck.server.access.entry_pages import browser_of
from chalkdeck.server.access.kernel_claims import Claim, KernelClaims
from chalkdeck.server.access.router import AccessRouter
from chalkdeck.server.assets import AssetFile, gather
from chalkdeck.server.compiled import JUPYTER_DATA, TEMPLATE, CompiledOnce
from chalkdeck.server.failure import failure
from chalkdeck.server.kernels.manager import Kernels, OwnKernel, PromptClient
from chalkdeck.server.kernels.supply import KernelSupply
from chalkdeck.server.lessons import NotebookFolders
from chalkdeck.server.links import hub_user
from chalkdeck.server.notebook_file import read_notebook
from chalkdeck.server.pages.base import MissingPage, OwnPage, Site, catalogue_for
from chalkdeck.server.routes import MEDIA, routes
from chalkdeck.text.catalogue import catalogue

STOP_SIGNALS = [s for s in signal.Signals if s.name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")]
"""Ctrl-C, a polite kill and a closed terminal, as far as this system has them."""
ABANDONED_SECONDS = 60
"""How long a kernel outlives a tab that went without a word, as on a crash or a sleep."""
LONGEST_CELL_SECONDS = 120
RETRY_SECONDS = 5
IDLE_SECONDS = 15
"""Then a browser's spare connections are closed, since Windows can watch only 512."""
FIRST_CHUNKS = """
    73 143 225 431 457 614 630 1187 1601 1621 1670 1996 2121 2296 2772 2829 2930 3144 3249 3307
    3311 3459 3649 3916 3989 3992 4041 4135 4173 4222 4371 4486 4653 4729 4875 4972 5044 5312
    5688 5764 5767 5992 6008 6049 6074 6305 6382 6468 6573 7155 7245 7259 7393 7483 7556 7598
    7770 7883 8017 8135 8487 8766 8773 8862 8925 9081 9151 9212 9582 9684 9890 9981
"""
"""The parts of voila.js that every page asks for. A part that is not listed is only slower."""
UNUSED_EXTENSIONS = [
    "jupyterlab_pygments",
    # These are in every Binder image.
    "@jupyter-notebook/lab-extension",
    "@jupyter-server/resource-usage",
    "jupyter-offlinenotebook",
]


class Contents:
    """As much of a contents manager as Voilà needs to show a notebook from either folder."""

    def __init__(self, library: NotebookFolders) -> None:
        self._library = library

    def get(self, path: str) -> dict[str, object]:
        if (notebook := self._library.at(path)) is None:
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


class Exporter(VoilaExporter):  # type: ignore[misc]
    """Our template needs none of the preprocessors, which would be made anew for each page."""

    def _init_preprocessors(self) -> None:
        self._preprocessors: list[object] = []
        self.extra_loaders = [CompiledOnce()]


class PooledKernels:
    """As much of a kernel manager as Voilà needs to show one page."""

    def __init__(self, supply: KernelSupply, claim: Claim) -> None:
        self._supply, self._claim = supply, claim
        self.get_kernel = supply.kernels.get_kernel

    async def start_kernel(self, path: str, env: Mapping[str, str], **_: object) -> str:
        self._claim.kernel_id = await self._supply.kernel_for(path, env)
        return self._claim.kernel_id


class LessonPage(OwnPage, TornadoVoilaHandler):  # type: ignore[misc]
    _left = False

    @property
    def contents_manager(self) -> Contents:
        return Contents(self.site.library)

    @property
    def kernel_manager(self) -> PooledKernels:
        return PooledKernels(self.settings["supply"], self._claim)

    async def get(self, path: str) -> None:
        room = self.site.classroom
        claims = room.claims if room and not room.is_teacher(self.request) else KernelClaims()
        try:
            self._claim = claims.claim(
                browser_of(self) if room else "", str(self.request.remote_ip)
            )
        except Refused as refused:
            self.set_status(503)
            self.set_header("Retry-After", RETRY_SECONDS)
            self.show("busy.html", cause=self.say.refusal(refused), seconds=RETRY_SECONDS)
            return
        try:
            async for html in self.get_generator(path):
                if self._left and "voila_heartbeat()" in html:
                    break  # if its kernel has died, Voilà would go on beating for ever
                self.write(html)
                self.flush()
        finally:
            kernels = self.settings["supply"].kernels
            if not (kernel_id := self._claim.kernel_id):
                claims.remove(self._claim)
            elif self._left:
                await kernels.shutdown_kernel(kernel_id)
            else:
                kernels.let_go(kernel_id)

    def on_connection_close(self) -> None:
        self._left = True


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
        self._assets = gather(
            [("voila", Path(folder)) for folder in self.static_paths]
            + [("extensions", Path(folder)) for folder in self.labextensions_path],
            {"voila/voila.js": [f"voila/{number}.voila.js" for number in FIRST_CHUNKS.split()]},
        )
        settings: dict[str, Any] = super().init_settings()
        # Voilà has no setting for either, and they are half of what a page costs the server.
        page_config = get_page_config(self.base_url, settings, self.log, self.voila_configuration)
        page_config["fullStaticUrl"] = f"{self._assets.address}/voila"
        page_config["fullLabextensionsUrl"] = f"{self._assets.address}/extensions"
        handler.get_page_config = lambda **_: page_config
        notebook_renderer.VoilaExporter = Exporter
        self._supply = KernelSupply(self.site, self.kernel_manager, self._warm)
        return settings | {
            "chalkdeck": self.site,
            "supply": self._supply,
            "compress_response": True,
            "websocket_compression_options": {"compression_level": 1},
            # Or a web site could reach us through a name of its own. A classroom's gate checks too.
            "allow_remote_access": bool(self.site.classroom),
            "default_handler_class": MissingPage,
        }

    def init_handlers(self) -> list[Any]:
        ours = {TornadoVoilaHandler: LessonPage, AllowListFileHandler: LessonFile}
        stock = [
            (route, ours.get(page, page), *rest)
            for route, page, *rest in super().init_handlers()
            if page is not TornadoVoilaTreeHandler
        ]
        assets = (f"{self._assets.address}/(.*)", AssetFile, {"assets": self._assets})
        return [assets, *routes(self.site), *stock]

    def listen(self) -> None:
        self.ioloop, room = IOLoop.current(), self.site.classroom
        front = AccessRouter(self.app, room) if room else self.app
        server = HTTPServer(front, idle_connection_timeout=IDLE_SECONDS, max_body_size=1_000_000)
        server.add_sockets(self._sockets)
        self.ioloop.add_callback(self._begin)
        try:
            self.ioloop.start()
        finally:
            server.stop()
            self.ioloop.run_sync(self._supply.close)
            shutil.rmtree(self.connection_dir, ignore_errors=True)

    def _begin(self) -> None:
        for each in STOP_SIGNALS:
            signal.signal(each, self._ask_to_stop)
        self._supply.open()
        self._on_ready()

    def _ask_to_stop(self, *_: object) -> None:
        for each in STOP_SIGNALS:  # a second one must not cut the clean-up short
            signal.signal(each, signal.SIG_IGN)
        asyncio.get_running_loop().call_soon_threadsafe(self.ioloop.stop)


def voila_config(site: Site) -> Config:
    """Makes Voilà show lessons our way, under the launcher or in another Jupyter server."""
    # Voilà looks for templates on Jupyter's path only.
    others = os.environ.get("JUPYTER_PATH")
    os.environ["JUPYTER_PATH"] = os.pathsep.join(filter(None, (str(JUPYTER_DATA), others)))

    config = Config()
    voila = config.VoilaConfiguration
    voila.template = TEMPLATE
    voila.allow_template_override = voila.allow_theme_override = "NO"
    voila.file_allowlist = [MEDIA]
    voila.extension_denylist = UNUSED_EXTENSIONS
    voila.prelaunch_hook = _before_a_lesson
    voila.page_config_hook = _with_bundled_mathjax
    voila.show_tracebacks = True  # to the template, which makes a sentence of them
    voila.resources = {
        "chalkdeck": {
            "home": site.home,
            "user": hub_user() or "",
            "catalogue": catalogue,
            "failure": failure,
        }
    }
    config.VoilaExecutor.timeout = LONGEST_CELL_SECONDS
    config.KernelManager.transport_encryption = "auto"
    return config


def _before_a_lesson(page: RequestHandler, notebook: NotebookNode, **_: object) -> None:
    page.xsrf_token  # noqa: B018 (sets the cookie that a closing tab needs to end its kernel)
    notebook.metadata["chalkdeck_language"] = catalogue_for(page.request).language


def _with_bundled_mathjax(page_config: dict[str, Any], **_: object) -> dict[str, Any]:
    """As a server extension, Voilà would have every page fetch MathJax from a CDN."""
    return page_config | {"fullMathjaxUrl": None, "mathjaxConfig": None}


def _launcher_config(site: Site) -> Config:
    config = voila_config(site)
    config.Voila.root_dir = str(site.library.kit)
    config.VoilaConfiguration.kernel_spec_manager_class = OwnKernel
    config.VoilaConfiguration.multi_kernel_manager_class = Kernels
    config.MappingKernelManager.cull_idle_timeout = ABANDONED_SECONDS
    config.MappingKernelManager.cull_interval = 10
    config.KernelManager.client_factory = PromptClient
    # A page that has lost its socket reloads, so nothing need be kept for it.
    config.MappingKernelManager.buffer_offline_messages = False
    config.KernelRestarter.time_to_dead = 1.0
    return config
