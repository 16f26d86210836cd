"""Voilà as Chalkdeck runs it. Everything that leans on Voilà's insides is in this file."""

import asyncio
import logging
import os
import shutil
import signal
import socket
from collections.abc import Callable
from pathlib import Path
from typing import Any, cast

from jupyter_client.kernelspec import KernelSpecManager
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
from nbformat import NotebookNode
from tornado.httpserver import HTTPServer
from tornado.ioloop import IOLoop
from tornado.web import HTTPError, RequestHandler
from traitlets import default
from traitlets.config import Config
from voila.app import Voila
from voila.static_file_handler import AllowListFileHandler
from voila.tornado.handler import TornadoVoilaHandler
from voila.tornado.treehandler import TornadoVoilaTreeHandler

from chalkdeck.core.errors import Refused
from chalkdeck.server.failure import failure
from chalkdeck.server.lessons import Library
from chalkdeck.server.links import hub_user
from chalkdeck.server.notebook_file import read_notebook
from chalkdeck.server.pages import MissingPage, OwnPage, Site, catalogue_for
from chalkdeck.server.routes import MEDIA, routes
from chalkdeck.text.catalogue import catalogue

JUPYTER_DATA = Path(__file__).parent / "jupyter"
STOP_SIGNALS = [s for s in signal.Signals if s.name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")]
"""Ctrl-C, a polite kill and a closed terminal, as far as this system has them."""
ABANDONED_SECONDS = 60
"""How long a kernel outlives a tab that went without a word, as on a crash or a sleep."""
LONGEST_CELL_SECONDS = 120
BINDER_EXTRAS = [
    "@jupyter-notebook/lab-extension",
    "@jupyter-server/resource-usage",
    "jupyter-offlinenotebook",
]
"""JupyterLab extensions in every Binder image, which a lesson would load for nothing."""


class OwnKernel(KernelSpecManager):
    """Always this environment's Python, whatever other kernels the computer has."""

    @default("kernel_dirs")
    def _no_folders(self) -> list[str]:
        return []


class Kernels(AsyncMappingKernelManager):
    """Starts each in its notebook's folder, of which the launcher has two."""

    def cwd_for_path(self, path: str, **_: Any) -> str:
        library: Library = cast(Launcher, self.parent).site.library
        return str(library.file(f"{path}/" if path else "") or library.kit)


class Contents:
    """As much of a contents manager as Voilà needs to show a notebook from either folder."""

    def __init__(self, library: Library) -> None:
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


class LessonPage(OwnPage, TornadoVoilaHandler):  # type: ignore[misc]
    @property
    def contents_manager(self) -> Contents:
        return Contents(self.site.library)


class Launcher(Voila):  # type: ignore[misc]
    """Serves the lessons on sockets that are already bound."""

    def __init__(
        self, site: Site, sockets: list[socket.socket], on_ready: Callable[[], None]
    ) -> None:
        self.site = site
        config = _launcher_config(site)
        super().__init__(config=config, config_file_paths=[], log_level=logging.WARNING)
        self._sockets, self._on_ready = sockets, on_ready
        self.ip, self.port = sockets[0].getsockname()
        # Harmless warnings, which would alarm a teacher each time a page opens.
        logging.getLogger("tornado.general").setLevel(logging.ERROR)

    def init_settings(self) -> dict[str, Any]:
        settings: dict[str, Any] = super().init_settings()
        return settings | {
            "chalkdeck": self.site,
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
        return [*routes(self.site), *stock]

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


def voila_config(site: Site) -> Config:
    """Makes Voilà show lessons our way, under the launcher or in another Jupyter server."""
    # Voilà looks for templates on Jupyter's path only.
    others = os.environ.get("JUPYTER_PATH")
    os.environ["JUPYTER_PATH"] = os.pathsep.join(filter(None, (str(JUPYTER_DATA), others)))

    config = Config()
    voila = config.VoilaConfiguration
    voila.template = "chalkdeck"
    voila.allow_template_override = voila.allow_theme_override = "NO"
    voila.file_allowlist = [MEDIA]
    voila.extension_denylist = BINDER_EXTRAS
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
    config.KernelRestarter.time_to_dead = 1.0
    return config
