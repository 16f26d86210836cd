"""Typing in the answers from a pupil's paper."""

from dataclasses import replace
from functools import partial

from chalkdeck.classroom.class_lists.model import HIGHEST_SEAT
from chalkdeck.classroom.store import classes, outside_work
from chalkdeck.classroom.store.classes import Pupil
from chalkdeck.classroom.teacher.context import TeacherContext
from chalkdeck.core.errors import Refused
from chalkdeck.core.typed import whole_number
from chalkdeck.kit.controls import Field, Group, action
from chalkdeck.kit.dialog import Content
from chalkdeck.practice import codes
from chalkdeck.practice.marking import Attempt
from chalkdeck.practice.problem_text import answer_text, problem_text
from chalkdeck.practice.sheets import Sheet


class PaperForm:
    def __init__(self, context: TeacherContext) -> None:
        self._context = context
        self._saved = ""

    def open(self) -> None:
        self._saved = ""
        self._context.show(self._dialog)

    def _dialog(self) -> Content:
        context, say = self._context, self._context.say
        code = context.field("sheet-code", say("code.label"))
        seat = context.field("seat", say("report.column.seat"), longest=4)
        groups = [Group("sheet", (code, seat), lines=(self._saved or say("report.paper_advice"),))]
        try:
            sheet = codes.read_one_of((Sheet,), context.typed.get("sheet-code", ""))
            pupil = self._pupil()
        except Refused as refused:
            return say("action.paper"), [*groups, Group("problem", lines=(say.refusal(refused),))]
        for at, problem in enumerate(sheet.problems):
            name, label = (
                f"answer-{at}",
                f"{at + 1}. {say(f'kind.{problem.kind}')} · {problem_text(problem)}",
            )
            change = partial(context.typed.__setitem__, name)
            field = Field(
                name,
                label,
                change,
                context.typed.get(name, ""),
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
        typed = self._context.typed
        typed |= {
            name: typed.get(name) or "v" for name in map("answer-{}".format, range(sheet.count))
        }

    def _pupil(self) -> Pupil:
        context, typed = self._context, self._context.typed.get("seat", "")
        seat = whole_number(typed, 0, HIGHEST_SEAT) if typed.strip() else None
        for pupil in classes.pupils(context.db, context.room.id):
            if pupil.seat == seat:
                return pupil
        raise Refused("no_such_seat")

    def _save(self, sheet: Sheet, pupil: Pupil) -> None:
        context, names = self._context, [f"answer-{at}" for at in range(sheet.count)]
        given = [
            outside_work.read_answer(problem, context.typed.get(name, ""))
            for problem, name in zip(sheet.problems, names, strict=True)
        ]
        if not any(given):
            raise Refused("blank")
        outside_work.type_in(context.db, pupil.id, sheet, given)
        for name in (*names, "seat"):
            context.typed.pop(name, None)
        self._saved = context.say("report.saved", name=pupil)
