"""Choosing type that lets a lecturer's words fit their place on paper."""

from collections.abc import Iterable
from math import ceil
from unicodedata import east_asian_width

MM_A_POINT = 25.4 / 72
LINE, BETWEEN_PARAGRAPHS = 1.4, 0.3
NARROW = 0.5
"""A Latin letter's width in ems, with its share of the room that wrapping leaves."""


def type_size(
    texts: Iterable[str], width: float, height: float, largest: int, least: float
) -> float:
    """In points, for a box in millimetres. Below `least`, the words take more room instead."""
    lengths = [ems(line) for text in texts for line in text.splitlines() if line.strip()]
    for size in (half / 2 for half in range(2 * largest, int(2 * least), -1)):
        em = size * MM_A_POINT
        lines = sum(ceil(length / (width // em - 0.5)) for length in lengths)
        if (lines * LINE + len(lengths) * BETWEEN_PARAGRAPHS) * em <= height:
            return size
    return least


def ems(line: str) -> float:
    return sum(1 if east_asian_width(each) in "WFA" else NARROW for each in line)
