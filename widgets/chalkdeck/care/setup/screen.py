"""The care game's set-up screen, whose two panels also hold the form for a new case."""

from collections.abc import Callable, Iterator, MutableMapping
from functools import partial
from typing import get_args

from chalkdeck.care.case_card import CaseCard
from chalkdeck.care.pack import case_form, schema
from chalkdeck.care.pictures import faces
from chalkdeck.care.plan import Plan
from chalkdeck.care.rules.cards import LEVELS, STATUSES, Case, Portrait
from chalkdeck.care.rules.settings import BY_LEVEL, PLAYERS
from chalkdeck.games.seating import LONGEST_NAME, Seat
from chalkdeck.kit.controls import HANDS, Button, Field, Group, one_of, player_counts, switch
from chalkdeck.kit.note import Note
from chalkdeck.kit.two_panels import TwoPanels
from chalkdeck.text.catalogue import Catalogue

MODES = {"standard": False, "low_income": True}
PACES = {"steps": False, "all": True}
_LOOKS = {
    "skin": schema.Skin,
    "hair": schema.Hair,
    "hair_colour": schema.HairColour,
    "shirt": schema.Shirt,
}
_LONGEST = {"name": 30, "summary": 100}


class Setup(TwoPanels, layout="care-setup"):
    def __init__(self) -> None:
        self.case, self.notice = CaseCard(brief=True), Note()
        super().__init__(case=self.case, notice=self.notice)

    def draw_plan(self, say: Catalogue, plan: Plan) -> None:
        def setter(name: str) -> Callable[[object], None]:
            return partial(setattr, plan, name)

        case = plan.chosen_case()
        self.case.update(visible=bool(case), case=case)
        self.left.groups = [Group("cases", tuple(_cases(say, plan)), say("care.setup.case"))]
        names = (
            Field(
                f"name-{seat}",
                say("setup.name", seat=seat + 1),
                partial(plan.names.__setitem__, seat),
                plan.names[seat],
                Seat().usual_name(say, seat),
                LONGEST_NAME,
            )
            for seat in range(plan.players)
        )
        seed = Field("seed", say("care.setup.seed"), setter("seed"), plan.seed, longest=18)
        self.right.groups = [
            player_counts(say, PLAYERS, plan.players, setter("players")),
            Group("names", tuple(names), say("care.setup.names")),
            switch(say, "care.setup.mode", MODES, plan.low_income, setter("low_income")),
            switch(say, "setup.hands", HANDS, plan.covered, setter("covered")),
            switch(say, "care.setup.pace", PACES, plan.all_at_once, setter("all_at_once")),
            Group("seed", (seed,), say("care.setup.seed")),
        ]
        self.notice.lines = [
            say("care.real_low_income" if plan.low_income else "care.setup.same_seed"),
            say("care.notice"),
        ]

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


def _cases(say: Catalogue, plan: Plan) -> Iterator[Button]:
    choose, chosen = partial(setattr, plan, "case"), plan.chosen_case()
    detail = say("care.setup.drawn_detail")
    yield Button(
        "case-drawn",
        say("care.setup.drawn"),
        partial(choose, None),
        detail=detail,
        chosen=not chosen,
    )
    for case in plan.pack.cases:
        detail = say("care.setup.case_detail", level=case.level, rounds=BY_LEVEL[case.level].rounds)
        title = faces.case_title(say, case)
        yield Button(
            f"case:{case.id}", title, partial(choose, case.id), detail=detail, chosen=case == chosen
        )
