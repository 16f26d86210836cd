"""The arithmetic game's page: set-up, the table and its menus, and the saved game."""

import secrets
from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial
from typing import Any

from chalkdeck.arithmetic.calculation import Calculation
from chalkdeck.arithmetic.rules import ARITHMETIC
from chalkdeck.core.errors import Refused
from chalkdeck.core.match import Match, Record
from chalkdeck.files import saved_game
from chalkdeck.ui.arithmetic import setup, working
from chalkdeck.ui.arithmetic.address import GAME_PARAMETERS, read_address
from chalkdeck.ui.arithmetic.controls import action
from chalkdeck.ui.arithmetic.narration import Narrator
from chalkdeck.ui.arithmetic.plan import Plan
from chalkdeck.ui.arithmetic.sitting import Sitting
from chalkdeck.ui.arithmetic.table import Table
from chalkdeck.ui.browser import Visit
from chalkdeck.ui.choices import Button, Group
from chalkdeck.ui.page import Page
from chalkdeck.ui.screen import Screen

FRESH_SEEDS = 10**9

Dialog = Callable[[Sitting], tuple[str, list[Group]]]


class ArithmeticPage(Page):
    """The whole arithmetic game, from set-up to the end. It resumes where it was left."""

    def __init__(self) -> None:
        self._setup, self._table = setup.Setup(), Table()
        self._plan = Plan()
        self._problems: list[Refused] = []
        self._sitting: Sitting | None = None
        self._setting_up = True
        self._dialog: Dialog | None = None
        super().__init__("arithmetic", (self._setup, self._table), GAME_PARAMETERS)
        self._table.players.on_pick(lambda _: self._show(self._hands))

    def _open(self, visit: Visit) -> None:
        address = read_address(visit.address)
        self._plan, self._problems = Plan.from_address(address), address.problems
        if visit.saved and (refused := self._try_to_resume(visit.saved)):
            self._problems = [*address.problems, refused]
        if self._problems:
            self._setting_up = True
        elif address.deals and not visit.saved:
            self._deal()

    def _resume(self, saved: str) -> None:
        match, seating = saved_game.read(saved)
        # Nobody should lose a round to a clock that started while the page was loading.
        self._sit(
            Sitting(match, seating, paused=bool(match.settings.clock) and not match.view(0).outcome)
        )

    def _situation(self) -> Hashable:
        sitting = self._sitting
        if self._setting_up or not sitting:
            return None
        return sitting, sitting.revision, sitting.stage, self._dialog

    def _saved(self) -> str | None:
        sitting = self._sitting
        return saved_game.write(sitting.match.record, sitting.seating) if sitting else None

    def _draw(self) -> Screen:
        button, sitting = partial(action, self._say), self._sitting
        if self._setting_up or not sitting:
            self._setup.draw(
                self._say,
                self._plan,
                self._problems,
                languages=self._language_group(),
                links=Group("links", self._links()),
                start=self._start,
                go_back=partial(self._sit, sitting) if sitting else None,
            )
            return self._setup
        self._table.draw(
            self._say,
            menus=(
                button("menu", partial(self._show, self._menu), "menu"),
                button("history", partial(self._show, self._history), "list"),
            ),
            after_game=(
                button("again", partial(self._play_again, sitting), "play", primary=True),
                button("new-game", partial(self._set_up, sitting)),
            ),
            dialog=self._dialog(sitting) if self._dialog else None,
        )
        return self._table

    def _deal(self) -> None:
        plan = self._plan
        seed = secrets.randbelow(FRESH_SEEDS) if plan.seed is None else plan.seed
        self._sit(Sitting(Match(ARITHMETIC, Record(plan.settings(), seed)), plan.seating()))

    def _start(self) -> None:
        self._browser.clear_address()
        self._stored = None  # the game belongs on another shelf now, even if it is the same one
        self._deal()

    def _play_again(self, sitting: Sitting) -> None:
        self._set_up(sitting)
        self._start()

    def _sit(self, sitting: Sitting) -> None:
        self._sitting = self._table.sitting = sitting
        self._setting_up, self._dialog, self._problems = False, None, []

    def _set_up(self, sitting: Sitting) -> None:
        self._plan = Plan.like(sitting.match.settings, sitting.seating)
        self._setting_up = True
        if sitting.match.settings.clock and not sitting.view.outcome:
            sitting.set_paused(True)

    def _show(self, dialog: Dialog | None) -> None:
        self._dialog = dialog

    def _links(self) -> tuple[Button, ...]:
        return self._link("home", "", "home"), self._link("rules", "rules/arithmetic", "book")

    def _close(self) -> Group:
        return Group(
            "close", (action(self._say, "close", partial(self._show, None), primary=True),)
        )

    def _menu(self, sitting: Sitting) -> tuple[str, list[Group]]:
        say, seating = self._say, sitting.seating

        def reseat(name: str, value: Any) -> None:
            sitting.seating = replace(seating, **{name: value})

        ways_out = [action(say, "new-game", partial(self._set_up, sitting)), *self._links()]
        if not seating.covered:
            ways_out.insert(0, action(say, "hands", partial(self._show, self._hands), "eye"))
        return say("action.menu"), [
            self._language_group(say("page.language")),
            setup.switch(say, "hands", setup.HANDS, seating.covered, partial(reseat, "covered")),
            setup.switch(say, "answers", setup.ANSWERS, seating.aloud, partial(reseat, "aloud")),
            Group("ways-out", tuple(ways_out)),
            self._close(),
        ]

    def _hands(self, sitting: Sitting) -> tuple[str, list[Group]]:
        hands = (
            Group(f"hand-{seat}", (), name, tuple(map(str, sitting.match.view(seat).hand)))
            for seat, name in enumerate(sitting.seating.names(self._say))
        )
        return self._say("action.hands"), [*hands, self._close()]

    def _history(self, sitting: Sitting) -> tuple[str, list[Group]]:
        def study(calculation: Calculation | None) -> None:
            sitting.study(calculation)
            self._show(None)

        narrator, moves = Narrator(self._say, sitting), []
        turns = list(sitting.this_round())
        for back, turn in enumerate(turns):
            calculation, count = working.calculation_in(turn.events), len(turns) - back
            label = f"{count}. {narrator.turn(turn)}"
            moves.append(
                Button(
                    f"move-{count}", label, partial(study, calculation), enabled=bool(calculation)
                )
            )
        heading = self._say("table.history" if turns else "table.no_history")
        return self._say("action.history"), [Group("history", tuple(moves), heading), self._close()]
