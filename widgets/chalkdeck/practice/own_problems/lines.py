"""A list's lines in one spelling, and the ways in which teachers number them."""

import csv
import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from chalkdeck.core.number_cards import with_true_signs
from chalkdeck.sums.typed_sums import BLANK

GAP = r"[\s,;、|]*+"
SIGN = "[+−×÷]"
LABEL = (
    r"(?:[(\[【](?:\w{1,2}|[iv×]{3,4})[)\]】]\.?"
    r"|(?:q|no\.?|#|第|問題?|question|problem|e×ercise) ?(?:\d+|[一二三四五六七八九十]+)"
    r"[題問]?(?:[):、]|\.(?!\d+\.\d))?"
    r"|(?:[^\W_]{1,2}|[iv×]{3,4}|\d+[.−]\d+)(?:\.?\)|:|\.(?![\d.]))"
    r"|[一二三四五六七八九十ア-ン]{1,2}、|[a-z]\.|[•・●◆★])"
)
SAVED_STORY = r"story(?: [\d☐][^:a-z]*)?: "
_SCIENTIFIC_CELL = re.compile(r"(?<=[,;\t])\d(?:\.\d{1,15})?E\+0\d(?![^,;\t\r\n])")
_BARE = re.compile(r"(0?[1-9]\d?)(\.(?=[1-9])|[\s,;、|]+)(?=[\d_])")
_BROKEN_CELL = re.compile(r'(?<![^\n,;\t])"[^"\n]*+\n[^"]*+(?<=[?？。])"[^"\n]*+')
"""A story with a line break in it, in a spreadsheet's cell, and the rest of its row."""
_TYPED_SIGN = "[-+−x*×/÷＋－]"
_ANSWER_CELL = re.compile(
    rf"(?i)(?:{_TYPED_SIGN} ?\d+,(?!\d{{3}}\b)\d+|,(?:answers?|答案|答え|解答))(?:,(?!\d)|$)"
)
_NOTE_CELL = re.compile(rf"(?=.*{_TYPED_SIGN})(?:[\d ,_=]|{_TYPED_SIGN})+,[^\W\d][^,?？。]*")
_DECIMAL = re.compile(rf"{SIGN}{GAP}\d+\.\d|=\s*\d+\.\d++(?!\s*{SIGN})")


class Line(NamedTuple):
    number: int
    written: str
    """As typed, without a spreadsheet's quotes."""
    plain: str
    """In half-width forms and lower case, with the cards' signs, and "_" for a blank."""
    bare: str = ""
    """A number with no mark of its own that was taken off the front, and what followed it."""


def lines_of(text: str) -> list[Line]:
    """Those that have anything on them."""
    text = _SCIENTIFIC_CELL.sub(lambda cell: f"{float(cell[0]):.10g}", text)
    rows = _BROKEN_CELL.sub(_on_one_line, text).splitlines()
    # 1,250 is a number, unless other rows show that the first cell counts them.
    counted = any(re.match(r"\d\d?,(?!\d{3}\b)\d", row) for row in rows)
    answered = any(map(_ANSWER_CELL.search, rows))  # likewise the 3,123 of 120 + 3,123
    cells = (_without_quotes(row, counted, answered) for row in rows)
    lines = [Line(at, row, plain) for at, row in enumerate(cells, 1) if (plain := plainly(row))]
    numbers = {at: found for at, line in enumerate(lines) if (found := _numbers_on(line.plain))}
    run = list(numbers.values())
    for place, at in enumerate(numbers):  # a numbered heading may come between two problems
        before, onwards = run[max(place - 2, 0) : place], run[place : place + 3]
        lines[at] = _unnumbered(lines[at], at + 1, before, onwards)
    return lines


def plainly(line: str) -> str:
    # Half-width forms would run ① and ² into the digits beside them.
    line = re.sub("[①-⒛㉑-㉟㊱-㊿❶-➓]", lambda m: f" ({unicodedata.numeric(m[0]):.0f})", line)
    line = "".join("⁄" if unicodedata.category(char) == "No" else char for char in line)
    line = re.sub("[\"'“”]", "", re.sub("[-=]>|[⇒➔➡]", "→", line))
    line = re.sub(BLANK, "_", unicodedata.normalize("NFKC", line).casefold())
    line = re.sub(r"(?<=\d)\.0+(?=[\t,;]|$)", "", line)  # a cell of 24.0
    signed = "".join(char if char.isspace() else with_true_signs(char) for char in line)
    return re.sub(rf"^[−×] +(?=[\d_][\d,]* ?{SIGN}|[^\W\d])", "• ", signed.strip(" ,;|\t"))


def without_thousands_commas(plain: str) -> str:
    return re.sub(r"(?<![\d.])\d{1,3}(?:,\d{3})+(?!\d)", lambda m: m[0].replace(",", ""), plain)


def _on_one_line(found: re.Match[str]) -> str:
    """The later lines keep their numbers. A cell that holds a whole list is left as it is."""
    if len(re.findall("[?？]|か。", found[0])) > 1 or "=" in found[0].rpartition('"')[0]:
        return found[0]
    return " ".join(found[0].splitlines()) + "\n" * found[0].count("\n")


def _without_quotes(row: str, counted: bool, answered: bool) -> str:
    """A row of a spreadsheet gets tabs between its cells, so that no comma joins two numbers."""
    quoted = re.search(r'(?:^|(?P<mark>[,;\t]))"(?:[^"]|"")*+"(?:(?P<after>[,;\t])(?! )|$)', row)
    unquoted = re.search(r"[\d_],[-+−x*×/÷],[\d_]", row) or (counted and re.match(r"\d\d?,\d", row))
    answer = answered and re.match(rf"[^,]*\d ?{_TYPED_SIGN} ?\d+,\d+(?:,|$)", row)
    saved_by_us = re.match(SAVED_STORY, row)
    if saved_by_us or not (quoted or unquoted or answer or _NOTE_CELL.fullmatch(row)):
        return row.strip()
    mark = (quoted and (quoted["mark"] or quoted["after"])) or ","
    return "\t".join(next(csv.reader([row], delimiter=mark))).strip()


def _numbers_on(plain: str) -> set[int]:
    """Whatever could be a problem's number."""
    found = re.findall(r"(?:^|(?<=[\s=_]))\(?(0?[1-9]\d?)(?=[.)、]|[\s,;|]+[\d_])", plain)
    return set() if _DECIMAL.search(plain) and re.match(r"\d+\.\d", plain) else set(map(int, found))


def _unnumbered(line: Line, place: int, before: Sequence[set[int]], on: Sequence[set[int]]) -> Line:
    """The 3 of "3.43−7" counts problems only beside a 2 or a 4. Otherwise it is a decimal's."""
    found = _BARE.match(line.plain)
    if not found or re.match(r"\d\d?,\d{3}(?!\d)", line.plain):
        return line
    number, rest = int(found[1]), line.plain[found.end() :]
    if not re.search(SIGN, rest):
        return line
    in_a_run = any(number - 1 in each for each in before) or any(number + 1 in each for each in on)
    first = r"[1-5]\d" if found[2] == "." else r"\d\d?"
    lone_card = number == place and re.fullmatch(
        rf"{first}(?:{GAP}{SIGN}{GAP}\d)+[^=]*(?:= *\d+)?", rest
    )
    sure = found[2] not in (".", " ") or in_a_run or lone_card
    return line._replace(plain=rest, bare=found[0]) if sure else line
