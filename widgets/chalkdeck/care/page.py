"""The care game's page: set-up, the table and the debrief, and all that is saved."""

from collections.abc import Callable, Hashable
from contextlib import suppress
from enum import Enum, auto
from functools import partial
from typing import Any

from chalkdeck.care import saved_game
from chalkdeck.care.debrief.report import Debrief
from chalkdeck.care.debrief.screen import DebriefScreen
from chalkdeck.care.pack import library
from chalkdeck.care.plan import Plan
from chalkdeck.care.rules.settings import PLAYERS, Mode
from chalkdeck.care.saved_game import CareGame
from chalkdeck.care.setup.pack_editor import PackEditor
from chalkdeck.care.setup.packs_dialog import packs_dialog
from chalkdeck.care.setup.screen import PACES, Setup
from chalkdeck.care.table import controls, dialogs
from chalkdeck.care.table.move_entry import MoveEntry, Stage
from chalkdeck.care.table.view import CareView
from chalkdeck.core.errors import Refused
from chalkdeck.games.page import GamePage
from chalkdeck.kit.base.screen import Screen
from chalkdeck.kit.controls import HANDS, Button, Group, action, switch
from chalkdeck.kit.dialog import Content
from chalkdeck.kit.page.address import SEED, number, one_of, read_address
from chalkdeck.kit.page.browser import Visit
from chalkdeck.practice.codes import CareDeal
from chalkdeck.text.catalogue import Catalogue

PARAMETERS = {
    "mode": one_of(Mode),
    "players": number(PLAYERS[0], PLAYERS[-1]),
    "seed": SEED,
}


class Place(Enum):
    SETUP = auto()
    FORM = auto()
    TABLE = auto()
    DEBRIEF = auto()


