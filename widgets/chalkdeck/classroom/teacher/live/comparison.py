"""Care teams side by side, and each team's own debrief."""

from collections.abc import Callable
from functools import partial

from chalkdeck.care.debrief.accounts import accounts
from chalkdeck.care.debrief.screen import DebriefScreen
from chalkdeck.care.pictures import faces
from chalkdeck.classroom.store.activities import Activity
from chalkdeck.classroom.store.tables import GroupTable
from chalkdeck.classroom.teacher.context import TeacherContext
from chalkdeck.classroom.teacher.live.overview import Overview
from chalkdeck.drawing.templates import render
from chalkdeck.kit.base.screen import Screen
from chalkdeck.kit.controls import Group, action
from chalkdeck.kit.panel import PanelContent


class Comparison:
    def __init__(self, context: TeacherContext, overview: Overview) -> None:
        self._context, self._overview = context, overview
        self._debriefing = DebriefScreen()
        self.opened: GroupTable | None = None
        context.adopt(self._debriefing.kit_widgets())

    def draw(self, activity: Activity, languages: Group, leave: Callable[[], None]) -> Screen:
        context, say = self._context, self._context.say
        if self.opened:
            back = (action(say, "back", partial(setattr, self, "opened", None), "back"),)
            self._debriefing.draw(say, languages, back)
            return self._debriefing
        games = self._overview.games(context.db, activity)
        teams = [(table, game.match.view(0), accounts(game.match)) for table, game in games.items()]
        html = render("classroom/teacher/live/comparison.html", say, teams=teams, faces=faces)

        def open_debrief(table: GroupTable) -> None:
            self.opened = table
            self._debriefing.look_back_on(games[table])

        presses = {f"debrief-{table.number}": partial(open_debrief, table) for table in games}
        return context.screen.draw(
            PanelContent(html, presses), [action(say, "back", leave, "back")]
        )
