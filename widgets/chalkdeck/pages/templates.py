"""The templates of every host's pages."""

from pathlib import Path

import jinja2

_PACKAGE = Path(__file__).parent.parent
_FOLDERS = ("pages", "server/pages", "site/pages", "kit/base", "drawing")
TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader([_PACKAGE / folder for folder in _FOLDERS]),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
)


def markdown(text: str) -> str:
    from markdown_it import MarkdownIt  # most notebooks show none of their text

    return str(MarkdownIt("js-default").render(text))
