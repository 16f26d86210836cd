"""Links to a lesson. Each is built from a lesson, a language and a code, so none has a token."""

import os
from contextlib import suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING
from urllib.parse import quote, urlencode

from chalkdeck.core import fragment
from chalkdeck.core.errors import Refused
from chalkdeck.core.fragment import Homework
from chalkdeck.lesson import any_code
from chalkdeck.pages.hosts import Host
from chalkdeck.pages.lesson_info import LARGEST_NOTEBOOK
from chalkdeck.pages.lessons import EDITOR, OWN, Notebook, NotebookFolders
from chalkdeck.pages.repository import Repository
from chalkdeck.text.catalogue import translated

if TYPE_CHECKING:
    from segno import QRCode

HOSTED_HOME = "chalkdeck/"
HOSTED_KIT = "lessons/"
"""Where the home page and our notebooks are on Binder and on a hub."""
LONGEST_LINK = {Host.SITE: 4000, Host.HUB: 4000, Host.BINDER: 2000}
"""In characters. A chat's message must hold it, and on Binder its servers must too."""
LONGEST_IN_A_PICTURE = 2000
_PAGES = {
    "practice": ("PracticePage", "WorksheetsPage"),
    "play-arithmetic": ("ArithmeticPage",),
    "play-care": ("CarePage",),
}
"""The pages that read each notebook's kind of code."""


@dataclass(frozen=True)
class Destination:
    notebook: Notebook | None
    """None is the home page."""
    language: str
    code: str = ""
    homework: Homework | None = None
    by_file: bool = False
    """The link only names the homework, and its page asks for the file."""
    id: str = ""
    """Of a lesson that was made with forms."""

    def address(self, route: str | None = None) -> str:
        """From the server's root, for a notebook at its own route or at the one given."""
        if self.notebook is None:
            return f"{HOSTED_HOME}?{self._query()}"
        return f"voila/render/{quote(route or self.notebook.route)}?{self._query()}"

    def on_site(self) -> str:
        """From the root of the site with no server."""
        return f"{quote(self.notebook.page) if self.notebook else 'index.html'}?{self._query()}"

    def link(self, host: Host, where: str | Repository) -> str:
        """`where` is the root of a site or a hub, or Binder's repository."""
        if isinstance(where, Repository):
            link = self._on_binder(where)
        elif host is Host.HUB:
            link = f"{where}hub/user-redirect/{self.address(self._hosted_route())}"
        else:
            link = where + self.on_site()
        large = self.homework and not self.by_file and self.homework.size > fragment.LARGEST
        if large or len(link) > LONGEST_LINK[host]:
            raise Refused("link_too_long", most=f"{LONGEST_LINK[host]:,}")
        return link

    def _query(self) -> str:
        asked = {"lang": self.language, "code": self.code, "id": self.id}
        query = urlencode({name: value for name, value in asked.items() if value})
        if not (given := self.homework):
            return query
        carried = fragment.IN_A_FILE if self.by_file else given.fragment
        return f"{query}&{fragment.PARAMETER}={given.digest}#{carried}"

    def _hosted_route(self) -> str | None:
        if not (notebook := self.notebook):
            return None
        return f"{HOSTED_KIT * notebook.is_ours}{notebook.name.removeprefix(OWN)}.ipynb"

    def _on_binder(self, repository: Repository) -> str:
        """Binder drops its own link's fragment, but keeps one that is inside `urlpath`."""
        if self.notebook is None or self.notebook.is_ours:
            return repository.link(self.address(self._hosted_route()))
        file = self.notebook.file
        if (route := repository.path_of(file)) is None:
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
    if not _reads_codes_of(its_own, notebook):
        title = translated(f"home.{its_own.removeprefix('play-')}.title")
        raise Refused("code_of_another", other=title)
    return Destination(notebook, language, code)


def _reads_codes_of(its_own: str, notebook: Notebook) -> bool:
    """A teacher's notebook does if it shows one of our pages."""
    if notebook.is_ours:
        others = ("worksheets", EDITOR) if its_own == "practice" else ()
        return notebook.name in (its_own, *others)
    with suppress(OSError), notebook.file.open("rb") as file:
        text = file.read(LARGEST_NOTEBOOK)
        return any(f"{page}(".encode() in text for page in _PAGES[its_own])
    return False


def qr_code(link: str) -> "QRCode":
    """With the fewest and so the largest squares, to be read from the back of a room."""
    import segno  # the home page has no need of it

    if len(link) > LONGEST_IN_A_PICTURE:
        raise Refused("no_picture", most=f"{LONGEST_IN_A_PICTURE:,}")
    return segno.make_qr(link, error="L")


def hub_user() -> str | None:
    """Who has logged in to a school's hub. Binder is a hub too, but its users last one visit."""
    on_binder = "BINDER_REPO_URL" in os.environ or "BINDER_REQUEST" in os.environ
    return None if on_binder else os.environ.get("JUPYTERHUB_USER")
