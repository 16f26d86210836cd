"""Chalkdeck in someone else's Jupyter server, as on Binder and JupyterHub.

The server's root is a copy of the project. Voilà's own extension shows its notebooks; this one
gives Voilà our settings and adds our pages under `chalkdeck/`.
"""

from pathlib import Path

from jupyter_server.serverapp import ServerApp

from chalkdeck.pages.lessons import NotebookFolders
from chalkdeck.pages.links import HOSTED_KIT
from chalkdeck.server.pages.base import Site
from chalkdeck.server.routes import routes
from chalkdeck.server.voila_config import voila_config


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _link_jupyter_server_extension(server: ServerApp) -> None:
    """Every extension is linked before any is loaded, so Voilà has yet to read its settings."""
    server.config.merge(voila_config(_site(server)))
    server.tornado_settings.setdefault("compress_response", True)


def _load_jupyter_server_extension(server: ServerApp) -> None:
    site = _site(server)
    if not site.library.kit.is_dir():
        server.log.error(
            "No lessons in %s: start the server in Chalkdeck's folder.", site.library.kit
        )
    site.library.announce()  # a hub sets the root only after extensions are linked
    server.web_app.settings["chalkdeck"] = site
    server.web_app.add_handlers(".*$", routes(site))


def _site(server: ServerApp) -> Site:
    top = Path(server.root_dir)
    library = NotebookFolders(top / HOSTED_KIT, top, kit_route=HOSTED_KIT, own_route="")
    return Site(library, server.base_url, hosted=True)
