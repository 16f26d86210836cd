"""Sums that are set out in columns, one or several side by side."""

import re
from collections.abc import Sequence

from chalkdeck.core.errors import Refused
from chalkdeck.practice.own_problems.items import checked_sum
from chalkdeck.practice.own_problems.lines import GAP, LABEL, SIGN, Line, without_thousands_commas
from chalkdeck.practice.own_problems.reading import Reading
from chalkdeck.practice.problems import SumProblem


def is_a_rule(line: Line) -> bool:
    return bool(re.fullmatch(r"[−_=━￣¯×~\s,;|:\u0304\u0305]+", line.plain))


def read_columns(lines: Sequence[Line]) -> tuple[list[Reading], int] | None:
    """The sums that begin on the first line, and how many lines they take."""
    above = next((at for at, line in enumerate(lines) if not _is_numbers(line)), len(lines))
    if not above or not _signed(lines[above:]):
        return None
    end = next((at for at in range(above, len(lines)) if not _signed(lines[at:])), len(lines))
    first, bottoms = lines[0], _signed(lines[end - 1 :])
    tops = _numbers(first, len(bottoms))
    if end > 2 or not tops:
        refused = Refused("sum_many_signs" if end > 2 else "uneven_columns")
        text = " ".join(" ".join(line.written.split()) for line in lines[:end])
        ruled = any(map(is_a_rule, lines[end : end + 1]))
        return [Reading(first.number, text, refused=refused)], end + ruled
    ruled, answers = any(map(is_a_rule, lines[2:3])), []
    if ruled and lines[3:] and lines[3].number == lines[2].number + 1 and not _signed(lines[4:]):
        answers = _numbers(lines[3], len(tops)) if _is_numbers(lines[3]) else []
    sums = zip(tops, bottoms, answers or [""] * len(tops), strict=True)
    readings = [_reading(first.number, f"{a} {b} = {answer}".strip()) for a, b, answer in sums]
    return readings, 2 + ruled + bool(answers)


def _reading(line: int, text: str) -> Reading:
    try:
        return Reading(line, text, SumProblem(checked_sum(text)), in_columns=True)
    except Refused as refused:
        return Reading(line, text, refused=refused)


def _unlabelled(line: Line) -> str:
    return without_thousands_commas(re.sub(rf"(?<![^\s,;|]){LABEL}", "  ", line.plain))


def _is_numbers(line: Line) -> bool:
    return bool(re.fullmatch(rf"{GAP}(?:\d[\d.]*+{GAP})+", _unlabelled(line)))


def _numbers(line: Line, count: int) -> list[str]:
    """Digits may have spaces between them, to keep the places apart."""
    ways = (re.findall(way, _unlabelled(line)) for way in (r"[\d.]+", r"\d(?: \d\b)+|[\d.]+"))
    return next(([each.replace(" ", "") for each in way] for way in ways if len(way) == count), [])


def _signed(lines: Sequence[Line]) -> list[str]:
    """The signs and numbers of the first line, if it has nothing else."""
    one = rf"({SIGN})\)?{GAP}(\d(?: \d\b)+|\d[\d.]*+)"
    plain = _unlabelled(lines[0]) if lines else ""
    whole = re.fullmatch(rf"{GAP}(?:{one}{GAP})+", plain)
    return [f"{sign} {n.replace(' ', '')}" for sign, n in re.findall(one, plain)] if whole else []
