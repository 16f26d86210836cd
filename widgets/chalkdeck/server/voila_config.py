"""Voilà's own settings and hooks, which make it show a notebook as a lesson."""

import hashlib
import os
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Template
from nbformat import NotebookNode
from tornado.web import RequestHandler
from traitlets.config import Config

from chalkdeck.classroom import host
from chalkdeck.pages.failure import failure
from chalkdeck.pages.lessons import MEDIA
from chalkdeck.pages.links import hub_user
from chalkdeck.pages.templates import TEMPLATES, markdown
from chalkdeck.server.access.entry_pages import JOIN_PATH
from chalkdeck.server.kernels.supply import VISITOR
from chalkdeck.server.pages.base import Site, catalogue_asked_for
from chalkdeck.text.catalogue import catalogue

LONGEST_CELL_SECONDS = 120
UNUSED_EXTENSIONS = [
    "jupyterlab_pygments",
    # These are in every Binder image.
    "@jupyter-notebook/lab-extension",
    "@jupyter-server/resource-usage",
    "jupyter-offlinenotebook",
]


def voila_config(site: Site) -> Config:
    """The same under the launcher and in another Jupyter server."""
    # Voilà looks for templates on Jupyter's path only.
    ours, others = str(Path(__file__).parent / "jupyter"), os.environ.get("JUPYTER_PATH")
    os.environ["JUPYTER_PATH"] = os.pathsep.join(filter(None, (ours, others)))

    site.library.announce()

    config = Config()
    voila = config.VoilaConfiguration
    voila.template = "chalkdeck"
    voila.allow_template_override = voila.allow_theme_override = "NO"
    voila.file_allowlist = [MEDIA]
    voila.extension_denylist = UNUSED_EXTENSIONS
    voila.prelaunch_hook = _before_a_lesson
    voila.page_config_hook = _with_our_scripts
    voila.show_tracebacks = True  # to the template, which makes a sentence of them
    voila.resources = {
        "chalkdeck": {
            "template": _lesson_template,
            "home": site.home,
            "user": hub_user() or "",
            "catalogue": catalogue,
            "failure": failure,
            "markdown": markdown,
        }
    }
    config.VoilaExporter.default_preprocessors = []  # unused, and made anew for every page
    config.VoilaExecutor.timeout = LONGEST_CELL_SECONDS
    config.KernelManager.transport_encryption = "auto"
    return config


@cache
def _lesson_template() -> Template:
    return TEMPLATES.overlay(enable_async=True).get_template("lesson.html")


def _before_a_lesson(page: RequestHandler, notebook: NotebookNode, **_: object) -> None:
    page.xsrf_token  # noqa: B018 (sets the cookie that a closing tab needs to end its kernel)
    notebook.metadata["chalkdeck_language"] = catalogue_asked_for(page.request).language
    if page.request.path == JOIN_PATH and (visitor := VISITOR.get(None)) and visitor.browser:
        # A warm kernel's environment is already set. The page never learns the cookie itself.
        key = hashlib.sha256(visitor.browser.encode()).hexdigest()
        cell = next(each for each in notebook.cells if each.cell_type == "code")
        cell.source = f"import os; os.environ[{host.BROWSER_VARIABLE!r}] = {key!r}\n{cell.source}"


def _with_our_scripts(page: dict[str, Any], settings: dict[str, Any], **_: object) -> object:
    if assets := settings.get("assets"):
        page["fullStaticUrl"] = f"{assets.address}/voila"
        page["fullLabextensionsUrl"] = f"{assets.address}/extensions"
    return page | {"fullMathjaxUrl": None, "mathjaxConfig": None}  # its own copy, not a CDN's
