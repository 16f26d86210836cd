"""The care game's set-up screen, whose two panels also hold the form for a case."""

from chalkdeck.care.case_card import CaseCard
from chalkdeck.care.rules.cards import Case
from chalkdeck.care.setup.form import CaseForm
from chalkdeck.kit.note import Note
from chalkdeck.kit.two_panels import TwoPanels
from chalkdeck.text.catalogue import Catalogue


class CareSetup(TwoPanels, layout="care-setup"):
    def __init__(self) -> None:
        self.case, self.notice = CaseCard(brief=True), Note()
        super().__init__(case=self.case, notice=self.notice)

    def draw_case(self, say: Catalogue, case: Case | None, low_income: bool) -> None:
        self.case.update(visible=bool(case), case=case)
        advice = say("care.real_low_income" if low_income else "care.setup.same_seed")
        self.notice.lines = [advice, say("care.notice")]

    def draw_form(self, say: Catalogue, form: CaseForm, endings: bool) -> None:
        self.left.groups, self.right.groups = form.endings() if endings else form.person()
        self.case.update(visible=not endings, case=form.preview())
        self.notice.lines = [
            say(f"care.form.{'endings' if endings else 'person'}_advice", top=form.top)
        ]
