"""What a teacher has chosen to print, and how it is stored."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

from chalkdeck.core import stored
from chalkdeck.practice import codes, problem_list
from chalkdeck.practice.own_problems.reading import ReadAs
from chalkdeck.practice.sheets import Drill, Sheet
from chalkdeck.practice.skills import GRADE_3
from chalkdeck.practice.worksheets.sum_layout import SumLayout
from chalkdeck.sums.known_errors import ALL_CODES

FORMAT = 2
MOST_VERSIONS = 4
LISTS_KEPT = 20


class SheetSource(StrEnum):
    SKILLS = "skills"
    ERROR = "error"
    OWN = "own"
    CARDS = "cards"


@dataclass(frozen=True)
class SheetPlan:
    """Each source keeps its choices while another is on show."""

    by_skills: Sheet
    source: SheetSource = SheetSource.SKILLS
    error: str = ALL_CODES[0]
    own: str = ""
    """As it was typed, faults and all."""
    versions: int = 1
    key: bool = True
    title: str = ""
    earlier: tuple[str, ...] = ()
    """Own problems that a file took the place of, the newest first."""
    read_as: ReadAs = ReadAs.TYPED
    layout: SumLayout = SumLayout.SUITED
    readings: bool = False

    def __post_init__(self) -> None:
        if self.error not in ALL_CODES or not 1 <= self.versions <= MOST_VERSIONS:
            raise ValueError("no such error, or too many versions")

    @property
    def sheet(self) -> Sheet:
        return replace(
            self.by_skills, error=self.error if self.source is SheetSource.ERROR else None
        )

    def with_own(self, text: str) -> "SheetPlan":
        kept = (each for each in (self.own, *self.earlier) if each.strip() and each != text)
        return replace(self, own=text, earlier=tuple(dict.fromkeys(kept))[:LISTS_KEPT])

    def with_earlier(self) -> "SheetPlan":
        """The lists go round, so the one that leaves the box can come back too."""
        own, *earlier = (*self.earlier, *[self.own] * bool(self.own.strip()))
        return replace(self, own=own, earlier=tuple(earlier))

    def showing(self, sheet: Sheet) -> "SheetPlan":
        if sheet.error is None:
            return replace(self, by_skills=sheet, source=SheetSource.SKILLS)
        now = self.by_skills.drill
        cards = Drill(now.card_skills or GRADE_3, sheet.drill.kinds)
        drill = sheet.drill if sheet.drill.of_sums else cards
        by_skills = Sheet(drill, sheet.count, sheet.seed)
        return replace(self, by_skills=by_skills, source=SheetSource.ERROR, error=sheet.error)


def sheet_from_code(code: str, otherwise: Sheet) -> Sheet:
    """The code of adaptive practice has settings alone: the rest is as in `otherwise`."""
    task = codes.read(code)
    return task if isinstance(task, Sheet) else replace(otherwise, drill=task, error=None)


def write(plan: SheetPlan) -> str:
    sheet = plan.by_skills
    drill = {"skills": sorted(sheet.drill.skills), "kinds": sorted(sheet.drill.kinds)}
    rest = {name: value for name, value in vars(plan).items() if name != "by_skills"}
    content = {**drill, "count": sheet.count, "seed": sheet.seed, **rest}
    return stored.write("worksheets", FORMAT, content)


def read(text: str) -> SheetPlan:
    """Raises `Refused`."""
    return stored.read(text, "worksheets", FORMAT, _plan, upgrades=[_to_version_2])


def _to_version_2(saved: Any) -> Any:
    """Version 1 read "23 × 4 =" as a card. A list that has such a line is switched to cards."""
    typed, cards = (problem_list.read(saved["own"], way) for way in (ReadAs.TYPED, ReadAs.CARDS))
    return saved | {"read_as": ReadAs.TYPED if typed.problems == cards.problems else ReadAs.CARDS}


def _plan(saved: Any) -> SheetPlan:
    """The plan, its sheet and the sheet's drill are stored as one flat table."""
    return stored.checked(SheetPlan, saved | {"by_skills": saved | {"drill": saved, "error": None}})