class CarePage(GamePage):
    """The whole care game, from set-up to debrief. It resumes where it was left."""

    def __init__(self) -> None:
        self._setup, self._table, self._debriefing = Setup(), CareView(), DebriefScreen()
        self._plan, self._place = Plan(), Place.SETUP
        self._game: CareGame | None = None
        self._problems: list[Refused] = []
        self._take_library(None)
        super().__init__(
            "care", (self._setup, self._table, self._debriefing), [*PARAMETERS, "case", "code"]
        )
        self._table.players.on_pick(lambda _: self._read(dialogs.hands))
        self._debriefing.report.on_press(self._replay_from)
        self._browser.on_library_elsewhere(
            lambda text: self._respond(partial(self._take_library, text))
        )

    def _open(self, visit: Visit) -> None:
        refusals = [
            self._take_library(visit.library),
            self._try_to_resume(visit.saved) if visit.saved else None,
        ]
        plan = self._plan
        address = read_address(
            visit.address,
            {**PARAMETERS, "case": one_of(c.id for c in plan.cards.case)},
            (CareDeal,),
        )
        plan.take_up(address)
        self._problems = [*address.problems, *filter(None, refusals)]
        if (deal := address.values.get("code")) and not self._game and not self._problems:
            self._open_code(deal)
        elif visit.unfinished:
            self._return_to(visit.unfinished)
        elif self._problems:
            self._place = Place.SETUP
        elif address.deals and not visit.saved:
            with suppress(Refused):  # the set-up screen says why
                self._sit(plan.deal())

    def _open_code(self, deal: CareDeal) -> None:
        try:
            self._sit(self._plan.deal_as(deal))
        except Refused as refused:
            self._problems = [refused]
        else:
            self._read(dialogs.case)

    def _take_library(self, text: str | None) -> Refused | None:
        kept, refusal = library.Library(), None
        try:
            kept = library.read(text) if text else kept
        except Refused as refused:
            self._browser.set_aside("library")
            refusal = refused
        self._editor, self._stored_library = PackEditor(kept, self._plan), library.write(kept)
        return refusal

    def _unfinished(self) -> object:
        choices = {name: value for name, value in vars(self._plan).items() if name != "cards"}
        return None if self._place is Place.TABLE else {"place": self._place.name, "plan": choices}

    def _return_to(self, unfinished: Any) -> None:
        with suppress(TypeError, KeyError):  # kept by another version
            vars(self._plan).update(unfinished["plan"])
            if (place := Place[unfinished["place"]]) is not Place.DEBRIEF:
                self._place = place
            elif self._game and self._game.match.to_move is None:
                self._open_debrief()

    def _resume(self, saved: str) -> None:
        self._sit(saved_game.read(saved))

    def _situation(self) -> Hashable:
        sitting = self._table.sitting if self._place is Place.TABLE else None
        return self._place, self._dialog, sitting and (sitting, sitting.revision, sitting.stage)

    def _saved(self) -> str | None:
        return saved_game.write(self._game) if self._game else None

    def _draw(self) -> Screen:
        if self._place is Place.TABLE:
            return self._draw_table(self._table.sitting)
        if self._place is Place.DEBRIEF:
            return self._draw_debrief()
        if (kept := library.write(self._editor.library)) != self._stored_library:
            self._browser.store_library(kept)
            self._stored_library = kept
        return self._draw_setup()

    def _go(self, place: Place) -> None:
        self._place, self._dialog, self._problems = place, None, []
        self._editor.mistakes = []

    def _button(
        self, name: str, press: Callable[[], object], icon: str = "", **look: object
    ) -> Button:
        return action(self._say, name, press, icon, **look)

    # Setting up

    def _draw_setup(self) -> Screen:
        say, setup = self._say, self._setup
        problems = list(map(say.refusal, self._problems))
        if self._place is Place.FORM:
            setup.draw_form(say, self._editor.library.draft)
            problems += self._editor.describe_form_mistakes(say)
            title, left = (
                say("action.write_case"),
                [self._button("back", partial(self._go, Place.SETUP), "back")],
            )
            right = [self._button("add-case", self._add_case, "check", primary=True)]
        else:
            setup.draw_plan(say, self._plan)
            title = say("home.care.title")
            left = [*self._links(), self._button("packs", partial(self._show, self._packs), "card")]
            right = [
                Button("go-back", say("setup.go_back"), partial(self._go, Place.TABLE), "undo")
            ]
            right = right if self._game else []
            try:
                start = partial(self._start, self._plan.deal())
            except Refused as refused:
                start = None
                problems.append(say.refusal(refused))
            right.append(
                Button(
                    "start", say("setup.start"), start, "play", primary=True, enabled=bool(start)
                )
            )
        setup.top.update(title=title, groups=[self._language_group()])
        setup.problems.update(lines=problems, visible=bool(problems))
        setup.bar.groups = [Group("links", tuple(left)), Group("ways-on", tuple(right))]
        setup.dialog.update(**self._dialog_traits())
        return setup

    def _packs(self) -> Content:
        return packs_dialog(self._say, self._editor, self._browser, partial(self._go, Place.FORM))

    def _add_case(self) -> None:
        self._editor.add_drafted_case()
        if not self._editor.mistakes:
            self._go(Place.SETUP)

    def _start(self, game: CareGame) -> None:
        self._leave_link()
        self._sit(game)
        self._read(dialogs.case)

    def _sit(self, game: CareGame) -> None:
        self._game, self._table.sitting = game, MoveEntry(game, on_round=self._round_played)
        self._go(Place.TABLE)

    def _set_up_anew(self) -> None:
        self._plan.follow(self._table.sitting.game)
        self._go(Place.SETUP)

    # At the table

    def _draw_table(self, sitting: MoveEntry) -> Screen:
        button, moves = self._button, len(sitting.game.match.turns)
        always = (
            button("menu", partial(self._show, self._menu), "menu"),
            button("undo", partial(sitting.go_back_to, moves - 1), "undo", enabled=bool(moves)),
            button("aid", partial(self._read, dialogs.player_aid)),
            button("case", partial(self._read, dialogs.case)),
        )
        turn = tuple(controls.for_the_turn(self._say, sitting, self._show_all))
        if sitting.stage is Stage.OVER:
            turn = (
                button("new-game", self._set_up_anew),
                button("debrief", self._open_debrief, "list", primary=True),
            )
        self._table.draw(self._say)
        self._table.bar.groups = [Group("table", always), Group("turn", turn)]
        self._table.dialog.update(**self._dialog_traits())
        return self._table

    def _read(self, dialog: Callable[[Catalogue, MoveEntry], Content]) -> None:
        self._show(lambda: dialog(self._say, self._table.sitting))

    def _round_played(self) -> None:
        if self._table.sitting.game.all_at_once:
            self._show_all()

    def _show_all(self) -> None:
        sitting = self._table.sitting
        sitting.game.step = len(sitting.last_round) - 1
        self._read(dialogs.last_round)

    def _menu(self) -> Content:
        say, sitting = self._say, self._table.sitting
        game, ways = sitting.game, [self._button("new-game", self._set_up_anew), *self._links()]
        if sitting.last_round and sitting.stage is not Stage.REVIEW:
            ways.insert(0, self._button("last-round", partial(self._read, dialogs.last_round)))
        if sitting.replaying or game.replay:
            name = "finished-game" if sitting.replaying else "other-way"
            ways.insert(0, self._button(name, self._switch_games))
        return say("action.menu"), [
            self._language_group(say("page.language")),
            switch(say, "setup.hands", HANDS, game.covered, partial(setattr, game, "covered")),
            switch(
                say,
                "care.setup.pace",
                PACES,
                game.all_at_once,
                partial(setattr, game, "all_at_once"),
            ),
            Group(
                "ways-out",
                (*ways, self._link("share", "share", "share", code=game.code)),
                f"{say('care.setup.seed')} {game.match.seed}",
            ),
        ]

    # Looking back

    def _open_debrief(self) -> None:
        game = self._table.sitting.game
        self._debriefing.debrief = Debrief(game.match, open_hands=game.played_open)
        self._go(Place.DEBRIEF)

    def _draw_debrief(self) -> Screen:
        ways_out = (
            self._button("back", partial(self._go, Place.TABLE), "back"),
            self._button("new-game", self._set_up_anew),
        )
        names = self._table.sitting.names(self._say)
        self._debriefing.draw(
            self._say, names, self._language_group(), ways_out, self._browser.print
        )
        return self._debriefing

    def _replay_from(self, moves: int) -> None:
        self._table.sitting.go_back_to(moves)
        self._go(Place.TABLE)

    def _switch_games(self) -> None:
        self._table.sitting.switch_games()
        self._go(Place.TABLE)
