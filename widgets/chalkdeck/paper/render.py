"""Filling the templates. Whatever a user wrote is escaped."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

import jinja2
from markupsafe import Markup

from chalkdeck.figures.svg import to_svg
from chalkdeck.paper.black_and_white import black_and_white
from chalkdeck.text.catalogue import Catalogue

TEMPLATES = Path(__file__).parent / "templates"


@cache
def _environment() -> jinja2.Environment:
    loader = jinja2.FileSystemLoader(TEMPLATES)
    environment = jinja2.Environment(
        loader=loader, autoescape=True, undefined=jinja2.StrictUndefined
    )
    environment.filters["svg"] = lambda figure: Markup(to_svg(figure))
    environment.filters["black_and_white"] = black_and_white
    return environment


def render(template: str, say: Catalogue, **values: object) -> Markup:
    return Markup(_environment().get_template(template).render(say=say, **values))


def document(
    say: Catalogue, title: str, body: Markup, styles: Iterable[str] = ("debrief.css",)
) -> str:
    """One self-contained file, for A4 or Letter."""
    return str(render("document.html", say, title=title, body=body, styles=styles))
