"""An author's words with emphasis, lists and tables, and an author's picture."""

import mimetypes
from base64 import b64encode
from html import escape
from pathlib import Path
from typing import Any

import traitlets as t
from markdown_it import MarkdownIt

from chalkdeck.kit.panel import Panel, PanelContent

LARGEST_PICTURE = 5_000_000


class Markdown(Panel):
    """Any HTML in it stays text.

    >>> words = Markdown("Ten ones make **one ten**.")
    """

    text = t.Unicode(help="Markdown, or a `Text` of it.")

    def __init__(self, text: str = "", **traits: Any) -> None:
        super().__init__(text=text, **traits)
        self.add_class("cd-markdown")

    @t.observe("text", "language")
    def _render(self, _: object) -> None:
        html = MarkdownIt("js-default").render(self.say.text(self.text))
        self.show(PanelContent(f"<div>{html}</div>"))


class Picture(Panel):
    """A PNG, JPEG, GIF, WebP or SVG file, or its `data:` address. It travels with the page."""

    description = t.Unicode(help="What it shows, for those who cannot see it.")

    def __init__(self, file: str | Path, description: str = "", **traits: Any) -> None:
        embedded = str(file).startswith("data:image/")
        self._source = escape(str(file)) if embedded else _data_address(Path(file))
        super().__init__(description=description, **traits)
        self.add_class("cd-markdown")
        self._render()

    @t.observe("description", "language")
    def _render(self, _: object = None) -> None:
        words = escape(self.say.text(self.description))
        self.show(PanelContent(f'<img src="{self._source}" alt="{words}">'))


def _data_address(path: Path) -> str:
    kind = "image/webp" if path.suffix.lower() == ".webp" else mimetypes.guess_type(path)[0]
    if not (kind or "").startswith("image/"):
        raise ValueError(f"{path.name} is not a PNG, JPEG, GIF, WebP or SVG file")
    if path.stat().st_size > LARGEST_PICTURE:
        raise ValueError(f"{path.name} is larger than {LARGEST_PICTURE // 10**6} MB")
    return f"data:{kind};base64,{b64encode(path.read_bytes()).decode()}"
