"""Choices on one side, and on the other the sheet that they make."""

import secrets
from collections.abc import Hashable
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache, partial

from chalkdeck.arithmetic.cut_outs import cut_outs
from chalkdeck.core.errors import Refused
from chalkdeck.core.fragment import Homework
from chalkdeck.kit.base.screen import Screen
from chalkdeck.kit.choices import Choices
from chalkdeck.kit.controls import Button, Control, Field, Group, Upload, action
from chalkdeck.kit.dialog import Content
from chalkdeck.kit.note import Note
from chalkdeck.kit.page.browser import Visit
from chalkdeck.kit.page.page import Page
from chalkdeck.kit.table import Table
from chalkdeck.practice import codes, problem_list
from chalkdeck.practice.own_problems.reading import Reading
from chalkdeck.practice.sheets import MOST_PROBLEMS, SHEET_SEEDS, Sheet
from chalkdeck.practice.worksheets import sheet_plan
from chalkdeck.practice.worksheets.form import Change, SheetForm
from chalkdeck.practice.worksheets.preview import Preview
from chalkdeck.practice.worksheets.sheet_plan import MOST_VERSIONS, SheetPlan, SheetSource
from chalkdeck.practice.worksheets.worksheet import worksheet
from chalkdeck.text.catalogue import Catalogue

FAULTS_IN_FULL = 1
LONGEST_SHOWN = 200


class WorksheetsScreen(Screen, layout="worksheets"):
    pass


