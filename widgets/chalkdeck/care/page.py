"""The care game's page, which adds the lecturer's packs and the form for a case."""

from functools import partial

from chalkdeck.care.description import CARE_GAME
from chalkdeck.care.pack import library
from chalkdeck.care.setup.cases_dialog import CasesDialog
from chalkdeck.care.setup.form import CaseForm
from chalkdeck.care.setup.pack_editor import PackEditor
from chalkdeck.care.setup.packs_dialog import SheetsDialog, packs_dialog
from chalkdeck.care.setup.plan import CarePlan
from chalkdeck.care.setup.screen import CareSetup
from chalkdeck.care.table.view import CareView
from chalkdeck.core.errors import Refused
from chalkdeck.games.page import SETUP, TABLE, GamePage
from chalkdeck.kit.base.screen import Screen
from chalkdeck.kit.controls import Button, action, one_of
from chalkdeck.kit.dialog import Content
from chalkdeck.kit.page.browser import Visit

FORM_PAGES = PERSON, ENDINGS = "person", "endings"
"""As a place, each is followed by a colon and the id of the case, which a new one lacks."""


class CarePage(GamePage):
    """The whole care game, from set-up to debrief. It resumes where it was left."""

    _plan: CarePlan
    _setup: CareSetup
    _table: CareView
    _for_adults = True

    def __init__(self) -> None:
        super().__init__(CARE_GAME, CareSetup())
        self._take_library(None)
        self._browser.on(
            "library_elsewhere", lambda text: self._respond(partial(self._take_library, text))
        )

    def _open(self, visit: Visit) -> None:
        unread = self._problems = [*filter(None, [self._take_library(visit.library)])]
        super()._open(visit)
        played, asked = self._played, {name.casefold(): text for name, text in visit.address}
        if played and not unread and asked.get("case") == played.values["case"]:
            # The game has its own copy of the case, which may since have left the pack.
            self._problems = [each for each in self._problems if each.values.get("name") != "case"]
            if not (self._problems or visit.unfinished) and self._place != TABLE:
                self._go(TABLE)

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
        page, _, case_id = self._place.partition(":")
        if page in FORM_PAGES and (not case_id or case_id in editor.own_cases):
            return self._draw_form(page, case_id)
        self._setup.draw_case(say, self._plan.chosen_case(), self._plan.values["low_income"])
        return self._draw_setup(
            action(say, "my-cases", partial(self._show, self._cases), "list"),
            action(say, "packs", partial(self._show, self._packs), "card"),
        )

    def _cases(self) -> Content:
        return CasesDialog(self._say, self._plan, self._show, self._edit)()

    def _packs(self) -> Content:
        return packs_dialog(self._say, self._plan.editor, self._browser, self._choose_sheets)

    def _choose_sheets(self) -> None:
        plan = self._plan
        self._show(SheetsDialog(self._say, plan.editor.pack, self._browser, plan.likeliest_case()))

    def _edit(self, case_id: str) -> None:
        self._go(f"{PERSON}:{case_id}")

    def _draw_form(self, page: str, case_id: str) -> Screen:
        say, editor = self._say, self._plan.editor
        form = CaseForm(say, editor, case_id)
        self._setup.draw_form(say, form, endings=page == ENDINGS)
        title, drop, save = (
            ("edit_case", "drop-changes", "save-case")
            if case_id
            else ("write_case", "clear-form", "add-case")
        )
        ways_back = (
            action(say, "back", partial(self._go, SETUP), "back"),
            action(say, drop, partial(self._drop, case_id), enabled=editor.is_changed(case_id)),
        )
        way_on = action(say, save, partial(self._save_case, case_id), "check", primary=True)
        self._frame_setup(say(f"action.{title}"), form.mistakes(), ways_back, (way_on,))
        labels = {each: say(f"care.form.{each}") for each in FORM_PAGES}
        self._setup.top.groups = [one_of("page", "", labels, page, partial(self._turn, case_id))]
        return self._setup

    def _turn(self, case_id: str, page: str) -> None:
        """Unlike `_go`, it leaves the mistakes on show."""
        self._place = f"{page}:{case_id}"

    def _drop(self, case_id: str) -> None:
        self._plan.editor.drop_changes(case_id)
        self._browser.tell(self._say("care.form.cleared"))

    def _save_case(self, case_id: str) -> None:
        editor = self._plan.editor
        if saved := editor.save(case_id):
            self._plan.choose("case", saved)
            self._go(SETUP)
        else:
            in_endings = all(each.key.startswith("ending") for each in editor.mistakes)
            self._turn(case_id, ENDINGS if in_endings else PERSON)

    def _menu_heading(self) -> str:
        return f"{self._say('care.setup.seed')} {self._table.controller.match.seed}"

    def _after_game(self) -> tuple[Button, ...]:
        return (action(self._say, "new-game", self._set_up_anew),)
