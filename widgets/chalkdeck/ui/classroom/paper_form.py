"""Typing in the answers from a pupil's paper."""

from dataclasses import replace
from functools import partial

from chalkdeck.classroom import classes, elsewhere
from chalkdeck.classroom.classes import Pupil
from chalkdeck.core.errors import Refused
from chalkdeck.core.typed import whole_number
from chalkdeck.figures.problem_text import answer_text, problem_text
from chalkdeck.files import lesson_code
from chalkdeck.files.roster.model import HIGHEST_SEAT
from chalkdeck.tutor.marking import Attempt
from chalkdeck.tutor.sheets import Sheet
from chalkdeck.ui.buttons import action
from chalkdeck.ui.choices import Field, Group
from chalkdeck.ui.classroom.console import Office
from chalkdeck.ui.dialog import Content


class PaperForm:
    def __init__(self, office: Office) -> None:
        self._office = office
        self._saved = ""

    def open(self) -> None:
        self._saved = ""
        self._office.show(self._dialog)

    def _dialog(self) -> Content:
        office, say = self._office, self._office.say
        code = office.field("sheet-code", say("code.label"))
        seat = office.field("seat", say("report.column.seat"), longest=4)
        groups = [Group("sheet", (code, seat), lines=(self._saved or say("report.paper_advice"),))]
        try:
            sheet = lesson_code.read_one_of((Sheet,), office.typed.get("sheet-code", ""))
            pupil = self._pupil()
        except Refused as refused:
            return say("action.paper"), [*groups, Group("problem", lines=(say.refusal(refused),))]
        for at, problem in enumerate(sheet.problems):
            name, label = (
                f"answer-{at}",
                f"{at + 1}. {say(f'kind.{problem.kind}')} · {problem_text(problem)}",
            )
            change = partial(office.typed.__setitem__, name)
            field = Field(
                name,
                label,
                change,
                office.typed.get(name, ""),
                say(f"report.example.{problem.kind}"),
            )
            field = replace(field, submits="save") if at == sheet.count - 1 else field
            groups.append(
                Group(
                    f"paper-{at}",
                    (field,),
                    f"{label}  ✓ {answer_text(Attempt(problem, problem.solution))}",
                )
            )
        save = action(
            say, "save", partial(self._save, sheet, pupil), primary=True, detail=str(pupil)
        )
        return say("action.paper"), [
            *groups,
            Group("close", (action(say, "rest-right", partial(self._tick, sheet)), save)),
        ]

    def _tick(self, sheet: Sheet) -> None:
        typed = self._office.typed
        typed |= {
            name: typed.get(name) or "v" for name in map("answer-{}".format, range(sheet.count))
        }

    def _pupil(self) -> Pupil:
        office, typed = self._office, self._office.typed.get("seat", "")
        seat = whole_number(typed, 0, HIGHEST_SEAT) if typed.strip() else None
        for pupil in classes.pupils(office.db, office.room.id):
            if pupil.seat == seat:
                return pupil
        raise Refused("no_such_seat")

    def _save(self, sheet: Sheet, pupil: Pupil) -> None:
        office, names = self._office, [f"answer-{at}" for at in range(sheet.count)]
        given = [
            elsewhere.read_answer(problem, office.typed.get(name, ""))
            for problem, name in zip(sheet.problems, names, strict=True)
        ]
        if not any(given):
            raise Refused("blank")
        elsewhere.type_in(office.db, pupil.id, sheet, given)
        for name in (*names, "seat"):
            office.typed.pop(name, None)
        self._saved = office.say("report.saved", name=pupil)
