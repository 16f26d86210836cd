"""The report's pages of writing: answers to open questions, and each care team's page."""

from collections.abc import Callable
from functools import partial

from markupsafe import Markup

from chalkdeck.care.debrief.report_view import on_screen
from chalkdeck.care.debrief.team_page import STYLE, printed
from chalkdeck.classroom.report import care_export
from chalkdeck.classroom.report.care_teams import CareTeams, Team
from chalkdeck.classroom.report.export import Row, date_of
from chalkdeck.classroom.report.written_answers import written_answers
from chalkdeck.classroom.store import answers
from chalkdeck.classroom.teacher.context import TeacherContext
from chalkdeck.drawing.templates import document, render
from chalkdeck.kit.base.screen import Screen
from chalkdeck.kit.controls import Control, Select, action


class WrittenPages:
    """Odds are worked out a decision at a time, so an export that needs them waits here."""

    def __init__(
        self, context: TeacherContext, export: Callable[[dict[str, list[Row]]], None]
    ) -> None:
        """`export` saves the report's workbook, with more sheets."""
        self._context, self._export, self._teams = context, export, CareTeams(context.db)
        self._wanted: list[Team] = []
        self._meeting, self._exporting = "", False
        self._drawn: tuple[object, Markup] = (None, Markup())

    def export(self) -> None:
        self._wanted = self._teams.of(self._context.say, self._context.room.id)
        self._exporting = not all(team.page.debrief.complete for team in self._wanted)
        if self._exporting:
            self._context.open_writing("team-pages")
        else:
            self._export(
                care_export.sheets(self._context.say, self._wanted) if self._wanted else {}
            )

    def draw_answers(self) -> Screen:
        context, say = self._context, self._context.say
        found = written_answers(say, context.db, context.room.id)
        body = render(
            "classroom/teacher/report/written_answers.html", say, found=found, date_of=date_of
        )
        paper = partial(document, say, say("writing.title"), body, STYLE)
        printing = action(say, "print", lambda: context.browser.print(paper()), "print")
        return self._show(body, [printing])

    def draw_teams(self) -> Screen:
        context, say = self._context, self._context.say
        teams = self._teams.of(say, context.room.id)
        meetings = list(dict.fromkeys(team.meeting for team in reversed(teams)))
        meeting = self._meeting if self._meeting in meetings else next(iter(meetings), "")
        pages = [team.page for team in teams if team.meeting == meeting]
        self._wanted = [team for team in teams if self._exporting or team.meeting == meeting]
        done = sum(len(team.page.debrief.judgements) for team in self._wanted)
        total = sum(len(team.page.debrief.decisions) for team in self._wanted)
        news = say.language, answers.revision(context.db), pages
        ready = bool(pages) and done == total
        if ready and news != self._drawn[0]:
            self._drawn = news, Markup().join(page.html(say) for page in pages)
        waiting = Markup("<p>{}</p>").format(say("team.working" if pages else "team.none"))

        def print_them() -> None:
            context.browser.print(printed(say, pages))

        choose, options = partial(setattr, self, "_meeting"), [(each, each) for each in meetings]
        controls: list[Control] = [
            action(say, "xlsx", self.export, enabled=not self._exporting),
            action(say, "print-teams", print_them, "print", primary=True, enabled=ready),
        ]
        if meetings[1:]:
            controls.insert(0, Select("meeting", say("team.session"), choose, options, meeting))
        return self._show(self._drawn[1] if ready else waiting, controls, (done, total))

    def _show(
        self, body: Markup, controls: list[Control], progress: tuple[int, int] = (0, 0)
    ) -> Screen:
        say, pages = self._context.say, Markup('<div class="cd-teams" tabindex="0">{}</div>')
        content = on_screen(say, STYLE, pages.format(body), progress, self._judge_next)
        return self._context.screen.draw(
            content, [action(say, "back", self._leave, "back")], controls
        )

    def _leave(self) -> None:
        self._exporting = False
        self._context.open_writing("")

    def _judge_next(self) -> None:
        waiting = (team.page.debrief for team in self._wanted if not team.page.debrief.complete)
        if debrief := next(waiting, None):
            debrief.judge_next()
        if self._exporting:
            self.export()
