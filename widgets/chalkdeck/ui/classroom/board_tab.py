"""What the whole room may see."""

from collections.abc import Callable
from functools import cached_property, lru_cache, partial

import segno
from markupsafe import Markup

from chalkdeck.classroom import activities, asking, classes, desks, tables
from chalkdeck.classroom.activities import Activity, Kind, State
from chalkdeck.classroom.host import Host
from chalkdeck.paper.render import render
from chalkdeck.tutor.marking import Attempt
from chalkdeck.tutor.problems import Answer, Poll, Problem
from chalkdeck.ui.buttons import action
from chalkdeck.ui.choices import Button, Choices, Group
from chalkdeck.ui.classroom.activities_tab import ActivitiesTab, controls
from chalkdeck.ui.classroom.console import Office
from chalkdeck.ui.classroom.live_tables import LiveTables
from chalkdeck.ui.classroom.place import Place
from chalkdeck.ui.classroom.scene import Scene
from chalkdeck.ui.classroom.starter import Starter
from chalkdeck.ui.classroom.tally import tally
from chalkdeck.ui.desk import Desk
from chalkdeck.ui.dialog import Content
from chalkdeck.ui.panel import Panel, PanelContent
from chalkdeck.ui.screen import Screen


class AskBoard(Screen):
    def __init__(self) -> None:
        self.desk, self.tally, self.bar = Desk(lambda *_: None), Panel(), Choices()
        super().__init__("ask-board", desk=self.desk, tally=self.tally, bar=self.bar)


class BoardTab:
    def __init__(self, office: Office, starter: Starter, watching: ActivitiesTab) -> None:
        self._office, self._starter, self._watching = office, starter, watching
        self._tables = LiveTables(office.adopt)
        self._chosen: tuple[int, Answer] | None = None
        self._address = 0
        self._joining = False

    @cached_property
    def _ask_board(self) -> AskBoard:
        board = AskBoard()
        self._office.adopt(board.leaves())
        return board

    def scene(self, host: Host, activity: Activity | None, in_dialog: bool) -> Scene:
        office = self._office
        if not (activity and activity.live) or self._joining:
            return Scene(("join", self._joining), partial(self._join, host, activity))
        shown = (
            each
            for each in tables.tables(office.db, activity.id)
            if each.number == activity.on_board
        )
        if table := next(shown, None):
            live = self._tables.at(Place(office.db, activity, table))
            back = partial(activities.put_on_board, office.db, activity.id, None)
            menus = (action(office.say, "all-tables", back, "back"),)
            return Scene(table.id, partial(live.draw, office.say, menus))
        asked = asking.asked_in(activity) if activity.kind is Kind.ASK else None
        if isinstance(asked, Problem) and not in_dialog:
            return Scene("problem", partial(self._problem, activity, asked))
        return Scene(
            "activity",
            partial(self._activity, activity, asked if isinstance(asked, Poll) else None),
        )

    def _switch(self, name: str) -> Button:
        return action(self._office.say, name, partial(setattr, self, "_joining", not self._joining))

    def _join(self, host: Host, activity: Activity | None) -> Screen:
        office, say = self._office, self._office.say
        address = host.addresses[self._address % len(host.addresses)] if host.addresses else ""
        html = render(
            "class-join.html",
            say,
            host=host,
            qr=_qr_code(f"{address}?lang={say.language}", say("room.qr")),
            address=address.removeprefix("http://").rstrip("/"),
            pupils=classes.pupils(office.db, office.room.id),
        )
        self._joining &= bool(activity and activity.live)
        start = action(
            say, "choose-activity", partial(office.go, "activities"), "play", primary=True
        )
        helping = action(
            say, "cannot-connect", partial(office.show, partial(self._help, host)), "info"
        )
        return office.console.draw(
            PanelContent(html), [helping], [self._switch("back") if self._joining else start]
        )

    def _help(self, host: Host) -> Content:
        say = self._office.say

        def use(index: int) -> Callable[[], None]:
            return self._office.closing(partial(setattr, self, "_address", index))

        addresses = tuple(
            Button(f"address-{at}", address, use(at), chosen=at == self._address)
            for at, address in enumerate(host.addresses)
        )
        return say("action.cannot_connect"), [
            Group(
                name,
                addresses if name == "address" else (),
                say(f"room.help.{name}"),
                lines=(say(f"room.help.{name}_advice"),),
            )
            for name in ("network", "address", "firewall", "isolation")
        ]

    def _activity(self, activity: Activity, poll: Poll | None) -> Screen:
        office, say = self._office, self._office.say
        if activity.kind is Kind.ASK:
            markup = tally(
                say,
                office.db,
                activity,
                lambda _: None,
                question=say.text(poll.question) if poll else "",
            )
        elif activity.kind is Kind.PRACTICE:
            done = sum(desk.done for desk in desks.desks(office.db, activity.id).values())
            present = sum(each.joined for each in classes.pupils(office.db, office.room.id))
            markup = PanelContent(
                render("class-practice.html", say, done=done, present=max(present, done))
            )
        else:
            markup = self._watching.tables(activity, managed=False)
        return office.console.draw(
            markup, [self._switch("show-qr")], controls(office, activity, self._starter)
        )

    def _problem(self, activity: Activity, problem: Problem) -> Screen:
        office, say, board = self._office, self._office.say, self._ask_board
        revealed = activity.state is State.REVEALED
        chosen = self._chosen[1] if self._chosen and self._chosen[0] == activity.id else None
        chosen = (chosen or problem.solution) if revealed else None
        board.desk.draw(
            say, Attempt(problem, chosen or ()), marked=revealed, hints=False, inputs=False
        )
        board.desk.verdict.visible = False

        def choose(answer: Answer) -> None:
            self._chosen = activity.id, answer

        board.tally.show(tally(say, office.db, activity, choose, chosen))
        left = (
            action(say, "menu", partial(office.go, "activities"), "menu"),
            self._switch("show-qr"),
        )
        right = tuple(controls(office, activity, self._starter))
        board.bar.groups = [Group("left", left), Group("right", right)]
        return board


@lru_cache(maxsize=8)
def _qr_code(link: str, title: str) -> Markup:
    """The board is drawn again for each pupil who joins."""
    return Markup(
        segno.make_qr(link, error="M").svg_inline(omitsize=True, light="#fff", title=title)
    )
