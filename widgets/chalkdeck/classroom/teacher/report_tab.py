"""The report, and the ways in for work that was done elsewhere."""

import secrets
from functools import partial

from chalkdeck.classroom.report import export, spreadsheet
from chalkdeck.classroom.report.findings import Findings, Report, report
from chalkdeck.classroom.teacher.context import TeacherContext
from chalkdeck.classroom.teacher.hand_ins import HandIns
from chalkdeck.classroom.teacher.paper_form import PaperForm
from chalkdeck.classroom.teacher.wrong_name import WrongName
from chalkdeck.drawing.templates import render
from chalkdeck.kit.base.screen import Screen
from chalkdeck.kit.controls import Control, Upload, action
from chalkdeck.kit.panel import PanelContent
from chalkdeck.practice import progress
from chalkdeck.practice.problem_text import evidence_text
from chalkdeck.practice.problems import Kind
from chalkdeck.practice.sheets import SHEET_SEEDS, Drill, Sheet
from chalkdeck.practice.skills import Skill
from chalkdeck.practice.worksheets.worksheet import worksheet

MENDING = Drill(kinds=frozenset({Kind.RESULT, Kind.MISTAKE}))
MOST_VOTES = 10


class ReportTab:
    def __init__(self, context: TeacherContext) -> None:
        self._context = context
        self._hand_ins, self._paper = HandIns(context), PaperForm(context)
        self._wrong_name = WrongName(context)
        self._known: dict[int, Findings] = {}
        self._made: Report | None = None

    def draw(self) -> Screen:
        context, say = self._context, self._context.say
        # A year's report takes a moment, which typing in a dialog should not wait for.
        made = self._made if self._made and context.in_dialog else self._up_to_date()
        html = render(
            "classroom/teacher/report_tab.html",
            say,
            report=made,
            skills=list(Skill),
            evidence_text=evidence_text,
            date_of=export.date_of,
            most_votes=MOST_VOTES,
        )
        presses = {f"mend-{code}": partial(self._print_sheet, code) for code in made.groups}
        left: list[Control] = [
            Upload(
                "hand-ins",
                say("action.hand_ins"),
                self._hand_ins.receive,
                progress.LARGEST,
                many=True,
            ),
            action(say, "paper", self._paper.open),
            action(say, "wrong-name", self._wrong_name.open),
            *self._hand_ins.waiting(),
        ]
        right = [
            action(say, "xlsx", self._xlsx),
            action(say, "csv", self._csv),
        ]
        return context.screen.draw(PanelContent(html, presses), left, right)

    def _up_to_date(self) -> Report:
        self._made = report(self._context.db, self._context.room.id, self._known)
        return self._made

    def _print_sheet(self, code: str) -> None:
        sheet = Sheet(MENDING, 8, secrets.randbelow(SHEET_SEEDS), code)
        self._context.browser.print(worksheet(self._context.say, sheet))

    def _xlsx(self) -> None:
        context = self._context
        data = spreadsheet.to_xlsx(export.workbook(context.say, self._up_to_date()))
        context.browser.download(f"{context.room.name}.xlsx", data)

    def _csv(self) -> None:
        context = self._context
        data = spreadsheet.to_csv(list(export.summary(context.say, self._up_to_date())))
        context.browser.download(f"{context.room.name}.csv", data)
