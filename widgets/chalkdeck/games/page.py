"""A game's page: set-up, the table and its menu, and the saved game."""

from collections.abc import Hashable
from contextlib import suppress
from functools import partial
from typing import Any

from chalkdeck.core import codes
from chalkdeck.core.errors import Refused
from chalkdeck.games import saved_game
from chalkdeck.games.controller import GameController
from chalkdeck.games.description import GameDescription
from chalkdeck.kit.base.screen import Screen
from chalkdeck.kit.controls import Button, Group, action
from chalkdeck.kit.dialog import Content
from chalkdeck.kit.page.address import SEED, Parameter, read_address
from chalkdeck.kit.page.browser import Visit
from chalkdeck.kit.page.page import Page
from chalkdeck.kit.two_panels import TwoPanels
from chalkdeck.text.catalogue import Catalogue

SETUP, TABLE = "setup", "table"


class GamePage(Page):
    """A whole game, from set-up to the end. It resumes where it was left."""

    def __init__(self, game: GameDescription, setup: TwoPanels | None = None) -> None:
        self._plan, self._setup, self._table = game.plan(game), setup or TwoPanels(), game.view()
        self._played: GameController | None = None
        self._place = SETUP
        self._problems: list[Refused] = []
        labels = [each.label for each in game.settings if each.in_address]
        super().__init__(game.name, (self._setup, self._table), [*labels, "seed", "code"])

    def _open(self, visit: Visit) -> None:
        plan = self._plan
        settings = [each for each in plan.game.settings if each.in_address]
        known = {each.label: each.parameter() for each in settings}
        address = read_address(
            visit.address, known | {"seed": SEED, "code": Parameter(codes.spelt, "")}
        )
        asked = [each for each in settings if each.label in address.values]
        plan.values |= {each.name: address.values[each.label] for each in asked}
        plan.seed = str(address.values.get("seed", plan.seed))
        problems, code = [*address.problems, *self._problems], address.values.get("code")
        if visit.saved and (refused := self._try_to_resume(visit.saved)):
            problems.append(refused)
        if not (self._played or problems):
            try:
                if code:
                    self._sit(plan.seated(*plan.game.read_code(code)))
                    self._table.introduce()
                elif not all(each.rare for each in asked):
                    self._sit(plan.deal())
            except Refused as refused:
                problems += [refused] * bool(code)  # the form says why a plan cannot be dealt
        if problems:
            self._go(SETUP)
        if visit.unfinished and (visit.saved or not self._played):
            with suppress(TypeError, KeyError, ValueError):  # kept by another version
                self._return_to(visit.unfinished)
        self._problems = problems

    def _resume(self, saved: str) -> None:
        self._sit(saved_game.read(self._plan.game, saved))

    def _saved(self) -> str | None:
        return saved_game.write(self._played) if self._played else None

    def _unfinished(self) -> object:
        place = self._place
        return None if place == TABLE else {"place": place, "plan": self._plan.to_json()}

    def _return_to(self, unfinished: Any) -> None:
        self._plan.take_json(unfinished["plan"])
        self._go(unfinished["place"])

    def _situation(self) -> Hashable:
        return self._table.situation() if self._place == TABLE else (self._place, self._dialog)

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
        return self._table.draw(self._say, (menu,), self._after_game())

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
            self._sit(self._plan.deal())
        except Refused as refused:
            self._problems = [refused]
            return
        self._table.introduce()
        # A new game is no longer the one that the address names, and is stored apart from it.
        self._browser.clear_address()
        self._stored = None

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
        options = (
            each.group(
                say, played.options[each.name], partial(played.options.__setitem__, each.name)
            )
            for each in played.game.options
        )
        ways_out = (
            *self._table.menu_buttons(say),
            action(say, "new-game", self._set_up_anew),
            *self._links(),
            self._link("share", "share", "share", code=played.code),
        )
        languages = self._language_group(say("page.language"))
        return say("action.menu"), [
            languages,
            *filter(None, options),
            Group("ways-out", ways_out, self._menu_heading()),
        ]

    def _menu_heading(self) -> str:
        return ""
