"""The fields of the form for a case: the person on one page, and the endings on another."""

from functools import partial
from typing import get_args

from chalkdeck.care.pack import case_form, schema
from chalkdeck.care.pictures import faces, statuses
from chalkdeck.care.rules.cards import LEVELS, STATUSES, Case, Portrait
from chalkdeck.care.setup.pack_editor import PackEditor
from chalkdeck.kit.controls import Button, Field, Group, one_of
from chalkdeck.text.catalogue import Catalogue

Panels = tuple[list[Group], list[Group]]

_LOOKS = {
    "skin": schema.Skin,
    "hair": schema.Hair,
    "hair_colour": schema.HairColour,
    "shirt": schema.Shirt,
}
_LONGEST = {"name": 100, "age": 4, **{status.value: 3 for status in STATUSES}}
_LONGEST_PASTED = 10 * schema.LONGEST_TEXT
"""A text that is too long is named as a mistake, not cut short as it is pasted."""


class CaseForm:
    def __init__(self, say: Catalogue, editor: PackEditor, case_id: str) -> None:
        """With no `case_id`, it is the form for a new case."""
        self._say, self._editor, self._form = say, editor, editor.form(case_id)
        self.top = editor.pack.top
        self._fill_in = partial(editor.fill_in, case_id)
        self._faults = [
            (case_form.field_of(each.key), say.refusal(each.cause)) for each in editor.mistakes
        ]

    def mistakes(self) -> list[str]:
        """By the form's own labels, as its user has seen no file."""
        order = [*self._form, ""]
        return [
            self._say("pack.mistake", place=self._label(name), cause=cause) if name else cause
            for name, cause in sorted(self._faults, key=lambda fault: order.index(fault[0]))
        ]

    def person(self) -> Panels:
        say, levels = self._say, {str(level): str(level) for level in LEVELS}
        looks = (
            self._chosen(name, {each: say(f"care.looks.{each}") for each in get_args(kind)})
            for name, kind in _LOOKS.items()
        )
        numbers = [self._typed("age"), self._chosen("level", levels), *map(self._typed, STATUSES)]
        return [*map(self._typed, case_form.TEXTS)], [*numbers, *looks, self._extras()]

    def endings(self) -> Panels:
        """A field that is left empty shows the general sentence that will stand in."""
        say, name = self._say, self._form["name"].strip() or "…"
        groups = [self._typed(each, say(f"care.{each}", name=name)) for each in case_form.ENDINGS]
        return groups[: len(groups) // 2], groups[len(groups) // 2 :]

    def preview(self) -> Case:
        form = self._form
        extras = tuple(form["extras"].split())
        looks = Portrait(form["skin"], form["hair"], form["hair_colour"], form["shirt"], extras)
        name = form["name"].strip() or self._label("name")
        return Case("", LEVELS[0], (), None, looks, {"": name}, {"": form["summary"]})

    def _label(self, name: str) -> str:
        say = self._say
        if name in case_form.ENDINGS:
            status, high = case_form.ENDINGS[name]
            span = faces.ending_span(self._editor.pack, high)
            return f"{statuses.label(say, status)} {span}"
        labels = say.section("status") | say.section("care.case") | say.section("care.looks")
        return labels.get(name) or say(f"widget.budget.{name}")

    def _typed(self, name: str, placeholder: str = "") -> Group:
        label, longest = self._label(name), _LONGEST.get(name, _LONGEST_PASTED)
        text, fault = self._form[name], dict(self._faults).get(name, "")
        change = partial(self._fill_in, name)
        field = Field(name, label, change, text, placeholder, max(longest, len(text)), fault=fault)
        return Group(name, (field,), label)

    def _chosen(self, name: str, options: dict[str, str]) -> Group:
        choose = partial(self._fill_in, name)
        return one_of(name, self._label(name), options, self._form[name], choose)

    def _extras(self) -> Group:
        worn = {*self._form["extras"].split()}
        buttons = (
            Button(
                f"extras-{each}",
                self._say(f"care.looks.{each}"),
                partial(self._fill_in, "extras", " ".join(sorted(worn ^ {each}))),
                chosen=each in worn,
            )
            for each in get_args(schema.Extra)
        )
        return Group("extras", tuple(buttons), self._label("extras"))
