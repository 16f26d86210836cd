"""Typing in the answers from a pupil's paper."""

from collections.abc import Iterator
from functools import partial

from chalkdeck.classroom.class_lists.model import HIGHEST_SEAT
from chalkdeck.classroom.store import classes, paper
from chalkdeck.classroom.store.classes import Pupil
from chalkdeck.classroom.teacher.context import TeacherContext
from chalkdeck.core.errors import Refused
from chalkdeck.core.typed import whole_number
from chalkdeck.kit.controls import Field, Group, action
from chalkdeck.kit.dialog import Content
from chalkdeck.practice import codes
from chalkdeck.practice.marking import Attempt
from chalkdeck.practice.problem_text import answer_text, problem_text
from chalkdeck.practice.problems import CardProblem
from chalkdeck.practice.sheets import Sheet


class PaperForm:
    """It starts from what is stored. What is typed over that waits, by pupil, to be saved."""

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
        groups += self._unsaved(sheet, pupil)
        if paper.typed_before(context.db, pupil.id, sheet):
            groups.append(Group("again", lines=(say("report.typed_before", name=pupil),)))
        shown = self._shown(sheet, pupil)
        for at, (problem, (key, text)) in enumerate(
            zip(sheet.problems, shown.items(), strict=True)
        ):
            kind = f"{say(f'kind.{problem.kind}')} · " * isinstance(problem, CardProblem)
            label = f"{at + 1}. {kind}{problem_text(problem, say.language)}"
            field = Field(
                f"answer-{at}",
                label,
                partial(context.typed.__setitem__, key),
                text,
                say(f"report.example.{problem.kind}"),
                submits="save" * (at == len(shown) - 1),
            )
            right = answer_text(Attempt(problem, problem.solution), say.language)
            groups.append(Group(f"paper-{at}", (field,), f"{label}  ✓ {right}"))
        ticks = {key: paper.TICKS[0] for key, text in shown.items() if not text.strip()}
        ways = (
            action(say, "rest-right", partial(context.typed.update, ticks)),
            action(say, "save", partial(self._save, sheet, pupil), primary=True, detail=str(pupil)),
        )
        return say("action.paper"), [*groups, Group("close", ways)]

    def _shown(self, sheet: Sheet, pupil: Pupil) -> dict[str, str]:
        """Each field's text, under its key in what has been typed."""
        context = self._context
        before = paper.typed_before(context.db, pupil.id, sheet)
        stored = {at: paper.as_typed(each, context.say.language) for at, each in before.items()}
        return {
            key: context.typed.get(key, stored.get(at, ""))
            for at, key in enumerate(_keys(sheet, pupil))
        }

    def _unsaved(self, sheet: Sheet, pupil: Pupil) -> Iterator[Group]:
        """The teacher went on without saving, or typed the answers under the wrong seat."""
        context, say, typed = self._context, self._context.say, self._context.typed

        def take_over(other: Pupil) -> None:
            for theirs, own in zip(_keys(sheet, other), _keys(sheet, pupil), strict=True):
                if theirs in typed:
                    typed[own] = typed.pop(theirs)

        for other in classes.pupils(context.db, context.room.id):
            if other.id != pupil.id and any(map(typed.get, _keys(sheet, other))):
                ways = (
                    action(say, "back-to-them", partial(typed.update, seat=str(other.seat))),
                    action(say, "take-over", partial(take_over, other), detail=str(pupil)),
                )
                yield Group("unsaved", ways, say("report.unsaved", name=other))
                return

    def _pupil(self) -> Pupil:
        context, typed = self._context, self._context.typed.get("seat", "")
        seat = whole_number(typed, 0, HIGHEST_SEAT) if typed.strip() else None
        for pupil in classes.pupils(context.db, context.room.id):
            if pupil.seat == seat:
                return pupil
        raise Refused("no_such_seat")

    def _save(self, sheet: Sheet, pupil: Pupil) -> None:
        context, shown = self._context, self._shown(sheet, pupil)
        given = list(map(paper.read_answer, sheet.problems, shown.values()))
        if not any(given) and not paper.typed_before(context.db, pupil.id, sheet):
            raise Refused("blank")
        paper.type_in(context.db, pupil.id, sheet, given)
        for key in (*shown, "seat"):
            context.typed.pop(key, None)
        self._saved = context.say("report.saved", name=pupil)


def _keys(sheet: Sheet, pupil: Pupil) -> list[str]:
    code = codes.write(sheet)
    return [f"paper {code} {pupil.id} {at}" for at in range(len(sheet.problems))]
