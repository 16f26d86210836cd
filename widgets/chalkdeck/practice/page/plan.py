"""The next practice, as far as it has been chosen."""

import secrets
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial

from chalkdeck.kit.controls import Button, Group, one_of, switch
from chalkdeck.practice.problems import Kind
from chalkdeck.practice.sheets import SHEET_SEEDS, Drill, Sheet
from chalkdeck.practice.skills import GRADE_2, GRADE_3, Skill
from chalkdeck.text.catalogue import Catalogue

GRADES = {2: GRADE_2, 3: GRADE_3}
COUNTS = (6, 12, 20, 30)
CLOCKS = (0, 10, 20, 30)


@dataclass
class PracticePlan:
    """Its fields are plain JSON, so that it outlasts a reload."""

    grade: int = 2
    skills: list[str] = field(default_factory=lambda: sorted(GRADE_2))
    kinds: list[str] = field(default_factory=lambda: list(Kind))
    fixed: bool = False
    count: int = 12
    clock: int = 0

    def drill(self) -> Drill:
        """Raises `Refused` if nothing is chosen."""
        return Drill(frozenset(map(Skill, self.skills)), frozenset(map(Kind, self.kinds)))

    def task(self) -> Drill | Sheet:
        drill = self.drill()
        return Sheet(drill, self.count, secrets.randbelow(SHEET_SEEDS)) if self.fixed else drill

    def follow(self, drill: Drill) -> None:
        self.grade = 2 if drill.skills <= GRADE_2 else 3
        self.skills, self.kinds = sorted(drill.skills), sorted(drill.kinds)

    def set_grade(self, grade: int) -> None:
        self.grade, self.skills = grade, sorted(GRADES[grade])

    def what_groups(self, say: Catalogue) -> Iterator[Group]:
        grades = {grade: say(f"grade.{grade}") for grade in GRADES}
        yield one_of("grade", say("practice.grade"), grades, self.grade, self.set_grade)
        offered = [skill for skill in Skill if skill in GRADES[self.grade]]
        yield Group("skills", _toggles(say, "skill", offered, self.skills), say("practice.skills"))

    def how_groups(self, say: Catalogue) -> Iterator[Group]:
        ways = {"drill": False, "sheet": True}
        yield switch(say, "practice.way", ways, self.fixed, partial(setattr, self, "fixed"))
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
