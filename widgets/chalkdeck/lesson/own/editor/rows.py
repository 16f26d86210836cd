"""The form of the screen that is open: a card for it, and one for each of its parts."""

from base64 import b64encode
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from chalkdeck.core.errors import Refused
from chalkdeck.games.settings import SomeOf
from chalkdeck.kit.controls import Button, Control, Field, Select, Upload, one_of
from chalkdeck.lesson.own.editor.draft import Draft
from chalkdeck.lesson.own.editor.form import Row
from chalkdeck.lesson.own.entry import Entry
from chalkdeck.lesson.own.fields import NUMBER, Filled, FormField
from chalkdeck.lesson.own.game_parts import SIGNS, TABLES, cases_in
from chalkdeck.lesson.own.kinds import KINDS, SHEETS
from chalkdeck.lesson.own.parts import CHOICES, LONGEST_PICTURE, is_a_picture
from chalkdeck.text.catalogue import Catalogue

ICONS = {
    "lesson": "book",
    "screen": "screen",
    "words": "text",
    "picture": "picture",
    "question": "question",
    "working": "steps",
    "blocks": "blocks",
    "exercise": "pen",
    "arithmetic": "card",
    "care": "heart",
    "case": "person",
} | dict.fromkeys(SHEETS, "print")


@dataclass(frozen=True)
class Rows:
    say: Catalogue
    draft: Draft
    own_pack: Callable[[], str]
    """The lecturer's own care cases, if this browser has any."""

    def of(self, filled: Filled) -> list[Row]:
        """The teacher's notes come after the parts that they are about."""
        own = [self._head(filled), *self._fields(filled)]
        if filled.mistakes and not filled.entry.values:  # being new is no mistake
            head, *rows = (replace(row, mistakes=()) for row in own)
            return [replace(head, lines=(self.say("editor.fill_in"),)), *rows]
        if filled.entry.kind != "screen":
            return own
        parts = [row for part in filled.inside for row in self.of(part)]
        notes = [replace(row, card="notes") for row in own if row.fold]
        return [*(row for row in own if not row.fold), *parts, *notes, self._adding()]

    def _head(self, filled: Filled) -> Row:
        entry, lesson = filled.entry, self.draft.lesson
        heading = self.say(f"editor.kind.{entry.kind}")
        if entry.kind == "screen":
            heading = self.say("editor.screen", number=lesson.inside.index(entry) + 1)
        tools = () if entry is lesson else tuple(self._tools(entry))
        card = str(entry.id)
        return Row(card, tools, heading, card=card, look="head", icon=ICONS[entry.kind])

    def _tools(self, entry: Entry) -> Iterator[Button]:
        draft, around = self.draft, self.draft.lesson.around(entry)
        whole = around.kind == "lesson"
        tools = {
            "earlier": (partial(draft.move, entry, -1), entry != around.inside[0]),
            "later": (partial(draft.move, entry, 1), entry != around.inside[-1]),
            "duplicate": (partial(draft.duplicate, entry), entry.kind not in (*SHEETS, *TABLES)),
            "remove": (partial(draft.remove, entry), True),
        }
        icons = ("back", "next") if whole else ("up", "down")
        for (name, (press, usable)), icon in zip(
            tools.items(), (*icons, "copy", "bin"), strict=True
        ):
            label = self.say(f"editor.tool.{name}")
            shown = label if whole else ""
            yield Button(f"{entry.id}.{name}", shown, press, icon, enabled=usable, spoken=label)

    def _fields(self, filled: Filled) -> Iterator[Row]:
        say, id = self.say, filled.entry.id
        written = [at for at, name in enumerate(CHOICES) if filled[name]]
        spare = CHOICES[max([0, *written]) + 2 :]
        for field in filled.kind.fields:
            if field.look == "unseen" or field.name in spare or not field.when(filled):
                continue
            controls, hint = self._controls(filled, field), f"editor.hint.{field.name}"
            short = field.longest == NUMBER and field.look != "list"
            yield Row(
                f"{id}.{field.name}",
                controls,
                say(field.words) * (field.name not in CHOICES[1:]),
                lines=(say(hint),) if hint in say.sentences else (),
                card=str(id),
                look="choice" if field.look == "choice" else "short" if short else "row",
                fold=field.fold and say(f"editor.fold.{field.fold}"),
                changed=filled.typed(field) != field.default,
                mistakes=tuple(
                    say.refusal(each) if isinstance(each, Refused) else each.describe(say)
                    for each in filled.mistakes.get(field.name, ())
                ),
            )

    def _controls(self, filled: Filled, field: FormField) -> tuple[Control, ...]:
        say, entry, now = self.say, filled.entry, filled.typed(field)
        name, label = f"{entry.id}.{field.name}", say(field.words)

        def choose(value: str) -> None:
            self.draft.choose(entry, **{field.name: value})

        if field.name == "case":
            return (self._cases(filled, name, label),)
        if field.options and field.look == "list":
            return (Select(name, label, choose, list(field.options(say, filled).items()), now),)
        if field.options:
            return one_of(name, label, field.options(say, filled), now, choose).controls
        if field.look == "signs":
            signs = SomeOf(name, field.words, SIGNS, button=name)
            return signs.group(say, now, choose).controls
        if field.look == "picture":
            label = say("editor.other_picture" if now else "editor.choose_picture")
            return (Upload(name, label, lambda _, data: choose(_address(data)), LONGEST_PICTURE),)
        example = say.sentences.get(f"editor.example.{field.name}", "")
        type_in = partial(self.draft.type, entry.id, field.name)
        if field.look != "choice":
            return (Field(name, label, type_in, now, example, field.longest),)
        label = say("editor.choice", letter=field.name[-1].upper())
        right = filled["right"] == field.name
        tick = partial(self.draft.choose, entry, right="" if right else field.name)
        return (
            Field(name, label, type_in, now, label, field.longest),
            Button(
                f"{name}-right", say("editor.right"), tick, "check", enabled=bool(now), chosen=right
            ),
        )

    def _cases(self, filled: Filled, name: str, label: str) -> Select:
        """A lecturer's own case brings its pack into the lesson, so that it travels with it."""
        packs = (filled["pack"], self.own_pack(), "")
        found = {case.id: (case, pack) for pack in packs for case in cases_in(pack)}

        def choose(id: str) -> None:
            self.draft.choose(filled.entry, case=id, pack=found[id][1])

        options = [(id, self.say.own(case.name)) for id, (case, _) in found.items()]
        return Select(name, label, choose, options, filled["case"])

    def _adding(self) -> Row:
        names = {kind: self.say(f"editor.kind.{kind}") for kind in KINDS["screen"].holds}
        buttons = (
            Button(f"add-{kind}", name, partial(self.draft.add_part, kind, name), ICONS[kind])
            for kind, name in names.items()
        )
        return Row("add", tuple(buttons), self.say("editor.add"), card="add", look="buttons")


def _address(picture: bytes) -> str:
    """The browser has drawn it again, as a PNG or a JPEG."""
    kind = "png" if picture.startswith(b"\x89PNG") else "jpeg"
    if not is_a_picture(address := f"data:image/{kind};base64,{b64encode(picture).decode()}"):
        raise Refused("own_no_picture")
    return address
