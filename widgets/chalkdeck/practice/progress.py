"""Children's progress, as a device keeps it and as one child's file. Both are the same format."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate, count
from typing import Any

from chalkdeck.core import decoding, stored
from chalkdeck.core.errors import Refused
from chalkdeck.core.typed import excerpt
from chalkdeck.practice import codes
from chalkdeck.practice.marking import Attempt
from chalkdeck.practice.problems import Problem, SumProblem
from chalkdeck.practice.sheets import MOST_PROBLEMS
from chalkdeck.practice.work import Child, Work
from chalkdeck.sums.blank_columns import blank_columns

FORMAT = 2
LARGEST = stored.LARGEST_SAVE
LONGEST_NAME = 20
MOST_CHILDREN = 40
MOST_ATTEMPTS = 40_000
MOST_ON_SHEETS = 8_000
"""Both are for all children together. They keep a device's progress within `stored.ROOM`."""


@dataclass
class _SavedWork:
    code: str
    attempts: list[str]
    at: int
    marked: int
    begun: int = 0
    """Version 1 has none, nor has a class database of that time."""


@dataclass
class _SavedChild:
    id: int
    name: str
    attempts: list[str]
    works: list[_SavedWork]


def write(children: Iterable[Child]) -> str:
    """Stories take more room than sums, so a device that is full of them keeps fewer."""
    children = list(children)
    tries = (_written(children, 0.75**cuts) for cuts in count())
    return next(text for text in tries if len(text) <= stored.ROOM)


def _written(children: list[Child], share: float) -> str:
    most = share * MOST_ATTEMPTS
    kept = max((len(child.attempts) for child in children), default=0)
    while sum(min(len(child.attempts), kept) for child in children) > most:
        kept = (kept - 1) // 25 * 25
    works = _works_that_fit(children, share * MOST_ON_SHEETS)
    tables = [
        {
            "id": child.id,
            "name": child.name,
            "attempts": list(
                map(write_attempt, child.attempts[max(len(child.attempts) - kept, 0) :])
            ),
            "works": [write_work(work) for work in child.works if id(work) in works],
        }
        for child in children
    ]
    return stored.write("progress", FORMAT, {"children": tables})


def read(text: str) -> list[Child]:
    """Raises `Refused` if any part is unsound."""
    return stored.read(text, "progress", FORMAT, _open, upgrades=[dict])  # version 2 only adds


def read_file(file_name: str, data: bytes) -> list[Child]:
    """An editor or a mail program may have saved it again in another Unicode form."""
    if len(data) > LARGEST:
        raise Refused("progress_too_large", text=excerpt(file_name), megabytes=LARGEST // 10**6)
    try:
        return read(decoding.decode(data) or "")
    except ValueError as error:
        if isinstance(error, Refused) and error.code == "newer_save":
            raise Refused("newer_progress", text=excerpt(file_name)) from None
        raise Refused("not_progress", text=excerpt(file_name)) from None


@lru_cache(maxsize=4096)
def write_attempt(attempt: Attempt) -> str:
    """Such as "result 43 −7|44|0|1798185600000": problem, answer, hints and time.

    Digits in columns follow the answer, and then any carry marks, as in "63/36/3:1".
    """
    carries = ",".join(f"{at}:{mark}" for at, mark in attempt.carries)
    answer = f"{' '.join(map(str, attempt.answer))}/{attempt.digits}/{carries}".rstrip("/")
    return f"{attempt.problem}|{answer}|{attempt.hints}|{attempt.time}"


def read_attempt(text: str) -> Attempt:
    problem, answer, hints, time = text.rsplit("|", 3)
    if not (hints.isdigit() and time.isdigit() and len(hints) <= 9 and len(time) <= 15):
        raise ValueError(text)
    numbers, digits, marks, *_ = f"{answer}//".split("/")
    carries = tuple((int(at), mark) for at, mark in re.findall(r"(\d\d?):(\d\d?)", marks))
    given = tuple(map(int, numbers.split()))
    if (digits or carries) and not _fit(digits, carries, _problem(problem)):
        raise ValueError(text)
    return Attempt(_problem(problem), given, int(hints), int(time), digits, carries)


def _fit(digits: str, carries: Iterable[tuple[int, str]], problem: Problem) -> bool:
    asked = problem.sum if isinstance(problem, SumProblem) else None
    most = len(blank_columns(asked).boxes) if asked else 0
    above = all(at >= most for at, _ in carries)
    return above and len(digits) <= most and set(digits) <= set("0123456789 ")


def write_work(work: Work) -> dict[str, object]:
    return {
        "code": "" if isinstance(work.task, tuple) else codes.write(work.task),
        "attempts": list(map(write_attempt, work.attempts)),
        "at": work.at,
        "marked": work.marked,
        "begun": work.begun,
    }


def read_work(table: Any) -> Work:
    saved = _SavedWork(**table)
    attempts, at, marked = list(map(read_attempt, saved.attempts)), saved.at, saved.marked
    task = codes.read(saved.code) if saved.code else tuple(each.problem for each in attempts)
    work = Work(task, attempts, at, marked, saved.begun)
    unmarked = (0, 1) if work.drill else (0, len(attempts))
    if not 0 <= at < len(attempts) <= min(work.length, MOST_PROBLEMS):
        raise ValueError("no such problem")
    if len(attempts) - marked not in unmarked:
        raise ValueError("marked out of order")
    return work


def _works_that_fit(children: list[Child], most: float) -> set[int]:
    """By their ids. The oldest marked sheets go first: their answers are among the attempts."""
    ranked = [
        (work is not child.works[-1], work.finished, -work.begun, id(work), len(work.attempts))
        for child in children
        for work in child.works
    ]
    totals = accumulate(size for *_, size in sorted(ranked))
    return {each[3] for each, n in zip(sorted(ranked), totals, strict=True) if n <= most}


_problem = lru_cache(maxsize=4096)(Problem.parse)


def _open(saved: Any) -> list[Child]:
    tables = stored.checked(list[_SavedChild], saved["children"])
    if len(tables) > MOST_CHILDREN:
        raise ValueError("too many children")
    return [
        Child(
            table.id,
            table.name[:LONGEST_NAME],
            list(map(read_attempt, table.attempts)),
            [read_work(vars(work)) for work in table.works],
        )
        for table in tables
    ]
