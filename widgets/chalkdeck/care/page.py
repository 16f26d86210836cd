"""The care game's page, which adds the lecturer's packs, the form for a case and the debrief."""

from functools import partial

from chalkdeck.care.debrief.screen import DebriefScreen
from chalkdeck.care.description import CARE_GAME
from chalkdeck.care.pack import library
from chalkdeck.care.setup.pack_editor import PackEditor
from chalkdeck.care.setup.packs_dialog import packs_dialog
from chalkdeck.care.setup.plan import CarePlan
from chalkdeck.care.setup.screen import CareSetup
from chalkdeck.care.table.view import CareView
from chalkdeck.core.errors import Refused
from chalkdeck.games.page import SETUP, TABLE, GamePage
from chalkdeck.kit.base.screen import Screen
from chalkdeck.kit.controls import Button, action
from chalkdeck.kit.dialog import Content
from chalkdeck.kit.page.browser import Visit

FORM, DEBRIEF = "form", "debrief"


class CarePage(GamePage):
    """The whole care game, from set-up to debrief. It resumes where it was left."""

    _plan: CarePlan
    _setup: CareSetup
    _table: CareView

    def __init__(self) -> None:
        super().__init__(CARE_GAME, CareSetup())
        self._debriefing = DebriefScreen()
        self._adopt(self._debriefing.kit_widgets())
        self._take_library(None)
        self._debriefing.on_play_on(self._play_on_from)
        self._browser.on(
            "library_elsewhere", lambda text: self._respond(partial(self._take_library, text))
        )

    def _open(self, visit: Visit) -> None:
        self._problems = [*filter(None, [self._take_library(visit.library)])]
        super()._open(visit)

    def _take_library(self, text: str | None) -> Refused | None:
        kept, refusal = library.Library(), None
        try:
            kept = library.read(text) if text else kept
        except Refused as refused:
            self._browser.set_aside("library")
            refusal = refused
        self._plan.editor, self._stored_library = PackEditor(kept), library.write(kept)
        return refusal

    def _go(self, place: str) -> None:
        if place == DEBRIEF:
            if not self._played or self._played.match.to_move is not None:
                return  # another tab has moved on
            self._debriefing.look_back_on(self._played)
        super()._go(place)
        self._plan.editor.mistakes = []

    def _draw(self) -> Screen:
        if self._place == TABLE:
            return super()._draw()
        if self._place == DEBRIEF:
            return self._draw_debrief()
        say, editor = self._say, self._plan.editor
        if (kept := library.write(editor.library)) != self._stored_library:
            self._browser.store_library(kept)
            self._stored_library = kept
        if self._place == FORM:
            self._setup.draw_form(say, editor.library.draft)
            back = action(say, "back", partial(self._go, SETUP), "back")
            add = action(say, "add-case", self._add_case, "check", primary=True)
            mistakes = editor.describe_form_mistakes(say)
            return self._frame_setup(say("action.write_case"), mistakes, (back,), (add,))
        self._setup.draw_case(say, self._plan.chosen_case(), self._plan.values["low_income"])
        return self._draw_setup(action(say, "packs", partial(self._show, self._packs), "card"))

    def _packs(self) -> Content:
        return packs_dialog(self._say, self._plan.editor, self._browser, partial(self._go, FORM))

    def _add_case(self) -> None:
        if case_id := self._plan.editor.add_drafted_case():
            self._plan.choose("case", case_id)
            self._go(SETUP)

    def _menu_heading(self) -> str:
        return f"{self._say('care.setup.seed')} {self._table.controller.match.seed}"

    def _after_game(self) -> tuple[Button, ...]:
        debrief = action(self._say, "debrief", partial(self._go, DEBRIEF), "list", primary=True)
        return action(self._say, "new-game", self._set_up_anew), debrief

    def _draw_debrief(self) -> Screen:
        say, names = self._say, self._table.controller.names(self._say)
        back = action(say, "back", partial(self._go, TABLE), "back")
        ways_out = back, action(say, "new-game", self._set_up_anew)
        self._debriefing.draw(say, names, self._language_group(), ways_out, self._browser.print)
        return self._debriefing

    def _play_on_from(self, moves: int) -> None:
        self._table.controller.go_back_to(moves)
        self._go(TABLE)
