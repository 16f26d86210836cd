"""The choices for a sheet, as groups of controls."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from chalkdeck.core.number_cards import Operator
from chalkdeck.core.typed import tidy, whole_number
from chalkdeck.kit.controls import Button, Control, Field, Group, action
from chalkdeck.practice.own_problems.reading import ReadAs
from chalkdeck.practice.practised import AnySkill, in_order
from chalkdeck.practice.problem_list import LARGEST
from chalkdeck.practice.problems import Kind
from chalkdeck.practice.sheets import MOST_PROBLEMS
from chalkdeck.practice.skills import CARD_GRADES, Skill
from chalkdeck.practice.sum_skills import SUM_GRADES
from chalkdeck.practice.worksheets.sheet_plan import MOST_VERSIONS, SheetPlan, SheetSource
from chalkdeck.practice.worksheets.sum_layout import SumLayout
from chalkdeck.sums.known_errors import ALL_CODES, NOT_EXACT, PAST_LIMIT
from chalkdeck.sums.sum import BOX
from chalkdeck.text.catalogue import Catalogue
from chalkdeck.text.reading_aid import WITH_READINGS

COUNTS = (6, 12, 20, MOST_PROBLEMS)
LONGEST_TITLE = 60
Change = Callable[[SheetPlan], SheetPlan]
"""May raise `Refused`."""


@dataclass(frozen=True)
class SheetForm:
    say: Catalogue
    plan: SheetPlan
    apply: Callable[[Change], object]

    def groups(self, choose_error: Callable[[], object], files: tuple[Control, ...]) -> list[Group]:
        say, plan = self.say, self.plan
        tabs = (self._option("source", each, say(f"form.source.{each}")) for each in SheetSource)
        source = Group("source", tuple(tabs))
        match plan.source:
            case SheetSource.CARDS:
                return [source, Group("cards", lines=(say("form.cards"), say("cut.numbers")))]
            case SheetSource.OWN:
                example = "38 + 25 =\n50 ÷ 7 =\n28 + __ = 31"
                change = partial(self._set, "own")
                longest = LARGEST + 1  # so that a paste which is too long is refused, not cut
                typed = Field("own", say("form.source.own"), change, plan.own, example, longest)
                own = Group("own", (typed,), lines=(say("form.own"),))
                ways = [self._one_of("read_as", ReadAs), self._one_of("layout", SumLayout)]
                return [source, own, Group("files", files), *ways, *self._printing()]
            case SheetSource.ERROR:
                name, detail = say(f"error.{plan.error}"), say("form.another_error")
                choose = Button("choose-error", name, choose_error, "list", detail)
                focus = [self._group("error", choose), self._grades()]
            case SheetSource.SKILLS:
                focus = [self._grades(), self._skills()]
        how = self._one_of("layout", SumLayout) if plan.sheet.drill.of_sums else self._kinds()
        return [source, *focus, how, self._count(), *self._printing()]

    def errors(self) -> list[Group]:
        """Every known error, under its sign."""
        signs = {sign.name.lower(): str(sign) for sign in Operator} | {"missing": BOX}
        return [
            Group(
                family,
                tuple(
                    self._option("error", code, self.say(f"error.{code}"))
                    for code in ALL_CODES
                    if code.startswith(f"{family}.")
                ),
                signs.get(family) or self.say(f"form.family.{family}"),
            )
            for family in (*signs, "rule", "any")
        ]

    def _grades(self) -> Group:
        """A grade stays chosen while only some of its skills are."""
        say, drill = self.say, self.plan.sheet.drill
        buttons = (
            Button(
                f"{name}-{grade}",
                say(f"grade.{grade}"),
                partial(self.apply, partial(_with_drill, skills=frozenset(skills))),
                detail=say(f"practice.{world}"),
                chosen=(grade, world == "sums") == (drill.grade, drill.of_sums),
            )
            for name, world, grades in (
                ("sums", "sums", SUM_GRADES),
                ("grade", "cards", CARD_GRADES),
            )
            for grade, skills in grades.items()
        )
        return self._group("grade", *buttons)

    def _skills(self) -> Group:
        drill = self.plan.by_skills.drill
        offered = in_order({*(SUM_GRADES[drill.grade] if drill.of_sums else Skill), *drill.skills})
        return self._group(
            "skills", *(self._toggle("skill", s, s in drill.skills) for s in offered)
        )

    def _kinds(self) -> Group:
        sheet = self.plan.sheet
        toggles = (self._toggle("kind", each, each in sheet.drill.kinds) for each in Kind)
        free = sheet.error not in (PAST_LIMIT, NOT_EXACT)
        return self._group("kinds", *(replace(each, enabled=free) for each in toggles))

    def _count(self) -> Group:
        def choose(text: str) -> None:
            self.apply(partial(_with_count, text=text))

        now = self.plan.by_skills.count
        usual = (
            Button(f"count-{n}", str(n), partial(choose, str(n)), chosen=n == now) for n in COUNTS
        )
        other = Field("count", self.say("form.heading.count"), choose, str(now), longest=3)
        return self._group("count", *usual, other)

    def _printing(self) -> list[Group]:
        say, plan = self.say, self.plan
        versions = (self._option("versions", n, str(n)) for n in range(1, MOST_VERSIONS + 1))
        key = Button("key", say("form.key"), partial(self._set, "key", not plan.key))
        cards = plan.source is not SheetSource.OWN and not plan.sheet.drill.of_sums
        change = partial(self._set, "title")
        usual = say("sheet.title" if cards else "sheet.sums_title")
        title = Field("title", say("form.heading.title"), change, plan.title, usual, LONGEST_TITLE)
        read = partial(self._set, "readings", not plan.readings)
        readings = [action(say, "readings", read, chosen=plan.readings)]
        return [
            self._group("versions", *versions, replace(key, chosen=plan.key)),
            self._group("title", title, *readings * (say.language in WITH_READINGS)),
        ]

    def _group(self, name: str, *controls: Control) -> Group:
        return Group(name, controls, self.say(f"form.heading.{name}"))

    def _one_of(self, name: str, options: Iterable[str]) -> Group:
        buttons = (self._option(name, each, self.say(f"form.{name}.{each}")) for each in options)
        return self._group(name, *buttons)

    def _option(self, name: str, value: object, label: str) -> Button:
        chosen = getattr(self.plan, name) == value
        return Button(f"{name}-{value}", label, partial(self._set, name, value), chosen=chosen)

    def _toggle(self, name: str, member: AnySkill | Kind, chosen: bool) -> Button:
        def toggled(plan: SheetPlan) -> SheetPlan:
            members = getattr(plan.by_skills.drill, f"{name}s")
            return _with_drill(plan, **{f"{name}s": members ^ {member}})

        label = self.say(f"{name}.{member}")
        return Button(f"{name}-{member}", label, partial(self.apply, toggled), chosen=chosen)

    def _set(self, name: str, value: Any) -> None:
        self.apply(lambda plan: replace(plan, **{name: value}))


def _with_drill(plan: SheetPlan, **changes: Any) -> SheetPlan:
    drill = replace(plan.by_skills.drill, **changes)
    return replace(plan, by_skills=replace(plan.by_skills, drill=drill))


def _with_count(plan: SheetPlan, text: str) -> SheetPlan:
    """An empty box is on its way to another number."""
    count = whole_number(text, 1, MOST_PROBLEMS) if tidy(text) else plan.by_skills.count
    return replace(plan, by_skills=replace(plan.by_skills, count=count))
