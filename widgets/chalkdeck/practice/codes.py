"""The lesson codes of sheets and of adaptive practice."""

from collections.abc import Callable
from typing import TypeVar

from chalkdeck.core import codes
from chalkdeck.core.codes import Digit, Digits, bits, members
from chalkdeck.core.errors import Refused
from chalkdeck.practice.problems import Kind
from chalkdeck.practice.sheets import Drill, Sheet
from chalkdeck.practice.skills import Skill
from chalkdeck.practice.sum_skills import SUM_GRADES, SumSkill
from chalkdeck.sums.known_errors import ALL_CODES, CODES

T = TypeVar("T")

SHEET, DRILL = "W", "P"
"""With cards."""
SUMS_SHEET, SUMS_DRILL = "X", "Q"
_AMONG = (*SUM_GRADES.values(), tuple(SumSkill))


def write(task: Sheet | Drill) -> str:
    drill = task if isinstance(task, Drill) else task.drill
    if drill.of_sums:
        return _write_sums(task, _skill_digits(drill))
    if isinstance(task, Drill):
        return codes.write(DRILL, [(bits(task.skills, Skill), 256)], bits(task.kinds, Kind))
    focus = 256 + CODES.index(task.error) if task.error else bits(task.drill.skills, Skill)
    digits = [(focus, 320), (bits(task.drill.kinds, Kind), 64), (task.count - 1, 40)]
    return codes.write(SHEET, digits, task.seed)


def read(text: str) -> Sheet | Drill:
    return codes.read(text, READERS)


def read_one_of(kinds: tuple[type[T], ...], text: str) -> T:
    """For a page that takes only some tasks."""
    task = read(text)
    if not isinstance(task, kinds):
        raise Refused("other_code", text=write(task))
    return task


def _write_sums(task: Sheet | Drill, skills: list[Digit]) -> str:
    if isinstance(task, Drill):
        return codes.write(SUMS_DRILL, skills, 0)
    error = [(1, 2), (ALL_CODES.index(task.error), 64)] if task.error else [(0, 2)]
    return codes.write(SUMS_SHEET, [*skills, *error, (task.count - 1, 40)], task.seed)


def _skill_digits(drill: Drill) -> list[Digit]:
    """Skills of one grade take less room."""
    at, among = next(each for each in enumerate(_AMONG) if drill.skills <= set(each[1]))
    return [(at, len(_AMONG)), (bits(drill.skills, among), 2 ** len(among))]


def _sums_drill(digits: Digits) -> Drill:
    among = _AMONG[digits.take(len(_AMONG))]
    return Drill(members(digits.take(2 ** len(among)), among))


def _sums_sheet(digits: Digits) -> Sheet:
    drill = _sums_drill(digits)
    error = ALL_CODES[digits.take(64)] if digits.take(2) else None
    return Sheet(drill, digits.take(40) + 1, digits.seed(), error)


def _sheet(digits: Digits) -> Sheet:
    focus, kinds, count = digits.take(320), members(digits.take(64), Kind), digits.take(40) + 1
    error = CODES[focus - 256] if focus >= 256 else None
    drill = Drill(kinds=kinds) if error else Drill(members(focus, Skill), kinds)
    return Sheet(drill, count, digits.seed(), error)


def _drill(digits: Digits) -> Drill:
    return Drill(members(digits.take(256), Skill), members(digits.take(64), Kind))


READERS: dict[str, Callable[[Digits], Sheet | Drill]] = {
    SHEET: _sheet,
    DRILL: _drill,
    SUMS_SHEET: _sums_sheet,
    SUMS_DRILL: _sums_drill,
}
