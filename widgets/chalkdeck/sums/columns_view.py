"""What the browser is told about a `Columns`: its squares, and the words of its marking."""

from collections.abc import Sequence
from typing import Any

from chalkdeck.core.number_cards import Operator
from chalkdeck.sums.blank_columns import Cell, Marking, blank_columns
from chalkdeck.sums.diagnosis import diagnose
from chalkdeck.sums.pictures.causes import cause_slide
from chalkdeck.sums.sentences import with_places
from chalkdeck.sums.slides import asking
from chalkdeck.sums.sum import Sum
from chalkdeck.text.catalogue import Catalogue


def columns_view(
    say: Catalogue,
    asked: Sum,
    cells: Sequence[Cell],
    held: Sequence[str],
    cursor: int,
    marking: Marking | None,
    with_cause: bool,
) -> dict[str, Any]:
    """The digits that belong in the boxes stay in the kernel."""
    form, written = blank_columns(asked), list(zip(cells, held, strict=True))
    # Above a subtraction, any mark but the 10 that has come takes the digit's place.
    replaced = {
        cell.column
        for cell, text in written
        if asked.operator is Operator.SUBTRACT and cell.kind == "carry" and text not in ("", "10")
    }
    top = min(cell.row for cell in form.printed)
    return {
        "question": asking(asked, say.language),
        "sign": asked.operator.value,
        "rows": form.rows,
        "columns": form.columns,
        "lines": form.lines,
        "bracket": form.bracket,
        "printed": [
            _square(cell, cell.text) | {"struck": cell.row == top and cell.column in replaced}
            for cell in form.printed
        ],
        "cells": [_square(cell, text) | {"name": _name(say, cell)} for cell, text in written],
        "cursor": cursor,
        "wrong": marking.box if marking and marking.wrong else None,
        "right": bool(marking and marking.right),
        "says": _remark(say, asked, marking, with_cause) if marking else "",
    }


def _square(cell: Cell, text: str) -> dict[str, object]:
    return {"row": cell.row, "column": cell.column, "kind": cell.kind, "text": text}


def _name(say: Catalogue, cell: Cell) -> str:
    """For a screen reader."""
    kind = "carry" if cell.kind == "carry" else cell.part or "working"
    return say(f"columns.box.{kind}", row=cell.row, **with_places(say, {"place": cell.place}))


def _remark(say: Catalogue, asked: Sum, marking: Marking, with_cause: bool) -> str:
    if marking.place is None:
        return say("columns.right", equation=asked.equation(say.language))
    column = with_places(say, {"place": marking.place})
    if not marking.wrong:
        return say("columns.unfinished", **column)
    causes = diagnose(asked, marking.solution)[:1] if with_cause else []
    perhaps = (cause_slide(say, cause, with_answer=False).sentence for cause in causes)
    return say.paragraph(say("columns.wrong", **column), *perhaps)
