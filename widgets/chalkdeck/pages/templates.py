"""The templates of every host's pages."""

from pathlib import Path

import jinja2

_PACKAGE = Path(__file__).parent.parent
TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(
        [_PACKAGE / folder for folder in ("pages", "kit/base", "server/pages", "site/pages")]
    ),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
)


def markdown(text: str) -> str:
    from markdown_it import MarkdownIt  # most notebooks show none of their text

    return str(MarkdownIt("js-default").render(text))
