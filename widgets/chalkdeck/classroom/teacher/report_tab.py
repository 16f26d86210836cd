"""The report, and the ways in for work that was done elsewhere."""

import secrets
from functools import partial

from chalkdeck.classroom.report import export, spreadsheet
from chalkdeck.classroom.report.findings import Report, report
from chalkdeck.classroom.teacher.context import TeacherContext
from chalkdeck.classroom.teacher.hand_ins import HandIns
from chalkdeck.classroom.teacher.paper_form import PaperForm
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


class ReportTab:
    def __init__(self, context: TeacherContext) -> None:
        self._context = context
        self._hand_ins, self._paper = HandIns(context), PaperForm(context)
        self._report: Report | None = None

    def forget(self) -> None:
        """A year's report takes a moment, so it is not made again while a class is answering."""
        self._report = None

    def draw(self) -> Screen:
        context, say = self._context, self._context.say
        made = self._report = self._report or report(context.db, context.room.id)
        html = render(
            "classroom/teacher/report_tab.html",
            say,
            report=made,
            skills=list(Skill),
            evidence_text=evidence_text,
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
        ]
        right = [
            action(say, "xlsx", partial(self._xlsx, made)),
            action(say, "csv", partial(self._csv, made)),
        ]
        return context.screen.draw(PanelContent(html, presses), left, right)

    def _print_sheet(self, code: str) -> None:
        sheet = Sheet(MENDING, 8, secrets.randbelow(SHEET_SEEDS), code)
        self._context.browser.print(worksheet(self._context.say, sheet))

    def _xlsx(self, made: Report) -> None:
        context = self._context
        data = spreadsheet.to_xlsx(export.workbook(context.say, context.db, made))
        context.browser.download(f"{context.room.name}.xlsx", data)

    def _csv(self, made: Report) -> None:
        context = self._context
        data = spreadsheet.to_csv(list(export.summary(context.say, made)))
        context.browser.download(f"{context.room.name}.csv", data)
