"""The hand-in lines in whatever a teacher has copied: a chat, a mail thread or a scanner's log."""

import re
from bisect import bisect
from dataclasses import dataclass
from itertools import accumulate, zip_longest
from typing import NamedTuple

from chalkdeck.core.errors import Refused
from chalkdeck.practice.hand_in import line
from chalkdeck.practice.hand_in.line import CHECK_SYMBOLS, MARK, VERSION, HandIn

LONGEST = 500_000
"""In characters."""
MOST_LINES = 500
TELLING_SYMBOLS = 4
"""Fewer of a check, such as the 2 of the next message's 20:02, may begin another's by chance."""
SHOWN = 50
"""Of the words before a damaged line, where a chat has its time and its sender."""

_HALF_WIDTH = {wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)}
_DASH = "[-‐-―−ーｰ]"
# What wrapping, quoting and a chat's own marks may put between any two symbols.
_GAP = r"[\s>|=*_~`\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]"
# A line's check may spell the mark by chance.
_HEAD = re.compile(rf"^{MARK}\d-[A-Z2-7]{{{CHECK_SYMBOLS}}}")
_NOT_IN_A_CHECK = rf"(?<!{MARK}\d-[A-Z2-7]{{{CHECK_SYMBOLS - len(MARK) - 1}}})"
_START = re.compile(_NOT_IN_A_CHECK + f"{_GAP}*+".join([*MARK, "([0-9])", _DASH]), re.IGNORECASE)
_BODY = re.compile(f"(?:[A-Za-z2-7]|{_DASH}|{_GAP})*+")
_STRAY = re.compile("[A-Z2-7]{40,}")


class Fault(NamedTuple):
    line: int
    words: str
    refused: Refused


@dataclass(frozen=True)
class Found:
    hand_ins: list[HandIn]
    """Each once, however often it was sent or quoted."""
    faults: list[Fault]


def find(pasted: str) -> Found:
    """A damaged copy of a line that is also there whole, such as a reply's quote, is no fault."""
    if len(pasted) > LONGEST:
        raise Refused("chat_too_long", most=f"{LONGEST:,}")
    text = pasted.translate(_HALF_WIDTH)
    starts = list(_START.finditer(text))
    spans = [
        (start, _BODY.match(text, start.end(), following.start() if following else len(text)))
        for start, following in zip_longest(starts, starts[1:])
    ]
    written = [(start, _symbols(body[0] if body else "")) for start, body in spans]
    if len({symbols[:CHECK_SYMBOLS] for _, symbols in written}) > MOST_LINES:
        raise Refused("too_many_lines", most=MOST_LINES)

    sound: dict[str, HandIn] = {}
    damaged: dict[str, tuple[int, Refused]] = {}
    firsts = {symbols: start for start, symbols in reversed(written)}
    for symbols, start in sorted(firsts.items(), key=lambda each: each[1].start()):
        if (check := symbols[:CHECK_SYMBOLS]) not in sound:
            try:
                if int(start[1]) > VERSION:
                    raise Refused("newer_line")
                sound[check] = line.read(symbols)
            except Refused as refused:
                damaged.setdefault(check, (start.start(), refused))
    places = [
        fault
        for check, fault in damaged.items()
        if len(check) < TELLING_SYMBOLS or not any(whole.startswith(check) for whole in sound)
    ]
    wholes = " ".join(symbols for _, symbols in written if symbols[:CHECK_SYMBOLS] in sound)
    strays = _strays(text, [start.start() for start in starts], wholes)
    places += [(at, Refused("damaged_line")) for at in strays]
    return Found(list(sound.values()), _named(pasted, sorted(places, key=lambda each: each[0])))


def _symbols(body: str) -> str:
    return re.sub("[^A-Za-z2-7]", "", body).upper()


def _strays(text: str, starts: list[int], wholes: str) -> list[int]:
    """Where a line has lost its beginning. A run that only goes on from another is not one."""
    found, end = [], 0
    for run in list(_STRAY.finditer(text))[: MOST_LINES * 20]:
        before = bisect(starts, run.start())
        since = max(starts[before - 1] if before else 0, end)
        goes_on = bool(before or end) and _is_unbroken(text[since : run.start()])
        if not goes_on and re.search("[2-7]", run[0]) and len(set(run[0])) > 12:
            found.append(run)
        end = run.end()
    return [run.start() for run in found[:MOST_LINES] if run[0] not in wholes]


def _is_unbroken(between: str) -> bool:
    """But for wrapping and a damaged symbol: no words, no time stamp and no second mark."""
    odd = re.sub(f"[A-Z2-7]|{_DASH}|{_GAP}", "", between)
    return len(odd) <= 2 and MARK not in _HEAD.sub("", between)[1:]


def _named(pasted: str, places: list[tuple[int, Refused]]) -> list[Fault]:
    rows = pasted.splitlines(keepends=True)
    ends, faults = list(accumulate(map(len, rows))), []
    for at, refused in places:
        row = bisect(ends, at)
        column = at - (ends[row - 1] if row else 0)
        words = rows[row][max(column - SHOWN, 0) : column + 13]
        if not rows[row][:column].strip(" >") and row:  # the name was wrapped onto the row above
            words = rows[row - 1][-SHOWN:] + words
        faults.append(Fault(row + 1, " ".join(words.split()), refused))
    return faults
