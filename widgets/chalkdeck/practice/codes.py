"""The lesson codes of sheets and of adaptive practice."""

from collections.abc import Callable
from typing import TypeVar

from chalkdeck.core import codes
from chalkdeck.core.codes import Digits, bits, members
from chalkdeck.core.errors import Refused
from chalkdeck.practice.problems import Kind
from chalkdeck.practice.sheets import Drill, Sheet
from chalkdeck.practice.skills import Skill
from chalkdeck.sums.known_errors import CODES

T = TypeVar("T")

SHEET, DRILL = "W", "P"
TASKS: tuple[type[Sheet | Drill], ...] = (Sheet, Drill)


def write(task: Sheet | Drill) -> str:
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


def _sheet(digits: Digits) -> Sheet:
    focus, kinds, count = digits.take(320), members(digits.take(64), Kind), digits.take(40) + 1
    error = CODES[focus - 256] if focus >= 256 else None
    drill = Drill(kinds=kinds) if error else Drill(members(focus, Skill), kinds)
    return Sheet(drill, count, digits.seed(), error)


def _drill(digits: Digits) -> Drill:
    return Drill(members(digits.take(256), Skill), members(digits.take(64), Kind))


READERS: dict[str, Callable[[Digits], Sheet | Drill]] = {SHEET: _sheet, DRILL: _drill}
