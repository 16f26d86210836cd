"""The pages that need no kernel: home, the rules, and errors."""

from functools import cache
from pathlib import Path
from typing import Any

import jinja2
from markdown_it import MarkdownIt
from tornado.web import HTTPError, RequestHandler

from chalkdeck.server.lessons import LESSONS
from chalkdeck.text.catalogue import catalogue
from chalkdeck.text.languages import LANGUAGES, best_language


@cache
def _templates() -> jinja2.Environment:
    loader = jinja2.FileSystemLoader(Path(__file__).parent / "pages")
    return jinja2.Environment(loader=loader, autoescape=True, undefined=jinja2.StrictUndefined)


class OwnPage(RequestHandler):
    """Answers in the address's language, or else the browser's."""

    @property
    def language(self) -> str:
        accepted = self.request.headers.get("Accept-Language", "").split(",")
        asked = self.request.query_arguments.get("lang", [])
        return best_language([*(text.decode(errors="replace") for text in asked), *accepted])

    def show(self, template: str, **values: object) -> None:
        page = _templates().get_template(template)
        self.set_header("Content-Type", "text/html; charset=utf-8")
        self.finish(page.render(say=catalogue(self.language), languages=LANGUAGES, **values))

    def write_error(self, status_code: int, **_: Any) -> None:
        self.show("error.html", problem="missing" if status_code in (403, 404) else "broken")


class HomePage(OwnPage):
    def get(self) -> None:
        self.show("home.html")


class RulesPage(OwnPage):
    def get(self, game: str) -> None:
        rules = (LESSONS / "rules" / f"{game}.{self.language}.md").read_text(encoding="utf-8")
        self.show("rules.html", game=game, rules=MarkdownIt("js-default").render(rules))


class MissingPage(OwnPage):
    def prepare(self) -> None:
        raise HTTPError(404)
