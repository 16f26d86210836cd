"""What a server's own pages have in common."""

from dataclasses import dataclass
from typing import Any

from jupyter_server.base.handlers import JupyterHandler
from tornado.httputil import HTTPServerRequest
from tornado.web import HTTPError, RequestHandler

from chalkdeck.core.errors import Refused
from chalkdeck.pages.lessons import NotebookFolders
from chalkdeck.pages.links import HOSTED_HOME
from chalkdeck.pages.request import PageRequest
from chalkdeck.server.access.classroom import Classroom
from chalkdeck.text.catalogue import Catalogue, catalogue
from chalkdeck.text.languages import best_language


@dataclass(frozen=True)
class Site:
    library: NotebookFolders
    root: str = "/"
    hosted: bool = False
    """On Binder or a hub, where the root is Jupyter's own."""
    classroom: Classroom | None = None

    @property
    def home(self) -> str:
        return self.root + HOSTED_HOME if self.hosted else self.root


def catalogue_asked_for(request: HTTPServerRequest) -> Catalogue:
    """In the address's language, or else the browser's."""
    accepted = request.headers.get("Accept-Language", "").split(",")
    asked = [text.decode(errors="replace") for text in request.query_arguments.get("lang", [])]
    return catalogue(best_language([*asked, *accepted]))


class OwnPage(RequestHandler):
    @property
    def site(self) -> Site:
        site: Site = self.settings["chalkdeck"]
        return site

    @property
    def say(self) -> Catalogue:
        return catalogue_asked_for(self.request)

    @property
    def page_request(self) -> PageRequest:
        given = self.request.query_arguments.items()
        asked = {name: texts[-1].decode(errors="replace") for name, texts in given}
        site = self.site
        return PageRequest(site.library, self.say, asked, site.root, site.home, site.hosted)

    def show(self, template: str, **values: object) -> None:
        self.send(self.page_request.render(template, **values))

    def send(self, html: str) -> None:
        self.set_header("Content-Type", "text/html; charset=utf-8")
        self.finish(html)

    def write_error(self, status_code: int, **details: Any) -> None:
        cause = details["exc_info"][1].__cause__ if "exc_info" in details else None
        self.show(
            "error.html",
            problem="missing" if status_code in (403, 404) else "broken",
            cause=self.say.refusal(cause) if isinstance(cause, Refused) else "",
            is_a_lesson=self.request.path.endswith(".ipynb"),
        )


class GuardedPage(OwnPage, JupyterHandler):
    """Jupyter checks the host's name, and on Binder or a hub who is asking."""


class MissingPage(OwnPage):
    def prepare(self) -> None:
        raise HTTPError(404)
