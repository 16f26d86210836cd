"""The care game's page, which adds the lecturer's packs and the form for a case."""

from functools import partial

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

FORM = "form"


class CarePage(GamePage):
    """The whole care game, from set-up to debrief. It resumes where it was left."""

    _plan: CarePlan
    _setup: CareSetup
    _table: CareView

    def __init__(self) -> None:
        super().__init__(CARE_GAME, CareSetup())
        self._take_library(None)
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
        super()._go(place)
        self._plan.editor.mistakes = []

    def _draw(self) -> Screen:
        if self._place == TABLE:
            return super()._draw()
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
        return (action(self._say, "new-game", self._set_up_anew),)
