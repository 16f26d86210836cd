"""The lesson's screens, to open one or to add another."""

from functools import partial

from chalkdeck.kit.controls import Button, Group
from chalkdeck.lesson.own.editor.draft import Draft
from chalkdeck.lesson.own.entry import Entry
from chalkdeck.lesson.own.fields import Filled
from chalkdeck.lesson.own.kinds import SHEETS
from chalkdeck.text.catalogue import Catalogue


def screen_list(say: Catalogue, draft: Draft) -> list[Group]:
    filled = draft.filled
    cover = _button(say, draft, filled, say("editor.kind.lesson"))
    screens = (
        _button(
            say, draft, each, f"{at}. {each['heading'] or say(f'editor.kind.{each.entry.kind}')}"
        )
        for at, each in enumerate(filled.inside, 1)
    )
    has_a_sheet = any(each.kind in SHEETS for each in draft.lesson.inside)
    adding = (
        Button(
            f"add-{kind}", say(f"editor.new.{kind}"), partial(draft.add_screen, Entry(kind)), "plus"
        )
        for kind in ("screen", *(() if has_a_sheet else SHEETS))
    )
    return [Group("screens", (cover, *screens)), Group("new-screen", tuple(adding))]


def _button(say: Catalogue, draft: Draft, filled: Filled, label: str) -> Button:
    entry, is_cover = filled.entry, filled is draft.filled
    faulty = bool(filled.mistakes) if is_cover else filled.has_mistakes
    parts = () if is_cover else (say(f"editor.kind.{each.kind}") for each in entry.inside)
    timing = [say("lesson.minutes", minutes=filled.minutes)] * bool(filled.minutes)
    return Button(
        f"open-{entry.id}",
        label,
        partial(draft.go_to, entry.id),
        icon="info" if faulty else "",
        detail=say("editor.unfinished") if faulty else " · ".join([*timing, *parts]),
        chosen=entry == draft.open,
    )
