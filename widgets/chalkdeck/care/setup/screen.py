"""The care game's set-up screen, whose two panels also hold the form for a new case."""

from collections.abc import MutableMapping
from functools import partial
from typing import get_args

from chalkdeck.care.case_card import CaseCard
from chalkdeck.care.pack import case_form, schema
from chalkdeck.care.rules.cards import LEVELS, STATUSES, Case, Portrait
from chalkdeck.kit.controls import Field, Group, one_of
from chalkdeck.kit.note import Note
from chalkdeck.kit.two_panels import TwoPanels
from chalkdeck.text.catalogue import Catalogue

_LOOKS = {
    "skin": schema.Skin,
    "hair": schema.Hair,
    "hair_colour": schema.HairColour,
    "shirt": schema.Shirt,
}
_LONGEST = {"name": 30, "summary": 100}


class CareSetup(TwoPanels, layout="care-setup"):
    def __init__(self) -> None:
        self.case, self.notice = CaseCard(brief=True), Note()
        super().__init__(case=self.case, notice=self.notice)

    def draw_case(self, say: Catalogue, case: Case | None, low_income: bool) -> None:
        self.case.update(visible=bool(case), case=case)
        advice = say("care.real_low_income" if low_income else "care.setup.same_seed")
        self.notice.lines = [advice, say("care.notice")]

    def draw_form(self, say: Catalogue, draft: MutableMapping[str, str]) -> None:
        form = {**case_form.DEFAULTS, **draft}

        def typed(name: str, label: str, longest: int) -> Group:
            field = Field(
                name, label, partial(draft.__setitem__, name), form.get(name, ""), longest=longest
            )
            return Group(name, (field,), label)

        def chosen(name: str, label: str, options: dict[str, str]) -> Group:
            return one_of(name, label, options, form[name], partial(draft.__setitem__, name))

        self.left.groups = [
            typed(name, say(f"care.case.{name}"), _LONGEST.get(name, schema.LONGEST_TEXT))
            for name in case_form.TEXTS
        ]
        numbers = (
            Field(s, say(f"status.{s}"), partial(draft.__setitem__, s), form[s], longest=2)
            for s in STATUSES
        )
        self.right.groups = [
            typed("age", say("care.case.age"), 3),
            chosen("level", say("widget.budget.level"), {str(n): str(n) for n in LEVELS}),
            *(Group(field.name, (field,), field.label) for field in numbers),
            *(
                chosen(
                    name,
                    say(f"care.looks.{name}"),
                    {o: say(f"care.looks.{o}") for o in get_args(kind)},
                )
                for name, kind in _LOOKS.items()
            ),
        ]
        looks = Portrait(form["skin"], form["hair"], form["hair_colour"], form["shirt"])
        words = {name: {"": form.get(name, "")} for name in ("name", "summary")}
        name = words["name"] if form.get("name") else {"": say("care.case.name")}
        self.case.update(visible=True, case=Case("", 2, (), None, looks, name, words["summary"]))
        self.notice.lines = [say("care.setup.form_advice")]
