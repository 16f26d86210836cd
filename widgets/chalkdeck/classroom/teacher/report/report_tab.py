"""The report, and the ways in for work that was done elsewhere."""

import secrets
from functools import cached_property, partial
from typing import TYPE_CHECKING

from chalkdeck.classroom.report import export, spreadsheet
from chalkdeck.classroom.report.findings import Findings, Member, Report, report
from chalkdeck.classroom.report.written_answers import kinds_of_writing, written_answers
from chalkdeck.classroom.teacher.context import TeacherContext
from chalkdeck.classroom.teacher.report.hand_ins import HandIns
from chalkdeck.classroom.teacher.report.paper_form import PaperForm
from chalkdeck.classroom.teacher.report.wrong_name import WrongName
from chalkdeck.core.number_cards import Operator
from chalkdeck.drawing.templates import render
from chalkdeck.kit.base.screen import Screen
from chalkdeck.kit.controls import Control, Upload, action
from chalkdeck.kit.panel import PanelContent
from chalkdeck.practice import codes, progress
from chalkdeck.practice.practised import AnySkill, signs_in
from chalkdeck.practice.problem_text import evidence_text
from chalkdeck.practice.problems import Kind
from chalkdeck.practice.sheets import SHEET_SEEDS, Drill, Sheet
from chalkdeck.practice.skills import Skill
from chalkdeck.practice.sum_skills import SumSkill
from chalkdeck.practice.worksheets.worksheet import worksheet

if TYPE_CHECKING:
    from chalkdeck.classroom.teacher.report.written_pages import WrittenPages

MENDING = Drill(kinds=frozenset({Kind.RESULT, Kind.MISTAKE}))
MOST_VOTES = 10


class ReportTab:
    def __init__(self, context: TeacherContext) -> None:
        self._context = context
        self._hand_ins, self._paper = HandIns(context), PaperForm(context)
        self._wrong_name = WrongName(context)
        self._known: dict[int, Findings] = {}
        self._made: Report | None = None
        self._seed = secrets.randbelow(SHEET_SEEDS)

    @cached_property
    def _writing(self) -> "WrittenPages":
        from chalkdeck.classroom.teacher.report.written_pages import WrittenPages  # it brings NumPy

        return WrittenPages(self._context, self._save_xlsx)

    def draw(self) -> Screen:
        context, say = self._context, self._context.say
        if page := context.typed.get("writing"):
            return self._writing.draw_answers() if page == "written" else self._writing.draw_teams()
        kinds = kinds_of_writing(context.db, context.room.id)
        # A year's report takes a moment, which typing in a dialog should not wait for.
        made = self._made if self._made and context.in_dialog else self._up_to_date()
        html = render(
            "classroom/teacher/report/report_tab.html",
            say,
            report=made,
            skills=made.skills or list(Skill),
            heading=_heading,
            evidence_text=evidence_text,
            date_of=export.date_of,
            lesson_for=self._lesson_for,
            most_votes=MOST_VOTES,
        )
        presses = {
            f"mend-{code}": partial(self._print_sheet, code, members)
            for code, members in made.groups.items()
        }
        left: list[Control] = [
            Upload(
                "hand-ins",
                say("action.hand_ins"),
                self._hand_ins.receive,
                progress.LARGEST,
                many=True,
            ),
            action(say, "paste-hand-ins", self._hand_ins.open),
            action(say, "paper", self._paper.open),
            action(say, "wrong-name", self._wrong_name.open),
            *self._hand_ins.waiting(),
        ]
        right = [
            *(action(say, each, partial(context.open_writing, each)) for each in kinds),
            action(say, "xlsx", self._xlsx),
            action(say, "csv", self._csv),
        ]
        return context.screen.draw(PanelContent(html, presses), left, right)

    def _up_to_date(self) -> Report:
        self._made = report(self._context.db, self._context.room.id, self._known)
        return self._made

    def _print_sheet(self, code: str, members: list[Member]) -> None:
        sheet = _mending(code, members, secrets.randbelow(SHEET_SEEDS))
        self._context.browser.print(worksheet(self._context.say, sheet))

    def _lesson_for(self, code: str, members: list[Member]) -> str:
        """The editor is beside this page. A sheet's code tells it the error, and names no child."""
        sheet_code = codes.write(_mending(code, members, self._seed))
        return f"edit-lesson.ipynb?code={sheet_code}&lang={self._context.say.language}"

    def _xlsx(self) -> None:
        if "team-pages" in kinds_of_writing(self._context.db, self._context.room.id):
            self._writing.export()
        else:
            self._save_xlsx({})

    def _save_xlsx(self, care: dict[str, list[export.Row]]) -> None:
        context, say = self._context, self._context.say
        written = export.writing(say, written_answers(say, context.db, context.room.id))
        data = spreadsheet.to_xlsx(export.workbook(say, self._up_to_date()) | written | care)
        context.browser.download(f"{context.room.name}.xlsx", data)

    def _csv(self) -> None:
        context = self._context
        data = spreadsheet.to_csv(list(export.summary(context.say, self._up_to_date())))
        context.browser.download(f"{context.room.name}.csv", data)


def _mending(code: str, members: list[Member], seed: int) -> Sheet:
    """With sums like those in which the error showed, unless it showed more with cards."""
    seen = [each.skill for member in members for each in member.evidence]
    in_sums = [skill for skill in seen if isinstance(skill, SumSkill)]
    drill = Drill(frozenset(in_sums)) if 2 * len(in_sums) >= len(seen) else MENDING
    return Sheet(drill, 8, seed, code)


def _heading(skill: AnySkill) -> tuple[str, str]:
    """Whether it is of cards or of sums, and its signs."""
    signs = " ".join(sign for sign in Operator if sign in signs_in(skill))
    return "cards" if isinstance(skill, Skill) else "sums", signs
