"""What the pages that need no kernel have in common, and the plainest of them."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

import jinja2
from jupyter_server.base.handlers import JupyterHandler
from markdown_it import MarkdownIt
from tornado.httputil import HTTPServerRequest
from tornado.web import HTTPError, RequestHandler, authenticated

from chalkdeck.core.errors import Refused
from chalkdeck.server.access.classroom import Classroom
from chalkdeck.server.lessons import LESSONS, Notebook, NotebookFolders
from chalkdeck.server.links import HOSTED_HOME, Destination
from chalkdeck.text.catalogue import Catalogue, catalogue
from chalkdeck.text.languages import LANGUAGES, best_language

TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader([Path(__file__).parent, Path(__file__).parents[2] / "kit/base"]),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
)
KEPT_PARAMETERS = ("lesson", "path", "code", "for")
"""What a change of language keeps of the address. A token is not among them."""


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


def catalogue_for(request: HTTPServerRequest) -> Catalogue:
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
        return catalogue_for(self.request)

    def asked(self, name: str) -> str | None:
        """A parameter of the address, even one that is not UTF-8."""
        given = self.request.query_arguments.get(name)
        return given[-1].decode(errors="replace") if given else None

    def address(self, page: str = "", **parameters: str | None) -> str:
        """Of one of these pages, in the current language."""
        given = {"lang": self.say.language} | parameters
        return f"{self.site.home}{page}?{urlencode({k: v for k, v in given.items() if v})}"

    def address_of(self, notebook: Notebook) -> str:
        return self.site.root + Destination(notebook, self.say.language).address()

    def show(self, template: str, **values: object) -> None:
        kept = {name: text for name in KEPT_PARAMETERS if (text := self.asked(name)) is not None}
        page = TEMPLATES.get_template(template)
        self.set_header("Content-Type", "text/html; charset=utf-8")
        self.finish(page.render(page=self, say=self.say, languages=LANGUAGES, kept=kept, **values))

    def write_error(self, status_code: int, **details: Any) -> None:
        cause = details["exc_info"][1].__cause__ if "exc_info" in details else None
        self.show(
            "error.html",
            problem="missing" if status_code in (403, 404) else "broken",
            cause=self.say.refusal(cause) if isinstance(cause, Refused) else "",
        )


class GuardedPage(OwnPage, JupyterHandler):
    """Jupyter checks the host's name, and on Binder or a hub who is asking."""


class RulesPage(GuardedPage):
    @authenticated
    def get(self, game: str) -> None:
        rules = (LESSONS / "rules" / f"{game}.{self.say.language}.md").read_text(encoding="utf-8")
        self.show("rules.html", game=game, rules=MarkdownIt("js-default").render(rules))


class MissingPage(OwnPage):
    def prepare(self) -> None:
        raise HTTPError(404)
