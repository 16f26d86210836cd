"""The next practice, as far as it has been chosen."""

import secrets
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial

from chalkdeck.kit.controls import Button, Group, one_of, switch
from chalkdeck.practice import codes
from chalkdeck.practice.practised import SKILLS, AnySkill, in_order
from chalkdeck.practice.problems import Kind
from chalkdeck.practice.sheets import SHEET_SEEDS, Drill, Sheet
from chalkdeck.practice.skills import CARD_GRADES, GRADE_2
from chalkdeck.practice.sum_skills import SUM_GRADES, skill_for
from chalkdeck.practice.work import Task
from chalkdeck.sums.sum import Sum
from chalkdeck.text.catalogue import Catalogue

COUNTS = (6, 12, 20, 30)
CLOCKS = (0, 10, 20, 30)


@dataclass
class PracticePlan:
    """Its fields are plain JSON, so that it outlasts a reload."""

    grade: int = 2
    """Of the cards."""
    sums_grade: int = 0
    """0 while cards are chosen."""
    skills: list[str] = field(default_factory=lambda: sorted(GRADE_2))
    kinds: list[str] = field(default_factory=lambda: list(Kind))
    fixed: bool = False
    count: int = 12
    clock: int = 0

    def drill(self) -> Drill:
        """Raises `Refused` if nothing is chosen."""
        return Drill(
            frozenset(map(SKILLS.__getitem__, self.skills)), frozenset(map(Kind, self.kinds))
        )

    def task(self) -> Drill | Sheet:
        drill = self.drill()
        return Sheet(drill, self.count, secrets.randbelow(SHEET_SEEDS)) if self.fixed else drill

    def follow(self, task: Task) -> None:
        """Take the choices that would give such work, or for a teacher's own sums their skills."""
        if isinstance(task, tuple):
            sums = [asked for each in task for asked in each.working() if isinstance(asked, Sum)]
            if not sums:
                return
            drill = Drill(frozenset(map(skill_for, sums)))
        else:
            drill, self.fixed = (task.drill, True) if isinstance(task, Sheet) else (task, False)
        self.grade, self.sums_grade = (2, drill.grade) if drill.of_sums else (drill.grade, 0)
        self.skills, self.kinds = sorted(drill.skills), sorted(drill.kinds)

    def set_grade(self, grade: int) -> None:
        self.grade, self.sums_grade, self.skills = grade, 0, sorted(CARD_GRADES[grade])

    def set_sums_grade(self, grade: int) -> None:
        self.sums_grade, self.skills = grade, sorted(SUM_GRADES[grade])

    def offered(self) -> list[AnySkill]:
        """The grade's skills, and any others that a code has brought."""
        own = SUM_GRADES[self.sums_grade] if self.sums_grade else CARD_GRADES[self.grade]
        return in_order({*own, *map(SKILLS.__getitem__, self.skills)})

    def what_groups(self, say: Catalogue) -> Iterator[Group]:
        grades = {grade: say(f"grade.{grade}") for grade in CARD_GRADES}
        now = 0 if self.sums_grade else self.grade
        yield one_of("grade", say("practice.cards"), grades, now, self.set_grade)
        grades = {grade: say(f"grade.{grade}") for grade in SUM_GRADES}
        yield one_of("sums", say("practice.sums"), grades, self.sums_grade, self.set_sums_grade)
        toggles = _toggles(say, "skill", self.offered(), self.skills)
        yield Group("skills", toggles, say("practice.skills"))

    def code_groups(self, say: Catalogue) -> list[Group]:
        """For a teacher who wants the whole class on these settings."""
        if self.fixed or not (self.skills and (self.kinds or self.sums_grade)):
            return []
        return [Group("drill-code", lines=(say("code.shown", code=codes.write(self.drill())),))]

    def how_groups(self, say: Catalogue) -> Iterator[Group]:
        ways = {"drill": False, "sheet": True}
        yield switch(say, "practice.way", ways, self.fixed, partial(setattr, self, "fixed"))
        if not self.sums_grade:
            yield Group("kinds", _toggles(say, "kind", Kind, self.kinds), say("practice.kinds"))
        name, values = ("count", COUNTS) if self.fixed else ("clock", CLOCKS)
        labels = {value: str(value) if value else say("setup.clock_off") for value in values}
        now, choose = getattr(self, name), partial(setattr, self, name)
        yield one_of(name, say(f"practice.{name}"), labels, now, choose)


def _toggles(
    say: Catalogue, name: str, offered: Iterable[str], chosen: list[str]
) -> tuple[Button, ...]:
    return tuple(
        Button(
            f"{name}-{each}",
            say(f"{name}.{each}"),
            partial(chosen.remove if each in chosen else chosen.append, each),
            icon="check" if each in chosen else "",
            chosen=each in chosen,
        )
        for each in offered
    )
