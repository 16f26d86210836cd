"""A hand-in as one line, such as "Mei CDK1-KQ2WZ7HA-RNXD…".

The name in front is for people. Then come the version, a check, and deflated JSON, both in base 32:
chats give no meaning to its symbols, and a QR code holds them tightly.
"""

import json
import zlib
from base64 import b32decode, b32encode
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from hashlib import sha256
from itertools import accumulate, pairwise
from typing import NamedTuple

from chalkdeck.core import stored
from chalkdeck.core.errors import Refused
from chalkdeck.practice import codes
from chalkdeck.practice.marking import Attempt
from chalkdeck.practice.problems import Problem, SumProblem
from chalkdeck.practice.sheets import Sheet
from chalkdeck.practice.work import Child

MARK, VERSION = "CDK", 1
CHECK_SYMBOLS = 8
MOST_ANSWERS, MOST_SHEETS = 200, 4
LARGEST = 200_000
"""In bytes, unpacked."""
LONGEST_NAME = 40
STORY_BYTES = 36
_USUAL = 'mistake target missing playable chain story …","result ☐ = ×÷−","sum × − ÷ + ","sum '
"""Deflate's preset dictionary, so it is part of the format."""


class Reply(NamedTuple):
    """To a lesson's question."""

    key: str
    """The same for this question in every language."""
    question: str
    choices: list[str]
    right: int | None
    given: int | str
    """The place of a choice, a number that was keyed, or what was written."""


class LessonWork(NamedTuple):
    title: str
    time: int
    replies: list[Reply]


@dataclass(frozen=True)
class HandIn:
    child: Child
    lesson: LessonWork | None = None


class _Columns(NamedTuple):
    """By column, since like values deflate better side by side."""

    id: int
    name: str
    asked: list[str]
    """Each is a problem, or the code of a whole sheet."""
    answers: list[list[int] | int]
    """1 stands for the problem's own solution."""
    hints: list[int]
    gaps: list[int]
    """Between the answers' times, by which a line and a file know the same answer."""
    lesson: LessonWork | None


def abridged(text: str, most_bytes: int) -> str:
    """Counted in bytes, which allows about as much meaning in each language."""
    start = text.encode()[:most_bytes].decode(errors="ignore")
    return text if len(text) <= len(start) + 1 else start.rstrip() + "…"


def write(hand_in: HandIn, sheets: Iterable[Sheet] = ()) -> str:
    """Without the name in front, and empty past `LARGEST`. A code stands for any of `sheets`."""
    child, attempts = hand_in.child, hand_in.child.attempts[-MOST_ANSWERS:]
    columns = _Columns(
        child.id,
        child.name,
        list(_asked([each.problem for each in attempts], list(sheets))),
        [1 if each.answer == each.problem.solution else list(each.answer) for each in attempts],
        [each.hints for each in attempts],
        [later - earlier for earlier, later in pairwise([0, *(each.time for each in attempts)])],
        hand_in.lesson,
    )
    data = json.dumps(columns, ensure_ascii=False, separators=(",", ":")).encode()
    return _packed(data) if len(data) <= LARGEST else ""


def read(symbols: str) -> HandIn:
    """Takes what follows the version, without dashes. Any symbols after its end are passed over."""
    check, body = symbols[:CHECK_SYMBOLS], symbols[CHECK_SYMBOLS:]
    try:
        data = _inflated(body)
        if _check(data) != check:
            raise ValueError(check)
        return _hand_in(stored.checked(_Columns, json.loads(data)))
    except (ValueError, zlib.error, RecursionError) as error:
        raise Refused("damaged_line") from error


def _packed(data: bytes) -> str:
    deflate = zlib.compressobj(9, wbits=-15, zdict=_USUAL.encode())
    body = b32encode(deflate.compress(data) + deflate.flush()).decode().rstrip("=")
    return f"{MARK}{VERSION}-{_check(data)}-{body}"


def _inflated(body: str) -> bytes:
    inflate = zlib.decompressobj(-15, _USUAL.encode())
    return inflate.decompress(b32decode(body + "A" * (-len(body) % 8)), LARGEST)


def _check(data: bytes) -> str:
    return b32encode(sha256(data).digest()).decode()[:CHECK_SYMBOLS]


def _asked(problems: Sequence[Problem], sheets: Sequence[Sheet]) -> Iterator[str]:
    at = coded = 0
    while at < len(problems):
        whole = (each for each in sheets if each.problems == tuple(problems[at : at + each.count]))
        if coded < MOST_SHEETS and (sheet := next(whole, None)):
            yield codes.write(sheet)
            at, coded = at + sheet.count, coded + 1
            continue
        problem, at = problems[at], at + 1
        if isinstance(problem, SumProblem):
            problem = replace(problem, story=abridged(problem.story, STORY_BYTES))
        yield str(problem)


def _hand_in(columns: _Columns) -> HandIn:
    coded = {text for text in columns.asked if text[:1].isupper()}
    if len(coded) > MOST_SHEETS or max(len(columns.asked), len(columns.answers)) > MOST_ANSWERS:
        raise ValueError("too many problems")
    sheets = {code: _problems_of(code) for code in coded}
    problems = [
        each for text in columns.asked for each in sheets.get(text) or [Problem.parse(text)]
    ]
    times = list(accumulate(columns.gaps))
    attempts = [
        Attempt(problem, tuple(given) if isinstance(given, list) else problem.solution, hints, at)
        for problem, given, hints, at in zip(
            problems, columns.answers, columns.hints, times, strict=True
        )
    ]
    lesson = columns.lesson or LessonWork("", 0, [])
    if not all(0 <= number < 10**15 for number in (*columns.hints, *times, lesson.time)):
        raise ValueError("no such time")
    if len(lesson.replies) > MOST_ANSWERS or not all(map(_is_sound, lesson.replies)):
        raise ValueError("no such choice")
    return HandIn(Child(columns.id, columns.name[:LONGEST_NAME], attempts), columns.lesson)


@lru_cache(maxsize=16)  # a whole class sends one code
def _problems_of(code: str) -> tuple[Problem, ...]:
    return codes.read_one_of((Sheet,), code).problems


def _is_sound(reply: Reply) -> bool:
    if isinstance(reply.given, str):
        return not reply.choices and reply.right is None
    allowed = range(len(reply.choices) or 10**6)
    return len(reply.choices) <= 6 and reply.given in allowed and (reply.right or 0) in allowed
