"""A widget where no widgets run, as under nbconvert or on GitHub: plain HTML, with no script."""

from collections.abc import Iterable
from html import escape
from typing import NamedTuple

from chalkdeck.drawing.shapes import Figure
from chalkdeck.drawing.svg import to_svg
from chalkdeck.text.catalogue import Catalogue


class Heading(NamedTuple):
    words: object


class Chips(NamedTuple):
    """Cards, buttons or players, side by side."""

    each: Iterable[object]


class Grid(NamedTuple):
    rows: Iterable[Iterable[object]]


class Html(NamedTuple):
    markup: str


Piece = str | Figure | Heading | Chips | Grid | Html | None
_CHIP = "display:inline-block;margin:2px;padding:5px 9px;border:2px solid #ccc;border-radius:8px"


def still(say: Catalogue, pieces: Iterable[Piece]) -> str:
    def words(each: object) -> str:
        return escape(say.text(each))

    def html(piece: Piece) -> str:
        match piece:
            case Figure():
                return f'<div style="max-width:30em">{to_svg(piece)}</div>'
            case Heading(title):
                return (
                    f'<p style="font-size:1.4em"><b>{words(title)}</b></p>' if title != "" else ""
                )
            case Chips(each):
                chips = (f'<b style="{_CHIP}">{words(one)}</b>' for one in each)
                return f"<p>{' '.join(chips)}</p>"
            case Grid(rows):
                cells = ("".join(f"<td>{words(cell)}</td>" for cell in row) for row in rows)
                return f"<table>{''.join(f'<tr>{row}</tr>' for row in cells)}</table>"
            case Html(markup):
                return markup
        return f"<p>{words(piece)}</p>" if piece else ""

    return f'<div lang="{say.language}">{"".join(map(html, pieces))}</div>'