class WorksheetsPage(Page):
    """Makes worksheets, their answer keys and the cards to cut out."""

    def __init__(self) -> None:
        self._top, self._form, self._bar, self._opener = (Choices() for _ in range(4))
        self._faults, self._code, self._preview = Note(), Note(), Preview()
        self._readings = Table(_scrolls=True)
        self._errors = Choices(modal=True, visible=False)
        self._screen = WorksheetsScreen(
            top=self._top,
            form=self._form,
            faults=self._faults,
            bar=self._bar,
            code=self._code,
            open=self._opener,
            readings=self._readings,
            preview=self._preview,
            errors=self._errors,
        )
        super().__init__("worksheets", [self._screen])
        self._plan = SheetPlan(Sheet(seed=secrets.randbelow(SHEET_SEEDS)))
        self._refused: Refused | None = None
        self._typed_code = ""
        self._before: list[SheetPlan] = []
        """The plans that a code or new numbers took the place of."""

    def _apply(self, change: Change) -> None:
        self._refused = self._dialog = None
        try:
            self._plan, self._typed_code = change(self._plan), ""
        except Refused as refused:
            self._refused = refused

    def _with_code(self, plan: SheetPlan) -> SheetPlan:
        sheet = sheet_plan.sheet_from_code(self._typed_code, plan.by_skills)
        return self._in_place_of(plan, plan.showing(sheet))

    def _with_new_numbers(self, plan: SheetPlan) -> SheetPlan:
        """Far enough from the old seed that no version comes back under another letter."""
        step = MOST_VERSIONS + secrets.randbelow(SHEET_SEEDS - 2 * MOST_VERSIONS)
        sheet = replace(plan.by_skills, seed=(plan.by_skills.seed + step) % SHEET_SEEDS)
        return self._in_place_of(plan, replace(plan, by_skills=sheet))

    def _in_place_of(self, old: SheetPlan, new: SheetPlan) -> SheetPlan:
        self._before += [old] * (old.sheet != new.sheet)
        return new

    def _with_sheet_before(self, plan: SheetPlan) -> SheetPlan:
        old = self._before.pop()
        return replace(plan, by_skills=old.by_skills, source=old.source, error=old.error)

    def _type_code(self, text: str) -> None:
        """A code opens as soon as it is whole. Until the button is pressed, none is a typo."""
        self._typed_code, self._refused = text, None
        with suppress(Refused):
            self._plan = self._with_code(self._plan)

    def _open(self, visit: Visit) -> None:
        if visit.saved and self._try_to_resume(visit.saved):
            self._refused = Refused("damaged_plan")
        for name, text in visit.address:
            if name.casefold() == "code":
                self._typed_code = text
                self._apply(self._with_code)
                self._before *= bool(visit.saved)
                self._browser.clear_address()  # or a reload would undo later choices

    def _resume(self, saved: str) -> None:
        self._plan = sheet_plan.read(saved)

    def _situation(self) -> Hashable:
        return None  # no tap here can cost anything

    def _saved(self) -> str:
        return sheet_plan.write(self._plan)

    def _draw(self) -> Screen:
        say, plan = self._say, self._plan
        own = problem_list.read(plan.own if plan.source is SheetSource.OWN else "", plan.read_as)
        self._readings.update(rows=_as_read(say, own.readings), visible=bool(own.readings))
        faults = [say.refusal(self._refused)] if self._refused else []
        faults += _described(say, own.faults)
        self._faults.update(lines=faults, visible=bool(faults))
        self._top.update(
            title=say("home.worksheets.title"),
            groups=[Group("links", (self._link("home", "", "home"),)), self._language_group()],
        )
        self._form.groups = SheetForm(say, plan, self._apply).groups(
            partial(self._show, self._which_error), self._files(own)
        )
        self._errors.update(**self._dialog_traits())
        typed = Field(
            "code", say("code.label"), self._type_code, self._typed_code, say("form.type_code")
        )
        open_it = Button("open-code", say("form.open"), partial(self._apply, self._with_code))
        self._opener.groups = [Group("code", (typed, open_it))]
        self._preview.html = html = _document(say, plan)
        self._draw_outcome(html, len(own.problems))
        return self._screen

    def _which_error(self) -> Content:
        return self._say("form.which_error"), SheetForm(self._say, self._plan, self._apply).errors()

    def _draw_outcome(self, html: str, own_count: int) -> None:
        say, plan = self._say, self._plan
        coded = plan.source in (SheetSource.SKILLS, SheetSource.ERROR)
        code = codes.write(plan.sheet) if coded else ""
        label = say("form.code_of_a") if plan.versions > 1 else say("code.label")
        counted = [say("form.own_count", count=own_count)] * (plan.source is SheetSource.OWN)
        self._code.update(title=code, lines=[label] if coded else counted)
        save = partial(self._browser.download, f"chalkdeck-{code or plan.source}.html", html)
        send = partial(self._browser.print, html)
        again = Button(
            "new-numbers", say("form.new_numbers"), partial(self._apply, self._with_new_numbers)
        )
        back = action(say, "sheet-before", partial(self._apply, self._with_sheet_before), "undo")
        others = (again, back) if self._before else (again,)
        out = (
            Button("save", say("form.save"), save, enabled=bool(html)),
            Button("print", say("form.print"), send, primary=True, enabled=bool(html)),
        )
        give = self._link("give", "share", "share", code=code)
        self._bar.groups = [Group("again", others * coded), Group("out", (give,) * coded + out)]

    def _files(self, own: problem_list.ProblemList) -> tuple[Control, ...]:
        def load(_: str, data: bytes) -> None:
            self._apply(lambda plan: plan.with_own(problem_list.decode(data)))

        say, text = self._say, problem_list.write(own)
        save = partial(self._browser.download, "chalkdeck-problems.txt", text)
        undo = Button(
            "undo-load", say("form.undo_load"), partial(self._apply, SheetPlan.with_earlier)
        )
        link = self._homework_link(Homework("problems", text))
        return (
            *[link] * bool(own.problems),
            Upload("load-problems", say("form.load"), load, problem_list.LARGEST),
            Button("save-problems", say("form.save_problems"), save, enabled=bool(own.problems)),
            *[undo] * bool(self._plan.earlier),
        )


def _as_read(say: Catalogue, readings: tuple[Reading, ...]) -> list[list[str]]:
    names = [say(f"own.column.{name}") for name in ("line", "typed", "role", "outcome")]
    rows = (
        [str(each.line or ""), each.text[:LONGEST_SHOWN], each.role(say), each.outcome(say)]
        for each in readings
    )
    return [names, *rows]


def _described(say: Catalogue, faults: tuple[Reading, ...]) -> list[str]:
    """The first in full. The table of readings has the others."""
    lines = [fault.describe(say) for fault in faults[:FAULTS_IN_FULL]]
    if others := [fault.line for fault in faults[FAULTS_IN_FULL:]]:
        named = say.listed(others[:MOST_PROBLEMS]) + "…" * (len(others) > MOST_PROBLEMS)
        lines.append(say("own.more_faults", lines=named))
    return lines


@lru_cache(maxsize=1)
def _document(say: Catalogue, plan: SheetPlan) -> str:
    """Empty while there is nothing to print."""
    if plan.source is SheetSource.CARDS:
        return cut_outs(say)
    own = plan.source is SheetSource.OWN
    source = problem_list.read(plan.own, plan.read_as) if own else plan.sheet
    if not source.problems:
        return ""
    return worksheet(
        say,
        source,
        versions=plan.versions,
        key=plan.key,
        title=plan.title,
        layout=plan.layout,
        readings=plan.readings,
    )
