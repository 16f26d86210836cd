"""The report, and the ways in for work that was done elsewhere."""

import secrets
from functools import partial

from chalkdeck.classroom import export
from chalkdeck.classroom.report import Report, report
from chalkdeck.figures.problem_text import evidence_text
from chalkdeck.files import progress, spreadsheet
from chalkdeck.paper.render import render
from chalkdeck.paper.worksheet import worksheet
from chalkdeck.tutor.problems import Kind
from chalkdeck.tutor.sheets import SHEET_SEEDS, Drill, Sheet
from chalkdeck.tutor.skills import Skill
from chalkdeck.ui.buttons import action
from chalkdeck.ui.choices import Control, Upload
from chalkdeck.ui.classroom.console import Office
from chalkdeck.ui.classroom.hand_ins import HandIns
from chalkdeck.ui.classroom.paper_form import PaperForm
from chalkdeck.ui.panel import PanelContent
from chalkdeck.ui.screen import Screen

MENDING = Drill(kinds=frozenset({Kind.RESULT, Kind.MISTAKE}))


class ReportTab:
    def __init__(self, office: Office) -> None:
        self._office = office
        self._hand_ins, self._paper = HandIns(office), PaperForm(office)
        self._report: Report | None = None

    def forget(self) -> None:
        """A year's report takes a moment, so it is not made again while a class is answering."""
        self._report = None

    def draw(self) -> Screen:
        office, say = self._office, self._office.say
        made = self._report = self._report or report(office.db, office.room.id)
        html = render(
            "class-report.html", say, report=made, skills=list(Skill), evidence_text=evidence_text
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
        return office.console.draw(PanelContent(html, presses), left, right)

    def _print_sheet(self, code: str) -> None:
        sheet = Sheet(MENDING, 8, secrets.randbelow(SHEET_SEEDS), code)
        self._office.browser.print(worksheet(self._office.say, sheet))

    def _xlsx(self, made: Report) -> None:
        office = self._office
        data = spreadsheet.to_xlsx(export.workbook(office.say, office.db, made))
        office.browser.download(f"{office.room.name}.xlsx", data)

    def _csv(self, made: Report) -> None:
        office = self._office
        data = spreadsheet.to_csv(list(export.summary(office.say, made)))
        office.browser.download(f"{office.room.name}.csv", data)
