"""An error in a notebook, told to its author: which cell, which line and what."""

import ast
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from chalkdeck.core.errors import Refused
from chalkdeck.text.catalogue import Catalogue

LONGEST = 400
_ADVICE = {
    "SyntaxError": "punctuation",
    "IndentationError": "indent",
    "TabError": "indent",
    "NameError": "spelling",
    "AttributeError": "spelling",
    "ImportError": "spelling",
    "ModuleNotFoundError": "package",
    "FileNotFoundError": "file",
    "KeyError": "absent",
    "IndexError": "absent",
    "TimeoutError": "endless",
    "DeadKernelError": "stopped",
}


@dataclass(frozen=True)
class Failure:
    place: str
    line: str
    advice: str
    detail: str


def failure(say: Catalogue, cell: int, source: str, error: Mapping[str, Any]) -> Failure:
    """`error` is the output that Jupyter gave for the cell."""
    advice, detail = _cause(say, error["ename"], error["evalue"])
    traceback = re.sub(r"\x1b\[[0-9;]*m", "", "\n".join(error["traceback"]))
    lines = source.split("\n")
    if found := re.search(r"Cell In ?\[\d*\], line (\d+)", traceback):
        uncounted = next((at for at, line in enumerate(lines) if line.strip()), 0)
        number = min(uncounted + int(found[1]), len(lines))
        place = say("failure.line", cell=cell, line=number)
        return Failure(place, lines[number - 1].strip()[:LONGEST], advice, detail)
    return Failure(say("failure.cell", cell=cell), "", advice, detail)


def _cause(say: Catalogue, kind: str, message: str) -> tuple[str, str]:
    """What matters most, then anything that Python adds."""
    if kind == "Refused" and (refusal := _refusal(say, message)):
        return refusal, ""
    # A syntax error ends by naming a temporary file.
    message = re.sub(r" \(\w+\.py, line \d+\)$", "", message)[:LONGEST]
    detail = say("failure.detail", detail=message) if message else ""
    if kind in _ADVICE:
        return say(f"failure.advice.{_ADVICE[kind]}"), detail
    return detail or say("failure.advice.other"), ""


def _refusal(say: Catalogue, text: str) -> str | None:
    """Only the text of a `Refused` leaves the kernel: "bad_card: text='x0'"."""
    code, _, values = text.partition(": ")
    with suppress(SyntaxError, ValueError, KeyError):
        call = ast.parse(f"Refused({values})", mode="eval").body
        if isinstance(call, ast.Call):
            given = {str(each.arg): ast.literal_eval(each.value) for each in call.keywords}
            return say.refusal(Refused(code, **given))
    return None
