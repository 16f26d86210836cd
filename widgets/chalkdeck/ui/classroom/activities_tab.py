"""Starting an activity, and watching it. This tab has names, so it is not for the board."""

from functools import partial

from chalkdeck.classroom import activities, asking, classes, desks, tables
from chalkdeck.classroom.activities import Activity, Kind, State
from chalkdeck.paper.render import render
from chalkdeck.ui.buttons import action
from chalkdeck.ui.choices import Button
from chalkdeck.ui.classroom.console import Office
from chalkdeck.ui.classroom.overview import Overview
from chalkdeck.ui.classroom.starter import Starter
from chalkdeck.ui.panel import PanelContent
from chalkdeck.ui.screen import Screen


class ActivitiesTab:
    def __init__(self, office: Office, starter: Starter, overview: Overview) -> None:
        self._office, self._starter, self._overview = office, starter, overview

    def draw(self, activity: Activity | None) -> Screen:
        office = self._office
        compare = action(office.say, "compare", partial(office.go, "compare"), "list")
        left = [compare] if activity and activity.kind is Kind.CARE else []
        if not (activity and activity.live):
            ended = activity and activity.kind in tables.SIZES
            markup = self.tables(activity, managed=False) if activity and ended else PanelContent()
            return office.console.draw(markup, left, form=self._starter.offers())
        markup = (
            self.tables(activity, managed=True)
            if activity.kind in tables.SIZES
            else self._grid(activity)
        )
        return office.console.draw(markup, left, controls(office, activity, self._starter))

    def tables(self, activity: Activity, managed: bool) -> PanelContent:
        office = self._office
        glances, presses = self._overview.glances(office.say, office.db, activity), {}

        def show(number: int) -> None:
            activities.put_on_board(office.db, activity.id, number)
            office.go("board")

        for table in (glance.table for glance in glances):
            presses[f"table-{table.number}"] = partial(show, table.number)
            for at, place in enumerate(table.places):
                swap = partial(tables.set_away, office.db, table.id, at, not place.bot)
                presses[f"place-{table.number}-{at}"] = swap
        values = {"glances": glances, "managed": managed, "activity": activity}
        return PanelContent(render("class-tables.html", office.say, **values), presses)

    def _grid(self, activity: Activity) -> PanelContent:
        office = self._office
        pupils = classes.pupils(office.db, office.room.id)
        at_work = desks.desks(office.db, activity.id)
        answered = asking.given(office.db, activity) if activity.kind is Kind.ASK else None
        return PanelContent(
            render("class-grid.html", office.say, pupils=pupils, desks=at_work, answered=answered)
        )


def controls(office: Office, activity: Activity, starter: Starter) -> list[Button]:
    say, set_state = office.say, partial(activities.set_state, office.db, activity.id)
    end = action(say, "end", partial(desks.end, office.db, activity), "flag")
    if activity.state is State.REVEALED:
        return [end, action(say, "next-question", starter.next_question, "next", primary=True)]
    if activity.state is State.PAUSED:
        return [end, action(say, "resume", partial(set_state, State.RUNNING), "play", primary=True)]
    buttons = [end, action(say, "pause", partial(set_state, State.PAUSED), "pause")]
    if activity.kind is Kind.ASK:
        buttons.append(
            action(say, "reveal", partial(set_state, State.REVEALED), "eye", primary=True)
        )
    return buttons
