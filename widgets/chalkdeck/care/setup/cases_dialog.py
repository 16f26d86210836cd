"""The dialog in which the lecturer's own cases are written, changed, copied and deleted."""

from collections.abc import Callable
from functools import partial

from chalkdeck.care.pack import case_form
from chalkdeck.care.pack.case_form import Form
from chalkdeck.care.pictures import faces
from chalkdeck.care.rules.cards import Case
from chalkdeck.care.setup.plan import CarePlan
from chalkdeck.kit.controls import Button, Group
from chalkdeck.kit.dialog import Content
from chalkdeck.text.catalogue import Catalogue

Show = Callable[[Callable[[], Content] | None], None]


class CasesDialog:
    def __init__(
        self, say: Catalogue, plan: CarePlan, show: Show, edit: Callable[[str], None]
    ) -> None:
        """`edit` opens the form on a case, or with no id on a new one."""
        self._say, self._plan, self._show, self._edit = say, plan, show, edit

    def __call__(self) -> Content:
        say, editor, chosen = self._say, self._plan.editor, self._plan.chosen_case()
        begun = editor.is_changed("")
        new = [
            Button(
                "write-case",
                say(f"action.{'go_on_writing' if begun else 'write_case'}"),
                partial(self._edit, ""),
                primary=True,
            )
        ]
        if chosen and chosen.id not in editor.own_cases:
            label = say("action.start_from", name=say.own(chosen.name))
            new.append(Button("start-from", label, partial(self._copy, chosen)))
        deleted = [self._deleted(at, form) for at, form in enumerate(editor.library.deleted)]
        return say("action.my_cases"), [
            Group("new", tuple(new), lines=(say("care.form.kept_here"),)),
            *map(self._own, editor.own_cases.values()),
            *deleted,
        ]

    def _own(self, case: Case) -> Group:
        say, editor = self._say, self._plan.editor
        changed = editor.is_changed(case.id)
        buttons = self._buttons(
            case.id,
            say.own(case.name),
            edit=partial(self._edit, case.id),
            copy=partial(self._copy, case),
            delete=partial(editor.delete, case.id),
        )
        detail = say("care.form.unsaved") if changed else faces.case_detail(say, case)
        return Group(f"row-{case.id}", buttons, faces.case_title(say, case), lines=(detail,))

    def _deleted(self, at: int, form: Form) -> Group:
        name = form.get("name", "").strip() or self._say("care.form.unnamed")
        buttons = self._buttons(
            str(at),
            name,
            put_back=partial(self._put_back, form),
            erase=partial(self._show, partial(self._erasing, name, form)),
        )
        return Group(f"row-deleted-{at}", buttons, name, lines=(self._say("care.form.deleted"),))

    def _buttons(self, row: str, name: str, **acts: Callable[[], None]) -> tuple[Button, ...]:
        labels = {act: self._say(f"care.form.{act}") for act in acts}
        return tuple(
            Button(
                f"{act.replace('_', '-')}:{row}",
                label,
                acts[act],
                spoken=self._say("care.labelled", label=label, text=name),
            )
            for act, label in labels.items()
        )

    def _erasing(self, name: str, form: Form) -> Content:
        say, library = self._say, self._plan.editor.library

        def erase() -> None:
            library.deleted = [each for each in library.deleted if each != form]
            self._show(self)

        keep = Button("close", say("action.back"), partial(self._show, self), primary=True)
        return say("care.form.erase"), [
            Group("going", lines=(say("care.form.will_go", name=name),)),
            Group("close", (keep, Button("erase", say("care.form.erase"), erase))),
        ]

    def _copy(self, case: Case) -> None:
        say, editor = self._say, self._plan.editor
        own = case.id in editor.own_cases
        form = editor.form(case.id) if own else case_form.filled_in(case, say.language)
        self._edit(editor.add(form | {"name": say("care.form.copy_of", name=form["name"])}))

    def _put_back(self, form: Form) -> None:
        self._plan.choose("case", self._plan.editor.put_back(form))
