"""Filling templates, each named by its path in the package. Whatever a user wrote is escaped."""

import re
from functools import cache
from pathlib import Path

import jinja2
from markupsafe import Markup, escape

from chalkdeck.drawing.black_and_white import black_and_white
from chalkdeck.drawing.svg import to_svg
from chalkdeck.text.catalogue import Catalogue


@cache
def _environment() -> jinja2.Environment:
    loader = jinja2.FileSystemLoader(Path(__file__).parents[1])
    environment = jinja2.Environment(
        loader=loader, autoescape=True, undefined=jinja2.StrictUndefined
    )
    environment.filters["svg"] = lambda figure: Markup(to_svg(figure))
    environment.filters["black_and_white"] = black_and_white
    environment.filters["unbroken"] = _unbroken
    return environment


def _unbroken(text: str) -> Markup:
    """No equation is broken across lines."""
    escaped = str(escape(text))
    return Markup(re.sub(r"\d+( [+−×÷=] \d+)+", r'<span class="sum">\g<0></span>', escaped))


def render(template: str, say: Catalogue, **values: object) -> Markup:
    return Markup(_environment().get_template(template).render(say=say, **values))


def document(say: Catalogue, title: str, body: Markup, style: str) -> str:
    """One self-contained file, for A4 or Letter."""
    return str(render("drawing/document.html", say, title=title, body=body, style=style))
