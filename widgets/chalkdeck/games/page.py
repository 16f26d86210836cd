"""A game's page: set-up, the table and its menu, and the saved game."""

import time
from collections.abc import Hashable, Mapping
from contextlib import suppress
from functools import partial
from typing import Any

from chalkdeck.core.errors import Refused
from chalkdeck.games import earlier_games, link, saved_game
from chalkdeck.games.controller import GameController
from chalkdeck.games.description import GameDescription
from chalkdeck.games.link import Link
from chalkdeck.kit.base.screen import Screen
from chalkdeck.kit.controls import Button, Group, action
from chalkdeck.kit.dialog import Content
from chalkdeck.kit.page.browser import Visit
from chalkdeck.kit.page.page import Page
from chalkdeck.kit.two_panels import TwoPanels
from chalkdeck.text.catalogue import Catalogue
from chalkdeck.text.reading_aid import unread

SETUP, TABLE = "setup", "table"
BETWEEN_CLASSES_SECONDS = 300


class GamePage(Page):
    """A whole game, from set-up to the end. It resumes where it was left."""

    def __init__(self, game: GameDescription, setup: TwoPanels | None = None) -> None:
        self._plan, self._setup, self._table = game.plan(game), setup or TwoPanels(), game.view()
        self._played: GameController | None = None
        self._place = SETUP
        self._problems: list[Refused] = []
        self._earlier: list[str] = []
        self._writer = saved_game.Writer()
        super().__init__(game.name, (self._setup, self._table), link.parameters(game))

    def _open(self, visit: Visit) -> None:
        asked = Link(self._plan, visit.address)
        problems = [*asked.problems, *self._problems]
        if visit.saved and (refused := self._try_to_resume(visit.saved)):
            problems.append(refused)
        if (resumed := self._played) and not visit.unfinished:  # a reload keeps the menu's choice
            resumed.options |= asked.options
        if asked.deals and not (resumed or problems):
            try:
                self._sit(asked.deal())
                if asked.code:
                    self._table.introduce()
            except Refused as refused:
                problems += [refused] * bool(asked.code)  # the form says why a plan is no good
        if problems:
            self._go(SETUP)
        if visit.unfinished and resumed is self._played:
            with suppress(TypeError, KeyError, ValueError):  # kept by another version
                self._return_to(visit.unfinished)
        self._problems = problems
        if asked.deals and resumed and self._may_be_another_class(asked, visit):
            self._table.show(partial(self._played_before, asked))

    def _may_be_another_class(self, asked: Link, visit: Visit) -> bool:
        played = self._table.controller
        idle = played.moved_at and time.time() - played.moved_at > BETWEEN_CLASSES_SECONDS
        another_game = asked.code and not (played.is_dealt_by(asked.code) or visit.unfinished)
        return bool(idle or another_game or played.match.to_move is None)

    def _played_before(self, asked: Link, say: Catalogue) -> Content:
        lines = earlier_games.described(say, self._table.controller), say("earlier.choose")
        carry_on = Button("close", say("action.resume"), partial(self._table.show, None))
        afresh = action(say, "afresh", lambda: self._begin(asked.deal()), "play", primary=True)
        groups = [Group("played", lines=lines), Group("close", (carry_on, afresh))]
        return say("earlier.played_before"), groups

    def _resume(self, saved: str) -> None:
        played, self._earlier = saved_game.read_with_earlier(self._plan.game, saved)
        self._sit(played)

    def _saved(self) -> str | None:
        return self._writer.write(self._played, self._earlier) if self._played else None

    def _unfinished(self) -> object:
        return {
            "place": self._place,
            "plan": self._place != TABLE and self._plan.to_json(),
            "debrief": bool(self._played) and self._table.looking_back,
        }

    def _return_to(self, unfinished: Any) -> None:
        if unfinished["plan"]:
            self._plan.take_json(unfinished["plan"])
        if self._played or unfinished["place"] != TABLE:
            self._go(unfinished["place"])
        if self._played and unfinished["debrief"]:
            self._table.look_back()

    def _situation(self) -> Hashable:
        return self._table.situation() if self._place == TABLE else (self._place, self._dialog)

    def _own_readings(self) -> Mapping[str, str] | None:
        seats = self._played.seats if self._played else ()
        return unread(seat.name for seat in seats) if self._plan.game.for_children else None

    def _go(self, place: str) -> None:
        self._place, self._dialog, self._problems = place, None, []
        self._table.show(None)

    def _sit(self, played: GameController) -> None:
        self._played = played
        self._table.sit(played)
        self._go(TABLE)

    def _draw(self) -> Screen:
        if self._place != TABLE:
            return self._draw_setup()
        menu = action(self._say, "menu", partial(self._table.show, self._menu), "menu")
        return self._table.draw(self._say, (menu,), self._after_game(), self._language_group())

    def _draw_setup(self, *tools: Button) -> Screen:
        say, plan, problems = self._say, self._plan, self._problems
        try:
            plan.agreed()
        except Refused as refused:
            problems, ready = [*problems, refused], False
        else:
            ready = True
        start = Button(
            "start", say("setup.start"), self._start, "play", primary=True, enabled=ready
        )
        back = Button("go-back", say("setup.go_back"), partial(self._go, TABLE), "undo")
        self._setup.left.groups = plan.seat_groups(say)
        self._setup.right.groups = plan.rule_groups(say)
        ways_on = (back, start) if self._played else (start,)
        lines = list(map(say.refusal, problems))
        return self._frame_setup(self._title(), lines, (*self._links(), *tools), ways_on)

    def _frame_setup(
        self, title: str, problems: list[str], left: tuple[Button, ...], right: tuple[Button, ...]
    ) -> Screen:
        setup = self._setup
        setup.top.update(title=title, groups=[self._language_group()])
        setup.problems.update(lines=problems, visible=bool(problems))
        setup.bar.groups = [Group("links", left), Group("ways-on", right)]
        setup.dialog.update(**self._dialog_traits())
        return setup

    def _start(self) -> None:
        try:
            self._begin(self._plan.deal())
        except Refused as refused:
            self._problems = [refused]

    def _begin(self, played: GameController) -> None:
        """If an earlier game has to make room, that is asked first."""

        def go_on() -> None:
            self._replace_with(played)
            self._table.introduce()

        now, earlier = self._played, self._earlier
        kept = earlier_games.with_another(earlier, now) if now and now.match.turns else None
        if not (kept and (going := earlier[len(kept) - 1 :])):
            go_on()
        elif self._place == TABLE:
            self._table.show(partial(earlier_games.no_room, played.game, going, go_on))
        else:
            self._show(lambda: earlier_games.no_room(played.game, going, go_on, self._say))

    def _afresh(self) -> None:
        played = self._table.controller
        self._plan.follow(played)
        self._begin(self._plan.seated(played.values, played.match.seed))

    def _reopen(self, saved: str) -> None:
        self._earlier.remove(saved)
        self._replace_with(saved_game.read(self._plan.game, saved))

    def _replace_with(self, played: GameController) -> None:
        """The address stays, so that no other address's games are touched."""
        if self._played and self._played.match.turns:
            self._earlier = earlier_games.with_another(self._earlier, self._played)
            self._browser.tell(self._say("earlier.kept"))
        self._sit(played)

    def _set_up_anew(self) -> None:
        self._plan.follow(self._table.controller)
        self._table.controller.leave()
        self._go(SETUP)

    def _play_again(self) -> None:
        self._set_up_anew()
        self._start()

    def _after_game(self) -> tuple[Button, ...]:
        again = action(self._say, "again", self._play_again, "play", primary=True)
        return again, action(self._say, "new-game", self._set_up_anew)

    def _links(self) -> tuple[Button, ...]:
        return self._link("home", "", "home"), self._link("rules", f"rules/{self._name}", "book")

    def _menu(self, say: Catalogue) -> Content:
        played = self._table.controller
        earlier = partial(earlier_games.dialog, played.game, self._earlier, self._reopen)
        ways_out = (
            *self._table.menu_buttons(say),
            action(say, "new-game", self._set_up_anew),
            *[action(say, "afresh", self._afresh)] * bool(played.match.turns),
            *[action(say, "earlier-games", partial(self._table.show, earlier))]
            * bool(self._earlier),
            *self._links(),
            *[self._link("share", "share", "share", code=played.code)] * bool(played.code),
        )
        languages = self._language_group(say("page.language"))
        return say("action.menu"), [
            languages,
            *self._table.option_groups(say),
            Group("ways-out", ways_out, self._menu_heading()),
        ]

    def _menu_heading(self) -> str:
        return ""
