"""Care teams side by side, and each team's own debrief."""

from collections.abc import Callable
from functools import partial

from chalkdeck.care.accounts import accounts
from chalkdeck.classroom import tables
from chalkdeck.classroom.activities import Activity
from chalkdeck.classroom.tables import Table
from chalkdeck.figures.care import faces
from chalkdeck.figures.care.statuses import SYMBOLS
from chalkdeck.paper.debrief import Debrief
from chalkdeck.paper.render import render
from chalkdeck.ui.buttons import action
from chalkdeck.ui.care.debriefing import Debriefing
from chalkdeck.ui.choices import Group
from chalkdeck.ui.classroom.console import Office
from chalkdeck.ui.classroom.overview import Overview
from chalkdeck.ui.panel import PanelContent
from chalkdeck.ui.screen import Screen


class Comparison:
    def __init__(self, office: Office, overview: Overview) -> None:
        self._office, self._overview = office, overview
        self._debriefing = Debriefing(replays=False)
        self.opened: Table | None = None
        office.adopt(self._debriefing.leaves())

    def draw(self, activity: Activity, languages: Group, leave: Callable[[], None]) -> Screen:
        office, say = self._office, self._office.say
        if table := self.opened:
            names = [
                each.name or say("seat.bot", seat=at + 1) for at, each in enumerate(table.places)
            ]
            back = (action(say, "back", partial(setattr, self, "opened", None), "back"),)
            self._debriefing.draw(say, names, languages, back, office.browser.print)
            return self._debriefing
        games = {
            t: self._overview.care_game(office.db, activity, t)
            for t in tables.tables(office.db, activity.id)
        }
        teams = [(table, game.match.view(0), accounts(game.match)) for table, game in games.items()]
        case = faces.case_title(say, teams[0][1].settings.case)
        html = render("class-comparison.html", say, teams=teams, case=case, symbols=SYMBOLS)

        def open_debrief(table: Table) -> None:
            self.opened, self._debriefing.debrief = (
                table,
                Debrief(games[table].match, open_hands=False, secret_seed=activity.live),
            )

        presses = {f"debrief-{table.number}": partial(open_debrief, table) for table in games}
        return office.console.draw(
            PanelContent(html, presses), [action(say, "back", leave, "back")]
        )
