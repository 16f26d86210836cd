"""Links to a lesson. Each is built from a lesson, a language and a code, so none has a token."""

import os
from dataclasses import dataclass
from urllib.parse import quote, urlencode

import segno

from chalkdeck.core.errors import Refused
from chalkdeck.core.typed import excerpt
from chalkdeck.lesson import any_code
from chalkdeck.pages.lessons import Notebook, NotebookFolders
from chalkdeck.pages.repository import Repository

HOSTED_HOME = "chalkdeck/"
HOSTED_KIT = "lessons/"
"""Where the home page and our notebooks are on Binder and on a hub."""


@dataclass(frozen=True)
class Destination:
    notebook: Notebook | None
    """None is the home page."""
    language: str
    code: str = ""

    def address(self, route: str | None = None) -> str:
        """From the server's root, for a notebook at its own route or at the one given."""
        if self.notebook is None:
            return f"{HOSTED_HOME}?{self._query()}"
        return f"voila/render/{quote(route or self.notebook.route)}?{self._query()}"

    def on_site(self) -> str:
        """From the root of the site with no server."""
        return f"{quote(self.notebook.page) if self.notebook else 'index.html'}?{self._query()}"

    def _query(self) -> str:
        return urlencode({"lang": self.language} | ({"code": self.code} if self.code else {}))

    def on_binder(self, repository: Repository) -> str:
        if self.notebook is None:
            return repository.link(self.address())
        file = self.notebook.file
        route = HOSTED_KIT + file.name if self.notebook.is_ours else repository.path_of(file)
        if route is None:
            raise Refused("not_in_repository", file=file.name, repository=repository.name)
        return repository.link(self.address(route))


def destination(
    library: NotebookFolders, notebook: Notebook | None, language: str, code: str | None
) -> Destination:
    """A code is checked and spelt properly. With no notebook, it chooses its own."""
    if code is None:
        return Destination(notebook, language)
    code, its_own = any_code.leads_to(code)
    notebook = notebook or library.find(its_own)
    if notebook.name in any_code.notebooks().values() and notebook.name != its_own:
        raise Refused("code_of_another", lesson=notebook.name, other=its_own)
    return Destination(notebook, language, code)


def qr_code(link: str) -> segno.QRCode:
    """With the fewest and so the largest squares, to be read from the back of a room."""
    try:
        return segno.make_qr(link, error="L")
    except segno.DataOverflowError:
        raise Refused("too_long", text=excerpt(link)) from None


def hub_user() -> str | None:
    """Who has logged in to a school's hub. Binder is a hub too, but its users last one visit."""
    on_binder = "BINDER_REPO_URL" in os.environ or "BINDER_REQUEST" in os.environ
    return None if on_binder else os.environ.get("JUPYTERHUB_USER")
