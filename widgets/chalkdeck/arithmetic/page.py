"""The arithmetic game's page: set-up, the table and its menus, and the saved game."""

from collections.abc import Hashable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from chalkdeck.arithmetic import form
from chalkdeck.arithmetic.challenge import winnable
from chalkdeck.arithmetic.plan import Plan
from chalkdeck.arithmetic.rules.game import ARITHMETIC
from chalkdeck.arithmetic.rules.settings import LONGEST_CLOCK, PLAYERS, Mode
from chalkdeck.arithmetic.table import explained
from chalkdeck.arithmetic.table.move_entry import MoveEntry
from chalkdeck.arithmetic.table.narration import Narrator
from chalkdeck.arithmetic.table.view import ArithmeticView
from chalkdeck.core.errors import Refused
from chalkdeck.core.match import Match, Record
from chalkdeck.games import saved_game
from chalkdeck.games.page import GamePage, fresh_seed
from chalkdeck.kit.base.screen import Screen
from chalkdeck.kit.controls import HANDS, Button, Group, action, switch
from chalkdeck.kit.dialog import Content
from chalkdeck.kit.page.address import SEED, number, one_of, read_address
from chalkdeck.kit.page.browser import Visit
from chalkdeck.practice.codes import Deal
from chalkdeck.sums.calculation import Calculation

PARAMETERS = {
    "mode": one_of(Mode),
    "players": number(PLAYERS[0], PLAYERS[-1]),
    "seed": SEED,
    "clock": number(0, LONGEST_CLOCK),
}


class ArithmeticPage(GamePage):
    """The whole arithmetic game, from set-up to the end. It resumes where it was left."""

    def __init__(self) -> None:
        self._setup, self._table = form.Setup(), ArithmeticView()
        self._plan = Plan()
        self._problems: list[Refused] = []
        self._sitting: MoveEntry | None = None
        self._setting_up = True
        super().__init__("arithmetic", (self._setup, self._table), [*PARAMETERS, "code"])
        self._table.players.on_pick(lambda _: self._show(self._hands))

    def _open(self, visit: Visit) -> None:
        address = read_address(visit.address, PARAMETERS, takes=(Deal,))
        self._plan, self._problems = Plan.from_address(address), address.problems
        if visit.saved and (refused := self._try_to_resume(visit.saved)):
            self._problems = [*address.problems, refused]
        if visit.unfinished:
            with suppress(TypeError, KeyError, ValueError):  # kept by another version
                self._plan = replace(Plan.from_json(visit.unfinished), seed=self._plan.seed)
        if self._problems or visit.unfinished:
            self._setting_up = True
        elif address.deals and not visit.saved:
            self._deal()

    def _resume(self, saved: str) -> None:
        match, seating = saved_game.read(saved)
        # Nobody should lose a round to a clock that started while the page was loading.
        self._sit(
            MoveEntry(
                match, seating, paused=bool(match.settings.clock) and not match.view(0).outcome
            )
        )

    def _situation(self) -> Hashable:
        sitting = self._sitting
        if self._setting_up or not sitting:
            return None
        return sitting, sitting.revision, sitting.stage, self._dialog

    def _saved(self) -> str | None:
        sitting = self._sitting
        return saved_game.write(sitting.match.record, sitting.seating) if sitting else None

    def _unfinished(self) -> object:
        return self._plan.to_json() if self._setting_up else None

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
        self._table.dialog.update(**self._dialog_traits())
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
        )
        return self._table

    def _deal(self) -> None:
        plan = self._plan
        seed = fresh_seed() if plan.seed is None else plan.seed
        settings = plan.settings()
        match = (
            winnable(settings, seed)
            if plan.challenge
            else Match(ARITHMETIC, Record(settings, seed))
        )
        self._sit(MoveEntry(match, plan.seating()))

    def _start(self) -> None:
        try:
            self._deal()
        except Refused as refused:
            self._problems = [refused]
        else:
            self._leave_link()

    def _play_again(self, sitting: MoveEntry) -> None:
        self._set_up(sitting)
        self._start()

    def _sit(self, sitting: MoveEntry) -> None:
        self._sitting = self._table.sitting = sitting
        self._setting_up, self._dialog, self._problems = False, None, []

    def _set_up(self, sitting: MoveEntry) -> None:
        challenge = self._plan.challenge and sitting.match.settings.mode is Mode.STANDARD
        self._plan = replace(
            Plan.like(sitting.match.settings, sitting.seating), challenge=challenge
        )
        self._setting_up = True
        if sitting.match.settings.clock and not sitting.view.outcome:
            sitting.set_paused(True)

    def _menu(self) -> Content:
        sitting = self._table.sitting
        say, seating = self._say, sitting.seating

        def reseat(name: str, value: Any) -> None:
            sitting.seating = replace(seating, **{name: value})

        ways_out = [action(say, "new-game", partial(self._set_up, sitting)), *self._links()]
        ways_out.append(self._link("share", "share", "share", code=sitting.code))
        if not seating.covered:
            ways_out.insert(0, action(say, "hands", partial(self._show, self._hands), "eye"))
        return say("action.menu"), [
            self._language_group(say("page.language")),
            switch(say, "setup.hands", HANDS, seating.covered, partial(reseat, "covered")),
            switch(say, "setup.answers", form.ANSWERS, seating.aloud, partial(reseat, "aloud")),
            Group("ways-out", tuple(ways_out)),
        ]

    def _hands(self) -> Content:
        sitting = self._table.sitting
        hands = (
            Group(f"hand-{seat}", (), name, tuple(map(str, sitting.match.view(seat).hand)))
            for seat, name in enumerate(sitting.seating.names(self._say))
        )
        return self._say("action.hands"), list(hands)

    def _history(self) -> Content:
        sitting = self._table.sitting

        def study(calculation: Calculation | None) -> None:
            sitting.study(calculation)
            self._show(None)

        narrator, moves = Narrator(self._say, sitting), []
        turns = list(sitting.this_round())
        for back, turn in enumerate(turns):
            calculation, count = explained.calculation_in(turn.events), len(turns) - back
            label = f"{count}. {narrator.turn(turn)}"
            moves.append(
                Button(
                    f"move-{count}", label, partial(study, calculation), enabled=bool(calculation)
                )
            )
        heading = self._say("table.history" if turns else "table.no_history")
        return self._say("action.history"), [Group("history", tuple(moves), heading)]
